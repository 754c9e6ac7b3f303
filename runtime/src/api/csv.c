#include "api/guard.h"
#include "base/text.h"
#include "rules/csv/listing.h"

#include <string.h>

thorp_status thorp_csv_read(const char *source, const char *bytes, size_t length,
                            const thorp_csv_column *known, size_t known_count, thorp_frame **out,
                            thorp_error *error)
{
    REQUIRE(source && bytes && known && known_count > 0 && out, error);
    for (size_t i = 0; i < known_count; i++)
        REQUIRE(known[i].name && text_is_utf8(known[i].name, strlen(known[i].name)), error);
    struct guard guard;
    TRY(guard_enter(&guard, NULL, error));
    const struct csv_text text = {source, bytes, length};
    struct table *table = table_create("csv", 0);
    const thorp_status status =
        table ? listing_read(&text, known, known_count, table, error) : OUT_OF_MEMORY(error);
    return guard_leave(&guard, frame_finish(table, status, out));
}
