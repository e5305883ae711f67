"""Files as people save and type them give the clean file's result."""

import pytest

from game.files.scenarios import load_scenario
from game.model.orders import Order
from tests.support.files import SMALL, changed, saved


@pytest.fixture
def load(tmp_path):
    return lambda contents: load_scenario(saved(tmp_path, contents))


@pytest.mark.parametrize(
    "contents",
    [
        SMALL.encode("utf-8-sig"),
        b"\xff\xfe" + SMALL.encode("utf-16-le"),
        b"\xfe\xff" + SMALL.encode("utf-16-be"),
        SMALL.replace("\n", "\r\n").encode("utf-8-sig"),
        SMALL.replace("\n", "\r"),
        f"---\n{SMALL}...\n",
        SMALL.rstrip(),
    ],
    ids=["bom", "utf-16-le", "utf-16-be", "windows", "old-mac", "markers", "no-last-newline"],
)
def test_however_it_was_saved(load, contents):
    assert load(contents) == load(SMALL)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("armour", "armor"),
        ("armour", "ARMOR"),
        ("fire_controls", "Fire Controls"),
        ("fire_controls", "fire-controls"),
        ("pulse_torpedo", "Pulse Torpedo"),
        ("[FP, F, FS]", "[fp, f, Fs]"),
        ("course: 3", "course: 03"),
        ("course: 3", 'course: "3"'),
        ("course: 3", "course: 3.0"),
        ("[5, 24]", "[5.0, +24]"),
        ("P1+2", "p1 +2"),
        ("P1+2", "+2 P1"),
        ('"-1"', "-1"),
        ('"-1"', "−1"),
        ("[nyman]", "nyman"),
        ("hull: 6", "hull: 6\n    ftl: No\n    hangars:\n    type: null\n    name:"),
        ("name: Small", "name: >\n  Small\nformat: 1"),
    ],
)
def test_however_it_was_typed(load, old, new):
    assert load(changed(old, new)) == load(SMALL)


@pytest.mark.parametrize("text", ["007", "No", "+2", "null", "1e3", "2027-01-03", "Ярость", "[b]é"])
def test_text_stays_as_typed(load, text):
    typed = f'"{text}"' if "[" in text else text
    scenario = load(SMALL.replace("jackal", typed).replace("Jackal", typed))
    ship = scenario.sides[0].ships[0]
    assert (ship.id, ship.name) == (text, text)
    assert scenario.script[0].orders[text] == Order(turn=-1, change=2)


def test_a_leading_zero_is_not_octal(load):
    assert load(changed("course: 3", "course: 010")).sides[0].ships[0].course == 10


def test_anchors_and_merges(load):
    text = changed("- {id: jackal", "- &jackal {id: jackal")
    text = changed("- {id: mule,", "- {<<: [*jackal, {hull_lost: 2, course: 9}], ID: mule,", text)
    mule = load(changed(", course: 3, speed: 6}", "}", text)).sides[1].ships[0]
    assert (mule.id, mule.design, mule.course, mule.hull_lost) == ("mule", "freighter", 3, 2)


def test_systems_are_read_like_kinds(load):
    text = changed("speed: 6", "speed: 6, damaged: {Point Defense: 1}") + "damage: Systems\n"
    scenario = load(changed("    orders", "    fire: {jackal: {Beam 1: mule}}\n    orders", text))
    assert scenario.sides[1].ships[0].damaged == {"point_defence": 1}
    assert scenario.script[0].fire == {"jackal": {"beam-1": "mule"}}


@pytest.mark.parametrize("typed", ["5 6 4", "5, 6, 4", "[5, 6, 4]"])
def test_dice_need_no_brackets_or_commas(tmp_path, typed):
    path = tmp_path / "dice.yaml"
    path.write_text(f"{SMALL.partition('script:')[0]}script:\n  - turn: 1\n    dice: {typed}\n")
    assert load_scenario(path).script[0].dice == (5, 6, 4)
