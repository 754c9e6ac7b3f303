/* Whom a colonist is set on, and what a right click tells them to do. */
#include "control/parts.h"

static const float WIDEST_AIM = 0.75F; /* the cosine of the angle off their way */

struct search {
    v3 from;
    v2 way;
    float least;
    int32_t found;
};

static void consider(struct search *search, int32_t id, v3 at)
{
    const v3 span = v3_sub(at, search->from);
    const float distance = v3_length(span);
    const bool is_aimed = search->way.x != 0 || search->way.y != 0;
    const float ahead = span.x * search->way.x + span.y * search->way.y;
    if (distance < search->least && (!is_aimed || ahead >= WIDEST_AIM * hypotf(span.x, span.y))) {
        search->least = distance;
        search->found = id;
    }
}

int32_t nearest_enemy(const struct game *game, const struct person *person, v2 way)
{
    struct search search = {.from = person->at, .way = way, .least = INFINITY};
    for (size_t row = 0; row < game->horde.zombies.count; row++)
        consider(&search, game->horde.zombies.items[row].id, game->horde.zombies.items[row].at);
    for (size_t row = 0; row < game->people.list.count; row++) {
        const struct person *other = &game->people.list.items[row];
        if (!other->away && !other->downed && fray_are_enemies(game, person, other))
            consider(&search, other->id, other->at);
    }
    return search.found;
}

int32_t nearest_neighbour(const struct game *game, const struct person *person, v2 way, float reach)
{
    struct search search = {.from = person->at, .way = way, .least = reach};
    for (size_t row = 0; row < game->people.list.count; row++) {
        const struct person *other = &game->people.list.items[row];
        if (other != person && !other->away && other->gesture != GESTURE_LIE && other->carrier == 0)
            consider(&search, other->id, other->at);
    }
    for (size_t row = 0; row < game->animals.list.count; row++)
        consider(&search, game->animals.list.items[row].id, game->animals.list.items[row].at);
    return search.found;
}

enum bidding control_bidding(const struct control *control, const struct game *game)
{
    const struct person *selected = people_find(&game->people, control->selected);
    const struct person *other = people_find(&game->people, control->hovered);
    if (selected == NULL || other == selected)
        return BIDDING_MOVE;
    if (control->hovered_zombie != 0 || (other != NULL && fray_are_enemies(game, selected, other)))
        return BIDDING_ATTACK;
    if (other != NULL && other->downed)
        return BIDDING_RESCUE;
    return other != NULL && other->bleeding > 0 ? BIDDING_TEND : BIDDING_MOVE;
}

static void send_selected(const struct turn *turn)
{
    const struct control *control = turn->control;
    const int32_t *cell = control->pointed.cell;
    const int32_t *open = control->pointed.open;
    const bool on_top = open[2] > cell[2] && open[2] < turn->game->size[2];
    game_submit(turn->game, "People.Move",
                ARGUMENTS(NUMBER("who", control->selected), CELL("to", on_top ? open : cell)));
}

void bid_selected(const struct turn *turn)
{
    const struct control *control = turn->control;
    const enum bidding bidding = control_bidding(control, turn->game);
    const struct argument who = NUMBER("who", control->selected);
    const int32_t other = control->hovered != 0 ? control->hovered : control->hovered_zombie;
    if (control->selected == 0)
        game_notify(turn->game, true, "Select a colonist first");
    else if (bidding == BIDDING_ATTACK)
        game_submit(turn->game, "Combat.Attack", ARGUMENTS(who, NUMBER("target", other)));
    else if (bidding != BIDDING_MOVE)
        game_submit(turn->game, bidding == BIDDING_RESCUE ? "Tasks.Rescue" : "Tasks.Tend",
                    ARGUMENTS(who, NUMBER("patient", other)));
    else if (control->pointed.found)
        send_selected(turn);
}

void control_toggle_draft(const struct control *control, struct game *game)
{
    const struct person *person = people_find(&game->people, control->selected);
    if (person == NULL)
        game_notify(game, true, "Select a colonist first");
    else
        game_submit(game, "Combat.Draft",
                    ARGUMENTS(NUMBER("who", person->id), FLAG("drafted", !person->drafted)));
}
