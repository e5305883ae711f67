"""The player's preferences, kept between runs."""

from pathlib import Path
from typing import Annotated

import msgspec

from game.files.disk import write_atomically
from game.files.folders import config_folder
from game.model.data import Data


class Settings(Data, frozen=True):
    ui_scale: Annotated[float, msgspec.Meta(ge=0.5, le=2)] = 1
    """Times the scale that suits the window."""
    animation_speed: Annotated[float, msgspec.Meta(ge=0, le=16)] = 1
    """0 means no animation: things happen at once."""
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.6
    muted: bool = False
    full_screen: bool = False
    last_folders: dict[str, str] = {}
    """This is where each kind of file was last opened from or exported to."""


def load_settings() -> Settings:
    """The stored settings, or the defaults if there are none that can be read."""
    try:
        return msgspec.json.decode(settings_file().read_bytes(), type=Settings)
    except OSError, ValueError, RecursionError, msgspec.DecodeError:
        return Settings()


def save_settings(settings: Settings) -> None:
    """Raises FileError if it cannot."""
    write_atomically(settings_file(), msgspec.json.encode(settings))


def settings_file() -> Path:
    return config_folder() / "settings.json"
