"""The bullet or number before an item of a list, which is no part of its sentence."""

import re

from monogen.parsing.boundaries import opens_sentence

_ROMAN = r"(?=[ivx])x{0,3}(?:i[xv]|v?i{0,3})"
_LABEL = rf"(?:\d{{1,7}}(?:\.\d{{1,3}})*[a-z]?|[a-zA-Z]|(?i:{_ROMAN}))"
_HEAD = r"(?:§+\ ?|\#|(?:Section|Article|Clause|Rule|Step|Item)\ )"
_CERTAIN = re.compile(
    rf"""(?:[•◦▪▫■□●○◆◇►▶▸‣⁃∙·➢➤→⇒✓✔✗☐☑❖\ue000-\uf8ff]
        | (?:[-–—*+]|>+)(?=\s+[^\s\d]|\s+\d+\s+[a-z]) | -+(?=[A-Z]) | \[[ xX]\](?=\s)
        | (?:(?=\S*\d)\S{{1,40}}|[^\sAI]|{_LABEL}[.)])(?=\ *\t)
        | (?:\d+(?:\.\d+)*\ ?)?(?:\({_LABEL}\))+\.?(?=\s+\S|[A-Z])
        | (?:\[{_LABEL}\]|{_LABEL}\.?\))(?=\s+\S|[A-Z])
        | {_HEAD}?\d{{1,7}}(?:\.\d{{1,3}})*[a-z]?\.(?=\s+\S|[A-Z][a-z])
        | (?:{_HEAD}|\d{{1,3}}\.)\d{{1,3}}(?:\.\d{{1,3}})+(?=\s+["“]?[A-Z][a-z]+\b)
        | \d{{1,3}}\.\d{{1,3}}(?=\s+(?:["“][A-Z]
            | [A-Z][a-z]+(?:\ [A-Z][a-z]+)*(?:[.:]\s|\ shall\ )))
        | (?:[a-uw-z]|{_ROMAN})\.(?=\s+\S)
    )\s*""",
    re.VERBOSE,
)
# "9 dogs", "1.5 Tesla" and "A. Smith" are no markers: what follows must begin a sentence.
_POSSIBLE = re.compile(
    rf"(?:{_HEAD}?\d[\d.:]*(?:\s*[-–—:|,;])?|{_HEAD}?(?:[A-Z]|[IVX]+)[.:]|o(?= )|[-–—*])\s*"
)
_PLAIN_WORD = re.compile(rf"(?!{_HEAD})[A-Za-z][a-z']+ ")
_MOST_MARKERS = 4


def marker_length(text: str) -> int:
    """How many characters at the start are markers, with the space after them."""
    if _PLAIN_WORD.match(text) and "\t" not in text:
        return 0
    position = 0
    for _ in range(_MOST_MARKERS):
        found = _CERTAIN.match(text, position)
        if not found and (found := _POSSIBLE.match(text, position)):
            found = found if opens_sentence(text[found.end() : found.end() + 20]) else None
        if not found or found.end() == len(text):
            break
        position = found.end()
    return position
