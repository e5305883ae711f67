"""The ways into the window, and the menu's entries.

The other screens are imported once the first is on show, so that it need not wait for them.
"""

import gc
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from importlib import import_module
from pathlib import Path

from game.background import in_a_thread
from game.campaign.saves import is_cruise
from game.files.locks import is_locked
from game.files.saves import GAME_SUFFIX, LETTER_SUFFIX, is_save, read_save
from game.files.scenarios import Listing, load_scenario, seed_for
from game.match.autosave import Autosave, unfinished_saves
from game.match.progress import read_progress
from game.model.record import Record
from game.model.scenario import Scenario
from game.players.computer.levels import Level
from game.remote.errors import LinkError
from game.remote.stored import unfinished_games
from game.ui.app import App
from game.ui.kit import theme
from game.ui.kit.dialogs import Action, Dialog
from game.ui.kit.scene import Scene
from game.ui.screens.menu import MainMenu, MenuEntry
from game.ui.screens.scenario_list import TUTORIAL, lessons_passed
lazy from game.campaign.keeping import KeptCruise
lazy from game.campaign.loading import is_campaign
lazy from game.learning.course import course
lazy from game.match.match import Match
lazy from game.match.resume import resume
lazy from game.match.session import Session
lazy from game.remote.courier import Courier
lazy from game.remote.opening import join
lazy from game.ui.battle.saving import OpenSave
lazy from game.ui.battle.scene import BattleScene
lazy from game.ui.battle.seating import Muster
lazy from game.ui.campaign.choosing import CampaignList, go_cruising
lazy from game.ui.lab.start import opening_lab
lazy from game.ui.remote.hosting import BattleToHost, HostBriefing
lazy from game.ui.remote.joining import JoinDialog
lazy from game.ui.remote.lobby import Lobby
lazy from game.ui.replay.opening import Replays
lazy from game.ui.screens.rulebook import passages
lazy from game.ui.setup.quick import QuickBattle
lazy from game.ui.setup.scene import BattleSetup
lazy from game.ui.shipyard.importer import Importer
lazy from game.ui.shipyard.scene import Shipyard
lazy from game.ui.tutorial.course_list import CourseList

_WORTH_LOADING = "game.", "numpy"
Computers = Mapping[str, str]
"""The level of each side that the computer plays."""


def open_menu(then: Callable[[App], object] | None = None) -> None:
    """Opens the window on the menu, with whatever `then` puts on top of it."""
    app = App.open()
    app.push(main_menu(app))
    if then:
        then(app)
    try:
        app.step()
        gc.freeze()  # What is loaded will stay. From here, no frame may wait for a long search.
        gc.set_threshold(20_000)
        in_a_thread(load_the_rest)
        app.run()
    except Exception as error:
        _apologise(error)
        raise


def load_the_rest() -> None:
    """Loads all that was put off, while the player reads the first screen."""
    tried = set[str]()
    while names := {x for x in sys.lazy_modules.copy() if x.startswith(_WORTH_LOADING)} - tried:
        for name in sorted(names, reverse=True):  # The screens come first.
            with suppress(ModuleNotFoundError):  # It is a name from a module, which is now loaded.
                import_module(name)
        tried |= names
    passages()
    for exercise in course():
        _ = exercise.scenario
    gc.freeze()  # Or each full collection would look through it all again, in some frame.


def play(
    scenario: Scenario, seed: int, computers: Computers | None = None, own_dice: bool = False
) -> None:
    open_menu(lambda app: brief(app, scenario, seed, computers, own_dice))


def play_on(record: Record, path: Path) -> None:
    open_menu(lambda app: resume_battle(app, record, path))


def play_remotely(courier: Courier) -> None:
    open_menu(lambda app: begin_remotely(app, courier))


def watch(record: Record, source: str, seed: int | None) -> None:
    open_menu(lambda app: replays(app).watch(record, source, seed))


def main_menu(app: App) -> MainMenu:
    def entry(label: str, go: Callable[[App], object], key: str, tip: str) -> MenuEntry:
        return MenuEntry(label, partial(go, app), key, tip)

    groups = [
        [
            entry("Cruise", choose_cruise, "u", "A campaign, in which you keep your prizes."),
            entry("Quick battle", _quick_battle, "q", "A mission, made up on the spot."),
            entry("Set up a battle", _set_up, "b", "Choose and place the ships yourself."),
            entry("Host a game", _host, "h", "Play a friend elsewhere, live or by letter."),
            entry("Join a game", _join, "j", "By invitation or by letter, or one under way."),
            entry("Saved battles", _choose_save, "o", "Open one, or watch it."),
        ],
        [
            entry("Lessons and puzzles", _learn, "l", "Learn to play, and then to board well."),
            entry("Approach lab", _lab, "a", "Drag ships about, and see the odds of a boarding."),
            entry("Shipyard", _shipyard, "s", "Design, import and print ships."),
            entry("Replays", lambda app: replays(app).browse(), "r", "Watch any battle again."),
        ],
    ]
    return MainMenu(partial(_ways_to_play, app), groups, partial(_open_file, app))


def _ways_to_play(app: App, scenario: Scenario, listing: Listing) -> list[Action]:
    if listing.path == TUTORIAL:
        label = "Go on learning" if lessons_passed(read_progress()) else "Begin the tutorial"
        return [Action(label, partial(_learn, app, at_once=True), "enter")]
    edit = Action("Edit", partial(_set_up, app, scenario, listing.path))
    together = partial(brief, app, scenario)
    if scenario.script:
        watch_it = Action("Watch", lambda: replays(app).watch_file(listing.path), "enter")
        return [edit, Action("Play it yourself", together), watch_it]
    alone = Action("Play the computer", partial(_play_alone, app, scenario), "enter")
    return [edit, Action("Two players", together, "2"), alone]


def _open(app: App, make: Callable[[], Scene]) -> None:
    """For a screen that reads files as it is made."""
    app.when_ready(make, app.push)


def _open_file(app: App, path: Path) -> None:
    if is_save(path):
        app.when_ready(partial(read_save, path), partial(resume_battle, app, path=path))
    elif path.suffix.lower() in (GAME_SUFFIX, LETTER_SUFFIX):
        _rejoin(app, path)
    elif is_cruise(path):
        resume_cruise(app, KeptCruise.open(path))
    elif path.suffix.lower() == ".json":
        _open(app, partial(Importer, path, lambda design: _shipyard(app, design.id)))
    elif is_campaign(path):
        choose_cruise(app, str(path))
    else:
        app.when_ready(partial(load_scenario, path), partial(brief, app))


def choose_cruise(app: App, campaign: str = "", seed: int | None = None) -> None:
    _open(app, partial(CampaignList, replays(app).watch_file, campaign, seed))


def resume_cruise(app: App, kept: KeptCruise) -> None:
    go_cruising(app, kept, replays(app).watch_file)


def _host(app: App) -> None:
    menu = app.scenes[-1]
    assert isinstance(menu, MainMenu)
    chosen = menu.scenarios.chosen

    def host(scenario: Scenario) -> None:
        app.push(HostBriefing(scenario, partial(begin_remotely, app)))

    if isinstance(chosen, Listing) and chosen.scenario and chosen.path != TUTORIAL:
        host(chosen.scenario)
    else:
        app.push(BattleToHost(host))


def _join(app: App) -> None:
    app.push(JoinDialog(partial(begin_remotely, app)))


def _rejoin(app: App, path: Path) -> None:
    try:
        begin_remotely(app, join(str(path)))
    except LinkError as error:
        app.message("The game cannot be opened", str(error), error=True)


def begin_remotely(app: App, courier: Courier) -> None:
    app.push(Lobby(courier, replays(app).watch))


def _choose_save(app: App) -> None:
    friends = partial(JoinDialog, partial(begin_remotely, app)) if unfinished_games() else None
    app.push(
        OpenSave(partial(_open_file, app), lambda path: replays(app).watch_file(path), friends)
    )


def _play_alone(app: App, scenario: Scenario) -> None:
    brief(app, scenario, computers={scenario.sides[1].id: Level.QUICK.value})


def _learn(app: App, at_once: bool = False) -> None:
    """Opens the list, and if `at_once` the first lesson or puzzle that is still to be done."""
    app.push(lessons := CourseList())
    if at_once:
        lessons.play()


def _quick_battle(app: App) -> None:
    _open(app, partial(QuickBattle, partial(_play_alone, app)))


def _set_up(app: App, scenario: Scenario | None = None, path: Path | None = None) -> None:
    _open(app, partial(BattleSetup, partial(brief, app), scenario, path))


def _lab(app: App) -> None:
    _open(app, opening_lab)


def _shipyard(app: App, design: str | None = None) -> None:
    _open(app, partial(Shipyard, design) if design else Shipyard)


def replays(app: App) -> Replays:
    return Replays(app, Muster, partial(begin_battle, app))


def brief(
    app: App,
    scenario: Scenario,
    seed: int | None = None,
    computers: Computers | None = None,
    own_dice: bool = False,
) -> None:
    """Shows a scenario's briefing, from which the battle begins."""
    match = Match(scenario, seed_for(scenario, seed))
    match.computers.update(computers or {})
    match.use_own_dice(own_dice)
    app.push(Muster(match, partial(begin_battle, app, match)))


def resume_battle(app: App, record: Record, path: Path | None = None) -> None:
    app.when_ready(partial(resume, record), lambda resumed: _carry_on(app, *resumed, path))


def _carry_on(app: App, match: Match, notice: str, path: Path | None) -> None:
    begin_battle(app, match, path)
    if path and is_locked(path):
        app.toast("This battle is open in another window too. Here it goes on as a copy.")
    if notice:
        app.message("This turn begins again", notice)


def begin_battle(app: App, match: Match, resumed_from: Path | None = None) -> None:
    session = Session(match, Autosave(match.scenario.name, resumed_from))
    again = Action("Play again", lambda: brief(app, match.scenario, computers=match.computers))
    actions = [again]
    swapped = {match.table.enemy_of(side): level for side, level in match.computers.items()}
    if swapped != match.computers:
        rematch = partial(brief, app, match.scenario, computers=swapped)
        actions.append(Action("Swap sides", rematch, "s", tip="A rematch, from the other side."))
    app.push(BattleScene(session, actions, lambda: replays(app).review(session)))


def _apologise(error: Exception) -> None:
    """Says where the latest battle is, in a window of its own and after the traceback."""
    saved = next((each for each in unfinished_saves() if each.contents), None)
    where = f"Your latest save is {saved.path}. Continue opens it." if saved else ""
    if where:
        error.add_note(where)
    text = f"{type(error).__name__}: {error}\n\n{where}"
    close = Action("Close", key="enter")
    App.open().run(Dialog("Prize Crew has met a fault of its own", text, [close], theme.BAD))
