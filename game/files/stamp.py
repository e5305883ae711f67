"""A comment by which an export is known again, for as long as nobody edits it."""

import re
import zlib
from collections.abc import Callable
from enum import Enum


class Export(Enum):
    """What its stamp calls it, and the suffix of its format."""

    DESIGNS = "imported designs", ".yaml"
    GAME = "an imported game", ".yaml"
    SCRIPT = "a scripted scenario", ".yaml"
    MISSION = "a generated mission", ".yaml"
    REPORT = "an after-action report", ".md"
    PAGE = "a web page", ".html"
    PICTURE = "a picture for a report", ".jpg"
    SHEETS = "record sheets", ".pdf"
    ANIMATION = "an animation", ".gif"
    TRACKS = "a track chart", ".png"
    TURN = "a picture of a turn", ".png"
    DIAGRAM = "an approach diagram", ".png"
    FORCES = "a plan of forces", ".png"
    RESULTS = "a chart of results", ".png"

    def __init__(self, title: str, suffix: str) -> None:
        self.title = title
        self.suffix = suffix


def _png_comment(words: bytes) -> bytes:
    chunk = b"tEXtComment\0" + words
    return (len(chunk) - 4).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)


COMMENTS: dict[str, tuple[Callable[[bytes], bytes], bytes]] = {
    ".yaml": (lambda words: b"# %s\n" % words, b""),
    ".md": (lambda words: b"<!-- %s -->\n" % words, b""),
    ".html": (lambda words: b"<!-- %s -->\n" % words, b""),
    ".jpg": (lambda words: b"\xff\xfe%s%s" % ((len(words) + 2).to_bytes(2), words), b"\xff\xd9"),
    ".pdf": (lambda words: b"%% %s\n" % words, b"startxref"),
    ".gif": (lambda words: b"!\xfe%c%s\0" % (len(words), words), b";"),
    ".png": (_png_comment, b"\0\0\0\0IEND"),
}
"""Each suffix has its way to write a comment, and the start of the trailer that must follow."""


def stamped(contents: bytes, export: Export) -> bytes:
    """Text must end in a line break."""
    at = _trailer(contents, export)
    return contents[:at] + _stamp(contents, export) + contents[at:]


def export_in(contents: bytes) -> Export | None:
    """The export that wrote just these bytes, if one did."""
    for export in Export:
        at = _trailer(contents, export)
        body = contents[: at - len(_stamp(b"", export))] + contents[at:]
        if stamped(body, export) == contents:
            return export
    return None


def unstamped(text: bytes) -> bytes:
    """YAML without its stamp, whether or not that is still true of the rest."""
    return re.sub(rb"(?m)^# Exported by Prize Crew[a-z ]* \(\w{8}\)\n\Z", b"", text)


def _stamp(contents: bytes, export: Export) -> bytes:
    comment, _ = COMMENTS[export.suffix]
    words = f"Exported by Prize Crew as {export.title} ({zlib.crc32(contents):08x})"
    return comment(words.encode())


def _trailer(contents: bytes, export: Export) -> int:
    _, trailer = COMMENTS[export.suffix]
    return contents.rfind(trailer)
