/* Works out every patrol's track when a level is loaded. */
#include "config.h"

#include "sim/patrol.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/number.h"
#include "sim/buttons.h"
#include "sim/move.h"

struct surveyor {
    struct patrols *patrols;
    struct terrain terrain; /* with every door and switched wall shut */
    enum tile_kind down;    /* the kind that goes up and down */
    size_t height_count;
    size_t height_capacity;
    /* The last track through each column, to share rather than walk again. */
    const struct patrol **last_across;
    const struct patrol **last_down;
};

static void mark_lane(struct patrols *patrols, int x, int y, unsigned lane)
{
    const size_t cell = (size_t)y * (size_t)patrols->width + (size_t)x;
    patrols->lanes[cell / 4] |= (uint8_t)(lane << cell % 4 * 2);
}

/* The cell where a flying body is stopped, going one way. */
static int flight_end(const struct terrain *terrain, struct body body,
                      bool vertical, int way)
{
    if (vertical)
        collide_y(terrain, &body, way * LEVEL_MAX_SIDE, FOOTING_SOLIDS);
    else
        collide_x(terrain, &body, way * LEVEL_MAX_SIDE);
    return int_floor((vertical ? body.y : body.x) - way * BODY_SLACK);
}

static void survey_flight(struct surveyor *surveyor, struct patrol *patrol,
                          struct body body)
{
    struct area *track = &patrol->track;
    const bool vertical = patrol->vertical;
    *(vertical ? &track->top : &track->left) =
        flight_end(&surveyor->terrain, body, vertical, -1);
    *(vertical ? &track->bottom : &track->right) =
        flight_end(&surveyor->terrain, body, vertical, 1);
    /* A lift leaves room for its rider. */
    if (vertical && surveyor->down == TILE_LIFT_DOWN)
        track->top = int_min(track->top + 1, track->bottom);
    for (int y = track->top; y <= track->bottom; y++)
        for (int x = track->left; x <= track->right; x++)
            mark_lane(surveyor->patrols, x, y,
                      vertical ? LANE_DOWN : LANE_ACROSS);
}

static void survey_walk(struct surveyor *surveyor, struct patrol *patrol,
                        struct body body)
{
    struct patrols *patrols = surveyor->patrols;
    struct area *track = &patrol->track;
    for (struct body next = body; move_stride(&surveyor->terrain, &next, -1);)
        body = next;
    track->left = int_floor(body.x);
    patrol->heights = surveyor->height_count;
    do {
        patrols->heights =
            alloc_room(patrols->heights, &surveyor->height_capacity,
                       surveyor->height_count + 1, sizeof *patrols->heights);
        patrols->heights[surveyor->height_count++] = (float)body.y;
        track->right = int_floor(body.x);
        track->top = int_min(track->top, int_floor(body.y));
        track->bottom = int_max(track->bottom, int_floor(body.y));
        mark_lane(patrols, track->right, int_floor(body.y), LANE_ACROSS);
    } while (move_stride(&surveyor->terrain, &body, 1));
}

static bool passes_through(const struct patrols *patrols,
                           const struct patrol *other, struct body body)
{
    if (!other)
        return false;
    if (!other->walks)
        return int_floor(body.y) <= other->track.bottom;
    const size_t column = (size_t)(int_floor(body.x) - other->track.left);
    return (double)patrols->heights[other->heights + column] == body.y;
}

static void survey(struct surveyor *surveyor, struct patrol *patrol,
                   size_t cell)
{
    const struct level *level = surveyor->terrain.level;
    const bool vertical = level_kind(level, cell) == surveyor->down;
    const bool walks =
        level->gravity && level_kind(level, cell) == TILE_PATROL_ACROSS;
    const int x = level_column(level, cell);
    struct body body = {x + 0.5, level_row(level, cell) + 0.5};
    if (walks)
        collide_y(&surveyor->terrain, &body, LEVEL_MAX_SIDE, FOOTING_ALL);
    const int y = int_floor(body.y);

    const struct patrol **last =
        vertical ? surveyor->last_down : surveyor->last_across;
    if (passes_through(surveyor->patrols, last[x], body)) {
        *patrol = *last[x];
    } else {
        *patrol = (struct patrol){{x, y, x, y}, vertical, .walks = walks};
        (walks ? survey_walk : survey_flight)(surveyor, patrol, body);
        for (int i = patrol->track.left; i <= patrol->track.right; i++)
            last[i] = patrol;
    }
    patrol->home = (uint32_t)cell;
    const struct custom_tile *custom = level_custom(level, cell);
    const double ticks_a_tile = custom && custom->speed > 0
                                    ? TICKS_PER_SECOND / custom->speed
                                    : PATROL_TICKS_PER_TILE;
    const int along =
        vertical ? int_max(y - patrol->track.top, 0) : x - patrol->track.left;
    patrol->one_way = (uint32_t)(patrol_length(patrol) * ticks_a_tile + 0.5);
    patrol->phase = (uint32_t)(along * ticks_a_tile + 0.5);
}

/* A counting sort: one pass sizes each line's list, and the next fills it. */
static void index_lines(struct patrols *patrols)
{
    const size_t lines = (size_t)patrols->height + (size_t)patrols->width;
    patrols->starts = alloc_zeroed(lines + 1, sizeof *patrols->starts);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < patrols->count; i++) {
            const struct patrol *patrol = &patrols->pool[i];
            const int column = patrols->height + patrol->track.left;
            const int first = patrol->vertical ? column : patrol->track.top;
            const int last = patrol->vertical ? column : patrol->track.bottom;
            for (int line = first; line <= last; line++) {
                if (pass == 0)
                    patrols->starts[line]++;
                else
                    patrols->members[--patrols->starts[line]] = (uint16_t)i;
            }
        }
        if (pass == 1)
            break;
        for (size_t line = 1; line <= lines; line++)
            patrols->starts[line] += patrols->starts[line - 1];
        patrols->members =
            alloc_zeroed(patrols->starts[lines], sizeof *patrols->members);
    }
}

void patrols_init(struct patrols *patrols, const struct level *level,
                  enum tile_kind across, enum tile_kind down)
{
    const size_t count = level->census[across] + level->census[down];
    *patrols = (struct patrols){.width = level->width, .height = level->height};
    if (!count)
        return;
    const size_t width = (size_t)level->width;
    const size_t pointer_size = sizeof(const struct patrol *);
    struct surveyor surveyor = {.patrols = patrols,
                                .terrain = {.level = level},
                                .down = down,
                                .last_across =
                                    alloc_zeroed(width, pointer_size),
                                .last_down = alloc_zeroed(width, pointer_size)};
    patrols->pool = alloc_zeroed(count, sizeof *patrols->pool);
    patrols->lanes = alloc_zeroed(level_area(level) / 4 + 1, 1);
    for (size_t cell = 0; cell < level_area(level); cell++)
        if (level_kind(level, cell) == across ||
            level_kind(level, cell) == down)
            survey(&surveyor, &patrols->pool[patrols->count++], cell);
    free(surveyor.last_across);
    free(surveyor.last_down);
    index_lines(patrols);
}

void patrols_free(struct patrols *patrols)
{
    free(patrols->pool);
    free(patrols->heights);
    free(patrols->starts);
    free(patrols->members);
    free(patrols->lanes);
    *patrols = (struct patrols){0};
}
