# How the built-in parser names a token's Penn Treebank tag: by a verb's category, else by the word, else by the
# semantic tag, else by the category's shape.

verb_features: {dcl: VBP, q: VBP, b: VB, ng: VBG, pt: VBN, pss: VBN, to: TO, adj: JJ}
past_semtags: [EPS, PST]

words:
  MD: can ca could may might must shall sha should will wo would 'll 'd ought
  DT: a an the every each all some any no this that these those both either neither another
  PRP: i me my mine you your yours he him his she her hers it its we us our ours they them their theirs
    myself yourself himself herself itself ourselves yourselves themselves
  WP: who whom what whoever whatever
  WP$: whose
  WDT: which
  WRB: how why where when whenever wherever
  CC: and or but nor
  RB: not n't never
  TO: to
  NNS: people police cattle
  ".": ". ? !"
  ",": ","
  ":": ": ; -- - ..."
  "''": "\" ' “ ” ‘"
  -LRB-: (
  -RRB-: )
  $: $

semtags:
  NNP: PER GPE GEO ORG ART HAP LIT NTH MOY DOW
  CD: QUC YOC DOM CLO SCO
  NN: CON ROL UOM
  UH: ITJ GRE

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
