"""Reads a YAML file into frozen structs, led by their types, and remembers where each value was.

A value is never guessed from its looks: `No` and `007` are text wherever text is wanted.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, cast

import yaml
from msgspec import inspect as types

from game.files import limits, scalars, script_advice
from game.files.disk import read_bytes
from game.files.errors import FileError, advice, quote
from game.files.nodes import (
    CUT_BY_A_COMMENT,
    MERGE,
    NULL,
    compose,
    error_at,
    lines_in,
    text_cut_from,
)
from game.files.order_lists import with_orders_joined
from game.model.corrections import Correction
from game.model.orders import Order
from game.model.rolls import RollFor
from game.model.script import ScriptTurn
from game.resources import ASSETS, SCENARIOS
from game.rules.terrain.kinds import TERRAIN
from game.rules.weapons.armoury import ARMOURY

Place = tuple[str | int, ...]
"""The keys and list indexes that lead to a value: `("sides", 0, "ships", 2, "at")`."""

_LISTS = (types.VarTupleType, types.TupleType)
_MAPPINGS = (types.StructType, types.DictType)

# Where text names a system, and so is read like a kind: as a value, or as a key under a unit's id.
_SYSTEM_VALUES = ("system", "banks", "jury_rig", "empty")
_SYSTEM_KEYS = ("salvos", "fire", "repairs")
_CONDITIONS = ("damaged", "shots_spent", "craft_lost")
_SYSTEM_ROLLS = (RollFor.FIRE, RollFor.THRESHOLDS, RollFor.REPAIRS, RollFor.SHOTS)
_PROSE = ("name", "briefing", "aftermath", "note")

_type_info: Callable[[type], types.Type] = cache(types.type_info)


class Fault(NamedTuple):
    """Something wrong with data that was well formed."""

    place: Place
    problem: str
    in_key: bool = False
    """It is the last key of the place that is wrong, and not its value."""


class Document:
    def __init__(self, path: Path, contents: bytes | None = None) -> None:
        """If the contents are given, the path only names them in messages."""
        self.path = path
        self.bundled = contents is None and (
            path.parent == SCENARIOS or path.is_relative_to(ASSETS)
        )
        """Whether it comes with the game."""
        if contents is None:
            contents = read_bytes(path, limits.YAML_BYTES)
        self._root = compose(path, contents, self.bundled)
        self._lines = lines_in(contents)
        self._values: dict[Place, yaml.Node] = {}
        self._keys: dict[Place, yaml.Node] = {}
        self._reading: Place = ()
        if not isinstance(self._root, yaml.MappingNode):
            raise self._error(
                self._root, "the file should be keys and values, such as `name: Duel`"
            )
        self._top = {scalars.fold(key.value): value for key, value in self._pairs(self._root)}
        self._refuse_newer_format()

    def has(self, key: str) -> bool:
        return scalars.fold(key) in self._top

    def has_only(self, keys: Iterable[str]) -> bool:
        return set(self._top) <= set(map(scalars.fold, keys))

    def read[T](self, kind: type[T]) -> T:
        try:
            return cast(T, self._read(self._root, _type_info(kind), (), "the file"))
        except FileError as error:
            problem = _explained(error.problem, self._reading)
            raise FileError(error.file, problem, error.line, error.column) from error

    def error(self, fault: Fault) -> FileError:
        """A fault in what was read, at the nearest position that the file has for it."""
        place, problem = fault.place, _explained(fault.problem, fault.place)
        if fault.in_key and place in self._keys:
            return self._error(self._keys[place], problem)
        while place not in self._values:
            place = place[:-1]
        return self._error(self._values[place], problem)

    def _error(self, node: yaml.Node, problem: str) -> FileError:
        return error_at(self.path, node.start_mark, problem)

    def _refuse_newer_format(self) -> None:
        """Comes first, since a newer file is likely to have keys that are unknown here."""
        node = self._top.get("format")
        typed = node.value if isinstance(node, yaml.ScalarNode) else ""
        if node and typed.isdecimal() and float(typed) > limits.FORMAT:
            problem = f"format {typed[:20]} is newer than this release's {limits.FORMAT}"
            raise self._error(node, f"{problem}; upgrade Prize Crew to open it")

    def _read(self, node: yaml.Node, kind: types.Type, place: Place, key: str) -> Any:
        """`key` is that of the nearest struct field, which names the value and sets its limits."""
        self._values[place], self._reading = node, place
        kind = _plain(kind)
        if isinstance(kind, types.UnionType):
            kind = _member_for(node, kind)
        if isinstance(kind, types.NoneType):
            return None
        if isinstance(kind, _LISTS):
            return self._read_list(node, kind, place, key)
        if _is_mapping(kind):
            if not (isinstance(node, yaml.MappingNode) or _is_empty(node)):
                raise self._error(node, f"{key} should be {_shape(kind)}, not {_found(node)}")
            if isinstance(kind, types.StructType):
                return self._read_struct(node, kind, place, key)
            return self._read_dict(node, cast(types.DictType, kind), place, key)
        if key == "scenery" or (key == "kind" and place[0] == "terrain"):
            kind = types.LiteralType(tuple(TERRAIN))
        elif key == "kind":
            kind = types.LiteralType(tuple(ARMOURY))
        value = self._read_scalar(node, kind, key)
        is_system = key in _SYSTEM_VALUES and isinstance(kind, types.StrType)
        return scalars.read_system(value) if is_system else value

    def _read_scalar(self, node: yaml.Node, kind: types.Type, key: str) -> Any:
        if not isinstance(node, yaml.ScalarNode):
            remedy = "; if it is text, quote it" if isinstance(kind, types.StrType) else ""
            raise self._error(node, f"{key} should be one value, not {_found(node)}{remedy}")
        try:
            match kind:
                case types.IntType() | types.FloatType() | types.BoolType() | types.EnumType():
                    return scalars.read_plain(node.value, key, kind)
                case types.LiteralType():
                    return scalars.read_choice(node.value, key, map(str, kind.values))
                case types.StructType():
                    return scalars.read_order(node.value)
                case _:
                    is_block = node.style in ("|", ">")  # Which ends in a line break.
                    return scalars.read_text(node.value.strip() if is_block else node.value, key)
        except ValueError as error:
            raise self._error(node, str(error)) from error

    def _read_list(
        self, node: yaml.Node, kind: types.VarTupleType | types.TupleType, place: Place, key: str
    ) -> tuple[Any, ...]:
        if isinstance(kind, types.TupleType):
            if not isinstance(node, yaml.SequenceNode) or len(node.value) != len(kind.item_types):
                raise self._error(node, f"a point under {key} should be [x, y], such as [10, 7.5]")
            entries = zip(node.value, kind.item_types, strict=True)
        else:
            nodes = self._entries(node, kind.item_type, key)
            entries = zip(nodes, [kind.item_type] * len(nodes), strict=True)
        return tuple(
            self._read(entry, entry_kind, (*place, index), key)
            for index, (entry, entry_kind) in enumerate(entries)
        )

    def _entries(self, node: yaml.Node, kind: types.Type, key: str) -> list[yaml.Node]:
        if isinstance(node, yaml.SequenceNode):
            if len(node.value) > limits.longest(key):
                limit = limits.length_limit(key)
                raise self._error(node, f"{key} is over the limit of {limit}")
            return cast(list[yaml.Node], node.value)
        if _is_empty(node):
            return []
        if isinstance(node, yaml.ScalarNode) and key == "dice":
            faces = node.value.replace(",", " ").split()  # Dice need no brackets or commas.
            if run := re.search(r"\b(?!10\b)[1-9]\d+", node.value):
                raise self._error(node, f"no die shows {quote(run[0])}; put spaces between faces")
            return [yaml.ScalarNode(node.tag, face, node.start_mark) for face in faces]
        if isinstance(node, yaml.ScalarNode) and not isinstance(kind, _LISTS + _MAPPINGS):
            return [node]  # A list of one needs no brackets.
        remedy = "start each entry with `- `, or put them all in [ ]"
        raise self._error(node, f"{key} should be a list, not {_found(node)}; {remedy}")

    def _read_struct(self, node: yaml.Node, kind: types.StructType, place: Place, key: str) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        values = {}
        for key_node, value in self._pairs(node, fold=True):
            typed = key_node.value
            name = typed if typed in fields else scalars.find(typed, fields)
            if name is None:
                self._reading = place
                raise self._error(key_node, _unknown_key(typed, value, list(fields), kind.cls))
            self._keys[*place, name] = key_node
            field = fields[name]
            self._refuse_cut_text(value, name)
            if not _is_blank(value, field.type):
                values[field.name] = self._read(value, field.type, (*place, name), name)
            elif not (field.required or _may_be_blank(name, field.type)):
                problem = f"{name} is empty; give it a value, or take it out to have the default"
                raise self._error(key_node, problem)
        for name, field in fields.items():
            if field.required and field.name not in values:
                owner = f"this entry under {key}" if place else key
                raise self._error(self._keys.get((*place, name), node), f"{owner} needs {name!r}")
        return kind.cls(**values)

    def _refuse_cut_text(self, node: yaml.Node, key: str) -> None:
        """An id is shown as a name, but a comment is the likelier thing after one."""
        cut = text_cut_from(node, self._lines) if key in _PROSE or key == "id" else ""
        if cut and (key in _PROSE or cut.lstrip(" \t#").isdecimal()):
            problem = f"{key} would lose {quote(cut.strip())}: {CUT_BY_A_COMMENT}"
            raise self._error(node, f"{problem}; for a comment, put two spaces before `# `")

    def _read_dict(self, node: yaml.Node, kind: types.DictType, place: Place, key: str) -> Any:
        values = {}
        for key_node, value in self._pairs(with_orders_joined(node) if key == "orders" else node):
            is_roll = getattr(kind.key_type, "cls", None) is RollFor
            if is_roll and (remedy := script_advice.instead_of_roll(key_node.value)):
                raise self._error(key_node, f"{quote(key_node.value)} is not a roll; {remedy}")
            name = self._read_scalar(key_node, kind.key_type, key)
            if key in _CONDITIONS or _is_keyed_by_system(place, key):
                name = scalars.read_system(name)
            if name in values:
                raise self._error(key_node, f"{quote(name)} is repeated; give it once")
            self._keys[*place, name] = key_node
            values[name] = self._read(value, kind.value_type, (*place, name), key)
        return values

    def _pairs(self, node: yaml.Node, fold: bool = False) -> list[tuple[yaml.Node, yaml.Node]]:
        """A mapping's keys and values, with those that `<<` brings in and it does not replace."""
        own: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        merged: dict[str, tuple[yaml.Node, yaml.Node]] = {}
        spelling = scalars.fold if fold else str
        for key, value in node.value if isinstance(node, yaml.MappingNode) else ():
            if not isinstance(key, yaml.ScalarNode):
                raise self._error(key, f"a key should be a word, not {_found(key)}")
            if key.tag == MERGE:
                for pair in self._merged_pairs(value, fold):
                    merged.setdefault(spelling(pair[0].value), pair)
            elif first := own.get(spelling(key.value)):
                line = first[0].start_mark.line + 1
                problem = f"{quote(key.value)} is repeated from line {line}; give it once"
                raise self._error(key, problem)
            else:
                own[spelling(key.value)] = key, value
        return list((merged | own).values())

    def _merged_pairs(self, node: yaml.Node, fold: bool) -> Iterator[tuple[yaml.Node, yaml.Node]]:
        for source in node.value if isinstance(node, yaml.SequenceNode) else [node]:
            if not isinstance(source, yaml.MappingNode):
                raise self._error(source, "`<<` needs an alias of keys and values, such as *base")
            yield from self._pairs(source, fold)


def _is_keyed_by_system(place: Place, key: str) -> bool:
    if key == "dice":
        return len(place) > 2 and place[-3] == key and place[-1] in _SYSTEM_ROLLS
    return key in _SYSTEM_KEYS and place[-2] == key


def _explained(problem: str, place: Place) -> str:
    in_a_turn = len(place) > 2 and place[0] == "script"
    return script_advice.with_shape(problem, str(place[2])) if in_a_turn else problem


def _plain(kind: types.Type) -> types.Type:
    """A type without the words that describe it."""
    return kind.type if isinstance(kind, types.Metadata) else kind


def _is_mapping(kind: types.Type) -> bool:
    """An order is a struct too, but is written in its own notation."""
    return isinstance(kind, _MAPPINGS) and getattr(kind, "cls", None) is not Order


def _members(kind: types.Type) -> tuple[types.Type, ...]:
    return kind.types if isinstance(kind, types.UnionType) else (kind,)


def _is_empty(node: yaml.Node) -> bool:
    return node.tag == NULL or not node.value


def _is_blank(node: yaml.Node, kind: types.Type) -> bool:
    """Whether a key was given no value. Where text is wanted, `null` is a word like any other."""
    if node.tag != NULL and node.value != "":
        return False
    if any(isinstance(member, types.StrType) for member in _members(kind)):
        return node.value == "" or (node.tag == NULL and node.value == "~")
    return node.tag == NULL


def _may_be_blank(key: str, kind: types.Type) -> bool:
    """Whether no value means none, and not some default that the user never typed."""
    nothings = (types.NoneType, types.StrType, types.VarTupleType, types.DictType)
    return key not in ("arcs", "prize") and any(
        isinstance(member, nothings) for member in _members(kind)
    )


def _member_for(node: yaml.Node, union: types.UnionType) -> types.Type:
    """The member of a union that has the node's shape, or else the first, to complain about."""
    shapes: list[tuple[type, ...]] = []
    if isinstance(node, yaml.SequenceNode):
        shapes = [_LISTS] if node.value else [(types.VarTupleType,)]
    elif isinstance(node, yaml.MappingNode):
        shapes = [_MAPPINGS] if node.value else [(types.DictType,)]
    if not node.value or _is_blank(node, union):
        shapes += [(types.NoneType,), (types.DictType,)]
    fits = (member for shape in shapes for member in union.types if isinstance(member, shape))
    return next(fits, union.types[0])


def _shape(kind: types.Type) -> str:
    if isinstance(kind, types.StructType):
        required = [field for field in kind.fields if field.required] or kind.fields[:2]
        return "{" + ", ".join(f"{field.encode_name}: ..." for field in required) + "}"
    return "keys and values, as in {key: value}"


def _found(node: yaml.Node) -> str:
    if isinstance(node, yaml.ScalarNode):
        return quote(node.value)
    return "a list" if isinstance(node, yaml.SequenceNode) else "keys and values"


def _unknown_key(typed: str, value: yaml.Node, keys: list[str], owner: type) -> str:
    remedy = advice(typed, keys)
    if owner in (ScriptTurn, Correction):
        remedy = script_advice.instead_of_key(typed, owner is ScriptTurn) or remedy
    if owner is ScriptTurn and remedy.endswith("..."):
        remedy = f"a turn is listed by step, as in orders: {{SHIP: S1}}; use: {', '.join(keys)}"
    if ":" in typed:
        remedy = "put a space after its colon"
    elif value.value == "" and not remedy.endswith("?"):
        remedy = f"quote text that holds a comma, or {remedy}"
    return f"unknown key {quote(typed)}; {remedy}"
