"""Both ends of a remote game: as seats joined by a loop, or as running couriers."""

import secrets
import time

from msgspec import msgpack
from msgspec.structs import replace

from game.files.scenarios import load_scenario
from game.model.standing_orders import StandingOrders
from game.players.suggest import suggest
from game.remote.log import read_entry
from game.remote.seat import Seat, guests_papers, hosts_papers, signing_key

LOOPBACK = "127.0.0.1:0"


class Pair:
    def __init__(self, scenario="lame-duck", by_letter=False, hosts_side=0, player=suggest):
        scenario = load_scenario(scenario) if isinstance(scenario, str) else scenario
        self.player, self.standing = player, StandingOrders()
        self.host = Seat(hosts_papers(scenario, scenario.sides[hosts_side].id, by_letter))
        if not self.host.log.entries:
            self.decide(self.host)
        self.guest = Seat(guests_papers(secrets.token_bytes(32), self.host.log.entries[0]))

    @property
    def seats(self):
        return self.host, self.guest

    def decide(self, seat, answer=None):
        seat.decide(answer or self.player(seat.asked), self.standing)

    def deliver(self, tamper=lambda sender, signed: signed):
        """Carries entries both ways until there is none to carry, or one is refused."""
        while not any(seat.stopped for seat in self.seats):
            behind, ahead = sorted(self.seats, key=lambda seat: len(seat.log.entries))
            if len(behind.log.entries) == len(ahead.log.entries):
                return
            behind.receive(tamper(ahead, ahead.log.entries[len(behind.log.entries)]))

    def play(self, until=lambda: False, **options):
        self.deliver(**options)
        while not until() and not any(seat.stopped for seat in self.seats):
            seat = next((seat for seat in self.seats if seat.asked), None)
            if not seat:
                break
            self.decide(seat)
            self.deliver(**options)
        return self


def forged(seat, signed, **changes):
    """An entry that a changed program has altered, and signed with the player's own key."""
    entry = replace(read_entry(signed), **changes)
    return bytes(signing_key(seat.papers.secret).sign(msgpack.encode(entry)))


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.002)
    return result


def short(name, turns):
    return replace(load_scenario(name), turns=turns)


def adrift(turns):
    """A duel in which the second side's ship can only coast."""
    scenario = short("lame-duck", turns)
    first, second = scenario.sides
    ships = tuple(replace(ship, damaged={"drive": 2}) for ship in second.ships)
    return replace(scenario, sides=(first, replace(second, ships=ships)))


def play_on(*couriers):
    """Gives the suggestions at both ends until the battle is over."""
    answered = []

    def step():
        for courier in couriers:
            assert (courier.failure, courier.stopped) == (None, "")
            view = courier.sight and courier.sight.asked
            if view and not any(view is each for each in answered):
                answered.append(view)
                courier.decide(suggest(view))
        return all(courier.sight and courier.sight.over for courier in couriers)

    eventually(step)
