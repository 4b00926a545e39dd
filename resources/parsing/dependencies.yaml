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
  questions: [if, whether]
  # Go with "is", and not with the adjective, in "is not red".
  sentence_adverbs: [not, "n't", nt, never, also, always, often, still, already, ever, now, then, therefore, thus,
    usually, sometimes, probably, hardly, rarely, seldom, no longer, all, both, currently, generally, actually]
  # Join two clauses as "and" does.
  clause_joiners: [";", ":", "--", "-", "—", "–"]
  stops: [".", "?", "!"]

brackets: {"(": ")", "[": "]", "{": "}", "<": ">"}
quotation_marks: ['"', "'"]

