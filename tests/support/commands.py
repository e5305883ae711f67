"""Runs commands in this process."""

import json

from click.testing import CliRunner

from game.cli.main import prizecrew


def run(*arguments):
    return CliRunner().invoke(prizecrew, list(map(str, arguments)), catch_exceptions=False)


def report(*arguments):
    return json.loads(run(*arguments, "--json").stdout)
