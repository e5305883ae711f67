import json

import pytest
import yaml
from jsonschema import Draft202012Validator

from game.files.folders import yaml_files
from game.resources import ASSETS
from tests.support.files import SCENARIO_FILES, SMALL, changed
from tools.schema import SCHEMA_FILE, schema_text


@pytest.fixture(scope="module")
def validator():
    return Draft202012Validator(json.loads(schema_text()))


def test_the_published_schema_is_current():
    published = json.loads(SCHEMA_FILE.read_bytes())
    assert published == json.loads(schema_text()), "run: python -m tools.schema"


@pytest.mark.parametrize(
    "path", SCENARIO_FILES + yaml_files(ASSETS / "library"), ids=lambda path: path.stem
)
def test_it_accepts_the_bundled_files(validator, path):
    assert list(validator.iter_errors(yaml.safe_load(path.read_bytes()))) == []


@pytest.mark.parametrize(
    ("old", "new"), [("thrust", "thurst"), ("course: 3", "course: 13"), ("beam", "laser")]
)
def test_it_refuses_mistakes(validator, old, new):
    assert validator.is_valid(yaml.safe_load(SMALL))
    assert not validator.is_valid(yaml.safe_load(changed(old, new)))
