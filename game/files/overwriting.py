"""What a command may write over: only what the same export wrote, and nobody has edited since."""

from contextlib import suppress
from pathlib import Path

from game.files.disk import exists, is_file, is_folder, read_bytes, refuse_read_only
from game.files.document import Document
from game.files.errors import FileError, quote
from game.files.library import DesignFile
from game.files.scenarios import find_file
from game.files.stamp import Export, export_in

REMEDY = "name another file, or delete it first"
_LARGEST_EXPORT = 256 * 2**20


def refuse_to_overwrite(source: str | Path, output: Path, export: Export) -> None:
    """Raises FileError if another file is in the way. A command asks before it does its work."""
    if is_file(output):
        with suppress(FileError):
            source = find_file(source)
        if exists(source) and output.samefile(source):
            raise FileError(output, "is the file being read; name another to write")
    refuse_to_replace(output, export)


def refuse_to_replace(output: Path, export: Export) -> None:
    """Like `refuse_to_overwrite`, for a command that reads no file."""
    if is_folder(output):
        raise FileError(output, "cannot be written: it is a folder; name a file in it")
    if not is_file(output):
        return
    refuse_read_only(output)
    if not (size := output.stat().st_size):
        return
    found = export_in(read_bytes(output, size)) if size <= _LARGEST_EXPORT else None
    if found is not export:
        held = f"holds {found.title}, not {export.title}" if found else "is not an unedited export"
        raise FileError(output, f"exists, and {held}; {REMEDY}")


def refuse_to_drop_designs(output: Path, imported: DesignFile) -> None:
    """Raises FileError if an earlier import holds a design that this one lacks.

    Scenarios name designs by id, so replacing that file would break them.
    """
    if not (is_file(output) and output.stat().st_size):
        return
    held = Document(output).read(DesignFile).designs_by_id
    if lost := [key for key in held if key not in imported.designs_by_id]:
        others = f" and {len(lost) - 1} more" * (len(lost) > 1)
        raise FileError(output, f"holds {quote(lost[0])}{others}, which would be lost; {REMEDY}")
