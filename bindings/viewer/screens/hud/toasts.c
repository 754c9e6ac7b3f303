/* The game's notices, and under them a quiet line for each new event. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "common/words.h"

#include <string.h>

static const float NEWS_SECONDS = 6;
static const float SECONDS_BETWEEN_READINGS = 1; /* the event log may be long */

static double events_logged(struct game *game)
{
    const thorp_frame *society = game_table(game, "society");
    return society == NULL ? 0 : cell_number(society, "events_logged", 0);
}

/* Each identification since the last is a notice, unless the game has jumped. */
static void read_discoveries(struct news *news, struct game *game, bool quietly)
{
    const thorp_frame *known = game_ask(game, "species", NULL);
    const double told = news->discovered;
    news->discovered = -1;
    for (size_t row = 0; row < thorp_frame_rows(known); row++) {
        if (column_integers(known, "finder")[row] == 0)
            continue;
        const double tick = cell_number(known, "tick", row);
        news->discovered = fmax(news->discovered, tick);
        if (tick > told && !quietly)
            game_notify(game, false, "%s", cell_text(known, "report", row));
    }
}

static void read_deaths(struct news *news, struct game *game, bool quietly)
{
    const thorp_frame *deaths = game_table(game, "deaths");
    for (size_t row = news->deaths; row < thorp_frame_rows(deaths) && !quietly; row++)
        game_notify(game, true, "%s has died: %s", cell_text(deaths, "name", row),
                    cell_text(deaths, "cause", row));
    news->deaths = thorp_frame_rows(deaths);
}

static void read_births(struct news *news, struct game *game, bool quietly)
{
    const struct people *people = &game->people;
    for (size_t row = 0; row < people->list.count; row++) {
        const int32_t id = people->list.items[row].id;
        if (id <= news->newest)
            continue;
        news->newest = id;
        const thorp_frame *households = quietly ? NULL : game_ask(game, "households", NULL);
        const int32_t mother = households != NULL ? column_integers(households, "mother")[row] : 0;
        if (mother != 0)
            game_notify(game, false, "%s has given birth to %s", people_name(people, mother),
                        people_name(people, id));
    }
}

static bool is_known_down(const struct news *news, size_t known, int32_t id)
{
    for (size_t i = 0; i < known; i++) {
        if (news->down.items[i] == id)
            return true;
    }
    return false;
}

/* The colony's own who are down now go after those who were, and then take their place. */
static void read_casualties(struct news *news, struct game *game, bool quietly)
{
    const size_t known = news->down.count;
    for (size_t row = 0; row < game->people.list.count; row++) {
        const struct person *person = &game->people.list.items[row];
        if (!person->downed || person->faction != 0)
            continue;
        if (!quietly && !is_known_down(news, known, person->id))
            game_notify(game, true, "%s is down%s", people_name(&game->people, person->id),
                        person->bleeding > 0 ? " and bleeding" : "");
        *LIST_ADD(news->down) = person->id;
    }
    news->down.count -= known;
    if (news->down.count > 0)
        memmove(news->down.items, news->down.items + known, LIST_BYTES(news->down));
}

static void read_horde(struct news *news, struct game *game, bool quietly)
{
    size_t arrivals = 0;
    for (size_t row = 0; row < game->horde.zombies.count; row++) {
        const int32_t id = game->horde.zombies.items[row].id;
        arrivals += id > news->last_zombie;
        news->last_zombie = id > news->last_zombie ? id : news->last_zombie;
    }
    if (arrivals == 1 && !quietly)
        game_notify(game, true, "A zombie has come");
    else if (arrivals > 1 && !quietly)
        game_notify(game, true, "%zu zombies have come", arrivals);
}

static void read_lives(struct news *news, struct game *game, bool quietly)
{
    if (quietly) /* a replay may have gone back */
        news->newest = news->last_zombie = 0;
    read_horde(news, game, quietly);
    read_births(news, game, quietly);
    read_casualties(news, game, quietly);
    read_deaths(news, game, quietly);
}

/* A district's food is counted once in a game's hour, since that takes in all of its stacks. */
static void read_larders(struct news *news, struct game *game)
{
    if ((int)game->hour == news->hour || game->seeking)
        return;
    news->hour = (int)game->hour;
    const thorp_frame *districts = game_ask_seldom(game, "districts");
    for (size_t row = 0; row < thorp_frame_rows(districts); row++) {
        if (row == news->hungry.count)
            *LIST_ADD(news->hungry) = false;
        const double days = cell_number(districts, "food_days", row);
        bool *told = &news->hungry.items[row];
        if (!*told && days < LOW_FOOD_DAYS)
            game_notify(game, true, "%s is running out of food: it has %.1f days' worth",
                        cell_text(districts, "name", row), days);
        *told = days < (*told ? 2 : 1) * LOW_FOOD_DAYS;
    }
}

void news_init(struct news *news, struct game *game)
{
    *news = (struct news){.logged = events_logged(game), .hour = (int)game->hour};
    read_discoveries(news, game, true);
    read_lives(news, game, true);
}

static void add_news(struct news *news, const char *text)
{
    memmove(news->lines + 1, news->lines, (MAX_NEWS - 1) * sizeof *news->lines);
    news->count += news->count < MAX_NEWS;
    news->lines[0].age = 0;
    WRITE(news->lines[0].text, "%s", text);
}

static void read_news(struct news *news, struct game *game)
{
    const double logged = events_logged(game);
    if (logged > news->logged && !game->seeking) {
        const thorp_frame *events = game_ask(game, "events", NULL);
        const size_t rows = thorp_frame_rows(events);
        for (size_t row = rows > MAX_NEWS ? rows - MAX_NEWS : 0; row < rows; row++) {
            const double number = cell_number(events, "number", row);
            if (number >= news->logged && number < logged &&
                !words_equal(cell_text(events, "event", row), "Identified"))
                add_news(news, cell_text(events, "text", row));
        }
    }
    read_discoveries(news, game, game->seeking);
    read_lives(news, game, game->seeking);
    read_larders(news, game);
    news->logged = logged;
    news->waited = 0;
}

static void age_news(struct news *news, float seconds)
{
    news->waited += seconds;
    for (size_t i = 0; i < news->count; i++)
        news->lines[i].age += seconds;
    while (news->count > 0 && news->lines[news->count - 1].age > NEWS_SECONDS)
        news->count--;
}

static void show_notice(struct ui *ui, struct rect *from, const struct notice *notice)
{
    const float around = 2 * CARD_PADDING + GAP;
    const float width = fminf(ui_text_width(ui, TYPE_BODY, notice->text) + 2, from->width - around);
    const float height = ui_paragraph_height(ui, width, TYPE_BODY, notice->text) + 2 * CARD_PADDING;
    const struct rect card = rect_centred(cut_row(from, height), width + around, height);
    struct rect inside = draw_plaque(ui, card, 1);
    ui_fill(ui, RECT(inside.x - 2, inside.y, 2, inside.height),
            notice->is_refusal ? BAD : ui_accent(ui));
    cut_left(&inside, GAP);
    ui_paragraph(ui, &inside, TYPE_BODY, INK, notice->text);
}

static void show_news(struct ui *ui, struct rect *from, const struct notice *line)
{
    const float opacity = glm_clamp_zo(fminf(line->age * 5, NEWS_SECONDS - line->age));
    const float width = fminf(ui_text_width(ui, TYPE_SMALL, line->text) + 20, from->width);
    const struct rect rect = rect_centred(cut_top(from, TEXT_ROW + 4), width, TEXT_ROW + 1);
    const struct colour fill = colour_faded(SURFACE, 0.85F * opacity);
    ui_frame(ui, rect, 4, fill, fill);
    ui_text(ui, rect_inset(rect, 6, 0), TYPE_SMALL, ALIGN_CENTRE, colour_faded(INK_SOFT, opacity),
            line->text);
}

void toasts_show(struct news *news, struct desk *desk, struct rect room)
{
    age_news(news, ui_seconds(desk->ui));
    if (news->waited > SECONDS_BETWEEN_READINGS || desk->game->seeking)
        read_news(news, desk->game);
    for (size_t i = 0; i < desk->game->notice_count; i++)
        show_notice(desk->ui, &room, &desk->game->notices[i]);
    for (size_t i = 0; i < news->count; i++)
        show_news(desk->ui, &room, &news->lines[i]);
}
