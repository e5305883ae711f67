"""The turn machine: the thirteen steps of T1, and what passes between turns."""

from msgspec.structs import replace

from game.model.answers import Orders
from game.model.events import Cause, Kind, Step
from game.model.orders import Order
from game.model.questions import AskOrders
from game.model.units import Group, Launch, Ship, Status, Unit
from game.rules.boarding.melee import fight_for_ships
from game.rules.boarding.prizes import man_stations
from game.rules.corrections import correct
from game.rules.craft.fighter_moves import (
    launch_and_move_groups,
    move_groups_again,
    roll_fighter_initiative,
)
from game.rules.deployment import bring_on_arrivals, deploy
from game.rules.engagement.sequence import make_approaches, make_strikes
from game.rules.gunnery import fire_weapons
from game.rules.initiative import roll_initiative
from game.rules.movement.step import move_ships
from game.rules.orders import has_a_choice
from game.rules.play import Play
from game.rules.repairs import make_repairs
from game.rules.ruleset import ruleset
from game.rules.salvos import place_salvos
from game.rules.typed_rolls import loaded, remarks
from game.rules.victory import judge
from game.rules.weapons.armoury import weapon_rule


def set_up(play: Play) -> None:
    deploy(play)
    play.then(_stock_ships)


def _stock_ships(play: Play) -> None:
    for ship in play.table.every(Ship):
        ruleset(play.table).damage.stock(play, ship)
    _drop_unused_faces(play)
    play.then(begin_turn)


def begin_turn(play: Play) -> None:
    turn = play.table.turn + 1
    if play.script is not None and turn > max(play.script, default=0):
        return
    if (line := play.script and play.script.get(turn)) and line.dice:
        play.dice = loaded(play.dice, line.dice)
    play.step = Step.ORDERS
    units = play.table.units.values()
    rested = [fresh for unit in units if (fresh := _rested(unit)) is not unit]
    play.emit(Kind.TURN, "T1", f"Turn {turn}", *rested)
    bring_on_arrivals(play)
    if line:
        correct(play, line.corrections)
    play.then(_ask_orders, tuple(side.id for side in play.table.sides), {})


def _rested(unit: Unit) -> Unit:
    """Clears whatever lasts only a turn (T4, M6, S5, S12, A6, A7)."""
    if unit.status not in (Status.ACTIVE, Status.ABOARD):
        return unit
    if isinstance(unit, Ship):
        mounts = unit.design.mounts
        used = [key for key in unit.fired if key in mounts and weapon_rule(mounts[key]).recharges]
        fresh = replace(
            unit,
            fired=(),
            recharging=tuple(used),
            distortions=0,
            overheats=0,
            coasted=False,
            may_fire_aft=False,
            shrouded=False,
        )
        return unit if fresh == unit else fresh
    if isinstance(unit, Launch) and unit.fired:
        return replace(unit, fired=())
    if isinstance(unit, Group) and unit.attacked:
        return replace(unit, attacked=False)
    return unit


def _ask_orders(play: Play, sides: tuple[str, ...], written: dict[str, Order]) -> None:
    """T2: what is written waits in the agenda, and makes no event until it is carried out."""
    if not sides:
        _carry_out(play, written)
        return
    table = play.table
    ships = tuple(ship.id for ship in table.active(Ship, sides[0]) if has_a_choice(table, ship))
    if ships:
        play.ask(AskOrders(sides[0], play.step, ships), _take_orders, sides, written)
    else:
        play.then(_ask_orders, sides[1:], written)


def _take_orders(
    play: Play, answer: Orders, sides: tuple[str, ...], written: dict[str, Order]
) -> None:
    orders = written | answer.orders
    play.then(
        _ask_orders, sides[1:], {key: orders[key] for key in play.table.units if key in orders}
    )


def _carry_out(play: Play, orders: dict[str, Order]) -> None:
    play.then_in(Step.INITIATIVE, roll_initiative)
    play.then_in(Step.INITIATIVE, roll_fighter_initiative, orders)
    play.then_in(Step.FIGHTERS, _raise_shrouds, orders)
    play.then_in(Step.FIGHTERS, launch_and_move_groups, orders)
    play.then_in(Step.SALVOS, place_salvos)
    play.then_in(Step.MOVE, move_ships, orders)
    play.then_in(Step.SECOND_MOVE, move_groups_again)
    play.then_in(Step.APPROACH, make_approaches, orders)
    play.then_in(Step.STRIKE, make_strikes)
    play.then_in(Step.FIRE, fire_weapons)
    play.then_in(Step.MELEE, fight_for_ships)
    play.then_in(Step.STATIONS, man_stations)
    play.then_in(Step.REPAIR, make_repairs)
    play.then_in(Step.END, end_turn)


def _raise_shrouds(play: Play, orders: dict[str, Order]) -> None:
    for ship in (play.table.ship(key) for key, order in orders.items() if order.shroud):
        text = f"{ship.name} raises its vapour shroud"
        play.emit(Kind.NOTE, "A7", text, replace(ship, shrouded=True), cause=Cause.SHROUD)


def end_turn(play: Play) -> None:
    for launch in play.table.active(Launch):
        if launch.endurance:
            tired = replace(launch, endurance=launch.endurance - 1)
            text = f"{launch.name} has {tired.endurance or 'no'} endurance left"
            play.emit(Kind.NOTE, "B2", text, tired)
    _drop_unused_faces(play)
    judge(play)
    play.then(begin_turn)


def _drop_unused_faces(play: Play) -> None:
    """A script's dice last for one turn. The players' own are never more than were asked for."""
    if (play.dice.fixed or play.dice.ledger) and not play.dice.asked:
        for text in remarks(play.dice):
            play.emit(Kind.SKIPPED, "T1", text)
        play.dice = replace(play.dice, fixed=(), ledger=None)
