# Words that tell where a sentence begins and ends, and whether its negation is whole. All in small letters.

# With a capital, one of these begins a sentence. A name or a number might as well go on with the last one.
openers: >
  a an the this that these those no not nobody none nothing never neither nor few every everyone everybody
  everything each all any anyone some someone somebody something most many several both only he she it we they
  you i his her its our their your my there here if when whenever unless although because but however what who
  why how

# No sentence ends in one of these, so a line that does goes on in the next.
dangling: a an the and or nor but every my your their our its whose whether unless than

# A lead-in that ends in one of these and a colon is completed by each item of its list. A line that does may go on.
leading: to who that which from for of by with at in on be is are may must shall will can should

# After one of these, a sentence's main verb may be still to come: "No one who reads".
relatives: who whom whose which that

# These begin a question, whose question mark is then its end. So do the auxiliaries, also after a comma.
asking: who whom whose what which when where why how
# The auxiliaries that change before n't, and so are not in that list.
other auxiliaries: can will shall

# Contracts give these a capital anywhere, so it is no sign of a missing stop.
parties: you your we our

# Names that end in an exclamation mark. Others are told by their capital, which a first word has anyway.
exclaimed names: jeopardy yahoo yum wham joomla kahoot osu

# Written apart, or with a stray mark in them, these would turn a sentence's meaning round unseen.
negatives: not no never nobody none nothing nowhere neither nor without cannot hardly scarcely barely rarely seldom

# With the negatives, these reach over what follows them, so it cannot be read alone.
reaching: >
  n't few if unless when whenever except only any all every each prohibited prohibits forbidden banned illegal
  unlawful refrain avoid false untrue deny denies denied exclude excludes excluded exclusion exclusions fail
  fails failed failure refuse refuses refused less fewer most exactly

# What stands before n't.
auxiliaries: ai am are ca could dare did do does had has have is may might must need ought sha should was were wo would

# Without an apostrophe these are also words: "as is his wont", "pious cant". They are left so after these.
also words: wont cant
not after: >
  a an the his her my your their our its is am are was were be been m s re as of such pious

# Negatives that are glued, or spelled as in a chat, with their usual spelling.
respelled:
  noone: no one
  ne'er: never

# These are, or may be, negatives that the grammar does not know.
unreadable: >
  dunno dnt cnt wnt nvr nevr neva nevah nver nto nt nuthin nuthing nothin nuffin nuffink naught nought nowt nae
  dinnae cannae didnae w/o w/out wout didint dident doesent dosent dosnt dosen't dose'nt wasent isent
  couldent wouldent shouldent cannt canot t'aint tain't 'tain't 'tisn't 'twasn't

# Words that look like a damaged negative: one slip away from one, or a contraction without its t.
sound: barley can daren don either enver haven hardy nether noting shan won

# Abbreviations that the sentence splitter takes for the end of a sentence, and that seldom are.
abbreviations: >
  acct amb amt approx appr assoc attn atty avg cdr ch chap cir eds eq eqs esp excl figs ft govt incl inst intl misc
  ms mx natl orig para paras prev pty qty refs resp sch secy sp spp ste subsp supp tel thu thurs treas tue tues var vol
  vols
# These are words too, and abbreviations only before a number.
before numbers: app art est ex max min no nos sect stat tab
# In capitals, these are still abbreviations and not acronyms.
titles: capt col dr fig gen gov lt mr mrs prof rev sen sgt st
# The splitter takes these for abbreviations, and joins their sentence to the next.
not abbreviations: arc bart fed id ill ken la may me miss mm ok ore pa re
# These end a sentence as often as not.
final abbreviations: a.m p.m etc ph.d jr esq lb lbs oz hrs yr yrs wk wks plc

# A letter after one of these is its name, as in "plan B", and not somebody's initial.
lettered: >
  annex appendix arm article attachment class category clause exhibit figure grade group hepatitis influenza item
  model option panel part phase plan point schedule section series stage step table team type vitamin war

# A raised number after one of these, a digit or a single letter is a power. Elsewhere it marks a footnote.
raised to a power: >
  mm cm dm km nm µm μm in ft yd mi ml kg mg mol sec min hr yr inch inches foot feet yard yards mile miles meter meters
  metre metres kilometer kilometers kilometre kilometres mc chi sin cos tan log
# Raised letters that end their word: 1st, Mme.
raised endings: st nd rd th me lle
