"""The one door to the rules: a state holds a question, an answer goes in, and events come out."""

from game.model.answers import Answer, Concede
from game.model.events import Event
from game.model.scenario import Scenario
from game.model.script import ScriptTurn
from game.model.table import Table
from game.rules.dice import Dice
from game.rules.legality import check
from game.rules.play import Play, State
from game.rules.refusal import Refusal
from game.rules.setup import opening_table
from game.rules.turn import begin_turn, set_up
from game.rules.victory import concede

Progress = tuple[State, tuple[Event, ...]]


def start(scenario: Scenario, seed: int, scripted: bool = False) -> Progress:
    """Plays up to the first question. The events apply to `opening_table(scenario)`.

    A scripted battle takes the script's dice and initiative, and stops after its last turn.
    """
    dice = Dice(seed, fixed=scenario.dice if scripted else ())
    script = {line.turn: line for line in scenario.script} if scripted else None
    play = Play(State(opening_table(scenario), dice, script))
    play.then(set_up)
    return play.run()


def resume(table: Table, dice: Dice, again: ScriptTurn | None = None) -> Progress:
    """Begins the next turn. Between turns, the table and the dice are the whole battle.

    `again` gives the dice and initiative of a turn that has been played before.
    """
    play = Play(State(table, dice, {again.turn: again} if again else None))
    play.then(begin_turn)
    return play.run()


def answer(state: State, reply: Answer) -> Progress:
    """Plays on to the next question.

    Raises a Refusal, and changes nothing, if a rule forbids it.
    """
    if state.question is None:
        raise Refusal("V1", "the battle is over")
    check(state.view, reply)
    play = Play(state)
    if isinstance(reply, Concede):
        concede(play, state.question.side)
    else:
        play.take(reply)
    return play.run()
