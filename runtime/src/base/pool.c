#include "base/pool.h"

#include "base/log.h"

#include <fenv.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

/* Waking a thread takes longer than most gaps between two phases, so yield a while before
 * sleeping. */
enum {
    YIELDS_BEFORE_SLEEP = 200
};

/* The threads of one process. They do not survive a fork, and their lock may be held in the
 * child's copy, so a child abandons the crew and starts its own. */
struct crew {
    pid_t process;
    pthread_mutex_t lock;
    pthread_cond_t posted;
    pthread_cond_t finished;
    pool_task *task;
    void *context;
    size_t count;
    size_t next;
    atomic_size_t unfinished;
    atomic_size_t postings;
    bool dismissed;
    size_t numbered;
    size_t started;
    pthread_t threads[];
};

struct thorp_pool {
    atomic_size_t references;
    _Atomic pid_t user; /* the process that is running tasks, or 0 */
    size_t width;
    struct crew *crew;
};

/* Called and returns with the lock held. */
static void take_tasks(struct crew *crew, size_t worker)
{
    while (crew->next < crew->count) {
        const size_t task = crew->next++;
        pthread_mutex_unlock(&crew->lock);
        crew->task(crew->context, task, worker);
        pthread_mutex_lock(&crew->lock);
        if (--crew->unfinished == 0)
            pthread_cond_signal(&crew->finished);
    }
}

static void wait_for_posting(struct crew *crew)
{
    const size_t seen = crew->postings;
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < YIELDS_BEFORE_SLEEP && crew->postings == seen; i++)
        sched_yield();
    pthread_mutex_lock(&crew->lock);
    while (crew->postings == seen)
        pthread_cond_wait(&crew->posted, &crew->lock);
}

static void wait_until_finished(struct crew *crew)
{
    pthread_mutex_unlock(&crew->lock);
    for (int i = 0; i < YIELDS_BEFORE_SLEEP && crew->unfinished > 0; i++)
        sched_yield();
    pthread_mutex_lock(&crew->lock);
    while (crew->unfinished > 0)
        pthread_cond_wait(&crew->finished, &crew->lock);
}

static void *work(void *argument)
{
    struct crew *crew = argument;
    (void)fesetenv(FE_DFL_ENV);
    pthread_mutex_lock(&crew->lock);
    const size_t worker = ++crew->numbered;
    while (!crew->dismissed) {
        take_tasks(crew, worker);
        if (!crew->dismissed)
            wait_for_posting(crew);
    }
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

static struct crew *crew_start(size_t threads, pid_t process)
{
    struct crew *crew = calloc(1, sizeof *crew + threads * sizeof(pthread_t));
    if (crew == NULL)
        return NULL;
    crew->process = process;
    pthread_mutex_init(&crew->lock, NULL);
    pthread_cond_init(&crew->posted, NULL);
    pthread_cond_init(&crew->finished, NULL);

    /* Signals are the host's business: workers inherit a mask that blocks them all. */
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    while (crew->started < threads &&
           pthread_create(&crew->threads[crew->started], NULL, work, crew) == 0)
        crew->started++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (crew->started < threads)
        log_write(THORP_LOG_WARNING, "only %zu of a pool's %zu workers could be started",
                  crew->started, threads);
    return crew;
}

static void crew_dismiss(struct crew *crew)
{
    if (crew != NULL && crew->process == getpid()) {
        pthread_mutex_lock(&crew->lock);
        crew->dismissed = true;
        crew->postings++;
        pthread_cond_broadcast(&crew->posted);
        pthread_mutex_unlock(&crew->lock);
        for (size_t i = 0; i < crew->started; i++)
            pthread_join(crew->threads[i], NULL);
        pthread_cond_destroy(&crew->posted);
        pthread_cond_destroy(&crew->finished);
        pthread_mutex_destroy(&crew->lock);
    }
    free(crew);
}

static void crew_run(struct crew *crew, size_t count, pool_task *task, void *context)
{
    pthread_mutex_lock(&crew->lock);
    crew->task = task;
    crew->context = context;
    crew->count = count;
    crew->next = 0;
    crew->unfinished = count;
    crew->postings++;
    pthread_cond_broadcast(&crew->posted);
    take_tasks(crew, 0);
    wait_until_finished(crew);
    pthread_mutex_unlock(&crew->lock);
}

/* NULL if another thread of this process has the crew, or memory ran out. */
static struct crew *claim_crew(thorp_pool *pool)
{
    const pid_t process = getpid();
    if (atomic_exchange(&pool->user, process) == process)
        return NULL;
    if (pool->crew == NULL || pool->crew->process != process) {
        struct crew *inherited = pool->crew;
        pool->crew = crew_start(pool->width - 1, process);
        crew_dismiss(inherited);
    }
    struct crew *crew = pool->crew;
    if (crew == NULL)
        pool->user = 0;
    return crew;
}

void pool_run(thorp_pool *pool, size_t count, pool_task *task, void *context)
{
    struct crew *crew = count > 1 && pool_width(pool) > 1 ? claim_crew(pool) : NULL;
    if (crew != NULL) {
        crew_run(crew, count, task, context);
        pool->user = 0;
        return;
    }
    for (size_t i = 0; i < count; i++)
        task(context, i, 0);
}

thorp_pool *pool_create(uint32_t threads)
{
    thorp_pool *pool = calloc(1, sizeof *pool);
    if (pool == NULL)
        return NULL;
    pool->references = 1;
    pool->width = threads;
    return pool;
}

thorp_pool *pool_retain(thorp_pool *pool)
{
    if (pool != NULL)
        pool->references++;
    return pool;
}

void pool_release(thorp_pool *pool)
{
    if (pool == NULL || --pool->references > 0)
        return;
    crew_dismiss(pool->crew);
    free(pool);
}

size_t pool_width(const thorp_pool *pool)
{
    return pool == NULL ? 1 : pool->width;
}
