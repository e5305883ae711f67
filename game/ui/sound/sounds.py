"""What can be heard. `recipes` says how each is made."""

from enum import Enum, auto

RATE = 44_100
"""Sounds have so many samples a second."""


class Sound(Enum):
    CLICK = auto()
    DICE = auto()
    TURN = auto()
    ENGINES = auto()
    ARRIVAL = auto()
    SCRAPE = auto()
    HAIL = auto()
    CRASH = auto()
    PING = auto()
    LAUNCH = auto()
    BEAM = auto()
    NEEDLE = auto()
    GRASER = auto()
    HEAVY_GRASER = auto()
    TORPEDO = auto()
    LONG_TORPEDO = auto()
    SHORT_TORPEDO = auto()
    MISSILE = auto()
    MISSILES = auto()
    K_GUN = auto()
    MKP = auto()
    SCATTERGUN = auto()
    PULSER = auto()
    PLASMA = auto()
    SHROUD = auto()
    POINT_DEFENCE = auto()
    HIT = auto()
    SHIELD = auto()
    SHORT_CIRCUIT = auto()
    REPAIR = auto()
    EXPLOSION = auto()
    GRAPPLE = auto()
    CLAMP = auto()
    BREACH = auto()
    VOLLEY = auto()
    FALL = auto()
    CAPTURE = auto()
    REPULSE = auto()
    ENDING = auto()
