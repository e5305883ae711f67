"""Suggestions that turn on what each system is worth: banks, stations and repairs."""

from game.model.answers import Bank, Repair, Repairs, Stations
from game.model.questions import AskBank, AskJuryRigs, AskRepairs, AskStations
from game.model.table import Table
from game.model.units import Ship, Station
from game.players.lookahead import mended
from game.rules import equipment
from game.rules.capability import fire_controls, overthrust, thrust
from game.rules.construction import weapon_line
from game.rules.damage.ships_systems import free_jury_rigs
from game.rules.damage.thresholds import MOST_PARTIES, repair_parties
from game.rules.repairs import repairable
from game.rules.ruleset import ruleset

# On the scale of a weapon's mass
_WORTH = {
    equipment.DRIVE: 5,
    equipment.THRUST: 4,
    equipment.FIRE_CONTROL: 4,
    equipment.SCREEN: 4,
    equipment.SHIELDS: 3,
    equipment.MAGAZINE: 3,
    equipment.POINT_DEFENCE: 2,
}
_ESSENTIAL = 20


def system_worth(ship: Ship, system: str) -> float:
    if not ship.shots.get(system, 1):
        return 0
    if weapon := ship.design.mounts.get(system):
        return weapon_line(weapon).mass
    family = equipment.family_of(system)
    if family == equipment.FIRE_CONTROL and ship.design.weapons and not fire_controls(ship):
        return _ESSENTIAL
    return _WORTH.get(family, 1)


def suggest_bank(table: Table, question: AskBank) -> Bank:
    """The best of an enemy's weapons, or the least of one's own."""
    ship = table.ship(question.ship)
    pick = min if ship.side == question.side else max
    return Bank(pick(question.weapons, key=lambda weapon: system_worth(ship, weapon)))


def suggest_stations(table: Table, question: AskStations) -> Stations:
    """Drives first, to steer her away."""
    design = table.ship(question.ship).design
    useful = {Station.DRIVES: design.thrust, Station.WEAPONS: design.weapons, Station.SUPPORT: True}
    ranked = sorted(useful, key=lambda station: not useful[station])
    return Stations(tuple(ranked[: question.count]))


def suggest_repairs(table: Table, question: AskRepairs) -> Repairs:
    ships = map(table.ship, question.ships)
    return Repairs(tuple(repair for ship in ships for repair in _parties(table, ship)))


def suggest_jury_rigs(table: Table, question: AskJuryRigs) -> Repairs:
    ships = map(table.ship, question.ships)
    return Repairs(tuple(repair for ship in ships for repair in _jury_rigs(table, ship)))


def _most_missed(table: Table, ship: Ship) -> list[str]:
    def loss(system: str) -> float:
        return system_worth(ship, system) * (1 if ruleset(table).damage.works(ship, system) else 2)

    return sorted(filter(loss, repairable(table, ship)), key=loss, reverse=True)


def _parties(table: Table, ship: Ship) -> list[Repair]:
    """As many as help on the system most missed, then on the next."""
    batches = range(repair_parties(table, ship), 0, -MOST_PARTIES)
    return [
        Repair(ship.id, system, min(left, MOST_PARTIES))
        for system, left in zip(_most_missed(table, ship), batches, strict=False)
    ]


def _jury_rigs(table: Table, ship: Ship) -> list[Repair]:
    """The free ones, and a paid one only if the ship could do nothing but coast anyway."""
    wanted, free = _most_missed(table, ship), free_jury_rigs(ship)
    rigged = mended(ship, wanted[:free])
    adrift = not (thrust(table, rigged) or overthrust(table, rigged))
    return [Repair(ship.id, key) for key in wanted[: free + adrift]]
