"""Writes the schemas in docs from the game's types: `python -m tools.schema`."""

import json
from pathlib import Path
from typing import Any

import msgspec

from game.campaign.campaign import Campaign
from game.files import limits
from game.files.library import DesignFile
from game.model.scenario import Scenario
from game.rules.terrain.kinds import TERRAIN
from game.rules.weapons.armoury import ARMOURY

SCHEMA_FILE = Path(__file__).parent.parent / "docs" / "scenario.schema.json"
CAMPAIGN_SCHEMA_FILE = SCHEMA_FILE.with_name("campaign.schema.json")

# YAML reads an unquoted +2 as a number.
_ORDER = {"description": "Such as P2+4, S1, -3, coast, or TP2, MD6.", "type": ["string", "integer"]}


def schema_text() -> str:
    kinds, definitions = _components(Scenario, DesignFile)
    definitions["Order"] = _ORDER
    definitions["Terrain"]["properties"]["kind"] = {"enum": sorted(TERRAIN)}
    course = {"type": "number", "exclusiveMinimum": 0, "exclusiveMaximum": 13, "default": 12}
    definitions["ShipSetup"]["properties"]["course"] = course
    definitions["Correction"]["properties"]["course"] = course | {"default": None}
    for owner in ("Scenario", "ScriptTurn"):
        _allow_spaced_faces(definitions[owner]["properties"]["dice"])
    return _text("A Prize Crew scenario, or a file of designs", kinds, definitions)


def campaign_schema_text() -> str:
    kinds, definitions = _components(Campaign)
    definitions["Landfall"]["properties"]["scenery"] = {"enum": sorted(TERRAIN)}
    return _text("A Prize Crew campaign", kinds, definitions)


def _components(*types: type) -> tuple[Any, dict[str, Any]]:
    kinds, definitions = msgspec.json.schema_components(types)
    definitions["Weapon"]["properties"]["kind"] = {"enum": sorted(ARMOURY)}
    for definition in definitions.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
            for key, value in definition["properties"].items():
                _add_limits(value, key)
    return kinds, definitions


def _text(title: str, kinds: Any, definitions: dict[str, Any]) -> str:
    schema = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": title,
        "anyOf": kinds,
        "$defs": definitions,
    }
    return json.dumps(schema, indent=1) + "\n"


def _allow_spaced_faces(schema: Any) -> None:
    """Wherever dice may be a list, they may be written as `5 6 4`, or as one number."""
    if isinstance(schema, dict):
        if schema.get("type") == "array":
            schema["type"] = ["array", "string", "integer"]
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        _allow_spaced_faces(part)


def _add_limits(schema: Any, key: str) -> None:
    """To every number under a key, however deep in its lists and unions."""
    if isinstance(schema, dict):
        if schema.get("type") in ("integer", "number"):
            schema["minimum"], schema["maximum"] = limits.bounds_of(key)
        schema = list(schema.values())
    for part in schema if isinstance(schema, list) else ():
        _add_limits(part, key)


if __name__ == "__main__":
    SCHEMA_FILE.write_text(schema_text(), encoding="utf-8")
    CAMPAIGN_SCHEMA_FILE.write_text(campaign_schema_text(), encoding="utf-8")
