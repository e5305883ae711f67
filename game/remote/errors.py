"""What can go wrong between two players. Each error is a phrase or a sentence for a player."""


class RemoteError(Exception):
    """The base of every error here."""


class Misfit(RemoteError):  # noqa: N818
    """An entry that does not belong next in the log. It has changed nothing."""


class Repeat(Misfit):
    """An entry that the log already has."""


class Fork(Misfit):
    """A player has signed two different entries for one place in the log."""


class Disagreement(RemoteError):  # noqa: N818
    """A signed entry breaks the rules or the protocol, so the game cannot go on."""


class LinkError(RemoteError):
    """An address cannot be listened on, or an invitation does not get in."""
