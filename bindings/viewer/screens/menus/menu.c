#include "screens/screens.h"

struct menu *menu_create(const struct desk *desk) { (void)desk; return NULL; }
void menu_destroy(struct menu *menu) { (void)menu; }
void menu_show(struct menu *menu, struct desk *desk) { (void)menu, (void)desk; }
void menu_tell(struct menu *menu, const char *refusal) { (void)menu, (void)refusal; }
void loading_show(struct desk *desk, struct progress progress) { (void)desk, (void)progress; }
struct pause *pause_create(void) { return NULL; }
void pause_destroy(struct pause *pause) { (void)pause; }
void pause_open(struct pause *pause, struct desk *desk, enum pause_page page) { (void)pause, (void)desk, (void)page; }
void pause_show(struct pause *pause, struct desk *desk) { (void)pause, (void)desk; }
void replay_bar_show(struct desk *desk, struct rect rect) { (void)desk, (void)rect; }
