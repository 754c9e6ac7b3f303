#include "nav/cache.h"

#include "base/error.h"
#include "nav/search.h"

#include <string.h>

enum {
    KEPT_NAVS = 4,
    /* A search that expands fewer nodes would gain too little from landmarks to pay for them. */
    LONG_SEARCH = 500,
    /* Edits blunt landmarks, so they are dropped once searches on the edited world have cost this
     * many times as much as placing them. */
    WEAR = 8,
    /* Past this share of the world's columns, reading it anew is quicker than following an edit. */
    LARGE_EDIT_SHARE = 4
};

struct cached_nav {
    struct nav *nav;
    struct cached_nav *next; /* the latest used comes first */
    size_t loans;
    struct landmarks landmarks;
    size_t guided; /* searches that are reading the landmarks */
    /* Counts of expanded nodes. */
    size_t work_unaided;     /* by long searches without landmarks, since any were placed */
    uint32_t unaided_region; /* where the last of those started */
    size_t work_worn;        /* by searches with landmarks that are older than an edit */
};

struct nav_cache {
    pthread_mutex_t lock; /* of all but the navs themselves */
    struct cached_nav *entries;
    struct nav_search *idle[THORP_MAX_THREADS];
    size_t idle_count;
};

static void drop(struct cached_nav **link)
{
    struct cached_nav *entry = *link;
    *link = entry->next;
    landmarks_clear(&entry->landmarks);
    nav_destroy(entry->nav);
    free(entry);
}

static void destroy(struct nav_cache *cache)
{
    while (cache->entries != NULL)
        drop(&cache->entries);
    for (size_t i = 0; i < cache->idle_count; i++)
        nav_search_destroy(cache->idle[i]);
    pthread_mutex_destroy(&cache->lock);
    free(cache);
}

void nav_cache_release(thorp_world *world)
{
    if (world->navs != NULL)
        destroy(world->navs);
}

/* NULL if memory ran out. */
static struct nav_cache *cache_of(thorp_world *world)
{
    struct nav_cache *kept = world->navs;
    if (kept != NULL)
        return kept;
    struct nav_cache *cache = calloc(1, sizeof *cache);
    if (cache == NULL)
        return NULL;
    pthread_mutex_init(&cache->lock, NULL);
    if (atomic_compare_exchange_strong(&world->navs, &kept, cache))
        return cache;
    destroy(cache);
    return kept;
}

/* Unlinks the walker's entry, or else makes room for one and gives NULL. */
static struct cached_nav *take_entry(struct nav_cache *cache, const thorp_walker *walker)
{
    size_t count = 0;
    struct cached_nav **oldest_idle = NULL;
    for (struct cached_nav **link = &cache->entries; *link != NULL; link = &(*link)->next) {
        struct cached_nav *entry = *link;
        if (memcmp(&entry->nav->ground.walker, walker, sizeof *walker) == 0) {
            *link = entry->next;
            return entry;
        }
        count++;
        if (entry->loans == 0)
            oldest_idle = link;
    }
    if (count >= KEPT_NAVS && oldest_idle != NULL)
        drop(oldest_idle);
    return NULL;
}

static thorp_status lend(struct nav_cache *cache, const thorp_world *world,
                         const thorp_walker *walker, struct nav_loan *loan, thorp_error *error)
{
    struct cached_nav *entry = take_entry(cache, walker);
    if (entry == NULL) {
        struct nav *nav = NULL;
        TRY(nav_create(world, walker, NULL, &nav, error));
        entry = calloc(1, sizeof *entry);
        if (entry == NULL) {
            nav_destroy(nav);
            return OUT_OF_MEMORY(error);
        }
        entry->nav = nav;
    }
    entry->next = cache->entries;
    cache->entries = entry;
    entry->loans++;
    *loan = (struct nav_loan){.nav = entry->nav, .cache = cache, .entry = entry};
    return THORP_OK;
}

thorp_status nav_cache_lend(thorp_world *world, const thorp_walker *walker, struct nav_loan *loan,
                            thorp_error *error)
{
    struct nav_cache *cache = cache_of(world);
    if (cache == NULL)
        return OUT_OF_MEMORY(error);
    pthread_mutex_lock(&cache->lock);
    const thorp_status status = lend(cache, world, walker, loan, error);
    pthread_mutex_unlock(&cache->lock);
    return status;
}

void nav_cache_return(struct nav_loan *loan)
{
    struct nav_cache *cache = loan->cache;
    pthread_mutex_lock(&cache->lock);
    loan->entry->loans--;
    if (loan->search != NULL && cache->idle_count < COUNT_OF(cache->idle))
        cache->idle[cache->idle_count++] = loan->search;
    else
        nav_search_destroy(loan->search);
    pthread_mutex_unlock(&cache->lock);
}

/* Landmarks are placed once searches without them have cost about as much as that will. */
static bool tend_landmarks(struct cached_nav *entry, struct cell start)
{
    struct landmarks *landmarks = &entry->landmarks;
    const size_t price = LANDMARKS * nav_region_size(entry->nav, start);
    if (entry->work_worn > WEAR * price) {
        landmarks_clear(landmarks);
        entry->work_worn = 0;
    }
    NEED(landmarks_repair(landmarks, entry->nav));
    const uint32_t node = node_at(&entry->nav->graph, start);
    const bool earned = entry->work_unaided > price &&
                        entry->unaided_region == *region_of(&entry->nav->graph, node);
    if (!earned || landmarks_cover(landmarks, node))
        return true;
    entry->work_unaided = 0;
    return landmarks_place(landmarks, entry->nav, node);
}

/* The landmarks for a search that has a route to find, or NULL. */
static const struct landmarks *begin_search(struct nav_loan *loan, struct cell start)
{
    struct nav_cache *cache = loan->cache;
    struct cached_nav *entry = loan->entry;
    pthread_mutex_lock(&cache->lock);
    if (loan->search == NULL)
        loan->search =
            cache->idle_count > 0 ? cache->idle[--cache->idle_count] : nav_search_create();
    /* No search runs during an edit, so the first after one always gets here. */
    if (entry->guided == 0 && !tend_landmarks(entry, start))
        landmarks_clear(&entry->landmarks);
    const bool guided = landmarks_cover(&entry->landmarks, node_at(&entry->nav->graph, start));
    entry->guided += guided;
    pthread_mutex_unlock(&cache->lock);
    return guided ? &entry->landmarks : NULL;
}

static void end_search(struct nav_loan *loan, const struct trip *trip)
{
    struct cached_nav *entry = loan->entry;
    const struct graph *graph = &entry->nav->graph;
    const bool guided = trip->landmarks != NULL;
    pthread_mutex_lock(&loan->cache->lock);
    entry->guided -= guided;
    if (!guided && trip->work >= LONG_SEARCH) {
        entry->work_unaided += trip->work;
        entry->unaided_region = *region_of(graph, node_at(graph, trip->start));
    }
    if (guided && entry->landmarks.worn)
        entry->work_worn += trip->work;
    pthread_mutex_unlock(&loan->cache->lock);
}

thorp_status nav_cache_find_path(struct nav_loan *loan, struct cell start, struct cell goal,
                                 struct held_cells held, struct path *out, thorp_error *error)
{
    *out = (struct path){0};
    if (!nav_reaches(loan->nav, start, goal))
        return THORP_OK;
    struct trip trip = {start, goal, held, .landmarks = begin_search(loan, start)};
    const bool complete = loan->search != NULL && search_trip(loan->search, loan->nav, &trip, out);
    end_search(loan, &trip);
    return complete ? THORP_OK : OUT_OF_MEMORY(error);
}

static bool is_large(const thorp_world *world, const thorp_box *box)
{
    const int32_t columns = (box->end[0] - box->min[0]) * (box->end[1] - box->min[1]);
    return columns > world->voxels.size[0] * world->voxels.size[1] / LARGE_EDIT_SHARE;
}

void nav_cache_update(thorp_world *world, const thorp_box *changed)
{
    struct nav_cache *cache = world->navs;
    if (cache == NULL)
        return;
    for (struct cached_nav **link = &cache->entries; *link != NULL;) {
        struct cached_nav *entry = *link;
        if (is_large(world, changed) || nav_update(entry->nav, changed, NULL) != THORP_OK) {
            drop(link);
            continue;
        }
        landmarks_note_edit(&entry->landmarks, changed);
        link = &entry->next;
    }
}
