"""Puts damage on a ship or a launch, and sees to what follows (D1, B7, S5)."""

from msgspec.structs import replace

from game.geometry.plane import Path
from game.model.data import Data
from game.model.events import Cause, Kind, Phase, Roll
from game.model.table import Table
from game.model.units import Gunship, Launch, Ship, Unit
from game.rules.capability import distorted, shield_room
from game.rules.craft.launch_types import launch_after_hits
from game.rules.damage.armour import Cover, cover_after, layers_after, with_layers
from game.rules.damage.blow import Blow
from game.rules.damage.hull import destroy_launch, destroy_ship, with_hull_lost
from game.rules.objectives import must_capture
from game.rules.phrases import counted, listed
from game.rules.play import Play
from game.rules.ruleset import ruleset


class Hit(Data, frozen=True):
    """One roll of an attack, as the log tells it."""

    kind: Kind
    rule: str
    deed: str
    """The start of the sentence: "Jackal fires beams at Mule"."""
    source: str | None
    roll: Roll
    cause: Cause | None = None
    path: Path = ()


def inflict(play: Play, target: Gunship, blow: Blow, hit: Hit, *changed: Unit) -> None:
    """Records the hit, with any other units that it changes, and destroys what it finishes."""
    if isinstance(target, Ship):
        after, losses = struck_ship(play.table, target, blow)
        _record(play, after, blow, losses, hit, changed)
        if after.hull_lost == after.hull:
            destroy_ship(play, replace(after, shot_by_captor=_is_captors_fire(play, after, hit)))
    else:
        launch, losses, lost = _struck_launch(target, blow)
        _record(play, launch, blow, losses, hit, changed)
        if lost:
            destroy_launch(play, launch)


def finish_attack(play: Play, before: Gunship) -> None:
    """Once all of one attack's damage is in, rolls for the systems (D2, S7)."""
    ship = play.table.units[before.id]
    if not (isinstance(before, Ship) and isinstance(ship, Ship)):
        return
    if ship.active and ship.hull_lost > before.hull_lost:
        rule = ruleset(play.table).damage
        rule.after_hull_loss(play, ship, before.hull_lost)
        rule.after_attack(play, play.table.ship(ship.id), before.hull_lost)


def _is_captors_fire(play: Play, ship: Ship, hit: Hit) -> bool:
    """Whether this is step 9 fire or a strike by the side that must capture the ship (V1)."""
    aimed = play.step.phase is Phase.FIRE and hit.kind is not Kind.BLAST
    return aimed and must_capture(play.table, play.table.enemy_of(ship.side), ship)


def _record(
    play: Play, target: Gunship, blow: Blow, losses: list[str], hit: Hit, changed: tuple[Unit, ...]
) -> None:
    result = listed(losses) if losses else "a hit" if blow.total else "no damage"
    emit_hit(play, hit, result, blow.total, target, *changed)


def emit_hit(play: Play, hit: Hit, result: str, amount: int, *units: Unit) -> None:
    play.emit(
        hit.kind,
        hit.rule,
        f"{hit.deed}: {result}",
        *units,
        cause=hit.cause,
        source=hit.source,
        roll=hit.roll,
        amount=amount,
        path=hit.path,
    )


def cover_of(table: Table, ship: Ship) -> Cover:
    return Cover(shield_room(table, ship), ship.layers)


def struck_ship(table: Table, ship: Ship, blow: Blow) -> tuple[Ship, list[str]]:
    """The ship after a blow, and its losses in words."""
    if not (total := blow.total):
        return ship, []
    after = ship
    if ship.armour or ship.chaff:
        cover = cover_of(table, ship)
        left = cover_after(cover, blow)
        after = with_layers(distorted(ship, cover.shields - left.shields), left.layers)
    shielded, on_armour = ship.chaff - after.chaff, ship.armour - after.armour
    after = with_hull_lost(after, total - shielded - on_armour)
    losses = (
        (shielded, "stopped by Shields"),
        (on_armour, "armour"),
        (after.hull_lost - ship.hull_lost, "hull"),
        (ship.crew - after.crew, "crew"),
    )
    return after, [f"{count} {what}" for count, what in losses if count]


def _struck_launch(launch: Launch, blow: Blow) -> tuple[Launch, list[str], bool]:
    on_armour = launch.armour - sum(layers_after([launch.armour], blow))
    left = launch_after_hits(on_armour, launch.marines, blow.total)
    marines = left[1] if left else 0
    losses = [f"{on_armour} armour"] if on_armour else []
    if marines < launch.marines:
        losses.append(counted(launch.marines - marines, "marine box", "marine boxes"))
    return replace(launch, armour=launch.armour - on_armour, marines=marines), losses, not left
