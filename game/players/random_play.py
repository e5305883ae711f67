"""A player whose answers are random but legal, and lean towards making things happen."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any

from msgspec.structs import replace

from game.geometry.plane import Point, advance, distance, towards
from game.model import answers, questions
from game.model.answers import (
    Aim,
    Allocation,
    Answer,
    Attack,
    Deployment,
    Flight,
    Placement,
    Position,
    Repair,
    Task,
)
from game.model.events import Step
from game.model.orders import COAST, Order
from game.model.questions import View
from game.model.table import Table
from game.model.units import Group, Launch, Party, Ship, Station, Unit
from game.players.suggestions.orders import suggested_order
from game.rules.boarding.approach import boardable
from game.rules.capability import fire_controls, has_shroud
from game.rules.craft.berths import releasable
from game.rules.craft.fighter_moves import group_reach, landing_places
from game.rules.craft.launch_types import launch_move
from game.rules.crew import company
from game.rules.damage.thresholds import MOST_PARTIES
from game.rules.engagement.allocation import Opening, check_defence, openings
from game.rules.engagement.jobs import Attacker, Paths, possible_jobs, ship_paths, wave_paths
from game.rules.legality import check, why_not
from game.rules.movement.rule import coasting_to
from game.rules.orders import (
    after_order,
    has_forfeited,
    legal_orders,
    nearest_order,
    ready_minelayers,
    track_of,
)
from game.rules.refusal import Refusal
from game.rules.repairs import repairable
from game.rules.ruleset import ruleset
from game.rules.salvos import ready_launchers
from game.rules.targeting import enemies_of, needle_targets, needs_control, ready_guns, shots_at
from game.rules.terrain.flying import flown_towards
from game.rules.weapons.armoury import gun_rule, reach


class RandomPlayer:
    """Call it with a View. One seed always gives the same answers, and it never concedes."""

    def __init__(self, seed: int) -> None:
        # Only `random()` is promised to stay the same between Pythons.
        self._random = Random(seed).random
        self._aggression = 0.3 + 0.7 * self._random()
        """How often it fires: a peaceable player leaves ships alive to be boarded."""

    def __call__(self, view: View) -> Answer:
        return _DECIDERS[type(view.question)](self, view.table, view.question)

    def _chance(self, odds: float) -> bool:
        return self._random() < odds

    def _up_to(self, most: int) -> int:
        return int(self._random() * (most + 1))

    def _pick[T](self, options: Sequence[T]) -> T:
        return options[self._up_to(len(options) - 1)]

    def _shuffled[T](self, items: Iterable[T]) -> list[T]:
        return sorted(items, key=lambda _: self._random())

    def _near(self, table: Table, point: Point, inches: float) -> Point:
        return table.clamp(advance(point, self._up_to(11), self._random() * inches))

    def _quarry(self, unit: Unit, others: Sequence[Unit]) -> Unit:
        """The quarry is usually the nearest enemy."""
        if others and self._chance(0.25):
            return self._pick(others)
        return min(others, key=lambda other: distance(unit.at, other.at), default=unit)

    def _deployment(self, table: Table, question: questions.AskDeployment) -> Answer:
        zone, view = table.side(question.side).deploy, View(table, question)
        assert zone
        wishes = [
            (
                key,
                Position(
                    zone.clamp(self._near(table, table.ship(key).at, 12)), 1 + self._up_to(11)
                ),
            )
            for key in question.ships
        ]
        return Deployment(dict(_legal(wishes, lambda some: check(view, Deployment(dict(some))))))

    def _orders(self, table: Table, question: questions.AskOrders) -> Answer:
        return answers.Orders({key: self._order(table, table.ship(key)) for key in question.ships})

    def _order(self, table: Table, ship: Ship) -> Order:
        if has_forfeited(table, ship):
            return COAST
        if has_shroud(ship) and self._chance(0.25):
            return replace(self._manoeuvre(table, ship), shroud=True)
        mines = self._up_to(len(ready_minelayers(table, ship)))
        if (ship.design.hangars or ship.design.bays) and self._chance(0.6):
            craft = tuple(each.id for each in releasable(table, ship) if self._chance(0.7))
            if table.holds(coasting_to(ship)):
                return Order(release=craft, mines=mines)
        return replace(self._manoeuvre(table, ship), mines=mines)

    def _manoeuvre(self, table: Table, ship: Ship) -> Order:
        options = legal_orders(table, ship)
        if self._chance(0.1):
            return self._pick(options)
        quarry = self._quarry(ship, boardable(table, ship))
        assert isinstance(quarry, Ship)
        goal = coasting_to(quarry)
        if not ruleset(table).movement.faces_its_course and self._chance(0.3):
            # Most vector orders are not among the options, and these are the ones that board.
            order = nearest_order(table, ship, goal, 1 + self._up_to(11))
            if after_order(table, ship, order).speed <= 2 * ship.design.thrust:
                return order

        def badness(order: Order) -> float:
            """Speed counts against it too, or ships would only fly past each other."""
            moved = after_order(table, ship, order)
            return distance(moved.at, goal) + 1.2 * moved.speed

        best = min((self._pick(options) for _ in range(12)), key=badness)
        return (
            best if table.holds(track_of(table, ship, best)[-1]) else suggested_order(table, ship)
        )

    def _group_move(self, table: Table, question: questions.AskGroupMove) -> Answer:
        group = table.get(Group, self._pick(question.groups))
        second = question.step is Step.SECOND_MOVE
        decks = landing_places(table, group) if second else []
        if decks and self._chance(0.2 if group.endurance else 0.9):
            return answers.GroupMove(group.id, land=self._pick(decks).id)
        if self._chance(0.5 if second else 0.1):
            return answers.GroupMove(group.id)
        side = table.enemy_of(group.side) if group.endurance else group.side
        units = [unit for kind in (Ship, Launch, Group) for unit in table.active(kind, side)]
        goal = self._near(table, self._quarry(group, units).at, 5)
        to = flown_towards(table, group.at, goal, group_reach(group, question.step))
        move = answers.GroupMove(group.id, table.clamp(to))
        return answers.GroupMove(group.id) if why_not(View(table, question), move) else move

    def _salvos(self, table: Table, question: questions.AskSalvos) -> Answer:
        ship = table.ship(self._pick(question.ships))
        marks = [coasting_to(enemy) for enemy in table.active(Ship, table.enemy_of(ship.side))]
        wishes = []
        for launcher in ready_launchers(table, ship):
            mark = self._near(table, self._pick(marks or [ship.at]), 4)
            at = towards(ship.at, mark, reach(ship.design.mounts[launcher]))
            if self._chance(self._aggression if at == mark else 0.05):
                wishes.append(Placement(launcher, at))
        view = View(table, question)
        placed = _legal(wishes, lambda some: check(view, answers.Salvos(ship.id, some)))
        return answers.Salvos(ship.id, placed)

    def _attack(self, table: Table, question: questions.AskAttack) -> Answer:
        side, step = question.side, question.step
        launches = table.active(Launch, side) if step is Step.APPROACH else []
        flights: dict[str, Flight] = {}
        for launch in launches:
            for flight in self._flights(table, launch):
                # Landings share bays, so they are checked together.
                rivals = {key: other for key, other in flights.items() if flight.land == other.land}
                trial = (rivals if flight.land else {}) | {launch.id: flight}
                if _legal([trial], lambda some: wave_paths(table, side, some[0])):
                    flights[launch.id] = flight
                    break
        paths = wave_paths(table, side, flights) if launches else {}
        units: list[Attacker] = [*table.active(Group, side), *launches]
        return Attack(flights, self._jobs(table, step, units, paths))

    def _jobs(
        self, table: Table, step: Step, units: Iterable[Attacker], paths: Paths
    ) -> dict[str, answers.Job]:
        jobs = {}
        for unit in units:
            if self._chance(0.7) and (options := possible_jobs(table, step, unit, paths)):
                strikes = [job for job in options if job.task is Task.STRIKE]
                jobs[unit.id] = self._pick(strikes if strikes and self._chance(0.4) else options)
        return jobs

    def _flights(self, table: Table, launch: Launch) -> list[Flight]:
        """What a launch would like to do, best first. Not all of it is legal."""
        target = self._quarry(launch, boardable(table, launch))
        via = (self._near(table, target.at, 4),)
        boarding = [Flight(via, board=target.id), Flight(board=target.id)]
        carriers = [ship for ship in table.active(Ship, launch.side) if ship.design.bays]
        landing = [Flight(land=self._quarry(launch, carriers).id)]
        closing = Flight(
            (towards(launch.at, via[0], launch_move(table.house_rules, launch.design)),)
        )
        if self._chance(0.15) or not launch.endurance:
            return [*landing, closing]
        return [*self._shuffled(boarding), closing] if self._chance(0.7) else [closing]

    def _defence(self, table: Table, question: questions.AskDefence) -> Answer:
        by_unit: dict[str, list[Opening]] = {}
        for opening in openings(table, question.engagement):
            by_unit.setdefault(opening.unit, []).append(opening)
        shares = (shot for choices in by_unit.values() for shot in self._share(table, choices))
        return answers.Defence(tuple(self._shuffled(shares)))

    def _share(self, table: Table, choices: list[Opening]) -> tuple[Allocation, ...]:
        wishes = [
            Allocation(
                each.unit, each.target, *map(self._up_to, (each.pds, each.beams, each.scatterguns))
            )
            for each in self._shuffled(choices)[:4]
            if self._chance(0.8)
        ]
        return _legal(wishes, lambda some: check_defence(table, choices, answers.Defence(some)))

    def _attempt(self, table: Table, question: questions.AskAttempt) -> Answer:
        aboard = company(table, table.ship(question.ship))
        party = Party(self._up_to(aboard.marines), self._up_to(aboard.crew))
        if self._chance(0.15):
            return answers.Attempt()
        groups = table.active(Group, question.side)
        jobs = self._jobs(table, question.step, groups, ship_paths(table.ship(question.ship)))
        return answers.Attempt(self._pick(question.targets), party or aboard, jobs)

    def _volley(self, table: Table, question: questions.AskVolley) -> Answer:
        unit = table.gunship(self._pick(question.units))
        guns = [gun for gun in ready_guns(table, unit) if self._chance(self._aggression)]
        enemies = sorted(enemies_of(table, unit), key=lambda enemy: distance(unit.at, enemy.at))
        aims = []
        for number, target in enumerate(self._shuffled(enemies[:5])):
            if number == fire_controls(unit):
                guns = [gun for gun in guns if not needs_control(unit, gun)]
            for shot in shots_at(table, unit, target, guns):
                if self._chance(0.8):
                    systems = (
                        needle_targets(table, target) if gun_rule(shot.mount).names_a_system else []
                    )
                    system = self._pick(systems) if systems else None
                    aims.append(Aim(shot.weapon, target.id, system))
                    guns.remove(shot.weapon)
        return answers.Volley(unit.id, tuple(aims))

    def _bank(self, _: Table, question: questions.AskBank) -> Answer:
        return answers.Bank(self._pick(question.weapons))

    def _stations(self, _: Table, question: questions.AskStations) -> Answer:
        return answers.Stations(tuple(self._shuffled(Station)[: question.count]))

    def _repairs(self, table: Table, question: questions.AskRepairs) -> Answer:
        view = View(table, question)
        repairs: list[Repair] = []
        for ship_id in question.ships:
            wishes = [
                Repair(ship_id, system, 1 + self._up_to(MOST_PARTIES - 1))
                for system in self._shuffled(repairable(table, table.ship(ship_id)))
            ][: self._up_to(3)]
            repairs += _legal(wishes, lambda some: check(view, answers.Repairs(some)))
        return answers.Repairs(tuple(repairs))


def _legal[T](wishes: list[T], examine: Callable[[tuple[T, ...]], object]) -> tuple[T, ...]:
    """Keeps each wish that the rules allow together with those kept before it."""
    kept: tuple[T, ...] = ()
    for wish in wishes:
        try:
            examine((*kept, wish))
        except Refusal:
            continue
        kept = (*kept, wish)
    return kept


_DECIDERS: dict[type, Callable[[RandomPlayer, Table, Any], Answer]] = {
    questions.AskDeployment: RandomPlayer._deployment,
    questions.AskOrders: RandomPlayer._orders,
    questions.AskGroupMove: RandomPlayer._group_move,
    questions.AskSalvos: RandomPlayer._salvos,
    questions.AskAttack: RandomPlayer._attack,
    questions.AskDefence: RandomPlayer._defence,
    questions.AskAttempt: RandomPlayer._attempt,
    questions.AskVolley: RandomPlayer._volley,
    questions.AskBank: RandomPlayer._bank,
    questions.AskStations: RandomPlayer._stations,
    questions.AskRepairs: RandomPlayer._repairs,
    questions.AskJuryRigs: RandomPlayer._repairs,
}
