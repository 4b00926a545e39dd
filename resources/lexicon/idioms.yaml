# Fixed expressions that WordNet lacks, by their first word (model-labelled). The other words follow in order;
# determiners, adjectives and pronouns may stand between them.
piece: of cake
cup: of tea
no: school, idea, problem, question, doubt, joke, reason, way, picnic, business, match, clue, excuse, stranger, secret, accident, good, friend of
man: of word, of world, of letters
rule: of thumb
frog: in throat
bed: of roses
can: of worms
fish: out of water
apple: of eye
birds: of feather
end: of story, of world
word: for word, of mouth
have: word, ball, cow, clue, heart, point, look, seat, time, baby, fun, trouble, business
get: picture, message, idea, joke, point, ball, boot, door, goat, word, wind
give: word, ring, hand, birth, damn, lift, ride, call, break, medal, idea
keep: word, company, house, secret, eye, shirt, diary, promise
break: ice, word, heart, news, law, leg, bank, record, promise, bread, ground, silence
make: bed, money, friend, room, noise, sense, face, living, fun, way, day, sure, love, difference, scene, war
take: cake, place, part, care, time, word, picture, photo, photograph, note, medicine, chair, seat, floor, office, hint, joke, drug
do: job, business, dish, trick, best, good, harm, favor, drug, time
hit: road, book, roof, nail, ceiling, bottle, sack, hay, wall
kick: bucket, habit
spill: bean
pull: leg, string, plug
hold: horse, tongue, water, breath, line, key, office
smell: rat
cry: wolf
rain: cat
kill: time, two bird
bite: bullet, dust, tongue
burn: bridge, candle, oil
call: shot, name, day
catch: cold, fire, eye, breath, sight
set: fire, table, example, foot, sail
open: fire
play: ball, game with, role, part, trick, joke, fool, house, with fire, card
face: music
miss: boat, point
rock: boat
ring: bell
throw: party, towel, book, light, fit
lose: face, heart, mind, temper, way, touch, shirt, weight, sight
draw: line, attention, conclusion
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
sleep: like log, like baby, like rock
work: like dog, like horse
run: risk, errand, business, company, fever
lead: life
mind: business
pass: time, buck, law
step: foot
bag: under eye
hurt: fly
crime: against
carry: tune, weight
beat: around bush, about bush
bark: up tree
let: cat out
turn: table, leaf, corner
go: to bed, to school, to church, to prison, to war, to dogs, to college
answer: door, phone, telephone
wash: dish
watch: television, tv, step, language
leave: message
in: pain, danger, part, general, particular, turn, addition, return, charge, favor, favour, terms of, spite, accordance, response, light, word, question, fact, way, end, order, time, place, case, hurry, trouble, love, mind, bed, same boat, hot water, shoe, bag, company, business, book of
on: fire, phone, telephone, radio, television, tv, way, purpose, time, business, vacation, holiday, foot, fence, house, ball, hand, paper, job
out: of question, of order, of mind, of blue, of woods, of business, of town
by: way, accident, mistake, book, heart, chance
as: rule, result, matter
at: all, time, moment, table, war, work, school
under: weather, table
for: example, reason, song, while, instance
without: question, word, doubt
