"""The screen on which one ship or launch is designed."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.editing.catalogue import Appraisal, Catalogue
from game.editing.design_edits import with_least_mass
from game.files import shelf
from game.files.errors import FileError
from game.files.shelf import Design
from game.model.designs import LaunchDesign, ShipDesign
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import Action
from game.ui.kit.editor import EDITOR_KEYS, Editor, header, page
from game.ui.kit.fields import text_field
from game.ui.kit.layout import Box, Column
from game.ui.kit.scroll import GUTTER, Scroll
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, tabs
from game.ui.shipyard import forms
from game.ui.shipyard.design_view import Showcase, split_page
from game.ui.table.sky import draw_sky


class Designer(Editor[Design]):
    """A design with no id is new, and gets one from its name when it is saved."""

    keys = (*EDITOR_KEYS, ("Click a dial", "Add or remove one of a weapon's arcs"))

    def __init__(
        self,
        design: Design,
        catalogue: Catalogue,
        showcase: Showcase,
        on_saved: Callable[[Design], object],
    ) -> None:
        super().__init__(design)
        self.catalogue = catalogue
        self.showcase = showcase
        self.on_saved = on_saved
        self.tab = 0
        self._appraisal = Appraisal(design, catalogue.library)
        self._scroll = Scroll()

    @property
    def appraisal(self) -> Appraisal:
        if self._appraisal.design != self.draft:
            self._appraisal = Appraisal(self.draft, self.catalogue.library)
        return self._appraisal

    def frame(self, ui: Ui) -> None:
        draw_sky(ui, ui.box)
        top, body = page(ui)
        form, rest = split_page(body)
        figures.card(ui, form, radius=12)
        self.change(self._form(ui, form.inset(theme.PAD)), ui.editing)
        self.showcase.frame(ui, rest, self.appraisal, self.catalogue)
        title, note, saving = self.heading()
        save = Action(saving, partial(self.save, self.app.pop), "ctrl+s")
        header(ui, top, title, note, self.leave, [*self.history(ui), save])

    def heading(self) -> tuple[str, str, str]:
        """The screen's title, the note after it, and the label of the button that saves."""
        title = "Ship design" if isinstance(self.draft, ShipDesign) else "Launch design"
        return title, f"id: {self.draft.id}" if self.draft.id else "not yet in your library", "Save"

    def save(self, then: Callable[[], object]) -> None:
        write = partial(self._write, then)
        if problem := self.appraisal.problem:
            text = (
                f"{problem}.\nIt can be kept in your library, but cannot fight until it is mended."
            )
            self.app.confirm("It breaks a construction rule", text, "Save anyway", write)
        elif broken := self.catalogue.broken_by(self.draft):
            text = "\n".join(f"{entry.design.title}: {entry.problem}." for entry in broken)
            self.app.confirm("This breaks a ship that carries it", text, "Save anyway", write)
        else:
            write()

    def _write(self, then: Callable[[], object]) -> None:
        try:
            if self.draft.id:
                design = shelf.update_design(self.saved, self.draft)
            else:
                (design,) = shelf.add_designs(self.draft.title, self.draft)
        except FileError as error:
            self.app.message("The design could not be saved", str(error), error=True)
            return
        moved = self.draft.id not in ("", design.id)
        why = "Its file had been changed elsewhere, so this is a copy. " if moved else ""
        self.app.toast(f"{why}Saved to your library. Its id is {design.id}")
        self.saved = self.draft
        then()
        self.on_saved(design)

    def _form(self, ui: Ui, box: Box) -> Design:
        design = self.draft
        if isinstance(design, ShipDesign):
            foot, box = box.cut_bottom(34, gap=10)
            design = self._fitted(ui, foot, design)
        column = Column(box, gap=10)
        design = replace(design, name=text_field(ui, column.take(36), "Name", design.name))
        pages = (
            ("Hull", "Weapons", "Craft") if isinstance(design, ShipDesign) else ("Hull", "Weapons")
        )
        if (tab := tabs(ui, column.take(34), pages, self.tab)) != self.tab:
            self.tab, self._scroll = tab, Scroll()
        area = column.rest._replace(w=box.w + GUTTER)
        with self._scroll.area(ui, area, gap=8) as rows:
            edited = self._page(ui, rows, design)
        if len(edited.weapons) > len(design.weapons):
            self._scroll.reveal(self._scroll.height + rows.gap, forms.WEAPON_CARD, area)
        return edited

    def _fitted(self, ui: Ui, box: Box, design: ShipDesign) -> ShipDesign:
        """Its button is under every page, since any of them can overload the ship."""
        appraisal = self.appraisal
        spare = 0 if appraisal.unpriceable else design.mass - appraisal.price.mass
        look = Look.PRIMARY if spare < 0 else Look.PLAIN
        tip = "The least mass that holds all its parts"
        if button(ui, box, "Fit the mass to the parts", look=look, enabled=bool(spare), tip=tip):
            if fitted := with_least_mass(design, appraisal.designs):
                return fitted
            self.app.toast("No mass can hold these parts. Try less thrust.", error=True)
        return design

    def _page(self, ui: Ui, rows: Column, design: Design) -> Design:
        if self.tab == 1:
            return forms.weapons_form(ui, rows, design, self.appraisal)
        if isinstance(design, LaunchDesign):
            return forms.launch_form(ui, rows, design)
        if self.tab == 0:
            return forms.hull_form(ui, rows, design)
        return forms.craft_form(ui, rows, design, self.catalogue)
