"""The settings, as a dialog over any scene."""

from collections.abc import Mapping

from msgspec.structs import replace

from game.ui.kit import theme
from game.ui.kit.dialogs import dialog_card
from game.ui.kit.layout import Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, tabs, toggle
from game.ui.sound.sounds import Sound

_SCALES = {"75%": 0.75, "90%": 0.9, "Auto": 1, "110%": 1.1, "120%": 1.2}
_SPEEDS = {"Slow": 0.5, "Normal": 1, "Fast": 2, "Very fast": 4, "Instant": 0}
_VOLUMES = {"Faint": 0.15, "Quiet": 0.35, "Normal": 0.6, "Loud": 0.8, "Full": 1}


class SettingsScreen(Scene):
    floats = True

    def frame(self, ui: Ui) -> None:
        footer, body = dialog_card(ui, "Settings", 460, 412).cut_bottom(36)
        column, old = Column(body, gap=4), self.app.settings
        note = "It follows the window, and grows only as far as everything fits."
        scale = _setting(ui, column, "Size of text and panels", note, _SCALES, old.ui_scale)
        note = "Any key skips an animation."
        speed = _setting(ui, column, "Animation", note, _SPEEDS, old.animation_speed)
        note = "Each sound comes from where it happens on the screen."
        volume = _setting(ui, column, "Volume", note, _VOLUMES, old.volume)
        if volume != old.volume:
            ui.play(Sound.REPAIR)
        new = replace(
            old,
            ui_scale=scale,
            animation_speed=speed,
            volume=volume,
            muted=toggle(ui, column.take(30), "Mute", old.muted, key="ctrl+m"),
            full_screen=toggle(ui, column.take(30), "Full screen", old.full_screen, key="f11"),
        )
        if new != old:
            self.app.change_settings(new)
        done = button(ui, footer.cut_right(120)[0], "Done", key="enter", look=Look.PRIMARY)
        if done or ui.key("escape"):
            self.app.pop()


def _setting(
    ui: Ui, column: Column, title: str, note: str, options: Mapping[str, float], value: float
) -> float:
    ui.label(title, column.take(20), theme.BOLD)
    ui.label(note, column.take(18), theme.SMALL, theme.MUTED)
    values = list(options.values())
    before = values.index(value) if value in values else -1
    chosen = tabs(ui, column.take(34), list(options), before)
    column.skip(14)
    return value if chosen == before else values[chosen]
