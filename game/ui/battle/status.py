"""What the battle scene says about where things stand."""

from typing import Any, NamedTuple

from game.files.errors import FileError
from game.match.session import Session
from game.model.designs import title_of
from game.model.events import Phase, Step
from game.model.table import Table
from game.rules.victory import scores
from game.ui.animation.animator import Animator
from game.ui.battle.tool import Tool
from game.ui.kit import figures, theme
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Keys
from game.ui.kit.ui import Ui
from game.ui.screens.forces import objective_text

_HAPPENING = {
    Step.SETUP: "The ships make ready",
    Step.ORDERS: "A new turn",
    Step.INITIATIVE: "Rolling for initiative",
    Step.FIGHTERS: "Fighters move",
    Step.SALVOS: "Missiles and bolts are fired",
    Step.MOVE: "All ships move",
    Step.SECOND_MOVE: "Fighters move again",
    Step.APPROACH: "Boarders make their approach",
    Step.STRIKE: "Fighters and missiles attack",
    Step.FIRE: "Ships fire",
    Step.MELEE: "The fight for the ship",
    Step.STATIONS: "Prize crews take their stations",
    Step.REPAIR: "Repairs",
    Step.END: "The turn ends",
}


class Headline(NamedTuple):
    phase: Phase | None
    words: str
    side: str | None = None


def headline(session: Session, tool: Tool[Any, Any] | None, animator: Animator) -> Headline:
    """Whose turn it is and what is asked, or else what is being shown."""
    match, question = session.match, session.match.question
    if question and not animator.busy:
        name, phase = match.table.side(question.side).name, question.step.phase
        if tool:
            return Headline(phase, f"{name}: {tool.prompt}", question.side)
        if session.computer_is_asked(question):
            return Headline(phase, f"{name} {session.awaited_is}", question.side)
    if animator.table.outcome:
        return Headline(None, match.events[-1].text, animator.table.outcome.winner)
    last = animator.event or (match.events[animator.shown - 1] if animator.shown else None)
    step = last.step if last else Step.SETUP
    return Headline(step.phase, _HAPPENING[step])


def standings(ui: Ui, column: Column, table: Table) -> None:
    """Each side's aim and score."""
    points = scores(table)
    for side in table.sides:
        row = column.take(20)
        score = ui.label(f"{points[side.id]} points", row, theme.SMALL, theme.MUTED, "right")
        name = row.cut_right(score.w, gap=8)[1]
        ui.label(side.name, name, theme.BOLD, theme.side_colour(table, side.id))
        ui.label(objective_text(table, side), column.take(17), theme.SMALL, theme.MUTED)


def unsaved_notice(ui: Ui, box: Box, error: FileError) -> None:
    lines = [
        ("This battle is not being saved", theme.BOLD, theme.BAD),
        (str(error), theme.SMALL, theme.MUTED),
    ]
    figures.callout(ui, (box.x, box.bottom), lines, (12, -12), theme.BAD, leader=False)


def titled(hints: Keys) -> Keys:
    """A tool's hints, as the F1 screen lists keys."""
    return [(figures.key_title(key), title_of(effect)) for key, effect in hints]
