/* What a client does of its own accord. hearing.c has what it does with the host's messages. */
#include "sim/net/client.h"

#include "base/error.h"
#include "base/pool.h"
#include "rules/rules.h"
#include "sim/requests.h"
#include "social/own_rule.h"

#include <stdlib.h>
#include <string.h>

thorp_status client_create(const thorp_rules *rules, const thorp_engine *engine,
                           thorp_net_client **out, thorp_error *error)
{
    const char *owner = "a client with these rules";
    struct extension_list extensions;
    TRY(own_rule_check(rules, engine->rule, owner, THORP_ERR_RULES, error));
    TRY(extensions_pick(rules, engine, owner, THORP_ERR_RULES, &extensions, error));
    thorp_net_client *client = calloc(1, sizeof *client);
    if (client == NULL)
        return OUT_OF_MEMORY(error);
    client->rules = rules_retain(rules);
    client->extensions = extensions;
    client->engine = *engine;
    client->engine.pool = pool_retain(engine->pool);
    client->engine.known_rules = client->rules;
    client->engine.extensions = client->extensions.of;
    client->engine.extension_count = extensions.count;
    client->owes_message = true;
    *out = client;
    return THORP_OK;
}

void client_destroy(thorp_net_client *client)
{
    if (client->follower.colony != NULL)
        sim_destroy(client->follower.colony);
    table_destroy(client->answers);
    table_destroy(client->desync.cells);
    free(client->records.kept.bytes);
    link_release(&client->link);
    pool_release(client->engine.pool);
    rules_release(client->rules);
    free(client);
}

static struct message report_of(const thorp_error *report)
{
    return (struct message){MESSAGE_REPORT, {0}, report->message, strlen(report->message)};
}

static struct message owed_message(const thorp_net_client *client)
{
    const thorp_net_state state = client->state;
    switch (state) {
    case THORP_NET_JOINING:
        return (struct message){.kind = MESSAGE_HELLO, .head.greeting = greeting_of(client->rules)};
    case THORP_NET_COMPARING:
        return (struct message){.kind = MESSAGE_DIFFERS, .head.number = client->follower.position};
    case THORP_NET_REFUSED:
        return report_of(&client->refusal);
    default:
        return report_of(&client->desync.whole);
    }
}

thorp_status client_send(thorp_net_client *client, void **bytes, size_t *size, thorp_error *error)
{
    if (client->owes_message) {
        const struct message message = owed_message(client);
        TRY(link_post(&client->link, &message, error));
        client->owes_message = false;
    }
    link_take(&client->link, bytes, size);
    return THORP_OK;
}

static thorp_status follow(thorp_net_client *client, uint64_t ticks, thorp_error *error)
{
    struct follower *follower = &client->follower;
    const int64_t now = *follower->colony->context.tick;
    const int64_t last = now + (int64_t)MIN(ticks, (uint64_t)(client->received.tick - now));
    thorp_error stop;
    const thorp_status status =
        follower_run(follower, &client->records, records_end(&client->records), last, &stop);
    records_forget(&client->records, follower->position);
    if (status != THORP_ERR_DESYNC)
        return status == THORP_OK ? THORP_OK : FAIL(error, status, "%s", stop.message);
    desync_open(&client->desync, follower, stop.message);
    client->state = THORP_NET_COMPARING;
    client->owes_message = true;
    return THORP_OK;
}

thorp_status client_step(thorp_net_client *client, uint64_t ticks, thorp_error *error)
{
    if (client->state == THORP_NET_FOLLOWING)
        TRY(follow(client, ticks, error));
    if (client->state == THORP_NET_COMPARING || client->state == THORP_NET_DESYNCED)
        return FAIL(error, THORP_ERR_DESYNC, "%s", client->desync.whole.message);
    return THORP_OK;
}

static thorp_status post_request(thorp_net_client *client, const struct text_buffer *body,
                                 thorp_error *error)
{
    if (body->failed)
        return OUT_OF_MEMORY(error);
    const uint64_t tick = (uint64_t)*client->follower.colony->context.tick;
    TRY(link_post(&client->link,
                  &(struct message){MESSAGE_REQUEST, {tick}, body->bytes, body->length}, error));
    client->requests++;
    return THORP_OK;
}

thorp_status client_submit(thorp_net_client *client, const char *action, const char *arguments,
                           thorp_error *error)
{
    if (client->state != THORP_NET_FOLLOWING)
        return FAIL(error, THORP_ERR_ARGUMENT,
                    "the client is not following a host, so it cannot ask for actions; %s",
                    client->state == THORP_NET_JOINING ? "pass messages until it has joined"
                                                       : "join with a new one");
    const size_t sizes[] = {strlen(action) + 1, strlen(arguments) + 1};
    if (sizes[0] + sizes[1] > THORP_NET_MAX_REQUEST_BYTES)
        return FAIL(error, THORP_ERR_LIMIT, "a client's action has %zu bytes; the limit is %d",
                    sizes[0] + sizes[1], THORP_NET_MAX_REQUEST_BYTES);
    TRY(sim_check_action(client->follower.colony, action, arguments, error));
    struct text_buffer body = {0};
    text_buffer_add_bytes(&body, action, sizes[0]);
    text_buffer_add_bytes(&body, arguments, sizes[1]);
    const thorp_status status = post_request(client, &body, error);
    free(body.bytes);
    return status;
}
