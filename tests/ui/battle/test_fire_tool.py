import math

import pytest
from msgspec.structs import replace

from game.model.events import Kind
from game.model.scenario import Objective
from game.players.suggestions.fire import suggested_volley
from game.rules.setup import opening_table
from game.ui.battle.tools.fire import FireTool
from tests.support.battle import BattleWindow, duel, ship

FORE = {"kind": "beam", "class": 2, "arcs": ["F"]}
STARBOARD = {"kind": "beam", "class": 2, "arcs": ["FS"]}
ALL_ROUND = {"kind": "beam", "class": 1}


def firing(weapons, *targets, **design):
    """Red lies still at (30, 20) on course 12, and the unarmed targets lie still too."""
    red = ship(at=(30, 20), course=12, speed=0, weapons=weapons, **design)
    window = BattleWindow(duel(red, [ship(at=at, speed=0) for at in targets]))
    window.enter_until(FireTool)
    return window


def aims(window):
    return [aim.target for aim in window.tool.draft().aims]


def test_clicking_a_target_aims_all_that_bears_and_the_rest_say_why_not():
    with firing([FORE, STARBOARD, ALL_ROUND], (30, 28), (45, 28)) as window:
        window.click(window.at("blue-2"))
        assert aims(window) == ["blue-2"]
        assert window.shows("1 die · 0.8 damage")
        assert window.shows("out of arc, W1")
        assert window.shows("out of range, W2")


def test_a_weapon_is_toggled_by_its_row_or_its_number():
    with firing([FORE, ALL_ROUND], (30, 28)) as window:
        window.click("1  Class-2 beam")
        assert len(aims(window)) == 1
        window.press("2")
        assert "Hold fire" in window.labels
        window.press("1", "enter")
        assert [event.kind for event in window.match.events].count(Kind.BEAM) == 1


def test_a_second_fire_control_allows_a_second_target():
    with firing([FORE, STARBOARD, ALL_ROUND], (30, 28), (38, 24), fire_controls=2) as window:
        window.click(window.at("blue-1"))
        window.press("right")
        assert aims(window) == ["blue-1", "blue-2", "blue-2"]
        window.click(window.at("blue-1"))
        window.hold_shift()
        window.click(window.at("blue-2"))
        assert aims(window) == ["blue-1", "blue-2", "blue-1"]


def test_holding_fire_rolls_nothing():
    with firing([FORE], (30, 28)) as window:
        window.press("x")
        assert Kind.BEAM not in [event.kind for event in window.match.events]
        assert window.match.table.turn == 2


def test_a_needle_is_aimed_at_a_chosen_system():
    with firing([{"kind": "needle", "arcs": ["F"]}], (30, 28)) as window:
        before = window.tool.draft().aims[0].system
        window.click("Needle's target")
        window.click(next(label for label in window.labels if "fire control" in label))
        assert window.tool.draft().aims[0].system != before


def off_the_bow(degrees, inches):
    angle = math.radians(degrees)
    return 30 + inches * math.sin(angle), 20 + inches * math.cos(angle)


@pytest.mark.parametrize("notches", [-3, 0, 3])
@pytest.mark.parametrize(
    ("at", "says"),
    [
        (off_the_bow(29.99, 8), "arc F 2 dice"),
        (off_the_bow(30.01, 8), "arc FS Cannot fire: out of arc, W1"),
        (off_the_bow(0, 12), '12.00", arc F 2 dice'),
        (off_the_bow(0, 12.01), '12.01", arc F 1 die'),
    ],
)
def test_the_overlay_and_the_rules_agree_at_an_edge(at, says, notches):
    with firing([FORE], at, (26, 38)) as window:
        window.wheel(window.at("blue-1"), notches)
        window.click(window.at("blue-1"))
        assert window.shows(says)
        assert ("blue-1" in aims(window)) == ("Cannot" not in says)


def test_a_target_up_and_to_the_right_is_to_starboard_on_screen():
    with firing([STARBOARD], (38, 24)) as window:
        (x, y), (right, up) = window.at("red-1"), window.at("blue-1")
        assert right > x
        assert up < y
        assert window.shows("arc FS")


def test_the_chances_to_cripple_and_to_kill_stand_beside_the_damage():
    red = ship(at=(30, 20), course=12, speed=0, weapons=[ALL_ROUND])
    with BattleWindow(duel(red, ship(at=(30, 28), speed=0, mass=10, hull=2))) as window:
        window.enter_until(FireTool)
        assert window.shows("0.8 damage · 50% to cripple, 17% to kill")


def test_v1_fire_that_could_destroy_the_prize_is_held_and_warned_of():
    red = ship(at=(30, 20), course=12, speed=0, weapons=[ALL_ROUND])
    battle = duel(red, ship(at=(30, 28), speed=0, mass=10, hull=2))
    hunter = replace(battle.sides[0], objective=Objective(capture="blue-1"))
    with BattleWindow(replace(battle, sides=(hunter, battle.sides[1]))) as window:
        window.enter_until(FireTool)
        assert not aims(window)
        window.click(window.at("blue-1"))
        assert window.shows("may destroy her (17%), losing you the battle")


def test_no_fire_is_suggested_at_a_derelict_that_must_be_captured():
    scenario = duel(ship(weapons=[{"kind": "beam", "class": 2}]), ship((30, 24)))
    red, blue = scenario.sides
    red = replace(red, objective=Objective(capture="blue-1"))
    table = opening_table(replace(scenario, sides=(red, blue)))
    assert suggested_volley(table, table.ship("red-1")).aims
    derelict = replace(table.ship("blue-1"), prize=True, crew=0)
    table = replace(table, units=table.units | {derelict.id: derelict})
    assert not suggested_volley(table, table.ship("red-1")).aims
