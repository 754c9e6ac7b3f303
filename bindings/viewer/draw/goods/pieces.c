#include "draw/goods/pieces.h"

#include "common/columns.h"
#include "game/town.h"

#define LEAF_GREEN RGB(0x578F40)

/* A form's top is lower than its box's. What a piece stands on is older, and mostly not by much. */
static void settle_last(struct furnishings *furnishings)
{
    size_t under = furnishings->list.count - 1;
    v3 *at = &furnishings->list.items[under].article.at;
    while (under-- > 0) {
        const struct furnishing *piece = &furnishings->list.items[under];
        if (furnishing_holds(piece, v3_sub(*at, V3(0, 0, 0.5F)))) {
            at->z = form_sketch(piece->form)->rest > 0 ? furnishing_top(piece).z : at->z;
            return;
        }
    }
}

/* A town's fires out of doors are never out, and its braziers go with their rooms' lights. */
static bool is_alight(const struct town *town, const struct furnishing *piece, bool is_light)
{
    if (town == NULL || form_sketch(piece->form)->flame[3] == 0)
        return false;
    const struct premises *room = premises_near(&town->rooms, piece->article.at, 0);
    return room == NULL || (is_light && room->is_lit);
}

/* A planter's flowers are green until they are ripe. Both lists are in the order of ids. */
static void ripen_planters(struct furnishings *furnishings, struct game *game, const int32_t *ids)
{
    const thorp_frame *planters = game_ask(game, "Planters.List", NULL);
    const int32_t *wanted = column_integers(planters, "id");
    size_t row = 0;
    for (size_t planter = 0; planter < thorp_frame_rows(planters); planter++) {
        while (row + 1 < furnishings->list.count && ids[row] < wanted[planter])
            row++;
        if (ids[row] == wanted[planter] && cell_number(planters, "growth", planter) < 1)
            furnishings->list.items[row].article.accent = LEAF_GREEN;
    }
}

void furnishings_read(struct furnishings *furnishings, struct game *game,
                      const struct styles *styles)
{
    const thorp_frame *frame = game_ask(game, "furniture", NULL);
    furnishings->list.count = 0;
    if (thorp_frame_rows(frame) == 0)
        return;
    const int32_t *kinds = column_integers(frame, "kind");
    const int32_t *materials = column_integers(frame, "material");
    const int32_t *facings = column_integers(frame, "facing");
    const int32_t *stores = column_integers(frame, "store");
    const int32_t *uses = column_integers(frame, "use");
    const int32_t *lows = column_integers(frame, "min");
    const int32_t *highs = column_integers(frame, "max");
    const int32_t bed = column_label(frame, "use", "bed");
    const int32_t seat = column_label(frame, "use", "seat");
    const int32_t chest = column_label(frame, "use", "chest");
    const int32_t light = column_label(frame, "use", "light");
    for (size_t row = 0; row < thorp_frame_rows(frame); row++) {
        struct furnishing *piece = LIST_ADD(furnishings->list);
        *piece = (struct furnishing){
            .form = styles->furniture[kinds[row]].form,
            .article = styles_piece(styles, kinds[row], materials[row], &lows[3 * row],
                                    &highs[3 * row], facings[row]),
            .store = stores[row],
            .is_bed = uses[row] == bed,
            .is_seat = uses[row] == seat,
            .is_chest = uses[row] == chest,
        };
        piece->is_alight = is_alight(game->town, piece, uses[row] == light);
        if (styles->furniture[kinds[row]].is_loose)
            settle_last(furnishings);
    }
    ripen_planters(furnishings, game, column_integers(frame, "id"));
}

bool furnishing_holds(const struct furnishing *piece, v3 point)
{
    const struct article *box = &piece->article;
    const v3 off = v3_sub(point, box->at);
    if (fabsf(off.x) + fabsf(off.y) > box->size.x + box->size.y)
        return false; /* as most are, and more cheaply */
    return off.z > -0.5F && off.z < box->size.z &&
           fabsf(v3_dot(off, facing(box->yaw, 0))) < box->size.x / 2 &&
           fabsf(v3_dot(off, right_of(box->yaw))) < box->size.y / 2;
}

v3 furnishing_top(const struct furnishing *piece)
{
    return article_point(&piece->article, V3(0, 0, form_sketch(piece->form)->rest));
}
