"""The end of a cruise: its epilogue and its score."""

from game.campaign.cruise import Cruise, CruiseEnd
from game.campaign.squadron import squadron_table, worth
from game.model.units import Ship

VERDICTS = {
    CruiseEnd.WON: "The cruise is won",
    CruiseEnd.LOST: "Beaten at the last",
    CruiseEnd.SUNK: "Lost with all ships",
}
_VICTORY, _PRIZE, _NOTORIETY, _FINALE = 50, 40, 10, 1000
"""Each of these scores this much."""


def epilogue(cruise: Cruise) -> str:
    return str(getattr(cruise.campaign.epilogue, cruise.ending)) if cruise.ending else ""


def score_lines(cruise: Cruise) -> list[tuple[str, int]]:
    """What the cruise has scored so far, and for what."""
    table, victories = squadron_table(cruise), sum(bool(entry.won) for entry in cruise.battles)
    return [
        (f"Victories: {victories} of {len(cruise.battles)}", _VICTORY * victories),
        (f"Prizes taken: {cruise.prizes_taken}", _PRIZE * cruise.prizes_taken),
        (f"Notoriety: {cruise.notoriety}", _NOTORIETY * cruise.notoriety),
        ("Ships afloat", sum(worth(table, ship) for ship in table.active(Ship))),
        ("Crowns in hand", cruise.money),
        ("The last battle", _FINALE * (cruise.ending is CruiseEnd.WON)),
    ]


def score(cruise: Cruise) -> int:
    return sum(points for _, points in score_lines(cruise))
