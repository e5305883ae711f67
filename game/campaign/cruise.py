"""A cruise as it stands between two decisions. A save holds one whole."""

from enum import StrEnum
from functools import cached_property

from msgspec.structs import replace

from game.campaign.campaign import Campaign, Prospect
from game.campaign.postings import postings
from game.missions.dice import Lots
from game.model.data import Data
from game.model.designs import Designs, LaunchDesign, Officer, ShipDesign, by_id
from game.model.scenario import Scenario, ShipSetup, SideSetup
from game.model.standing_orders import Duty
from game.model.table import Table
from game.rules.phrases import counted
from game.rules.setup import opening_table

OURS, THEIRS = "squadron", "enemy"
"""These are the ids of the sides in every battle."""
RAN = "Ran for it"
"""The log has this title for a battle that was declined."""


class Waiting(StrEnum):
    """What the cruise is waiting for."""

    CHART = "chart"
    BATTLE = "battle"
    PRIZES = "prizes"
    PORT = "port"
    NOTHING = "nothing"


class CruiseEnd(StrEnum):
    WON = "won"
    LOST = "lost"
    SUNK = "sunk"


class Intelligence(Data, frozen=True):
    """What is known of a contact before the squadron closes with it."""

    source: str
    quarry: str
    escorts: tuple[str, ...]
    """These are ids of designs. One that is empty is a ship that was seen but not made out."""
    least: int
    most: int
    """The enemy's warships are put at between these points. The truth may lie outside them."""


class Contact(Data, frozen=True, kw_only=True):
    prospect: Prospect
    place: str
    quarry: str = ""
    quarry_name: str = ""
    escorts: tuple[str, ...] = ()
    pay: int = 0
    hunter: bool = False
    intelligence: Intelligence


class Commissioned(Data, frozen=True):
    """An officer in the squadron."""

    officer: Officer
    merit: int = 0
    """This counts the victories served in since the last promotion."""


class LogEntry(Data, frozen=True, kw_only=True):
    leg: int
    place: str
    title: str
    lines: tuple[str, ...] = ()
    won: bool | None = None
    """Only the entry for a battle has this, and its leg has a replay."""
    prizes: int = 0


class Cruise(Data, frozen=True, kw_only=True, dict=True, gc=True):
    """Saves hold these and all that is in them, so a field is only ever added, with a default."""

    campaign: Campaign
    seed: int
    leg: int = 1
    waiting: Waiting = Waiting.CHART
    track: tuple[str, ...]
    """The squadron has been to these places, and is at the last."""
    money: int
    notoriety: int = 0
    ships: tuple[ShipSetup, ...] = ()
    """The ships in commission, and the prizes. Only a prize's marines are recorded here."""
    marines: int = 0
    """These marine boxes are free to board. They are dealt out afresh for each battle."""
    officers: tuple[Commissioned, ...] = ()
    refits: tuple[ShipDesign, ...] = ()
    refit_launches: tuple[LaunchDesign, ...] = ()
    """These designs came out of the shipyard on the way."""
    frames: dict[str, int] = {}
    """For each refitted design, by its id, this is the mass at which the ship was built."""
    contacts: tuple[Contact, ...] = ()
    """These are on offer. Once one has been chosen, it is the only one."""
    recruits: int = 0
    """This many marines are still to be had in this port."""
    credit: bool = False
    """Whether this port will still give credit."""
    met: tuple[str, ...] = ()
    """These officers have served, and are not offered again."""
    opponent: str = "quick"
    """This is the level that plays the enemy in the window. It is empty for a second person."""
    duties: tuple[Duty, ...] = ()
    """The player left these to the officers in the last battle."""
    log: tuple[LogEntry, ...] = ()
    ending: CruiseEnd | None = None

    @property
    def place(self) -> str:
        return self.track[-1]

    @property
    def is_finale(self) -> bool:
        return self.leg >= self.campaign.legs

    @property
    def is_before_finale(self) -> bool:
        """Whether the finale is the next leg, so that this one ends in the last port."""
        return self.leg == self.campaign.legs - 1

    @property
    def warships(self) -> list[ShipSetup]:
        return [ship for ship in self.ships if not ship.prize]

    @property
    def prizes(self) -> list[ShipSetup]:
        return [ship for ship in self.ships if ship.prize]

    @property
    def battles(self) -> list[LogEntry]:
        return [entry for entry in self.log if entry.won is not None]

    @property
    def progress_in_words(self) -> str:
        prizes = f" and {counted(len(self.prizes), 'prize')}" if self.prizes else ""
        ships = counted(len(self.warships), "ship") + prizes
        return f"Leg {self.leg} of {self.campaign.legs} · {ships}"

    @property
    def latest_news(self) -> str:
        """How it begins, or the last that the log has of it."""
        last = self.log[-1]
        if not last.leg:
            return "\n".join(last.lines)
        return f"Leg {last.leg}: {last.title}.\n{' '.join(last.lines)}"

    @property
    def prizes_taken(self) -> int:
        return sum(entry.prizes for entry in self.log)

    @cached_property
    def designs(self) -> Designs:
        campaign = self.campaign
        ships = *campaign.designs, *self.refits
        return by_id(*ships, *campaign.launch_designs, *self.refit_launches)

    @cached_property
    def blank(self) -> Scenario:
        """What all its battles share: the rules, the designs and the officers."""
        own = {each.officer.id: each.officer for each in self.officers}
        designs = self.designs.values()
        return Scenario(
            name=self.campaign.name,
            movement=self.campaign.movement,
            house_rules=self.campaign.house_rules,
            designs=tuple(each for each in designs if isinstance(each, ShipDesign)),
            launch_designs=tuple(each for each in designs if isinstance(each, LaunchDesign)),
            officers=tuple(own.get(each.id, each) for each in self.campaign.officers),
            sides=(),
        )

    def laid_out(self, ships: tuple[ShipSetup, ...]) -> Table:
        """Some ships as the rules would put them on a table, with the officers aboard."""
        sides = self.officered(SideSetup(id=OURS, ships=ships)), SideSetup(id=THEIRS)
        return opening_table(replace(self.blank, sides=sides))

    def officered(self, side: SideSetup) -> SideSetup:
        """The side with the officers at their posts. A convoy's ward is given none."""
        own = {ship.id for ship in self.warships}
        ships = {ship.id: self.design(ship.design) for ship in side.ships if ship.id in own}
        posts = postings([each.officer for each in self.officers], ships, self.designs)
        return replace(side, officers=tuple(posts), posts=posts)

    def design(self, design_id: str) -> ShipDesign:
        design = self.designs[design_id]
        assert isinstance(design, ShipDesign)
        return design

    def lots(self, *purpose: object) -> Lots:
        """Chance that is fixed by the seed and the leg, so that reloading changes nothing."""
        return Lots(repr((self.seed, self.leg, *purpose)))

    def with_ship(self, ship: ShipSetup) -> Cruise:
        return replace(self, ships=tuple(ship if s.id == ship.id else s for s in self.ships))

    def without_ship(self, ship: ShipSetup) -> Cruise:
        return replace(self, ships=tuple(each for each in self.ships if each.id != ship.id))

    def scene_of(self, leg: int) -> str:
        """Where a leg's contact was met. Its log may begin before sailing, and end in a port."""
        entries = [entry for entry in self.log if entry.leg == leg]
        met = (entry for entry in entries if entry.won is not None or entry.title == RAN)
        return next(met, entries[-1]).place

    def times_met(self, name: str) -> int:
        """How often a sort of contact has been fought or run from."""
        fled = (entry for entry in self.log if entry.title == RAN)
        fought = sum(entry.title == name for entry in self.battles)
        return fought + sum(entry.lines[0].startswith(f"{name}:") for entry in fled)

    def logged(self, title: str, *lines: str) -> Cruise:
        """Lines under the same title, in the same leg, join the entry that is there."""
        log = self.log
        if log and (log[-1].leg, log[-1].title) == (self.leg, title):
            return replace(self, log=(*log[:-1], replace(log[-1], lines=log[-1].lines + lines)))
        entry = LogEntry(leg=self.leg, place=self.place, title=title, lines=lines)
        return replace(self, log=(*log, entry))
