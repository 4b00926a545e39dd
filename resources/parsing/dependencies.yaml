# What the built-in parser knows about Universal Dependencies, to turn a tree into a derivation.

relations:
  # Stand outside the grammar of their sentence. So does any modifier in brackets.
  asides: [appos, parataxis, list, vocative, dislocated, reparandum, orphan, dep]
  auxiliaries: [aux, "aux:pass", cop]
  subjects: [nsubj, "nsubj:pass", "nsubj:outer", csubj, "csubj:pass", "csubj:outer", expl]
  complements: [obj, iobj, xcomp, ccomp, "compound:prt"]
  markers: [case, mark]
  determiners: [det, "det:predet", "nmod:poss"]
  relatives: ["acl:relcl", "advcl:relcl"]
  measures: ["obl:unmarked", "nmod:unmarked", "obl:npmod", "nmod:npmod", "obl:tmod", "nmod:tmod"]
  # Belong to the noun, and not to the clause, in "is a friend of mine today".
  nominal: [nmod, "nmod:unmarked", acl, "acl:relcl", appos, amod, nummod, compound, flat, fixed, goeswith, case]
  # Always make one token with their head.
  joined: [flat, fixed, goeswith]
  # May be left out. If no rule takes one, the doubt is its own; for the others it is their head's phrase's.
  optional: [advcl, "advcl:relcl", acl, "acl:relcl", obl, "obl:unmarked", "obl:agent", nmod, "nmod:unmarked",
    "nmod:desc", conj, amod, compound, flat, discourse, nummod]
  # Head a clause that is another's subject, complement or adverbial. A wh-word in it does not open the other.
  subordinate: [advcl, csubj, ccomp]
  # A verb in one of these is a mere word, and heads no clause: "a broken cup", "including tax".
  wordlike: [amod, compound, case, mark, aux, "aux:pass", cop, cc]
  objects: [obj, iobj]
  # A gap may lie inside these: "the man I want to see".
  open_to_gaps: [xcomp, ccomp]
  # With a preposition, these may be a complement: of a verb; of a noun or adjective.
  obliques: [obl, advcl]
  prepositional: [nmod, obl, acl, advcl]
  # Between "is" and its predicate, these go with "is".
  adverbial: [advmod, obl, advcl, discourse]
  # At the start of a noun phrase with no determiner, these modify all of it: "only dogs", "both cats and dogs".
  peripheral: [advmod, cc, "cc:preconj", discourse]

# Penn Treebank tags.
tags:
  nouns: [NN, NNS, NNP, NNPS]
  verbs: [VB, VBD, VBG, VBN, VBP, VBZ]
  adjectives: [JJ, JJR, JJS]
  adverbs: [RB, RBR, RBS]
  prepositions: [IN, TO]
  wh: [WDT, WP, WP$, WRB]
  # Noun phrases by themselves.
  pronouns: [PRP, PRP$, DT, PDT, EX, WDT, WP]
  # Like a noun, one of these may be all that is left of a clause: "Ann fed a goat and he two".
  remnants: [PRP, PRP$, CD]

# The feature of an empty subject's noun phrase. Any other word's is expl.
expletives: {there: thr}

# By Penn tag. A past participle after "have" is pt.
verb_features: {VB: b, VBG: ng, VBN: pss, VBD: dcl, VBP: dcl, VBZ: dcl, MD: dcl, TO: to}

# Of common nouns and adjectives, which make one token only if WordNet lists them together.
common_semtags: [CON, ROL, IST, COL]

words:
  have: [have, has, had, having, "'ve", "'d", ve]
  # Noun phrases by themselves, although tagged as nouns or adjectives.
  pronouns: [someone, somebody, something, anyone, anybody, anything, everyone, everybody, everything, nobody,
    nothing, none, noone]
  partitives: [most, many, few, several, half, much]
  # Their clause modifies a whole sentence, and not its verb phrase.
  conditions: [if, unless, whenever, provided, although, though, whereas, even if, even though, as long as]
  negators: [not, "n't"]
  floating: [all, both, each]
  # Its phrase is always a complement.
  genitive: [of]
  questions: [if, whether]
  # Go with "is", and not with the adjective, in "is not red".
  sentence_adverbs: [not, "n't", nt, never, also, always, often, still, already, ever, now, then, therefore, thus,
    usually, sometimes, probably, hardly, rarely, seldom, no longer, all, both, currently, generally, actually]
  # Join two clauses as "and" does.
  clause_joiners: [";", ":", "--", "-", "—", "–"]
  stops: [".", "?", "!"]

brackets: {"(": ")", "[": "]", "{": "}", "<": ">"}
quotation_marks: ['"', "'"]

