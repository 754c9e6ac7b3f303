#include "common/options.h"

const char *const QUALITY_NAMES[QUALITIES] = {"low", "medium", "high"};

struct options options_defaults(bool software_gl)
{
    return (struct options){.quality = software_gl ? QUALITY_LOW : QUALITY_HIGH,
                            .pan_speed = 1,
                            .turn_speed = 1,
                            .look_speed = 1,
                            .interface_scale = 1,
                            .edge_scrolling = true,
                            .path_lines = true,
                            .hover_cell = true,
                            .name_tags = true,
                            .ink = true,
                            .grade = true,
                            .accent = RGB(0xC9A45C)};
}

bool options_load(struct options *options, const char *home, thorp_error *error)
{
    (void)options, (void)home, (void)error;
    return true;
}

bool options_save(const struct options *options, const char *home, thorp_error *error)
{
    (void)options, (void)home, (void)error;
    return true;
}
