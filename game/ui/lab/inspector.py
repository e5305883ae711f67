"""The lab's left panel: what is selected, things to add, and the house rules."""

from game.editing import sites
from game.editing.lab_setup import UnitDesign, room_near
from game.editing.sites import Site
from game.files import limits
from game.files.limits import span_of
from game.geometry.plane import between
from game.model.designs import FighterKind, title_of
from game.model.house_rules import BY_THE_BOOK
from game.model.scenario import Terrain
from game.model.units import Group, Launch, Party, Ship, Unit
from game.rules.craft.fighter_types import FULL_GROUP
from game.rules.crew import company, strength
from game.rules.phrases import counted
from game.rules.ruleset import ruleset
from game.rules.terrain.kinds import TERRAIN, terrain_rule
from game.ui.kit import figures, theme
from game.ui.kit.fields import choice
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, stepper, tabs
from game.ui.lab.study import Study
from game.ui.panels.house_rules import house_rules_form, house_rules_title
from game.ui.panels.movement import clock_stepper, movement_form
from game.ui.setup.panels import design_titles
from game.ui.setup.site_forms import about_terrain, disc_form
from game.ui.table.pieces import draw_portrait
from game.ui.table.shaping import Shaping


def party_form(ui: Ui, column: Column, study: Study, ship: Ship, party: Party) -> None:
    """Who boards from a ship. Somebody must (B3)."""
    aboard = company(study.table, ship)
    marines = stepper(ui, column.take(28), "Marines sent", party.marines, 0, aboard.marines)
    chosen = Party(marines, stepper(ui, column.take(28), "Crew sent", party.crew, 0, aboard.crew))
    if chosen and chosen != party:
        study.send(chosen)


class LabInspector:
    def __init__(self, study: Study, shaping: Shaping) -> None:
        self.study = study
        self.shaping = shaping
        self._shows_rules = False
        self._scroll = Scroll()

    def frame(self, ui: Ui, box: Box) -> None:
        strip, box = box.cut_top(30, gap=8)
        house, movement = self.study.table.house_rules, self.study.table.movement
        colour = theme.ACCENT if house == BY_THE_BOOK or not self._shows_rules else theme.SPECIAL
        titles = "Units", house_rules_title(house)
        self._shows_rules = bool(tabs(ui, strip, titles, self._shows_rules, colour))
        if not self._shows_rules:
            self._units(ui, box)
            return
        with self._scroll.area(ui, box._replace(w=box.w + GUTTER), gap=5) as column:
            if (rule := movement_form(ui, column, movement)) != movement:
                self.study.try_edit(self.study.lab_setup.moving_by(rule))
            if (changed := house_rules_form(ui, column, house)) != house:
                self.study.try_edit(self.study.lab_setup.under(changed))

    def _units(self, ui: Ui, box: Box) -> None:
        adding, rest = box.cut_bottom(222)
        column = Column(rest, gap=5)
        site, piece = self.shaping.selected, self.shaping.shape(self.study.lab_setup.scenario)
        if site and isinstance(piece, Terrain):
            self._terrain(ui, column, site, piece)
        else:
            self.shaping.selected = None
            self._heading(ui, column, self.study.unit)
            self._particulars(ui, column, self.study.unit)
            column.skip(2)
            self._roles(ui, column, self.study.unit)
        column = Column(adding, gap=4)
        self._adding(ui, column)
        column.skip(4)
        self._add_terrain(ui, column.take(26))

    def _terrain(self, ui: Ui, column: Column, site: Site, piece: Terrain) -> None:
        scenario = self.study.lab_setup.scenario
        ui.label(title_of(terrain_rule(piece).noun), column.take(22), theme.HEADING)
        ui.paragraph(about_terrain(piece), column, theme.SMALL, theme.MUTED)
        edited = disc_form(ui, column.take(30), column.take(28), piece)
        if button(ui, column.take(28), "Remove", key="delete"):
            self.shaping.selected = None
            self.study.arrange(sites.without_shape(scenario, site))
        elif edited != piece:
            self.study.arrange(sites.with_shape(scenario, site, edited))

    def _add_terrain(self, ui: Ui, box: Box) -> None:
        study, titles = self.study, [title_of(kind) for kind in TERRAIN]
        if (chosen := choice(ui, box, "Add terrain…", titles, -1)) < 0:
            return
        if len(study.table.terrain) >= limits.TERRAIN:
            study.objection = f"A table has a limit of {limits.TERRAIN} pieces of terrain."
            return
        kind, midway = list(TERRAIN)[chosen], between(study.boarder.at, study.target.at, 0.5)
        scenario, self.shaping.selected = sites.with_new_terrain(
            study.lab_setup.scenario, kind, midway
        )
        study.arrange(scenario)
        self.shaping.camera.reveal(scenario.terrain[-1].at)

    def _heading(self, ui: Ui, column: Column, unit: Unit) -> None:
        table, colour = self.study.table, theme.side_colour(self.study.table, unit.side)
        # The stand gives up the room that a ship's facing takes.
        squeezed = isinstance(unit, Ship) and not ruleset(table).movement.faces_its_course
        stand, length = column.take(30 if squeezed else 62), 84 if isinstance(unit, Ship) else 66
        ui.panel(stand, theme.WELL, theme.BORDER)
        with ui.clipped(stand.inset(1)):
            ui.glow(stand.centre, 70, colour, 0.25)
            draw_portrait(ui, table, unit, stand.centre, length * stand.h / 62)
        ui.label(unit.name, column.take(22), theme.HEADING, colour)
        column.skip(-5)
        ui.label(self._in_brief(unit), column.take(17), theme.SMALL, theme.MUTED)

    def _in_brief(self, unit: Unit) -> str:
        if isinstance(unit, Ship):
            defence = strength(company(self.study.table, unit), self.study.table.house_rules)
            return f"{unit.design.pds} PDS · strength {defence} · thrust {unit.design.thrust}"
        if isinstance(unit, Launch):
            return (
                f"{counted(unit.marines, 'marine')} · {unit.armour} armour · {unit.points} points"
            )
        return counted(unit.fighters, "fighter") if isinstance(unit, Group) else ""

    def _particulars(self, ui: Ui, column: Column, unit: Unit) -> None:
        study, changes = self.study, {}
        if not isinstance(unit, Ship | Launch | Group):
            return
        options = study.lab_setup.designs_for(type(unit), study.library)
        keys = [_key(option) for option in options]
        now = keys.index(_key(unit.kind if isinstance(unit, Group) else unit.design))
        if (chosen := choice(ui, column.take(30), "Design", design_titles(options), now)) != now:
            study.refit(unit, options[chosen])
        if not study.lab_setup.find_unit(unit.id):
            return
        if isinstance(unit, Ship):
            changes["course"] = clock_stepper(ui, column.take(28), "Course", unit.course)
            if not ruleset(study.table).movement.faces_its_course:
                changes["facing"] = clock_stepper(ui, column.take(28), "Facing", unit.facing)
            changes["speed"] = stepper(ui, column.take(28), "Speed", unit.speed, *span_of("speed"))
            most = unit.design.hull - 1
            changes["hull_lost"] = stepper(
                ui, column.take(28), "Hull lost", unit.hull_lost, 0, most
            )
        elif isinstance(unit, Group):
            changes["fighters"] = stepper(
                ui, column.take(28), "Fighters", unit.fighters, 1, FULL_GROUP
            )
        if changes := {key: value for key, value in changes.items() if value != getattr(unit, key)}:
            study.edit(study.lab_setup.changed(unit.id, **changes))

    def _roles(self, ui: Ui, column: Column, unit: Unit) -> None:
        study = self.study
        foe = unit if isinstance(unit, Ship) and unit.side != study.boarder.side else None
        if unit.id in (study.boarder.id, study.target.id):
            role = "The boarder" if unit.id == study.boarder.id else "The target"
            figures.badge(ui, column.take(28).centre, role, theme.ACCENT)
        elif foe and button(ui, column.take(28), "Make it the target"):
            study.aim_at(foe)
        if isinstance(unit, Ship | Launch) and unit.id != study.boarder.id:
            able = study.can_board_with(unit)
            if button(ui, column.take(28), "Make it the boarder", enabled=able):
                study.board_with(unit)
        if button(ui, column.take(28), "Remove", key="delete"):
            if study.can_remove(unit):
                study.edit(study.lab_setup.without(unit.id))
            else:
                study.objection = f"{unit.name} stays: the lab needs a boarder and a ship to board."

    def _adding(self, ui: Ui, column: Column) -> None:
        study, ours = self.study, self.study.boarder.side
        offers: tuple[tuple[str, str, dict[str, type[Unit]]], ...] = (
            (
                "Add to the attack",
                ours,
                {"Launch…": Launch, "Escort fighters…": Group, "Ship…": Ship},
            ),
            (
                "Add to the defence",
                study.table.enemy_of(ours),
                {"Defending ship…": Ship, "Defending fighters…": Group},
            ),
        )
        for title, side, kinds in offers:
            figures.heading(ui, column.take(16), title)
            for name, kind in kinds.items():
                options = study.lab_setup.designs_for(kind, study.library)
                if (chosen := choice(ui, column.take(26), name, design_titles(options), -1)) >= 0:
                    self._add(side, options[chosen], kind)

    def _add(self, side: str, pattern: UnitDesign, kind: type[Unit]) -> None:
        study = self.study
        beside = study.target if kind is Group or side != study.boarder.side else study.boarder
        known = set(study.table.units)
        lab_setup = study.lab_setup.added(
            side, pattern, room_near(study.table, beside.at), study.library
        )
        study.try_edit(lab_setup)
        new = (key for key, unit in study.table.units.items() if key not in known and unit.active)
        study.selected, self.shaping.selected = next(new, study.selected), None


def _key(pattern: UnitDesign) -> str:
    return pattern.value if isinstance(pattern, FighterKind) else pattern.id
