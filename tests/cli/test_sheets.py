import json

import pytest
from click.testing import CliRunner
from pypdf import PdfReader

from game.cli.main import prizecrew
from game.files.library import DesignFile
from game.files.writer import write_yaml
from game.model.designs import ShipDesign
from game.resources import ASSETS
from tests.support.files import SMALL, saved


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
    red, blue = printed(saved(tmp_path, SMALL))
    assert all(
        words in red for words in ("Jackal launch 1", "Pulse torpedo", "Ismo Nyman", "Order")
    )
    assert "Mule" in blue
    assert "Jackal" not in blue


def test_ships_systems_sheets_have_a_track_for_each_rating(printed, tmp_path):
    red, _ = printed(saved(tmp_path, SMALL), "--systems")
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
