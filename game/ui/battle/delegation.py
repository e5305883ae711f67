"""The battle's ways to the standing orders, which show them to nobody but their own side."""

from typing import Any

from game.match.session import Session
from game.model.questions import AskOrders
from game.ui.battle.standing_orders import StandingOrdersCard, summary, with_all_switched
from game.ui.battle.tool import Tool
from game.ui.kit.dialogs import Action
from game.ui.kit.scene import Host

DELEGATION_KEYS = (
    ("O", "Standing orders: choose the questions that your officers answer"),
    ("G", "Delegate everything but the ships' orders, or take it all back"),
)


def open_card(app: Host, session: Session, tool: Tool[Any, Any] | None) -> None:
    """At a shared screen, a player is alone only while writing secret orders."""
    if session.people:
        alone = len(session.people) == 1 or (tool and session.needs_hand_over(tool.question))
        app.push(StandingOrdersCard(session, _side_at_the_keys(session, tool) if alone else None))


def switch_all(app: Host, session: Session, tool: Tool[Any, Any] | None) -> None:
    if session.must_delegate or not (side := _side_at_the_keys(session, tool)):
        return
    standing = with_all_switched(session.standing_orders(side))
    session.set_standing_orders(side, standing)
    if session.people == [side]:  # A toast would outlast the hand-over.
        done = "Your officers answer all but orders. G takes it back."
        app.toast(done if standing.duties else "You will be asked everything again.")


def actions(app: Host, session: Session, tool: Tool[Any, Any]) -> list[Action]:
    """The button says what is delegated, so it is shown only beside the secret orders."""
    if not (session.people and isinstance(tool.question, AskOrders)):
        return []
    if session.must_delegate:
        tip = "Whom to fire at and to board. Your officers decide the rest of the turn."
        return [Action("Standing orders", lambda: open_card(app, session, tool), "o", tip=tip)]
    label = f"Delegate: {summary(session.standing_orders(tool.question.side))}"
    tip = "Standing orders: the questions that your officers answer. G delegates them all."
    return [Action(label, lambda: open_card(app, session, tool), "o", tip=tip)]


def _side_at_the_keys(session: Session, tool: Tool[Any, Any] | None) -> str | None:
    """At a shared screen, this is known only while a side is being asked."""
    if len(session.people) == 1:
        return session.people[0]
    return tool.question.side if tool else None
