"""The licences of all that is inside the app, which must travel with it."""

import shutil
import sys
import sysconfig
import tarfile
import tomllib
from importlib.metadata import Distribution, distribution
from pathlib import Path
from urllib.request import urlopen

from packaging.requirements import Requirement

_WORDS = ("licen", "copying", "notice", "lgpl")
"""A file is a licence if its path has one of these."""


def libraries(name: str) -> dict[str, Distribution]:
    """A distribution and all that it needs on this system, by name."""
    found = {name: distribution(name)}
    for needed in map(Requirement, found[name].requires or ()):
        if not needed.marker or needed.marker.evaluate({"extra": ""}):
            found |= libraries(needed.name)
    return found


def copy_licences(folder: Path) -> None:
    """Makes a folder for each library. One that brings no licence stops the build."""
    for name, library in libraries("prizecrew").items():
        files = [file for file in library.files or () if _is_a_licence(str(file))]
        if not files:
            raise LookupError(f"{name} has no licence file")
        for file in files:
            _copy(Path(file.locate()), folder / name / "-".join(file.parts[1:]))
    places = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    pythons = next(file for place in places for file in place.glob("LICENSE*.txt"))
    _copy(pythons, folder / "Python" / "LICENSE.txt")


def fetch_sdl_licences(lock: Path, folder: Path) -> None:
    """pygame-ce's wheel carries SDL and its codecs, but only its source has their licences."""
    packages = tomllib.loads(lock.read_text("utf-8"))["package"]
    url = next(package["sdist"]["url"] for package in packages if package["name"] == "pygame-ce")
    with (
        urlopen(url, timeout=60) as download,
        tarfile.open(fileobj=download, mode="r|gz") as source,
    ):
        for file in source:
            if file.isfile() and "/docs/licenses/" in file.name:
                source.extract(file.replace(name=Path(file.name).name), folder)


def _is_a_licence(path: str) -> bool:
    return any(word in path.lower() for word in _WORDS) and not path.endswith((".py", ".pyc"))


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
