"""One screen of the game, and what it may ask of the window that shows it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

import pygame

from game.model.house_rules import HouseRules
from game.ui.kit.settings import Settings
from game.ui.kit.ui import Ui

Keys = Sequence[tuple[str, str]]
"""Keys or gestures, each with what it does."""


class Host(Protocol):
    """The window as a scene knows it. `App` is the one that does all this."""

    ui: Ui
    scenes: list[Scene]
    settings: Settings
    window: pygame.Window | None

    def push(self, scene: Scene) -> None: ...
    def pop(self) -> None: ...
    def replace(self, scene: Scene) -> None: ...
    def pop_to(self, scene: Scene) -> None: ...
    def quit(self) -> None: ...
    def when_ready[T](
        self, work: Callable[[], T], then: Callable[[T], object], failure: str = ...
    ) -> None: ...
    def toast(self, text: str, error: bool = False) -> None: ...
    def message(self, title: str, text: str, error: bool = False) -> None: ...
    def confirm(self, title: str, text: str, yes: str, on_yes: Callable[[], object]) -> None: ...
    def open_rules(self, rule: str = "") -> None: ...
    def change_settings(self, settings: Settings) -> None: ...


class Scene(ABC):
    app: Host
    """This is set when the scene goes on the stack."""
    keys: Keys = ()
    """These are listed on the F1 screen."""
    floats = False
    """Whether the scene below shows through, dimmed, as under a dialog."""

    @abstractmethod
    def frame(self, ui: Ui) -> None:
        """Draws everything and acts on the input. A frame with no input follows each with one."""

    def house_rules(self) -> HouseRules | None:
        """Gives the house rules of the battle on screen, if any, for the F1 screen to mark."""
        return None

    def dropped(self, path: Path) -> None:
        """Takes a file that was dropped on the window."""
        self.app.toast(f"{path.name} cannot be opened here. Drop it on the main menu.")

    def unsaved(self) -> bool:
        """Whether closing the window would lose the player's work, and so must be asked about."""
        return False

    def resumed(self) -> None:
        """This is called when the scene above closes."""

    def closed(self) -> None:
        """This is called once, on leaving the stack or closing the window. Stop any jobs here."""
