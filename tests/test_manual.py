"""The README and the docs hold together. Their commands are run in `cli/test_docs.py`."""

import re

import pytest

from game.model.answers import Orders
from game.model.orders import Order
from game.model.units import Ship
from tests.support.files import DOCS

README = DOCS.parent / "README.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), anchor


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.*?\]\(docs/(.*?)\)", README.read_text("utf-8"), re.MULTILINE)
    assert sorted(listed) == [page.name for page in PAGES[1:]]


def test_the_architecture_examples_each_play_a_battle_to_its_end(capsys):
    page, names = (DOCS / "architecture.md").read_text("utf-8"), {}
    for example in re.findall(r"```python\n(.*?)```", page, re.DOTALL):
        exec(example, names)
        printed = capsys.readouterr().out
        assert printed.splitlines()[-1].startswith("V1 ")
    assert "Refused:" in printed
    ship = names["match"].opening.active(Ship, names["ours"])[0]
    assert any(
        decision.answer == Orders({ship.id: Order(1, -3)}) for decision in names["match"].decisions
    )


def test_every_path_that_the_architecture_names_is_there():
    paths = re.findall(r"`([\w/]+(?:/|\.py))`", (DOCS / "architecture.md").read_text("utf-8"))
    folders = DOCS.parent, DOCS.parent / "game"
    assert len(paths) > 50
    assert [path for path in paths if not any((each / path).exists() for each in folders)] == []
