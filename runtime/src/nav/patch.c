#include "nav/patch.h"

#include "base/narrow_vectors.h"
#include "world/painted/scatter.h"

_Static_assert(sizeof(bytes) == SECTION, "one vector holds a section's column");

enum {
    COLUMNS_IN_CACHE_LINE = 4
};

/* Slower ground counts as this, which keeps costs within their integers. */
static const float SLOWEST = 0.001F;

/* The lowest `count` bits, for a count from 0 to 64. */
static uint64_t low_bits(int32_t count)
{
    return count < PATCH_BITS ? ((uint64_t)1 << count) - 1 : UINT64_MAX;
}

static uint64_t span_bits(const struct patch *patch, int32_t low, int32_t end)
{
    const int32_t floor = patch->around.min[2];
    return low_bits(CLAMP(end - floor, 0, PATCH_BITS)) &
           ~low_bits(CLAMP(low - floor, 0, PATCH_BITS));
}

/* NULL outside the patch. */
static struct patch_column *column_in(struct patch *patch, int32_t x, int32_t y)
{
    const thorp_box *around = &patch->around;
    if (!box_holds(around, (struct cell){x, y, around->min[2]}))
        return NULL;
    return &patch->columns[x - around->min[0]][y - around->min[1]];
}

/* Of a section's column: a bit for each cell that is solid, deep or dangerous. */
struct sorted_cells {
    uint64_t solid, deep, dangerous;
};

static inline struct sorted_cells sort_cells(const struct ground *ground, const uint8_t *column)
{
    const bytes cells = load_bytes(column);
    if (byte_bits((bytes)(cells > load_bytes(ground->last_plain))) == 0)
        return (struct sorted_cells){.solid = byte_bits((bytes)(cells != AIR))};
    bytes open = {0};
    for (size_t i = 0; i < ground->open_run_count; i++)
        open |= (bytes)(cells - load_bytes(ground->open_runs[i].first) <=
                        load_bytes(ground->open_runs[i].span));
    struct sorted_cells sorted = {.solid = byte_bits(~open)};
    for (uint64_t wet = byte_bits(open & (bytes)(cells != AIR)); wet != 0; wet &= wet - 1) {
        const uint8_t terrain = column[__builtin_ctzll(wet)];
        sorted.deep |= ground->deep[terrain] ? wet & -wet : 0;
        sorted.dangerous |= ground->world->terrains.dangerous[terrain] ? wet & -wet : 0;
    }
    return sorted;
}

/* Reads the columns of `part`, which lie in one chunk, from the section that starts at `z`. */
static void read_section(struct patch *patch, const struct ground *ground, thorp_box part,
                         int32_t z)
{
    const struct voxels *voxels = &ground->world->voxels;
    const struct section_slot slot =
        *voxels_slot(voxels, part.min[0] / SECTION, part.min[1] / SECTION, z / SECTION);
    if (slot.section == NULL && slot.uniform == AIR)
        return;
    for (int32_t x = part.min[0]; slot.section != NULL && x < part.end[0]; x++) {
        for (int32_t y = part.min[1]; y < part.end[1]; y += COLUMNS_IN_CACHE_LINE)
            __builtin_prefetch(slot.section->cells[x & (SECTION - 1)][y & (SECTION - 1)]);
    }
    const int32_t floor = patch->around.min[2];
    const int32_t up = MAX(z - floor, 0), down = MAX(floor - z, 0);
    const uint64_t wanted = span_bits(patch, z, MIN(z + SECTION, part.end[2]));
    struct sorted_cells sorted = {ground->solid[slot.uniform] ? UINT64_MAX : 0,
                                  ground->deep[slot.uniform] ? UINT64_MAX : 0,
                                  ground->world->terrains.dangerous[slot.uniform] ? UINT64_MAX : 0};
    for (int32_t x = part.min[0]; x < part.end[0]; x++) {
        struct patch_column *column = column_in(patch, x, part.min[1]);
        for (int32_t y = part.min[1]; y < part.end[1]; y++, column++) {
            if (slot.section != NULL)
                sorted =
                    sort_cells(ground, slot.section->cells[x & (SECTION - 1)][y & (SECTION - 1)]);
            column->solid |= sorted.solid >> down << up & wanted;
            column->deep |= sorted.deep >> down << up & wanted;
            if (sorted.dangerous != 0)
                column->trunks |= sorted.dangerous >> down << up & wanted;
        }
    }
}

static void add_rock(struct patch *patch, const struct rock *rock, const thorp_box *inside)
{
    const int32_t reach = rock_reach(rock);
    const int32_t end_x = MIN(rock->at[0] + reach + 1, inside->end[0]);
    const int32_t end_y = MIN(rock->at[1] + reach + 1, inside->end[1]);
    for (int32_t x = MAX(rock->at[0] - reach, inside->min[0]); x < end_x; x++) {
        for (int32_t y = MAX(rock->at[1] - reach, inside->min[1]); y < end_y; y++) {
            const struct span span = rock_blocked(rock, x, y);
            column_in(patch, x, y)->rock |= span_bits(patch, span.low, span.end);
        }
    }
}

/* Reads the voxels and the rocks of `part`, which lies in one chunk. */
static void read_chunk(struct patch *patch, const struct ground *ground, const thorp_box *part)
{
    for (int32_t z = part->min[2] / SECTION * SECTION; z < part->end[2]; z += SECTION)
        read_section(patch, ground, *part, z);
    struct row_range rows =
        rocks_in_chunk(ground->rocks, part->min[0] / SECTION, part->min[1] / SECTION);
    for (; (rows.first = rocks_next_near(ground->rocks, rows, part)) < rows.end; rows.first++) {
        const struct rock rock = rocks_get(ground->rocks, rows.first);
        add_rock(patch, &rock, part);
    }
}

/* Beyond the world there is air. */
static void read_chunks(struct patch *patch, const struct ground *ground, const thorp_box *inside)
{
    const int32_t *min = patch->around.min, *end = patch->around.end;
    for (int32_t i = 0; i < end[0] - min[0]; i++)
        memset(patch->columns[i], 0, (size_t)(end[1] - min[1]) * sizeof **patch->columns);
    thorp_box part = *inside;
    for (; part.min[0] < inside->end[0]; part.min[0] = part.end[0]) {
        part.end[0] = MIN(ROUND_UP(part.min[0] + 1, SECTION), inside->end[0]);
        for (part.min[1] = inside->min[1]; part.min[1] < inside->end[1];
             part.min[1] = part.end[1]) {
            part.end[1] = MIN(ROUND_UP(part.min[1] + 1, SECTION), inside->end[1]);
            read_chunk(patch, ground, &part);
        }
    }
}

static void add_plant(struct patch *patch, const struct ground *ground, size_t row)
{
    const struct plants *plants = ground->plants;
    const struct cell at = standing_cell(&plants->standing, row);
    const int32_t kind = standing_kind(&plants->standing, row);
    struct patch_column *centre = column_in(patch, at.x, at.y);
    if (centre != NULL && ground->has_trunk[kind])
        centre->trunks |= span_bits(patch, at.z, at.z + plants->height[kind]);
    const int32_t reach = plants->reach[kind];
    for (int32_t x = at.x - reach; x <= at.x + reach; x++) {
        for (int32_t y = at.y - reach; y <= at.y + reach; y++) {
            struct patch_column *column = column_in(patch, x, y);
            if (column == NULL)
                continue;
            column->plant_z = at.z;
            column->plant_speed = ground->plant_speeds[kind];
        }
    }
}

static void add_plants(struct patch *patch, const struct ground *ground)
{
    const struct voxels *voxels = &ground->world->voxels;
    const struct standing *standing = &ground->plants->standing;
    /* Trunks count wherever a body may be, and leaves reach one column from their stem. */
    thorp_box stems = box_grown(&patch->cells, 1, 0, 0);
    box_include(&stems, &patch->around);
    stems = box_within(&stems, voxels->size);
    for (int32_t x = stems.min[0]; x < stems.end[0]; x++) {
        const struct row_range rows = standing_find(standing, 1, x, stems.min[1], stems.end[1] - 1);
        for (size_t row = rows.first; row < rows.end; row++) {
            if (*standing_flag(standing, row))
                add_plant(patch, ground, row);
        }
    }
}

static void add_decorations(struct patch *patch, const thorp_world *world, const thorp_box *inside)
{
    const struct painted_map *map = painted_map(world);
    const struct scatter *sites = &map->decorations.sites;
    const int32_t *x = sites->x->data, *y = sites->y->data, *z = sites->z->data;
    const uint8_t *standing = sites->standing->data, *blocking = map->decorations.blocking->data;
    const int32_t side = *map->tile_side;
    if (side == 0)
        return;
    for (int32_t line = inside->min[0] / side * side; line < inside->end[0]; line += side) {
        const struct row_range rows =
            scatter_find(sites, world, line, inside->min[1], inside->end[1] - 1);
        for (size_t row = rows.first; row < rows.end; row++) {
            struct patch_column *column = column_in(patch, x[row], y[row]);
            if (column != NULL && standing[row] && blocking[row])
                column->trunks |= span_bits(patch, z[row], MAX_HEIGHT);
        }
    }
}

void patch_read(struct patch *patch, const struct ground *ground, const thorp_box *cells)
{
    const thorp_walker *walker = &ground->walker;
    patch->cells = *cells;
    patch->around = box_grown(cells, (walker->width - 1) / 2, 1, walker->height - 1);
    /* The odd column of an even width is on the side of greater x and y. */
    for (int axis = 0; axis < 2; axis++)
        patch->around.end[axis] += 1 - walker->width % 2;
    const thorp_box inside = box_within(&patch->around, ground->world->voxels.size);
    read_chunks(patch, ground, &inside);
    add_plants(patch, ground);
    add_decorations(patch, ground->world, &inside);
}

void patch_open(struct patch *patch, struct cell cell)
{
    struct patch_column *column =
        &patch->columns[cell.x - patch->around.min[0]][cell.y - patch->around.min[1]];
    column->solid &= ~span_bits(patch, cell.z, cell.z + 1);
    column->rock &= ~span_bits(patch, cell.z, cell.z + 1);
}

bool patch_is_solid(const struct patch *patch, int32_t low, int32_t end)
{
    uint64_t hollows = 0;
    for (int32_t i = 0; i < patch->around.end[0] - patch->around.min[0]; i++) {
        for (int32_t j = 0; j < patch->around.end[1] - patch->around.min[1]; j++)
            hollows |= ~patch->columns[i][j].solid;
    }
    return (hollows & span_bits(patch, low, end)) == 0;
}

static const struct patch_column *centre_of(const struct patch *patch, int32_t x, int32_t y)
{
    return &patch->columns[x - patch->around.min[0]][y - patch->around.min[1]];
}

static uint64_t obstacles_in(const struct patch_column *centre)
{
    return (centre->solid | centre->rock | centre->deep) >> 1;
}

/* Keeps those of the bits in `room` at which a body fits. */
static inline uint64_t fitting(const struct patch *patch, const thorp_walker *walker, int32_t x,
                               int32_t y, uint64_t room)
{
    const uint64_t in_centre = obstacles_in(centre_of(patch, x, y));
    uint64_t walls = 0, trunks = 0;
    for (int32_t i = 0; i < walker->width; i++) {
        const struct patch_column *line = patch->columns[x - patch->cells.min[0] + i];
        for (int32_t j = 0; j < walker->width; j++) {
            const struct patch_column *column = &line[y - patch->cells.min[1] + j];
            walls |= (column->solid | column->rock) >> 1;
            trunks |= column->trunks >> 1;
        }
    }
    const uint64_t body = low_bits(walker->height);
    const uint64_t above_step = body & ~low_bits(walker->step_up);
    for (uint64_t left = room; left != 0; left &= left - 1) {
        const int feet = __builtin_ctzll(left);
        if (((in_centre | trunks) >> feet & body) != 0 || (walls >> feet & above_step) != 0)
            room &= ~((uint64_t)1 << feet);
    }
    return room;
}

uint64_t patch_room(const struct patch *patch, const struct ground *ground, int32_t x, int32_t y)
{
    const struct patch_column *centre = centre_of(patch, x, y);
    const uint64_t floors =
        centre->solid & ~obstacles_in(centre) & low_bits(patch->cells.end[2] - patch->cells.min[2]);
    return floors == 0 ? 0 : fitting(patch, &ground->walker, x, y, floors);
}

bool patch_fits(const struct patch *patch, const struct ground *ground, struct cell cell)
{
    const uint64_t feet = (uint64_t)1 << (cell.z - patch->cells.min[2]);
    return fitting(patch, &ground->walker, cell.x, cell.y, feet) != 0;
}

/* A flooded shaft is deep, though each voxel of it could be waded. */
static bool is_out_of_depth(const struct ground *ground, struct cell cell)
{
    const thorp_world *world = ground->world;
    const int32_t top = cell.z + ground->wade_depth;
    if (ground->wade_depth >= ground->walker.height || top >= world->voxels.size[2])
        return false;
    while (cell.z <= top &&
           world->terrains.fluid[voxels_get(&world->voxels, cell.x, cell.y, cell.z)])
        cell.z++;
    return cell.z > top;
}

float patch_speed(const struct patch *patch, const struct ground *ground, struct cell cell)
{
    const thorp_world *world = ground->world;
    float speed = ground->terrain_speeds[voxels_get(&world->voxels, cell.x, cell.y, cell.z - 1)];
    const uint8_t at_feet = voxels_get(&world->voxels, cell.x, cell.y, cell.z);
    if (speed > 0 && world->terrains.fluid[at_feet])
        speed = is_out_of_depth(ground, cell) ? 0 : ground->terrain_speeds[at_feet];
    const struct patch_column *column = centre_of(patch, cell.x, cell.y);
    if (column->plant_z == cell.z)
        speed *= column->plant_speed;
    return speed > 0 ? MAX(speed, SLOWEST) : 0;
}
