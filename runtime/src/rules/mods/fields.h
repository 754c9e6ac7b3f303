/* JSON files that people write: mod.json, and the player's choices. */
#ifndef THORP_RULES_MODS_FIELDS_H
#define THORP_RULES_MODS_FIELDS_H

#include "base/json.h"
#include "base/text_arena.h"
#include "rules/mods/folder.h"
#include "rules/report.h"

enum {
    MOD_ID_SIZE = 65,
    MOST_FIELDS = 16
};

/* One known field, and where what is made of it goes. */
struct field {
    const char *source; /* the file, for messages */
    const char *name;
    const cJSON *value; /* never JSON's null, which counts as leaving the field out */
    struct text_arena *texts;
    struct warnings *warnings;
    void *target;
};

struct field_reader {
    const char *name; /* matched in any letter case, and with or without _, - and spaces */
    thorp_status (*read)(const struct field *field, thorp_error *error);
    void *target;
};

struct form {
    const char *source;
    const struct field_reader *readers;
    size_t count;
    bool is_closed; /* other fields are refused, and not just warned of */
    struct text_arena *texts;
    struct warnings *warnings;
};

/* Parses an object, whose values then know their lines. The caller deletes `*out`. */
thorp_status fields_parse(const struct file_contents *contents, cJSON **out, thorp_error *error);
thorp_status fields_read(const struct form *form, const cJSON *object, thorp_error *error);

/* Of a field's value or one of its items. */
#define FIELD_PLACE(field, item) PLACE_LINE((field)->source, (size_t)(item)->valueint)

/* A trimmed copy of an item that must be text. */
thorp_status field_text(const struct field *field, const cJSON *item, const char **out,
                        thorp_error *error);

/* Calls `read` for each item of a list. One value alone counts as a list. */
thorp_status field_each(const struct field *field,
                        thorp_status (*read)(const struct field *, const cJSON *, thorp_error *),
                        thorp_error *error);

/* Writes `text` in lower case, and refuses it unless it is then an id. */
thorp_status id_read(const char *text, const struct place *place, char out[MOD_ID_SIZE],
                     thorp_error *error);

/* The id of a mod that gives none, from the last name in a path. */
void id_of_folder(const char *path, char out[MOD_ID_SIZE]);

#endif
