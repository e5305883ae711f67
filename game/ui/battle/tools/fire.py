"""Step 9: one ship's fire, by pointing at its targets."""

from collections.abc import Sequence
from functools import partial

from game.background import Soon
from game.geometry.plane import Point, distance
from game.model.answers import Aim, Volley
from game.model.designs import title_of
from game.model.questions import AskVolley
from game.model.table import Table
from game.model.units import Gunship, Ship
from game.odds.fire import damage_through
from game.odds.harm import Harm, harm_of_shots
from game.odds.wording import WORKING
from game.players.appraisal.objectives import is_wanted_whole
from game.players.suggestions.fire import aimed, suggested_volley
from game.players.suggestions.reasons import chances, risk_to_prize
from game.rules.capability import fire_controls, shield_room
from game.rules.equipment import system_name
from game.rules.phrases import counted
from game.rules.targeting import (
    arc_to,
    enemies_of,
    needle_targets,
    needs_control,
    shots_at,
    why_not_fire,
)
from game.rules.terrain.dust import SIGHTING
from game.rules.terrain.kinds import terrain_name, terrain_rule
from game.rules.terrain.sight import dust_over
from game.rules.weapons.armoury import gun_rule, is_gun, weapon_name
from game.rules.weapons.rule import Shot
from game.ui.battle import parts
from game.ui.battle.ghosts import draw_field_of_fire
from game.ui.battle.tool import Tool
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.fields import choice
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer


class FireTool(Tool[AskVolley, Volley]):
    def load(self, answer: Volley) -> None:
        self.unit = self.table.gunship(answer.unit)
        self.aims = {aim.weapon: aim for aim in answer.aims}
        enemies = enemies_of(self.table, self.unit)
        self.shots = {
            enemy.id: {shot.weapon: shot for shot in shots}
            for enemy in enemies
            if (shots := shots_at(self.table, self.unit, enemy))
        }
        """This holds every shot that bears, by target and then by weapon."""
        first = answer.aims[0].target if answer.aims else next(iter(self.shots))
        self.target = self.table.gunship(first)
        """The one that weapons are switched on to."""
        mounts = self.unit.design.mounts
        self.guns = [key for key, weapon in mounts.items() if is_gun(weapon)]
        self._hovered_gun: str | None = None
        self._harms_of, self._harm_if_clicked = Soon(_harms_of), Soon(harm_of_shots)

    def draft(self) -> Volley:
        return Volley(self.unit.id, tuple(self.aims[gun] for gun in self.guns if gun in self.aims))

    @property
    def hints(self) -> Keys:
        return [
            ("Click", "a target for all that bears"),
            *[("Shift+click", "a second target")] * (fire_controls(self.unit) > 1),
            *[("← →", "next target")] * (len(self.shots) > 1),
            ("1-9", "a weapon on or off"),
            *[("tab", "fire another ship first")] * (len(self.question.units) > 1),
        ]

    @property
    def prompt(self) -> str:
        return f"choose a target for {self.unit.name}"

    @property
    def confirm_label(self) -> str:
        damage = sum(self._damage(key, self._aimed(key)) for key in self._targets())
        return f"Fire · about {damage:.1f} damage" if self.aims else "Hold fire"

    def actions(self) -> Sequence[Action]:
        hold = Action("Hold fire", self._hold, "x", tip="This ship does not fire this turn.")
        tip = "This ship fires as shown, and your others at the targets suggested for them."
        rest = Action("All ships", partial(self.finish, True), "a", tip=tip)
        return [hold] * bool(self.aims) + [rest] * (len(self.question.units) > 1)

    def warning(self) -> str:
        risks = (
            risk_to_prize(self.table, self.table.ship(key), harm, "this fire")
            for key, harm in self._harms().items()
        )
        return next(filter(None, risks), "")

    def sheet_unit(self) -> str:
        return self.target.id

    def in_view(self) -> Sequence[Point]:
        return [self.table.units[key].at for key in (*self.question.units, *self.shots)]

    # Input

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        chosen = parts.tabbed(ui, self.question.units, self.unit.id)
        if pointer.picked and pointer.picked in self.question.units:
            chosen = pointer.picked
        elif pointer.picked and pointer.picked in self.shots:
            self._point_at(pointer.picked, only_spare=ui.shift)
        if chosen != self.unit.id:
            volley = suggested_volley(self.table, self.table.gunship(chosen))
            self.turn_to(chosen, volley, self.unit.id)
        if step := ui.key("right") - ui.key("left"):
            targets = list(self.shots)
            self._point_at(targets[(targets.index(self.target.id) + step) % len(targets)])
        for number, gun in enumerate(self.guns[:9], 1):
            if ui.key(str(number)):
                self._switch(gun)
        self.stage.selected = self.unit.id
        waiting = dict.fromkeys(self.question.units, theme.faded(self.colour, 0.6))
        self.stage.marks = waiting | dict.fromkeys(self.shots, theme.faded(theme.BAD, 0.7))

    def _point_at(self, target_id: str, only_spare: bool = False) -> None:
        self.target = self.table.gunship(target_id)
        shots = self.shots[target_id].values()
        self._assign([shot for shot in shots if not (only_spare and shot.weapon in self.aims)])

    def _switch(self, gun: str) -> None:
        aim, shot = self.aims.pop(gun, None), self.shots[self.target.id].get(gun)
        if shot and not (aim and aim.target == self.target.id):
            self._assign([shot])

    def _assign(self, shots: list[Shot]) -> None:
        """Earlier targets are dropped if there is no fire control left for them."""
        self.aims |= {aim.weapon: aim for aim in aimed(self.table, self.target, shots)}
        tracked = {g: aim.target for g, aim in self.aims.items() if needs_control(self.unit, g)}
        ranked = sorted(dict.fromkeys(tracked.values()), key=lambda key: key != self.target.id)
        lost = ranked[fire_controls(self.unit) :]
        self.aims = {gun: aim for gun, aim in self.aims.items() if tracked.get(gun) not in lost}

    def _hold(self) -> None:
        self.aims = {}
        self.finish()

    # Figures

    def _targets(self) -> list[str]:
        return list(dict.fromkeys(aim.target for aim in self.aims.values()))

    def _aimed(self, target: str) -> list[Shot]:
        aims = (aim for aim in self.aims.values() if aim.target == target)
        return [self.shots[aim.target][aim.weapon] for aim in aims]

    def _damage(self, target: str, shots: Sequence[Shot]) -> float:
        return damage_through(self.table, self.table.gunship(target), shots)

    def _figures(self, target: str, shots: Sequence[Shot]) -> str:
        dice = counted(sum(shot.dice for shot in shots), "die", "dice")
        return f"{dice} · {self._damage(target, shots):.1f} damage"

    def _harms(self) -> dict[str, Harm]:
        """What the draft does to each ship that it is aimed at. It is empty until that is known."""
        return self._harms_of(self.table, {key: self._aimed(key) for key in self._targets()}) or {}

    def _bearing(self, target: Gunship) -> str:
        arc = arc_to(self.unit, target)
        return f'{distance(self.unit.at, target.at):.2f}"' + (f", arc {arc}" if arc else "")

    def _why_not(self, gun: str, target: Gunship) -> str:
        refusal = why_not_fire(self.table, self.unit, gun, target)
        if not refusal:
            return ""
        reason = refusal.reason.removeprefix("has a target that ").removeprefix("is ")
        return f"{reason}, {refusal.rule}"

    def _dust(self, target: Gunship) -> list[str]:
        if not (dust := dust_over(self.table, self.unit.at, target.at)):
            return []
        needed = SIGHTING.scores.index(1) + 1
        rule = terrain_rule(dust).rule
        return [f"Through {terrain_name(dust)}: {needed}+ to fire, and one more screen ({rule})."]

    # Drawing

    def draw_under(self, overlay: Overlay) -> None:
        guns = [self._hovered_gun] if self._hovered_gun else None
        draw_field_of_fire(overlay, self.unit, self.colour, guns)
        for key in self._targets():
            label = self._figures(key, self._aimed(key))
            overlay.arrow(self.unit.at, self.table.units[key].at, theme.BAD, label)

    def draw_over(self, overlay: Overlay) -> None:
        enemies = enemies_of(self.table, self.unit)
        if target := next((each for each in enemies if each.id == self.stage.hovered), None):
            shots = list(self.shots.get(target.id, {}).values())
            reasons = dict.fromkeys(self._why_not(gun, target) for gun in self.guns)
            words = (
                self._figures(target.id, shots) if shots else f"Cannot fire: {'; '.join(reasons)}"
            )
            heading = f"{target.name} · {self._bearing(target)}"
            lines = [words, *(self._dust(target) if shots else ())]
            if shots and isinstance(target, Ship):
                lines.insert(1, _chances(target, self._harm_if_clicked(self.table, target, shots)))
            colour = theme.TEXT if shots else theme.BAD
            parts.explain(overlay, target.at, heading, *lines, colour=colour)

    def panel(self, ui: Ui, column: Column) -> None:
        controls = counted(fire_controls(self.unit), "target")
        facts = f"{self._bearing(self.target)} · fire control for {controls}"
        parts.title(ui, column, f"{self.unit.name} → {self.target.name}", facts)
        self._hovered_gun = None
        for number, gun in enumerate(self.guns, 1):
            name = f"{number}  {title_of(weapon_name(self.unit.design.mounts[gun]))}"
            words, ink = self._state(gun)
            touch = parts.option_row(ui, column, name, words, gun in self.aims, self.colour, ink)
            if touch.hovered:
                self._hovered_gun = gun
            if touch.clicked:
                self._switch(gun)
            if gun in self.aims and gun_rule(self.unit.design.mounts[gun]).names_a_system:
                self._needle(ui, column, self.aims[gun])
        for line in self._dust(self.target):
            parts.note(ui, column, f"{line} The figures allow for it.", theme.WARN)
        if not isinstance(self.target, Ship):
            return
        if shots := self._aimed(self.target.id):
            line = _chances(self.target, self._harms().get(self.target.id))
            damage = self._damage(self.target.id, shots)
            parts.note(ui, column, f"{damage:.1f} damage · {line}", theme.TEXT)
        if room := shield_room(self.table, self.target):
            why = f"Her Shields can stop {room} more this turn (S5), so guns do more together."
            parts.note(ui, column, f"{why} Each figure is what gets through.")
        if not self.aims and is_wanted_whole(self.table, self.target):
            why = f"Held, since you mean to take {self.target.name}. Click her to fire anyway."
            parts.note(ui, column, why)

    def _state(self, gun: str) -> tuple[str, theme.Colour]:
        aim = self.aims.get(gun)
        if aim and aim.target != self.target.id:
            return f"at {self.table.units[aim.target].name}", theme.TEXT
        if shot := self.shots[self.target.id].get(gun):
            return (
                (self._figures(self.target.id, [shot]), theme.TEXT)
                if aim
                else ("held", theme.MUTED)
            )
        return self._why_not(gun, self.target), theme.FAINT

    def _needle(self, ui: Ui, column: Column, aim: Aim) -> None:
        target = self.table.gunship(aim.target)
        if isinstance(target, Ship) and aim.system:
            systems = needle_targets(self.table, target)
            names = [f"At its {system_name(target.design, key)}" for key in systems]
            box = column.take(26).inset(8, 0)
            chosen = choice(ui, box, "Needle's target", names, systems.index(aim.system))
            self.aims[aim.weapon] = Aim(aim.weapon, aim.target, systems[chosen])


def _harms_of(table: Table, shots: dict[str, list[Shot]]) -> dict[str, Harm]:
    ships = (each for each in map(table.gunship, shots) if isinstance(each, Ship))
    return {ship.id: harm_of_shots(table, ship, shots[ship.id]) for ship in ships}


def _chances(target: Ship, harm: Harm | None) -> str:
    return chances(target, harm) if harm else WORKING
