/* Asking a language model about an order that the grammar cannot read. The host carries the request
 * to a server and brings back the reply, so nothing here waits. */
#ifndef THORP_ORDERS_MODEL_MODEL_H
#define THORP_ORDERS_MODEL_MODEL_H

#include "base/json.h"
#include "base/request.h"
#include "orders/model/sketch.h"

/* An answer is {"order": ["Mine", "Sleep"], "who": "Ada"}, with "who" only if there is a choice. Or
 * it is {"question": true} or {"remark": true}. It is terse, as a model's time goes by the token.
 */
#define KIND_ORDER "order"
#define VERB_UNKNOWN "Unknown"

extern const struct request MODEL_REQUEST_QUERY, MODEL_READING_QUERY;

/* The verb that an answer means by an Id, or NULL if there is none that can be typed. */
const struct verb *model_verb(const struct lexicon *lexicon, const char *id);

/* prompt.c and schema.c. These add to a request, and give false if memory ran out. The messages but
 * the last depend on the rules alone, so that a server works through them only once. */
bool model_add_messages(cJSON *request, const struct lexicon *lexicon, const char *text);
bool model_add_schema(cJSON *request, const struct sketch *sketch);

/* reply.c. Takes the answer out of what a server sent. The caller deletes `*answer`. */
thorp_status model_unwrap(int http_status, const char *reply, double least_confidence,
                          cJSON **answer, thorp_error *error);

/* wording.c. Writes the order that an answer makes of a sketch, for the grammar to read. */
thorp_status model_word_order(const struct sketch *sketch, const cJSON *answer,
                              struct text_buffer *line, thorp_error *error);

/* Refuses what the grammar read if a noun has turned a verb into another, which was not judged. */
thorp_status model_check_verbs(const struct command *command, const cJSON *answer,
                               thorp_error *error);

/* Its format goes on from these words. */
#define REFUSE_ANSWER(error, ...) FAIL((error), THORP_ERR_ORDER, "the language model " __VA_ARGS__)

#endif
