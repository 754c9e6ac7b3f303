#include "game/animals.h"

#include "common/columns.h"
#include "common/fatal.h"
#include "common/sheet.h"

/* How quickly each gap closes; see catching_up. */
static const float TURNING = 7, STEPPING = 18, STARTING = 12, STOOPING = 3;

static const float SIZES = 4;        /* the choices of Fauna.Size */
static const float OWN_SIZE = 0.08F; /* how much one animal differs from another */

void animals_init(struct animals *animals, thorp_world *world, const thorp_rules *rules)
{
    const struct sheet fauna = sheet_open(rules, "Fauna");
    thorp_frame *species = NULL;
    MUST(thorp_world_table, world, "fauna_species", &species);
    animals->kinds = thorp_frame_rows(species);
    animals->breeds = allocate(animals->kinds + 1, sizeof *animals->breeds);
    for (size_t kind = 0; kind < animals->kinds; kind++) {
        animals->breeds[kind] = (struct breed){
            .plan = (enum body_plan)column_integers(species, "body_plan")[kind],
            .covering = (enum covering)column_integers(species, "covering")[kind],
            .feature = (enum animal_feature)column_integers(species, "feature")[kind],
            .eyes = column_bytes(species, "eyes")[kind],
            .size = column_floats(species, "size")[kind],
            .bulk = sheet_number(fauna, kind, "Size") / (SIZES - 1),
            .colour = cell_colour(species, "color", kind),
            .pattern_colour = cell_colour(species, "pattern_color", kind),
            .variant = (uint32_t)column_integers(species, "variant")[kind],
        };
        struct breed *breed = &animals->breeds[kind];
        const char *plan = thorp_frame_find(species, "body_plan")->labels[breed->plan];
        mod_parts_choose(
            sheet_open(rules, "CreatureParts"),
            (struct wearer){"Animals", sheet_key(fauna, kind), "Plans", plan, breed->variant},
            breed->grafts);
    }
    thorp_frame_release(species);
}

void animals_release(struct animals *animals)
{
    free(animals->list.items);
    free(animals->breeds);
}

/* Keeps what is known of those who are still there. A newcomer has a length of 0. */
static void match_rows(struct animals *animals, const int32_t *ids, size_t count)
{
    struct animal *matched = allocate(count + 1, sizeof *matched);
    const struct animal *old = animals->list.items;
    for (size_t row = 0, at = 0; row < count; row++) {
        while (at < animals->list.count && old[at].id < ids[row])
            at++;
        const bool known = at < animals->list.count && old[at].id == ids[row];
        matched[row] = known ? old[at] : (struct animal){.id = ids[row]};
    }
    free(animals->list.items);
    animals->list.items = matched;
    animals->list.count = animals->list.room = count;
}

/* Whatever its move, it turns on its target and springs at them as the blow lands. */
static v3 spring(struct animal *animal, float seconds)
{
    const struct plight *plight = &animal->plight;
    if (!plight_attacks(plight))
        return V3(0, 0, 0);
    if (animal->aim.x != 0 || animal->aim.y != 0)
        animal->yaw = angle_mix(animal->yaw, yaw_of(animal->aim.x, animal->aim.y),
                                catching_up(STARTING, seconds));
    const float out = 1 - glm_smoothstep(0, 0.3F, fabsf(plight->progress - plight->hit_at));
    return v3_scale(facing(animal->yaw, -0.35F), 0.4F * animal->length * out);
}

static void follow(struct animal *animal, float share, float seconds)
{
    const v3 place = v3_add(v3_along(animal->place, animal->move, share), spring(animal, seconds));
    const float start = catching_up(STARTING, seconds), stoop = catching_up(STOOPING, seconds);
    animal->at = v3_mix(animal->at, place, catching_up(STEPPING, seconds));
    animal->speed = hypotf(animal->move.x, animal->move.y) * THORP_TICKS_PER_SECOND;
    const bool moves = animal->speed > 0;
    if (moves)
        animal->yaw = angle_mix(animal->yaw, yaw_of(animal->move.x, animal->move.y),
                                animal->flees ? start : catching_up(TURNING, seconds));
    animal->moving = glm_lerp(animal->moving, moves, start);
    animal->fleeing = glm_lerp(animal->fleeing, animal->flees, start);
    animal->grazing = glm_lerp(animal->grazing, animal->grazes, moves ? start : stoop);
    animal->resting = glm_lerp(animal->resting, animal->rests, moves ? start : stoop);
}

void animals_read(struct animals *animals, const thorp_frame *poses)
{
    match_rows(animals, column_integers(poses, "id"), thorp_frame_rows(poses));
    const int32_t *kinds = column_integers(poses, "kind");
    const int32_t *states = column_integers(poses, "state");
    const float *lengths = column_floats(poses, "length");
    const float *growths = column_floats(poses, "growth");
    const v3 *places = (const v3 *)column_floats(poses, "position");
    const v3 *moves = (const v3 *)column_floats(poses, "move");
    const uint8_t *tame = column_bytes(poses, "tame");
    const int32_t fleeing = column_label(poses, "state", "fleeing");
    const int32_t grazing = column_label(poses, "state", "grazing");
    const int32_t resting = column_label(poses, "state", "resting");
    for (size_t row = 0; row < animals->list.count; row++) {
        struct animal *animal = &animals->list.items[row];
        const bool is_new = animal->length == 0;
        const float own = 1 + OWN_SIZE * (2 * chance_of((uint32_t)animal->id, 0) - 1);
        animal->kind = kinds[row];
        animal->length = lengths[row] * animals->breeds[kinds[row]].size * own;
        animal->growth = growths[row];
        animal->place = places[row];
        animal->move = moves[row];
        animal->flees = states[row] == fleeing;
        animal->grazes = states[row] == grazing;
        animal->rests = states[row] == resting;
        animal->tame = tame[row];
        animal->plight = NO_PLIGHT;
        if (!is_new)
            continue;
        animal->yaw = TAU * chance_of((uint32_t)animal->id, 1);
        follow(animal, 0, INFINITY);
    }
}

void animals_place(struct animals *animals, float share, float seconds)
{
    for (size_t row = 0; row < animals->list.count; row++)
        follow(&animals->list.items[row], share, seconds);
}

static int compare_id(const void *id, const void *animal)
{
    return *(const int32_t *)id - ((const struct animal *)animal)->id;
}

const struct animal *animals_find(const struct animals *animals, int32_t id)
{
    if (id == 0 || animals->list.count == 0)
        return NULL;
    return bsearch(&id, animals->list.items, animals->list.count, sizeof(struct animal),
                   compare_id);
}
