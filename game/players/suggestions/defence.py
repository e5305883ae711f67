"""The suggested defence: the one that the odds assume, less beams that have better work to do."""

from functools import partial

from msgspec.structs import replace

from game.model.answers import Allocation, Defence
from game.model.questions import AskDefence
from game.model.table import Table
from game.model.units import Salvo, Ship
from game.odds.fire import expected_damage
from game.odds.salvos import mean_salvo_damage
from game.odds.suggested_defence import suggested_defence
from game.rules.engagement.allocation import stand_in_beams
from game.rules.targeting import shots_at

_BEAMS_TO_A_PDS = 2
"""It takes this many class-1 beams to score as many hits as one PDS (W8)."""


def suggest_defence(table: Table, question: AskDefence) -> Defence:
    spared = (
        _sparing_beams(table, allocation)
        for allocation in suggested_defence(table, question.engagement).allocations
    )
    return Defence(tuple(filter(None, spared)))


def _sparing_beams(table: Table, allocation: Allocation) -> Allocation | None:
    """A beam meets a salvo only if it would save more damage than it could do in step 9 (W8)."""
    ship, target = table.units[allocation.unit], table.units[allocation.target]
    if not (allocation.beams and isinstance(ship, Ship) and isinstance(target, Salvo)):
        return allocation
    beam, enemies = stand_in_beams(table, ship)[:1], table.active(Ship, target.side)
    shots = (shot for enemy in enemies for shot in shots_at(table, ship, enemy, beam))
    forgone = max(map(expected_damage, shots), default=0)

    damage = partial(mean_salvo_damage, single=target.single)

    def saved(beams: int) -> float:
        pds = allocation.pds + beams // _BEAMS_TO_A_PDS
        return (damage(pds) - damage(pds + 1)) / _BEAMS_TO_A_PDS

    beams = sum(saved(before) >= forgone for before in range(allocation.beams))
    return replace(allocation, beams=beams) if beams or allocation.pds else None
