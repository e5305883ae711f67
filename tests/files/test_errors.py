"""Each mistake is refused with its position, its cause and what would be right."""

import pytest

from game.files.errors import FileError
from game.files.scenarios import load_scenario
from tests.support.files import SMALL, changed, saved

MULE = "      - {id: mule, design: freighter, at: [30, 24], course: 3, speed: 6}\n"
ORDERS = 'orders: {jackal: P1+2, mule: "-1"}'


def refusal(folder, contents):
    with pytest.raises(FileError) as caught:
        load_scenario(saved(folder, contents))
    return caught.value


def assert_refused(folder, marked, words):
    """`marked` has a ^ just before what the error should point at."""
    before = marked[: marked.index("^")].split("\n")
    error = refusal(folder, marked.replace("^", ""))
    assert words in error.problem
    assert str(error).startswith(f"{folder / 'battle.yaml'}:{len(before)}:{len(before[-1]) + 1}: ")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("thrust: 4", "^thurst: 4", "unknown key 'thurst'; did you mean 'thrust'?"),
        ("thrust: 4", "^zzz: 4", "use one of: "),
        ("thrust: 4", "thrust: 4\n    ^thrust: 2", "repeated from line 6"),
        ("armour: 1", "armour: 1\n    ^Armor: 2", "repeated"),
        ("name: Jackal", "name: Jackal, ^the Second", "quote text that holds a comma"),
        ("speed: 4", "^speed:4", "space after its colon"),
        ("name: Small\n", "^", "needs 'name'"),
        ("{id: mule, design: freighter,", "^{id: mule,", "needs 'design'"),
        ("mass: 30", "^mass:", "needs 'mass'"),
        ("mass: 30", "mass: ^lots", "whole number"),
        ("mass: 30", "mass: ^30.5", "whole number"),
        ("mass: 30", "mass: ^1.000", "whole number"),
        ("mass: 30", "mass: ^[30]", "one value"),
        ("speed: 4", "speed: ^-4", "use 0 to"),
        ("course: 3", "course: ^13", "use 1 to 12"),
        ("[5, 24]", "[^.nan, 24]", "a number"),
        ("[5, 24]", "[^inf, 24]", "a number"),
        ("[5, 24]", "[^1e999, 24]", "over the limit"),
        ("[5, 24]", "^[5,5, 24]", "[x, y]"),
        ("[5, 24]", "^[73, 24]", "off the table"),
        ("[5, 24]", "^[5, -1]", "off the table"),
        ("armour: 1", "ftl: ^perhaps", "true or false"),
        ("pulse_torpedo", "^pulse_torpedoes", "did you mean 'pulse_torpedo'?"),
        ("pulse_torpedo", "pulse_torpedo, class: ^2", "has no class"),
        ("pulse_torpedo", "pulse_torpedo, mines: ^2", "only a minelayer"),
        ("- {kind: beam, class: 2, arcs: [FP, F, FS]", "- ^{kind: needle, arcs: [F, A]", "C2"),
        ("[{carries: pinnace}]", "^{carries: pinnace}", "should be a list"),
        ("[{carries: pinnace}]", "[^pinnace]", "{carries: ..., capacity: ...}"),
        ("carries: pinnace", "carries: ^pinace", "did you mean 'pinnace'?"),
        ("mass: 30", "mass: ^20", "more than its mass (C1)"),
        ("designs:", "designs:\n  - ^{id: a, mass: 9, hull: 1, bays: [{carries: a}]}", "itself"),
        ("designs:", "launch_designs: [{id: ^tender, marines: 1}]\ndesigns:", "used twice"),
        ("design: freighter", "design: ^frieghter", "did you mean 'freighter'?"),
        ("design: freighter", "design: ^pinnace", "no ship design"),
        ("id: mule", "id: ^jackal", "used twice"),
        ("id: blue", "id: ^red", "used twice"),
        ("id: blue", "id: blue\n    officers: [^nyman]", "the officer 'nyman' is used twice"),
        ("[nyman]", "[^Nyman]", "did you mean 'nyman'?"),
        ("sides:", "^sides:\n  - {id: green}", "two sides, not 3"),
        ("capture: mule", "capture: ^jackal", "no enemy ship"),
        ("{capture: mule}", "^{escape: jackal}", "edge"),
        ("{capture: mule}", "^{capture: mule, destroy: mule}", "exactly one"),
        ("speed: 6", "speed: 6, hull_lost: ^12", "keep at least one"),
        ("speed: 6", "speed: 6, damaged: {^thrust: 1}", "no system"),
        ("name: Small", "format: ^999\nwarp: 9", "format 999 is newer"),
        ("name: Small", "name: ^!!python/object:os.system Small", "tag"),
        ("name: Small", "name: ^*star", "quote it"),
        ("name: Small", 'name: ^"a\\0"', "NUL"),
        ("name: Small", "name: Small^: the return", "quote text that holds a colon"),
        ("name: Small", "name: Small\n^---", "one document"),
        ("    mass: 30", "^\tmass: 30", "spaces"),
        ("{capture: mule}", "{<<: ^mule}", "alias"),
        ("{capture: mule}", "&loop {<<: ^*loop}", "no anchor"),
        ("name: Small", "^```yaml\nname: Small", "take out the ```"),
        ("name: Small\ndesigns:", "name:\xa0Small\ndesigns^:", "no-break spaces"),
        (
            "id: blue",
            "id: blue\n    fighters: [{id: ^jackal-launch-1, at: [1, 1]}]",
            "craft aboard",
        ),
        ("P1+2", "^left", "such as P2+4"),
    ],
)
def test_a_mistake_in_the_set_up(tmp_path, old, new, words):
    assert_refused(tmp_path, changed(old, new), words)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("orders: {^jakal: S1}", "did you mean 'jackal'?"),
        ("orders: {jackal: S1, ^jackal: S2}", "repeated"),
        ("orders: {jackal: ^+5}", "has thrust 4"),
        ("orders: {jackal: ^P3+1}", "can turn at most 2"),
        ("orders: {^jackal-launch-1: S1}", "no ship"),
        ("orders: {jackal: ^S1}\n    release: {jackal: jackal-launch-1}", "must coast"),
        ("release: {jackal: [^jackal-launch-2]}", "did you mean 'jackal-launch-1'?"),
        ("mines: {jackal: ^1}", "at most 0"),
        ("initiative: ^green", "no side"),
        ("concede: ^green", "no side"),
        ("moves: {^jackal: [1, 1]}", "no group"),
        ("salvos: {jackal: {^beam-1: [1, 1]}}", "no launcher or rack"),
        ("flights: {jackal-launch-1: {board: ^mole}}", "did you mean 'mule'?"),
        ("flights: {jackal-launch-1: ^{board: mule, land: jackal}}", "not both"),
        ("flights: {jackal-launch-1: {via: [^1, 1]}}", "[x, y]"),
        ("jobs: {jackal-launch-1: {^supress: mule}}", "did you mean 'suppress'?"),
        ("jobs: {jackal-launch-1: ^{suppress: mule, shoot_to_kill: mule}}", "one job"),
        ("strike_defense: {mule: ^jackal}", "no group or launch"),
        ("defence: [{unit: ^mole, target: jackal-launch-1}]", "did you mean 'mule'?"),
        ("board: {jackal: {target: ^mole}}", "did you mean 'mule'?"),
        ("fire: {jackal: ^mole}", "did you mean 'mule'?"),
        ("fire: {jackal: {^beam-2: mule}}", "did you mean 'beam-1'?"),
        ("fire: {jackal: {beam-1: {target: mule, system: ^driv}}}", "did you mean 'drive'?"),
        ("repairs: {jackal: {^shields: 1}}", "no system"),
        ("^jury_rig: {jackal: thrust}", "only for `damage: systems`"),
        ("stations: {mule: [^galley]}", "weapons, drives, support"),
        ("dice: [3, ^11]", "limit of 10"),
        ("dice: [^0]", "use 1 to 10"),
        ("dice: [1]\n  - turn: ^1", "once, in order"),
        ("dice: [1]\n  - turn: ^31", "ends with turn 30"),
    ],
)
def test_a_script_line_that_the_designs_prove_illegal(tmp_path, line, words):
    assert_refused(tmp_path, changed(ORDERS, line), words)


def test_an_order_may_use_overthrust_or_turn_on_the_spot(tmp_path):
    text = changed(ORDERS, "orders: {jackal: +6, mule: S6}") + "damage: systems"
    assert load_scenario(saved(tmp_path, text)).script[0].orders["jackal"].change == 6
    assert_refused(tmp_path, text.replace("+6", "^+7"), "Overthrust 2")


def test_starting_damage_is_to_a_system_that_is_fitted(tmp_path):
    text = changed("speed: 6", "speed: 6, damaged: {^shields: 1}") + "damage: systems"
    assert_refused(tmp_path, text, "thrust, overthrust, point_defence")


@pytest.mark.parametrize("contents", ["", "# Nothing yet\n", "- a list", "just words"])
def test_a_file_that_is_no_scenario(tmp_path, contents):
    assert "should" in refusal(tmp_path, contents).problem


def test_another_encoding_is_named(tmp_path):
    error = refusal(tmp_path, changed("Jackal", "Chacal doré").encode("cp1252"))
    assert (error.line, "save the file as UTF-8" in error.problem) == (18, True)


def test_designs_alone_cannot_be_played(tmp_path):
    assert "only designs" in refusal(tmp_path, SMALL.partition("sides:")[0]).problem


def fleet(design, count):
    ships = (f"      - {{id: s{n}, design: {design}, at: [1, 1]}}\n" for n in range(count))
    return MULE + "".join(ships)


def bomb(seed):
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    return f"a0: &a0 {seed}\n{''.join(levels)}"


PAST_A_LIMIT = {
    "1 MB": SMALL + "#" * 2**20,
    "200,000 nodes": bomb("lol"),
    "10,485,760 characters": bomb("x" * 100_000),
    "32 deep": "name: " + "[" * 500_000,
    "limit of 32": "a0: &a0 []\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(40)),
    "200 a side": changed(MULE, fleet("frigate", 200)),
    "400 a side": changed(MULE, fleet("fleet-carrier", 81)),
    "1 to 6 ships": changed(MULE, fleet("frigate", 6)) + "damage: systems",
    "turns '1001' is over the limit of 1,000": SMALL + "turns: 1001",
    "width '1000.5' is over the limit of 1,000": SMALL + "table: {width: 1000.5}",
    "mass '2001' is over the limit of 2,000": changed("mass: 30", "mass: 2001"),
    "limit of 2,000": changed("armour: 1", "armour: " + "9" * 100_000),
    "2,000 entries": changed("armour: 1", f"hangars: [{'fast, ' * 2001}]"),
    "class '11' is over the limit of 10": changed("class: 2", "class: 11"),
    "limit of 10": SMALL + "officers: [{id: ace, contact_dice: 11}]",
    "100 waypoints": f"{SMALL}    flights: {{jackal-launch-1: {{via: [{'[1, 1], ' * 101}]}}}}",
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_limit_is_refused_by_name(tmp_path, limit):
    assert limit in refusal(tmp_path, PAST_A_LIMIT[limit]).problem


def test_a_file_at_the_limits_loads(tmp_path):
    text = changed(MULE, fleet("escort-carrier", 199)) + "turns: 1000\ntable: {width: 1000}"
    assert len(load_scenario(saved(tmp_path, text)).sides[1].ships) == 200


def test_a_hidden_character_is_pointed_at(tmp_path):
    assert_refused(tmp_path, changed("Small", "Sm^\x1ball"), "take out the hidden character")


def test_a_list_without_its_brackets_is_shown_with_them(tmp_path):
    assert_refused(tmp_path, changed("[FP, F, FS]", "^FP F FS"), "write a list as [FP, F, FS]")


def test_too_many_ships_are_refused_before_any_is_read(tmp_path):
    assert "200 a side" in refusal(tmp_path, changed(MULE, "      - {}\n" * 201)).problem
