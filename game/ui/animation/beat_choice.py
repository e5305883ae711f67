"""Which beat shows which events."""

from collections.abc import Sequence
from itertools import takewhile

from game.model.events import Cause, Event, Kind
from game.model.scenario import MovementModel
from game.model.table import Table
from game.ui.animation import (
    alien_fire,
    boarding,
    damage,
    gunfire,
    heavy_fire,
    motion,
    notices,
    terrain,
)
from game.ui.animation.beat import Beat
from game.ui.animation.burns import Burns
from game.ui.animation.fight.beats import fight_beat

_BEATS: dict[Kind, type[Beat]] = {
    Kind.TURN: notices.NewTurn,
    Kind.INITIATIVE: notices.Initiative,
    Kind.ARRIVE: motion.Arrival,
    Kind.HAZARD: terrain.HazardBeat,
    Kind.SIGHTING: terrain.SightingBeat,
    Kind.LEAVE: motion.Departure,
    Kind.RELEASE: motion.Release,
    Kind.LAND: motion.LandingBeat,
    Kind.PLACE: motion.Placing,
    Kind.BEAM: gunfire.BeamsBeat,
    Kind.TORPEDO: gunfire.TorpedoBeat,
    Kind.NEEDLE: gunfire.NeedleBeat,
    Kind.DEFENCE: gunfire.Tracers,
    Kind.STRAFE: gunfire.Strafing,
    Kind.BLAST: gunfire.Blast,
    Kind.SYSTEMS: damage.SystemsHit,
    Kind.DESTROYED: damage.Explosion,
    Kind.CONTACT: boarding.Grapple,
    Kind.MISS: boarding.Grapple,
    Kind.CAPTURE: boarding.Takeover,
    Kind.REPULSE: boarding.Repulse,
    Kind.STATIONS: notices.StationsBeat,
    Kind.REPAIR: damage.Mending,
    Kind.END: notices.Ending,
}
_OWN_LOOKS: dict[Cause | None, type[Beat]] = {
    Cause.K_GUN: alien_fire.KGunBeat,
    Cause.MKP: alien_fire.MkpBeat,
    Cause.SCATTERGUN: alien_fire.ScatterBeat,
    Cause.PULSER: alien_fire.PulserBeat,
    Cause.BURST: alien_fire.BurstBeat,
    Cause.PLASMA: alien_fire.ScorchBeat,
    Cause.SHROUD: alien_fire.ShroudBeat,
    Cause.GRASER: heavy_fire.GraserBeat,
    Cause.HEAVY_GRASER: heavy_fire.HeavyGraserBeat,
    Cause.LONG_TORPEDO: heavy_fire.LongTorpedoBeat,
    Cause.SHORT_TORPEDO: heavy_fire.ShortTorpedoBeat,
    Cause.MISSILE: heavy_fire.MissileBeat,
}
_AT_ONCE: dict[Kind, type[Beat]] = {
    Kind.DEPLOY: motion.Deploying,
    Kind.FLY: motion.Flights,
}
_MOVES: dict[MovementModel, type[Beat]] = {
    MovementModel.CINEMATIC: motion.Manoeuvres,
    MovementModel.VECTOR: Burns,
}
_VERDICTS = (Kind.CAPTURE, Kind.REPULSE)
_MOST_AT_ONCE = 500


def next_beat(table: Table, events: Sequence[Event], start: int) -> Beat:
    """The beat for the event at an index, with any after it that happen at the same time."""
    event = events[start]
    if at_once := _MOVES[table.movement] if event.kind is Kind.MOVE else _AT_ONCE.get(event.kind):
        return at_once(table, _together(events[start : start + _MOST_AT_ONCE]))
    ends_a_fight = event.kind in _VERDICTS and start and events[start - 1].kind is Kind.MELEE
    if event.kind is Kind.MELEE or ends_a_fight:
        return fight_beat(table, events, start)
    if event.cause is Cause.DAMAGE_TABLE:
        results = [
            after for after in events[start + 1 : start + 2] if after.cause is Cause.SYSTEM_HIT
        ]
        return damage.TableRoll(table, [event, *results])
    return (_OWN_LOOKS.get(event.cause) or _BEATS.get(event.kind, Beat))(table, [event])


def _together(events: Sequence[Event]) -> list[Event]:
    """The leading events of one kind, until a unit comes up a second time."""
    run: dict[str | None, Event] = {}
    for event in takewhile(lambda e: e.kind is events[0].kind and e.unit not in run, events):
        run[event.unit] = event
    return list(run.values())
