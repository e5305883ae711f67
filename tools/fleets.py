"""Seeded random scenarios, in which every part, craft and officer's ability turns up."""

from random import Random

from msgspec.structs import replace

from game.geometry.arcs import ALL_ARCS
from game.geometry.plane import Point, clock_reading
from game.model.designs import (
    Bay,
    Designs,
    FighterKind,
    LaunchDesign,
    Officer,
    Setting,
    ShipDesign,
    Upgrade,
    Weapon,
)
from game.model.scenario import (
    DamageModel,
    Edge,
    GroupSetup,
    LaunchSetup,
    MovementModel,
    Objective,
    Scenario,
    ShipSetup,
    SideSetup,
    TableSize,
)
from game.rules.construction import least_hull, ship_faults
from game.rules.weapons.armoury import ARMOURY, is_gun, weapon_rule

_SIDES = ("north", "south")
_GUNS = [kind for kind in ARMOURY if is_gun(Weapon(kind))]


def random_scenario(seed: int, damage: DamageModel) -> Scenario:
    """A legal one, on a table small enough that the fleets soon meet."""
    yard = _Yard(seed)
    sides = [yard.side(side_id) for side_id in _SIDES]
    aims = [yard.objective(*pair) for pair in (sides, sides[::-1])]
    designs = yard.designs.values()
    return Scenario(
        name=f"Random fleets {seed}",
        table=yard.table,
        damage=damage,
        turns=yard.dice.randint(4, 14),
        designs=tuple(design for design in designs if isinstance(design, ShipDesign)),
        launch_designs=tuple(design for design in designs if isinstance(design, LaunchDesign)),
        officers=tuple(yard.officers),
        sides=tuple(replace(side, objective=aim) for side, aim in zip(sides, aims, strict=True)),
    )


class _Yard:
    def __init__(self, seed: int) -> None:
        self.dice = Random(seed)
        self.table = TableSize(self.dice.randint(12, 48), self.dice.randint(12, 36))
        self.designs: Designs = {}
        self.officers: list[Officer] = []

    def side(self, side_id: str) -> SideSetup:
        dice = self.dice
        return SideSetup(
            id=side_id,
            officers=tuple(self._officer() for _ in range(self._some(4))),
            ships=tuple(self._ship(f"{side_id}-{n}") for n in range(dice.randint(1, 4))),
            launches=tuple(
                LaunchSetup(id=f"{side_id}-boat-{n}", design=self._launch_design(), at=self._at())
                for n in range(self._some(3))
            ),
            fighters=tuple(self._group(f"{side_id}-wing-{n}") for n in range(self._some(2))),
        )

    def objective(self, side: SideSetup, enemy: SideSetup) -> Objective | None:
        own, target = (self.dice.choice(each.ships).id for each in (side, enemy))
        escape = Objective(escape=own, edge=self.dice.choice(list(Edge)))
        return self.dice.choice(
            [None, Objective(capture=target), Objective(destroy=target), escape]
        )

    def _some(self, most: int) -> int:
        """None at all, about half the time."""
        return self.dice.randint(1, most) if self.dice.random() < 0.5 else 0

    def _at(self) -> Point:
        """In whole inches, so that ties and borderline cases are common."""
        width, height = int(self.table.width), int(self.table.height)
        return self.dice.randint(0, width), self.dice.randint(0, height)

    def _officer(self) -> str:
        abilities = (self._some(2) for _ in range(5))
        self.officers.append(Officer(f"officer-{len(self.officers)}", "", *abilities))
        return self.officers[-1].id

    def _group(self, group_id: str) -> GroupSetup:
        kind, fighters = self.dice.choice(list(FighterKind)), self.dice.randint(1, 6)
        return GroupSetup(id=group_id, type=kind, at=self._at(), fighters=fighters)

    def _ship(self, ship_id: str) -> ShipSetup:
        design = self._ship_design(self.dice.choice([0, 1, 1, 2]))
        return ShipSetup(
            id=ship_id,
            design=design.id,
            at=self._at(),
            course=self.dice.randint(1, 12),
            speed=self._some(5),
            hull_lost=self._some(design.hull) // 2,
        )

    def _weapon(self, kinds: list[str]) -> Weapon:
        kind = self.dice.choice([*kinds, "beam", "beam", "needle"])
        rule = ARMOURY[kind]
        if rule.holds_mines:
            return Weapon(kind, mines=self.dice.randint(1, 3))
        beam_class = self.dice.choice([1, 1, 2, 3]) if rule.has_classes else 1
        setting = self.dice.choice([None, *Setting]) if rule.has_settings else None
        weapon = Weapon(kind, beam_class, setting=setting)
        if rule.arc_choices:
            return replace(weapon, arcs=tuple(sorted(self.dice.choice(rule.arc_choices))))
        if rule.uses_magazine:
            weapon = replace(weapon, magazine=self._some(2))
        first, count = self.dice.randrange(6), self._some(rule.most_arcs_of(weapon) or 1)
        return replace(weapon, arcs=(ALL_ARCS * 2)[first : first + min(count, rule.most_arcs)])

    def _launch_design(self) -> str:
        weapons = tuple(self._weapon(_GUNS) for _ in range(self._some(2)))
        design = LaunchDesign(
            id=f"design-{len(self.designs)}",
            marines=self.dice.randint(0 if weapons else 1, 5),
            armour=self._some(2),
            pds=self._some(2),
            fire_controls=len(weapons),
            weapons=weapons,
            upgrades=tuple(self.dice.sample(list(Upgrade), self._some(3))),
        )
        self.designs[design.id] = design
        return design.id

    def _bay(self, size: int) -> Bay:
        if self.dice.random() < 0.2:
            return Bay(self._ship_design(size - 1).id)
        return Bay(self._launch_design()) if self.dice.random() < 0.8 else Bay(capacity=9)

    def _ship_design(self, size: int) -> ShipDesign:
        """From size 0, which carries no craft. Its mass is the least that is legal."""
        dice, berths = self.dice, self._some(2) if size else 0
        bays = tuple(self._bay(size) for _ in range(self._some(size) if size else 0))
        weapons = tuple(self._weapon(list(ARMOURY)) for _ in range(dice.randint(0, 2 + 2 * size)))
        fed = [weapon.magazine or 1 for weapon in weapons if weapon_rule(weapon).uses_magazine]
        outer = tuple(dice.randint(0, 3) for _ in range(self._some(2)))
        design = ShipDesign(
            id=f"design-{len(self.designs)}",
            mass=1,
            hull=dice.randint(1, 4 + 10 * size),
            thrust=dice.randint(0, 8),
            ftl=dice.random() < 0.2,
            merchant=dice.random() < 0.3,
            advanced_drive=dice.random() < 0.25,
            shroud=dice.random() < 0.25,
            armour=self._some(3) + sum(outer),
            outer_armour=outer,
            marines=self._some(4),
            fire_controls=dice.choice([0, 1, 1, 1, 2, 3]),
            pds=dice.randint(0, 1 + size),
            adfc=self._some(2) if size else 0,
            screens=self._some(2),
            magazines=(2, 1)[: max(fed, default=0)],
            hull_rows=dice.choice([3, 4, 4, 4, 5, 6]),
            inert=("cloak field",) * self._some(1),
            weapons=weapons,
            hangars=tuple(dice.choices(list(FighterKind), k=berths)),
            bays=bays,
        )
        while ship_faults(design, self.designs):
            mass = design.mass + 1 + design.mass // 8
            design = replace(design, mass=mass, hull=max(design.hull, least_hull(mass)))
        self.designs[design.id] = design
        return design


def by_vector(scenario: Scenario, seed: int) -> Scenario:
    """The same battle under vector movement, with half of its ships at odd courses and facings."""
    dice = Random(seed)

    def skewed(ship: ShipSetup) -> ShipSetup:
        course = clock_reading(ship.course + dice.randint(-5, 5) / 10)
        return dice.choice([ship, replace(ship, course=course, facing=dice.randint(1, 12))])

    sides = (replace(side, ships=tuple(map(skewed, side.ships))) for side in scenario.sides)
    return replace(scenario, movement=MovementModel.VECTOR, sides=tuple(sides))
