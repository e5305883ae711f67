"""When a ship should coast, to release its craft or to take them aboard (M6)."""

from game.geometry.plane import distance
from game.model.table import Table
from game.model.units import Craft, Group, Launch, Ship, Status
from game.players.appraisal.boarding_targets import wave_of, wave_quarry
from game.players.appraisal.worth import prize_worth
from game.players.lookahead import is_doomed
from game.rules.craft.berths import free_berth, releasable
from game.rules.craft.fighter_types import FIGHTER_TYPES, SECOND_MOVE
from game.rules.craft.launch_types import launch_move
from game.rules.engagement.jobs import GROUP_RANGE
from game.rules.movement.rule import coasting_to
from game.rules.ruleset import ruleset

_CUTTER_RANGE = 30
"""Inches from an enemy at which a tiny ship is released (B12)."""


def craft_to_release(table: Table, ship: Ship) -> list[Craft]:
    return [craft for craft in releasable(table, ship) if _has_work(table, ship, craft)]


def worth_of_coasting(table: Table, ship: Ship) -> float:
    if not (ship.design.hangars or ship.design.bays):
        return 0
    leaving = craft_to_release(table, ship)
    worth = float(sum(craft.points for craft in leaving))
    boarding = any(isinstance(craft, Launch) for craft in leaving)
    if boarding and (quarry := wave_quarry(table, ship.side)):
        worth += 0.2 * prize_worth(table, quarry)
    end = coasting_to(ship)
    flying: list[Group | Launch] = [
        *table.active(Group, ship.side),
        *table.active(Launch, ship.side),
    ]
    for craft in flying:
        near = distance(craft.at, end) <= _homing_range(table, craft)
        if near and should_land(table, craft) and free_berth(table, ship, craft):
            worth += 0.7 * craft.points
    return worth


def should_land(table: Table, craft: Group | Launch) -> bool:
    """It is spent, or has no more to do, and there is time for that to matter."""
    if isinstance(craft, Launch):
        return not (craft.endurance and wave_quarry(table, craft.side))
    if not craft.endurance or craft.torpedoes_spent:
        return True
    refitted = ruleset(table).damage.replaces_fighters and table.last_turn - table.turn > 2
    return refitted and 2 * craft.fighters < craft.maximum


def home_of(table: Table, craft: Group | Launch) -> Ship | None:
    """The nearest friend that has room for it, and is not bound to go over an edge."""
    ships = (ship for ship in table.active(Ship, craft.side) if free_berth(table, ship, craft))
    nearest_first = sorted(ships, key=lambda ship: distance(craft.at, ship.at))
    return next((ship for ship in nearest_first if not is_doomed(table, ship)), None)


def _homing_range(table: Table, craft: Group | Launch) -> float:
    if isinstance(craft, Launch):
        return launch_move(table.house_rules, craft.design)
    return FIGHTER_TYPES[craft.kind].move + SECOND_MOVE


def _has_work(table: Table, ship: Ship, craft: Craft) -> bool:
    enemy = table.enemy_of(ship.side)
    if isinstance(craft, Launch):
        quarry = wave_quarry(table, ship.side)
        if not (quarry and craft.marines):
            return False
        # Close enough to fly to where it can wait, just outside the quarry's PDS.
        gap = distance(coasting_to(ship), coasting_to(quarry))
        return gap <= launch_move(table.house_rules, craft.design) + table.house_rules.pds_range / 2
    gap = min((distance(ship.at, coasting_to(e)) for e in table.active(Ship, enemy)), default=0)
    if isinstance(craft, Ship):
        return gap <= _CUTTER_RANGE
    fighter = FIGHTER_TYPES[craft.kind]
    reach = fighter.move + SECOND_MOVE + GROUP_RANGE
    groups = [group for group in table.every(Group) if group.side == enemy]
    if any(group.active and distance(ship.at, group.at) <= reach + GROUP_RANGE for group in groups):
        return True
    has_foes = wave_of(table, enemy) or any(group.status is Status.ABOARD for group in groups)
    return gap <= reach and bool(fighter.strikes_ships or has_foes)
