"""Edits that put one word or number in the place of another."""

from monogen.natlog.edit import Edit, EditKind, Word
from monogen.syntax import Span


def substitution(kind: EditKind, span: Span, word: Word) -> Edit:
    """The span's last word is its head, whose place the new one takes."""
    head = span[1] - 1
    words = (*((index, None) for index in range(span[0], head)), (head, word))
    return Edit(kind, kind.relation, head, span, words=words)
