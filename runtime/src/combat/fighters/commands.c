/* Actions for several people at once: drafting, breaking off and responses. */
#include "base/text.h"
#include "combat/fighters/parts.h"

#define PEOPLE_PARAMETER                                                             \
    {                                                                                \
        .name = "who", .type = ARGUMENT_PEOPLE, .description = "A person or a list." \
    }

static thorp_status draft(void *self, struct context *context, const struct argument *arguments,
                          thorp_error *error)
{
    const struct argument *who = &arguments[0];
    const bool drafted = !arguments[1].given || arguments[1].number != 0;
    for (size_t i = 0; drafted && i < who->count; i++)
        TRY(fighters_check_fit(self, who->rows[i], DRAFT_ACTION.name, THORP_ERR_ACTION, error));
    for (size_t i = 0; i < who->count; i++) {
        if (drafted)
            TRY(fighters_draft(self, context, who->rows[i], error));
        else if (fighters_is_drafted(self, who->rows[i]))
            TRY(fighters_dismiss(self, context, who->rows[i], error));
    }
    return THORP_OK;
}

const struct request DRAFT_ACTION = {
    .name = "Combat.Draft",
    .description =
        "People drop their jobs, stand where they are sent, and attack what is in reach.",
    .act = draft,
    .parameters = {PEOPLE_PARAMETER,
                   {.name = "drafted",
                    .type = ARGUMENT_FLAG,
                    .optional = true,
                    .description = "False to let them go back to their lives."}},
};

static thorp_status break_off(void *self, struct context *context, const struct argument *arguments,
                              thorp_error *error)
{
    for (size_t i = 0; i < arguments[0].count; i++)
        TRY(fighters_break_off(self, context, arguments[0].rows[i], error));
    return THORP_OK;
}

const struct request BREAK_OFF_ACTION = {
    .name = "Combat.Stop",
    .description = "People break off an attack, a flight or a march, and seek no fight for a "
                   "while. The drafted stay drafted.",
    .act = break_off,
    .parameters = {PEOPLE_PARAMETER},
};

static thorp_status set_response(void *self, struct context *context,
                                 const struct argument *arguments, thorp_error *error)
{
    struct fighters *fighters = self;
    int32_t response = 0;
    while (response < RESPONSES && !text_same_name(RESPONSE_NAMES[response], arguments[1].text))
        response++;
    if (response == RESPONSES)
        return FAIL(error, THORP_ERR_ACTION, "%s: response is '%s'; give fight, flee or ignore",
                    SET_RESPONSE_ACTION.name, EXCERPT(arguments[1].text));
    for (size_t i = 0; i < arguments[0].count; i++) {
        const struct turn turn = turn_of(fighters, context, arguments[0].rows[i]);
        if (fighters->response[turn.row] != response && !is_ordered(&turn))
            conduct_end(&turn, false);
        fighters->response[turn.row] = response;
        TRY(conduct_hold(&turn, error));
    }
    return THORP_OK;
}

const struct request SET_RESPONSE_ACTION = {
    .name = "Combat.SetResponse",
    .description = "Says what people do about enemies when they have no orders.",
    .act = set_response,
    .parameters = {PEOPLE_PARAMETER,
                   {.name = "response",
                    .type = ARGUMENT_TEXT,
                    .description = "One of fight, flee and ignore."}},
};
