#include "control/satellite.h"

#include "common/sheet.h"
#include "control/parts.h"

static const float STEEPEST = 1.5F; /* of its latitude */
static const float ZOOM_STEP = 0.82F;
static const float KEY_SPEED = 0.8F; /* heights of the screen a second */
static const float CATCHING_UP = 7;

static void find_axes(struct satellite *satellite)
{
    const struct perch perch = satellite->perch;
    const float ring = cosf(perch.latitude);
    satellite->over =
        V3(ring * cosf(perch.longitude), ring * sinf(perch.longitude), sinf(perch.latitude));
    satellite->east = V3(-sinf(perch.longitude), cosf(perch.longitude), 0);
    satellite->north = v3_cross(satellite->over, satellite->east);
}

void satellite_fly(struct satellite *satellite, v3 over, float distance)
{
    satellite->goal = (struct perch){
        .latitude = glm_clamp(atan2f(over.z, hypotf(over.x, over.y)), -STEEPEST, STEEPEST),
        .longitude = atan2f(over.y, over.x),
        .distance = glm_clamp(distance, satellite->nearest, satellite->farthest)};
}

void satellite_init(struct satellite *satellite, const thorp_rules *rules, v3 over, float distance)
{
    const struct sheet globe = sheet_open(rules, "Globe");
    satellite->nearest = sheet_number(globe, 0, "NearestZoom");
    satellite->farthest = sheet_number(globe, 0, "FarthestZoom");
    satellite_fly(satellite, over, distance);
    satellite->perch = satellite->goal;
    find_axes(satellite);
}

void satellite_zoom(struct satellite *satellite, float steps)
{
    const float altitude = (satellite->goal.distance - 1) * powf(ZOOM_STEP, steps);
    satellite->goal.distance = glm_clamp(1 + altitude, satellite->nearest, satellite->farthest);
}

/* So that the ground under it moves by `way` on the screen, the other way. */
static void slide(struct satellite *satellite, v2 way)
{
    struct perch *goal = &satellite->goal;
    const float radians = (satellite->perch.distance - 1) / SATELLITE_FOCUS;
    goal->longitude += way.x * radians / fmaxf(cosf(goal->latitude), 0.25F);
    goal->latitude = glm_clamp(goal->latitude + way.y * radians, -STEEPEST, STEEPEST);
}

static bool is_dragged(const struct input *input)
{
    return input_dragging(input, LEFT_BUTTON) || input_dragging(input, MIDDLE_BUTTON) ||
           input_dragging(input, RIGHT_BUTTON);
}

void satellite_update(struct satellite *satellite, struct input *input, struct share share,
                      float height, float seconds)
{
    struct perch *perch = &satellite->perch;
    struct perch *goal = &satellite->goal;
    const struct turn turn = {.input = input, .share = share};
    satellite_zoom(satellite, zoom_steps(&turn));
    const v2 way = held_direction(&turn);
    slide(satellite, V2(way.x * KEY_SPEED * seconds, way.y * KEY_SPEED * seconds));
    float caught = catching_up(CATCHING_UP, seconds);
    perch->distance = glm_lerp(perch->distance, goal->distance, caught);
    if (share.pointer && is_dragged(input)) {
        *goal = (struct perch){perch->latitude, perch->longitude, goal->distance};
        slide(satellite, V2(-input->motion.x / height, input->motion.y / height));
        caught = 1;
    }
    perch->latitude = glm_lerp(perch->latitude, goal->latitude, caught);
    perch->longitude = angle_mix(perch->longitude, goal->longitude, caught);
    find_axes(satellite);
}

float satellite_project(const struct satellite *satellite, v3 point, v2 *place)
{
    const float distance = satellite->perch.distance;
    const float scale = SATELLITE_FOCUS / (distance - v3_dot(point, satellite->over));
    *place = V2(v3_dot(point, satellite->east) * scale, -v3_dot(point, satellite->north) * scale);
    return v3_dot(point, v3_unit(v3_sub(v3_scale(satellite->over, distance), point)));
}

bool satellite_pick(const struct satellite *satellite, v2 place, v3 *point)
{
    const v3 eye = v3_scale(satellite->over, satellite->perch.distance);
    v3 ray = v3_scale(satellite->over, -SATELLITE_FOCUS);
    ray = v3_unit(v3_along(v3_along(ray, satellite->east, place.x), satellite->north, -place.y));
    const float along = -v3_dot(eye, ray);
    const float within = along * along + 1 - v3_dot(eye, eye);
    *point = v3_along(eye, ray, along - sqrtf(fmaxf(within, 0)));
    return within >= 0;
}
