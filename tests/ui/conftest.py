import pytest

from game.odds.defence import strike_losses
from game.odds.wave import wave_odds


@pytest.fixture(autouse=True)
def rough_estimates(monkeypatch):
    """The window refines sampled odds for seconds on end. tests/odds checks their accuracy."""
    for estimate in (strike_losses, wave_odds):
        monkeypatch.setattr(estimate, "__defaults__", (60,))
