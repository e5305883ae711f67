"""Runs Prize Crew from a checkout, with nothing installed but Python and pip.

    python3 main.py [ARGS]           the `prizecrew` command
    python3 main.py --test [ARGS]    pytest, on every core

What they need is installed inside the checkout, in `.uv` and `.venv`.
"""

# Any Python may run this file, so it cannot say `lazy import`.
__lazy_modules__ = ["runpy", "subprocess"]

import os
import runpy
import subprocess
import sys
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent
UV_FOLDER = CHECKOUT / ".uv"


def run_with_uv(*command: str) -> None:
    """Brings `.venv` up to date, runs the command there, and exits with its status."""
    if not (UV_FOLDER / "bin").exists():
        # A system's Python may lack `venv` and refuse packages (PEP 668), but allows a `--target`.
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-user", "--upgrade"]
        if subprocess.call([*pip, "--target", str(UV_FOLDER), "uv"], stdout=sys.stderr):
            sys.exit("The first run needs pip and a network, to fetch the game's libraries.")
    sys.path.insert(0, str(UV_FOLDER))
    sys.argv = ["uv", "run", "--project", str(CHECKOUT), *command]
    runpy.run_module("uv", run_name="__main__")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--test"]:
        os.chdir(CHECKOUT)
        run_with_uv("pytest", "--numprocesses=logical", "--dist=worksteal", *sys.argv[2:])
    elif any(any(Path(folder).glob("prizecrew-*.dist-info")) for folder in sys.path):
        from game.cli.main import main

        main()
    else:
        run_with_uv("--no-dev", "prizecrew", *sys.argv[1:])
