"""Reads a sentence of the small English from its text alone: its truth conditions, and a derivation."""

import re
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.model_checker import logic
from tests.model_checker.chains import language
from tests.model_checker.chains.language import INTRANSITIVE, NAMES, NUMERALS, OPPOSITES, TRANSITIVE
from tests.model_checker.trees import Tree, ba, bxc, coordinated, fa, lx, punctuated, slash, word

AFTER_VERB = "(s\\np)\\(s\\np)"
# The words of the generator's twins and frames.
FILLERS = {
    name: [each.lower().replace("n't", " n't") for each in items.split(", ")]
    for name, items in yaml.safe_load(
        (Path(__file__).parents[3] / "resources/rewrite/fillers.yaml").read_text()
    ).items()
}
DEEDS = [*FILLERS["did"], *FILLERS["did not"], *FILLERS["must do"]]
RESULTS = [*FILLERS["result"], *FILLERS["denied result"]]
DENYING = [
    *(f"it is {word} that" for word in ("not true", "false", "unlikely")),
    "there is no evidence that",
    *(f"{who} doubt that" for who in ("i", "we")),
    *(f"{who} {verb} that" for who in FILLERS["name"] for verb in ("denies", "denied", "doubts")),
]
AFFIRMING = [
    "it is true that",
    *(f"nobody {verb} that" for verb in ("denies", "doubts")),
    *(f"{who} do n't {verb} that" for who in ("i", "we") for verb in ("deny", "doubt")),
]
KNOWING = [
    f"{who} {verb}" for who in ("i", "we") for verb in ("know", "remember", "can name", "can think of")
]
NEVER = ["never", "rarely", "seldom", "hardly ever"]
# Whoever does one of these does not do the rest of the phrase, whose verb has this form.
NOT_DOING = {
    **{f"{verb} to": "b" for verb in ["refused", "declined", "forgot", "neglected", "fail", "forget"]},
    **{
        f"{verb} too {how} to": "b"
        for verb in ("felt", "seemed")
        for how in ["tired", "nervous", "weak", "shy"]
    },
    **{f"{verb} without": "ng" for verb in ("left", "leave", "went home", "came back")},
    **dict.fromkeys(["denied", "avoided"], "ng"),
}
PRONOUNS = {"nobody": "no", "no one": "no", "anyone": "any", "anybody": "any"} | {
    f"{word}every{ending}": f"{word}every" for word in ("", "not ") for ending in ("one", "body")
}

NOUNS = (
    {noun: noun for noun in FILLERS["people"]}
    | {form(noun): noun for noun in [*language.NOUNS, *FILLERS["person"]] for form in (str, language.plural)}
    | {"people": "person", "person": "person"}
)
FORMS = {"b": str, "dcl": language.past, "ng": lambda verb: verb.removesuffix("e") + "ing"}
VERBS = {form(verb): verb for verb in INTRANSITIVE | TRANSITIVE for form in FORMS.values()}
DETERMINERS = {
    **dict.fromkeys(["a few", "several", "many"], logic.at_least(2)),
    **dict.fromkeys(["a", "an", "some", "any", "the"], logic.some),
    **dict.fromkeys(["all the", "every", "each", "all", "both"], logic.every),
    **dict.fromkeys(["not all the", "not every", "not all"], logic.not_every),
    **dict.fromkeys(["none of the", "neither of the", "neither", "no"], logic.no),
    **dict.fromkeys(["very few", "not many", "few"], logic.between(0, 1)),
    "most": logic.most,
}
BOUNDS = {
    "at least": logic.at_least,
    "no fewer than": logic.at_least,
    "no more than": lambda n: logic.between(0, n),
    "more than": lambda n: logic.at_least(n + 1),
    "at most": lambda n: logic.between(0, n),
    "fewer than": lambda n: logic.between(0, n - 1),
    "exactly": lambda n: logic.between(n, n),
}
SEMTAGS = {"a": "DIS", "an": "DIS", "some": "DIS", "any": "DIS", "no": "NOT", "few": "QUV", "most": "QUV"}
CONNECTIVES = {"and": logic.both, "or": logic.either}


class UnreadError(ValueError):
    pass


class Read(NamedTuple):
    """`value(models)` is a relation; for a noun phrase, a function from a set to a truth value."""

    value: object
    tree: Tree | None = None  # only sentences that `language` draws need one


SOMETHING = Read(lambda m: lambda scope: logic.some(scope, scope))


def numerals_in(*texts):
    return tuple(
        each
        for each in (*NUMERALS, "twenty")
        if any(re.search(rf"(?<![Nn]o )\b{each}\b", text) for text in texts)
    )


def read(text, numerals=None):
    """The models have six things, so the `numerals` of a pair stand for 2, 3, … in their order."""
    reader = Reader(text, numerals or numerals_in(text))
    found = reader.sentence()
    reader.expect(".")
    return Read(found.value, found.tree and punctuated(found.tree, "."))


def _built(combine, *parts):
    return combine(*parts) if all(parts) else None


def _joined(link, left, right):
    tree = _built(coordinated, left.tree, link, right.tree)
    return Read(lambda m: CONNECTIVES[link](left.value(m), right.value(m)), tree)


def _negated(inner, tree=None):
    return Read(lambda m: logic.negate(inner.value(m)), tree)


def _narrowed(inner, other, tree):
    return Read(lambda m: logic.both(inner.value(m), other(m)), tree)


class Reader:
    def __init__(self, text, numerals):
        self.text, self.numerals = text, numerals
        self.words, self.place = re.findall(r"n't|\w+(?=n't)|\w+|[.,]", text.lower()), 0

    def sees(self, *choices, offset=0):
        ahead = " ".join(self.words[self.place + offset : self.place + offset + 9]) + " "
        return next((each for each in choices if ahead.startswith(f"{each} ")), None)

    def take(self, *choices):
        found = self.sees(*choices)
        self.place += len(found.split()) if found else 0
        return found

    def expect(self, *choices):
        if found := self.take(*choices):
            return found
        raise UnreadError(f"{self.text} (at word {self.place})")

    def sentence(self):
        if self.take("if"):
            condition, _, result = self.sentence(), self.expect(","), self.sentence()
            opening = _built(fa, word("(s/s)/s:dcl", "if", "IN", "SUB"), condition.tree)
            tree = _built(fa, opening and punctuated(opening, ","), result.tree)
            return Read(lambda m: logic.implies(condition.value(m), result.value(m)), tree)
        if self.take("unless"):
            condition, _, result = self.sentence(), self.expect(","), self.sentence()
            return Read(lambda m: logic.either(condition.value(m), result.value(m)))
        if result := self.take(*RESULTS):
            return Read(lambda m: m[result, 1][:1])
        if self.sees(*FILLERS["name"]) and (deed := self.sees(*FILLERS["did not"], offset=1)):
            self.place += len(deed.split()) + len(["name", ",", "but"])
            return _narrowed(self.sentence(), lambda m: m[deed, 1][:1], None)
        if knowing := self.take("i do n't know", *KNOWING):
            thing = self.noun_phrase()
            known = Read(lambda m: [thing.value(m)(m["known", 1])])
            return _negated(known) if "n't" in knowing else known
        if self.take(*DENYING):
            return _negated(self.sentence())
        if self.take(*AFFIRMING):
            return self.sentence()
        subject, body = self.noun_phrase(), self.verb_phrase("dcl")
        return Read(lambda m: [subject.value(m)(body.value(m))], _built(ba, subject.tree, body.tree))

    def noun_phrase(self):
        first = self.simple_noun_phrase()
        if not (self.sees("or") and self.sees(*DETERMINERS, *BOUNDS, offset=1)):
            return first
        self.take("or")
        second = self.noun_phrase()

        def value(m):
            left, right = first.value(m), second.value(m)
            return lambda scope: left(scope) | right(scope)

        return Read(value, _built(coordinated, first.tree, "or", second.tree))

    def simple_noun_phrase(self):
        if name := self.take(*map(str.lower, NAMES)):
            index = NAMES.index(name.title())
            return Read(lambda m: lambda scope: scope[index], lx("np", word("n", name.title(), "NNP", "PER")))
        is_subject = self.words[self.place - 1] != "know"
        if pronoun := self.take(*PRONOUNS):
            holds, noun, tree = (
                logic.every if PRONOUNS[pronoun] == "any" and is_subject else DETERMINERS[PRONOUNS[pronoun]],
                self.described(Read(lambda m: m["person", 1])),
                None,
            )
        elif bound := self.take(*BOUNDS):
            numeral, noun = self.expect(*self.numerals), self.noun()
            holds = BOUNDS[bound](min(self.numerals.index(numeral) + 2, 5))
            degree = word("(n/n)/(n/n)", bound.replace(" ", "~"), "RB", "INT")
            count = fa(degree, word("n/n", numeral, "CD", "QUC"))
            tree = noun.tree and lx("np", fa(count, noun.tree))
        else:
            text, noun = self.expect(*DETERMINERS), self.noun()
            holds, own = DETERMINERS[text], text.removeprefix("not ")
            tree = _built(fa, word("np/n", own, "DT", SEMTAGS.get(own, "AND")), noun.tree)
            tree = tree if own == text else _built(fa, word("np/np", "not", "RB", "NOT"), tree)

        def value(m):
            members = noun.value(m)
            return lambda scope: holds(members, scope)

        return Read(value, tree)

    def noun(self):
        return self.described(self.bare_noun())

    def bare_noun(self):
        if adjective := self.take(*language.ADJECTIVES):
            noun = self.bare_noun()
            return _narrowed(
                noun, lambda m: m[adjective, 1], fa(word("n/n", adjective, "JJ", "IST"), noun.tree)
            )
        text = self.expect(*NOUNS)
        tree = word("n", text, "NN" if NOUNS[text] == text else "NNS", "CON", NOUNS[text])
        return Read(lambda m: m[NOUNS[text], 1], tree)

    def described(self, noun):
        if self.take("without"):
            lacking = self.expect(*FILLERS["thing"])
            return _narrowed(noun, lambda m: m[lacking, 1], None)
        if not (marker := self.take("that", "who")):
            return noun
        body = self.verb_phrase("dcl")
        clause = _built(fa, word("(n\\n)/(s:dcl\\np)", marker, "WDT", "AND"), body.tree)
        return _narrowed(noun, body.value, _built(ba, noun.tree, clause))

    def verb_phrase(self, form):
        first = self.predicate(form)
        # After "didn't", a verb in the past tense belongs to a clause further out.
        verbs = [text for text, lemma in VERBS.items() if text == FORMS[form](lemma)]
        if self.sees("and", "or") and self.sees(*verbs, offset=1):
            return _joined(self.take("and", "or"), first, self.verb_phrase(form))
        return first

    def predicate(self, form):
        if deed := self.take(*DEEDS):
            return Read(lambda m: m[deed, 1])
        if self.take("did n't", "did not"):
            body = self.verb_phrase("b")
            did = word("(s:dcl\\np)/(s:b\\np)", "did", "VBD", "PST", "do")
            return _negated(
                body, _built(fa, bxc(did, word(AFTER_VERB, "n't", "RB", "NOT", "not")), body.tree)
            )
        if self.take("did"):
            return self.verb_phrase("b")
        if self.take(*NEVER):
            return _negated(self.verb_phrase(form))
        if self.take("managed to"):
            return self.verb_phrase("b")
        if self.take("failed to"):
            return _negated(self.verb_phrase("b"))
        if words := self.take(*NOT_DOING):
            return _narrowed(_negated(self.verb_phrase(NOT_DOING[words])), lambda m: m[words, 1], None)
        if be := self.take("was", "were"):
            return _negated(self.after_be(be)) if self.take("n't", "not", *NEVER) else self.after_be(be)
        return self.event(form)

    def after_be(self, be):
        if state := self.take(*language.STATES):
            said = Read(lambda m: m[state, 1], word("s:adj\\np", state, "JJ", "IST"))
        else:
            text = self.expect(*VERBS)
            agent = self.noun_phrase() if self.take("by") else SOMETHING
            by = _built(fa, word(slash(AFTER_VERB, "/", "np"), "by", "IN", "REL"), agent.tree)
            tree = _built(ba, word("s:pss\\np", text, "VBN", "EXS", VERBS[text]), by)
            said = Read(
                lambda m: [*map(agent.value(m), zip(*logic.rows(m[VERBS[text], 2]), strict=True))], tree
            )
        category = said.tree and slash("s:dcl\\np", "/", said.tree.category)
        return Read(said.value, said.tree and fa(word(category, be, "VBD", "PST", "be"), said.tree))

    def event(self, form):
        text = self.expect(*VERBS)
        lemma, category, tags = VERBS[text], f"s:{form}\\np", ("VB", "EXS") if form == "b" else ("VBD", "EPS")
        if lemma in TRANSITIVE:
            thing = self.noun_phrase()
            tree = _built(fa, word(slash(category, "/", "np"), text, *tags, lemma), thing.tree)
            return Read(lambda m: [*map(thing.value(m), logic.rows(m[lemma, 2]))], tree)
        verb = Read(lambda m: m[lemma, 1], word(category, text, *tags, lemma))
        if adverb := self.take(*language.ADVERBS, *OPPOSITES, "roughly"):
            return _narrowed(
                verb, lambda m: m[adverb, 1], ba(verb.tree, word(AFTER_VERB, adverb, "RB", "IST"))
            )
        return verb
