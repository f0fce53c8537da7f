#include "config.h"

#include "host/sha256.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { BLOCK_BYTES = 64, LENGTH_BYTES = 8, ROUNDS = 64, STATE_WORDS = 8 };

/* The fractions of the cube roots of the first primes. */
static const uint32_t round_constants[ROUNDS] = {
    0x428A2F98, 0x71374491, 0xB5C0FBCF, 0xE9B5DBA5, 0x3956C25B, 0x59F111F1,
    0x923F82A4, 0xAB1C5ED5, 0xD807AA98, 0x12835B01, 0x243185BE, 0x550C7DC3,
    0x72BE5D74, 0x80DEB1FE, 0x9BDC06A7, 0xC19BF174, 0xE49B69C1, 0xEFBE4786,
    0x0FC19DC6, 0x240CA1CC, 0x2DE92C6F, 0x4A7484AA, 0x5CB0A9DC, 0x76F988DA,
    0x983E5152, 0xA831C66D, 0xB00327C8, 0xBF597FC7, 0xC6E00BF3, 0xD5A79147,
    0x06CA6351, 0x14292967, 0x27B70A85, 0x2E1B2138, 0x4D2C6DFC, 0x53380D13,
    0x650A7354, 0x766A0ABB, 0x81C2C92E, 0x92722C85, 0xA2BFE8A1, 0xA81A664B,
    0xC24B8B70, 0xC76C51A3, 0xD192E819, 0xD6990624, 0xF40E3585, 0x106AA070,
    0x19A4C116, 0x1E376C08, 0x2748774C, 0x34B0BCB5, 0x391C0CB3, 0x4ED8AA4A,
    0x5B9CCA4F, 0x682E6FF3, 0x748F82EE, 0x78A5636F, 0x84C87814, 0x8CC70208,
    0x90BEFFFA, 0xA4506CEB, 0xBEF9A3F7, 0xC67178F2};

static uint32_t rotate(uint32_t word, int bits)
{
    return word >> bits | word << (32 - bits);
}

static void add_block(uint32_t state[STATE_WORDS], const char *block)
{
    uint32_t w[ROUNDS] = {0};
    for (int i = 0; i < BLOCK_BYTES; i++)
        w[i / 4] = w[i / 4] << 8 | (unsigned char)block[i];
    for (int i = BLOCK_BYTES / 4; i < ROUNDS; i++)
        w[i] = w[i - 16] + w[i - 7] +
               (rotate(w[i - 15], 7) ^ rotate(w[i - 15], 18) ^ w[i - 15] >> 3) +
               (rotate(w[i - 2], 17) ^ rotate(w[i - 2], 19) ^ w[i - 2] >> 10);

    uint32_t v[STATE_WORDS]; /* the standard's a to h */
    memcpy(v, state, sizeof v);
    for (int i = 0; i < ROUNDS; i++) {
        const uint32_t t1 =
            v[7] + round_constants[i] + w[i] +
            (rotate(v[4], 6) ^ rotate(v[4], 11) ^ rotate(v[4], 25)) +
            ((v[4] & v[5]) ^ (~v[4] & v[6]));
        const uint32_t t2 =
            (rotate(v[0], 2) ^ rotate(v[0], 13) ^ rotate(v[0], 22)) +
            ((v[0] & v[1]) ^ (v[0] & v[2]) ^ (v[1] & v[2]));
        memmove(v + 1, v, sizeof v - sizeof *v);
        v[4] += t1;
        v[0] = t1 + t2;
    }
    for (int i = 0; i < STATE_WORDS; i++)
        state[i] += v[i];
}

void sha256_hex(struct slice bytes, char hex[SHA256_HEX_SIZE])
{
    /* The fractions of the square roots of the first primes. */
    uint32_t state[STATE_WORDS] = {0x6A09E667, 0xBB67AE85, 0x3C6EF372,
                                   0xA54FF53A, 0x510E527F, 0x9B05688C,
                                   0x1F83D9AB, 0x5BE0CD19};
    struct buffer padded = {0};
    buffer_append(&padded, bytes.at, bytes.length);
    buffer_append(&padded, "\x80", 1);
    while (padded.length % BLOCK_BYTES != BLOCK_BYTES - LENGTH_BYTES)
        buffer_append(&padded, "", 1);
    for (int shift = 8 * (LENGTH_BYTES - 1); shift >= 0; shift -= 8) {
        const uint8_t byte = (uint8_t)((uint64_t)bytes.length * 8 >> shift);
        buffer_append(&padded, &byte, 1);
    }
    for (size_t at = 0; at < padded.length; at += BLOCK_BYTES)
        add_block(state, padded.data + at);
    buffer_free(&padded);
    for (size_t i = 0; i < STATE_WORDS; i++)
        snprintf(hex + 8 * i, SHA256_HEX_SIZE - 8 * i, "%08" PRIx32, state[i]);
}
