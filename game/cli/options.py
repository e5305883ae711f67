"""Options that several commands share."""

import click

from game.files.limits import SEED

json_option = click.option("--json", "as_json", is_flag=True, help="Print only JSON.")

seed_option = click.option(
    "--seed",
    type=click.IntRange(0, SEED),
    metavar="N",
    help="The dice to use, in place of the file's seed or a fresh one.",
)
