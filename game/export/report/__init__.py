"""The battle report: what it says, whether it is then written as a page or as Markdown."""
