"""Finds and loads campaign files. What comes back is checked and self-contained."""

from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from game.campaign.campaign import Campaign
from game.campaign.checks import campaign_faults, designs_named, officers_named
from game.files import folders
from game.files.disk import is_file
from game.files.document import Document
from game.files.errors import FileError, advice
from game.files.library import bundled_library, load_library
from game.files.resolve import ids_lacking, resolve
from game.model.scenario import Scenario, ShipSetup, SideSetup
from game.resources import ASSETS

BUNDLED = ASSETS / "campaigns"


def campaigns_folder() -> Path:
    return folders.data_folder() / "campaigns"


def campaign_files() -> dict[str, Path]:
    """The campaigns by name. One of the user's replaces the bundled one of its name."""
    paths = *folders.yaml_files(BUNDLED), *folders.yaml_files(campaigns_folder())
    return {path.stem.casefold(): path for path in paths}


def is_campaign(source: str | Path) -> bool:
    """Whether a path or a name is meant as a campaign."""
    if not is_file(source):
        return str(source).casefold() in campaign_files()
    with suppress(FileError):
        return any(map(Document(Path(source)).has, ("contacts", "finale")))
    return False


def load_campaign(source: str | Path) -> Campaign:
    """Loads a campaign by its path or its name. Raises FileError."""
    path = Path(source) if is_file(source) else campaign_files().get(str(source).casefold())
    if not path:
        remedy = advice(Path(source).stem, campaign_files())
        raise FileError(source, f"there is no such file, nor a campaign of that name; {remedy}")
    document = Document(path)
    if document.has("sides"):
        raise FileError(path, "is a scenario; open it with `prizecrew play`")
    own = document.read(Campaign)
    named = _as_scenario(own)
    library = bundled_library() if path.parent == BUNDLED else load_library()
    for file in library.unreadable:
        if file.ids & ids_lacking(named):  # No other design may stand in for the one meant.
            raise file.error
    found = resolve(named, library)
    campaign = replace(
        own, designs=found.designs, launch_designs=found.launch_designs, officers=found.officers
    )
    for fault in campaign_faults(campaign, library):
        raise document.error(fault)
    return campaign


def _as_scenario(campaign: Campaign) -> Scenario:
    """One side that has every design and officer that the campaign names."""
    ships = (ShipSetup(id="", design=each, at=(0, 0)) for _, each in designs_named(campaign))
    officers = (each for _, each in officers_named(campaign))
    return Scenario(
        name=campaign.name,
        designs=campaign.designs,
        launch_designs=campaign.launch_designs,
        officers=campaign.officers,
        sides=(SideSetup(id="", ships=tuple(ships), officers=tuple(officers)),),
    )
