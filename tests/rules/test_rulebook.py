"""The rulebook, the tests and the code cite the same rule numbers."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
RULES = set(re.findall(r"^\*\*([A-Z]\d+)\*\*", (ROOT / "docs/rules.md").read_text("utf-8"), re.M))


def found(pattern, folder):
    sources = (path.read_text("utf-8") for path in (ROOT / folder).rglob("*.py"))
    return {match.upper() for source in sources for match in re.findall(pattern, source)}


def test_every_rule_has_a_test_named_for_it():
    assert found(r"def test_([a-z]\d+)_", "tests/rules") == RULES


def test_every_rule_that_an_event_or_refusal_cites_is_in_the_rulebook():
    cited = found(r'"([A-Z]\d+)"', "game/rules")
    assert cited
    assert cited <= RULES
