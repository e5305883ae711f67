"""A last line by which an exported text file is known again, for as long as nobody edits it."""

import zlib

COMMENTS = {".yaml": b"# %s\n", ".md": b"<!-- %s -->\n"}
"""The form of a comment, by a file's suffix."""


def stamped(contents: bytes, suffix: str) -> bytes:
    """`contents` end in a line break."""
    return contents + COMMENTS[suffix] % (b"Exported by Prize Crew (%08x)" % zlib.crc32(contents))


def unstamped(contents: bytes, suffix: str) -> bytes:
    """Without the stamp, if it is still true of the rest."""
    body = contents[: contents.rfind(b"\n", 0, -1) + 1]
    return body if stamped(body, suffix) == contents else contents
