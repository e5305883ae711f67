"""Victory (V): objectives, points, and the end of the battle."""

from game.model.data import Data
from game.model.events import Kind
from game.model.scenario import DRAW, OTHERWISE, Aftermath
from game.model.table import Outcome, Side, Table
from game.model.units import Group, Launch, Ship, Status
from game.rules.crew import is_manned
from game.rules.damage.hull import is_disabled
from game.rules.objectives import describe_objective, has_met_objective, is_named, must_capture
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


def can_fight_on(table: Table, side: Side) -> bool:
    """Whether it has a manned ship, or a launch that could board, on the table or awaited."""
    for unit in table.units.values():
        if unit.side == side.id and unit.status in (Status.ACTIVE, Status.AWAITED):
            if isinstance(unit, Ship) and is_manned(table, unit):
                return True
            if isinstance(unit, Launch) and unit.endurance and unit.marines:
                return True
    return False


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
        if len({ship.side for ship in shot}) == 1:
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
    named = [ship for ship in table.every(Ship) if is_named(table, ship)]
    wrecks = [ship for ship in named if ship.status is Status.DESTROYED]
    return [ship for ship in wrecks if any(must_capture(table, s.id, ship) for s in table.sides)]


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
