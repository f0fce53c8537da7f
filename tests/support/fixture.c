#include "config.h"

#include "support/fixture.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "level/format.h"

static void **kept;
static size_t kept_count;
static size_t kept_capacity;
static char *scratch;
static pid_t scratch_owner;

static void *keep(void *memory)
{
    kept = alloc_room(kept, &kept_capacity, kept_count + 1, sizeof(void *));
    kept[kept_count++] = memory;
    return memory;
}

static void bail_out(const char *why)
{
    printf("Bail out! %s\n", why);
    exit(1);
}

const char *text_of(const char *format, ...)
{
    struct buffer text = {0};
    va_list args;
    va_start(args, format);
    buffer_vprintf(&text, format, args);
    va_end(args);
    return keep(buffer_release(&text));
}

const char *repeated(const char *text, int times)
{
    struct buffer whole = {0};
    while (times-- > 0)
        buffer_add(&whole, text);
    return keep(buffer_release(&whole));
}

const struct stage *stage_of(const char *text)
{
    struct stage *stage = keep(alloc_zeroed(1, sizeof *stage));
    struct report report = {.path = "fixture"};
    level_init(&stage->level);
    if (!level_parse(&stage->level, slice_of(text), &report))
        bail_out(buffer_text(&report.brief));
    report_free(&report);
    stage_prepare(stage);
    return stage;
}

const struct run *run_of(const char *words)
{
    struct run *run = keep(alloc_zeroed(1, sizeof *run));
    struct report report = {.path = "fixture"};
    if (!run_parse(run, slice_of(words), NOWHERE, &report))
        bail_out(buffer_text(&report.brief));
    return run;
}

struct world world_of(const struct stage *stage)
{
    struct world world;
    world_init(&world, stage);
    keep(world.state);
    return world;
}

struct trace trace_of(const struct stage *stage, const char *words)
{
    static struct world *worlds;
    static size_t count;
    struct run_cursor cursor = {.run = run_of(words)};
    if (count <= cursor.run->ticks) {
        worlds = alloc_resized(worlds, cursor.run->ticks + 1, sizeof *worlds);
        while (count <= cursor.run->ticks)
            worlds[count++] = (struct world){0};
    }
    struct world end = world_of(stage);
    world_copy(worlds, &end);
    for (unsigned buttons = 0;
         end.outcome == OUTCOME_UNFINISHED && run_next(&cursor, &buttons);) {
        world_tick(&end, buttons);
        world_copy(&worlds[end.tick], &end);
    }
    return (struct trace){worlds, end.tick, end};
}

struct world play(const char *level, const char *words)
{
    return trace_of(stage_of(level), words).end;
}

uint64_t hash_of_every_tick(const struct stage *stage, const struct run *run)
{
    struct world world = world_of(stage);
    struct run_cursor cursor = {.run = run};
    uint64_t hash = 0;
    for (unsigned buttons = 0; run_next(&cursor, &buttons);) {
        world_tick(&world, buttons);
        hash = world_hash(hash, &world);
    }
    return hash;
}

struct reading read_bytes(struct slice bytes,
                          const struct import_options *options)
{
    static const struct import_options defaults = {0};
    struct report report = {.path = scratch_path("level.maze")};
    struct buffer printed = {0};
    struct level level;
    level_init(&level);
    const bool ok =
        import_bytes(&level, bytes, options ? options : &defaults, &report);
    if (ok)
        level_print(&printed, &level);
    const struct reading reading = {ok, keep(buffer_release(&printed)),
                                    keep(buffer_release(&report.text))};
    report_free(&report);
    level_free(&level);
    return reading;
}

struct reading read_text(const char *text)
{
    return read_bytes(slice_of(text), NULL);
}

static void remove_tree(const char *path)
{
    DIR *folder = unlink(path) == 0 ? NULL : opendir(path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            remove_tree(text_of("%s/%s", path, entry->d_name));
    closedir(folder);
    rmdir(path);
}

static void remove_scratch(void)
{
    if (getpid() == scratch_owner)
        remove_tree(scratch);
}

const char *scratch_path(const char *name)
{
    if (!scratch) {
        const char *base = getenv("TMPDIR");
        scratch =
            alloc_string(text_of("%s/tilemaze-XXXXXX", base ? base : "/tmp"));
        if (!mkdtemp(scratch))
            bail_out("cannot make a scratch folder");
        scratch_owner = getpid();
        atexit(remove_scratch);
    }
    return text_of("%s/%s", scratch, name);
}

const char *scratch_file(const char *name, const char *contents)
{
    const char *path = scratch_path(name);
    if (!file_make_folders(keep(file_beside(path, "."))) ||
        !file_replace(path, slice_of(contents)))
        bail_out("cannot write a scratch file");
    return path;
}

const char *source_path(const char *name)
{
    const char *top = getenv("srcdir");
    return text_of("%s/%s", top ? top : ".", name);
}

const char *contents_of(const char *path)
{
    struct buffer bytes = {0};
    file_read(path, &bytes);
    return keep(buffer_release(&bytes));
}
