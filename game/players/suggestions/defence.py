"""The suggested defence, which is also the one that the odds assume."""

from game.model.answers import Defence
from game.model.questions import AskDefence
from game.model.table import Table
from game.odds.suggested_defence import suggested_defence


def suggest_defence(table: Table, question: AskDefence) -> Defence:
    return suggested_defence(table, question.engagement)
