/* The parts of the HUD that show items, zones, building and work. parts.h includes this. */
#ifndef VIEWER_SCREENS_HUD_ECONOMY_H
#define VIEWER_SCREENS_HUD_ECONOMY_H

#include "screens/kit/kit.h"

#define TOP_SKILL 20.0F
#define LOW_FOOD_DAYS 1.0

/* ---- Words, which last for the frame ---- */

const char *row_label(const struct desk *desk, const char *file, size_t row);

/* A good is the key of an item or a group. */
const char *amount_text(const struct desk *desk, const char *good, double count);
double stock_of(struct game *game, const char *good); /* on this map's ground, unreserved */

/* What a row of Furniture.csv or Recipes.csv takes, and what an answer of `plan` does. */
const char *ingredients_text(const struct desk *desk, const char *file, size_t row);
const char *cost_text(const struct desk *desk, const thorp_frame *estimate);

int32_t record_integer(struct frame_record record, const char *column);
const char *record_text(struct frame_record record, const char *column);
const char *thing_label(const struct desk *desk, enum thing_kind kind, struct frame_record record);

/* Of a row of `bills`, `Items.List` and `tasks`. */
const char *bill_label(const struct desk *desk, struct frame_record bill);
const char *stack_text(struct ui *ui, struct frame_record stack);
const char *task_state(struct ui *ui, struct frame_record task);

/* ---- The windows of tools ---- */

enum icon {
    ICON_CUT,
    ICON_FORAGE,
    ICON_FISH,
    ICON_HUNT,
    ICON_TAME,
    ICON_HAUL,
    ICON_STOCKPILE,
    ICON_FIELD,
    ICON_PASTURE,
    ICON_AREA,
    ICON_REMOVE,
    ICON_DISTRICT,
    /* In the order of the zones' options. */
    ICON_RECTANGLE,
    ICON_ELLIPSE,
    ICON_DIAMOND,
    ICON_LINE,
    ICON_CORNER,
    ICON_CENTRE,
    ICON_FILLED,
    ICON_OUTLINE,
    ICONS
};

/* The icon is over the label in one that is taller than a ROW, and else beside it. */
bool icon_button(struct ui *ui, struct rect rect, enum icon icon, const char *label, unsigned look);

void gather_show(struct desk *desk, struct rect room);
#define GATHER_HEIGHT 114.0F
void zones_show(struct desk *desk, struct rect room);
#define ZONES_HEIGHT 186.0F

struct design_cost;

struct build_menu {
    size_t category;
    struct scroll scroll;
    LIST(struct design_cost) design_costs; /* by row, as far as they are known */
};

void build_menu_show(struct build_menu *menu, struct desk *desk, struct rect room);
#define BUILD_HEIGHT 320.0F

struct editor {
    struct field field;
    char known[2 * FIELD_BYTES + 1]; /* the colony's text, when the field was last given it */
};

/* A field that follows a text of the colony's. Returns whether another was entered. */
bool edit_text(struct desk *desk, struct rect rect, struct editor *editor, const char *hint,
               const char *text);

/* ---- The work panel ---- */

struct district_pane {
    size_t chosen;
    struct scroll list, details;
    struct editor name;
};

void districts_show(struct district_pane *pane, struct desk *desk, struct rect room);

struct work_panel {
    int tab;
    struct district_pane districts;
    struct scroll scroll;
};

void work_panel_show(struct work_panel *panel, struct desk *desk, struct rect room);
float work_panel_height(const struct game *game);
void work_grid_show(struct scroll *scroll, struct desk *desk, struct rect room);

/* ---- The panel of a zone, a piece of furniture or a blueprint. Its parts are cut from the top of
 * `from`. ---- */

struct zone_panel {
    struct editor name, filter;
};

void zone_show(struct zone_panel *panel, struct desk *desk, struct rect *from,
               struct frame_record zone);

enum {
    FIRST_BILL_COUNT = 5
};

struct bill_draft {
    int mode;
    int32_t count;
};

void bills_show(struct bill_draft *draft, struct desk *desk, struct rect *from,
                struct frame_record station);

struct thing_panel {
    struct thing_id shown;
    struct scroll scroll;
    struct zone_panel zone;
    struct bill_draft bill;
};

void thing_panel_show(struct thing_panel *panel, struct desk *desk, struct rect room);

/* ---- Tabs of the selected colonist ---- */

struct schedule_brush {
    size_t plan;
    bool stroking;
    size_t start; /* the hour */
};

void schedule_show(struct schedule_brush *brush, struct desk *desk, struct rect *from,
                   const struct person *person);
void skills_show(struct desk *desk, struct rect *from, size_t row);
void inventory_show(struct desk *desk, struct rect *from, const struct person *person);

#endif
