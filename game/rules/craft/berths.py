"""Hangars and bays: releasing craft and taking them aboard (M6, F4, B2, B12)."""

from collections.abc import Collection

from msgspec.structs import replace

from game.model.events import Kind
from game.model.orders import Order
from game.model.table import Table
from game.model.units import Craft, Group, Launch, Ship, Station, Status
from game.rules.capability import supported
from game.rules.construction import craft_mass
from game.rules.craft.fighter_types import FIGHTER_TYPES
from game.rules.craft.launch_types import launch_endurance
from game.rules.crew import mans
from game.rules.equipment import BAY, HANGAR, numbered
from game.rules.play import Play
from game.rules.refusal import Refusal
from game.rules.ruleset import ruleset

LANDING_RANGE = 1


def releasable(table: Table, ship: Ship) -> list[Craft]:
    if not (ship.design.hangars or ship.design.bays) or not mans(ship, Station.SUPPORT):
        return []
    return [craft for craft in table.carried_by(ship) if craft.ready_turn <= table.turn]


def ordered_out(table: Table, kind: type[Craft], orders: dict[str, Order]) -> list[Craft]:
    """The craft of one kind that the orders release, and that are still there to go."""
    named = (table.units[craft_id] for order in orders.values() for craft_id in order.release)
    return [craft for craft in named if isinstance(craft, kind) and craft.status is Status.ABOARD]


def release(play: Play, kind: type[Craft], orders: dict[str, Order]) -> None:
    for craft in ordered_out(play.table, kind, orders):
        assert craft.carrier
        carrier = play.table.ship(craft.carrier)
        out = replace(craft, status=Status.ACTIVE, at=carrier.at, track=(), berth=None)
        rule = "F1" if isinstance(out, Group) else "B2"
        if isinstance(out, Ship):
            rule = "B12"
            next_turn = play.table.turn + 1
            out = replace(out, course=carrier.course, bow=carrier.bow, speed=carrier.speed)
            out = replace(out, ready_turn=next_turn)
        text = f"{carrier.name} releases {craft.name}"
        play.emit(Kind.RELEASE, rule, text, out, source=carrier.id)


def free_berth(
    table: Table, ship: Ship, craft: Group | Launch, promised: Collection[str] = ()
) -> str | None:
    """An empty hangar for a group, or the smallest empty bay that a launch fits."""
    design = ship.design
    if isinstance(craft, Group):
        berths = supported(ship, HANGAR, len(design.hangars))
    else:
        bays = dict(zip(numbered(BAY, len(design.bays)), design.bays, strict=True))
        mass = craft_mass(craft.design)
        berths = [bay for bay in supported(ship, BAY, len(bays)) if bays[bay].capacity >= mass]
        berths.sort(key=lambda bay: bays[bay].capacity)
    taken = [other.berth for other in table.carried_by(ship)] if berths else []
    return next((berth for berth in berths if berth not in taken and berth not in promised), None)


def berth_for_landing(
    table: Table, ship: Ship, craft: Group | Launch, promised: Collection[str] = ()
) -> str:
    """Where a craft would be put, or a Refusal."""
    berth = free_berth(table, ship, craft, promised)
    if not berth:
        rule, space = ("F4", "hangar") if isinstance(craft, Group) else ("B2", "bay large enough")
        raise Refusal(rule, f"{ship.name} has no free {space} for {craft.name}")
    if not ship.coasted:
        raise Refusal("M6", f"{ship.name} did not coast, so it cannot take craft aboard")
    return berth


def stowed(table: Table, craft: Group | Launch, ship: Ship, berth: str) -> Group | Launch:
    """A craft once it is aboard and made ready again."""
    craft = replace(craft, status=Status.ABOARD, carrier=ship.id, berth=berth, track=())
    if isinstance(craft, Launch):
        return replace(craft, endurance=launch_endurance(craft.design))
    return replace(
        craft,
        fighters=craft.maximum if ruleset(table).damage.replaces_fighters else craft.fighters,
        endurance=FIGHTER_TYPES[craft.kind].endurance,
        torpedoes_spent=False,
        ready_turn=table.turn + 2,  # after one whole turn aboard
    )


def land(play: Play, craft: Group | Launch, ship: Ship) -> None:
    aboard = stowed(play.table, craft, ship, berth_for_landing(play.table, ship, craft))
    rule = "F4" if isinstance(craft, Group) else "B2"
    play.emit(Kind.LAND, rule, f"{craft.name} lands on {ship.name}", aboard, source=ship.id)
