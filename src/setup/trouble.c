/* Puts the store's errors into words on the screen. */
#include "setup/trouble.h"

#include "store/error.h"
#include "ui/dialog.h"
#include "ui/notice.h"

Outcome tell_failure(const GError *error)
{
    if (g_error_matches(error, STORE_ERROR, STORE_ERROR_CANCELLED))
        return stay();
    g_autofree char *sentence = g_strconcat(error->message, ".", NULL);
    sentence[0] = g_ascii_toupper(sentence[0]);
    return push(dialog_tell("That did not work", sentence));
}

Outcome start_or_tell(Screen *game, const GError *error)
{
    return game ? switch_to(game) : tell_failure(error);
}

void tell_skipped_at_exit(const GPtrArray *skipped)
{
    for (guint i = 0; i < skipped->len; i++) {
        g_autofree char *line = g_strconcat("skipped ", skipped->pdata[i], NULL);
        notice_leave(stderr, line);
    }
}
