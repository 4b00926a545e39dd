# What the rewriter knows about English. A list is words between spaces; ~ joins the words of one item,
# and # stands for any number. Verbs and nouns are lemmas, and classes are WordNet's lexicographer files.

# ---- Finite auxiliaries, as written
auxiliaries:
  am: {lemma: be, tag: VBP, full: am}
  "'m": {lemma: be, tag: VBP, full: am}
  is: {lemma: be, tag: VBZ, full: is, before_not: is}
  "'s": {lemma: be, tag: VBZ, full: is, before_not: is}
  are: {lemma: be, tag: VBP, full: are, before_not: are}
  "'re": {lemma: be, tag: VBP, full: are, before_not: are}
  was: {lemma: be, tag: VBD, full: was, before_not: was}
  were: {lemma: be, tag: VBD, full: were, before_not: were}
  has: {lemma: have, tag: VBZ, full: has, before_not: has}
  have: {lemma: have, tag: VBP, full: have, before_not: have}
  "'ve": {lemma: have, tag: VBP, full: have, before_not: have}
  had: {lemma: have, tag: VBD, full: had, before_not: had}
  does: {lemma: do, tag: VBZ, full: does, before_not: does}
  do: {lemma: do, tag: VBP, full: do, before_not: do}
  did: {lemma: do, tag: VBD, full: did, before_not: did}
  will: {lemma: will, tag: MD, full: will, before_not: wo}
  "'ll": {lemma: will, tag: MD, full: will, before_not: wo}
  wo: {lemma: will, tag: MD, full: will, before_not: wo}
  can: {lemma: can, tag: MD, full: can, before_not: ca}
  ca: {lemma: can, tag: MD, full: can, before_not: ca}
  could: {lemma: could, tag: MD, full: could, before_not: could}
  should: {lemma: should, tag: MD, full: should, before_not: should}
forms_of_be:
  present: {singular: is, plural: are}
  past: {singular: was, plural: were}
numbers: {two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60}

# ---- Sentences that are left alone
# A sentence that starts so is a request or an exclamation, whatever its category.
openers: tell let let's lets please what how may here thank thanks
# The other side of a comparison is understood from the words that an edit would change.
comparisons: than as instead rather~than same else other others another more less former latter versa
# These stand for an earlier noun or verb phrase.
pro_forms: one ones so too either neither nor likewise mine yours hers ours theirs

# ---- Pronouns
pronouns: >-
  i you he she it we they me him her us them there this that these those my your his its our their
  someone somebody something everyone everybody everything nobody nothing no~one anyone anybody anything
  myself yourself himself herself ourselves themselves
anaphors: he she it they him her them his its their himself herself itself themselves
gendered: he she him her his himself herself
# A subject cannot give way to a quantifier if one of these refers back to it.
referring_back:
  i: i me my myself we us our ourselves
  we: i me my myself we us our ours ourselves each other
  they: they them their theirs themselves each other
  he: he him his himself they their
  she: she her herself they their
  name: he him his himself she her herself they their
  noun: he him his himself she her herself it its itself they them their themselves
personal_subjects: i he she
plural_subjects: we they you
quantified_subjects: someone somebody everyone everybody nobody no~one
quantified_things: something anything nothing
name_tags: PER GPE GEO ORG ART HAP NTH GPO
# A name may be joined by another of its list.
names:
  people: >-
    Tom Mary John Alice Bob Jane Jim Ken Kate Mike Paul Peter Bill Jack Susan Nancy Ann Anna Emily David Lucy
    George Helen Sam Sarah Tony Betty Linda Laura Mark
  cities: Boston Chicago London Paris Tokyo Rome Berlin Madrid Osaka Kyoto New~York Sydney Moscow Vienna Toronto
  countries: >-
    Japan China France Germany Italy Spain Canada Australia Brazil India Mexico Russia Egypt Greece Sweden
  languages: English French German Spanish Italian Japanese Chinese Russian Portuguese Arabic Dutch

# ---- Negation and the words that are sensitive to it
negators: not n't never
negatives: >-
  not n't never cannot no nobody no~one nothing none nowhere neither nor few little hardly scarcely barely
  rarely seldom without unless at~most fewer~than less~than refuse fail deny doubt forget stop
any_forms: {some: any, someone: anyone, somebody: anybody, something: anything, somewhere: anywhere}
# A negation that licenses one of these stays.
negative_polarity: >-
  ever yet anymore any~more at~all all either much long longer until till even single bit whatsoever many
  necessarily exactly quite really always just very so such enough lately in~years
negative_idioms: mind care bother help stand bear budge wait matter believe dare need afford blame idea clue
# These resist a negation in their own clause, or bring a scope of their own.
positive_polarity: >-
  already still just also too even almost nearly pretty rather quite somewhat fairly kind~of sort~of finally
  eventually suddenly such so only really actually simply sometimes often usually always once again soon
  used both all each absolutely totally completely terribly awfully plenty lots mostly recently immediately
# These resist doubt and conditions as well.
unembeddable: >-
  probably maybe perhaps certainly surely definitely apparently obviously must may might shall ought better
  hope wish guess suppose bet wonder several a~few few little a~little a~bit barely hardly rarely seldom then
  therefore however unfortunately fortunately luckily yes at~all still already always both used as~well first for~the~first~time even only too so such sorry
# What is said with one of these is said of one person.
singling_out: his her its their born birth again
frequencies: always usually often frequently sometimes generally typically normally mostly never rarely seldom
# A phrase that holds one of these is more than a plain restriction, so it is not deleted.
quantifying: >-
  no not n't never nobody no~one nothing none every each all everyone everybody everything any anyone anybody
  anything ever few most only least without even
# Near these, "or" offers a choice, which is no weaker than either option.
free_choice: >-
  may can ca cannot could might must should would 'd allow permit let want need like love prefer enjoy hate
  welcome free able either whether choose offer accept wish hope
clause_links: but because so so~that in~order if unless although though while when whenever since until till before after or
time_words: >-
  yesterday today tonight tomorrow now ago last next morning afternoon evening night noon midnight o'clock day
  week month year hour minute time moment monday tuesday wednesday thursday friday saturday sunday weekend
  summer winter spring autumn this
collective: >-
  together each~other one~another each both between among same alike similar different married engaged
  related identical equal friends apart respectively side
# Readers do not agree on what follows under "forgot to", or under "any" where it means "whichever".
disputed_operators: forget forgets forgot forgotten forgetting any anything anyone anybody
# The only flipping operators under which "and" is not heard as "neither", nor "very" as an understatement.
plain_flips: >-
  if whenever every each all everyone everybody everything anyone anybody any few at~most fewer~than
  less~than

# ---- Noun phrases
# Determiners that a twin may exchange for another.
determiners: >-
  a an the this that my your his her our their some any no every each all all~the most many several a~few few # at~least~# at~most~#
  more~than~# fewer~than~# less~than~# exactly~#
definites: the this that my your his her our their
# After these, "and" or "or" may join a second noun.
existentials: a an some any
bounds: at~least~# at~most~# more~than~# fewer~than~# less~than~#
intensifiers: very extremely really
colours: black white red green blue yellow brown grey gray pink purple orange gold silver
# What may narrow "everyone", "someone" or "nobody".
pronoun_phrases: >-
  in~my~family in~our~class in~the~village at~the~office on~our~team in~this~town
  from~my~school in~the~group
pronoun_relatives: who~lives~here who~works~here that~I~know that~I~met who~was~there
# And what may narrow "something" after each verb.
thing_adjectives:
  bring: useful heavy sweet expensive
  buy: expensive new useful nice
  cook: special spicy healthy new
  discover: new important strange
  do: dangerous illegal stupid useful special
  drink: cold hot strong sweet
  eat: sweet spicy hot salty healthy
  feel: strange cold unusual
  find: useful interesting valuable suspicious
  hear: strange unusual interesting new
  hide: important valuable
  know: useful important new
  learn: new useful important interesting
  lose: important valuable
  make: useful special beautiful
  notice: strange unusual suspicious odd
  order: expensive spicy sweet cold
  read: interesting new funny
  remember: useful important specific
  say: important funny rude interesting stupid new
  see: strange unusual suspicious interesting
  smell: strange sweet unusual
  steal: valuable expensive important
  take: valuable important
  try: new difficult dangerous
  wear: warm red fancy new
  write: interesting new funny important

# ---- Adjectives
degree_adverbs: very extremely incredibly
linking_verbs: look seem feel become sound
gradable_adjectives: >-
  afraid aggressive ambitious angry annoyed annoying anxious arrogant attractive bad beautiful big bitter
  bored boring brave bright busy calm careful careless cautious cheap cheerful clean clever close cold
  comfortable competent competitive complicated concerned confident confused convenient creative cruel curious
  cute dangerous dark deep depressed difficult dirty disappointed drunk dry dull easy efficient embarrassed
  excited exciting expensive famous fast fat flexible foolish fortunate fresh friendly frightened frustrated
  eager fond funny generous gentle glad good grateful greedy handsome happy hard healthy heavy helpful honest hot hungry ill
  impatient important impressed impressive intelligent interested interesting jealous kind large lazy lonely
  long loud loyal lucky modest naive narrow nervous nice noisy old optimistic painful pale patient pleased
  polite poor popular powerful pretty proud quiet rare reliable rich romantic rude sad salty scared selfish
  sensitive serious sharp short shy sick silly simple sleepy slow small smart soft sour strange strict strong
  stubborn stupid successful surprised suspicious sweet talented tall thick thin thirsty tired ugly
  attentive awkward brilliant charming clumsy conscientious courageous crowded delicious determined diligent
  discouraged disorganized dishonest effective embarrassing emotional energetic enthusiastic envious
  experienced forgetful frustrating harsh humble insecure irritated lively mad mature messy moody
  naughty obedient organized outgoing passionate persistent persuasive pessimistic picky pleasant practical
  productive puzzled relaxed relieved reluctant resourceful restless risky safe satisfied scary sincere
  skeptical slippery sociable spicy stingy sympathetic talkative tasty tense thankful thoughtful tidy timid
  tough tricky troubled uneasy unfair unfriendly unlucky unpleasant unreliable upsetting vain windy
  uncomfortable unhappy unusual upset useful valuable warm weak wealthy wet wise worried young

# ---- Nouns
concrete_classes: noun.person noun.animal noun.artifact noun.food noun.plant noun.communication
animate_classes: noun.person noun.animal
# After "have", a noun of any other class needs its adjective: "has blue eyes", "has a loud voice".
ownable_classes: noun.person noun.animal noun.artifact noun.food noun.plant noun.substance
unedited_classes: noun.time noun.quantity noun.relation noun.motive
place_classes: noun.artifact noun.location noun.object noun.group
# These say nothing without their modifier.
empty_nouns: >-
  person people thing stuff way place kind sort type lot matter one side part idea life condition mood shape manner
  look weather time day deal number amount bit piece couple pair size colour color age name world point
  case fact sense taste state situation position end level rate speed price quality fellow guy being
  creature temper nature character personality voice future past luck reason use
kind_nouns: kind sort type species variety breed
# "Is a tall man" is about being tall.
plain_people: man woman boy girl lady gentleman kid adult child baby stranger fool idiot genius liar widow
# There is one of these to a person or a scene, so they are not counted.
unique_nouns: >-
  mother father mom dad wife husband parent grandmother grandfather king queen president emperor pope boss
  mayor governor police enemy devil lord captain chairman sun moon earth sky ground floor ceiling roof
  piano guitar violin flute drum trumpet radio television tv phone telephone internet news truth mail post
  kitchen bathroom toilet bed stair air wind breakfast lunch dinner supper beard mustache home office bank
  hospital station airport bus train subway glasses pants trousers jeans scissors clothes shower bath
  future past answer name word language english

# ---- Verbs
# What a person can refuse, fail or manage to do, or leave without doing.
deliberate_verbs: >-
  accept answer apologize ask attend bake borrow bring build buy call carry catch change check clean climb
  close collect cook cross cut dance deliver draw drink drive eat explain feed fill finish fix give help
  hire invite iron kiss lend lock mail make mention move offer open order pack paint pay plant play prepare
  read rent repair return ride sell send show sign sing solve speak study swim take talk teach tell thank
  touch translate use visit wash watch water wear work write
# Their objects can be counted: "bought at most three books".
counting_verbs: >-
  adopt answer bake borrow break bring build buy carry catch clean close collect destroy draw drop eat examine
  feed find fix grow have hire interview invite keep kill know lose meet open order own paint peel pick
  plant publish read receive rent repair rescue see sell send shoot sign sing steal translate visit wash
  watch write
# Their passives say nothing without an agent, a place or a time: "The novel was written".
empty_passives: bake build draw grow have know meet own paint plant see sing visit watch write
# They can apply to all the things at hand: "washed every dish".
exhausting_verbs: >-
  answer break check clean close count destroy eat empty examine feed fill find fix help interview invite
  lock open paint peel read remember repair rescue search sell sign steal test thank translate visit wash water
# What they say of two objects, they say of each.
distributive_verbs: >-
  adopt bake borrow break bring build buy call carry catch clean collect contain cook draw drink drop eat
  export feed find forget get give grow hate have hear help hire hold import invite keep kill know learn like
  lose love make need order own pack paint plant play produce raise read receive rent ride see sell send
  serve speak steal study take teach use visit want wash watch wear write
# What they say of two subjects, they say of each.
individual_verbs: >-
  arrive cry die hate know laugh like nod run sing sleep smile speak study swim understand wear
# A second name may follow their object's after "and".
visiting_verbs: >-
  be call hate hear help interview invite know learn like love meet see speak study talk teach thank trust
  understand visit write
# And after "or" with any verb but these.
exclusive_verbs: marry divorce resemble name become mean date belong border
stative_verbs: have want need like love hate know mean seem look feel think believe wish hope
# Everyday events that the other lists lack.
episode_verbs: >-
  approach come enter fall go greet hear hug join knock leave lift listen look notice point pull push put
  reach remove return rush shake sit stand stare stay step stop throw turn wave
# These make no sense after "left without".
moving_verbs: drive move return ride take hire own lose kill shoot wear work grow keep
# After a verb's object, these tell of a result or a means.
results: shut open dead apart foot
reporting_verbs: say tell claim admit report insist promise
# After these, a verb gets no adverb of manner.
mannerless: ask invite let ca cannot
# These make a whole statement with no object and no adjunct.
complete_verbs: >-
  applaud bow breathe drive grin speak talk apologize arrive bark complain cook cough crash cry dance die disappear drown eat escape exercise explode
  faint fight hide jog jump kneel laugh nod paint play pray protest read relax resign rest retire run
  scream shout sigh sing skate ski sleep smile smoke sneeze snore study surrender swim travel vote wait
  walk weep whisper whistle win work write yawn yell
# A phrase after these verbs' object belongs to the verb: "put it on the table", "treat him kindly".
placing_verbs: >-
  be have put place lay set keep leave get take bring hang stick throw drop pour hold spend treat regard find
  give make do turn send insert install store hide lock fill cover provide supply load mix compare replace
  share accompany connect confuse charge associate involve include invest base wrap bury lose pull push stuff dip rest
  lead carry pass cast fix point aim strike hit look feel handle express want need like prefer consider
  shut let call mean see know remember face trust help present equip decorate combine exchange
# Many people can do these to one and the same thing.
shared_object_verbs: >-
  admire answer ask attend believe call climb cross enter follow greet hate hear help know like love meet
  miss need notice play read recognize remember respect see sing speak study thank touch trust understand use
  visit want watch

# ---- Prepositions and relatives whose phrases only restrict
place_prepositions: in at on near under behind beside inside outside
event_prepositions: during after before
# After these, "the table" may become "a table".
object_prepositions: in on at to with for from near under behind into about by
noun_prepositions: in on at from with near under behind about
relative_pronouns: who that which whom
