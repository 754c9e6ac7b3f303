/* The sum of all that has been made or lost, for each item and cause that has had any. */
#include "items/stacks/parts.h"
#include "rules/keys.h"

static const char *const CAUSE_NAMES[CAUSES] = {
    [CAUSE_BROUGHT] = "brought",
    [CAUSE_SPAWNED] = "spawned",
    [CAUSE_CUT] = "cut",
    [CAUSE_MINED] = "mined",
    [CAUSE_FORAGED] = "foraged",
    [CAUSE_FISHED] = "fished",
    [CAUSE_HUNTED] = "hunted",
    [CAUSE_HARVESTED] = "harvested",
    [CAUSE_HERDED] = "herded",
    [CAUSE_CRAFTED] = "crafted",
    [CAUSE_CONJURED] = "conjured",
    [CAUSE_SALVAGED] = "salvaged",
    [CAUSE_BOUGHT] = "bought",
    [CAUSE_FOUND] = "found",
    [CAUSE_EATEN] = "eaten",
    [CAUSE_FED] = "fed",
    [CAUSE_USED] = "used",
    [CAUSE_BUILT] = "built",
    [CAUSE_OFFERED] = "offered",
    [CAUSE_ADMINISTERED] = "administered",
    [CAUSE_SHOT] = "shot",
    [CAUSE_ROTTED] = "rotted",
    [CAUSE_WORN_OUT] = "worn out",
    [CAUSE_BURNED] = "burned",
    [CAUSE_TAKEN_AWAY] = "taken away",
    [CAUSE_SOLD] = "sold",
    [CAUSE_REMOVED] = "removed",
};

/* Far more than a colony can make, and little enough to add up. */
static const int64_t MOST_CHANGE = (int64_t)1 << 56;

void ledger_declare(struct items *items, struct context *context)
{
    struct ledger *ledger = &items->ledger;
    struct table *table = ledger->table = state_add(&context->state, "ledger", 0);
    table_limit(table, (size_t)MAX_ITEM_KINDS * CAUSES);
    column_bind(keys_add_column(table, "item", items->catalogue.items), &ledger->item);
    TABLE_BIND_LABELLED(table, "cause", ledger->cause, CAUSE_NAMES);
    TABLE_BIND(table, "change", ledger->change);
}

static int32_t rank_of(int32_t item, int32_t cause)
{
    return item * CAUSES + cause;
}

static int32_t rank_at(const struct ledger *ledger, size_t row)
{
    return rank_of(ledger->item[row], ledger->cause[row]);
}

thorp_status ledger_write(struct ledger *ledger, int32_t item, enum cause cause, int64_t change,
                          thorp_error *error)
{
    const int32_t rank = rank_of(item, (int32_t)cause);
    const size_t rows = ledger->table->rows;
    size_t row = 0;
    for (size_t end = rows; row < end;) {
        const size_t middle = (row + end) / 2;
        if (rank_at(ledger, middle) < rank)
            row = middle + 1;
        else
            end = middle;
    }
    if (row == rows || rank_at(ledger, row) != rank) {
        TRY(table_grow(ledger->table, 1, error));
        table_shift_row(ledger->table, rows, row);
        ledger->item[row] = item;
        ledger->cause[row] = (int32_t)cause;
    }
    ledger->change[row] += change;
    return THORP_OK;
}

bool ledger_is_sound(const struct items *items)
{
    const struct ledger *ledger = &items->ledger;
    size_t row = 0;
    for (int32_t item = 0; (size_t)item < items->catalogue.item_count; item++) {
        int64_t sum = 0;
        for (; row < ledger->table->rows && ledger->item[row] == item; row++) {
            const int64_t change = ledger->change[row];
            if (ledger->cause[row] < 0 || change < -MOST_CHANGE || change > MOST_CHANGE ||
                (row > 0 && rank_at(ledger, row - 1) >= rank_at(ledger, row)))
                return false;
            sum += change;
        }
        if (sum != items_total(items, item))
            return false;
    }
    return row == ledger->table->rows;
}
