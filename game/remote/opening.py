"""Begins a remote game, or opens one again. Each courier that is returned has yet to start."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from game.files.disk import is_file
from game.files.saves import GAME_SUFFIX, LETTER_SUFFIX
from game.model.scenario import Scenario
from game.remote.courier import Courier
from game.remote.invitation import (
    Address,
    Invitation,
    address_to_call,
    parse_address,
    parse_invitation,
    read_invitation,
)
from game.remote.log import read_offer
from game.remote.seat import as_offered, hosts_papers
from game.remote.stored import Papers, StoredGame, new_secret, read_game, sound_games
lazy from game.remote.guest import LiveGuest
lazy from game.remote.host import LiveHost
lazy from game.remote.letters import Postbox, addressee_of


def host_live(scenario: Scenario, side: str, listen: str) -> LiveHost:
    """Raises LinkError."""
    return LiveHost(StoredGame(papers=hosts_papers(scenario, side, False), listen=listen))


def host_by_letter(scenario: Scenario, side: str, folder: Path) -> Postbox:
    papers = hosts_papers(scenario, side, True)
    return Postbox(StoredGame(papers=papers, folder=str(folder.absolute())))


def hosted_before(invitation: Invitation, scenario: Scenario, side: str) -> Path | None:
    """The unfinished game that this invitation is to, if it is of this scenario and side."""
    for path, game in _invited_by(invitation, hosting=True):
        offer = read_offer(game.papers.entries[0])
        if not game.closed and (offer.scenario, offer.side) == (as_offered(scenario), side):
            return path
    return None


def join(source: str) -> Courier:
    """Joins or rejoins by an invitation, or by a file. Raises FileError or LinkError."""
    path = Path(source)
    if path.suffix.lower() == GAME_SUFFIX:
        return reopen(path)
    if path.suffix.lower() == LETTER_SUFFIX:
        return addressee_of(path)
    invitation = read_invitation(path) if is_file(source) else parse_invitation(source)
    for kept, game in _invited_by(invitation, hosting=False):
        return LiveGuest(replace(game, invitation=str(invitation)), kept)
    papers = Papers(new_secret(), hosting=False)
    return LiveGuest(StoredGame(papers=papers, invitation=str(invitation)))


def reopen(path: Path, listen: str | None = None) -> Courier:
    """A host listens where it did before, unless told otherwise. Raises FileError or LinkError."""
    game = read_game(path)
    if game.folder:
        return Postbox(game, path)
    if game.papers.hosting:
        return LiveHost(_moved(game, parse_address(listen)) if listen else game, path)
    return LiveGuest(game, path)


def _moved(game: StoredGame, address: Address) -> StoredGame:
    """Any free port means the one that it had, which the friend is calling."""
    before = parse_address(game.listen)
    address = address._replace(port=address.port or before.port)
    if address == before:
        return game
    invitation = parse_invitation(game.invitation)._replace(address=address_to_call(address))
    return replace(game, listen=str(address), invitation=str(invitation))


def _invited_by(invitation: Invitation, hosting: bool) -> Iterator[tuple[Path, StoredGame]]:
    """It goes by the secret, since the host's address may have changed."""
    for path, game in sound_games().items():
        if game.papers.hosting == hosting and game.invitation.endswith(invitation.code):
            yield path, game
