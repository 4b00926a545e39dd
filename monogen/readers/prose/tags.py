"""The HTML tags inside a paragraph: what a reader of the page would take the text to say."""

import re

from monogen.parsing.boundaries import listed, opening_word

_ATTRIBUTES = r"(?:\s[^<>]{0,500})?"
_STRIKING = "del|s|strike"
_MAY_HIDE = re.compile(rf"<(/?)({_STRIKING}|span|font|p|div|script|style)({_ATTRIBUTES})>", re.IGNORECASE)
_ALWAYS_HIDES = re.compile(f"{_STRIKING}|script|style")
_HIDING_STYLE = re.compile(r"line-through|display: ?none|(?<=\s)hidden(?![\w-])", re.IGNORECASE)
_LONE_STRIKE = re.compile(rf"</?(?:{_STRIKING}){_ATTRIBUTES}>", re.IGNORECASE)
_PLAIN_TAG = re.compile(
    r"</?(?:[abiu]|em|strong|mark|span|font|ins|su[bp]|small|abbr|cite|code|(br|p|div|li))"
    r"(?: [\w-]+=[^<>]{1,500})? ?/?>",
    re.IGNORECASE,
)
_RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_RAISED_DIGIT = re.compile(f"[{_RAISED_DIGITS}]")
_RAISED = re.compile(
    rf"( ?)(?:<sup{_ATTRIBUTES}>(.{{0,500}}?)</sup\s*>|([{_RAISED_DIGITS}]+(?:,[{_RAISED_DIGITS}]+)*))",
    re.IGNORECASE | re.DOTALL,
)
_NOTE = re.compile(r"(?:\d+[a-z]?|[a-z]|[ivx]+|note|tm|sm|\[.*\]|\W)(?:\W+(?:\d+|[a-z]))*\W*", re.IGNORECASE)
_EXPONENT = re.compile(r"\d+(?:\.\d+)?|[nx]")
_SIGNED = re.compile(r"[-−–+±].*|.*[-−–+±]")  # never a footnote: ER+ and ER- are opposites
_BASE = re.compile(r"(?:[\d⁻⁺]|[^\W\d]+)\Z")
_YEAR = re.compile(r"(?<![\d.,])(?:1[5-9]|20)\d\d\Z")
_ELEMENT = re.compile(r"[A-Z][a-z]?(?![a-z.])|/")  # the isotope in ¹⁴C, or the rest of a fraction


def without_tags(text: str) -> str:
    """Without struck text, footnote marks and emphasis. A strike that lacks its other tag stays."""
    if "<" not in text and (text.isascii() or not _RAISED_DIGIT.search(text)):
        return text
    text = _RAISED.sub(_lowered, without_struck(text))
    return _PLAIN_TAG.sub(lambda tag: " " if tag[1] else "", text).strip()


def lone_strike(text: str) -> str | None:
    """A tag that shows that some of this text is struck, but not how much."""
    found = _LONE_STRIKE.search(text)
    return found and found[0]


def without_struck(text: str, keeping: str = "") -> str:
    """Without what is struck out or hidden, but for the characters in `keeping`."""
    opened: dict[str, list[int | None]] = {}
    spans: list[tuple[int, int]] = []
    for tag in _MAY_HIDE.finditer(text):
        starts = opened.setdefault(name := tag[2].lower(), [])
        if not tag[1]:
            hides = _ALWAYS_HIDES.fullmatch(name) or _HIDING_STYLE.search(tag[3])
            starts.append(tag.start() if hides else None)
        elif starts and (start := starts.pop()) is not None:
            spans.append((start, tag.end()))
    parts, position = [], 0
    for start, end in sorted(spans):
        shown, struck = text[position:start], text[max(position, start) : end]
        leaves_a_space = text[end : end + 1] in " .,;:?!)"
        parts += [shown.rstrip(" ") if leaves_a_space else shown, *filter(keeping.__contains__, struck)]
        position = max(position, end)
    return "".join(parts) + text[position:]


def _lowered(found: re.Match[str]) -> str:
    """A footnote mark goes. A power, a sign, an ordinal's ending and an isotope's number stay."""
    space, tagged, digits = found.groups()
    raised = digits or _PLAIN_TAG.sub("", tagged).strip()
    before = found.string[max(found.start() - 20, 0) : found.start()]
    after = found.string[found.end() : found.end() + 20]
    if _SIGNED.fullmatch(raised):
        return f"^{raised}"
    if digits or _EXPONENT.fullmatch(raised):
        if _takes_a_power(before) and (digits or not space):
            return found[0] if digits else f"^{raised}"
        if (space or before[-1:] in "(") and _ELEMENT.match(after) and not opening_word(after):
            return space + raised
    if raised.lower() in listed("raised endings"):
        return raised
    gap = " " * after[:1].isalnum()
    if after.startswith(("⁺", "⁻")):
        return found[0]
    if digits or not raised or _NOTE.fullmatch(raised):
        return gap if before else ""
    return " " * bool(before) + raised + gap


def _takes_a_power(before: str) -> bool:
    base = last[0] if (last := _BASE.search(before)) else ""
    is_symbol = (len(base) == 1 and base not in "aI") or base.lower() in listed("raised to a power")
    return is_symbol and not _YEAR.search(before)
