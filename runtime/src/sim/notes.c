#include "sim/notes.h"

#include "base/error.h"
#include "base/text.h"

#include <string.h>

const char *notes_name(const struct notes *notes, size_t note)
{
    return notes->list[note]->data;
}

const char *notes_text(const struct notes *notes, size_t note)
{
    return strchr(notes_name(notes, note), '\0') + 1;
}

/* Their number if there is none of this name. */
static size_t find(const struct notes *notes, const char *name)
{
    size_t note = 0;
    while (note < notes->count && strcmp(notes_name(notes, note), name) != 0)
        note++;
    return note;
}

static thorp_status check_part(const char *name, const char *part, const char *text, size_t most,
                               thorp_error *error)
{
    const size_t length = strlen(text);
    if (length > most)
        return FAIL(error, THORP_ERR_LIMIT,
                    "the %s of the note '%s' has %zu bytes; shorten it to %zu", part, EXCERPT(name),
                    length, most);
    if (!text_is_utf8(text, length))
        return FAIL(error, THORP_ERR_ARGUMENT, "the %s of the note '%s' is not UTF-8; convert it",
                    part, EXCERPT(name));
    return THORP_OK;
}

static void drop(struct notes *notes, size_t note)
{
    buffer_release(notes->list[note]);
    for (notes->count--; note < notes->count; note++)
        notes->list[note] = notes->list[note + 1];
    notes->list[note] = NULL;
}

thorp_status notes_set(struct notes *notes, const char *name, const char *text, thorp_error *error)
{
    if (*name == '\0')
        return FAIL(error, THORP_ERR_ARGUMENT, "a note's name is empty; give it one");
    TRY(check_part(name, "name", name, THORP_MAX_NAME_BYTES, error));
    const size_t note = find(notes, name);
    if (text == NULL) {
        if (note < notes->count)
            drop(notes, note);
        return THORP_OK;
    }
    TRY(check_part(name, "text", text, THORP_MAX_NOTE_BYTES, error));
    if (note == THORP_MAX_NOTES)
        return FAIL(error, THORP_ERR_LIMIT,
                    "the note '%s' would be one more than the limit of %d; remove another first",
                    EXCERPT(name), THORP_MAX_NOTES);
    struct buffer *both = buffer_create(strlen(name) + strlen(text) + 2);
    if (both == NULL)
        return OUT_OF_MEMORY(error);
    stpcpy(stpcpy(both->data, name) + 1, text);
    buffer_release(notes->list[note]);
    notes->list[note] = both;
    notes->count = MAX(notes->count, note + 1);
    return THORP_OK;
}

thorp_status notes_list(const struct notes *notes, struct table *out, thorp_error *error)
{
    struct column *name = table_add(out, "name", THORP_TEXT);
    struct column *text = table_add(out, "text", THORP_TEXT);
    TRY(table_check_complete(out, error));
    TRY(table_grow(out, notes->count, error));
    for (size_t note = 0; note < notes->count; note++) {
        if (!column_set_text(name, note, notes_name(notes, note)) ||
            !column_set_text(text, note, notes_text(notes, note)))
            return OUT_OF_MEMORY(error);
    }
    return THORP_OK;
}

void notes_share(struct notes *notes, const struct notes *source)
{
    for (; notes->count < source->count; notes->count++)
        notes->list[notes->count] = buffer_retain(source->list[notes->count]);
}

void notes_release(struct notes *notes)
{
    while (notes->count > 0)
        drop(notes, notes->count - 1);
}
