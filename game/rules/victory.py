"""Victory (V): objectives, points, and the end of the battle."""

from game.model.data import Data
from game.model.events import Kind
from game.model.scenario import DRAW, OTHERWISE, Aftermath, Edge, Objective
from game.model.table import Outcome, Side, Table
from game.model.units import Group, Launch, Ship, Status
from game.rules.crew import is_manned
from game.rules.damage.hull import is_disabled
from game.rules.play import Play


class Award(Data, frozen=True):
    unit: str
    why: str
    points: int


def awards(table: Table, side: str) -> list[Award]:
    """What a side scores, unit by unit (V3)."""
    ships = (
        _ship_award(table, ship, side) for ship in table.every(Ship) if ship.first_side != side
    )
    craft = (
        Award(unit.id, "destroyed", unit.points)
        for unit in table.units.values()
        if isinstance(unit, (Launch, Group)) and unit.side != side
        if unit.status is Status.DESTROYED
    )
    return [*filter(None, ships), *craft]


def scores(table: Table) -> dict[str, int]:
    return {side.id: sum(award.points for award in awards(table, side.id)) for side in table.sides}


def objective_verb(aim: Objective) -> str:
    return "capture" if aim.capture else "destroy" if aim.destroy else "escape"


def describe_objective(table: Table, side: Side) -> str | None:
    """A side's objective in words, such as "capture Patient Mule"."""
    if not (aim := side.objective):
        return None
    name = table.units[aim.ship].name
    if aim.escape:
        return f"escape with {name}" + (f" by the {aim.edge} edge" if aim.edge else "")
    return f"{objective_verb(aim)} {name}"


def ways_out(table: Table, side: Side) -> tuple[Edge, ...]:
    """The edges by which a side could now take its objective's ship off the table to win (V2)."""
    aim = side.objective
    if not aim or aim.destroy or (ship := table.units[aim.ship]).side != side.id or not ship.active:
        return ()
    return (aim.edge,) if aim.escape and aim.edge else tuple(Edge)


def has_met_objective(table: Table, side: Side) -> bool:
    """Whether a side has captured, destroyed or escaped with the ship that it had to (V2)."""
    aim = side.objective
    if not aim:
        return False
    ship = table.ship(aim.ship)
    if aim.destroy:
        return ship.status is Status.DESTROYED
    if ship.side != side.id or not is_manned(table, ship):
        return False
    if aim.capture:
        return ship.status is Status.LEFT or (ship.active and table.turn >= table.last_turn)
    return ship.status is Status.LEFT and aim.edge in (None, *table.edges_past(ship.at))


def can_fight_on(table: Table, side: Side) -> bool:
    manned = any(is_manned(table, ship) for ship in table.active(Ship, side.id))
    return manned or any(boat.endurance and boat.marines for boat in table.active(Launch, side.id))


def judge(play: Play) -> None:
    """Ends the battle if V1 says that it is over."""
    table = play.table
    if achievers := [side for side in table.sides if has_met_objective(table, side)]:
        if len(achievers) == 1:
            aim = describe_objective(table, achievers[0])
            _end(play, achievers[0].id, f"the objective to {aim} is met")
        else:
            _end_on_points(play, "both sides met their objectives")
    elif shot := [ship for ship in _wrecked_objectives(table) if ship.shot_by_captor]:
        if len(shot) == 1:
            captor = table.side(table.enemy_of(shot[0].side))
            _end(play, shot[0].side, f"{captor.name} had to take {shot[0].name}, and destroyed her")
        else:
            _end_on_points(play, "each side destroyed the ship that it had to take")
    elif beaten := [side for side in table.sides if not can_fight_on(table, side)]:
        _end_for_want_of_ships(play, beaten)
    elif table.turn >= table.last_turn:
        _end_on_points(play, "the last turn is over")


def _wrecked_objectives(table: Table) -> list[Ship]:
    """The ships that a side had to capture, and that have been destroyed."""
    aims = (side.objective for side in table.sides)
    wanted = (table.ship(aim.capture) for aim in aims if aim and aim.capture)
    return [ship for ship in wanted if ship.status is Status.DESTROYED]


def _end_for_want_of_ships(play: Play, beaten: list[Side]) -> None:
    table, loser = play.table, beaten[0]
    lost = [ship for ship in _wrecked_objectives(table) if ship.side == loser.id]
    if len(beaten) > 1:
        _end_on_points(play, "neither side has a manned ship left on the table")
    elif lost:
        _end_on_points(play, f"{lost[0].name} was lost, so nobody can take her")
    else:
        reason = f"no manned ship is left on the table for {loser.name}"
        _end(play, table.enemy_of(loser.id), reason)


def concede(play: Play, side: str) -> None:
    _end(play, play.table.enemy_of(side), f"conceded by {play.table.side(side).name}")


def _ship_award(table: Table, ship: Ship, side: str) -> Award | None:
    manned = is_manned(table, ship)
    if ship.side == side and manned:
        return Award(ship.id, "taken as a prize", 2 * ship.points)
    if ship.status is Status.DESTROYED:
        return Award(ship.id, "destroyed", ship.points)
    if not manned:
        return Award(ship.id, "nobody aboard", ship.points)
    if ship.status is Status.LEFT:
        return Award(ship.id, "left the table", ship.points // 2)
    return Award(ship.id, "half its hull lost", ship.points // 2) if is_disabled(ship) else None


def _end_on_points(play: Play, why: str) -> None:
    points = scores(play.table)
    low, high = sorted(points.values())
    winner = max(points, key=lambda side: points[side]) if high > low else None
    _end(play, winner, f"{why}, and the points are {high} to {low}")


def _end(play: Play, winner: str | None, reason: str) -> None:
    result = f"Victory for {play.table.side(winner).name}" if winner else "The battle is drawn"
    outcome = Outcome(winner, reason, scores(play.table))
    play.emit(Kind.END, "V1", f"{result}: {reason}", outcome=outcome)


def aftermath_of(aftermath: Aftermath, outcome: Outcome | None) -> str:
    """The text for the way in which a battle ended, or for a script that stops short of an end."""
    if isinstance(aftermath, str):
        return aftermath
    ending = (outcome.winner or DRAW) if outcome else OTHERWISE
    return aftermath.get(ending, aftermath.get(OTHERWISE, ""))
