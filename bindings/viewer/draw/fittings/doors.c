#include "draw/fittings/doors.h"

#include "common/columns.h"
#include "common/sheet.h"
#include "game/town.h"

static const float SWINGING = 9, WINDING = 4; /* how quickly they catch up, per game second */

/* Whom a door opens for as they come near, before the colony has said so. */
enum welcome {
    WELCOME_ANYONE,
    WELCOME_WALKERS /* but not the possessed, who open it themselves */
};

/* From 0 to 1, by how near anyone is to walking through. */
static float nearness(const struct people *people, const struct doorway *doorway,
                      enum welcome welcome)
{
    const struct bearing *bearing = &doorway->bearing;
    const v3 size = doorway->size;
    const v3 middle = bearing_place(bearing, V3(size.x / 2, 0, size.z / 2));
    float most = 0;
    for (size_t row = 0; row < people->list.count; row++) {
        const struct person *person = &people->list.items[row];
        if (person->away)
            continue;
        const v3 off = v3_sub(v3_along(person->at, V3(0, 0, 1), people->height / 2), middle);
        const float ahead = fabsf(v3_dot(off, bearing->through)) - size.y / 2;
        const float aside = fmaxf(fabsf(v3_dot(off, bearing->across)) - size.x / 2,
                                  fabsf(v3_dot(off, bearing->up)) - size.z / 2);
        const bool is_welcome = welcome == WELCOME_ANYONE ? person->gesture != GESTURE_LIE
                                                          : person->speed > 0 && !person->possessed;
        const float near = 1 - glm_smoothstep(size.x * 0.6F + 1, size.x * 0.6F + 5, ahead);
        if (is_welcome || ahead < 1)
            most = fmaxf(most, near * (1 - glm_smoothstep(0, 3, aside)));
    }
    return most;
}

static struct colour colour_of(const struct view *view, int32_t terrain)
{
    return sheet_colour(sheet_open(view->game->rules, "Terrains"), (size_t)terrain, "SideColor");
}

/* A door opens inwards, which is to the side with the higher roof. */
static v3 way_in(const struct view *view, const thorp_box *box)
{
    const v3 size = v3_sub(box_high(box), box_low(box));
    const int thinnest = size.z < size.x && size.z < size.y ? 2 : size.x > size.y;
    v3 way = V3(0, 0, 0);
    way.raw[thinnest] = 1;
    const v3 lesser = v3_along(box_foot(box), way, -size.raw[thinnest] / 2 - 3.5F);
    const v3 greater = v3_along(box_foot(box), way, size.raw[thinnest] / 2 + 3.5F);
    const float lesser_roof = game_ground(view->game, lesser.x, lesser.y, NO_CUTAWAY);
    const bool is_back = lesser_roof > game_ground(view->game, greater.x, greater.y, NO_CUTAWAY);
    return v3_scale(way, is_back ? -1 : 1);
}

static bool is_listed(const thorp_frame *listed, const int32_t corner[3])
{
    const int32_t *corners = column_integers(listed, "min");
    for (size_t row = 0; row < thorp_frame_rows(listed); row++) {
        if (memcmp(&corners[3 * row], corner, 3 * sizeof *corner) == 0)
            return true;
    }
    return false;
}

/* Those that are only voxels, as a colony builds them. */
static void add_built(struct pieces *pieces, const struct view *view, const struct sight *sight,
                      const thorp_frame *doors, const thorp_frame *listed)
{
    for (size_t row = 0; row < thorp_frame_rows(doors); row++) {
        const thorp_box box = box_in_row(doors, row);
        if (!fitting_is_seen(view, sight, &box) || is_listed(listed, box.min))
            continue;
        const struct doorway doorway =
            doorway_of(view, &box, way_in(view, &box),
                       colour_of(view, column_integers(doors, "terrain")[row]));
        pieces_add_door(pieces, &doorway, nearness(&view->game->people, &doorway, WELCOME_ANYONE));
    }
}

/* One that has just come into sight is as it should be at once. */
static float follow(float *opening, float goal, float share)
{
    *opening = isnan(*opening) ? goal : glm_lerp(*opening, goal, share);
    return *opening;
}

static float share_of_frame(const struct game *game, float rate)
{
    return game->speed == 0 ? 1 : catching_up(rate, game->passed);
}

static void add_door(struct pieces *pieces, const struct view *view, const thorp_frame *doors,
                     size_t row, float *opening)
{
    const thorp_box box = box_in_row(doors, row);
    const v3 inwards = v3_scale(way_of_side(column_integers(doors, "facing")[row]), -1);
    const bool slides = column_bytes(doors, "automatic")[row];
    const struct colour own = colour_of(view, column_integers(doors, "terrain")[row]);
    const struct doorway doorway =
        doorway_of(view, &box, inwards, slides ? view->game->town->sliders : own);
    const bool is_free = slides && !column_bytes(doors, "locked")[row];
    const float goal =
        column_bytes(doors, "open")[row]
            ? 1
            : nearness(&view->game->people, &doorway, is_free ? WELCOME_ANYONE : WELCOME_WALKERS);
    const enum closure hinged =
        column_integers(doors, "building")[row] != 0 ? CLOSURE_DOOR : CLOSURE_FIELD_GATE;
    pieces_add_closure(pieces, &doorway, slides ? CLOSURE_SLIDER : hinged,
                       follow(opening, goal, share_of_frame(view->game, SWINGING)));
}

static void add_winch(struct pieces *pieces, const struct view *view, int32_t id, float crown,
                      float opening)
{
    const thorp_frame *furniture = game_ask(view->game, "furniture", NULL);
    size_t row = 0;
    if (!find_row(furniture, "id", id, &row))
        return;
    const thorp_box box = box_in_row(furniture, row);
    pieces_add_winch(pieces, &box, way_of_side(column_integers(furniture, "facing")[row]),
                     fminf(crown, (float)view->control->cutaway), opening);
}

static void add_portcullis(struct pieces *pieces, const struct view *view, const thorp_frame *gates,
                           size_t row, float *opening)
{
    const thorp_box box = box_in_row(gates, row);
    const struct doorway doorway =
        doorway_of(view, &box, way_of_side(column_integers(gates, "facing")[row]), IRON);
    const float goal = 1 - (float)cell_number(gates, "drop", row);
    pieces_add_closure(pieces, &doorway, CLOSURE_PORTCULLIS,
                       follow(opening, goal, share_of_frame(view->game, WINDING)));
    add_winch(pieces, view, column_integers(gates, "winch")[row], (float)box.end[2], *opening);
}

static const thorp_frame *read_built(struct doors *doors, const struct game *game)
{
    uint64_t version = 0;
    MUST(thorp_world_version, game->world, &version);
    if (doors->built != NULL && version == doors->version)
        return doors->built;
    thorp_frame_release(doors->built);
    doors->version = version;
    doors->built = game_query(game, "doors", NULL, NULL);
    return doors->built;
}

void doors_release(struct doors *doors)
{
    free(doors->openings.items);
    thorp_frame_release(doors->built);
}

void doors_add(struct doors *doors, struct pieces *pieces, const struct view *view,
               const struct sight *sight)
{
    static const char *const QUERIES[] = {"Portcullises.List", "Doors.List"};
    const thorp_frame *listed = NULL;
    size_t next = 0;
    for (size_t query = 0; view->game->town != NULL && query < COUNT_OF(QUERIES); query++) {
        listed = game_ask(view->game, QUERIES[query], NULL);
        for (size_t row = 0; row < thorp_frame_rows(listed); row++, next++) {
            if (next == doors->openings.count)
                *LIST_ADD(doors->openings) = NAN;
            float *opening = &doors->openings.items[next];
            const thorp_box box = box_in_row(listed, row);
            if (fitting_is_seen(view, sight, &box))
                (query == 0 ? add_portcullis : add_door)(pieces, view, listed, row, opening);
            else
                *opening = NAN;
        }
    }
    add_built(pieces, view, sight, read_built(doors, view->game), listed);
}
