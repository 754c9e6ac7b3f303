#include "nav/ground.h"

#include "base/buffer.h"
#include "world/painted/scatter.h"

/* A terrain's bits are a section apart, so that one word sorts all the cells of a section's column.
 */
enum {
    SOLID_BIT = 1,
    DEEP_BIT = 1 << SECTION,
    SECTION_MASK = DEEP_BIT - 1
};

/* Slower ground counts as this, which keeps costs within their integers. */
static const float SLOWEST = 0.001F;

static void read_speeds(struct ground *ground)
{
    const struct terrains *terrains = &ground->world->terrains;
    for (size_t id = 0; id < terrains->count; id++) {
        const float speed = (float)rules_number(terrains->rules, id, "MoveSpeed");
        ground->terrain_speeds[id] = speed;
        if (terrains->solid[id])
            ground->terrain_bits[id] = SOLID_BIT;
        else if (terrains->fluid[id] && speed == 0)
            ground->terrain_bits[id] = DEEP_BIT;
    }
    const struct rules_file *kinds = ground->plants->standing.kinds;
    for (size_t kind = 0; kind < rules_rows(kinds); kind++) {
        ground->plant_speeds[kind] = (float)rules_number(kinds, kind, "MoveSpeed");
        ground->has_trunk[kind] = rules_number(kinds, kind, "bBlocksMovement") != 0;
    }
}

static size_t line_of(const struct voxels *voxels, int32_t x, int32_t y)
{
    return (size_t)x * (size_t)voxels->sections[1] + (size_t)y / SECTION;
}

static bool index_plants(struct ground *ground)
{
    const struct voxels *voxels = &ground->world->voxels;
    const struct standing *standing = &ground->plants->standing;
    const size_t lines = line_of(voxels, voxels->size[0], 0);
    uint32_t *rows = buffer_renew(&ground->plant_rows, (lines + 1) * sizeof *rows);
    if (rows == NULL)
        return false;
    for (size_t row = 0; row < standing->table->rows; row++)
        rows[line_of(voxels, standing_at(standing, row, 0), standing_at(standing, row, 1)) + 1]++;
    for (size_t line = 0; line < lines; line++)
        rows[line + 1] += rows[line];
    return true;
}

static void attach(struct ground *ground, const thorp_world *world)
{
    ground->world = world;
    ground->plants = world_part(world, &PLANTS_PART);
    ground->rocks = world_part(world, &ROCKS_PART);
}

bool ground_create(struct ground *ground, const thorp_world *world, const thorp_walker *walker)
{
    ground->walker = *walker;
    attach(ground, world);
    read_speeds(ground);
    return index_plants(ground);
}

void ground_fork(struct ground *ground, const struct ground *source, const thorp_world *twin)
{
    *ground = *source;
    buffer_retain(ground->plant_rows);
    attach(ground, twin);
}

void ground_release(struct ground *ground)
{
    buffer_release(ground->plant_rows);
}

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

static uint32_t sort_cells(const struct ground *ground, const uint8_t *cells, int32_t count)
{
    uint32_t bits = 0;
    for (int32_t i = count; i-- > 0;)
        bits = 2 * bits + ground->terrain_bits[cells[i]];
    return bits;
}

static struct patch_column read_column(const struct ground *ground, const thorp_box *inside,
                                       int32_t floor, uint32_t x, uint32_t y)
{
    const struct section_slot *slots =
        voxels_slot(&ground->world->voxels, (int32_t)(x / SECTION), (int32_t)(y / SECTION), 0);
    struct patch_column column = {0};
    for (int32_t z = inside->min[2], count = 0; z < inside->end[2]; z += count) {
        const struct section_slot *slot = &slots[z / SECTION];
        count = MIN(SECTION - z % SECTION, inside->end[2] - z);
        uint32_t bits = ground->terrain_bits[slot->uniform] * (uint32_t)low_bits(count);
        if (slot->section != NULL)
            bits = sort_cells(ground, &slot->section->cells[x % SECTION][y % SECTION][z % SECTION],
                              count);
        column.solid |= (uint64_t)(bits & SECTION_MASK) << (z - floor);
        column.deep |= (uint64_t)(bits >> SECTION) << (z - floor);
    }
    column.walls = column.solid;
    return column;
}

/* Beyond the world there is air. */
static void read_voxels(struct patch *patch, const struct ground *ground, const thorp_box *inside)
{
    const thorp_box around = patch->around;
    for (int32_t x = around.min[0]; x < around.end[0]; x++) {
        for (int32_t y = around.min[1]; y < around.end[1]; y++) {
            struct patch_column *column = &patch->columns[x - around.min[0]][y - around.min[1]];
            if (box_holds(inside, (struct cell){x, y, inside->min[2]}))
                *column = read_column(ground, inside, around.min[2], (uint32_t)x, (uint32_t)y);
            else
                *column = (struct patch_column){0};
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
            column_in(patch, x, y)->walls |= span_bits(patch, span.low, span.end);
        }
    }
}

static void add_rocks(struct patch *patch, const struct ground *ground, const thorp_box *inside)
{
    const struct standing *standing = &ground->rocks->standing;
    for (int32_t x = inside->min[0] / SECTION; x * SECTION < inside->end[0]; x++) {
        const struct row_range rows = standing_find(standing, SECTION, x, inside->min[1] / SECTION,
                                                    (inside->end[1] - 1) / SECTION);
        for (size_t row = rows.first; row < rows.end; row++) {
            const struct rock rock = rocks_get(ground->rocks, row);
            if (*standing_flag(standing, row))
                add_rock(patch, &rock, inside);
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
    const uint32_t *first_rows = ground->plant_rows->data;
    /* Trunks count wherever a body may be, and leaves reach one column from their stem. */
    thorp_box stems = box_grown(&patch->cells, 1, 0, 0);
    box_include(&stems, &patch->around);
    stems = box_within(&stems, voxels->size);
    for (int32_t x = stems.min[0]; x < stems.end[0]; x++) {
        const size_t end = first_rows[line_of(voxels, x, stems.end[1] - 1) + 1];
        for (size_t row = first_rows[line_of(voxels, x, stems.min[1])]; row < end; row++) {
            const int32_t y = standing_at(standing, row, 1);
            if (y >= stems.min[1] && y < stems.end[1] && *standing_flag(standing, row))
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
    read_voxels(patch, ground, &inside);
    add_rocks(patch, ground, &inside);
    add_plants(patch, ground);
    add_decorations(patch, ground->world, &inside);
}

void patch_open(struct patch *patch, struct cell cell)
{
    struct patch_column *column =
        &patch->columns[cell.x - patch->around.min[0]][cell.y - patch->around.min[1]];
    column->solid &= ~span_bits(patch, cell.z, cell.z + 1);
    column->walls &= ~span_bits(patch, cell.z, cell.z + 1);
}

static const struct patch_column *centre_of(const struct patch *patch, int32_t x, int32_t y)
{
    return &patch->columns[x - patch->around.min[0]][y - patch->around.min[1]];
}

uint64_t patch_room(const struct patch *patch, const struct ground *ground, int32_t x, int32_t y)
{
    const thorp_walker *walker = &ground->walker;
    const struct patch_column *centre = centre_of(patch, x, y);
    const uint64_t in_centre = (centre->walls | centre->deep) >> 1;
    uint64_t room =
        centre->solid & ~in_centre & low_bits(patch->cells.end[2] - patch->cells.min[2]);
    if (room == 0)
        return 0;
    uint64_t walls = 0, trunks = 0;
    for (int32_t i = 0; i < walker->width; i++) {
        const struct patch_column *line = patch->columns[x - patch->cells.min[0] + i];
        for (int32_t j = 0; j < walker->width; j++) {
            walls |= line[y - patch->cells.min[1] + j].walls >> 1;
            trunks |= line[y - patch->cells.min[1] + j].trunks >> 1;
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

float patch_speed(const struct patch *patch, const struct ground *ground, struct cell cell)
{
    const thorp_world *world = ground->world;
    float speed = ground->terrain_speeds[voxels_get(&world->voxels, cell.x, cell.y, cell.z - 1)];
    const uint8_t at_feet = voxels_get(&world->voxels, cell.x, cell.y, cell.z);
    if (speed > 0 && world->terrains.fluid[at_feet])
        speed = ground->terrain_speeds[at_feet];
    const struct patch_column *column = centre_of(patch, cell.x, cell.y);
    if (column->plant_z == cell.z)
        speed *= column->plant_speed;
    return speed > 0 ? MAX(speed, SLOWEST) : 0;
}
