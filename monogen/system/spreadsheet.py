"""Keeps users' text from acting as a formula, or turning into a number, in a spreadsheet."""

import re

# A formula; or digits that would be rounded, lose their zeros, or be taken for an exponent or a date.
# Its own apostrophes before such text get one more, or they would be taken for ours.
_NOT_TEXT = re.compile(r"'*+(?:\s*[=+\-@]|[\t\r]|(?:\d{12,}|0\d+|\d+[eE]\d+|\d+(?:[/:-]\d+)+)\Z)")


def as_text(cell: str) -> str:
    """The cell, behind an apostrophe if a spreadsheet would not leave it as it is."""
    return f"'{cell}" if _NOT_TEXT.match(cell) else cell


def from_text(cell: str) -> str:
    """Undoes `as_text`."""
    return cell[1:] if cell[:1] == "'" and _NOT_TEXT.match(cell, 1) else cell
