from game.match.loading import load_record
from game.match.progress import read_progress
from game.match.resume import branch
from game.model.answers import Concede
from game.model.events import Kind
from game.ui import start
from game.ui.battle.recap import Recap, TurnReplay
from tests.support.battle import BattleWindow
from tests.support.scenery import Drawn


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
        assert window.shows("system hit")
        draft = window.tool.draft()
        window.click("Hide")
        assert not window.shows("system hit")
        assert window.tool.draft() == draft


def test_the_report_takes_a_corner_that_hides_no_dart():
    window, _ = after_the_first_blood()
    with window:
        recap, app, shown = Recap(window.match), window.app, len(window.match.events)
        darts = [(100, 50), (1100, 50), (100, 680)]
        window.show(Drawn(lambda ui: recap.frame(ui, app, ui.box, shown, darts)))
        assert window.shows("system hit")
        assert all(box.x > 640 and box.y > 360 for _, box in app.ui.texts)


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
