"""An order in words, and what will probably come of it."""

from msgspec.structs import replace

from game.geometry.paths import nearest_distance
from game.geometry.plane import within
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Mine, Ship
from game.odds.fire import damage_through
from game.players.lookahead import Fate
from game.rules.capability import distorted, shield_room
from game.rules.movement.rule import coasting_to
from game.rules.phrases import counted, listed
from game.rules.targeting import ready_guns, shots_at
from game.rules.weapons.minelayer import MINE_RANGE
from game.ui.battle.ghosts import Ghost


def summary(ship: Ship, order: Order) -> str:
    parts = [order.notation, f"speed {ship.speed + order.change}"]
    if order.release:
        parts.append(f"{len(order.release)} out")
    if order.mines:
        parts.append(counted(order.mines, "mine"))
    return " · ".join(parts)


def gist(order: Order) -> str:
    return f"{len(order.release)} out" if order.release else order.notation


def describe(ship: Ship, ghost: Ghost) -> str:
    order = ghost.order
    name = "Coast" if order.coasts else order.notation
    return f"{name} · speed {ship.speed + order.change}, course {ghost.course}"


def losses(fates: dict[str, Fate]) -> str:
    """A warning about those of these ships, by name, that are lost over an edge."""
    words = {
        Fate.LEAVES: "will leave the table, and the battle (M5).",
        Fate.DOOMED: "will be unable to stop or turn before the table's edge (M5).",
    }
    names = {fate: [name for name in fates if fates[name] is fate] for fate in words}
    return " ".join(f"{listed(names[fate])} {words[fate]}" for fate in words if names[fate])


def forecast(table: Table, ship: Ship, ghost: Ghost, fate: Fate) -> list[str]:
    if fate is Fate.ESCAPES:
        return ["It gets away (V2)."]
    if fate is Fate.LEAVES:
        return ["It leaves the table, and the battle (M5)."]
    doom = "From there, every course leaves the table (M5)." * (fate is Fate.DOOMED)
    notes = [doom, _strain(table, ship, ghost.overthrust), _mines(table, ship, ghost)]
    return [note for note in (*notes, _gunnery(table, ship, ghost)) if note]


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
    moved = replace(ship, at=ghost.end, course=ghost.course)
    moved = distorted(moved, min(ghost.overthrust, shield_room(table, ship)))  # S4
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
