# Conditions on a whole chain of steps that are each right, with examples as in provisos.yaml.

nothing left:
  reason: that there are such things is given of the premise's noun, and not of a narrower one
  refuses: All dogs barked. => Some poodles barked.
  allows: All poodles barked. => Some dogs barked.
denied twice:
  reason: what is excluded only in one situation may still be so in another
  refuses: Tom is driving a red car. => Tom isn't driving a green car.
  allows: The car is red. => The car isn't green.
two things:
  reason: each sentence describes the thing in its own way, so they may be about two things
  refuses: The old car is red. => The big car is green.
  allows: The old car is red. => The car is green.
said in two ways:
  reason: one sentence loses a word that the other gains, so the two phrases may say the same
  refuses: Tom climbed a rocky hill. => Tom climbed a hill with rocks.
  allows: Tom climbed a rocky hill. => Tom climbed a hill with trees.
left behind:
  reason: the narrower word stands in the part of the premise that the claim left out, which may settle it
  refuses: Tom bought a dog, and the poodle barked. => Tom bought a poodle.
  allows: Tom bought a dog, and the cat slept. => Tom bought a poodle.
settled elsewhere:
  reason: another sentence of the passage has most of the claim's words, and may say whether it is so
  refuses: The board objects. Ames will resign if the board objects. => The board objects.
  allows: It is late. Ames will resign if the board objects. => The board objects.
