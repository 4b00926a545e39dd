"""The chance that a strict reader finds a pair usable: logistic regression over plain features of it.

resources/dataset/score.tsv has the weights, and `make score` learns them from readers' judgements.
"""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from math import exp

from monogen.dataset.cues import words_of
from monogen.lexicon.tables import word_list
from monogen.natlog import Analysis, Edit
from monogen.natlog.edit import COORDINATIONS, MODIFIERS, Family
from monogen.parsing.boundaries import zipf
from monogen.rewrite import Candidate
from monogen.syntax import NOWHERE, Role

_CONTENT = (Role.OBJECT, Role.PREDICATE, Role.COMPLEMENT, Role.PREPOSITIONAL, Role.ATTRIBUTE, Role.RELATIVE)


def score(pairs: list[Candidate], source: str) -> float:
    """Of one pair; or the mean for a pair and its swap, which have the same steps."""
    weights = _weights()
    shared = sum(weights.get(name, 0) for name in _either_way(pairs[0], source))
    odds = (shared + sum(weights.get(name, 0) for name in _one_way(pair)) for pair in pairs)
    return round(sum(1 / (1 + exp(-each)) for each in odds) / len(pairs), 3)


def features(pair: Candidate, source: str) -> list[str]:
    return [*_either_way(pair, source), *_one_way(pair)]


def _one_way(pair: Candidate) -> Iterator[str]:
    label = pair.label
    yield label
    if pair.claim:
        yield from _of_claim(pair)
    yield from (f"{label} by {link.kind.family} {link.mark.polarity}" for link in pair.links)


def _either_way(pair: Candidate, source: str) -> Iterator[str]:
    own, sides = words_of(source), [words_of(pair.text), words_of(pair.result)]
    shorter, longer = sorted(sides, key=len)
    yield from (
        "any pair",
        f"steps {len(pair.links)}",
        f"holds the source: {source in (pair.text, pair.result)}",
    )
    yield from (f"shorter {_size(len(shorter))}", f"longer {_size(len(longer))}")
    yield f"left out of the source {_size(len(set(own).difference(*sides)))}"
    function_words, new = word_list("function words"), {*shorter, *longer}.difference(own)
    yield from (f"new word {word}" for word in sorted(new))
    yield f"new content words {min(len(new - function_words), 4)}"
    yield from (f"has {word}" for word in sorted({*longer}) if word in function_words or not word.isalnum())
    for words in sides:
        last = (word if word in function_words or not word.isalnum() else "_" for word in words[-2:])
        yield f"ends {' '.join(last)}"
    yield f"opens with {shorter[0] if shorter[0] in function_words else '_'}"
    yield f"is tidy: {source[0].isupper() and source[-1] == '.' and ' i ' not in source}"
    # A rare word often stands in a phrase that cannot lose a part, and seldom suits a frame.
    rarest = int(2 * min(zipf(word) for word in longer if word[0].isalnum()))
    yield from (f"rarest word {rarest}", f"rarest word {rarest // 2} with {bool(new - function_words)}")
    yield f"flips {pair.mark.depth}"
    for link in pair.links:
        if link.site:
            for step in link.mark.steps:
                yield from (f"under {step.operator}", f"{link.kind.family} under {step.operator}")
            yield from _of_step(
                *link.site, is_new=not {*link.site[0].words.words[slice(*link.site[1].span)]} <= {*own}
            )


def _of_claim(pair: Candidate) -> Iterator[str]:
    claim, last = pair.links[-1].after, pair.links[-1]
    syntax, said = claim.syntax, words_of(pair.result)
    subject = syntax.subjects.get(syntax.root, syntax.root)
    old, new = set(words_of(last.before.text)) - {*said}, {*said} - set(words_of(last.before.text))
    own = [
        "claim",
        f"claim {_size(len(said))}",
        f"claim by {last.kind}",
        f"claim's subject {claim.words.lexname(subject) or claim.tokens[subject].semtag}",
        f"claim's subject after {syntax.determiner(subject)}",
        f"claim's verb {claim.words.lemmas[syntax.root]}",
        f"claim's verb {claim.modal(syntax.root)} {syntax.categories[syntax.root].feature}",
        f"claim's verb takes {min(len(syntax.dependents(syntax.root, *_CONTENT)), 2)}",
        f"claim's verbs {min(sum(map(syntax.is_verb, range(len(syntax.words)))), 3)}",
        *(f"claim's verb is {flag}" for flag in sorted(claim.entry(syntax.root).flags)),
        *(
            f"claim has {word}"
            for word in sorted({*said})
            if word in word_list("function words") or not word.isalnum()
        ),
    ]
    for analysis, edit in (
        link.site for link in pair.links if link.site and link.kind.family not in MODIFIERS
    ):
        role, governor = analysis.syntax.roles[edit.head], analysis.syntax.governors[edit.head]
        tag = analysis.tokens[edit.head].semtag
        yield f"{edit.kind} of {role} {tag} {len(edit.words) > 1} {bool(edit.phrases)}"
        yield f"{edit.kind} under {analysis.words.lemmas[governor] if role is not Role.ROOT else ''}"
    if len(old) <= 1 and len(new) <= 1:
        yield f"claim has {' '.join(new)} for {' '.join(old)}"
    yield from own
    yield from (f"{pair.claim} {pair.label}: {name}" for name in own)


def _of_step(analysis: Analysis, edit: Edit, *, is_new: bool) -> Iterator[str]:
    family, words, syntax = edit.kind.family, analysis.words, analysis.syntax
    yield from (
        family,
        f"{family} formal: {words.is_formal}",
        f"{family} doubts {min(len(analysis.sentence.doubts), 3)}",
    )
    unknown = sum(not words.lexname(index) for index, each in enumerate(words.classes) if each == "n")
    yield f"unknown words {min(unknown, 2)}"
    if family not in (*MODIFIERS, *COORDINATIONS, Family.SUBSTITUTION):
        return
    (start, end), head = edit.span, edit.head
    host = head if edit.host == NOWHERE else edit.host
    others = [index for index in syntax.dependents(host, *_CONTENT) if index != head]
    own = (
        f"new: {is_new}",
        f"size {_size(end - start)}",
        f"head {words.lemmas[head]}",
        f"head is {syntax.roles[head]} {analysis.tokens[head].pos}",
        *(f"head is {flag}" for flag in sorted(analysis.entry(head).flags)),
        f"object {words.lexname(syntax.objects[head])}" if head in syntax.objects else "no object",
        f"host {words.lemmas[host]}",
        f"host is {words.lexname(host)}",
        f"host is {syntax.place(host)[0]} {syntax.categories[host].feature}",
        f"host after {syntax.determiner(host)} {words.is_plural(host)}",
        *(f"host is {flag}" for flag in sorted(analysis.entry(host).flags)),
        f"host keeps {min(len(others), 2)} {words.classes[host]}",
        f"after {_shape(analysis, start - 1)}",
        f"before {_shape(analysis, end)}",
        f"clauses above {min(sum(map(syntax.is_verb, syntax.above(head))), 3)}",
        f"host is said again: {words.lemmas.count(words.lemmas[host]) > 1}",
        f"head is said again: {words.lemmas.count(words.lemmas[head]) > 1}",
    )
    yield from own
    yield from (f"{family}: {name}" for name in own)


def _shape(analysis: Analysis, index: int) -> str:
    word = analysis.syntax.word(index)
    return (analysis.words.classes[index] or word) if word else "the edge"


def _size(count: int) -> int:
    return (count * count).bit_length()


@cache
def _weights() -> dict[str, float]:
    lines = files("monogen.resources").joinpath("dataset/score.tsv").read_text("utf-8").splitlines()
    return {name: float(weight) for weight, _, name in (line.partition("\t") for line in lines[1:])}
