"""The house rules that differ from the rulebook, in words."""

from typing import NamedTuple

from game.model.house_rules import BY_THE_BOOK, HOUSE_RULES, HouseRule, HouseRules


class Difference(NamedTuple):
    about: HouseRule
    value: str
    usual: str

    def __str__(self) -> str:
        return f"{self.about.title}: {self.value}, not {self.usual} ({self.about.rule})"


def differences(house: HouseRules) -> list[Difference]:
    return [
        Difference(about, _worded(getattr(house, key)), _worded(usual))
        for key, about in HOUSE_RULES.items()
        if getattr(house, key) != (usual := getattr(BY_THE_BOOK, key))
    ]


def house_rules_note(house: HouseRules) -> str:
    """Lists them all in one line, which is empty for a battle that goes by the book."""
    changed = "; ".join(map(str, differences(house)))
    return changed and f"House rules. {changed}."


def _worded(value: object) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return f"{value:g}" if isinstance(value, float) else str(value)
