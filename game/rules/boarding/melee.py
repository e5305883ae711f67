"""Step 10: the fight for a ship (B9, B11)."""

from msgspec.structs import replace

from game.model.events import Kind
from game.model.rolls import Purpose, RollFor
from game.model.units import Launch, Party, Ship, Status
from game.rules.boarding.prizes import without
from game.rules.crew import company, strength, survivors
from game.rules.damage.hull import aboard, lose_craft
from game.rules.dice import melee_die
from game.rules.phrases import counted, people
from game.rules.play import Play


def fight_for_ships(play: Play) -> None:
    for ship in play.table.active(Ship):
        if ship.boarders:
            _fight(play, ship)
    for launch in play.table.every(Launch):
        if launch.status is Status.ON_HULL:
            spent = replace(launch, status=Status.SPENT)
            play.emit(Kind.NOTE, "B11", f"{launch.name} is out of play", spent)


def _fight(play: Play, ship: Ship) -> None:
    house, defenders = play.table.house_rules, company(play.table, ship)
    attack, defence = _rounds(
        play, ship, strength(ship.boarders, house), strength(defenders, house)
    )
    if defence:
        left = survivors(defenders, defence, house)
        fallen = Party(defenders.marines - left.marines, defenders.crew - left.crew)
        held = without(play.table, replace(ship, boarders=Party()), fallen)
        text = f"{ship.name} repels its boarders, with {people(left)} left"
        play.emit(Kind.REPULSE, "B9", text, *held)
        return
    craft = aboard(play.table, ship)
    left = survivors(ship.boarders, attack, house)
    ship = replace(ship, crew=left.crew, marines=left.marines, boarders=Party())
    ship = replace(ship, prize=True, stations=(), officers=())
    if attack:
        captor = play.table.side(play.table.enemy_of(ship.side))
        text = f"{ship.name} falls to {captor.name}, with {people(left)} aboard"
        play.emit(Kind.CAPTURE, "B9", text, replace(ship, side=captor.id))
    else:
        play.emit(Kind.REPULSE, "B9", f"Nobody is left aboard {ship.name}", ship)
    lose_craft(play, craft, "B11", f"with {ship.name}'s defenders")


def _fighting(ship: Ship, who: RollFor, round_number: int) -> Purpose:
    words = f"The {who} of {ship.name}, round {round_number}"
    return Purpose(ship.id, who, words, (str(round_number),))


def _rounds(play: Play, ship: Ship, attack: int, defence: int) -> tuple[int, int]:
    """The strengths that are left once one of them has run out."""
    text = f"The fight for {ship.name} begins: strength {attack} against {defence}"
    play.emit(Kind.MELEE, "B9", text, unit=ship.id, strengths=(attack, defence))
    die = melee_die(play.table.house_rules)
    number = 0
    while attack and defence:
        number += 1
        # Both sides roll at once, so the defenders roll the dice that they began the round with.
        boarders = play.roll(die, attack, _fighting(ship, RollFor.BOARDERS, number))
        defenders = play.roll(die, defence, _fighting(ship, RollFor.DEFENDERS, number))
        defence = max(0, defence - boarders.total)
        halfway = attack, defence
        attack = max(0, attack - defenders.total)
        for who, roll, strengths in (
            ("boarders", boarders, halfway),
            ("defenders", defenders, (attack, defence)),
        ):
            text = f"The {who} score {counted(roll.total, 'hit')}"
            play.emit(
                Kind.MELEE,
                "B9",
                text,
                unit=ship.id,
                roll=roll,
                amount=roll.total,
                strengths=strengths,
            )
    return attack, defence
