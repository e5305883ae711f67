"""The numbered, append-only log of signed entries. It does no I/O."""

from msgspec import msgpack
lazy from nacl.exceptions import CryptoError
lazy from nacl.signing import SigningKey, VerifyKey

from game.files.envelope import UNDECODABLE
from game.model.table import Table
from game.remote import hashes
from game.remote.errors import Disagreement, Fork, Misfit, Repeat
from game.remote.moves import Accept, EntryBody, Move, Offer
from game.remote.referee import Referee

_SIGNATURE_BYTES = 64
ALTERED = "has been altered or damaged since it was written"


def read_entry(signed: bytes) -> EntryBody:
    """What an entry says, whoever signed it. Raises Misfit."""
    try:
        entry = msgpack.decode(signed[_SIGNATURE_BYTES:], type=EntryBody)
    except UNDECODABLE as error:
        raise Misfit(ALTERED) from error
    if entry.number < 0 or not entry.moves:
        raise Misfit(ALTERED)
    return entry


def read_offer(signed: bytes) -> Offer:
    """The offer in a log's first entry. Raises Misfit."""
    entry = read_entry(signed)
    if entry.number:
        raise Misfit("is not the first of its game")
    offer = entry.moves[0]
    if not (isinstance(offer, Offer) and is_signed(signed, offer.key)):
        raise Misfit(ALTERED)
    return offer


def is_signed(signed: bytes, key: bytes) -> bool:
    try:
        VerifyKey(key).verify(signed)
    except CryptoError:
        return False
    return True


class SignedLog:
    def __init__(self, offer: Offer) -> None:
        self.referee = Referee(offer)
        self.entries: list[bytes] = []
        """Each is an Ed25519 signature, then the `EntryBody` that it signs."""
        self._digested: tuple[Table, bytes] | None = None

    def signer(self, signed: bytes) -> str:
        """The side that wrote an entry which is next in the log. Raises Misfit for any other."""
        entry, referee, count = read_entry(signed), self.referee, len(self.entries)
        keys = dict(referee.keys)
        if isinstance(first := entry.moves[0], Accept):
            keys.setdefault(referee.guest, first.key)
        side = next((side for side, key in keys.items() if is_signed(signed, key)), None)
        if side is None and isinstance(first, Accept) and is_signed(signed, first.key):
            raise Misfit("is from a third player, who accepted the game too late")
        if side is None:
            raise Misfit(ALTERED)
        if entry.number > count:
            raise Misfit(f"is out of order: it is number {entry.number + 1}, not {count + 1}")
        if entry.number < count and signed == self.entries[entry.number]:
            raise Repeat(f"is number {entry.number + 1}, which this game already has")
        if entry.number < count or entry.after != self._head():
            raise Fork(f"is a second version of number {min(entry.number + 1, count)}")
        return side

    def append(self, signed: bytes) -> None:
        """Raises Misfit, which changes nothing, or Disagreement, which ends the game."""
        side, entry = self.signer(signed), read_entry(signed)
        for move in entry.moves[0 if self.entries else 1 :]:  # The referee has had the offer.
            self.referee.take(side, move)
        if self.referee.offer.by_letter and (due := self.referee.due) and due.side == side:
            raise Disagreement(f"letter {entry.number + 1} leaves out some of its writer's moves")
        if entry.table != self._table_digest():
            turn = self.referee.position.table.turn
            raise Disagreement(f"the two tables differ in turn {turn}")
        self.entries.append(signed)

    def sign(self, moves: tuple[Move, ...], key: SigningKey) -> None:
        """Appends moves of our own, which the referee has already taken."""
        entry = EntryBody(len(self.entries), self._head(), moves, self._table_digest())
        self.entries.append(bytes(key.sign(msgpack.encode(entry))))

    def _head(self) -> bytes:
        return hashes.entry_digest(self.entries[-1]) if self.entries else b""

    def _table_digest(self) -> bytes:
        table = self.referee.position.table
        if not self._digested or self._digested[0] is not table:
            self._digested = table, hashes.table_digest(table)
        return self._digested[1]
