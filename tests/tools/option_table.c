/*
 * Print what should be completed, as the words typed, a colon and the words
 * to offer: the commands, each command's options, and each option's choices.
 */
#include "config.h"

#include <stdio.h>

#include "cli/option_table.h"

int main(void)
{
    printf(":");
    for (enum command i = COMMAND_PLAY + 1; i < COMMAND_HELP; i++)
        printf(" %s", command_table[i].name);
    for (enum command command = 0; command < COMMAND_HELP; command++) {
        printf("\n%s%s--:", command ? command_table[command].name : "",
               command ? " " : "");
        for (enum option i = 0; i < OPTION_COUNT; i++)
            if (option_applies(i, command))
                printf(" --%s", option_table[i].name);
    }
    for (enum option i = 0; i < OPTION_COUNT; i++) {
        const struct option_info *info = &option_table[i];
        if (info->choices)
            printf("\n--%s :", info->name);
        for (int choice = 0; info->choices && choice < info->choice_count;
             choice++)
            printf(" %s", info->choices[choice]);
    }
    return puts("") < 0;
}
