/* A host's allocator and logger. Each test has a process of its own, so it comes first. */
#include "societies.h"

#include <cjson/cJSON.h>
#include <dlfcn.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- Allocations that pass the host by ---- */

static atomic_bool watching;
static const char *_Atomic stray_library;

/* A sanitizer brings its own allocator, which this one cannot stand in front of. */
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__) && !defined(__clang__)
#define EXPORTED __attribute__((visibility("default")))

void *__libc_realloc(void *block, size_t size);
void *__libc_calloc(size_t count, size_t size);

static void note_caller(void *caller)
{
    static const char *const EXEMPT[] = {"/libc.", "/ld-", "/libxxhash", "test_host"};
    Dl_info about;
    if (!watching || !dladdr(caller, &about))
        return;
    for (size_t i = 0; i < sizeof EXEMPT / sizeof *EXEMPT; i++) {
        if (strstr(about.dli_fname, EXEMPT[i]) != NULL)
            return;
    }
    stray_library = about.dli_fname;
}

EXPORTED void *malloc(size_t size)
{
    note_caller(__builtin_return_address(0));
    return __libc_realloc(NULL, size);
}

EXPORTED void *realloc(void *block, size_t size)
{
    note_caller(__builtin_return_address(0));
    return __libc_realloc(block, size);
}

EXPORTED void *calloc(size_t count, size_t size)
{
    note_caller(__builtin_return_address(0));
    return __libc_calloc(count, size);
}
#endif

/* ---- A host's heap, which hands out dirty blocks and checks those that come back ---- */

struct heap {
    atomic_size_t bytes, calls;
    atomic_bool is_full;
};

struct receipt {
    size_t size, alignment;
};

static void *allocate(void *context, size_t size, size_t alignment)
{
    struct heap *heap = context;
    char *start = NULL;
    if (heap->is_full || posix_memalign((void **)&start, alignment, alignment + size) != 0)
        return NULL;
    heap->bytes += size;
    heap->calls++;
    *(struct receipt *)start = (struct receipt){size, alignment};
    return memset(start + alignment, 0xA5, size);
}

static void release(void *context, void *block, size_t size, size_t alignment)
{
    struct receipt *receipt = (struct receipt *)((char *)block - alignment);
    if (receipt->size != size || receipt->alignment != alignment)
        abort();
    ((struct heap *)context)->bytes -= size;
    free(receipt);
}

static thorp_allocator allocator_on(struct heap *heap)
{
    return (thorp_allocator){sizeof(thorp_allocator), allocate, release, heap, .for_cjson = true};
}

/* ---- A game that uses every library ---- */

static thorp_rules *modded_rules(const char *folder)
{
    thorp_rules_builder *builder = NULL;
    thorp_rules *rules = NULL;
    MUST(thorp_rules_builder_create, NULL, &builder);
    MUST(thorp_rules_builder_add_mod, builder, folder);
    MUST(thorp_rules_builder_finish, builder, &rules);
    thorp_rules_builder_release(builder);
    return rules;
}

static thorp_sim *found_colony(thorp_pool *pool)
{
    const thorp_engine engine = {.size = sizeof engine, .pool = pool};
    thorp_world_def land;
    thorp_world_def_init(&land, sizeof land);
    land.columns[0] = land.columns[1] = 64;
    land.engine = &engine;
    thorp_sim_def def;
    thorp_sim_def_init(&def, sizeof def);
    def.people = 2;
    def.names = (const char *[]){"Ada", "Zoë"};

    thorp_rules *rules = modded_rules(CHECKOUT_DIR "/mods/festivals");
    thorp_world *world = NULL;
    thorp_sim *colony = NULL;
    MUST(thorp_world_generate, rules, &land, &world);
    MUST(thorp_colony_create, rules, world, &def, &colony);
    thorp_world_destroy(world);
    thorp_rules_release(rules);
    return colony;
}

static void read_a_picture(void)
{
    static const char ONE_PIXEL[] =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\2\0\0\0\x90wS\xde"
        "\0\0\0\x0cIDATx\x9c\x63\xf8\xcf\xc0\0\0\3\1\1\0\xc9\xfe\x92\xef\0\0\0\0IEND\xae\x42`\x82";
    thorp_image image;
    MUST(thorp_png_read, &((thorp_png){NULL, ONE_PIXEL, sizeof ONE_PIXEL - 1}), &image);
    ck_assert_mem_eq(image.rgba, "\xff\0\0\xff", 4);
    thorp_free(image.rgba);
}

static void play(char hash[THORP_HASH_SIZE])
{
    thorp_pool *pool = NULL;
    MUST(thorp_pool_create, 2, &pool);
    thorp_sim *colony = found_colony(pool);
    MUST(thorp_sim_submit, colony, "Orders.Give", "{\"text\": \"ZOË: stop\"}", NULL);
    MUST(thorp_sim_step, colony, 100);

    void *bytes = NULL;
    size_t size = 0;
    MUST(thorp_sim_save_bytes, colony, &bytes, &size);
    thorp_sim_destroy(colony);
    MUST(thorp_sim_load_bytes, bytes, size, NULL, &colony);
    MUST(thorp_sim_hash, colony, hash);
    thorp_sim_destroy(colony);
    thorp_free(bytes);
    thorp_pool_release(pool);
    read_a_picture();
}

START_TEST(all_memory_is_the_hosts_and_comes_back_and_changes_no_result)
{
    struct heap heap = {0};
    const thorp_allocator allocator = allocator_on(&heap);
    char hosted[THORP_HASH_SIZE];
    MUST(thorp_set_allocator, &allocator);
    watching = true;
    play(hosted);
    watching = false;
    ck_assert_msg(stray_library == NULL, "%s called malloc", stray_library);
    ck_assert_uint_gt(heap.calls, 1000);
    ck_assert_uint_eq(heap.bytes, 0);

    const size_t calls = heap.calls;
    char plain[THORP_HASH_SIZE];
    MUST(thorp_set_allocator, NULL);
    play(plain);
    ck_assert_uint_eq(heap.calls, calls);
    ck_assert_str_eq(hosted, plain);
}
END_TEST

START_TEST(an_allocator_is_refused_once_memory_is_out)
{
    struct heap heap = {0};
    thorp_allocator allocator = allocator_on(&heap);
    thorp_pool *pool = NULL;
    thorp_error error;
    MUST(thorp_set_allocator, &allocator);
    MUST(thorp_pool_create, 1, &pool);
    ck_assert_int_eq(thorp_set_allocator(NULL, &error), THORP_ERR_BUSY);
    thorp_pool_release(pool);
    MUST(thorp_set_allocator, NULL);

    MUST(thorp_pool_create, 1, &pool);
    ck_assert_int_eq(thorp_set_allocator(&allocator, &error), THORP_ERR_BUSY);
    ck_assert_ptr_nonnull(strstr(error.message, "before any other call"));
    thorp_pool_release(pool);

    allocator.release = NULL;
    ck_assert_int_eq(thorp_set_allocator(&allocator, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_set_allocator(&(thorp_allocator){0}, NULL), THORP_ERR_ARGUMENT);
    ck_assert_int_eq(thorp_set_logger(&(thorp_logger){0}, NULL), THORP_ERR_ARGUMENT);
}
END_TEST

START_TEST(cjson_is_left_to_a_host_that_uses_it)
{
    struct heap heap = {0};
    thorp_allocator allocator = allocator_on(&heap);
    allocator.for_cjson = false;
    cJSON *own = cJSON_CreateString("made before");
    MUST(thorp_set_allocator, &allocator);
    cJSON_Delete(own);
    ck_assert_uint_eq(heap.calls, 0);

    thorp_rules *rules = NULL;
    char *packed = NULL;
    MUST(thorp_rules_create, &rules);
    MUST(thorp_rules_pack, rules, &packed);
    thorp_rules_release(rules);
    ck_assert_uint_gt(heap.bytes, strlen(packed));
    thorp_free(packed);
    ck_assert_uint_eq(heap.bytes, 0);
}
END_TEST

/* ---- The log ---- */

struct diary {
    char text[8 * THORP_MESSAGE_SIZE];
};

static void write_diary(void *context, thorp_log_level level, const char *message)
{
    struct diary *diary = context;
    const size_t used = strlen(diary->text);
    (void)snprintf(diary->text + used, sizeof diary->text - used, "%d %s\n", level, message);
}

static void keep_diary(struct diary *diary, thorp_log_level least)
{
    MUST(thorp_set_logger, &((thorp_logger){sizeof(thorp_logger), write_diary, diary, least}));
}

static void expect_entry(struct diary *diary, const char *start)
{
    ck_assert_msg(strncmp(diary->text, start, strlen(start)) == 0, "the log is: %s", diary->text);
    diary->text[0] = '\0';
}

START_TEST(the_log_tells_of_actions_files_and_a_halt)
{
    struct heap heap = {0};
    struct diary diary = {0};
    const thorp_allocator allocator = allocator_on(&heap);
    MUST(thorp_set_allocator, &allocator);
    thorp_sim *colony = found_colony(NULL);
    keep_diary(&diary, THORP_LOG_DEBUG);
    MUST(thorp_sim_step, colony, 3);
    MUST(thorp_sim_submit, colony, "People.Possess", "{\"who\": 1}", NULL);
    expect_entry(&diary, "1 tick 3: People.Possess {\"who\": 1}\n");
    ck_assert_int_eq(thorp_sim_submit(colony, "Nothing", NULL, NULL, NULL), THORP_ERR_ACTION);
    expect_entry(&diary, "1 tick 3: refused: ");

    keep_diary(&diary, THORP_LOG_INFO);
    MUST(thorp_sim_submit, colony, "People.Release", "{\"who\": 1}", NULL);
    char path[] = P_tmpdir "/thorp-log-XXXXXX";
    close(mkstemp(path));
    MUST(thorp_sim_save, colony, path);
    unlink(path);
    expect_entry(&diary, "2 saved a colony of ");

    heap.is_full = true;
    ck_assert_int_eq(thorp_sim_step(colony, 100000, NULL), THORP_ERR_MEMORY);
    expect_entry(&diary, "4 the colony ran out of memory");
    thorp_sim_destroy(colony);
    ck_assert_uint_eq(heap.bytes, 0);
}
END_TEST

START_TEST(the_log_has_the_warnings_of_rules)
{
    static const char PACKED[] = "{\"Social\": \"Key,Value\\nNoSuchKey,1\\n\"}";
    struct diary diary = {0};
    thorp_rules *rules = NULL;
    keep_diary(&diary, THORP_LOG_WARNING);
    MUST(thorp_rules_unpack, PACKED, strlen(PACKED), &rules);
    ck_assert_ptr_nonnull(strstr(diary.text, thorp_rules_warning(rules, 0)));
    expect_entry(&diary, "3 ");
    thorp_rules_release(rules);

    MUST(thorp_set_logger, NULL);
    MUST(thorp_rules_unpack, PACKED, strlen(PACKED), &rules);
    ck_assert_str_eq(diary.text, "");
    thorp_rules_release(rules);
}
END_TEST

TESTS(all_memory_is_the_hosts_and_comes_back_and_changes_no_result,
      an_allocator_is_refused_once_memory_is_out, cjson_is_left_to_a_host_that_uses_it,
      the_log_tells_of_actions_files_and_a_halt, the_log_has_the_warnings_of_rules)
