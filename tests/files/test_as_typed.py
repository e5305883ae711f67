"""Values that were left empty or cut short, and orders as the rulebooks write them."""

import pytest

from game.files.errors import FileError
from game.files.scenarios import load_scenario
from game.files.writer import to_yaml
from game.match.scripted import run_script
from game.model.events import Kind
from game.model.orders import Order, parse_order
from tests.support.files import SMALL, changed, saved


@pytest.fixture
def load(tmp_path):
    return lambda contents: load_scenario(saved(tmp_path, contents))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("speed: 4", "speed: ", "speed is empty"),
        ("course: 3", "course: ~", "course is empty"),
        ("thrust: 4", "thrust:  # to do", "thrust is empty"),
        ("hull: 6", "hull: 6\n    ftl:", "ftl is empty"),
        ("arcs: [FP, F, FS]", "arcs: ", "arcs is empty"),
        ("sides:", "damage:\nsides:", "damage is empty"),
        ("sides:", "table:\nsides:", "table is empty"),
        ("name: Small", "name: Raid #2", "name would lose '#2'"),
        ("name: Small", "name: Raid # 2", "name would lose '# 2'"),
        ("name: Small", "name: #1 Squadron", "name would lose '#1 Squadron'"),
        ("sides:", "briefing: Hold\n  dock #B now\nsides:", "briefing would lose '#B now'"),
        ("id: red", "id: red #1", "id would lose '#1'"),
        ("name: Jackal", "name: Jackal #2", "starts a comment"),
        ("P1+2", "4P1+2: 6", "quote text that holds a colon"),
        ("P1+2", '"4P1+2: 7"', "make 6, not 7"),
        ("P1+2", "5P1+2", "is at speed 4, not 5"),
        ("P1+2", '"P1+2: 7"', "P1+2 makes it 6, not 7"),
    ],
)
def test_the_cause_is_named(load, old, new, cause):
    with pytest.raises(FileError) as raised:
        load(changed(old, new))
    assert cause in raised.value.problem


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_cut_text_is_found_in_any_encoding(load, encoding):
    text = changed("name: Small", "name: Ярость 🚀 #2").replace("\n", "\r\n")
    with pytest.raises(FileError, match="would lose '#2'"):
        load(text.encode(encoding))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("name: Small", "name: Small # 2 ships"),
        ("name: Small", "name: Small   #rename"),
        ("name: Small", 'name: "Small" #2'),
        ("id: red", "id: red #attackers"),
        ("hull: 6", "hull: 6 #7"),
    ],
)
def test_comments_are_still_comments(load, old, new):
    assert load(changed(old, new)) == load(SMALL)


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("8P2+4: 12", Order(-2, 4, old_speed=8, new_speed=12)),
        ("8 p2 +4", Order(-2, 4, old_speed=8)),
        ("S1-3:0", Order(1, -3, new_speed=0)),
        ("0+2", Order(0, 2, old_speed=0)),
        ("8: 8", Order(old_speed=8, new_speed=8)),
    ],
)
def test_m2_an_order_may_have_its_speeds(text, order):
    assert parse_order(text) == order
    assert parse_order(order.as_written) == order


@pytest.mark.parametrize("text", ["4", "S1 2", "P2+4 12", "P2:"])
def test_m2_a_stray_number_is_not_guessed_at(text):
    with pytest.raises(ValueError, match="such as"):
        parse_order(text)


def test_m2_later_speeds_are_checked_in_play_and_written_back(load):
    later = '  - {turn: 2, orders: {jackal: "6: 6", mule: 6+1}}\n'
    scenario = load(changed("P1+2", '"4P1+2: 6"') + later)
    skips = [e.text for e in run_script(scenario, 1).events if e.kind is Kind.SKIPPED]
    assert skips == ["Skipped the line for mule under orders: Mule is at speed 5, not 6"]
    assert load(to_yaml(scenario)) == scenario
