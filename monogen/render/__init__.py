"""Marked sentences for people to look at: one file a format, on one shared layout."""

from monogen.render.drawn import DrawnSentence

__all__ = ["DrawnSentence"]
