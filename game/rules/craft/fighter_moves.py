"""Steps 2, 3 and 6 for fighter groups: their initiative, their moves and landing (F1 to F4)."""

from operator import attrgetter

from msgspec.structs import replace

from game.geometry.paths import length, split
from game.geometry.plane import Path, within
from game.model.answers import GroupMove
from game.model.events import Kind, Step
from game.model.orders import Order
from game.model.questions import AskGroupMove
from game.model.table import Table
from game.model.units import Group, Ship
from game.rules.craft.berths import (
    LANDING_RANGE,
    berth_for_landing,
    free_berth,
    land,
    ordered_out,
    release,
)
from game.rules.craft.fighter_losses import settle
from game.rules.craft.fighter_types import FIGHTER_TYPES, SECOND_MOVE
from game.rules.initiative import AlternatingStep, alternate
from game.rules.lookup import named
from game.rules.play import Play
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.terrain.flying import round_the_rocks

_LANDING_REACH = SECOND_MOVE + LANDING_RANGE  # F4


def group_reach(group: Group, step: Step) -> int:
    """How far a group may move in step 3 or 6, other than to land."""
    if step is Step.FIGHTERS:
        return FIGHTER_TYPES[group.kind].move
    return SECOND_MOVE if group.endurance else 0


def landing_places(table: Table, group: Group) -> list[Ship]:
    """The ships on which a group can land in step 6."""
    return [
        ship
        for ship in table.near(Ship, group.side, group.at, _LANDING_REACH)
        if ship.coasted and free_berth(table, ship, group) and _way_home(table, group, ship)
    ]


def _way_home(table: Table, group: Group, ship: Ship) -> Path | None:
    """The second move that would bring a group within landing range of a ship, if one can."""
    try:
        path = round_the_rocks(table, (group.at, ship.at))
    except Refusal:
        return None
    return split(path, SECOND_MOVE)[0] if within(length(path), _LANDING_REACH) else None


def group_path(table: Table, step: Step, answer: GroupMove) -> Path:
    """The path of a group's move, which goes round any rocks. Raises a Refusal."""
    group = table.get(Group, answer.group)
    if answer.land:
        if step is not Step.SECOND_MOVE:
            raise Refusal("F4", "a group lands in step 6, after the ships have moved")
        ship = named(table, answer.land, (Ship,), group.side, "F4")
        berth_for_landing(table, ship, group)
        if not (home := _way_home(table, group, ship)):
            raise Refusal("F4", f"{ship.name} is too far away for {group.name} to land")
        return home
    to = answer.to or group.at
    if not table.holds(to):
        raise Refusal("M5", "craft may not leave the table")
    path = round_the_rocks(table, (group.at, to))
    if not within(length(path), limit := group_reach(group, step)):
        if not limit:
            raise Refusal("F2", f"{group.name} has no endurance left to move again")
        raise Refusal("F1", f'{group.name} can move up to {limit}"')
    return path


def roll_fighter_initiative(play: Play, orders: dict[str, Order]) -> None:
    """Rolls for each group on the table or ordered out, if the damage rule does so (S13)."""
    rolling = [*play.table.active(Group), *ordered_out(play.table, Group, orders)]
    for group in (play.table.get(Group, craft.id) for craft in rolling):
        if roll := ruleset(play.table).damage.fighter_initiative(play, group):
            best = max(roll.faces)
            text = f"{group.name} rolls {best} for initiative"
            play.emit(Kind.NOTE, "S13", text, replace(group, initiative=best), roll=roll)
            settle(play, group.id, roll)


def launch_and_move_groups(play: Play, orders: dict[str, Order]) -> None:
    release(play, Group, orders)
    _move_groups(play, _FIRST_MOVES)


def move_groups_again(play: Play) -> None:
    _move_groups(play, _SECOND_MOVES)


def _move_groups(play: Play, step: AlternatingStep) -> None:
    """Groups move in order of their own initiative, which differs only if it is rolled (S13)."""
    groups = play.table.active(Group)
    for best in sorted({group.initiative for group in groups}):
        alternate(play, step, [group for group in groups if group.initiative == best])


def _has_fighters(_: Table, group: Group) -> bool:
    return bool(group.fighters)


def _can_move_again(table: Table, group: Group) -> bool:
    return bool(group.endurance or landing_places(table, group))


def _move(play: Play, answer: GroupMove) -> None:
    group = play.table.get(Group, answer.group)
    path = group_path(play.table, play.step, answer)
    if not within(inches := length(path), 0):
        tiring = play.step is Step.SECOND_MOVE and not answer.land  # F2, F4
        group = replace(group, at=path[-1], track=path, endurance=group.endurance - tiring)
        play.emit(Kind.FLY, "F1", f'{group.name} flies {inches:.1f}"', group, path=path)
    if answer.land:
        land(play, group, play.table.ship(answer.land))


_FIRST_MOVES = AlternatingStep(_has_fighters, AskGroupMove, attrgetter("group"), _move)
_SECOND_MOVES = AlternatingStep(_can_move_again, AskGroupMove, attrgetter("group"), _move)
