/* What a signpost says, on a board over it, once the camera is near enough to read it. */
#include "screens/hud/parts.h"

#include "common/columns.h"
#include "game/town.h"

static const float FARTHEST = 90; /* voxels from the eye */
static const float POST_HEIGHT = 9.5F;
static const float ARM_HEIGHT = 20, POINT = 9;
#define BOARD RGB(0xEADBB8)
#define LETTERS RGB(0x3A2A1C)

/* It points as it does on the screen: -1 to the left, and 1 to the right. */
static void draw_arm(struct ui *ui, v2 post, float side, const char *text)
{
    const float width = ui_text_width(ui, TYPE_SMALL, text) + 2 * GAP;
    const struct rect board = RECT(post.x - width / 2, post.y - ARM_HEIGHT, width, ARM_HEIGHT - 2);
    if (ui_meets_panel(ui, board))
        return;
    const v2 end = V2(post.x + side * width / 2, rect_middle(board).y);
    const v2 point[] = {V2(end.x, end.y - side * board.height / 2), V2(end.x + side * POINT, end.y),
                        V2(end.x, end.y + side * board.height / 2)};
    ui_fill(ui, board, BOARD);
    ui_polygon(ui, point, COUNT_OF(point), BOARD);
    ui_text(ui, board, TYPE_SMALL, ALIGN_CENTRE, LETTERS, text);
}

static bool can_be_read(const struct desk *desk, v3 top, v2 *pixel)
{
    const struct lens *lens = &desk->control->camera.lens;
    const v3 way = v3_sub(lens->eye, top);
    const float distance = v3_length(way);
    return distance > 0 && distance < FARTHEST && lens_project(lens, top, pixel) &&
           !game_cast(desk->game, top, way, distance, desk->control->cutaway, false).found;
}

void signposts_show(struct desk *desk)
{
    const thorp_frame *arms = desk->game->signposts;
    const int32_t *cells = column_integers(arms, "cell");
    const v3 right = right_of(desk->control->camera.lens.yaw);
    const float scale = ui_scale(desk->ui);
    float above = 0;
    for (size_t row = 0; row < thorp_frame_rows(arms); row++) {
        const int32_t *cell = &cells[3 * row];
        const bool shares_post = row > 0 && memcmp(cell, cell - 3, 3 * sizeof *cell) == 0;
        above = shares_post ? above + ARM_HEIGHT : 0;
        v2 pixel;
        if (!can_be_read(desk, v3_add(cell_middle(cell), V3(0, 0, POST_HEIGHT)), &pixel))
            continue;
        const v3 way = way_of_side(column_integers(arms, "facing")[row]);
        draw_arm(desk->ui, V2(pixel.x / scale, pixel.y / scale - above),
                 v3_dot(way, right) < 0 ? -1 : 1, cell_text(arms, "destination", row));
    }
}
