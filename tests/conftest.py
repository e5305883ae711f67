import random
from types import SimpleNamespace

import platformdirs
import pytest

from game.files import folders


@pytest.fixture(autouse=True)
def user_folders(tmp_path, monkeypatch):
    """Keeps every test, and every process that it starts, out of the real user's folders."""
    data, config = tmp_path / "user-data", tmp_path / "user-config"
    monkeypatch.setenv(folders.DATA_VARIABLE, str(data))
    monkeypatch.setenv(folders.CONFIG_VARIABLE, str(config))
    monkeypatch.setenv("PRIZECREW_LISTEN", "127.0.0.1:0")  # No test listens on a real network.


@pytest.fixture(autouse=True)
def fixed_seeds(monkeypatch):
    """Gives a battle that names no seed the same dice on every run, so no test rests on luck."""
    random.seed(0)
    secrets = SimpleNamespace(token_bytes=random.Random(0).randbytes)
    monkeypatch.setattr("game.remote.stored.secrets", secrets)  # A remote game's dice follow these.


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Makes `tmp_path` the user's home, where the file picker opens, on any system."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path / "Downloads")


@pytest.fixture
def running():
    """Starts a remote game's courier, and closes it after the test."""
    started = []

    def start(courier):
        courier.start()
        started.append(courier)
        return courier

    yield start
    for courier in reversed(started):
        courier.close()
