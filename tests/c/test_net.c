/* Hosts and clients from C: what Python cannot do to them, and running out of memory. */
#include "allocations.h"
#include "base/error.h"
#include "colonies.h"
#include "known_rules.h"
#include "nav/maps.h"
#include "sim/net/client.h"
#include "sim/net/host.h"

#include <string.h>

enum {
    PEER = 3
};

static thorp_sim *colony;
static thorp_net_host *host;
static thorp_net_client *client;
static thorp_error error;

static thorp_status open_both(void)
{
    host = NULL;
    client = NULL;
    const thorp_status status = thorp_net_host_create(colony, NULL, &host, &error);
    return status != THORP_OK
               ? status
               : thorp_net_client_create(colony->context.rules, NULL, &client, &error);
}

static void close_both(void)
{
    thorp_net_client_destroy(client);
    thorp_net_host_destroy(host);
}

static thorp_status carry(bool to_host)
{
    for (;;) {
        void *bytes = NULL;
        size_t size = 0;
        thorp_status status = to_host ? thorp_net_client_send(client, &bytes, &size, &error)
                                      : thorp_net_host_send(host, PEER, &bytes, &size, &error);
        if (bytes == NULL)
            return status;
        status = to_host ? thorp_net_host_receive(host, PEER, bytes, size, &error)
                         : thorp_net_client_receive(client, bytes, size, &error);
        thorp_free(bytes);
        if (status != THORP_OK)
            return status;
    }
}

static thorp_status exchange(void)
{
    const thorp_status status = carry(true);
    return status != THORP_OK ? status : carry(false);
}

static void start(thorp_sim *hosted)
{
    colony = hosted;
    remember_rules_of(colony);
    ck_assert_int_eq(open_both(), THORP_OK);
}

static void finish(void)
{
    thorp_sim_destroy(colony);
    close_both();
}

static void expect_agreement(void)
{
    ck_assert_int_eq(exchange(), THORP_OK);
    MUST(thorp_net_client_step, client, UINT64_MAX);
    ck_assert_str_eq(hash_of(client->follower.colony).text, hash_of(colony).text);
}

START_TEST(a_client_joins_in_the_midst_of_anything)
{
    thorp_sim *(*const camps[])(void) = {burning_camp, working_camp, fighting_camp,
                                         burgled_workshop};
    for (size_t i = 0; i < COUNT_OF(camps); i++) {
        start(camps[i]());
        expect_agreement();
        MUST(thorp_sim_step, colony, 300);
        expect_agreement();
        finish();
    }
}
END_TEST

START_TEST(a_changed_voxel_is_named)
{
    start(busy_camp());
    expect_agreement();
    struct maps *maps = context_system(&client->follower.colony->context, &MAPS_SYSTEM);
    ck_assert(voxels_fill(&maps->list[0].world->voxels, &(thorp_box){{1, 2, 3}, {2, 3, 4}}, AIR));
    MUST(thorp_sim_step, colony, 50);
    ck_assert_int_eq(exchange(), THORP_OK);
    ck_assert_int_eq(thorp_net_client_step(client, 50, &error), THORP_ERR_DESYNC);
    ck_assert_int_eq(exchange(), THORP_OK);

    const thorp_net_desync *report = NULL;
    MUST(thorp_net_client_desync, client, &report);
    ck_assert_uint_eq(report->tick, 241);
    ck_assert_uint_eq(report->compared_tick, 241);
    ck_assert_str_eq(report->table, "world.voxels");
    ck_assert_str_eq(report->column, "(1, 2, 3)");
    finish();
}
END_TEST

START_TEST(another_version_is_refused)
{
    start(busy_camp());
    struct message hello = {.kind = MESSAGE_HELLO, .head.greeting = greeting_of(client->rules)};
    hello.head.greeting.simulation_version++;
    client->owes_message = false;
    MUST(link_post, &client->link, &hello);
    ck_assert_int_eq(carry(true), THORP_OK);
    ck_assert_int_eq(host->peers[0].state, THORP_NET_REFUSED);

    struct link other = {0};
    hello.kind = MESSAGE_REFUSAL;
    MUST(link_post, &other, &hello);
    link_release(&host->peers[0].link);
    host->peers[0].link = other;
    ck_assert_int_eq(carry(false), THORP_ERR_RULES);
    ck_assert_ptr_nonnull(strstr(error.message, "the host has simulation version"));
    finish();
}
END_TEST

/* As from a faulty peer: the checksum and the number are right. */
static void expect_refusal(const struct message *message, bool to_host)
{
    struct link *link = to_host ? &client->link : &host->peers[0].link;
    const struct direction before = link->out;
    MUST(link_post, link, message);
    link->out = before;
    ck_assert_int_eq(carry(to_host), THORP_ERR_NET);
}

START_TEST(a_whole_message_that_makes_no_sense_is_refused)
{
    static const struct {
        const char *bytes;
        size_t size;
    } bodies[] = {{"\1", 1},       {"\7\0", 2},     {"\0\xff", 2},
                  {"\1\0ab", 4},   {"\1\0a\0b", 5}, {"\1\0\xff\0{}\0", 7},
                  {"\2\1\1\1", 4}, {"\3\1abc", 5},  {"\0\1\0\1\2", 5}};
    start(busy_camp());
    expect_agreement();
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        for (enum message_kind kind = 0; kind < MESSAGE_KINDS; kind++) {
            const struct message message = {kind, {UINT64_MAX}, bodies[i].bytes, bodies[i].size};
            expect_refusal(&message, true);
            expect_refusal(&message, false);
        }
    }
    expect_refusal(&(struct message){MESSAGE_REQUEST, {0}, "People.Jump\0{}", 14}, true);
    ck_assert_uint_eq(thorp_net_client_host_tick(client), 240);
    MUST(thorp_sim_step, colony, 10);
    expect_agreement();
    finish();
}
END_TEST

START_TEST(a_host_outlives_its_colony)
{
    start(busy_camp());
    expect_agreement();
    thorp_sim_destroy(colony);
    ck_assert_int_eq(carry(false), THORP_ERR_ARGUMENT);
    close_both();
}
END_TEST

START_TEST(records_that_everybody_has_are_forgotten)
{
    start(busy_camp());
    host->feed->audit_ticks = 10;
    for (int i = 0; i < 50; i++) {
        expect_agreement();
        MUST(thorp_sim_step, colony, 10);
    }
    ck_assert_uint_lt(host->feed->records.kept.length, records_end(&host->feed->records) / 10);
    ck_assert_uint_eq(client->records.kept.length, 0);
    finish();
}
END_TEST

static void fork_camp(void *camp)
{
    MUST(thorp_sim_fork, camp, NULL, NULL, &colony);
}

static thorp_status play_to_a_desync(void *camp)
{
    (void)camp;
    TRY(open_both());
    TRY(exchange());
    TRY(thorp_net_client_submit(client, "Orders.Give", "{\"text\": \"Ada: sleep\"}", NULL, &error));
    TRY(exchange());
    TRY(thorp_sim_step(colony, 2, &error));
    TRY(exchange());
    *(double *)table_find(client->follower.colony->context.today, "distance_walked")->data += 1;
    const thorp_status status = thorp_net_client_step(client, 2, &error);
    if (status != THORP_ERR_DESYNC)
        return status;
    TRY(exchange());
    return exchange();
}

static void judge(void *camp, thorp_status status)
{
    (void)camp;
    if (status == THORP_OK)
        ck_assert_ptr_nonnull(strstr(host->peers[0].report, "row 0 of today has distance_walked"));
    finish();
}

START_TEST(running_out_of_memory_is_reported)
{
    thorp_sim *camp = busy_camp();
    remember_rules_of(camp);
    fail_allocations_in_branches(&(struct trial){fork_camp, play_to_a_desync, judge}, camp, 997);
    thorp_sim_destroy(camp);
}
END_TEST

TESTS(a_client_joins_in_the_midst_of_anything, a_changed_voxel_is_named, another_version_is_refused,
      a_whole_message_that_makes_no_sense_is_refused, a_host_outlives_its_colony,
      records_that_everybody_has_are_forgotten, running_out_of_memory_is_reported)
