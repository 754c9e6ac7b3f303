/* The log of departures, arrivals, deals and events. */
#include "travel/parts.h"

#include <stdio.h>
#include <stdlib.h>

const char *const NEWS_NAMES[] = {"departed", "turned", "arrived", "lost", "traded", "event"};

static thorp_status add_row(struct travel *travel, struct tidings tidings, const char *text,
                            thorp_error *error)
{
    const struct news *news = &travel->news;
    if (news->table->rows == NEWS_KEPT) {
        TRY(table_reserve(news->table, 0, error));
        table_remove(news->table, 0);
    }
    const size_t row = news->table->rows;
    TRY(table_grow(news->table, 1, error));
    news->tick[row] = travel_now(travel);
    news->kind[row] = (int32_t)tidings.kind;
    news->event[row] = tidings.kind == NEWS_EVENT ? tidings.event : -1;
    news->tile[row] = tidings.tile;
    news->party[row] = tidings.party;
    return column_set_text(news->text, row, text) ? THORP_OK : OUT_OF_MEMORY(error);
}

void party_name(const struct travel *travel, int32_t id, struct text_buffer *out)
{
    size_t others = 0;
    const char *leader = NULL;
    for (size_t row = 0; row < travel->life->people->rows; row++) {
        if (travel->party[row] != id)
            continue;
        others += leader != NULL;
        leader = leader != NULL ? leader : column_text(travel->life->name, row);
    }
    char more[NEWS_SIZE];
    (void)snprintf(more, sizeof more, " and %zu more", others);
    text_buffer_add(out, leader != NULL ? leader : "");
    text_buffer_add(out, others > 0 ? more : "");
}

thorp_status news_add(struct travel *travel, struct tidings tidings, struct text_buffer *buffer,
                      thorp_error *error)
{
    char *text = text_buffer_take(buffer);
    const thorp_status status =
        text != NULL ? add_row(travel, tidings, text, error) : OUT_OF_MEMORY(error);
    free(text);
    return status;
}

thorp_status news_of_party(struct travel *travel, struct tidings tidings, const char *did,
                           thorp_error *error)
{
    const thorp_planet *planet = travel_planet(travel);
    char place[NEWS_SIZE];
    const char *const words[] = {" ", did, " ", place_name(travel, planet, tidings.tile, place),
                                 "."};
    struct text_buffer text = {0};
    party_name(travel, tidings.party, &text);
    for (size_t i = 0; i < COUNT_OF(words); i++)
        text_buffer_add(&text, words[i]);
    return news_add(travel, tidings, &text, error);
}

static thorp_status list_news(const void *self, const struct context *context,
                              const struct argument *arguments, struct table *out,
                              thorp_error *error)
{
    (void)context, (void)arguments;
    const struct table *news = ((const struct travel *)self)->news.table;
    TRY(table_grow(out, news->rows, error));
    return table_copy_columns(out, news, error);
}

const struct request WORLD_EVENTS_QUERY = {
    .name = "world_events",
    .description = "The latest departures, arrivals, deals and events, oldest first.",
    .answer = list_news,
};
