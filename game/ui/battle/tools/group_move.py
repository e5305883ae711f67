"""Steps 3 and 6: one fighter group's move, or its landing."""

from collections.abc import Sequence
from functools import cached_property, partial

from game.geometry.paths import length
from game.geometry.plane import Path, Point, distance, towards, within
from game.model.answers import GroupMove
from game.model.events import Step
from game.model.questions import AskGroupMove
from game.model.units import Group, Launch, Ship
from game.players.suggestions.as_ordered import as_ordered
from game.players.suggestions.craft import suggested_group_move
from game.rules.craft.fighter_moves import group_path, group_reach, landing_places
from game.rules.engagement.jobs import GROUP_RANGE
from game.rules.movement.rule import coasting_to
from game.rules.phrases import counted, listed
from game.rules.terrain.flying import flown_towards
from game.rules.terrain.sight import in_sight, rocks
from game.ui.battle import parts
from game.ui.battle.tools.before_move import BeforeMoveTool
from game.ui.kit import theme
from game.ui.kit.canvas import arc_points
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.pieces import course_along
from game.ui.table.view import Pointer


class GroupMoveTool(BeforeMoveTool[AskGroupMove, GroupMove]):
    @property
    def hints(self) -> Keys:
        return (
            ("Click", "where the group should fly, or a ringed carrier to land"),
            *[("tab", "move another group first")] * (len(self.question.groups) > 1),
        )

    def load(self, answer: GroupMove) -> None:
        self.move = answer
        self.group = self.table.get(Group, answer.group)
        self.second = self.question.step is Step.SECOND_MOVE
        self.reach = group_reach(self.group, self.question.step)
        decks = landing_places(self.table, self.group) if self.second else []
        self.decks = [ship.id for ship in decks]
        self._pointed: Point | None = None

    def draft(self) -> GroupMove:
        return self.move

    @property
    def path(self) -> Path:
        return group_path(self.table, self.question.step, self.move)

    @property
    def end(self) -> Point:
        return self.path[-1]

    def _towards(self, goal: Point) -> Point:
        """As far as the group can fly towards a point, measured round any rocks (N2)."""
        straight = self.table.clamp(towards(self.group.at, goal, self.reach))
        if in_sight(self.table, self.group.at, straight):
            return straight
        return flown_towards(self.table, self.group.at, goal, self.reach)

    def _frontier(self) -> Path:
        """The edge of its reach, which is drawn in behind rocks."""
        if self.group.id not in self._frontiers:
            ring = arc_points(self.group.at, self.reach, 180, -180)
            self._frontiers[self.group.id] = tuple(map(self._towards, ring))
        return self._frontiers[self.group.id]

    @cached_property
    def _frontiers(self) -> dict[str, Path]:
        return {}

    @property
    def prompt(self) -> str:
        name = self.group.name
        return f"move {name} again, if you wish" if self.second else f"move {name}"

    @property
    def confirm_label(self) -> str:
        if self.move.land:
            return f"Land on {self.table.units[self.move.land].name}"
        return f'Fly {length(self.path):.1f}"' if self.move.to else "Stay put"

    def actions(self) -> Sequence[Action]:
        stay = Action("Stay put", self._stay, "x")
        tip = "This group moves as shown, and your others as suggested."
        rest = Action("All groups", partial(self.finish, True), "a", tip=tip)
        moving = bool(self.move.to or self.move.land)
        return [stay] * moving + [rest] * (len(self.question.groups) > 1)

    def in_view(self) -> Sequence[Point]:
        return [self.end, *(unit.at for unit in self.table.units.values() if unit.active)]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        groups = self.question.groups
        chosen = parts.tabbed(ui, groups, self.group.id)
        under = self.stage.units_at(self.table, ui.mouse) if pointer.clicked else []
        self._pointed = pointer.at and self._towards(pointer.at)
        if deck := next((key for key in under if key in self.decks), None):
            self.move = GroupMove(self.group.id, land=deck)
        elif pointer.picked and pointer.picked in groups:
            chosen = pointer.picked
        elif pointer.clicked and self.reach:
            self.move = GroupMove(self.group.id, self._pointed)
        self._select(chosen)
        self.stage.selected = self.group.id
        self.stage.marks = dict.fromkeys(self.decks, theme.GOOD)

    def _select(self, group_id: str) -> None:
        if group_id != self.group.id:
            group, step = self.table.get(Group, group_id), self.question.step
            move = suggested_group_move(as_ordered(self.table, self.written), step, group)
            self.turn_to(group_id, move, self.group.id)

    def _stay(self) -> None:
        self.move = GroupMove(self.group.id)
        self.finish()

    def draw_under(self, overlay: Overlay) -> None:
        group, path, label = self.group, self.path, f'Move · {self.reach}"'
        end = path[-1]
        if self.reach and rocks(self.table):
            overlay.range_outline(self._frontier(), self.colour, label, 0.04)
        elif self.reach:
            overlay.range_ring(group.at, self.reach, self.colour, label, 0.04)
        self.draw_moves(overlay, () if self.second else self.table.active(Ship))
        if self._pointed and self.reach:
            overlay.sight_ring(self._pointed, GROUP_RANGE, theme.FAINT, fill=0)
        if not self.move.land:
            overlay.sight_ring(end, GROUP_RANGE, theme.BAD, f'Attack · {GROUP_RANGE}"')
        if end != group.at:
            overlay.path(path, self.colour, head=True)
            overlay.ghost(group, end, course_along(*path[-2:]))

    def panel(self, ui: Ui, column: Column) -> None:
        rule = (
            "A second move costs 1 endurance. Landing is free (F2, F4)."
            if self.second
            else "The ships move next. Outlines show yours as ordered, and the enemy coasting."
            if self.written
            else "The ships move next. Outlines show where they would coast to."
        )
        parts.title(ui, column, self.group.name, rule)
        for group in (self.table.get(Group, key) for key in self.question.groups):
            words = f"{counted(group.fighters, 'fighter')} · endurance {group.endurance}"
            on = group.id == self.group.id
            if parts.option_row(ui, column, group.name, words, on, self.colour).clicked:
                self._select(group.id)
        column.skip(2)
        parts.note(ui, column, self._outlook(), theme.TEXT)

    def _outlook(self) -> str:
        if self.move.land:
            return "It can go out again, rested, after a whole turn aboard."
        table, enemy = self.table, self.table.enemy_of(self.group.side)
        places = {s.id: s.at if self.second else coasting_to(s) for s in table.active(Ship, enemy)}
        places |= {
            unit.id: unit.at for kind in (Group, Launch) for unit in table.active(kind, enemy)
        }
        end = self.end
        near = [
            table.units[key].name
            for key, at in places.items()
            if within(distance(at, end), GROUP_RANGE) and in_sight(table, end, at)
        ]
        return f"In reach from there: {listed(near)}."
