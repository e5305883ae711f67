"""A battle in the window.

`scene` lays it out and runs it, `session` decides who answers next, and `tools` has one small
class for each kind of question, behind the interface in `tool`.
"""
