"""The usual damage rule: threshold rolls (D2) and repair parties (D4)."""

from itertools import accumulate

from msgspec.structs import replace

from game.model.answers import Repair
from game.model.events import Kind
from game.model.questions import AskRepairs
from game.model.rolls import Purpose, RollFor
from game.model.table import Table
from game.model.units import Ship
from game.rules.credits import jury_rigger, thanks_to
from game.rules.crew import company, heads
from game.rules.damage.hull import aboard, hull_rows, lose_craft
from game.rules.damage.rule import DamageRule
from game.rules.dice import Die, at_least
from game.rules.equipment import (
    DRIVE,
    MAGAZINE,
    PDS,
    SCREEN,
    fitted_systems,
    magazines,
    system_name,
    unhit,
)
from game.rules.officers import officer_jury_rigs_left
from game.rules.phrases import counted, listed, with_article
from game.rules.play import Play
from game.rules.refusal import Refusal

MOST_PARTIES = 3


def stages(system: str) -> int:
    """How many failures it takes to stop a system."""
    return 2 if system == DRIVE else 1


def failing_face(row: int) -> int:
    """The least face on which a system fails when a row of hull is lost, counting from 1."""
    return max(7 - row, 4)


def repair_parties(table: Table, ship: Ship) -> int:
    """A ship has a repair party for each crew box, and a prize has one for each head (B10)."""
    return heads(company(table, ship)) if ship.prize else ship.crew


def repair_target(parties: int) -> int:
    """The least face that mends a system."""
    return 7 - parties


class Thresholds(DamageRule):
    title = "Threshold damage"
    summary = "Systems may fail each time a row of hull is lost."
    script_keys = ("repairs",)
    repair_question = AskRepairs
    knock_out_rule = "D2"
    repair_rule = "D4"
    officer_jury_rig = "each turns a failed repair into a success"

    def systems(self, ship: Ship) -> tuple[str, ...]:
        return fitted_systems(ship.design)

    def works(self, ship: Ship, system: str) -> bool:
        return system not in ship.hits or ship.hits[system] < stages(system)

    def most_hits(self, system: str) -> int:
        return stages(system)

    def thrust(self, ship: Ship) -> int:
        return (ship.design.thrust, ship.design.thrust // 2, 0)[ship.hits.get(DRIVE, 0)]

    def point_defence(self, ship: Ship) -> int:
        return unhit(ship, PDS, ship.design.pds)

    def screens(self, ship: Ship) -> int:
        return unhit(ship, SCREEN, ship.design.screens)

    def about_hull(self, ship: Ship) -> str:
        faces = listed(f"{failing_face(row)}+" for row in range(1, ship.design.hull_rows))
        return f"As one row after another is lost, each system fails on {faces} (D2)."

    def about_system(self, ship: Ship, system: str) -> str:
        if system in self.repairable(ship):
            faces = ", ".join(f"{repair_target(n)}+" for n in range(1, MOST_PARTIES + 1))
            return f"From 1 to {MOST_PARTIES} repair parties mend it on {faces} (D4)."
        return "Its first failure halves it, and its second stops it (D2)." * (system == DRIVE)

    def tallies(self, ship: Ship) -> tuple[tuple[str, int], ...]:
        return tuple(
            (store.replace(MAGAZINE, "Salvos").replace("-", " "), ship.shots.get(store, 0))
            for store in magazines(ship.design)
        )

    def threshold(self, ship: Ship, lost_before: int) -> Die | None:
        ends = accumulate(hull_rows(ship.hull, ship.design.hull_rows))
        rows = [row for row, end in enumerate(ends, 1) if lost_before < end <= ship.hull_lost]
        return at_least(failing_face(rows[-1]) - (len(rows) - 1)) if rows else None

    def after_attack(self, play: Play, ship: Ship, lost_before: int) -> None:
        if not (die := self.threshold(ship, lost_before)):
            return
        if not (working := [system for system in self.systems(ship) if self.works(ship, system)]):
            return
        needed = 1 + die.scores.count(0)
        words, systems = f"{ship.name}'s threshold check", tuple(working)
        roll = play.roll(die, len(systems), Purpose(ship.id, RollFor.THRESHOLDS, words, systems))
        roll = replace(roll, labels=systems)
        failed = [system for system, hit in zip(working, roll.scores, strict=True) if hit]
        hits = ship.hits | {system: ship.hits.get(system, 0) + 1 for system in failed}
        names = listed(_loss(ship, system) for system in failed)
        result = f"it loses {names}" if failed else "they all hold"
        text = f"{ship.name} checks its systems, which fail on {needed}+: {result}"
        play.emit(Kind.SYSTEMS, "D2", text, replace(ship, hits=hits), roll=roll, amount=len(failed))
        for system in failed:
            _empty_berth(play, ship, system)

    def needle_targets(self, ship: Ship) -> list[str]:
        return [key for key in self.systems(ship) if ship.wrecked.get(key, 0) < stages(key)]

    def needle(self, play: Play, ship: Ship, system: str) -> None:
        hits, wrecked = (
            tally | {system: min(stages(system), tally.get(system, 0) + 1)}
            for tally in (ship.hits, ship.wrecked)
        )
        text = f"{ship.name}'s {system_name(ship.design, system)} is damaged past repair"
        play.emit(Kind.SYSTEMS, "W4", text, replace(ship, hits=hits, wrecked=wrecked), amount=1)
        _empty_berth(play, ship, system)

    def repairable(self, ship: Ship) -> list[str]:
        return [key for key, hits in ship.hits.items() if hits > ship.wrecked.get(key, 0)]

    def check_repairs(self, table: Table, ship: Ship, repairs: list[Repair]) -> None:
        if any(not 1 <= repair.parties <= MOST_PARTIES for repair in repairs):
            raise Refusal("D4", f"put from 1 to {MOST_PARTIES} repair parties on a system")
        parties = repair_parties(table, ship)
        if sum(repair.parties for repair in repairs) > parties:
            has = counted(parties, "repair party", "repair parties")
            raise Refusal("D4", f"{ship.name} has only {has}")

    def repair(self, play: Play, ship_id: str, repairs: list[Repair]) -> None:
        for repair in repairs:
            ship = play.table.ship(ship_id)
            name = system_name(ship.design, repair.system)
            words = f"{ship.name}'s repair of its {name}"
            purpose = Purpose(ship.id, RollFor.REPAIRS, words, (repair.system,))
            roll = play.roll(at_least(repair_target(repair.parties)), 1, purpose)
            mended = replace(ship, hits=_one_fewer(ship.hits, repair.system))
            if roll.total:
                text = f"{ship.name} repairs its {name}"
                play.emit(Kind.REPAIR, "D4", text, mended, roll=roll, amount=1)
                continue
            text = f"{ship.name} fails to repair its {name}"
            play.emit(Kind.REPAIR, "D4", text, unit=ship.id, roll=roll)
            if officer_jury_rigs_left(ship):
                mended = replace(mended, officer_jury_rigs=ship.officer_jury_rigs + 1)
                text = f"{ship.name} jury-rigs it instead, {thanks_to([jury_rigger(ship)])}"
                play.emit(Kind.REPAIR, "S15", text, mended, amount=1)


def _loss(ship: Ship, system: str) -> str:
    """What a failure of this system would cost the ship."""
    if system == DRIVE:
        return "the rest of its thrust" if DRIVE in ship.hits else "half its thrust"
    name = system_name(ship.design, system)
    return with_article(name) if system in ship.design.mounts else name


def _one_fewer(hits: dict[str, int], system: str) -> dict[str, int]:
    return {key: left for key, count in hits.items() if (left := count - (key == system))}


def _empty_berth(play: Play, ship: Ship, system: str) -> None:
    """Craft in a hangar or bay are lost with it (D2)."""
    if ship.design.hangars or ship.design.bays:
        cause = f"with {ship.name}'s {system_name(ship.design, system)}"
        lose_craft(play, aboard(play.table, ship, system), "D2", cause)
