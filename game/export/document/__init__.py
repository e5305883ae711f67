"""An article is described once, from `parts`, and written as a web page or as Markdown."""
