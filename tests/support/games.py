"""Whole games for tests, played at random."""

from functools import reduce

from game.files.scenarios import load_scenario
from game.match.match import Match
from game.model.events import apply
from game.players.random_play import RandomPlayer


def played(source, seed=1, until=lambda match: False):
    match, player = Match(load_scenario(source), seed), RandomPlayer(seed)
    while match.question and not until(match):
        match.answer(player(match.view))
    return match


def folded(record):
    return reduce(apply, record.events, record.opening)
