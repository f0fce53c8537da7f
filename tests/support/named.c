#include "config.h"

#include "support/named.h"

#include "import/level_file.h"
#include "level/format.h"

struct reading read_named(const char *name, const char *text,
                          const struct import_options *options)
{
    static const struct import_options defaults;
    struct report report = {.path = name};
    struct level_file file;
    struct buffer out = {0};
    const bool opened = level_file_open_bytes(
        &file, slice_of(text), NULL, options ? options : &defaults, &report);
    if (opened && file.is_pack)
        level_file_print_header(&out, &file);
    struct buffer messages = {0};
    bool ok = opened;
    for (size_t i = 0; opened && i < file.count; i++) {
        buffer_add(&messages, buffer_text(&report.text));
        report_free(&report);
        struct level level;
        level_init(&level);
        buffer_add(&out, file.is_pack ? "[level]\n" : "");
        if (level_file_load(&file, i, &level, &report))
            level_print(&out, &level);
        else
            ok = false;
        level_free(&level);
    }
    const struct reading reading = {
        ok, text_of("%s", buffer_text(&out)),
        text_of("%s%s", buffer_text(&messages), buffer_text(&report.text))};
    buffer_free(&messages);
    buffer_free(&out);
    level_file_free(&file);
    report_free(&report);
    return reading;
}

struct reading read_pasted(const char *text)
{
    return read_named("maze.txt", text, NULL);
}
