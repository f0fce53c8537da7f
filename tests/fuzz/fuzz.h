/* fuzz.h - libFuzzer's entry point, which each target defines. */
#ifndef TILEMAZE_TESTS_FUZZ_H
#define TILEMAZE_TESTS_FUZZ_H

#include <stddef.h>
#include <stdint.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#endif
