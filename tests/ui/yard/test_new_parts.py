"""Designing, importing and showing the parts that players' own fleets use."""

import pytest

from game.files.library import load_library
from game.model.designs import Weapon
from game.rules.weapons.armoury import mounted_arcs
from tests.support.their_ships import gun
from tests.support.yard import YardWindow, their_fleet


@pytest.fixture
def window(home):
    with YardWindow("Shipyard") as window:
        yield window


def test_each_layer_of_armour_is_offered_once_the_last_has_a_box(window):
    window.click("New ship")
    assert not window.shows("Layer 2")
    window.clicks("Armour +", "Armour +", "Layer 2 +", "Layer 3 +", "Hull rows −")
    assert (window.scene.draft.layers, window.scene.draft.hull_rows) == ((2, 1, 1), 3)
    assert window.shows("the innermost layer")
    assert window.shows("Armour, layer 3 × 1")
    assert window.shows("3 rows, at 3 a box")


def test_every_kind_of_weapon_is_listed_without_scrolling(window):
    window.clicks("New ship", "Weapons", "Kind of weapon 1")
    assert window.shows("Bolt launcher")


def test_a_launcher_chooses_among_several_magazines(window):
    window.clicks("New ship", "Weapons", "Magazine +", "Magazine 2 +")
    window.clicks("Kind of weapon 1", "Salvo launcher", "Fed by magazine +")
    assert window.scene.draft.weapons == (Weapon("salvo_launcher", magazine=2),)
    assert window.shows("1 shot in magazine 2")
    window.click("Magazine 2 −")
    assert (window.scene.draft.magazine, window.scene.draft.weapons[0].magazine) == (1, 0)


def test_a_broadside_beam_moves_to_the_side_that_is_clicked(window):
    window.clicks("New ship", "Weapons", "Kind of weapon 1", "Broadside beam")
    window.click_arc(1, "FP")
    assert mounted_arcs(window.scene.draft.weapons[0]) == ("AP", "FP")


def test_the_player_may_take_a_refused_ship_with_its_dead_weight(window, tmp_path):
    cloaked = {"class": "Spy Ship", "systems": [{"name": "cloakDevice"}]}
    window.drop(their_fleet(tmp_path, ("Ghost", cloaked), ("Fang", {"weapons": [gun("mkp")]})))
    assert window.shows("1 ship refused".upper())
    window.click("Carry systems that this game lacks as dead weight, marked on the sheet")
    assert window.shows("Carries as dead weight: cloak device")
    window.click("Import 2 ships")
    assert load_library().designs["ghost"].inert == ("cloak device",)
    assert window.shows("Cloak device dead weight")
    order = [window.texts.index(words) for words in ("Theirs", "Ghost, spy ship", "Fang")]
    assert order == sorted(order)
