#include "control/parts.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "common/words.h"
#include "game/town.h"

const char *const OFFER_KEYS[MAX_OFFERS] = {"E", "R", "F"};

static const float SEAT_REACH = 5;     /* voxels */
static const float TURN_COST = 7;      /* the voxels that a radian off their gaze counts for */
static const float WIDEST_TURN = 1.3F; /* radians */

struct search {
    struct game *game;
    const struct person *person;
    v3 eye, gaze;
    float least; /* the cost of what is on offer */
    struct offers *offers;
};

static v3 middle_of(const thorp_box *box)
{
    return v3_mix(box_low(box), box_high(box), 0.5F);
}

/* Looking up or down counts for little, since most things are below the eye. */
static float cost_of(const struct search *search, const thorp_box *box)
{
    const v3 way = v3_sub(middle_of(box), search->eye);
    const v3 gaze = search->gaze;
    const float distance = box_distance(box, search->person->at);
    const float turn = fabsf(remainderf(yaw_of(way.x, way.y) - yaw_of(gaze.x, gaze.y), TAU));
    if (turn > WIDEST_TURN && distance > 0)
        return INFINITY;
    return distance + TURN_COST * (fminf(turn, WIDEST_TURN) + fabsf(v3_unit(way).z - gaze.z) / 2);
}

/* A place in the list for one more thing to do with a box, or NULL if another has the list. */
static struct offer *claim(struct search *search, const thorp_box *box)
{
    struct offers *offers = search->offers;
    const float cost = cost_of(search, box);
    if (cost < search->least) {
        search->least = cost;
        *offers = (struct offers){.box = *box};
    }
    const bool has_list = cost < INFINITY && memcmp(box, &offers->box, sizeof *box) == 0;
    return has_list && offers->count < MAX_OFFERS ? &offers->list[offers->count++] : NULL;
}

static void offer_fixtures(struct search *search)
{
    const thorp_frame *near =
        game_ask(search->game, "Fixtures.InReach", ARGUMENTS(NUMBER("who", search->person->id)));
    for (size_t row = 0; row < thorp_frame_rows(near); row++) {
        const thorp_box box = box_in_row(near, row);
        struct offer *offer = claim(search, &box);
        if (offer == NULL)
            continue;
        WRITE(offer->label, "%s", cell_text(near, "label", row));
        WRITE(offer->action, "%s", cell_text(near, "action", row));
        WRITE(offer->argument, "%s", cell_text(near, "argument", row));
        offer->id = column_integers(near, "id")[row];
    }
}

static bool is_in_reach(const struct search *search, const thorp_box *box)
{
    if (box_distance(box, search->person->at) > SEAT_REACH)
        return false;
    const v3 way = v3_sub(middle_of(box), search->eye);
    return !game_cast(search->game, search->eye, way, v3_length(way), NO_CUTAWAY, false).found;
}

static const char *label_of(const struct game *game, const thorp_frame *pieces, size_t row)
{
    const size_t kind = (size_t)column_integers(pieces, "kind")[row];
    return sheet_name(sheet_open(game->rules, "Furniture"), kind, "Label");
}

static void offer_seats(struct search *search)
{
    const thorp_frame *pieces = game_ask(search->game, "furniture", NULL);
    if (pieces == NULL)
        return;
    const int32_t *uses = column_integers(pieces, "use");
    const int32_t bed = column_label(pieces, "use", "bed");
    const int32_t seat = column_label(pieces, "use", "seat");
    for (size_t row = 0; row < thorp_frame_rows(pieces); row++) {
        if (uses[row] != bed && uses[row] != seat)
            continue;
        const thorp_box box = box_in_row(pieces, row);
        struct offer *offer = is_in_reach(search, &box) ? claim(search, &box) : NULL;
        if (offer == NULL)
            continue;
        *offer = (struct offer){
            .action = "People.Use", .argument = "piece", .id = column_integers(pieces, "id")[row]};
        WRITE(offer->label, "%s on the %s", uses[row] == bed ? "Lie" : "Sit",
              label_of(search->game, pieces, row));
    }
}

static void offer_to_put_down(struct search *search)
{
    struct offers *offers = search->offers;
    const thorp_frame *carried = game_ask(search->game, "Furniture.Carried", NULL);
    size_t row = 0;
    if (offers->count == MAX_OFFERS || !find_row(carried, "who", search->person->id, &row))
        return;
    struct offer *offer = &offers->list[offers->count++];
    *offer = (struct offer){.action = "Furniture.PutDown"};
    WRITE(offer->label, "Put down the %s", label_of(search->game, carried, row));
}

static void take_up(const struct turn *turn, const struct offer *offer, int32_t who)
{
    game_submit(
        turn->game, offer->action,
        ARGUMENTS(NUMBER("who", who), ONLY_IF(offer->id != 0, NUMBER(offer->argument, offer->id))));
}

void offer_uses(const struct turn *turn)
{
    struct control *control = turn->control;
    struct offers *offers = &control->offers;
    const struct camera *camera = &control->camera;
    const struct person *person = people_find(&turn->game->people, camera->subject);
    *offers = (struct offers){0};
    if (camera->mode != CAMERA_POSSESSING || person == NULL || person->downed)
        return;
    if (person_is_seated(person) || person->gesture == GESTURE_LIE) {
        *offers = (struct offers){.list = {{.label = "Get up"}}, .count = 1};
        if (turn->share.keys && input_take(turn->input, SDL_GetKeyFromName(OFFER_KEYS[0])))
            control->steer = V2(NAN, NAN); /* steering them again ends it */
        return;
    }
    struct search search = {.game = turn->game,
                            .person = person,
                            .eye =
                                people_eye(&turn->game->people, person, camera->rules.eye_height),
                            .gaze = facing(camera->gaze.yaw, camera->gaze.pitch),
                            .least = INFINITY,
                            .offers = offers};
    offer_fixtures(&search);
    offer_seats(&search);
    offer_to_put_down(&search);
    for (size_t i = 0; turn->share.keys && i < SDL_min(offers->count, MAX_OFFERS); i++) {
        if (input_take(turn->input, SDL_GetKeyFromName(OFFER_KEYS[i])))
            take_up(turn, &offers->list[i], person->id);
    }
}
