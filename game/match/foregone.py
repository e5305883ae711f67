"""Questions whose answer can change nothing, so that no person need be asked them."""

from game.geometry.arcs import arc_of
from game.geometry.paths import nearest_distance
from game.geometry.plane import Point, advance, between, distance, within
from game.model.answers import Answer, Salvos
from game.model.questions import AskRepairs, AskSalvos, View
from game.model.table import Table
from game.model.units import Group, Launch, Salvo, Ship, Status
from game.odds.what_if import rehearsal
from game.players.suggest import suggest
from game.rules.orders import drive_of, has_forfeited, legal_orders, track_of
from game.rules.ruleset import ruleset
from game.rules.salvos import danger_range, ready_launchers
from game.rules.targeting import open_arcs
from game.rules.turn import end_turn
from game.rules.weapons.armoury import ordnance_rule, reach


def foregone_answer(view: View) -> Answer | None:
    """Repairs once the battle is decided, or no salvo from a ship that could hit nothing."""
    table, question = view.table, view.question
    if isinstance(question, AskRepairs) and is_decided(table):
        return suggest(view)
    if isinstance(question, AskSalvos):
        ends = _ends(table, table.enemy_of(question.side))
        for ship in map(table.ship, question.ships):
            launchers = ready_launchers(table, ship)
            bursts = any(ordnance_rule(ship.design.mounts[key]).burst_range for key in launchers)
            if bursts and _has_craft(table, table.enemy_of(ship.side)):
                continue
            if not any(_could_hit(table, ship, key, end) for key in launchers for end in ends):
                return Salvos(ship.id)
    return None


def is_decided(table: Table) -> bool:
    """Whether the battle would be over if this turn ended now. No repair bears on that (V1)."""
    play = rehearsal(table)
    end_turn(play)
    return play.table.outcome is not None


def _has_craft(table: Table, side: str) -> bool:
    """Whether a side has anything but ships that could fly under a bolt this turn (A6)."""
    in_play = (Status.ACTIVE, Status.ABOARD)
    craft = (*table.every(Launch), *table.active(Group), *table.active(Salvo))
    return any(each.side == side and each.status in in_play for each in craft)


def _ends(table: Table, side: str) -> list[Point]:
    """Places on the table where a side's ships can end their moves, the furthest among them."""
    rule, ends = ruleset(table).movement, set()
    for ship in table.active(Ship, side):
        ends |= {track_of(table, ship, order)[-1] for order in legal_orders(table, ship)}
        for facing in () if has_forfeited(table, ship) else range(1, 13):
            ends.update(rule.furthest(ship, drive_of(table, ship), facing))
    return list(filter(table.holds, ends))


def _could_hit(table: Table, ship: Ship, launcher: str, end: Point) -> bool:
    """Whether the end is in range of a mark in the launcher's arcs, or on the edge of one (W6)."""
    weapon = ship.design.mounts[launcher]
    limit, arcs, danger = reach(weapon), open_arcs(ship, launcher), danger_range(table, weapon)
    if not within(distance(ship.at, end), limit + danger):
        return False
    if arc_of(ship.at, ship.facing, end) in arcs:
        return True
    rim = [advance(ship.at, hour, limit) for hour in range(12)]
    edges = (
        (ship.at, tip)
        for before, tip, after in zip(rim[-1:] + rim[:-1], rim, rim[1:] + rim[:1], strict=True)
        if any(arc_of(ship.at, ship.facing, between(tip, x, 0.5)) in arcs for x in (before, after))
    )
    return any(within(nearest_distance(edge, end), danger) for edge in edges)
