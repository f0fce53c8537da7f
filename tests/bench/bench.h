/*
 * bench.h - what the parts of `make bench` share.  tests/README has the method.
 */
#ifndef TILEMAZE_TESTS_BENCH_H
#define TILEMAZE_TESTS_BENCH_H

#include <stdbool.h>

#include "base/alloc.h"
#include "base/buffer.h"
#include "sim/world.h"

void bench_row(const char *what, const char *format, ...) PRINTF_LIKE(2, 3);

/*
 * Generate a maze, bare or as by default, into a stage that the caller frees.
 */
void bench_maze(struct stage *stage, int side, bool bare);

void bench_engine(void);
void bench_world(void);
void bench_packs(void);
void bench_replays(void);
void bench_terminal(void);

#endif
