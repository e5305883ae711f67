"""Plotting launches in step 7, by real input."""

import pytest

from game.model.answers import Flight, Job, Task
from game.model.events import Kind
from game.model.units import Status
from game.ui.battle.tools.orders import OrdersTool
from game.ui.battle.tools.wave import WaveTool
from tests.support.battle import BattleWindow, duel, ship
from tests.support.lab import chase
from tests.support.scenery import alike


@pytest.fixture
def plot():
    """Opens a battle at its first wave, with the table's middle in view."""
    windows = []

    def opened(scenario):
        window = BattleWindow(scenario)
        windows.append(window)
        window.sit_down()
        while not isinstance(window.tool, WaveTool):
            if isinstance(window.tool, OrdersTool):
                window.press("c")
            window.enter()
        window.battle.stage.camera.fit([(20, 12), (50, 36)])
        window.step()
        return window

    yield opened
    for window in windows:
        window.close()


def flight(window, launch="boat-1"):
    return window.tool.draft().flights.get(launch, Flight())


def test_the_stern_chase_reads_as_the_worked_example(plot):
    window = plot(chase([(33, 24)], speed=6))
    window.click(window.at("mule"))
    for words in ('8" → speed 8', "Aft arc A: 8 − 6 = difference 2", "Needs 3+ on 2 dice"):
        assert window.shows(words)
    assert {"95%", "71%", "65%", "47%"} <= set(window.texts)
    assert window.shows('2 PDS after 3"')


def test_b_goes_round_the_approach_zone(plot):
    window = plot(chase([(44, 30)], speed=6))
    window.click(window.at("mule"))
    assert window.shows("touches the zone: front")
    assert window.shows("Front, through the zone: 6 + 6 = difference 12")
    window.press("b")
    assert window.shows("Aft arc AP: 8 − 6 = difference 2")
    assert not window.shows("touches the zone")
    assert flight(window).via


def test_a_waypoint_is_added_dragged_and_removed(plot):
    window = plot(chase([(33, 24)], speed=6))
    window.click(window.at("mule"))
    window.click(window.at((37, 28)))
    assert flight(window).via == (pytest.approx((37, 28), abs=0.1),)
    window.drag(window.at((37, 28)), window.at((38, 20)))
    assert flight(window).via == (pytest.approx((38, 20), abs=0.1),)
    window.right_click(window.at((38, 20)))
    assert flight(window) == Flight(board="mule")


def test_dragging_a_leg_bends_it_and_leaves_the_camera_alone(plot):
    window = plot(chase([(33, 24)], speed=6))
    window.click(window.at("mule"))
    centre = window.battle.stage.camera.centre
    window.drag(window.at((37, 24)), window.at((37, 27)))
    assert flight(window).via == (pytest.approx((37, 27), abs=0.1),)
    assert window.battle.stage.camera.centre == centre


def test_a_path_that_is_too_long_is_refused_with_its_rule(plot):
    window = plot(chase([(33, 24)], speed=6))
    window.click(window.at("mule"))
    window.click(window.at((22, 34)))
    events = len(window.match.events)
    window.press("enter")
    assert window.shows('can fly 24"')
    assert len(window.match.events) == events
    window.press("backspace", "enter")
    assert len(window.match.events) > events or not isinstance(window.tool, WaveTool)


def test_waypoints_laid_first_are_kept_for_the_ship_clicked_next(plot):
    window = plot(chase([(33, 24)], speed=6))
    window.press("s")
    window.click(window.at((37, 28)))
    assert flight(window).board is None
    window.click(window.at("mule"))
    assert (len(flight(window).via), flight(window).board) == (1, "mule")


def test_a_launch_lands_on_a_friend(plot):
    window = plot(chase([(28, 24)]))
    window.click(window.at("jackal"))
    assert flight(window) == Flight(land="jackal")
    window.enter()
    assert window.match.table.units["boat-1"].status is Status.ABOARD


def test_landing_on_a_friend_with_no_bay_is_refused(plot):
    window = plot(
        chase([(30, 24)], red={"ships": [{"id": "gun", "design": "frigate", "at": (30, 32)}]})
    )
    before = flight(window)
    window.click(window.at("gun"))
    assert window.shows("no free bay")
    assert flight(window) == before


def test_a_sends_the_whole_wave_and_shows_its_odds(plot):
    window = plot(chase([(33, 24), (34, 28)], speed=6))
    window.press("s", "tab", "s", "a")
    window.settle()
    assert [flight(window, key).board for key in ("boat-1", "boat-2")] == ["mule", "mule"]
    assert window.shows("The wave takes Mule")
    assert window.shows("Exact")
    window.enter()
    window.enter()
    assert any(event.kind is Kind.FLY for event in window.match.events)


def test_an_escort_is_given_its_job_by_pointing(plot):
    wing = {"fighters": [{"id": "wing", "at": (36, 26)}]}
    window = plot(chase([(31, 24), (32, 20)], red=wing))
    window.press("a")
    window.click(window.at("wing"))
    assert window.tool.draft().jobs == {"wing": Job(Task.SUPPRESS, "mule")}
    window.click(window.at("mule"))
    assert window.tool.draft().jobs == {"wing": Job(Task.SHOOT_TO_KILL, "mule")}
    assert flight(window).board == "mule"


def test_odds_that_are_sampled_say_so_with_their_margin(plot):
    wing = {"fighters": [{"id": "wing", "at": (36, 26)}]}
    window = plot(chase([(31, 24), (32, 20)], red=wing))
    window.press("a")
    while not window.tool.approach.wave.fresh:
        window.wait(0.02)
    assert window.shows("Estimate, ±")


def test_the_capture_map_gives_the_chance_under_the_pointer(plot):
    window = plot(chase([(33, 24)], speed=6))
    plain = window.app.ui.surface.copy()
    window.press("m")
    window.settle()
    window.move(window.at((38.5, 24.5)))
    assert window.shows("86% here")
    assert not alike(window.app.ui.surface, plain)


def test_orders_show_a_marine_ship_its_intercepts():
    with BattleWindow(duel(ship((20, 22), 3, 8, marines=4), ship((25, 24), thrust=2))) as window:
        window.sit_down()
        window.move(window.dart("P1"))
        assert window.shows("In reach after 4 of her 11 orders")
        window.press("i")
        assert not window.shows("In reach after")


def test_orders_show_a_carrier_the_map_over_the_targets_moves():
    with BattleWindow("cutting-out") as window:
        window.sit_down()
        window.press("m")
        window.settle()
        assert window.shows("over all her moves")
        chart, ahead = window.tool.before_orders.map.chart, window.match.table.ship("margaret").at
        assert chart.at(ahead) > chart.at((ahead[0] - 10, ahead[1])) > 0


@pytest.mark.parametrize(
    ("start", "says"), [((16, 24), "Alone, it has 0% to take Mule now"), ((2, 24), "out of reach")]
)
def test_a_launch_that_hangs_back_is_told_what_boarding_would_bring(plot, start, says):
    window = plot(chase([start]))
    window.press("s")
    assert window.shows(says)
