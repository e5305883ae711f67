"""Campaign files, a cruise's saves, and the command."""

import json
import re

import msgspec
import pytest
import yaml
from jsonschema import Draft202012Validator
from msgspec.structs import asdict, replace

from game.campaign.campaign import Campaign, Landfall, Prices, Prospect, ThreatRates
from game.campaign.captain import Captain, resolved
from game.campaign.cruise import Waiting
from game.campaign.encounters import new_battle
from game.campaign.keeping import KeptCruise
from game.campaign.loading import BUNDLED, campaigns_folder, load_campaign
from game.campaign.saves import read_cruise, unfinished_cruises
from game.export.cruise import write_cruise_report
from game.files.errors import FileError
from game.files.saves import write_save
from game.model.house_rules import HouseRules
from tests.support.commands import report, run
from tests.support.cruises import at_sea, facing, pirate
from tests.support.files import DOCS, saved
from tools.schema import CAMPAIGN_SCHEMA_FILE, campaign_schema_text

KEPT = DOCS.parent / "tests" / "saves"
PAGE = (DOCS / "campaign.md").read_text("utf-8")
(SMALL,) = re.findall(r"```yaml\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture
def small(tmp_path):
    (path := tmp_path / "small.yaml").write_text(SMALL, "utf-8")
    return path


@pytest.mark.parametrize("name", ["pirate", "volunteers"])
def test_the_bundled_campaigns_pass_check_and_the_published_schema(name):
    assert report("check", name)["files"][0]["kind"] == "campaign"
    schema = json.loads(CAMPAIGN_SCHEMA_FILE.read_bytes())
    assert schema == json.loads(campaign_schema_text()), "run: python -m tools.schema"
    Draft202012Validator(schema).validate(yaml.safe_load((BUNDLED / f"{name}.yaml").read_bytes()))


def test_every_key_is_documented():
    kinds = Campaign, Landfall, Prospect, Prices, ThreatRates
    assert [key for kind in kinds for key in kind.__struct_fields__ if f"`{key}`" not in PAGE] == []


def test_auto_plays_the_manuals_campaign_by_its_name_and_a_seed_repeats(small):
    campaigns_folder().mkdir(parents=True)
    small.copy_into(campaigns_folder())
    played = report("campaign", "small", "--auto", "--games", 1, "--seed", 3)
    again = Captain().play(load_campaign(small), played["cruises"][0]["seed"])
    assert (played["games"], played["won"]) == (1, again.ending == "won")
    assert played["mean_battles"] == len(again.battles) > 0
    assert played["mean_prizes"] == again.prizes_taken


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("design: raider", "design: raidr", "did you mean 'raider'?"),
        ("lanes: [The Shoals]", "lanes: [Shoals]", "no other place called 'Shoals'"),
        ("scenery: dust", "scenery: dusty", "did you mean 'dust'?"),
        ("port: true", "port: false", "needs a place with `port: true`"),
        ("quarry: [trader]", "quarry: [outpost]", "a station cannot sail"),
        ("legs: 3", "legs: 300", "over the limit of 40"),
        ("[20, 30]", "[200, 30]", "the chart runs from"),
        ("{quarry}", "{qarry}", "did you mean 'quarry'?"),
        ("quarry: [trader]", "", "needs a `quarry`"),
        ("officers: [jones]", "officers: [nyman]", "an officer serves once"),
    ],
)
def test_check_names_a_mistake_and_its_line(small, old, new, problem):
    assert old in SMALL
    small.write_text(SMALL.replace(old, new), "utf-8")
    (entry,) = report("check", small)["files"]
    assert problem in entry["error"]
    assert entry["line"] > 0


def test_every_key_can_be_given(tmp_path):
    def in_full(value):
        if isinstance(value, (Campaign, Landfall, Prospect, Prices, ThreatRates, HouseRules)):
            return {key: in_full(each) for key, each in asdict(value).items()}
        return list(map(in_full, value)) if isinstance(value, tuple) else msgspec.to_builtins(value)

    path = saved(tmp_path, json.dumps(in_full(pirate())))
    assert load_campaign(path) == pirate()


def test_scenery_is_read_in_any_case(small):
    clean = load_campaign(small)
    small.write_text(SMALL.replace("scenery: dust", "scenery: Dust"), "utf-8")
    assert load_campaign(small) == clean


def test_each_command_says_what_the_others_file_is_for(small):
    assert "prizecrew campaign" in run("simulate", small).stderr
    assert "prizecrew play" in run("campaign", DOCS.parent / "scenarios/convoy.yaml").stderr
    assert "did you mean 'pirate'?" in run("campaign", "pirat", "--auto").stderr


def test_a_cruise_comes_back_whole_from_its_save_at_every_step():
    kept = KeptCruise.new(replace(at_sea(), campaign=replace(at_sea().campaign, legs=2)))
    while not kept.cruise.ending:
        assert [each.contents for each in unfinished_cruises()] == [kept.cruise]
        kept.advance(Captain().step(read_cruise(kept.path)))
    assert unfinished_cruises() == []


def test_a_campaign_and_a_cruise_of_format_1_open_whole_and_go_on():
    campaign, path = load_campaign(KEPT / "campaign-format-1.yaml"), KEPT / "format-1.pccruise"
    assert (campaign.legs, campaign.threat.base, campaign.finale.officers) == (3, 80, ("jones",))
    cruise = read_cruise(path)
    assert (
        msgspec.json.decode(msgspec.json.encode(cruise)) == json.loads(path.read_bytes())["cruise"]
    )
    assert (cruise.leg, cruise.money, [prize.name for prize in cruise.prizes]) == (
        4,
        252,
        ["Marten"],
    )
    sailed = Captain().step(Captain().step(cruise))
    assert (sailed.leg, new_battle(sailed).table.ship("hull-114").design.armour > 10) == (5, True)


def test_a_battle_that_ended_just_before_a_kill_is_settled_on_opening():
    kept = KeptCruise.new(facing("A lone trader"))
    write_save(kept.battle_file, resolved(new_battle(kept.cruise)))
    with pytest.raises(FileError, match="open in another window"):
        KeptCruise.open(kept.path)
    kept.close()
    assert KeptCruise.open(kept.path).battle() is None
    assert read_cruise(kept.path).waiting is Waiting.PRIZES


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (b'"money":80', b'"money":99', "has changed since"),
        (b'"prizecrew_cruise":1', b'"prizecrew_cruise":2', "upgrade Prize Crew"),
        (b"}}", b"", "cut short or garbled"),
    ],
)
def test_a_damaged_or_newer_save_is_refused_by_name_and_left_alone(old, new, problem):
    path = KeptCruise.new(at_sea()).path
    path.write_bytes(damaged := path.read_bytes().replace(old, new))
    result = run("campaign", path)
    assert (result.exit_code, path.read_bytes()) == (2, damaged)
    assert result.stderr.startswith(str(path))
    assert problem in result.stderr


def test_the_report_keeps_a_users_words_as_text(tmp_path):
    cruise = at_sea()
    cruise = cruise.with_ship(replace(cruise.ships[0], name="<script>"))
    write_cruise_report(page := tmp_path / "cruise.html", cruise, tmp_path / "a.pccruise")
    assert "&lt;script&gt;" in page.read_text("utf-8")
