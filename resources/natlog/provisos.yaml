# Conditions on exclusion, determiners and paraphrases, stated as in validity.yaml and tested in
# monogen/natlog/conditions/provisos.py. An example is a pair: what it refuses is proved once the condition is taken away.

unsure relation:
  edits: [substitution, exclusion, determiner, pronoun, condition, inflection, other]
  reason: it is not sure that the words are related in this way, as they are used here
  refuses: Tom sat on a bank. => Tom sat on a financial institution.
  allows: Tom sat on a sofa. => Tom sat on a seat.

another thing:
  edits: [exclusion]
  reason: the word says which thing is meant, so the other sentence may be about another
  refuses: A black dog is barking. => A white dog is barking.
  allows: A dog is black. => A dog is white.
room for both:
  edits: [exclusion]
  reason: both may be so, of two things or at two times
  refuses: Tom owns a red car. => Tom owns a green car.
  allows: Tom is driving a red car. => Tom is driving a green car.
narrow negation:
  edits: [negation]
  reason: the negative may deny only a part of its clause
  refuses: Tom didn't eat some apples. => Tom ate some apples.
  allows: Tom didn't eat any apples. => Tom ate some apples.
negative description:
  edits: [negation, determiner]
  reason: the negative says which thing is meant, so the other sentence may be about another
  refuses: A man with no hat is singing. => A man with a hat is singing.
  allows: A man is wearing no hat. => A man is wearing a hat.

kind or measure:
  edits: [determiner, referent]
  reason: the noun phrase may measure, speak of a kind, or take scope elsewhere
  refuses: Some dogs are clever. => Dogs are clever.
  allows: Some dogs barked. => Dogs barked.
any as every:
  edits: [determiner, pronoun]
  reason: with no negative over it, "any" may mean "every"
  refuses: Some dogs barked. => Any dogs barked.
  allows: Tom didn't buy a book. => Tom didn't buy any book.
measure:
  edits: [determiner]
  reason: here the number may say how many it takes, or how many there are in all
  refuses: Ten men lifted the boat. => At least two men lifted the boat.
  allows: Three men are singing. => At least two men are singing.
no such things:
  edits: [determiner]
  reason: in a rule, or under this operator, it is not given that there are such things
  refuses: Tom didn't see a dog. => Tom didn't see every dog.
  allows: Tom saw every dog. => Tom saw a dog.
no referent:
  edits: [referent]
  reason: the noun phrase brings in no one thing that "the" could refer to
  refuses: Every girl bought a car. => Every girl bought the car.
  allows: A girl bought a car. => The girl bought a car.
unlicensed emphasis:
  edits: [emphasis]
  reason: with no negative over it, the word does more than stress
  refuses: Tom is ever hopeful. => Tom is hopeful.
  allows: Nobody is ever hopeful. => Nobody is hopeful.

order of scope:
  edits: [order]
  reason: the order of two quantifiers or negatives may decide their scope
  refuses: Every girl sang a song. => A song was sung by every girl.
  allows: Every girl sang the song. => The song was sung by every girl.
