import math

import pytest

from game.model.house_rules import BY_THE_BOOK
from game.odds import melee
from game.odds.melee import melee_odds, mixed_melee_odds
from game.odds.spreads import chance_to_beat, scores, scores_less
from game.rules.boarding.approach import contact_score
from game.rules.dice import beam_die, defence_die, melee_die
from tools.oracle import icepool_die, icepool_melee


@pytest.mark.parametrize(
    ("attack", "defence", "right"),
    [
        (1, 1, (1 / 3, 1 / 3, 1 / 3)),
        (2, 1, (52 / 63, 4 / 63, 1 / 9)),
        (12, 10, (0.801396633, 0.168281845, 0.030321522)),
        (3, 0, (1, 0, 0)),
        (0, 3, (0, 1, 0)),
        (0, 0, (0, 0, 1)),
    ],
)
def test_b9_the_worked_examples(attack, defence, right):
    odds = melee_odds(attack, defence, melee_die(BY_THE_BOOK))
    assert (odds.attacker, odds.defender, odds.nobody) == pytest.approx(right, abs=1e-9)


@pytest.mark.parametrize(("attack", "defence"), [(1, 4), (3, 3), (8, 3), (6, 7), (20, 15)])
def test_the_spread_of_survivors_is_icepools(attack, defence):
    odds, chance = (
        melee_odds(attack, defence, melee_die(BY_THE_BOOK)),
        icepool_melee(attack, defence, cap=20).probability,
    )
    attackers = [float(chance((left, 0))) for left in range(attack + 1)]
    defenders = [float(chance((0, left))) for left in range(1, defence + 1)]
    ours = [odds.nobody, *odds.attackers_left[1:], *odds.defenders_left[1:]]
    assert ours == pytest.approx(attackers + defenders, abs=1e-13)


def test_a_large_even_fight_is_even_and_loses_no_chance():
    odds = melee_odds(200, 200, melee_die(BY_THE_BOOK))
    assert odds.attackers_left == pytest.approx(odds.defenders_left, abs=1e-12)
    assert odds.attacker + odds.defender + odds.nobody == pytest.approx(1, abs=1e-11)


@pytest.mark.parametrize("die", [defence_die(), defence_die(True, 1), beam_die(2)])
def test_a_handful_scores_as_icepool_says(die):
    total = (3 @ icepool_die(die)).clip(0, 7)
    assert scores(die, 3, 7) == pytest.approx([float(total.probability(n)) for n in range(8)])


def test_one_handful_less_another_is_icepools():
    net = (2 @ icepool_die(defence_die(True)) - 3 @ icepool_die(defence_die())).clip(0, 5)
    right = [float(net.probability(n)) for n in range(6)]
    assert scores_less(defence_die(True), 2, defence_die(), 3, 5) == pytest.approx(right, abs=1e-12)


@pytest.mark.parametrize(
    ("difference", "dice", "right"),
    [(0, 1, 1), (3, 1, 1 / 2), (5, 1, 1 / 6), (6, 1, 0), (7, 2, 5 / 12), (14, 3, 5 / 54)],
)
def test_b6_the_worked_examples(difference, dice, right):
    assert math.isclose(chance_to_beat(difference, dice, contact_score(BY_THE_BOOK)), right)


def test_an_attack_of_uncertain_strength_has_the_mean_of_each_strengths_odds():
    die, attacks = melee_die(BY_THE_BOOK), {9: 0.2, 12: 0.5, 30: 0.3}
    mixed = mixed_melee_odds(attacks, 11, die)
    for left in (1, 5, 9):
        mean = sum(p * melee_odds(n, 11, die).attackers_left[left] for n, p in attacks.items())
        assert mixed.attackers_left[left] == pytest.approx(mean, abs=1e-14)
    assert mixed.margin == 0


def test_a_vast_fight_is_an_estimate_within_its_margin(monkeypatch):
    die, attacks = melee_die(BY_THE_BOOK), {40: 0.5, 46: 0.5}
    exact = mixed_melee_odds(attacks, 42, die)
    monkeypatch.setattr(melee, "MOST_EXACT", 30)
    sampled = mixed_melee_odds(attacks, 42, die)
    assert 0 < abs(sampled.attacker - exact.attacker) < sampled.margin < 0.04
    assert sampled.attacker + sampled.defender + sampled.nobody == pytest.approx(1)
    assert sampled == mixed_melee_odds(attacks, 42, die)
