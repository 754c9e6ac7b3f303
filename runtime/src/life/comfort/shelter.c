/* Finding a room to wait out the weather in. */
#include "life/comfort/parts.h"

struct seeker {
    const struct comfort *comfort;
    size_t row;
    float least_mood; /* of a room that is worth the walk */
};

static bool is_comfortable(const void *asker, size_t room)
{
    const struct seeker *seeker = asker;
    const float temperature = (float)seeker->comfort->rooms->temperature[room];
    return comfort_mood(seeker->comfort, seeker->row, temperature, 0) >= seeker->least_mood;
}

/* `gain` is by how much its air must be better for the mood than that outside. */
static bool find_room(const struct comfort *comfort, size_t row, struct cell footing, uint64_t luck,
                      float gain, struct cell *out)
{
    const struct rooms *rooms = comfort->rooms;
    if (rooms->table->rows == 0)
        return false;
    const int32_t map = comfort->bodies->map[row];
    const struct sky sky = weather_sky(rooms->air.weather, map);
    const float outside = comfort_mood(comfort, row, sky.temperature, sky.rain);
    const struct seeker seeker = {comfort, row, outside + gain};
    const struct room_search search = {.map = map,
                                       .from = footing,
                                       .radius = comfort->rules.shelter_radius,
                                       .luck = luck,
                                       .accepts = is_comfortable,
                                       .asker = &seeker};
    return seeker.least_mood <= 0 && rooms_find_spot(rooms, &search, out);
}

bool comfort_find_shelter(const struct comfort *comfort, size_t row, struct cell footing,
                          uint64_t luck, struct cell *out)
{
    return find_room(comfort, row, footing, luck, comfort->rules.shelter_mood, out);
}

bool comfort_find_room(const struct comfort *comfort, size_t row, struct cell footing,
                       uint64_t luck, struct cell *out)
{
    return find_room(comfort, row, footing, luck, 0, out);
}
