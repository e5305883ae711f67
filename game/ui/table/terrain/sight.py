"""What can be seen from a point: the rocks' shadows, and ranges that stop at them (N2)."""

import math
from functools import lru_cache

import pygame

from game.geometry.arcs import bearing
from game.geometry.discs import crossed_at, shadow_edges
from game.geometry.paths import Ring
from game.geometry.plane import Path, Point, distance
from game.ui.kit import sprites
from game.ui.kit.canvas import Canvas

_STEP = 2
"""A range's rim has a corner at least every so many degrees."""
_HAIR = 0.01
_SHADE = (0, 0, 4, 130)
_HATCH = (120, 134, 164, 44)
_HATCH_GAP = 9


@lru_cache(maxsize=256)
def seen_rim(eye: Point, reach: float, start: float, end: float, rocks: tuple[Ring, ...]) -> Path:
    """How far the eye sees within a range, between two bearings in degrees from course 12."""
    spans = [
        (rock, bearing(eye, 12, rock.centre), math.degrees(math.asin(min(rock.radius / gap, 1))))
        for rock in rocks
        if 0 < (gap := distance(eye, rock.centre)) < reach + rock.radius
    ]
    steps = math.ceil((end - start) / _STEP)
    bearings = [start + (end - start) * step / steps for step in range(steps + 1)]
    for _, middle, half in spans:
        turns = (-half - _HAIR, -half + _HAIR, -half * 0.9, half * 0.9, half - _HAIR, half + _HAIR)
        bearings += [start + (middle + turn - start) % 360 for turn in turns]
    rim = []
    for degrees in sorted(each for each in bearings if each <= end):
        line = eye, _out(eye, degrees / 30, reach)
        ahead = (rock for rock, mid, half in spans if abs((degrees - mid + 180) % 360 - 180) < half)
        stops = (along for rock in ahead if (along := crossed_at(line, rock)) is not None)
        rim.append(_out(eye, degrees / 30, min(stops, default=reach)))
    return tuple(rim)


def shadow(eye: Point, rock: Ring, depth: float) -> Path:
    """The outline of what a rock hides, from one far corner round its back to the other."""
    if len(edges := list(shadow_edges(eye, rock))) < 2:
        return ()
    away = bearing(eye, 12, rock.centre) / 30
    edges.sort(key=lambda edge: (bearing(eye, 12, edge[0]) - away * 30 + 180) % 360)
    port, starboard = ((x + dx * depth, y + dy * depth) for (x, y), (dx, dy) in edges)
    half = 3 + math.degrees(math.asin(min(rock.radius / distance(eye, rock.centre), 1))) / 30
    back = (_out(rock.centre, away + half * n / 24, rock.radius) for n in range(-24, 25))
    return port, *back, starboard, _out(rock.centre, away, rock.radius + depth)


def shade(canvas: Canvas, outlines: tuple[Path, ...]) -> None:
    """Veils some shapes on screen, no more darkly where they overlap."""
    if outlines and (rect := canvas.surface.get_clip()):
        canvas.surface.blit(_veil(outlines, (*rect.topleft, *rect.size), canvas.scale), rect)


@lru_cache(maxsize=1)
def _veil(outlines: tuple[Path, ...], rect: tuple[int, ...], scale: float) -> pygame.Surface:
    left, top, width, height = rect
    veil = sprites.clear_surface((width, height))
    for outline in outlines:
        corners = [(x * scale - left, y * scale - top) for x, y in outline]
        pygame.draw.polygon(veil, (255, 255, 255), corners)
    veil.blit(_hatching(width, height, scale), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return veil


@lru_cache(maxsize=1)
def _hatching(width: int, height: int, scale: float) -> pygame.Surface:
    cloth = sprites.clear_surface((width, height))
    cloth.fill(_SHADE)
    for x in range(0, width + height, round(_HATCH_GAP * scale)):
        pygame.draw.line(cloth, _HATCH, (x, 0), (x - height, height), round(scale))
    return cloth


def _out(start: Point, course: float, inches: float) -> Point:
    """The point at a distance along a course, which need not be whole."""
    angle = math.radians(course * 30)
    return start[0] + inches * math.sin(angle), start[1] + inches * math.cos(angle)
