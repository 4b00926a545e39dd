# What may stand for {name} in a frame of frames.yaml or dataset/settings.yaml. Items are parted by commas or lines.
# The clauses go with any event, and none refers back to it.

name: >-
  Alice, Carlos, Daniel, Emma, Frank, Helen, Ivan, Julia, Kevin, Laura, Martin, Nina, Oscar, Paula, Robert, Sarah,
  Thomas, Victor, Wendy, Anna, Brian, Clara, David, Elena, George, Hannah, James, Karen, Lucas, Maria, Peter, Rachel
man: Adam, Ben, Charles, Dennis, Eric, Fred, Henry, Jack, Leo, Mark, Nick, Paul, Richard, Simon, Tony, William
woman: Amy, Betty, Carol, Diana, Emily, Fiona, Irene, Jane, Linda, Lucy, Megan, Nancy, Olivia, Rita, Susan, Tina
person: >-
  student, guest, teacher, visitor, employee, neighbor, worker, customer, member, volunteer, resident, passenger,
  tourist, colleague, witness, candidate, nurse, driver, clerk, coach, editor, farmer, guard, pilot
people: >-
  students, guests, teachers, visitors, employees, neighbors, workers, customers, members, volunteers, residents,
  passengers, tourists, colleagues, witnesses, candidates, people, men, women
quality: red, blue, green, yellow, black, white, brown, dirty, cheap, broken
item: box, bowl, basket, bottle, vase, lamp, chair, cup, jar, tray, bucket, stool
number: three, four, five, six, ten, twenty
thing: a ticket, a badge, an invitation, any experience, any training, a car

# What one person does to another, and the other need not do back. The past form is also the participle.
dealt with: >-
  thanked, hired, called, visited, helped, praised, trained, interviewed, warned, invited, phoned, followed,
  questioned, greeted, paid, advised, criticized, photographed

# What somebody did, or did not, or must do.
did: >-
  received a letter, signed the form, came to the meeting, answered the survey, asked for a receipt, spoke to a lawyer,
  came forward, spoke to a reporter, filled in a questionnaire, took part in the study, received an invitation,
  talked to the manager, received a phone call, wrote to the newspaper, appeared in the report,
  joined the discussion, appeared in the film, called the office, told the same story, gave an interview,
  replied to our email, attended the hearing, left a message, went home early
did not: >-
  didn't get a letter, didn't sign the form, didn't come to the meeting, didn't answer the survey, never came back,
  didn't leave a name, never replied, didn't vote, never complained, didn't speak English
must do: >-
  should contact the office, should raise a hand, can take part in the study, should let us know, must sign the form,
  is welcome at the meeting, should talk to the manager, can answer the survey
# What follows a condition.
result: >-
  Sam wins the bet, the report needs a new chapter, the committee will meet on Monday, we need a new plan,
  I owe you an apology, somebody should tell the manager, the newspapers will want the story, my notes are wrong,
  we have a lot to discuss, the records will need an update, people will ask questions, I will be surprised,
  the rumors are true, we should talk, the board will want an explanation, I was misinformed, our theory is in trouble,
  you were right, there will be an inquiry, the situation has changed, we should call a meeting, I missed the news,
  the schedule will change, Kim will want the details, our guess was correct, the case is closed, I have learned something,
  we can move on, the witness told the truth, the article needs a correction, I will revise my estimate,
  the investigation will continue, our source is reliable, we will start again, the manager will hear from me
denied result: >-
  nobody told me, I didn't notice, there is no need to worry, we cannot wait, the report is not accurate,
  I will not be surprised, our plan won't work, nobody will complain, the story is not over, we have no choice, I am not worried,
  the matter is not settled, we have no case, there is no hurry

# Nouns that the lexicon can make more general or more specific, and everyday acts that hold one.
kind of person: >-
  surgeon, doctor, chemist, physicist, biologist, geologist, scientist, teacher, math teacher, lawyer, carpenter, plumber,
  mechanic, painter, sculptor, novelist, poet, playwright, writer, singer, pianist, guitarist, violinist, drummer,
  composer, musician, dancer, journalist, swimmer, skier, gymnast, tennis player, tourist, commuter, traveler,
  student, law student, college student, senator, politician, diplomat, farmer, lieutenant
act: >-
  ate {food}, ordered {food}, cooked {food}, bought {fruit}, ate {fruit}, grew {vegetables}, bought {vegetables},
  drank {drink}, ordered {drink}, owned {pet}, adopted {pet}, saw {animal}, photographed {animal}, drove {vehicle},
  rented {vehicle}, wore {clothes}, bought {clothes}, read {text}, wrote {text}, owned {object}, borrowed {object},
  sold {object}, met a {kind of person}, interviewed a {kind of person}
food: beef, pork, bacon, veal, meat, pasta, spaghetti, rice, brown rice, soup, chicken soup, salmon, seafood, lobster
fruit: an apple, a banana, an orange, a pear, a peach, strawberries, cherries, grapes, berries, a watermelon, a mango, fruit
vegetables: potatoes, tomatoes, carrots, onions, cucumbers, beans, peas, spinach, broccoli, vegetables
drink: coffee, espresso, tea, iced tea, beer, wine, red wine, champagne, whiskey, vodka, juice, mineral water, milk
pet: a dog, a cat, a puppy, a poodle, a beagle, a terrier, a rabbit, a hamster, a parrot, a horse, a pony, a bird
animal: >-
  a lion, a tiger, a bear, an elephant, a gorilla, a crocodile, a snake, a cobra, a squirrel, a frog, an owl, an eagle,
  a swan, a bird, a whale, a shark, a butterfly, an insect, a beetle, a lizard
vehicle: a car, a truck, a van, a jeep, a limousine, a sedan, a sports car, a pickup truck, a tractor, a vehicle
clothes: a hat, a coat, a raincoat, a jacket, a shirt, a dress, shoes, boots, sandals, a necklace, a bracelet, jewelry
text: a book, a novel, a poem, a sonnet, a story, a fable, an article, a letter, a love letter, a biography, a textbook
object: >-
  a violin, a guitar, a piano, a flute, a hammer, a screwdriver, a tool, a canoe, a kayak, a boat, a laptop, a computer,
  a chair, an armchair, a sofa, a painting, a cottage, a bicycle
# Two things, either of which someone may have done.
either: >-
  signed the form or called the office, wrote a letter or sent an email, sang or danced, read the report or saw the film,
  took the train or came by bus, bought a house or rented an apartment, phoned or wrote, swam or played tennis,
  lost a job or moved to another town, cooked dinner or washed the dishes, arrived late or left early,
  watched television or listened to the radio, studied law or worked in a bank, asked a question or made a comment,
  gave money or offered help, missed the bus or overslept, won a prize or received a grant, smoked or drank,
  visited the museum or joined the tour, had a fever or felt sick
