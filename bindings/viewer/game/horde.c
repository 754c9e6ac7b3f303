#include "game/parts.h"

#include "common/columns.h"

static const float TURNING = 7;   /* how quickly they face their way, per game second */
static const float STEPPING = 14; /* and rise or sink with the ground */
static const float TRAILING = 5;  /* voxels from its cell, within which a corpse is left lying */

void horde_release(struct horde *horde)
{
    free(horde->zombies.items);
    free(horde->corpses.items);
}

static int compare_id(const void *id, const void *zombie)
{
    return *(const int32_t *)id - ((const struct zombie *)zombie)->id;
}

const struct zombie *horde_find(const struct horde *horde, int32_t id)
{
    if (horde->zombies.count == 0)
        return NULL;
    return bsearch(&id, horde->zombies.items, horde->zombies.count, sizeof(struct zombie),
                   compare_id);
}

/* From above one sees mostly hair, so that too must tell a zombie from a person. */
static struct looks withered(struct looks looks)
{
    looks.hair = colour_mix(looks.hair, RGB(0x4A4458), 0.75F);
    return looks;
}

/* A query of looks tells of everyone, so it is asked only when some row is wanted. */
static struct looks look_up(const struct game *game, const char *query, thorp_frame **looks,
                            size_t row)
{
    if (*looks == NULL)
        MUST(thorp_sim_query, game->colony, query, NULL, looks);
    return looks_read(game->wardrobe, *looks, row, -1);
}

static void match_zombies(struct game *game, const thorp_frame *poses)
{
    struct horde *horde = &game->horde;
    const int32_t *ids = column_integers(poses, "id");
    const v3 *places = (const v3 *)column_floats(poses, "position");
    const v2 *headings = (const v2 *)column_floats(poses, "heading");
    const size_t rows = thorp_frame_rows(poses);
    KEEP_LISTED(horde->zombies, ids, rows);
    thorp_frame *looks = NULL;
    for (size_t row = horde->zombies.count; row < rows; row++) {
        *LIST_ADD(horde->zombies) =
            (struct zombie){.id = ids[row],
                            .looks = withered(look_up(game, "zombie_looks", &looks, row)),
                            .at = places[row],
                            .yaw = yaw_of(headings[row].x, headings[row].y)};
    }
    thorp_frame_release(looks);
}

void horde_read_zombies(struct game *game)
{
    thorp_frame *poses = game_query(game, "zombie_poses", NULL, NULL);
    if (poses == NULL)
        return;
    match_zombies(game, poses);
    const v3 *places = (const v3 *)column_floats(poses, "position");
    const v3 *moves = (const v3 *)column_floats(poses, "move");
    const v2 *headings = (const v2 *)column_floats(poses, "heading");
    const uint8_t *crawling = column_bytes(poses, "crawling");
    const int32_t *states = column_integers(poses, "state");
    const int32_t idle = column_label(poses, "state", "idle");
    const int32_t shambling = column_label(poses, "state", "shambling");
    for (size_t row = 0; row < game->horde.zombies.count; row++) {
        struct zombie *zombie = &game->horde.zombies.items[row];
        zombie->place = places[row];
        zombie->move = moves[row];
        zombie->heading = headings[row];
        zombie->speed = hypotf(moves[row].x, moves[row].y) * THORP_TICKS_PER_SECOND;
        zombie->crawls = crawling[row];
        zombie->hunts = states[row] != idle && states[row] != shambling;
    }
    thorp_frame_release(poses);
}

/* Returns whether they were seen alive. */
static bool take_after(struct corpse *corpse, const struct game *game)
{
    const struct person *person = people_find(&game->people, corpse->who);
    const struct zombie *zombie = horde_find(&game->horde, corpse->who);
    if (person != NULL) {
        corpse->looks = person->looks;
        corpse->losses = person->plight.losses;
        corpse->at = person->at;
        corpse->yaw = person->yaw;
        corpse->face_down = false;
        corpse->fell_at = person->gesture == GESTURE_LIE ? -INFINITY : corpse->fell_at;
    } else if (zombie != NULL) {
        corpse->looks = zombie->looks;
        corpse->losses = zombie->plight.losses;
        corpse->at = zombie->at;
        corpse->yaw = zombie->yaw;
        corpse->face_down |= zombie->crawls;
        corpse->fell_at = zombie->crawls ? -INFINITY : corpse->fell_at;
    }
    return person != NULL || zombie != NULL;
}

static v3 floor_of(const int32_t cell[3])
{
    return v3_sub(cell_middle(cell), V3(0, 0, 0.5F));
}

void horde_read_corpses(struct game *game)
{
    struct horde *horde = &game->horde;
    thorp_frame *table = NULL;
    thorp_frame *looks = NULL;
    MUST(thorp_sim_table, game->colony, "corpses", &table);
    const int32_t *ids = column_integers(table, "id");
    const int32_t *cells = column_integers(table, "cell");
    const size_t rows = thorp_frame_rows(table);
    KEEP_LISTED(horde->corpses, ids, rows);
    for (size_t row = horde->corpses.count; row < rows; row++) {
        const v2 heading = ((const v2 *)column_floats(table, "heading"))[row];
        struct corpse *corpse = LIST_ADD(horde->corpses);
        *corpse = (struct corpse){.id = ids[row],
                                  .who = column_integers(table, "who")[row],
                                  .at = floor_of(&cells[3 * row]),
                                  .yaw = yaw_of(heading.x, heading.y),
                                  .fell_at = (double)column_ticks(table, "since")[row] /
                                             THORP_TICKS_PER_SECOND,
                                  .away = column_integers(table, "map")[row] != game->map,
                                  .face_down = chance_of((uint32_t)ids[row], 0) < 0.5F};
        if (take_after(corpse, game))
            continue;
        corpse->looks = look_up(game, "corpse_looks", &looks, row);
        if (cell_text(table, "name", row)[0] == '\0')
            corpse->looks = withered(corpse->looks);
    }
    for (size_t row = 0; row < rows; row++)
        horde->corpses.items[row].place = floor_of(&cells[3 * row]);
    thorp_frame_release(looks);
    thorp_frame_release(table);
}

/* One that is taken to its grave trails head first behind its bearer. */
static void drag(struct corpse *corpse, float turn, float step)
{
    const v3 way = v3_sub(corpse->place, corpse->at);
    const float slack = hypotf(way.x, way.y) - TRAILING;
    corpse->at.z += way.z * step;
    if (slack < 0.1F)
        return;
    corpse->at = v3_along(corpse->at, v3_unit(V3(way.x, way.y, 0)), slack * step);
    corpse->yaw =
        angle_mix(corpse->yaw, yaw_of(way.x, way.y) + (corpse->face_down ? 0 : TAU / 2), turn);
}

void horde_place(struct horde *horde, float share, float seconds)
{
    const float turn = catching_up(TURNING, seconds);
    const float step = catching_up(STEPPING, seconds);
    for (size_t row = 0; row < horde->corpses.count; row++)
        drag(&horde->corpses.items[row], turn, step);
    for (size_t row = 0; row < horde->zombies.count; row++) {
        struct zombie *zombie = &horde->zombies.items[row];
        const v2 way = zombie->heading;
        zombie->at = v3_mix(zombie->at, v3_along(zombie->place, zombie->move, share), step);
        zombie->walked += zombie->speed * seconds;
        if (way.x != 0 || way.y != 0)
            zombie->yaw = angle_mix(zombie->yaw, yaw_of(way.x, way.y), turn);
    }
}
