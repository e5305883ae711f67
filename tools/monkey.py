"""Random input across all the window's screens. Run `python -m tools.monkey --help`."""

import faulthandler
import json
import os
import random
import shutil
import sys
import threading
import traceback
from collections import Counter
from contextlib import ExitStack
from functools import cache
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from game.campaign import voyage
from game.campaign.captain import Captain
from game.campaign.cruise import Cruise
from game.campaign.keeping import KeptCruise
from game.campaign.loading import load_campaign
from game.files import folders
from game.files.saves import write_save
from game.files.scenarios import load_scenario
from game.match.autosave import autosave_folder
from game.match.loading import load_record
from game.match.match import Match
from game.model.scenario import MovementModel
from game.remote.invitation import LISTEN_VARIABLE
from game.resources import SCENARIOS
from game.ui.app import App
from game.ui.kit.desktop import SMALLEST
from game.ui.start import begin_battle, main_menu, resume_cruise
from tools.gestures import Monkey
from tools.pen import Pen
from tools.remote_friend import join_a_friend

_ROUND = 500
"""Inputs to a seed. Each round starts afresh, so that a failure can be had again on its own."""
_VISIT = 100
"""Inputs before it goes back to the menu, since a battle would keep it for ever."""
_CRUISE_SHARE = 0.15
_REMOTE_SHARE = 0.1
"""A remote game's dice and timing come from no seed, so such a visit cannot be had again."""
_VECTOR_SHARE = 0.15
_VECTOR_BATTLES = (
    "cutting-out",
    "anvil-shadow",
    "nyman-vs-nemesis",
    "carrier-assault",
    "hammer-and-shell",
    "pearl-diving",
)
_PAUSES = 0.02, 0.02, 0.3, 0.3, 3


def furnish(home: Path) -> list[Path]:
    """Gives a new user some saves, and downloads both sound and not. Returns the downloads."""
    record, downloads = load_record("lesson-retaken"), home / "Downloads"
    for path in (autosave_folder() / "a", autosave_folder() / "b", downloads / "shared"):
        write_save(path.with_suffix(".pcsave"), record)
    for name in ("cutting-out", "lesson-astern"):
        shutil.copy(SCENARIOS / f"{name}.yaml", downloads)
    hull = {"mass": 20, "hull": {"points": 6, "rows": 4}}
    ships = [{"name": "Écho", **hull}, {"name": "Ghost", "systems": [{"name": "cloak"}], **hull}]
    (downloads / "fleet.json").write_text(json.dumps({"name": "Theirs", "ships": ships}))
    for suffix in ("json", "yaml", "pcsave", "png"):
        (downloads / f"torn.{suffix}").write_text("{")
    return [*sorted(downloads.iterdir()), downloads, downloads / "gone.yaml"]


def play_round(
    home: Path, seed: int, inputs: int, patience: float, tally: Counter[str], hurried: bool = False
) -> None:
    """Steps the app itself, so that no handler of the game's stands in an exception's way."""
    os.environ["HOME"] = os.environ["USERPROFILE"] = os.environ["XDG_CONFIG_HOME"] = str(home)
    os.environ[folders.DATA_VARIABLE] = str(home / "data")
    os.environ[folders.CONFIG_VARIABLE] = str(home / "config")
    os.environ[LISTEN_VARIABLE] = "127.0.0.1:0"
    random.seed(seed)  # This fixes the game's own fresh seeds.
    dice, now = random.Random(seed), 0.0
    faults: list[BaseException | None] = []
    threading.excepthook = lambda fault: faults.append(fault.exc_value)
    sys.unraisablehook = lambda fault: faults.append(fault.exc_value)
    app = App.open(SMALLEST, lambda: now)
    app.patience = 0 if hurried else None
    monkey, friends = Monkey(app, seed, furnish(home)), ExitStack()
    try:
        for number in range(inputs):
            faulthandler.dump_traceback_later(patience, exit=True)
            if not (app.scenes and number % _VISIT):
                _restart(app, monkey, dice, friends)
            now += dice.choice(_PAUSES)
            app.step()
            tally[type(app.scenes[-1]).__name__.lstrip("_")] += 1
            monkey.act()
            if faults:
                raise RuntimeError("an exception was raised out of sight") from faults[0]
    except Exception:
        click.echo("\n".join(("The last inputs:", *monkey.latest)), err=True)
        raise
    finally:
        app.quit()
        friends.close()
        app.close_window()
        faulthandler.cancel_dump_traceback_later()


@cache
def _cruises() -> list[Cruise]:
    """A short cruise at each of its steps, since random input seldom gets past a battle."""
    steps = [voyage.begin(replace(load_campaign("pirate"), legs=3), 1)]
    while not steps[-1].ending:
        steps.append(Captain().step(steps[-1]))
    return steps


def _restart(app: App, monkey: Monkey, dice: random.Random, friends: ExitStack) -> None:
    """Through any of the menu's doors alike, or staying on it, or into a battle or a cruise."""
    app.quit()
    app.push(main_menu(app))
    app.step()
    friends.close()
    if dice.random() < _REMOTE_SHARE:
        friends.callback(join_a_friend(app, folders.data_folder(), dice).close)
        return
    if dice.random() < _VECTOR_SHARE:
        scenario = load_scenario(dice.choice(_VECTOR_BATTLES))
        match = Match(replace(scenario, movement=MovementModel.VECTOR), dice.randrange(1000))
        match.computers[match.table.sides[1].id] = "quick"
        begin_battle(app, match)
        return
    if dice.random() < _CRUISE_SHARE:
        resume_cruise(app, KeptCruise.new(dice.choice(_cruises())))
        return
    key_caps = (text.lower() for text, _ in app.ui.texts if len(text) == 1 and text.isalpha())
    monkey.press(dice.choice(["f5", *key_caps]))


@click.command()
@click.option("--inputs", default=100_000, show_default=True)
@click.option("--seed", default=0, show_default=True, help="That of the first round.")
@click.option("--patience", default=60.0, show_default=True, help="Seconds that count as a hang.")
@click.option(
    "--hurried", is_flag=True, help="Wait for no thread. A seed may then play differently."
)
def main(inputs: int, seed: int, patience: float, hurried: bool) -> None:
    """Clicks, drags, scrolls, types, resizes and drops files at random, with no display.

    It stops at the first exception or hang, and the last seed printed is the one that failed.
    All that it writes goes in a temporary folder.
    """
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    tally: Counter[str] = Counter()
    failed = False
    with TemporaryDirectory(prefix="prizecrew-monkey-") as folder, Pen(Path(folder)):
        for round_seed in count(seed):
            if failed or not (left := inputs - tally.total()):
                break
            click.echo(f"Seed {round_seed}", err=True)
            try:
                play_round(
                    Path(folder, str(round_seed)),
                    round_seed,
                    min(left, _ROUND),
                    patience,
                    tally,
                    hurried,
                )
            except Exception:
                failed = True
                click.echo(f"{traceback.format_exc()}Seed {round_seed} failed", err=True)
    for screen, number in tally.most_common():
        click.echo(f"{number:7} {screen}")
    click.echo(f"{tally.total()} inputs on {len(tally)} screens, {int(failed)} failed")
    raise SystemExit(failed)


if __name__ == "__main__":
    main()
