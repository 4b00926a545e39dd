"""Cuts a sentence into words, as the PMB does: "middle-aged" stays whole, and "n't" is a word."""

import re
from functools import cache, lru_cache

from monogen.parsing.abbreviations import is_abbreviation, owns_its_stop
from monogen.system.yaml_files import shipped_yaml

# One character for one, so that offsets hold.
_STRAIGHTEN = str.maketrans("‘’ʼ´`“”„«»‐‑\u200b\ufeff", "'''''\"\"\"\"\"--  ")
_CLITIC = r"(?:n't|'(?:s|m|re|ve|ll|d))(?![^\W_])"
_IN_WORD = r"""[^\s.,;:?!"'()\[\]{}<>=/|$£€¥%§°—–…±≤≥×+-]"""
_WORD = re.compile(
    rf"""(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:?!')\]]
    | -[lr][rcs]b- | {_CLITIC} | (?:w/o(?:ut)?|and/or|[<>]=|\+/-|c\+\+)(?!\w) | \.{{2,}} | -{{2,}} | '' | [?!]
    | (?:(?<![^(=<>])[-+.](?=\d))?
      (?: (?!{_CLITIC}){_IN_WORD}
        | (?<=\d)[.,:/](?=\d) | (?<=[\w%+.])-(?=\w) | (?<=\w)-$
        | (?<=\w)\.(?=[^\W_])(?!(?<=[a-z]{{3}}\.)(?-i:[A-Z][a-z]))
        | (?<=\w)(?!{_CLITIC})'(?=\w)
      )+
    | \S""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_CHUNK = 300


def split_words(text: str) -> tuple[list[str], list[int]]:
    """The words of one sentence, with quotes straightened, and where each starts."""
    if not text.isascii() or "`" in text:
        text = text.translate(_STRAIGHTEN)
    words: list[str] = []
    for chunk in text.split():
        words += _split(chunk)
    starts, position = [], 0
    for word in words:
        starts.append(position := text.index(word, position))
        position += len(word)
    if "." in words[:-1] or (len(words) > 1 and "." in words[-2]):
        _attach_stops(words, starts)
    return words, starts


def normal_form(word: str) -> str:
    """The spelling by which the tagger knows a word."""
    lower = word.lower()
    return _spellings()["read_as"].get(lower, lower)


def _attach_stops(words: list[str], starts: list[int]) -> None:
    """Give an abbreviation its full stop. The sentence keeps its last one, but for that of "U.S."."""
    is_last = True
    for index in range(len(words) - 1, 0, -1):
        word = words[index - 1]
        if words[index] == "." and starts[index - 1] + len(word) == starts[index] and word[-1].isalpha():
            before, after = words[index - 2] if index > 1 else "", " ".join(words[index + 1 : index + 2])
            if ("." in word and is_abbreviation(word)) if is_last else owns_its_stop(before, word, after):
                words[index - 1] += words.pop(index)
                del starts[index]
                continue
        is_last = is_last and not words[min(index, len(words) - 1)][0].isalnum()


@lru_cache(maxsize=1 << 16)
def _split(chunk: str) -> tuple[str, ...]:
    if len(chunk) > _LONGEST_CHUNK:
        return (chunk,)
    words: list[str] = []
    for word in _WORD.findall(chunk):
        cut = int(_spellings()["fused"].get(word.lower(), 0))
        words += filter(None, (word[:cut], word[cut:]))
    return tuple(words)


@cache
def _spellings() -> dict[str, dict[str, str]]:
    return dict(shipped_yaml("parsing/spellings.yaml"))
