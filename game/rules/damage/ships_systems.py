"""The second damage rule: Ship's Systems (S)."""

from collections.abc import Collection

from msgspec.structs import replace

from game.model.answers import Repair
from game.model.designs import ShipType
from game.model.events import Kind, Roll
from game.model.questions import AskJuryRigs
from game.model.rolls import Purpose, RollFor
from game.model.table import Table
from game.model.units import Group, Ship
from game.rules.construction import ship_type
from game.rules.credits import jury_rigger, thanks_to
from game.rules.damage.hull import is_disabled
from game.rules.damage.ratings import (
    HITS_TO_ZERO,
    RATED,
    bank_works,
    full_rating,
    live_systems,
    rating,
    reduced,
)
from game.rules.damage.rule import DamageRule
from game.rules.damage.systems_table import about_rolls, hit_system, roll_on_table, rolls_due
from game.rules.dice import D10
from game.rules.equipment import (
    MAGAZINE,
    OVERTHRUST,
    POINT_DEFENCE,
    SHIELDS,
    THRUST,
    family_of,
    system_name,
)
from game.rules.fact import Fact
from game.rules.officers import officer_jury_rigs_left
from game.rules.phrases import counted
from game.rules.play import Play
from game.rules.refusal import Refusal
from game.rules.weapons.armoury import weapon_name, weapon_rule

FEWEST_SHOTS, MOST_SHOTS = 5, max(D10.scores)  # S10
_ABOUT_SYSTEMS = {
    OVERTHRUST: "An order may spend this many points beyond Thrust. Each is a distortion, and "
    "one that the Shields cannot take costs a hull box on a roll of 1 (S4).",
    POINT_DEFENCE: "Each PDS may fire at every target in reach, and overheats on a 1 (S12).",
    SHIELDS: "Each turn they stop this many points of beam damage, before armour. Each point is "
    "a distortion, and uses up one chaff (S5).",
}
_ABOUT_FACTS = {
    "State": "Half its hull is lost. It fights on, but has no free Jury Rigs (S6), and the enemy "
    "scores half its points (V3).",
    "Fire controls": "It may fire at this many targets in a turn (W1).",
    "Chaff": "Its Shields can take this many more distortions. Then they are gone for good (S11).",
    "Distortions": "Its Shields have taken this many in this turn, and stop no more damage once "
    "that equals their rating. They clear as the turn ends (S5).",
    "Overheats": "Point Defence is this much lower until the turn ends (S12).",
    "Free Jury Rigs": "A Jury Rig restores one damaged system in full, and never fails. When no "
    "free one is left, it costs the ship its next order (S9).",
    "Order": "It paid for a Jury Rig with its order, so it must coast (S9).",
}


def chaff_dice(ship: Ship) -> int:
    """It rolls two d10 for each level of screens (S11)."""
    return 2 * ship.design.screens


def _most_chaff(ship: Ship) -> int:
    return chaff_dice(ship) * max(D10.scores)


def free_jury_rigs(ship: Ship) -> int:
    """How many Jury Rigs a ship can still make for free, its officers' included (S9, S15)."""
    return _has_own_free_jury_rig(ship) + officer_jury_rigs_left(ship)


def _has_own_free_jury_rig(ship: Ship) -> bool:
    return not (ship.jury_rigs or is_disabled(ship))


class ShipsSystems(DamageRule):
    title = "Ship's Systems"
    summary = "Hits halve systems, shields are chaff, and Jury Rigs mend."
    initiative_name = "momentum"  # S3
    initiative_note = " It also chooses which bank each hit damages (S7)."
    most_ships = 6  # S1
    script_keys = ("banks", "jury_rig")
    repair_question = AskJuryRigs
    knock_out_rule = "S8"
    repair_rule = "S9"
    officer_jury_rig = "each mends a system at no cost"
    pds_fires_at_each_target = True
    replaces_fighters = True

    def systems(self, ship: Ship) -> tuple[str, ...]:
        design = ship.design
        fitted = design.thrust, design.thrust // 2, design.pds, design.screens
        return (*design.mounts, *(key for key, size in zip(RATED, fitted, strict=True) if size))

    def works(self, ship: Ship, system: str) -> bool:
        if system in ship.design.mounts:
            return bank_works(ship, system)
        return bool(rating(ship, system)) if system in RATED else system not in ship.hits

    def thrust(self, ship: Ship) -> int:
        return rating(ship, THRUST)

    def overthrust(self, ship: Ship) -> int:
        return rating(ship, OVERTHRUST)

    def point_defence(self, ship: Ship) -> int:
        return rating(ship, POINT_DEFENCE)

    def shields(self, ship: Ship) -> int:
        return rating(ship, SHIELDS)

    def most_hits(self, system: str) -> int:
        return HITS_TO_ZERO

    def halved(self, ship: Ship) -> Collection[str]:
        return ship.hits

    def facts(self, table: Table, ship: Ship) -> list[Fact]:
        coasts = ship.forfeited_turn and ship.forfeited_turn >= table.turn
        values = [
            ("State", "disabled" if is_disabled(ship) else ""),
            ("Fire controls", str(ship.design.fire_controls)),
            ("Chaff", str(ship.chaff) if ship.design.screens else ""),
            ("Distortions", str(ship.distortions or "")),
            ("Overheats", str(ship.overheats or "")),
            ("Free Jury Rigs", str(free_jury_rigs(ship))),
            ("Order", "spent on a Jury Rig" if coasts else ""),
        ]
        return [Fact(label, value, _ABOUT_FACTS[label]) for label, value in values]

    def about_hull(self, ship: Ship) -> str:
        return f"With half lost, it is disabled (S6). {about_rolls(ship)}"

    def about_system(self, ship: Ship, system: str) -> str:
        if system not in self.systems(ship):
            return ""
        weapon = ship.design.mounts.get(system)
        fragile = weapon and weapon_rule(weapon).fragile
        hits = "One hit knocks it out" if fragile else "One hit halves it, and two knock it out"
        return f"{_ABOUT_SYSTEMS.get(system, '')} {hits} (S8).".lstrip()

    def blank(self, ship: Ship) -> Ship:
        return replace(ship, chaff=_most_chaff(ship), shots={})

    def stages(self, ship: Ship, system: str) -> tuple[str, ...]:
        if system in RATED:
            full = full_rating(ship, system)
            return tuple(str(reduced(full, hits)) for hits in range(HITS_TO_ZERO + 1))
        if weapon := ship.design.mounts.get(system):
            return ("full", "out") if weapon_rule(weapon).fragile else ("full", "half", "out")
        return ()

    def tallies(self, ship: Ship) -> tuple[tuple[str, int], ...]:
        stocked = (weapon for weapon in ship.design.weapons if weapon_rule(weapon).stocked)
        return (
            ("Chaff", _most_chaff(ship)),
            *((weapon_name(weapon).split()[-1].capitalize(), MOST_SHOTS) for weapon in stocked),
            ("Jury Rigs", free_jury_rigs(ship)),
        )

    def after_attack(self, play: Play, ship: Ship, lost_before: int) -> None:
        hits = rolls_due(ship, lost_before)
        for hit in range(1, hits + 1):
            play.then(roll_on_table, ship.id, hit, hits)

    def after_hull_loss(self, play: Play, ship: Ship, lost_before: int) -> None:
        if not is_disabled(ship) or is_disabled(replace(ship, hull_lost=lost_before)):
            return
        play.emit(Kind.SYSTEMS, "S6", f"{ship.name} is disabled", unit=ship.id)
        if ship_type(ship.design) is ShipType.ESCORT:  # S7
            for system in live_systems(ship):
                hit_system(play, play.table.ship(ship.id), system)

    def needle_targets(self, ship: Ship) -> list[str]:
        return live_systems(ship)

    def needle(self, play: Play, ship: Ship, system: str) -> None:
        hit_system(play, ship, system)

    def repairable(self, ship: Ship) -> list[str]:
        return [
            system
            for system in ship.hits
            if system in ship.design.mounts or (system in RATED and full_rating(ship, system))
        ]

    def check_repairs(self, table: Table, ship: Ship, repairs: list[Repair]) -> None:
        most = free_jury_rigs(ship) + 1
        if len(repairs) > most:
            raise Refusal("S9", f"{ship.name} can make only {counted(most, 'Jury Rig')} this turn")

    def repair(self, play: Play, ship_id: str, repairs: list[Repair]) -> None:
        for repair in repairs:
            ship = play.table.ship(ship_id)
            if _has_own_free_jury_rig(ship):
                cost = "for free"
            elif officer_jury_rigs_left(ship):
                cost = f"for free, {thanks_to([jury_rigger(ship)])}"
                ship = replace(ship, officer_jury_rigs=ship.officer_jury_rigs + 1)
            else:
                cost = "and must coast next turn"
                ship = replace(ship, forfeited_turn=play.table.turn + 1)
            hits = {system: hits for system, hits in ship.hits.items() if system != repair.system}
            ship = replace(ship, hits=hits, jury_rigs=ship.jury_rigs + 1)
            text = f"{ship.name} jury-rigs its {system_name(ship.design, repair.system)} {cost}"
            play.emit(Kind.REPAIR, "S9", text, ship, amount=1)

    def most_shots(self, ship: Ship) -> dict[str, int]:
        mounts = ship.design.mounts
        own = {store: shots for store, shots in ship.shots.items() if store in mounts}
        return own | {key: MOST_SHOTS for key in mounts if weapon_rule(mounts[key]).stocked}

    def stock(self, play: Play, ship: Ship) -> None:
        for key, weapon in ship.design.mounts.items():
            if weapon_rule(weapon).stocked:
                words = f"The shots in {ship.name}'s {weapon_name(weapon)}"
                roll = play.roll(D10, 1, Purpose(ship.id, RollFor.SHOTS, words, (key,)))
                count = max(0, max(FEWEST_SHOTS, roll.total) - ship.spent_at_start.get(key, 0))
                shots = {
                    store: left
                    for store, left in ship.shots.items()
                    if family_of(store) != MAGAZINE
                }
                ship = replace(ship, shots=shots | {key: count})
                text = f"{ship.name}'s {weapon_name(weapon)} has {count} shots"
                play.emit(Kind.NOTE, "S10", text, ship, roll=roll)
        if ship.design.screens:
            purpose = Purpose(ship.id, RollFor.CHAFF, f"{ship.name}'s chaff")
            roll = play.roll(D10, chaff_dice(ship), purpose)
            text = f"{ship.name} has chaff for {roll.total} distortions"
            play.emit(Kind.NOTE, "S11", text, replace(ship, chaff=roll.total), roll=roll)

    def overheats(self, roll: Roll) -> int:
        return roll.faces.count(1)

    def fighters_lost(self, roll: Roll) -> int:
        return roll.faces.count(1)

    def fighter_initiative(self, play: Play, group: Group) -> Roll | None:
        purpose = Purpose(group.id, RollFor.INITIATIVE, f"{group.name}'s initiative")
        return play.roll(D10, group.fighters, purpose)
