"""A ship's starting condition, as rows of boxes to cross off."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.editing import edits
from game.model.designs import Weapon, title_of
from game.model.scenario import DamageModel, PrizeCrew, Scenario, ShipSetup
from game.model.units import Ship
from game.rules.damage.armour import armour_lost, recounted
from game.rules.damage.hull import with_hull_lost
from game.rules.equipment import DRIVE, THRUST, system_name
from game.rules.ruleset import ruleset
from game.rules.setup import new_ship
from game.rules.weapons.armoury import weapon_rule

_COUNTERPARTS = {DRIVE: THRUST, THRUST: DRIVE}
"""Each damage rule has its own name for these systems."""


class Track(NamedTuple):
    """One row of boxes."""

    title: str
    boxes: int
    field: str
    """The field of a `ShipSetup` that counts the boxes crossed off."""
    entry: str = ""
    """This is the key within that field, if it counts by system."""
    kept: int = 0
    """This many boxes cannot be crossed off."""
    gone: int = 0
    """This many are lost whatever the field says, as crew is with the hull (D3)."""
    layers: tuple[int, ...] = ()
    """If the boxes are armour, each layer has this many (A8)."""

    def crossed(self, ship: ShipSetup) -> int:
        value = getattr(ship, self.field)
        value = value.get(self.entry, 0) if self.entry else value
        return max(sum(value) if isinstance(value, tuple) else int(value), self.gone)

    def with_crossed(self, ship: ShipSetup, count: int) -> ShipSetup:
        value: Any = min(count, self.boxes - self.kept) if count > self.gone else 0
        if self.layers:
            value = recounted(self.layers, ship.armour_lost, value)
        if self.entry:
            counts = getattr(ship, self.field) | {self.entry: value}
            value = {key: each for key, each in counts.items() if each}
        return replace(ship, **{self.field: value})


def body_tracks(scenario: Scenario, ship: ShipSetup) -> list[Track]:
    """A prize has none of her own people left to cross off."""
    built = _as_built(scenario, ship)
    design = built.design
    tracks = [
        Track("Armour", design.armour, "armour_lost", layers=design.layers),
        Track("Hull", design.hull, "hull_lost", kept=1),
    ]
    if not ship.prize:
        gone = built.crew - with_hull_lost(built, ship.hull_lost).crew
        tracks.append(Track("Crew", built.crew, "crew_lost", kept=1, gone=gone))
        tracks.append(Track("Marines", design.marines, "marines_lost"))
    return [track for track in tracks if track.boxes]


def system_tracks(scenario: Scenario, ship: ShipSetup) -> list[Track]:
    rule, built = ruleset(scenario).damage, _as_built(scenario, ship)
    return [
        Track(system_title(built, system), rule.most_hits(system), "damaged", system)
        for system in rule.systems(built)
    ]


def shot_tracks(scenario: Scenario, ship: ShipSetup) -> list[Track]:
    built = _as_built(scenario, ship)
    stocks = ruleset(scenario).damage.most_shots(built)
    return [
        Track(system_title(built, key), shots, "shots_spent", key) for key, shots in stocks.items()
    ]


def settings_of(scenario: Scenario, ship: ShipSetup) -> list[tuple[str, str, Weapon]]:
    """Each weapon whose range is set before the battle: its key, its title and the mount (A5)."""
    built = _as_built(scenario, ship)
    mounts = built.design.mounts.items()
    return [
        (key, system_title(built, key), gun) for key, gun in mounts if weapon_rule(gun).has_settings
    ]


def as_prize(ship: ShipSetup, aboard: PrizeCrew | None) -> ShipSetup:
    """With nobody given, she is her side's own ship again."""
    own_losses = {"crew_lost": 0, "marines_lost": 0} if aboard else {}
    return replace(ship, prize=aboard, **own_losses)


def as_new(ship: ShipSetup) -> ShipSetup:
    kept = ("id", "name", "design", "at", "course", "facing", "speed", "arrives", "settings")
    return ShipSetup(**{key: getattr(ship, key) for key in kept})


def as_found(scenario: Scenario, setup: ShipSetup, ship: Ship) -> ShipSetup:
    """The set-up that starts a ship as she is now, as nearly as a scenario can say it."""
    built = _as_built(scenario, setup)
    setup = replace(as_new(setup), at=ship.at, course=ship.course, speed=ship.speed, arrives=0)
    setup = replace(setup, facing=ship.bow, armour_lost=armour_lost(ship))
    setup = as_prize(setup, PrizeCrew(ship.marines, ship.crew) if ship.prize else None)
    lost = {
        "armour_lost": built.armour - ship.armour,
        "hull_lost": ship.hull_lost,
        "crew_lost": built.crew - ship.crew,
        "marines_lost": built.marines - ship.marines,
    }
    for track in body_tracks(scenario, setup):
        setup = track.with_crossed(setup, lost[track.field])
    spent = {key: full - ship.shots.get(key, full) for key, full in built.shots.items()}
    return _fitted(scenario, replace(setup, damaged=ship.hits, shots_spent=spent))


def under_rule(scenario: Scenario, damage: DamageModel) -> tuple[Scenario, list[str]]:
    """Changes the damage rule, and gives the ids of the ships whose losses it cannot all keep."""
    scenario, altered = replace(scenario, damage=damage), []
    for ship in (ship for side in scenario.sides for ship in side.ships):
        renamed = {_COUNTERPARTS.get(system, system): hits for system, hits in ship.damaged.items()}
        wanted = replace(ship, damaged=renamed)
        fitted = _fitted(scenario, wanted)
        altered += [ship.id] * (fitted != wanted)
        scenario = edits.with_unit(scenario, fitted)
    return scenario, altered


def _fitted(scenario: Scenario, ship: ShipSetup) -> ShipSetup:
    """Keeps only the hits and spent shots for which the damage rule has boxes."""
    fitted = replace(ship, damaged={}, shots_spent={})
    for track in (*system_tracks(scenario, ship), *shot_tracks(scenario, ship)):
        fitted = track.with_crossed(fitted, track.crossed(ship))
    return fitted


def _as_built(scenario: Scenario, ship: ShipSetup) -> Ship:
    return new_ship(ship, "", scenario.designs_by_id)


def system_title(ship: Ship, system: str) -> str:
    """A weapon is told from its like by its arcs."""
    weapon = ship.design.mounts.get(system)
    arcs = f" ({' '.join(weapon.arcs)})" if weapon and 0 < len(weapon.arcs) <= 3 else ""
    return title_of(system_name(ship.design, system)) + arcs
