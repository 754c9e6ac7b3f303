#include "rules/mods/choices.h"

#include "base/error.h"
#include "base/files.h"
#include "base/macros.h"
#include "base/text_buffer.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

size_t id_list_find(const struct id_list *list, const char *id)
{
    size_t index = 0;
    while (index < list->count && strcmp(list->ids[index], id) != 0)
        index++;
    return index;
}

bool id_list_has(const struct id_list *list, const char *id)
{
    return id_list_find(list, id) < list->count;
}

void id_list_remove(struct id_list *list, const char *id)
{
    const size_t index = id_list_find(list, id);
    if (index == list->count)
        return;
    list->count--;
    memmove(list->ids + index, list->ids + index + 1, (list->count - index) * MOD_ID_SIZE);
}

void id_list_put(struct id_list *list, const char *id, size_t index)
{
    id_list_remove(list, id);
    if (list->count == MOST_CHOICES)
        id_list_remove(list, list->ids[0]);
    index = MIN(index, list->count);
    memmove(list->ids + index + 1, list->ids + index, (list->count - index) * MOD_ID_SIZE);
    (void)snprintf(list->ids[index], MOD_ID_SIZE, "%s", id);
    list->count++;
}

static thorp_status add_id(const struct field *field, const cJSON *item, thorp_error *error)
{
    struct id_list *list = field->target;
    const char *text = NULL;
    char id[MOD_ID_SIZE];
    TRY(field_text(field, item, &text, error));
    TRY(id_read(text, FIELD_PLACE(field, item), id, error));
    if (id_list_has(list, id))
        return THORP_OK;
    if (list->count == MOST_CHOICES)
        return FAIL_AT(error, THORP_ERR_LIMIT, FIELD_PLACE(field, item),
                       "\"%s\" may list %d mods; shorten it", field->name, MOST_CHOICES);
    id_list_put(list, id, list->count);
    return THORP_OK;
}

static thorp_status read_ids(const struct field *field, thorp_error *error)
{
    return field_each(field, add_id, error);
}

static thorp_status read_object(struct choices *choices, const char *path, const cJSON *object,
                                thorp_error *error)
{
    const struct field_reader readers[] = {{"on", read_ids, &choices->on},
                                           {"off", read_ids, &choices->off},
                                           {"order", read_ids, &choices->order}};
    struct text_arena texts = {0};
    struct warnings none = {0};
    const struct form form = {path, readers, COUNT_OF(readers), true, &texts, &none};
    const thorp_status status = fields_read(&form, object, error);
    text_arena_free(&texts);
    TRY(status);
    for (size_t i = 0; i < choices->on.count; i++)
        if (id_list_has(&choices->off, choices->on.ids[i]))
            return REFUSE(error, PLACE(path),
                          "%s is under both \"on\" and \"off\"; keep one of them",
                          choices->on.ids[i]);
    return THORP_OK;
}

thorp_status choices_load(struct choices *choices, const char *path, thorp_error *error)
{
    if (access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR))
        return THORP_OK;
    struct file_contents contents = {0};
    cJSON *object = NULL;
    thorp_status status = file_contents_read(path, &contents, error);
    if (status == THORP_OK)
        status = fields_parse(&contents, &object, error);
    if (status == THORP_OK)
        status = read_object(choices, path, object, error);
    cJSON_Delete(object);
    file_contents_free(&contents);
    return status;
}

/* An id holds nothing that JSON would escape. */
static void write_list(struct text_buffer *text, const char *start, const struct id_list *list)
{
    text_buffer_add(text, start);
    for (size_t i = 0; i < list->count; i++) {
        text_buffer_add(text, i > 0 ? ", \"" : "\"");
        text_buffer_add(text, list->ids[i]);
        text_buffer_add(text, "\"");
    }
}

thorp_status choices_save(const struct choices *choices, const char *path, thorp_error *error)
{
    struct text_buffer text = {0};
    write_list(&text, "{\n  \"on\": [", &choices->on);
    write_list(&text, "],\n  \"off\": [", &choices->off);
    write_list(&text, "],\n  \"order\": [", &choices->order);
    text_buffer_add(&text, "]\n}\n");
    const int cause = text.failed ? ENOMEM : files_replace(path, text.bytes, text.length);
    free(text.bytes);
    return check_written(path, cause, error);
}
