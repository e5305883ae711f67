"""Why the engine never asked the question that a line of a script answers."""

from game.geometry.arcs import arc_of
from game.geometry.plane import distance
from game.model.answers import Orders, Repairs
from game.model.orders import COAST
from game.model.table import Table
from game.model.units import Ship
from game.players.script import lines as reading
from game.players.script.lines import ScriptLine
from game.rules.boarding.approach import named_target
from game.rules.lookup import named
from game.rules.orders import check_orders
from game.rules.refusal import Refusal
from game.rules.repairs import check_repairs
from game.rules.salvos import check_placement
from game.rules.targeting import check_volley

_NO_CHANCE = {
    "second_moves": ("F2", "has no endurance to move again, and nowhere to land"),
    "jobs": ("E1", "has no wave of launches, and no boarding ship, to fly with"),
    "defence": ("E2", "had nothing to engage"),
    "strike_defence": ("E2", "had nothing to engage"),
    "board": ("B1", "has no ship in reach, or nobody to send"),
    "strikes": ("E1", "has no target in range, or cannot attack"),
    "banks": ("S7", "took no hit that left a choice of bank"),
    "stations": ("B10", "has no choice of stations"),
}


def why_unused(table: Table, line: ScriptLine) -> Refusal | None:
    """Returns None if nothing was lost, because the line asked for what happened anyway."""
    if not line.value or line.value == COAST:
        return None
    unit = table.units[line.unit]
    try:
        named(table, unit.id, (type(unit),), unit.side, "T1")
        _check(table, line, unit.side)
    except Refusal as refusal:
        return refusal
    if line.key == "orders" and line.value.coasts:
        return None
    if line.key == "stations" and set(line.value) <= set(table.ship(unit.id).stations):
        return None
    rule, reason = _NO_CHANCE.get(line.key, ("T1", "had no chance to act"))
    return Refusal(rule, f"{unit.name} {reason}")


def as_measured(table: Table, line: ScriptLine) -> str:
    """Where the game has the target of a skipped line, which a real table may not have had."""
    if line.key not in ("fire", "board", "strikes") or not line.value:
        return ""
    aims = line.value.values() if isinstance(line.value, dict) else [line.value]
    unit = table.units[line.unit]
    keys = dict.fromkeys(str(getattr(aim, "target", aim)) for aim in aims)
    targets = [table.units[key] for key in keys]
    places = [
        f'{target.name} is {distance(unit.at, target.at):.1f}" away'
        + (f", in arc {arc_of(unit.at, unit.facing, target.at)}" if isinstance(unit, Ship) else "")
        for target in targets
        if target.active and unit.active and target.side != unit.side
    ]
    remedy = "if the real table differed, correct it with `set`"
    return f" ({'; '.join([*places, remedy])})" if places else ""


def _check(table: Table, line: ScriptLine, side: str) -> None:
    """Asks the rules, where they can say more than that the chance never came."""
    match line.key:
        case "orders" | "release" | "mines" | "shroud":
            check_orders(table, side, Orders(reading.orders_of([line])))
        case "salvos":
            for placement in reading.salvos_of(line).placements:
                check_placement(table, table.ship(line.unit), placement)
        case "board":
            named_target(table, table.ship(line.unit), reading.attempt_of(table, line).target or "")
        case "fire":
            check_volley(table, reading.volley_of(table, line))
        case "repairs" | "jury_rig":
            check_repairs(table, side, Repairs(tuple(reading.repairs_of(line))))
