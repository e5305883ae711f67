"""The keys that work at any question of a battle, as F1 and the hint bar list them."""

from game.ui.battle.delegation import DELEGATION_KEYS
from game.ui.battle.recap import RECAP_KEYS
from game.ui.kit.scene import Keys
from game.ui.panels.overview import FLEET_KEY
from game.ui.table.view import TABLE_KEYS

BATTLE_KEYS: Keys = (
    ("Enter", "Do what the big button says: at first, the suggestion"),
    ("H", "Show what the expert would do, and why"),
    *DELEGATION_KEYS,
    ("Ctrl+Z", "Undo a change, or an answer until a die is rolled or the other side acts"),
    ("Any key", "Skip an animation"),
    ("F", "Frame the action"),
    ("L", "Lengthen or shorten the log"),
    ("Esc", "Menu: save, settings, concede, own dice, corrections and notes"),
    FLEET_KEY,
    *RECAP_KEYS,
    *TABLE_KEYS,
)
IDLE_HINTS = (("Point", "at a unit for its sheet"), ("Drag", "the table"), ("Wheel", "to zoom"))
