# Fixed expressions that WordNet lacks, by their first word (model-labelled). The other words follow in order;
# determiners, adjectives and pronouns may stand between them.
piece: of cake, of mind, of pie, of action, of work
cup: of tea
no: school, idea, problem, question, doubt, joke, reason, way, picnic, business, match, clue, excuse, stranger, secret, accident, good, friend of
man: of word, of world, of letters
rule: of thumb
frog: in throat
bed: of roses
can: of worms
fish: out of water, to fry, in barrel, in pond, in sea, for compliment
apple: of eye
birds: of feather
end: of story, of world
word: for word, of mouth
have: word, ball, cow, clue, heart, point, look, seat, time, baby, fun, trouble, business
get: picture, message, idea, joke, point, ball, boot, door, goat, word, wind, under skin, on nerve, off ground, off chest, off hook, out of hand, act together, axe, sack, hang of, foot wet
give: word, ring, hand, birth, damn, lift, ride, call, break, medal, idea, benefit of doubt, run for money, up ghost, slip, boot
keep: word, company, house, secret, eye, shirt, diary, promise, at bay, in dark, in loop, on toe, tab on, lid on, chin up, head down, wolf from door
break: ice, word, heart, news, law, leg, bank, record, promise, bread, ground, silence, mold, mould, rank, back of, sweat, point, home
make: bed, money, friend, room, noise, sense, face, living, fun, way, day, sure, love, difference, scene, war, wave, ends meet, killing, splash, cut, grade, mountain out of molehill, beeline, dent in, headway
take: cake, place, part, care, time, word, picture, photo, photograph, note, medicine, chair, seat, floor, office, hint, joke, drug, bull by horn, bait, plunge, stand, toll, rap, heat, rein, helm, fall, rain check, by storm, to task, to cleaner, for ride, to heart, wind out of sail, breath away
do: job, business, dish, trick, best, good, harm, favor, drug, time
hit: road, book, roof, nail, ceiling, bottle, sack, hay, wall, jackpot, ground running, below belt, nerve, snag, brake on, headline, spot, rock bottom
kick: bucket, habit, in teeth, can down road, tire, into grass, into gear
spill: bean
pull: leg, string, plug, punch, rank, weight, rug, wool, trigger on, out stop, up sock, rabbit out of hat, purse string
hold: horse, tongue, water, breath, line, key, office, fort, candle to, court, ground, at bay, foot to fire, purse string
smell: rat
cry: wolf
rain: cat, on parade, check
kill: time, two bird
bite: bullet, dust, tongue, hand that
burn: bridge, candle, oil, hole in pocket, finger, question, issue, platform
call: shot, name, day
catch: cold, fire, eye, breath, sight
set: fire, table, example, foot, sail, stage, bar, record straight, in stone, sight on, tone
open: fire, book, secret, mind, arm, door policy, season, question, floodgate, house, market, verdict
play: ball, game with, role, part, trick, joke, fool, house, with fire, card, field, by ear, to gallery, hardball, for time, into hand, possum
face: music
miss: boat, point, link
rock: boat
ring: bell
throw: party, towel, book, light, fit, under bus, in towel, to wolf, caution to wind, hat in ring, hat into ring, weight around, weight behind, cold water, curveball, wrench, spanner, shade, bone, tantrum, lifeline, down gauntlet, for loop, out window
lose: face, heart, mind, temper, way, touch, shirt, weight, sight, ground, head, nerve, thread, plot, marble, sleep over, steam, track, cause, soul
draw: line, attention, conclusion, blank, fire
tell: time, truth, lie, difference
say: word
bored: to death, to tears
scared: to death
worried: to death
frightened: to death
tired: to death
believe: word
understand: word
eat: word, hat, like horse, like pig, like bird
drink: like fish
sleep: like log, like baby, like rock, giant, dog, partner
work: like dog, like horse
run: risk, errand, business, company, fever, out of steam, gauntlet, circle around, ring around, show, course, in family, into ground, for money, mate, joke, battle, start
lead: life
mind: business
pass: time, buck, law, torch, baton, muster
step: foot, on toe, up to plate, into shoe, out of line, stone
bag: under eye
hurt: fly
crime: against
carry: tune, weight
beat: around bush, about bush, dead horse, drum, to punch, clock, retreat
bark: up tree
let: cat out
turn: table, leaf, corner, tide, page, stomach, blind eye, back on, on head, up heat, up nose, back clock, screw, point
go: to bed, to school, to church, to prison, to war, to dogs, to college, extra mile, down drain, through roof, against grain, off rail, off deep end, out on limb, under knife, up in smoke, with flow, to pot, to seed, banana
answer: door, phone, telephone
wash: dish, hand of
watch: television, tv, step, language
leave: message, in lurch, in dark, in dust, stone unturned
in: pain, danger, part, general, particular, turn, addition, return, charge, favor, favour, terms of, spite, accordance, response, light, word, question, fact, way, end, order, time, place, case, hurry, trouble, love, mind, bed, same boat, hot water, shoe, bag, company, business, book of, nutshell, pipeline, dark, loop, doghouse, driver seat, limelight, spotlight, wing, long run, pickle, rut, vacuum, limbo, crosshair, wake of, face of
on: fire, phone, telephone, radio, television, tv, way, purpose, time, business, vacation, holiday, foot, fence, house, ball, hand, paper, job, rope, brink, verge, horizon, radar, same page, same wavelength, cloud nine, shoestring, chopping block, hook, edge, mend, fly, warpath, sideline, shaky ground
out: of question, of order, of mind, of blue, of woods, of business, of town, of pocket, of hand, of depth, of league, of loop, of picture, of touch, on limb
by: way, accident, mistake, book, heart, chance
as: rule, result, matter
at: all, time, moment, table, war, work, school
under: weather, table, belt, thumb, wing, fire, radar, microscope, cloud, gun, knife, wrap, nose, breath, hammer
for: example, reason, song, while, instance
without: question, word, doubt
short: fuse, straw, shrift, end of stick, leash, list, sale, seller, position, squeeze, notice, temper, change, circuit, supply
long: shot, face, haul, game, arm of law, run, shadow, leash, position, odds, way
tall: order, tale, story
big: cheese, fish, gun, shot, picture, mouth, head, deal, brother, sister, league, break, heart, time, name, pharma, tech
small: fry, talk, potato, print, hour, fortune, world
little: birdie
green: light, thumb, finger, card, shoot, room, belt, paper
red: tape, flag, herring, carpet, line, ink, eye, card, alert, state, cent
white: elephant, lie, flag, knight, noise, paper, knuckle, goods, matter
black: sheep, market, box, hole, eye, swan, mark, ice, humor, humour, comedy, magic, gold, book, economy
blue: chip, blood, moon, state, law, ribbon
grey: area, matter, market, zone
gray: area, matter, market, zone
pink: slip, eye, elephant
purple: prose, patch, state
yellow: card, journalism, streak, fever
golden: parachute, handshake, handcuff, goose, rule, age, boy, girl, opportunity, ticket, hour, year, touch, egg, share, calf, era
gold: standard, mine, digger, rush
silver: bullet, lining, spoon, screen, tongue, platter, fox
iron: fist, curtain, grip, will, hand, lung, stomach
brass: tack, ring, neck
tin: ear
glass: ceiling, cliff, jaw
paper: tiger, trail, profit, loss, gain, millionaire
ivory: tower
rubber: stamp, check
velvet: glove
cold: foot, feet, shoulder, turkey, comfort, war, case, call, blood, sweat, snap, sore
hot: potato, seat, air, button, streak, ticket, mess, spot, topic, money, flash, flush, take, hand, head, pursuit
cool: head, customer
wet: blanket
dry: run, spell, powder, wit
blank: check, cheque, slate, canvas
clean: slate, sweep, bill of health, break, record, up act
dirty: laundry, linen, work, money, trick, look, word
loose: cannon, end, lip, tongue, screw
tight: ship, spot, corner, leash, rein, lip, fist
sweet: tooth, spot, talk, nothing
sour: grape, note
bitter: pill, end, taste in mouth
poison: pill, pen, chalice
poisoned: chalice
bear: market, hug, fruit, brunt, cross, witness, grudge, in mind
bull: market, run, in shop
family: tree, history, jewel, silver
guinea: pig
dark: horse, age, side, money, web, day, matter
bright: side, spot, spark
light: bulb moment, touch, at end of tunnel, fire under, year
heavy: heart, hand, hitter, lifting, metal
thick: skin, skull
thin: skin, ice, air, end of wedge
fat: cat, chance, finger, lip
slim: chance, picking
deep: pocket, end, dive, state
high: horse, road, ground, note, gear, roller, five, hope, spirit, sea, time, street, bar, flyer, profile
low: blow, profile, ebb, bar, gear
low-hanging: fruit
upper: hand, crust
top: dog, brass, banana, gun, dollar, drawer, line
bottom: line, dollar, feeder, of barrel, of heart
middle: ground, finger, man, of nowhere, of road
front: burner, runner, line, man, company, foot
back: burner, seat, channel, foot, office, wrong horse, to wall, into corner, to drawing board
inside: job, track, joke, man, information
outside: chance, box
closed: book, door, mind, shop
close: call, shave, rank, eye, quarter, to home, to chest, to vest, book on, door on, mind
narrow: escape, mind
wide: berth
broad: brush, church, stroke, daylight
fine: line, print, tooth comb
hard: time, feeling, line, sell, cash, copy, landing, bargain, pill, way, shoulder, currency, knock, stop, look, nut
soft: spot, touch, landing, power, sell, target, money, skill, launch
rough: patch, ride, diamond, edge, justice
smooth: sailing, operator, talker
plain: sailing
sharp: tongue, eye, elbow, practice
blunt: instrument
slippery: slope
sticky: finger, wicket, situation, end
level: playing field, head
even: keel, playing field
square: peg, one, meal, circle
vicious: circle, cycle
virtuous: circle, cycle
full: plate, circle, swing, steam, house, throttle
empty: nest, suit, promise, threat, hand
free: hand, rein, ride, lunch, pass, fall, rider, spirit, agent
fresh: blood, eye, face, start, pair of eye
new: blood, leaf, broom, lease, ground, kid on block
old: hand, flame, hat, guard, money, chestnut, wound, news
young: blood, gun, turk
bad: apple, blood, egg, name, press, hair day, faith, seed, actor, taste in mouth, debt
good: egg, samaritan, faith, grace, offices, sport, riddance, deal
rotten: apple, egg
smart: cookie, money, aleck, mouth
tough: cookie, love, nut, crowd, luck, call, act to follow
easy: street, money, mark, prey, target, ride
cheap: shot, seat
fast: track, lane, buck
quick: buck, fix, study
slow: burn, lane
dead: end, weight, wood, heat, ringer, letter, duck, meat, cat bounce, air, hand, in water
live: wire, lie, on edge, under rock, from hand to mouth
lame: duck
blind: spot, eye, date, alley, trust, faith, side
deaf: ear
naked: eye, truth
bare: bone, hand
weak: link, stomach, knee, spot
strong: suit, stomach, arm
safe: haven, harbor, harbour, bet, pair of hand, seat, side
wild: card, goose chase, oat, west
lone: wolf
odd: duck, man out, job
eager: beaver
busy: bee
early: bird, day, grave
late: bloomer
night: owl
rainy: day
perfect: storm
sacred: cow
holy: grail, cow
magic: bullet, wand, number, touch
secret: sauce, weapon
hidden: agenda, gem
double: standard, whammy, life, take, dip, jeopardy, agent, duty, vision
double-edged: sword
mixed: bag, blessing, signal, feeling, message
raw: deal, nerve
sore: loser, spot, point, thumb
funny: bone, business, money
pretty: penny
ugly: duckling, head
rude: awakening
uphill: battle, struggle, fight
first: blood, base, lady, mover, aid, refusal
second: fiddle, wind, thought, nature, skin, opinion
third: wheel, rail, degree, party, world
fifth: wheel, column
sixth: sense
seventh: heaven
eleventh: hour
last: straw, leg, word, laugh, resort, ditch, gasp, mile, hurrah, stand
final: straw, nail, curtain, word
home: stretch, run, truth, turf, front
cash: cow, crop, in chip
nest: egg
seed: money, capital, round, of doubt
angel: investor
vulture: fund, capitalist
shell: company, corporation, game, shock
shadow: cabinet, minister, bank, economy, of doubt, of self
parent: company
sister: company, city, ship
umbrella: term, group, organization, organisation, policy
blanket: ban, statement, term
ghost: town, writer, of chance
zombie: company, firm, bank
loan: shark
patent: troll, cliff, thicket
tax: haven, shelter, holiday, break, bracket
debt: ceiling, trap, mountain
price: war, ceiling, floor, tag
trade: war, barrier
bidding: war
turf: war
culture: war
fiscal: cliff, drag
credit: crunch, line
housing: bubble, ladder
property: ladder, bubble
corporate: ladder, veil, raider
career: ladder, suicide
political: football, suicide, capital, animal, earthquake
social: butterfly, climber, ladder, fabric
human: shield, capital, resource
moral: compass, hazard, high ground, victory
pyrrhic: victory
safety: net, valve
security: blanket
pyramid: scheme
balloon: payment
trial: balloon, by fire
sunset: clause, provision
grandfather: clause
gag: order, rule
hung: jury, parliament
kangaroo: court
banana: republic
puppet: government, state, regime, master
nanny: state
swing: state, vote, voter, for fence
pork: barrel
slush: fund
hush: money
blood: money, diamond, on hand, from stone
war: chest, room, of word
witch: hunt
smear: campaign
dog: whistle, day, in fight, in manger
straw: man, poll, in wind
spin: doctor, wheel, yarn
think: tank, outside box, on foot
brain: drain, fog, trust, freeze
echo: chamber
rabbit: hole
rat: race
fishing: expedition
ambulance: chaser
star: witness, power
hostile: witness, takeover
silent: partner, treatment, killer, majority
legal: eagle, fiction, tender
fire: sale, on cylinder, in belly
pipe: dream
sea: change, leg
ground: rule, zero, floor
landslide: victory, win
photo: finish
ballpark: figure
curve: ball
slam: dunk
own: goal
trump: card
poker: face
domino: effect
ripple: effect
snowball: effect, chance
butterfly: effect, in stomach
acid: test, tongue
litmus: test
learning: curve
baby: step, boom, blues, with bathwater
teething: problem, trouble
couch: potato
party: animal, line, pooper
road: map, hog, warrior
gravy: train
meal: ticket
lip: service
elbow: grease, room
eagle: eye
crocodile: tear
puppy: love
monkey: business, wrench, on back
horse: trading, sense, mouth, in race
lion: share, den
hornet: nest
swan: song
goose: egg, bump
trojan: horse
achilles: heel
pandora: box
devil: advocate, in detail
fool: errand, gold, paradise
cookie: cutter
pressure: cooker
powder: keg
lightning: rod
time: bomb, on hand
wake-up: call
wake: up call
death: knell, spiral, blow, warrant, door
fig: leaf
olive: branch
smoke: screen, and mirror, gun
snake: oil, in grass
crystal: ball
armchair: expert, critic, quarterback, general
backseat: driver
fair-weather: friend, fan
fair: game, shake, share
foul: play, mouth
poster: child, boy, girl
drama: queen
track: record
laundry: list
bucket: list
crash: course, diet
kitchen: sink, cabinet
cottage: industry
sweat: equity, bullet, blood
skeleton: in closet, in cupboard, crew, staff, key
hatchet: job, man
sucker: punch
gut: feeling, instinct, punch, reaction
knee-jerk: reaction
heart: of gold, of stone, on sleeve, in mouth, of matter, murmur
stiff: upper lip, drink
tunnel: vision
lazy: eye
tennis: elbow
athlete: foot
frozen: shoulder
beer: belly, goggle
spare: tire, tyre
love: handle, triangle
sugar: daddy, pill, rush
morning: sickness
cabin: fever
hay: fever
stomach: bug, flu
chest: cold
heat: stroke
panic: attack, button
sentinel: node, event
therapeutic: window
herd: immunity, mentality
cytokine: storm
thyroid: storm
phantom: limb, pain
smoking: gun
sitting: duck
stumbling: block
stepping: stone
melting: pot
tipping: point
turning: point
sticking: point
breaking: point
selling: point
talking: head, point, shop
moving: target, part
revolving: door
sinking: ship, feeling
sleeping: giant, dog, partner
running: mate, joke, battle, start
flying: color, colour, start, visit
growing: pain
rising: star, tide
shrinking: violet
whipping: boy
sounding: board
drawing: board
bargaining: chip
building: block
pecking: order
cutting: edge
bleeding: heart, edge
burning: question, issue, platform
parting: shot
saving: grace
laughing: stock
breathing: room, space
playing: field
chilling: effect
glowing: review
helping: hand
missing: link
broken: record, heart, home
fallen: angel
lost: cause, soul
hired: gun
stuffed: shirt
loaded: question, dice
foregone: conclusion
uncharted: water, territory
troubled: water
choppy: water
scorched: earth
chip: on shoulder, off block
elephant: in room
ace: up sleeve, in hole
trick: up sleeve, of trade
bee: in bonnet
ant: in pants
fly: in ointment, on wall, off handle, off shelf, under radar, in face, coop, nest, color, colour, start, visit
thorn: in side, in flesh
pain: in neck, in butt
feather: in cap, nest
egg: on face, in basket
finger: in pie, on pulse
foot: in door, in mouth, in grave, bill
head: in cloud, in sand, above water, over heel, on shoulder, start
eye: of storm, for detail, for eye, on ball, on prize
ear: to ground, for music
lump: in throat, sum
knot: in stomach
tip: of iceberg, of tongue, scale, balance, hand, point
drop: in ocean, in bucket, ball, bombshell, hint, line, like fly, name, of hat, guard
needle: in haystack
storm: in teacup
tempest: in teapot
flash: in pan
pie: in sky
castle: in air
icing: on cake
cherry: on top, on cake
cream: of crop
salt: of earth, in wound
grain: of salt, of truth
pinch: of salt, penny
food: for thought, chain, desert
recipe: for disaster
nail: in coffin, on head
shot: in arm, in dark, across bow
slap: on wrist, in face
stab: in back, in dark
pat: on back
blessing: in disguise
wolf: in clothing, at door
bird: in hand, of feather
cog: in machine, in wheel
spanner: in works
chink: in armor, in armour
house: of card, arrest
line: in sand, of fire, pocket
writing: on wall
water: under bridge
bolt: from blue
leap: of faith, in dark
change: of heart, hand, tune, mind, gear, tack
peace: of mind
train: of thought, wreck
window: of opportunity, dressing
bone: of contention, to pick
bundle: of nerve, of joy
pillar: of community, of society
jewel: in crown
skin: in game, of teeth
seat: at table, of pants
race: to bottom, against time, against clock
walk: in park, on eggshell, tightrope, plank, on air, fine line, of life
breath: of air
music: to ear
neck: of woods, on line
slice: of pie, of life
taste: of medicine
pound: of flesh, pavement
fruit: of labor, of labour, of tree
burden: of proof
chain: of custody, of command, reaction
body: of evidence, of work, blow
letter: of law
act: of god
ball: in court, and chain
bump: in road
diamond: in rough
jack: of trade
tail: between leg, wag dog
kiss: of death
baptism: of fire, by fire
bang: for buck, head against wall, drum
carrot: and stick
bread: and butter
nut: and bolt
bell: and whistle
pin: and needle, hope
sit: on fence, on hand, on sideline, duck
cut: corner, tooth, slack, to chase, loss, mustard, cord, tie, deal, to bone, down to size, both way
move: goalpost, goal post, needle, mountain, heaven and earth, target
shift: goalpost, gear
raise: eyebrow, bar, roof, stake, hackle, hell, alarm, voice
lower: bar, guard, boom
push: envelope, button, luck, up daisy, over edge
jump: gun, ship, on bandwagon, through hoop, to conclusion, shark, down throat, queue
put: foot down, foot in mouth, cart before horse, on ice, on hold, on map, on spot, to bed, to sleep, to rest, finger on, card on table, word in mouth, house in order, to test, through pace, out to pasture, lid on, brake on
sweep: under rug, under carpet, off foot, board
bury: hatchet, head in sand, lede
add: fuel to fire, insult to injury
fan: flame
muddy: water
test: water
tread: water
stir: pot
ruffle: feather
split: hair, difference
twist: arm, knife
bend: rule, ear, over backwards
blow: whistle, fuse, gasket, mind, off steam, cover, own horn, own trumpet, out of water, out of proportion
cook: book, goose
grease: palm, wheel
tighten: belt, screw
pick: brain, up tab, up slack, up piece, up steam, hole in
steal: thunder, show, spotlight, march, heart
save: face, skin, bacon, breath, day, neck, grace
show: rope, door, true color, true colour, hand
learn: rope, by heart
know: rope, by heart, score, drill
toe: line
cross: line, finger, mind, path, sword, rubicon, aisle
tie: knot, hand
pop: question
hang: in balance, by thread, out to dry, up boot, jury, parliament
weather: storm
ride: coattail, roughshod, shotgun, out storm
stem: tide
pave: way
reinvent: wheel
scratch: surface, head
scrape: barrel
clear: air, deck, name, hurdle, throat
connect: dot
mend: fence
build: bridge between, bridge with
bridge: gap, loan
roll: dice, up sleeve, with punch
stack: deck
up: ante, in arm, in air, creek, sleeve
hedge: bet, fund
pay: price, through nose, due, piper, respect, attention
cost: arm and leg, earth
fit: bill, like glove
strike: chord, nerve, gold, balance, deal
touch: base, nerve, wood
sound: alarm
shoot: messenger, breeze, in foot, from hip
dodge: bullet
stick: to gun, neck out, in mud, in craw, point
stand: ground, trial, on ceremony, chance, test of time
fall: on deaf ear, through crack, on sword, from grace, into place, off wagon, by wayside, into line, guy, angel
slip: through crack, through finger, mind, of tongue
drag: foot, heel, through mud
dig: heel, in heel, own grave
swallow: pride
chew: fat
grasp: at straw, nettle
clutch: at straw
grit: tooth
rub: shoulder, elbow, salt, wrong way
point: finger, of view, of no return
lift: finger, lid on, spirit
lend: hand, ear
bat: eye, eyelid
rack: brain
rest: on laurel, case
read: between line, riot act, room, mind
see: eye to eye, light of day, red
meet: maker, match, eye
bring: to table, to knee, to light, home bacon, house down, down house, to heel, to book
come: to head, to term, to light, to grip, under fire, home to roost, out of closet, out of woodwork, of age
gain: ground, traction, steam
shed: light
cast: shadow over, doubt, net wide
paint: town, into corner
lay: down law, to rest, finger on, groundwork, eye on
serve: time, sentence
jog: memory
nip: in bud
preach: to choir, to converted
wear: heart on sleeve, many hat
sell: down river, soul
lick: wound
flex: muscle
drive: up wall, wedge
fill: shoe
sow: seed of, oat
spread: wing, like wildfire
clip: wing
seal: deal, fate
settle: score
corner: market
off: hook, record, cuff, chart, table, rail, beaten track, beaten path, mark, top of head
over: moon, top, barrel
behind: scene, bar, curve, eight ball
ahead: of curve, of game, of pack
across: board, aisle
against: clock, grain, odds
around: clock
below: belt
between: rock and place
down: drain, to wire, to earth, in dump
from: scratch
hide: agenda, gem
mix: bag, blessing, signal, feeling, message
freeze: shoulder
stumble: block
melt: pot
talk: head, shop
revolve: door
sink: feeling
grow: pain
rise: star, tide
shrink: violet
whip: boy
bargain: chip
peck: order
bleed: heart, edge
part: shot
laugh: stock
breathe: room, space
chill: effect
glow: review
help: hand
hire: gun
stuff: shirt
load: question, dice
trouble: water
scorch: earth
