"""The interface between the battle scene and whatever answers one kind of question."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from game.geometry.plane import Point
from game.model.answers import Answer
from game.model.questions import Question, View
from game.model.table import Table
from game.rules.legality import why_not
from game.rules.refusal import Refusal
from game.ui.kit import theme
from game.ui.kit.dialogs import Action
from game.ui.kit.layout import Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.table.overlay import Overlay
from game.ui.table.view import Pointer, TableView


class Tool[Q: Question, A: Answer](ABC):
    """Holds a draft answer to one question, and lets the player change it by pointing.

    The scene makes one for each question and calls `offer` with the suggestion. Then, in each
    frame: `handle`, `draw_under`, `draw_over` and `panel`. The scene owns the Enter button, which
    sends `draft`, or says why the rules refuse it. It keeps Enter, Esc, F, H, L, T, U and Ctrl.
    """

    def __init__(self, table: Table, question: Q, stage: TableView) -> None:
        self.table = table
        self.question = question
        self.stage = stage
        """The table on screen. Its `selected` and `marks` are the tool's to set."""
        self.view = View(table, question)
        self.colour = theme.side_colour(table, question.side)
        self.finished = False
        """Set it to send the draft without waiting for Enter."""
        self.suggest_rest = False
        """Set it too, and the side takes the suggestions for the rest of this step."""
        self.set_aside: dict[str, A] = {}
        """Where units act one at a time, these are the changed drafts of those that wait."""
        self._offered: A | None = None

    @property
    @abstractmethod
    def hints(self) -> Keys:
        """Lists hints for the bottom bar and F1, the most useful first."""

    @property
    @abstractmethod
    def prompt(self) -> str:
        """What is asked, to follow the side's name: "plot your launches"."""

    @property
    @abstractmethod
    def confirm_label(self) -> str:
        """What Enter will do: "Fly the wave"."""

    @abstractmethod
    def load(self, answer: A) -> None:
        """Makes a legal answer the draft: the suggestion, a hint, or one that was undone."""

    @abstractmethod
    def draft(self) -> A: ...

    @abstractmethod
    def panel(self, ui: Ui, column: Column) -> None:
        """The top of the side panel, about 300 wide. It scrolls if it is over about 470 high."""

    def offer(self, suggestion: A) -> None:
        """Opens the question with a draft that the player has not chosen."""
        self.load(suggestion)
        self._offered = self.draft()

    def adopt(self, answer: A) -> None:
        """Makes the draft one that the player has asked for: a hint, or an undone answer."""
        self.load(answer)

    def turn_to(self, unit: str, suggestion: A, leaving: str) -> None:
        """Drafts for another unit, and keeps any change that was made for the one that is left."""
        if self.can_undo:
            self.set_aside[leaving] = self.draft()
        self.offer(suggestion)
        if (kept := self.set_aside.pop(unit, None)) and not self.refusal(kept):
            self.load(kept)

    @property
    def can_undo(self) -> bool:
        """Whether Ctrl+Z has a change to take back here, before it reaches the last answer."""
        return self._offered is not None and self.draft() != self._offered

    def undo(self) -> None:
        assert self._offered is not None
        self.load(self._offered)

    def prepare(self) -> None:
        """Works out, off the window's thread, what its first frame will ask for."""
        self.in_view()
        self.warning()

    def has_a_choice(self) -> bool:
        """With no choice, the suggestion is sent and the player never sees the question."""
        return True

    @property
    def taken_keys(self) -> Sequence[str]:
        """The battle's keys, as F1 names them, that mean something else in this question."""
        return ()

    def claim_keys(self, ui: Ui) -> None:
        """Takes a key before the table can, such as a letter that is being typed."""

    def handle(self, ui: Ui, pointer: Pointer) -> None:
        """Takes keys, and what the pointer did on the table."""

    def grabs(self, at: Point) -> bool:
        """Whether a drag from here is the tool's, instead of moving the table."""
        return False

    def pictured(self) -> Table:
        """The table to draw, which may show the draft as if it were done."""
        return self.table

    def draw_under(self, overlay: Overlay) -> None:
        """Marks beneath the pieces."""

    def draw_over(self, overlay: Overlay) -> None:
        """Marks and callouts above them."""

    def actions(self) -> Sequence[Action]:
        """More buttons, in rows of two above Enter's."""
        return ()

    def warning(self) -> str:
        """Something legal in the draft that the player may regret."""
        return ""

    def sheet_unit(self) -> str | None:
        """Whose sheet to show while the pointer is over no unit."""
        return self.stage.selected

    def in_view(self) -> Sequence[Point]:
        """What the camera should frame as the tool opens. With none, it frames every unit."""
        return ()

    def choice_at_hand(self) -> Sequence[Point]:
        """Points that must be near enough to click, even if that leaves out some of `in_view`."""
        return ()

    def orders_given(self) -> Mapping[str, str]:
        """For the fleet list, each ship's order in a word, or nothing if it still needs one."""
        return {}

    def refusal(self, answer: A) -> Refusal | None:
        return why_not(self.view, answer)

    def finish(self, suggest_rest: bool = False) -> None:
        self.finished, self.suggest_rest = True, suggest_rest
