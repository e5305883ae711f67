"""Step 4: placing one ship's salvos and bolts where an enemy is likely to end its move."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, partial

from game.geometry.plane import Point, distance, within
from game.model.answers import Placement, Salvos
from game.model.designs import title_of
from game.model.questions import AskSalvos
from game.model.table import Table
from game.model.units import Ship
from game.odds.what_if import after_coasting
from game.players.suggestions.as_ordered import as_ordered
from game.players.suggestions.salvos import spared_by_salvos, suggested_salvos
from game.rules.capability import store_of
from game.rules.engagement.bolts import caught_by
from game.rules.phrases import counted, listed
from game.rules.salvos import danger_range, ready_launchers
from game.rules.terrain.sight import in_sight
from game.rules.weapons.armoury import ordnance_rule, weapon_name
from game.rules.weapons.rule import Ordnance
from game.ui.battle import parts
from game.ui.battle.ghosts import draw_field_of_fire
from game.ui.battle.steering import steering_for
from game.ui.battle.steering.interface import Steering
from game.ui.battle.tools.before_move import BeforeMoveTool
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.plasma import PLASMA
from game.ui.table.view import Pointer


class SalvoTool(BeforeMoveTool[AskSalvos, Salvos]):
    @property
    def hints(self) -> Keys:
        return (
            ("Click", "place it"),
            ("Right-click", "take it back"),
            *[("tab", "another ship first")] * (len(self.question.ships) > 1),
        )

    def load(self, answer: Salvos) -> None:
        self.ship = self.table.ship(answer.ship)
        self.placed = {placement.weapon: placement.at for placement in answer.placements}
        self.launchers = ready_launchers(self.table, self.ship)
        self.launcher = self.launchers[0]
        """The one that the next click places."""
        self._pointed: Point | None = None

    def draft(self) -> Salvos:
        return self._salvos(self.placed)

    @cached_property
    def enemies(self) -> list[Steering]:
        ships = self.table.active(Ship, self.table.enemy_of(self.question.side))
        return [steering_for(self.table, ship) for ship in ships]

    @cached_property
    def _spared(self) -> list[Steering]:
        ships = spared_by_salvos(as_ordered(self.table, self.written), self.question.side)
        return [enemy for enemy in self.enemies if enemy.ship in ships]

    def warning(self) -> str:
        for enemy in self._spared:
            for key, at in self.placed.items():
                if self._caught(enemy, key, at):
                    victim = f"{enemy.ship.name}, with any boarders that you send"
                    return f"A {self._rule(key).missile} may destroy {victim}."
        if friends := [*self._friends_under(*each) for each in self.placed.items()]:
            return f"A bolt will burst on your own {listed(dict.fromkeys(friends))} (A6)."
        return ""

    def _rule(self, launcher: str) -> Ordnance:
        return ordnance_rule(self.ship.design.mounts[launcher])

    def _range(self, launcher: str) -> int:
        return danger_range(self.table, self.ship.design.mounts[launcher])

    def _friends_under(self, launcher: str, at: Point) -> list[str]:
        """The side's own units that a bolt there would catch, once its ships have moved."""
        if not self._rule(launcher).burst_range:
            return []
        caught = caught_by(self._moved, at)
        return [unit.name for unit in caught if unit.side == self.ship.side]

    @cached_property
    def _moved(self) -> Table:
        return after_coasting(as_ordered(self.table, self.written))

    def _ends(self) -> list[Point]:
        """Every place on the table where an enemy can end its move."""
        return [end for enemy in self.enemies for end in enemy.ends if self.table.holds(end)]

    def _caught(self, enemy: Steering, launcher: str, at: Point) -> int:
        """How many of its moves end in range of a salvo there. One that leaves is safe (M5)."""
        ends = filter(self.table.holds, enemy.ends)
        return sum(self._finds(launcher, at, end) for end in ends)

    def _finds(self, launcher: str, at: Point, end: Point) -> bool:
        return within(distance(at, end), self._range(launcher)) and in_sight(self.table, at, end)

    @property
    def _stock(self) -> str:
        bursting = {bool(self._rule(key).burst_range) for key in self.launchers}
        return " and ".join("bolts" if each else "missiles" for each in sorted(bursting))

    @property
    def prompt(self) -> str:
        return f"place {self._stock} from {self.ship.name}"

    @property
    def confirm_label(self) -> str:
        kinds = Counter(self._rule(key).missile for key in self.placed)
        shots = listed(counted(count, kind) for kind, count in kinds.items())
        return f"Fire {shots}" if self.placed else f"Hold the {self._stock}"

    def actions(self) -> Sequence[Action]:
        tip = "This ship fires as shown, and your others as you left them or as suggested."
        rest = Action("All ships", partial(self.finish, True), "a", tip=tip)
        hold = Action("Hold", self._hold, "x")
        return [hold] * bool(self.placed) + [rest] * (len(self.question.ships) > 1)

    def in_view(self) -> Sequence[Point]:
        return [
            self.ship.at,
            *self.placed.values(),
            *(enemy.ship.at for enemy in self.enemies),
            *self._ends(),
        ]

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        chosen = parts.tabbed(ui, self.question.ships, self.ship.id)
        self._pointed = at = pointer.at
        if pointer.picked and pointer.picked in self.question.ships:
            chosen = pointer.picked
        elif at and pointer.clicked and (launcher := self._launcher_for(at)):
            self.placed[launcher] = at
            self.launcher = self.launchers[
                (self.launchers.index(launcher) + 1) % len(self.launchers)
            ]
        elif at and pointer.right_clicked and self.placed:
            self.launcher = min(self.placed, key=lambda key: distance(self.placed[key], at))
            del self.placed[self.launcher]
        if chosen != self.ship.id:
            table, ship = as_ordered(self.table, self.written), self.table.ship(chosen)
            self.turn_to(chosen, suggested_salvos(table, ship), self.ship.id)
        self.stage.selected = self.ship.id

    def _salvos(self, placed: dict[str, Point]) -> Salvos:
        return Salvos(self.ship.id, tuple(Placement(*item) for item in placed.items()))

    def _launcher_for(self, at: Point) -> str | None:
        """The chosen one if it can reach the point, or else any that can."""
        keys = (self.launcher, *self.launchers)
        return next(
            (k for k in keys if not self.refusal(self._salvos(self.placed | {k: at}))), None
        )

    def _hold(self) -> None:
        self.placed = {}
        self.finish()

    def _cover(self, launcher: str, at: Point) -> list[str]:
        """How much of the likeliest victim's envelope a shot there covers, and what else it may."""
        caught = {enemy: n for enemy in self.enemies if (n := self._caught(enemy, launcher, at))}
        lines = ["No enemy ship can end there"]
        if best := max(caught, key=lambda enemy: caught[enemy] / len(enemy.ends), default=None):
            name, moves = best.ship.name, len(best.ends)
            some = f"Covers {caught[best]} of {name}'s {moves} moves"
            lines = [f"{name} cannot avoid it" if caught[best] == moves else some]
        if not self._rule(launcher).burst_range:
            return lines
        if others := [enemy.ship.name for enemy in caught if enemy is not best]:
            lines.append(f"May also catch {_few(others)}")
        under = (unit for unit in caught_by(self.table, at) if unit.side != self.ship.side)
        if craft := [unit.name for unit in under if not isinstance(unit, Ship)]:
            lines.append(f"Under it for now: {_few(craft)}")
        return lines

    def draw_under(self, overlay: Overlay) -> None:
        draw_field_of_fire(overlay, self.ship, self.colour, [self.launcher])
        self.draw_moves(overlay, map(self.table.ship, self.written))
        self._draw_ends(overlay)
        for key, at in self.placed.items():
            verb, ink = ("Bursts", PLASMA) if self._rule(key).burst_range else ("Seeks", theme.BAD)
            overlay.sight_ring(at, self._range(key), ink, f'{verb} · {self._range(key)}"')
            overlay.path((self.ship.at, at), self.colour, 1.5, dash=5)
            overlay.dot(at, self.colour)

    def _draw_ends(self, overlay: Overlay) -> None:
        """They are lit where a salvo would find them."""
        salvos = list(self.placed.items())
        if self._pointed and (launcher := self._launcher_for(self._pointed)):
            salvos.append((launcher, self._pointed))
        colour = theme.side_colour(self.table, self.table.enemy_of(self.ship.side))
        for end in self._ends():
            found = any(self._finds(key, at, end) for key, at in salvos)
            ink = colour if found else theme.mix(theme.SPACE, colour, 0.55)
            overlay.dot(end, ink, 3.5 if found else 2.5)

    def draw_over(self, overlay: Overlay) -> None:
        if not (at := self._pointed) or at in self.placed.values():
            return
        if key := self._launcher_for(at):
            overlay.sight_ring(at, self._range(key), theme.TEXT, fill=0)
            friends = self._friends_under(key, at)
            lines = *self._cover(key, at), *[f"Also burns your {listed(friends)}"] * bool(friends)
            ink = theme.WARN if friends else theme.TEXT
            parts.explain(overlay, at, f"Place a {self._rule(key).missile}", *lines, colour=ink)
        else:
            refusal = self.refusal(self._salvos(self.placed | {self.launcher: at}))
            parts.explain(overlay, at, "Not here", str(refusal), colour=theme.BAD)

    def panel(self, ui: Ui, column: Column) -> None:
        rule = self._rule(self.launcher)
        does = "bursts on everything" if rule.burst_range else "attacks the nearest enemy"
        about = (
            f"Once the ships have moved, each {rule.missile} {does} within "
            f'{self._range(self.launcher)}" ({rule.rule}). The dots are where the enemy can end.'
        )
        about += " The launcher then rests a turn." * rule.recharges
        parts.title(ui, column, f"{self.ship.name}'s {self._stock}", about)
        for key in self.launchers:
            name = title_of(weapon_name(self.ship.design.mounts[key]))
            if store := store_of(self.ship, key):
                name += f" · {counted(self.ship.shots[store], 'shot')}"
            words = "placed" if key in self.placed else "held"
            if parts.option_row(ui, column, name, words, key == self.launcher, self.colour).clicked:
                self.launcher = key
            for line in self._cover(key, self.placed[key]) if key in self.placed else ():
                ui.label(line, column.take(17).inset(8, 0), theme.SMALL, theme.MUTED)
        if self._spared and not self.placed:
            names = listed(enemy.ship.name for enemy in self._spared)
            parts.note(ui, column, f"Held: these could destroy {names}, which you may yet take.")


def _few(names: Sequence[str]) -> str:
    return names[0] + f" and {len(names) - 1} more" * (len(names) > 1)
