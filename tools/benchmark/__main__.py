"""Prints each figure beside its goal, as rows of a Markdown table."""

import os
import pkgutil
import tempfile
from importlib import import_module
from pathlib import Path

import click

from game.files import folders
from tools.benchmark.figures import Figure
from tools.lazy_plans import HABITS

_MODULES = (module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]))
SUBJECTS = [name for name in _MODULES if name not in ("__main__", "figures", "first_release")]


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def _row(figure: Figure) -> str:
    bounds = (("≥", figure.at_least), ("≤", figure.at_most))
    goal = ", ".join(f"{sign} {_number(bound)}" for sign, bound in bounds if bound is not None)
    measured = f"{_number(figure.value)} {figure.unit}"
    if figure.released is not None:
        measured += f" (first release: {_number(figure.released)} {figure.unit})"
    verdict = " **missed**" if figure.missed else ""
    return f"| {figure.what} | {measured} | {goal}{verdict} |"


@click.command()
@click.argument("subjects", nargs=-1, type=click.Choice(SUBJECTS))
@click.option("--scenario", "scenarios", multiple=True, help="Try only this scenario or mission.")
@click.option("--plan", "plans", multiple=True, type=click.Choice(list(HABITS)), help="Only this.")
@click.option("--games", default=100, type=click.IntRange(1), help="For each level, plan and side.")
@click.option("--jobs", default=-1, help="Processes for these games. The default is one a core.")
def main(subjects: tuple[str, ...], plans: tuple[str, ...], **games: object) -> None:
    """Measures some subjects, or all of them."""
    with tempfile.TemporaryDirectory() as scratch:
        os.environ[folders.DATA_VARIABLE] = os.environ[folders.CONFIG_VARIABLE] = scratch
        for subject in subjects or SUBJECTS:
            click.echo(f"\n| {subject.capitalize()} | Measured | Goal |\n|---|---|---|")
            takes = dict.fromkeys(("balance", "missions", "campaign", "vector"), games)
            options = (takes | {"lazy": games | {"plans": plans}}).get(subject, {})
            for figure in import_module(f"tools.benchmark.{subject}").measure(**options):
                click.echo(_row(figure))


if __name__ == "__main__":
    main()
