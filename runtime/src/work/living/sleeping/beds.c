/* Owning beds, and choosing among the free ones. */
#include "life/holds.h"
#include "work/living/sleeping/parts.h"

ptrdiff_t sleeping_own_bed(const struct sleeping *sleeping, size_t person)
{
    const int32_t id = sleeping->bed[person];
    return id == 0 ? -1 : furniture_row_of_id(sleeping->furniture, id);
}

static ptrdiff_t room_of_bed(const struct sleeping *sleeping, size_t bed)
{
    const struct furniture *furniture = sleeping->furniture;
    return rooms_at(sleeping->rooms, furniture->map[bed], furniture->cell[bed]);
}

bool beds_is_indoors(const struct sleeping *sleeping, size_t bed)
{
    return room_of_bed(sleeping, bed) >= 0;
}

/* An infant sleeps with whoever carries them, and the beds are for the colony's own. */
static bool needs_bed(const struct sleeping *sleeping, size_t person)
{
    return !holds_have(sleeping->bodies, person, HOLD_INFANT) &&
           combatants_is_colonist(sleeping->combatants, person);
}

bool sleeping_is_housed(const struct sleeping *sleeping, size_t person)
{
    const struct bodies *bodies = sleeping->bodies;
    if (!needs_bed(sleeping, person) && bodies->carrier[person] != 0)
        person = (size_t)life_row_of_id(bodies->life, bodies->carrier[person]);
    const ptrdiff_t bed = sleeping_own_bed(sleeping, person);
    return bed >= 0 && beds_is_indoors(sleeping, (size_t)bed);
}

static bool find_way(const struct sleeping *sleeping, size_t bed, struct cell from,
                     struct cell *out)
{
    const struct furniture *furniture = sleeping->furniture;
    const struct nearest_query query = {.near = furniture->cell[bed], .columns = 1, .from = &from};
    return nav_nearest(sleeping->bodies->maps->list[furniture->map[bed]].nav, &query, out) &&
           homes_allow_return(sleeping->board->homes, furniture->map[bed], from, *out);
}

static ptrdiff_t owner_of(const struct sleeping *sleeping, size_t bed)
{
    return life_row_of_id(sleeping->bodies->life, sleeping->furniture->owner[bed]);
}

static bool is_a_residents(const struct sleeping *sleeping, size_t bed)
{
    const ptrdiff_t owner = owner_of(sleeping, bed);
    return owner >= 0 && residents_home(sleeping->residents, (size_t)owner) != 0;
}

bool beds_find_spot(const struct sleeping *sleeping, size_t bed, struct cell from, struct cell *out)
{
    const struct furniture *furniture = sleeping->furniture;
    struct cell spot;
    const bool is_far = cell_columns_apart(furniture->cell[bed], from) > sleeping->rules.bed_radius;
    if ((is_far && !is_a_residents(sleeping, bed)) || !find_way(sleeping, bed, from, &spot) ||
        alarms_near(sleeping->alarms, furniture->map[bed], spot, 0))
        return false;
    *out = spot;
    return true;
}

void beds_own(struct sleeping *sleeping, size_t person, ptrdiff_t bed)
{
    const ptrdiff_t old = sleeping_own_bed(sleeping, person);
    if (old >= 0)
        sleeping->furniture->owner[old] = 0;
    if (bed >= 0)
        sleeping->furniture->owner[bed] = life_id(sleeping->bodies->life, person);
    sleeping->bed[person] = bed < 0 ? 0 : sleeping->furniture->id[bed];
    sleeping->assigned[person] = 0;
}

void sleeping_give_bed(struct sleeping *sleeping, size_t person, size_t bed)
{
    beds_own(sleeping, person, (ptrdiff_t)bed);
    sleeping->assigned[person] = 1;
}

static size_t home_of_bed(const struct sleeping *sleeping, size_t bed)
{
    const struct furniture *furniture = sleeping->furniture;
    return homes_owner(sleeping->board->homes, furniture->map[bed], furniture->cell[bed]);
}

enum {
    RANK_ANY = 1,
    RANK_WITH_PARTNER = 1,
    RANK_INDOORS = 2,
    RANK_AT_HOME = 4,
    RANK_BEST_ALONE = RANK_ANY + RANK_INDOORS + RANK_AT_HOME
};

struct search {
    const struct sleeping *sleeping;
    size_t home;
    ptrdiff_t partners_room; /* or -1 */
    struct cell feet;
    bool ousts; /* an owner who can do without it */
    ptrdiff_t bed;
    int32_t rank, square;
};

static int32_t rank_of(const struct search *search, size_t bed)
{
    const ptrdiff_t room = room_of_bed(search->sleeping, bed);
    return RANK_ANY + (room >= 0 ? RANK_INDOORS : 0) +
           (room >= 0 && room == search->partners_room ? RANK_WITH_PARTNER : 0) +
           (home_of_bed(search->sleeping, bed) == search->home ? RANK_AT_HOME : 0);
}

static bool can_be_spared(const struct sleeping *sleeping, size_t bed)
{
    const size_t owner = (size_t)owner_of(sleeping, bed);
    return !sleeping->assigned[owner] && !sleeping->bodies->asleep[owner] &&
           !holds_leave_helpless(sleeping->bodies, owner);
}

/* The best rank wins, then the nearest, then the first. */
static bool consider(void *visitor, size_t bed)
{
    struct search *search = visitor;
    const struct furniture *furniture = search->sleeping->furniture;
    if (furniture->owner[bed] != 0 && !(search->ousts && can_be_spared(search->sleeping, bed)))
        return false;
    const int32_t rank = rank_of(search, bed);
    const int32_t square = cell_square(furniture->cell[bed], search->feet);
    struct cell spot;
    if ((rank > search->rank || (rank == search->rank && square < search->square)) &&
        beds_find_spot(search->sleeping, bed, search->feet, &spot)) {
        search->bed = (ptrdiff_t)bed;
        search->rank = rank;
        search->square = square;
    }
    return false;
}

static ptrdiff_t room_of_partner(const struct sleeping *sleeping, size_t person)
{
    const ptrdiff_t partner = families_partner_of(sleeping->families, person);
    const ptrdiff_t bed = partner < 0 ? -1 : sleeping_own_bed(sleeping, (size_t)partner);
    return bed < 0 ? -1 : room_of_bed(sleeping, (size_t)bed);
}

ptrdiff_t sleeping_better_bed(const struct sleeping *sleeping, size_t person)
{
    const struct bodies *bodies = sleeping->bodies;
    const bool is_down = holds_have(bodies, person, HOLD_DOWNED) && bodies->carrier[person] == 0;
    if (furniture_count(sleeping->furniture, USE_BED) == 0 || sleeping->assigned[person] ||
        !needs_bed(sleeping, person) || (bodies->asleep[person] && !is_down) ||
        bodies_are_airborne(bodies, person))
        return -1;
    struct search search = {.sleeping = sleeping,
                            .home = homes_of_person(sleeping->board->homes, person),
                            .partners_room = room_of_partner(sleeping, person),
                            .feet = bodies->cell[person],
                            .bed = -1};
    const ptrdiff_t own = sleeping_own_bed(sleeping, person);
    struct cell spot;
    if (own >= 0 && find_way(sleeping, (size_t)own, search.feet, &spot))
        search.rank = rank_of(&search, (size_t)own);
    if (search.rank == RANK_BEST_ALONE + (search.partners_room >= 0 ? RANK_WITH_PARTNER : 0))
        return -1;
    const int32_t radius = sleeping->rules.bed_radius;
    const thorp_box feet = box_of_cell(search.feet);
    const thorp_box near = box_grown(&feet, radius, radius, radius);
    furniture_visit(sleeping->furniture, bodies->map[person], &near, USE_BED, consider, &search);
    search.ousts = search.rank == 0 && is_down;
    if (search.ousts)
        furniture_visit(sleeping->furniture, bodies->map[person], &near, USE_BED, consider,
                        &search);
    return search.bed;
}

void sleeping_claim_bed(struct sleeping *sleeping, size_t person)
{
    const ptrdiff_t bed = sleeping_better_bed(sleeping, person);
    if (bed < 0)
        return;
    const ptrdiff_t ousted = owner_of(sleeping, (size_t)bed);
    if (ousted >= 0)
        beds_own(sleeping, (size_t)ousted, -1);
    beds_own(sleeping, person, bed);
}

struct census {
    const struct sleeping *sleeping;
    size_t home;
    struct housing housing;
};

static bool count_bed(void *visitor, size_t bed)
{
    struct census *census = visitor;
    const struct sleeping *sleeping = census->sleeping;
    if (home_of_bed(sleeping, bed) != census->home)
        return false;
    const bool is_free = sleeping->furniture->owner[bed] == 0;
    const bool is_indoors = beds_is_indoors(sleeping, bed);
    census->housing.beds++;
    census->housing.beds_indoors += is_indoors;
    census->housing.free_beds += is_free;
    census->housing.free_beds_indoors += is_free && is_indoors;
    return false;
}

struct housing sleeping_count_housing(const struct sleeping *sleeping, size_t home)
{
    const struct homes *homes = sleeping->board->homes;
    struct census census = {.sleeping = sleeping, .home = home};
    for (size_t person = 0; person < sleeping->bodies->life->people->rows; person++) {
        if (homes_of_person(homes, person) != home || !needs_bed(sleeping, person))
            continue;
        census.housing.people++;
        census.housing.unhoused += !sleeping_is_housed(sleeping, person);
        census.housing.bedless += sleeping->bed[person] == 0;
    }
    furniture_visit(sleeping->furniture, homes->map[home], homes_territory(homes, home), USE_BED,
                    count_bed, &census);
    return census.housing;
}
