"""The duel's statistics, and the use of class-1 beams that the duel turns on."""

from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.match.loading import load_record
from game.match.match import Match
from game.model.questions import AskDefence
from game.odds.what_if import with_units
from game.players.computer import computer
from game.players.suggestions.defence import suggest_defence
from tools.benchmark.duel import duel_of

DUEL = load_scenario("nyman-vs-nemesis")


def test_s16_the_story_shows_off_ships_systems():
    story = duel_of(load_record("nyman-aftermath"))
    assert (story.winner, story.hull_turns) == ("volunteers", frozenset(range(2, 10)))
    assert (story.out_of_chaff, story.out_of_shots, story.costly_overheat) == (True, True, True)
    assert not story.sudden_death


def test_w8_class_1_beams_meet_a_salvo_only_if_they_have_no_better_shot():
    match, player = Match(DUEL, 1), computer("quick", 1)
    while not isinstance(match.question, AskDefence):
        match.answer(player(match.view))
    x, y = match.table.ship("nemesis").at

    def beams(inches):
        table = with_units(match.table, replace(match.table.ship("stolen"), at=(x, y + inches)))
        return sum(each.beams for each in suggest_defence(table, match.question).allocations)

    assert (beams(6), beams(20)) == (0, 8)
