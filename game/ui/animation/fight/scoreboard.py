"""The figures under the plan of a fight: each side's strength and dice, and the odds."""

from msgspec.structs import replace

from game.model.events import Roll
from game.odds.wording import percent
from game.rules.phrases import counted, people
from game.ui.animation.captions import draw_tumbling
from game.ui.animation.fight.plan import HITS_LAND, Moment
from game.ui.animation.fight.story import BOARDERS, DEFENDERS, Fight
from game.ui.animation.stage import ramp
from game.ui.kit import figures, theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Align, Box, Column

HEIGHT = 112
_ROUNDS_CHARTED = 6
"""The chart has room for at least so many, so that it does not tell how long the fight will be."""


def draw_scoreboard(canvas: Canvas, box: Box, fight: Fight, moment: Moment) -> None:
    bar, rest = box.cut_top(10, gap=10)
    left, rest = rest.cut_left(box.w * 0.35, gap=16)
    right, middle = rest.cut_right(box.w * 0.35, gap=16)
    _draw_side(canvas, left, fight, BOARDERS, moment)
    _draw_side(canvas, right, fight, DEFENDERS, moment)
    _draw_odds(canvas, bar, middle, fight, moment)


def _draw_side(canvas: Canvas, box: Box, fight: Fight, side: int, moment: Moment) -> None:
    align: Align = "left" if side == BOARDERS else "right"
    colour, column = theme.side_colour(fight.table, fight.sides[side]), Column(box, gap=8)
    before, after = (fight.strengths(moment.round - back)[side] for back in (1, 0))
    row, now = column.take(48), round(before + (after - before) * moment.taken)
    figure = canvas.label(str(now), row, theme.DISPLAY, colour, align)
    role, who = _beside(row, figure.w + 12, align).inset(0, 5).cut_top(18)
    name = f"{('BOARDERS', 'DEFENDERS')[side]} · of {fight.strengths(0)[side]}"
    written = canvas.label(name, role, theme.CAPTION, theme.MUTED, align)
    if moment.taken and before > after:
        lost = _beside(role, written.w + 8, align)
        canvas.label(f"−{before - after}", lost, theme.HEADING, theme.BAD, align)
    party = fight.standing(side, moment.round - (not moment.taken))
    canvas.label(people(party) if party else "nobody", who, theme.SMALL, theme.TEXT, align)
    row, rolls = column.take(30), fight.rolls(moment.round)
    if side >= len(rolls):
        canvas.label("A die for each point of strength", row, theme.SMALL, theme.FAINT, align)
        return
    roll, room = rolls[side], row.w - 62
    size = next((size for size in (26, 20) if figures.dice_width(roll, size) <= room), 16)
    hands = [roll] if figures.dice_width(roll, size) <= room else _halves(roll)
    width = min(figures.dice_width(hands[0], size), room)
    tray = (row.cut_left if side == BOARDERS else row.cut_right)(width)[0]
    rolling = ramp(moment.share, 0, HITS_LAND * 0.8)
    for index, hand in enumerate(hands):
        line = tray.moved(0, (index - (len(hands) - 1) / 2) * (size + 3))
        draw_tumbling(canvas, line, hand, size, rolling)
    if rolling == 1:
        ink = theme.TEXT if roll.total else theme.FAINT
        words = _beside(row, width + 8, align)
        canvas.label(counted(roll.total, "hit"), words, theme.SMALL_BOLD, ink, align)


def _halves(roll: Roll) -> list[Roll]:
    """A roll as two rows of dice. The extra and invented ones are counted from the end."""
    late = len(roll.faces) // 2
    first = replace(
        roll,
        faces=roll.faces[:-late],
        scores=roll.scores[:-late],
        extras=max(roll.extras - late, 0),
        invented=max(roll.invented - late, 0),
    )
    return [first, replace(roll, faces=roll.faces[-late:], scores=roll.scores[-late:])]


def _beside(box: Box, taken: float, align: Align) -> Box:
    return (box.cut_left if align == "left" else box.cut_right)(taken)[1]


def _draw_odds(canvas: Canvas, bar: Box, box: Box, fight: Fight, moment: Moment) -> None:
    """The bar is the chance that each side wins. Any gap in it is that nobody is left."""
    colours = [theme.side_colour(fight.table, side) for side in fight.sides]
    canvas.panel(bar, theme.BORDER, radius=5)
    row, chart = box.cut_top(34, gap=6)
    old, new = fight.odds(moment.round - 1), fight.odds(moment.round)
    if not (odds := new if moment.taken else old):
        canvas.label("Working it out…", row, theme.SMALL, theme.FAINT, "centre")
        return
    old = old or odds
    capture = old.attacker + (odds.attacker - old.attacker) * moment.taken
    repulse = old.defender + (odds.defender - old.defender) * moment.taken
    canvas.panel(bar.cut_left(bar.w * capture)[0], colours[BOARDERS], radius=5)
    canvas.panel(bar.cut_right(bar.w * repulse)[0], colours[DEFENDERS], radius=5)
    knot = bar.x + bar.w * capture, bar.centre[1]
    canvas.glow(knot, 22, theme.WHITE)
    canvas.panel(Box.around(knot, 5, bar.h + 8), theme.WHITE, radius=2)
    number, words = row.cut_left(row.w * 0.5, gap=8)
    canvas.label(percent(capture), number, theme.TITLE, theme.TEXT, "right")
    canvas.label("to capture", words.moved(0, 3), theme.SMALL, theme.MUTED)
    earlier = ((past, fight.odds(past)) for past in range(moment.round))
    history = [(float(past), each.attacker) for past, each in earlier if each]
    _draw_chart(canvas, chart, [*history, (moment.round - 1 + moment.taken, capture)], colours)


def _draw_chart(
    canvas: Canvas, box: Box, chances: list[tuple[float, float]], colours: list[theme.Colour]
) -> None:
    """The chance of capture after each round so far."""
    canvas.panel(box, theme.WELL, theme.BORDER, 5)
    area, span = box.inset(10, 8), max(chances[-1][0], _ROUNDS_CHARTED)
    canvas.lines([(area.x, area.centre[1]), (area.right, area.centre[1])], theme.BORDER, dash=3)
    note = area.centred(area.w, 14).moved(0, 12 if chances[-1][1] >= 0.5 else -12)
    canvas.label("round by round", note, theme.TINY, theme.FAINT, "right")
    points = [(area.x + area.w * at / span, area.bottom - area.h * odds) for at, odds in chances]
    if len(set(points)) > 1:
        canvas.lines(points, theme.MUTED, 1.5)
    for point, (_, odds) in zip(points, chances, strict=True):
        canvas.disc(point, 3, colours[odds < 0.5])
