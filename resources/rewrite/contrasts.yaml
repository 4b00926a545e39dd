# What the generator may put in to deny a sentence or to say it another way (model-labelled). The core still judges each.

# By the word's place. Each word of a set gives way to the next, and the last to the first; one with * is never put in.
# These are the words of lexicon/entries/exclusions.tsv that keep their sense there, and that readers do not take to be true both.
opposites:
  said of people: >-
    alive/dead asleep/awake happy/unhappy *sad/happy *miserable/happy *angry/calm *nervous/calm *anxious/calm rich/poor
    *wealthy/poor strong/weak *healthy/sick *sick/healthy *ill/healthy tall/short fat/thin *overweight/thin *skinny/fat
    young/old early/late *beautiful/ugly *handsome/ugly *pretty/ugly *smart/stupid *intelligent/stupid *clever/stupid
    *stupid/smart *kind/cruel *cruel/kind friendly/unfriendly polite/rude *brave/cowardly right/wrong guilty/innocent
    present/absent married/single drunk/sober *naked/dressed *excited/bored *bored/excited successful/unsuccessful
    older/younger *taller/shorter
  said of things: >-
    red/green/blue/yellow black/white *brown/white *gray/blue *pink/blue *purple/yellow round/square big/small
    *large/small *huge/tiny *tiny/huge long/short high/low wide/narrow thick/thin deep/shallow heavy/light *dark/bright
    *bright/dim old/new hot/cold *warm/cold wet/dry clean/dirty *filthy/clean tidy/messy full/empty *crowded/empty
    open/closed alive/dead asleep/awake interesting/boring *exciting/boring strong/weak fast/slow noisy/quiet *loud/quiet
    *soft/hard easy/difficult *complex/simple *complicated/simple rough/smooth *sharp/blunt tight/loose *steep/flat
    cheap/expensive good/bad *excellent/terrible *terrible/excellent *wonderful/awful *awful/wonderful better/worse
    beautiful/ugly safe/dangerous *unsafe/safe *harmless/harmful true/false correct/incorrect accurate/inaccurate
    *fake/real *fresh/stale *rotten/fresh sweet/sour *bitter/sweet sunny/cloudy *rainy/sunny public/private
    permanent/temporary mandatory/optional *voluntary/mandatory legal/illegal valid/invalid possible/impossible
    visible/invisible common/rare positive/negative benign/malignant mild/severe higher/lower larger/smaller
    *greater/smaller longer/shorter faster/slower highest/lowest effective/ineffective successful/unsuccessful
    significant/insignificant complete/incomplete *identical/different present/absent
  transitive verbs: >-
    *win/lose accept/reject *approve/reject increase/reduce *decrease/increase *improve/worsen strengthen/weaken love/hate
    *like/dislike *dislike/like obey/disobey *trust/distrust *permit/prohibit *prohibit/permit *ban/allow
  intransitive verbs: >-
    win/lose *succeed/fail increase/decrease *grow/shrink *improve/worsen *worsen/improve *deteriorate/improve *expand/shrink
    *shrink/grow *survive/die
  # A date is denied only of an event that cannot recur.
  after on: &days monday/wednesday/friday/sunday/tuesday/thursday/saturday
  after last: *days
  after next: *days
  after in: january/april/july/october/february/may/august/november/march/june/september/december
# With one of these, the rest of the sentence may build on the word, and the opposite would make no sense.
arguing: "; : but because so although though despite yet too enough even still only since"

bounds: {more than: fewer than, at least: fewer than, fewer than: more than, less than: more than, at most: more than}

# Functions of monogen/natlog/edits/paraphrases/.
paraphrases: active dative negative_object de_morgan
# In a sentence with one of these, no phrase is moved: a mark, a pronoun or an alternative would lose its place.
holding the order: ', ; : ( " “ ‘ – — his her its their him them me us or'
