"""An article as one web page, which holds its own pictures and runs no script."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from string.templatelib import Template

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
from game.ui.kit.theme import Colour, chance_colour

_STYLE = Path(__file__).with_name("page.css")
_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


class _Markup(str):
    """HTML that is already safe."""


def _html(template: Template) -> _Markup:
    """Every value is escaped, unless it is markup."""
    return _joined(item if isinstance(item, str) else _safe(item.value) for item in template)


def _safe(value: object) -> str:
    return value if isinstance(value, _Markup) else escape(one_line(str(value)))


def _joined(pieces: Iterable[str]) -> _Markup:
    return _Markup("".join(pieces))


def as_page(article: Article) -> str:
    sections = [part for part in article.parts if isinstance(part, Section)]
    links = _joined(
        _html(t'<a href="#part-{number}">{section.title}</a>')
        for number, section in enumerate(sections, 1)
    )
    numbers = iter(range(1, len(sections) + 1))
    body = _joined(
        _section(part, 2, _html(t' id="part-{next(numbers)}"'))
        if isinstance(part, Section)
        else _block(part, 2)
        for part in article.parts
    )
    return _html(t"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{_POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="description" content="{article.lead}">
<title>{article.title}</title>
<style>
{_Markup(_STYLE.read_text("utf-8"))}</style>
</head>
<body>
<header>
<p class="kind">{article.kind}</p>
<h1>{article.title}</h1>
<p class="lead">{article.lead}</p>
<p class="quiet">{article.facts}</p>
<nav aria-label="Contents">{links}</nav>
</header>
<main>
{body}</main>
<footer>Made with Prize Crew</footer>
</body>
</html>
""")


def _blocks(parts: Sequence[Part], level: int) -> _Markup:
    return _joined(_block(part, level) for part in parts)


def _block(part: Part, level: int) -> _Markup:
    match part:
        case Prose(words):
            return (text := _words(words)) and _html(t"<p>{text}</p>\n")
        case Quotation(text):
            lines = _blocks([Prose(line) for line in paragraphs_of(text)], level)
            return lines and _html(t"<blockquote>{lines}</blockquote>\n")
        case Bullets(items):
            listed = _joined(_html(t"<li>{_words(item)}</li>\n") for item in items)
            return listed and _html(t"<ul>{listed}</ul>\n")
        case Columns(rows=rows):
            return _grid(part) if rows else _Markup()
        case Picture(_, jpeg, (width, height), caption):
            source = _Markup(f"data:image/jpeg;base64,{b64encode(jpeg).decode()}")
            return _html(
                t'<figure><img alt="{caption}" width="{width}" height="{height}" src="{source}">'
                t"<figcaption>{caption}</figcaption></figure>\n"
            )
        case Folded(summary, parts):
            inside = _blocks(parts, level)
            return _html(t"<details><summary>{summary}</summary>\n{inside}</details>\n")
        case Section():
            return _section(part, level, _Markup())


def _section(section: Section, level: int, anchor: _Markup) -> _Markup:
    note = section.note and _html(t" <small>{section.note}</small>")
    heading = _html(t"<h{level}{_tint(section.colour)}>{section.title}{note}</h{level}>")
    return _html(t"<section{anchor}>{heading}\n{_blocks(section.parts, level + 1)}</section>\n")


def _grid(grid: Columns) -> _Markup:
    aligns = [_Markup(' class="right"' * heading.startswith(">")) for heading in grid.headings]

    def row(tag: str, cells: Iterable[Words]) -> _Markup:
        pairs = zip(aligns, map(_words, cells), strict=True)
        return _html(t"<tr>{_joined(_html(t'<{tag}{a}>{c}</{tag}>') for a, c in pairs)}</tr>\n")

    head = row("th", (heading.removeprefix(">") for heading in grid.headings))
    body = _joined(row("td", cells) for cells in grid.rows)
    return _html(t'<div class="grid"><table><thead>{head}</thead>{body}</table></div>\n')


def _words(words: Words) -> _Markup:
    match words:
        case str():
            return _Markup(_safe(words))
        case Strong(text, colour):
            return _html(t"<b{_tint(colour)}>{text}</b>")
        case Quiet(text):
            return _html(t'<span class="quiet">{text}</span>')
        case Chance(share):
            style = f"--share:{share:.1%};--tint:{_hex(chance_colour(share))}"
            return _html(t'<span class="chance" style="{style}">{percent(share)}</span>')
        case Roll():
            return _joined(_die(words, index) for index in range(len(words.faces)))
        case tuple():
            return _joined(map(_words, words))


def _die(roll: Roll, index: int) -> _Markup:
    look = "die" + " scored" * any(roll.scores[index : index + 1])
    return _html(t' <span class="{look}">{roll.faces[index]}{"*" * roll.is_invented(index)}</span>')


def _tint(colour: Colour | None) -> _Markup:
    return _html(t' class="tinted" style="--tint:{_hex(colour)}"') if colour else _Markup()


def _hex(colour: Colour) -> str:
    return f"#{bytes(colour[:3]).hex()}"
