"""Reads YAML, the project's and the user's. Every value stays text, so the word "no" is not False."""

import os
from collections.abc import Iterator
from importlib.resources import files
from typing import Any

import yaml

from monogen.system.errors import InputError
from monogen.system.limits import MAX_YAML_CHARACTERS, MAX_YAML_DEPTH, MAX_YAML_VALUES

_Loader = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_MERGE = "<<"


def shipped_yaml(name: str) -> Any:
    """A file of resources/, such as ``lexicon/quantities.yaml``."""
    return parse_yaml(files("monogen.resources").joinpath(name).read_text(encoding="utf-8"), name)


def load_yaml(path: str | os.PathLike[str]) -> Any:
    """A user's file as strings, lists and dicts; None if it is empty. A fault in it is an InputError."""
    return parse_yaml(yaml_text(path), os.fspath(path))


def yaml_text(path: str | os.PathLike[str]) -> str:
    """The first half of `load_yaml`, for a caller that keeps or compares the text."""
    from monogen.system.opening import open_input

    with open_input(path) as file:
        text = file.stream.read(MAX_YAML_CHARACTERS + 1)
    if len(text) > MAX_YAML_CHARACTERS:
        raise InputError(f"too large: YAML may have {MAX_YAML_CHARACTERS:,} characters", os.fspath(path))
    return text.replace("\N{NO-BREAK SPACE}", " ")  # what indentation becomes when it is copied from a page


def parse_yaml(text: str, name: str) -> Any:
    try:
        return _Builder(yaml.parse(text, _Loader), name).document()
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line if error.problem_mark else 0
        shown = "".join(text.splitlines()[line : line + 1])
        advice = "; indent with spaces, not tabs" if shown.lstrip(" ").startswith("\t") else ""
        advice += "; remove the lines of backticks" if shown.startswith("```") else ""
        raise InputError(f"not valid YAML: {error.problem}{advice}", name, line + 1) from None
    except (yaml.YAMLError, UnicodeError):
        raise InputError("not a YAML file; save it as UTF-8 text", name) from None


class _Builder:
    """Builds values from the parser's events.

    PyYAML's own builder takes the last of two equal keys, and crashes the process on deep nesting.
    """

    def __init__(self, events: Iterator[Any], name: str) -> None:
        self._events = events
        self._name = name
        self._anchors: dict[str, tuple[Any, int]] = {}  # each value, and how many it holds
        self._values = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (value := self._value(event, 1)) != "":
                if found is not None:
                    raise self._fault(event, 'a second document starts here; remove the "---" above it')
                found = value
        return found

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self._values
        self._values += 1
        value: Any
        if isinstance(event, yaml.ScalarEvent):
            value = event.value
        elif depth > MAX_YAML_DEPTH:
            raise self._fault(event, f"nested more than {MAX_YAML_DEPTH} deep")
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._members()]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._values - before)
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._members():
            key, value = self._value(event, depth), self._value(next(self._events), depth)
            if not isinstance(key, str):
                raise self._fault(event, "a key must be text, not a list or a mapping")
            if key in own:
                raise self._fault(event, f'"{key}" is given twice; keep one')
            if key != _MERGE or getattr(event, "style", None):
                own[key] = value
                continue
            for source in value if isinstance(value, list) else [value]:
                if not isinstance(source, dict):
                    raise self._fault(event, f'"{_MERGE}" takes a mapping or its alias, as in "<<: *name"')
                merged |= {name: item for name, item in source.items() if name not in merged}
        return merged | own if merged else own

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise self._fault(event, f'no "&{event.anchor}" ends before "*{event.anchor}"; if text, quote it')
        value, size = self._anchors[event.anchor]
        self._values += size
        if self._values > MAX_YAML_VALUES:
            raise self._fault(event, f"its aliases stand for more than {MAX_YAML_VALUES:,} values")
        return value

    def _fault(self, event: Any, message: str) -> InputError:
        return InputError(message, self._name, event.start_mark.line + 1)
