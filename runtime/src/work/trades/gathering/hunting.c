/* Hunting. One job is the stalk, the shots, and then the dressing of the kill. */
#include "work/trades/gathering/parts.h"

static ptrdiff_t kill_of(const struct kills *kills, int32_t animal)
{
    for (size_t row = 0; row < kills->table->rows; row++) {
        if (kills->animal[row] == animal)
            return (ptrdiff_t)row;
    }
    return -1;
}

static thorp_status forget_kill(const struct kills *kills, size_t row, thorp_error *error)
{
    TRY(table_reserve(kills->table, 0, error));
    table_remove(kills->table, row);
    return THORP_OK;
}

thorp_status kills_abandon(struct gathering *gathering, thorp_error *error)
{
    const struct kills *kills = &gathering->kills;
    for (size_t row = kills->table->rows; row-- > 0;) {
        if (quarry_job(gathering->board, kills->animal[row]) < 0)
            TRY(forget_kill(kills, row, error));
    }
    return THORP_OK;
}

static struct quarry quarry_of(const struct animals *animals, size_t row)
{
    return (struct quarry){animals_cell(animals, row), animals_id(animals, row)};
}

static void consider(void *visitor, size_t row, size_t juniors)
{
    struct search *search = visitor;
    const struct gathering *gathering = search->gathering;
    const int32_t kind = animals_kind(gathering->animals, row);
    const struct quarry quarry = quarry_of(gathering->animals, row);
    const bool spared = juniors < gathering->rules.spared || gathering->game_of[kind] < 0 ||
                        animal_growth(gathering->animals, row) < 1;
    const bool is_wild = animals_custody(gathering->animals, row).keeper == 0;
    if (is_wild && (search->order.species < 0 || kind == search->order.species) &&
        !(search->standing && spared) && search_covers(search, quarry.cell))
        search_offer(search, quarry);
}

/* A district's kills that wait to be dressed keep their jobs. */
static void look_for_game(struct search *search, const thorp_box *box)
{
    const struct animals *animals = search->gathering->animals;
    const struct kills *kills = &search->gathering->kills;
    if (search->order.animal != 0) {
        const ptrdiff_t row = animals_row_of_id(animals, search->order.animal);
        if (row >= 0 && animals_map(animals, (size_t)row) == search->order.map)
            search_offer(search, quarry_of(animals, (size_t)row));
        search->hint = "no animal has that id; take one from the query 'animals'";
        return;
    }
    animals_visit(animals, search->order.map, box, consider, search);
    for (size_t row = 0; search->standing && row < kills->table->rows; row++) {
        if (kills->map[row] == search->order.map && search_holds(search, kills->animal[row]))
            search_keep(search, (struct quarry){kills->cell[row], kills->animal[row]});
    }
}

/* Its kill has to be walked up to, so a clear shot is not enough. */
static bool can_be_fetched(const struct search *search, struct cell cell)
{
    return nav_reaches(gathering_map(search->gathering, search->order.map)->nav, search->from,
                       cell);
}

static bool locate(const void *self, size_t job, struct whereabouts *where)
{
    const struct gathering *gathering = self;
    const ptrdiff_t animal = quarry_row(gathering->board, gathering->animals, job);
    if (animal >= 0) {
        where->cell = animals_cell(gathering->animals, (size_t)animal);
        return true;
    }
    const ptrdiff_t kill = kill_of(&gathering->kills, gathering->board->jobs.about[job]);
    if (kill >= 0)
        *where = (struct whereabouts){gathering->kills.cell[kill], gathering->rules.dress_reach};
    return kill >= 0;
}

static bool is_at_large(const struct gathering *gathering, int32_t map, size_t job)
{
    (void)map;
    struct whereabouts where;
    return locate(gathering, job, &where);
}

static double effort(const void *self, int32_t map, struct cell target)
{
    const struct gathering *gathering = self;
    const struct board *board = gathering->board;
    const ptrdiff_t job = board_job_on(board, SUBJECT_ANIMAL, map, target);
    const bool dead = job >= 0 && kill_of(&gathering->kills, board->jobs.about[job]) >= 0;
    return dead ? gathering->rules.dress_effort : 1;
}

static thorp_status shoot(struct gathering *gathering, size_t person, int32_t animal,
                          bool *on_target, thorp_error *error)
{
    const struct combatant hunter = combatant_of_person(gathering->combatants, person);
    struct combatant quarry;
    (void)combatants_find(gathering->combatants, animal, &quarry);
    struct stalk stalk = gathering->rules.stalk;
    stalk.skill = gathering_skill(gathering, person);
    TRY(blows_hunt(gathering->blows, gathering->context, &hunter, &quarry, stalk, on_target,
                   error));
    animals_startle(gathering->animals, quarry.row, hunter.cell);
    return THORP_OK;
}

static thorp_status lay_kill(struct gathering *gathering, size_t animal, thorp_error *error)
{
    const struct kills *kills = &gathering->kills;
    struct animals *animals = gathering->animals;
    const size_t row = kills->table->rows;
    TRY(table_grow(kills->table, 1, error));
    kills->animal[row] = animals_id(animals, animal);
    kills->kind[row] = animals_kind(animals, animal);
    kills->map[row] = animals_map(animals, animal);
    kills->cell[row] = animals_cell(animals, animal);
    kills->size[row] = animal_size(animals, animal);
    return animals_slay(animals, animal, error);
}

thorp_status hunting_finish_off(struct gathering *gathering, int32_t id, thorp_error *error)
{
    const struct board *board = gathering->board;
    const ptrdiff_t animal =
        ilk_of(id) == ILK_ANIMAL ? animals_row_of_id(gathering->animals, id) : -1;
    const ptrdiff_t job = animal < 0 ? -1 : quarry_job(board, id);
    if (job < 0 ||
        board_effect(board, (size_t)board_task_row(board, board->jobs.task[job])) != JOB_HUNT)
        return THORP_OK;
    return lay_kill(gathering, (size_t)animal, error);
}

static thorp_status dress(struct gathering *gathering, size_t kill, thorp_error *error)
{
    const struct kills *kills = &gathering->kills;
    const int32_t row = gathering->game_of[kills->kind[kill]];
    const struct drop drop = {kills->map[kill], kills->cell[kill], CAUSE_HUNTED};
    if (row >= 0)
        TRY(yields_drop_row(gathering, gathering->game, (size_t)row, kills->size[kill], drop,
                            error));
    return forget_kill(kills, kill, error);
}

static thorp_status finish(void *self, struct context *context, size_t person, struct cell target,
                           struct outcome *outcome, thorp_error *error)
{
    (void)context, (void)target;
    struct gathering *gathering = self;
    const struct board *board = gathering->board;
    const size_t job = (size_t)board->claims.job[person] - 1;
    const ptrdiff_t animal = quarry_row(board, gathering->animals, job);
    if (animal < 0)
        return dress(gathering, (size_t)kill_of(&gathering->kills, board->jobs.about[job]), error);
    outcome->again = true;
    outcome->passing = animals_custody(gathering->animals, (size_t)animal).keeper != 0;
    if (outcome->passing)
        return lay_kill(gathering, (size_t)animal, error);
    return shoot(gathering, person, board->jobs.about[job], &outcome->passing, error);
}

const struct pursuit HUNTING = {
    .effect = JOB_HUNT,
    .trade =
        &(const struct trade){
            .locate = locate, .effort = effort, .finish = finish, .any_order = true},
    .nothing = "no such animal is there; choose another area",
    .look = look_for_game,
    .is_reachable = can_be_fetched,
    .is_worthwhile = is_at_large,
};
