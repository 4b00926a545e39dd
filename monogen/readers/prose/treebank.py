"""How the Penn Treebank spells brackets and a few other marks."""

import re

_ESCAPES = {
    "-LRB-": "(", "-RRB-": ")", "-LCB-": "{", "-RCB-": "}", "-LSB-": "[", "-RSB-": "]", "-LAB-": "<",
    "-RAB-": ">", "\\/": "/", "\\*": "*",
}  # fmt: skip
_ESCAPE = re.compile("|".join(map(re.escape, _ESCAPES)), re.IGNORECASE)
_BRACKET = re.compile(r"(?<!\w)(-L[RCS]B-) ?| ?(-R[RCS]B-)(?!\w)", re.IGNORECASE)


def unescaped(word: str) -> str:
    return _ESCAPE.sub(lambda escape: _ESCAPES[escape[0].upper()], word)


def with_brackets(text: str) -> str:
    """``a dog -LRB- Rex -RRB-`` as ``a dog (Rex)``."""
    if "B-" not in text and "b-" not in text:
        return text
    return _BRACKET.sub(lambda found: unescaped(found[1] or found[2]), text)
