/* The colony's planet, and what it knows of the districts. */
#include "travel/parts.h"

#include "work/districts/stewards.h"

#include <stdio.h>
#include <stdlib.h>

static bool exists(const thorp_planet *planet, int32_t tile)
{
    return planet != NULL && tile >= 0 && tile < planet->grid.count;
}

thorp_status travel_need_planet(const struct travel *travel, struct asker asker,
                                const thorp_planet **out)
{
    *out = travel_planet(travel);
    if (*out != NULL)
        return THORP_OK;
    return REFUSE(asker, "this colony's world is on no planet; %s",
                  "found one on a planet's district or town");
}

thorp_status travel_read_tile(const thorp_planet *planet, const struct argument *argument,
                              struct asker asker, int32_t *out)
{
    *out = (int32_t)argument->number;
    if (exists(planet, *out))
        return THORP_OK;
    return REFUSE(asker, "there is no tile %d; give one from 0 to %d", *out,
                  planet->grid.count - 1);
}

ptrdiff_t chart_row(const struct travel *travel, int32_t tile)
{
    for (size_t row = 0; row < travel->chart.table->rows; row++) {
        if (travel->chart.tile[row] == tile)
            return (ptrdiff_t)row;
    }
    return -1;
}

thorp_status chart_note(struct travel *travel, int32_t tile, enum district_state state,
                        thorp_error *error)
{
    struct chart *chart = &travel->chart;
    ptrdiff_t row = chart_row(travel, tile);
    if (row < 0) {
        row = (ptrdiff_t)chart->table->rows;
        TRY(table_grow(chart->table, 1, error));
        chart->tile[row] = tile;
    }
    chart->state[row] = MAX(chart->state[row], (int32_t)state);
    return THORP_OK;
}

thorp_status chart_note_around(struct travel *travel, const thorp_planet *planet, int32_t tile,
                               thorp_error *error)
{
    TRY(chart_note(travel, tile, KNOWN, error));
    for (int side = 0; exists(planet, tile) && side < grid_sides(tile); side++)
        TRY(chart_note(travel, planet->grid.neighbours[tile][side], KNOWN, error));
    return THORP_OK;
}

static enum district_state state_at_first(const struct travel *travel, const thorp_planet *planet,
                                          int32_t tile)
{
    const int32_t home = travel_home_tile(travel);
    if (tile == home)
        return COLONY;
    return grid_side(&planet->grid, home, tile) >= 0 ? KNOWN : UNEXPLORED;
}

enum district_state chart_state(const struct travel *travel, const thorp_planet *planet,
                                int32_t tile)
{
    const ptrdiff_t row = chart_row(travel, tile);
    const int32_t noted = row < 0 ? UNEXPLORED : travel->chart.state[row];
    return (enum district_state)MAX(noted, (int32_t)state_at_first(travel, planet, tile));
}

/* Gives how many are not unexplored. */
static size_t write_states(const struct travel *travel, const thorp_planet *planet, int32_t *states)
{
    const struct chart *chart = &travel->chart;
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        states[tile] = (int32_t)state_at_first(travel, planet, tile);
    for (size_t row = 0; row < chart->table->rows; row++) {
        if (exists(planet, chart->tile[row]))
            states[chart->tile[row]] = MAX(states[chart->tile[row]], chart->state[row]);
    }
    size_t count = 0;
    for (int32_t tile = 0; tile < planet->grid.count; tile++)
        count += states[tile] != UNEXPLORED;
    return count;
}

thorp_status travel_copy_planet(const struct travel *travel, thorp_planet **out, thorp_error *error)
{
    const thorp_planet *planet = NULL;
    TRY(travel_need_planet(travel, (struct asker){"planet", THORP_ERR_ARGUMENT, error}, &planet));
    TRY(planet_fork(planet, out, error));
    write_states(travel, planet, (*out)->tiles.state);
    return THORP_OK;
}

const char *place_name(const struct travel *travel, const thorp_planet *planet, int32_t tile,
                       char out[NEWS_SIZE])
{
    const ptrdiff_t seat = exists(planet, tile) ? settlement_on(planet, tile) : -1;
    const int32_t map = travel_map_of(travel, tile);
    if (seat >= 0)
        return column_text(planet->settled.settlements.name, (size_t)seat);
    if (exists(planet, tile) && planet->tiles.landmark[tile] >= 0)
        return column_text(planet->tiles.landmark_name, (size_t)tile);
    const struct column *names = districts_names(context_system(travel->context, &STEWARDS_SYSTEM));
    if (map >= 0)
        return column_text(names, travel_first_home(travel, map));
    (void)snprintf(out, NEWS_SIZE, "tile %d", tile);
    return out;
}

/* `states` has room for every tile. */
static thorp_status write_explored(const struct travel *travel, int32_t *states, struct table *out,
                                   thorp_error *error)
{
    const thorp_planet *planet = travel_planet(travel);
    TRY(table_grow(out, planet == NULL ? 0 : write_states(travel, planet, states), error));
    int32_t *tiles = TABLE_VALUES(out, "tile", int32_t);
    int32_t *state = TABLE_LABELLED_VALUES(out, "state", DISTRICT_STATE_NAMES);
    int32_t *map = TABLE_VALUES(out, "map", int32_t);
    int32_t *people = TABLE_VALUES(out, "people", int32_t);
    uint8_t *market = TABLE_VALUES(out, "market", uint8_t);
    double *credit = TABLE_VALUES(out, "credit", double);
    TRY(table_check_complete(out, error));
    size_t row = 0;
    for (int32_t tile = 0; row < out->rows; tile++) {
        if (states[tile] == UNEXPLORED)
            continue;
        const ptrdiff_t noted = chart_row(travel, tile);
        tiles[row] = tile;
        state[row] = states[tile];
        map[row] = travel_map_of(travel, tile);
        people[row] = travel_colonists_on(travel, map[row]);
        market[row] = people[row] > 0 && market_is_open(travel, planet, tile);
        credit[row++] = noted < 0 ? 0 : travel->chart.credit[noted];
    }
    return THORP_OK;
}

static thorp_status list_explored(const void *self, const struct context *context,
                                  const struct argument *arguments, struct table *out,
                                  thorp_error *error)
{
    (void)context, (void)arguments;
    const thorp_planet *planet = travel_planet(self);
    int32_t *states = calloc(planet == NULL ? 1 : (size_t)planet->grid.count, sizeof *states);
    const thorp_status status =
        states == NULL ? OUT_OF_MEMORY(error) : write_explored(self, states, out, error);
    free(states);
    return status;
}

const struct request EXPLORED_QUERY = {
    .name = "explored",
    .description = "Each district that is not unexplored: its state, its map, how many colonists "
                   "are there, whether they can trade, and their credit.",
    .answer = list_explored,
};
