"""Small pieces of English for events and refusals."""

from collections.abc import Iterable

from game.model.units import Party


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def with_article(noun: str) -> str:
    """Puts "a" or "an" first. A capital is taken to be said as a letter, as in "an MKP pack"."""
    return f"{'an' if noun[0] in 'aeiouAEFHILMNORSX' else 'a'} {noun}"


def listed(items: Iterable[str]) -> str:
    """Joins with commas and a last "and"."""
    *first, last = list(items) or ["nothing"]
    return f"{', '.join(first)} and {last}" if first else last


def one_line(text: str) -> str:
    """Line breaks, and all else that a screen or a terminal would act on, become spaces."""
    return text if text.isprintable() else "".join(c if c.isprintable() else " " for c in text)


def people(party: Party) -> str:
    parts = []
    if party.marines:
        parts.append(counted(party.marines, "marine box", "marine boxes"))
    if party.crew:
        parts.append(counted(party.crew, "crew box", "crew boxes"))
    return listed(parts) if parts else "nobody"
