"""Tables that may come about: after a move, or once a launch is out of its bay."""

from msgspec.structs import replace

from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship, Status, Unit
from game.odds.hazards import crossed
from game.rules.craft.berths import release
from game.rules.dice import Dice
from game.rules.orders import after_order
from game.rules.play import Play, State


def with_units(table: Table, *units: Unit) -> Table:
    return replace(table, units=table.units | {unit.id: unit for unit in units})


def after_coasting(table: Table) -> Table:
    """Once every ship has moved with no order, less any that must leave (M5) or crash (N2)."""
    return with_units(table, *(_coasted(table, ship) for ship in table.active(Ship)))


def _coasted(table: Table, ship: Ship) -> Ship:
    moved = after_order(table, ship, COAST)
    if not crossed(table, moved)[0]:
        return replace(moved, status=Status.DESTROYED)
    return moved if table.holds(moved.at) else replace(moved, status=Status.LEFT)


def rehearsal(table: Table, seed: int = 0, step: Step = Step.APPROACH) -> Play:
    """Somewhere to run the rules on dice that are not the battle's."""
    return Play(State(table, Dice(seed), step=step))


def with_released(table: Table, *launches: Gunship) -> Table:
    """Any launch among these that is still in its bay starts from where its parent is (B2)."""
    play = rehearsal(table)
    release(play, Launch, {launch.id: Order(release=(launch.id,)) for launch in launches})
    return play.table
