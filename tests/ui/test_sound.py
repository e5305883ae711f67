"""What is heard, when and where. The mixer here has SDL's dummy device, which makes no noise."""

import numpy as np
import pygame
import pytest

from game.match.loading import load_record
from game.model.events import Kind
from game.ui.kit.settings import load_settings
from game.ui.kit.ui import Ui
from game.ui.screens.settings import SettingsScreen
from game.ui.sound.recipes import synthesised
from game.ui.sound.sounds import RATE, Sound
from game.ui.sound.speaker import Speaker
from tests.support.battle import BattleWindow
from tests.support.show import Show, of
from tests.support.window import Window


@pytest.fixture
def speaker(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    speaker = Speaker()
    speaker.play(Sound.CLICK, 0.5, 0, -1)
    speaker.making.join()
    pygame.mixer.stop()
    yield speaker
    speaker.close()


def playing():
    """The peak in each ear of each sound that is playing, where 1 is full scale."""
    channels = map(pygame.mixer.Channel, range(pygame.mixer.get_num_channels()))
    sounds = [channel.get_sound() for channel in channels if channel.get_busy()]
    return np.array([abs(pygame.sndarray.array(each)).max(axis=0) / 2**15 for each in sounds])


def listening(name, kind, count=None):
    show = Show(load_record(name), of(kind), count)
    show.canvas = Ui(show.canvas.surface)
    return show, show.canvas.sounds


def test_every_sound_starts_and_ends_in_silence_and_is_not_shrill():
    for sound in Sound:
        wave, _ = synthesised(sound)
        power = abs(np.fft.rfft(wave)) ** 2
        shrill = power[np.fft.rfftfreq(len(wave), 1 / RATE) > 4000].sum() / power.sum()
        assert max(abs(wave[0]), abs(wave[-1]), shrill) < 0.01, sound


def test_a_broadside_cannot_clip(speaker):
    for shot in range(60):
        speaker.play(Sound.EXPLOSION if shot % 2 else Sound.CAPTURE, 0, 1, shot)
    assert 0.7 < playing().sum(axis=0).max() < 1


def test_a_sound_is_placed_in_stereo_and_is_not_doubled(speaker):
    for across in (0.1, 0.1, 0.9):
        speaker.play(Sound.EXPLOSION, across, 0.5, 0)
    on_the_left, on_the_right = playing()
    assert on_the_left[0] > 3 * on_the_left[1]
    assert on_the_right == pytest.approx(on_the_left[::-1], abs=0.001)


def test_with_no_device_there_is_no_sound_and_no_complaint(monkeypatch, capfd):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    speaker = Speaker()
    speaker.play(Sound.BEAM, 0.5, 1, 0)
    speaker.close()
    assert (pygame.mixer.get_init(), capfd.readouterr().err) == (None, "")


def test_a_shot_is_heard_from_the_gun_and_the_shield_from_the_target():
    def stopped(event):
        return event.kind is Kind.BEAM and event.text.endswith("stopped by Shields")

    show = Show(load_record("nyman-aftermath"), stopped, 1)
    show.canvas = Ui(show.canvas.surface)
    heard = show.canvas.sounds
    list(show.frames())
    (shot,), units = show.events, show.animator.table.units
    gun, target = (show.view.camera.to_screen(units[u].at)[0] for u in (shot.source, shot.unit))
    assert [sound for sound, _ in heard] == [Sound.DICE, Sound.BEAM, Sound.SHIELD]
    assert [across * 800 for _, across in heard] == pytest.approx([400, gun, target], abs=1)


def test_a_fight_is_heard_from_the_breach_to_the_capture():
    show, heard = listening("lesson-astern", Kind.MELEE, 6)
    list(show.frames(0.2))
    sounds = [sound for sound, _ in heard]
    assert (sounds[0], sounds[-1]) == (Sound.BREACH, Sound.CAPTURE)
    assert (sounds.count(Sound.VOLLEY), sounds.count(Sound.FALL)) == (4, 3)


def test_skipping_is_silent_and_a_stall_makes_no_pile_up():
    show, heard = listening("lesson-retaken", Kind.MOVE)
    show.animator.advance(2)
    show.animator.skip()
    show.frame(0.1)
    assert not heard
    show, heard = listening("lesson-retaken", Kind.MOVE)
    show.frame(1000)
    assert len(heard) == 3


def test_the_settings_are_kept_and_an_unseen_window_is_silent():
    with Window(SettingsScreen()) as window:
        window.click("Quiet")
        window.click("Mute")
        window.click("Full screen")
        assert (window.app.speaker, pygame.mixer.get_init()) == (None, None)
    kept = load_settings()
    assert (kept.volume, kept.muted, kept.full_screen) == (0.35, True, True)


def test_the_keys_for_mute_and_full_screen_skip_no_animation():
    with BattleWindow("cutting-out", speed=1) as window:
        while not window.battle.animator.busy:
            window.press("enter")
        window.press("ctrl+m")
        window.press("f11")
        assert window.app.settings.muted
        assert window.app.settings.full_screen
        assert window.battle.animator.busy
