/* The wants that are met by laying out zones: fields and storage. */
#include "work/districts/stewards/parts.h"

static int32_t count_columns(const struct census *census, const struct aim *aim)
{
    const struct zones *zones = census->stewards->zones;
    const struct homes *homes = census->stewards->homes;
    const enum zone_kind kind = aim->kind == AIM_FIELDS ? ZONE_FIELD : ZONE_STOCKPILE;
    int32_t columns = 0;
    for (size_t zone = 0; zone < zones->table->rows; zone++) {
        if (zones->kind[zone] == (int32_t)kind &&
            homes_owner(homes, zones->map[zone], zones->min[zone]) == census->home)
            columns += zones->size[zone];
    }
    return columns;
}

static bool is_all_its_land(const struct turn *turn, double columns)
{
    return columns >= turn->aim->land_per_head * (double)turn->census->housing.people;
}

static struct zone_mark mark_of(enum zone_kind kind, int32_t map, const thorp_box *box)
{
    return (struct zone_mark){.kind = kind,
                              .map = map,
                              .from = {box->min[0], box->min[1], -1},
                              .to = {box->end[0] - 1, box->end[1] - 1, -1},
                              .automatic = true};
}

static thorp_status measure_fields(const struct census *census, const struct aim *aim,
                                   struct gauge *gauge, thorp_error *error)
{
    (void)error;
    const double unit = aim->good < 0 ? census->daily_need : 1;
    if (unit <= 0) {
        gauge->wanted = 0;
        return THORP_OK;
    }
    const struct farming *farming = census->stewards->farming;
    gauge->have = farming_district_yield(farming, census->home, aim->good).food_a_year / unit;
    return THORP_OK;
}

static int32_t choose_crop(const struct turn *turn, int32_t map, const thorp_box *site)
{
    const struct farming *farming = turn->stewards->farming;
    const bool is_pressing =
        turn->aim->good < 0 && turn->gauge.have < turn->aim->quick_share * turn->gauge.wanted;
    const int32_t quickest = is_pressing ? farming_quickest_crop(farming, map, site) : -1;
    return quickest >= 0 ? quickest : farming_best_crop(farming, map, site, turn->aim->good);
}

/* A town's fields lie around its farms, each of which has its turn. */
static bool find_field(const struct stewards *stewards, struct site_search search, thorp_box *site)
{
    const size_t farms = residents_count_farmsteads(stewards->residents, search.map);
    const struct cell home = search.near;
    for (size_t tried = 0; tried < farms; tried++) {
        search.near = residents_farmstead(stewards->residents, search.map,
                                          (stewards->zones->table->rows + tried) % farms);
        if (homes_nearest(stewards->homes, search.map, search.near) ==
                homes_nearest(stewards->homes, search.map, home) &&
            farming_find_site(stewards->farming, &search, site))
            return true;
    }
    search.near = home;
    return farming_find_site(stewards->farming, &search, site);
}

static thorp_status lay_out_field(const struct turn *turn, enum want_state *state,
                                  thorp_error *error)
{
    const struct stewards *stewards = turn->stewards;
    const size_t home = turn->census->home;
    const struct site_search search = {stewards->homes->map[home], stewards->homes->cell[home],
                                       turn->aim->side, turn->aim->side, stewards->site_radius};
    thorp_box site;
    const double land =
        farming_district_yield(stewards->farming, home, turn->aim->good).bearing_land;
    *state = is_all_its_land(turn, land) ? WANT_NO_MORE_LAND : WANT_NO_SOIL;
    if (*state == WANT_NO_MORE_LAND || !find_field(stewards, search, &site))
        return THORP_OK;
    const struct field_plan plan = {mark_of(ZONE_FIELD, search.map, &site),
                                    choose_crop(turn, search.map, &site)};
    if (plan.crop < 0 ||
        farming_check(stewards->farming, &plan, THORP_ERR_ACTION, NULL) != THORP_OK)
        return THORP_OK;
    *state = WANT_UNDER_WAY;
    size_t field = 0;
    return farming_post(stewards->farming, turn->context, &plan, &field, error);
}

static thorp_status measure_storage(const struct census *census, const struct aim *aim,
                                    struct gauge *gauge, thorp_error *error)
{
    int32_t room = 0;
    TRY(hauling_count_room(census->stewards->hauling, census->home, aim->good,
                           (int32_t)gauge->wanted, &room, error));
    gauge->have = room;
    return THORP_OK;
}

static thorp_status lay_out_stockpile(const struct turn *turn, enum want_state *state,
                                      thorp_error *error)
{
    const struct stewards *stewards = turn->stewards;
    const int32_t map = stewards->homes->map[turn->census->home];
    thorp_box site;
    const double land = count_columns(turn->census, turn->aim);
    *state = is_all_its_land(turn, land) ? WANT_NO_MORE_LAND : WANT_NO_SITE;
    if (*state == WANT_NO_MORE_LAND ||
        !construction_find_yard(stewards->construction, map,
                                stewards->homes->cell[turn->census->home], turn->aim->side,
                                stewards->site_radius, &site))
        return THORP_OK;
    const struct zone_mark mark = mark_of(ZONE_STOCKPILE, map, &site);
    if (zones_check_mark(stewards->zones, &mark, THORP_ERR_ACTION, NULL) != THORP_OK)
        return THORP_OK;
    *state = WANT_UNDER_WAY;
    size_t zone = 0;
    return zones_mark(stewards->zones, turn->context, &mark, &zone, error);
}

const struct policy FIELDS_POLICY = {
    .unit = " days of food a year",
    .unit_of_good = " a year",
    .doing = "laying out fields",
    .measure = measure_fields,
    .act = lay_out_field,
    .count_laid_out = count_columns,
};

const struct policy STORAGE_POLICY = {
    .unit = " free columns",
    .doing = "laying out a stockpile",
    .whole = true,
    .measure = measure_storage,
    .act = lay_out_stockpile,
    .count_laid_out = count_columns,
};
