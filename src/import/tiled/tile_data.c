#include "config.h"

#include "import/tiled/tile_data.h"

#include <stdlib.h>
#include <string.h>

#ifdef HAVE_ZLIB
#define ZLIB_CONST
#include <zlib.h>
#endif
#ifdef HAVE_ZSTD
#include <zstd.h>
#include <zstd_errors.h>
#endif

#include "base/alloc.h"

#define DAMAGED "is damaged or cut short"
#define TOO_LONG "unpacks to more tiles than its size, which is the limit"

/*
 * Each decoder fills `gids`, sets `found`, and returns NULL or what is wrong.
 * There is room for one more than `wanted`, so an excess shows at once.
 */
struct output {
    uint32_t *gids;
    size_t wanted;
    size_t found;
};

static const char *decode_csv(struct slice text, struct output *out)
{
    for (struct slice word; slice_next_word(&text, ", \n\t", &word);
         out->found++) {
        uint64_t gid = 0;
        if (!slice_to_whole(word, UINT32_MAX, &gid))
            return "has a tile that is not a 32-bit number";
        if (out->found < out->wanted)
            out->gids[out->found] = (uint32_t)gid;
    }
    return NULL;
}

static bool decode_base64(struct slice text, struct buffer *bytes)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
                                 "abcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[UINT8_MAX + 1] = {0};
    for (uint8_t i = 0; digits[i]; i++)
        values[(unsigned char)digits[i]] = i + 1;
    buffer_append(bytes, text.at, text.length);
    size_t length = 0;
    uint32_t bits = 0;
    int held = 0;
    for (size_t i = 0; i < text.length; i++) {
        const unsigned char c = (unsigned char)text.at[i];
        if (!values[c]) {
            if (!char_in(c, "= \n\t"))
                return false;
            continue;
        }
        bits = bits << 6 | (values[c] - 1U);
        held += 6;
        if (held >= 8) {
            held -= 8;
            bytes->data[length++] = (char)(bits >> held & 0xFF);
        }
    }
    buffer_cut(bytes, length);
    return true;
}

/* These get the room in *size, and leave there how much they wrote. */
static const char *unpack_zlib(struct slice packed, void *to, size_t *size)
{
#ifdef HAVE_ZLIB
    enum { ZLIB_OR_GZIP = 32 };
    z_stream stream = {.next_in = (const Bytef *)packed.at,
                       .avail_in = (uInt)packed.length,
                       .next_out = to,
                       .avail_out = (uInt)*size};
    if (inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP) != Z_OK)
        return "cannot be unpacked, for want of memory";
    const int status = inflate(&stream, Z_FINISH);
    *size = stream.total_out;
    inflateEnd(&stream);
    if (status == Z_STREAM_END)
        return NULL;
    return stream.avail_out ? DAMAGED : TOO_LONG;
#else
    (void)packed, (void)to;
    *size = 0;
    return "needs the zlib library, which this build lacks";
#endif
}

static const char *unpack_zstd(struct slice packed, void *to, size_t *size)
{
#ifdef HAVE_ZSTD
    *size = ZSTD_decompress(to, *size, packed.at, packed.length);
    if (!ZSTD_isError(*size))
        return NULL;
    return ZSTD_getErrorCode(*size) == ZSTD_error_dstSize_tooSmall ? TOO_LONG
                                                                   : DAMAGED;
#else
    (void)packed, (void)to;
    *size = 0;
    return "needs the zstd library, which this build lacks";
#endif
}

static const char *decode_packed(struct slice text, const char *compression,
                                 struct output *out)
{
    struct buffer bytes = {0};
    size_t size = (out->wanted + 1) * sizeof *out->gids;
    const char *fault = NULL;
    if (!decode_base64(text, &bytes)) {
        fault = "is not valid base64";
    } else if (!strcmp(compression, "zlib") || !strcmp(compression, "gzip")) {
        fault = unpack_zlib(slice_of_buffer(&bytes), out->gids, &size);
    } else if (!strcmp(compression, "zstd")) {
        fault = unpack_zstd(slice_of_buffer(&bytes), out->gids, &size);
    } else if (*compression) {
        fault = "has an unknown compression; use zlib, gzip, zstd or none";
    } else {
        memcpy(out->gids, buffer_text(&bytes),
               bytes.length < size ? bytes.length : size);
        size = bytes.length;
    }
    buffer_free(&bytes);
    if (fault || size % sizeof *out->gids)
        return fault ? fault : DAMAGED;
    out->found = size / sizeof *out->gids;
    for (size_t i = 0; i < out->found && i < out->wanted; i++) {
        const unsigned char *b = (const unsigned char *)&out->gids[i];
        out->gids[i] = b[0] | (uint32_t)b[1] << 8 | (uint32_t)b[2] << 16 |
                       (uint32_t)b[3] << 24;
    }
    return NULL;
}

/* XML has these attributes on the data, and JSON on the layer. */
static const char *setting(const struct element *layer, const char *name)
{
    const char *value = element_text(element_child(layer, "data"), name);
    return *value ? value : element_text(layer, name);
}

uint32_t *tile_data_decode(const struct element *layer,
                           const struct element *piece, size_t count,
                           struct report *report)
{
    struct output out = {alloc_zeroed(count + 1, sizeof *out.gids), count, 0};
    const char *encoding = setting(layer, "encoding");
    const struct slice text = slice_of_buffer(&piece->text);
    const char *fault = NULL;
    if (piece->gid_count) {
        out.found = piece->gid_count;
        if (out.found == count)
            memcpy(out.gids, piece->gids, count * sizeof *out.gids);
    } else if (!strcmp(encoding, "base64")) {
        fault = decode_packed(text, setting(layer, "compression"), &out);
    } else if (!*encoding || !strcmp(encoding, "csv")) {
        fault = decode_csv(text, &out);
    } else {
        fault = "has an unknown encoding; use CSV or base64";
    }
    if (fault)
        report_error(report, element_place(piece), "the data of layer `%s` %s",
                     element_text(layer, "name"), fault);
    else if (out.found != count)
        report_error(report, element_place(piece),
                     "layer `%s` has %zu tiles where its size needs %zu",
                     element_text(layer, "name"), out.found, count);
    else
        return out.gids;
    free(out.gids);
    return NULL;
}
