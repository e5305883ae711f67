"""The library as the shipyard sees it: each design with its price and faults."""

from functools import cached_property

from msgspec.structs import replace

from game.files.checks.designs import reference_faults
from game.files.library import DesignFile, Library, load_library
from game.files.resolve import resolve
from game.files.scenarios import first_fault
from game.files.shelf import Design, file_of, homes
from game.model.designs import Designs, LaunchDesign, ShipDesign, Weapon, title_of
from game.model.scenario import LaunchSetup, Scenario, ShipSetup, SideSetup
from game.model.table import Table
from game.rules import construction
from game.rules.construction import ConstructionFault, Price, PriceLine
from game.rules.setup import opening_table

UNIT = "design"
"""The id of the one unit on an appraisal's table."""
NEW_SHIP = ShipDesign(
    id="",
    name="New ship",
    mass=40,
    hull=10,
    thrust=4,
    fire_controls=1,
    pds=1,
    weapons=(Weapon("beam", 2),),
)
NEW_LAUNCH = LaunchDesign(id="", name="New launch", marines=4)


class Appraisal:
    """A design, with the craft that it takes from a library."""

    def __init__(self, design: Design, library: Library) -> None:
        self.design = design
        self.library = library
        self.file: DesignFile = resolve(file_of(design), library)
        self.designs: Designs = self.file.designs_by_id
        lost = next(reference_faults(self.file, library), None)
        self.unpriceable = lost.problem if lost else ""
        """Why nothing below but `problem` can be asked for: a bay names an unknown craft, say."""

    @cached_property
    def price(self) -> Price:
        if isinstance(self.design, LaunchDesign):
            return construction.price_launch(self.design)
        return construction.price_ship(self.design, self.designs)

    @cached_property
    def extras(self) -> list[PriceLine]:
        """What is priced apart: a ship's craft, or a launch's bay."""
        if isinstance(self.design, LaunchDesign):
            return [construction.bay_line(self.price.mass)]
        return construction.craft_lines(self.design, self.designs)

    @property
    def points(self) -> int:
        """The points include those of the extras."""
        return self.price.points + sum(line.points for line in self.extras)

    @cached_property
    def faults(self) -> list[ConstructionFault]:
        if isinstance(self.design, LaunchDesign):
            return construction.launch_faults(self.design)
        return construction.ship_faults(self.design, self.designs)

    @cached_property
    def problem(self) -> str:
        """Why it cannot be taken into battle, if it cannot."""
        if self.unpriceable:
            return title_of(self.unpriceable)
        if self.faults:
            return title_of("; ".join(f"{each.text} ({each.rule})" for each in self.faults))
        in_its_craft = first_fault(self.file, self.library)
        return title_of(in_its_craft.problem) if in_its_craft else ""

    @cached_property
    def table(self) -> Table:
        design, side = self.design, SideSetup(id="red")
        name = design.title or "Unnamed"
        if isinstance(design, ShipDesign):
            side = replace(
                side, ships=(ShipSetup(id=UNIT, name=name, design=design.id, at=(0, 0)),)
            )
        else:
            launch = LaunchSetup(id=UNIT, name=name, design=design.id, at=(0, 0))
            side = replace(side, launches=(launch,))
        scenario = Scenario(
            name=name,
            designs=self.file.designs,
            launch_designs=self.file.launch_designs,
            sides=(side, SideSetup(id="blue")),
        )
        return opening_table(scenario)

    def matches(self, search: str) -> bool:
        return search.casefold() in f"{self.title} {self.fleet} {self.summary}".casefold()

    @property
    def title(self) -> str:
        return self.design.full_title if isinstance(self.design, ShipDesign) else self.design.title

    @property
    def fleet(self) -> str:
        return self.design.fleet if isinstance(self.design, ShipDesign) else ""

    @property
    def summary(self) -> str:
        if self.unpriceable:
            return "Cannot be priced"
        if isinstance(self.design, LaunchDesign):
            return f"Launch · mass {self.price.mass} · {self.points} points with its bay"
        kind = "merchant" if self.design.merchant else construction.ship_type(self.design)
        kind = "station" if self.design.station else kind
        return f"{title_of(kind)} · mass {self.design.mass} · {self.points} points"


class Catalogue:
    """The library as it was on disk when this was made, unless it is given another."""

    def __init__(self, library: Library | None = None) -> None:
        self.library = library or load_library()
        self.homes = {} if library else homes()
        self.entries = {
            key: Appraisal(design, self.library) for key, design in self.library.designs.items()
        }

    def of_kind(self, kind: type[Design]) -> list[Appraisal]:
        """The user's, then the bundled ones, each fleet together and from cheap to dear.

        The user's designs that are in no fleet go by name.
        """
        found = [entry for entry in self.entries.values() if isinstance(entry.design, kind)]
        return sorted(found, key=self._place)

    def fleet_heading(self, entry: Appraisal) -> str:
        yours = entry.design.id in self.homes
        return entry.fleet or ("Your designs" if yours else "Standard designs")

    def carriers_of(self, design_id: str) -> list[Appraisal]:
        """The ships that have it aboard, in a bay of their own or of their craft."""
        return [
            entry
            for key, entry in self.entries.items()
            if key != design_id and design_id in entry.designs
        ]

    def broken_by(self, design: Design) -> list[Appraisal]:
        """The sound carriers that would break a rule if this replaced the design with its id."""
        library = self.library._replace(designs=self.library.designs | {design.id: design})
        sound = (entry for entry in self.carriers_of(design.id) if not entry.problem)
        return [new for entry in sound if (new := Appraisal(entry.design, library)).problem]

    def craft_for(self, ship: ShipDesign) -> list[Appraisal]:
        """What its bays could hold: any launch, and lighter ships that do not carry it (B12)."""
        boats = [
            entry
            for entry in self.of_kind(ShipDesign)
            if not entry.unpriceable
            and ship.id not in entry.designs
            and construction.bay_line(construction.craft_mass(entry.design)).mass < ship.mass
        ]
        return self.of_kind(LaunchDesign) + boats

    def yours(self) -> DesignFile | None:
        """Gathers all the user's sound designs as one file, if there are any."""
        entries = (entry for key, entry in self.entries.items() if key in self.homes)
        sound = [entry.design for entry in entries if not entry.problem]
        return resolve(replace(file_of(*sound), name="My designs"), self.library) if sound else None

    def _place(self, entry: Appraisal) -> tuple[bool, str, str, int]:
        bundled = entry.design.id not in self.homes
        if not (bundled or entry.fleet):
            return False, "", entry.design.title.casefold(), 0
        return bundled, entry.fleet, "", 0 if entry.unpriceable else entry.points


def copy_of(design: Design) -> Design:
    return replace(design, id="", name=f"{design.title} copy")
