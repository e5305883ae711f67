"""The rules page, read from Markdown into sections, rules and styled words. Needs no pygame."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from game.model.house_rules import BY_THE_BOOK, HouseRules
from game.resources import RULES_TEXT
from game.rules.house_rules import Difference, differences

RULE_NUMBER = re.compile(r"\b[TMWDFBESNAVC]\d{1,2}\b")

Emphasis = Literal["", "strong", "em", "code_inline"]


class StyledWords(NamedTuple):
    text: str
    emphasis: Emphasis = ""


Spans = tuple[StyledWords, ...]


class Paragraph(NamedTuple):
    spans: Spans
    marker: str = ""
    """The bullet or number of an item in a list."""


class Grid(NamedTuple):
    rows: tuple[tuple[Spans, ...], ...]
    """The first holds the headings."""


class Passage(NamedTuple):
    """One rule, or the unnumbered text that opens a section."""

    section: str
    number: str
    blocks: list[Paragraph | Grid]

    @property
    def text(self) -> str:
        cells = (
            cell
            for block in self.blocks
            for row in (block.rows if isinstance(block, Grid) else [[block.spans]])
            for cell in row
        )
        return " ".join([self.number, *("".join(span.text for span in cell) for cell in cells)])


@cache
def passages() -> list[Passage]:
    tokens = MarkdownIt().enable("table").parse(RULES_TEXT.read_text(encoding="utf-8"))
    found: list[Passage] = []
    for node in SyntaxTreeNode(tokens).children:
        if node.type == "heading":
            title = "About these rules" if node.tag == "h1" else node.children[0].content
            found.append(Passage(title, "", []))
            continue
        for block in _blocks(node):
            if isinstance(block, Paragraph) and _opens_rule(block):
                found.append(Passage(found[-1].section, block.spans[0].text, []))
                block = Paragraph(block.spans[1:])
            found[-1].blocks.append(block)
    return [passage for passage in found if passage.blocks]


def search(query: str, house: HouseRules = BY_THE_BOOK) -> list[Passage]:
    """The passages that hold every word of the query, each with any house rule that changes it."""
    words, changed = query.casefold().split(), differences(house)
    amended = (_amended(passage, changed) for passage in passages())
    texts = ((passage, f"{passage.section} {passage.text}".casefold()) for passage in amended)
    return [passage for passage, text in texts if all(word in text for word in words)]


def _amended(passage: Passage, changed: list[Difference]) -> Passage:
    notes = (
        Paragraph(
            (
                StyledWords(f"House rule: {about.key} is {value} here, not {usual}. ", "strong"),
                StyledWords(about.description),
            )
        )
        for about, value, usual in changed
        if about.rule == passage.number
    )
    return passage._replace(blocks=[*passage.blocks, *notes])


def _opens_rule(paragraph: Paragraph) -> bool:
    first = paragraph.spans[0]
    return first.emphasis == "strong" and bool(RULE_NUMBER.fullmatch(first.text))


def _blocks(node: SyntaxTreeNode) -> Iterator[Paragraph | Grid]:
    if node.type == "table":
        rows = (row for part in node.children for row in part.children)
        yield Grid(tuple(tuple(tuple(_spans(cell)) for cell in row.children) for row in rows))
    elif node.type == "paragraph":
        yield Paragraph(tuple(_spans(node)))
    else:
        for number, item in enumerate(node.children, 1):
            yield Paragraph(tuple(_spans(item)), f"{number}." if node.tag == "ol" else "•")


def _spans(node: SyntaxTreeNode, emphasis: Emphasis = "") -> Iterator[StyledWords]:
    for child in node.children:
        match child.type:
            case "strong" | "em" as inner:
                yield from _spans(child, inner)
            case "code_inline":
                yield StyledWords(child.content, "code_inline")
            case "softbreak":
                yield StyledWords(" ", emphasis)
            case "text" if child.content:
                yield StyledWords(child.content, emphasis)
            case _:
                yield from _spans(child, emphasis)
