"""A boarding in a report: its odds beside what happened, and its dice."""

from collections.abc import Generator

from game.export.document.parts import Chance, Columns, Part, Picture, Prose, Quiet, Section, Strong
from game.export.report.turns import log_of
from game.match.boardings import Boarding, chances, stages
from game.match.timeline import Timeline
from game.match.turn_report import turn_span
from game.model.events import Event, Kind, Step
from game.odds.boarding import Odds
from game.odds.wording import certainty
from game.rules.phrases import listed
from game.ui.kit import theme

BOARDING_KEY = (
    "The way in. Dashed rings are the reach of the defences. "
    "A path that touches the amber zone adds the two speeds."
)


def boarding_section(
    timeline: Timeline, boarding: Boarding, picture: Picture
) -> Generator[None, None, Section]:
    """It yields while it works out the odds."""
    odds: Odds | None = None
    for odds in chances(timeline, boarding):  # noqa: B007 The last is the closest.
        yield
    table = timeline.table_at(boarding.decision.events_before)
    target = table.units[boarding.target]
    verb = "Reinforcing" if target.side == boarding.decision.side else "Boarding"
    parts: list[Part] = [picture, _stages(boarding, odds), Prose(Quiet(_basis(odds)))]
    return Section(
        f"{verb} {target.name}",
        [*parts, log_of(_its_events(timeline, boarding))],
        f"by {listed(table.units[key].name for key in boarding.boarders)}",
        theme.side_colour(table, boarding.decision.side),
    )


def _stages(boarding: Boarding, odds: Odds | None) -> Columns:
    no = Strong("no", theme.BAD) if boarding.ending else Quiet("not settled")
    rows = [
        (label, "" if chance is None else Chance(chance), Strong("yes", theme.GOOD) if did else no)
        for label, chance, did in stages(boarding, odds)
    ]
    return Columns(("Stage", "Odds", "Happened"), rows)


def _basis(odds: Odds | None) -> str:
    if odds is None:
        return "Today's rules give no odds for this."
    return f"Odds from before any die was rolled, given the defence. {certainty(odds.margin)}."


def _its_events(timeline: Timeline, boarding: Boarding) -> list[Event]:
    """The fire and the rolls on the way in, and the fight if anyone got aboard."""
    end = turn_span(timeline.events, boarding.decision.turn).stop
    return [
        event
        for event in timeline.events[boarding.decision.events_before : end]
        if (event.step is Step.APPROACH and _bears_on(event, boarding))
        or (event.step is Step.MELEE and boarding.contact and event.unit == boarding.target)
    ]


def _bears_on(event: Event, boarding: Boarding) -> bool:
    if event.unit in boarding.boarders:
        return event.kind is not Kind.FLY
    return event.unit == boarding.target and event.kind is Kind.STRAFE
