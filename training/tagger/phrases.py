"""Words and phrases of tagged sentences, by kind, to fill the grammar's slots."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from monogen.ccg import Node, parse_category
from monogen.lexicon.inflection import inflect, lemmatize
from monogen.lexicon.wordnet import load_wordnet
from monogen.parsing.chart.derive import derive
from training.tagger.examples import Example, Tagged

_EVENTS = {"EPS", "ENS", "EXS", "EXG", "EXT"}
_NOT_PLAIN_VERBS = {"be", "have", "do", "get", "let", "bear"}
_WORD_KINDS = {
    (r"s:adj\np", "IST"): "adjective",
    (r"s:adj\np", "DEG"): "adjective",
    ("n/n", "IST"): "attributive",
    ("n/n", "DEG"): "attributive",
    ("n/n", "COL"): "attributive",
}
_VERB_KINDS = {r"s\np": "intransitive", r"(s\np)/np": "transitive"}
_NOUN_KINDS = {("n", "CON"): ("singular", "plural"), ("n", "ROL"): ("role", "roles")} | {
    ("n/pp", "CON"): ("relational", "relationals")
}


class Phrases:
    def __init__(self, examples: Iterable[Example], rare_words: Iterable[tuple[str, str]] = ()) -> None:
        """`rare_words` are more (kind, word) pairs, for the words that the examples lack."""
        counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
        phrases: defaultdict[str, dict[tuple[Tagged, ...], None]] = defaultdict(dict)
        for example in examples:
            example = [Tagged(token.text, token.category, token.semtag) for token in example]
            if example[0].text != "I" and not _is_name(example[0]):
                example[0] = Tagged(example[0].text.lower(), example[0].category, example[0].semtag)
            for kind, word in _words(example):
                counts[kind][word] += 1
            for kind, phrase in _phrases(example):
                phrases[kind][tuple(phrase)] = None
        for kind, word in rare_words:
            counts[kind][word] += 1
        # By the square root of its count: common words recur, and rare ones get their turn.
        self.words = {
            kind: [word for word, count in found.items() for _ in range(round(count**0.5))]
            for kind, found in counts.items()
        }
        self.phrases = {kind: list(found) for kind, found in phrases.items()}


def _is_name(token: Tagged) -> bool:
    return token.semtag in ("PER", "GPE", "GPO", "ORG", "GEO", "ART")


def _words(example: Example) -> Iterator[tuple[str, str]]:
    wordnet = load_wordnet()
    for before, token in zip([None, *example], example, strict=False):
        word, key = token.text, (token.category, token.semtag)
        if not (word.isalpha() and word.islower() and len(word) > 2):
            continue
        if key in _WORD_KINDS and wordnet.lemmas(word, "a"):
            yield _WORD_KINDS[key], word
        elif key in _NOUN_KINDS and wordnet.lemmas(word, "n") and word not in ("one", "ones"):
            yield from _nouns(word, key, before)
        elif token.category == r"(s\np)\(s\np)" and token.semtag == "IST" and word.endswith("ly"):
            yield "adverb", word
        elif token.semtag in _EVENTS and (lemma := lemmatize(word, "v")) not in _NOT_PLAIN_VERBS:
            category = parse_category(token.category)
            kind = _VERB_KINDS.get(category.shape.text)
            if kind and category.feature in ("dcl", "b", "pt") and wordnet.senses(lemma, "v"):
                yield kind, lemma


def _nouns(word: str, key: tuple[str, str], before: Tagged | None) -> Iterator[tuple[str, str]]:
    lemma = lemmatize(word, "n")
    if lemma == word and before and before.semtag in _EVENTS and key == ("n", "CON"):
        yield "mass", word
    elif lemma != word or (before and before.category.startswith("np/")):
        yield from zip(_NOUN_KINDS[key], (lemma, inflect(lemma, "NNS")), strict=True)


def _phrases(example: Example) -> Iterator[tuple[str, Example]]:
    tree = derive([parse_category(token.category) for token in example], [token.text for token in example])
    if tree is None:
        return
    if tree.category.text == "s:dcl" and example[-1].text == "." and len(example) < 16:
        yield from [("clause", example[:-1])] * all(token.text not in '.",;!?' for token in example[:-1])
    for node in tree.walk():
        phrase = example[node.start : node.end]
        if len(phrase) <= 10 and all(token.text[0].isalnum() or token.text == "'s" for token in phrase):
            yield from _kinds(node, phrase)


def _kinds(node: Node, phrase: Example) -> Iterator[tuple[str, Example]]:
    category, first = node.category, phrase[0]
    if category.text == "np" and len(phrase) > 1:
        yield "noun_phrase", phrase
    elif category.text == "n" and len(phrase) == 1:
        if first.semtag in ("PER", "ORG", "GPE"):
            yield "name", phrase
        elif first.semtag == "CON" and " " in first.text and not first.text.endswith("s"):
            yield "compound", phrase
    elif category.text == r"s:adj\np" and first.semtag != "NOT":
        yield "adjective_phrase", phrase
    elif category.text == r"(s\np)\(s\np)" and first.semtag == "REL" and len(phrase) > 1:
        yield "adverbial", phrase
    elif category.shape.text == r"s\np" and first.semtag in _EVENTS and first.text.isalpha():
        yield from _verb_phrases(phrase)


def _verb_phrases(phrase: Example) -> Iterator[tuple[str, Example]]:
    """A verb phrase in each of the forms that it can be put in."""
    verb, *rest = phrase
    lemma, feature = lemmatize(verb.text, "v"), parse_category(verb.category).feature
    if feature == "pss":
        yield "verb_phrase_v", phrase
    elif lemma != "be" and not any(token.category == "conj" for token in rest):
        takes_pp = verb.category.endswith(r"\np)/pp") and len(rest) > 1 and rest[0].category == "pp/np"
        for form in "zpdwbgt":
            inflected = conjugate(lemma, form, verb.category.replace(f"s:{feature}", "s:{}", 1))
            yield f"verb_phrase_{form}", [inflected, *rest]
            if takes_pp:
                yield f"prepositional_verb_{form}", [inflected, rest[0]]


# By form: Penn tag, category feature, a main verb's semantic tag, an auxiliary's, and the form of "be".
_FORMS = {
    "z": ("VBZ", "dcl", "ENS", "NOW", "is"),
    "p": ("VB", "dcl", "ENS", "NOW", "are"),
    "d": ("VBD", "dcl", "EPS", "PST", "was"),
    "w": ("VBD", "dcl", "EPS", "PST", "were"),
    "b": ("VB", "b", "EXS", "NIL", "be"),
    "g": ("VBG", "ng", "EXG", "PRG", "being"),
    "t": ("VBN", "pt", "EXT", "PFT", "been"),
    "v": ("VBN", "pss", "EXS", "NIL", "been"),
}


def conjugate(lemma: str, form: str, category: str, *, auxiliary: bool = False) -> Tagged:
    """`category` has ``{}`` where the form's feature goes."""
    tag, feature, main_semtag, auxiliary_semtag, be = _FORMS[form]
    text = be if lemma == "be" else inflect(lemma, tag)
    return Tagged(text, category.format(feature), auxiliary_semtag if auxiliary else main_semtag)
