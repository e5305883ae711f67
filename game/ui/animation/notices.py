"""Events that are told rather than shown."""

from collections.abc import Iterator

from game.ui.animation.beat import Beat, Cue, Deed
from game.ui.animation.stage import Stage, ramp, slowing
from game.ui.kit import theme
from game.ui.kit.layout import Box
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound


class NewTurn(Beat):
    """A tab that drops from the top of the table, and holds nothing up."""

    afterglow = 1.1

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.TURN)

    def draw(self, stage: Stage) -> None:
        down = slowing(ramp(self.age, 0, 0.25)) - ramp(self.age, 0.9, self.afterglow)
        tab = Box.around((stage.box.centre[0], stage.box.y - 20 + 62 * down), 130, 36)
        stage.canvas.panel(tab, theme.RAISED, theme.BORDER, 18)
        stage.canvas.label(self.event.text, tab, theme.HEADING, theme.TEXT, "centre")


class Initiative(Deed):
    seconds = 0.7

    @property
    def colour(self) -> Colour:
        winner = self.event.initiative
        return theme.side_colour(self.after, winner) if winner and self.landed else theme.MUTED

    def prelude(self) -> str:
        return "Rolling for the initiative"


class StationsBeat(Deed):
    seconds = 0.5
    lands = 0


class Ending(Deed):
    seconds = 1.0
    lands = 0

    @property
    def colour(self) -> Colour:
        winner = self.event.outcome and self.event.outcome.winner
        return theme.side_colour(self.after, winner) if winner else theme.ACCENT

    def cues(self) -> Iterator[Cue]:
        yield Cue(Sound.ENDING)
