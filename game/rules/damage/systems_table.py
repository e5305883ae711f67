"""Ship's Systems: the d10 damage table (S7), and the hits that it deals (S8)."""

from msgspec.structs import replace

from game.model.answers import Bank
from game.model.designs import ShipType
from game.model.events import Cause, Kind
from game.model.questions import AskBank
from game.model.rolls import Purpose, RollFor
from game.model.units import Ship
from game.rules.construction import ship_type
from game.rules.damage.ratings import live_banks, live_systems, rating
from game.rules.dice import D10
from game.rules.equipment import OVERTHRUST, POINT_DEFENCE, SHIELDS, THRUST, system_name
from game.rules.phrases import counted
from game.rules.play import Play
from game.rules.weapons.armoury import mounted_arcs

BANK, ENGINES = "a weapon bank", "the engines"
TABLE = (*[BANK] * 6, ENGINES, ENGINES, "Point Defence", "Shields")
"""This is the row that each face of the d10 hits, counting from 1."""


def rolls_due(ship: Ship, lost_before: int) -> int:
    """How many rolls on the table are due for the hull boxes that one attack took (S7)."""
    before, after = (lost - ship.hull_lost_at_start for lost in (lost_before, ship.hull_lost))
    return {
        ShipType.ESCORT: 0,
        ShipType.DESTROYER: 2 * (after - before),
        ShipType.CRUISER: after - before,
        ShipType.BEHEMOTH: after // 2 - before // 2,
    }[ship_type(ship.design)]


def about_rolls(ship: Ship) -> str:
    """How hard the table falls on a ship of this type, for a player."""
    in_two = rolls_due(replace(ship, hull_lost=2, hull_lost_at_start=0), 0)
    if not in_two:
        return "Every system then takes a hit (S7)."
    boxes, hits = ("second box", 1) if in_two == 1 else ("box", in_two // 2)
    return f"Every {boxes} lost to an attack brings {counted(hits, 'hit')} on its systems (S7)."


def roll_on_table(play: Play, ship_id: str, hit: int, hits: int) -> None:
    """Makes roll number `hit` of the `hits` that an attack brought (S7)."""
    ship = play.table.ship(ship_id)
    words = f"Where hit {hit} of {hits} falls on {ship.name}"
    roll = play.roll(D10, 1, Purpose(ship.id, RollFor.SYSTEMS, words))
    row = TABLE[roll.total - 1]
    systems = _candidates(ship, row)
    text = f"A hit on {ship.name} falls on {row}" + ("" if systems else ", and is wasted")
    if row == ENGINES:
        ship = replace(ship, engine_hits=ship.engine_hits + 1)
    play.emit(Kind.SYSTEMS, "S7", text, ship, cause=Cause.DAMAGE_TABLE, roll=roll)
    if row == BANK and len({_likeness(ship, bank) for bank in systems}) > 1:
        assert play.table.initiative  # S3
        question = AskBank(play.table.initiative, play.step, ship.id, tuple(systems), hit, hits)
        play.ask(question, _take_bank, ship.id)
    elif systems:
        hit_system(play, ship, systems[0])


def hit_system(play: Play, ship: Ship, system: str) -> None:
    ship = replace(ship, hits=ship.hits | {system: ship.hits.get(system, 0) + 1})
    verb = "are" if system == SHIELDS else "is"
    result = "halved" if system in live_systems(ship) else "knocked out"
    text = f"{ship.name}'s {system_name(ship.design, system)} {verb} {result}"
    play.emit(Kind.SYSTEMS, "S8", text, ship, cause=Cause.SYSTEM_HIT, amount=1)


def _candidates(ship: Ship, row: str) -> list[str]:
    """What a row of the table can hit on a ship, with the one that is due first."""
    if row == BANK:
        return live_banks(ship)
    if row == ENGINES:
        due = [THRUST, OVERTHRUST] if ship.engine_hits % 2 else [OVERTHRUST, THRUST]
    else:
        due = [SHIELDS if row == TABLE[-1] else POINT_DEFENCE]
    return [system for system in due if rating(ship, system)]


def _likeness(ship: Ship, bank: str) -> object:
    """Banks that agree in this leave nothing to choose between them."""
    weapon = ship.design.mounts[bank]
    built = weapon.kind, weapon.beam_class, weapon.setting, mounted_arcs(weapon)
    return built, ship.hits.get(bank), ship.shots.get(bank), bank in ship.fired


def _take_bank(play: Play, answer: Bank, ship_id: str) -> None:
    hit_system(play, play.table.ship(ship_id), answer.weapon)
