"""Missiles: place a salvo that finds its ship wherever she goes (W6)."""

from collections import Counter

from game.learning.exercise import PUPIL, Remark
from game.learning.lesson import QUARRY, Lesson
from game.model.answers import Answer, Salvos
from game.model.events import Step
from game.model.questions import View
from game.odds.what_if import with_units
from game.rules.orders import after_order, legal_orders
from game.rules.salvos import salvo_target


class MissilesLesson(Lesson):
    file = "missiles"
    steps = frozenset({(1, Step.SALVOS)})

    def review(self, view: View, draft: Answer) -> Remark:
        assert isinstance(draft, Salvos)
        if not draft.placements:
            return Remark(
                "The salvo is still in its rack.",
                "Click among the dots ahead of her. They are where she can end her move.",
            )
        quarry, moved = view.table.ship(QUARRY), self.after_moving(view.table)
        ends = [after_order(view.table, quarry, each) for each in legal_orders(view.table, quarry)]
        at = draft.placements[0].at
        targets = (salvo_target(with_units(moved, end), PUPIL, at) for end in ends)
        found = Counter(target.name for target in targets if target)
        caught = found.pop(quarry.name, 0)
        if caught == len(ends):
            return Remark(f"Whichever of her {caught} orders she wrote, the salvo finds her.")
        text = f"There the salvo finds her after {caught} of her {len(ends)} possible orders."
        if found:
            decoy, lured = found.most_common(1)[0]
            return Remark(
                f"{text} After {lured}, {decoy} is nearer.",
                f"Place it on the side of her dots that is away from {decoy}.",
            )
        return Remark(text, "Aim at where she will be, so that the ring holds all her dots.")
