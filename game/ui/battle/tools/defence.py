"""Steps 7 and 8: which guns and fighter groups take which attackers (E2)."""

from collections.abc import Sequence
from itertools import chain

from game.background import Soon
from game.geometry.paths import split
from game.geometry.plane import Point, between
from game.model.answers import Defence, Flight
from game.model.designs import title_of
from game.model.events import Step
from game.model.questions import AskDefence
from game.model.units import Group, Launch, Ship
from game.odds.bolts import burst_losses
from game.odds.defence import kept_from, pds_values, strike_losses
from game.odds.wave import wave_odds
from game.odds.wording import guns
from game.players.suggestions.defence import suggest_defence
from game.rules.boarding.contact import in_reach
from game.rules.capability import ready_pds
from game.rules.engagement.allocation import Opening, stand_in_beams
from game.rules.engagement.jobs import defence_range
from game.rules.phrases import people
from game.rules.refusal import Refusal
from game.rules.weapons.armoury import weapon_rule
from game.rules.weapons.plasma import BURST_RANGE
from game.ui.approach import defence_notes, marks
from game.ui.approach.allocator import Allocator
from game.ui.approach.reading import read_flight
from game.ui.approach.wave_odds import wave_cards
from game.ui.approach.work import Cached, Work
from game.ui.battle import parts
from game.ui.battle.tool import Tool
from game.ui.battle.tools.job_picker import TASK_COLOURS, TASK_NAMES
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Box, Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import chip, stepper
from game.ui.table.overlay import Overlay
from game.ui.table.pieces import course_along
from game.ui.table.view import Pointer

_CORNERS = (45, 135, 225, 315)
_ABOUT_BOLTS = (
    "Each 6 takes one die off a bolt. A scattergun takes one on a 4 or 5, and two on a 6 (A6)."
)


class DefenceTool(Tool[AskDefence, Defence]):
    hints = (
        ("Click", "a defender, then an attacker to put one more gun on it"),
        ("Right-click", "for one fewer"),
        ("tab", "next defender"),
    )

    def load(self, answer: Defence) -> None:
        table, self.engagement = self.table, self.question.engagement
        self.allocator = Allocator(table, self.engagement, answer)
        self.unit = next(iter(self.allocator.options), "")
        self.target = ""
        """The attacker whose figures are shown."""
        self.objection: Refusal | None = None
        self.readings = [
            read_flight(table, table.get(Launch, key), self.engagement.flights.get(key, Flight()))
            for key in self.engagement.paths
            if not self.engagement.party
        ]
        boarders = map(table.gunship, self.engagement.paths)
        self.ship = next((each for each in boarders if isinstance(each, Ship)), None)
        """The ship that is trying for contact, if this is its engagement (B3)."""
        self.wave, self._values = Work(wave_odds), Work(pds_values)
        self._losses, self._kept = Work(strike_losses), Soon(kept_from)
        self._burns = Cached(burst_losses)

    def draft(self) -> Defence:
        return self.allocator.defence

    @property
    def prompt(self) -> str:
        attackers = "the launches" if self._is_approach else "the attackers"
        attackers = "the plasma bolts" if self.engagement.bolts else attackers
        return f"choose what fires at {self.ship.name if self.ship else attackers}"

    @property
    def confirm_label(self) -> str:
        return "Open fire" if self.draft().allocations else "Hold fire"

    def warning(self) -> str:
        return str(self.objection or "")

    def actions(self) -> Sequence[Action]:
        def adopt(defence: Defence) -> None:
            self.allocator.defence, self.objection = defence, None

        return (
            Action("Suggested", lambda: adopt(suggest_defence(self.table, self.question)), "s"),
            Action("Keep all", lambda: adopt(Defence()), "k", tip="Nothing fires now."),
        )

    def sheet_unit(self) -> str | None:
        return self.unit or None

    def in_view(self) -> Sequence[Point]:
        jobs = self.engagement.jobs
        units = (*self.allocator.options, *jobs, *(job.target for job in jobs.values()))
        places = [self.table.units[key].at for key in units]
        reach = [(x + side, y + side) for x, y in places[:1] for side in (-3, 3)]
        bolts = (self.table.units[key].at for key in self.engagement.bolts)
        reach += [(x + side, y + side) for x, y in bolts for side in (-BURST_RANGE, BURST_RANGE)]
        return [*places, *reach, *chain(*self.engagement.paths.values())]

    @property
    def _is_approach(self) -> bool:
        return self.question.step is Step.APPROACH

    @property
    def _choices(self) -> list[Opening]:
        return self.allocator.options.get(self.unit, [])

    @property
    def _focus(self) -> Opening | None:
        return self.allocator.opening(self.unit, self.target) or next(iter(self._choices), None)

    # Input

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        if self.unit:
            self.unit = parts.tabbed(ui, list(self.allocator.options), self.unit)
            self._point(ui, pointer)
        self.stage.selected = self.unit or None
        self.stage.marks = {opening.target: theme.BAD for opening in self._choices}
        situation = self.table, self.engagement, self.draft()
        if self.engagement.bolts:
            return
        if not self._is_approach:
            self._losses.advance(ui, *situation)
            return
        self.wave.advance(ui, *situation)
        if (focus := self._focus) and focus.pds and self.wave.fresh:
            self._values.advance(ui, *situation, focus)

    def _point(self, ui: Ui, pointer: Pointer) -> None:
        if not (pointer.clicked or pointer.right_clicked):
            return
        self.objection = None
        under = self.stage.units_at(self.table, ui.mouse)
        here = [opening for opening in self._choices if opening.target in under]
        if pointer.picked and pointer.picked in self.allocator.options.keys() - {self.unit}:
            self.unit = pointer.picked
        elif here and pointer.clicked:
            opening = next((each for each in here if each.target == pointer.picked), here[0])
            self.target, self.objection = opening.target, self.allocator.add(opening)
        elif here:
            opening = next(filter(self.allocator.share, here), here[0])
            self.target, self.allocator.defence = opening.target, self.allocator.one_fewer(opening)
        elif pointer.picked in (
            *self.engagement.paths,
            *self.engagement.jobs,
            *self.engagement.bolts,
        ):
            unit, target = (self.table.units[key].name for key in (self.unit, pointer.picked))
            self.objection = Refusal("E2", f"{unit} has nothing that can engage {target}")

    # Drawing

    def draw_under(self, overlay: Overlay) -> None:
        table = self.table
        slipped = (key for reading in self.readings for key in reading.hidden_from)
        for key in dict.fromkeys((*self.allocator.options, *slipped)):
            ink = self.colour if key == self.unit else theme.mix(theme.SPACE, self.colour, 0.45)
            unit = table.units[key]
            overlay.sight_ring(
                unit.at, defence_range(table, unit), ink, fill=0.07 * (key == self.unit)
            )
        boarded = dict.fromkeys(flight.board for flight in self.engagement.flights.values())
        for target in map(table.ship, filter(None, boarded)):
            if self.ship:
                approach = in_reach(table, self.ship)[target.id]
                marks.draw_ship_approach(
                    overlay, target, approach, theme.side_colour(table, self.ship.side)
                )
            else:
                marks.draw_zone(overlay, target)
        for reading in self.readings:
            focused = bool(self._focus and self._focus.target == reading.launch.id)
            marks.draw_flight(overlay, reading, bold=focused)
            marks.draw_entry(overlay, reading)
            marks.draw_touch(overlay, reading.approach, named=focused)
        for key, job in self.engagement.jobs.items():
            start = self.engagement.paths.get(key, (table.units[key].at,))[-1]
            overlay.arrow(start, table.units[job.target].at, TASK_COLOURS[job.task], dash=4)
        for key, choices in self.allocator.options.items():
            for opening in filter(self.allocator.share, choices):
                self._draw_share(overlay, opening, key == self.unit)

    def draw_over(self, overlay: Overlay) -> None:
        if opening := self.allocator.opening(self.unit, self.stage.hovered or ""):
            target = self.table.units[opening.target]
            advice = "Click for one more gun, right-click for one fewer"
            if isinstance(self.table.units[self.unit], Group):
                advice = "Click to send the group, right-click to keep it"
            parts.explain(overlay, target.at, f"{target.name} {self._aim(target.id)}", advice)

    def _draw_share(self, overlay: Overlay, opening: Opening, chosen: bool) -> None:
        """Draws a line to where a boarder comes into range, which is where it is shot at (E3)."""
        table, path = self.table, self.engagement.paths.get(opening.target)
        start = table.units[opening.unit].at
        end = split(path, opening.along)[1][0] if path else table.units[opening.target].at
        ink = self.colour if chosen else theme.mix(theme.SPACE, self.colour, 0.7)
        overlay.arrow(start, end, ink)
        if path and opening.along:
            overlay.dot(end, ink, 5, hollow=True)
        if opening.covering:
            overlay.path((start, table.units[opening.covering].at), theme.GOOD, 1, dash=3)
        if isinstance(table.units[opening.unit], Group):
            return
        words = guns(table, opening.unit, *self.allocator.counts(opening))
        by_adfc = bool(opening.covering and self.allocator.counts(opening)[0])
        first, last = map(overlay.camera.to_screen, (start, end))
        middles = [between(first, last, share) for share in (0.5, 0.65, 0.35, 0.8)]
        angle = course_along(start, end) * 30
        aside = [(reach, angle + turn) for reach in (30, 52, 76) for turn in (90, -90)]
        spots = [*middles, *(polar(at, *step) for step in aside for at in middles)]
        pieces = self.stage.pieces(table)
        busy = [polar(each.centre, each.radius / 2, side) for each in pieces for side in _CORNERS]
        marks.place_badge(overlay, spots, words + " · ADFC" * by_adfc, ink, busy)

    def _aim(self, key: str) -> str:
        flight, job = self.engagement.flights.get(key), self.engagement.jobs.get(key)
        if flight and flight.board:
            return f"will board {self.table.units[flight.board].name}"
        if job:
            return f"will {TASK_NAMES[job.task].lower()}: {self.table.units[job.target].name}"
        return "is about to burst" if self.engagement.bolts else "is not boarding"

    def panel(self, ui: Ui, column: Column) -> None:
        boarded = any(flight.board for flight in self.engagement.flights.values())
        if not boarded:
            parts.title(ui, column, "Defensive fire", _ABOUT_BOLTS * bool(self.engagement.bolts))
        if party := self.engagement.party:
            parts.note(
                ui, column, f"A party of {people(party)}. Each hit is a point of damage (B3)."
            )
        flights, boarder = (
            self.engagement.flights.values(),
            self.ship.name if self.ship else "The wave",
        )
        wave_cards(ui, column, self.table, self.wave, flights, True, boarder)
        if not self.unit:
            parts.note(ui, column, "Nothing that the defender has bears on this attack.")
        for key in self.allocator.options:
            name, chosen = self.table.units[key].name, key == self.unit
            if parts.option_row(ui, column, name, self._use(key), chosen, self.colour).clicked:
                self.unit, self.objection = key, None
            for opening in self._choices if chosen else ():
                self._controls(ui, column, opening)
        column.skip(4)
        self._figures(ui, column, boarded)

    def _figures(self, ui: Ui, column: Column, boarded: bool) -> None:
        unit, focus = self.table.units.get(self.unit), self._focus
        if shares := self.allocator.shares(self.unit):
            defence_notes.cost_note(ui, column, self.table, shares)
        if self.engagement.bolts:
            defence_notes.burns_note(ui, column, self.table, self._burns(self.table, self.draft()))
        elif not self._is_approach:
            defence_notes.losses_note(ui, column, self.table, self._losses.fresh)
        elif isinstance(unit, Ship) and focus:
            if boarded and focus.pds:
                now = self.allocator.counts(focus)[0]
                defence_notes.pds_ladder(
                    ui,
                    column,
                    self._values.fresh,
                    now,
                    focus.pds,
                    self.table.units[focus.target].name,
                )
            kept, held = self._kept(self.table, unit), self.allocator.pds_kept(unit.id)
            if kept and (kept.attackers or (focus.pds and unit.design.pds)):
                defence_notes.kept_note(ui, column, self.table, kept, held)

    def _use(self, key: str) -> str:
        shares = self.allocator.shares(key)
        if isinstance(self.table.units[key], Group):
            return f"meets {self.table.units[shares[0].target].name}" if shares else "kept back"
        ready = (opening.everything.counts for opening in self.allocator.options[key])
        pds, beams, scatterguns = most = [max(each) for each in zip(*ready, strict=True)]
        used = (
            pds - self.allocator.pds_kept(key),
            sum(share.beams for share in shares),
            sum(share.scatterguns for share in shares),
        )
        if scatterguns and (pds or beams):  # There is no room to name them all.
            return f"{sum(used)} of {sum(most)} guns"
        names = guns(self.table, key, pds), f"{beams} beams", f"{scatterguns} scatterguns"
        sorts = zip(used, most, names, strict=True)
        return ", ".join(f"{count} of {name}" for count, has, name in sorts if has)

    def _name(self, opening: Opening) -> str:
        """A ship's salvos share a name, so they are numbered."""
        units = self.table.units
        name = units[opening.target].name
        namesakes = [each for each in self._choices if units[each.target].name == name]
        number = f" {namesakes.index(opening) + 1}" if len(namesakes) > 1 else ""
        return name + number + (" (ADFC)" if opening.pds else " (cover)") * bool(opening.covering)

    def _controls(self, ui: Ui, column: Column, opening: Opening) -> None:
        name, allocator = self._name(opening), self.allocator

        def row() -> Box:
            box = column.take(26).cut_left(14)[1]
            if box.holds(ui.mouse):
                self.target = opening.target
            if opening == self._focus and len(self._choices) > 1:
                ui.panel(Box(box.x - 9, box.y + 5, 3, box.h - 10), theme.BAD, radius=1)
            return box

        if isinstance(self.table.units[opening.unit], Group):
            on = bool(allocator.share(opening))
            if chip(ui, row().inset(0, 2), name, on, colour=self.colour) != on:
                if on:
                    allocator.defence = allocator.one_fewer(opening)
                else:
                    self.objection = allocator.add(opening)
            return
        now = allocator.counts(opening)
        counts = tuple(
            most and stepper(ui, row(), f"{sort} on {name}", count, 0, most, style=theme.SMALL)
            for sort, count, most in zip(self._sorts(), now, opening.everything.counts, strict=True)
        )
        if counts != now:
            self.objection = allocator.set_guns(opening, *counts)

    def _sorts(self) -> tuple[str, str, str]:
        """What to call each of an allocation's counts, for the chosen defender."""
        unit = self.table.gunship(self.unit)

        def named(keys: list[str], usual: str) -> str:
            mounts = [unit.design.mounts.get(key) for key in keys]
            nouns = dict.fromkeys(
                f"{weapon_rule(each).noun}s" if each else "PDS" for each in mounts
            )
            return title_of(", ".join(nouns) or usual)

        pds, beams = ready_pds(self.table, unit), stand_in_beams(self.table, unit)
        return named(pds, "PDS"), named(beams, "beams"), "Scatterguns"
