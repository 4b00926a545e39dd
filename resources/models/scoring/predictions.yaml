# Where a file of answers keeps things. In a name, case, spaces, _ and - do not count.

# The column with the answer: the first of these that a row has.
answer: [prediction, predictions, predicted, predicted_label, predicted_answer, pred, pred_label, model_answer,
  model_output, model_response, output, response, completion, generated_text, generation, filtered_resps, result]

# What a provider wraps an answer in: the first of these that is there is opened, and so on inwards.
envelope: [body, choices, candidates, output, message, content, parts, text, completion, generation, generated_text]

# A part of a response with one of these types holds no answer.
no_answer: [thinking, redacted_thinking, reasoning, errored, expired, canceled]

# Columns that may hold the pair's id, the likeliest first. A batch has an `id` of its own beside `custom_id`.
id: [custom_id, record_id, id, pair_id, uid, idx, index, key, sample_id, example_id, question_id, item_id, qid]
