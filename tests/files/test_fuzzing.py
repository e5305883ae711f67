"""Whatever goes in, what comes out is a result that can be used, or a clear refusal."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec import msgpack

from game.campaign import voyage
from game.campaign.cruise import Waiting
from game.campaign.encounters import new_battle, scenario_for
from game.campaign.loading import load_campaign
from game.campaign.saves import read_cruise
from game.files.errors import FileError
from game.files.ftlibship.importing import import_ships
from game.files.ftlibship.opening import opening_scenario
from game.files.library import DesignFile
from game.files.saves import read_save
from game.files.scenarios import first_fault, load_file, load_scenario
from game.files.writer import write_yaml
from game.match.scripted import faces_checked, run_script
from game.model.orders import parse_order
from game.remote.channel import Chat, Delivery, Garbled, Hello, Presence, read_message
from game.remote.errors import LinkError, Misfit
from game.remote.invitation import Address, Invitation, parse_invitation
from game.remote.letters import addressee_of
from game.remote.log import read_entry
from game.remote.moves import EntryBody
from game.remote.opening import host_by_letter
from game.remote.seat import Seat, signing_key
from game.remote.stored import read_game, write_game
from game.ui.kit.settings import Settings, load_settings, settings_file
from tests.support.files import EXAMPLES, saved
from tests.support.fuzzing import fuzz, mutants
from tests.support.remote import Pair, eventually, short
from tests.support.their_ships import gun, their_ship

KEPT = Path(__file__).parent.parent / "saves"
SAMPLES = Path(__file__).with_name("samples")


@pytest.mark.parametrize("sample", [EXAMPLES / "every-key.yaml", SAMPLES / "at-a-table.yaml"])
def test_a_damaged_script_plays_or_is_refused(tmp_path, sample):
    def play(contents):
        scenario = load_scenario(path := saved(tmp_path, contents))
        with faces_checked(path, scenario):
            run_script(scenario, seed=1)

    assert fuzz(play, sample.read_bytes(), 80, FileError).total() > 10


def test_a_damaged_campaign_is_refused_or_gives_sound_battles_to_its_end(tmp_path):
    def sail(contents):
        cruise = voyage.begin(load_campaign(saved(tmp_path, contents)), len(contents))
        while not cruise.ending:
            if cruise.waiting is Waiting.PORT:
                cruise = voyage.sail_on(cruise)
            cruise = voyage.close_with(cruise, cruise.contacts[-1])
            assert first_fault(scenario_for(cruise)) is None
            assert new_battle(cruise).question
            cruise = voyage.run_away(cruise)

    assert fuzz(sail, (SAMPLES / "campaign.yaml").read_bytes(), 40, FileError).total() > 10


@pytest.mark.parametrize(
    ("name", "read"), [("format-1.pccruise", read_cruise), ("format-2.pcsave", read_save)]
)
def test_a_damaged_save_is_refused_or_is_the_same(tmp_path, name, read):
    whole = read(KEPT / name)

    def compare(contents):
        assert read(saved(tmp_path, contents, name)) == whole

    assert fuzz(compare, (KEPT / name).read_bytes(), 30, FileError).total() > 20


def test_a_damaged_game_of_the_ship_builders_is_refused_or_written_so_that_it_loads(tmp_path):
    ship = their_ship(
        {"name": "bay", "type": "cargo", "capacity": 2, "ratio": 1},
        {"name": "bay", "type": "boat", "capacity": 2},
        {"name": "screen", "level": 1},
        {"name": "magazine", "id": 1, "capacity": 2},
        {"name": "hangar"},
        mass=90,
        weapons=[gun("beam", "FP", 3, 2), {"name": "mineLayer", "capacity": 2}],
        ordnance=[gun("salvoLauncher", "FP", 3, magazine=1)],
        armour=[[1, 0], 1],
        fighters=[{"type": "standard", "mods": ["fast"], "number": 6}],
        points=300,
    )
    place = {"name": "placeShip", "id": "a", "owner": "Ann", "object": ship, "facing": 3}
    commands = [place | {"position": {"x": 5, "y": 5}, "speed": 4}, {"name": "moveShip"}]
    game = {"name": "Ambush", "map": {"width": 60, "height": 40}, "commands": commands}

    def convert(contents):
        found = import_ships(path := saved(tmp_path, contents, "ships.json"), inert=True)
        results = [DesignFile(designs=(each.design,)) for each in found.ships]
        for result in results + [opening_scenario(path, found)[0] for _ in found.opening[:1]]:
            write_yaml(tmp_path / "out.yaml", result)
            try:
                assert load_file(tmp_path / "out.yaml") == result
            except FileError as error:
                raise AssertionError(error) from error

    assert fuzz(convert, json.dumps(game, indent=0).encode(), 60, FileError).total() > 10


def test_a_damaged_remote_game_is_refused_or_is_the_same(tmp_path):
    write_game(path := tmp_path / "duel.pcgame", whole := read_game(KEPT / "format-1.pcgame"))

    def compare(contents):
        assert read_game(saved(tmp_path, contents, path.name)) == whole

    assert fuzz(compare, path.read_bytes(), 100, FileError).total() > 80


def test_a_damaged_letter_is_never_taken_for_another(running, tmp_path):
    host = running(host_by_letter(short("lame-duck", 2), "boarders", tmp_path / "hosts"))
    sample = eventually(lambda: host.outgoing).read_bytes()

    def accept(contents):
        postbox = running(addressee_of(saved(tmp_path, contents, "first.pcletter")))
        postbox.close()
        assert postbox.stored.papers.entries[0] == host.stored.papers.entries[0]
        postbox.path.unlink()

    assert fuzz(accept, sample, 60, FileError).total() > 40


@pytest.mark.parametrize("by_letter", [False, True])
def test_a_damaged_entry_that_the_friend_has_signed_is_refused_or_stops_the_game(by_letter):
    pair, outcomes = Pair(short("lesson-suppression", 2), by_letter), set()

    def try_others(sender, signed):
        papers, key = pair.seats[sender is pair.host].papers, signing_key(sender.papers.secret)
        for mutant in mutants(msgspec.json.encode(read_entry(signed)), 8):
            try:
                body = msgpack.encode(msgspec.json.decode(mutant, type=EntryBody))
            except msgspec.DecodeError, ValueError, OverflowError:
                continue
            seat = Seat(papers)
            try:
                seat.receive(bytes(key.sign(body)))
                outcomes.add("stopped" if seat.stopped else "taken")
            except Misfit:
                outcomes.add("refused")
        return signed

    pair.play(tamper=try_others)
    assert {"refused", "stopped"} <= outcomes


@pytest.mark.parametrize(
    "message", [Hello(b"k", b"p"), Presence(3, True, "why"), Delivery(b"entry"), Chat("ahoy")]
)
def test_the_message_reader_takes_any_bytes(message):
    garbled = 0
    for mutant in (*mutants(msgpack.encode(message), 500), b"\x91" * 100_000):
        try:
            read_message(mutant)
        except Garbled:
            garbled += 1
    assert garbled > 250


def test_a_damaged_invitation_is_refused_or_has_the_same_secret():
    invitation = Invitation(Address("127.0.0.1", 7447), bytes(range(18)))

    def compare(typed):
        assert parse_invitation(typed.decode(errors="replace")).secret == invitation.secret

    assert len(fuzz(compare, str(invitation).encode(), 500, LinkError)) > 10


def test_damaged_settings_are_the_defaults_or_are_in_range():
    sample = b'{"ui_scale": 1.5, "animation_speed": 2, "volume": 0.3, "muted": true}'
    found = []
    for mutant in mutants(sample, 100):
        saved(settings_file().parent, mutant, settings_file().name)
        found.append(load_settings())
    assert Settings() in found
    assert all(0.5 <= each.ui_scale <= 2 and 0 <= each.volume <= 1 for each in found)


@pytest.mark.parametrize("sample", [b"8 P 2 + 4: 12", b"TP 2, MD 6; PS 1"])
def test_an_order_is_read_back_from_its_notation_or_refused(sample):
    def compare(typed):
        order = parse_order(typed.decode(errors="replace"))
        assert parse_order(order.as_written) == order

    assert all(
        "such as" in each or "make" in each for each in fuzz(compare, sample, 1000, ValueError)
    )
