"""What the two players write in the log. `referee` says which move is due, and from whom."""

from msgspec import Struct

from game.model.answers import Answer, Orders
from game.model.standing_orders import StandingOrders


class Packed(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, tag=True):
    """Something that travels. It is sent without the names of its fields."""


class Offer(Packed, frozen=True):
    """The host's first move."""

    key: bytes
    """The public key that signs the host's entries."""
    rules: str
    scenario: str
    """The text of a scenario file that needs no library."""
    side: str
    """The host plays this side."""
    by_letter: bool


class Accept(Packed, frozen=True):
    """The guest's first move."""

    key: bytes


class Anchor(Packed, frozen=True):
    """Commits to a hash chain, by giving the hash of its first link."""

    digest: bytes


class Link(Packed, frozen=True):
    """A player's half of the next dice. Its hash is the link that they gave before."""

    value: bytes


class SecretPlan(Packed, frozen=True):
    """What a side decides while the other is deciding too."""

    answer: Answer | None = None
    """Its deployment or its orders, if it has any to give."""
    standing: StandingOrders = StandingOrders()
    """By letter, these answer the turn's other questions."""


class Seal(Packed, frozen=True):
    """Fixes a plan without showing it."""

    digest: bytes


class Early(Packed, frozen=True):
    """The part of sealed orders that is carried out before the ships move."""

    orders: Orders


class Reveal(Packed, frozen=True):
    plan: SecretPlan
    salt: bytes


class Answered(Packed, frozen=True):
    """An answer that is no secret."""

    answer: Answer


class Resign(Packed, frozen=True):
    """Stands in for any decision, and ends the battle (V1)."""


Move = Offer | Accept | Anchor | Link | SecretPlan | Seal | Early | Reveal | Answered | Resign


class EntryBody(Packed, frozen=True, tag=False):
    """One player's moves in a row. A letter holds exactly one entry."""

    number: int
    after: bytes
    """The digest of the entry before it."""
    moves: tuple[Move, ...]
    table: bytes
    """The digest of the writer's table, once these moves are made."""
