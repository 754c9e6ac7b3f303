/* Extensions as the rules know them: by name and version, and by the rows that they add. */
#ifndef THORP_RULES_EXTENSIONS_H
#define THORP_RULES_EXTENSIONS_H

#include <thorp/extensions.h>

/* Walks one of an extension's lists, which ends where `key` is zero. */
#define FOR_OWN(entry, list, key) \
    for (__typeof__ (&*(list))(entry) = (list); (entry) != NULL && (entry)->key; (entry)++)

struct extension_list {
    const thorp_extension *of[THORP_MAX_EXTENSIONS];
    size_t count;
};

/* Refuses what is wrong with the descriptions whatever the rules are. */
thorp_status extensions_check(const thorp_extension *const *extensions, size_t count,
                              thorp_error *error);

/* See thorp_rules_extend. The extensions have been checked. */
thorp_status rules_extend(const thorp_rules *rules, const thorp_extension *const *extensions,
                          size_t count, thorp_rules **out, thorp_error *error);

bool rules_name_extensions(const thorp_rules *rules);

/* Finds those that the rules name among the engine's, or refuses with all that are missing. `owner`
 * is whose rules they are. */
thorp_status extensions_pick(const thorp_rules *rules, const thorp_engine *engine,
                             const char *owner, thorp_status refusal, struct extension_list *out,
                             thorp_error *error);

/* Whether a data file with rows has just this name. */
bool rules_have_table(const thorp_rules *rules, const char *name);

#endif
