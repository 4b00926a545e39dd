format: 2
description: Train without some common animals and vehicles, test on the edits that change them.
holdout:
  words: [animal, dog, cat, horse, bird, vehicle, car, bus, truck, bicycle]
