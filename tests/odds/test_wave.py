import pytest
from msgspec.structs import replace

from game.model.answers import Allocation, Attack, Defence, Flight, Job, Task
from game.model.designs import Weapon
from game.model.events import Step
from game.model.scenario import DamageModel
from game.model.units import Salvo
from game.odds.defence import kept_from, pds_values, strike_losses
from game.odds.progress import finished
from game.odds.run import launch_run
from game.odds.wave import wave_odds
from game.odds.what_if import rehearsal, with_units
from game.rules.engagement.allocation import openings
from game.rules.engagement.jobs import declared
from game.rules.engagement.sequence import engage
from tests.support.boarding import (
    ASTERN,
    a_group,
    a_launch,
    all_on,
    altered,
    cast,
    disagreement,
    engaged,
    four,
    played_frequencies,
)

BOARD = Flight(board="mule")
PAIR = with_units(altered(ASTERN, "mule", marines=3), a_launch("beta", (21, 25)))
BOTH = {"alpha": BOARD, "beta": BOARD}
SPLIT = Defence((Allocation("mule", "alpha", 1), Allocation("mule", "beta", 1)))
ESCORTED = with_units(PAIR, a_group("wing", "red", (30, 20)))
SUPPRESS = {"wing": Job(Task.SUPPRESS, "mule")}


def test_a_wave_of_one_is_its_run():
    engagement = engaged(ESCORTED, {"alpha": BOARD}, SUPPRESS)
    (wave,) = wave_odds(ESCORTED, engagement, all_on(ESCORTED, engagement))
    run = launch_run(*cast(ESCORTED), jobs=SUPPRESS)
    assert wave.exact
    assert four(wave.targets["mule"]) == pytest.approx(four(run.odds))
    assert (wave.launches["beta"].survive, wave.launches["beta"].contact) == (1, 0)


def test_launches_with_separate_fates_are_exact_and_agree_with_the_engine():
    engagement = engaged(PAIR, BOTH)
    (wave,) = wave_odds(PAIR, engagement, SPLIT)
    assert wave.exact
    assert disagreement(wave.targets["mule"], PAIR, engagement, SPLIT, 800) < 4


@pytest.mark.parametrize(
    ("table", "jobs", "defence"),
    [
        (ESCORTED, SUPPRESS, SPLIT),
        (replace(PAIR, damage=DamageModel.SYSTEMS), {}, SPLIT),
        (
            with_units(ESCORTED, a_group("guard", "blue", (27, 22))),
            {"wing": Job(Task.DOGFIGHT, "guard")},
            Defence((Allocation("guard", "alpha"),)),
        ),
    ],
    ids=["shared suppression", "overheating", "a dogfight"],
)
def test_tangled_fates_are_estimated_with_a_margin(table, jobs, defence):
    engagement = engaged(table, BOTH, jobs)
    first, *_, last = wave_odds(table, engagement, defence, 400)
    assert (last.exact, last.samples) == (False, 400)
    assert first.margin > last.margin == pytest.approx(0.049)
    seen = played_frequencies(table, engagement, defence, 400)
    assert four(last.targets["mule"]) == pytest.approx(seen, abs=2 * last.margin)


@pytest.mark.parametrize("defence", [SPLIT, Defence(SPLIT.allocations[:1])])
def test_the_defenders_table_gives_the_attackers_odds(defence):
    pack = (Weapon("submunition"),)
    table = with_units(ESCORTED, a_launch("beta", (21, 25), fire_controls=1, weapons=pack))
    jobs = SUPPRESS | {"beta": Job(Task.SUPPRESS, "mule")}
    play = rehearsal(table)
    engage(play, declared(play.table, Step.APPROACH, "red", Attack(BOTH, jobs)))
    asked, _ = play.run()
    engagement = asked.question.engagement
    before, after = (finished(wave_odds(x, engagement, defence, 30)) for x in (table, asked.table))
    assert before == after


def test_what_each_pds_buys():
    engagement = engaged(ASTERN, {"alpha": BOARD})
    (opening,) = openings(ASTERN, engagement)
    values = finished(pds_values(ASTERN, engagement, Defence(), opening))
    assert values.margin == 0
    assert values.captures[2] == pytest.approx(0.650570, abs=1e-6)
    none, one, two = values.captures
    assert min(none - one, one - two) > 0.1


def test_a_pds_that_is_put_on_one_launch_comes_off_another():
    engagement = engaged(PAIR, BOTH)
    values = finished(pds_values(PAIR, engagement, SPLIT, openings(PAIR, engagement)[0]))
    (both_on_alpha,) = wave_odds(PAIR, engagement, all_on(PAIR, engagement))
    assert values.captures[2] == pytest.approx(both_on_alpha.targets["mule"].capture)


def test_b8_what_a_pds_is_kept_from():
    salvo = Salvo(id="salvo", name="Salvo", side="red", at=(31, 24))
    spent = replace(a_group("spent", "red", (30, 22)), attacked=True)
    table = with_units(ESCORTED, salvo, spent, a_group("far", "red", (50, 20)))
    kept = kept_from(table, table.ship("mule"))
    assert kept.attackers == ("wing", "salvo")
    assert kept.damage[0] == pytest.approx(6 * 0.8 + 3.5 * 3.5)
    assert kept.damage[0] > kept.damage[1] > kept.damage[2]


def test_a_strikes_losses_are_estimated_by_the_engine():
    attack = Attack(jobs={"wing": Job(Task.STRIKE, "mule")})
    engagement = declared(ESCORTED, Step.STRIKE, "red", attack)
    defence = Defence((Allocation("mule", "wing", 2),))
    losses = finished(strike_losses(ESCORTED, engagement, defence, 400))
    exact = kept_from(ESCORTED, ESCORTED.ship("mule")).damage[2]
    assert losses.boxes["mule"] == pytest.approx(exact, abs=2 * losses.margin)
    assert losses.fighters["wing"] == pytest.approx(1.6, abs=0.3)
