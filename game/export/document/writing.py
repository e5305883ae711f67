"""Writing an article to disk, in the form that its file's name asks for."""

from pathlib import Path

from game.export.document.markdown import as_markdown, picture_name
from game.export.document.page import as_page
from game.export.document.parts import Article, pictures_in
from game.files.disk import write_atomically
from game.files.overwriting import refuse_to_replace
from game.files.stamp import Export, stamped


def report_export(path: Path) -> Export:
    """A name that ends in .html or .htm is a web page. Any other is Markdown."""
    return Export.PAGE if path.suffix.lower() in (".html", ".htm") else Export.REPORT


def write_article(path: Path, article: Article) -> None:
    """The pictures of `battle.md` go in `battle-pictures`, and replace only unedited ones.

    Whether `path` itself may be replaced is for the caller to ask.
    """
    write_files(files_of(path, article))


def files_of(path: Path, article: Article) -> dict[Path, bytes]:
    """The article's own file comes last, after any pictures."""
    export = report_export(path)
    if export is Export.PAGE:
        return {path: stamped(as_page(article).encode(), export)}
    folder = path.with_name(f"{path.stem}-pictures")
    pictures = {
        folder / picture_name(each): stamped(each.jpeg, Export.PICTURE)
        for each in pictures_in(article.parts)
    }
    return pictures | {path: stamped(as_markdown(article, folder.name).encode(), export)}


def write_files(files: dict[Path, bytes]) -> None:
    for picture in list(files)[:-1]:
        refuse_to_replace(picture, Export.PICTURE)
    for path, contents in files.items():
        write_atomically(path, contents)
