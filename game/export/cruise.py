"""The report of a cruise: its ending, its chart, its squadron, its score and its log."""

from itertools import groupby
from pathlib import Path

from game.campaign.cruise import Cruise, LogEntry
from game.campaign.ending import VERDICTS, epilogue, score, score_lines
from game.campaign.officers import abilities_text
from game.campaign.saves import battle_path
from game.campaign.squadron import squadron_table
from game.export.document.parts import (
    Article,
    Bullets,
    Columns,
    Part,
    Prose,
    Quiet,
    Quotation,
    Section,
    Strong,
)
from game.export.document.writing import write_article
from game.export.pictures.plates import blank_plate, picture_of
from game.model.units import Ship
from game.ui.history.lane_chart import LaneChart
from game.ui.kit import theme

_PLATE = 1000, 560, 1.5


def write_cruise_report(path: Path, cruise: Cruise, save: Path) -> None:
    """A page or Markdown, by the file's name. It names each replay that is kept with the `save`."""
    campaign, canvas = cruise.campaign, blank_plate(*_PLATE)
    LaneChart(cruise, canvas.box).draw(canvas)
    chart = picture_of(canvas.surface, "chart", "The squadron's track. A pip marks each battle.")
    ending = [Quotation(epilogue(cruise))] if epilogue(cruise) else []
    tally = [(what, f"{points:,}") for what, points in score_lines(cruise)]
    parts: list[Part] = [
        *ending,
        chart,
        Section(
            "Score",
            [
                Columns(
                    ["For", ">Points"], [*tally, (Strong("In all"), Strong(f"{score(cruise):,}"))]
                )
            ],
        ),
        Section("The squadron", _squadron(cruise)),
        Section("Captain's log", _log(cruise, save)),
    ]
    lead = VERDICTS[cruise.ending] if cruise.ending else f"At sea, on leg {cruise.leg}"
    facts = f"{campaign.side} · {campaign.legs} legs · seed {cruise.seed}"
    write_article(path, Article(campaign.name, f"{lead}.", facts, parts, "Cruise report"))


def _squadron(cruise: Cruise) -> list[Part]:
    ships = [
        (
            ship.name,
            ship.design.title + ", a prize" * ship.prize,
            f"{ship.hull - ship.hull_lost} of {ship.hull}",
        )
        for ship in squadron_table(cruise).active(Ship)
    ]
    officers = (each.officer for each in cruise.officers)
    return [
        Columns(["Ship", "Class", ">Hull"], ships) if ships else Prose("No ship is left."),
        Bullets([(Strong(each.title), " ", Quiet(abilities_text(each))) for each in officers]),
    ]


def _log(cruise: Cruise, save: Path) -> list[Part]:
    legs: list[Part] = []
    for leg, group in groupby(cruise.log, lambda entry: entry.leg):
        parts = [_entry(entry, save) for entry in group]
        legs.append(Section(f"Leg {leg}" if leg else "Setting out", parts, cruise.scene_of(leg)))
    return legs


def _entry(entry: LogEntry, save: Path) -> Part:
    words = " ".join(entry.lines)
    if entry.won is None:
        return Prose((Strong(f"{entry.title}."), " ", words))
    verdict, colour = ("won", theme.GOOD) if entry.won else ("lost", theme.BAD)
    replay = Quiet(f"Replay: {battle_path(save, entry.leg).name}")
    return Prose((Strong(f"{entry.title}: {verdict}.", colour), " ", words, " ", replay))
