"""Asks a reader about each pair of a review, in the terminal."""

import sys
from collections.abc import Callable, Sequence
from typing import TypeVar

from monogen.audit.review import CATEGORIES, Review
from monogen.system.terminal import printable

Choice = TypeVar("Choice", bound=str)


class _Back(Exception):
    """The reader wants the last pair again."""


def interview(review: Review, save: Callable[[], None]) -> None:
    """Ask about the pairs that have no answer yet, saving each answer at once."""
    waiting = [number for number, item in enumerate(review.items) if item.answer is None]
    if waiting:
        _say("Answer with the first letters of a choice. < goes back, q stops; the same command resumes.")
    place = 0
    while place < len(waiting):
        item = review.items[waiting[place]]
        _say(f"\n{waiting[place] + 1} of {len(review.items)}")
        _say(f"  premise:    {printable(item.premise)}\n  hypothesis: {printable(item.hypothesis)}")
        try:
            item.answer, item.category = _ask("label", review.labels), _ask("category", CATEGORIES, "fine")
        except _Back:
            place = max(0, place - 1)
        except (EOFError, KeyboardInterrupt):
            _say("")
            return
        else:
            save()
            place += 1


def _ask(question: str, choices: Sequence[Choice], default: Choice | None = None) -> Choice:
    while True:
        _say(f"{question} ({printable(', '.join(choices))}){f' [{default}]' if default else ''}: ", end="")
        typed = input().strip().lower() or default or ""
        if typed in ("q", "quit") and typed not in choices:
            raise EOFError
        if typed == "<":
            raise _Back
        matches = [c for c in choices if c == typed] or [c for c in choices if typed and c.startswith(typed)]
        if len(matches) == 1:
            return matches[0]
        _say(f"Which: {printable(' or '.join(matches or choices))}?")


def _say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)
