"""Where the user's own files are kept. A folder is made when something is first written to it."""

import os
from pathlib import Path

import platformdirs

DATA_VARIABLE = "PRIZECREW_DATA"
CONFIG_VARIABLE = "PRIZECREW_CONFIG"
_APPLICATION = "prizecrew"


def data_folder() -> Path:
    return Path(os.getenv(DATA_VARIABLE) or platformdirs.user_data_dir(_APPLICATION, False))


def config_folder() -> Path:
    return Path(os.getenv(CONFIG_VARIABLE) or platformdirs.user_config_dir(_APPLICATION, False))


def scenarios_folder() -> Path:
    return data_folder() / "scenarios"


def library_folder() -> Path:
    return data_folder() / "library"


def saves_folder() -> Path:
    return data_folder() / "saves"


def yaml_files(folder: Path) -> list[Path]:
    """A folder's YAML files in order of name, without the hidden ones that editors leave about."""
    found = (path for path in folder.glob("[!.]*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(found)
