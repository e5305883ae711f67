"""A friend for the monkey: the computer, at the other end of a game on 127.0.0.1 or by letter."""

import time
from pathlib import Path
from random import Random

from game.files.scenarios import load_scenario
from game.players.suggest import suggest
from game.remote.courier import Courier
from game.remote.opening import host_by_letter, host_live, join
from game.ui.app import App
from game.ui.start import begin_remotely

_BATTLES = "lame-duck", "cutting-out", "breakers-yard", "carrier-assault"


def join_a_friend(app: App, folder: Path, dice: Random) -> Courier:
    """Returns the friend's end, for the caller to close."""
    scenario = load_scenario(dice.choice(_BATTLES))
    side, by_letter = dice.choice(scenario.sides).id, dice.random() < 0.5
    friend = (
        host_by_letter(scenario, side, folder / f"letters-{dice.getrandbits(32)}")
        if by_letter
        else host_live(scenario, side, "127.0.0.1:0")
    )
    answered = None

    def answer() -> None:
        nonlocal answered
        if friend.sight and (view := friend.sight.asked) and view is not answered:
            friend.decide(suggest(answered := view))
        friend.changed.set()

    friend.on_change = answer
    friend.start()
    way_in = friend.stored.invitation
    while not way_in and friend.changed.wait(30):
        friend.changed.clear()
        way_in = next(map(str, Path(friend.stored.folder).glob("[!.]*")), "")
    ours = join(way_in)
    begin_remotely(app, ours)
    while not (ours.sight or ours.failure):
        time.sleep(0.01)
    return friend
