/* Reading a script. Playing one needs a window. */
#include "app/script/parts.h"
#include "viewer_fuzz.h"

#include <sanitizer/lsan_interface.h>
#include <setjmp.h>

/* The linker's --wrap sends the viewer's calls of `fatal` here. */
_Noreturn void catch_fatal(const char *format, ...) __asm__("__wrap_fatal");

static jmp_buf *refusal;

void catch_fatal(const char *format, ...)
{
    if (refusal != NULL)
        longjmp(*refusal, 1);
    ck_abort_msg("the viewer would have ended: %s", format);
    abort();
}

static void deal_script(uint64_t *luck, struct text_buffer *out)
{
    static const char *const ends[] = {"\n", "\r\n", "\r", " # why\n", "\n\n\t"};
    for (size_t left = 1 + pick(luck, 3); left-- > 0;) {
        const struct command *command = &COMMANDS[pick(luck, COMMAND_COUNT)];
        text_buffer_add(out, command->name);
        text_buffer_add(out, " ");
        text_buffer_add(out, command->example);
        text_buffer_add(out, PICK(luck, ends));
    }
}

/* NULL if it is refused. That would have ended the viewer, so nothing counts as a leak. */
static struct script *try_reading(const char *path)
{
    static jmp_buf place;
    struct script *volatile script = NULL;
    __lsan_disable();
    refusal = &place;
    if (setjmp(place) == 0)
        script = script_read(path);
    refusal = NULL;
    __lsan_enable();
    return script;
}

static bool use_script(const char *input, size_t size)
{
    put_file("script", input, size);
    struct script *script = try_reading(IN_HOME("script"));
    remove_file("script");
    if (script == NULL)
        return false;
    for (size_t i = 0; i < script->lines.count; i++) {
        const struct line *line = &script->lines.items[i];
        ck_assert(line->count >= line->command->least && line->count <= MAX_WORDS);
    }
    script_destroy(script);
    return true;
}

const struct target SCRIPT_TARGET = {"script", deal_script, use_script, true};
