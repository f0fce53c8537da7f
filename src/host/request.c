#include "config.h"

#include "host/request.h"

#include <string.h>

const char request_help[] =
    "This host takes no command, or one of these:\n"
    "  daily       play today's maze (needs ssh -t)\n"
    "  race        join the next race (needs ssh -t)\n"
    "  watch NAME  watch a visitor play (needs ssh -t)\n"
    "  scores      print the boards\n";

bool request_parse(struct request *request, const char *command)
{
    struct slice rest = slice_of(command ? command : "");
    struct slice word;
    *request = (struct request){.kind = REQUEST_MENU};
    if (!slice_next_word(&rest, " ", &word))
        return true;
    if (slice_is(word, "daily")) {
        request->kind = REQUEST_DAILY;
    } else if (slice_is(word, "race")) {
        request->kind = REQUEST_RACE;
    } else if (slice_is(word, "scores")) {
        request->kind = REQUEST_SCORES;
    } else if (slice_is(word, "watch") && slice_next_word(&rest, " ", &word) &&
               word.length <= NAME_MAX_LENGTH) {
        memcpy(request->name, word.at, word.length);
        if (identity_is_name(request->name))
            request->kind = REQUEST_WATCH;
    }
    return request->kind != REQUEST_MENU && !slice_next_word(&rest, " ", &word);
}
