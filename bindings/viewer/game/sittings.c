/* Keeping people's looks up to date: newcomers' at once, and the others' a few at a time. */
#include "game/parts.h"

#include "common/columns.h"

enum {
    SITTERS_A_TURN = 32
};

/* The rows of `ids`' people rise. */
static void read_looks(struct game *game, const int32_t *ids, size_t count)
{
    struct people *people = &game->people;
    char *json = arguments_to_json(ARGUMENTS(INTEGERS("who", ids, (int)count)));
    thorp_frame *looks = NULL;
    thorp_frame *professions = NULL;
    if (thorp_sim_query(game->colony, "looks", json, &looks, NULL) == THORP_OK)
        MUST(thorp_sim_view, game->colony, "people", "profession", &professions);
    for (size_t i = 0; i < thorp_frame_rows(looks); i++) {
        const size_t row = people_row(people, people_find(people, ids[i]));
        people->list.items[row].looks =
            looks_read(game->wardrobe, looks, i, column_integers(professions, "profession")[row]);
    }
    thorp_frame_release(professions);
    thorp_frame_release(looks);
    free(json);
}

void sittings_hold(struct game *game, bool takes_turn)
{
    const size_t count = game->people.list.count;
    const struct person *people = game->people.list.items;
    if (count == 0 || (!takes_turn && people[count - 1].looks.height > 0))
        return;
    const size_t first = game->next_sitter < count ? game->next_sitter : 0;
    game->next_sitter = first + SITTERS_A_TURN;
    LIST(int32_t) ids = {0};
    for (size_t row = 0; row < count; row++) {
        if (people[row].looks.height == 0 || (row >= first && row < game->next_sitter))
            *LIST_ADD(ids) = people[row].id;
    }
    read_looks(game, ids.items, ids.count);
    free(ids.items);
}
