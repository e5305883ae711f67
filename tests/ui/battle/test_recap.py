from itertools import cycle, islice

import pygame
from msgspec.structs import force_setattr

from game.files.scenarios import load_scenario
from game.match.loading import load_record
from game.match.match import Match
from game.match.progress import read_progress
from game.match.resume import branch
from game.model.answers import Concede, Rolled
from game.model.events import Kind
from game.model.questions import AskRoll
from game.players.suggest import suggest
from game.ui import start
from game.ui.battle.recap import Recap, TurnReplay
from game.ui.battle.tools.wave import WaveTool
from game.ui.kit.layout import Box
from tests.support.battle import BattleWindow, duel, ship
from tests.support.files import EXAMPLES
from tests.support.scenery import Drawn
from tests.support.window import Window


def after_the_first_blood():
    record = load_record("nyman-aftermath")
    turn = next(each.turn for each in record.events if each.kind is Kind.SYSTEMS and each.amount)
    begun = next(index for index, each in enumerate(record.events) if each.turn > turn)
    match, _ = branch(record, begun + 1, seed=1)
    return BattleWindow(match, computers={match.table.sides[1].id: "quick"}), turn


def test_the_report_waits_for_no_key_and_can_be_hidden():
    window, _ = after_the_first_blood()
    with window:
        assert window.tool
        assert window.shows("hits on ")
        draft = window.tool.draft()
        window.click("Hide")
        assert not window.shows("hits on ")
        assert window.tool.draft() == draft


def test_the_report_takes_a_corner_that_hides_no_mark():
    window, _ = after_the_first_blood()
    with window:
        recap, app, shown = Recap(window.match), window.app, len(window.match.events)
        marks = [Box.around(at, 20, 20) for at in ((100, 50), (1100, 50), (100, 680))]
        tool = window.tool
        window.show(Drawn(lambda ui: recap.frame(ui, app, ui.box, shown, tool, marks)))
        assert window.shows("hits on ")
        assert all(box.x > 640 and box.y > 360 for _, box in app.ui.texts)


def test_the_report_follows_a_first_turn_that_is_taken_back_and_rolled_again():
    def play_rolling(*faces):
        dice = cycle(faces)
        while match.table.turn < 2 and match.question:
            asked = match.question
            if isinstance(asked, AskRoll):
                match.answer(Rolled(tuple(islice(dice, asked.count))))
            else:
                match.answer(suggest(match.view))
        window.wait(0.1)

    match = Match(load_scenario(EXAMPLES / "every-key.yaml"), 1)
    match.use_own_dice(True)
    recap = Recap(match)
    with Window() as window:
        window.show(Drawn(lambda ui: recap.frame(ui, window.app, ui.box, len(match.events))))
        play_rolling(1, 2)
        before = [text for text, _ in window.app.ui.texts]
        while match.undo_depth:
            match.undo()
        window.wait(0.1)
        play_rolling(5, 4)
        assert [text for text, _ in window.app.ui.texts] != before


def test_one_key_replays_the_last_turn_and_leaves_the_battle_as_it_was():
    window, turn = after_the_first_blood()
    with window:
        before = window.match.record()
        window.press("v")
        assert isinstance(window.scene, TurnReplay)
        assert {event.turn for event in window.scene.playback.timeline.events} == {turn}
        window.press("escape")
        assert window.scene is window.battle
        assert window.match.record() == before


def test_a_win_is_counted_once_and_the_rematch_swaps_sides():
    with BattleWindow("cutting-out") as window:
        match = window.match
        first, second = (side.id for side in match.table.sides)
        match.computers[first] = "quick"
        window.battle.session.answer(Concede())
        window.app.pop_to(window.app.scenes[0])
        start.resume_battle(window.app, match.record())
        window.wait(0.5)
        assert read_progress().wins == {match.scenario.name: {"quick": 1}}
        window.press("tab")
        assert window.shows("It scored nothing")
        window.press("s")
        assert window.scene.computers == {second: "quick"}


def test_the_report_covers_a_turn_in_which_no_orders_were_asked_for():
    red, blue = ship(speed=1), ship(at=(60, 40), speed=0)
    match = Match(duel(red, blue), seed=1)
    while match.table.turn < 3:
        match.answer(suggest(match.view))
    with BattleWindow(match) as window:
        recap, app, shown = Recap(match), window.app, len(match.events)
        recap.last_ordered = 1
        window.show(Drawn(lambda ui: recap.frame(ui, app, ui.box, shown)))
        assert window.shows("Turns 1 to 2: nobody was hit")
        assert not window.clipped


def test_quick_battle_is_against_the_computer_unless_changed():
    with BattleWindow() as window:
        for key in ("q", "enter", "enter"):
            window.press(key)
        assert window.match.computers == {window.match.table.sides[1].id: "quick"}


def test_no_label_is_left_under_the_report():
    window, _ = after_the_first_blood()
    with window:
        camera, (hunter, *_) = window.battle.stage.camera, window.tool.question.ships
        x, y = window.find("Hide").centre
        window.drag(window.at(hunter), (x - 100, y), pygame.BUTTON_RIGHT)
        window.move((5, 700))
        window.step()
        (card,) = (each.box for each in window.app.ui.regions if each.key == "recap")
        labels = [x for text, x in window.app.ui.texts if text.startswith("speed ")]
        labels = [each for each in labels if camera.box.holds(each.centre)]
        assert labels
        assert not any(all(card.overlap(each)[2:]) for each in labels)


def test_b_takes_the_best_path_even_when_there_is_a_report():
    guns = [{"kind": "beam", "class": 3, "arcs": ["F"]}] * 4
    raider, boats = ship(weapons=guns, bays=[{"carries": "boat"}]), [{"id": "boat", "marines": 4}]
    scenario = duel(raider, ship((30, 24), hull=60, mass=200), launch_designs=boats)
    with BattleWindow(scenario, 1, {"blue": "quick"}) as window:
        while window.match.table.turn < 2:
            window.enter()
        window.press("r")
        window.enter_until(WaveTool)
        window.press("s")
        assert "Report" in window.labels
        window.press("b")
        assert "Report" in window.labels
        assert [each.board for each in window.tool.draft().flights.values()] == ["blue-1"]


def test_no_caption_lies_under_the_report():
    armed = {"weapons": [{"kind": "beam", "class": 3, "arcs": ["F"]}], "mass": 60}
    scenario = duel(ship(**armed), ship((40, 24), 9, 0, **armed))
    for side in scenario.sides:
        force_setattr(side.ships[0], "name", f"The Rather Lengthy Name of {side.name}")
    with BattleWindow(scenario, computers={"blue": "quick"}, speed=1) as window:
        window.press("g")
        window.enter()
        recap, captions = window.battle._recap, 0
        window.press("enter")
        recap._corner = 2
        while window.battle.animator.busy or not window.tool:
            window.wait(0.4)
            table = window.battle.stage.camera.box
            said = [box for text, box in window.app.ui.texts if " fires " in text]
            for box in (each for each in said if table.holds(each.centre) and not window.tool):
                captions += 1
                assert not pygame.FRect(box.inset(-12)).colliderect(recap.covers[0])
        assert captions
