"""Naming the officers who changed a roll (S15), for the log."""

from collections.abc import Iterable

from game.model.designs import Officer
from game.model.units import Ship
from game.rules.phrases import listed


def thanks_to(officers: Iterable[Officer]) -> str:
    return f"thanks to {listed(officer.title for officer in officers)}"


def jury_rigger(ship: Ship) -> Officer:
    """Whose free Jury Rig is next. The officers spend theirs in order of rank."""
    rigs = [officer for officer in ship.officers for _ in range(officer.free_jury_rigs)]
    return rigs[ship.officer_jury_rigs]
