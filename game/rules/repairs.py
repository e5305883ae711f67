"""Step 12: repair parties (D4) or Jury Rigs (S9), whichever the damage rule has."""

from game.model.answers import Repair, Repairs
from game.model.table import Table
from game.model.units import Ship, Station
from game.rules.crew import is_manned, mans
from game.rules.initiative import acting_order
from game.rules.lookup import named
from game.rules.play import Play
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset


def repairable(table: Table, ship: Ship) -> list[str]:
    """The systems that a ship can work on now."""
    if ship.hits and mans(ship, Station.SUPPORT) and is_manned(table, ship):
        return ruleset(table).damage.repairable(ship)
    return []


def check_repairs(table: Table, side: str, answer: Repairs) -> None:
    rule = ruleset(table).damage
    by_ship: dict[str, list[Repair]] = {}
    for repair in answer.repairs:
        ship = named(table, repair.ship, (Ship,), side, rule.repair_rule)
        if not mans(ship, Station.SUPPORT):
            raise Refusal("B10", f"{ship.name}'s support station is not manned")
        if repair.system not in repairable(table, ship):
            raise Refusal(rule.repair_rule, f"{ship.name} has no {repair.system} to repair")
        planned = by_ship.setdefault(ship.id, [])
        if any(other.system == repair.system for other in planned):
            raise Refusal(rule.repair_rule, f"{ship.name}'s {repair.system} is named twice")
        planned.append(repair)
        rule.check_repairs(table, ship, planned)


def make_repairs(play: Play) -> None:
    for side in acting_order(play.table, play.step):
        play.then(_ask, side)


def _ask(play: Play, side: str) -> None:
    table = play.table
    if ships := tuple(ship.id for ship in table.active(Ship, side) if repairable(table, ship)):
        play.ask(ruleset(table).damage.repair_question(side, play.step, ships), _take)


def _take(play: Play, answer: Repairs) -> None:
    for ship_id in dict.fromkeys(repair.ship for repair in answer.repairs):
        repairs = [repair for repair in answer.repairs if repair.ship == ship_id]
        ruleset(play.table).damage.repair(play, ship_id, repairs)
