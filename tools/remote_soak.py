"""Whole remote games over a bad link. Run `python -m tools.remote_soak --help`.

Each end is a real `prizecrew host` or `join`, in a process of its own. Everything listens on
127.0.0.1, and calls only what this tool has started there.
"""

import asyncio
import json
import multiprocessing
import os
import sys
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import click
from msgspec.structs import replace

from game.cli.main import prizecrew
from game.files import folders
from game.files.saves import GAME_SUFFIX, LETTER_SUFFIX
from game.files.writer import write_yaml
from game.model.scenario import Scenario
from game.remote import letters
from game.remote.invitation import Address, read_invitation
from tools.soak import scenario_for

_TURNS = 5
_MOST_FAULTS = 8
"""A game is left in peace after so many cuts, kills and repeats."""
_MOST_STARTS = 20
_PRELOADED = [
    "tools.soak",
    "game.cli.main",
    "game.cli.commands.host",
    "game.cli.commands.join",
    "game.players.computer.player",
    "game.remote.guest",
    "game.remote.host",
    "nacl.secret",
    "nacl.signing",
]


def _run_command(home: Path, arguments: list[str]) -> None:
    os.environ[folders.DATA_VARIABLE] = os.environ[folders.CONFIG_VARIABLE] = str(home)
    letters.LOOK_SECONDS = 0.02
    # These stay open until the process ends, so that a traceback is kept too.
    sys.stdout, sys.stderr = (home / "out").open("w"), (home / "err").open("a")
    prizecrew([*arguments, "--computer", "quick", "--json"])


class Player:
    """One end of a game, which is started again until it has finished."""

    def __init__(self, home: Path, arguments: Callable[[Player], list[str]]) -> None:
        self.home, self.arguments = home, arguments
        self.process: BaseProcess | None = None
        (home / "post").mkdir(parents=True)

    @property
    def game_file(self) -> Path | None:
        return next(self.home.glob(f"remote/*{GAME_SUFFIX}"), None)

    def kill(self) -> None:
        if self.process:
            self.process.kill()

    async def play(self) -> object:
        """Returns the battle that it printed."""
        for _ in range(_MOST_STARTS):
            self.process = _processes().Process(
                target=_run_command, args=(self.home, self.arguments(self)), daemon=True
            )
            self.process.start()  # On another thread, it could take an exit status that we await.
            await _until(lambda: not (self.process and self.process.is_alive()))
            status = self.process.exitcode or 0
            if not status:
                return json.loads((self.home / "out").read_text())
            first_call_cut = status == 2 and not self.game_file
            if status > 0 and not first_call_cut:
                break
        raise RuntimeError(f"the {self.home.name} gave up with status {status}")


class Game:
    def __init__(self, seed: int, folder: Path, tally: Counter[str]) -> None:
        self.dice, self.tally, self.faults = Random(seed), tally, 0
        scenario = scenario_for(seed)
        self.scenario, self.side = folder / "battle.yaml", self.dice.choice(scenario.sides).id
        write_yaml(
            self.scenario, replace(scenario, turns=max(_TURNS, *_arrivals(scenario)), script=())
        )
        self.invitation, self.relayed = folder / "invitation", ""
        self.by_letter = seed % 5 == 4
        self.host = Player(folder / "host", self._hosts_arguments)
        self.guest = Player(folder / "guest", self._guests_arguments)

    def _hosts_arguments(self, host: Player) -> list[str]:
        begin = (
            [str(host.game_file)] if host.game_file else [str(self.scenario), "--side", self.side]
        )
        if self.by_letter:
            return ["host", *begin, "--letters", str(host.home / "post")]
        self.invitation.unlink(missing_ok=True)
        return ["host", *begin, "--listen", "127.0.0.1:0", "--invitation", str(self.invitation)]

    def _guests_arguments(self, guest: Player) -> list[str]:
        return ["join", str(guest.game_file or self.relayed) if self.by_letter else self.relayed]

    async def play(self) -> None:
        """Raises unless both ends print the same finished battle."""
        try:
            async with asyncio.TaskGroup() as tasks:
                hosts = tasks.create_task(self.host.play())
                carrier = tasks.create_task(self._post() if self.by_letter else self._relay())
                await _until(lambda: self.relayed)
                guests, hosts_battle = await self.guest.play(), await hosts
                carrier.cancel()
        finally:
            self.host.kill()
            self.guest.kill()
        if guests != hosts_battle or not (isinstance(guests, dict) and guests["outcome"]):
            raise RuntimeError("the two ends printed different battles")
        self.tally["games by letter" if self.by_letter else "live games"] += 1

    def _fault(self, chance: float, *kinds: str) -> str:
        """Now and then chooses a fault, and carries it out if it is a kill."""
        if self.faults >= _MOST_FAULTS or self.dice.random() >= chance:
            return ""
        kind = self.dice.choice(kinds)
        self.faults += kind != "delays"
        self.tally[kind] += 1
        if kind == "kills":
            self.dice.choice((self.host, self.guest)).kill()
        return kind

    async def _relay(self) -> None:
        await _until(self.invitation.exists)
        invitation = read_invitation(self.invitation)

        async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with suppress(OSError, asyncio.CancelledError):
                if self.invitation.exists() and self.host.process and self.host.process.is_alive():
                    far_reader, far_writer = await asyncio.open_connection(*invitation.address)
                    await asyncio.gather(
                        self._pass(reader, far_writer), self._pass(far_reader, writer)
                    )
            writer.close()

        relay = await asyncio.start_server(connect, "127.0.0.1", 0)
        self.relayed = str(invitation._replace(address=Address(*relay.sockets[0].getsockname())))
        await relay.serve_forever()

    async def _pass(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while data := await reader.read(2**16):
                fault = self._fault(0.05, "cuts", "kills", "delays", "delays", "repeats")
                if fault == "delays":
                    await asyncio.sleep(self.dice.random() / 5)
                if fault == "cuts":
                    writer.write(data[: self.dice.randrange(len(data))])
                    break
                writer.write(data * (2 if fault == "repeats" else 1))
        writer.close()

    async def _post(self) -> None:
        """Copies each letter across: late, twice, or at first cut short."""
        carried: set[Path] = set()
        while True:
            for sender, other in ((self.host, self.guest), (self.guest, self.host)):
                for path in sorted(set(sender.home.glob(f"post/*{LETTER_SUFFIX}")) - carried):
                    copy, text = other.home / "post" / path.name, path.read_bytes()
                    fault = self._fault(0.4, "cuts", "kills", "delays", "repeats")
                    if fault == "cuts":
                        copy.write_bytes(text[: self.dice.randrange(len(text))])
                    await asyncio.sleep(0.1 * bool(fault))
                    copies = {
                        copy,
                        copy.with_stem(f"{copy.stem} (1)") if fault == "repeats" else copy,
                    }
                    for each in copies:
                        each.write_bytes(text)
                    carried |= {path, *copies}
                    self.relayed = self.relayed or str(copy)
            await asyncio.sleep(0.02)


def _arrivals(scenario: Scenario) -> list[int]:
    groups = (
        group for side in scenario.sides for group in (side.ships, side.launches, side.fighters)
    )
    return [unit.arrives for group in groups for unit in group]


def _processes() -> multiprocessing.context.ForkServerContext:
    """Forking from a server that has imported the game saves a second at each start."""
    context = multiprocessing.get_context("forkserver")
    context.set_forkserver_preload(_PRELOADED)
    return context


async def _until(condition: Callable[[], object]) -> None:
    while not condition():
        await asyncio.sleep(0.02)


async def soak(seeds: range, at_once: int, patience: float) -> Counter[str]:
    tally: Counter[str] = Counter()
    waiting = iter(seeds)

    async def work() -> None:
        for seed in waiting:
            with TemporaryDirectory(
                prefix="prizecrew-remote-", ignore_cleanup_errors=True
            ) as folder:
                try:
                    await asyncio.wait_for(Game(seed, Path(folder), tally).play(), patience)
                except Exception as error:
                    tally["failed"] += 1
                    said = [path.read_text()[-1500:] for path in Path(folder).glob("*/err")]
                    click.echo(f"Seed {seed} failed: {error!r} {said}", err=True)

    await asyncio.gather(*(work() for _ in range(at_once)))
    return tally


@click.command()
@click.option("--games", default=200, show_default=True, help="Every fifth is by letter.")
@click.option("--seed", default=0, show_default=True, help="That of the first game's scenario.")
@click.option("--at-once", default=3, show_default=True)
@click.option("--patience", default=120.0, show_default=True, help="Seconds that count as a hang.")
def main(games: int, seed: int, at_once: int, patience: float) -> None:
    """Plays games while links are cut, delayed and repeated, and either end is killed.

    Both ends of each must print the same finished battle. It needs Linux or macOS.
    """
    tally = asyncio.run(soak(range(seed, seed + games), at_once, patience))
    failed = tally.pop("failed", 0)
    counts = ", ".join(f"{count} {what}" for what, count in sorted(tally.items()))
    click.echo(f"{counts}; {failed} failed")
    raise SystemExit(bool(failed))


if __name__ == "__main__":
    main()
