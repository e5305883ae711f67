"""`prizecrew odds`"""

import click
from msgspec.structs import replace

from game.cli.house_rules import Changes, print_house_rules, rule_option
from game.cli.options import json_option
from game.cli.output import print_json, print_line, print_table
from game.files.limits import STRENGTH
from game.model.house_rules import BY_THE_BOOK
from game.odds.melee import melee_odds
from game.odds.spreads import mean
from game.odds.wording import percent
from game.rules.dice import melee_die

_STRENGTH = click.IntRange(0, STRENGTH)


@click.group("odds")
def command() -> None:
    """Work out exact odds."""


@command.command(context_settings={"ignore_unknown_options": True})
@click.argument("attack", type=_STRENGTH)
@click.argument("defence", type=_STRENGTH)
@rule_option
@json_option
def melee(attack: int, defence: int, changes: Changes, as_json: bool) -> None:
    """The odds of a boarding combat (B9).

    A side's strength is its crew boxes, plus two for each marine box: 500 at most.
    """
    house = replace(BY_THE_BOOK, **changes)
    odds = melee_odds(attack, defence, melee_die(house))
    if as_json:
        print_json(
            {
                "attacker": odds.attacker,
                "defender": odds.defender,
                "nobody": odds.nobody,
                "attackers_left": odds.attackers_left,
                "defenders_left": odds.defenders_left,
            }
        )
        return
    print_line(f"Boarding combat: strength {attack} against {defence}", bold=True)
    print_house_rules(house)
    winners = (
        ("Attacker", odds.attacker, odds.attackers_left),
        ("Defender", odds.defender, odds.defenders_left),
        ("Nobody", odds.nobody, ()),
    )
    rows: list[list[object]] = [
        [name, percent(chance, 4), f"{mean(left) / chance:.1f}" if left and chance > 1e-9 else ""]
        for name, chance, left in winners
    ]
    print_table(["Left standing", ">Chance", ">Mean strength left"], rows)
