#include "config.h"

#include "menu/host_menu.h"

void host_menu_add(struct list *list, int first_value)
{
    (void)list;
    (void)first_value;
}
void host_menu_pick(struct session *session, const struct menu_options *menu,
                    int row)
{
    (void)session;
    (void)menu;
    (void)row;
}
void host_menu_board(struct session *session, struct level_source *source)
{
    (void)session;
    (void)source;
}
