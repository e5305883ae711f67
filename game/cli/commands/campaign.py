"""`prizecrew campaign`"""

from pathlib import Path
from statistics import fmean

import click

from game.campaign.captain import Captain
from game.campaign.cruise import CruiseEnd
from game.campaign.ending import VERDICTS, score
from game.campaign.keeping import KeptCruise
from game.campaign.loading import load_campaign
from game.campaign.saves import is_cruise
from game.cli.options import json_option
from game.cli.output import print_json, print_line, print_table
from game.cli.window import window
from game.files.limits import SEED
from game.files.scenarios import fresh_seed
from game.players.computer.levels import derived_seed
lazy from game.ui.start import choose_cruise, open_menu, resume_cruise


@click.command("campaign")
@click.argument("source", metavar="[NAME|SAVE]", required=False)
@click.option("--seed", type=click.IntRange(0, SEED), metavar="N", help="Fix a new cruise's luck.")
@click.option("--auto", is_flag=True, help="Have the computer play whole cruises, with no window.")
@click.option("--games", type=click.IntRange(1, 100_000), metavar="N", help="Cruises for --auto.")
@json_option
def command(
    source: str | None, seed: int | None, auto: bool, games: int | None, as_json: bool
) -> None:
    """Play a cruise. NAME is pirate, volunteers, one of your own, or the path of a campaign."""
    saved = bool(source and is_cruise(source))
    if auto and source and not saved:
        _auto(source, fresh_seed() if seed is None else seed, games or 1, as_json)
    elif auto:
        raise click.UsageError("--auto plays new cruises, so name a campaign, such as pirate")
    elif games or as_json:
        raise click.UsageError("--games and --json go with --auto")
    elif source and saved:
        if seed is not None:
            raise click.UsageError("a saved cruise keeps its own luck, so leave out --seed")
        kept = KeptCruise.open(Path(source).absolute())
        with window():
            open_menu(lambda app: resume_cruise(app, kept))
    else:
        if source:
            load_campaign(source)  # A mistake in it is told here, where it can be copied.
        with window():
            open_menu(lambda app: choose_cruise(app, source or "", seed))


def _auto(source: str, seed: int, games: int, as_json: bool) -> None:
    campaign = load_campaign(source)
    played = (Captain().play(campaign, derived_seed(seed, number)) for number in range(games))
    rows = [(c.seed, c.ending, len(c.battles), c.prizes_taken, score(c)) for c in played]
    _, endings, battles, prizes, scores = zip(*rows, strict=True)
    won, means = endings.count(CruiseEnd.WON), [fmean(each) for each in (battles, prizes, scores)]
    if as_json:
        keys = "seed", "ending", "battles", "prizes", "score"
        print_json(
            {"campaign": campaign.name, "seed": seed, "games": games, "won": won}
            | dict(zip(("mean_battles", "mean_prizes", "mean_score"), means, strict=True))
            | {"cruises": [dict(zip(keys, row, strict=True)) for row in rows]}
        )
        return
    print_line(f"{campaign.name} (seed {seed})", bold=True)
    print_table(
        [">Seed", "Ending", ">Battles", ">Prizes", ">Score"],
        [[own, ending and VERDICTS[ending], *rest] for own, ending, *rest in rows],
        ["", f"Won {won} of {games}", *(f"{mean:.1f}" for mean in means)],
    )
