"""Builds the app for this system in `dist`, after fetching what the build needs."""

from importlib.util import find_spec

from main import run_with_uv

if find_spec("PyInstaller"):
    from tools.package.build import build

    print(build())
else:
    run_with_uv("--group", "package", "python", "-m", "tools.package")
