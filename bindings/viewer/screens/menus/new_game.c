/* The page that sets up a new game. */
#include "screens/menus/form.h"

#include "common/sheet.h"
#include "common/words.h"

#include <inttypes.h>

enum source {
    GENERATED,
    TOWN,
    PAINTED,
    SOURCES
};

static const char *const SOURCE_NAMES[SOURCES] = {"Generated land", "A town", "Painted map"};
static const float WIDTH = 760;
static const float CHARACTERS_WIDTH = 216;

static void set_seed(struct new_game_page *page, uint64_t seed)
{
    char text[24];
    WRITE(text, "%" PRIu64, seed);
    field_set(&page->seed, text);
}

void new_game_init(struct new_game_page *page, const thorp_rules *rules)
{
    const struct sheet sizes = sheet_open(rules, "MapSizes");
    for (size_t row = 0; row < sizes.rows; row++) {
        if (sheet_integer(sizes, row, "bDefault"))
            page->size = row;
    }
    char people[32];
    WRITE(people, "%zu", usual_people(rules));
    field_set(&page->people, people);
    field_set(&page->visitors, "0");
    field_set(&page->sides[0], "256");
    field_set(&page->sides[1], "256");
    page->aging_speed = sheet_number(sheet_open(rules, "Life"), 0, "AgingSpeed");
    page->child_zombies = sheet_integer(sheet_open(rules, "Zombies"), 0, "ChildZombies");
    page->roster = roster_create();
    new_town_init(page, rules);
    set_seed(page, random_seed());
}

/* A seed below 0 stands for the one with the same bits, as it does in Python. */
static bool read_seed(const char *text, uint64_t *out)
{
    const bool negative = text[0] == '-';
    if (!words_to_count(text + negative, out) || (negative && *out > (uint64_t)INT64_MAX + 1))
        return false;
    *out = negative ? -*out : *out;
    return true;
}

static void show_colony(struct new_game_page *page, struct form *form, struct rect *room)
{
    struct ui *ui = form->ui;
    ui_section(ui, room, "Colony");
    struct rect row = form_row(form, room, "Seed");
    form_entry(form, cut_column(&row, 210), &page->seed, "Seed number");
    if (ui_button(ui, cut_column(&row, 96), "Random", LOOK_PLAIN))
        set_seed(page, random_seed());
    const bool seeded = read_seed(trimmed(ui, &page->seed), &form->start.seed);
    form_verdict(form, row, seeded ? NULL : "The seed must be a whole number that fits 64 bits",
                 "The same seed gives the same land and people");

    const bool is_town = page->source == TOWN;
    struct field *count = is_town ? &page->visitors : &page->people;
    row = form_row(form, room, is_town ? "Visitors" : "Colonists");
    form_entry(form, cut_column(&row, 90), count, "How many");
    int64_t people = 0;
    const char *fault = read_count(ui, count, "This", 0, THORP_MAX_COLONISTS, &people);
    form->start.people = (size_t)people;
    roster_fill(page->roster, &form->start);
    const char *remark = is_town ? "Besides those who live there" : "";
    if (form->start.character_count > 0)
        remark = ui_format(ui, "Among them %s", roster_names(page->roster, ui));
    page->is_choosing =
        ui_button(ui, cut_column(&row, CHARACTERS_WIDTH), "Your characters", LOOK_PLAIN);
    form_verdict(form, row, fault, remark);
}

static void show_lives(struct new_game_page *page, struct form *form, struct rect *room)
{
    static const double SPEEDS_OF_AGING[] = {0.5, 1, 2, 3};
    struct ui *ui = form->ui;
    struct rect row = form_row(form, room, "Aging");
    for (size_t i = 0; i < COUNT_OF(SPEEDS_OF_AGING); i++) {
        const double speed = SPEEDS_OF_AGING[i];
        if (ui_button(ui, cut_column(&row, 60), ui_format(ui, "%gx", speed),
                      LOOK_VERBATIM | look_if(page->aging_speed == speed, LOOK_ACTIVE))) {
            page->aging_speed = speed;
            page->sets_lives = true;
        }
    }
    page->sets_lives |=
        ui_checkbox(ui, cut_right(&row, 130), "Child zombies", &page->child_zombies);
    form_verdict(form, row, NULL, "Years of the body in each year");
    form->start.sets_lives = page->sets_lives;
    form->start.aging_speed = page->aging_speed;
    form->start.child_zombies = page->child_zombies;
}

static void browse(struct new_game_page *page, struct ui *ui)
{
    const char *chosen = NULL;
    page->browsing = browser_show(&page->browser, ui, &chosen) && chosen == NULL;
    if (chosen != NULL)
        field_set(&page->map, chosen);
}

static void show_landing(struct new_game_page *page, struct desk *desk)
{
    page->is_landing = landing_show(&page->landing, desk);
    set_seed(page, page->landing.start.seed);
    if (page->landing.chart.atlas == NULL)
        page->refusal = page->landing.refusal;
}

static void show_starts(struct new_game_page *page, struct form *form, struct rect *foot)
{
    struct ui *ui = form->ui;
    const unsigned look = form->is_valid ? LOOK_PRIMARY : LOOK_DISABLED;
    const bool may_land = page->source == GENERATED;
    if (may_land && foot_button(ui, foot, "On a planet", look)) {
        landing_open(&page->landing, &form->start);
        page->is_landing = true;
    }
    if (may_land)
        ui_tip(ui, RECT(foot->x + foot->width - FOOT_BUTTON, foot->y, FOOT_BUTTON, FOOT_ROW),
               "One map, with no planet to travel on");
    form->submitted |= foot_button(ui, foot, "Start", may_land ? look & LOOK_DISABLED : look);
    form->submitted |= ui_key_pressed(ui, SDLK_RETURN);
}

bool new_game_show(struct new_game_page *page, struct desk *desk)
{
    struct ui *ui = desk->ui;
    if (page->is_landing) {
        show_landing(page, desk);
        return true;
    }
    if (page->is_choosing) {
        page->is_choosing = roster_show(page->roster, desk);
        return true;
    }
    if (page->browsing) {
        browse(page, ui);
        return true;
    }
    const float land_height = fmaxf(new_land_height(desk->rules), new_town_height(desk->rules));
    const float height = PAGE_MARGINS + land_height + 200 + ROW + GAP +
                         refusal_height(ui, WIDTH - 2 * PADDING, page->refusal.message);
    bool open = true;
    struct form form = {.ui = ui, .is_valid = true};
    struct rect room = page_begin(ui, "A new colony", WIDTH, height, &open);
    struct rect foot = page_foot(&room);
    refusal_show(ui, &room, page->refusal.message);

    form.changed = ui_tabs(ui, cut_row(&room, ROW), SOURCE_NAMES, SOURCES, &page->source);
    cut_top(&room, GAP);
    const struct rect land = cut_row(&room, land_height);
    if (page->source == PAINTED)
        new_painted_show(page, &form, land);
    else if (page->source == TOWN)
        new_town_show(page, desk, land, &form.start);
    else
        new_land_show(page, &form, land, desk->rules);
    cut_top(&room, GAP);
    show_colony(page, &form, &room);
    show_lives(page, &form, &room);

    show_starts(page, &form, &foot);
    open &= !foot_button(ui, &foot, "Back", LOOK_PLAIN);
    if (form.is_valid)
        ui_text(ui, foot, TYPE_BODY, ALIGN_LEFT, INK_SOFT, start_text(ui, &form.start));
    if (form.changed || form.submitted || !open)
        page->refusal = (thorp_error){0};
    if (page->is_choosing) {
        roster_open(page->roster, desk);
    } else if (form.submitted && form.is_valid) {
        desk->start = form.start;
        desk->wish = WISH_START;
    }
    return open;
}
