"""What the coach says. It depends only on the table and the draft, so it is never out of step."""

from typing import NamedTuple

from game.geometry.plane import Point, distance
from game.model.answers import Answer, Attack, Orders, Volley
from game.model.events import Step
from game.model.table import Table
from game.model.units import Launch, Status
from game.players.lookahead import fate_of
from game.rules.craft.berths import releasable
from game.rules.crew import company, is_manned
from game.rules.orders import legal_orders, track_of

PUPIL = "you"
RAIDER = "raider"
QUARRY = "quarry"
CHAPTERS = ("Orders", "Fire", "Launches", "Boarding", "The prize")
_LAUNCHING_RANGE = 18
"""Inches from which a launch comes in slowly enough to have a good chance."""


class Lesson(NamedTuple):
    chapter: int
    title: str
    text: str
    task: str = ""
    """The thing to do now."""
    look_at: Point | None = None


WELCOME = Lesson(0, "Your first prize", "Catch the freighter, board her, and steer her away.")
_WATCHING = {
    Step.MOVE: Lesson(0, "Everyone moves at once", "Both sides' orders are revealed together."),
    Step.APPROACH: Lesson(
        3,
        "The run in",
        "Her point defence shoots first. Then each launch rolls to grapple: it must beat the "
        "difference in speed.",
    ),
    Step.FIRE: Lesson(1, "Dice", "Each beam die does 1 damage on a 4 or 5, and 2 on a 6."),
    Step.MELEE: Lesson(
        3,
        "The fight for the ship",
        "Both sides roll a die for each point of strength, until one has nobody left. Marines "
        "count double.",
    ),
}


def lesson_while_watching(table: Table, step: Step) -> Lesson | None:
    return _in_its_chapter(table, _WATCHING[step]) if step in _WATCHING else None


def lesson_for(table: Table, draft: Answer) -> Lesson:
    return _in_its_chapter(table, _lesson_for(table, draft))


def _in_its_chapter(table: Table, lesson: Lesson) -> Lesson:
    """Orders and fire come round every turn, but the pupil's progress does not go back."""
    reached = 4 if table.ship(QUARRY).side == PUPIL else 3 if _has_launched(table) else 0
    return lesson._replace(chapter=max(lesson.chapter, reached))


def _has_launched(table: Table) -> bool:
    return any(boat.status is not Status.ABOARD for boat in table.every(Launch))


def _lesson_for(table: Table, draft: Answer) -> Lesson:
    if isinstance(draft, Orders):
        return _orders(table, draft)
    if isinstance(draft, Volley):
        return _fire(table, draft)
    if isinstance(draft, Attack):
        return _wave(table, draft)
    text = "Whatever is asked, a sensible answer is filled in for you."
    return Lesson(3, "The suggestion", text, "Press Enter to take it.")


def setback(table: Table) -> str:
    """Why the prize can no longer be taken, if it cannot."""
    quarry, raider = table.ship(QUARRY), table.ship(RAIDER)
    if quarry.status is Status.DESTROYED:
        return f"{quarry.name} is wreckage, and wreckage is no prize. Hold your fire next time."
    if quarry.side == PUPIL and is_manned(table, quarry):
        return ""
    flying = any(boat.marines and boat.endurance for boat in table.active(Launch, PUPIL))
    marines = flying or quarry.boarders or (raider.active and company(table, raider).marines)
    if marines and quarry.active and not table.outcome:
        return ""
    if not raider.active:
        return f"{raider.name} is out of the battle. A red dart is an order that leaves the table."
    if marines and quarry.active:
        return f"The battle is over, and {quarry.name} is still free."
    if marines:
        return f"{quarry.name} got away. Close with her, then press R to release your launches."
    return "Your marines are spent. The dice can be cruel, but the odds are best from close astern."


def _orders(table: Table, draft: Orders) -> Lesson:
    quarry, raider = table.ship(QUARRY), table.ship(RAIDER)
    if quarry.side == PUPIL:
        return _prize(table, draft)
    order = draft.orders.get(RAIDER)
    if order and fate_of(table, raider, order).loses_ship:
        text = f"That would take {raider.name} off the table, now or later, and out of the battle."
        return Lesson(0, "Mind the edge", text, "Click a dart that is not red.")
    if order and order.release:
        text = "The launches will leave once the ships have moved."
        return Lesson(2, "Launches ready", text, "Press Enter to give the order.")
    if not (order and releasable(table, raider)):
        text = "Your launches are still out, and can try again after the ships have moved."
        return Lesson(3, "Once more", text, "Keep your ship on the table, and press Enter.")
    if distance(raider.at, quarry.at) <= _LAUNCHING_RANGE:
        text = (
            "You are close enough to board. Your marines cross in launches, best released behind "
            "her. A ship must coast while it releases them."
        )
        return Lesson(2, "Away boarders", text, "Press R to release your launches.")
    if not order.coasts:
        text = "The outline shows where you will be. Click another dart if you change your mind."
        return Lesson(0, "That is an order", text, "Press Enter to give it.")
    ends = [
        track_of(table, raider, each)[-1]
        for each in legal_orders(table, raider)
        if each.change <= 2
    ]
    text = (
        f"You command {raider.name}, and want that freighter. Each dart is a place where you can "
        "end this turn, and the way you would face. Ships keep their speed, so think ahead."
    )
    nearest = min(ends, key=lambda end: distance(end, quarry.at))
    return Lesson(0, "Give chase", text, f"Click a dart that closes on {quarry.name}.", nearest)


def _prize(table: Table, draft: Orders) -> Lesson:
    quarry = table.ship(QUARRY)
    text = f"{quarry.name} takes your orders now. Steer her off any edge of the table to win."
    order = draft.orders.get(QUARRY)
    if order and order.coasts and table.holds(track_of(table, quarry, order)[-1]):
        task = "Click her, then click her furthest dart."
        return Lesson(4, "She is yours", text, task, quarry.at)
    return Lesson(4, "Take her home", text, "Press Enter for each ship, then to give the orders.")


def _fire(table: Table, draft: Volley) -> Lesson:
    quarry, task = table.ship(QUARRY), "Press Enter to fire."
    if not draft.aims:
        text = "No weapon is aimed, and that does no harm: you want the freighter whole."
        return Lesson(1, "Spare the prize", text, "Press Enter to hold your fire.")
    if any(aim.target == QUARRY for aim in draft.aims):
        text = "She is worth nothing as wreckage."
        return Lesson(1, "Not the freighter", text, "Click the picket, or press X to hold fire.")
    if quarry.side == PUPIL:
        return Lesson(4, "Cover the prize", "Keep the picket busy while she gets away.", task)
    if quarry.boarders:
        text = "Your marines are on her hull. They fight for the ship once the guns have fired."
        return Lesson(3, "Contact", text, task)
    if _has_launched(table):
        text = "Nobody is aboard her yet. A launch that survives can try again next turn."
        return Lesson(3, "No hold yet", text, task)
    text = (
        "Clicking an enemy aims every weapon that bears, as has been done for the picket. The "
        "panel shows the dice, and the damage to expect."
    )
    return Lesson(1, "Open fire", text, task)


def _wave(table: Table, draft: Attack) -> Lesson:
    quarry = table.ship(QUARRY)
    if quarry.side == PUPIL:
        text = "It can reinforce your prize, go home, or try for the picket: click any of them."
        return Lesson(4, "A launch to spare", text, "Press Enter to fly as shown.")
    if not any(flight.board for flight in draft.flights.values()):
        text = "A launch flies up to 24 inches a turn, and a short run is the easiest to land."
        return Lesson(3, "Not yet", text, "Click the freighter to board her, or press Enter.")
    text = (
        "Keep out of the amber zone ahead of her, and her speed is taken from yours. Touch it, "
        "and her speed is added. The bars in the panel are your exact odds."
    )
    return Lesson(3, "Plot the approach", text, "Press Enter to fly as shown.")
