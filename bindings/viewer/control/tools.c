#include "control/tools.h"

void tools_update(struct tools *tools, struct game *game, const struct input *input,
                  const struct pointed *pointed, int32_t selected, int32_t cutaway)
{
    (void)tools, (void)game, (void)input, (void)pointed, (void)selected, (void)cutaway;
}

void tools_choose(struct tools *tools, enum tool tool)
{
    tools->tool = tool;
    tools->stroking = false;
}

void tools_release(struct tools *tools)
{
    free(tools->brushed.items);
}
