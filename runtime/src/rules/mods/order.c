/* Which mods load, in what order, and why. No folder's name or place has a say in the order. */
#include "base/error.h"
#include "rules/mods/shelf.h"
#include "rules/mods/version.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static void explain(struct shelved *mod, const char *format,
                                                          ...)
{
    thorp_error joined;
    char clause[THORP_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(clause, sizeof clause, format, arguments);
    va_end(arguments);
    error_write(&joined, THORP_OK, "%s%s%s", mod->reason, mod->reason[0] != '\0' ? "; " : "",
                clause);
    memcpy(mod->reason, joined.message, sizeof mod->reason);
}

/* Of two with one id. */
static bool hides(const struct shelved *a, const struct shelved *b)
{
    if (a->info.kind != b->info.kind)
        return a->info.kind > b->info.kind;
    if (a->info.kind == THORP_MOD_ADDED)
        return a->number > b->number;
    const int newer = version_compare(a->manifest.about.version, b->manifest.about.version);
    return newer != 0 ? newer > 0 : a->number < b->number;
}

static bool is_on(const struct choices *choices, const struct shelved *mod)
{
    if (mod->info.kind == THORP_MOD_BUNDLED)
        return id_list_has(&choices->on, mod->manifest.id);
    return !id_list_has(&choices->off, mod->manifest.id);
}

/* One that is off stays so, but says what would stop it. */
static void block(struct shelved *mod)
{
    if (mod->info.state == THORP_MOD_ACTIVE)
        mod->info.state = THORP_MOD_BLOCKED;
}

static void judge_alone(const thorp_mods *shelf, struct shelved *mod)
{
    const struct shelved *used = mod;
    for (size_t i = 0; i < shelf->count; i++)
        if (strcmp(shelf->mods[i]->manifest.id, mod->manifest.id) == 0 &&
            hides(shelf->mods[i], used))
            used = shelf->mods[i];
    mod->reason[0] = '\0';
    mod->rank = id_list_find(&shelf->choices.order, mod->manifest.id);
    mod->is_in_cycle = false;
    mod->is_used = used == mod;
    mod->info.state = is_on(&shelf->choices, mod) ? THORP_MOD_ACTIVE : THORP_MOD_OFF;
    if (!mod->is_used) {
        mod->info.state = THORP_MOD_HIDDEN;
        explain(mod, "%s is used in its place", used->folder);
    } else if (mod->fault.status != THORP_OK) {
        block(mod);
        explain(mod, "%s", mod->fault.message);
    }
}

static int in_preferred_order(const void *left, const void *right)
{
    const struct shelved *a = *(struct shelved *const *)left;
    const struct shelved *b = *(struct shelved *const *)right;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    if (a->manifest.load_order != b->manifest.load_order)
        return a->manifest.load_order < b->manifest.load_order ? -1 : 1;
    const int by_id = strcmp(a->manifest.id, b->manifest.id);
    if (by_id != 0 || a == b)
        return by_id;
    return hides(a, b) ? -1 : 1;
}

/* Writes the shortest chain "a -> b -> c" by which `from` follows `to`, if there is one. */
static bool find_chain(const thorp_mods *shelf, const struct shelved *from,
                       const struct shelved *to, thorp_error *chain)
{
    const struct shelved *next[THORP_MAX_MODS] = {0}; /* on the way to `to` */
    const struct shelved *queue[THORP_MAX_MODS + 1] = {to};
    for (size_t head = 0, end = 1; head < end; head++) {
        for (size_t i = 0; i < shelf->count; i++) {
            const struct shelved *mod = shelf->mods[i];
            if (next[mod->number] == NULL && shelf->follows[mod->number][queue[head]->number]) {
                next[mod->number] = queue[head];
                queue[end++] = mod;
            }
        }
    }
    if (next[from->number] == NULL)
        return false;
    error_write(chain, THORP_OK, "%s", from->manifest.id);
    do {
        const thorp_error so_far = *chain;
        from = next[from->number];
        error_write(chain, THORP_OK, "%s -> %s", so_far.message, from->manifest.id);
    } while (from != to);
    return true;
}

static void link_requirements(thorp_mods *shelf, bool only_active)
{
    for (size_t i = 0; i < shelf->count; i++) {
        const struct shelved *mod = shelf->mods[i];
        memset(shelf->follows[mod->number], 0, shelf->count);
        if (only_active && mod->info.state != THORP_MOD_ACTIVE)
            continue;
        for (size_t r = 0; r < mod->manifest.requirements.count; r++) {
            const struct shelved *other =
                shelf_used(shelf, mod->manifest.requirements.items[r].name);
            if (other != NULL)
                shelf->follows[mod->number][other->number] = true;
        }
    }
}

static void judge_cycle(const thorp_mods *shelf, struct shelved *mod)
{
    thorp_error chain;
    mod->is_in_cycle = find_chain(shelf, mod, mod, &chain);
    if (!mod->is_in_cycle)
        return;
    block(mod);
    explain(mod, "its requirements form a cycle, %s; take one of them out of \"requires\"",
            chain.message);
}

/* Says why not, if `tells`. */
static bool is_met(const thorp_mods *shelf, struct shelved *mod, const struct mention *needed,
                   bool tells)
{
    const struct shelved *other = shelf_used(shelf, needed->name);
    const char *version = other != NULL ? other->manifest.about.version : "";
    const bool is_old = needed->least != NULL && version_compare(version, needed->least) < 0;
    if (other != NULL && !is_old && other->info.state == THORP_MOD_ACTIVE)
        return true;
    if (tells && other == NULL)
        explain(mod, "it requires %s, which is not installed", needed->name);
    else if (tells && is_old)
        explain(mod, "it requires %s %s or later, and that is at %s", needed->name, needed->least,
                version);
    else if (tells)
        explain(mod, "it requires %s, which %s", needed->name,
                other->info.state == THORP_MOD_OFF ? "is off" : "cannot load");
    return false;
}

static bool are_met(const thorp_mods *shelf, struct shelved *mod, bool tells)
{
    bool all = true;
    for (size_t i = 0; i < mod->manifest.requirements.count; i++)
        all &= is_met(shelf, mod, &mod->manifest.requirements.items[i], tells);
    return all;
}

static void judge_requirements(thorp_mods *shelf)
{
    for (bool is_settled = false; !is_settled;) {
        is_settled = true;
        for (size_t i = 0; i < shelf->count; i++) {
            struct shelved *mod = shelf->mods[i];
            if (mod->info.state == THORP_MOD_ACTIVE && !are_met(shelf, mod, false)) {
                block(mod);
                is_settled = false;
            }
        }
    }
    for (size_t i = 0; i < shelf->count; i++)
        if (shelf->mods[i]->is_used && !shelf->mods[i]->is_in_cycle)
            are_met(shelf, shelf->mods[i], true);
}

static void explain_preference(const thorp_mods *shelf, struct shelved *mod)
{
    if (mod->rank < shelf->choices.order.count)
        explain(mod, "by the saved order");
    else if (mod->manifest.load_order != 0)
        explain(mod, "by its loadOrder of %d", mod->manifest.load_order);
    else
        explain(mod, "by its id");
    for (size_t i = 0; i < mod->manifest.requirements.count; i++)
        explain(mod, "after %s, which it requires", mod->manifest.requirements.items[i].name);
}

/* A loadAfter is a wish, which is dropped if it would close a cycle. */
static void link_wishes(thorp_mods *shelf, struct shelved *mod)
{
    for (size_t i = 0; i < mod->manifest.load_after.count; i++) {
        const struct shelved *other = shelf_used(shelf, mod->manifest.load_after.items[i].name);
        if (other == NULL || other == mod || other->info.state != THORP_MOD_ACTIVE ||
            shelf->follows[mod->number][other->number])
            continue;
        thorp_error chain;
        if (find_chain(shelf, other, mod, &chain)) {
            explain(mod, "its loadAfter %s is ignored, as it closes the cycle %s -> %s",
                    other->manifest.id, mod->manifest.id, chain.message);
        } else {
            shelf->follows[mod->number][other->number] = true;
            explain(mod, "after %s, by its loadAfter", other->manifest.id);
        }
    }
}

struct placing {
    const thorp_mods *shelf;
    bool is_placed[THORP_MAX_MODS];
    struct shelved *order[THORP_MAX_MODS];
    size_t count;
};

/* NOLINTNEXTLINE(misc-no-recursion): there are no cycles left */
static void place(struct placing *placing, struct shelved *mod)
{
    const thorp_mods *shelf = placing->shelf;
    placing->is_placed[mod->number] = true;
    for (size_t i = 0; i < shelf->count; i++) {
        struct shelved *other = shelf->mods[i];
        if (shelf->follows[mod->number][other->number] && !placing->is_placed[other->number]) {
            explain(other, "moved up before %s", mod->manifest.id);
            place(placing, other);
        }
    }
    placing->order[placing->count++] = mod;
}

static void order_active(thorp_mods *shelf)
{
    link_requirements(shelf, true);
    for (size_t i = 0; i < shelf->count; i++) {
        if (shelf->mods[i]->info.state != THORP_MOD_ACTIVE)
            continue;
        explain_preference(shelf, shelf->mods[i]);
        link_wishes(shelf, shelf->mods[i]);
    }
    struct placing placing = {.shelf = shelf};
    for (size_t i = 0; i < shelf->count; i++)
        if (!placing.is_placed[shelf->mods[i]->number])
            place(&placing, shelf->mods[i]);
    memcpy(shelf->mods, placing.order, sizeof placing.order);
}

void shelf_arrange(thorp_mods *shelf)
{
    for (size_t i = 0; i < shelf->count; i++)
        judge_alone(shelf, shelf->mods[i]);
    qsort(shelf->mods, shelf->count, sizeof(struct shelved *), in_preferred_order);
    link_requirements(shelf, false);
    for (size_t i = 0; i < shelf->count; i++)
        judge_cycle(shelf, shelf->mods[i]);
    judge_requirements(shelf);
    order_active(shelf);
}

/* The order as it is now becomes the player's, ahead of the mods that have gone. */
void shelf_move(thorp_mods *shelf, const struct shelved *mod, size_t index)
{
    struct id_list *order = &shelf->choices.order;
    size_t placed = 0, ahead = 0;
    for (size_t i = 0, others = 0; i < shelf->count; i++) {
        const struct shelved *other = shelf->mods[i];
        if (other != mod && other->is_used)
            id_list_put(order, other->manifest.id, placed++);
        if (other != mod && others++ < index)
            ahead = placed;
    }
    id_list_put(order, mod->manifest.id, ahead);
    shelf_arrange(shelf);
}
