from random import Random

import pytest
from msgspec.structs import replace

from game.learning.lessons.vector import VectorLesson
from game.match.loading import load_record
from game.match.timeline import Timeline
from game.model.events import Kind
from game.rules.damage.systems_table import TABLE
from game.ui.animation.animator import Animator
from game.ui.animation.beat import Deed
from tests.support.battle import BattleWindow
from tests.support.games import folded, played
from tests.support.show import Show, of


@pytest.mark.parametrize("name", ["carrier-assault", "nyman-vs-nemesis", "convoy", "cutting-out"])
def test_a_random_game_is_shown_in_order_and_ends_on_its_table(name):
    record = played(name, until=lambda match: match.table.turn > 8).record()
    show, timeline, random = Show(record), Timeline(record), Random(1)
    show.animator.close_ups = True
    while show.animator.moving:
        show.frame(random.random() * 0.4)
        assert show.animator.table == timeline.table_at(show.animator.shown)
    assert (show.animator.shown, show.view.poses) == (len(record.events), {})


def test_all_ships_slide_at_once_and_pivot_between_their_legs():
    show = Show(load_record("lesson-astern"), of(Kind.MOVE), 2)
    path = show.events[0].path
    poses = [dict(show.view.poses) for _ in show.frames(0.01)][:-1]
    assert all(set(each) == {"fingers", "mule"} for each in poses)
    middle = poses[len(poses) // 2]["fingers"]
    assert middle.at == pytest.approx(path[1], abs=0.2)
    courses = [poses[0]["fingers"].course, middle.course, poses[-1]["fingers"].course]
    assert courses == pytest.approx([2, 2.5, 3], abs=0.1)


def test_under_vector_movement_a_ship_slides_straight_while_it_rotates():
    show = Show(load_record(VectorLesson().path), of(Kind.MOVE), 2)
    poses = [show.view.poses.get("raider") for _ in show.frames(0.05)][:-1]
    assert {pose.at[1] for pose in poses} == {12}
    facings = [pose.course for pose in poses]
    assert facings == sorted(facings, reverse=True)
    assert (facings[0], facings[-1]) == pytest.approx((3, 0), abs=0.1)


def test_a_hit_is_not_told_or_taken_until_it_lands():
    show = Show(load_record("lesson-astern"), of(Kind.DEFENCE), 1)
    (shot,) = show.events
    assert shot.text not in show.frame(0.1)
    assert show.animator.table.units[shot.unit].armour == 1
    assert {shot.text, "−1"} <= set(show.frame(0.6))
    assert show.animator.table.units[shot.unit].armour == 0


def test_a_d10_lands_on_the_damage_table():
    show = Show(load_record("nyman-aftermath"), lambda event: event.rule == "S7", 1)
    *_, words = show.frames()
    assert show.events[0].text in words
    assert {str(face) for face in range(1, len(TABLE) + 1)} <= set(words)


def test_bookkeeping_takes_no_time():
    show = Show(load_record("lesson-astern"), of(Kind.NOTE), 1)
    show.frame(0)
    assert not show.animator.busy


def test_a_long_run_of_one_kind_speeds_up():
    show = Show(load_record("nyman-aftermath"), of(Kind.BEAM), 1)
    one = len(list(show.frames()))
    show.animator.play(show.events * 20)
    assert len(list(show.frames())) < one * 20 / 2


@pytest.mark.parametrize("finish", [Animator.skip, lambda animator: animator.advance(0, speed=0)])
def test_skipping_and_no_animation_show_the_result_at_once(finish):
    record = load_record("lesson-retaken")
    show = Show(record, of(Kind.MOVE))
    show.frame(0.3)
    finish(show.animator)
    assert (show.animator.table, show.animator.moving) == (folded(record), False)
    assert not show.view.poses


def test_speed_scales_time():
    slow, fast = (Show(load_record("lesson-retaken")) for _ in range(2))
    slow.animator.advance(8)
    fast.animator.advance(2, speed=4)
    assert 0 < slow.animator.shown == fast.animator.shown < len(slow.events)


def test_the_camera_moves_only_for_action_that_is_out_of_view():
    record = load_record("nyman-aftermath")
    seen, missed = Show(record, of(Kind.BEAM), 1), Show(record, of(Kind.BEAM), 1)
    camera, before = missed.view.camera, seen.view.camera.centre
    camera.fit([(2, 2)])
    list(seen.frames())
    assert seen.view.camera.centre == before
    shown = missed.animator.shown
    while missed.animator.shown == shown:
        missed.frame(0.05)
    (shot,), units = missed.events, missed.animator.table.units
    assert all(camera.box.holds(camera.to_screen(units[u].at)) for u in (shot.unit, shot.source))


def test_any_key_skips_in_a_battle():
    with BattleWindow("cutting-out", speed=1) as window:
        while not window.battle.animator.busy:
            window.press("enter")
        window.press("x")
        assert window.battle.animator.shown == len(window.match.events)


@pytest.mark.parametrize("name", ["nyman-aftermath", "lesson-suppression"])
def test_a_card_keeps_the_result_back_while_the_dice_roll_whatever_its_words(name):
    record = load_record(name)
    secret = "Secret: result: here"
    events = tuple(replace(e, text=secret) if e.roll.faces else e for e in record.events)
    show, rolls = Show(replace(record, events=events)), 0
    for words in show.frames(0.1):
        beat = show.animator._beat
        if isinstance(beat, Deed) and beat.event.roll.faces and beat.rolling < 1:
            rolls += 1
            assert "Secret" not in " ".join(words)
    assert rolls
