"""The odds of the alien systems, against what the engine does."""

import pytest
from msgspec.structs import replace

from game.model.answers import Allocation, Attack, Defence, Volley
from game.model.designs import Setting
from game.model.events import Step
from game.model.units import Bolt, Salvo
from game.odds.bolts import burst_losses
from game.odds.harm import harm_of_shots
from game.odds.run import launch_run
from game.odds.salvos import after_salvos, played_holders
from game.odds.sampling import answered
from game.odds.what_if import rehearsal, with_units
from game.players.suggestions.fire import aimed
from game.rules import engine
from game.rules.damage.hull import boxes_left
from game.rules.engagement.sequence import burst_bolts
from game.rules.gunnery import fire_weapons
from game.rules.targeting import shots_at
from tests.odds.test_harm import GAMES, assert_borne_out
from tests.odds.test_salvos import BOARD, assert_plays_out
from tests.support.boarding import HEAD_ON, a_launch, a_ship, cast
from tests.support.skirmish import (
    BLUE,
    Skirmish,
    ahead,
    beam,
    blue,
    group,
    launch,
    red,
    weapon,
)

SCATTERGUN, PULSER, K1 = weapon("scattergun"), weapon("pulser"), weapon("k_gun")


def bolt(number, strength, at, side=BLUE):
    return Bolt(id=f"bolt-{number}", name="Bolt", side=side, at=at, strength=strength)


def test_a_k_gun_by_hand():
    gunner = blue(weapons=[weapon("k_gun", beam_class=3)])
    table = Skirmish(gunner, red(ahead(12), hull=4, armour=4, outer_armour=(2,))).table
    shots = shots_at(table, table.ship("blue"), table.ship("red"))
    # It hits 2 times in 3. Two layers then leave 1 for the hull, or 4 if it doubles.
    assert harm_of_shots(table, table.ship("red"), shots) == pytest.approx((3, 1 / 3, 1 / 3))


@pytest.mark.parametrize("systems", [False, True])
def test_mixed_fire_through_three_layers(systems):
    short = weapon("pulser", setting=Setting.SHORT)
    guns = [beam(1), K1, short, weapon("mkp"), weapon("pulse_torpedo"), beam(1), SCATTERGUN]
    target = red(ahead(5), mass=20, hull=7, armour=7, outer_armour=(2, 2), screens=1)
    table = replace(Skirmish(blue(weapons=guns), target, systems=systems).table, initiative=BLUE)
    before = table.ship("red")
    shots = shots_at(table, table.ship("blue"), before)
    volley, ships = Volley("blue", tuple(aimed(table, before, shots))), []
    for seed in range(GAMES):
        play = rehearsal(table, seed, Step.FIRE)
        play.then(fire_weapons)
        ships.append(engine.answer(play.run()[0], volley)[0].table.ship("red"))
    assert_borne_out(harm_of_shots(table, before, shots), before, ships)


def test_what_bolts_do_to_each_unit_through_a_defence():
    ours = red(hull=9, armour=3, outer_armour=(1,), pds=2, weapons=[SCATTERGUN, beam(1)])
    others = (
        group("red-wing", ahead(2)),
        launch("red-boat", ahead(3), marines=9, upgrades=["heavy"]),
    )
    table = replace(Skirmish(ours, *others).table, initiative=BLUE)
    table = with_units(table, bolt(1, 2, ahead(1)), bolt(2, 1, ahead(2)))
    defence = Defence((Allocation("red", "bolt-1", 2, 1, 1), Allocation("red-wing", "bolt-2")))
    lost = dict.fromkeys(("red", "red-wing", "red-boat"), 0)
    for seed in range(GAMES):
        play = rehearsal(table, seed, Step.STRIKE)
        burst_bolts(play)
        after = answered(play.run()[0], lambda *_: defence)
        for key in lost:
            lost[key] += (boxes_left(table.units[key]) - boxes_left(after.units[key])) / GAMES
    assert burst_losses(table, defence) == pytest.approx(lost, abs=0.45)


def mule(mass=60, **parts):
    return a_ship("mule", "blue", (30, 24), speed=6, mass=mass, **parts)


def test_a_launchs_odds_count_pulsers_and_scatterguns():
    table = with_units(
        HEAD_ON, mule(weapons=(PULSER, SCATTERGUN)), a_launch("alpha", (26, 24), marines=6)
    )
    run = launch_run(*cast(table))
    assert 0.1 < run.odds.capture < run.odds.survive < 0.9
    defence = Defence((Allocation("mule", "alpha", 1, scatterguns=1),))
    assert_plays_out(run.odds, table, Attack(BOARD), defence)


@pytest.mark.parametrize(
    "threat", [bolt(1, 4, (31, 24), "red"), Salvo(id="s", name="S", side="red", at=(31, 24))]
)
def test_who_is_left_to_hold_a_ship_is_exact_under_a_bolt_or_a_salvo(threat):
    ship = mule(mass=24, pds=1, weapons=(K1, beam(1), *[SCATTERGUN] * isinstance(threat, Bolt)))
    table = replace(with_units(HEAD_ON, ship, threat), turn=1)
    exact = after_salvos(table, ship, Defence())
    seen = list(played_holders(table, ship, 300, 0))
    assert not exact.margin
    assert 0.1 < exact.holders[None] < 0.9
    assert exact.holders == pytest.approx(
        {key: seen.count(key) / 300 for key in exact.holders}, abs=0.09
    )
