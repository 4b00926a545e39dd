"""One finder for each kind of edit. A finder looks at one word and yields the changes to its phrase."""

from functools import partial

from monogen.rewrite.edits.adjectives import add_adjective, delete_adjective
from monogen.rewrite.edits.adverbs import add_adverb, delete_adverb
from monogen.rewrite.edits.change import Finder
from monogen.rewrite.edits.coordination import add_coordinate, delete_coordinate
from monogen.rewrite.edits.numbers import change_number
from monogen.rewrite.edits.prepositions import add_prepositional_phrase, delete_prepositional_phrase
from monogen.rewrite.edits.relatives import add_relative_clause, delete_relative_clause
from monogen.rewrite.edits.substitution import substitute
from monogen.rewrite.kinds import EditKind

# Deletions come first, since people wrote both of their sentences.
FINDERS = {
    EditKind.HYPERNYM: Finder(partial(substitute, EditKind.HYPERNYM), "nv", 3),
    EditKind.HYPONYM: Finder(partial(substitute, EditKind.HYPONYM), "nv", 2),
    EditKind.DELETE_ADJECTIVE: Finder(delete_adjective, "n", 6),
    EditKind.ADD_ADJECTIVE: Finder(add_adjective, "n", 3),
    EditKind.DELETE_ADVERB: Finder(delete_adverb, "v", 6),
    EditKind.ADD_ADVERB: Finder(add_adverb, "v", 1.5),
    EditKind.DELETE_PREPOSITIONAL_PHRASE: Finder(delete_prepositional_phrase, "nv", 6),
    EditKind.ADD_PREPOSITIONAL_PHRASE: Finder(add_prepositional_phrase, "nv", 1.5),
    EditKind.DELETE_RELATIVE_CLAUSE: Finder(delete_relative_clause, "n", 6),
    EditKind.ADD_RELATIVE_CLAUSE: Finder(add_relative_clause, "n", 1),
    EditKind.DELETE_CONJUNCT: Finder(partial(delete_coordinate, "and"), "nva", 6),
    EditKind.ADD_CONJUNCT: Finder(partial(add_coordinate, "and"), "nva", 0.5),
    EditKind.DELETE_DISJUNCT: Finder(partial(delete_coordinate, "or"), "nva", 6),
    EditKind.ADD_DISJUNCT: Finder(partial(add_coordinate, "or"), "nva", 0.5),
    EditKind.LOWER_NUMBER: Finder(partial(change_number, EditKind.LOWER_NUMBER), "n", 3),
    EditKind.RAISE_NUMBER: Finder(partial(change_number, EditKind.RAISE_NUMBER), "n", 3),
}
