import pytest

from game.export.pictures.track_chart import TrackChart
from game.geometry.plane import advance, distance
from game.model.answers import Attempt
from game.model.orders import COAST, parse_order
from game.ui.battle.tools.attempt import AttemptTool
from game.ui.kit import theme
from game.ui.kit.canvas import polar
from tests.support.battle import BattleWindow, duel, ship

DRIFT = (26, 24)


def vector_window(red=None, blue=None):
    red, blue = red or ship(speed=6), blue or ship(at=(50, 30), speed=0, thrust=0)
    return BattleWindow(duel(red, blue, movement="vector"), computers={"blue": "quick"})


@pytest.fixture
def window():
    with vector_window() as window:
        yield window


def dial(window, hour):
    radius = window.tool.steering.reach.radius * window.battle.stage.camera.zoom + 22
    return polar(window.at(DRIFT), radius, hour * 30)


def notation(window):
    return window.tool.order.notation


def test_one_click_rotates_and_burns_and_pointing_tells_the_outcome(window):
    window.move(spot := window.at(advance(DRIFT, 12, 4)))
    assert window.shows("TP3, MD4 · course 1.9, speed 7, facing 12")
    assert window.shows('It drifts 6", then rotates 3 to port and burns 4".')
    window.click(spot)
    window.enter()
    moved = window.match.table.ship("red-1")
    assert (moved.at, moved.facing) == ((26, 28), 12)


def test_a_click_anywhere_in_the_region_ends_near_it(window):
    for corner in window.tool.steering.reach.outline():
        window.click(window.at(corner))
        assert distance(window.tool.ghost.end, corner) < 0.8


def test_a_drag_moves_the_end_and_keeps_the_facing_where_it_can(window):
    window.drag(window.at(DRIFT), window.at((29, 26)))
    assert notation(window) == "MD3, PP2"
    window.drag(window.at((29, 26)), window.at((26, 20)))
    assert notation(window) == "TS3, MD4"


def test_the_dial_turns_the_bow_and_keeps_the_end(window):
    window.press("up", "up")
    window.click(dial(window, 7))
    assert notation(window) == "MD2, TS4"
    window.drag(dial(window, 7), dial(window, 3), steps=1)
    assert notation(window) == "MD2"


def test_the_keys_alone_reach_every_part_of_an_order_and_say_why_they_stop(window):
    window.press("up", "up", "left", "left", "]")
    assert notation(window) == "TP2, MD2, PS1"
    window.press("]")
    assert window.shows("has 2 thruster points")
    window.press("[", "x")
    assert notation(window) == "MD2, TP2"
    window.press("down", "down", "down")
    assert notation(window) == "TP2, PR1"


@pytest.mark.parametrize("text", ["md2 tp1,pr1", "MD 2, TP 1, PR 1", "md2tp1pr1"])
def test_typed_letters_are_not_taken_for_the_map_the_tape_mines_or_craft(window, text):
    window.type(text)
    assert window.tool.order == parse_order("MD2, TP1, PR1")
    assert not window.battle.stage.measuring
    assert not window.tool.objection


@pytest.mark.parametrize(
    ("text", "reason"),
    [("md9", "has 4 drive points"), ("p2+4", "is cinematic"), ("tp2 m", "M is unfinished")],
)
def test_a_typed_order_that_is_refused_says_why_and_leaves_nothing(window, text, reason):
    window.type(text)
    assert window.shows(reason)
    window.press("enter")
    assert window.tool.order == COAST


def test_a_formation_takes_one_click_and_a_ship_in_the_region_can_still_be_picked():
    with vector_window([ship(speed=6), ship(at=(27, 22), speed=6)]) as window:
        window.click(window.at("red-2"))
        assert window.tool.ship.id == "red-2"
        window.press("a")
        window.rest()
        window.click(window.dart("TP1, MD3"))
        assert set(window.tool.orders.values()) == {parse_order("TP1, MD3")}


def test_an_order_that_hits_a_rock_is_warned_of():
    rock = {"kind": "planet", "at": [30, 24], "radius": 1.5}
    battle = duel(ship(speed=6), ship(at=(60, 40)), movement="vector", terrain=[rock])
    with BattleWindow(battle, computers={"blue": "quick"}) as window:
        window.type("md4")
        assert window.shows("Red 1 will be destroyed by terrain")


def test_any_order_that_is_pointed_at_is_judged_as_an_intercept():
    hulk = ship(at=(24.6, 26.6), speed=4, thrust=0)
    with vector_window(ship(speed=6, marines=3), hulk) as window:
        window.move(window.at((28.3, 26.1)))
        assert window.shows("In reach after 1 of her 1 orders")


def test_matching_course_carries_on_until_the_ship_is_alongside():
    with vector_window(ship(marines=3), ship(at=(34, 34), course=4, speed=3, thrust=0)) as window:
        window.press("j")
        assert window.shows("Alongside Blue 1 in")
        for _ in range(2):
            window.enter_until(AttemptTool, limit=8)
            if window.shows("contact is certain"):
                break
            window.battle.tool.load(Attempt())
            window.enter()
        assert window.shows("contact is certain")


def test_another_order_ends_the_matching():
    with vector_window(ship(marines=3)) as window:
        window.press("j", "c")
        window.enter()
        assert window.match.table.turn == 2
        assert "Match course" in window.labels


def test_matching_says_when_there_is_no_way():
    with vector_window(ship(marines=3), ship(at=(60, 24), speed=30, thrust=0)) as window:
        window.press("j")
        assert window.shows("has no safe way to match course with Blue 1")


def test_a_number_of_the_dial_can_be_clicked_over_a_ship(window):
    under = window.battle.stage.camera.to_table(dial(window, 12))
    with vector_window([ship(speed=6), ship(at=under, speed=0)]) as crowded:
        camera, first = crowded.battle.stage.camera, window.battle.stage.camera
        camera.centre, camera.zoom = first.centre, first.zoom
        crowded.click(dial(crowded, 12))
        assert (crowded.tool.ship.id, notation(crowded)) == ("red-1", "TP3")


def test_f1_lists_the_tape_only_where_t_takes_it_up(window):
    assert "T" not in dict(window.battle.keys)
    with BattleWindow(duel(ship(), ship(at=(50, 30))), computers={"blue": "quick"}) as cinematic:
        assert "tape" in dict(cinematic.battle.keys)["T"]


def test_the_track_chart_explains_its_darts(window):
    window.enter()
    assert "Darts show the facing" in TrackChart(window.match.record()).key


def test_the_menu_says_which_battles_are_by_vector():
    with BattleWindow() as window:
        assert "1 ship against 1 · vector · boarding" in window.texts
        assert not [text for text in window.texts if text.endswith("against 4 · Threshold damage")]


def test_a_plan_is_all_in_view_and_has_commas_in_no_order():
    with vector_window(ship(marines=3), ship(at=(26, 30), speed=7, thrust=0)) as window:
        window.press("j")
        window.rest()
        tool, box = window.tool, window.battle.stage.camera.box
        assert "," not in tool.matching.note("red-1", tool.order)
        assert all(box.holds(window.at(end)) for end in tool.matching.ends(tool.ship, tool.order))


def test_a_caption_at_the_rim_of_the_view_is_whole(window):
    stage = window.battle.stage
    with stage.above(window.app.ui, window.match.table) as over:
        box = stage.camera.box
        over.caption(stage.camera.to_table((box.right - 5, 300)), "next turn", theme.TEXT, (38, 0))
        assert over.reserved[-1].right <= box.right


@pytest.mark.parametrize(("hers", "shown"), [(0, True), (12, False)])
def test_intercepts_come_unasked_only_if_the_party_has_a_hope(hers, shown):
    hulk = ship(at=(24.6, 26.6), speed=4, thrust=0, marines=hers)
    with vector_window(ship(speed=6, marines=2), hulk) as window:
        assert ("Hide intercepts" in window.labels) == shown


def test_the_last_turns_report_leaves_a_fight_clear():
    battle = duel(ship(marines=3), ship(at=(20, 26), thrust=0), movement="vector")
    with BattleWindow(battle, computers={"blue": "quick"}, speed=1) as window:
        window.enter()
        window.type("pp2")
        window.enter_until(AttemptTool, limit=3)
        assert "Replay" in window.labels
        window.press("enter")
        for _ in range(40):
            if not window.shows("Boarders away"):
                window.wait(0.25)
        assert window.shows("Boarders away")
        assert "Replay" not in window.labels
