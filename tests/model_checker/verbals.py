"""Draws verb phrases. Quantifiers take scope in the order in which they are spoken."""

from tests.model_checker import logic, vocabulary
from tests.model_checker.logic import Meaning
from tests.model_checker.phrases import NEGATED, Phrase
from tests.model_checker.trees import ba, bxc, fa, fc, lx, slash, word

AFTER_VERB = "(s\\np)\\(s\\np)"
BEFORE_VERB = "(s\\np)/(s\\np)"
RAISED_OBJECT = "(s:X\\np)\\((s:X\\np)/np)"


def vp(form):
    return f"s:{form}\\np"


class Verbals:
    """The half of the grammar that makes verb phrases."""

    def verb(self, lemmas, form, *arguments, places=1):
        lemma, category = self.fresh(lemmas), vp(form)
        for argument in reversed(arguments):
            category = slash(category, "/", argument)
        text, pos = vocabulary.inflected(lemma, form)
        return self.content(category, text, pos, "EPS" if form == "dcl" else "EXS", lemma, places)

    def transitive_verb(self, form, places=2):
        verb = self.verb(vocabulary.TRANSITIVE, form, "np", places=places)
        if self.chance(0.08):
            return verb.joined(
                self.conjunction(), self.verb(vocabulary.TRANSITIVE, form, "np", places=places)
            )
        return verb

    def verb_phrase(self, form, depth, place):
        if self.chance(0.08):
            return self.verb_phrase(form, 0, place).joined(
                self.conjunction(), self.verb_phrase(form, depth, place)
            )
        if form == "dcl" and not place.after_universal and self.chance(0.22):
            return self.negated(depth, place)
        if self.chance(0.12):
            return self.controlled(
                form, lambda happened: self.verb_phrase("b", depth, place if happened else NEGATED)
            )
        if form == "dcl" and self.chance(0.15):
            complement = self.after_be(depth, place)
            return Phrase(fa(self.be(complement.tree.category, place), complement.tree), complement.meaning)
        return self.predicate(form, depth, place)

    def be(self, argument, place):
        return word(slash(vp("dcl"), "/", argument), "were" if place.plural else "was", "VBD", "PST", "be")

    def after_be(self, depth, place):
        if not depth and self.chance(0.3):
            return self.adjective(vp("adj"))
        return self.predicate("pss", depth, place, transitive=True)

    def with_not(self, auxiliary):
        return bxc(auxiliary, word(AFTER_VERB, self.rng.choice(["not", "n't"]), "RB", "NOT", "not"))

    def did_not(self):
        return self.with_not(word(slash(vp("dcl"), "/", vp("b")), "did", "VBD", "PST", "do"))

    def negated(self, depth, place):
        if self.chance(0.3):
            text = self.rng.choice(["never", "never", "rarely", "hardly"])
            negation = word(BEFORE_VERB, text, "RB", "NOT", "time" if text == "never" else text)
            body = self.predicate("dcl", depth, NEGATED)
        elif self.chance(0.2):
            body = self.after_be(depth, NEGATED)
            negation = self.with_not(self.be(body.tree.category, place))
        else:
            negation, body = self.did_not(), self.verb_phrase("b", depth, NEGATED)
        return Phrase(self.attached(negation, body.tree), Meaning(logic.negate, (body.meaning,)))

    def attached(self, negation, body):
        """Parsers often put a final modifier above the negation that it is understood under."""
        if body.rule == "ba" and body.children[1].category == AFTER_VERB and self.style.random() < 0.5:
            return ba(self.attached(negation, body.children[0]), body.children[1])
        return fa(negation, body)

    def controlled(self, form, draw_complement, *, gapped=False):
        combine = fc if gapped else fa
        verb = self.verb(list(vocabulary.CONTROL), form, vp("to"), places=1 + gapped)
        happened = vocabulary.CONTROL[verb.tree.lemma]
        body = draw_complement(happened)
        infinitive = combine(word(slash(vp("to"), "/", vp("b")), "to", "TO", "SUB"), body.tree)
        outcome = body.meaning if happened else Meaning(logic.negate, (body.meaning,))
        meaning = Meaning(logic.both, (verb.meaning, outcome))
        return Phrase(combine(verb.tree, infinitive), meaning)

    def without(self, category, depth, places=1):
        if category == AFTER_VERB and self.chance(0.5):
            tree, meaning = self.predicate("ng", depth, NEGATED)
        else:
            thing = self.noun_phrase(depth, NEGATED)
            tree, meaning = thing.tree, thing.over(Meaning(places=2))
        during_the_event = Meaning(logic.both, (meaning, Meaning(places=places)))
        without = word(slash(category, "/", tree.category), "without", "IN", "NOT", "with")
        return Phrase(fa(without, tree), Meaning(logic.negate, (during_the_event,)))

    def with_object(self, verb, thing):
        if self.style.random() < 0.15:
            return ba(verb, lx(RAISED_OBJECT, thing))
        return fa(verb, thing)

    def predicate(self, form, depth, place, *, transitive=False):
        """A verb with its objects and modifiers, all of which lie in the scope of each object."""
        ending = self.rng.choice([None] * 7 + ["adverb", "preposition", "preposition", "without"])
        nested_last = ending in ("preposition", "without") and self.chance(0.6)
        first_depth, last_depth = (0, depth) if nested_last else (depth, 0)
        things = []
        # An event is known by all who take part, so a preposition's object is one more place of the verb.
        located = ending == "preposition"
        if form == "pss":
            by_is_argument = self.style.random() < 0.3
            tree, meaning = self.verb(
                vocabulary.TRANSITIVE, form, *["pp"] * by_is_argument, places=2 + located
            )
            things.append(self.noun_phrase(first_depth, place))
            by = fa(
                word(slash("pp" if by_is_argument else AFTER_VERB, "/", "np"), "by", "IN", "REL"),
                things[0].tree,
            )
            tree = fa(tree, by) if by_is_argument else ba(tree, by)
        elif not ending and self.chance(0.05):
            tree, meaning = self.verb(vocabulary.DITRANSITIVE, form, "np", "np", places=3)
            things.append(self.noun_phrase(0, place))
            things.append(self.noun_phrase(depth, place.after(things[0])))
            tree = fa(fa(tree, things[0].tree), things[1].tree)
        elif transitive or first_depth or self.chance(0.55):
            tree, meaning = self.transitive_verb(form, 2 + located)
            things.append(self.noun_phrase(first_depth, place, episode=form == "dcl"))
            tree = self.with_object(tree, things[0].tree)
        else:
            tree, meaning = self.verb(vocabulary.INTRANSITIVE, form, places=1 + located)

        places = 1 + len(things) + located
        if located:
            modifier = self.preposition(AFTER_VERB, vocabulary.PREPOSITIONS, places)
            things.append(self.noun_phrase(last_depth, place.after(things[0]) if things else place))
            modifier = modifier._replace(tree=fa(modifier.tree, things[-1].tree))
        elif ending == "adverb":
            modifier = self.content(AFTER_VERB, self.fresh(vocabulary.ADVERBS), "RB", "IST", places=places)
        elif ending:
            modifier = self.without(AFTER_VERB, last_depth, places)
        if ending:
            tree, meaning = ba(tree, modifier.tree), Meaning(logic.both, (meaning, modifier.meaning))
        for thing in reversed(things):
            meaning = thing.over(meaning)
        return Phrase(tree, meaning)
