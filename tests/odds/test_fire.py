"""Expected damage, against what the engine takes off armour and hull."""

import random
from statistics import fmean, stdev

import pytest
from msgspec.structs import replace

from game.model.answers import Allocation, Attack, Defence, Job, Task, Volley
from game.model.events import Step
from game.model.orders import COAST
from game.model.scenario import DamageModel
from game.odds.defence import kept_from, strike_losses
from game.odds.fire import damage_through
from game.odds.progress import finished
from game.odds.what_if import rehearsal, with_units
from game.players.lookahead import fate_of
from game.players.suggestions.fire import aimed
from game.rules import engine
from game.rules.engagement.jobs import declared
from game.rules.gunnery import fire_weapons
from game.rules.targeting import shots_at
from game.ui.battle.ghosts import ghost_of
from game.ui.battle.tools.order_notes import forecast
from tests.support.boarding import HEAD_ON, a_group, a_ship
from tests.support.skirmish import Skirmish, ahead, beam, blue, red, weapon


def duel(weapons, damage=DamageModel.SYSTEMS, chaff=9, screens=1):
    gunner = a_ship("jackal", "red", (20, 24), weapons=weapons, fire_controls=1)
    mule = a_ship("mule", "blue", (30, 24), mass=400, screens=screens, pds=2)
    table = replace(HEAD_ON, damage=damage, turn=1, initiative="red")
    table = with_units(table, gunner, replace(mule, chaff=chaff))
    shots = shots_at(table, gunner, mule)
    return table, shots, damage_through(table, table.ship("mule"), shots)


def test_s5_only_the_extra_dice_of_one_beam_die_pass_shields_2():
    assert duel((beam(1),))[2] == pytest.approx(0.8 / 6)
    assert duel((beam(1),), chaff=0)[2] == pytest.approx(0.8)


@pytest.mark.parametrize("seed", range(6))
def test_expected_damage_is_what_the_engine_deals(seed):
    rng = random.Random(seed)
    others = [weapon("pulse_torpedo"), weapon("submunition"), beam(2)]
    weapons = (beam(3), *rng.sample(others, rng.randint(0, 2)))
    rule = DamageModel.SYSTEMS if seed else next(iter(DamageModel))
    table, shots, expected = duel(weapons, rule, rng.choice([1, 3, 9]), rng.randint(1, 2))
    volley, lost = Volley("jackal", tuple(aimed(table, table.ship("mule"), shots))), []
    for game in range(300):
        play = rehearsal(table, game, Step.FIRE)
        play.then(fire_weapons)
        lost.append(engine.answer(play.run()[0], volley)[0].table.ship("mule").hull_lost)
    assert fmean(lost) == pytest.approx(expected, abs=4 * stdev(lost) / len(lost) ** 0.5)


def test_b8_what_a_pds_is_kept_from_counts_shields():
    table = with_units(duel((), screens=2)[0], a_group("wing", "red", (30, 22)))
    attack = Attack(jobs={"wing": Job(Task.STRIKE, "mule")})
    engagement = declared(table, Step.STRIKE, "red", attack)
    defence = Defence((Allocation("mule", "wing", 2),))
    losses = finished(strike_losses(table, engagement, defence, 400))
    exact = kept_from(table, table.ship("mule")).damage[2]
    assert losses.boxes["mule"] == pytest.approx(exact, abs=2 * losses.margin)


def test_an_orders_forecast_counts_shields():
    table = duel((beam(1),))[0]
    jackal = table.ship("jackal")
    notes = forecast(table, jackal, ghost_of(table, jackal, COAST), fate_of(table, jackal, COAST))
    assert "0.1 damage dealt" in notes[-1]


@pytest.mark.parametrize("inches", [5, 15, 30])
def test_s8_a_halved_beam_does_half_its_mean_damage_at_every_range(inches):
    game = Skirmish(blue(weapons=[beam(3)]), red(ahead(inches)), systems=True)

    def mean_damage():
        return damage_through(
            game.table, game["red"], shots_at(game.table, game["blue"], game["red"])
        )

    whole = mean_damage()
    game.set("blue", hits={"beam-1": 1})
    assert mean_damage() == pytest.approx(whole / 2)
