"""Step 4: salvos (W6) and bolts (A6) are placed. A salvo finds its target in step 8."""

from operator import attrgetter

from game.geometry.arcs import arc_of
from game.geometry.plane import Point, distance, within
from game.model.answers import Placement, Salvos
from game.model.designs import Weapon
from game.model.events import Kind, Step
from game.model.questions import AskSalvos
from game.model.table import Table
from game.model.units import Ship
from game.rules.capability import after_firing, fire_controls, ready_weapons
from game.rules.initiative import AlternatingStep, alternate
from game.rules.lookup import fresh_identity
from game.rules.play import Play
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset
from game.rules.targeting import open_arcs
from game.rules.terrain.sight import in_sight, why_hidden
from game.rules.weapons.armoury import ordnance_rule, reach


def seeker_range(table: Table) -> int:
    """A salvo attacks the nearest enemy ship within this many inches (W6, M12)."""
    return ruleset(table).movement.seeker_range


def danger_range(table: Table, weapon: Weapon) -> int:
    """What a launcher places can hit a ship within this many inches (W6, A6)."""
    return ordnance_rule(weapon).burst_range or seeker_range(table)


def ready_launchers(table: Table, ship: Ship) -> list[str]:
    """Its launchers and racks that can place a salvo or a bolt now."""
    ready = ready_weapons(table, ship, Step.SALVOS)
    return ready if ready and fire_controls(ship) else []


def check_placement(table: Table, ship: Ship, placement: Placement) -> None:
    if placement.weapon not in ready_launchers(table, ship):
        raise Refusal("W6", f"{ship.name} has no {placement.weapon} ready to fire")
    weapon = ship.design.mounts[placement.weapon]
    rule = ordnance_rule(weapon)
    if not table.holds(placement.at):
        raise Refusal(rule.rule, f"a {rule.missile} must be placed on the table")
    if not within(distance(ship.at, placement.at), reach(weapon)):
        raise Refusal(rule.rule, f'a {rule.missile} is placed within {reach(weapon)}" of its ship')
    arcs = open_arcs(ship, placement.weapon)
    if arc_of(ship.at, ship.facing, placement.at) not in arcs:
        raise Refusal(rule.rule, f"that point is out of arc: use {', '.join(arcs)}")
    if refusal := why_hidden(table, ship.at, placement.at, "that point"):
        raise refusal


def after_placing(table: Table, ship: Ship, placement: Placement) -> Ship:
    """The ship once it has fired, or a Refusal. Its launchers may share a magazine."""
    check_placement(table, ship, placement)
    return after_firing(ship, [placement.weapon])


def salvo_target(table: Table, side: str, at: Point) -> Ship | None:
    """The nearest enemy ship in range and sight of a salvo. In a tie it is the first listed."""
    ships = table.active(Ship, table.enemy_of(side))
    enemies = [ship for ship in ships if in_sight(table, at, ship.at)]
    nearest = min((distance(at, ship.at) for ship in enemies), default=0)
    limit = min(nearest, seeker_range(table))
    return next((ship for ship in enemies if within(distance(at, ship.at), limit)), None)


def place_salvos(play: Play) -> None:
    alternate(play, _STEP, play.table.active(Ship))


def _can_place(table: Table, ship: Ship) -> bool:
    return bool(ready_launchers(table, ship))


def _place(play: Play, answer: Salvos) -> None:
    for placement in answer.placements:
        ship = after_placing(play.table, play.table.ship(answer.ship), placement)
        weapon = ship.design.mounts[placement.weapon]
        rule = ordnance_rule(weapon)
        unit_id, name = fresh_identity(play.table, ship, rule.missile)
        unit = rule.placed(weapon, unit_id, name, ship.side, placement.at)
        text = f"{ship.name} fires a {rule.missile}"
        play.emit(Kind.PLACE, rule.rule, text, unit, ship, source=ship.id, path=(ship.at, unit.at))


_STEP = AlternatingStep(_can_place, AskSalvos, attrgetter("ship"), _place)
