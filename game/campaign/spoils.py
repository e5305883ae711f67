"""What a finished battle does to a cruise: its losses, its prizes, its pay and its notoriety."""

from msgspec.structs import replace

from game.campaign.contacts import filled_in
from game.campaign.cruise import OURS, Commissioned, Cruise, LogEntry
from game.campaign.squadron import marine_berths
from game.editing.condition import as_found
from game.model.answers import Concede
from game.model.record import Record
from game.model.scenario import PrizeCrew, ShipSetup
from game.model.standing_orders import StandingOrders
from game.model.table import Table
from game.model.units import Craft, Group, Launch, Ship, Status
from game.rules.craft.fighter_types import FULL_GROUP
from game.rules.crew import is_manned
from game.rules.damage.hull import is_disabled
from game.rules.phrases import counted, listed

_OFFICER_SAVED_ON = 4
"""An officer whose ship is lost gets away in a boat on this roll or more."""


class Spoils:
    """Reads the last table of a battle."""

    def __init__(self, cruise: Cruise, record: Record) -> None:
        self.cruise, self.record = cruise, record
        self.table = record.last_table()
        assert self.table.outcome
        self.won = self.table.outcome.winner == OURS
        self.conceded = not self.won and isinstance(record.decisions[-1].answer, Concede)
        self.setups = {ship.id: ship for side in record.scenario.sides for ship in side.ships}
        self.held = [ship for ship in map(self.table.ship, self.setups) if self._comes_away(ship)]
        own = {ship.id for ship in cruise.ships}
        self.kept: list[Ship] = []
        self.taken: list[Ship] = []
        for ship in self.held:
            if ship.id in own:
                self.kept.append(ship)
            elif ship.first_side != OURS:  # A convoy's ward goes her own way.
                self.taken.append(ship)
        self.lost = [s for s in cruise.ships if s.id in self.setups.keys() - _ids(self.kept)]

    def _comes_away(self, ship: Ship) -> bool:
        """A new prize must be got off the table, unless the field is won. So must any cripple."""
        if ship.side != OURS or ship.status is Status.DESTROYED or not is_manned(self.table, ship):
            return False
        if self.won or ship.status is Status.LEFT:
            return True
        return ship.first_side == OURS and not (self.conceded and is_disabled(ship))

    def settled(self) -> Cruise:
        cruise = self.cruise
        (contact,) = cruise.contacts
        kept = {ship.id: self._carried_over(ship) for ship in self.kept}
        ships = [kept.get(ship.id, ship) for ship in cruise.ships if ship not in self.lost]
        officers, fallen = self._officers()
        wanted = {goal.capture for goal in self.table.side(OURS).goals}
        missed = contact.prospect.encounter.wants_capture and not wanted & _ids(self.taken)
        pay = contact.pay if self.won and not missed else 0
        after = replace(
            cruise,
            ships=(*ships, *map(self._carried_over, self.taken)),
            marines=self._marines(),
            officers=officers,
            duties=self.record.standing_orders.get(OURS, StandingOrders()).duties,
            money=cruise.money + pay,
            notoriety=cruise.notoriety + self.won * contact.prospect.notoriety,
        )
        story = contact.prospect.aftermath
        victory = "The field was yours, but {quarry} was not." if missed else story.won
        lines = (
            filled_in(victory if self.won else story.lost, cruise, contact),
            *self._ship_lines(),
            *(f"{each.officer.title} did not come back." for each in fallen),
            _marines_line(_all_marines(cruise) - _all_marines(after)),
            f"It paid {pay} crowns." * bool(pay),
        )
        entry = LogEntry(
            leg=cruise.leg,
            place=contact.place,
            title=contact.prospect.name,
            lines=tuple(filter(None, lines)),
            won=self.won,
            prizes=len(self.taken),
        )
        return replace(after, log=(*cruise.log, entry))

    def _carried_over(self, ship: Ship) -> ShipSetup:
        """Her condition. Her marines go back to the squadron, unless they are a prize crew."""
        setup = self.setups[ship.id]
        is_prize = bool(setup.prize) or ship.first_side != OURS
        found = as_found(self.record.scenario, setup, replace(ship, prize=is_prize))
        found = replace(found, at=(0, 0), course=12, facing=None, speed=0, marines_lost=0)
        if is_prize:
            return replace(found, prize=PrizeCrew(ship.marines + ship.crew, kept=True))
        craft = {berth: self._recovered(ship, boat) for berth, boat in self._craft(ship).items()}
        groups = {berth: boat for berth, boat in craft.items() if isinstance(boat, Group)}
        return replace(
            found,
            empty=tuple(berth for berth, boat in craft.items() if not boat),
            craft_lost={
                b: FULL_GROUP - g.fighters for b, g in groups.items() if g.fighters < FULL_GROUP
            },
        )

    def _craft(self, ship: Ship) -> dict[str, Craft]:
        """The craft of each of her berths as the battle opened, with those lost before it."""
        units = (unit for unit in self.record.opening.units.values() if isinstance(unit, Craft))
        return {unit.berth: unit for unit in units if unit.carrier == ship.id and unit.berth}

    def _recovered(self, ship: Ship, opening: Craft) -> Craft | None:
        """A craft as it ended, if it is picked up. A ship that flees leaves hers behind."""
        boat = self.table.units[opening.id]
        assert isinstance(boat, Craft)
        gone = opening.status is Status.SPENT or boat.status is Status.DESTROYED
        stranded = boat.active and ship.status is Status.LEFT and not self.won
        emptied = isinstance(boat, Group) and not boat.fighters
        homeless = opening.berth in ship.hits
        return None if gone or stranded or emptied or homeless or boat.side != OURS else boat

    def _marines(self) -> int:
        """Those who are left in the ships in commission and their craft, or had no room."""
        ships = [ship for ship in self.kept if not self.setups[ship.id].prize]
        craft = (self._recovered(s, boat) for s in ships for boat in self._craft(s).values())
        left = sum(each.marines for each in (*ships, *craft) if isinstance(each, Ship | Launch))
        room = sum(berth.marines for berth in marine_berths(self.cruise))
        return left + max(0, self.cruise.marines - room)

    def _officers(self) -> tuple[tuple[Commissioned, ...], list[Commissioned]]:
        """Those who sail on, and those who were lost. The player always finds a boat."""
        dice = self.cruise.lots("boats")
        serving = _serving(self.record.opening)
        safe = _serving(self.table, _ids(self.held))
        living, fallen = [], []
        for index, each in enumerate(self.cruise.officers):
            served = each.officer.id in serving
            wrecked = served and each.officer.id not in safe
            if wrecked and index and dice.roll(1, 6) < _OFFICER_SAVED_ON:
                fallen.append(each)
            else:
                living.append(replace(each, merit=each.merit + (served and self.won)))
        return tuple(living), fallen

    def _ship_lines(self) -> list[str]:
        enemies = (self.table.ship(ship.id) for ship in self.record.scenario.sides[1].ships)
        sunk = [ship.name for ship in enemies if ship.status is Status.DESTROYED]
        taken = [f"{ship.name} ({ship.design.title})" for ship in self.taken]
        lost = [ship.name for ship in self.lost]
        craft = ((ship, boat) for ship in self.kept for boat in self._craft(ship).values())
        if gone := sum(b.status is Status.ABOARD and not self._recovered(s, b) for s, b in craft):
            lost.append(counted(gone, "craft", "craft"))
        fates = ("Took", taken), ("Destroyed", sunk), ("Lost", lost)
        return [f"{verb} {listed(ships)}." for verb, ships in fates if ships]


def _ids(ships: list[Ship]) -> set[str]:
    return {ship.id for ship in ships}


def _serving(table: Table, among: set[str] | None = None) -> set[str]:
    ships = (ship for ship in table.every(Ship) if among is None or ship.id in among)
    return {officer.id for ship in ships for officer in ship.officers}


def _all_marines(cruise: Cruise) -> int:
    return cruise.marines + sum(ship.prize.marines for ship in cruise.ships if ship.prize)


def _marines_line(lost: int) -> str:
    return f"It cost {counted(lost, 'marine')}." if lost > 0 else ""
