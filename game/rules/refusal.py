"""How the rules say no."""


class Refusal(Exception):  # noqa: N818
    """An answer that a rule does not allow. Nothing has changed."""

    def __init__(self, rule: str, reason: str) -> None:
        super().__init__(rule, reason)
        self.rule = rule
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.reason} ({self.rule})"
