"""What becomes of fighters that are shot down, or that their own dice fail (S13)."""

from msgspec.structs import replace

from game.model.events import Kind, Roll
from game.model.units import Group, Ship, Status
from game.rules.craft.berths import free_berth, stowed
from game.rules.phrases import counted
from game.rules.play import Play
from game.rules.ruleset import ruleset


def shot_down(group: Group, hits: int) -> Group:
    return replace(group, fighters=max(0, group.fighters - hits))


def suffer_mishaps(play: Play, group_id: str, roll: Roll) -> None:
    """A fighter that rolls a natural 1 is lost, and the group's maximum falls with it."""
    group = play.table.get(Group, group_id)
    rolling = len(roll.faces) - roll.extras
    if lost := min(ruleset(play.table).damage.fighters_lost(roll), rolling):
        group = replace(shot_down(group, lost), maximum=group.maximum - lost)
        text = f"{group.name} loses {counted(lost, 'fighter')} for good, on a roll of 1"
        play.emit(Kind.NOTE, "S13", text, group, amount=lost)


def remove_if_wiped_out(play: Play, group_id: str) -> None:
    table = play.table
    group = table.get(Group, group_id)
    if group.fighters or group.status is Status.DESTROYED:
        return
    gone = replace(group, status=Status.DESTROYED)
    play.emit(Kind.DESTROYED, "F1", f"{group.name} is wiped out", gone)
    if not (group.maximum and ruleset(table).damage.replaces_fighters):
        return
    for ship in sorted(table.active(Ship, group.side), key=lambda ship: ship.id != group.carrier):
        if hangar := free_berth(play.table, ship, group):
            text = f"{group.name} will form again aboard {ship.name}"
            play.emit(Kind.NOTE, "S13", text, stowed(table, group, ship, hangar), source=ship.id)
            return


def settle(play: Play, group_id: str, roll: Roll) -> None:
    """Follows any roll that a group makes on its own."""
    suffer_mishaps(play, group_id, roll)
    remove_if_wiped_out(play, group_id)
