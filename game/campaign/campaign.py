"""What a campaign is before it is played. These are also the shapes in a campaign file."""

from enum import StrEnum

from game.geometry.plane import Point
from game.model.data import Data
from game.model.designs import LaunchDesign, Officer, ShipDesign
from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.model.scenario import MovementModel, TableSize

CHART = TableSize(100, 64)
MOST_SHIPS = 5
"""A squadron has at most this many in commission, and an enemy this many besides the quarry."""


class ContactSort(StrEnum):
    """How a contact's battle is laid out, and what wins it."""

    CHASE = "chase"
    CUTTING_OUT = "cutting_out"
    RESCUE = "rescue"
    CONVOY = "convoy"
    ACTION = "action"
    SHOWDOWN = "showdown"

    @property
    def wants_capture(self) -> bool:
        return self in (ContactSort.CHASE, ContactSort.CUTTING_OUT, ContactSort.RESCUE)

    @property
    def needs_escorts(self) -> bool:
        """Whether the escorts may be the only enemy."""
        return self in (ContactSort.ACTION, ContactSort.CONVOY)


class Landfall(Data, frozen=True, kw_only=True):
    """A place on the chart."""

    name: str
    at: Point
    scenery: str = ""
    """This is a kind of terrain, which is drawn on the chart and lies on the table there."""
    port: bool = False
    about: str = ""
    """A port's screen says this of it."""
    lanes: tuple[str, ...] = ()
    """Lanes lead to the places of these names, and back from them."""


class StartingShip(Data, frozen=True):
    name: str
    design: str


class Story(Data, frozen=True):
    won: str = ""
    lost: str = ""


class Prospect(Data, frozen=True, kw_only=True):
    """A sort of contact that may turn up."""

    name: str
    encounter: ContactSort
    enemy: str = "The enemy"
    briefing: str = ""
    aftermath: Story = Story()
    quarry: tuple[str, ...] = ()
    """The ship that the battle is about has one of these designs, the later ones in later legs."""
    quarry_name: str = ""
    disguise: str = ""
    """Intelligence takes the quarry for a ship of this design."""
    escorts: tuple[str, ...] = ()
    officers: tuple[str, ...] = ()
    strength: int = 100
    """The enemy has this percentage of the threat in warships, with the quarry if she is one."""
    pay: int = 0
    notoriety: int = 1
    """A victory brings this much pay and notoriety."""
    first_leg: int = 1


class ThreatRates(Data, frozen=True):
    """The points of a full-strength enemy."""

    base: int = 200
    per_leg: int = 20
    per_notoriety: int = 5
    growth: int = 15
    """This percentage of the points that the squadron has gained is added, until the finale."""
    hunt: int = 4
    """Each point of notoriety is this percentage chance that hunters bar a leg."""
    finale_least: int = 0
    """The last enemy has at least this percentage of the squadron's points."""


class Prices(Data, frozen=True):
    """These are in crowns as far as `credit`, and the rest are percentages of points."""

    box: int = 2
    system: int = 5
    shot: int = 4
    hand: int = 6
    officer: int = 40
    """An officer costs this many crowns for each ability."""
    credit: int = 80
    """A port gives this many crowns of credit."""
    craft: int = 70
    refit: int = 250
    sale: int = 70
    ransom: int = 45
    commission: int = 35
    wages: int = 3


class Epilogue(Data, frozen=True):
    won: str = ""
    lost: str = ""
    """The last battle was fought and lost, or refused."""
    sunk: str = ""
    """No ship was left."""


class Campaign(Data, frozen=True, kw_only=True):
    """Once loaded it is self-contained: it holds every design and officer that it uses."""

    format: int = 1
    name: str
    briefing: str = ""
    side: str = "The squadron"
    legs: int = 11
    """The last leg is the finale."""
    money: int = 0
    ships: tuple[StartingShip, ...]
    wardroom: tuple[str, ...]
    """These officers sail with the squadron. The first is the player, who goes down last."""
    recruits: tuple[str, ...] = ()
    """These officers may be met in port."""
    threat: ThreatRates = ThreatRates()
    prices: Prices = Prices()
    movement: MovementModel = MovementModel.CINEMATIC
    house_rules: HouseRules = BY_THE_BOOK
    places: tuple[Landfall, ...]
    """The cruise starts at the first."""
    contacts: tuple[Prospect, ...]
    hunters: tuple[Prospect, ...] = ()
    finale: Prospect
    epilogue: Epilogue = Epilogue()
    designs: tuple[ShipDesign, ...] = ()
    launch_designs: tuple[LaunchDesign, ...] = ()
    officers: tuple[Officer, ...] = ()

    def place(self, name: str) -> Landfall:
        return next(place for place in self.places if place.name == name)

    def neighbours(self, name: str) -> list[Landfall]:
        lanes = self.place(name).lanes
        return [place for place in self.places if place.name in lanes or name in place.lanes]

    def officer(self, officer_id: str) -> Officer:
        return next(officer for officer in self.officers if officer.id == officer_id)
