"""Tables that may come about: after a move, or once a launch is out of its bay."""

from msgspec.structs import replace

from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship, Status, Unit
from game.rules.craft.berths import release
from game.rules.dice import Dice
from game.rules.orders import after_order
from game.rules.play import Play, State


def with_units(table: Table, *units: Unit) -> Table:
    return replace(table, units=table.units | {unit.id: unit for unit in units})


def after_coasting(table: Table) -> Table:
    """Once every ship has moved with no order. Any that would leave the table has left (M5)."""
    moved = (after_order(table, ship, COAST) for ship in table.active(Ship))
    return with_units(
        table,
        *(ship if table.holds(ship.at) else replace(ship, status=Status.LEFT) for ship in moved),
    )


def rehearsal(table: Table, seed: int = 0, step: Step = Step.APPROACH) -> Play:
    """Somewhere to run the rules on dice that are not the battle's."""
    return Play(State(table, Dice(seed), step=step))


def with_released(table: Table, *launches: Gunship) -> Table:
    """Any launch among these that is still in its bay starts from where its parent is (B2)."""
    play = rehearsal(table)
    release(play, Launch, {launch.id: Order(release=(launch.id,)) for launch in launches})
    return play.table
