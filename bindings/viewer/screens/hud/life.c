/* A colonist's life tab: their age, history, genes and kin. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/words.h"

#include <ctype.h>

enum {
    MOST_KIN = 40
};

/* Such as "2,316". */
static const char *grouped(struct ui *ui, double years)
{
    const char *text = "";
    long long number = (long long)years;
    for (; number >= 1000; number /= 1000)
        text = ui_format(ui, ",%03lld%s", number % 1000, text);
    return ui_format(ui, "%lld%s", number, text);
}

const char *age_text(struct desk *desk, size_t row, bool with_birth)
{
    struct ui *ui = desk->ui;
    const thorp_frame *ages = game_ask(desk->game, "ages", NULL);
    if (row >= thorp_frame_rows(ages))
        return "";
    const char *stage = cell_text(ages, "life_stage", row);
    const double age = cell_number(ages, "age", row);
    const double since_birth = cell_number(ages, "chronological_age", row);
    const char *text = ui_format(ui, "age %s (%c%s)", grouped(ui, age),
                                 tolower((unsigned char)stage[0]), stage + 1);
    if (!with_birth || fabs(since_birth - age) < 1)
        return text;
    return ui_format(ui, "%s, born %s years ago", text, grouped(ui, since_birth));
}

static void show_origins(struct desk *desk, struct rect *from, size_t row)
{
    struct ui *ui = desk->ui;
    const thorp_frame *natures = game_table(desk->game, "natures");
    const thorp_frame *histories = game_ask(desk->game, "histories", NULL);
    const thorp_frame *households = game_ask(desk->game, "households", NULL);
    if (row >= thorp_frame_rows(histories))
        return;
    const size_t xenotype = (size_t)column_integers(natures, "xenotype")[row];
    text_row(ui, from, INK, capitalised(ui, age_text(desk, row, true)));
    text_row(ui, from, INK,
             ui_format(ui, "%s, %s%s", capitalised(ui, row_label(desk, "Xenotypes", xenotype)),
                       cell_text(natures, "sex", row),
                       column_bytes(households, "pregnant")[row] ? ", pregnant" : ""));
    if (cell_text(histories, "story", row)[0] != '\0')
        ui_paragraph(ui, from, TYPE_SMALL, INK_SOFT, cell_text(histories, "story", row));
}

static void show_genes(struct desk *desk, struct rect *from, int32_t who)
{
    struct ui *ui = desk->ui;
    const thorp_frame *genes = game_ask(desk->game, "genes", NULL);
    const int32_t *owners = column_integers(genes, "who");
    const char *shown = "";
    const char *hidden = "";
    for (size_t row = 0; row < thorp_frame_rows(genes); row++) {
        if (owners[row] != who)
            continue;
        const char **list = cell_number(genes, "shows", row) > 0 ? &shown : &hidden;
        *list = joined(ui, *list, cell_text(genes, "gene", row));
    }
    cut_top(from, GAP);
    ui_section(ui, from, "Genes");
    ui_paragraph(ui, from, TYPE_SMALL, INK, shown[0] != '\0' ? shown : "None that shows");
    if (hidden[0] != '\0')
        ui_paragraph(ui, from, TYPE_SMALL, INK_FAINT, ui_format(ui, "Carries %s", hidden));
}

static void show_relative(struct desk *desk, struct rect *from, int32_t id, const char *name,
                          const char *relation)
{
    if (list_row(desk->ui, cut_top(from, FACT_ROW), name, relation, false))
        choose_person(desk, id, 1);
}

/* The partner comes first, since those who have many kin would lose them among the rest. */
static void show_kin(struct desk *desk, struct rect *from, int32_t who, size_t person)
{
    struct ui *ui = desk->ui;
    const thorp_frame *households = game_ask(desk->game, "households", NULL);
    const thorp_frame *kin = game_ask(desk->game, "kin", ARGUMENTS(NUMBER("who", who)));
    if (kin == NULL)
        return;
    const int32_t partner = column_integers(households, "partner")[person];
    const int32_t rival = column_integers(households, "rival")[person];
    cut_top(from, GAP);
    ui_section(ui, from, "Family");
    if (partner != 0)
        show_relative(desk, from, partner, people_name(&desk->game->people, partner), "partner");
    if (thorp_frame_rows(kin) == 0)
        text_row(ui, from, INK_FAINT, "No partner or kin");
    for (size_t row = 0; row < thorp_frame_rows(kin) && row < MOST_KIN; row++) {
        const int32_t id = column_integers(kin, "id")[row];
        const char *fate = cell_text(kin, "fate", row);
        const char *relation = cell_text(kin, "relation", row);
        if (id != partner)
            show_relative(desk, from, id, cell_text(kin, "name", row),
                          words_equal(fate, "here") ? relation : joined(ui, relation, fate));
    }
    if (thorp_frame_rows(kin) > MOST_KIN)
        text_row(ui, from, INK_FAINT,
                 ui_format(ui, "and %zu more", thorp_frame_rows(kin) - MOST_KIN));
    if (rival != 0)
        show_relative(desk, from, rival, people_name(&desk->game->people, rival), "rival");
}

void life_show(struct desk *desk, struct rect *from, const struct person *person)
{
    const size_t row = people_row(&desk->game->people, person);
    show_origins(desk, from, row);
    show_kin(desk, from, person->id, row);
    show_genes(desk, from, person->id);
}
