#include "scenes.h"

thorp_status submit(struct scene *scene)
{
    return thorp_sim_submit(scene->sim, scene->call->name, scene->call->arguments, NULL, NULL);
}

thorp_status query(struct scene *scene)
{
    const struct call *call = scene->call;
    return thorp_sim_query(scene->sim, call->name, call->arguments, &scene->frame, NULL);
}

thorp_status fork_it(struct scene *scene)
{
    return thorp_sim_fork(scene->sim, NULL, NULL, &scene->made, NULL);
}

thorp_status attempt(void *context)
{
    struct scene *scene = context;
    return scene->call->make(scene);
}

void clear_scene(struct scene *scene)
{
    thorp_sim_destroy(scene->sim);
    thorp_frame_release(scene->view);
    thorp_sim_destroy(scene->made);
    thorp_world_destroy(scene->world);
    thorp_replay_destroy(scene->replay);
    thorp_frame_release(scene->frame);
    thorp_free(scene->bytes);
    scene->made = NULL;
    scene->world = NULL;
    scene->replay = NULL;
    scene->frame = NULL;
    scene->bytes = NULL;
}
