# How the built-in parser finds a lemma.

# The Penn Treebank tags of inflected words, and which of the model's tables has their lemmas.
inflected: {NNS: n, VBD: v, VBG: v, VBN: v, VBP: v, VBZ: v, JJR: a, JJS: a}

# For a word that the table lacks: the first of these endings that it has, and what takes its place.
endings:
  NNS: {ss: ss, us: us, is: is, ics: ics, series: series, species: species, news: news, sses: ss, ies: y, s: ""}
  VBZ: {sses: ss, ies: y, s: ""}

# The category corrects these tags: a past form may be a bare verb, and a graded one a plain adverb.
past: [VBD, VBN]
graded: [JJR, JJS, RBR, RBS]

# A short form is none with these tags: "Ann's dog", "CA".
never_short: [POS, NNP]
# What it stands for before a verb phrase with this feature ("he's left"), or else with this tag ("let's").
short_by_complement: {pt: have}
short_by_tag: {PRP: us}
# Otherwise.
short_forms:
  n't: not
  "'s": be
  "'m": be
  "'re": be
  "'ve": have
  "'ll": will
  "'d": would
  ca: can
  wo: will
  sha: shall
  ai: be
