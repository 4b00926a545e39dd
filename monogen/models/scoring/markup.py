"""Takes an answer out of its markup: reasoning tags, JSON, LaTeX and Markdown."""

import json
import re
import unicodedata
from ast import literal_eval
from contextlib import suppress

from monogen.models.scoring.wording import part, pattern_of

_OPEN = r"(?:[<\[◁]$thought[>\]▷]|<\|begin_of_thought\|>|<\|channel\|>analysis|\Aanalysis(?=\w{2}))"
_CLOSE = r"(?:[<\[◁]/$thought[>\]▷]|<\|end_of_thought\|>|<\|channel\|>final|assistantfinal)"
# A chat template may have opened the thought, and a limit on tokens may have cut it short.
_THOUGHTS = (
    r"(?s)<($thought)>.*?(?:</\1>|\Z)",
    rf"(?s){_OPEN}.*?(?:{_CLOSE}|\Z)",
    rf"(?s)\A.*{_CLOSE}",
)
_BOXED = r"\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}|<(?:final_)?$title>([^<]*)</\w+>"
_FENCE = re.compile(r"```\w*(?=\s*[\n{])")
_DECORATION = re.compile(
    r"~~[^~]*~~|<(?:s|del)>[^<]*</(?:s|del)>|</?\w+>|<\|\w+\|>|\\(?:text\w*|math\w+)|\\[()\[\]]"
    r"|(?m:^[ \t]*[-+>•] )|(?<!\w)'|'(?!\w)|[*`\"“”#\[\]{}$\\✅✔✓\ufe0f]"
)
_FIELD = re.compile(r'"([\w ]+)"\s*:\s*("[^"]*"|true|false)')
_NEGATIVE = re.compile(r"\b(?:can't|can not)\b|n't\b")


def plain(answer: str) -> str:
    """In lower case, without thoughts. What the markup singles out as the answer follows "answer:"."""
    text = unicodedata.normalize("NFKC", answer).lower().replace("’", "'").replace("‘", "'")
    for thought in _THOUGHTS:
        text = pattern_of(thought).sub("\n", text)
    text = _unboxed(_without_json(_FENCE.sub("", text)))
    text = part("quotation").sub("", text)
    text = _NEGATIVE.sub(lambda found: " not" if found[0] == "n't" else "cannot", text)
    return re.sub(r"[^\S\n]+", " ", _DECORATION.sub("", text).replace("_", " ")).strip()


def _unboxed(text: str) -> str:
    boxes = pattern_of(_BOXED)
    is_one = len({found[1] or found[2] for found in boxes.finditer(text)}) == 1
    form = "\nanswer: {}\n" if is_one else "{}"
    return boxes.sub(lambda found: form.format(found[1] or found[2] or ""), text)


def _without_json(text: str) -> str:
    start, end = text.find("{"), text.rfind("}") + 1
    for parse in (json.loads, literal_eval) if -1 < start < end else ():
        with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
            if isinstance(value := parse(text[start:end]), dict | tuple):
                return f"{text[:start]}\n{_fields(value)}\n{text[end:]}"
    if text.lstrip().startswith('{"'):  # cut short, so only its whole fields count
        return _fields({key: value.strip('"') for key, value in _FIELD.findall(text)})
    return text


def _fields(value: object) -> str:
    """The fields that give a verdict, a line each. Reasons and confidences are left out."""
    if isinstance(value, list | tuple):
        return " or ".join(map(_fields, value))
    if not isinstance(value, dict):
        return "null" if value is None else str(value).lower()
    lines = []
    for key, inner in value.items():
        name = str(key).replace("_", " ")
        if part("name").search(name):
            lines.append(f"{name}: {_fields(inner)}")
        elif pattern_of("$heading|$weak_title").fullmatch(name):
            lines.append(_fields(inner) if isinstance(inner, dict) else f"label: {_fields(inner)}")
    return "\n".join(lines)
