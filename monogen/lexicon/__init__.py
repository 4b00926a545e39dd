"""Word knowledge: WordNet, senses, inflection, and which words may go into a sentence."""

from monogen.lexicon.additions import Addition
from monogen.lexicon.collocations import is_mass_noun
from monogen.lexicon.examples import usage_examples
from monogen.lexicon.inflection import indefinite_article, inflect, lemmatize
from monogen.lexicon.lesk import SenseChoice
from monogen.lexicon.modifiers import ModifierClass, adjective_class, adverb_class
from monogen.lexicon.offence import is_offensive
from monogen.lexicon.replacements import Replacement
from monogen.lexicon.wndb import Synset
from monogen.lexicon.wordnet import WordNet, hypernym_graph, load_wordnet
from monogen.lexicon.words import SentenceWords, with_senses

__all__ = [
    "Addition",
    "ModifierClass",
    "Replacement",
    "SenseChoice",
    "SentenceWords",
    "Synset",
    "WordNet",
    "adjective_class",
    "adverb_class",
    "hypernym_graph",
    "indefinite_article",
    "inflect",
    "is_mass_noun",
    "is_offensive",
    "lemmatize",
    "load_wordnet",
    "usage_examples",
    "with_senses",
]
