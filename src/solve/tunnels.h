/* tunnels.h - patrols that leave no room to pass them. */
#ifndef TILEMAZE_SOLVE_TUNNELS_H
#define TILEMAZE_SOLVE_TUNNELS_H

#include <stdbool.h>

#include "solve/problem.h"

/* Must every win get past one?  This saves searching, but is not a verdict. */
bool tunnels_bar_the_way(const struct problem *problem);

#endif
