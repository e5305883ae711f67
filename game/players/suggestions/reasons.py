"""Why an answer is a good one, or a dangerous one, in a sentence for the player."""

from collections.abc import Mapping

from game.model.answers import (
    Answer,
    Attack,
    Attempt,
    Bank,
    Defence,
    GroupMove,
    Job,
    Repairs,
    Salvos,
    Stations,
    Task,
    Volley,
)
from game.model.events import Step
from game.model.questions import AskBank, AskJuryRigs, View
from game.model.table import Table
from game.model.units import Group, Launch, Ship
from game.odds.fire import damage_through
from game.odds.harm import Harm, harm, harm_of_shots
from game.odds.impacts import Blows, strike_die
from game.odds.wording import percent
from game.players.appraisal.carriers import should_land
from game.players.appraisal.objectives import is_wanted_whole, must_be_captured
from game.players.suggestions.fire import NEGLIGIBLE_RISK
from game.rules.damage.hull import is_disabled
from game.rules.damage.ships_systems import free_jury_rigs
from game.rules.equipment import system_name
from game.rules.phrases import listed
from game.rules.targeting import enemies_of, shots_at


def chances(ship: Ship, harm: Harm) -> str:
    """Reads like "31% to cripple, 4% to kill". A crippled ship has only the second."""
    kill = f"{percent(harm.kill)} to kill"
    return kill if is_disabled(ship) else f"{percent(harm.cripple)} to cripple, {kill}"


def risk_to_prize(table: Table, ship: Ship, harm: Harm, attack: str) -> str:
    """A warning, if an attack could destroy a ship that its side means to take (V1)."""
    if harm.kill <= NEGLIGIBLE_RISK or not is_wanted_whole(table, ship):
        return ""
    cost = "losing you the battle (V1)" if must_be_captured(table, ship) else "with your boarders"
    risk = f"{attack} may destroy her ({percent(harm.kill)})"
    return f"You mean to take {ship.name}, and {risk}, {cost}."


def risk_of_strikes(table: Table, jobs: Mapping[str, Job]) -> str:
    """The same warning for all the strikes on each ship together, if every fighter gets through."""
    dice: dict[str, list[Blows]] = {}
    for key, job in jobs.items():
        group, ship = table.units[key], table.units[job.target]
        if job.task is Task.STRIKE and isinstance(group, Group) and isinstance(ship, Ship):
            dice.setdefault(ship.id, []).extend([strike_die(table, group, ship)] * group.fighters)
    wanted = (ship for ship in map(table.ship, dice) if is_wanted_whole(table, ship))
    risks = (risk_to_prize(table, s, harm(table, s, dice[s.id]), "this strike") for s in wanted)
    return next(filter(None, risks), "")


def reason(view: View, answer: Answer) -> str:
    """Why the computer gives this answer. It is empty for orders and for launches' flights."""
    table, question = view.table, view.question
    match answer:
        case Volley():
            return _for_volley(table, answer)
        case Salvos(placements=()):
            return "Nothing placed now is likely enough to hit a ship that you want destroyed."
        case Salvos():
            return "Each waits where it is likely to do most harm once the enemy has moved."
        case GroupMove():
            return _for_group_move(table, answer)
        case Attack() if question.step is Step.STRIKE:
            return _for_jobs(table, answer.jobs)
        case Defence():
            return "This meets the attackers that would do most harm."
        case Attempt(target=str(target)):
            return f"This party gains most on {table.units[target].name}, for what it risks."
        case Attempt():
            return "No party that you can spare is likely to gain more than it risks."
        case Bank() if isinstance(question, AskBank):
            ship = table.ship(question.ship)
            most = "least" if ship.side == question.side else "most"
            name = system_name(ship.design, answer.weapon)
            return f"The {name} is the bank that {ship.name} would miss {most} at this range."
        case Stations():
            return "Drives come first if she has any, to steer her away, and then weapons."
        case Repairs():
            return _for_repairs(table, answer, isinstance(question, AskJuryRigs))
    return ""


def _for_volley(table: Table, volley: Volley) -> str:
    unit = table.gunship(volley.unit)
    if not volley.aims:
        for enemy in enemies_of(table, unit):
            wanted = isinstance(enemy, Ship) and is_wanted_whole(table, enemy)
            if wanted and shots_at(table, unit, enemy):
                return f"You mean to take {enemy.name}, and fire would risk more than it gains."
        return "These shots can run out, and are better kept for a surer chance."
    target = table.gunship(volley.aims[0].target)
    guns = [aim.weapon for aim in volley.aims if aim.target == target.id]
    shots = shots_at(table, unit, target, guns)
    damage = f"about {damage_through(table, target, shots):.1f} damage"
    if isinstance(target, Launch):
        return f"{target.name} is the best target: {damage}, before its marines can board."
    if is_wanted_whole(table, target):
        return f"This softens {target.name} by {damage}, with no real risk of destroying her."
    odds = chances(target, harm_of_shots(table, target, shots))
    return f"{target.name} is the best target: {damage}, {odds}."


def _for_group_move(table: Table, move: GroupMove) -> str:
    group = table.get(Group, move.group)
    if not (move.to or move.land):
        return f"{group.name} would gain nothing by moving now."
    if should_land(table, group):
        return f"{group.name} is spent, and should rearm in a hangar."
    return f"This takes {group.name} to where it has most to do."


def _for_jobs(table: Table, jobs: Mapping[str, Job]) -> str:
    if not jobs:
        return "No attack in reach is worth the fighters and the endurance that it would cost."
    targets = listed(list(dict.fromkeys(table.units[job.target].name for job in jobs.values())))
    return f"Attacking {targets} gains most for the fighters that it will cost."


def _for_repairs(table: Table, answer: Repairs, jury_rigs: bool) -> str:
    if not answer.repairs:
        cost = "a free Jury Rig or the next order" if jury_rigs else "mending"
        return f"Nothing that is damaged is worth {cost} now."
    ship = table.ship(answer.repairs[0].ship)
    own = [system_name(ship.design, each.system) for each in answer.repairs if each.ship == ship.id]
    paid = ", and can spare her next order" * (jury_rigs and len(own) > free_jury_rigs(ship))
    return f"{ship.name} misses her {listed(own)} most in this battle{paid}."
