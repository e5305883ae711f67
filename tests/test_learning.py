from itertools import product

import pytest
from msgspec.structs import replace

from game.learning.course import course, first_undone, record
from game.learning.exercise import PUPIL, Choice, Verdict, blank_answer, is_wave
from game.learning.lessons import LESSONS
from game.learning.puzzles import puzzles, stars
from game.learning.scoring import outcomes
from game.match.boarding_rehearsal import against_suggested_defence
from game.match.progress import read_progress
from game.model.answers import Attack, Attempt, Flight, GroupMove, Orders, Repair, Repairs, Salvos
from game.model.questions import AskAttempt, AskOrders, AskSalvos
from game.model.units import Group, Launch, Party
from game.odds.planning.best_path import best_run
from game.rules.engagement.jobs import possible_jobs, wave_paths
from game.rules.legality import why_not
from game.rules.orders import extra_points, legal_orders


def by_id(exercise):
    return exercise.id


def named(name):
    return next(each for each in course() if each.id.endswith(name))


def played(exercise, pupil):
    """The choices of a pupil, who is a function of the view and the best known answer."""
    match = exercise.begin()
    while match.question:
        best = exercise.scripted_answer(match.view)
        match.answer(pupil(match.view, best) if exercise.asks(match.view) else best)
    return exercise.choices(match)


def instead(kind, answer):
    return lambda _, best: answer if isinstance(best, kind) else best


@pytest.mark.parametrize("exercise", course(), ids=by_id)
def test_the_stored_answer_passes_and_doing_nothing_fails(exercise):
    assert exercise.judge(played(exercise, lambda _, best: best)).passed
    idle = exercise.judge(played(exercise, lambda view, _: blank_answer(view.question)))
    assert (idle.passed, idle.score) == (False, 0)


@pytest.mark.parametrize("lesson", LESSONS, ids=by_id)
def test_every_choice_in_a_lesson_can_be_got_wrong(lesson):
    for view, _ in lesson.best_choices():
        assert lesson.review(view, blank_answer(view.question)).advice


@pytest.mark.parametrize("lesson", LESSONS, ids=by_id)
def test_no_dice_rob_a_right_answer(lesson):
    for seed in range(2, 8):
        other = type(lesson)()
        other.scenario = replace(lesson.scenario, seed=seed)
        assert other.judge(played(other, lambda _, best: best)).passed


def test_the_systems_lesson_needs_overthrust_and_refuses_a_second_jury_rig():
    lesson = named("systems")
    _, rigs, orders = lesson.best_choices()
    both = Repairs((Repair("raider", "thrust"), Repair("raider", "point_defence")))
    assert "second Jury Rig" in lesson.review(rigs.view, both).text
    table = orders.view.table
    for order in legal_orders(table, ship := table.ship("raider")):
        right = not lesson.review(orders.view, Orders({"raider": order})).advice
        assert extra_points(table, ship, order) or not right


def test_there_are_twelve_puzzles():
    assert len(puzzles()) == 12


def planned_waves(puzzle, view):
    """Every sharing of launches among the prizes, on the planner's paths, with every job."""
    table = view.table
    launches = table.active(Launch, PUPIL)
    for ships in product(sorted(puzzle.prizes), repeat=len(launches)):
        pairs = list(zip(launches, map(table.ship, ships), strict=True))
        paths = wave_paths(table, PUPIL, {a.id: best_run(table, a, b).flight for a, b in pairs})
        groups = table.active(Group, PUPIL)
        step = view.question.step
        jobs = [{g.id: job} for g in groups for job in possible_jobs(table, step, g, paths)]
        for each in [{}, *jobs]:
            wave = Attack({a.id: best_run(table, a, b, each).flight for a, b in pairs}, each)
            if not why_not(view, wave):
                yield Choice(view, wave)


@pytest.mark.parametrize("puzzle", puzzles(), ids=by_id)
def test_the_best_known_answer_has_exact_odds_that_the_planner_cannot_beat(puzzle):
    *_, last = puzzle.best_choices()
    assert all(odds.exact for _, odds in outcomes(last))
    assert puzzle.best_chance > 0.5
    if is_wave(last.view.question):
        assert puzzle.chance(planned_waves(puzzle, last.view)) == pytest.approx(puzzle.best_chance)


def obvious(puzzle):
    """It leaves fighters where they are, fires all it has, and sends the near launches straight."""

    def pupil(view, best):
        if isinstance(best, Attack):
            flights = {}
            for launch in view.table.near(Launch, PUPIL, view.table.ship("quarry").at, 16):
                runs = [best_run(view.table, launch, view.table.ship(k)) for k in puzzle.prizes]
                flights[launch.id] = Flight(board=min(runs, key=lambda r: r.distance).flight.board)
            return Attack(flights)
        if isinstance(best, Salvos):
            return salvos(view, 3)
        if isinstance(best, Attempt):
            return replace(best, party=Party(best.party.marines))
        return GroupMove(best.group) if isinstance(best, GroupMove) else best

    return pupil


def salvos(view, count):
    aim = named("salvo").scripted_answer(view).placements[0]
    return Salvos("raider", tuple(replace(aim, weapon=f"salvo_rack-{n + 1}") for n in range(count)))


@pytest.mark.parametrize("puzzle", puzzles(), ids=by_id)
def test_the_obvious_try_does_not_solve_a_puzzle(puzzle):
    assert puzzle.judge(played(puzzle, obvious(puzzle))).score < 0.95


def test_no_other_number_of_salvos_is_as_good():
    puzzle = named("salvo")
    view, best = next(puzzle.best_choices())
    assert isinstance(view.question, AskSalvos)
    for count in {0, 1, 2, 3} - {len(best.placements)}:
        assert not puzzle.judge(played(puzzle, instead(Salvos, salvos(view, count)))).passed


def test_no_other_order_is_better_for_laying_alongside():
    puzzle = named("alongside")
    (view, _), (last, _) = puzzle.best_choices()
    assert isinstance(view.question, AskOrders)
    assert isinstance(last.question, AskAttempt)
    chances = [
        puzzle.chance(played(puzzle, instead(Orders, Orders({"raider": order}))))
        for order in legal_orders(view.table, view.table.ship("raider"))
    ]
    assert max(chances) == pytest.approx(puzzle.best_chance)


def test_a_dogfights_exact_odds_agree_with_playing_it_out():
    puzzle = named("dogfight")
    *_, (view, attack) = puzzle.best_choices()
    *_, sampled = against_suggested_defence(view.table, PUPIL, attack)
    assert sampled.targets["quarry"].capture == pytest.approx(
        puzzle.best_chance, abs=sampled.margin
    )


def test_progress_keeps_the_best_score_and_leads_to_what_is_undone():
    first = puzzles()[0]
    record(LESSONS[0], Verdict(False, "", 0))
    assert first_undone(read_progress()) is LESSONS[0]
    for lesson in LESSONS:
        assert "tutorial" not in read_progress().finished
        record(lesson, Verdict(True, "", 1))
    assert "tutorial" in read_progress().finished
    record(first, Verdict(False, "", 0.9))
    record(first, Verdict(False, "", 0.2))
    assert stars(read_progress().best[first.id]) == 2
    assert first_undone(read_progress()) is first
