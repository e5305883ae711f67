"""A script: the decisions, and perhaps the dice, that make a scenario a replay."""

from game.model.data import Data


class ScriptTurn(Data, frozen=True, kw_only=True):
    turn: int
    initiative: str | None = None
    """The side that wins it, with no roll."""
    dice: tuple[int, ...] = ()
    """Faces to use before the seed's."""
