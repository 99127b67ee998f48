#include "tiled/maps.h"

#include <inttypes.h>
#include <stdio.h>
#include <zlib.h>
#include <zstd.h>

Outcome import(int status, const char *tmx, const char *options)
{
    put_file("m.tmx", tmx);
    char command[200];
    snprintf(command, sizeof command, "fray import m.tmx %s", options);
    return shell(status, command);
}

static void append_base64(FrayText *out, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t i = 0; i < size; i += 3) {
        uint32_t group = 0;
        for (size_t j = i; j < i + 3; j++) {
            group = group << 8 | (j < size ? bytes[j] : 0U);
        }
        for (size_t j = 0; j < 4; j++) {
            fray_text_append_bytes(out, i + j <= size ? &digits[group >> (18 - 6 * j) & 63] : "=",
                                   1);
        }
    }
}

static void append_packed(FrayText *out, const char *format, uint8_t *bytes, size_t size)
{
    const size_t room = size + 1000;
    uint8_t *packed = malloc(room);
    if (strcmp(format, "zstd") == 0) {
        append_base64(out, packed, ZSTD_compress(packed, room, bytes, size, 1));
    } else {
        z_stream stream = {.avail_in = (uInt)size, .next_out = packed, .avail_out = (uInt)room};
        stream.next_in = bytes;
        const int bits = strcmp(format, "gzip") == 0 ? MAX_WBITS + 16 : MAX_WBITS;
        deflateInit2(&stream, 1, Z_DEFLATED, bits, 8, Z_DEFAULT_STRATEGY);
        ck_assert_int_eq(deflate(&stream, Z_FINISH), Z_STREAM_END);
        append_base64(out, packed, stream.total_out);
        deflateEnd(&stream);
    }
    free(packed);
}

void append_cells(FrayText *out, const char *format, const uint32_t *cells, size_t count)
{
    uint8_t *bytes = malloc(4 * count);
    for (size_t i = 0; i < 4 * count; i++) {
        bytes[i] = (uint8_t)(cells[i / 4] >> (8 * (i % 4)));
    }
    fray_text_append(out, "\n  ");
    if (strcmp(format, "xml") == 0) {
        for (size_t i = 0; i < count; i++) {
            fray_text_printf(out, cells[i] ? "<tile gid='%" PRIu32 "'/>" : "<tile/>", cells[i]);
        }
    } else if (strcmp(format, "csv") == 0) {
        for (size_t i = 0; i < count; i++) {
            fray_text_printf(out, "%s%" PRIu32, i > 0 ? ",\r\n" : "", cells[i]);
        }
    } else if (strcmp(format, "base64") == 0) {
        append_base64(out, bytes, 4 * count);
    } else {
        append_packed(out, format, bytes, 4 * count);
    }
    fray_text_append(out, "\n ");
    free(bytes);
}

void append_data_tag(FrayText *out, const char *format)
{
    if (strcmp(format, "xml") == 0) {
        fray_text_append(out, "<data>");
    } else if (strcmp(format, "csv") == 0 || strcmp(format, "base64") == 0) {
        fray_text_printf(out, "<data encoding='%s'>", format);
    } else {
        fray_text_printf(out, "<data encoding='base64' compression='%s'>", format);
    }
}
