/* A colonist's fight tab: what they do about enemies, and their latest blows. */
#include "screens/hud/parts.h"

#include "common/columns.h"

enum {
    MOST_BLOWS = 12
};

static const double RECENT_SECONDS = 120;

static void show_response(struct desk *desk, struct rect *from, int32_t who, size_t row)
{
    static const char *const RESPONSES[] = {"fight", "flee", "ignore"};
    static const char *const LABELS[] = {"Resist", "Flee", "Ignore"};
    const thorp_frame *fighters = game_ask(desk->game, "fighters", NULL);
    if (row >= thorp_frame_rows(fighters))
        return;
    int chosen = column_integers(fighters, "response")[row];
    ui_section(desk->ui, from, "When enemies come");
    if (ui_tabs(desk->ui, cut_row(from, KEY_ROW), LABELS, COUNT_OF(LABELS), &chosen))
        game_submit(desk->game, "Combat.SetResponse",
                    ARGUMENTS(NUMBER("who", who), TEXT("response", RESPONSES[chosen])));
}

static void show_orders(struct desk *desk, struct rect row, const struct person *person)
{
    const unsigned look = look_of_change(desk);
    const int32_t enemy = nearest_enemy(desk->game, person, V2(0, 0));
    if (ui_button(desk->ui, rect_column(row, 0, 2), "Attack nearest",
                  look | look_if(enemy == 0, LOOK_DISABLED)))
        game_submit(desk->game, "Combat.Attack",
                    ARGUMENTS(NUMBER("who", person->id), NUMBER("target", enemy)));
    if (ui_button(desk->ui, rect_column(row, 1, 2), "Break off",
                  look | look_if(person->plight.target == 0, LOOK_DISABLED)))
        game_submit(desk->game, "Combat.Stop", ARGUMENTS(NUMBER("who", person->id)));
}

static void show_blow(struct ui *ui, struct rect *from, const thorp_frame *attacks, size_t row,
                      bool is_theirs)
{
    const double damage = cell_number(attacks, "damage", row);
    const char *outcome = cell_text(attacks, "outcome", row);
    if (damage > 0)
        outcome = ui_format(ui, "%.0f to %s", ceil(damage), cell_text(attacks, "part", row));
    const struct colour colour = is_theirs ? GOOD : BAD;
    ui_text(ui, cut_top(from, TEXT_ROW), TYPE_SMALL, ALIGN_LEFT, damage > 0 ? colour : INK_FAINT,
            ui_format(ui, "%s %s: %s", is_theirs ? "Dealt" : "Faced",
                      cell_text(attacks, "move", row), outcome));
}

void fighting_show(struct desk *desk, struct rect *from, const struct person *person)
{
    struct game *game = desk->game;
    show_response(desk, from, person->id, people_row(&game->people, person));
    show_orders(desk, cut_row(from, KEY_ROW), person);
    /* In whole minutes, so that the question stays the same from frame to frame. */
    const double since = 60 * floor(fmax(game->seconds - RECENT_SECONDS, 0) / 60);
    const thorp_frame *attacks =
        game_ask(game, "attacks", ARGUMENTS(NUMBER("since", since * THORP_TICKS_PER_SECOND)));
    const int32_t *attackers = column_integers(attacks, "attacker");
    const int32_t *targets = column_integers(attacks, "target");
    ui_section(desk->ui, from, "Latest blows");
    size_t shown = 0;
    for (size_t row = thorp_frame_rows(attacks); row-- > 0 && shown < MOST_BLOWS;) {
        if (attackers[row] != person->id && targets[row] != person->id)
            continue;
        show_blow(desk->ui, from, attacks, row, attackers[row] == person->id);
        shown++;
    }
    if (shown == 0)
        text_row(desk->ui, from, INK_FAINT, "None");
}
