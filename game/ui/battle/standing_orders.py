"""The card on which a side gives its standing orders, or takes them back."""

from msgspec.structs import replace

from game.match.session import Session
from game.model.standing_orders import MOST_TARGETS, Duty, StandingOrders
from game.model.units import Ship
from game.ui.kit import figures, theme
from game.ui.kit.dialogs import dialog_card
from game.ui.kit.fields import choice
from game.ui.kit.layout import Box, Column
from game.ui.kit.scene import Scene
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import Look, button, toggle

_DUTIES = {
    Duty.FIGHTERS: "Where groups fly, and what they attack",
    Duty.SALVOS: "Where missiles are placed",
    Duty.BOARDING: "Launches, their escorts, and ships' parties",
    Duty.DEFENCE: "Point defence, and fighters that intercept",
    Duty.FIRE: "Each ship's guns, by your priorities",
    Duty.BANKS: "Which weapon a hit falls on",
    Duty.STATIONS: "Where a prize crew is posted",
    Duty.REPAIRS: "Repair parties and Jury Rigs",
}
_PLACES = "First", "Second", "Third"
_ROW = 44
_WIDTH = 660


def with_all_switched(standing: StandingOrders) -> StandingOrders:
    """Every duty is delegated or, if every one was already, taken back. The aims are kept."""
    return replace(standing, duties=() if standing.delegates_all else tuple(Duty))


def summary(standing: StandingOrders) -> str:
    count = len(standing.duties)
    return "all" if standing.delegates_all else f"{count} of {len(Duty)}" if count else "none"


class StandingOrdersCard(Scene):
    floats = True

    def __init__(self, session: Session, side: str | None) -> None:
        """With no side, both players may be looking, so it first asks whose orders to show."""
        self.session = session
        self.side = side
        self._draft: StandingOrders | None = None
        """Nothing is delegated until the card is closed."""

    def frame(self, ui: Ui) -> None:
        if not self.side:
            self._ask_whose(ui)
            return
        table, side = self.session.match.table, self.side
        standing = self._draft or self.session.standing_orders(side)
        colour = theme.side_colour(table, side)
        title = f"Standing orders for {table.side(side).name}"
        body = dialog_card(ui, title, _WIDTH, len(Duty) * _ROW + 112, colour)
        lead, body = body.cut_top(20, gap=12)
        words = "Your officers answer what you switch on. The ships' orders are always yours."
        if fixed := self.session.must_delegate:
            words = "By letter, your officers answer all of these. You give them their aims."
        ui.label(words, lead, colour=theme.MUTED)
        buttons, body = body.cut_bottom(36, gap=18)
        left, right = body.cut_left(330, gap=36)
        standing = _duties(ui, Column(left), standing, fixed)
        enemies = table.active(Ship, table.enemy_of(side))
        standing = _aims(ui, Column(right, gap=6), standing, enemies)
        label = "Take all back" if standing.delegates_all else "Delegate all"
        if not fixed and button(ui, buttons.cut_left(170)[0], label, key="g"):
            standing = with_all_switched(standing)
        if standing != self._draft:
            ui.animate()
        self._draft = standing
        done = buttons.cut_right(170)[0]
        chosen = button(ui, done, "Done", key="enter", look=Look.PRIMARY, colour=colour)
        if chosen or ui.key("escape", "o"):
            self.session.set_standing_orders(side, standing)
            self.app.pop()

    def _ask_whose(self, ui: Ui) -> None:
        body = dialog_card(ui, "Whose standing orders?", 480, 76)
        words = "They are secret. The other player should look away."
        ui.label(words, body.cut_top(20)[0], colour=theme.MUTED)
        cells = body.cut_bottom(36)[0].columns(2, gap=8)
        for side, cell in zip(self.session.match.table.sides, cells, strict=True):
            if button(ui, cell, side.name):
                self.side = side.id
                ui.animate()
        if ui.key("escape", "o"):
            self.app.pop()


def _duties(ui: Ui, column: Column, standing: StandingOrders, fixed: bool) -> StandingOrders:
    figures.heading(ui, column.take(24), "Delegated" if fixed else "Delegate")
    duties = []
    for number, duty in enumerate(Duty, 1):
        switch, words = column.take(_ROW).inset(0, 3).cut_top(22)
        if fixed:
            ui.label(duty.title(), switch)
        if fixed or toggle(ui, switch, duty.title(), duty in standing.duties, key=str(number)):
            duties.append(duty)
        ui.label(_DUTIES[duty], words, theme.SMALL, theme.MUTED)
    return replace(standing, duties=tuple(duties))


def _aims(ui: Ui, column: Column, standing: StandingOrders, enemies: list[Ship]) -> StandingOrders:
    figures.heading(ui, column.take(24), "Fire at")
    left = {ship.id: ship for ship in enemies}
    wanted = iter([key for key in standing.targets if key in left])
    targets = []
    for place in _PLACES[:MOST_TARGETS]:
        name, box = column.take(30).cut_left(58)
        ui.label(place, name, colour=theme.MUTED)
        key = _ship_choice(ui, box, f"{place} target", list(left.values()), next(wanted, None))
        if key:
            targets.append(left.pop(key).id)
    note = "Each ship fires at the first of these that its guns bear on, and then at the best."
    ui.paragraph(note, column, theme.SMALL, theme.MUTED)
    column.skip(14)
    figures.heading(ui, column.take(24), "Board")
    board = _ship_choice(ui, column.take(30), "Ship to board", enemies, standing.board)
    note = (
        "Boarders go for no other enemy, and your guns take care not to destroy her. "
        "Launches still come out only by your order."
    )
    ui.paragraph(note, column, theme.SMALL, theme.MUTED)
    return replace(standing, targets=tuple(targets), board=board)


def _ship_choice(ui: Ui, box: Box, name: str, ships: list[Ship], chosen: str | None) -> str | None:
    keys = [None, *(ship.id for ship in ships)]
    names = ["Whichever pays best", *(ship.name for ship in ships)]
    return keys[choice(ui, box, name, names, keys.index(chosen) if chosen in keys else 0)]
