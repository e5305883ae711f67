"""Opening another scenario in a screen that edits one."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.files import folders
from game.resources import SCENARIOS
from game.ui.kit.scene import Scene
from game.ui.screens.file_picker import OpenFile


def scenario_picker(on_open: Callable[[Path], object]) -> OpenFile:
    """Starts on the player's own scenarios, or on the bundled ones if there are none."""
    yours = folders.scenarios_folder()
    shelves = {"Yours": yours} if folders.yaml_files(yours) else {}
    shelves["Bundled"] = SCENARIOS
    first = next(iter(shelves.values()))
    picker = OpenFile("Open a scenario", (".yaml", ".yml"), on_open, first)
    picker.places = shelves | {name: at for name, at in picker.places.items() if at != first}
    return picker


def give_way(scene: Scene, opened: Scene) -> None:
    """Asks first, if work would be lost."""
    swap = partial(scene.app.replace, opened)
    if scene.unsaved():
        text = "Your changes to this one have not been saved."
        scene.app.confirm("Open another scenario?", text, "Open", swap)
    else:
        swap()
