"""What the rules say of one launch's flight, and how it is put into words."""

from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.paths import length
from game.geometry.plane import Path
from game.model.answers import Flight
from game.model.designs import LaunchDesign
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.odds.run import DebrisMet, Run, debris_on, hidden_from
from game.odds.wording import guns, inches, percent, the_roll, the_sum
from game.rules.boarding.approach import Approach, launch_approach
from game.rules.engagement.allocation import Opening, path_openings
from game.rules.phrases import counted, listed
from game.rules.refusal import Refusal
from game.rules.terrain.kinds import terrain_name
from game.ui.approach.plotter import sketched_path, why_not_flown
from game.ui.kit import theme
from game.ui.kit.figures import CalloutLine


class Reading(NamedTuple):
    launch: Launch
    flight: Flight
    path: Path
    bites: tuple[Opening, ...]
    """The defenders that the path meets, in order."""
    refusal: Refusal | None
    target: Ship | None
    approach: Approach | None
    """There is an approach only if the launch boards, and may."""
    debris: tuple[DebrisMet, ...] = ()
    hidden_from: tuple[str, ...] = ()
    """These defenders have it in range, but never in sight."""

    @property
    def perils(self) -> list[Opening | DebrisMet]:
        """The defenders and the debris together, in order."""
        perils: list[Opening | DebrisMet] = [*self.bites, *self.debris]
        return sorted(perils, key=lambda peril: round(peril.along, 6))

    @property
    def inches(self) -> float:
        return length(self.path)


def read_flight(table: Table, launch: Launch, flight: Flight) -> Reading:
    path = sketched_path(table, launch, flight)
    bites = tuple(path_openings(table, table.enemy_of(launch.side), launch.id, path))
    refusal = why_not_flown(table, launch.side, {launch.id: flight})
    target = table.ship(flight.board) if flight.board else None
    approach = launch_approach(table, path, target) if target and not refusal else None
    debris, hidden = debris_on(table, path), hidden_from(table, launch, path, bites)
    return Reading(launch, flight, path, bites, refusal, target, approach, debris, hidden)


def intent(table: Table, reading: Reading) -> str:
    flight = reading.flight
    if reading.target:
        verb = "reinforces" if reading.target.side == reading.launch.side else "boards"
        return f"{verb} {reading.target.name}"
    if flight.land:
        return f"lands on {table.ship(flight.land).name}"
    return f"flies {inches(reading.inches)}" if flight.via else "stays put"


def describe_launch(launch: Launch) -> str:
    """As it is now, which may be less than its design."""
    left = replace(launch.design, marines=launch.marines, armour=launch.armour)
    return f"{left.title} · {describe_design(left)}"


def describe_design(design: LaunchDesign) -> str:
    parts = [counted(design.marines, "marine"), *[f"{design.armour} armour"] * bool(design.armour)]
    parts += ["armed"] * bool(design.pds or design.weapons)
    return " · ".join([*parts, *(upgrade.replace("_", "-") for upgrade in design.upgrades)])


def approach_lines(
    table: Table, boarder: Gunship, target: Ship, approach: Approach
) -> list[CalloutLine]:
    end, ink = ("Front", theme.WARN) if approach.front else ("Aft", theme.GOOD)
    why = ", through the zone" if approach.touched else f" arc {approach.arc}"
    return [
        (f"{end}{why}: {the_sum(approach, target)}", theme.SMALL, ink),
        (the_roll(table, boarder, approach), theme.SMALL, theme.MUTED),
    ]


def path_lines(
    table: Table, reading: Reading, run: Run | None, better: Run | None, in_wave: bool
) -> list[CalloutLine]:
    """Gives the callout's lines. The last is the verdict."""
    flown, approach = inches(reading.inches), reading.approach
    if refusal := reading.refusal:
        return [(flown, theme.BOLD, theme.TEXT), (str(refusal), theme.SMALL, theme.BAD)]
    if not (run and approach and reading.target):
        fire = listed(guns(table, bite.unit, *bite.everything.counts) for bite in reading.bites)
        fields = listed(terrain_name(met.piece) for met in reading.debris)
        risks = [f"In range of {fire}"] * bool(reading.bites)
        risks += [f"Through {fields}"] * bool(reading.debris)
        heading = f"{flown} to land" if reading.flight.land else flown
        lines: list[CalloutLine] = [(risk, theme.SMALL, theme.BAD) for risk in risks]
        clear: CalloutLine = "Nothing bears on this path", theme.SMALL, theme.GOOD
        return [(heading, theme.BOLD, theme.TEXT), *(lines or [clear])]
    verdict = f"Capture {percent(run.odds.capture)}{' alone' * in_wave}"
    if better and percent(better.odds.capture) != percent(run.odds.capture):
        verdict += f" · best path {percent(better.odds.capture)}"
    return [
        (f"{flown} → speed {approach.speed}", theme.BOLD, theme.TEXT),
        *approach_lines(table, reading.launch, reading.target, approach),
        (verdict, theme.BOLD, theme.chance_colour(run.odds.capture)),
    ]
