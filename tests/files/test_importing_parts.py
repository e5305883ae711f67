"""Each part of the builder's format, dead weight, and the account of every difference."""

from random import Random

import pytest

from game.files.ftlibship.importing import import_ships
from game.files.ftlibship.weapons import KINDS
from game.files.library import DesignFile
from game.files.scenarios import load_file
from game.files.writer import write_yaml
from game.geometry.arcs import ALL_ARCS
from game.rules.weapons.armoury import mounted_arcs, weapon_name
from tests.support.their_ships import gun, import_one, their_file, their_ship


@pytest.mark.parametrize(
    ("theirs", "name", "arcs", "points"),
    [
        (gun("needle", "FP", 2, 1), "needle beam", "F FP", 6),
        (gun("needle", "F", 2, 3), "class-3 needle beam", "F FS", 36),
        (gun("beam", "AP", 2, 2), "broadside beam", "AP FP", 3),
        (gun("beam", "FP", 2, 2), "class-2 beam", "F FP", 6),
        (gun("graser", "FP", 3, 2, heavy=False), "class-2 graser", "F FS FP", 12),
        (gun("graser", "F", 1, 2, heavy=True), "class-2 heavy graser", "F", 27),
        (gun("torpedoPulse", modifier="long"), "long-range torpedo", "F", 24),
        (gun("torpedoPulse", "F", 2, modifier="short"), "short-range torpedo", "F FS", 9),
        ({"name": "missile"}, "missile", "F FS FP", 6),
        (gun("kgun", "A", 1, 1), "class-1 K-gun", "F FS AS A AP FP", 8),
        (gun("kgun", size=5), "class-5 K-gun", "F", 44),
        ({"name": "mkp", "arc": "FS"}, "MKP pack", "FS", 4),
        ({"name": "scatterGun"}, "scattergun", "", 5),
        (gun("pbl", "FP", 3, 2), "class-2 bolt launcher", "F FS FP", 30),
    ],
)
def test_each_weapon_comes_at_the_builders_price(tmp_path, theirs, name, arcs, points):
    ship = import_one(tmp_path, their_ship(weapons=[theirs], points=108 + points))
    (weapon,) = ship.design.weapons
    assert (weapon_name(weapon), " ".join(mounted_arcs(weapon))) == (name, arcs)
    assert ship.differences == ()


def test_a_phalon_ship_has_its_layers_its_shroud_and_its_pulsers_settings(tmp_path):
    ranges = [{"range": "short"}, {"range": "undefined"}, {}]
    pulsers = [gun("pulser", "FP", 3, **setting) for setting in ranges]
    theirs = their_ship({"name": "shroud"}, armour=[[4, 0], [2, 0]], weapons=pulsers, points=178)
    design, _, differences = import_one(tmp_path, theirs)
    assert (design.layers, design.shroud, differences) == ((4, 2), True, ())
    assert [weapon.setting for weapon in design.weapons] == ["short", None, None]


def test_an_advanced_drive_and_hull_rows_come_at_the_builders_price(tmp_path):
    drive = {"name": "drive", "thrust": 4, "advanced": True}
    theirs = their_ship(systems=[drive], hull={"points": 13, "rows": 5}, points=60 + 20 + 36)
    design, _, differences = import_one(tmp_path, theirs)
    assert (design.advanced_drive, design.hull_rows, differences) == (True, 5, ())


def test_each_magazine_feeds_the_launchers_that_name_it(tmp_path):
    magazines = {"name": "magazine", "id": "a"}, {"name": "magazine", "id": "b", "capacity": 3}
    launchers = [gun("salvoLauncher", "FP", 3, magazine=key) for key in ("b", "a", "lost")]
    design, _, differences = import_one(tmp_path, their_ship(*magazines, ordnance=launchers))
    assert (design.magazines, [each.magazine for each in design.weapons]) == ((2, 3), [2, 1, 0])
    assert differences == ("a salvo launcher names none of its magazines, so it uses the first",)


def test_a_ship_keeps_its_class_and_its_fleet(tmp_path):
    fleet = {"name": "Home Guard", "ships": [their_ship(**{"class": "Light AA Cruiser"})]}
    design = import_one(tmp_path, fleet).design
    assert (design.full_title, design.fleet) == ("Wren, light AA cruiser", "Home Guard")


def test_fields_may_have_any_type_that_the_format_allows(tmp_path):
    bays = [
        {"name": "bay", "type": "cargo", "capacity": 2.5, "id": "a"},
        {"name": "bay", "type": "passenger", "capacity": 6, "ratio": 1 / 3, "id": "b"},
    ]
    ftl = {"name": "ftl", "transferMass": 0.0}
    theirs = their_ship(*bays, ftl, mass=60.0, extras={"any": "thing"}, points=None, armour=[])
    design, _, differences = import_one(tmp_path, theirs)
    assert (design.cargo, design.passengers, design.ftl, differences) == (3, 2, True, ())


def test_an_unfinished_or_unreadable_ship_does_not_stop_its_fleet(tmp_path):
    ships = [{"name": "Keel", "systems": []}, their_ship(mass="heavy", name="Typo"), their_ship()]
    result = import_ships(their_file(tmp_path, {"ships": ships}))
    assert [ship.design.name for ship in result.ships] == ["Wren"]
    assert result.refused[0][:2] == ("Keel", "has no mass yet; finish it in the ship builder")
    assert "$.mass" in result.refused[1].reason


@pytest.mark.parametrize(
    ("theirs", "said"),
    [
        (
            their_ship({"name": "bay", "type": "boat", "capacity": 4}, points=108),
            "126 points, not the file's 108: +18 for boat bays, which are free in the builder",
        ),
        (their_ship({"name": "hangar"}, points=135), "+18 for the fighters given to its empty"),
        (their_ship(points=100), "+8 for no part: the file's own total is out"),
        (their_ship(weapons=[gun("torpedoPulse", "F", 6)]), "torpedo has 3 arcs, not 6"),
        (their_ship({"name": "mineLayer", "capacity": 0}), "weight: a minelayer with no mines"),
        (their_ship(ordnance=[gun("salvoLauncher")]), "a salvo launcher with no magazine"),
        (their_ship({"name": "hangar"}, fighters=[{"number": 4}]), "starts with 6 fighters"),
        (their_ship(armour=[[0, 0], [2, 0]]), "empty layers of armour are closed up"),
        (their_ship(armour=[[40, 0]]), "weigh more than that: armour 40, hull 12, drive 12"),
        (their_ship(hull={"points": 2}), "hull 6, not 2, the least for mass 60"),
    ],
)
def test_nothing_is_changed_in_silence(tmp_path, theirs, said):
    assert said in "; ".join(import_one(tmp_path, theirs).differences)


@pytest.mark.parametrize("name", ["transporter", "boardingTorpedoLauncher"])
def test_what_crosses_open_space_is_refused_with_the_reason(tmp_path, name):
    (ship,) = import_ships(their_file(tmp_path, their_ship(weapons=[gun(name)]))).refused
    assert ship.reason == (
        f"has {name}, which this game leaves out, as nobody crosses open space (B1)"
    )


def test_what_this_game_lacks_may_be_carried_as_dead_weight(tmp_path):
    systems = {"name": "cloakField"}, {"name": "fireControl", "advanced": True}
    theirs = their_ship(*systems, weapons=[gun("gatling")] * 2, points=150)
    design, points, differences = import_one(tmp_path, theirs, inert=True)
    assert design.inert == (
        "cloak field",
        "advanced fire control (as an ordinary one)",
        "gatling battery × 2",
    )
    assert (design.mass, design.inert_mass, design.fire_controls, points) == (60, 35, 1, 112)
    assert differences[-1] == "112 points, not the file's 150: −38 for its dead weight"


def test_any_mix_of_parts_imports_with_dead_weight_and_loads_again(tmp_path):
    random = Random(3)
    names = [*KINDS, "drive", "ftl", "shroud", "screen", "magazine", "hangar", "bay", "emp"]
    options = {
        "class": range(1, 5),
        "leftArc": ALL_ARCS,
        "numArcs": range(1, 7),
        "modifier": ["short", "long", "er"],
        "capacity": [0, 1, 2.5, 3],
        "type": ["boat", "troop"],
        "heavy": [True],
    }

    def part():
        chosen = random.sample(list(options), random.randint(0, 4))
        return {"name": random.choice(names)} | {key: random.choice(options[key]) for key in chosen}

    ships = [their_ship(*(part() for _ in range(5)), mass=200, points=9) for _ in range(80)]
    result = import_ships(their_file(tmp_path, ships), inert=True)
    designs = DesignFile(designs=tuple(ship.design for ship in result.ships))
    write_yaml(tmp_path / "out.yaml", designs)
    assert (result.refused, load_file(tmp_path / "out.yaml")) == ((), designs)
