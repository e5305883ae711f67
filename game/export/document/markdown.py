"""An article as Markdown, with GitHub's tables. Its pictures are files in a folder beside it."""

import re
from collections.abc import Sequence
from urllib.parse import quote

from game.export.document.parts import (
    Article,
    Bullets,
    Chance,
    Columns,
    Folded,
    Part,
    Picture,
    Prose,
    Quiet,
    Quotation,
    Section,
    Strong,
    Words,
    paragraphs_of,
)
from game.model.events import Roll
from game.odds.wording import percent
from game.rules.phrases import one_line

_MARKUP = re.compile(r"[\\`*_\[\]<>|&#~$!@]|:(?=//)|(?<=www)\.", re.IGNORECASE)
"""The last three would make links of bare addresses."""
_LIST_MARK = re.compile(r"^(\d*)([-+=.)])")


def as_markdown(article: Article, folder: str) -> str:
    """`folder` is the name of the folder that holds the pictures."""
    head = [Prose(Strong(article.lead)), Prose(article.facts)]
    return f"# {_text(article.title)}\n\n{_blocks([*head, *article.parts], 2, folder)}\n\n"


def picture_name(picture: Picture) -> str:
    return f"{picture.name}.jpg"


def _blocks(parts: Sequence[Part], level: int, folder: str) -> str:
    return "\n\n".join(filter(None, (_block(part, level, folder) for part in parts)))


def _block(part: Part, level: int, folder: str) -> str:
    match part:
        case Prose(words):
            return _line(words)
        case Quotation(text):
            return "\n>\n".join(f"> {_line(line)}" for line in paragraphs_of(text))
        case Bullets(items):
            return "\n".join(f"- {_line(item)}" for item in items)
        case Columns(headings, rows):
            titles = [heading.removeprefix(">") for heading in headings]
            head, *body = (f"| {' | '.join(map(_words, row))} |" for row in (titles, *rows))
            rule = "".join("|---" + ":" * heading.startswith(">") for heading in headings)
            return "\n".join((head, f"{rule}|", *body)) if rows else ""
        case Picture(caption=caption):
            address = quote(f"{folder}/{picture_name(part)}", errors="surrogateescape")
            return f"![{_text(caption)}]({address})\n\n{_line(caption)}"
        case Folded(summary, parts):
            inside = f"{_line(summary)}\n\n</summary>\n\n{_blocks(parts, level, folder)}"
            return f"<details><summary>\n\n{inside}\n\n</details>"
        case Section(title, parts, note):
            heading = _text(f"{title}: {note}" if note else title)
            return f"{'#' * level} {heading}\n\n{_blocks(parts, level + 1, folder)}"


def _line(words: Words) -> str:
    """At the start of a line, spaces would begin code, and `-` or `1.` a list."""
    return _LIST_MARK.sub(r"\1\\\2", _words(words).strip())


def _words(words: Words) -> str:
    match words:
        case str():
            return _text(words)
        case Strong(text):
            return f"**{escaped}**" if (escaped := _text(text).strip()) else ""
        case Quiet(text):
            return _text(text)
        case Chance(share):
            return _text(percent(share))
        case Roll(faces):
            marked = (f"{face}{'*' * words.is_invented(n)}" for n, face in enumerate(faces))
            return f"`{' '.join(marked)}`" if faces else ""
        case tuple():
            return "".join(map(_words, words))


def _text(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
