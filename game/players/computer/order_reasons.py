"""Why the computer would move a ship or fly a launch as it does, in a sentence for the hint."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from game.geometry.arcs import Arc, arc_of
from game.geometry.plane import distance
from game.model.answers import Attack, Flight, Orders
from game.model.orders import COAST, Order
from game.model.table import Table
from game.model.units import Launch, Ship
from game.odds.fire import damage_through
from game.odds.run import launch_run
from game.odds.wording import percent
from game.players.appraisal.boarding_targets import wave_quarry
from game.players.appraisal.hazards import edge_keeping, mines_passed
from game.players.appraisal.move_arrays import point
from game.players.appraisal.objectives import exits
from game.players.appraisal.squadron import Squadron
from game.players.appraisal.terrain import terrain_cost
from game.players.computer.order_values import Appraiser, Motive
from game.players.computer.station_keeping import Role
from game.rules.orders import after_order
from game.rules.targeting import bears, ready_guns, shots_at
from game.rules.weapons.armoury import reach, weapon_name

_NOTICEABLE = 0.003
"""A motive that gains less than this share of a ship's points goes unmentioned."""
_SECOND = 0.3
"""A second motive is mentioned if it gains this share of what the first does."""
_SIDES = {Arc.F: "in your front arc", Arc.FS: "on your starboard bow", Arc.FP: "on your port bow"}
_DUTIES = {
    Role.BOARD: "closes to board {}",
    Role.CARRY: "brings {} within reach of your launches",
    Role.ESCORT: "keeps station on {}",
    Role.STAND_OFF: "stands off from {}",
    Role.WITHDRAW: "takes a beaten ship away from {}",
}


class _Choice(NamedTuple):
    appraiser: Appraiser
    place: int
    """This is the ship's place in its squadron."""
    number: int
    """This is the order's place among the ship's."""
    order: Order
    moved: Ship

    @property
    def table(self) -> Table:
        return self.appraiser.ours.table


def order_reasons(table: Table, side: str, answer: Orders) -> dict[str, str]:
    """For each ship, the terms of the computer's evaluation that most favour its order."""
    ours = Squadron(table, side)
    appraiser = Appraiser(ours, Squadron(table, table.enemy_of(side)))
    orders = [answer.orders.get(ship.id, COAST) for ship in ours.ships]
    numbers = [
        moves.orders.index(order.manoeuvre) for moves, order in zip(ours.moves, orders, strict=True)
    ]
    terms = appraiser.terms((ours.firsts + numbers)[None], None, shrewd=True)
    reasons = {}
    for place, (ship, order, number) in enumerate(zip(ours.ships, orders, numbers, strict=True)):
        own = {motive: values[ours.spans[place]] for motive, values in terms.items()}
        gains = {motive: values[number] - values.mean() for motive, values in own.items()}
        choice = _Choice(appraiser, place, number, order, after_order(table, ship, order))
        why = ", and ".join(_phrases(choice, gains)) or "is as good as any other order"
        name = "Coasting" if order.coasts else order.notation
        shroud = " The shroud saves more than the guns would gain (A7)." * order.shroud
        reasons[ship.id] = f"{name} {why}.{shroud}"
    return reasons


def _phrases(choice: _Choice, gains: dict[Motive, float]) -> Iterator[str]:
    """The chief motive and perhaps a second, by what each gains over the ship's average order."""
    least = _NOTICEABLE * choice.moved.points
    ranked = sorted(gains, key=lambda motive: -gains[motive])
    said = [(gains[m], words) for m in ranked if gains[m] > least and (words := _WORDS[m](choice))]
    return (words for gain, words in said[:2] if gain >= _SECOND * said[0][0])


def _safety(choice: _Choice) -> str:
    ours, table = choice.appraiser.ours, choice.table
    ship, moves = ours.ships[choice.place], ours.moves[choice.place]
    if exits(table, ship):
        return "runs for the edge" if table.holds(choice.moved.at) else "gets away"
    if any(each.any() and not each[choice.number] for each in mines_passed(table, ship, moves)):
        return "steers clear of a mine"
    if table.terrain and (costs := terrain_cost(table, ship, moves))[choice.number] < costs[0]:
        return "keeps clear of the terrain"
    edges = edge_keeping(ours)[ours.spans[choice.place]]
    return "leaves room to turn before the edge" * bool(edges[choice.number] > edges[0])


def _gunfire(choice: _Choice) -> str:
    """It speaks of the enemy that the ship could hurt most, or else of the nearest."""
    table, theirs, ship = choice.table, choice.appraiser.theirs, choice.moved
    places = zip(theirs.ships, theirs.expected.at, strict=True)
    enemy = max(
        (replace(enemy, at=point(at)) for enemy, at in places),
        key=lambda enemy: (
            damage_through(table, enemy, shots_at(table, ship, enemy)),
            -distance(ship.at, enemy.at),
        ),
    )
    cover = _cover(table, ship, enemy)
    if not shots_at(table, ship, enemy):
        return cover and "keeps you " + cover.format(f"{enemy.name}'s")
    where = _SIDES.get(arc_of(ship.at, ship.facing, enemy.at), "under your guns")
    return f"keeps {enemy.name} {where}" + (cover and f", with you {cover.format('her')}")


def _cover(table: Table, ship: Ship, enemy: Ship) -> str:
    """What spares a ship some of an enemy's guns. The words have a gap for whose they are."""
    inches, arc = distance(ship.at, enemy.at), arc_of(enemy.at, enemy.facing, ship.at)
    guns, mounts = ready_guns(table, enemy), enemy.design.mounts
    in_range = [key for key in guns if bears(enemy, key, inches, None)]
    if in_range and not any(bears(enemy, key, inches, arc) for key in in_range):
        return "in {} blind arc"
    short = [mounts[key] for key in guns if key not in in_range]
    return f"outside {{}} {weapon_name(max(short, key=reach))} range" if short else ""


def _station(choice: _Choice) -> str:
    post = choice.appraiser.posts[choice.place]
    if not post:
        return ""
    if post.duty is not Role.FIGHT:
        return _DUTIES[post.duty].format(post.mark.name)
    if choice.moved.speed < choice.appraiser.ours.ships[choice.place].speed:
        return "slows so as not to overshoot"
    far = distance(choice.moved.at, post.mark.at) > post.inches
    return f"closes on {post.mark.name}" if far else "stays at close range"


def _craft(choice: _Choice) -> str:
    return f"lets you {'release craft' if choice.order.release else 'take craft aboard'} (M6)"


def _grappling(choice: _Choice) -> str:
    ours = choice.appraiser.ours
    for chase in choice.appraiser.chases:
        if chase.hunters is ours and chase.hunter == choice.place:
            return f"may bring you alongside {chase.ships[1].name}"
    return "dodges a ship that means to board"


_WORDS: dict[Motive, Callable[[_Choice], str]] = {
    Motive.SAFETY: _safety,
    Motive.AREA: lambda _: "makes for the area that must be held",
    Motive.CRAFT: _craft,
    Motive.CLOSING: lambda _: "lines up to come alongside next turn",
    Motive.LAUNCHES: lambda _: "spoils the run of the enemy's launches",
    Motive.GUNFIRE: _gunfire,
    Motive.STATION: _station,
    Motive.GRAPPLING: _grappling,
    Motive.SALVOS: lambda _: "steers clear of the likeliest salvo or bolt",
}


def flight_reasons(table: Table, answer: Attack) -> dict[str, str]:
    launches = (launch for launch in table.active(Launch) if launch.id in answer.flights)
    return {each.id: _flight_reason(table, each, answer.flights[each.id]) for each in launches}


def _flight_reason(table: Table, launch: Launch, flight: Flight) -> str:
    if flight.board:
        target = table.ship(flight.board)
        chance = percent(launch_run(table, launch, target, flight.via).odds.contact)
        return f"{launch.name} goes for {target.name} now: alone, {chance} to make contact."
    quarry = wave_quarry(table, launch.side)
    if quarry and launch.endurance and launch.marines:
        return f"{launch.name} waits, as a run at {quarry.name} would not pay yet."
    return f"{launch.name} has nothing left to board, and makes for home."
