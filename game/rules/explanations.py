"""What the parts of a record sheet mean, in words that follow the battle's own rules."""

from game.model.designs import FighterKind
from game.model.house_rules import HouseRules
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship
from game.rules import equipment as key
from game.rules.craft.fighter_types import FIGHTER_TYPES
from game.rules.ruleset import ruleset
from game.rules.weapons.armoury import weapon_rule

_THRUST = "An order may spend this many points on speed and turning, at most half on turning (M2)."
_ADVANCED_THRUST = "An order may spend this many points, and all of them on turning (A1)."
_PDS = (
    'Fires at fighters, launches and missiles within {house.pds_range:g}". '
    "A 4 or 5 is one hit; a 6 is two, and rolls again (W8)."
)
_SYSTEMS = {
    key.PDS: _PDS,
    key.POINT_DEFENCE: _PDS,
    key.FIRE_CONTROL: "Each one lets the ship fire at one target in a turn (W1).",
    key.ADFC: "Lets the ship's PDS cover one friend within {house.pds_range:g}\" (W8).",
    key.SCREEN: "With one level, a beam's 4 misses. With two, its 6 also does just one point (W2).",
    key.SHROUD: "Raised by order, it gives screens 2 for the turn, in which the ship fires nothing "
    "and releases no craft (A7).",
    key.HANGAR: "Holds one fighter group. The ship must coast to release or land it (F1, F4).",
    key.BAY: "Holds a launch or a tiny ship. The ship must coast to release or land it (B2).",
    key.MAGAZINE: "Holds the salvos for the launchers that it feeds (W6).",
    key.DRIVE: _THRUST,
    key.THRUST: _THRUST,
}


def about_system(table: Table, unit: Gunship, system: str) -> str:
    house = table.house_rules
    if weapon := unit.design.mounts.get(system):
        purpose = weapon_rule(weapon).about(weapon, house)
    else:
        purpose = _SYSTEMS.get(key.family_of(system), "").format(house=house)
    if system in (key.DRIVE, key.THRUST) and isinstance(unit, Ship) and unit.design.advanced_drive:
        purpose = _ADVANCED_THRUST
    damage = ruleset(table).damage.about_system(unit, system) if isinstance(unit, Ship) else ""
    return f"{purpose} {damage}".strip()


def about_armour(unit: Gunship) -> str:
    if isinstance(unit, Ship) and unit.design.outer_armour:
        return (
            "Damage falls on the outermost layer, at the top, and overflows inwards. Extra dice, "
            "and half of a warhead, start deeper; a piercing hit takes one box from each (A8)."
        )
    if isinstance(unit, Launch):
        return "Each box stops one hit (B7), and adds a die to the contact roll (B6)."
    return "It takes damage before the hull, but only half of a torpedo's or a salvo's (D1)."


def about_marines(house: HouseRules) -> str:
    return (
        f"Each box has strength {house.marine_strength} in a boarding fight, to a crew box's 1. "
        f"Each point of strength rolls a die, which hits on {house.melee_hits_on}+ (B9)."
    )


def about_fighters(kind: FighterKind) -> str:
    fighter = FIGHTER_TYPES[kind]
    traits = (
        (True, "Each fighter rolls one die when the group attacks (F3)."),
        (fighter.ship_bonus, f"It adds {fighter.ship_bonus} against ships."),
        (fighter.craft_bonus, f"It adds {fighter.craft_bonus} against fighters and launches."),
        (not fighter.strikes_ships, "It cannot strike ships."),
        (fighter.poor_dogfighter or fighter.torpedoes, "It hits other craft only on a 6."),
        (fighter.heavy, "A defence die's 4 misses it."),
    )
    return " ".join(words for applies, words in traits if applies)
