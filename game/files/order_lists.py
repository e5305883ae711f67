"""A vector order is a list, and YAML has its own ideas about commas and brackets (M9)."""

from contextlib import suppress

import yaml

from game.model.orders import parse_order

_TEXT = "tag:yaml.org,2002:str"


def with_orders_joined(node: yaml.Node) -> yaml.Node:
    """A turn's `orders`, with each order as one piece of text.

    One may be typed as `[TP2, MD6]`. In `{kestrel: TP2, MD6}`, YAML takes `MD6` for another key.
    """
    if not isinstance(node, yaml.MappingNode):
        return node
    pairs: list[tuple[yaml.Node, yaml.Node]] = []
    for key, value in node.value:
        if node.flow_style and pairs and value.value == "" and _is_cut_off(key, pairs[-1][1]):
            pairs[-1] = pairs[-1][0], _joined(pairs[-1][1], [pairs[-1][1], key])
        elif isinstance(value, yaml.SequenceNode) and _are_text(*value.value):
            pairs.append((key, _joined(value, value.value)))
        else:
            pairs.append((key, value))
    return yaml.MappingNode(node.tag, pairs, node.start_mark, node.end_mark)


def _are_text(*nodes: yaml.Node) -> bool:
    return all(isinstance(node, yaml.ScalarNode) for node in nodes)


def _is_cut_off(key: yaml.Node, order: yaml.Node) -> bool:
    with suppress(ValueError):
        return _are_text(key, order) and bool(parse_order(key.value).actions)
    return False


def _joined(first: yaml.Node, parts: list[yaml.Node]) -> yaml.Node:
    text = ", ".join(part.value for part in parts)
    return yaml.ScalarNode(_TEXT, text, first.start_mark, first.end_mark)
