import pytest
from click.testing import CliRunner

from game.cli.main import prizecrew
from tests.support.files import changed, saved


@pytest.mark.parametrize(
    ("old", "command", "output"),
    [
        ("Jackal", "sheets -o", "out.pdf"),
        ("Jackal", "replay --png", "out.png"),
        ("Jackal", "approach --boarder jackal --target mule --png", "out.png"),
        ("Small", "simulate --games 1 --jobs 1 --scripted --chart", "out.png"),
    ],
)
def test_a_name_that_the_font_cannot_draw_is_warned_of(tmp_path, old, command, output):
    source = saved(tmp_path, changed(f"name: {old}", "name: IJN 大和"))
    name, *options = command.split()
    result = CliRunner().invoke(prizecrew, [name, str(source), *options, str(tmp_path / output)])
    assert result.exit_code == 0, result.stderr
    assert 'warning: "IJN 大和" is drawn with boxes' in result.stderr
