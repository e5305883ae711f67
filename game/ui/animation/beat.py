"""One thing seen to happen: an event, or a few that happen at once."""

from collections.abc import Iterator, Sequence
from functools import reduce
from typing import NamedTuple

from game.geometry.plane import Point
from game.model.events import Event, apply
from game.model.table import Table
from game.ui.animation.captions import draw_caption
from game.ui.animation.stage import Stage, ramp
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.ui.sound.sounds import Sound
from game.ui.table.camera import Camera
from game.ui.table.pieces import Pose


class Cue(NamedTuple):
    sound: Sound
    share: float = 0
    """The share of the beat's time after which it is heard."""
    place: str | float = 0.5
    """The id of the unit that it comes from, or a share of the way across the view."""


class Beat:
    """What it draws depends on its age alone. This one is bookkeeping, and takes no time."""

    seconds = 0.0
    lands = 0.0
    """The share of its time after which its events change the table."""
    afterglow = 0.0
    """Seconds for which it is still drawn, while the next beat plays."""
    has_card = False
    covers_table = False
    """Whether that card takes the whole of the table's room."""

    def __init__(self, before: Table, events: Sequence[Event]) -> None:
        self.before = before
        self.events = events
        self.after = reduce(apply, events, before)
        self.age = 0.0
        self.landed = False

    @property
    def event(self) -> Event:
        return self.events[0]

    @property
    def progress(self) -> float:
        return min(self.age / self.seconds, 1) if self.seconds else 1

    @property
    def overtime(self) -> float:
        return self.age - self.seconds

    @property
    def since_landing(self) -> float:
        """Counts the seconds since it landed, which are negative until then."""
        return self.age - self.lands * self.seconds

    @property
    def fading(self) -> float:
        """From 0 as it lands, to 1 as its afterglow ends."""
        return ramp(self.since_landing, 0, self.seconds * (1 - self.lands) + self.afterglow)

    def subjects(self) -> list[Point]:
        """What must be in view."""
        return []

    def poses(self) -> dict[str, Pose]:
        return {}

    def cues(self) -> Iterator[Cue]:
        """Lists what is heard. Like what is seen, it depends on the events alone."""
        yield from ()

    def steer(self, camera: Camera) -> None:
        """Moves the camera, if that is what the beat is for."""

    def draw(self, stage: Stage) -> None:
        """Its effects on the table."""

    def draw_card(self, stage: Stage) -> None:
        """Its words and dice."""


class Deed(Beat):
    """Something done to `unit`, perhaps by `source`, and told on a card with its dice."""

    seconds = 0.6
    lands = 0.45
    has_card = True

    @property
    def unit(self) -> str:
        return self.event.unit or ""

    @property
    def source(self) -> str:
        return self.event.source or self.unit

    @property
    def colour(self) -> Colour:
        """A beat has the colour of the side that acts."""
        actor = self.after.units.get(self.source)
        return theme.side_colour(self.after, actor.side) if actor else theme.ACCENT

    @property
    def rolling(self) -> float:
        """From 0 as the dice are thrown, to 1 once the last is still."""
        return ramp(self.progress, 0, self.lands * 0.8)

    def cues(self) -> Iterator[Cue]:
        if self.event.roll.faces:
            yield Cue(Sound.DICE)

    def prelude(self) -> str:
        """What the card says while the dice are in the air. It must not give away the result."""
        return self.name_of(self.source)

    def name_of(self, unit_id: str) -> str:
        return self.after.units[unit_id].name

    def subjects(self) -> list[Point]:
        units = self.after.units
        return [units[unit_id].at for unit_id in (self.unit, self.source) if unit_id in units]

    def draw_card(self, stage: Stage) -> None:
        waiting = self.event.roll.faces and self.rolling < 1
        text = self.prelude() if waiting else self.event.text
        draw_caption(stage, self.subjects(), self.event, text, self.colour, self.rolling)
