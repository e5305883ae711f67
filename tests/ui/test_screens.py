import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.files import folders
from game.files.scenarios import load_scenario
from game.match.progress import Progress
from game.model.events import Cause, Event, Kind, Phase, Step
from game.model.scenario import DamageModel
from game.model.table import Outcome
from game.model.units import Status
from game.resources import SCENARIOS
from game.rules.setup import opening_table
from game.ui.kit.dialogs import Action
from game.ui.panels.frame import draw_frame
from game.ui.panels.top_bar import top_bar
from game.ui.replay.viewer import Viewer
from game.ui.screens.briefing import Briefing
from game.ui.screens.handover import HandOver
from game.ui.screens.result import ResultScreen
from game.ui.screens.scenario_list import Shelf, shelf_of
from game.ui.screens.under_way import UnderWay
from tests.support.battle import BattleWindow
from tests.support.scenery import AWKWARD_NAMES, Drawn, launch, ship, table_of
from tests.support.window import Window


def users_file(name, text):
    folders.scenarios_folder().mkdir(parents=True, exist_ok=True)
    path = folders.scenarios_folder() / name
    path.write_text(text)
    return path


def choose(window, name):
    for _ in window.scene.scenarios.listings:
        if window.scene.scenarios.chosen.id == name:
            return
        window.press("down")
    raise AssertionError(f"{name} is not on the menu")


def test_the_menu_opens_on_the_tutorial_and_keeps_replays_apart():
    with BattleWindow() as window:
        assert window.shows("START HERE Tutorial")
        assert "Begin the tutorial" in window.labels
        shelves = [shelf_of(each, Progress()) for each in window.scene.scenarios.listings]
        assert shelves == sorted(shelves, key=list(Shelf).index)
        choose(window, "lesson-astern")
        assert window.shows("WATCH AND LEARN Example 1")
        window.press("enter")
        assert isinstance(window.scene, Viewer)


@pytest.mark.parametrize(("key", "computers"), [("enter", 1), ("2", 0)])
def test_the_menu_plays_the_chosen_scenario_alone_or_together(key, computers):
    with BattleWindow() as window:
        window.click("Nyman against Nemesis")
        window.press(key, "enter")
        assert window.match.scenario == load_scenario("nyman-vs-nemesis")
        assert len(window.match.computers) == computers


def test_every_scenario_can_be_reached_and_read_on_the_smallest_window():
    with BattleWindow("ten-ships") as window:
        window.enter()
        window.enter()
    with BattleWindow() as window:
        assert "Continue" in window.labels
        for _ in window.scene.scenarios.listings:
            window.press("down")
            chosen = window.scene.scenarios.chosen
            if isinstance(chosen, UnderWay):
                continue
            assert window.find(chosen.scenario.name).bottom < 720
            assert not window.clipped
            window.press("2")
            assert not window.clipped
            window.press("escape")
        assert window.find("Quit").bottom <= 720


def test_a_bad_file_in_the_list_shows_its_error_and_can_be_mended():
    path = users_file("mine.yaml", "name: Mine\nsidez: []\n")
    with BattleWindow() as window:
        choose(window, "mine")
        window.press("enter")
        assert window.shows("did you mean 'sides'?")
        path.write_bytes((SCENARIOS / "ten-ships.yaml").read_bytes())
        window.press("f5", "enter")
        assert window.scene.scenario == load_scenario("ten-ships")


def test_a_dropped_file_opens_or_says_why_not(tmp_path):
    (tmp_path / "bad.yaml").write_text("name: [")
    with BattleWindow() as window:
        menu = window.scene
        window.drop(tmp_path / "bad.yaml")
        assert window.shows("That file cannot be opened")
        window.press("enter")
        assert window.scene is menu
        window.drop(SCENARIOS / "convoy.yaml")
        assert window.scene.scenario == load_scenario("convoy")


def test_the_menu_imports_no_other_screen_until_it_is_opened():
    heavy = ("numpy", "game.ui.battle.scene", "game.ui.lab", "game.ui.replay", "game.ui.shipyard")
    code = f"import sys, game.ui.start; sys.exit(any(name in sys.modules for name in {heavy}))"
    assert subprocess.run([sys.executable, "-c", code], cwd=SCENARIOS.parent).returncode == 0


def test_the_briefing_gives_objectives_and_forces_and_then_begins():
    scenario, begun = load_scenario("cutting-out"), []
    with Window(Briefing(scenario, opening_table(scenario), lambda: begun.append(True))) as window:
        for words in ("Capture Patient Margaret", "by the right edge", "launches", "reactor cores"):
            assert window.shows(words)
        window.press("enter")
        assert (begun, window.app.scenes) == ([True], [])


def test_the_hand_over_hides_everything_below_it():
    table, pictures = table_of(ship("a", (1, 1), "blue")), []
    for secret in ("P2+4", "S1"):
        below = Drawn(lambda ui, secret=secret: ui.text(secret, (50, 50)))
        with Window(below, HandOver(table, "blue")) as window:
            assert window.shows("Red squadron: please look away")
            pictures.append(window.pixels())
            window.click("Ready")
            assert window.scene is below
    assert pictures[0] == pictures[1]


def test_the_result_credits_a_ship_with_the_deeds_of_its_launches():
    def event(kind, unit, source=None, amount=0, cause=None):
        deed = {"kind": kind, "unit": unit, "source": source, "amount": amount}
        return Event(turn=1, step=Step.FIRE, cause=cause, rule="", text="", **deed)

    table = table_of(
        ship("jackal", (1, 1)),
        launch("alpha", (1, 1), status=Status.SPENT),
        ship("mule", (1, 1), first_side="blue", prize=True),
        ship("guard", (1, 1), "blue", status=Status.DESTROYED),
        outcome=Outcome("red", "it met its objective", {"red": 297, "blue": 0}),
    )
    events = [
        event(Kind.RELEASE, "alpha", "jackal"),
        event(Kind.STRAFE, "mule", "alpha", 2, cause=Cause.SUPPRESSION),
        event(Kind.DEFENCE, "alpha", "mule", 1),
        event(Kind.CONTACT, "alpha", "mule"),
        event(Kind.CAPTURE, "mule"),
        event(Kind.BEAM, "guard", "jackal", 10),
        event(Kind.DESTROYED, "guard"),
    ]
    with Window(ResultScreen(table, events, "The end.")) as window:
        assert window.shows("Captured Mule; destroyed Guard; dealt 10 damage")
        for words in ("It met its objective", "297", "Taken as a prize", "1 hit on", "The end."):
            assert window.shows(words)


@pytest.mark.parametrize("name", AWKWARD_NAMES, ids=range(len(AWKWARD_NAMES)))
def test_any_name_stays_on_every_screen(name):
    scenario = replace(load_scenario("cutting-out"), name=name, briefing=name * 40)
    table = table_of(ship("a", (1, 1), name=name), initiative="red", damage=DamageModel.SYSTEMS)
    sides = tuple(replace(side, name=name) for side in table.sides)
    table = replace(table, sides=sides, outcome=Outcome("red", name, {}))
    bar = Drawn(lambda ui: top_bar(ui, draw_frame(ui).top, table, Phase.FIRE, name, "red"))
    scenes = Briefing(scenario, table), HandOver(table, "red"), ResultScreen(table, [], name), bar
    with Window() as window:
        for scene in scenes:
            window.show(scene)
            assert all(box.x >= 0 and box.right <= 1280 for _, box in window.app.ui.texts)


def test_the_top_bar_names_momentum_and_runs_its_actions():
    table, done = table_of(initiative="blue", damage=DamageModel.SYSTEMS), []
    actions = [Action("Undo", lambda: done.append("undo"), "ctrl+z")]

    def bar(ui):
        top_bar(ui, draw_frame(ui).top, table, Phase.FIRE, "Choose a bank", "blue", actions)

    with Window(Drawn(bar)) as window:
        assert window.shows("MOMENTUM Blue squadron Choose a bank")
        window.click("Undo")
        window.press("ctrl+z")
    assert done == ["undo", "undo"]
