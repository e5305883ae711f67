"""Random games that are saved and resumed at random, which must change nothing."""

import random
from pathlib import Path
from tempfile import TemporaryDirectory

from game.files.saves import read_save, write_save
from game.match.match import Match
from game.match.resume import resume
from game.model.scenario import Scenario
from game.players.random_play import RandomPlayer

_CHANCE_TO_STOP = 0.04


def check_interrupted_game(scenario: Scenario, seed: int) -> None:
    """Plays one battle twice over, and takes one of the two through a save now and then."""
    steady, stopped = Match(scenario, seed), Match(scenario, seed)
    player, luck = RandomPlayer(seed), random.Random(seed)
    with TemporaryDirectory() as folder:
        path = Path(folder, "battle.pcsave")
        while steady.question:
            answer = player(steady.view)
            assert stopped.answer(answer) == steady.answer(answer), "the same things happen"
            if not steady.question or luck.random() < _CHANCE_TO_STOP:
                write_save(path, stopped.record())
                stopped, notice = resume(read_save(path))
                assert not notice, "no turn begins again"
                assert (stopped.table, stopped.question) == (steady.table, steady.question)
