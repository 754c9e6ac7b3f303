#include "ui/rect.h"

struct rect cut_top(struct rect *from, float height)
{
    const struct rect strip = {from->x, from->y, from->width, height};
    from->y += height;
    from->height -= height;
    return strip;
}

struct rect cut_bottom(struct rect *from, float height)
{
    from->height -= height;
    return RECT(from->x, from->y + from->height, from->width, height);
}

struct rect cut_left(struct rect *from, float width)
{
    const struct rect strip = {from->x, from->y, width, from->height};
    from->x += width;
    from->width -= width;
    return strip;
}

struct rect cut_right(struct rect *from, float width)
{
    from->width -= width;
    return RECT(from->x + from->width, from->y, width, from->height);
}

struct rect cut_row(struct rect *from, float height)
{
    const struct rect strip = cut_top(from, height);
    cut_top(from, GAP);
    return strip;
}

struct rect cut_column(struct rect *from, float width)
{
    const struct rect strip = cut_left(from, width);
    cut_left(from, GAP);
    return strip;
}

struct rect rect_column(struct rect whole, size_t index, size_t count)
{
    const float pitch = (whole.width + GAP) / (float)count;
    return RECT(whole.x + pitch * (float)index, whole.y, pitch - GAP, whole.height);
}

struct rect rect_inset(struct rect rect, float x, float y)
{
    return RECT(rect.x + x, rect.y + y, rect.width - 2 * x, rect.height - 2 * y);
}

struct rect rect_centred(struct rect within, float width, float height)
{
    return rect_inset(within, (within.width - width) / 2, (within.height - height) / 2);
}

struct rect rect_overlap(struct rect a, struct rect b)
{
    const v2 low = V2(fmaxf(a.x, b.x), fmaxf(a.y, b.y));
    const v2 high = V2(fminf(a.x + a.width, b.x + b.width), fminf(a.y + a.height, b.y + b.height));
    return RECT(low.x, low.y, fmaxf(high.x - low.x, 0), fmaxf(high.y - low.y, 0));
}

v2 rect_middle(struct rect rect)
{
    return V2(rect.x + rect.width / 2, rect.y + rect.height / 2);
}

bool rect_holds(struct rect rect, v2 point)
{
    return point.x >= rect.x && point.x < rect.x + rect.width && point.y >= rect.y &&
           point.y < rect.y + rect.height;
}

bool rect_meets_any(struct rect rect, const struct rect *others, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const struct rect shared = rect_overlap(rect, others[i]);
        if (shared.width > 0 && shared.height > 0)
            return true;
    }
    return false;
}
