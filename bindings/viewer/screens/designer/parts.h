/* What the designer's files share. */
#ifndef VIEWER_SCREENS_DESIGNER_PARTS_H
#define VIEWER_SCREENS_DESIGNER_PARTS_H

#include "game/design.h"
#include "screens/designer/designer.h"
#include "screens/kit/kit.h"

/* The studio's keys, above those of any person. */
#define STAGE_KEY UINT32_MAX
#define ROSTER_KEY(row) (UINT32_MAX - 1 - (uint32_t)(row))

/* After the first, in the order of the choices of AppearanceSliders.Tab. */
enum design_tab {
    TAB_PERSON,
    TAB_BODY,
    TAB_FACE,
    TAB_HAIR,
    TAB_VOICE,
    DESIGN_TABS
};

enum {
    DESIGN_NAMES = 3
};

struct design_form {
    int tab;
    struct scroll scroll;
    struct field names[DESIGN_NAMES];
    char nickname[THORP_MAX_NAME_BYTES + 1]; /* from before the typing began */
};

/* form.c. A change that is refused says why in `refusal`, and any other clears that. */
bool design_form_show(struct design_form *form, struct ui *ui, struct rect room,
                      struct design *design, thorp_error *refusal);

struct design_stage {
    bool shows_face, hides_hat;
    int pose;
    float turn; /* radians */
    float closeness, seconds;
    float held_at; /* the pointer's x, while it turns them */
    bool is_held;
};

/* stage.c */
void design_stage_show(struct design_stage *stage, struct desk *desk, struct rect room,
                       const struct design *design);

/* Such as "Elf farmer, 123". */
const char *design_summary(struct ui *ui, const struct design *design);

/* A key such as DarkBrownHair, as words. */
const char *spelt_out(struct ui *ui, const char *key);

const char *characters_folder(const struct desk *desk);

#endif
