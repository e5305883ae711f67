"""One screen of the game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from game.ui.kit.ui import Ui

if TYPE_CHECKING:
    from game.ui.app import App

Keys = Sequence[tuple[str, str]]
"""Keys or gestures, each with what it does."""


class Scene(ABC):
    app: "App"
    """Set when the scene goes on the stack."""
    keys: Keys = ()
    """Listed on the F1 screen."""
    floats = False
    """Whether the scene below shows through, dimmed, as under a dialog."""

    @abstractmethod
    def frame(self, ui: Ui) -> None:
        """Draws everything and acts on the input. A frame with no input follows each with one."""

    def dropped(self, path: Path) -> None:
        """Takes a file that was dropped on the window."""
        self.app.toast(f"{path.name} cannot be opened here. Drop it on the main menu.")

    def unsaved(self) -> bool:
        """Whether closing the window would lose the player's work, and so must be asked about."""
        return False

    def resumed(self) -> None:  # noqa: B027
        """Called when the scene above closes."""

    def closed(self) -> None:  # noqa: B027
        """Called once, on leaving the stack or when the window closes: stop any jobs here."""
