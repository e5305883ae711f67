"""Plays events through an animator, with no window."""

import pygame

from game.match.timeline import Timeline
from game.ui.animation.animator import Animator
from game.ui.kit.canvas import Canvas
from game.ui.table.view import TableView


class Show:
    """An animator on a record's events, from the first that passes a test."""

    def __init__(self, record, starts=lambda event: True, count=None):
        events = record.events
        start = next(index for index, event in enumerate(events) if starts(event))
        self.events = events[start:][:count]
        self.view, self.canvas = TableView(), Canvas(pygame.Surface((800, 500)))
        self.animator = Animator(self.view, Timeline(record).table_at(start), events[:start])
        self.animator.play(self.events)
        self.view.draw(self.canvas, self.canvas.box, self.animator.table)

    def frame(self, seconds):
        """The words that the animator then draws."""
        self.animator.advance(seconds)
        self.canvas.texts = []
        self.animator.draw(self.canvas)
        return [text for text, _ in self.canvas.texts]

    def frames(self, seconds=0.05):
        while self.animator.busy:
            yield self.frame(seconds)


def of(kind):
    return lambda event: event.kind is kind
