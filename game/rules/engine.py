"""The one door to the rules: a state holds a question, an answer goes in, and events come out."""

from msgspec.structs import replace

from game.model.answers import Answer, Concede, Rolled
from game.model.data import Data
from game.model.events import Event
from game.model.questions import AskRoll
from game.model.rolls import RollFor
from game.model.scenario import Scenario
from game.model.script import ScriptTurn
from game.model.table import Table
from game.rules.dice import Dice
from game.rules.legality import check
from game.rules.play import Play, State, Todo
from game.rules.refusal import Refusal
from game.rules.setup import opening_table
from game.rules.turn import begin_turn, set_up
from game.rules.typed_rolls import FacesWanted, loaded
from game.rules.victory import concede

Progress = tuple[State, tuple[Event, ...]]


class _Run(Data, frozen=True):
    """The play from one decision to the next.

    A rule cannot wait in the middle for the players' own dice, so the run is begun again each
    time that they give some more.
    """

    state: State
    first: Todo
    faces: tuple[int | None, ...] = ()
    """The players have given these so far."""
    told: int = 0
    """This many of its events have already been given out."""


def start(
    scenario: Scenario, seed: int, scripted: bool = False, own_dice: bool = False
) -> Progress:
    """Plays up to the first question. The events apply to `opening_table(scenario)`.

    A scripted battle takes the script's dice, initiative and corrections, and stops after its
    last turn. With `own_dice`, each roll is a question.
    """
    dice = loaded(Dice(seed, asked=own_dice), scenario.dice if scripted else ())
    script = {line.turn: line for line in scenario.script} if scripted else None
    return _played(_Run(State(opening_table(scenario), dice, script), Todo(set_up, ())))


def resume(table: Table, dice: Dice, again: ScriptTurn | None = None) -> Progress:
    """Begins the next turn. Between turns, the table and the dice are the whole battle.

    `again` gives the dice, initiative and corrections of a turn that has been played before.
    """
    state = State(table, dice, {again.turn: again} if again else None)
    return (state, ()) if table.outcome else _played(_Run(state, Todo(begin_turn, ())))


def answer(state: State, reply: Answer) -> Progress:
    """Plays on to the next question.

    Raises a Refusal, and changes nothing, if a rule forbids it.
    """
    question = state.question
    if question is None:
        raise Refusal("V1", "the battle is over")
    check(state.view, reply)
    if isinstance(question, AskRoll) and isinstance(reply, Rolled):
        (run,) = state.agenda[-1].args
        faces = reply.faces + (None,) * (question.count - len(reply.faces))
        dice = replace(run.state.dice, asked=state.dice.asked)
        begun = replace(run.state, dice=dice, script=state.script)
        return _played(replace(run, state=begun, faces=run.faces + faces))
    if isinstance(reply, Concede):
        return _played(_Run(state, Todo(concede, (question.side,))))
    return _played(_Run(state, Todo(Play.take, (reply,))))


def _played(run: _Run) -> Progress:
    play = Play(run.state, run.faces)
    try:
        run.first.do(play, *run.first.args)
        state, events = play.run()
    except FacesWanted as wanted:
        events = tuple(play.events)
        waiting = Todo(_played, (replace(run, told=len(events)),), _question(play, wanted))
        state = State(play.table, play.dice, play.script, play.step, (waiting,))
    return state, events[run.told :]


def _question(play: Play, wanted: FacesWanted) -> AskRoll:
    table, purpose, die = play.table, wanted.purpose, wanted.die
    is_side = purpose.roll_for is RollFor.INITIATIVE and any(
        side.id == purpose.owner for side in table.sides
    )
    side = purpose.owner if is_side else table.units[purpose.owner].side
    if purpose.roll_for is RollFor.BOARDERS:
        side = table.enemy_of(side)
    scores = die.extra if wanted.so_far else die.scores
    return AskRoll(side, play.step, purpose, scores, wanted.so_far)
