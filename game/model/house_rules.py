"""The numbers that a scenario may change in the rules. This is also their shape in a file."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, cast

from msgspec import Meta, inspect

from game.model.data import Data


class ArmourDice(StrEnum):
    ADDED = "added"
    BEST = "best"


def _about(rule: str, title: str, description: str, **limits: Any) -> Meta:
    """Files, commands, screens and the schema all take a house rule's words and range from this."""
    return Meta(title=title, description=description, extra={"rule": rule}, **limits)


class HouseRules(Data, frozen=True, kw_only=True, cache_hash=True):
    """Each default is the rule as the rulebook has it."""

    contact_range: Annotated[
        float,
        _about(
            "B1", "Contact range", "A boarder is in reach within this many inches.", ge=0.5, le=6
        ),
    ] = 1
    launch_move: Annotated[
        int,
        _about(
            "B2",
            "Launch move",
            "A launch flies this far; a fast one, half as far again.",
            ge=1,
            le=72,
        ),
    ] = 24
    approach_zone: Annotated[
        float,
        _about(
            "B5",
            "Approach zone",
            "A path that passes this near, ahead of the beam, is from the front.",
            ge=0.5,
            le=24,
        ),
    ] = 6
    armour_dice: Annotated[
        ArmourDice,
        _about("B6", "Armour dice", "Contact dice are added together, or only the best counts."),
    ] = ArmourDice.ADDED
    marine_strength: Annotated[
        int, _about("B9", "Marine strength", "A marine box has this much strength.", ge=1, le=4)
    ] = 2
    melee_hits_on: Annotated[
        int,
        _about("B9", "Melee hits on", "A boarding die hits on this face or higher.", ge=2, le=6),
    ] = 4
    pds_range: Annotated[
        float, _about("W8", "PDS range", "Point defence reaches this many inches.", ge=1, le=24)
    ] = 6
    aft_fire: Annotated[
        bool,
        _about("W1", "Aft fire", "A ship that keeps its speed may fire through its A arc."),
    ] = False


BY_THE_BOOK = HouseRules()


class HouseRule(NamedTuple):
    """One of the house rules, as a player is told of it."""

    key: str
    rule: str
    title: str
    description: str
    values: inspect.Type
    """This gives its range if it is a number, and its choices if it is a word."""

    @property
    def bounds(self) -> tuple[float, float]:
        """The least and the most that a house rule which is a number may be."""
        assert isinstance(self.values, (inspect.IntType, inspect.FloatType))
        return self.values.ge or 0, self.values.le or 0


def _described() -> Iterator[HouseRule]:
    fields = cast(inspect.StructType, inspect.type_info(HouseRules)).fields
    for field in fields:
        about = cast(inspect.Metadata, field.type)
        words, extra = about.extra_json_schema or {}, about.extra or {}
        yield HouseRule(field.name, extra["rule"], words["title"], words["description"], about.type)


HOUSE_RULES = {each.key: each for each in _described()}
