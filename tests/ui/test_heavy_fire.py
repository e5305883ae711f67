"""The computer fires each of the heavier weapons, and each is shown in its own way."""

from functools import cache
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.model.events import Cause
from game.model.scenario import DamageModel
from game.players.computer import computer
from game.ui.animation.beat_choice import next_beat
from game.ui.sound.sounds import Sound
from tests.support.show import Show

CAUSES = Cause.GRASER, Cause.HEAVY_GRASER, Cause.LONG_TORPEDO, Cause.SHORT_TORPEDO, Cause.MISSILE


@cache
def fought(damage=DamageModel.THRESHOLDS):
    scenario = load_scenario(Path(__file__).parents[1] / "examples" / "heavy-weapons.yaml")
    match, player = Match(replace(scenario, damage=damage), seed=1), computer("expert", 1)
    while match.question:
        match.answer(player(match.view))
    return match.record()


@pytest.mark.parametrize("damage", DamageModel)
def test_the_computer_uses_them_all_under_either_damage_rule(damage):
    assert {event.cause for event in fought(damage).events} >= set(CAUSES)


@pytest.mark.parametrize("cause", CAUSES)
def test_each_has_a_sound_of_its_own_and_ends_with_its_verdict(cause):
    show = Show(fought(), lambda event: event.cause is cause, 1)
    beat = next_beat(show.animator.table, show.events, 0)
    assert Sound[cause.name] in [cue.sound for cue in beat.cues()]
    words = {text for frame in show.frames(0.1) for text in frame}
    assert words & {"miss", f"−{show.events[0].amount}"}
