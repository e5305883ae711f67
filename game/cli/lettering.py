"""Warnings for the commands that draw names, in a picture or a PDF."""

from game.cli.output import print_error
from game.model.table import Table
from game.ui.kit.lettering import box_warning, undrawable


def warn_of_boxes(*names: str) -> None:
    """Says which of the names the font cannot draw."""
    for name in filter(undrawable, dict.fromkeys(names)):
        print_error(f"warning: {box_warning(name)}")


def names_on(table: Table) -> list[str]:
    """The names of the sides and of their units."""
    return [each.name for each in (*table.sides, *table.units.values())]
