# What the Sentence view says where there is no pair or edit.
headings:
  blocked: Blocked by “{words}”
  refused: “{words}” cannot be edited
reasons:
  entry: monogen has no entry that says whether its {slot} may be made more general
  modifiers: nothing may be added or deleted here, because {reason}
  nothing to edit: monogen knows no word to swap, add or delete in this sentence
  no edit: monogen knows no word to swap, add or delete here

# The next step, by the name of the objection or construction.
advice:
  entry: 'If what follows is true, paste it under “entries:” in a file, and start monogen serve again with --operators FILE. The sentence then offers {pairs}.'
  entry without pairs: 'Nothing can be done to get pairs. To get more arrows, paste what follows, if it is true, under “entries:” in a file for --operators.'
  entry for marks: 'If what follows is true, paste it under “entries:” in a file, and start monogen serve again with --operators FILE.'
  entry of no use: Nothing can be done, short of rewording the sentence, as an entry alone would not be enough here.
  nothing to edit: Give monogen your own words with --taxonomy, or with monogen learn and --lexicon.
  not declarative: Write it as a statement.
  question: Write it as a statement.
  too long: Split it into shorter sentences.
  not prose: Write it as a plain sentence, from its capital to its full stop.
  no derivation: Check its spelling, or split it into shorter sentences.
  odd analysis: Check its spelling and grammar. If those are right, the parser has misread it, and only rewording can help.
  unsure attachment: Reword the sentence so that the phrase can belong to one word only.
  otherwise: Nothing can be done, short of rewording the sentence.
