#include <thorp/version.h>

const char *thorp_version(void)
{
    return THORP_VERSION;
}
