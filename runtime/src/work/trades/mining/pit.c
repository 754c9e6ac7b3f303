/* Checking what is asked of a pit, finding its size, and saying why it cannot be dug. */
#include "base/error.h"
#include "work/trades/mining/site.h"

#include <inttypes.h>
#include <stdio.h>

#define REFUSE(error, ...) FAIL((error), THORP_ERR_ORDER, __VA_ARGS__)

static thorp_status check_request(const struct mining *mining, const struct pit_request *request,
                                  thorp_error *error)
{
    const struct mining_rules *rules = &mining->rules;
    const int32_t *size = map_of(mining, request->map)->world->voxels.size;
    if (MAX(request->width, request->length) > rules->max_side)
        return REFUSE(error, "a pit %" PRId64 " across is too large; the most is %d",
                      MAX(request->width, request->length), rules->max_side);
    if (request->depth > rules->max_depth)
        return REFUSE(error, "a pit %" PRId64 " deep is too deep; the most is %d", request->depth,
                      rules->max_depth);
    if (request->x < 0 || request->x >= size[0] || request->y < 0 || request->y >= size[1])
        return REFUSE(error,
                      "%" PRId64 " %" PRId64 " lies outside the map; keep x from 0 to %d and y "
                      "from 0 to %d",
                      request->x, request->y, size[0] - 1, size[1] - 1);
    return THORP_OK;
}

/* Fills in the middle of the floor. */
static thorp_status sound(struct site *site, const struct pit_request *request, int32_t depth,
                          thorp_error *error)
{
    const thorp_world *world = site->present->world;
    const struct voxels *voxels = &world->voxels;
    const int32_t x = (int32_t)request->x, y = (int32_t)request->y;
    const int32_t surface = voxels_surface(voxels, x, y);
    site->middle = (struct cell){x, y, surface - depth};
    const uint8_t cover = surface < voxels->size[2] ? voxels_get(voxels, x, y, surface) : AIR;
    if (world->terrains.fluid[cover])
        return REFUSE(error, "the ground at %d %d lies under %s; choose a dry place", x, y,
                      rules_key(world->terrains.rules, cover));
    int32_t floor = surface;
    for (; floor > 1; floor--) {
        const uint8_t terrain = voxels_get(voxels, x, y, floor - 1);
        if (world->terrains.solid[terrain] && !world->terrains.diggable[terrain])
            break;
    }
    if (site->middle.z < floor)
        return REFUSE(error,
                      "a pit %d deep at %d %d would reach the mantle, which is indestructible; the "
                      "most there is %d deep",
                      depth, x, y, surface - floor);
    return THORP_OK;
}

static thorp_status try_size(struct site *site, const struct pit_request *request, struct pit *pit,
                             struct finding *finding, thorp_error *error)
{
    const int32_t least = site->mining->bodies->maps->walker.width + 2;
    const struct cell corner = {site->middle.x - pit->width / 2, site->middle.y - pit->length / 2,
                                site->middle.z};
    site->box = (thorp_box){
        {corner.x, corner.y, corner.z},
        {corner.x + pit->width, corner.y + pit->length, site->present->world->voxels.size[2]}};
    char what[64];
    (void)snprintf(what, sizeof what, "a pit of %d by %d at %d %d", pit->width, pit->length,
                   site->middle.x, site->middle.y);
    TRY(check_edge_rule(site->mining, request->map, &site->box, what, THORP_ERR_ORDER, error));
    finding->flaw = FLAW_TOO_SMALL;
    if (pit->depth > 1 && MIN(pit->width, pit->length) < least)
        return THORP_OK;
    return site_plan(site, request, pit, finding, error);
}

static bool may_fit_if_larger(enum flaw flaw)
{
    return flaw == FLAW_TOO_SMALL || flaw == FLAW_HOLLOW;
}

/* Lengthens the shorter of the sides that are free until a ramp fits. They grow at both ends, so
 * that the middle stays where it is. */
static thorp_status grow(struct site *site, const struct pit_request *request, bool all_free,
                         struct pit *pit, struct finding *finding, thorp_error *error)
{
    const int32_t longest = site->mining->rules.max_side - 2;
    while (may_fit_if_larger(finding->flaw)) {
        const bool wider = (all_free || request->width == 0) && pit->width <= longest;
        const bool longer = (all_free || request->length == 0) && pit->length <= longest;
        const int32_t least = site->mining->bodies->maps->walker.width + 2;
        const bool hopeless =
            pit->depth > 1 && ((!wider && pit->width < least) || (!longer && pit->length < least));
        if (hopeless || (!wider && !longer))
            return THORP_OK;
        const int32_t lead = pit->width - pit->length;
        pit->width += wider && (!longer || lead <= 0) ? 2 : 0;
        pit->length += longer && (!wider || lead >= 0) ? 2 : 0;
        TRY(try_size(site, request, pit, finding, error));
    }
    return THORP_OK;
}

static thorp_status refuse_as_too_small(struct site *site, const struct pit_request *request,
                                        struct pit *pit, thorp_error *error)
{
    const struct pit asked = *pit;
    struct finding finding = {.flaw = FLAW_TOO_SMALL};
    char remedy[64] = "make it shallower";
    const thorp_status status = grow(site, request, true, pit, &finding, error);
    if (status == THORP_ERR_MEMORY)
        return status;
    if (status == THORP_OK && finding.flaw == FLAW_NONE)
        (void)snprintf(remedy, sizeof remedy, "%d by %d would do, or leave the sides out",
                       pit->width, pit->length);
    return REFUSE(error, "%d by %d is too small for the ramp out of a pit %d deep there; %s",
                  asked.width, asked.length, asked.depth, remedy);
}

static thorp_status refuse(const struct site *site, const struct finding *finding,
                           thorp_error *error)
{
    static const char *const reasons[] = {
        [FLAW_NO_ROUTE] = "has no route to its rim",
        [FLAW_HOLLOW] = "has no sound ground for a ramp",
        [FLAW_CAVES_IN] = "lies over a hollow, into which its diggers could fall",
        [FLAW_NO_WAY_OUT] = "would have no way out",
        [FLAW_SPLITS_LAND] =
            "would cut its diggers off from their home or from the rest of the land",
    };
    const struct cell at = site->middle, cell = finding->cell;
    if (finding->flaw == FLAW_OUT_OF_REACH)
        return REFUSE(error,
                      "a pit at %d %d cannot be finished, as nobody could get within reach of %d "
                      "%d %d; make it shallower, or move it",
                      at.x, at.y, cell.x, cell.y, cell.z);
    if (finding->flaw == FLAW_FLOODS)
        return REFUSE(
            error,
            "a pit at %d %d would let %s in at %d %d %d; make it smaller or shallower, or move it",
            at.x, at.y, rules_key(site->present->world->terrains.rules, finding->fluid), cell.x,
            cell.y, cell.z);
    return REFUSE(error, "a pit at %d %d %s; make it smaller, or move it", at.x, at.y,
                  reasons[finding->flaw]);
}

static thorp_status plan(struct site *site, const struct pit_request *request, struct pit *pit,
                         thorp_error *error)
{
    struct finding finding;
    TRY(sound(site, request, pit->depth, error));
    TRY(try_size(site, request, pit, &finding, error));
    TRY(grow(site, request, false, pit, &finding, error));
    if (finding.flaw == FLAW_TOO_SMALL)
        return refuse_as_too_small(site, request, pit, error);
    return finding.flaw == FLAW_NONE ? THORP_OK : refuse(site, &finding, error);
}

static struct cell origin_of(const struct mining *mining, const struct pit_request *request)
{
    if (request->from != NULL)
        return *request->from;
    struct cell cell = {(int32_t)request->x, (int32_t)request->y, 0};
    (void)homes_footing(mining->homes, homes_nearest(mining->homes, request->map, cell), &cell);
    return cell;
}

thorp_status pit_plan(const struct mining *mining, const struct pit_request *request,
                      struct pit *out, thorp_error *error)
{
    const struct mining_rules *rules = &mining->rules;
    TRY(check_request(mining, request, error));
    struct site site = {.mining = mining,
                        .present = map_of(mining, request->map),
                        .from = origin_of(mining, request)};
    struct pit pit = {
        .width = request->width > 0 ? (int32_t)request->width : rules->default_side,
        .length = request->length > 0 ? (int32_t)request->length : rules->default_side,
        .depth = request->depth > 0 ? (int32_t)request->depth : rules->default_depth,
        .cells = malloc(rules->max_pit * sizeof *pit.cells),
    };
    if (pit.cells == NULL)
        return OUT_OF_MEMORY(error);
    const thorp_status status = plan(&site, request, &pit, error);
    if (status == THORP_OK)
        *out = pit;
    else
        free(pit.cells);
    return status;
}
