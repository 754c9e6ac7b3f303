#include "common/fatal.h"

#include "common/words.h"

#include <stdio.h>
#include <stdlib.h>

void fatal(const char *format, ...)
{
    char message[THORP_MESSAGE_SIZE * 4];
    va_list values;
    va_start(values, format);
    words_write_list(message, sizeof message, format, values);
    va_end(values);
    (void)fprintf(stderr, "Error: %s\n", message);
    (void)fflush(NULL);
    _Exit(2);
}

bool refuse(thorp_error *error, const char *format, ...)
{
    error->status = THORP_ERR_ARGUMENT;
    va_list values;
    va_start(values, format);
    words_write_list(error->message, sizeof error->message, format, values);
    va_end(values);
    return false;
}
