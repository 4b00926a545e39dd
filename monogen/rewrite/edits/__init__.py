"""The finders. Each looks at one word and yields the changes of one kind to its phrase."""

from functools import partial

from monogen.rewrite.edits.adjectives import add_adjective, delete_adjective
from monogen.rewrite.edits.adverbs import add_adverb, delete_adverb
from monogen.rewrite.edits.change import Finder
from monogen.rewrite.edits.coordinate_addition import add_coordinate
from monogen.rewrite.edits.coordinate_deletion import delete_coordinate
from monogen.rewrite.edits.degrees import add_degree, delete_degree
from monogen.rewrite.edits.names import add_name
from monogen.rewrite.edits.numbers import change_number
from monogen.rewrite.edits.prepositions import add_prepositional_phrase, delete_prepositional_phrase
from monogen.rewrite.edits.pronouns import narrow_pronoun
from monogen.rewrite.edits.relatives import add_relative_clause, delete_relative_clause
from monogen.rewrite.edits.substitution import substitute
from monogen.rewrite.kinds import EditKind as Kind

# Deletions weigh most, since people wrote every word of both their sentences.
FINDERS = (
    Finder(Kind.HYPERNYM, partial(substitute, Kind.HYPERNYM), "nv", weight=8, offers=2),
    Finder(Kind.HYPONYM, partial(substitute, Kind.HYPONYM), "nv", weight=6, offers=4),
    Finder(Kind.DELETE_ADJECTIVE, delete_adjective, "n", weight=8),
    Finder(Kind.ADD_ADJECTIVE, add_adjective, "n", weight=3, offers=3),
    Finder(Kind.ADD_ADJECTIVE, partial(narrow_pronoun, Kind.ADD_ADJECTIVE), "q", weight=3, offers=3),
    Finder(Kind.DELETE_ADVERB, delete_adverb, "v", weight=8),
    Finder(Kind.DELETE_ADVERB, delete_degree, "a", weight=8),
    Finder(Kind.ADD_ADVERB, add_adverb, "v", weight=1.5, offers=2),
    Finder(Kind.ADD_ADVERB, add_degree, "a"),
    Finder(Kind.DELETE_PREPOSITIONAL_PHRASE, delete_prepositional_phrase, "nv", weight=8),
    Finder(Kind.ADD_PREPOSITIONAL_PHRASE, add_prepositional_phrase, "nv", weight=1.5, offers=2),
    Finder(
        Kind.ADD_PREPOSITIONAL_PHRASE, partial(narrow_pronoun, Kind.ADD_PREPOSITIONAL_PHRASE), "q", offers=2
    ),
    Finder(Kind.DELETE_RELATIVE_CLAUSE, delete_relative_clause, "n", weight=8),
    Finder(Kind.ADD_RELATIVE_CLAUSE, add_relative_clause, "n", offers=2),
    Finder(Kind.ADD_RELATIVE_CLAUSE, partial(narrow_pronoun, Kind.ADD_RELATIVE_CLAUSE), "q"),
    Finder(Kind.DELETE_CONJUNCT, partial(delete_coordinate, "and"), "nvap", weight=8),
    Finder(Kind.ADD_CONJUNCT, partial(add_coordinate, "and"), "nva", offers=2),
    Finder(Kind.ADD_CONJUNCT, partial(add_name, "and"), "p", weight=0.3),
    Finder(Kind.DELETE_DISJUNCT, partial(delete_coordinate, "or"), "nvap", weight=8),
    Finder(Kind.ADD_DISJUNCT, partial(add_coordinate, "or"), "na", offers=2),
    Finder(Kind.ADD_DISJUNCT, partial(add_coordinate, "or"), "v", weight=8, offers=3),
    Finder(Kind.ADD_DISJUNCT, partial(add_name, "or"), "p", weight=0.1),
    Finder(Kind.LOWER_NUMBER, partial(change_number, Kind.LOWER_NUMBER), "n", weight=3),
    Finder(Kind.RAISE_NUMBER, partial(change_number, Kind.RAISE_NUMBER), "n", weight=3),
)
