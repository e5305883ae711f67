"""The ways into the window, and the menu's entries."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from game.files.saves import SUFFIX, list_saves, read_save
from game.files.scenarios import seed_for
from game.match.autosave import Autosave, latest_unfinished
from game.match.match import Match
from game.match.resume import resume
from game.model.record import Record
from game.model.scenario import Scenario
from game.players.computer.levels import Level
from game.ui.app import App
from game.ui.battle.muster import Muster
from game.ui.battle.saving import OpenSave
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.lab.start import opening_lab
from game.ui.replay.opening import Replays
from game.ui.screens.menu import MainMenu, MenuEntry, ScenarioAction
from game.ui.setup.quick import QuickBattle
from game.ui.setup.scene import BattleSetup
from game.ui.shipyard.importer import Importer
from game.ui.shipyard.scene import Shipyard
from game.ui.tutorial.scene import Tutorial

Computers = Mapping[str, str]
"""The level of each side that the computer plays."""


def open_menu(then: Callable[[App], object] | None = None) -> None:
    """Opens the window on the menu, with whatever `then` puts on top of it."""
    app = App.open()
    app.push(main_menu(app))
    if then:
        then(app)
    try:
        app.run()
    except Exception as error:
        _apologise(error)
        raise


def play(scenario: Scenario, seed: int, computers: Computers | None = None) -> None:
    open_menu(lambda app: brief(app, scenario, seed, computers))


def play_on(record: Record, path: Path) -> None:
    open_menu(lambda app: resume_battle(app, record, path))


def watch(record: Record, source: str, seed: int | None) -> None:
    open_menu(lambda app: replays(app).watch(record, source, seed))


def replays(app: App) -> Replays:
    return Replays(app, partial(begin_battle, app))


def main_menu(app: App) -> MainMenu:
    def open_save(path: Path) -> None:
        resume_battle(app, read_save(path), path)

    def carry_on() -> None:
        if listing := latest_unfinished():
            open_save(listing.path)

    def play_alone(scenario: Scenario, _: Path) -> None:
        brief(app, scenario, computers={scenario.sides[1].id: Level.QUICK.value})

    def watch_script(_: Scenario, path: Path) -> None:
        replays(app).watch_file(path)

    def edit(scenario: Scenario, path: Path) -> None:
        app.push(BattleSetup(begin, scenario, path))

    def import_ships(path: Path) -> None:
        app.push(Importer(path, lambda design: app.push(Shipyard(design.id))))

    begin = partial(brief, app)
    entries = [
        MenuEntry("Tutorial", lambda: app.push(Tutorial()), "t"),
        MenuEntry("Continue", carry_on, "c", lambda: bool(latest_unfinished())),
        MenuEntry(
            "Open",
            lambda: app.push(OpenSave(open_save, replays(app).watch_file)),
            "o",
            lambda: bool(list_saves()),
        ),
        MenuEntry("Approach lab", lambda: app.push(opening_lab()), "a"),
        MenuEntry("Quick battle", lambda: app.push(QuickBattle(begin)), "q"),
        MenuEntry("Set up a battle", lambda: app.push(BattleSetup(begin)), "b"),
        MenuEntry("Shipyard", lambda: app.push(Shipyard()), "s"),
        MenuEntry("Replays", replays(app).browse, "r"),
    ]
    scenario_actions = [
        ScenarioAction("Edit", edit),
        ScenarioAction("Watch", watch_script, "w", lambda scenario: bool(scenario.script)),
        ScenarioAction("Play the computer", play_alone),
    ]
    return MainMenu(begin, entries, scenario_actions, {SUFFIX: open_save, ".json": import_ships})


def brief(
    app: App, scenario: Scenario, seed: int | None = None, computers: Computers | None = None
) -> None:
    """Shows a scenario's briefing, from which the battle begins."""
    match = Match(scenario, seed_for(scenario, seed))
    match.computers.update(computers or {})
    app.push(Muster(match, partial(begin_battle, app, match)))


def resume_battle(app: App, record: Record, path: Path | None = None) -> None:
    match, notice = resume(record)
    begin_battle(app, match, path)
    if notice:
        app.message("This turn begins again", notice)


def begin_battle(app: App, match: Match, resumed_from: Path | None = None) -> None:
    session = Session(match, Autosave(match.scenario.name, resumed_from))
    again = Action("Play again", lambda: brief(app, match.scenario, computers=match.computers))
    review = Action("Watch the replay", lambda: replays(app).watch(match.record()), "w")
    app.push(BattleScene(session, [review, again]))


def _apologise(error: Exception) -> None:
    """Says where the latest battle is, in a window of its own and after the traceback."""
    saved = latest_unfinished()
    where = f"Your latest battle is safe in {saved.path}. Continue opens it." if saved else ""
    if where:
        error.add_note(where)
    text = f"{type(error).__name__}: {error}\n\n{where}"
    close = Action("Close", key="enter")
    App.open().run(Dialog("Prize Crew has met a fault of its own", text, [close], theme.BAD))
