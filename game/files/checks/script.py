"""What the designs alone prove wrong in a script. All else is found, and skipped, in play."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.files.checks.ids import unknown
from game.files.checks.real_table import correction_faults, dice_faults
from game.files.document import Fault, Place
from game.files.errors import quote
from game.model.answers import Allocation, Flight, Task
from game.model.events import Step
from game.model.orders import Order
from game.model.scenario import Scenario
from game.model.script import BoardingParty, Concession, Fire, Guard, Landing, NeedleAim, ScriptTurn
from game.model.table import Table
from game.model.units import Group, Launch, Ship, Unit
from game.rules.movement.rule import Drive
from game.rules.orders import why_not_speeds
from game.rules.ruleset import DAMAGE_RULES, ruleset
from game.rules.setup import opening_table
from game.rules.weapons.armoury import weapon_rule

Faults = Iterator[Fault]
Kinds = tuple[type[Unit], ...]

_SHIP: Kinds = (Ship,)
_GROUP: Kinds = (Group,)
_GUNSHIP: Kinds = (Ship, Launch)
_CRAFT: Kinds = (Group, Launch)
_ANY: Kinds = (Ship, Launch, Group)
_JOB_TARGETS = {Task.DOGFIGHT: _GROUP, Task.STRIKE: _GUNSHIP}
_DEPTH_OF_A_LINE = 4
_OWN_KEYS: dict[type[Unit], str] = {
    Ship: "a ship, which moves by `orders`, fires under `fire` and boards under `board`",
    Launch: "a launch, which moves and boards under `flights`, and fires under `fire` or `jobs`",
    Group: "a fighter group, which moves by `moves`, and attacks under `strikes` or `jobs`",
}
_ONLY_UNDER = {key: choice for choice, rule in DAMAGE_RULES.items() for key in rule.script_keys}


def script_faults(scenario: Scenario) -> Faults:
    if not (scenario.script or scenario.dice):
        return
    table = opening_table(scenario)
    checker = _Checker(table)
    yield from dice_faults(("dice",), table, scenario.dice)
    last = 0
    for index, turn in enumerate(scenario.script):
        place = ("script", index)
        if turn.turn <= last:
            problem = f"turn {turn.turn} follows turn {last}; list each turn once, in order"
            yield Fault((*place, "turn"), problem)
        if turn.turn > scenario.turns:
            problem = f"the battle ends with turn {scenario.turns}; raise `turns` to go on"
            yield Fault((*place, "turn"), problem)
        last = turn.turn
        for unit, correction in turn.corrections.items():
            yield from correction_faults((*place, "set", unit), scenario, table, unit, correction)
        yield from checker.turn(place, turn)
        yield from dice_faults((*place, "dice"), table, turn.dice)


class _Checker:
    """A method for each sort of line. It takes the line's place, its unit's id and its value."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._rule = ruleset(table).damage
        self._sections: dict[str, tuple[Kinds, Any]] = {
            "orders": (_SHIP, self._order),
            "release": (_SHIP, self._release),
            "mines": (_SHIP, self._mines),
            "shroud": (_SHIP, self._shroud),
            "moves": (_GROUP, self._move),
            "salvos": (_SHIP, self._salvos),
            "second_moves": (_GROUP, self._move),
            "flights": ((Launch,), self._flight),
            "jobs": (_CRAFT, self._job),
            "defence": (_ANY, self._guard),
            "board": (_SHIP, self._board),
            "strikes": (_GROUP, self._job),
            "strike_defence": (_ANY, self._guard),
            "fire": (_GUNSHIP, self._fire),
            "banks": (_SHIP, self._banks),
            "stations": (_SHIP, lambda *_: ()),
            "repairs": (_SHIP, self._repairs),
            "jury_rig": (_SHIP, self._repairs),
        }

    def turn(self, place: Place, turn: ScriptTurn) -> Faults:
        sides = [side.id for side in self._table.sides]
        loser = turn.concede.side if isinstance(turn.concede, Concession) else turn.concede
        for key, side in (("initiative", turn.initiative), ("concede", loser)):
            if side:
                yield from unknown((*place, key), side, sides, "side")
        for key in self._sections:
            yield from self._section((*place, key), key, getattr(turn, key))
        for ship, order in turn.orders.items():
            speed = self._table.ship(ship).speed
            is_known = turn.turn == 1 and ship not in turn.corrections
            if is_known and (refusal := why_not_speeds(speed, order)):
                yield Fault((*place, "orders", ship), f"{quote(ship)} {refusal}")
            if turn.release.get(ship) and not order.coasts:
                problem = f"{quote(ship)} must coast to release craft (M6); take out one line"
                yield Fault((*place, "orders", ship), problem)

    def _section(
        self, place: Place, key: str, section: dict[str, Any] | tuple[Allocation, ...]
    ) -> Faults:
        kinds, check = self._sections[key]
        if section and (needed := _ONLY_UNDER.get(key)) not in (None, self._table.damage):
            yield Fault(place, f"{key} is only for `damage: {needed}`", in_key=True)
        if isinstance(section, tuple):
            for index, allocation in enumerate(section):
                yield from self._unit((*place, index, "unit"), allocation.unit, kinds)
                yield from self._guard(
                    (*place, index, "target"), allocation.unit, allocation.target
                )
            return
        for unit, value in section.items():
            yield from self._unit((*place, unit), unit, kinds, in_key=True)
            yield from check((*place, unit), unit, value)

    def _unit(self, place: Place, unit_id: str, kinds: Kinds, in_key: bool = False) -> Faults:
        units = self._table.units
        what = " or ".join(kind.__name__.lower() for kind in kinds)
        is_line = in_key and len(place) == _DEPTH_OF_A_LINE
        if is_line and (unit := units.get(unit_id)) and not isinstance(unit, kinds):
            yield Fault(place, f"{quote(unit_id)} is no {what} but {_OWN_KEYS[type(unit)]}", in_key)
        if not isinstance(units.get(unit_id), kinds):
            known = [key for key, unit in units.items() if isinstance(unit, kinds)]
            yield from unknown(place, unit_id, known, what, in_key)

    def _weapons(self, unit_id: str, *steps: Step) -> list[str]:
        mounts = self._table.gunship(unit_id).design.mounts
        return [key for key, weapon in mounts.items() if weapon_rule(weapon).step in steps]

    def _order(self, place: Place, ship_id: str, order: Order) -> Faults:
        ship = replace(self._table.ship(ship_id), hits={})  # It may have been repaired by then.
        # The kindest speed: just enough to slow by, and 0 for a turn on the spot (M4).
        speed = max(0, -order.change)
        ratings = self._rule.thrust(ship), self._rule.overthrust(ship)
        drive = Drive(*ratings, speed, ship.design.advanced_drive)
        if refusal := ruleset(self._table).movement.why_not(drive, order):
            yield Fault(place, f"{quote(ship_id)} {refusal}")

    def _release(self, place: Place, ship_id: str, craft: tuple[str, ...]) -> Faults:
        carried = [unit.id for unit in self._table.carried_by(self._table.ship(ship_id))]
        for index, craft_id in enumerate(craft):
            if carried and craft_id not in self._table.units:
                yield from unknown((*place, index), craft_id, carried, "craft")
            yield from self._unit((*place, index), craft_id, _ANY)

    def _mines(self, place: Place, ship_id: str, mines: int) -> Faults:
        if mines > (layers := len(self._weapons(ship_id, Step.MOVE))):
            yield Fault(place, f"{quote(ship_id)} can lay at most {layers} a turn (W7)")

    def _shroud(self, place: Place, ship_id: str, raised: bool) -> Faults:
        if raised and not self._table.ship(ship_id).design.shroud:
            yield Fault(place, f"{quote(ship_id)} has no vapour shroud (A7)")

    def _move(self, place: Place, _: str, move: object) -> Faults:
        if isinstance(move, Landing):
            yield from self._unit((*place, "land"), move.land, _SHIP)

    def _salvos(self, place: Place, ship_id: str, salvos: dict[str, object]) -> Faults:
        launchers = self._weapons(ship_id, Step.SALVOS)
        for weapon in salvos:
            yield from unknown((*place, weapon), weapon, launchers, "launcher or rack", in_key=True)

    def _flight(self, place: Place, _: str, flight: Flight) -> Faults:
        if flight.board and flight.land:
            yield Fault(place, "a launch may board or land, but not both (B2)")
        for key, ship in (("board", flight.board), ("land", flight.land)):
            if ship:
                yield from self._unit((*place, key), ship, _SHIP)

    def _job(self, place: Place, _: str, job: str | dict[Task, str]) -> Faults:
        jobs = {Task.STRIKE: job} if isinstance(job, str) else job
        if len(jobs) > 1:
            yield Fault(place, "a unit takes one job (E1); keep one")
        for task, target in jobs.items():
            yield from self._unit((*place, task), target, _JOB_TARGETS.get(task, _SHIP))

    def _guard(self, place: Place, _: str, guard: Guard) -> Faults:
        kinds = _ANY if "defence" in place[:3] else _CRAFT  # A ship is shot at only in step 7 (B3).
        for target in [guard] if isinstance(guard, str) else guard:
            salvo = re.fullmatch(r"(.+)-(?:salvo|bolt|missile)-\d+", target, re.DOTALL)
            if not (salvo and salvo[1] in self._table.units):
                yield from self._unit((*place, target), target, kinds, in_key=True)

    def _board(self, place: Place, _: str, board: str | BoardingParty) -> Faults:
        target = board if isinstance(board, str) else board.target
        yield from self._unit((*place, "target"), target, _SHIP)
        for group, job in ({} if isinstance(board, str) else board.jobs or {}).items():
            yield from self._unit((*place, "jobs", group), group, _GROUP, in_key=True)
            yield from self._job((*place, "jobs", group), group, job)

    def _fire(self, place: Place, unit_id: str, fire: Fire) -> Faults:
        if isinstance(fire, str):
            yield from self._unit(place, fire, _GUNSHIP)
            return
        guns = self._weapons(unit_id, Step.FIRE)
        for weapon, aim in fire.items():
            yield from unknown((*place, weapon), weapon, guns, "direct-fire weapon", in_key=True)
            target = aim if isinstance(aim, str) else aim.target
            yield from self._unit((*place, weapon, "target"), target, _GUNSHIP)
            if isinstance(aim, NeedleAim) and isinstance(ship := self._table.units[target], Ship):
                systems = self._rule.systems(ship)
                yield from unknown((*place, weapon, "system"), aim.system, systems, "system")

    def _banks(self, place: Place, ship_id: str, banks: tuple[str, ...]) -> Faults:
        for index, bank in enumerate(banks):
            yield from unknown((*place, index), bank, self._weapons(ship_id, *Step), "weapon")

    def _repairs(
        self, place: Place, ship_id: str, work: dict[str, int] | tuple[str, ...]
    ) -> Faults:
        systems = self._rule.systems(self._table.ship(ship_id))
        for index, system in enumerate(work):
            at = (*place, system if isinstance(work, dict) else index)
            yield from unknown(at, system, systems, "system", in_key=True)
