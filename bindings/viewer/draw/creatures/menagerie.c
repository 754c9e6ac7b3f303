#include "draw/creatures/menagerie.h"

enum {
    VERTICES,
    CORNERS,
    ENTRIES,
    RECORDS
};

static const struct attribute RECORD_FIELD = {3, 1, GL_UNSIGNED_INT, offsetof(struct entry, record),
                                              false};

void menagerie_init(struct menagerie *menagerie, const struct animals *animals)
{
    struct model model = {0};
    menagerie->exhibits = allocate(animals->kinds + 1, sizeof *menagerie->exhibits);
    for (size_t kind = 0; kind < animals->kinds; kind++) {
        struct exhibit *exhibit = &menagerie->exhibits[kind];
        exhibit->anatomy = anatomy_of(&animals->breeds[kind]);
        for (enum fineness fineness = 0; fineness < FINENESSES; fineness++) {
            exhibit->meshes[fineness].first = model.corners.count;
            add_creature((struct easel){&model, &exhibit->anatomy, fineness});
            exhibit->meshes[fineness].count = model.corners.count - exhibit->meshes[fineness].first;
        }
    }
    glGenVertexArrays(1, &menagerie->array);
    glGenBuffers(COUNT_OF(menagerie->buffers), menagerie->buffers);
    glGenTextures(1, &menagerie->record_texture);
    troupe_send_model(&model, menagerie->array, menagerie->buffers[VERTICES],
                      menagerie->buffers[CORNERS]);
}

void menagerie_release(struct menagerie *menagerie)
{
    glDeleteBuffers(COUNT_OF(menagerie->buffers), menagerie->buffers);
    glDeleteTextures(1, &menagerie->record_texture);
    glDeleteVertexArrays(1, &menagerie->array);
    free(menagerie->exhibits);
    free(menagerie->records.items);
    free(menagerie->entries.items);
}

void menagerie_clear(struct menagerie *menagerie)
{
    menagerie->records.count = menagerie->entries.count = 0;
}

struct creature_record *menagerie_add(struct menagerie *menagerie, int32_t kind, enum role role,
                                      enum fineness fineness)
{
    const uint32_t batch = ((uint32_t)kind * FINENESSES + fineness) * ROLES + role;
    *LIST_ADD(menagerie->entries) = (struct entry){batch, (uint32_t)menagerie->records.count};
    return LIST_ADD(menagerie->records);
}

static int compare_batches(const void *a, const void *b)
{
    return (int)((const struct entry *)a)->batch - (int)((const struct entry *)b)->batch;
}

void menagerie_send(struct menagerie *menagerie)
{
    if (menagerie->entries.count == 0)
        return;
    qsort(menagerie->entries.items, menagerie->entries.count, sizeof(struct entry),
          compare_batches);
    gl_fill(GL_ARRAY_BUFFER, menagerie->buffers[ENTRIES], menagerie->entries.items,
            LIST_BYTES(menagerie->entries), GL_STREAM_DRAW);
    gl_fill(GL_TEXTURE_BUFFER, menagerie->buffers[RECORDS], menagerie->records.items,
            LIST_BYTES(menagerie->records), GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + UNIT_OWN);
    glBindTexture(GL_TEXTURE_BUFFER, menagerie->record_texture);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, menagerie->buffers[RECORDS]);
}

void menagerie_draw(const void *self, enum role role, struct tally *tally)
{
    const struct menagerie *menagerie = self;
    const struct entry *entries = menagerie->entries.items;
    glBindVertexArray(menagerie->array);
    glBindBuffer(GL_ARRAY_BUFFER, menagerie->buffers[ENTRIES]);
    glActiveTexture(GL_TEXTURE0 + UNIT_OWN);
    glBindTexture(GL_TEXTURE_BUFFER, menagerie->record_texture);
    for (size_t first = 0, end = 0; first < menagerie->entries.count; first = end) {
        const uint32_t batch = entries[first].batch;
        while (end < menagerie->entries.count && entries[end].batch == batch)
            end++;
        if (batch % ROLES != role)
            continue;
        const struct exhibit *exhibit = &menagerie->exhibits[batch / ROLES / FINENESSES];
        const size_t fineness = batch / ROLES % FINENESSES;
        const size_t corners = exhibit->meshes[fineness].count;
        gl_attributes(&RECORD_FIELD, 1, sizeof *entries, first * sizeof *entries, true);
        glDrawElementsInstanced(GL_TRIANGLES, (GLsizei)corners, GL_UNSIGNED_INT,
                                gl_offset(exhibit->meshes[fineness].first * sizeof(uint32_t)),
                                (GLsizei)(end - first));
        tally->triangles += corners / 3 * (end - first);
        tally->calls++;
    }
}
