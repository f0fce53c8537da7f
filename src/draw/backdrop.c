#include "config.h"

#include "draw/backdrop.h"

#include "base/alloc.h"

void backdrop_free(struct backdrop *backdrop)
{
    for (size_t i = 0; i < COUNT_OF(backdrop->sheets); i++)
        canvas_free(&backdrop->sheets[i].canvas);
    *backdrop = (struct backdrop){0};
}
