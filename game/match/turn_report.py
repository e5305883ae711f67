"""One turn in a few lines: who hit whom, what each ship lost, and what changed hands."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from itertools import pairwise
from typing import NamedTuple

from game.match.ship_stats import is_attack
from game.model.designs import title_of
from game.model.events import Cause, Event, Kind, apply
from game.model.table import Table
from game.model.units import Group, Launch, Ship, Status, Unit
from game.rules.crew import is_manned
from game.rules.equipment import system_name
from game.rules.phrases import counted, listed
from game.rules.terrain.hazards import piece_met
from game.rules.terrain.kinds import terrain_name


class Fate(StrEnum):
    """What became of a ship in a turn, the gravest first."""

    CAPTURED = "captured"
    DESTROYED = "destroyed"
    ABANDONED = "left with nobody aboard"
    HELD = "repelled boarders"
    LEFT = "left the table"
    NONE = ""


class Entry(NamedTuple):
    """What happened to one ship, or to all of one side's craft."""

    name: str
    side: str
    """This side held it when the turn began."""
    fate: Fate
    losses: str
    by: str
    """These are the attackers that hit or boarded it, the heaviest hitter first."""

    @property
    def outcome(self) -> str:
        return title_of(" · ".join(filter(None, (self.fate, self.losses))))


def turn_span(events: Sequence[Event], turn: int) -> slice:
    start, end = (bisect_left(events, n, key=lambda event: event.turn) for n in (turn, turn + 1))
    return slice(start, end)


def turn_report(before: Table, events: Sequence[Event]) -> list[Entry]:
    """The gravest news comes first. `before` is the table on which the events begin."""
    table = before
    attackers: defaultdict[str, Counter[str]] = defaultdict(Counter)
    lost: defaultdict[str, Counter[str]] = defaultdict(Counter)
    fates: dict[str, Fate] = {}
    for event in events:
        if is_attack(event) and event.amount and event.unit and event.source:
            attackers[event.unit][_attacker(table, event.source)] += event.amount
        elif event.kind is Kind.CONTACT and event.unit and event.source:
            if table.units[event.unit].side != table.units[event.source].side:
                attackers[event.source][_attacker(table, event.unit)] += 1
        elif event.cause is Cause.STRAIN and event.amount and event.unit:
            attackers[event.unit]["its own Overthrust"] += event.amount
        elif event.kind is Kind.HAZARD and event.amount and event.unit:
            piece = piece_met(table, event)
            attackers[event.unit][terrain_name(piece) if piece else "terrain"] += event.amount
        for unit in event.units:
            if was := table.units.get(unit.id):
                lost[unit.id if isinstance(unit, Ship) else unit.side] += _losses(event, was, unit)
        table = apply(table, event)
        if event.unit and (fate := _fate(table, event)):
            fates[event.unit] = fate
    entries = []
    for ship in sorted(before.every(Ship), key=lambda ship: -lost[ship.id]["hull"]):
        fate, by = fates.get(ship.id, Fate.NONE), attackers[ship.id]
        harm = _in_words(lost[ship.id]), _systems_hit(ship, events)
        losses = "" if fate is Fate.DESTROYED else "; ".join(filter(None, harm))
        if fate or losses or by:
            losses = losses or "unharmed" * (not fate)
            entries.append(Entry(ship.name, ship.side, fate, losses, _ranked(by)))
    entries.sort(key=lambda entry: list(Fate).index(entry.fate))
    return [*entries, *_craft(table, lost, attackers)]


def headline(table: Table, events: Iterable[Event]) -> str:
    """The ships that were destroyed or captured in some events, or nothing if none was."""
    names: defaultdict[str, list[str]] = defaultdict(list)
    for event in events:
        unit = table.units.get(event.unit or "")
        if isinstance(unit, Ship) and event.kind in (Kind.DESTROYED, Kind.CAPTURE):
            names[_FATES[event.kind]].append(unit.name)
    return "; ".join(f"{listed(ships)} {fate}" for fate, ships in names.items())


_FATES = {
    Kind.CAPTURE: Fate.CAPTURED,
    Kind.DESTROYED: Fate.DESTROYED,
    Kind.REPULSE: Fate.HELD,
    Kind.LEAVE: Fate.LEFT,
}


def _fate(table: Table, event: Event) -> Fate | None:
    if event.kind is Kind.REPULSE and event.unit and not is_manned(table, table.ship(event.unit)):
        return Fate.ABANDONED
    return _FATES.get(event.kind)


def _attacker(table: Table, unit_id: str) -> str:
    """A carrier's groups count as one attacker."""
    unit = table.units[unit_id]
    if isinstance(unit, Group) and unit.carrier:
        return f"{table.units[unit.carrier].name}'s fighters"
    return unit.name


def _losses(event: Event, was: Unit, now: Unit) -> Counter[str]:
    """Neither those who cross to another ship nor a prize's change of crew count as lost."""
    lost: Counter[str] = Counter()
    gone = now.status is Status.DESTROYED and was.status is not Status.DESTROYED
    if isinstance(was, Ship) and isinstance(now, Ship):
        lost["armour"] = was.armour - now.armour
        lost["hull"] = now.hull_lost - was.hull_lost
        if event.kind is Kind.REPULSE or lost["hull"]:
            lost["crew"], lost["marine"] = was.crew - now.crew, was.marines - now.marines
    elif isinstance(was, Group) and isinstance(now, Group):
        lost["fighter"] = was.fighters - (0 if gone else now.fighters)
    elif isinstance(was, Launch) and isinstance(now, Launch):
        lost["launch"], lost["armour"] = gone, 0 if gone else was.armour - now.armour
        if is_attack(event) and not gone:
            lost["marine"] = was.marines - now.marines
    return +lost


def _in_words(lost: Counter[str]) -> str:
    boxes = (f"{lost[name]} {name}" for name in ("armour", "hull", "crew") if lost[name])
    nouns = ("marine", "marines"), ("fighter", "fighters"), ("launch", "launches")
    others = (counted(lost[noun], noun, plural) for noun, plural in nouns if lost[noun])
    return f"lost {words}" if (words := ", ".join((*boxes, *others))) else ""


def _systems_hit(ship: Ship, events: Sequence[Event]) -> str:
    """Names those that took a hit, even if they were mended before the events were over."""
    states = (x for event in events for x in event.units if x.id == ship.id and isinstance(x, Ship))
    steps = pairwise(Counter(state.hits) for state in (ship, *states))
    keys = dict.fromkeys(key for was, now in steps for key in now - was)
    names = Counter(system_name(ship.design, key) for key in keys)
    words = ", ".join(name + f" ×{count}" * (count > 1) for name, count in names.items())
    return words and f"hits on {words}"


def _craft(
    table: Table, lost: dict[str, Counter[str]], attackers: dict[str, Counter[str]]
) -> Iterator[Entry]:
    for side in table.sides:
        if losses := _in_words(lost[side.id]):
            craft = (*table.every(Group), *table.every(Launch))
            by = sum((attackers[each.id] for each in craft if each.side == side.id), Counter[str]())
            yield Entry(f"{side.name} craft", side.id, Fate.NONE, losses, _ranked(by))


def _ranked(attackers: Counter[str]) -> str:
    return listed(name for name, _ in attackers.most_common()) if attackers else ""
