"""Ship's Systems: choose the bank that is hit, jury-rig, and use Overthrust (S4, S7, S9)."""

from game.learning.exercise import Remark
from game.learning.lesson import QUARRY, RAIDER, Lesson
from game.model.answers import Answer, Bank, Orders, Repairs
from game.model.events import Step
from game.model.orders import COAST
from game.model.questions import AskVolley, View
from game.model.table import Table
from game.players.lookahead import fate_of, fate_of_coasting_next, is_doomed, mended
from game.rules.damage.ships_systems import free_jury_rigs
from game.rules.targeting import arc_to, shots_at


class SystemsLesson(Lesson):
    file = "systems"
    steps = frozenset({(1, Step.FIRE), (1, Step.REPAIR), (2, Step.ORDERS)})

    def is_set(self, view: View) -> bool:
        return super().is_set(view) and not isinstance(view.question, AskVolley)

    def review(self, view: View, draft: Answer) -> Remark:
        if isinstance(draft, Bank):
            return _review_bank(view.table, draft)
        if isinstance(draft, Repairs):
            return _review_rigs(view.table, draft)
        assert isinstance(draft, Orders)
        if is_doomed(view.table, view.table.ship(RAIDER)):
            return Remark(
                "Thrust was not mended, so no order can keep you on the table.",
                "Press Esc and start again.",
            )
        order = draft.orders.get(RAIDER, COAST)
        if fate_of(view.table, view.table.ship(RAIDER), order).loses_ship:
            return Remark(
                "That order leaves the table, now or later. Thrust alone is not enough.",
                "Turn away, and brake with Overthrust: click a violet dart.",
            )
        return Remark("That holds her. With no Shields, each extra point costs a hull box on a 1.")


def _review_bank(table: Table, draft: Bank) -> Remark:
    ours, hers = table.ship(RAIDER), table.ship(QUARRY)
    if [shot.weapon for shot in shots_at(table, hers, ours)] == [draft.weapon]:
        return Remark("That is the bank that bears on you, and a second hit silences it.")
    return Remark(
        "With momentum you choose the bank that is hit. This one does not bear on you.",
        f"Choose the bank that covers her {arc_to(hers, ours)} arc, where you are.",
    )


def _review_rigs(table: Table, draft: Repairs) -> Remark:
    ship = table.ship(RAIDER)
    rigged = mended(ship, [repair.system for repair in draft.repairs])
    if is_doomed(table, rigged):
        return Remark(
            "With Thrust still at zero, nothing can stop you before the edge.",
            "Spend your free Jury Rig on Thrust.",
        )
    forfeits = len(draft.repairs) > free_jury_rigs(ship)
    if forfeits and fate_of_coasting_next(table, rigged).loses_ship:
        return Remark(
            "A second Jury Rig costs your next order, and you would coast off the table.",
            "Mend Thrust, and leave the rest.",
        )
    return Remark("Your first Jury Rig is free, and never fails.")
