"""The computer as the captain of a cruise. It knows only what the player would."""

from collections.abc import Mapping
from itertools import product

from msgspec.structs import replace

from game.campaign import officers, port, prizes, voyage
from game.campaign.campaign import Campaign
from game.campaign.contacts import enemy_strength
from game.campaign.cruise import OURS, THEIRS, Contact, Cruise, Waiting
from game.campaign.encounters import new_battle
from game.campaign.refit import refit
from game.campaign.squadron import boarders, cost, points, room_for_marines, strength, wages
from game.editing.design_edits import with_least_mass
from game.match.batch import played_on
from game.match.match import Match
from game.model.record import Record
from game.model.scenario import ShipSetup
from game.players.computer import Player, computer
from game.players.computer.levels import Level

_LONGEST_ODDS = 0.68
"""It runs from an enemy that has more than this share of its own strength."""
_DESPERATE = 80
"""It runs up a bill if it would sail this many points short."""
_RESERVE = 100
"""It keeps this many crowns for repairs and commissions, until the last port."""
_ARMOUR_STEPS = 30, 24, 18, 12, 8, 5
_BOARDERS = 5
"""It gives a prize more than her steering crew only if this many marines are left to board."""
_WORTH_KEEPING = 75
"""It commissions a warship of at least these points."""


def quick_players(seed: int) -> dict[str, Player]:
    return {side: computer(Level.QUICK, seed) for side in (OURS, THEIRS)}


def resolved(match: Match, players: Mapping[str, Player] | None = None) -> Record:
    """A battle, played on to its end by the computer."""
    match.use_own_dice(False)
    if not match.decisions:
        match.computers = dict.fromkeys((OURS, THEIRS), Level.QUICK.value)
    return played_on(match, players or quick_players(match.seed)).record()


class Captain:
    """Sensible play. A subclass can be given a bad habit, to see what it costs."""

    def play(self, campaign: Campaign, seed: int) -> Cruise:
        cruise = voyage.begin(campaign, seed)
        while not cruise.ending:
            cruise = self.step(cruise)
        return cruise

    def step(self, cruise: Cruise) -> Cruise:
        match cruise.waiting:
            case Waiting.CHART:
                return voyage.close_with(cruise, self.choose(cruise))
            case Waiting.BATTLE if self.runs(cruise):
                return voyage.run_away(cruise)
            case Waiting.BATTLE:
                battle = new_battle(cruise)
                return voyage.after_battle(cruise, resolved(battle, self.players(battle.seed)))
            case Waiting.PRIZES:
                return voyage.sail_on(self.crew_prizes(self.promote(cruise)))
        cruise = self.make_good(self.dispose_of_prizes(cruise))
        if self.shortfall(cruise) > _DESPERATE:
            cruise = self.make_good(port.accept(port.credit(cruise)))
        return voyage.sail_on(self.hire(self.add_armour(cruise)))

    def make_good(self, cruise: Cruise) -> Cruise:
        cruise = self.repair(cruise, port.SYSTEMS, port.CRAFT)
        return self.repair(self.recruit(cruise), port.HULL, port.CREW, port.SHOTS)

    def shortfall(self, cruise: Cruise) -> int:
        """Roughly the points that the squadron lacks, through damage and want of marines."""
        whole = points(cruise)
        short = max(0, room_for_marines(cruise) - cruise.marines)
        return max(0, whole - strength(cruise)) + 8 * short + 100 * (boarders(cruise) < 4)

    def players(self, seed: int) -> dict[str, Player]:
        return quick_players(seed)

    def boarders(self, cruise: Cruise) -> int:
        """How many marines it can send across."""
        return boarders(cruise)

    def choose(self, cruise: Cruise) -> Contact:
        """The richest contact that it can expect to beat, and a port when it needs one."""
        own, need = strength(cruise), 2 * self.shortfall(cruise) + 80 * len(cruise.prizes)

        def promise(contact: Contact) -> float:
            known, gain = contact.intelligence, float(contact.pay)
            if contact.prospect.encounter.wants_capture:
                warship = not cruise.design(known.quarry).merchant
                gain += cost(cruise, known.quarry) * (1.2 if warship else 0.6)
                gain *= min(1, self.boarders(cruise) / 8)
            odds = (known.least + known.most) / 2 / own
            haven = need * voyage.ends_in_port(cruise, contact.place)
            return gain * (1 - odds**2) - 150 * odds**2 + haven

        return max(cruise.contacts, key=promise)

    def runs(self, cruise: Cruise) -> bool:
        (contact,) = cruise.contacts
        cannot_board = contact.prospect.encounter.wants_capture and self.boarders(cruise) < 4
        outgunned = enemy_strength(cruise, contact) > _LONGEST_ODDS * strength(cruise)
        return not cruise.is_finale and (cannot_board or outgunned)

    def promote(self, cruise: Cruise) -> Cruise:
        for served in cruise.officers:
            if abilities := officers.open_to(served):
                cruise = officers.promoted(cruise, served, abilities[0])
        return cruise

    def crew_prizes(self, cruise: Cruise) -> Cruise:
        """The best prizes are steered first, and then as many as can be are fully manned."""
        for prize in cruise.prizes:
            cruise = prizes.crewed(cruise, prize, 0)
        for thirds, reserve in ((1, 0), (prizes.THIRDS, _BOARDERS)):
            for prize in sorted(cruise.prizes, key=lambda ship: -cost(cruise, ship.design)):
                hands = prizes.hands_for(cruise, prize, thirds)
                if prizes.can_crew(cruise, prize, hands + reserve):
                    cruise = prizes.crewed(cruise, prize, hands)
        return cruise

    def dispose_of_prizes(self, cruise: Cruise) -> Cruise:
        """Merchants are sold first, to pay for commissioning the warships."""
        for prize in sorted(cruise.prizes, key=lambda ship: self._keeps(cruise, ship)):
            deal = port.commission(cruise, prize)
            if deal.refusal or not self._keeps(cruise, prize):
                deal = port.sale(cruise, prize)
            cruise = port.accept(deal)
        return cruise

    def repair(self, cruise: Cruise, *jobs: str) -> Cruise:
        """Has each job done for every ship, as far as the money goes."""
        for job, index in product(jobs, range(len(cruise.warships))):
            while (
                deal := port.repairs(cruise, cruise.warships[index]).get(job)
            ) and not deal.refusal:
                cruise = port.accept(deal)
        return cruise

    def recruit(self, cruise: Cruise) -> Cruise:
        short = room_for_marines(cruise) - cruise.marines
        deal = port.recruiting(cruise, short)
        return port.accept(deal) if short > 0 and not deal.refusal else cruise

    def add_armour(self, cruise: Cruise) -> Cruise:
        """Spare money goes into armour, for the best ships first."""
        reserve = wages(cruise) + _RESERVE * (not cruise.is_before_finale)
        for ship in sorted(cruise.warships, key=lambda each: -cost(cruise, each.design)):
            old = cruise.design(ship.design)
            for boxes in _ARMOUR_STEPS if cruise.money > reserve else ():
                design = with_least_mass(replace(old, armour=old.armour + boxes), cruise.designs)
                deal = refit(cruise, ship, design or old)
                if design and not deal.barred and deal.price + reserve <= cruise.money:
                    cruise = port.accept(deal)
                    break
        return cruise

    def hire(self, cruise: Cruise) -> Cruise:
        if officer := port.officer_on_offer(cruise):
            deal = port.hiring(cruise, officer)
            if deal.price + 6 * wages(cruise) <= cruise.money:
                return port.accept(deal)
        return cruise

    def _keeps(self, cruise: Cruise, prize: ShipSetup) -> bool:
        design = cruise.design(prize.design)
        return bool(design.weapons) and cost(cruise, prize.design) >= _WORTH_KEEPING
