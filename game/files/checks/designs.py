"""Whether a file's designs and officers hang together, and keep the construction rules."""

from collections.abc import Iterator

from game.files import limits
from game.files.checks.ids import repeats, unknown
from game.files.document import Fault, Place
from game.files.errors import quote
from game.files.library import DesignFile, Library
from game.model.designs import Designs, LaunchDesign, ShipDesign
from game.model.scenario import Scenario
from game.rules.construction import launch_faults, ship_faults
from game.rules.phrases import with_article
from game.rules.weapons.armoury import weapon_name, weapon_rule


def reference_faults(contents: Scenario | DesignFile, library: Library) -> Iterator[Fault]:
    """What must be right before a design can even be priced."""
    ids = (((*place, "id"), design.id) for place, design in _designs(contents))
    yield from repeats(ids, "the id", "give each design its own")
    ids = ((("officers", index, "id"), each.id) for index, each in enumerate(contents.officers))
    yield from repeats(ids, "the id", "give each officer their own")
    designs = contents.designs_by_id
    known = designs | library.designs
    for index, design in enumerate(contents.designs):
        for number, bay in enumerate(design.bays):
            if bay.carries:
                place = ("designs", index, "bays", number, "carries")
                yield from unknown(place, bay.carries, known, "design")
    for index, design in enumerate(contents.designs):
        if craft_aboard(design, designs) > limits.CRAFT:
            problem = f"{quote(design.id)} carries itself, or is over the limit of"
            limit = f"{limits.CRAFT} craft, nested {limits.DEPTH} deep"
            yield Fault(("designs", index), f"{problem} {limit}")


def construction_faults(contents: Scenario | DesignFile) -> Iterator[Fault]:
    designs = contents.designs_by_id
    for place, design in _designs(contents):
        yield from _stray_weapon_keys(place, design)
        broken = (
            ship_faults(design, designs)
            if isinstance(design, ShipDesign)
            else launch_faults(design)
        )
        for fault in broken:
            problem = f"design {quote(design.id)}: {fault.text} ({fault.rule})"
            yield Fault((*place, *fault.where), problem)


def craft_aboard(design: ShipDesign, designs: Designs) -> int:
    """Counts those inside its craft too, and stops once it is past the limit."""
    count, carriers = 0, [design]
    for _ in range(limits.DEPTH):
        craft = [designs[bay.carries] for ship in carriers for bay in ship.bays if bay.carries]
        count += len(craft) + sum(len(ship.hangars) for ship in carriers)
        carriers = [each for each in craft if isinstance(each, ShipDesign)]
        if not carriers or count > limits.CRAFT:
            return count
    return limits.CRAFT + 1


def _designs(contents: Scenario | DesignFile) -> Iterator[tuple[Place, ShipDesign | LaunchDesign]]:
    for key in ("designs", "launch_designs"):
        for index, design in enumerate(getattr(contents, key)):
            yield (key, index), design


def _stray_weapon_keys(place: Place, design: ShipDesign | LaunchDesign) -> Iterator[Fault]:
    """Keys that would be ignored, so that the weapon would not be the one that was meant."""
    for index, weapon in enumerate(design.weapons):
        if weapon.beam_class != 1 and not weapon_rule(weapon).has_classes:
            problem = f"{with_article(weapon_name(weapon))} has no class; take it out"
            yield Fault((*place, "weapons", index, "class"), problem)
        if weapon.setting and not weapon_rule(weapon).has_settings:
            problem = "only a pulser has a setting; take it out"
            yield Fault((*place, "weapons", index, "setting"), problem)
        if weapon.magazine and not weapon_rule(weapon).uses_magazine:
            problem = "only a salvo launcher names a magazine; take it out"
            yield Fault((*place, "weapons", index, "magazine"), problem)
        if weapon.mines and not weapon_rule(weapon).holds_mines:
            problem = "only a minelayer has mines; take them out"
            yield Fault((*place, "weapons", index, "mines"), problem)
