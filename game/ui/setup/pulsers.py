"""Choosing the range of each of a ship's pulsers before the battle (A5)."""

from msgspec.structs import replace

from game.editing.condition import settings_of
from game.model.designs import Setting, Weapon
from game.model.scenario import Scenario, ShipSetup
from game.rules.phrases import counted
from game.rules.weapons.armoury import gun_rule, reach
from game.rules.weapons.pulser import setting_of
from game.ui.kit import figures
from game.ui.kit.layout import Column
from game.ui.kit.ui import Ui
from game.ui.kit.widgets import tabs

_SETTINGS = tuple(Setting)


def pulsers_form(ui: Ui, column: Column, scenario: Scenario, ship: ShipSetup) -> ShipSetup:
    if not (pulsers := settings_of(scenario, ship)):
        return ship
    figures.heading(ui, column.take(20), "Pulser settings")
    for key, title, weapon in pulsers:
        words, cell = column.take(30).cut_left(220)
        ui.label(title, words)
        labels = [_label(replace(weapon, setting=each)) for each in _SETTINGS]
        was = _SETTINGS.index(setting_of(weapon))
        if (now := tabs(ui, cell, labels, was)) != was:
            ship = replace(ship, settings=ship.settings | {key: _SETTINGS[now]})
    column.skip(6)
    return ship


def _label(weapon: Weapon) -> str:
    inches = reach(weapon)
    return f'{counted(gun_rule(weapon).dice(weapon, inches), "die", "dice")} to {inches}"'
