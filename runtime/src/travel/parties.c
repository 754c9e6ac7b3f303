/* The parties that are on the road, and their routes. */
#include "travel/parts.h"

#include <stdlib.h>

ptrdiff_t party_row(const struct travel *travel, int32_t id)
{
    for (size_t party = 0; party < travel->parties.table->rows; party++) {
        if (travel->parties.id[party] == id)
            return (ptrdiff_t)party;
    }
    return -1;
}

thorp_status party_read(const struct travel *travel, const struct argument *argument,
                        struct asker asker, size_t *out)
{
    const int32_t id = (int32_t)argument->number;
    const ptrdiff_t row = party_row(travel, id);
    if (row < 0)
        return REFUSE(asker, "no party %d is on the road; give one that `parties` lists", id);
    *out = (size_t)row;
    return THORP_OK;
}

struct span party_stages(const struct travel *travel, size_t party)
{
    const struct stages *stages = &travel->stages;
    const int32_t id = travel->parties.id[party];
    struct span span = {0};
    while (span.first < stages->table->rows && stages->party[span.first] != id)
        span.first++;
    span.at = span.end = span.first;
    for (; span.end < stages->table->rows && stages->party[span.end] == id; span.end++)
        span.at = stages->passed[span.end] ? span.end : span.at;
    return span;
}

int32_t party_size(const struct travel *travel, size_t party)
{
    int32_t count = 0;
    for (size_t row = 0; row < travel->life->people->rows; row++)
        count += travel->party[row] == travel->parties.id[party];
    return count;
}

thorp_status party_forget_route(struct travel *travel, size_t party, thorp_error *error)
{
    struct table *table = travel->stages.table;
    const struct span span = party_stages(travel, party);
    for (size_t stage = span.end; stage-- > span.first;) {
        TRY(table_reserve(table, 0, error));
        table_remove(table, stage);
    }
    return THORP_OK;
}

thorp_status party_disband(struct travel *travel, size_t party, thorp_error *error)
{
    TRY(party_forget_route(travel, party, error));
    TRY(table_reserve(travel->parties.table, 0, error));
    table_remove(travel->parties.table, party);
    return THORP_OK;
}

static thorp_status write_name(const struct travel *travel, size_t party, struct column *names,
                               thorp_error *error)
{
    struct text_buffer buffer = {0};
    party_name(travel, travel->parties.id[party], &buffer);
    char *name = text_buffer_take(&buffer);
    const bool written = name != NULL && column_set_text(names, party, name);
    free(name);
    return written ? THORP_OK : OUT_OF_MEMORY(error);
}

static thorp_status list_parties(const void *self, const struct context *context,
                                 const struct argument *arguments, struct table *out,
                                 thorp_error *error)
{
    (void)arguments;
    const struct travel *travel = self;
    const struct stages *stages = &travel->stages;
    TRY(table_grow(out, travel->parties.table->rows, error));
    int32_t *id = TABLE_VALUES(out, "id", int32_t);
    struct column *name = table_add(out, "name", THORP_TEXT);
    int32_t *origin = TABLE_VALUES(out, "origin", int32_t);
    int32_t *destination = TABLE_VALUES(out, "destination", int32_t);
    int32_t *tile = TABLE_VALUES(out, "tile", int32_t);
    int32_t *next_tile = TABLE_VALUES(out, "next_tile", int32_t);
    double *progress = TABLE_VALUES(out, "progress", double);
    int64_t *departed = TABLE_VALUES(out, "departed", int64_t);
    int64_t *arrives = TABLE_VALUES(out, "arrives", int64_t);
    double *hours_left = TABLE_VALUES(out, "hours_left", double);
    int32_t *people = TABLE_VALUES(out, "people", int32_t);
    double *mass = TABLE_VALUES(out, "mass", double);
    TRY(table_check_complete(out, error));
    for (size_t party = 0; party < out->rows; party++) {
        const struct span span = party_stages(travel, party);
        const int64_t *leg = &stages->reached[span.at];
        id[party] = travel->parties.id[party];
        TRY(write_name(travel, party, name, error));
        origin[party] = travel->parties.origin[party];
        destination[party] = stages->tile[span.end - 1];
        tile[party] = stages->tile[span.at];
        next_tile[party] = stages->tile[span.at + 1];
        progress[party] =
            CLAMP((double)(*context->tick - leg[0]) / (double)(leg[1] - leg[0]), 0, 1);
        departed[party] = travel->parties.departed[party];
        arrives[party] = stages->reached[span.end - 1];
        hours_left[party] = (double)(arrives[party] - *context->tick) / TICKS_PER_HOUR;
        people[party] = party_size(travel, party);
        mass[party] = party_mass(travel, party);
    }
    return THORP_OK;
}

const struct request PARTIES_QUERY = {
    .name = "parties",
    .description = "Each party on the road: where it is, and when it arrives.",
    .answer = list_parties,
};

static thorp_status list_travellers(const void *self, const struct context *context,
                                    const struct argument *arguments, struct table *out,
                                    thorp_error *error)
{
    (void)context, (void)arguments;
    const struct travel *travel = self;
    const size_t people = travel->life->people->rows;
    for (size_t row = 0; row < people; row++)
        out->rows += travel->party[row] != 0;
    int32_t *who = TABLE_VALUES(out, "who", int32_t);
    int32_t *party = TABLE_VALUES(out, "party", int32_t);
    TRY(table_check_complete(out, error));
    for (size_t row = 0; row < people; row++) {
        if (travel->party[row] == 0)
            continue;
        *who++ = life_id(travel->life, row);
        *party++ = travel->party[row];
    }
    return THORP_OK;
}

const struct request TRAVELLERS_QUERY = {
    .name = "travellers",
    .description = "Each person on the road, and their party.",
    .answer = list_travellers,
};

static thorp_status list_routes(const void *self, const struct context *context,
                                const struct argument *arguments, struct table *out,
                                thorp_error *error)
{
    (void)context, (void)arguments;
    const struct table *stages = ((const struct travel *)self)->stages.table;
    TRY(table_grow(out, stages->rows, error));
    return table_copy_columns(out, stages, error);
}

const struct request PARTY_ROUTES_QUERY = {
    .name = "party_routes",
    .description =
        "The tiles of each party's route in order, with the tick at which it gets there.",
    .answer = list_routes,
};
