"""Output that goes to a pipe or a file, as Windows gives it."""

import errno
import io
import sys

import click
import pytest

from game.cli.output import print_error, print_line, print_table, set_encoding


def test_a_pipe_gets_utf_8_and_plain_rules_whatever_the_code_page(monkeypatch):
    pipes = {name: io.TextIOWrapper(io.BytesIO(), "cp1252") for name in ("stdout", "stderr")}
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    for name, pipe in pipes.items():
        monkeypatch.setattr(sys, name, pipe)
    set_encoding()
    print_table(["Ship"], [["Ярость"]])
    print_error("Ярость")
    out, errors = (pipe.buffer.getvalue().decode().split() for pipe in pipes.values())
    assert (out, errors) == (["Ship", "------", "Ярость"], ["Ярость"])


@pytest.mark.parametrize("code", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_ends_the_command_without_a_word(monkeypatch, code):
    class Closed(io.StringIO):
        def flush(self):
            raise OSError(code, "closed")

    monkeypatch.setattr(sys, "stdout", Closed())
    with pytest.raises(click.exceptions.Exit):
        print_line("Wren")
