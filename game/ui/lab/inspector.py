"""The lab's left panel: the selected unit's particulars, and units to add."""

from collections.abc import Sequence
from itertools import product

from game.editing.lab_setup import LabSetup, UnitDesign
from game.files.limits import span_of
from game.geometry.plane import Point, advance, distance, turned
from game.model.designs import FighterKind, LaunchDesign, ShipDesign, title_of
from game.model.units import Group, Launch, Party, Ship, Unit
from game.rules.craft.fighter_types import FULL_GROUP
from game.rules.crew import company, strength
from game.rules.phrases import counted
from game.ui.kit import figures, theme
from game.ui.kit.fields import choice
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, stepper
from game.ui.lab.dragging import Handling
from game.ui.lab.study import Study
from game.ui.table.pieces import draw_portrait

_ROOM = 2.2
"""Inches that a new unit keeps from the others."""


def patterns(study: Study, kind: type[Unit]) -> Sequence[UnitDesign]:
    """The scenario's own designs hide the library's of the same id."""
    if kind is Group:
        return list(FighterKind)
    designs = study.library.designs | study.bench.scenario.designs_by_id
    wanted = ShipDesign if kind is Ship else LaunchDesign
    return [design for design in designs.values() if isinstance(design, wanted)]


def refit(study: Study, unit: Unit, pattern: UnitDesign) -> None:
    """A carrier's own craft is part of its design, so that goes back aboard for a new one."""
    if study.bench.setup(unit.id):
        _commit(study, study.bench.refitted(unit.id, pattern, study.library))
    else:
        _commit(
            study, study.bench.without(unit.id).added(unit.side, pattern, unit.at, study.library)
        )


def party_form(ui: Ui, column: Column, study: Study, ship: Ship, party: Party) -> None:
    """Who boards from a ship. Somebody must (B3)."""
    aboard = company(study.table, ship)
    marines = stepper(ui, column.take(28), "Marines sent", party.marines, 0, aboard.marines)
    chosen = Party(marines, stepper(ui, column.take(28), "Crew sent", party.crew, 0, aboard.crew))
    if chosen and chosen != party:
        study.send(chosen)


class LabInspector:
    def __init__(self, study: Study, handling: Handling) -> None:
        self.study, self.handling = study, handling

    def frame(self, ui: Ui, box: Box) -> None:
        adding, rest = box.cut_bottom(236)
        column = Column(rest, gap=5)
        self._heading(ui, column, self.handling.unit)
        self._particulars(ui, column, self.handling.unit)
        column.skip(2)
        self._roles(ui, column, self.handling.unit)
        self._adding(ui, Column(adding, gap=5))

    def _heading(self, ui: Ui, column: Column, unit: Unit) -> None:
        table, colour = self.study.table, theme.side_colour(self.study.table, unit.side)
        stand = column.take(76)
        ui.panel(stand, theme.WELL, theme.BORDER)
        with ui.clipped(stand.inset(1)):
            ui.glow(stand.centre, 70, colour, 0.25)
            draw_portrait(ui, table, unit, stand.centre, 92 if isinstance(unit, Ship) else 72)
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
        options = patterns(study, type(unit))
        keys = [_key(option) for option in options]
        now = keys.index(_key(unit.kind if isinstance(unit, Group) else unit.design))
        if (chosen := choice(ui, column.take(30), "Design", _titles(options), now)) != now:
            refit(study, unit, options[chosen])
        if not study.bench.setup(unit.id):
            return
        if isinstance(unit, Ship):
            course = stepper(ui, column.take(28), "Course", unit.course, 0, 13)
            changes["course"] = turned(course, 0)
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
            study.edit(study.bench.changed(unit.id, **changes))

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
                study.edit(study.bench.without(unit.id))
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
            figures.heading(ui, column.take(22), title)
            for name, kind in kinds.items():
                options = patterns(study, kind)
                if (chosen := choice(ui, column.take(30), name, _titles(options), -1)) >= 0:
                    self._add(side, options[chosen], kind)

    def _add(self, side: str, pattern: UnitDesign, kind: type[Unit]) -> None:
        study = self.study
        beside = study.target if kind is Group or side != study.boarder.side else study.boarder
        known = set(study.table.units)
        bench = study.bench.added(side, pattern, self._room_near(beside.at), study.library)
        _commit(study, bench)
        new = (key for key, unit in study.table.units.items() if key not in known and unit.active)
        self.handling.selected = next(new, self.handling.selected)

    def _room_near(self, point: Point) -> Point:
        table = self.study.table
        taken = [unit.at for unit in table.units.values() if unit.active]
        spots = (
            advance(point, course, gap) for gap, course in product((4, 7, 10), range(0, 12, 2))
        )
        tidy = [table.clamp((round(x, 1), round(y, 1))) for x, y in spots]
        return next((at for at in tidy if all(distance(at, each) > _ROOM for each in taken)), point)


def _commit(study: Study, bench: LabSetup) -> None:
    """Only if a file of it would load: the limits of a scenario bind the lab too."""
    if fault := bench.fault():
        study.objection = title_of(fault)
    else:
        study.edit(bench)


def _key(pattern: UnitDesign) -> str:
    return pattern.value if isinstance(pattern, FighterKind) else pattern.id


def _titles(options: Sequence[UnitDesign]) -> list[str]:
    return [
        f"{each.replace('_', '-').capitalize()} fighters"
        if isinstance(each, FighterKind)
        else each.title.replace("-class ", " ")  # The panel is narrow.
        for each in options
    ]
