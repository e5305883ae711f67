from itertools import pairwise

from game.geometry.plane import distance
from game.ui.battle.tools.bank import BankTool
from tests.support.battle import BattleWindow, duel, ship

SCATTERED = duel([ship((4, 4)), ship((60, 44))], [ship((68, 4), course=9, armour=7)])


def test_the_list_marks_orders_for_the_side_at_the_screen_alone():
    with BattleWindow(SCATTERED) as window:
        window.sit_down()
        window.press("u")
        assert window.texts.count("no order") == 2
        window.click("Find Red 2")
        assert window.tool.ship.id == "red-2"
        window.press("c")
        assert window.texts.count("no order") == 1
        window.enter()
        assert window.tool.ship.id == "blue-1"
        assert (window.texts.count("no order"), window.texts.count("coast")) == (1, 0)


def test_a_row_that_is_clicked_keeps_an_enemys_sheet_open_to_be_read():
    with BattleWindow(SCATTERED) as window:
        window.sit_down()
        window.press("u")
        window.click("Find Blue 1")
        window.move("Armour")
        assert window.shows("Armour: 7 of 7")


def test_the_camera_brings_each_ships_darts_near_enough_to_click():
    with BattleWindow(SCATTERED) as window:
        window.sit_down()
        for _ in range(2):
            darts = [window.dart(order) for order in ("-1", "+1", "+2")]
            assert all(map(window.battle.stage.camera.box.holds, darts))
            assert min(distance(*pair) for pair in pairwise(darts)) > 15
            window.press("tab")
            window.rest()


def test_a_ship_out_of_view_is_picked_by_its_pointer():
    with BattleWindow(SCATTERED) as window:
        window.sit_down()
        assert window.at("red-2") != window.at((60, 44))
        window.click(window.at("red-2"))
        assert window.tool.ship.id == "red-2"


def test_s7_a_bank_question_counts_the_hits_of_its_attack():
    with BattleWindow("nyman-vs-nemesis") as window:
        question = window.enter_until(BankTool).question
        rolls = [event for event in window.match.events if event.rule == "S7"]
        assert question.hit == len(rolls) <= question.hits
        assert window.shows(f"Hit {question.hit} of {question.hits}")
        assert question.hits % 2 == 0  # A destroyer rolls twice for each box.


def test_opening_the_list_leaves_the_darts_in_view():
    with BattleWindow(SCATTERED) as window:
        window.sit_down()
        window.press("u")
        window.rest()
        assert window.battle.stage.camera.box.holds(window.at((4, 4)))
