/* The social overlay: arcs from one person's feet to another's, and a badge for each one's group.
 * It is drawn flat over the scene, so that roofs and hills hide none of it. */
#include "screens/society/society.h"

#include "common/columns.h"
#include "common/sheet.h"

enum {
    MOST_SEGMENTS = 6, /* of half an arc */
    MOST_BADGES = 1500,
    MOST_OPINIONS = 32
};

static const float SEGMENT_LENGTH = 30;
static const float BOW = 0.16F;   /* how far an arc's middle is from straight, against its length */
static const float VEIL = 0.35F;  /* over the scene, so that thin lines stand out */
static const float FADED = 0.25F; /* what does not concern the person or the group pointed at */
static const float WIDTHS[BOND_KINDS + 1] = {3.2F, 1.5F, 3.2F, 1.5F, 4, 4, 0.8F};
static const float LARGEST_BADGE = 7, SMALLEST_BADGE = 3.5F, BADGE_RANGE = 600;

struct pen {
    struct colour colour;
    float width;
    bool is_broken; /* ill will, which so shows without its colour */
    bool is_cased;
};

static struct pen pen_of(const struct society *society, enum bond_kind kind)
{
    const bool is_felt = kind != BOND_KINDS;
    return (struct pen){.colour = is_felt ? society->colours[kind] : colour_faded(INK, 0.45F),
                        .width = WIDTHS[kind],
                        .is_broken = kind == BOND_FOE || kind == BOND_DISLIKE || kind == BOND_RIVAL,
                        .is_cased = WIDTHS[kind] > 2};
}

static void draw_segment(struct ui *ui, struct pen pen, v2 from, v2 to)
{
    if (pen.is_broken)
        glm_vec2_lerp(from.raw, to.raw, 0.72F, to.raw);
    if (pen.is_cased)
        ui_line(ui, from, to, pen.width + 2,
                colour_faded(BACKDROP, 0.5F * (float)pen.colour.a / UINT8_MAX));
    ui_line(ui, from, to, pen.width, pen.colour);
}

void draw_bond_stroke(struct ui *ui, const struct society *society, enum bond_kind kind, v2 from,
                      v2 to)
{
    const v2 middle = V2((from.x + to.x) / 2, (from.y + to.y) / 2);
    draw_segment(ui, pen_of(society, kind), from, middle);
    draw_segment(ui, pen_of(society, kind), middle, to);
}

void draw_group_badge(struct ui *ui, v2 middle, float radius, struct colour colour)
{
    const float rim = 1.3F * radius;
    draw_diamond(ui, middle, V2(rim, rim), colour_faded(BACKDROP, (float)colour.a / UINT8_MAX));
    draw_diamond(ui, middle, V2(radius, radius), colour);
}

/* What one frame of it is drawn from. */
struct drawing {
    const struct society *society;
    struct desk *desk;
    const int32_t *groups;            /* of each person's row, or NULL */
    int32_t group;                    /* that stands out, or -1 */
    int32_t person;                   /* likewise, or 0 */
    struct rect taken[MOST_OPINIONS]; /* by opinions, which go on top of the lines */
    float opinions[MOST_OPINIONS];
    size_t opinion_count;
};

static bool find_feet(const struct desk *desk, const struct person *person, v2 *out)
{
    if (person == NULL || person->away || person->at.z > (float)desk->control->cutaway + 0.5F ||
        !lens_project(&desk->control->camera.lens, person->at, out))
        return false;
    glm_vec2_divs(out->raw, ui_scale(desk->ui), out->raw);
    return true;
}

/* It bows upwards. */
static v2 on_arc(const v2 ends[2], float share)
{
    const v2 along = V2(ends[1].x - ends[0].x, ends[1].y - ends[0].y);
    const float rise = 4 * share * (1 - share) * BOW;
    return V2(ends[0].x + along.x * share,
              ends[0].y + along.y * share - rise * glm_vec2_norm((float *)along.raw));
}

static void draw_half(struct ui *ui, struct pen pen, const v2 ends[2], int end)
{
    const float length = glm_vec2_distance((float *)ends[0].raw, (float *)ends[1].raw) / 2;
    const int segments = (int)glm_clamp(length / SEGMENT_LENGTH + 1, 2, MOST_SEGMENTS);
    const float step = 0.5F / (float)segments;
    for (int i = 0; i < segments; i++) {
        const float share = 0.5F * (float)end + step * (float)i;
        draw_segment(ui, pen, on_arc(ends, share), on_arc(ends, share + step));
    }
}

/* What the one whose bonds these are thinks of the other. */
static void note_opinion(struct drawing *drawing, const struct bond *bond, const v2 ends[2])
{
    struct ui *ui = drawing->desk->ui;
    const int own = bond->ids[1] == drawing->society->subject;
    const struct rect rect = RECT(ends[!own].x - 17, ends[!own].y + 10, 34, 16);
    if (isnan(bond->opinions[own]) || ui_meets_panel(ui, rect) ||
        drawing->opinion_count == MOST_OPINIONS ||
        rect_meets_any(rect, drawing->taken, drawing->opinion_count))
        return;
    drawing->taken[drawing->opinion_count] = rect;
    drawing->opinions[drawing->opinion_count++] = bond->opinions[own];
}

static void draw_opinions(const struct drawing *drawing)
{
    struct ui *ui = drawing->desk->ui;
    for (size_t i = 0; i < drawing->opinion_count; i++) {
        const float opinion = drawing->opinions[i];
        ui_frame(ui, drawing->taken[i], 4, SURFACE, SURFACE);
        ui_text(ui, drawing->taken[i], TYPE_SMALL, ALIGN_CENTRE, opinion < 0 ? BAD : GOOD,
                ui_format(ui, "%+.0f", opinion));
    }
}

static bool is_in_group(const struct drawing *drawing, const struct person *person)
{
    const size_t row = people_row(&drawing->desk->game->people, person);
    return drawing->group < 0 ||
           (drawing->groups != NULL && drawing->groups[row] == drawing->group);
}

static bool is_wanted(const struct society *society, enum bond_kind kind)
{
    return kind != BOND_KINDS && society->shown[kind];
}

/* Returns whether it is in sight. */
static bool draw_bond(struct drawing *drawing, const struct bond *bond, bool has_room)
{
    const struct society *society = drawing->society;
    struct ui *ui = drawing->desk->ui;
    if (!is_wanted(society, bond->kinds[0]) && !is_wanted(society, bond->kinds[1]))
        return false;
    v2 ends[2];
    bool in_sight = false, in_group = false;
    for (int end = 0; end < 2; end++) {
        const struct person *person = people_find(&drawing->desk->game->people, bond->ids[end]);
        if (!find_feet(drawing->desk, person, &ends[end]))
            return false;
        in_sight |= rect_holds(ui_screen(ui), ends[end]);
        in_group |= is_in_group(drawing, person);
    }
    const bool is_theirs = bond->ids[0] == drawing->person || bond->ids[1] == drawing->person;
    if (!in_sight || !in_group || !(has_room || is_theirs))
        return in_sight && in_group;
    for (int end = 0; end < 2; end++) {
        const enum bond_kind kind = bond->kinds[end];
        struct pen pen = pen_of(society, is_wanted(society, kind) ? kind : BOND_KINDS);
        pen.colour = colour_faded(pen.colour, drawing->person == 0 || is_theirs ? 1 : FADED);
        draw_half(ui, pen, ends, end);
    }
    if (society->subject != 0)
        note_opinion(drawing, bond, ends);
    return true;
}

static void draw_badges(const struct drawing *drawing)
{
    const struct desk *desk = drawing->desk;
    const struct sheet groups = sheet_open(desk->game->rules, "Groups");
    struct colour *colours = allocate(groups.rows + 1, sizeof *colours);
    for (size_t group = 0; group < groups.rows; group++)
        colours[group] = colour_opaque(sheet_colour(groups, group, "Color"));
    const struct people *people = &desk->game->people;
    for (size_t row = 0, drawn = 0; row < people->list.count && drawn < MOST_BADGES; row++) {
        const struct person *person = &people->list.items[row];
        v2 feet;
        if (drawing->groups[row] < 0 || !is_in_group(drawing, person) ||
            !find_feet(desk, person, &feet) || !rect_holds(ui_screen(desk->ui), feet))
            continue;
        const float range = v3_length(v3_sub(person->at, desk->control->camera.lens.eye));
        draw_group_badge(desk->ui, feet,
                         glm_clamp(BADGE_RANGE / range, SMALLEST_BADGE, LARGEST_BADGE),
                         colours[drawing->groups[row]]);
        drawn++;
    }
    free(colours);
}

void society_draw(struct society *society, struct desk *desk)
{
    society_follow(society, desk);
    ui_fill(desk->ui, ui_screen(desk->ui), colour_faded(BACKDROP, VEIL));
    const thorp_frame *standing = game_ask(desk->game, "standing", NULL);
    const bool is_current = thorp_frame_rows(standing) == desk->game->people.list.count;
    const int32_t group =
        society->pointed_group >= 0 ? society->pointed_group : society->only_group;
    struct drawing drawing = {.society = society,
                              .desk = desk,
                              .groups = is_current ? column_integers(standing, "group") : NULL,
                              .group = society->shows_groups ? group : -1,
                              .person = desk->control->hovered};
    society->drawn = society->left_out = 0;
    const bool lacks_subject = society->for_selected && society->subject == 0;
    for (size_t i = 0; !lacks_subject && i < society->bonds.count; i++) {
        const bool has_room = society->drawn < society->most_bonds;
        if (!draw_bond(&drawing, &society->bonds.items[i], has_room))
            continue;
        if (has_room)
            society->drawn++;
        else
            society->left_out++;
    }
    if (society->shows_groups && drawing.groups != NULL)
        draw_badges(&drawing);
    draw_opinions(&drawing);
}
