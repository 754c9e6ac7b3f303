/* The character designer's page: its layout, randomising, and its files. */
#include "screens/designer/parts.h"

#include "common/files.h"
#include "common/words.h"
#include "game/saves.h"

#include <unistd.h>

static const float PANEL_WIDTH = 560;
static const float TALLEST = 760;

struct designer {
    struct design design;
    struct design_form form;
    struct design_stage stage;
    struct browser browser;
    bool browsing;
    char path[PATH_MAX]; /* of the file that it came from or went to, which it may replace */
    bool asking;         /* whether to replace another */
    char news[PATH_MAX];
    size_t lines_heard;
    thorp_error refusal;
};

struct designer *designer_create(void)
{
    return NEW(struct designer);
}

void designer_destroy(struct designer *designer)
{
    design_release(&designer->design);
    browser_release(&designer->browser);
    free(designer);
}

void designer_take_rules(struct designer *designer, const thorp_rules *rules)
{
    struct design *design = &designer->design;
    char *text = design->whole != NULL ? design_to_json(design) : NULL;
    design_release(design);
    if (text == NULL)
        return;
    design_init(design, rules);
    if (!design_parse(design, text, &designer->refusal)) {
        designer->path[0] = '\0';
        design_roll(design, random_seed(), &designer->refusal);
    }
    free(text);
}

const char *characters_folder(const struct desk *desk)
{
    return ui_format(desk->ui, "%s/characters", desk->home);
}

static void clear_news(struct designer *designer)
{
    designer->asking = false;
    designer->news[0] = '\0';
}

static void clear_all(struct designer *designer)
{
    clear_news(designer);
    designer->refusal = (thorp_error){0};
}

static bool is_own_file(const struct designer *designer, const char *path)
{
    char plain[PATH_MAX];
    return realpath(path, plain) != NULL && words_equal(plain, designer->path);
}

static void adopt_file(struct designer *designer, const char *path)
{
    if (realpath(path, designer->path) == NULL)
        designer->path[0] = '\0';
}

/* Gives the file's path, or NULL. Another's file is replaced only at the second asking. */
static const char *write_file(struct designer *designer, const struct desk *desk)
{
    const char *name = design_text(&designer->design, DESIGN_PERSON, "name");
    const char *path = ui_format(desk->ui, "%s/%s.json", characters_folder(desk), name);
    const bool may_replace = designer->asking || is_own_file(designer, path);
    clear_all(designer);
    if (!saves_check_name(name, &designer->refusal))
        return NULL;
    if (!may_replace && access(path, F_OK) == 0) {
        designer->asking = true;
        refuse(&designer->refusal,
               "there is already a character called %s. Click again to replace them, or change "
               "the nickname",
               name);
        return NULL;
    }
    char *text = design_to_json(&designer->design);
    const bool written = folder_make(characters_folder(desk), &designer->refusal) &&
                         file_replace(path, text, &designer->refusal);
    free(text);
    if (!written)
        return NULL;
    adopt_file(designer, path);
    WRITE(designer->news, "Exported to %s", path);
    return path;
}

static void start_browsing(struct designer *designer, const struct desk *desk)
{
    if (designer->browser.path[0] == '\0' && access(characters_folder(desk), F_OK) == 0)
        WRITE(designer->browser.path, "%s", characters_folder(desk));
    browser_open(&designer->browser, "Import a character", ".json");
    designer->browsing = true;
}

static void browse(struct designer *designer, struct ui *ui)
{
    const char *chosen = NULL;
    designer->browsing = browser_show(&designer->browser, ui, &chosen);
    if (chosen == NULL || !design_read(&designer->design, chosen, &designer->browser.refusal))
        return;
    designer->browsing = false;
    clear_all(designer);
    adopt_file(designer, chosen);
    WRITE(designer->news, "Imported %s", path_name(chosen));
}

static bool foot_key(struct ui *ui, struct rect foot, size_t place, const char *label,
                     const char *tip, unsigned look)
{
    const struct rect key = rect_column(foot, place, 5);
    ui_tip(ui, key, tip);
    return ui_button(ui, key, label, look);
}

/* Returns whether to play. */
static bool show_keys(struct designer *designer, struct desk *desk, struct rect foot,
                      struct roster *roster)
{
    struct ui *ui = desk->ui;
    if (foot_key(ui, foot, 0, "Randomise", "Somebody else altogether", LOOK_PLAIN)) {
        clear_all(designer);
        designer->path[0] = '\0';
        design_roll(&designer->design, random_seed(), &designer->refusal);
    }
    if (foot_key(ui, foot, 1, "New look", "The same person, with a random look", LOOK_PLAIN)) {
        clear_all(designer);
        design_roll_look(&designer->design, random_seed(), &designer->refusal);
    }
    if (foot_key(ui, foot, 2, "Import", "Open a character's file", LOOK_PLAIN))
        start_browsing(designer, desk);
    if (foot_key(ui, foot, 3, "Export", "Keep them as a file, for any new game", LOOK_PLAIN))
        write_file(designer, desk);
    if (!foot_key(ui, foot, 4, "Play", "Export them, and start a new game with them", LOOK_PRIMARY))
        return false;
    const char *path = write_file(designer, desk);
    if (path != NULL)
        roster_choose(roster, desk, path);
    return path != NULL;
}

/* The recordings are read each time, since they may be baked while the designer is open. */
static void say_a_line(struct designer *designer, const struct desk *desk)
{
    const struct design *design = &designer->design;
    const struct timbre timbre = {design_text(design, DESIGN_LOOK, "voice"), design->voice_pitch,
                                  design->voice_speed};
    clear_all(designer);
    struct recordings *recordings = recordings_open(desk->home, &designer->refusal);
    const char *text =
        recordings_pick(recordings, design->rules, timbre.voice, designer->lines_heard++);
    if (text != NULL) {
        recordings_say(recordings, design->rules, desk->sound, timbre, text, V3(0, 0, 0));
        WRITE(designer->news, "\"%s\"", text);
    } else if (designer->refusal.message[0] == '\0') {
        refuse(&designer->refusal,
               "this voice has no recordings yet; run thorp voices to make them");
    }
    recordings_close(recordings);
}

static void show_form(struct designer *designer, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    const int tab = designer->form.tab;
    if (tab == TAB_VOICE) {
        cut_bottom(&room, GAP);
        if (ui_button(ui, cut_bottom(&room, ROW), "Say something", LOOK_PLAIN))
            say_a_line(designer, desk);
    }
    if (design_form_show(&designer->form, ui, room, &designer->design, &designer->refusal))
        clear_news(designer);
    if (designer->form.tab == tab)
        return;
    designer->stage.shows_face = designer->form.tab >= TAB_FACE;
    designer->stage.hides_hat = designer->form.tab == TAB_HAIR;
}

enum designing designer_show(struct designer *designer, struct desk *desk, struct roster *roster)
{
    struct ui *ui = desk->ui;
    if (designer->design.rules == NULL) {
        design_init(&designer->design, desk->rules);
        design_roll(&designer->design, random_seed(), &designer->refusal);
    }
    if (designer->browsing) {
        browse(designer, ui);
        return DESIGNING;
    }
    struct rect room = rect_inset(ui_screen(ui), PADDING, PADDING);
    cut_bottom(&room, STOPS_HEIGHT);
    room = rect_centred(room, fminf(room.width, 1200), fminf(room.height, TALLEST));
    const struct rect panel = cut_right(&room, PANEL_WIDTH);
    cut_right(&room, PADDING);
    const bool has_character = designer->design.whole != NULL;
    if (has_character)
        design_stage_show(&designer->stage, desk, room, &designer->design);

    bool closed = false;
    room = ui_window(ui, panel, TYPE_TITLE, "Character designer", &closed);
    closed |= ui_key_pressed(ui, SDLK_ESCAPE);
    const struct rect foot = page_foot(&room);
    refusal_show(ui, &room, designer->refusal.message);
    if (designer->news[0] != '\0')
        ui_text(ui, cut_bottom(&room, TEXT_ROW), TYPE_SMALL, ALIGN_LEFT, GOOD, designer->news);
    if (has_character)
        show_form(designer, desk, room);
    if (has_character && show_keys(designer, desk, foot, roster))
        return DESIGNING_DONE;
    return closed ? DESIGNING_LEFT : DESIGNING;
}
