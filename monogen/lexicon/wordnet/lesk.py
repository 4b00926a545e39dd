"""Word senses by extended Lesk: gloss overlap, sense frequency, the verb's frame and the words around it,
weighed by a log-linear model whose probability is the confidence."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain
from math import exp, log, log1p
from operator import mul

import msgspec

from monogen.lexicon.forms import WordForms, frame_of
from monogen.lexicon.tables import items, read_counts, rows, word_list
from monogen.lexicon.usage.contexts import noun_contexts
from monogen.lexicon.wordnet.database import load_wordnet
from monogen.syntax import Role

CUE_KINDS = ("frame", "tag", "argument", "class", "word")
_CANDIDATES = 6  # senses beyond these, by frequency, are almost never the right one
_NEGLIGIBLE = 0.002
_NEIGHBOURS = 8
_NO_FRAMES: frozenset[int] = frozenset()
_WORD = re.compile(r"[a-z]+")
_ENDING = re.compile(r"(?<=...)(ing|ed|es|s|e)$")

Cue = tuple[str, str]


class SenseChoice(msgspec.Struct, frozen=True, gc=False):
    sense: str
    confidence: float


class SenseCounts(msgspec.Struct):
    """What annotated text shows. A word is ``lemma.pos``, and a sense is its number."""

    senses: dict[str, dict[int, float]] = {}
    cues: dict[str, dict[str, dict[int, float]]] = {}  # word, cue, sense
    lexnames: dict[str, dict[str, float]] = {}  # cue, lexicographer file: for words that were never seen
    rarity: dict[str, float] = {}  # inverse document frequency of the commoner stems in glosses
    weights: dict[str, list[float]] = {}  # part of speech, feature


class Candidate(msgspec.Struct, frozen=True, gc=False):
    number: int
    name: str
    prior: float
    features: tuple[float, ...]  # those that the sentence has no part in


class Lesk:
    def __init__(self, counts: SenseCounts) -> None:
        self.counts = counts
        self.candidates = lru_cache(1 << 14)(self._candidates)

    def rank(self, forms: WordForms, index: int) -> list[SenseChoice]:
        """The word's senses, likeliest first. A tie goes to the commoner sense."""
        headword = forms.headword(index)
        if headword is None or not (candidates := self.candidates(*headword)):
            return []
        if len(candidates) == 1:
            return [SenseChoice(candidates[0].name, 1.0)]
        weights = self.counts.weights[headword[1]]
        odds = [exp(sum(map(mul, weights, features))) for features in self.features(forms, index, *headword)]
        total = sum(odds)
        choices = (SenseChoice(c.name, odd / total) for c, odd in zip(candidates, odds, strict=True))
        return sorted(choices, key=lambda choice: -choice.confidence)

    def features(self, forms: WordForms, index: int, lemma: str, pos: str) -> Iterator[list[float]]:
        """One row for each candidate."""
        cues = list(cues_of(forms, index))
        seen = self.counts.cues.get(f"{lemma}.{pos}", {})
        evidence = [
            (CUE_KINDS.index(kind), seen[cue], sum(seen[cue].values())) for kind, cue in cues if cue in seen
        ]
        by_lexname = [self.counts.lexnames[cue] for _, cue in cues if cue in self.counts.lexnames]
        context = {cue for kind, cue in cues if kind == "word"}
        is_verb = forms.syntax.is_verb(index)
        frames = _wordnet_frames().get(_frame(forms, index), _NO_FRAMES) if is_verb else _NO_FRAMES
        has_object = is_verb and _object(forms, index) is not None
        for candidate in self.candidates(lemma, pos):
            synset, (own, nearby) = load_wordnet().synset(candidate.name), _signatures(candidate.name)
            lifts = [0.0] * len(CUE_KINDS)
            for kind, counts, total in evidence:
                lifts[kind] += _lift(counts.get(candidate.number, 0), total, candidate.prior)
            lifts[-1] /= max(len(context), 1) ** 0.5
            yield [
                *candidate.features,
                *lifts,
                sum([lift.get(synset.lexname, lift[""]) for lift in by_lexname]),
                self._overlap(context & own),
                self._overlap(context & nearby),
                float(not frames.isdisjoint(synset.frames)),
                float(has_object and _wordnet_frames()["object"].isdisjoint(synset.frames)),
            ]

    def _overlap(self, shared: set[str]) -> float:
        if not shared:
            return 0.0
        return log1p(sum(self.counts.rarity.get(stem, 9.0) for stem in sorted(shared)) / 4)

    def _candidates(self, lemma: str, pos: str) -> tuple[Candidate, ...]:
        wordnet = load_wordnet()
        tagged = wordnet.tag_counts(lemma, pos)
        seen = self.counts.senses.get(f"{lemma}.{pos}", {})
        smoothed = [count + 1 / number for number, (_, count) in enumerate(tagged, 1)]
        found = []
        for number, (name, _) in enumerate(tagged, 1):
            semcor = smoothed[number - 1] / sum(smoothed)
            prior = (seen.get(number, 0) + semcor) / (sum(seen.values()) + 1)
            if prior < _NEGLIGIBLE:
                continue
            synset = wordnet.synset(name)
            features = (
                log(prior),
                log(semcor),
                float(number in seen),
                float(number == 1),
                float(synset.words[0].lower() == lemma),
                float(lemma not in synset.words),  # a name
                log1p(len(synset.hyponyms)),
                self.counts.lexnames.get("", {}).get(synset.lexname, 0.0),
            )
            found.append(Candidate(number, f"{lemma.replace(' ', '_')}.{pos}.{number:02}", prior, features))
        return tuple(sorted(found, key=lambda candidate: -candidate.prior)[:_CANDIDATES])


def cues_of(forms: WordForms, index: int) -> Iterator[Cue]:
    """What the sentence shows about a word, each with its kind."""
    syntax = forms.syntax
    if syntax.is_verb(index):
        yield "frame", f"frame {_frame(forms, index)}"
        yield "tag", f"form {syntax.categories[index].feature}"
        for name, head in (("subject", syntax.agent(index)), ("object", _object(forms, index))):
            if head is not None:
                yield "class", f"{name} {_rough_class(forms, head)}"
                if name == "object" and forms.is_copula(index):
                    yield "argument", f"determiner {forms.determiner(head)}"
                if not forms.is_named_person(head):
                    yield "argument", f"{name} {forms.lemmas[head]}"
        following = [i for i in syntax.dependents(index, Role.PREPOSITIONAL, Role.PARTICLE) if i > index]
        if following:
            yield "argument", f"before {forms.words[following[0]]}"
    elif forms.classes[index] == "n":
        yield "frame", f"takes {frame_of(syntax.categories[index])}"
        yield "tag", f"tag {forms.tokens[index].semtag}"
        if syntax.roles[index] is not Role.ATTRIBUTE:
            yield "class", f"{forms.form(index)} {forms.determiner(index)}"
            yield from (("argument", context) for context in noun_contexts(forms, index))
    own = _stems_of(forms.words[index]) | _stems_of(forms.lemmas[index])
    yield from (("word", stem) for stem in _sentence_stems(tuple(forms.lemmas)) if stem not in own)


def _frame(forms: WordForms, verb: int) -> str:
    """What follows the verb when it is active: "", "np", "np pp", "pr", "to"..."""
    frame = frame_of(forms.syntax.categories[verb])
    return f"np {frame}".strip() if forms.syntax.is_passive(verb) else frame


def _object(forms: WordForms, verb: int) -> int | None:
    if forms.is_copula(verb) and _frame(forms, verb) == "np":
        return forms.syntax.dependent(verb, Role.PREDICATE)
    return forms.syntax.patient(verb)


def _rough_class(forms: WordForms, index: int) -> str:
    if forms.is_named_person(index):
        return "noun.person"
    wordnet = load_wordnet()
    senses = wordnet.senses(forms.lemmas[index], "n") if forms.classes[index] else ()
    return wordnet.synset(senses[0]).lexname if senses else "other"


def _lift(count: float, total: float, prior: float) -> float:
    return log((count + 2 * prior) / (total + 2) / prior)


def stems(texts: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(_stems_of, " ".join(texts).split()))


@lru_cache(1 << 16)
def _stems_of(text: str) -> frozenset[str]:
    words = _WORD.findall(text.lower())
    return frozenset([_ENDING.sub("", word) for word in words if word not in word_list("function words")])


@lru_cache(1 << 4)
def _sentence_stems(lemmas: tuple[str, ...]) -> list[str]:
    return sorted(stems(lemmas))


@lru_cache(1 << 14)
def _signatures(sense: str) -> tuple[frozenset[str], frozenset[str]]:
    """The words of the sense's own entry, and those of its neighbours' entries."""
    wordnet = load_wordnet()
    synset = wordnet.synset(sense)
    neighbours = chain(synset.hypernyms, synset.related[:_NEIGHBOURS], synset.hyponyms[:_NEIGHBOURS])
    entries = [(s.gloss, *s.words, *s.examples) for s in (synset, *map(wordnet.synset, neighbours))]
    return stems(entries[0]), stems(chain.from_iterable(entries[1:]))


@cache
def _wordnet_frames() -> dict[str, frozenset[int]]:
    return {
        frame.strip("-"): frozenset(map(int, items(numbers))) for frame, numbers in rows("wordnet/frames.tsv")
    }


@cache
def load_lesk() -> Lesk:
    return Lesk(read_counts("wordnet/senses.json.gz", SenseCounts))
