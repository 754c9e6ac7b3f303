/* The camera. It turns about an anchor on the ground, or looks from a person's head. */
#ifndef VIEWER_CONTROL_CAMERA_H
#define VIEWER_CONTROL_CAMERA_H

#include "game/game.h"

/* Where a picture is taken from. */
struct lens {
    v3 eye;
    float yaw, pitch, field_of_view; /* see `facing` */
    float near, far;
    v2 size; /* of the window, in pixels */
    mat4 world_to_clip;
};

/* Fills in the rest from the eye and its angles. */
void lens_focus(struct lens *lens, v2 size, float far);

/* The unit direction through a pixel. */
v3 lens_ray(const struct lens *lens, v2 pixel);

/* A point's pixel; false if it is behind the eye. */
bool lens_project(const struct lens *lens, v3 point, v2 *pixel);

enum camera_mode {
    CAMERA_ANCHORED,
    CAMERA_FOLLOWING, /* the anchor goes with a person */
    CAMERA_WATCHING,  /* through their eyes */
    CAMERA_POSSESSING,
    CAMERA_MODES
};

extern const char *const CAMERA_MODE_NAMES[CAMERA_MODES];

struct orbit {
    v3 anchor;
    float yaw, pitch, distance;
};

/* From a person's head, or from behind it. */
struct gaze {
    float yaw, pitch;
    v2 aside; /* what free look adds to those two */
    float distance, shown_distance;
    float sunk; /* the share of its height that the head has lost by sitting or lying */
};

/* Camera.csv, with angles in radians. */
struct camera_rules {
    float field_of_view, eye_field_of_view;
    float min_distance, max_distance, min_pitch, max_pitch;
    float zoom_step, pan_speed, turn_speed, drag_turn, edge_width;
    float smoothing, height_smoothing, clearance, blend_seconds;
    float eye_height, max_view_distance, view_distance_step, shoulder_offset;
    float look_turn, look_pitch;
    int32_t cutaway_step;
};

struct camera {
    struct camera_rules rules;
    enum camera_mode mode;
    int32_t subject;          /* whom it goes with, unless it is anchored */
    struct orbit goal, orbit; /* where it is sent, and where it has got to */
    float lift;               /* pitch that it adds to see over the ground */
    float aim_height;         /* of what it looks at, above the anchor */
    struct gaze gaze;
    struct lens lens;

    struct orbit flown_from; /* in a scripted blend, during which it heeds no input */
    float flown, flight_seconds;
    struct lens cut_from; /* while it moves into or out of a head */
    float cut_left;
};

/* Looks at the town's centre, the first colonist, or the middle of the map. */
void camera_init(struct camera *camera, const struct game *game);
void camera_set_mode(struct camera *camera, enum camera_mode mode, const struct person *subject);
bool camera_is_personal(const struct camera *camera);

/* These send it somewhere. The first takes voxels to the right and ahead, and ends following. */
void camera_pan(struct camera *camera, v2 move);
void camera_turn(struct camera *camera, float yaw, float pitch);
void camera_zoom(struct camera *camera, float steps);

/* A scripted blend, or with 0 seconds a cut. The anchor's height is the ground's. */
void camera_fly(struct camera *camera, struct orbit to, float seconds);

void camera_update(struct camera *camera, const struct game *game, int32_t cutaway, v2 size,
                   float seconds);

#endif
