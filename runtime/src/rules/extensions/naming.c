/* Reading Simulation.Extensions, which holds `name:version` for each, joined by ';'. */
#include "base/error.h"
#include "base/text.h"
#include "rules/extensions.h"
#include "rules/rules.h"

#include <stdio.h>
#include <string.h>

struct need {
    char name[EXCERPT_SIZE], version[EXCERPT_SIZE];
};

static const char *named_in(const thorp_rules *rules)
{
    return rules_text(rules_file(rules, "Simulation"), 0, "Extensions");
}

bool rules_name_extensions(const thorp_rules *rules)
{
    return named_in(rules)[0] != '\0';
}

/* Returns the text after the next of `ends`. */
static const char *read_word(const char *text, const char *ends, char out[EXCERPT_SIZE])
{
    const size_t length = strcspn(text, ends);
    char word[EXCERPT_SIZE];
    (void)snprintf(word, sizeof word, "%.*s", (int)length, text);
    text_excerpt(word, out);
    return text + length + (text[length] != '\0');
}

static const thorp_extension *find(const thorp_extension *const *extensions, size_t count,
                                   const char *name)
{
    for (size_t i = 0; i < count; i++) {
        if (strcmp(extensions[i]->name, name) == 0)
            return extensions[i];
    }
    return NULL;
}

static void list_missing(char *list, size_t size, const struct need *need,
                         const thorp_extension *given)
{
    const size_t used = strlen(list);
    (void)snprintf(list + used, size - used, "%s'%s', version '%s'%s%s%s",
                   used > 0 ? ", and the extension " : "", need->name, need->version,
                   given ? " (not '" : "", given ? given->version : "", given ? "')" : "");
}

thorp_status extensions_pick(const thorp_rules *rules, const thorp_engine *engine,
                             const char *owner, thorp_status refusal, struct extension_list *out,
                             thorp_error *error)
{
    char missing[THORP_MESSAGE_SIZE];
    missing[0] = '\0';
    out->count = 0;
    for (const char *rest = named_in(rules); *rest != '\0';) {
        struct need need;
        rest = read_word(read_word(rest, ":", need.name), ";", need.version);
        const thorp_extension *given = find(engine->extensions, engine->extension_count, need.name);
        if (given == NULL || strcmp(given->version, need.version) != 0)
            list_missing(missing, sizeof missing, &need, given);
        else if (find(out->of, out->count, need.name) == NULL)
            out->of[out->count++] = given;
    }
    if (missing[0] == '\0')
        return THORP_OK;
    return FAIL(error, refusal,
                "%s needs the extension %s; give the code as extensions=, or in C in the "
                "thorp_engine",
                owner, missing);
}
