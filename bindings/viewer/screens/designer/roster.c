/* Choosing which of the home folder's characters found a new game. */
#include "screens/designer/parts.h"

#include "common/words.h"
#include "draw/figures/studio.h"

#include <string.h>
#include <unistd.h>

enum {
    CARDS_ACROSS = 4
};

static const float CARD_HEIGHT = 158;
static const float INK_WIDTH = 1.6F;

struct candidate {
    char file[NAME_MAX + 1];
    char name[THORP_MAX_NAME_BYTES + 1], summary[THORP_MAX_NAME_BYTES];
    struct looks looks;
    char *json; /* NULL if the file was refused */
    thorp_error refusal;
    bool chosen;
};

struct roster {
    LIST(struct candidate) candidates;
    LIST(const char *) chosen;
    struct scroll scroll;
    thorp_error refusal;
};

struct roster *roster_create(void)
{
    return NEW(struct roster);
}

static void release(struct roster *roster)
{
    for (size_t i = 0; i < roster->candidates.count; i++)
        free(roster->candidates.items[i].json);
    free(roster->candidates.items);
    free(roster->chosen.items);
}

void roster_destroy(struct roster *roster)
{
    release(roster);
    free(roster);
}

static struct candidate *find_candidate(const struct roster *roster, const char *file)
{
    for (size_t i = 0; i < roster->candidates.count; i++) {
        if (words_equal(roster->candidates.items[i].file, file))
            return &roster->candidates.items[i];
    }
    return NULL;
}

static void read_candidate(struct candidate *candidate, const struct desk *desk,
                           struct design *design, const char *file)
{
    *candidate = (struct candidate){0};
    WRITE(candidate->file, "%s", file);
    design->seed++; /* or files that leave things out would all get the same */
    if (!design_read(design, ui_format(desk->ui, "%s/%s", characters_folder(desk), file),
                     &candidate->refusal))
        return;
    WRITE(candidate->name, "%s", design_text(design, DESIGN_PERSON, "name"));
    WRITE(candidate->summary, "%s", design_summary(desk->ui, design));
    candidate->looks = design->looks;
    candidate->json = design_to_json(design);
}

void roster_open(struct roster *roster, const struct desk *desk)
{
    struct roster before = *roster;
    *roster = (struct roster){0};
    struct folder folder = {0};
    if (access(characters_folder(desk), F_OK) == 0)
        folder_read(&folder, characters_folder(desk), &roster->refusal);
    struct design design;
    design_init(&design, desk->rules);
    for (size_t i = 0; i < folder.entries.count; i++) {
        const struct folder_entry *entry = &folder.entries.items[i];
        const char *suffix = strrchr(entry->name, '.');
        if (entry->is_folder || suffix == NULL || strcasecmp(suffix, ".json") != 0)
            continue;
        struct candidate *candidate = LIST_ADD(roster->candidates);
        read_candidate(candidate, desk, &design, entry->name);
        const struct candidate *earlier = find_candidate(&before, entry->name);
        candidate->chosen = candidate->json != NULL && earlier != NULL && earlier->chosen;
    }
    design_release(&design);
    free(folder.entries.items);
    release(&before);
}

void roster_choose(struct roster *roster, const struct desk *desk, const char *path)
{
    roster_open(roster, desk);
    struct candidate *candidate = find_candidate(roster, path_name(path));
    if (candidate != NULL)
        candidate->chosen = candidate->json != NULL;
}

void roster_fill(struct roster *roster, struct start *start)
{
    roster->chosen.count = 0;
    for (size_t i = 0; i < roster->candidates.count; i++) {
        if (roster->candidates.items[i].chosen)
            *LIST_ADD(roster->chosen) = roster->candidates.items[i].json;
    }
    start->characters = roster->chosen.items;
    start->character_count = roster->chosen.count;
    if (start->people < start->character_count)
        start->people = start->character_count;
}

const char *roster_names(const struct roster *roster, struct ui *ui)
{
    const char *names = "";
    for (size_t i = 0; i < roster->candidates.count; i++) {
        const struct candidate *candidate = &roster->candidates.items[i];
        if (candidate->chosen)
            names = joined(ui, names, candidate->name);
    }
    return names;
}

static void show_fault(struct ui *ui, struct rect card, const struct candidate *candidate)
{
    ui_frame(ui, card, 8, RAISED, colour_faded(BAD, 0.6F));
    ui_tip(ui, card, candidate->refusal.message);
    card = rect_inset(card, 1.5F * GAP, GAP);
    ui_text(ui, cut_row(&card, TEXT_ROW), TYPE_STRONG, ALIGN_LEFT, BAD, "Cannot be read");
    if (ui_paragraph_height(ui, card.width, TYPE_SMALL, candidate->refusal.message) <= card.height)
        ui_paragraph(ui, &card, TYPE_SMALL, INK_SOFT, candidate->refusal.message);
    else
        ui_text(ui, card, TYPE_SMALL, ALIGN_LEFT, INK_SOFT, candidate->refusal.message);
}

static void show_card(struct desk *desk, struct rect card, struct candidate *candidate, size_t row)
{
    struct ui *ui = desk->ui;
    if (choosable_card(ui, card, RAISED, candidate->chosen).clicks > 0)
        candidate->chosen = !candidate->chosen;
    const struct colour accent = ui_accent(ui);
    card = rect_inset(card, GAP, GAP);
    ui_text(ui, cut_bottom(&card, TEXT_ROW), TYPE_SMALL, ALIGN_CENTRE, INK_SOFT,
            candidate->summary);
    ui_text(ui, cut_bottom(&card, TEXT_ROW + GAP), TYPE_STRONG, ALIGN_CENTRE,
            candidate->chosen ? accent : INK, candidate->name);
    struct sitting sitting = {.looks = candidate->looks,
                              .pose = pose_of(&(struct cue){.stance = GESTURE_STAND}),
                              .closeness = 1,
                              .zoom = 0.9F};
    sitting.pose.eyes = 1;
    figure_show(desk, card, ROSTER_KEY(row), &sitting, INK_WIDTH);
    if (candidate->chosen)
        ui_text(ui, cut_top(&card, TEXT_ROW), TYPE_LABEL, ALIGN_LEFT, accent, "Comes");
}

static void show_cards(struct roster *roster, struct desk *desk, struct rect room)
{
    struct ui *ui = desk->ui;
    struct rect rest = ui_scroll_begin(ui, &roster->scroll, room);
    struct rect line = {0};
    for (size_t row = 0; row < roster->candidates.count; row++) {
        struct candidate *candidate = &roster->candidates.items[row];
        if (row % CARDS_ACROSS == 0)
            line = cut_row(&rest, CARD_HEIGHT);
        const struct rect card = rect_column(line, row % CARDS_ACROSS, CARDS_ACROSS);
        if (ui_shows(ui, card) && candidate->json != NULL)
            show_card(desk, card, candidate, row);
        else if (ui_shows(ui, card))
            show_fault(ui, card, candidate);
    }
    ui_scroll_end(ui, &roster->scroll, rest);
    if (roster->candidates.count == 0)
        ui_text(ui, room, TYPE_BODY, ALIGN_CENTRE, INK_FAINT,
                "There is nobody here yet. Make somebody in the designer, and export them.");
}

bool roster_show(struct roster *roster, struct desk *desk)
{
    struct ui *ui = desk->ui;
    bool open = true;
    struct rect room = page_begin(ui, "Who comes along", 820, 500, &open);
    struct rect foot = page_foot(&room);
    refusal_show(ui, &room, roster->refusal.message);
    ui_text(ui, cut_row(&room, ROW), TYPE_BODY, ALIGN_LEFT, INK_SOFT,
            "Click those whom you want. The rest of the colonists are strangers.");
    show_cards(roster, desk, room);
    open &= !foot_button(ui, &foot, "Done", LOOK_PRIMARY);
    ui_text(ui, foot, TYPE_SMALL, ALIGN_LEFT, INK_FAINT,
            ui_format(ui, "From %s", characters_folder(desk)));
    return open;
}
