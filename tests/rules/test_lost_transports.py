"""The turn ends, whichever ship is lost while a launch is on its way or on the hull."""

from game.model.units import Status
from tests.support.lines import fire, fly, order
from tests.support.skirmish import BLUE, Skirmish, ahead, beam, blue, launch_design, red, ship

BOAT = "blue-launch-1"
RELEASE = order("blue", release=[BOAT])


def test_b9_a_launch_on_the_hull_fights_on_when_its_carrier_is_destroyed():
    ours = blue(hull=1, bays=[launch_design()]), ship("escort", (9, 9))
    game = Skirmish(*ours, red(ahead(1), weapons=[beam(1)], course=6))
    melee = [4] * 8 + [1] * 3
    game.turn(RELEASE, fly(BOAT, board="red"), fire("red", "blue"), dice=[4, *melee])
    assert (game["blue"].status, game["red"].side) == (Status.DESTROYED, BLUE)


def test_d1_a_launch_in_flight_outlives_the_ship_that_it_was_making_for():
    theirs = red(ahead(10), hull=1), ship("red-2", (9, 90))
    game = Skirmish(blue(weapons=[beam(1)], bays=[launch_design()]), *theirs)
    game.turn(RELEASE, fly(BOAT, ahead(5)), fire("blue", "red"), dice=[4])
    assert (game["red"].status, game[BOAT].at) == (Status.DESTROYED, ahead(5))
    assert game.turn().table.turn == 3
    assert game[BOAT].active
