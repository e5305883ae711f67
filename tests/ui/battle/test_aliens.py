"""The alien systems, played with real input."""

from pathlib import Path

import pygame
import pytest

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.match.timeline import Timeline
from game.model.answers import Aim, Orders, Placement, Salvos, Volley
from game.model.designs import Setting
from game.model.events import Cause
from game.model.orders import Order
from game.ui import start
from game.ui.animation.animator import Animator
from game.ui.animation.beat_choice import next_beat
from game.ui.battle.tools.defence import DefenceTool
from game.ui.battle.tools.fire import FireTool
from game.ui.battle.tools.orders import OrdersTool
from game.ui.battle.tools.salvos import SalvoTool
from game.ui.kit.canvas import Canvas
from game.ui.sound.sounds import Sound
from game.ui.table.view import TableView
from tests.support.battle import BattleWindow, duel, ship
from tests.support.skirmish import blue, launch, red, scenario_of, weapon
from tests.support.skirmish import ship as ship_named
from tests.support.yard import YardWindow

LAUNCHER = {"kind": "bolt_launcher", "class": 3, "arcs": ["FP", "F", "FS"]}
GUNS = [{"kind": kind} for kind in ("pulser", "scattergun", "k_gun", "mkp")]


def bombardment():
    target = ship((40, 24), 9, 0, weapons=GUNS, pds=1)
    return BattleWindow(duel([ship(speed=0, weapons=[LAUNCHER]), ship((30, 30), speed=0)], target))


def test_a_bolt_is_placed_by_a_click_and_warns_of_friends():
    window = bombardment()
    tool = window.enter_until(SalvoTool)
    window.click(window.at((34, 28)))
    assert (tool.confirm_label, tool.warning()) == (
        "Fire 1 bolt",
        "A bolt will burst on your own Red 2 (A6).",
    )
    window.click(window.at((42, 22)))
    assert not tool.warning()
    window.enter()
    assert window.match.table.units["red-1-bolt-1"].at == pytest.approx((42, 22), abs=0.2)


def test_pulsers_and_scatterguns_are_put_on_a_bolt_one_by_one():
    window = bombardment()
    window.enter_until(SalvoTool)
    window.click(window.at((43, 24)))
    tool = window.enter_until(DefenceTool)
    window.press("k")
    counts = []
    for _ in range(3):
        window.click(window.at("red-1-bolt-1"))
        counts.append(tool.draft().allocations[0].counts)
    assert counts == [(1, 0, 0), (2, 0, 0), (2, 0, 1)]
    window.enter()
    assert any(
        "trains 1 PDS, 1 medium pulser and 1 scattergun" in e.text for e in window.match.events
    )


def test_a_bolt_names_the_other_ships_and_the_craft_that_it_may_catch():
    foes = red((40, 24)), ship_named("red-2", (43, 26)), launch("red-boat", (30, 30))
    gunner = blue((20, 24), course=3, weapons=[weapon("bolt_launcher", "FP F FS")])
    window = BattleWindow(scenario_of(gunner, *foes))
    window.enter_until(SalvoTool)
    window.click(window.at((41, 25)))
    assert window.shows("May also catch")
    window.click(window.at((27, 31)))
    assert window.shows("No enemy ship can end there")
    assert window.shows("Under it for now: ")
    assert not window.shows("another ship first")


def test_a_formation_raises_and_lowers_its_shrouds_together():
    fleet = [ship(shroud=True), ship((20, 30), shroud=True), ship((20, 18))]
    window = BattleWindow(duel(fleet, ship((60, 24), 9)))
    tool = window.enter_until(OrdersTool)
    window.press("a")
    for key, shrouds in (("e", 2), ("e", 0), ("e", 2), ("ctrl+z", 0)):
        window.press(key)
        assert sum(order.shroud for order in tool.orders.values()) == shrouds


def test_the_briefing_gives_armour_and_the_thrust_that_is_left():
    with BattleWindow() as window:
        start.brief(window.app, load_scenario("pearl-diving"))
        window.app.step()
        assert window.shows("thrust 2 · armour")


def test_the_shroud_is_raised_by_a_key_and_outlasts_a_change_of_course():
    window = BattleWindow(duel(ship(shroud=True), ship((60, 24), 9)))
    tool = window.enter_until(OrdersTool)
    window.press("e")
    window.click(window.dart("S1"))
    assert (tool.order.notation, tool.order.shroud) == ("S1", True)
    window.enter()
    window.enter()
    assert any(event.cause is Cause.SHROUD for event in window.match.events)


def test_a_scattergun_is_aimed_with_no_fire_control():
    ours = ship(speed=0, fire_controls=0, weapons=[{"kind": "scattergun"}])
    window = BattleWindow(duel(ours, ship((16, 24), speed=0)))
    tool = window.enter_until(FireTool)
    window.click(window.at("blue-1"))
    assert [aim.weapon for aim in tool.draft().aims] == ["scattergun-1"]


@pytest.mark.parametrize(
    ("cause", "sound"),
    [
        (Cause.K_GUN, Sound.K_GUN),
        (Cause.MKP, Sound.MKP),
        (Cause.SCATTERGUN, Sound.SCATTERGUN),
        (Cause.PULSER, Sound.PULSER),
        (Cause.BURST, Sound.PLASMA),
        (Cause.PLASMA, Sound.HAIL),
        (Cause.SHROUD, Sound.SHROUD),
    ],
)
def test_each_is_seen_and_heard(cause, sound, record):
    start = next(index for index, event in enumerate(record.events) if event.cause is cause)
    table = Timeline(record).table_at(start)
    assert sound in [cue.sound for cue in next_beat(table, record.events, start).cues()]
    view, canvas = TableView(), Canvas(pygame.Surface((640, 400)))
    animator = Animator(view, table, record.events[:start])
    animator.play(record.events[start : start + 1])
    view.draw(canvas, canvas.box, animator.table)
    canvas.texts = []
    while animator.busy:
        animator.advance(0.13)
        animator.draw(canvas)
    assert record.events[start].rule in {text for text, _ in canvas.texts}


@pytest.fixture(scope="module")
def record():
    ours = [ship(speed=0, weapons=[LAUNCHER, *GUNS]), ship((5, 5), speed=0, shroud=True)]
    match = Match(duel(ours, ship((25, 24), speed=0, hull=400)), 1)
    aims = tuple(Aim(f"{gun['kind']}-1", "blue-1") for gun in GUNS)
    for answer in (
        Orders({"red-2": Order(shroud=True)}),
        Orders(),
        Salvos("red-1", (Placement("bolt_launcher-1", (30, 24)),)),
        Volley("red-1", aims),
    ):
        match.answer(answer)
    return match.record()


def test_a_pulser_is_set_in_the_set_up():
    window = YardWindow()
    window.edit_scenario(Path(__file__).parents[3] / "scenarios/hammer-and-shell.yaml")
    window.clicks(window.place((64, 20)), "Pulsers", '1 die to 36"', "Done")
    mounts = window.scene.draft.table.ship("grain").design.mounts
    assert Setting.LONG in [weapon.setting for weapon in mounts.values()]


def test_quick_battle_gives_each_side_the_navy_that_is_chosen():
    window = YardWindow("Quick battle")
    window.press("f", "g", "g")
    assert [side.name for side in window.scene.plan.table.sides] == ["Skarn Host", "Nacre Concord"]
