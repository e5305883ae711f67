"""A whole wave or a ship's try, with its escorts, against a given defence (E3)."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce

from msgspec.structs import replace

from game.model.answers import Defence, Task
from game.model.data import Data
from game.model.questions import Engagement
from game.model.table import Table
from game.model.units import Launch, Party, Ship, Status
from game.odds.attempt import party_arrival
from game.odds.boarding import Crossings, Odds, boarding_odds, fight_odds
from game.odds.run import arrival, hits_from, path_hits, suppression_dice
from game.odds.salvos import after_salvos, ordnance_on, played_holders
from game.odds.sampling import BATCH, SAMPLES, before_jobs, played_out
from game.odds.spreads import margin_of
from game.odds.what_if import with_units
from game.rules.boarding.approach import launch_approach
from game.rules.boarding.contact import in_reach
from game.rules.crew import company
from game.rules.engagement.dogfights import pairings
from game.rules.ruleset import ruleset


class LaunchOdds(Data, frozen=True):
    survive: float
    contact: float


class WaveOdds(Data, frozen=True):
    targets: dict[str, Odds]
    """The keys are the ships to be boarded. `survive` and `contact` are for at least one launch."""
    launches: dict[str, LaunchOdds]
    """The keys are the launches, or the one ship that tries for contact."""
    samples: int = 0
    """0 if the odds are exact."""
    margin: float = 0.0
    """Any of the chances may be out by this much either way."""

    @property
    def exact(self) -> bool:
        return not self.samples


def wave_odds(
    table: Table, engagement: Engagement, defence: Defence, samples: int = SAMPLES
) -> Iterator[WaveOdds]:
    """The exact odds at once, or else an ever better estimate. The defence must be legal.

    The table may be the attacker's, from before the wave is declared, or the defender's.
    """
    table = before_jobs(table, engagement)
    if _fates_are_independent(table, engagement, defence) and _salvos_stand_apart(
        table, engagement, defence
    ):
        yield _exact(table, engagement, defence)
    else:
        yield from _estimates(table, engagement, defence, samples)


def together(launches: Iterable[Crossings]) -> dict[Party, float]:
    """Who gets aboard from launches whose fates are independent. It includes the empty party."""

    def joined(aboard: dict[Party, float], launch: Crossings) -> dict[Party, float]:
        outcomes = {**launch, Party(): max(0, 1 - math.fsum(launch.values()))}
        both: dict[Party, float] = {}
        for first, chance in aboard.items():
            for second, share in outcomes.items():
                party = first + second
                both[party] = both.get(party, 0) + chance * share
        return both

    return reduce(joined, launches, {Party(): 1.0})


def _boarders(engagement: Engagement) -> dict[str, list[str]]:
    """The launches, by the ship that they mean to board."""
    by_ship: dict[str, list[str]] = {}
    for launch_id, flight in engagement.flights.items():
        if flight.board:
            by_ship.setdefault(flight.board, []).append(launch_id)
    return by_ship


def _fates_are_independent(table: Table, engagement: Engagement, defence: Defence) -> bool:
    """Whether every shot at a launch is sure to be rolled as it was allocated.

    Not so after a dogfight (E4), nor after the ship's own earlier shots may have used up the
    suppression on it (E5) or overheated (S12).
    """
    shots = [shot for shot in defence.allocations if shot.target in engagement.paths]
    suppressors = (key for key, job in engagement.jobs.items() if job.task is Task.SUPPRESS)
    involved = {*engagement.paths, *suppressors, *(shot.unit for shot in shots)}
    if not involved.isdisjoint(pairings(table, engagement, defence)):
        return False
    suppression = suppression_dice(table, engagement.jobs, engagement.paths)
    overheats = ruleset(table).damage.pds_fires_at_each_target
    order = list(dict.fromkeys(shot.target for shot in defence.allocations))
    fired = set()
    for shot in sorted(defence.allocations, key=lambda shot: order.index(shot.target)):
        if shot.pds and (overheats or suppression[shot.unit]):
            if shot.unit in fired and shot.target in engagement.paths:
                return False
            fired.add(shot.unit)
    return True


def _salvos_stand_apart(table: Table, engagement: Engagement, defence: Defence) -> bool:
    """Whether what the salvos do is exact, and no die of step 7 can change who meets them."""
    ships = [ship for ship in map(table.ship, _boarders(engagement)) if ordnance_on(table, ship)]
    if not ships:
        return True
    killing = any(job.task is Task.SHOOT_TO_KILL for job in engagement.jobs.values())
    overheats = ruleset(table).damage.pds_fires_at_each_target and defence.allocations
    if killing or overheats or pairings(table, engagement, defence):
        return False
    return not any(after_salvos(table, ship, defence).margin for ship in ships)


def _exact(table: Table, engagement: Engagement, defence: Defence) -> WaveOdds:
    suppression = suppression_dice(table, engagement.jobs, engagement.paths)
    launches, crossings = {}, {}
    for launch_id, path in engagement.paths.items():
        launch = table.gunship(launch_id)
        fire = (
            hits_from(table, launch, shot, suppression[shot.unit])
            for shot in defence.allocations
            if shot.target == launch_id
        )
        hits = path_hits(table, launch, path, fire)
        crossings[launch_id] = dict[Party, float]()
        if (flight := engagement.flights.get(launch_id)) and flight.board:
            if isinstance(launch, Launch):
                approach = launch_approach(table, path, table.ship(flight.board))
                _, crossings[launch_id] = arrival(table, launch, approach, hits)
            else:
                approach, party = in_reach(table, launch)[flight.board], engagement.party
                _, crossings[launch_id] = party_arrival(table, launch, approach, hits, party)
        launches[launch_id] = LaunchOdds(1 - hits[-1], math.fsum(crossings[launch_id].values()))
    targets = {}
    for ship_id, boats in _boarders(engagement).items():
        survive = 1 - math.prod(1 - launches[boat].survive for boat in boats)
        aboard = together(crossings[boat] for boat in boats)
        del aboard[Party()]
        ship = table.ship(ship_id)
        targets[ship_id] = boarding_odds(table, engagement.attacker, ship, survive, aboard, defence)
    return WaveOdds(targets, launches)


def _newcomers(was: Ship, now: Ship) -> Party:
    """Those who have come aboard, whether as boarders or as reinforcements."""
    before, after = (ship.boarders + Party(ship.marines, ship.crew) for ship in (was, now))
    return Party(after.marines - before.marines, after.crew - before.crew)


def _estimates(
    table: Table, engagement: Engagement, defence: Defence, samples: int
) -> Iterator[WaveOdds]:
    """Step 7 and the salvos are sampled. The fights that follow are still worked out exactly."""
    side, boarders = engagement.attacker, _boarders(engagement)
    survived: Counter[str] = Counter()
    landed: Counter[str] = Counter()
    crossed = {ship_id: Counter[tuple[Party, Party | None]]() for ship_id in boarders}
    for done, after in enumerate(played_out(table, engagement, defence, samples), 1):
        alive = {key for key in engagement.paths if after.units[key].status is not Status.DESTROYED}
        survived.update(alive)
        landed.update(key for key in alive if after.units[key].status is Status.ON_HULL)
        for ship_id, boats in boarders.items():
            survived[ship_id] += not alive.isdisjoint(boats)
            was, now = table.ship(ship_id), after.ship(ship_id)
            if party := _newcomers(was, now):
                landed.update(boats if engagement.party else ())
                holders: Party | None = company(table, was)
                if ordnance_on(after, now):
                    # Seeds that step 7 never uses. Reinforcements are counted in the party.
                    before = replace(now, marines=was.marines, crew=was.crew)
                    (holders,) = played_holders(with_units(after, before), before, 1, -done)
                crossed[ship_id][party, holders] += 1
        if done % BATCH and done < samples:
            continue
        targets = {
            ship_id: fight_odds(
                table.house_rules,
                side,
                table.ship(ship_id),
                survived[ship_id] / done,
                {meeting: times / done for meeting, times in meetings.items()},
                margin_of(done),
            )
            for ship_id, meetings in crossed.items()
        }
        launches = {k: LaunchOdds(survived[k] / done, landed[k] / done) for k in engagement.paths}
        yield WaveOdds(targets, launches, done, margin_of(done))
