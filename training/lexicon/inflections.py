"""Writes inflections.tsv: the forms of everyday nouns and verbs that the regular rules get wrong."""

from collections.abc import Iterator

import inflect
import lemminflect
from wordfreq import top_n_list, zipf_frequency

from monogen.lexicon.inflection import regular_form
from monogen.lexicon.wordnet import load_wordnet
from training.lexicon.files import RESOURCES

WORDS = 60_000


def irregular_forms() -> Iterator[tuple[str, str, str]]:
    wordnet, english = load_wordnet(), inflect.engine()
    for lemma in sorted(filter(str.isalpha, top_n_list("en", WORDS))):
        forms: dict[str, tuple[str, ...]] = {}
        if wordnet.senses(lemma, "v"):
            forms = {tag: lemminflect.getInflection(lemma, tag) for tag in ("VBZ", "VBD", "VBN", "VBG")}
        if wordnet.senses(lemma, "n") and len(lemma) > 1:
            plural = english.plural_noun(lemma)
            listed = lemminflect.getAllInflections(lemma, "NOUN").get("NNS", ())
            # lemminflect lists a mass noun as its own plural, and inflect knows pronouns such as "mine".
            plurals = [form for form in listed if form != lemma or plural == lemma] or [plural]
            best = max(*plurals, regular_form(lemma, "NNS"), key=lambda form: zipf_frequency(form, "en"))
            forms["NNS"] = (best,) if zipf_frequency(best, "en") else ()
        for tag, choices in forms.items():
            if choices and choices[0].isalpha() and choices[0] != regular_form(lemma, tag):
                yield lemma, tag, choices[0]


def main() -> None:
    lines = ["# Made by training/lexicon/inflections.py.", *map("\t".join, irregular_forms())]
    (RESOURCES / "inflections.tsv").write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
