"""A small battle for one test, played through the engine's door with scripted dice.

    game = Skirmish(blue(weapons=[beam(2)]), red(ahead(10)))
    game.turn(fire("blue", "red"), dice=[4, 5])
    assert game["red"].hull_lost == 2

A unit whose id begins with "red" is on the red side, and any other on the blue. Blue has the
initiative, and whatever a turn's lines (see `lines`) do not mention does nothing.
"""

from copy import deepcopy
from typing import NamedTuple

import pytest
from msgspec.structs import replace

from game.geometry.arcs import Arc
from game.model.designs import Bay, FighterKind, LaunchDesign, Officer, ShipDesign, Upgrade, Weapon
from game.model.events import Kind
from game.model.house_rules import BY_THE_BOOK
from game.model.scenario import (
    DamageModel,
    GroupSetup,
    LaunchSetup,
    MovementModel,
    Scenario,
    ShipSetup,
    SideSetup,
    TableSize,
)
from game.model.script import ScriptTurn
from game.rules import engine
from game.rules.refusal import Refusal
from tests.support.lines import next_answer

BLUE, RED = "blues", "reds"
CENTRE = (50, 50)
"""Of a table 100" square. Ships face up it, on course 12, unless told otherwise."""
NOT_ASKED = "not asked"
"""In place of a refusal's rule: the engine never offered the choice."""


def ahead(inches):
    return 50, 50 + inches


def astern(inches):
    return 50, 50 - inches


def abeam(inches):
    """To starboard, or to port if negative."""
    return 50 + inches, 50


def weapon(kind, arcs="", **details):
    return Weapon(kind, arcs=tuple(map(Arc, arcs.split())), **details)


def beam(beam_class, arcs=""):
    return weapon("beam", arcs, beam_class=beam_class)


def ship_design(design_id="tiny", weapons=(), hangars=(), **parts):
    """Unless told otherwise: a cruiser with 3 crew, and rows of 10 hull boxes."""
    parts = {"mass": 60, "hull": 40, "thrust": 4, "fire_controls": 1} | parts
    kinds = tuple(map(FighterKind, hangars))
    return ShipDesign(id=design_id, weapons=tuple(weapons), hangars=kinds, **parts)


def launch_design(design_id="boat", weapons=(), upgrades=(), **parts):
    parts = {"marines": 4, "fire_controls": int(bool(weapons))} | parts
    upgrades = tuple(map(Upgrade, upgrades))
    return LaunchDesign(id=design_id, weapons=tuple(weapons), upgrades=upgrades, **parts)


class Entry(NamedTuple):
    setup: ShipSetup | LaunchSetup | GroupSetup
    designs: tuple = ()


def ship(ship_id, at, course=12, speed=0, hull_lost=0, damaged=(), bays=(), **parts):
    """Each of `bays` is the design of a craft to carry, or the capacity of an empty bay."""
    carried = {
        index: replace(craft, id=f"{ship_id}-craft-{index}")
        for index, craft in enumerate(bays)
        if not isinstance(craft, int)
    }
    fitted = tuple(
        Bay(carried[index].id) if index in carried else Bay(capacity=bay)
        for index, bay in enumerate(bays)
    )
    state = {"course": course, "speed": speed, "hull_lost": hull_lost, "damaged": dict(damaged)}
    setup = ShipSetup(id=ship_id, design=ship_id, at=at, **state)
    return Entry(setup, (ship_design(ship_id, bays=fitted, **parts), *carried.values()))


def blue(at=CENTRE, **details):
    return ship("blue", at, **details)


def red(at=CENTRE, **details):
    return ship("red", at, **details)


def launch(launch_id, at, **parts):
    setup = LaunchSetup(id=launch_id, design=launch_id, at=at)
    return Entry(setup, (launch_design(launch_id, **parts),))


def group(group_id, at, kind="standard", fighters=6):
    return Entry(GroupSetup(id=group_id, at=at, type=FighterKind(kind), fighters=fighters))


def starting(entry, **condition):
    """A unit with more keys in its set-up, such as `arrives` or `armour_lost`."""
    return entry._replace(setup=replace(entry.setup, **condition))


def officer(officer_id="officer", **abilities):
    return Officer(officer_id, **abilities)


def scenario_of(
    *entries,
    systems=False,
    vector=False,
    turns=30,
    officers=(),
    objectives=(),
    house_rules=BY_THE_BOOK,
    terrain=(),
    zones=(),
):
    """The officers are blue's. A side with no ship gets one in a corner, to keep it in the game."""
    entries, sides = list(entries), []
    for side, corner in ((BLUE, (1, 1)), (RED, (99, 1))):

        def own(kind, side=side):
            setups = (entry.setup for entry in entries if isinstance(entry.setup, kind))
            return tuple(each for each in setups if each.id.startswith("red") == (side == RED))

        if not own(ShipSetup):
            entries.append(ship(f"{side}-base", corner))
        sides.append(
            SideSetup(
                id=side,
                officers=tuple(each.id for each in officers if side == BLUE),
                objective=dict(objectives).get(side),
                deploy=dict(zones).get(side),
                ships=own(ShipSetup),
                launches=own(LaunchSetup),
                fighters=own(GroupSetup),
            )
        )
    designs = [design for entry in entries for design in entry.designs]
    return Scenario(
        name="Skirmish",
        table=TableSize(100, 100),
        damage=DamageModel.SYSTEMS if systems else DamageModel.THRESHOLDS,
        movement=MovementModel.VECTOR if vector else MovementModel.CINEMATIC,
        house_rules=house_rules,
        terrain=tuple(terrain),
        turns=turns,
        designs=tuple(each for each in designs if isinstance(each, ShipDesign)),
        launch_designs=tuple(each for each in designs if isinstance(each, LaunchDesign)),
        officers=tuple(officers),
        sides=tuple(sides),
    )


class Skirmish:
    def __init__(self, *entries, initiative=BLUE, stocks=(5,) * 40, **options):
        """With no `initiative`, it is rolled. `stocks` are the dice of S10 and S11."""
        scenario = scenario_of(*entries, **options)
        script = [
            ScriptTurn(turn=turn + 1, initiative=initiative) for turn in range(scenario.turns)
        ]
        scenario = replace(scenario, script=tuple(script), dice=tuple(stocks))
        self.state, self.events = engine.start(scenario, seed=0, scripted=True)
        self.questions = []
        """Like `events`, those of the last turn played."""

    def __getitem__(self, unit_id):
        return self.table.units[unit_id]

    @property
    def table(self):
        return self.state.table

    def set(self, unit_id, **fields):
        """Between turns, stands in for play that would be long to script."""
        units = self.table.units | {unit_id: replace(self[unit_id], **fields)}
        self.state = replace(self.state, table=replace(self.table, units=units))
        return self

    def turn(self, *lines, dice=()):
        """Plays one turn, which must use every line and roll exactly these dice."""
        rolled_before = self.state.dice.count
        unused = self._play(lines, dice)
        assert not unused, f"never asked for {unused}"
        rolled = [face for event in self.events for face in event.roll.faces]
        assert self.state.dice.count - rolled_before == len(dice), f"rolled {rolled}"
        return self

    def refusal(self, *lines, dice=()):
        """The rule that refuses one of these lines, or NOT_ASKED. The battle stays as it is."""
        start = self.state
        try:
            assert self._play(lines, dice), "every line was accepted"
        except Refusal as refusal:
            return refusal.rule
        finally:
            self.state = start
        return NOT_ASKED

    def happened(self, rule=None, kind=None):
        return [
            event
            for event in self.events
            if rule in (None, event.rule) and kind in (None, event.kind)
        ]

    def asked(self, kind):
        return [question for question in self.questions if isinstance(question, kind)]

    def _play(self, lines, dice):
        self.state = replace(self.state, dice=replace(self.state.dice, fixed=tuple(dice)))
        lines, turn = list(lines), self.table.turn
        self.events, self.questions = [], []
        while self.state.question and self.table.turn == turn:
            self.questions.append(self.state.question)
            self._answer(next_answer(self.state.view, lines))
        return lines

    def _answer(self, answer):
        before = deepcopy(self.table)
        try:
            self.state, events = engine.answer(self.state, answer)
        except Refusal:
            if self.table != before:
                pytest.fail("a refused answer changed the table")
            raise
        self.events += [event for event in events if event.kind is not Kind.TURN]
