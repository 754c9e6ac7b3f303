/* The cutaway as a way into a town's buildings. */
#include "control/parts.h"

#include "game/town.h"

static const float CUT_SHARE =
    0.65F; /* of a room's height: through its windows, over its shelves */
static const float LOOK_REACH = 60;

static int32_t cut_through(const struct premises *room)
{
    return room->box.min[2] + (int32_t)(CUT_SHARE * (float)(room->box.end[2] - room->box.min[2]));
}

int32_t cutaway_above(const struct town *town, size_t building, int32_t height)
{
    int32_t lowest = NO_CUTAWAY;
    for (size_t row = 0; row < town->rooms.count; row++) {
        const struct premises *room = &town->rooms.items[row];
        if (room->building == building && cut_through(room) > height)
            lowest = SDL_min(lowest, cut_through(room));
    }
    return lowest;
}

void look_inside(struct control *control, struct game *game)
{
    const v3 point = control->pointed.found ? control->pointed.point : control->camera.goal.anchor;
    const struct premises *building =
        game->town != NULL ? premises_near(&game->town->buildings, point, LOOK_REACH) : NULL;
    if (building == NULL) {
        game_notify(game, true, "Point at a town's building first");
        return;
    }
    const int32_t height = control->cutaway == NO_CUTAWAY ? 0 : control->cutaway;
    control_set_cutaway(control, game, cutaway_above(game->town, building->building, height));
}

void follow_indoors(struct control *control, const struct game *game)
{
    const struct person *subject = people_find(&game->people, control->camera.subject);
    if (game->town == NULL || subject == NULL || control->camera.mode != CAMERA_FOLLOWING) {
        control->housed_cutaway = 0;
        return;
    }
    /* The reach spans a wall, so that it holds in a doorway. */
    const v3 head = v3_add(subject->at, V3(0, 0, game->people.height / 2));
    const struct premises *room = premises_near(&game->town->rooms, head, 1);
    const int32_t wanted = room != NULL ? cut_through(room) : NO_CUTAWAY;
    const bool is_first_and_outdoors = control->housed_cutaway == 0 && room == NULL;
    if (wanted != control->housed_cutaway && !is_first_and_outdoors)
        control_set_cutaway(control, game, wanted);
    control->housed_cutaway = wanted;
}
