"""Whose a roll is and what it is for, by which a player is asked for it and a script gives it."""

from enum import StrEnum

from game.model.data import Data


class RollFor(StrEnum):
    """What a roll is for, as a script writes it under the unit or side that makes the roll."""

    INITIATIVE = "initiative"
    OVERTHRUST = "overthrust"
    TERRAIN = "terrain"
    MINE = "mine"
    DEFENCE = "defence"
    ATTACK = "attack"
    CONTACT = "contact"
    SIGHTING = "sighting"
    FIRE = "fire"
    THRESHOLDS = "thresholds"
    SYSTEMS = "systems"
    BOARDERS = "boarders"
    DEFENDERS = "defenders"
    REPAIRS = "repairs"
    SHOTS = "shots"
    CHAFF = "chaff"


class Purpose(Data, frozen=True):
    owner: str
    """The id of the unit, or the side, under which a script lists the roll."""
    roll_for: RollFor
    words: str
    """What a player is asked to roll, such as `Terrier's class-2 beam at Mule, 14"`."""
    parts: tuple[str, ...] = ()
    """The weapon, system or target that each die is for. The last serves any further dice."""
    target: str = ""
    """The id of the unit that it is rolled at, if its parts do not say."""

    def part(self, index: int) -> str:
        return self.parts[min(index, len(self.parts) - 1)] if self.parts else ""


Faces = tuple[int, ...]
NamedDice = dict[str, dict[RollFor, Faces | dict[str, Faces]]]
"""Faces by their owner, by what they were rolled for, and perhaps by weapon, system or target."""
TypedDice = Faces | NamedDice
"""A script gives a turn's faces in the order of its events, or else each with its roll."""
