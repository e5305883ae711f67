"""What an article is made of. Every string is plain text, which each rendering escapes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.model.events import Roll
from game.ui.kit.theme import Colour


@dataclass(frozen=True)
class Strong:
    text: str
    colour: Colour | None = None
    """A page uses this colour, such as a side's, and darkens it on paper."""


@dataclass(frozen=True)
class Quiet:
    """Words that matter less, such as a rule's number."""

    text: str


@dataclass(frozen=True)
class Chance:
    """A percentage, which a page also draws as a bar."""

    share: float


type Words = str | Strong | Quiet | Chance | Roll | tuple[Words, ...]
"""A tuple's items run on with nothing between them. A roll is shown as its dice."""


@dataclass(frozen=True)
class Prose:
    words: Words


@dataclass(frozen=True)
class Quotation:
    """What someone wrote, such as a briefing or a note. Each line is a paragraph."""

    text: str


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Words]


@dataclass(frozen=True)
class Columns:
    """A table. A heading that starts with > has its column set to the right."""

    headings: Sequence[str]
    rows: Sequence[Sequence[Words]]


@dataclass(frozen=True)
class Picture:
    name: str
    """The stem of its file, such as `turn-3`. No two in an article share one."""
    jpeg: bytes
    size: tuple[int, int]
    caption: str


@dataclass(frozen=True)
class Folded:
    """Detail that a reader opens if they want it. Paper leaves it out."""

    summary: str
    parts: Sequence[Part]


@dataclass(frozen=True)
class Section:
    """Sections nest. A page links to the outermost from its head."""

    title: str
    parts: Sequence[Part]
    note: str = ""
    """This follows the title, in smaller letters."""
    colour: Colour | None = None


type Part = Prose | Quotation | Bullets | Columns | Picture | Folded | Section
"""Prose, a quotation, bullets or columns that are empty are left out."""


@dataclass(frozen=True)
class Article:
    title: str
    lead: str
    """One sentence under the title, such as the result."""
    facts: str
    parts: Sequence[Part]
    kind: str = "Battle report"


def pictures_in(parts: Sequence[Part]) -> Iterator[Picture]:
    for part in parts:
        if isinstance(part, Picture):
            yield part
        elif isinstance(part, Folded | Section):
            yield from pictures_in(part.parts)


def paragraphs_of(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]
