"""An order in words, and what will probably come of it."""

from msgspec.structs import replace

from game.geometry.paths import nearest_distance
from game.geometry.plane import within
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Mine, Ship
from game.odds.fire import damage_through
from game.odds.hazards import terrain_risk
from game.odds.wording import percent
from game.players.lookahead import Outlook
from game.rules.capability import distorted, shield_room
from game.rules.movement.rule import coasting_to
from game.rules.orders import after_order
from game.rules.phrases import counted, listed
from game.rules.ruleset import ruleset
from game.rules.targeting import ready_guns, shots_at
from game.rules.terrain.hazards import encounters
from game.rules.terrain.kinds import terrain_name, terrain_rule
from game.rules.weapons.minelayer import MINE_RANGE
from game.ui.battle.ghosts import Ghost

_LATER = {
    Outlook.DOOMED: "From there, every course leaves the table (M5).",
    Outlook.TRAPPED: "From there, no course escapes a crash (N1).",
    Outlook.CORNERED: "From there, every course risks the ship in terrain (N1).",
}


def summary(ghost: Ghost) -> str:
    order = ghost.order
    parts = [order.notation, f"speed {ghost.moved.speed}"]
    if order.release:
        parts.append(f"{len(order.release)} out")
    if order.mines:
        parts.append(counted(order.mines, "mine"))
    if order.shroud:
        parts.append("shroud")
    return " · ".join(parts)


def gist(order: Order) -> str:
    return f"{len(order.release)} out" if order.release else order.notation


def describe(table: Table, ghost: Ghost) -> str:
    order = ghost.order
    name = "Coast" if order.coasts else order.notation
    return f"{name} · {ruleset(table).movement.motion_of(ghost.moved)}"


def losses(fates: dict[str, Outlook]) -> str:
    """A warning about those of these ships, by name, that an edge or terrain puts at risk."""
    words = {
        Outlook.LEAVES: "will leave the table, and the battle (M5).",
        Outlook.DOOMED: "will be unable to stop or turn before the table's edge (M5).",
        Outlook.CRASHES: "will be destroyed by terrain (N1).",
        Outlook.GAMBLES: "may be destroyed by terrain (N1).",
        Outlook.TRAPPED: "will be unable to miss the terrain ahead (N1).",
        Outlook.CORNERED: "will have to risk the terrain ahead (N1).",
    }
    names = {fate: [name for name in fates if fates[name] is fate] for fate in words}
    return " ".join(f"{listed(names[fate])} {words[fate]}" for fate in words if names[fate])


def forecast(table: Table, ship: Ship, ghost: Ghost, fate: Outlook) -> list[str]:
    hazards = _hazards(table, ship, ghost.order)
    if fate is Outlook.CRASHES:
        return hazards
    if fate is Outlook.ESCAPES:
        return [*hazards, "It gets away (V2)."]
    if fate is Outlook.LEAVES:
        return ["It leaves the table, and the battle (M5)."]
    notes = [
        *hazards,
        _LATER.get(fate),
        _strain(table, ship, ghost.overthrust),
        _mines(table, ship, ghost),
    ]
    return [note for note in (*notes, _gunnery(table, ship, ghost)) if note]


def _hazards(table: Table, ship: Ship, order: Order) -> list[str]:
    """What the path crosses that makes the ship roll, and the odds of it."""
    if not (met := encounters(table, after_order(table, ship, order))):
        return []
    what = listed(dict.fromkeys(f"{terrain_name(p)} ({terrain_rule(p).rule})" for _, p, _ in met))
    destroyed, damage = terrain_risk(table, ship, order)
    if destroyed == 1:
        return [f"It hits {what}, and is destroyed."]
    costs = [f"{percent(destroyed)} to be destroyed"] * bool(destroyed)
    costs += [f"{damage:.1f} damage"] * bool(damage)
    return [f"It crosses {what}: {', '.join(costs) or 'no damage'}."]


def _strain(table: Table, ship: Ship, points: int) -> str:
    if not points:
        return ""
    shielded = min(points, shield_room(table, ship))
    costs = [f"{shielded} chaff"] if shielded else []
    if points > shielded:
        dice = counted(points - shielded, "die", "dice")
        costs.append(f"{dice}, where a 1 costs a hull box")
    return f"Overthrust {points}: {' and '.join(costs)} (S4)."


def _mines(table: Table, ship: Ship, ghost: Ghost) -> str:
    mines = table.active(Mine, table.enemy_of(ship.side))
    near = any(within(nearest_distance(ghost.track, mine.at), MINE_RANGE) for mine in mines)
    return "The path sets off a mine (W7)." if near else ""


def _gunnery(table: Table, ship: Ship, ghost: Ghost) -> str:
    """The best exchange of fire from there, against enemies that coast."""
    moved = distorted(ghost.moved, min(ghost.overthrust, shield_room(table, ship)))  # S4
    enemies = [
        replace(enemy, at=coasting_to(enemy))
        for enemy in table.active(Ship, table.enemy_of(ship.side))
        if table.holds(coasting_to(enemy))  # M5
    ]
    dealt = max((_damage(table, [moved], enemy) for enemy in enemies), default=0)
    taken = _damage(table, enemies, moved)
    if not (dealt or taken):
        return "If the enemy coasts, nobody can fire." if ready_guns(table, ship) else ""
    return f"If the enemy coasts: {dealt:.1f} damage dealt, {taken:.1f} taken."


def _damage(table: Table, ships: list[Ship], target: Ship) -> float:
    fire = [shot for ship in ships for shot in shots_at(table, ship, target)]
    return damage_through(table, target, fire)
