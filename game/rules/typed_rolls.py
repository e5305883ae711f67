"""Rolls whose faces come from the players: asked for one by one, or named in a script."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.model.events import Roll
from game.model.rolls import Faces, NamedDice, Purpose, TypedDice
from game.rules.dice import Dice, DiceLine, Die, ImpossibleFace, Ledger, rolled, seeded_face
from game.rules.phrases import counted, listed


class FacesWanted(Exception):  # noqa: N818
    """The players roll their own dice, and have yet to give these."""

    def __init__(self, purpose: Purpose, die: Die, so_far: Faces) -> None:
        """The purpose has a part for each die that is wanted."""
        super().__init__(purpose, die, so_far)
        self.purpose = purpose
        self.die = die
        self.so_far = so_far


def loaded(dice: Dice, typed: TypedDice) -> Dice:
    """The dice, with a script's faces for the turn that begins."""
    if isinstance(typed, tuple):
        return replace(dice, fixed=typed)
    return replace(dice, ledger=Ledger(dict(addressed(typed)))) if typed else dice


def addressed(named: NamedDice) -> Iterator[tuple[DiceLine, Faces]]:
    for owner, rolls in named.items():
        for roll_for, faces in rolls.items():
            for part, each in faces.items() if isinstance(faces, dict) else [("", faces)]:
                yield DiceLine(owner, roll_for, part), each


def asked_roll(dice: Dice, die: Die, count: int, purpose: Purpose, turn: int) -> tuple[Roll, Dice]:
    """Raises FacesWanted for the handful, and then for each lot of extra dice that it earns."""

    def face_for(parts: list[str], so_far: list[int]) -> int | None:
        if len(so_far) >= len(dice.fixed):
            wanted = replace(purpose, parts=tuple(parts[len(so_far) :]))
            raise FacesWanted(wanted, die, tuple(so_far))
        return dice.fixed[len(so_far)]

    roll = _gathered(dice, die, count, purpose, turn, face_for)
    used = len(roll.faces)
    return roll, replace(dice, count=dice.count + used, fixed=dice.fixed[used:])


def named_roll(dice: Dice, die: Die, count: int, purpose: Purpose, turn: int) -> tuple[Roll, Dice]:
    """Each die takes the next face given for its part, or else for the roll as a whole."""
    assert dice.ledger
    left, sides = dict(dice.ledger.left), len(die.scores)
    whole = DiceLine(purpose.owner, purpose.roll_for)

    def face_for(parts: list[str], so_far: list[int]) -> int | None:
        address = whole if whole in left else whole._replace(part=parts[len(so_far)])
        if not (faces := left.get(address)):
            return None
        if faces[0] > sides:
            raise ImpossibleFace(turn, len(faces), faces[0], sides, address)
        left[address] = faces[1:]
        return faces[0]

    roll = _gathered(dice, die, count, purpose, turn, face_for)
    lacking = dice.ledger.lacking + ((purpose, len(roll.blanks)),) * bool(roll.blanks)
    return roll, replace(dice, count=dice.count + len(roll.faces), ledger=Ledger(left, lacking))


def _gathered(
    dice: Dice,
    die: Die,
    count: int,
    purpose: Purpose,
    turn: int,
    face_for: Callable[[list[str], list[int]], int | None],
) -> Roll:
    """The seed rolls each die that is not given. An extra die is for the same part as its 6."""
    parts = [purpose.part(index) for index in range(count)]
    faces: list[int] = []
    blanks = []
    for index, part in enumerate(parts):
        if (face := face_for(parts, faces)) is None:
            face = seeded_face(dice, index, len(die.scores))
            blanks.append(index)
        faces.append(face)
        parts += [part] * die.rolls_again(face)
    roll, _ = rolled(Dice(0, fixed=(*faces, *dice.fixed[len(faces) :])), die, count, turn)
    return replace(roll, blanks=tuple(blanks))


def remarks(dice: Dice) -> Iterator[str]:
    """What to tell a script's author, once its turn is over, of dice too many or too few."""
    if dice.fixed:
        yield f"The script's last dice were not needed: {', '.join(map(str, dice.fixed))}"
    if not dice.ledger:
        return
    lacking: defaultdict[DiceLine, list[tuple[Purpose, int]]] = defaultdict(list)
    for purpose, count in dice.ledger.lacking:
        lacking[DiceLine(purpose.owner, purpose.roll_for)].append((purpose, count))
    for line, lacks in lacking.items():
        purposes, counts = zip(*lacks, strict=True)
        yield (
            f"{purposes[0].words}: the game rolled {counted(sum(counts), 'die', 'dice')} that "
            f"the script lacks; add to {_as_typed(line, '...')} under dice"
        )
    if spare := {address: faces for address, faces in dice.ledger.left.items() if faces}:
        lines = (_as_typed(line, " ".join(map(str, faces))) for line, faces in spare.items())
        yield f"No roll called for these dice, which are left over: {listed(lines)}"


def _as_typed(line: DiceLine, faces: str) -> str:
    inner = f"{{{line.part}: {faces}}}" if line.part else faces
    return f"`{line.owner}: {{{line.roll_for}: {inner}}}`"
