"""A window on the replay viewer."""

from game.match.loading import load_record
from game.ui import start
from tests.support.battle import BattleWindow


class ReplayWindow(BattleWindow):
    """On a save or a scripted scenario. It opens paused, unless animation is asked for."""

    def __init__(self, source, speed=0, size=(1280, 720)):
        super().__init__(size=size, speed=speed)
        start.replays(self.app).watch(load_record(source), source)
        self.viewer = self.scene
        self.step()

    @property
    def playback(self):
        return self.viewer.playback

    @property
    def position(self):
        return self.playback.position

    def play_out(self):
        while self.playback.moving:
            self.wait(0.5)

    def wait_for(self, words):
        for _ in range(500):
            if self.shows(words):
                return
            self.wait(0.02)
        raise AssertionError(f"{words!r} never came: {self.texts}")
