/* What a client does with the host's messages. Each is checked whole before anything changes. */
#include "base/error.h"
#include "rules/difference.h"
#include "rules/rules.h"
#include "sim/net/client.h"
#include "sim/save/save.h"

enum {
    ANSWER_TICKET,
    ANSWER_TICK,
    ANSWER_STATUS,
    ANSWER_CREATED,
    ANSWER_REASON
};

static thorp_status load(const thorp_net_client *client, const struct message *message,
                         thorp_sim **out, thorp_error *error)
{
    const struct save_request request = {&COLONY_SAVE, &client->engine, (void *)out};
    return save_read(message->body, message->body_size, "the host's snapshot", &request, error);
}

static thorp_status take_welcome(thorp_net_client *client, const struct message *message,
                                 thorp_error *error)
{
    thorp_sim *colony = NULL;
    struct follower follower;
    TRY(load(client, message, &colony, error));
    TRY(sim_finish(colony, follower_start(&follower, colony, 0, error), &colony));
    colony->only_follows = true;
    client->follower = follower;
    client->received = follower.scan;
    client->state = THORP_NET_FOLLOWING;
    return THORP_OK;
}

static thorp_status explain_rules(thorp_net_client *client, const struct message *message,
                                  thorp_error *error)
{
    thorp_rules *hosts = NULL;
    const thorp_status status =
        rules_unpack(message->body, message->body_size, client->rules, &hosts, error);
    if (status == THORP_ERR_MEMORY)
        return status;
    char difference[THORP_MESSAGE_SIZE];
    const bool is_named = status == THORP_OK && rules_tell_apart(client->rules, hosts, difference);
    rules_release(hosts);
    error_write(&client->refusal, THORP_ERR_RULES, "the host has other rules: %s",
                is_named ? difference : "its files or columns are another release's; run the same");
    return THORP_OK;
}

static thorp_status take_refusal(thorp_net_client *client, const struct message *message,
                                 thorp_error *error)
{
    const struct greeting *hosts = &message->head.greeting;
    if (greeting_has_our_versions(hosts))
        TRY(explain_rules(client, message, error));
    else
        error_write(
            &client->refusal, THORP_ERR_RULES,
            "the host has simulation version %u and protocol %u, and this client %d and %d; "
            "run the same release",
            hosts->simulation_version, hosts->protocol, SIMULATION_VERSION, NET_PROTOCOL);
    client->state = THORP_NET_REFUSED;
    client->owes_message = true;
    return THORP_OK;
}

static thorp_status take_records(thorp_net_client *client, const struct message *message,
                                 thorp_error *error)
{
    struct scan scan = client->received;
    for (size_t at = 0; at < message->body_size;) {
        struct record record;
        const size_t size =
            record_read(&scan, message->body + at, message->body_size - at, &record);
        if (size == 0)
            return message_unsound(error);
        at += size;
    }
    if (!records_add(&client->records, message->body, message->body_size))
        return OUT_OF_MEMORY(error);
    client->received = scan;
    return THORP_OK;
}

thorp_status client_open_answers(thorp_net_client *client, thorp_error *error)
{
    static const char *const numbers[ANSWER_REASON] = {"ticket", "tick", "status", "created"};
    if (client->answers != NULL)
        return THORP_OK;
    struct table *answers = table_create("answers", 0);
    for (size_t column = 0; column < ANSWER_REASON; column++)
        table_add(answers, numbers[column], THORP_INT64);
    table_add(answers, "reason", THORP_TEXT);
    const thorp_status status = table_check_complete(answers, error);
    if (status == THORP_OK)
        client->answers = answers;
    else
        table_destroy(answers);
    return status;
}

static thorp_status take_answer(thorp_net_client *client, const struct message *message,
                                thorp_error *error)
{
    const struct answer *answer = &message->head.answer;
    char reason[THORP_MESSAGE_SIZE];
    if (answer->ticket != client->answered + 1 || answer->ticket > client->requests ||
        !message_text(message, reason))
        return message_unsound(error);
    TRY(client_open_answers(client, error));
    struct table *answers = client->answers;
    uint32_t text = 0;
    TRY(table_reserve(answers, 1, error));
    if (!column_store_text(answers->columns[ANSWER_REASON], reason, &text))
        return OUT_OF_MEMORY(error);

    const size_t row = answers->rows;
    const int64_t numbers[ANSWER_REASON] = {[ANSWER_TICKET] = (int64_t)++client->answered,
                                            [ANSWER_TICK] = answer->tick,
                                            [ANSWER_STATUS] = answer->status,
                                            [ANSWER_CREATED] = answer->created};
    table_append(answers, 1);
    for (size_t column = 0; column < ANSWER_REASON; column++)
        ((int64_t *)answers->columns[column]->data)[row] = numbers[column];
    ((uint32_t *)answers->columns[ANSWER_REASON]->data)[row] = text;
    return THORP_OK;
}

static thorp_status take_state(thorp_net_client *client, const struct message *message,
                               thorp_error *error)
{
    const uint64_t position = message->head.number;
    if (position != client->follower.position && position != records_end(&client->records))
        return message_unsound(error);
    thorp_sim *hosts = NULL;
    TRY(load(client, message, &hosts, error));
    const thorp_status status = desync_complete(&client->desync, &client->follower,
                                                &client->records, hosts, position, error);
    sim_destroy(hosts);
    TRY(status);
    client->state = THORP_NET_DESYNCED;
    client->owes_message = true;
    return THORP_OK;
}

static thorp_status take(thorp_net_client *client, const struct message *message,
                         thorp_error *error)
{
    const thorp_net_state state = client->state;
    const bool has_asked = !client->owes_message;
    const bool listens = state == THORP_NET_FOLLOWING || state == THORP_NET_COMPARING;
    if (message->kind == MESSAGE_WELCOME && state == THORP_NET_JOINING && has_asked)
        return take_welcome(client, message, error);
    if (message->kind == MESSAGE_REFUSAL && state == THORP_NET_JOINING && has_asked)
        return take_refusal(client, message, error);
    if (message->kind == MESSAGE_RECORDS && listens)
        return take_records(client, message, error);
    if (message->kind == MESSAGE_ANSWER && listens)
        return take_answer(client, message, error);
    if (message->kind == MESSAGE_STATE && state == THORP_NET_COMPARING && has_asked)
        return take_state(client, message, error);
    return message_unsound(error);
}

thorp_status client_receive(thorp_net_client *client, const void *bytes, size_t size,
                            thorp_error *error)
{
    const bool is_first = client->state == THORP_NET_JOINING;
    struct message message;
    TRY(link_open(&client->link, bytes, size, &message, error));
    TRY(take(client, &message, error));
    link_accept(&client->link, bytes, size);
    if (is_first)
        client->link.out.tag = client->link.in.tag; /* as the host expects */
    client->host_tick = (uint64_t)client->received.tick;
    if (client->state == THORP_NET_REFUSED)
        return FAIL(error, THORP_ERR_RULES, "%s", client->refusal.message);
    return THORP_OK;
}
