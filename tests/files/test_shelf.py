import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.files import folders
from game.files.errors import FileError
from game.files.library import bundled_library, load_library
from game.files.shelf import add_designs, delete_design, homes, update_design
from game.geometry.arcs import Arc
from game.model.designs import Bay, FighterKind, LaunchDesign, ShipDesign, ShipType, Upgrade, Weapon
from game.rules.weapons.armoury import ARMOURY
from tests.support.files import saved

BOAT = LaunchDesign(id="", name="Jolly boat", marines=2)
BY_HAND = "# Do not lose this.\nlaunch_designs:\n  - {id: gig, marines: 1}\n"

counts, sizes = st.integers(0, 2000), st.integers(1, 2000)


def several(strategy, **options):
    return st.lists(strategy, max_size=4, **options).map(tuple)


weapons = st.builds(
    Weapon,
    kind=st.sampled_from(list(ARMOURY)),
    beam_class=st.integers(1, 10),
    arcs=several(st.sampled_from(Arc), unique=True),
    mines=counts,
)
shared = dict.fromkeys(("armour", "marines", "fire_controls", "pds"), counts) | {
    "id": st.just(""),
    "name": st.text(st.characters(codec="utf-8").filter(str.isprintable), max_size=200),
    "weapons": several(weapons),
}
designs = st.builds(
    LaunchDesign, upgrades=several(st.sampled_from(Upgrade), unique=True), **shared
) | st.builds(
    ShipDesign,
    mass=sizes,
    hull=sizes,
    ftl=st.booleans(),
    merchant=st.booleans(),
    type=st.none() | st.sampled_from(ShipType),
    screens=st.integers(0, 2),
    hangars=several(st.sampled_from(FighterKind)),
    bays=several(st.builds(Bay, st.sampled_from([None, "pinnace"]), counts)),
    **dict.fromkeys(("thrust", "adfc", "magazine", "cargo", "passengers"), counts),
    **shared,
)


@settings(
    max_examples=60,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
@given(designs)
def test_any_design_survives_saving_and_loading(design):
    (added,) = add_designs(design.name, design)
    assert load_library().designs[added.id] == replace(design, id=added.id)
    assert not homes()[added.id].by_hand
    delete_design(added.id)
    assert not list(folders.library_folder().iterdir())


def test_a_new_design_takes_no_other_designs_id_or_file():
    other = saved(folders.library_folder(), BY_HAND, "Pinnace.yaml")
    first, second = (add_designs("Pinnace", replace(BOAT, name="Pinnace"))[0] for _ in range(2))
    assert (first.id, second.id) == ("pinnace-2", "pinnace-3")
    assert load_library().designs["pinnace"] == bundled_library().designs["pinnace"]
    assert other.read_text() == BY_HAND


def test_editing_or_deleting_one_design_keeps_the_others_in_its_file():
    first, second, third = add_designs("boats", BOAT, BOAT, BOAT)
    changed = update_design(second, replace(second, name="Renamed", marines=9))
    delete_design(first.id)
    assert changed.id == second.id
    assert homes()[third.id].contents.launch_designs == (changed, third)


def test_a_file_written_by_hand_is_never_rewritten():
    path = saved(folders.library_folder(), BY_HAND, "mine.yaml")
    gig = load_library().designs["gig"]
    assert update_design(gig, replace(gig, marines=5)).id == "gig-2"
    with pytest.raises(FileError, match="written by hand"):
        delete_design("gig")
    assert path.read_text() == BY_HAND


def test_a_design_that_was_changed_meanwhile_is_kept_beside_the_edit():
    (boat,) = add_designs("boat", BOAT)
    update_design(boat, replace(boat, marines=3))
    update_design(boat, replace(boat, marines=4))
    assert sorted(load_library().designs[key].marines for key in homes()) == [3, 4]
