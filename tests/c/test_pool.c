/* The thread pool. */
#include "base/macros.h"
#include "base/pool.h"
#include "harness.h"

#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    MOST_TASKS = 300,
    WIDEST = 33
};

struct census {
    size_t width;
    int runs[MOST_TASKS];
    atomic_bool working[WIDEST];
    atomic_bool clashed;
};

static void count_run(void *context, size_t task, size_t worker)
{
    struct census *census = context;
    if (worker >= census->width || atomic_exchange(&census->working[worker], true)) {
        census->clashed = true;
        return;
    }
    census->runs[task]++;
    census->working[worker] = false;
}

static bool runs_each_task_once(thorp_pool *pool)
{
    bool sound = true;
    for (size_t count = 0; count < MOST_TASKS; count += 1 + count / 4) {
        struct census census = {.width = pool_width(pool)};
        pool_run(pool, count, count_run, &census);
        for (size_t task = 0; task < MOST_TASKS; task++)
            sound = sound && census.runs[task] == (task < count) && !census.clashed;
    }
    return sound;
}

START_TEST(every_width_runs_each_task_once)
{
    const uint32_t widths[] = {1, 2, 3, 7, 16, WIDEST};
    ck_assert(runs_each_task_once(NULL));
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        thorp_pool *pool = pool_create(widths[i]);
        ck_assert_uint_eq(pool_width(pool), widths[i]);
        ck_assert(runs_each_task_once(pool));
        pool_release(pool);
    }
}
END_TEST

struct meeting {
    pthread_barrier_t barrier;
    atomic_size_t deaf; /* to Ctrl-C */
};

static void wait_for_the_others(void *context, size_t task, size_t worker)
{
    (void)task;
    struct meeting *meeting = context;
    sigset_t blocked;
    pthread_sigmask(SIG_SETMASK, NULL, &blocked);
    meeting->deaf += worker > 0 && sigismember(&blocked, SIGINT);
    pthread_barrier_wait(&meeting->barrier);
}

/* It returns only if all the threads run at once, and tells how many of them block signals. */
static size_t meet(thorp_pool *pool)
{
    struct meeting meeting = {0};
    pthread_barrier_init(&meeting.barrier, NULL, (unsigned)pool_width(pool));
    pool_run(pool, pool_width(pool), wait_for_the_others, &meeting);
    pthread_barrier_destroy(&meeting.barrier);
    return meeting.deaf;
}

START_TEST(workers_run_at_once_and_leave_signals_to_the_host)
{
    thorp_pool *pool = pool_create(5);
    ck_assert_uint_eq(meet(pool), 4);
    pool_release(pool);
}
END_TEST

static void *use_and_release(void *pool)
{
    bool sound = true;
    for (int i = 0; i < 20; i++)
        sound = sound && runs_each_task_once(pool);
    pool_release(pool);
    return sound ? "sound" : "unsound";
}

START_TEST(threads_share_a_pool_and_the_last_one_frees_it)
{
    thorp_pool *pool = pool_create(3);
    pthread_t users[4];
    for (size_t i = 0; i < COUNT_OF(users); i++)
        ck_assert_int_eq(pthread_create(&users[i], NULL, use_and_release, pool_retain(pool)), 0);
    pool_release(pool);
    for (size_t i = 0; i < COUNT_OF(users); i++) {
        void *verdict = NULL;
        ck_assert_int_eq(pthread_join(users[i], &verdict), 0);
        ck_assert_str_eq(verdict, "sound");
    }
}
END_TEST

static bool works_in_a_child(thorp_pool *pool)
{
    const pid_t child = fork();
    if (child == 0) {
        const bool sound = meet(pool) == pool_width(pool) - 1 && runs_each_task_once(pool);
        pool_release(pool);
        _exit(sound ? 0 : 1);
    }
    int status = -1;
    return waitpid(child, &status, 0) == child && status == 0;
}

START_TEST(a_forked_child_starts_workers_of_its_own)
{
    thorp_pool *pool = pool_create(3);
    meet(pool);
    ck_assert(works_in_a_child(pool));
    ck_assert(runs_each_task_once(pool));
    pool_release(pool);
}
END_TEST

struct errand {
    thorp_pool *pool;
    bool worked;
};

static void fork_in_first_task(void *context, size_t task, size_t worker)
{
    (void)worker;
    struct errand *errand = context;
    if (task == 0)
        errand->worked = works_in_a_child(errand->pool);
}

START_TEST(so_does_one_forked_while_the_pool_is_in_use)
{
    struct errand errand = {.pool = pool_create(3)};
    meet(errand.pool);
    pool_run(errand.pool, 2, fork_in_first_task, &errand);
    ck_assert(errand.worked);
    pool_release(errand.pool);
}
END_TEST

TESTS(every_width_runs_each_task_once, workers_run_at_once_and_leave_signals_to_the_host,
      threads_share_a_pool_and_the_last_one_frees_it, a_forked_child_starts_workers_of_its_own,
      so_does_one_forked_while_the_pool_is_in_use)
