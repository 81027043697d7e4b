/* Carries a screen's moves to the shelf. */
#include "games/sitting.h"

#include "ui/notice.h"

static void take(Sitting *sitting, Attempt *attempt)
{
    g_clear_pointer(&sitting->attempt, attempt_unref);
    sitting->attempt = attempt;
    sitting->screen.topic = attempt->form->name;
}

void sitting_begin(Sitting *sitting, const SaveForm *form, const void *state, uint32_t daily)
{
    const Hand *hand = form->has_hand ? sitting->hand : NULL;
    take(sitting, shelf_begin(sitting->player->shelf, form, state, hand, daily));
}

void sitting_resume(Sitting *sitting, Attempt *attempt)
{
    take(sitting, attempt_ref(attempt));
    shelf_resume(attempt);
}

bool sitting_catch_up(Sitting *sitting)
{
    bool was_behind = shelf_catch_up(sitting->player->shelf, sitting->attempt);
    if (was_behind)
        notice_post("This game has gone on in another window.");
    return was_behind;
}

void sitting_report(Sitting *sitting)
{
    shelf_report(sitting->player->shelf, sitting->attempt);
}

void sitting_clear(Screen *screen)
{
    Sitting *sitting = (Sitting *)screen;
    g_clear_pointer(&sitting->attempt, attempt_unref);
    g_clear_pointer(&sitting->hand, hand_free);
}
