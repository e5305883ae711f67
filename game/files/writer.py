"""Writes scenarios and designs as a person would, in YAML that loads back equal."""

import re
from enum import Enum
from functools import cache
from pathlib import Path
from typing import cast

import yaml
from msgspec import NODEFAULT, Struct
from msgspec.structs import FieldInfo, fields

from game.files.disk import write_atomically
from game.files.errors import FileError
from game.files.limits import YAML_BYTES
from game.files.nodes import compose
from game.files.stamp import Export, stamped
from game.model.designs import Weapon
from game.model.orders import Order
from game.model.scenario import PrizeCrew
from game.model.script import ScriptTurn
from game.model.units import Party
from game.rules.weapons.armoury import weapon_name

_WIDTH = 100
_LEADING_KEYS = ("format", "id", "name", "fleet", "mass", "hull", "thrust", "ftl", "merchant")
_TAG = "tag:yaml.org,2002:"

_fields = cache(fields)


class _Faces(tuple[int, ...]):
    """The dice of one roll, which are written as `5 6 4`."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indents a list under its key."""
        super().increase_indent(flow, indentless=False)


def to_yaml(data: Struct) -> str:
    """A `Scenario` or a `DesignFile`. Defaults are left out."""
    root = _node(data, indent=0)
    assert isinstance(root, yaml.MappingNode)
    root.flow_style = False
    return str(yaml.serialize(root, Dumper=_Dumper, width=_WIDTH, allow_unicode=True))


def write_yaml(path: Path, data: Struct, stamp: Export | None = None) -> None:
    write_atomically(path, yaml_file(path, data, stamp))


def yaml_file(path: Path, data: Struct, stamp: Export | None = None) -> bytes:
    """Refuses what could not be read again, for its size or its characters."""
    contents = to_yaml(data).encode()
    if stamp:
        contents = stamped(contents, stamp)
    if len(contents) > YAML_BYTES:
        raise FileError(path, f"would be over the limit of {YAML_BYTES >> 20} MB for a YAML file")
    try:
        compose(path, contents)
    except FileError as error:
        raise FileError(path, f"cannot be written: {error.problem}") from error
    return contents


def _node(value: object, indent: int, lead: int = 0) -> yaml.Node:
    """`lead` is the width of the key that comes before it on its line."""
    match value:
        case Order():
            # Only an order reads +4, so it needs none of the quotes that would keep it text.
            is_signed = re.fullmatch(r"[+-][1-9]\d*", value.as_written)
            return yaml.ScalarNode(_TAG + ("int" if is_signed else "str"), value.as_written)
        case Enum():
            return _node(value.value, indent)
        case ScriptTurn():
            turn = _node(_entries(value), indent)
            cast(yaml.MappingNode, turn).flow_style = False
            return turn
        case Struct():
            return _node(_entries(value), indent, lead)
        case _Faces():
            tag = "int" if len(value) == 1 else "str"
            return yaml.ScalarNode(_TAG + tag, " ".join(map(str, value)))
        case None:
            return _node({}, indent)  # An empty line, which does nothing.
        case dict():
            pairs = [
                (_node(key, 0), _node(entry, indent + 2, len(str(key))))
                for key, entry in value.items()
            ]
            return _laid_out(yaml.MappingNode(f"{_TAG}map", pairs), indent + lead)
        case tuple() | list():
            entries = [_node(entry, indent + 2) for entry in value]
            return _laid_out(yaml.SequenceNode(f"{_TAG}seq", entries), indent)
        case str():
            return yaml.ScalarNode(f"{_TAG}str", value, style=_text_style(value))
        case float() if value.is_integer():
            return _node(int(value), indent)
        case _:
            return yaml.representer.SafeRepresenter().represent_data(value)


def _entries(data: Struct) -> dict[str, object]:
    entries = {
        field.encode_name: getattr(data, field.name)
        for field in _fields(type(data))
        if _is_always_written(data, field) or getattr(data, field.name) != _default(field)
    }
    if isinstance(dice := entries.get("dice"), dict):
        entries["dice"] = _spaced(dice)
    return {key: entries[key] for key in _LEADING_KEYS if key in entries} | entries


def _spaced(dice: object) -> object:
    if isinstance(dice, dict):
        return {key: _spaced(each) for key, each in dice.items()}
    return _Faces(cast(tuple[int, ...], dice))


def _is_always_written(data: Struct, field: FieldInfo) -> bool:
    if isinstance(data, PrizeCrew | Party):
        return field.name == "marines"  # With nobody aboard, `{}` would be read as no prize.
    # A plain needle beam has no class in its name, and so is written with none.
    has_class = isinstance(data, Weapon) and weapon_name(data).startswith("class-")
    return field.name == "format" or (has_class and field.name == "beam_class")


def _default(field: FieldInfo) -> object:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()


def _text_style(text: str) -> str | None:
    if not text.replace("\n", "").isprintable():
        return '"'  # The one style that can escape a character.
    is_prose = "\n" in text or len(text) > _WIDTH
    return ">" if is_prose and text == text.strip() else None


def _laid_out(node: yaml.CollectionNode, indent: int) -> yaml.Node:
    """Lays data out on one line if it fits there. Dice run on, however many there are."""
    is_list = isinstance(node, yaml.SequenceNode)
    if is_list and all(isinstance(entry, yaml.ScalarNode) for entry in node.value):
        node.flow_style = True
    elif is_list and any(isinstance(entry, yaml.MappingNode) for entry in node.value):
        node.flow_style = False
    else:
        node.flow_style = indent + _length(node) <= _WIDTH - 4
    return node


def _length(node: yaml.Node) -> int:
    """About how wide a node is on one line."""
    if isinstance(node, yaml.ScalarNode):
        return _WIDTH if node.style == ">" else len(node.value)
    if getattr(node, "flow_style", None) is False:
        return _WIDTH
    if isinstance(node, yaml.MappingNode):
        return sum(_length(key) + _length(value) + 4 for key, value in node.value)
    return sum(_length(entry) + 2 for entry in node.value)
