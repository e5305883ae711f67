"""An approach in words, for the window and the command line alike."""

from collections import Counter

from game.model.house_rules import ArmourDice
from game.model.table import Table
from game.model.units import Group, Gunship, Launch, Ship
lazy from game.odds.boarding import Odds
lazy from game.odds.run import DebrisMet
lazy from game.odds.salvos import ordnance_on
lazy from game.rules.boarding.approach import Approach, contact_dice
lazy from game.rules.engagement.allocation import stand_in_beams
lazy from game.rules.equipment import pds_named
lazy from game.rules.phrases import counted, listed
lazy from game.rules.weapons.armoury import weapon_rule

WORKING = "Working it out…"
INTERCEPT_BASIS = (
    "Her orders count as equally likely. Other ships coast, and every defender that bears fires."
)


def percent(chance: float, places: int = 0) -> str:
    """Never rounds a risk away: only a certainty reads 0% or 100%."""
    least = 10 ** -(places + 2)
    if 1e-9 < chance < least:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least < chance < 1 - 1e-9 else f"{chance:.{places}%}"


def inches(distance: float) -> str:
    """Rounds to a tenth, unless that would hide which side of a whole inch it lies (B4)."""
    near_whole = abs(distance - round(distance)) < 0.05
    return f'{round(distance, 2 if near_whole else 1):g}"'


def guns(table: Table, unit_id: str, pds: int, beams: int = 0, scatterguns: int = 0) -> str:
    if isinstance(unit := table.units[unit_id], Group):
        return counted(unit.fighters, "fighter")
    keys = stand_in_beams(table, table.gunship(unit_id)) if beams else []
    nouns = {weapon_rule(table.gunship(unit_id).design.mounts[key]).noun for key in keys}
    others = ((beams, nouns.pop() if len(nouns) == 1 else "gun"), (scatterguns, "scattergun"))
    return " + ".join(
        [pds_named(table.gunship(unit_id).design, pds)] * bool(pds)
        + [counted(*each) for each in others if each[0]]
    )


def debris_dice(met: DebrisMet) -> str:
    return counted(met.dice, "die", "dice")


def the_sum(approach: Approach, target: Ship) -> str:
    """Shows how the two speeds give the velocity difference (B5)."""
    if approach.matched:
        return "course and speed matched"
    sign = "+" if approach.front else "−"
    floored = not approach.front and approach.speed < target.speed
    result = "is below 0, so" if floored else "="
    return f"{approach.speed} {sign} {target.speed} {result} difference {approach.difference}"


def the_roll(table: Table, boarder: Gunship, approach: Approach) -> str:
    """Says what the contact roll needs (B6)."""
    if approach.automatic:
        return "Contact is automatic"
    most, least = contact_dice(table, boarder, boarder.armour), contact_dice(table, boarder, 0)
    best_of = "the best of " * (most > 1 and table.house_rules.armour_dice is ArmourDice.BEST)
    needs = f"Needs {approach.difference + 1}+ on {best_of}{counted(most, 'die', 'dice')}"
    stripped = isinstance(boarder, Launch) and least < most
    return f"{needs} ({least} with no armour)" if stripped else needs


def salvo_note(table: Table, target: Ship, odds: Odds) -> str:
    """Names any salvos that will strike before the fight (W6), and says if the odds are sampled."""
    if not (odds.contact and (placed := ordnance_on(table, target))):
        return f"{certainty(odds.margin)}, as the fight is so large." if odds.margin else ""
    kinds = Counter(type(each).__name__.lower() for each in placed)
    note = f"Counts {listed(counted(n, kind) for kind, n in kinds.items())} already placed"
    if (destroyed := odds.destroyed / odds.contact) >= 0.005:
        note += f": {percent(destroyed)} that {target.name} is destroyed before the fight"
    return f"{note} ({certainty(odds.margin).lower()})." if odds.margin else f"{note}."


def certainty(margin: float) -> str:
    return f"Estimate, ±{margin:.1%}" if margin else "Exact"
