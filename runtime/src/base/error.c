#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static void end_with_ellipsis(char *message)
{
    size_t end = THORP_MESSAGE_SIZE - sizeof "...";
    while (end > 0 && ((unsigned char)message[end] & 0xC0) == 0x80)
        end--;
    memcpy(message + end, "...", sizeof "...");
}

void error_write(thorp_error *error, thorp_status status, const char *format, ...)
{
    if (error == NULL)
        return;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(error->message, sizeof error->message, format, arguments);
    va_end(arguments);
    if (length >= THORP_MESSAGE_SIZE)
        end_with_ellipsis(error->message);
    error->status = status;
}

thorp_status error_name_request(const char *request, thorp_status status, thorp_error *error)
{
    if (status == THORP_OK || error == NULL)
        return status;
    const thorp_error reason = *error;
    return FAIL(error, status, "%s: %s", request, reason.message);
}
