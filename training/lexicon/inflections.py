"""Writes inflections.tsv, the forms that the regular rules get wrong, and rare_forms.tsv."""

from collections.abc import Iterator

import inflect
import lemminflect
from wordfreq import top_n_list, zipf_frequency

from monogen.lexicon.inflection import inflect as inflected
from monogen.lexicon.inflection import regular_form
from monogen.lexicon.usage.noun_groups import load_nouns
from monogen.lexicon.usage.verb_groups import load_verb_links
from monogen.lexicon.wordnet import load_wordnet
from training.lexicon.files import write_lines

WORDS = 60_000
RARE = 3.0  # on the Zipf scale: once in a million words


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


def rare_forms() -> list[str]:
    nouns = (noun for noun in load_nouns().by_sense.values() if noun.countability in ("count", "both"))
    forms = {inflected(noun.text, "NNS") for noun in nouns if "source" not in noun.notes}
    forms.update(inflected(verb, tag) for verb in load_verb_links() for tag in ("VBZ", "VBD", "VBN", "VBG"))
    return sorted(form for form in forms if min(zipf_frequency(word, "en") for word in form.split()) < RARE)


def write_forms() -> None:
    write_lines("inflections.tsv", map("\t".join, irregular_forms()))
    write_lines("rare_forms.tsv", rare_forms())
