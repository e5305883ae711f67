import json
import re

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from game.cli.main import prizecrew
from game.export.sheets.contents import pack_for
from game.files.library import DesignFile
from game.files.scenarios import load_scenario
from game.files.writer import write_yaml
from game.model.designs import ShipDesign
from game.resources import ASSETS
from tests.support.files import SMALL, changed, saved


@pytest.fixture
def printed(tmp_path):
    def pages(source, *options):
        output = tmp_path / "sheets.pdf"
        arguments = ["sheets", str(source), "-o", str(output), "--json", *options]
        report = json.loads(CliRunner().invoke(prizecrew, arguments, catch_exceptions=False).stdout)
        texts = [page.extract_text() for page in PdfReader(output).pages]
        assert report["pages"] == len(texts)
        return texts

    return pages


def test_each_side_has_its_own_pages_with_ships_launches_and_order_pads(printed, tmp_path):
    _, red, blue = printed(saved(tmp_path, SMALL))
    assert all(
        words in red for words in ("Jackal launch 1", "Pulse torpedo", "Ismo Nyman", "Order")
    )
    assert "Mule" in blue
    assert "Jackal" not in blue


def test_ships_systems_sheets_have_a_track_for_each_rating(printed, tmp_path):
    _, red, _ = printed(saved(tmp_path, SMALL), "--systems")
    assert all(words in " ".join(red.split()) for words in ("Thrust 4 › 2 › 0", "Jury Rigs"))


@pytest.mark.parametrize("name", ["Écu d'Or", "Крейсер", "<b>[red]</b>", "a/b\\c (d)", "W" * 200])
def test_a_name_shows_as_typed_or_cut_short_on_paper_and_in_the_terminal(printed, tmp_path, name):
    source = tmp_path / "designs.yaml"
    write_yaml(source, DesignFile(designs=(ShipDesign(id="one", name=name, mass=20, hull=4),)))
    assert (name if len(name) < 20 else "WWWW…") in printed(source)[0]
    assert name in CliRunner().invoke(prizecrew, ["cost", str(source)]).stdout


def test_the_largest_ship_fits_on_one_page(printed, tmp_path):
    source = tmp_path / "giant.yaml"
    write_yaml(source, DesignFile(designs=(ShipDesign(id="giant", mass=2000, hull=1500, pds=400),)))
    (page,) = printed(source)
    assert "PDS 400" in page


def test_a_design_is_named_once_and_no_launch_comes_a_page_before_its_ship(printed):
    pages = printed(ASSETS / "library" / "boarders.yaml", "--systems")
    assert "".join(pages).count("Grapnel-class marine frigate") == 1
    assert "troopship\n" in next(page for page in pages if "troopship" in page)


def test_the_first_page_has_all_that_setting_out_the_table_needs(printed):
    scenario = load_scenario("candlemas-relief")
    first = " ".join(printed("candlemas-relief")[0].split())
    assert " ".join(scenario.briefing.split()) in first
    assert "Regency: destroy Candlemas Highport." in first
    for ship in (ship for side in scenario.sides for ship in side.ships):
        assert f'{ship.name} {ship.at[0]:g}", {ship.at[1]:g}" course {ship.course}' in first
        assert (f"{ship.name} arrives in turn {ship.arrives}" in first) == bool(ship.arrives)
    for piece in scenario.terrain:
        assert f'centre {piece.at[0]:g}", {piece.at[1]:g}", radius {piece.radius:g}"' in first


def test_a_long_briefing_runs_on_and_loses_no_word(printed, tmp_path):
    briefing = " ".join(f"word{number}" for number in range(900))
    pages = printed(saved(tmp_path, re.sub(r"(?m)^sides:", f"briefing: {briefing}\nsides:", SMALL)))
    assert re.findall(r"word\d+", " ".join(pages)) == briefing.split()


def test_a_weapons_arcs_are_lettered_clockwise(printed):
    page = " ".join(printed("candlemas-relief")[1].split())
    for words in ("Class-3 beam FP F FS", "Class-2 beam AP FP F", "Class-1 beam all round"):
        assert words in page


def test_a_system_has_a_box_for_each_hit_and_those_taken_are_crossed():
    def boxes(name):
        card = next(iter(pack_for(load_scenario(name)).cards.values()))[0]
        return {(each.line.name, each.boxes, each.crossed) for each in card.systems}

    assert {("Class-3 beam", 1, 0), ("PDS 1", 1, 0), ("Drive", 2, 0)} <= boxes("candlemas-relief")
    assert {("Class-3 beam", 2, 2), ("Salvo launcher", 1, 0)} <= boxes("nyman-vs-nemesis")


@pytest.mark.parametrize("movement", ["cinematic", "vector"])
def test_the_order_grid_is_as_long_as_the_battle(printed, tmp_path, movement):
    text = changed("\nsides:", f"\nturns: 47\nmovement: {movement}\nsides:", SMALL)
    text = text.partition("\nscript:")[0]
    blue = "\n".join(page for page in printed(saved(tmp_path, text))[1:] if "Mule" in page)
    assert [int(line) for line in blue.splitlines() if line.strip().isdigit()] == [*range(1, 48)]
    assert ("Facing" in blue) == (movement == "vector")


def test_dead_weight_and_each_magazine_are_marked_on_paper(printed, tmp_path):
    parts = {"inert": ("cloak field",), "magazines": (1, 2), "ship_class": "Spy Ship"}
    designs = DesignFile(designs=(ShipDesign(id="ghost", mass=40, hull=9, **parts),))
    write_yaml(tmp_path / "ghost.yaml", designs)
    (page,) = printed(tmp_path / "ghost.yaml")
    assert re.search(r"Cloak field\s+dead weight", page)
    assert all(words in page for words in ("Spy ship · mass 40", "Salvos 1", "Salvos 2"))
