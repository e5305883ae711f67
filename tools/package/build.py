"""Runs PyInstaller, and packs the app with its icon, manual and licences."""

import platform
import shutil
import sys
import tomllib
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
import PyInstaller.__main__

from game.ui.app import icon
from tools.package.licences import copy_licences, fetch_sdl_licences

_ROOT = Path(__file__).parents[2]
_DIST = _ROOT / "dist"
_SPEC = """
import sys
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

found = Analysis(
    [{launcher!r}],
    pathex=[{root!r}],
    datas={data!r} + collect_data_files("game") + copy_metadata("prizecrew"),
    hiddenimports=collect_submodules("game.cli.commands"),  # They are imported by name.
    excludes=["dask", "distributed", "mypy", "pytest", "setuptools", "tkinter"],
    module_collection_mode={{"game": "pyz+py"}},  # Remote games compare a hash of the source.
)
code = PYZ(found.pure)
programs = [
    EXE(code, found.scripts, exclude_binaries=True, name=name, console=console, icon={icon!r})
    for name, console in {programs!r}
]
folder = COLLECT(*programs, found.binaries, found.datas, name="Prize Crew")
if sys.platform == "darwin":
    BUNDLE(folder, name="Prize Crew.app", icon={icon!r}, info_plist={{"LSBackgroundOnly": False}})
"""
_PROGRAMS = [("Prize Crew", False), ("prizecrew", True)]
"""Each has a name, and whether it has a console. One is to click on, and one is for commands."""


def build() -> Path:
    """Returns the archive. The app is also left unpacked beside it."""
    with TemporaryDirectory() as scratch:
        spec, picture = Path(scratch, "app.spec"), Path(scratch, "icon.png")
        pygame.image.save(icon(512), picture)
        spec.write_text(
            _SPEC.format(
                launcher=str(Path(__file__).with_name("launcher.py")),
                root=str(_ROOT),
                data=_bundled_files(),
                icon=str(picture),
                programs=_PROGRAMS,
            )
        )
        options = "--noconfirm", "--log-level=WARN", f"--workpath={scratch}", f"--distpath={_DIST}"
        PyInstaller.__main__.run([str(spec), *options])
        app = _DIST / "Prize Crew"
        if sys.platform == "darwin":
            shutil.rmtree(app)
            app.mkdir()
            (_DIST / "Prize Crew.app").move_into(app)
        shutil.copyfile(picture, app / picture.name)
    copy_licences(app / "licences")
    fetch_sdl_licences(_ROOT / "uv.lock", app / "licences" / "pygame-ce")
    shutil.copytree(_ROOT / "docs", app / "docs", copy_function=shutil.copyfile)
    shutil.copyfile(_ROOT / "README.md", app / "README.md")
    name = f"prizecrew-{version('prizecrew')}-{platform.system()}-{platform.machine()}".lower()
    kind = "zip" if sys.platform == "win32" else "gztar"
    return Path(shutil.make_archive(str(_DIST / name), kind, _DIST, app.name))


def _bundled_files() -> list[tuple[str, str]]:
    """What a wheel carries besides code, each with the folder that it goes into."""
    project = tomllib.loads((_ROOT / "pyproject.toml").read_text())
    places = project["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    return [
        (str(_ROOT / source), target if (_ROOT / source).is_dir() else str(Path(target).parent))
        for source, target in places.items()
    ]
