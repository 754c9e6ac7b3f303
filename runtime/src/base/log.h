/* Telling the host's logger, if it has one. Only the thread that called the library may. */
#ifndef THORP_BASE_LOG_H
#define THORP_BASE_LOG_H

#include <thorp/host.h>

/* `logger` is sound, or NULL for none. */
void log_set_logger(const thorp_logger *logger);

void log_write(thorp_log_level level, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

#endif
