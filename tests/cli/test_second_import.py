import json

from tests.support.commands import run

SHIP = {"mass": 10, "hull": {"points": 4, "rows": 4}, "systems": [{"name": "drive", "thrust": 2}]}


def test_an_import_replaces_an_earlier_one_only_if_no_design_is_lost(tmp_path):
    source, output = tmp_path / "fleet.json", tmp_path / "club.yaml"

    def imported(*names):
        ships = [{"name": name, **SHIP} for name in names]
        source.write_text(json.dumps({"name": "Club", "ships": ships}))
        return run("import", source, "-o", output)

    assert imported("Ox").exit_code == imported("Ox", "Yak").exit_code == 0
    before, refused = output.read_bytes(), imported("Yak")
    assert (refused.exit_code, output.read_bytes()) == (2, before)
    assert "'ox', which would be lost" in refused.stderr
