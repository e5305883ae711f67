"""A mission being written: its chance, its names and its way round on the table."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from game.files import limits
from game.files.disk import file_stem
from game.geometry.plane import Point, advance, turned
from game.match.navies import HUMANS, Navy
from game.missions import forces, names
from game.missions.dice import Lots
from game.missions.scenery import scattered, way_of
from game.model.designs import ShipDesign
from game.model.scenario import DRAW, Edge, Objective, Scenario, ShipSetup, SideSetup, Terrain, Zone
from game.rules.ruleset import ruleset

_ABREAST = 5
_SPACING = 4


class Draft:
    """A mission is written once, running from left to right on a table of 72 by 48 inches.

    Every place, course and edge passes through here, and comes out mirrored as the seed decides.
    Side 0 has `points` to spend, and side 1 its `allowance`.
    """

    def __init__(
        self,
        blank: Scenario,
        seed: str,
        points: int,
        allowance: int,
        navies: Sequence[Navy] = HUMANS,
    ) -> None:
        self.dice = dice = Lots(seed)
        self.points, self.allowance = points, allowance
        self.berths = ruleset(blank).damage.most_ships or limits.SHIPS
        self.world = dice.pick(names.PLACES)
        self.place = f"{self.world} {dice.pick(names.REGIONS)}"
        self.cargo = dice.pick(names.CARGOES)
        self.navies = navies
        self.powers = dice.shuffled(names.POWERS)[:2]
        self.merchants = dice.shuffled(names.MERCHANTS)
        self._names = [dice.shuffled(theme) for theme in dice.shuffled(names.WARSHIPS)[:2]]
        for side, navy in enumerate(navies):
            if navy.power and navy.power not in self.powers:
                self.powers[side], self._names[side] = navy.power, dice.shuffled(navy.ship_names)
        self._blank = blank
        self._reversed, self._upended = dice.roll(0, 1), dice.roll(0, 1)
        self.far_edge = Edge.LEFT if self._reversed else Edge.RIGHT

    def at(self, x: float, y: float) -> Point:
        size = self._blank.table
        return size.width - x if self._reversed else x, size.height - y if self._upended else y

    def fleet(
        self, side: int, core: Sequence[str] = (), others: int = 0, unlike: Sequence[str] = ()
    ) -> list[str]:
        """A side's warships, which leave berths for so many `others`."""
        navy, points = self.navies[side], self.allowance if side else self.points
        return forces.fleet(self.dice, navy, points, self.berths - others, core, unlike)

    def ship(self, name: str, design: str, at: Point, course: int, speed: int) -> ShipSetup:
        course = turned(12, -course) if self._reversed else course
        course = turned(6, -course) if self._upended else course
        return ShipSetup(
            id=file_stem(name),
            name=name,
            design=design,
            at=self.at(*at),
            course=course,
            speed=speed,
        )

    def squadron(
        self, side: int, designs: Iterable[str], at: Point, course: int, speed: int, turn: int = 0
    ) -> list[ShipSetup]:
        """Ships abreast of the first and in ranks behind it, which arrive in `turn` if given."""
        named = (ShipSetup(id="", name=self._names[side].pop(), design=d, at=at) for d in designs)
        ships = (replace(ship, id=file_stem(ship.name)) for ship in named)
        return self.formation(ships, at, course, speed, turn)

    def formation(
        self, ships: Iterable[ShipSetup], at: Point, course: int, speed: int, turn: int = 0
    ) -> list[ShipSetup]:
        """Like `squadron`, for ships that already have their names and their condition."""
        placed = []
        for number, ship in enumerate(ships):
            rank, file = divmod(number, _ABREAST)
            aside = (file + 1) // 2 * _SPACING * (1 if file % 2 else -1)
            x, y = advance(advance(at, turned(course, 3), aside), course, -rank * _SPACING)
            size = self._blank.table
            # Half an inch is a tie to round, so it is first cleared of any machine's error.
            place = Zone((1, 1), (size.width - 1, size.height - 1)).clamp(
                (round(round(x, 3)), round(round(y, 3)))
            )
            berth = self.ship(ship.name, ship.design, place, course, speed)
            placed.append(
                replace(ship, at=berth.at, course=berth.course, speed=speed, arrives=turn)
            )
        return placed

    def side(
        self,
        side: int,
        ships: Iterable[ShipSetup],
        objective: Objective | None,
        deploy: tuple[Point, Point] | None = None,
    ) -> SideSetup:
        zone = None
        if deploy:
            xs, ys = zip(*(self.at(*corner) for corner in deploy), strict=True)
            zone = Zone((min(xs), min(ys)), (max(xs), max(ys)))
        name = self.powers[side]
        return SideSetup(
            id=file_stem(name), name=name, objective=objective, deploy=zone, ships=tuple(ships)
        )

    def scenario(
        self,
        *sides: SideSetup,
        name: str,
        turns: int,
        briefing: tuple[str, str, str],
        aftermaths: tuple[str, str, str],
        landmarks: Iterable[Terrain] = (),
        keep_clear: Iterable[Point] = (),
        paired: bool = False,
        designs: tuple[ShipDesign, ...] = (),
    ) -> Scenario:
        """`briefing` is the story and each side's orders; `aftermaths`, each win and a draw."""
        ways = [at for side in sides for ship in side.ships for at in way_of(ship)]
        story, *orders = briefing
        addressed = (f"{side.name}: {order}" for side, order in zip(sides, orders, strict=True))
        endings = *(side.id for side in sides), DRAW
        return replace(
            self._blank,
            name=name,
            briefing="\n\n".join((story, *addressed)),
            aftermath=dict(zip(endings, aftermaths, strict=True)),
            terrain=scattered(
                self.dice, self._blank.table, [*ways, *keep_clear], landmarks, paired
            ),
            turns=turns,
            designs=designs,
            sides=sides,
        )
