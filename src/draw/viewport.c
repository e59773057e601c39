#include "draw/viewport.h"

const char *const viewport_style_names[VIEWPORT_STYLE_COUNT] = {
    [VIEWPORT_CENTRE] = "centre", [VIEWPORT_SCROLL] = "scroll", [VIEWPORT_SNAP] = "snap",
    [VIEWPORT_BORDER] = "border", [VIEWPORT_LOCK] = "lock",
};

static struct point centred_on(struct point hero, struct size area)
{
    return (struct point){hero.x - area.width / 2, hero.y - area.height / 2};
}

static int scroll_axis(int origin, int length, int margin, int hero)
{
    int kept = min_int(margin, (length - 1) / 2);
    return clamp_int(origin, hero - (length - 1 - kept), hero - kept);
}

static struct point scrolled(struct point origin, struct size area, int margin, struct point hero)
{
    return (struct point){scroll_axis(origin.x, area.width, margin, hero.x),
                          scroll_axis(origin.y, area.height, margin, hero.y)};
}

void viewport_follow(struct viewport *view, struct size area, struct point hero)
{
    switch (view->style) {
    case VIEWPORT_SCROLL:
        view->origin = scrolled(view->origin, area, 0, hero);
        break;
    case VIEWPORT_BORDER:
        view->origin = scrolled(view->origin, area, view->margin, hero);
        break;
    case VIEWPORT_SNAP:
        if (!point_inside(point_subtract(hero, view->origin), area))
            view->origin = centred_on(hero, area);
        break;
    case VIEWPORT_LOCK:
        view->origin.x = hero.x - clamp_int(view->anchor.x, 0, area.width - 1);
        view->origin.y = hero.y - clamp_int(view->anchor.y, 0, area.height - 1);
        break;
    default:
        view->origin = centred_on(hero, area);
    }
}

void viewport_arrive(struct viewport *view, struct size area, struct size level, struct point hero)
{
    struct size spare = {area.width - level.width, area.height - level.height};

    if (spare.width >= 0 && spare.height >= 0)
        view->origin = (struct point){-(spare.width / 2), -(spare.height / 2)};
    else
        view->origin = centred_on(hero, area);
    viewport_follow(view, area, hero);
}

void viewport_set_style(struct viewport *view, enum viewport_style style, struct size area,
                        struct point hero)
{
    view->style = style;
    view->anchor = point_subtract(hero, view->origin);
    viewport_follow(view, area, hero);
}
