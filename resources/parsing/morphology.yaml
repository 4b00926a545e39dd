# How the built-in parser finds a lemma.

# The Penn Treebank tags of inflected words, and which of the model's tables has their lemmas.
inflected: {NNS: n, VBD: v, VBG: v, VBN: v, VBP: v, VBZ: v, JJR: a, JJS: a}

# For a word that the table lacks: the first of these endings that it has, and what takes its place.
endings:
  NNS: {ss: ss, us: us, is: is, ics: ics, series: series, species: species, news: news, sses: ss, ies: y, s: ""}
  VBZ: {sses: ss, ies: y, s: ""}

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
