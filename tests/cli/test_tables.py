from click import unstyle

from game.cli.tables import table_lines


def lines(rows, totalled=False, room=None):
    return list(map(unstyle, table_lines(["Ship", ">Hull"], rows, totalled, room)))


def test_columns_line_up_under_wide_characters_and_a_total_is_set_apart():
    assert lines([["大和丸", "7"], ["All", "12"]], totalled=True) == [
        "Ship     Hull",
        "-------------",
        "大和丸      7",
        "-------------",
        "All        12",
    ]


def test_a_cell_folds_to_fit_a_terminal_but_not_in_a_pipe():
    rows = [["Margaret of the Isles", "7"]]
    assert lines(rows, room=18)[1:] == ["─" * 18, "Margaret of      7", "the Isles"]
    assert lines(rows)[2:] == ["Margaret of the Isles      7"]


def test_one_endless_name_does_not_pad_every_row():
    assert len(lines([["W" * 10_000, "1"], ["Wren", "2"]])[-1]) < 100
