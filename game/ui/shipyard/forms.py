"""The controls for a design. Each draws down a column, and returns the design as it now is."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.editing.catalogue import Appraisal, Catalogue
from game.editing.design_edits import with_class, with_magazines
from game.files import limits
from game.files.shelf import Design
from game.model.designs import (
    Bay,
    FighterKind,
    LaunchDesign,
    Setting,
    ShipDesign,
    ShipType,
    Upgrade,
    Weapon,
    title_of,
)
from game.rules import construction
from game.rules.craft.fighter_types import FIGHTER_TYPES
from game.rules.phrases import listed
from game.rules.weapons.armoury import ARMOURY, is_gun, reach, weapon_rule
from game.ui.kit import figures, theme
from game.ui.kit.fields import choice, number, text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import button, stepper, toggle
from game.ui.shipyard.dial import arc_dial

_ROW = 30
WEAPON_CARD = 108


class _Words(NamedTuple):
    label: str
    hint: str


_COUNTS = {
    "mass": _Words("Mass", "room for all its parts"),
    "hull": _Words("Hull", "damage it can take"),
    "hull_rows": _Words("Hull rows", "fewer are sturdier"),
    "armour": _Words("Armour", "hit first; a contact die each"),
    "thrust": _Words("Thrust", "to turn and change speed"),
    "screens": _Words("Screens", "weaken beams"),
    "marines": _Words("Marines", "to board, or to repel"),
    "cargo": _Words("Cargo", ""),
    "passengers": _Words("Passengers", ""),
    "fire_controls": _Words("Fire controls", "a target each"),
    "pds": _Words("PDS", "shoot craft and missiles"),
    "adfc": _Words("ADFC", "PDS cover a friend"),
    "magazine": _Words("Magazine", "salvos for launchers"),
}
_ALIEN_PARTS = {
    "advanced_drive": _Words("Advanced drive", "turns with all its thrust"),
    "shroud": _Words("Vapour shroud", "screens 2, but no fire"),
}
_UPGRADES = {
    Upgrade.HEAVY: _Words("Heavy", "harder to hit"),
    Upgrade.FAST: _Words("Fast", "flies further each turn"),
    Upgrade.LONG_RANGE: _Words("Long range", "stays out longer"),
}


def hull_form(ui: Ui, column: Column, design: ShipDesign) -> ShipDesign:
    design = _counts(ui, column, design, ("mass", "hull", "hull_rows"))
    outer = _Words("Layer {}", "further out, so hit sooner")
    inner = _Words("Armour", "the innermost layer") if design.outer_armour else _COUNTS["armour"]
    layers = _series(ui, column, inner, outer, design.layers)
    design = replace(design, armour=sum(layers), outer_armour=layers[1:])
    design = _counts(ui, column, design, ("thrust", "screens", "marines", "cargo", "passengers"))
    for field, words_for_part in _ALIEN_PARTS.items():
        fitted = _switch(ui, column.take(_ROW), words_for_part, getattr(design, field))
        design = replace(design, **{field: fitted})
    ftl = _switch(ui, column.take(_ROW), _Words("FTL drive", "no use on the table"), design.ftl)
    merchant = _switch(ui, column.take(_ROW), _Words("Merchant", "a small crew"), design.merchant)
    words_for_station = _Words("Station", "no drive; fires aft too")
    station = _switch(ui, column.take(_ROW), words_for_station, design.station)
    if station and not design.station:
        design = replace(design, thrust=0)  # N6
    kinds = [None, *ShipType]
    by_mass = construction.ship_type(replace(design, type=None))
    titles = [f"By mass: {by_mass}", *map(title_of, ShipType)]
    control, words = column.take(_ROW).cut_right(190)
    ui.label("Type", words)
    kind = kinds[choice(ui, control, "Type", titles, kinds.index(design.type))]
    design = replace(design, ftl=ftl, merchant=merchant, station=station, type=kind)
    ship_class = text_field(ui, column.take(34), "Class, such as light cruiser", design.ship_class)
    fleet = text_field(ui, column.take(34), "Fleet, to list it under", design.fleet)
    return _dead_weight(ui, column, replace(design, ship_class=ship_class, fleet=fleet))


def _dead_weight(ui: Ui, column: Column, design: ShipDesign) -> ShipDesign:
    """Only an import adds any (C5). Taking it out frees its mass."""
    if not design.inert:
        return design
    strip, title = column.take(28).cut_right(124, gap=8)
    figures.heading(ui, title, f"Dead weight, mass {design.inert_mass}")
    ui.paragraph(title_of(listed(design.inert)), column, theme.SMALL, theme.MUTED)
    return replace(design, inert=(), inert_mass=0) if button(ui, strip, "Strip it out") else design


def launch_form(ui: Ui, column: Column, design: LaunchDesign) -> LaunchDesign:
    design = _counts(ui, column, design, ("marines", "armour"))
    figures.heading(ui, column.take(24), "Upgrades")
    for upgrade, words in _UPGRADES.items():
        had = upgrade in design.upgrades
        if _switch(ui, column.take(_ROW), words, had) != had:
            chosen = set(design.upgrades) ^ {upgrade}
            design = replace(design, upgrades=tuple(each for each in Upgrade if each in chosen))
    return design


def weapons_form[D: Design](ui: Ui, column: Column, design: D, appraisal: Appraisal) -> D:
    is_ship = isinstance(design, ShipDesign)
    fields = ("fire_controls", "pds", "adfc") if is_ship else ("fire_controls", "pds")
    design = _counts(ui, column, design, fields)
    magazines = 0
    if isinstance(design, ShipDesign):
        further = _Words("Magazine {}", "for other launchers")
        loads = _series(ui, column, _COUNTS["magazine"], further, design.salvo_loads)
        design = design if loads == design.salvo_loads else with_magazines(design, loads)
        magazines = len(loads)
    kinds = [kind for kind in ARMOURY if is_ship or is_gun(Weapon(kind))]
    faulty = _faulty(appraisal, "weapons")

    def card(box: Box, index: int, weapon: Weapon) -> Weapon:
        ui.panel(box, theme.WELL, theme.BAD if index in faulty else theme.BORDER)
        return _weapon(ui, box.inset(8), index, weapon, kinds, magazines)

    new = Weapon("beam", 2 if is_ship else 1)
    return replace(
        design, weapons=_items(ui, column, "weapon", design.weapons, new, WEAPON_CARD, card)
    )


def craft_form(ui: Ui, column: Column, design: ShipDesign, catalogue: Catalogue) -> ShipDesign:
    kinds = list(FighterKind)
    wings = [
        f"{title_of(kind.replace('_', ' '))} fighters · {FIGHTER_TYPES[kind].points} points"
        for kind in kinds
    ]
    craft = catalogue.craft_for(design)

    def hangar(box: Box, index: int, kind: FighterKind) -> FighterKind:
        row = box.cut_right(34)[1]
        return kinds[choice(ui, row, f"Hangar {index + 1}", wings, kinds.index(kind))]

    def bay(box: Box, index: int, berth: Bay) -> Bay:
        return _bay(ui, box.cut_right(34)[1], index, berth, craft)

    first = Bay(craft[0].design.id) if craft else Bay(capacity=4)
    bays = _items(
        ui, column, "bay", design.bays, design.bays[-1] if design.bays else first, _ROW, bay
    )
    if not bays:
        ui.paragraph("A bay carries a launch, to board with.", column, theme.SMALL, theme.FAINT)
    hangars = _items(ui, column, "hangar", design.hangars, FighterKind.STANDARD, _ROW, hangar)
    if not hangars:
        ui.paragraph("A hangar carries a group of fighters.", column, theme.SMALL, theme.FAINT)
    return replace(design, hangars=hangars, bays=bays)


def _counts[D: Design](ui: Ui, column: Column, design: D, fields: Iterable[str]) -> D:
    for field in fields:
        row, words = column.take(_ROW), _COUNTS[field]
        value = number(ui, row, words.label, getattr(design, field), *limits.span_of(field))
        _hint(ui, row.cut_right(108)[1], words)
        design = replace(design, **{field: value})
    return design


def _series(
    ui: Ui, column: Column, first: _Words, further: _Words, counts: tuple[int, ...]
) -> tuple[int, ...]:
    """Numbers such as the layers of armour. After the last that is filled, one more is offered."""
    offered = (*counts, 0) if all(counts[-1:]) else counts
    values = []
    for place, count in enumerate(offered, 1):
        words = first if place == 1 else further._replace(label=further.label.format(place))
        row = column.take(_ROW)
        values.append(number(ui, row, words.label, count, 0, limits.COUNT))
        _hint(ui, row.cut_right(108)[1], words)
    while values and not values[-1]:
        values.pop()
    return tuple(values)


def _switch(ui: Ui, row: Box, words: _Words, on: bool) -> bool:
    _hint(ui, row.cut_right(42)[1], words)
    return toggle(ui, row, words.label, on)


def _hint(ui: Ui, box: Box, words: _Words) -> None:
    after = box.cut_left(ui.measure(words.label) + 8)[1]
    ui.label(words.hint, after.moved(0, 1), theme.SMALL, theme.FAINT)


def _faulty(appraisal: Appraisal, field: str) -> set[str | int]:
    faults = () if appraisal.unpriceable else appraisal.faults
    return {fault.where[-1] for fault in faults if fault.where[0] == field}


def _items[Item](
    ui: Ui,
    column: Column,
    noun: str,
    items: tuple[Item, ...],
    new: Item,
    height: float,
    edit: Callable[[Box, int, Item], Item],
) -> tuple[Item, ...]:
    """A titled list to add to and remove from. `edit` leaves each top right corner free."""
    column.skip(4)
    add, title = column.take(28).cut_right(124, gap=8)
    figures.heading(ui, title, f"{noun}s")
    kept = []
    for index, item in enumerate(items):
        box = column.take(height)
        if box.overlap(ui.clip).h:
            item = edit(box, index, item)
        corner = Box(box.right - 28, box.y + 2, 26, 26)
        if not remove_button(ui, corner, f"Remove {noun} {index + 1}"):
            kept.append(item)
    if button(ui, add, f"Add a {noun}", enabled=len(items) < limits.CRAFT):
        kept.append(new)
    return tuple(kept)


def remove_button(ui: Ui, box: Box, name: str, sign: str = "×") -> bool:
    touch = ui.region(box, name)
    ui.tooltip(touch, name)
    if touch.hovered:
        ui.panel(box, theme.HOVER, radius=5)
    ui.label(sign, box, theme.LEAD, theme.BAD if touch.hovered else theme.MUTED, "centre")
    return touch.clicked


def _weapon(
    ui: Ui, box: Box, index: int, weapon: Weapon, kinds: Sequence[str], magazines: int
) -> Weapon:
    rule, name = weapon_rule(weapon), f"weapon {index + 1}"
    dial, box = box.cut_left(box.h, gap=12)
    if rule.most_arcs:
        weapon = arc_dial(ui, dial, f"Arcs of {name}", weapon)
    else:
        ui.label(
            "all round" if rule.all_round else "no arcs", dial, theme.SMALL, theme.FAINT, "centre"
        )
    column = Column(box.cut_right(22)[1], gap=6)
    titles = [title_of(ARMOURY[kind].noun) for kind in kinds]
    was = kinds.index(weapon.kind) if weapon.kind in kinds else -1
    if (now := choice(ui, column.take(28), f"Kind of {name}", titles, was)) != was:
        return Weapon(kinds[now], mines=int(ARMOURY[kinds[now]].holds_mines))
    row = column.take(28)
    if rule.has_classes:
        size = stepper(ui, row, "Class", weapon.beam_class, 1, rule.most_class)
        weapon = weapon if size == weapon.beam_class else with_class(weapon, size)
    elif rule.has_settings:
        settings = [None, *Setting]
        titles = ["Range: set before battle", *(f"Range: {setting}" for setting in Setting)]
        chosen = choice(ui, row, f"Range of {name}", titles, settings.index(weapon.setting))
        weapon = replace(weapon, setting=settings[chosen])
    elif rule.uses_magazine and magazines > 1:
        was = weapon.magazine or 1
        if (now := stepper(ui, row, "Fed by magazine", was, 1, magazines)) != was:
            weapon = replace(weapon, magazine=now)
    elif rule.holds_mines:
        weapon = replace(weapon, mines=stepper(ui, row, "Mines", weapon.mines, 1, limits.COUNT))
    elif rule.arc_choices:
        ui.label("The two arcs of one side", row)
    elif rule.most_arcs:
        ui.label(f"Up to {rule.most_arcs} arcs" if rule.most_arcs > 1 else "One arc", row)
    line = construction.weapon_line(weapon)
    facts = [f"Mass {line.mass}", f"{line.points} points"]
    if reach(weapon):
        facts.append(f'range {reach(weapon)}"')
    ui.label(" · ".join(facts), column.take(22), theme.SMALL, theme.MUTED)
    return weapon


def _bay(ui: Ui, box: Box, index: int, bay: Bay, craft: Sequence[Appraisal]) -> Bay:
    """A bay is sized for its craft, unless it is empty or its file gave it a capacity."""
    if bay.capacity or not bay.carries:
        size, box = box.cut_right(2 * box.h + 42, gap=6)
        bay = replace(bay, capacity=stepper(ui, size, "", bay.capacity, 1, limits.COUNT))
    ids = [None, *(entry.design.id for entry in craft)]
    titles = ["Empty, for mass", *(entry.design.title for entry in craft)]
    was = ids.index(bay.carries) if bay.carries in ids else -1
    name = f"Bay {index + 1}" if was >= 0 else str(bay.carries)
    if (now := choice(ui, box, name, titles, was)) == was:
        return bay
    return Bay(ids[now]) if now else Bay(capacity=4)
