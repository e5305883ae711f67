"""Step 1: secret orders, by pointing at where each ship should end."""

from collections.abc import Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from game.geometry.plane import Point, distance
from game.model.answers import Orders
from game.model.orders import COAST, Order
from game.model.questions import AskOrders
from game.rules.phrases import counted
from game.rules.ruleset import ruleset
from game.ui.approach.before_orders import BeforeOrders
from game.ui.battle import parts
from game.ui.battle.ghosts import Ghost, draw_field_of_fire, draw_move, draw_moves
from game.ui.battle.steering.interface import Steering
from game.ui.battle.tool import Tool
from game.ui.battle.tools.formation import Formation, steered
from game.ui.battle.tools.look_ahead import LookAhead
from game.ui.battle.tools.matching import Matching
from game.ui.battle.tools.order_extras import extras_form, keyed_extras
from game.ui.battle.tools.order_keys import edited, orders_hints, read_typed, typing
from game.ui.battle.tools.order_notes import gist, losses, summary
from game.ui.battle.tools.prospects import Prospects
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.table.layers import Layer
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer

_LONGEST_ROSTER = 4
_ARC_LINES = 140
"""Their length on screen."""


class _Before(NamedTuple):
    """How the orders stood before the player changed one ship's, or its formation's."""

    ship: str
    orders: dict[str, Order]
    given: frozenset[str]


class OrdersTool(Tool[AskOrders, Orders]):
    @cached_property
    def look_ahead(self) -> LookAhead:
        return LookAhead(self.view)

    @cached_property
    def prospects(self) -> Prospects:
        return Prospects(self.table)

    def load(self, answer: Orders) -> None:
        self.orders = {key: answer.orders.get(key, COAST) for key in self.question.ships}
        self.given: set[str] = set()
        """The ships whose orders the player has set, or taken with Enter."""
        self._history: list[_Before] = []
        self._plans = Layer()
        self._amending = False
        """Whether the selected ship's last change is in the history, and the next joins it."""
        self.ship = self.table.ship(self.question.ships[0])
        self.formation = Formation(self.view)
        self.matching = Matching(self.table)
        self.hovered: Ghost | None = None
        self.watched: str | None = None
        """An enemy whose ends stay in view."""
        self.typed = ""
        self._before_typing = self._as_it_stands()
        self.objection = ""
        """Why the last key did nothing."""
        self.before_orders = BeforeOrders(self.table, self.question.side, self.steering.map_key)

    def carry_on(self, earlier: OrdersTool) -> None:
        """Keeps up what the side was doing when it last gave orders."""
        self.look_ahead.shown, lapses = earlier.look_ahead.shown, []
        for key, target in earlier.matching.still_wanted(earlier.orders, self.table).items():
            if key in self.orders:
                self._select(key)
                self._match(target)
                lapses.append(self.objection)
        self._history.clear()
        self._select(next(iter(self.waiting), self.question.ships[0]))
        self.objection = " ".join(filter(None, lapses))

    def adopt(self, answer: Orders) -> None:
        self.formation.dissolve()
        for key in self.question.ships:
            self._select(key)
            self._set(answer.orders.get(key, COAST))
        self._select(self.question.ships[0])

    @property
    def can_undo(self) -> bool:
        return bool(self._history)

    def undo(self) -> None:
        """Takes back the order of the ship that was changed last, and returns to that ship."""
        before = self._history.pop()
        self._restore(before)
        self._select(before.ship)

    def _as_it_stands(self) -> _Before:
        return _Before(self.ship.id, self.orders, frozenset(self.given))

    def _restore(self, before: _Before) -> None:
        self.orders, self.given = before.orders, set(before.given)
        self.formation.forget()

    def draft(self) -> Orders:
        return Orders(self.orders)

    @property
    def steering(self) -> Steering:
        return self.prospects.steerings[self.ship.id]

    @property
    def order(self) -> Order:
        return self.orders[self.ship.id]

    @property
    def waiting(self) -> list[str]:
        """The ships that Enter has still to visit. A lone ship cannot be overlooked."""
        ships = self.question.ships
        here = ships.index(self.ship.id)
        unordered = [key for key in ships[here:] + ships[:here] if key not in self.given]
        return unordered if len(ships) > 1 else []

    @property
    def ghost(self) -> Ghost:
        """The move that the player is looking at."""
        return self.hovered or self._planned(self.ship.id)

    @cached_property
    def hints(self) -> Keys:
        return orders_hints(self.steering, list(map(self.table.ship, self.orders)))

    @property
    def prompt(self) -> str:
        if self.given == set(self.orders):
            return "press Enter to give these orders"
        if mates := self.formation.mates(self.ship.id):
            return f"give one order to {counted(len(mates) + 1, 'ship')}"
        return f"choose where {self.ship.name} will end its move"

    @property
    def confirm_label(self) -> str:
        if self.typed:
            return f"{'Drop' if self.objection else 'Order'} {self.typed}"
        if self.ship.id in self.waiting:
            whom = "them" if self.formation.mates(self.ship.id) else "it"
            return f"Let {whom} coast" if self.order.coasts else f"Order {self.order.notation}"
        return "Next ship" if self.waiting else "Give these orders"

    def warning(self) -> str:
        fate = self.prospects.fate
        fates = {self.table.ship(key).name: fate(key, order) for key, order in self.orders.items()}
        return self.objection or " ".join(filter(None, (losses(fates), self.formation.report())))

    def actions(self) -> Sequence[Action]:
        tip = (
            f"Gives these orders now, with the suggestion for {counted(len(self.waiting), 'ship')}."
        )
        give = Action("Give all", super().finish, "ctrl+enter", tip=tip)
        aids = (*self.before_orders.actions(), *self.matching_actions())
        return [self.look_ahead.action(), *aids, *[give] * bool(self.waiting)]

    def matching_actions(self) -> Sequence[Action]:
        """For the watched enemy, or for the likeliest prize if the ship has marines."""
        if self.matching.target_of(self.ship.id, self.order):
            tip = "The ship keeps this order, but takes no more from the plan."
            return [Action("Stop matching", partial(self.matching.end, self.ship.id), "j", tip=tip)]
        if not (target := self.before_orders.target(self.ship, self.watched)):
            return ()
        tip = f"Steers for {target.name}, turn after turn, to lie alongside her at her speed."
        action = Action("Match course", partial(self._match, target.id), "j", tip=tip)
        return [action] * bool(self.ship.marines or self.watched == target.id)

    def in_view(self) -> Sequence[Point]:
        ends = [end for key in self.orders for end in self.prospects.steerings[key].extent]
        ends += self.matching.ends(self.ship, self.order)
        return [*ends, *(unit.at for unit in self.table.units.values() if unit.active)]

    def choice_at_hand(self) -> Sequence[Point]:
        return [self.ship.at, *self.steering.extent, *self.matching.ends(self.ship, self.order)]

    def orders_given(self) -> Mapping[str, str]:
        return {key: gist(order) * (key in self.given) for key, order in self.orders.items()}

    def finish(self, suggest_rest: bool = False) -> None:
        """Enter ends a typed order, or takes the one shown, until every ship has its own."""
        if self.typed and self.objection:
            self._restore(self._before_typing)
            self.typed = ""
        elif self.typed or self.waiting:
            if self.ship.id not in self.given:
                self._steer(self.order)
            self._next_ship()
        else:
            super().finish(suggest_rest)

    # Input

    @property
    def taken_keys(self) -> Sequence[str]:
        return tuple(self.steering.openers)

    def claim_keys(self, ui: Ui) -> None:
        if len(key := ui.pressed_key) == 1 and typing(self.steering, self.typed, key) != self.typed:
            ui.key(key)

    def grabs(self, at: Point) -> bool:
        camera = self.stage.camera
        return self.steering.grabs(camera, camera.to_screen(at), self._planned(self.ship.id))

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        self._point(ui, pointer)
        self._keys(ui)
        self._type(ui)
        self.before_orders.work(ui, self.ship, self.watched, pointer.at)
        self.stage.selected = self.ship.id
        self.stage.marks = dict.fromkeys(self.formation.mates(self.ship.id), self.colour)

    def _point(self, ui: Ui, pointer: Pointer) -> None:
        steering, camera, planned = self.steering, self.stage.camera, self._planned(self.ship.id)
        if pointer.dragging or pointer.dropped:
            self.hovered = steering.dragged(camera, ui.mouse, planned)
        elif pointer.at is None or any(ui.moved) or pointer.clicked:
            self.hovered = self._pointed(ui, pointer)
        if self.hovered and (pointer.clicked or pointer.dropped):
            self._steer(self.hovered.order)
            if pointer.clicked and steering.take(camera, ui.mouse):
                self._next_ship()
        elif pointer.picked and pointer.picked in self.orders:
            self._pick(pointer.picked, ui.shift)
        elif pointer.clicked:
            self.watched = pointer.picked if pointer.picked != self.watched else None

    def _pointed(self, ui: Ui, pointer: Pointer) -> Ghost | None:
        """The move under the pointer, unless a unit is nearer to it."""
        steering, camera = self.steering, self.stage.camera
        ghost = pointer.at and steering.pointed(camera, ui.mouse, self._planned(self.ship.id))
        if ghost and pointer.over and not steering.covers(camera, ui.mouse):
            to_unit = distance(camera.to_screen(self.table.units[pointer.over].at), ui.mouse)
            on_another = pointer.over != self.ship.id and to_unit < steering.unit_radius
            if on_another or distance(steering.place(camera, ghost), ui.mouse) > max(to_unit, 5):
                return None
        return ghost

    def _keys(self, ui: Ui) -> None:
        if (key := parts.tabbed(ui, self.question.ships, self.ship.id)) != self.ship.id:
            self._select(key)
        if move := self.steering.keyed(ui, self.order):
            self.typed = ""
            self._steer(move)
        if not self.waiting and ui.key("ctrl+enter"):
            super().finish()
        if ui.key("a"):
            self.formation.toggle_all(self.question.ships)
            self._select(self.ship.id)
        if ui.key("c"):
            self._steer(COAST)
            self._next_ship()
        if order := keyed_extras(ui, self.table, self.ship, self.order):
            self._set_extras(order)
        unoffered = self.before_orders.target(self.ship, None) and not self.matching_actions()
        if unoffered and ui.key("j"):
            self.objection = "Click an enemy first, and then J matches course with her."
        if ui.key("z"):
            self.stage.camera.fit(self.choice_at_hand(), margin=3)

    def _type(self, ui: Ui) -> None:
        if (typed := edited(ui, self.steering, self.typed)) == self.typed:
            return
        if not self.typed:
            self._before_typing = self._as_it_stands()
        self._restore(self._before_typing)  # So that "+30" does not leave "+3" behind
        move, fault = read_typed(typed, ruleset(self.table).movement.example)
        self.typed, self.objection = typed, ""
        if move:
            self._steer(move)
        self.objection = self.objection or fault

    def _steer(self, move: Order) -> None:
        """The ship makes this move and, if it can, so does each of its formation that can."""
        self._set(steered(self.order, move))
        if not self.objection:
            followed = self.formation.follow(self.ship.id, move, self.orders)
            self.orders = self.orders | followed
            self.given |= set(followed)

    def _set_extras(self, order: Order) -> None:
        """A formation raises and lowers its shrouds together."""
        was = self.order.shroud
        self._set(order)
        if self.order.shroud != was:
            followed = self.formation.shroud(self.ship.id, order.shroud, self.orders)
            self.orders = self.orders | followed
            self.given |= set(followed)

    def _match(self, target_id: str) -> None:
        self.typed = ""
        self.formation.dissolve()
        if order := self.matching.begin(self.ship.id, target_id):
            self._steer(order)
        else:
            self.objection = self.matching.failure(self.ship.id, target_id)

    def _set(self, order: Order) -> None:
        refusal = self.refusal(Orders({self.ship.id: order}))
        self.objection, self.hovered = str(refusal or ""), None
        self.formation.forget()
        if not refusal:
            if not self._amending:
                self._history.append(self._as_it_stands())
                self._amending = True
            self.orders = self.orders | {self.ship.id: order}
            self.given.add(self.ship.id)

    def _pick(self, ship_id: str, joining: bool) -> None:
        if joining:
            ship_id = self.formation.toggle(self.ship.id, ship_id)
        else:
            self.formation.dissolve()
        self._select(ship_id)

    def _select(self, ship_id: str) -> None:
        if ship_id not in self.formation.ships:
            self.formation.dissolve()
        self.ship = self.table.ship(ship_id)
        self.typed, self.objection, self.hovered = "", "", None
        self._amending = False

    def _next_ship(self) -> None:
        if self.waiting:  # A ship that could not obey is then given an order of its own.
            self.formation.dissolve()
        self._select(next(iter(self.waiting), self.ship.id))

    def _planned(self, ship_id: str) -> Ghost:
        return self.prospects.steerings[ship_id].ghost(self.orders[ship_id])

    # Drawing

    def draw_under(self, overlay: Overlay) -> None:
        table, ship, ghost = self.table, self.ship, self.ghost
        self.before_orders.draw_under(overlay, ghost.order)
        self.look_ahead.draw(overlay, ship, ghost.order, self.watched)
        if self.hovered:
            draw_field_of_fire(overlay, ghost.moved, self.colour)
            overlay.arcs(ghost.end, ghost.facing, _ARC_LINES / overlay.camera.zoom, theme.FAINT)
        self.matching.draw(overlay, ship, self.order)
        self.prospects.draw_mines(overlay, ship.side)
        for key in dict.fromkeys((self.watched, None if self.hovered else self.stage.hovered)):
            if key and (theirs := self.prospects.steerings.get(key)) and key not in self.orders:
                theirs.draw(overlay, theme.side_colour(table, table.ship(key).side))
        self.prospects.draw_choices(overlay, ship.id, self.colour)
        self._draw_plans(overlay)
        self.prospects.draw_forced_coasts(overlay, ship.side, self.colour)
        if self.hovered:
            self.steering.draw_choice(overlay, self.hovered, theme.WHITE)
            self.formation.draw(overlay, ship.id, self.hovered.order)
        self.before_orders.name_best(overlay)

    def _draw_plans(self, overlay: Overlay) -> None:
        """The selected ship's is bold, until the player points at another move for it."""
        ink = self.prospects.ink
        plans = {
            key: (self.table.ship(key), self._planned(key), ink(key, order, self.colour))
            for key, order in self.orders.items()
        }
        extent = (point for _, ghost, _ in plans.values() for point in ghost.track)
        others = [plan for key, plan in plans.items() if key != self.ship.id]
        self._plans.draw(overlay, extent, draw_moves, others)
        if self.hovered:
            draw_move(overlay, *plans[self.ship.id], bold=False)
        else:
            self.steering.draw_choice(overlay, *plans[self.ship.id][1:])

    def draw_over(self, overlay: Overlay) -> None:
        self.steering.draw_over(overlay, self.ghost)
        self.before_orders.draw_over(overlay)
        if ghost := self.hovered:
            notes = (
                *self.before_orders.notes(ghost.order),
                *self.prospects.forecast(self.ship.id, ghost.order),
                *self.look_ahead.notes(self.ship, ghost.order),
            )
            self.prospects.explain(overlay, self.ship.id, ghost, notes)
        elif self.typed:
            ink = theme.BAD if self.objection else theme.WHITE
            overlay.caption(self.ship.at, self.typed, ink, (0, -30))

    def panel(self, ui: Ui, column: Column) -> None:
        ship = self.ship
        mates = self.formation.mates(ship.id)
        whom = f"{ship.name} and {len(mates)} more" if mates else ship.name
        parts.title(ui, column, f"Orders for {whom}", self.steering.ratings)
        self._roster(ui, column)
        self.steering.panel(ui, column, self.ghost)
        parts.note(ui, column, self.matching.note(ship.id, self.order), theme.GOOD)
        if order := extras_form(ui, column, self.table, ship, self.order):
            self._set_extras(order)
        column.skip(2)
        parts.note(ui, column, " ".join(self.prospects.forecast(ship.id, self.order)))
        self.look_ahead.panel(ui, column, ship, self.ghost.order, self.watched)

    def _roster(self, ui: Ui, column: Column) -> None:
        """A large fleet goes in two columns, with only the gist of each order."""
        across = 2 if len(self.orders) > _LONGEST_ROSTER else 1
        rows = (column.take(parts.ROW) for _ in range(0, len(self.orders), across))
        cells = [cell for row in rows for cell in row.columns(across, gap=4)]
        for (key, order), cell in zip(self.orders.items(), cells, strict=False):
            if not cell.overlap(ui.clip).h:
                continue
            ship, ink = self.table.ship(key), theme.TEXT if key in self.given else theme.MUTED
            ink = self.prospects.ink(key, order, ink)
            words = summary(self._planned(key)) if across == 1 else gist(order)
            words = f"{order.notation}?" if key in self.waiting else words
            chosen = key == self.ship.id or key in self.formation.ships
            touch = parts.option_row(ui, Column(cell), ship.name, words, chosen, self.colour, ink)
            ui.tooltip(touch, f"{ship.name}: {summary(self._planned(key))}" * (across > 1))
            if touch.clicked:
                self._pick(key, ui.shift)
