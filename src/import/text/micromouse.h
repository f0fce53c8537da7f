/* micromouse.h - the contest's convention for a maze with no markers. */
#ifndef TILEMAZE_IMPORT_TEXT_MICROMOUSE_H
#define TILEMAZE_IMPORT_TEXT_MICROMOUSE_H

#include "base/report.h"
#include "level/level.h"

/* Where they are missing, start at the bottom left and end in the middle. */
void micromouse_mark(struct level *level, struct report *report);

#endif
