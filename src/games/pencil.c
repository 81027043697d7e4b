/* Turns keys into notes, and notes into what the board shows. */
#include "games/pencil.h"

#include "ui/notice.h"

static Pencil pencil_for(Action action)
{
    return action == ACTION_MARK_IN    ? NOTE_IN
           : action == ACTION_MARK_OUT ? NOTE_OUT
           : action == ACTION_TURN     ? NOTE_TURN
                                       : 0;
}

static void ask_for_card(Pencil pencil, int selected)
{
    Action action = pencil == NOTE_IN    ? ACTION_MARK_IN
                    : pencil == NOTE_OUT ? ACTION_MARK_OUT
                                         : ACTION_TURN;
    g_autofree char *question = g_strdup_printf("%s which card? %s again for %d",
                                                pencil == NOTE_IN    ? "Mark in"
                                                : pencil == NOTE_OUT ? "Mark out"
                                                                     : "Turn",
                                                keymap_binding(action)->shown, selected + 1);
    notice_flash(question);
}

int pencil_act(Pencil *pencil, Board *board, Command command)
{
    Pencil held = *pencil, taken = pencil_for(command.action);
    *pencil = 0;
    if (command.action == ACTION_TURN_CARD) {
        board_act(board, (Command){ACTION_CLICK, .value = command.value});
        return NOTE_TURN + command.value;
    }
    if (taken && taken == held)
        return held + board->selected;
    if (held && command.action == ACTION_UNCOMPARE)
        return 0;
    int place = taken ? -1 : board_act(board, command);
    if (held && command.action == ACTION_CLICK)
        place = board->selected;
    if (place >= 0)
        return (held ? held : '1') + place;
    *pencil = taken ? taken : command.action == ACTION_SELECT ? held : 0;
    if (*pencil)
        ask_for_card(*pencil, board->selected);
    return 0;
}

void pencil_show(Board *board, const Notes *notes, Layers canvas, Layers toggled)
{
    board->canvas = canvas;
    board->toggled = layers_places(toggled);
    for (int place = 0; place < PLACES; place++) {
        board_turn(board, place, notes->faces[place]);
        board->marks[place] = mix_has(notes->out, place)  ? MARK_OUT
                              : mix_has(notes->in, place) ? MARK_IN
                                                          : MARK_NONE;
    }
}
