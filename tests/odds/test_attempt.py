"""The odds of a ship's try, and of suppression from afar, against what the engine plays out."""

import pytest
from msgspec.structs import replace

from game.model.answers import Attempt, Bank, Flight, Job, Task
from game.model.designs import Bay, Weapon
from game.model.events import Kind
from game.model.house_rules import ArmourDice, HouseRules
from game.model.orders import COAST
from game.model.questions import AskBank
from game.model.scenario import DamageModel, Terrain
from game.model.units import Party, Status
from game.odds.intercept import intercepts
from game.odds.run import launch_run
from game.odds.sampling import before_jobs
from game.odds.suggested_defence import suggested_defence
from game.odds.wave import wave_odds
from game.odds.what_if import after_coasting, rehearsal, with_units
from game.rules import engine
from game.rules.boarding.contact import in_reach
from game.rules.boarding.melee import fight_for_ships
from game.rules.crew import company, stations_manned
from game.rules.engagement.jobs import attempted
from game.rules.engagement.sequence import engage
from tests.support.boarding import (
    ASTERN,
    HEAD_ON,
    PINNACE,
    a_group,
    a_launch,
    a_ship,
    all_on,
    altered,
    cast,
    disagreement,
    engaged,
    four,
    party_odds,
)

GAMES = 500
BEFORE = with_units(
    replace(HEAD_ON, units={}, turn=1, initiative="red"),
    a_ship("jackal", "red", (26, 24), speed=10, mass=24, armour=2, marines=2),
    a_ship("mule", "blue", (30, 24), speed=6, mass=60, pds=3),
    a_group("guard", "blue", (30, 28), fighters=3),
)
"""If both coast, the jackal comes from astern with a difference of 4."""
PLAIN = after_coasting(BEFORE)
WITH_BAYS = with_units(
    altered(
        PLAIN, "jackal", design=replace(PLAIN.ship("jackal").design, bays=(Bay(PINNACE.id),) * 2)
    ),
    *(
        replace(
            a_launch(bay, (36, 24), marines=2), status=Status.ABOARD, carrier="jackal", berth=bay
        )
        for bay in ("bay-1", "bay-2")
    ),
)
ESCORTED = with_units(PLAIN, a_group("wing", "red", (33, 25), fighters=2))
HOUSE = HouseRules(armour_dice=ArmourDice.BEST, pds_range=2, marine_strength=3, melee_hits_on=5)
CASES = {
    "plain": (PLAIN, Party(2, 2), None),
    "bays": (WITH_BAYS, Party(6), None),
    "house rules": (replace(PLAIN, house_rules=HOUSE), Party(2), None),
    "systems": (replace(PLAIN, damage=DamageModel.SYSTEMS), Party(2, 1), None),
    "suppression": (ESCORTED, Party(2), Job(Task.SUPPRESS, "mule")),
    "dogfight": (ESCORTED, Party(2), Job(Task.DOGFIGHT, "guard")),
}


def frequencies(table, engagement, defence):
    counts = []
    for seed in range(10**6, 10**6 + GAMES):
        play = rehearsal(table, seed)
        engage(play, engagement)
        play.then(fight_for_ships)
        state, events = play.run()
        while asked := state.question:
            answer = Bank(asked.weapons[0]) if isinstance(asked, AskBank) else defence
            state, more = engine.answer(state, answer)
            events += more
        kinds, mule = {event.kind for event in events}, state.table.ship("mule")
        won = Kind.CAPTURE in kinds
        full = won and stations_manned(mule.design, company(state.table, mule)) == 3
        counts.append((state.table.ship("jackal").active, Kind.CONTACT in kinds, won, full))
    return [sum(each) / GAMES for each in zip(*counts, strict=True)]


@pytest.mark.parametrize("case", CASES)
def test_b3_the_odds_of_a_ships_try_are_what_the_engine_plays_out(case):
    table, party, job = CASES[case]
    attempt = Attempt("mule", party, {"wing": job} if job else {})
    engagement = attempted(table, table.ship("jackal"), attempt)
    defence = suggested_defence(table, engagement)
    *_, wave = wave_odds(table, engagement, defence, GAMES)
    assert wave.exact == (case != "dogfight")
    seen = frequencies(table, engagement, defence)
    assert four(wave.targets["mule"]) == pytest.approx(seen, abs=1.5 / GAMES**0.5 + wave.margin)


def test_b3_a_bay_that_may_be_lost_may_take_its_marines_from_the_party():
    jackal, mule = WITH_BAYS.ship("jackal"), WITH_BAYS.ship("mule")
    odds = party_odds(WITH_BAYS, jackal, mule, in_reach(WITH_BAYS, jackal)["mule"], Party(6))
    assert [marines for marines, chance in enumerate(odds.crossing) if chance] == [2, 4, 6]


def test_b3_an_intercept_counts_the_fire_of_the_try_that_it_leads_to():
    adrift = altered(BEFORE, "mule", design=replace(BEFORE.ship("mule").design, thrust=0))
    found = intercepts(adrift, adrift.ship("jackal"), adrift.ship("mule"), Party(2))
    coasting = next(each for each in found if each.order == COAST)
    jackal, mule = PLAIN.ship("jackal"), PLAIN.ship("mule")
    odds = party_odds(PLAIN, jackal, mule, in_reach(PLAIN, jackal)["mule"], Party(2))
    assert odds.survive < 0.95
    assert four(coasting.odds) == pytest.approx(four(odds))


@pytest.mark.parametrize(("inches", "dice"), [(5, 5), (10, 4), (20, 1)])
def test_e1_the_odds_follow_the_range_of_suppression(inches, dice):
    guns = Weapon("submunition"), Weapon("beam", beam_class=2)
    gunboat = a_launch("beta", (30, 24 + inches), fire_controls=1, weapons=guns)
    table, jobs = with_units(ASTERN, gunboat), {"beta": Job(Task.SUPPRESS, "mule")}
    engagement = engaged(table, {"alpha": Flight(board="mule")}, jobs)
    run = launch_run(*cast(table), (), jobs, engagement.paths)
    assert run.threats[0].suppression == dice
    defence = all_on(table, engagement)
    (wave,) = wave_odds(table, engagement, defence)
    assert four(wave.targets["mule"]) == pytest.approx(four(run.odds))
    assert disagreement(run.odds, table, engagement, defence, 100) < 4
    play = rehearsal(table)
    engage(play, engagement)
    assert before_jobs(play.table, engagement) == table


def test_n2_a_ship_that_tries_is_not_engaged_from_behind_a_rock():
    table, party, _ = next(iter(CASES.values()))
    jackal, mule = table.ship("jackal"), table.ship("mule")
    x, y = jackal.at
    guarded = with_units(table, a_ship("picket", "blue", (x, y + 5), pds=6))
    rocky = replace(guarded, terrain=(Terrain("planet", (x, y + 3.4), 1.5),))
    approach = in_reach(table, jackal)["mule"]
    alone, seen, hidden = (
        party_odds(each, jackal, mule, approach, party) for each in (table, guarded, rocky)
    )
    assert hidden == alone != seen
