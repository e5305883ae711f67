"""The battle report, read as a browser and a Markdown reader would read it."""

import io
import re
from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote

import pytest
from markdown_it import MarkdownIt
from msgspec.structs import replace
from PIL import Image

from game.export.document.markdown import as_markdown
from game.export.document.page import as_page
from game.export.document.parts import (
    Article,
    Bullets,
    Columns,
    Folded,
    Picture,
    Prose,
    Quiet,
    Quotation,
    Section,
    Strong,
)
from game.export.report.battle import battle_report
from game.files.scenarios import find_file, load_scenario
from game.match.loading import load_record
from game.match.match import Match
from game.model.answers import Orders
from game.model.events import Kind
from game.model.orders import Order
from tests.support.commands import run
from tests.support.files import SMALL, changed, saved


class Reader(HTMLParser):
    def __init__(self, markup):
        super().__init__()
        self.tags, self.sources, self._text, self._hidden = [], [], [], False
        self.feed(markup)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.sources += [value for name, value in attributes if name in ("src", "href")]
        self._hidden = tag in ("style", "title") or (self._hidden and tag == "a") or tag == "nav"

    def handle_data(self, data):
        self._text += [data] * (not self._hidden)

    @property
    def text(self):
        return " ".join(" ".join(self._text).split())


def page(article):
    return Reader(as_page(article))


def markdown(article):
    return Reader(MarkdownIt().enable(["table", "strikethrough"]).render(as_markdown(article, "p")))


def article_of(record):
    steps = battle_report(record)
    while True:
        try:
            next(steps)
        except StopIteration as stop:
            return stop.value


@cache
def head_on():
    record = load_record("lesson-head-on")
    return article_of(replace(record, notes={1: "Ann knocked the <table> over"}))


@pytest.mark.parametrize("read", [page, markdown])
def test_the_report_tells_the_whole_battle(read):
    record, reader = load_record("lesson-head-on"), read(head_on())
    for event in record.events:
        assert event.kind is Kind.TURN or event.text in reader.text
    for told in (record.scenario.briefing, record.scenario.aftermath):
        assert " ".join(told.split()) in reader.text
    assert "Ann knocked the <table> over" in reader.text
    assert re.search(
        r"Gets through \d+% yes Makes contact \S+% no Has the ship \S+% no", reader.text
    )
    turns = record.events[-1].turn
    assert reader.tags.count("img") == turns + 3  # The deployment, the boarding and the tracks


def test_the_page_and_the_markdown_have_the_same_words():
    words = [re.findall(r"\w+", read(head_on()).text) for read in (page, markdown)]
    assert words[0] == ["Battle", "report", *words[1], "Made", "with", "Prize", "Crew"]


def test_the_page_needs_nothing_outside_itself():
    assert all(each.startswith(("data:image/jpeg", "#")) for each in page(head_on()).sources)


@pytest.mark.parametrize("read", [page, markdown])
@pytest.mark.parametrize(
    "typed",
    [
        "<script>alert(1)</script>",
        '"><img src=x> &amp; </summary></details>',
        "[x](y) | *z* `w` ~~v~~ ![a](b) \\",
        "- dash",
        "1. one",
        "    code",
        "===",
        "# hash",
    ],
)
def test_what_users_typed_stays_text(read, typed):
    def article(text):
        parts = [
            Prose(text),
            Quotation(f"{text}\n{text}"),
            Bullets([text, (Strong(text, (1, 2, 3)), " ", Quiet(text))]),
            Columns([f">{text}"], [[text]]),
            Picture("p", b"", (1, 1), text),
        ]
        return Article(text, text, text, [Section(text, [Folded(text, parts)], text)])

    plain, odd = read(article("plain")), read(article(typed))
    assert odd.tags == plain.tags
    assert odd.text == plain.text.replace("plain", typed.strip())


def test_a_correction_is_shown_and_is_not_told_as_damage(tmp_path):
    text = find_file("lesson-retaken").read_text("utf-8")
    text = changed("- turn: 2\n", "- turn: 2\n    set: {mule: {hull_lost: 1}}\n", text)
    told = page(article_of(load_record(saved(tmp_path, text)))).text
    assert "At the table. Patient Mule is corrected: hull lost 1" in told
    assert "lost 1 hull" not in told


def test_a_scripts_gaps_take_one_line_and_the_games_dice_have_a_key(tmp_path):
    text = SMALL.partition("script:")[0] + "script: [{turn: 1, dice: {mule: {fire: 3}}}]\n"
    told = page(article_of(load_record(saved(tmp_path, text)))).text
    assert "The script falls short in 3 places, which the log names." in told
    assert told.count("the script lacks") == 2
    assert "* Rolled by the game" in told


def test_an_order_that_is_still_secret_is_left_out():
    match = Match(load_scenario("ten-ships"), 1)
    match.answer(Orders({"r1": Order(turn=-1, change=1)}))
    assert "P1+1" not in page(article_of(match.record())).text
    match.answer(Orders())
    assert "P1+1" in page(article_of(match.record())).text


def test_markdown_has_its_pictures_beside_it_and_keeps_one_that_was_edited(tmp_path):
    path = tmp_path / "club night (2).md"
    assert run("replay", "lesson-astern", "--report", path).exit_code == 0
    sources = Reader(MarkdownIt().render(path.read_text("utf-8"))).sources
    pictures = [tmp_path / unquote(source) for source in sources]
    assert sorted(pictures) == sorted((tmp_path / "club night (2)-pictures").iterdir())
    assert Image.open(io.BytesIO(pictures[0].read_bytes())).convert("RGB").size == (1360, 850)
    pictures[-1].write_bytes(b"retouched")
    result = run("replay", "lesson-astern", "--report", path)
    assert (result.exit_code, pictures[-1].read_bytes()) == (2, b"retouched")
    assert pictures[-1].name in result.stderr


def test_a_picture_of_one_turn_differs_from_the_next(tmp_path):
    path, pictures = tmp_path / "turn.png", set()
    for turn in (1, 2):
        assert run("replay", "lesson-head-on", "--png", path, "--turn", turn).exit_code == 0
        pictures.add(path.read_bytes())
    assert len(pictures) == 2
