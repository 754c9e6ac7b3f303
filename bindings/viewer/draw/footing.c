#include "draw/footing.h"

static const float FEEL = 3.5F; /* how far above a point it is sought; twice as far below */
static const float STEEPEST = 0.7F;

v3 footing_under(const struct game *game, v3 point, bool fluids)
{
    const v3 above = v3_add(point, V3(0, 0, FEEL));
    const thorp_hit hit = game_cast(game, above, V3(0, 0, -1), 3 * FEEL, NO_CUTAWAY, fluids);
    if (hit.found && hit.distance > 0)
        point.z = (float)hit.cell[2] + 1;
    return point;
}

static float rise_along(const struct game *game, v3 point, v3 way, float reach)
{
    const float ahead = footing_under(game, v3_along(point, way, reach), false).z;
    const float behind = footing_under(game, v3_along(point, way, -reach), false).z;
    return glm_clamp((ahead - behind) / (2 * reach), -STEEPEST, STEEPEST);
}

v3 footing_slope(const struct game *game, v3 point, float reach)
{
    return V3(rise_along(game, point, V3(1, 0, 0), reach),
              rise_along(game, point, V3(0, 1, 0), reach), 0);
}
