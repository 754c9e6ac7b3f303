#include "api/guard.h"
#include "base/log.h"
#include "base/memory.h"

thorp_status thorp_set_allocator(const thorp_allocator *allocator, thorp_error *error)
{
    if (allocator != NULL) {
        TRY(check_struct_size(allocator->size, sizeof *allocator, "thorp_allocator", error));
        REQUIRE(allocator->allocate && allocator->release, error);
    }
    return memory_set_allocator(allocator, error);
}

thorp_status thorp_set_logger(const thorp_logger *logger, thorp_error *error)
{
    if (logger != NULL) {
        TRY(check_struct_size(logger->size, sizeof *logger, "thorp_logger", error));
        REQUIRE(logger->write, error);
    }
    log_set_logger(logger);
    return THORP_OK;
}
