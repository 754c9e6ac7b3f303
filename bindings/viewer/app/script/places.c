/* Where on the screen a script's words point. */
#include "app/script/parts.h"

#include "common/words.h"

#include <string.h>

static const double PATIENCE = 2; /* seconds for a text to show and come to rest */

const struct sighting *script_find_text(const struct script *script, const char *text)
{
    const struct sighting *whole = NULL;
    const struct sighting *part = NULL;
    const struct sighting *sighting = NULL;
    for (size_t i = 0; (sighting = ui_sighting(script->app->desk.ui, i)) != NULL; i++) {
        whole = strcasecmp(sighting->text, text) == 0 ? sighting : whole;
        part = strcasestr(sighting->text, text) != NULL ? sighting : part;
    }
    return whole != NULL ? whole : part;
}

static v2 place_of_text(struct script *script, const char *text)
{
    v2 last = V2(NAN, NAN);
    for (int left = (int)(PATIENCE * SCRIPT_FRAMES_PER_SECOND); left > 0;
         left -= !script_is_loading(script)) {
        const struct sighting *sighting = script_find_text(script, text);
        v2 place = sighting != NULL ? rect_middle(sighting->rect) : V2(NAN, NAN);
        glm_vec2_scale(place.raw, ui_scale(script->app->desk.ui), place.raw);
        if (place.x == last.x && place.y == last.y)
            return place;
        last = place;
        script_wait(script, 1.0 / SCRIPT_FRAMES_PER_SECOND);
    }
    script_fail(script, "\"%s\" is not on the screen; the command report lists what is", text);
}

static v2 place_in_world(const struct script *script, v3 point)
{
    const struct lens *lens = &script->app->control.camera.lens;
    v2 pixel;
    if (!lens_project(lens, point, &pixel) ||
        !rect_holds(RECT(0, 0, lens->size.x, lens->size.y), pixel))
        script_fail(script, "that is out of view; move the camera first");
    return pixel;
}

static v2 place_of_person(const struct script *script, const char *name)
{
    const struct people *people = &script_game(script)->people;
    uint64_t id = 0;
    const bool is_id = words_to_count(name, &id);
    for (size_t row = 0; row < people->list.count; row++) {
        const struct person *person = &people->list.items[row];
        const float middle = person->gesture == GESTURE_LIE ? 1 : people->height / 2;
        if (is_id ? (uint64_t)person->id == id
                  : strcasecmp(people_name(people, person->id), name) == 0)
            return place_in_world(script, v3_add(person->at, V3(0, 0, middle)));
    }
    script_fail(script, "there is no colonist \"%s\"; give a name or an id", name);
}

static v2 place_of_animal(const struct script *script)
{
    const struct animals *animals = &script_game(script)->animals;
    const int32_t id = (int32_t)script_number(script, 1, 1, INT32_MAX);
    for (size_t row = 0; row < animals->list.count; row++) {
        if (animals->list.items[row].id == id)
            return place_in_world(script, animal_middle(&animals->list.items[row]));
    }
    script_fail(script, "there is no animal %d; give an id of colony.animals", id);
}

static v2 place_of_zombie(const struct script *script)
{
    const struct game *game = script_game(script);
    const int32_t id = (int32_t)script_number(script, 1, 1, INT32_MAX);
    const struct zombie *zombie = horde_find(&game->horde, id);
    if (zombie == NULL)
        script_fail(script, "there is no zombie %d; give an id of colony.zombies", id);
    return place_in_world(script, zombie_middle(zombie, game->people.height));
}

static v2 place_of_column(const struct script *script)
{
    const struct game *game = script_game(script);
    const v3 sky =
        V3((float)script_number(script, 1, 0, game->size[0] - 1) + 0.5F,
           (float)script_number(script, 2, 0, game->size[1] - 1) + 0.5F, (float)game->size[2]);
    const thorp_hit ground =
        game_cast(game, sky, V3(0, 0, -1), sky.z, script->app->control.cutaway, false);
    return place_in_world(script, V3(sky.x, sky.y, (float)ground.cell[2] + 1));
}

v2 script_find_place(struct script *script)
{
    const struct line *line = script->line;
    const char *first = line->words[0];
    if (line->count == 1)
        return place_of_text(script, first);
    script_wait_for_game(script);
    if (line->count == 2 && strcasecmp(first, "person") == 0)
        return place_of_person(script, line->words[1]);
    if (line->count == 2 && strcasecmp(first, "animal") == 0)
        return place_of_animal(script);
    if (line->count == 2 && strcasecmp(first, "zombie") == 0)
        return place_of_zombie(script);
    if (line->count == 3 && strcasecmp(first, "column") == 0)
        return place_of_column(script);
    if (line->count != 2 || !words_to_number(first, &(double){0}))
        script_fail(script, "that is no place; give a text in quotes, X Y, person NAME, animal ID, "
                            "zombie ID or column X Y");
    const v2 size = window_size(&script->app->window);
    return V2((float)script_number(script, 0, 0, size.x - 1),
              (float)script_number(script, 1, 0, size.y - 1));
}
