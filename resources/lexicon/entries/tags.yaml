# What a token's tags say of it. Each list is one comma-separated text.

# The PMB's semantic tags.
tags of nouns: CON, ROL, GRP
tags of events: EXS, ENS, EPS, EFS, EXG, ENG, EPG, EFG, EXT, ENT, EPT, EFT
tags of amounts: QUC, QUV, APX, DIS, AND, NOT, MOR, LES, TOP, BOT, NIL
tags of attributes: IST, SST, PRI, DEG, COL, MOR, LES, TOP, BOT, GPO
tags of comparison: MOR, LES, TOP, BOT
tags of negation: NOT, NEG
tags of places: GPE, GEO

# The Penn Treebank's parts of speech.
penn tags of plurals: NNS, NNPS
penn tags of comparison: JJR, JJS
# These may head a noun phrase, but are no nouns.
penn tags of function words: CD, DT, PRP
