"""The shipyard's designer, working on one of the squadron's ships at a price."""

from collections.abc import Callable

from game.campaign import port
from game.campaign.keeping import KeptCruise
from game.campaign.refit import keeping_frame, most_mass, refit, yard_library
from game.editing.catalogue import Catalogue
from game.model.designs import ShipDesign
from game.model.scenario import ShipSetup
from game.ui.approach.work import Cached
from game.ui.kit import theme
from game.ui.kit.editor import notice
from game.ui.kit.layout import Box
from game.ui.kit.ui import Ui
from game.ui.shipyard.design_view import Showcase
from game.ui.shipyard.designer import Designer


class Refit(Designer):
    """It changes the cruise, and never the player's library."""

    def __init__(self, kept: KeptCruise, ship: ShipSetup) -> None:
        cruise = kept.cruise
        self.design = cruise.design(ship.design)
        super().__init__(self.design, Catalogue(yard_library(cruise)), Showcase(), lambda _: None)
        self.kept = kept
        self.ship = ship
        self._deal = Cached(lambda design: refit(cruise, ship, design))

    def heading(self) -> tuple[str, str, str]:
        cruise = self.kept.cruise
        most = most_mass(cruise, self.ship)
        note = f"{cruise.money} crowns in hand. Her frame will bear mass {most}."
        return f"Refit {self.ship.name}", note, "Refit her"

    def save(self, then: Callable[[], object]) -> None:
        deal = self._deal(self.draft)
        if self.draft == self.saved:
            then()
        elif deal.refusal:
            self.app.message("The yard will not do it", deal.refusal)
        else:
            self.kept.advance(port.accept(deal))
            self.saved = self.draft
            then()

    def _form(self, ui: Ui, box: Box) -> ShipDesign:
        """The yard's price goes under the designer's own form."""
        quote, box = box.cut_bottom(40, gap=8)
        edited, deal = super()._form(ui, box), self._deal(self.draft)
        assert isinstance(edited, ShipDesign)
        if self.draft == self.saved:
            notice(ui, quote, "What you take out pays for what you put in.", theme.MUTED)
        elif deal.barred:
            notice(ui, quote, deal.barred, theme.BAD)
        else:
            words = f"The yard asks {deal.price} crowns. {deal.refusal}"
            notice(ui, quote, words, theme.BAD if deal.refusal else theme.GOOD)
        return keeping_frame(self.design, edited)
