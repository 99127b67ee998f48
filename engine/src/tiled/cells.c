#include "tiled/cells.h"

#include <ctype.h>
#include <string.h>
#include <zstd.h>
#include <zstd_errors.h>
#define ZLIB_CONST
#include <zlib.h>

#define SPACE " \t\r\n"

typedef struct Buffer {
    uint8_t *bytes;
    size_t size;
} Buffer;

typedef struct Cells {
    Reader *reader;
    const Xml *holder;
    Gid *gids;
    size_t count;
} Cells;

static bool check_count(const Cells *cells, size_t found)
{
    if (found > cells->count) {
        fr_error(cells->reader, cells->holder->place,
                 "the data has more than the %zu tiles that its width and height call for",
                 cells->count);
    } else if (found < cells->count) {
        fr_error(cells->reader, cells->holder->place,
                 "the data has %zu tiles, but its width and height call for %zu", found,
                 cells->count);
    }
    return found == cells->count;
}

static bool read_elements(const Cells *cells)
{
    size_t found = 0;
    for (const Xml *tile = cells->holder->first; tile; tile = tile->next) {
        if (fr_xml_is(tile, "tile") && found++ < cells->count) {
            cells->gids[found - 1] = (Gid)fr_xml_whole(cells->reader, tile, "gid", 0, UINT32_MAX);
        }
        if (fr_reader_failed(cells->reader)) {
            return false;
        }
    }
    return check_count(cells, found);
}

/* Of a character of the text. On the first line, where the tag's length counts, the tag's. */
static FrayPlace place_in_text(const Xml *holder, const char *at)
{
    FrayPlace place = holder->place;
    for (const char *next = holder->text; next < at; next++) {
        place.line += *next == '\n';
        place.column = *next == '\n' ? 1 : place.column + (place.line > holder->place.line);
    }
    return place;
}

static bool read_csv(const Cells *cells)
{
    const char *next = cells->holder->text + strspn(cells->holder->text, SPACE);
    size_t found = 0;
    for (; *next != '\0' && found < cells->count; found++) {
        char *end = NULL;
        const uint64_t gid = strtoull(next, &end, 10);
        end += strspn(end, SPACE);
        if (!isdigit((unsigned char)*next) || gid > UINT32_MAX || (*end != ',' && *end != '\0')) {
            fr_error(cells->reader, place_in_text(cells->holder, next),
                     "expected a tile's number, and then a comma");
            return false;
        }
        cells->gids[found] = (Gid)gid;
        end += *end == ',';
        next = end + strspn(end, SPACE);
    }
    return check_count(cells, found + (*next != '\0'));
}

/* `out` has room for as many bytes as the text has. */
static bool decode_base64(const Cells *cells, Buffer *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint32_t bits = 0;
    uint32_t held = 0;
    for (const char *next = cells->holder->text; *next != '\0'; next++) {
        const char *digit = strchr(digits, *next);
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            held += 6;
        } else if (!strchr(SPACE "=", *next)) {
            fr_error(cells->reader, place_in_text(cells->holder, next), "this is not base64");
            return false;
        }
        if (held >= 8) {
            held -= 8;
            out->bytes[out->size++] = (uint8_t)(bits >> held);
        }
    }
    return true;
}

/* Each of these fills `out`, and sets its size to that of the data, or to more than it was if the
 * data doesn't fit. It returns what is wrong with the data, or NULL. */
typedef const char *Unpack(Buffer packed, Buffer *out);

static const char *copy_plain(Buffer packed, Buffer *out)
{
    memcpy(out->bytes, packed.bytes, packed.size < out->size ? packed.size : out->size);
    out->size = packed.size;
    return NULL;
}

static const char *unpack_deflate(Buffer packed, Buffer *out)
{
    enum { ZLIB_OR_GZIP = 32 };
    z_stream stream = {.next_in = packed.bytes,
                       .avail_in = (uInt)packed.size,
                       .next_out = out->bytes,
                       .avail_out = (uInt)out->size};
    int status = inflateInit2(&stream, MAX_WBITS + ZLIB_OR_GZIP);
    status = status == Z_OK ? inflate(&stream, Z_FINISH) : status;
    const char *fault = stream.msg ? stream.msg : zError(status);
    const bool overflows = status == Z_BUF_ERROR && stream.avail_in > 0;
    out->size = stream.total_out + overflows;
    inflateEnd(&stream);
    if (status == Z_STREAM_END || overflows) {
        return NULL;
    }
    return status == Z_BUF_ERROR ? "it is cut short" : fault;
}

static const char *unpack_zstd(Buffer packed, Buffer *out)
{
    const size_t size = ZSTD_decompress(out->bytes, out->size, packed.bytes, packed.size);
    if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        out->size++;
        return NULL;
    }
    out->size = size;
    return ZSTD_isError(size) ? ZSTD_getErrorName(size) : NULL;
}

static Unpack *find_unpacker(const char *compression)
{
    if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        return unpack_deflate;
    }
    if (strcmp(compression, "zstd") == 0) {
        return unpack_zstd;
    }
    return compression[0] == '\0' ? copy_plain : NULL;
}

static bool unpack_cells(const Cells *cells, const Xml *data, Buffer packed)
{
    const char *compression = fr_xml_text(data, "compression", "");
    Unpack *unpack = find_unpacker(compression);
    if (!unpack) {
        fr_error(cells->reader, data->place, "unknown compression %s (known: zlib, gzip, zstd)",
                 QUOTED(compression));
        return false;
    }
    const size_t room = cells->count * sizeof(Gid);
    Buffer out = {(uint8_t *)cells->gids, room};
    const char *fault = unpack(packed, &out);
    if (fault) {
        fr_error(cells->reader, cells->holder->place, "the %s data is damaged: %s", compression,
                 fault);
        return false;
    }
    if (!check_count(cells, out.size > room ? cells->count + 1 : out.size / sizeof(Gid))) {
        return false;
    }
    for (size_t i = 0; i < cells->count; i++) {
        const uint8_t *bytes = out.bytes + i * sizeof(Gid);
        cells->gids[i] = bytes[0] | (Gid)bytes[1] << 8 | (Gid)bytes[2] << 16 | (Gid)bytes[3] << 24;
    }
    return true;
}

static bool read_base64(const Cells *cells, const Xml *data)
{
    Buffer packed = {malloc(strlen(cells->holder->text) + 1), 0};
    cells->reader->arena.failed |= !packed.bytes;
    const bool fine =
        packed.bytes && decode_base64(cells, &packed) && unpack_cells(cells, data, packed);
    free(packed.bytes);
    return fine;
}

bool fr_read_cells(Reader *reader, const Xml *data, const Xml *holder, Gid *cells, size_t count)
{
    const Cells job = {reader, holder, cells, count};
    const char *encoding = fr_xml_text(data, "encoding", "");
    bool fine = false;
    if (encoding[0] == '\0') {
        fine = read_elements(&job);
    } else if (strcmp(encoding, "csv") == 0) {
        fine = read_csv(&job);
    } else if (strcmp(encoding, "base64") == 0) {
        fine = read_base64(&job, data);
    } else {
        fr_error(reader, data->place, "unknown encoding %s (known: csv, base64)", QUOTED(encoding));
    }
    for (size_t i = 0; fine && i < count; i++) {
        cells[i] = fr_unflipped(cells[i]);
    }
    return fine;
}
