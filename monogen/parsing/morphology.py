"""A token's lemma, from its spelling, Penn Treebank tag and category."""

from __future__ import annotations

from collections.abc import Mapping

from monogen.ccg import Category
from monogen.parsing.words import normal_form
from monogen.system.yaml_files import shipped_yaml


class Morphology:
    def __init__(self, lemmas: Mapping[str, Mapping[str, str]]) -> None:
        table = shipped_yaml("parsing/morphology.yaml")
        self._short_forms: dict[str, str] = table["short_forms"]
        self._never_short: list[str] = table["never_short"]
        self._by_complement: dict[str, str] = table["short_by_complement"]
        self._short_by_tag: dict[str, str] = table["short_by_tag"]
        self._by_tag = {tag: lemmas[word_class] for tag, word_class in table["inflected"].items()}
        self._past, self._graded = table["past"], table["graded"]
        self._endings: dict[str, dict[str, str]] = table["endings"]

    def analyse(self, text: str, tag: str, category: Category) -> tuple[str, str]:
        """The lemma, and the tag as the derivation corrects it."""
        if tag in self._past and category.feature == "b" and not category.is_modifier:
            tag = "VB"  # "will found a firm"
        elif tag in self._graded and " " in text and category.is_modifier:
            tag = "RB"  # "at least" is no superlative
        return self._lemma(text, tag, category), tag

    def _lemma(self, text: str, tag: str, category: Category) -> str:
        form = " ".join(map(normal_form, text.replace("’", "'").split()))
        if form in self._short_forms and tag not in self._never_short:
            special = self._by_complement.get(category.argument.feature) or self._short_by_tag.get(tag)
            return special or self._short_forms[form]
        listed = self._by_tag.get(tag, {})
        if form in listed or tag not in self._endings:
            return listed.get(form, form)
        start, space, last = form.rpartition(" " if " " in form else "-")
        if last in listed:
            return start + space + listed[last]
        ending = next((ending for ending in self._endings[tag] if form.endswith(ending)), "")
        return form.removesuffix(ending) + self._endings[tag].get(ending, "")
