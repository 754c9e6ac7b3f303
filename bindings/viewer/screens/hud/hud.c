#include "screens/screens.h"

struct hud *hud_create(const struct desk *desk) { (void)desk; return NULL; }
void hud_destroy(struct hud *hud) { (void)hud; }
void hud_show(struct hud *hud, struct desk *desk) { (void)hud, (void)desk; }
