"""A token's lemma and Penn Treebank tag, from its spelling, category and semantic tag."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.resources import files

import yaml

from monogen.ccg import Category
from monogen.ccg.category import FORWARD, VP, N
from monogen.parsing.words import normal_form

_WORD_CLASSES = {"NN": "n", "VB": "v", "JJ": "a"}


def _by_key(lists: Mapping[str, str]) -> dict[str, str]:
    return {key: tag for tag, keys in lists.items() for key in keys.split()}


class Morphology:
    def __init__(self, lemmas: Mapping[str, Mapping[str, str]]) -> None:
        table = yaml.safe_load((files("monogen.resources") / "tagger" / "morphology.yaml").read_text("utf-8"))
        self._lemmas = lemmas
        self._short_forms: dict[str, str] = table["short_forms"]
        self._verb_tags: dict[str, str] = table["verb_features"]
        self._past = frozenset(table["past_semtags"])
        self._by_word, self._by_semtag = _by_key(table["words"]), _by_key(table["semtags"])

    def analyse(self, text: str, category: Category, semtag: str) -> tuple[str, str]:
        form = " ".join(map(normal_form, text.replace("’", "'").split()))
        tag = self._word_class(form, category, semtag)
        if form in self._short_forms and tag != "POS":
            lemma = self._short_forms[form]
            if category.argument.feature == "pt":
                lemma = "have"
        elif tag in ("VB", "NNP"):
            lemma = form  # "to found a firm"
        else:
            lemma = self._lemmas.get(_WORD_CLASSES.get(tag[:2], ""), {}).get(form, form)
        if lemma != form:
            if tag == "NN":
                tag = "NNS"
            elif tag == "JJ":
                tag = "JJS" if form.endswith("st") else "JJR"
            elif tag == "VBP" and form.endswith("s"):
                tag = "VBZ"
        return lemma, tag

    def _word_class(self, form: str, category: Category, semtag: str) -> str:
        if category.is_punctuation or not any(map(str.isalnum, form)):
            return "POS" if semtag == "HAS" else self._by_word.get(form, "SYM")
        if semtag == "HAS" and form == "'s":
            return "POS"
        if category.name == "pr":
            return "RP"
        core = category
        while core.arity > 1 and not core.is_modifier:
            core = core.result
        is_inverted = category.feature == "q" and category.arity > 1 and not core.is_modifier
        is_imperative_do = form == "do" and category.is_modifier
        if (core.shape is VP or is_inverted or is_imperative_do) and category.feature in self._verb_tags:
            if self._by_word.get(form) == "MD":
                return "MD"
            tag = self._verb_tags[category.feature]
            return "VBD" if tag == "VBP" and semtag in self._past else tag
        is_noun = category.name == "n" and not core.is_modifier
        if (tag := self._by_word.get(form, "")) and (tag == "NNS" or not (is_noun and semtag == "CON")):
            return "PRP$" if tag == "PRP" and category.slash == FORWARD else tag
        if semtag in self._by_semtag:
            return self._by_semtag[semtag]
        if is_noun:
            return "JJ" if category.argument is N and category.slash else "NN"
        if category.is_modifier:
            return "JJ" if category.argument.name == "n" and not category.argument.is_modifier else "RB"
        return "IN" if category.slash else "NN"
