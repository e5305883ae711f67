import json
from random import Random

import pytest
from click.testing import CliRunner

from game.cli.main import prizecrew
from game.files.errors import FileError
from game.files.ftlibship.importing import import_ships
from game.files.scenarios import load_file
from game.model.designs import Bay, FighterKind
from game.rules.weapons.armoury import mounted_arcs
from tests.support.files import saved
from tests.support.their_ships import their_ship as ship


@pytest.fixture
def imported(tmp_path):
    return lambda document: import_ships(saved(tmp_path, json.dumps(document), "ships.json"))


def run(*arguments):
    return CliRunner().invoke(prizecrew, ["import", *map(str, arguments)], catch_exceptions=False)


def test_a_ship_a_fleet_and_an_array_of_fleets_all_import(imported):
    fleet = {"name": "Home", "ships": [ship(layout={"unknown": 1}), ship()]}
    counts = [len(imported(document).ships) for document in (ship(), fleet, [fleet, fleet])]
    assert counts == [1, 2, 4]
    assert [each.design.id for each in imported(fleet).ships] == ["wren", "wren-2"]


def test_arcs_run_clockwise_from_the_left_one(imported):
    weapons = [
        {"name": "beam", "class": 2, "leftArc": "AP", "numArcs": 3},
        {"name": "beam", "class": 1, "leftArc": "F", "numArcs": 1},
    ]
    design = imported(ship(weapons=weapons, ordnance=[{"name": "salvo"}])).ships[0].design
    arcs = [" ".join(mounted_arcs(weapon)) for weapon in design.weapons]
    assert arcs == ["F AP FP", "F FS AS A AP FP", "F FS FP"]
    assert design.weapons[2].kind == "salvo_rack"


@pytest.mark.parametrize("armour", [[3], [[3, 0]], [[3, 0], [0, 0]]])
def test_armour_is_read_in_its_old_and_new_forms(imported, armour):
    assert imported(ship(armour=armour)).ships[0].design.armour == 3


@pytest.mark.parametrize("screens", [[{"name": "screen"}] * 2, [{"name": "screen", "level": 2}]])
def test_screens_are_counted_by_entry_or_by_level(imported, screens):
    assert imported(ship(*screens)).ships[0].design.screens == 2


def test_bays_weigh_by_their_type_or_ratio(imported):
    bays = [
        {"name": "bay", "type": "cargo", "capacity": 5},
        {"name": "bay", "type": "cargo", "capacity": 10, "ratio": 0.1},
        {"name": "bay", "type": "passenger", "capacity": 9},
        {"name": "bay", "type": "troop", "capacity": 4},
        {"name": "bay", "type": "boat", "capacity": 4},
    ]
    design = imported(ship(*bays, civilian=True)).ships[0].design
    assert (design.cargo, design.passengers, design.bays) == (6, 3 + 2, (Bay(capacity=4),))
    assert design.merchant


def test_fighters_count_towards_the_points(imported):
    carrier = ship({"name": "hangar"}, fighters=[{"type": "standard", "mods": ["heavy"]}])
    design, points, differences = imported(carrier | {"points": 165}).ships[0]
    assert (design.hangars, points, differences) == ((FighterKind.HEAVY,), 108 + 27 + 30, ())
    assert imported(carrier | {"points": 135}).ships[0].differences == (
        "165 points, not the file's 135: +30 for its fighters, which the file leaves out",
    )


def test_a_full_ship_grows_to_hold_its_marines_and_says_so(imported):
    full = ship({"name": "bay", "type": "cargo", "capacity": 36}, {"name": "marines"}, points=113)
    design, _, differences = imported(full).ships[0]
    assert (design.mass, design.marines) == (61, 1)
    assert differences == (
        "mass 61, not 60, to hold its marines, which weigh more here",
        "110 points, not the file's 113: −4 for marines, which cost 1 a box here; "
        "+1 for the larger ship",
    )


@pytest.mark.parametrize(
    ("theirs", "lacking"),
    [
        (ship({"name": "cloakField"}), "cloakField"),
        (ship({"name": "screen", "area": True}), "area screen"),
        (ship(weapons=[{"name": "kgun", "class": 3, "modifier": "long"}]), "long kgun"),
        (ship({"name": "hangar"}, fighters=[{"type": "plasma"}]), "plasma fighters"),
        (ship(weapons=[{"name": "graser", "class": 4, "heavy": True}]), "class-4 heavy graser"),
        (ship(armour=[[2, 1]]), "regenerative armour"),
        (ship(hull={"points": 12, "stealth": "1"}), "a stealth hull"),
        (ship(orientation="beta"), "beta orientation"),
    ],
)
def test_what_this_game_lacks_is_never_dropped(imported, theirs, lacking):
    assert imported(theirs)[:2] == ((), (("Wren", f"has {lacking}, which this game lacks", True),))


def test_the_command_refuses_a_mixed_fleet_and_offers_the_ships_that_fit(tmp_path):
    fleet = {"ships": [ship(), ship({"name": "ecm"}, name="Ghost")]}
    source, output = saved(tmp_path, json.dumps(fleet), "fleet.json"), tmp_path / "out.yaml"
    refused = run(source, "-o", output)
    assert (refused.exit_code, output.exists()) == (2, False)
    assert "'Ghost' has ecm" in refused.stderr
    assert "--only-fitting" in refused.stderr
    assert "--inert" in refused.stderr
    report = json.loads(run(source, "-o", output, "--only-fitting", "--json").stdout)
    assert [each["name"] for each in report["refused"]] == ["Ghost"]
    assert [design.name for design in load_file(output).designs] == ["Wren"]


def test_the_command_will_not_write_over_its_source(tmp_path):
    source = saved(tmp_path, json.dumps(ship()), "ship.json")
    assert run(source, "-o", source).exit_code == 2
    assert json.loads(source.read_text()) == ship()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_imports(tmp_path, encoding):
    text = json.dumps(ship(name="Écu"), indent=1, ensure_ascii=False).replace("\n", "\r\n")
    path = saved(tmp_path, text.encode(encoding), "ship.json")
    assert import_ships(path).ships[0].design.name == "Écu"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ('{\n "mass": 60,\n}', r"ship\.json:\d:\d+: is not JSON"),
        ("[" * 100_000, "nested"),
        ("[]", "no ships"),
        ('{"name": "Wren"}', "'Wren' is not an ftLibShip ship: it has no mass"),
        (json.dumps(ship(mass=2001)), "<= 2000"),
        (json.dumps(ship(*[{"name": "pds"}] * 2001)), "limit of 2,000 entries"),
        ('{"mass": ' + "9" * 5000 + "}", "limit of 2,000"),
        (json.dumps(ship(name="\0")), "NUL"),
        (" " * (10 * 2**20 + 1), "limit of 10 MB"),
    ],
    ids=["syntax", "depth", "empty", "field", "mass", "items", "digits", "nul", "size"],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, text, complaint):
    with pytest.raises(FileError, match=complaint):
        import_ships(saved(tmp_path, text, "ship.json"))


def test_a_scrambled_ship_is_refused_or_written_so_that_it_loads(tmp_path):
    random = Random(1)
    odd = [None, -1, 0, 1, 2000, 1e400, 2.5, "", " ", "A", "\ud800", "\0", True, [], [[]], {}, [1]]
    source, output = tmp_path / "ship.json", tmp_path / "out.yaml"
    for _ in range(400):
        beam = {"name": "beam", "class": 2, "leftArc": "F", "numArcs": 3}
        bay = {"name": "bay", "type": "cargo", "capacity": 2, "ratio": 1}
        theirs = ship(bay, weapons=[beam], armour=[[1, 0]], fighters=[], points=1)
        part = random.choice([theirs, theirs, theirs["hull"], beam, *theirs["systems"]])
        part[random.choice(list(part))] = random.choice(odd)
        source.write_text(json.dumps(theirs))
        result = run(source, "-o", output)
        assert load_file(output).designs if result.exit_code == 0 else result.stderr


def test_keys_and_systems_in_other_spellings_are_not_dropped(imported):
    clean = ship(armour=[2], weapons=[{"name": "beam", "class": 2, "leftArc": "AP", "numArcs": 2}])
    typed = ship(Armor=[2], Weapons=[{"Name": "Beam", "Class": 2, "left_arc": "AP", "numarcs": 2}])
    assert imported({"Ships": [typed]}) == imported(clean)


def test_an_id_is_the_same_however_its_accents_are_stored(imported):
    assert imported(ship(name="Sae\u0308l")).ships[0].design.id == "saël"
