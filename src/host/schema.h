/* schema.h - the tables of the host's database. */
#ifndef TILEMAZE_HOST_SCHEMA_H
#define TILEMAZE_HOST_SCHEMA_H

/* SQLite keeps these as the file's user_version and application_id. */
enum { SCHEMA_VERSION = 1, SCHEMA_APPLICATION = 0x544D415A /* TMAZ */ };

/* The statements that fill an empty file, and then NULL. */
extern const char *const schema_statements[];

#endif
