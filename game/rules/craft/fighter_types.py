"""The table of fighter types, and the dice that each rolls (F1 to F3)."""

from game.model.data import Data
from game.model.designs import FighterKind
from game.model.units import Bolt, Group, Launch, Salvo, Ship
from game.rules.craft.launch_types import is_heavy
from game.rules.dice import ONLY_A_SIX, STAND_IN, Die, beam_die, defence_die
from game.rules.weapons.heavy_missile import PDS_AT_A_MISSILE
from game.rules.weapons.rule import Mark

FULL_GROUP = 6
SECOND_MOVE = 12
TORPEDO_RUN = Die((0, 0, 0, 4, 5, 6))


class FighterType(Data, frozen=True, kw_only=True):
    points: int
    move: int = 24
    endurance: int = 6
    strikes_ships: bool = True
    ship_bonus: int = 0
    craft_bonus: int = 0
    poor_dogfighter: bool = False
    heavy: bool = False
    torpedoes: bool = False


FIGHTER_TYPES = {
    FighterKind.STANDARD: FighterType(points=18),
    FighterKind.INTERCEPTOR: FighterType(points=18, craft_bonus=1, strikes_ships=False),
    FighterKind.FAST: FighterType(points=24, move=36),
    FighterKind.LONG_RANGE: FighterType(points=24, endurance=9),
    FighterKind.ATTACK: FighterType(points=24, ship_bonus=1, poor_dogfighter=True),
    FighterKind.HEAVY: FighterType(points=30, heavy=True),
    FighterKind.TORPEDO: FighterType(points=36, torpedoes=True),
}

SmallTarget = Group | Launch | Salvo | Bolt | Ship
"""What defence dice are rolled at. A ship is one only while it tries for contact (B3)."""


def has_torpedoes(group: Group) -> bool:
    return FIGHTER_TYPES[group.kind].torpedoes and not group.torpedoes_spent


def die_against_ship(group: Group, screens: int) -> Die:
    fighter = FIGHTER_TYPES[group.kind]
    if fighter.torpedoes:
        return ONLY_A_SIX if group.torpedoes_spent else TORPEDO_RUN
    return beam_die(screens, fighter.ship_bonus)


def die_against_craft(group: Group, target: SmallTarget) -> Die:
    fighter = FIGHTER_TYPES[group.kind]
    exhausted = not (group.endurance or group.attacked)  # F2
    if fighter.torpedoes or exhausted or mark_of(target) in (Mark.BOLT, Mark.MISSILE):
        return ONLY_A_SIX
    if isinstance(target, Salvo):
        return STAND_IN
    if fighter.poor_dogfighter:
        return ONLY_A_SIX
    return defence_die(shrugs_off_fours(target), fighter.craft_bonus)


def pds_die(target: SmallTarget) -> Die:
    if isinstance(target, Salvo) and target.single:
        return PDS_AT_A_MISSILE
    return ONLY_A_SIX if isinstance(target, Bolt) else defence_die(shrugs_off_fours(target))


def mark_of(target: SmallTarget) -> Mark:
    if isinstance(target, (Ship, Bolt)):
        return Mark.SHIP if isinstance(target, Ship) else Mark.BOLT
    if isinstance(target, Salvo) and target.single:
        return Mark.MISSILE
    return Mark.HEAVY if shrugs_off_fours(target) else Mark.LIGHT


def shrugs_off_fours(target: SmallTarget) -> bool:
    if isinstance(target, Group):
        return FIGHTER_TYPES[target.kind].heavy
    return isinstance(target, Launch) and is_heavy(target.design)
