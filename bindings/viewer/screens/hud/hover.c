/* The readout of what lies under the pointer. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/sheet.h"

enum {
    MOST_LINES = 7
};

static const double SQUARE_METRES_A_COLUMN = 0.25 * 0.25;

struct readout {
    const char *title, *aside;
    const char *labels[MOST_LINES], *values[MOST_LINES];
    size_t count;
};

/* Without a label, the value has the whole width. */
static void add_line(struct readout *readout, const char *label, const char *value)
{
    if (readout->count == MOST_LINES)
        return;
    readout->labels[readout->count] = label;
    readout->values[readout->count++] = value;
}

static const char *display_name(const struct game *game, const char *file, size_t row)
{
    return sheet_name(sheet_open(game->rules, file), row, "DisplayName");
}

static const thorp_frame *ask_about(struct game *game, const int32_t cell[3])
{
    return game_ask(game, "cell", ARGUMENTS(CELL("at", cell)));
}

static int32_t value_in(const thorp_frame *cell, const char *column)
{
    return cell == NULL ? -1 : column_integers(cell, column)[0];
}

/* Names the fluid by its top, and measures it from the open cell up. */
static void add_fluid(struct desk *desk, struct readout *readout, const int32_t open[3])
{
    const struct game *game = desk->game;
    const struct sheet terrains = sheet_open(game->rules, "Terrains");
    const thorp_box column = {{open[0], open[1], open[2]},
                              {open[0] + 1, open[1] + 1, game->size[2]}};
    uint8_t voxels[THORP_MAX_WORLD_HEIGHT];
    if (thorp_world_voxels(game->world, &column, voxels, NULL) != THORP_OK)
        return; /* it is off the map */
    int32_t depth = 0;
    while (depth < game->size[2] - open[2] && voxels[depth] != 0 &&
           !sheet_integer(terrains, voxels[depth], "bSolid"))
        depth++;
    if (depth > 0)
        add_line(readout, sheet_text(terrains, voxels[depth - 1], "Category"),
                 ui_format(desk->ui, "%s, %d deep",
                           display_name(game, "Terrains", voxels[depth - 1]), depth));
}

static bool add_flame(struct desk *desk, struct readout *readout, const int32_t open[3])
{
    const thorp_frame *flames = game_ask(desk->game, "flames", NULL);
    const int32_t *cells = column_integers(flames, "cell");
    for (size_t row = 0; row < thorp_frame_rows(flames); row++) {
        if (SDL_memcmp(cells + 3 * row, open, 3 * sizeof *open) != 0)
            continue;
        add_line(readout, "Fire",
                 ui_format(desk->ui, "burning %s, %.0f s left", cell_text(flames, "burns", row),
                           ceil(cell_number(flames, "fuel", row))));
        return true;
    }
    return false;
}

static void add_job(struct desk *desk, struct readout *readout, const int32_t cell[3])
{
    struct game *game = desk->game;
    const thorp_frame *job = game_ask(game, "jobs", ARGUMENTS(CELL("target", cell)));
    if (thorp_frame_rows(job) == 0)
        return;
    add_line(readout, "Job",
             ui_format(desk->ui, "%s, task %d, %.0f%% done", cell_text(job, "job", 0),
                       value_in(job, "task"), cell_number(job, "progress", 0) * 100));
    if (value_in(job, "worker") > 0)
        add_line(readout, "Worker", people_name(&game->people, value_in(job, "worker")));
    else
        add_line(readout, "Waits", cell_text(job, "why", 0));
}

static void add_growth(struct desk *desk, struct readout *readout, const int32_t cell[3])
{
    const thorp_frame *layer =
        game_ask(desk->game, "layer",
                 ARGUMENTS(TEXT("name", "plant_growth"), COLUMN("min", cell), COLUMN("max", cell)));
    const double growth = layer == NULL ? 1 : cell_number(layer, "value", 0);
    if (growth < 1)
        add_line(readout, "Growth", ui_format(desk->ui, "%.0f%%", floor(growth * 100)));
}

/* Those of a twentieth or more, on ground that has nothing over it. */
static void add_overlays(struct desk *desk, struct readout *readout, const int32_t cell[3])
{
    const v3 over = V3((float)cell[0] + 0.5F, (float)cell[1] + 0.5F, (float)cell[2] + 1.5F);
    if (game_cast(desk->game, over, V3(0, 0, 1), (float)desk->game->size[2], NO_CUTAWAY, false)
            .found)
        return;
    const thorp_frame *overlays = game_ask(desk->game, "overlays", ARGUMENTS(COLUMN("at", cell)));
    for (size_t row = 0; row < thorp_frame_rows(overlays); row++) {
        const double level = cell_number(overlays, "level", row);
        if (level >= 0.05)
            add_line(readout, cell_text(overlays, "overlay", row),
                     ui_format(desk->ui, "%.0f%%", level * 100));
    }
}

static void add_air(struct desk *desk, struct readout *readout, const int32_t open[3])
{
    const thorp_frame *air = game_ask(desk->game, "air", ARGUMENTS(CELL("at", open)));
    if (air == NULL)
        return;
    const char *degrees = degrees_text(desk->ui, cell_number(air, "temperature", 0));
    const int32_t room = value_in(air, "room");
    const double area = value_in(air, "floor_area") * SQUARE_METRES_A_COLUMN;
    add_line(readout, room > 0 ? "Room" : "Air",
             room > 0 ? ui_format(desk->ui, "%s in room %d, %.0f m²", degrees, room, area)
                      : degrees);
}

static void add_stacks(struct desk *desk, struct readout *readout, const int32_t over[3])
{
    struct frame_record stack = {
        .frame =
            game_ask(desk->game, "Items.List", ARGUMENTS(CELL("min", over), CELL("max", over)))};
    for (; stack.row < thorp_frame_rows(stack.frame); stack.row++) {
        if (SDL_strcmp(record_text(stack, "keeping"), "ground") == 0)
            add_line(readout, NULL, stack_text(desk->ui, stack));
    }
}

static void add_thing(struct desk *desk, struct readout *readout, struct thing_id thing)
{
    struct ui *ui = desk->ui;
    const struct frame_record record = thing_record(desk->game, thing);
    if (record.frame == NULL)
        return;
    const char *label = thing_label(desk, thing.kind, record);
    if (thing.kind == THING_ZONE)
        add_line(readout, record_text(record, "kind"), label);
    else if (thing.kind == THING_BLUEPRINT)
        add_line(readout, "Blueprint",
                 ui_format(ui, "%s, %.0f%% done", label,
                           floor(cell_number(record.frame, "progress", record.row) * 100)));
    else if (record_integer(record, "owner") > 0)
        add_line(readout, "Furniture",
                 ui_format(ui, "%s of %s", label,
                           people_name(&desk->game->people, record_integer(record, "owner"))));
    else
        add_line(readout, "Furniture", label);
}

static void describe_ground(struct desk *desk, struct readout *readout)
{
    struct game *game = desk->game;
    const struct pointed *pointed = &desk->control->pointed;
    const int32_t *at = pointed->cell;
    const thorp_frame *cell = ask_about(game, at);
    if (cell == NULL)
        return;
    const int32_t rock = value_in(cell, "rock");
    readout->title = rock >= 0 ? display_name(game, "Rocks", (size_t)rock)
                               : display_name(game, "Terrains", (size_t)value_in(cell, "terrain"));
    readout->aside = ui_format(desk->ui, "%d, %d, %d", at[0], at[1], at[2]);
    const int32_t over[3] = {at[0], at[1], at[2] + 1};
    add_thing(desk, readout, desk->control->hovered_thing);
    if (desk->control->hovered_thing.kind != THING_ZONE)
        add_thing(desk, readout, zone_at(game, at));
    add_stacks(desk, readout, over);
    if (!add_flame(desk, readout, pointed->open))
        add_fluid(desk, readout, pointed->open);

    const thorp_frame *above = ask_about(game, over);
    if (value_in(above, "plant") >= 0)
        add_line(readout, NULL, species_name(game, (size_t)value_in(above, "plant")));
    add_growth(desk, readout, at);
    const double speed = above == NULL ? 0 : cell_number(above, "move_speed", 0);
    add_line(readout, "Walking", speed > 0 ? speed_text(desk->ui, speed) : "nobody can stand here");
    add_job(desk, readout, at);
    add_air(desk, readout, pointed->open);
    add_overlays(desk, readout, at);
}

/* The worst that they have suffered. */
static void add_harm(struct desk *desk, struct readout *readout, size_t row)
{
    static const char *const kinds[] = {"Burn", "Drowning", "Cold", "Heat"};
    const thorp_frame *harm = game_table(desk->game, "harm");
    if (row >= thorp_frame_rows(harm))
        return;
    const char *worst = kinds[0];
    for (size_t kind = 1; kind < COUNT_OF(kinds); kind++) {
        if (cell_number(harm, kinds[kind], row) > cell_number(harm, worst, row))
            worst = kinds[kind];
    }
    if (cell_number(harm, worst, row) >= 1)
        add_line(readout, "Harm",
                 ui_format(desk->ui, "%s, %.0f", worst, cell_number(harm, worst, row)));
}

static void describe_person(struct desk *desk, struct readout *readout, const struct person *person)
{
    struct game *game = desk->game;
    const size_t row = people_row(&game->people, person);
    readout->title = people_name(&game->people, person->id);
    readout->aside = ui_format(desk->ui, "%.0f, %.0f, %.0f", floorf(person->after.x),
                               floorf(person->after.y), floorf(person->after.z));
    add_line(readout, "Doing", doing_of(desk, row));
    add_line(readout, "Mood", ui_format(desk->ui, "%.0f%%", mood_of(game, row) * 100));
    add_line(readout, "Ground", ground_of(game, person));
    if (person->health < 1)
        add_line(readout, "Body", health_text(desk->ui, person));
    add_harm(desk, readout, row);
}

static void describe_zombie(struct desk *desk, struct readout *readout, int32_t id)
{
    struct ui *ui = desk->ui;
    const thorp_frame *zombies = game_ask(desk->game, "zombies", NULL);
    size_t row = 0;
    if (!find_row(zombies, "id", id, &row))
        return;
    const size_t xenotype = (size_t)column_integers(zombies, "xenotype")[row];
    const int32_t prey = column_integers(zombies, "prey")[row];
    readout->title = capitalised(ui, row_label(desk, "Xenotypes", xenotype));
    readout->aside = column_bytes(zombies, "crawling")[row] ? "crawling" : "";
    add_line(readout, "Doing", capitalised(ui, cell_text(zombies, "state", row)));
    if (prey != 0)
        add_line(readout, "After", people_name(&desk->game->people, prey));
    add_line(readout, "Body",
             ui_format(ui, "%.0f%% whole", floor(100 * cell_number(zombies, "health", row))));
}

static void add_bidding(struct desk *desk, struct readout *readout)
{
    static const char *const VERBS[BIDDINGS] = {NULL, "attack", "rescue", "tend"};
    const char *verb = VERBS[control_bidding(desk->control, desk->game)];
    if (verb != NULL)
        add_line(readout, NULL,
                 ui_format(desk->ui, "Right-click to have %s %s",
                           people_name(&desk->game->people, desk->control->selected), verb));
}

static void describe_animal(struct desk *desk, struct readout *readout, int32_t id)
{
    struct ui *ui = desk->ui;
    const thorp_frame *animals = game_ask(desk->game, "animals", NULL);
    size_t row = 0;
    if (!find_row(animals, "id", id, &row))
        return;
    const double years = cell_number(animals, "age", row);
    readout->title = species_name(
        desk->game, species_of_animal(desk->game, (size_t)column_integers(animals, "kind")[row]));
    readout->aside = "";
    const char *state = cell_text(animals, "state", row);
    add_line(readout, "Doing", capitalised(ui, state));
    add_line(readout, "Age",
             ui_format(ui, "%.1f years%s", years,
                       cell_number(animals, "growth", row) < 1 ? ", young" : ""));
    if (cell_number(animals, "tame", row) != 0)
        readout->aside = "tame";
    add_line(readout, "Fed", ui_format(ui, "%.0f%%", cell_number(animals, "fed", row) * 100));
}

struct rect hover_show(struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct readout readout = {0};
    const struct person *person = people_find(&desk->game->people, desk->control->hovered);
    if (person != NULL)
        describe_person(desk, &readout, person);
    else if (desk->control->hovered_zombie != 0)
        describe_zombie(desk, &readout, desk->control->hovered_zombie);
    else if (desk->control->hovered_animal != 0)
        describe_animal(desk, &readout, desk->control->hovered_animal);
    else if (desk->control->pointed.found)
        describe_ground(desk, &readout);
    if (readout.title == NULL)
        return RECT(0, 0, 0, 0);
    add_bidding(desk, &readout);

    const float height = room.height - TEXT_ROW * (float)(MOST_LINES - readout.count);
    const struct rect card = cut_bottom(&room, height);
    struct rect inside = draw_plaque(ui, card, 1);
    struct rect head = cut_top(&inside, TEXT_ROW + 2);
    const float width = ui_text_width(ui, TYPE_NUMBER, readout.aside) + GAP;
    ui_text(ui, cut_right(&head, width), TYPE_NUMBER, ALIGN_RIGHT, ui_accent(ui), readout.aside);
    ui_text(ui, head, TYPE_STRONG, ALIGN_LEFT, INK, readout.title);
    for (size_t i = 0; i < readout.count; i++) {
        struct rect line = cut_top(&inside, TEXT_ROW);
        if (readout.labels[i] != NULL)
            ui_text(ui, cut_left(&line, 62), TYPE_SMALL, ALIGN_LEFT, INK_FAINT, readout.labels[i]);
        ui_text(ui, line, TYPE_SMALL, ALIGN_LEFT, INK, readout.values[i]);
    }
    return card;
}
