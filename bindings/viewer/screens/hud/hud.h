/* The HUD's state, and what windows.c does for hud.c. */
#ifndef VIEWER_SCREENS_HUD_HUD_H
#define VIEWER_SCREENS_HUD_HUD_H

#include "screens/hud/parts.h"
#include "screens/society/society.h"

/* Those before DEV_WINDOW are on the bottom bar. */
enum hud_window {
    NO_WINDOW,
    COLONISTS_WINDOW,
    TASKS_WINDOW,
    WORK_WINDOW,
    BUILD_WINDOW,
    ZONES_WINDOW,
    GATHER_WINDOW,
    MINE_WINDOW,
    SPECIES_WINDOW,
    TOWN_WINDOW,
    DEV_WINDOW,
    SOCIETY_WINDOW,
    CHARTS_WINDOW
};

struct hud {
    enum hud_window window;
    bool is_new_colony;
    struct colonist_bar colonist_bar;
    struct news news;
    struct person_panel person_panel;
    struct thing_panel thing_panel;
    struct scroll colonists, species, routines;
    struct task_list tasks;
    struct work_panel work_panel;
    struct build_menu build_menu;
    struct order_box order_box;
    struct order_log order_log;
    struct dev_panel dev_panel;
    struct workshop workshop;
    struct society society;
    struct charts charts;
    struct overworld *overworld;
    struct pause *pause;
};

void open_window(struct hud *hud, struct desk *desk, enum hud_window window);
void toggle_window(struct hud *hud, struct desk *desk, enum hud_window window);
void windows_take_keys(struct hud *hud, struct desk *desk);

/* Both stand on the bottom of `room`. */
void window_show(struct hud *hud, struct desk *desk, struct rect room);
void bottom_bar_show(struct hud *hud, struct desk *desk, struct rect room);
#define BAR_HEIGHT 34.0F

#endif
