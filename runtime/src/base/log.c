#include "base/log.h"

#include "base/text.h"

#include <errno.h>
#include <fenv.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static thorp_logger host;

void log_set_logger(const thorp_logger *logger)
{
    host = logger != NULL ? *logger : (thorp_logger){0};
}

/* Whatever the host does in there, the library goes on as it was. */
static void tell_host(thorp_log_level level, const char *message)
{
    const int cause = errno;
    fenv_t modes;
    (void)fegetenv(&modes);
    host.write(host.context, level, message);
    (void)fesetenv(&modes);
    errno = cause;
}

void log_write(thorp_log_level level, const char *format, ...)
{
    if (host.write == NULL || level < host.least)
        return;
    char message[THORP_MESSAGE_SIZE];
    va_list values;
    va_start(values, format);
    (void)vsnprintf(message, sizeof message, format, values);
    va_end(values);
    message[text_utf8_length(message, strlen(message))] = '\0';
    tell_host(level, message);
}
