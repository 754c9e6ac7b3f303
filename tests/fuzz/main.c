/* `thorp_fuzz` lists the targets, and `thorp_fuzz TARGET` gives one a short, seeded run. Any
 * further arguments are libFuzzer's, and replace that run. */
#include "base/macros.h"
#include "base/text.h"
#include "target.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t room);

static const struct target *target;
static size_t accepted, refused;
static thorp_error latest;

thorp_error *fresh_error(void)
{
    latest.status = THORP_OK;
    latest.message[0] = '\0';
    return &latest;
}

bool is_accepted(thorp_status status)
{
    if (status == THORP_OK)
        return true;
    const size_t length = strlen(latest.message);
    ck_assert_msg(latest.status == status && status != THORP_ERR_MEMORY && length > 0 &&
                      text_is_utf8(latest.message, length),
                  "a bad refusal, of status %d: %s", status, latest.message);
    return false;
}

/* The tests' helpers assert through these two, whose originals work only within a run of Check. */
void _mark_point(const char *file, int line)
{
    (void)file;
    (void)line;
}

void _ck_assert_failed(const char *file, int line, const char *expr, const char *msg, ...)
{
    (void)fprintf(stderr, "%s:%d: %s\n", file, line, expr);
    va_list values;
    va_start(values, msg);
    if (msg != NULL)
        (void)vfprintf(stderr, msg, values);
    va_end(values);
    (void)fputc('\n', stderr);
    abort();
}

static void report(void)
{
    (void)printf("%s: %zu inputs were accepted, and %zu refused\n", target->name, accepted,
                 refused);
}

static size_t find_target(int count, char **words)
{
    for (size_t i = 0; count > 1 && TARGETS[i].target != NULL; i++) {
        if (strcmp(words[1], TARGETS[i].target->name) == 0)
            return i;
    }
    for (size_t i = 0; TARGETS[i].target != NULL; i++)
        (void)puts(TARGETS[i].target->name);
    (void)fflush(stdout);
    _Exit(count > 1 ? EXIT_FAILURE : EXIT_SUCCESS);
}

int LLVMFuzzerInitialize(int *count, char ***arguments)
{
    /* libFuzzer's default schedule takes a fifth of the time in a program with so many edges. */
    static char schedule[] = "-entropic=0";
    static char runs[32];
    static char *short_run[] = {
        NULL, schedule, runs, "-seed=1", "-verbosity=0", "-print_funcs=0", "-detect_leaks=0"};
    const size_t found = find_target(*count, *arguments);
    target = TARGETS[found].target;
    (*arguments)[1] = schedule;
    if (*count == 2) {
        (void)snprintf(runs, sizeof runs, "-runs=%d", TARGETS[found].runs);
        short_run[0] = **arguments;
        *arguments = short_run;
        *count = COUNT_OF(short_run);
    }
    return atexit(report);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *input = calloc(size + 1, 1);
    ck_assert_ptr_nonnull(input);
    memcpy(input, data, size);
    ++*(target->use(input, size) ? &accepted : &refused);
    free(input);
    return 0;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed)
{
    uint64_t luck = seed;
    const size_t way = pick(&luck, 4);
    if (way == 0 && size > 1)
        return LLVMFuzzerMutate(data, size, room);
    struct text_buffer dealt = {0};
    target->deal(&luck, &dealt);
    if (way == 1 && size > 1 && target->is_text) {
        size = swap_token(&luck, (char *)data, size, room, dealt.bytes);
    } else {
        size = MIN(dealt.length, room);
        memcpy(data, dealt.bytes, size);
    }
    free(dealt.bytes);
    return size;
}
