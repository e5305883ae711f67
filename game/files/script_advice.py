"""What to tell someone who has typed a turn of a script wrongly."""

import re

from game.files.scalars import fold, read_system
from game.rules.weapons.armoury import ARMOURY

_GUARD = "{SHIP: TARGET} or {SHIP: {TARGET: 2}}"
_SHAPES = {
    "set": "{SHIP: {at: [x, y], hull_lost: 2, damaged: {drive: 1}}}",
    "orders": "{SHIP: P2+4, OTHER: coast}",
    "release": "{SHIP: [CRAFT, ...]}",
    "mines": "{SHIP: 1}",
    "shroud": "{SHIP: true}",
    "initiative": "SIDE, or give its dice as dice: {red: {initiative: 5}, blue: {initiative: 3}}",
    "moves": "{GROUP: [x, y]}",
    "salvos": "{SHIP: {salvo_rack-1: [x, y]}}",
    "second_moves": "{GROUP: [x, y]} or {GROUP: {land: SHIP}}",
    "flights": "{LAUNCH: {via: [[x, y]], board: SHIP}}",
    "jobs": "{GROUP: {suppress: SHIP}}",
    "defence": _GUARD,
    "board": "{SHIP: TARGET}",
    "strikes": "{GROUP: TARGET}",
    "strike_defence": _GUARD,
    "fire": "{SHIP: TARGET} or {SHIP: {beam-1: TARGET, beam-2: OTHER}}; faces go under `dice`",
    "banks": "{SHIP: [beam-2, beam-1]}",
    "stations": "{PRIZE: [drives, weapons]}",
    "repairs": "{SHIP: {drive: 3}}, with the repair parties on each system",
    "jury_rig": "{SHIP: [SYSTEM, ...]}",
    "concede": "SIDE",
    "dice": "5 6 4, or by roll, as {red: {initiative: 5}, SHIP: {fire: 5 6 4}}",
}
_MISNOMERS = {
    "position positions place at course speed": "to put a ship where it was as the turn began, "
    "write set: {SHIP: {at: [x, y]}}",
    "damage hits hull destroyed correction corrections": "damage follows from `fire` and `dice`; "
    "to correct it, write set: {SHIP: {hull_lost: 2}} in the next turn",
    "move movement": "ships move by `orders`, fighters by `moves` and launches by `flights`",
    "roll rolls die threshold thresholds": "write dice: {SHIP: {fire: 5 6 4, thresholds: 1 6}}",
    "comment comments story text": "write it under `note`",
    "launch launches": "craft leave their ship under `release`, and launches fly under `flights`",
    "pds": "PDS fire under `defence`, or under `strike_defence` at fighters and salvos",
    "winner result": "the rules judge the winner; to end early, write concede: SIDE",
}
_IN_A_CORRECTION = {
    "position place": "write at: [x, y]",
    "heading": "write `course`",
    "damage hits hull": "write the boxes lost as `hull_lost`, and systems as damaged: {drive: 1}",
    "id name design settings": "that cannot change during a battle; take it out",
}


def with_shape(problem: str, key: str) -> str:
    """A problem under one of a turn's keys, with how the key is written unless it says enough."""
    is_vague = re.search(r" should be |^unknown key|^there is no ", problem)
    if key in _SHAPES and is_vague and not problem.endswith("?") and "write" not in problem:
        # What a shape calls for is better shown than told.
        problem = re.sub(r"; if it is text, quote it|, as in \{key: value\}", "", problem)
        return f"{problem}. It is written {key}: {_SHAPES[key]}"
    return problem


def instead_of_key(typed: str, in_a_turn: bool) -> str | None:
    """What to write for a key that people expect of a turn, or else of a correction."""
    known = _MISNOMERS if in_a_turn else _IN_A_CORRECTION
    return next((remedy for words, remedy in known.items() if fold(typed) in words.split()), None)


def instead_of_roll(typed: str) -> str | None:
    """What to write for a weapon that is given as if it were a kind of roll."""
    weapon = read_system(typed)
    if (kind := weapon.partition("-")[0].removesuffix("s")) in ARMOURY:
        return f"write fire: 5 6 4, or fire: {{{weapon if '-' in weapon else kind + '-1'}: ...}}"
    return "write it as `defence`" if weapon.startswith("pds") else None
