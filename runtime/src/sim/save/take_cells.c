/* Reading a column's values and labels. */
#include "base/error.h"
#include "sim/save/stream.h"

#include <stdlib.h>
#include <string.h>

static thorp_status take_values(struct reader *reader, struct column *column, size_t rows)
{
    if (column->about.type != THORP_TEXT)
        return take(reader, column->data, rows * column->row_bytes);
    for (size_t row = 0; row < rows; row++) {
        TRY(take_text(reader));
        if (!column_set_text(column, row, reader->text))
            return OUT_OF_MEMORY(reader->error);
    }
    return THORP_OK;
}

thorp_status check_labelled(const struct reader *reader, const struct column *column, size_t rows,
                            size_t label_count)
{
    const int32_t *values = column->data;
    for (size_t row = 0; column->about.labels != NULL && row < rows; row++) {
        if (values[row] < -1 || values[row] >= (int32_t)label_count)
            return unsound(reader, "values");
    }
    return THORP_OK;
}

/* Gives today's index of the label at a place in the save. That place comes first, since two labels
 * may be alike. */
static thorp_status take_label(struct reader *reader, struct saved_name saved,
                               const thorp_column *column, size_t place, int32_t *index)
{
    TRY(take_text(reader));
    saved.label = reader->text;
    bool is_dropped = false;
    const char *label = upgrade_name(&reader->upgrade, saved, &is_dropped);
    *index = -1;
    for (size_t i = 0; !is_dropped && *index < 0 && i < column->label_count; i++) {
        const size_t candidate = (place + i) % column->label_count;
        if (strcmp(column->labels[candidate], label) == 0)
            *index = (int32_t)candidate;
    }
    return is_dropped || *index >= 0 ? THORP_OK : unsound(reader, "labels");
}

static thorp_status relabel(struct reader *reader, struct saved_name saved, struct column *column,
                            size_t rows, size_t count)
{
    if (count > column->about.label_count + reader->upgrade.count)
        return unsound(reader, "labels");
    TRY(check_labelled(reader, column, rows, count));
    int32_t *indexes = calloc(count, sizeof *indexes);
    if (indexes == NULL)
        return OUT_OF_MEMORY(reader->error);
    thorp_status status = THORP_OK;
    for (size_t place = 0; status == THORP_OK && place < count; place++)
        status = take_label(reader, saved, &column->about, place, &indexes[place]);
    int32_t *values = column->data;
    for (size_t row = 0; row < rows; row++)
        values[row] = values[row] < 0 ? -1 : indexes[values[row]];
    free(indexes);
    return status;
}

static thorp_status take_earlier_labels(struct reader *reader, struct saved_name saved,
                                        struct column *column, size_t rows)
{
    uint64_t count = 0;
    TRY(take_number(reader, &count));
    if (count > 0 && column->about.labels != NULL)
        return relabel(reader, saved, column, rows, count);
    for (uint64_t label = 0; label < count; label++)
        TRY(take_text(reader));
    return THORP_OK;
}

static thorp_status expect_labels(struct reader *reader, const thorp_column *column)
{
    TRY(expect_number(reader, column->label_count, "labels"));
    for (size_t label = 0; label < column->label_count; label++)
        TRY(expect_text(reader, column->labels[label], "labels"));
    return THORP_OK;
}

thorp_status take_cells(struct reader *reader, struct saved_name saved, struct column *column,
                        size_t rows)
{
    TRY(take_values(reader, column, rows));
    TRY(reader->upgrade.is_needed ? take_earlier_labels(reader, saved, column, rows)
                                  : expect_labels(reader, &column->about));
    return check_labelled(reader, column, rows, column->about.label_count);
}
