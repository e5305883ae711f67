"""The chances to cripple and to kill, against what the engine does."""

import random

import pytest
from msgspec.structs import replace

from game.model.answers import Volley
from game.model.events import Step
from game.odds.harm import harm, harm_of_shots
from game.odds.impacts import blows_by_die, strike_die
from game.odds.what_if import rehearsal
from game.players.suggestions.fire import aimed
from game.rules import engine
from game.rules.damage.armour import Cover, cover_after, in_two
from game.rules.damage.blow import Blow
from game.rules.damage.hull import boxes_left, is_disabled
from game.rules.engagement.strikes import strike
from game.rules.gunnery import fire_weapons
from game.rules.targeting import shots_at
from tests.support.skirmish import BLUE, Skirmish, ahead, beam, blue, group, red, weapon

GAMES = 500


def assert_borne_out(exact, before, ships):
    def near(chance):
        return pytest.approx(chance, abs=4 * (chance * (1 - chance) / GAMES) ** 0.5)

    assert 0.02 < exact.kill < exact.cripple < 0.98
    assert sum(map(is_disabled, ships)) / GAMES == near(exact.cripple)
    assert sum(not ship.active for ship in ships) / GAMES == near(exact.kill)
    lost = boxes_left(before) - sum(map(boxes_left, ships)) / GAMES
    assert lost == pytest.approx(exact.boxes, abs=0.5)


def test_one_beam_die_by_hand():
    table = Skirmish(blue(weapons=[beam(1)]), red(ahead(5), mass=10, hull=2, armour=1)).table
    shots = shots_at(table, table.ship("blue"), table.ship("red"))
    # Only a 6 passes the armour, and its extra die must then score to take the second box.
    assert harm_of_shots(table, table.ship("red"), shots) == pytest.approx((0.75, 1 / 6, 1 / 12))
    assert harm_of_shots(table, table.ship("red"), []) == (0, 0, 0)


@pytest.mark.parametrize("systems", [False, True])
def test_fire_through_screens_or_shields_and_armour(systems):
    guns = [beam(3), beam(2), weapon("pulse_torpedo"), weapon("submunition")]
    target = red(ahead(5), mass=20, hull=7, armour=2, screens=1)
    table = replace(Skirmish(blue(weapons=guns), target, systems=systems).table, initiative=BLUE)
    before = table.ship("red")
    shots = shots_at(table, table.ship("blue"), before)
    volley, ships = Volley("blue", tuple(aimed(table, before, shots))), []
    for seed in range(GAMES):
        play = rehearsal(table, seed, Step.FIRE)
        play.then(fire_weapons)
        ships.append(engine.answer(play.run()[0], volley)[0].table.ship("red"))
    assert_borne_out(harm_of_shots(table, before, shots), before, ships)


@pytest.mark.parametrize(("kind", "hull"), [("standard", 6), ("torpedo", 16)])
def test_a_fighter_strike(kind, hull):
    table = Skirmish(group("wing", ahead(2), kind), red(hull=hull, armour=2)).table
    before, ships = table.ship("red"), []
    for seed in range(GAMES):
        play = rehearsal(table, seed, Step.STRIKE)
        strike(play, "wing", "red")
        ships.append(play.table.ship("red"))
    dice = [strike_die(table, table.units["wing"], before)] * 6
    assert_borne_out(harm(table, before, dice), before, ships)


def test_a_graser_die_loses_no_probability():
    table = Skirmish(blue(weapons=[weapon("graser")]), red(ahead(5))).table
    (shot,) = shots_at(table, table.ship("blue"), table.ship("red"))
    die = blows_by_die(shot)[0]
    assert sum(die.chances.values()) == pytest.approx(1, abs=1e-10)
    assert die.mean == pytest.approx(1.6, abs=1e-5)


def test_the_halves_of_a_blow_do_what_the_whole_does():
    rng = random.Random(8)

    def boxes(least, most):
        return tuple(rng.choices(range(5), k=rng.randint(least, most)))

    def hit(*more):
        return Blow(*boxes(2, 2), boxes(0, 3), piercing=rng.choice((0, 0, 3)), more=more)

    for _ in range(2000):
        cover, blow = Cover(rng.randrange(4), boxes(1, 4)), rng.choice((hit(), hit(hit())))
        first, second = in_two(blow)
        assert cover_after(cover_after(cover, first), second) == cover_after(cover, blow)
