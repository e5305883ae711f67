"""Mines (W7)."""

from msgspec.structs import replace

from game.geometry.paths import Ring, length, rings_met
from game.model.events import Kind
from game.model.rolls import Purpose, RollFor
from game.model.table import Table
from game.model.units import Mine, Ship, Status
from game.rules.capability import after_firing, is_halved, screens
from game.rules.damage.attack import Hit, finish_attack, inflict
from game.rules.damage.blow import beam_blow
from game.rules.dice import beam_die
from game.rules.lookup import fresh_identity
from game.rules.orders import ready_minelayers
from game.rules.play import Play
from game.rules.weapons.minelayer import MINE_DICE, MINE_RANGE
from game.rules.weapons.rule import halve


def lay_mines(play: Play, ship_id: str, count: int) -> None:
    for layer in ready_minelayers(play.table, play.table.ship(ship_id))[:count]:
        table = play.table
        ship = table.ship(ship_id)
        mine_id, name = fresh_identity(table, ship, "mine")
        mine = Mine(
            id=mine_id,
            name=name,
            side=ship.side,
            at=ship.track[0],
            laid_turn=table.turn,
            dice=halve(MINE_DICE) if is_halved(table, ship, layer) else MINE_DICE,
        )
        text = f"{ship.name} lays a mine"
        play.emit(Kind.PLACE, "W7", text, mine, after_firing(ship, [layer]), source=ship.id)


def set_off_mines(play: Play) -> None:
    for mine_id, ship_id in _victims(play.table).items():
        play.then(_explode, mine_id, ship_id)


def _victims(table: Table) -> dict[str, str]:
    """Finds, for each mine, the enemy ship that comes within range earliest in its move."""
    live = [mine for mine in table.active(Mine) if mine.laid_turn < table.turn]
    earliest: dict[str, tuple[float, str]] = {}
    for ship in table.active(Ship) if live else ():
        hostile = {mine.id: Ring(mine.at, MINE_RANGE) for mine in live if mine.side != ship.side}
        for mine_id, along in rings_met(ship.track, hostile).items():
            moment = round(along / (length(ship.track) or 1), 6)
            if mine_id not in earliest or moment < earliest[mine_id][0]:
                earliest[mine_id] = moment, ship.id
    return {mine.id: earliest[mine.id][1] for mine in live if mine.id in earliest}


def _explode(play: Play, mine_id: str, ship_id: str) -> None:
    mine = replace(play.table.get(Mine, mine_id), status=Status.SPENT)
    ship = play.table.ship(ship_id)
    if not ship.active:
        play.emit(Kind.NOTE, "W7", f"{mine.name} goes off in the wreck of {ship.name}", mine)
        return
    purpose = Purpose(ship.id, RollFor.MINE, f"The mine that {ship.name} sets off")
    roll = play.roll(beam_die(screens(play.table, ship)), mine.dice, purpose)
    hit = Hit(Kind.BLAST, "W7", f"{ship.name} sets off a mine", mine.id, roll)
    inflict(play, ship, beam_blow(roll, screened=True), hit, mine)
    finish_attack(play, ship)
