#include "sound/foley.h"

#include "common/columns.h"
#include "draw/figures/figure.h"
#include "draw/figures/rhythm.h"
#include "game/town.h"

static const enum occasion WORK[GESTURES] = {
    [GESTURE_DIG] = OCCASION_DIG,   [GESTURE_CHOP] = OCCASION_CHOP,
    [GESTURE_HOE] = OCCASION_HOE,   [GESTURE_GATHER] = OCCASION_GATHER,
    [GESTURE_REAP] = OCCASION_REAP, [GESTURE_HAMMER] = OCCASION_HAMMER,
    [GESTURE_STIR] = OCCASION_STIR, [GESTURE_FISH] = OCCASION_FISH,
    [GESTURE_AIM] = OCCASION_SHOOT, [GESTURE_BEAT] = OCCASION_BEAT,
    [GESTURE_EAT] = OCCASION_EAT};

/* One frame's listening. */
struct hearing {
    struct foley *foley;
    struct game *game;
    const struct score *score;
    const thorp_frame *doors; /* a town's, or NULL */
    size_t tracks, closures;  /* how many have been heard */
};

static void add(const struct hearing *hearing, const struct effect *effect, v3 at)
{
    if (effect != NULL)
        *LIST_ADD(hearing->foley->noises) = (struct noise){effect, at};
}

static void hear(const struct hearing *hearing, enum occasion occasion, v3 at)
{
    add(hearing, hearing->score->occasions[occasion], at);
}

static uint8_t terrain_at(const struct game *game, v3 at, float above)
{
    return game_terrain(game, (int32_t[]){(int32_t)at.x, (int32_t)at.y, (int32_t)(at.z + above)});
}

/* Water that they wade in is heard in place of its bed. */
static void hear_walk(const struct hearing *hearing, struct track *track, v3 at, float speed,
                      const struct looks *looks)
{
    const struct game *game = hearing->game;
    const float pace = speed / figure_unit(looks, game->people.height);
    track->stride += 2 * game->passed * pace / stride_length(pace);
    if (track->stride < 1)
        return;
    track->stride = cycle_of(track->stride, 1);
    const uint8_t around = terrain_at(game, at, 0.5F);
    const bool wades = around != 0 && !hearing->score->is_door[around];
    add(hearing, hearing->score->steps[wades ? around : terrain_at(game, at, -0.5F)], at);
}

static void hear_plight(const struct hearing *hearing, struct track *track, v3 at,
                        const struct plight *plight)
{
    const bool is_new = plight->act != track->act || plight->progress < track->progress;
    const bool strikes =
        plight->progress >= plight->hit_at && (is_new || track->progress < plight->hit_at);
    if (plight_attacks(plight) && strikes)
        hear(hearing, plight->act >= ACT_AIM ? OCCASION_SHOOT : OCCASION_SWING, at);
    else if (is_new && (plight->act == ACT_FALL_BACK || plight->act == ACT_CRUMPLE))
        hear(hearing, OCCASION_FALL, at);
    track->act = plight->act;
    track->progress = plight->progress;
}

/* In time with the blows that are seen. */
static void hear_gesture(const struct hearing *hearing, struct track *track,
                         const struct person *person)
{
    const enum gesture gesture = person->gesture;
    if (gesture != track->gesture && person_is_seated(person))
        hear(hearing, OCCASION_SIT, person->at);
    else if (gesture != track->gesture && gesture == GESTURE_LIE && !person->downed)
        hear(hearing, OCCASION_LIE, person->at);
    track->gesture = gesture;
    if (WORK[gesture] == OCCASION_NONE || person->speed > 0)
        return;
    const float period = gesture_seconds(gesture), manner = manner_of(person->id);
    if (floorf(own_time(hearing->game->seconds, manner) / period) !=
        floorf(own_time(hearing->foley->seconds, manner) / period))
        hear(hearing, WORK[gesture], person->at);
}

static bool is_in_any(const thorp_frame *boxes, v3 at)
{
    for (size_t row = 0; row < thorp_frame_rows(boxes); row++) {
        const thorp_box box = box_in_row(boxes, row);
        if (box_distance(&box, at) < 1)
            return true;
    }
    return false;
}

/* A door that a colony has built is only voxels, and opens for whoever stands in them. */
static void hear_doorway(const struct hearing *hearing, struct track *track, v3 at)
{
    const bool is_in = hearing->score->is_door[terrain_at(hearing->game, at, 0.5F)] &&
                       !is_in_any(hearing->doors, at);
    if (is_in != track->in_doorway)
        hear(hearing, is_in ? OCCASION_OPEN : OCCASION_SHUT, at);
    track->in_doorway = is_in;
}

/* Rows shift when someone leaves. Those who are then new to theirs start as they are. */
static struct track *next_track(struct hearing *hearing, int32_t id, enum gesture gesture,
                                const struct plight *plight)
{
    if (hearing->tracks == hearing->foley->tracks.count)
        *LIST_ADD(hearing->foley->tracks) = (struct track){0};
    struct track *track = &hearing->foley->tracks.items[hearing->tracks++];
    if (track->id != id)
        *track = (struct track){id, manner_of(id), gesture, plight->act, plight->progress};
    return track;
}

static void hear_people(struct hearing *hearing)
{
    const struct people *people = &hearing->game->people;
    for (size_t row = 0; row < people->list.count; row++) {
        const struct person *person = &people->list.items[row];
        struct track *track = next_track(hearing, person->id, person->gesture, &person->plight);
        if (person->away || person->carrier != 0)
            continue;
        hear_gesture(hearing, track, person);
        hear_plight(hearing, track, person->at, &person->plight);
        if (person->speed > 0 && !person->airborne && person->looks.height > 0) {
            hear_walk(hearing, track, person->at, person->speed, &person->looks);
            hear_doorway(hearing, track, person->at);
        }
    }
}

static void hear_horde(struct hearing *hearing)
{
    const struct horde *horde = &hearing->game->horde;
    for (size_t row = 0; row < horde->zombies.count; row++) {
        const struct zombie *zombie = &horde->zombies.items[row];
        struct track *track = next_track(hearing, zombie->id, GESTURE_STAND, &zombie->plight);
        hear_plight(hearing, track, zombie->at, &zombie->plight);
        if (zombie->speed > 0 && zombie->looks.height > 0)
            hear_walk(hearing, track, zombie->at, zombie->speed, &zombie->looks);
    }
}

static void hear_impacts(const struct hearing *hearing)
{
    const struct game *game = hearing->game;
    const uint32_t first = hearing->foley->next_impact;
    for (size_t i = 0; i < game->fray.impacts.count; i++) {
        const struct impact *impact = &game->fray.impacts.items[i];
        if (impact->number < first)
            continue;
        if (impact->number >= hearing->foley->next_impact)
            hearing->foley->next_impact = impact->number + 1;
        v3 at;
        if (fray_locate(game, impact->target, &at) || fray_locate(game, impact->attacker, &at))
            hear(hearing, impact->parried ? OCCASION_PARRY : OCCASION_WOUND, at);
    }
}

static void hear_closure(struct hearing *hearing, const thorp_frame *frame, size_t row, bool state,
                         enum occasion occasion)
{
    if (hearing->closures == hearing->foley->closures.count)
        *LIST_ADD(hearing->foley->closures) = state;
    bool *last = &hearing->foley->closures.items[hearing->closures++];
    if (*last == state)
        return;
    *last = state;
    const thorp_box box = box_in_row(frame, row);
    hear(hearing, occasion, box_foot(&box));
}

static void hear_town(struct hearing *hearing)
{
    const thorp_frame *gates = game_ask(hearing->game, "Portcullises.List", NULL);
    for (size_t row = 0; row < thorp_frame_rows(gates); row++) {
        const double drop = cell_number(gates, "drop", row);
        const bool moves = drop > 0 && drop < 1;
        hear_closure(hearing, gates, row, moves, moves ? OCCASION_WINCH : OCCASION_SHUT);
    }
    const thorp_frame *doors = game_ask(hearing->game, "Doors.List", NULL);
    const uint8_t *open = column_bytes(doors, "open"), *slides = column_bytes(doors, "automatic");
    for (size_t row = 0; row < thorp_frame_rows(doors); row++) {
        const enum occasion hinged = open[row] ? OCCASION_OPEN : OCCASION_SHUT;
        hear_closure(hearing, doors, row, open[row], slides[row] ? OCCASION_SLIDE : hinged);
    }
    hearing->doors = doors;
}

void foley_listen(struct foley *foley, struct game *game, const struct score *score)
{
    const bool has_jumped =
        foley->tracks.count == 0 || game->seeking || game->seconds < foley->seconds;
    if (has_jumped)
        foley->next_impact = 0;
    foley->noises.count = 0;
    struct hearing hearing = {foley, game, score};
    if (game->town != NULL)
        hear_town(&hearing);
    hear_people(&hearing);
    hear_horde(&hearing);
    hear_impacts(&hearing);
    foley->seconds = game->seconds;
    if (has_jumped || game->rates[game->speed] > score->fastest_speed)
        foley->noises.count = 0;
}

void foley_release(struct foley *foley)
{
    free(foley->noises.items);
    free(foley->tracks.items);
    free(foley->closures.items);
    *foley = (struct foley){0};
}
