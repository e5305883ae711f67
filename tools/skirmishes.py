"""Even battles made up from a seed: the same fleet on each side, drawn from the bundled library."""

from random import Random

from game.files.library import bundled_library
from game.model.designs import LaunchDesign, ShipDesign
from game.model.scenario import (
    DamageModel,
    MovementModel,
    Scenario,
    ShipSetup,
    SideSetup,
    TableSize,
)


def skirmish(seed: int, movement: MovementModel = MovementModel.CINEMATIC) -> Scenario:
    draw = Random(seed).random
    designs = list(bundled_library().designs.values())
    ships = [design for design in designs if isinstance(design, ShipDesign)]
    warships = [design for design in ships if not (design.merchant or design.station)]
    size = TableSize()
    west, east = [], []
    for number in range(2 + int(draw() * 4)):
        design = warships[int(draw() * len(warships))].id
        x, y, speed = 5 + draw() * 8, 8 + draw() * 32, 2 + int(draw() * 5)
        opposite = size.width - x, size.height - y
        west.append(ShipSetup(id=f"w{number}", design=design, at=(x, y), course=3, speed=speed))
        east.append(ShipSetup(id=f"e{number}", design=design, at=opposite, course=9, speed=speed))
    return Scenario(
        name=f"Skirmish {seed}",
        damage=DamageModel.SYSTEMS if seed % 2 else DamageModel.THRESHOLDS,
        movement=movement,
        turns=14,
        designs=tuple(ships),
        launch_designs=tuple(design for design in designs if isinstance(design, LaunchDesign)),
        sides=(SideSetup(id="west", ships=tuple(west)), SideSetup(id="east", ships=tuple(east))),
    )
