"""The ways into the window, and the menu's entries."""

from functools import partial

from game.files.scenarios import seed_for
from game.match.match import Match
from game.model.scenario import Scenario
from game.ui.app import App
from game.ui.battle.scene import BattleScene
from game.ui.battle.session import Session
from game.ui.screens.briefing import Briefing
from game.ui.screens.menu import MainMenu, MenuEntry, ScenarioAction


def open_menu() -> None:
    app = App.open()
    app.run(main_menu(app))


def play(scenario: Scenario, seed: int) -> None:
    app = App.open()
    app.push(main_menu(app))
    brief(app, scenario, seed)
    app.run()


def main_menu(app: App) -> MainMenu:
    entries: list[MenuEntry] = []
    scenario_actions: list[ScenarioAction] = []
    return MainMenu(partial(brief, app), entries, scenario_actions)


def brief(app: App, scenario: Scenario, seed: int | None = None) -> None:
    """Shows a scenario's briefing, from which the battle begins."""
    match = Match(scenario, seed_for(scenario, seed))
    app.push(Briefing(scenario, match.table, lambda: app.push(BattleScene(Session(match)))))
