"""Draws noun phrases. `depth` is the number of noun phrases still to be nested inside."""

from tests.model_checker import logic, vocabulary
from tests.model_checker.determiners import noun_phrase
from tests.model_checker.logic import Meaning
from tests.model_checker.phrases import NEW_CLAUSE, Phrase, Place, quantified
from tests.model_checker.trees import ba, fa, fc, lx, slash, word
from tests.model_checker.vocabulary import Determiner

RAISED_SUBJECT = "s:X/(s:X\\np)"


class Nominals:
    """The half of the grammar that makes noun phrases."""

    def name(self):
        text = self.fresh(vocabulary.NAMES)
        bearer = Determiner(text, logic.individual(vocabulary.NAMES.index(text)), plural=False)
        return quantified(lx("np", word("n", text, "NNP", "PER")), bearer, logic.EVERYTHING)

    def noun_phrase(self, depth, place, *, episode=False):
        if self.chance(0.06):
            conjunction = self.rng.choice(["and", "and", "or", "or", "nor"])
            inner = Place(negated=place.negated or conjunction == "nor")
            joined = self.noun_phrase(0, inner).joined(conjunction, self.noun_phrase(depth, inner))
            if conjunction == "nor":
                if any(leaf.text == "neither" for leaf in joined.tree.leaves()):
                    return self.noun_phrase(depth, place)
                return joined._replace(tree=fa(word("np/np", "neither", "DT", "NOT"), joined.tree))
            return joined
        if not depth and self.chance(0.12):
            return self.name()
        if self.chance(0.12):
            return self.pronoun(depth, place)
        if episode and self.chance(0.05):
            return self.determined(vocabulary.BARE_PLURAL, depth, place)
        choices = vocabulary.NONMONOTONE if self.chance(0.08) else vocabulary.MONOTONE
        while True:
            determiner = self.rng.choice(choices)
            if place.allows(determiner) and not (depth and determiner.vague_noun):
                return self.determined(determiner, depth, place)

    def pronoun(self, depth, place):
        pronoun = self.rng.choice([each for each in vocabulary.PRONOUNS if place.allows(each)])
        semtag = "NOT" if pronoun.negative else "AND" if pronoun.universal else "DIS"
        lemma = "thing" if pronoun.text.endswith("thing") else "person"
        tree = word("np" if self.pmb or self.style.random() < 0.5 else "n", pronoun.text, "NN", semtag, lemma)
        if tree.category == "n":
            tree = lx("np", tree)
        domain = Meaning()  # people, or things
        if not depth:
            return quantified(tree, pronoun, domain)
        modifier = self.postmodifier("np", depth - 1, pronoun, place)
        return quantified(ba(tree, modifier.tree), pronoun, Meaning(logic.both, (domain, modifier.meaning)))

    def determined(self, determiner, depth, place):
        noun = self.noun(determiner)
        tree, meaning, outside = noun.tree, noun.meaning, None
        if depth:
            host = "np" if self.style.random() < (0.3 if self.pmb else 0.9) else "n"
            modifier = self.postmodifier(host, depth - 1, determiner, place)
            meaning = Meaning(logic.both, (meaning, modifier.meaning))
            tree, outside = (ba(tree, modifier.tree), None) if host == "n" else (tree, modifier.tree)
        tree = noun_phrase(determiner.text, tree, pmb=self.pmb, style=self.style)
        return quantified(ba(tree, outside) if outside else tree, determiner, meaning)

    def noun(self, determiner):
        def head():
            lemma = self.fresh(vocabulary.NOUNS)
            text, pos = (lemma + "s", "NNS") if determiner.plural else (lemma, "NN")
            return self.content("n", text, pos, "CON", lemma)

        noun = head()
        if determiner.vague_noun:
            return noun._replace(tree=noun.tree._replace(meaning=None))
        if self.chance(0.06):
            noun = noun.joined("or", head())
        if self.chance(0.2):
            adjective = self.adjective("n/n")
            noun = Phrase(
                fa(adjective.tree, noun.tree), Meaning(logic.both, (adjective.meaning, noun.meaning))
            )
        return noun

    def adjective(self, category):
        adjective = self.content(category, self.fresh(vocabulary.ADJECTIVES), "JJ", "IST")
        if self.chance(0.12):
            other = self.content(category, self.fresh(vocabulary.ADJECTIVES), "JJ", "IST")
            return adjective.joined(self.conjunction(), other)
        return adjective

    def preposition(self, result, words, places=2):
        return self.content(slash(result, "/", "np"), self.fresh(words), "IN", "REL", places=places)

    def postmodifier(self, host, depth, determiner, place):
        category = slash(host, "\\", host)
        same_clause = Place(negated=place.negated or determiner.negative)
        kind = self.rng.choice(
            ["subject"] * 4 + ["object"] * 2 + ["preposition"] * 2 + ["ng", "pss", "without"]
        )
        if kind == "subject":
            body = self.verb_phrase("dcl", depth, Place(plural=determiner.plural))
            return Phrase(fa(self.relativizer(category, "s:dcl\\np"), body.tree), body.meaning)
        if kind == "object":
            body = self.gapped_clause(depth)
            if self.chance(0.25):
                return Phrase(lx(category, body.tree), body.meaning)
            return Phrase(fa(self.relativizer(category, "s:dcl/np"), body.tree), body.meaning)
        if kind == "preposition":
            preposition = self.preposition(category, vocabulary.NOUN_PREPOSITIONS)
            thing = self.noun_phrase(depth, same_clause)
            return Phrase(fa(preposition.tree, thing.tree), thing.over(preposition.meaning))
        if kind == "without":
            return self.without(category, depth)
        body = self.predicate(kind, depth, same_clause, transitive=True)
        return Phrase(lx(category, body.tree), body.meaning)

    def relativizer(self, result, argument):
        text = self.rng.choice(["that", "who"])
        return word(slash(result, "/", argument), text, "WDT" if text == "that" else "WP", "AND")

    def gapped_clause(self, depth):
        """A clause that lacks its object, as the set of things that could fill the gap."""
        subject = self.noun_phrase(depth, NEW_CLAUSE)
        if not subject.universal and self.chance(0.2):
            verb = self.transitive_verb("b")
            verb = Phrase(fc(self.did_not(), verb.tree), Meaning(logic.negate, (verb.meaning,)))
        elif self.chance(0.15):
            verb = self.controlled("dcl", lambda happened: self.transitive_verb("b"), gapped=True)
        else:
            verb = self.transitive_verb("dcl")
        return Phrase(fc(lx(RAISED_SUBJECT, subject.tree), verb.tree), subject.over(verb.meaning))
