"""Whether a ship can start in the condition that its scenario gives it."""

from collections.abc import Iterator

from game.files.checks.ids import unknown
from game.files.document import Fault, Place
from game.files.errors import advice, quote
from game.model.scenario import ShipSetup
from game.model.units import Ship
from game.rules.crew import crew_boxes
from game.rules.damage.armour import ArmourLost
from game.rules.damage.rule import DamageRule
from game.rules.equipment import BAY, HANGAR, numbered
from game.rules.phrases import counted
from game.rules.weapons.armoury import weapon_rule


def condition_faults(
    place: Place, setup: ShipSetup, ship: Ship, rule: DamageRule
) -> Iterator[Fault]:
    """`ship` is as it was built, before any of its losses."""
    name, design, armour = ship.name, ship.design, setup.armour_lost
    for key, lost, has, boxes, keeps in (
        ("hull_lost", setup.hull_lost, design.hull, "hull box", 1),
        ("crew_lost", setup.crew_lost, crew_boxes(design), "crew box", 1),
        ("armour_lost", armour if isinstance(armour, int) else 0, design.armour, "armour box", 0),
        ("marines_lost", setup.marines_lost, design.marines, "marine box", 0),
    ):
        if lost > has - keeps:
            remedy = "it must keep at least one" if keeps else "it cannot have lost more"
            yield Fault((*place, key), f"{name} has {counted(has, boxes, boxes + 'es')}; {remedy}")
    yield from _layer_faults((*place, "armour_lost"), armour, ship)
    if setup.prize and (setup.crew_lost or setup.marines_lost):
        problem = "a prize has only the people under `prize`; take out crew_lost and marines_lost"
        yield Fault((*place, "prize"), problem, in_key=True)
    for system, hits in setup.damaged.items():
        at = (*place, "damaged", system)
        if system not in (systems := rule.systems(ship)):
            problem = f"{name} has no system {quote(system)} under {rule.title}"
            yield Fault(at, f"{problem}; {advice(system, systems)}", in_key=True)
        if hits > (most := rule.most_hits(system)):
            yield Fault(at, f"{system} can take only {counted(most, 'hit')} under this damage rule")
    berths = *numbered(HANGAR, len(design.hangars)), *numbered(BAY, len(design.bays))
    for index, berth in enumerate(setup.empty):
        yield from unknown((*place, "empty", index), berth, berths, "hangar or bay")
    for berth in setup.craft_lost:
        at = (*place, "craft_lost", berth)
        yield from unknown(at, berth, berths, "hangar or bay", in_key=True)
    pulsers = [key for key, weapon in design.mounts.items() if weapon_rule(weapon).has_settings]
    for key in setup.settings:
        yield from unknown((*place, "settings", key), key, pulsers, "pulser", in_key=True)
    stocks = rule.most_shots(ship)
    for store, spent in setup.shots_spent.items():
        at = (*place, "shots_spent", store)
        yield from unknown(at, store, stocks, "store of shots called", in_key=True)
        if spent > stocks[store]:
            yield Fault(at, f"{store} holds at most {counted(stocks[store], 'shot')}")


def _layer_faults(place: Place, lost: ArmourLost, ship: Ship) -> Iterator[Fault]:
    if isinstance(lost, int):
        return
    layers = ship.design.layers
    if len(lost) != len(layers):
        has = f"{ship.name} has {counted(len(layers), 'layer')} of armour"
        yield Fault(place, f"{has}; give a number for each, the innermost first, or one in all")
    for index, (boxes, has_boxes) in enumerate(zip(lost, layers, strict=False)):
        if boxes > has_boxes:
            has = f"that layer has {counted(has_boxes, 'box', 'boxes')}"
            yield Fault((*place, index), f"{has}; it cannot have lost more")
