/* Opens a game from what describes it. Each returns NULL, with an error, where its cards fail. */
#pragma once

#include "store/save.h"
#include "ui/screen.h"

Screen *launch_solitaire(Profile *profile, Theme *theme, uint64_t seed, Level level, bool exploring,
                         Progress *progress, GError **error);

/* `day` is that of a daily, else 0. */
Screen *launch_deal(Profile *profile, const Deal *deal, uint32_t day, bool exploring,
                    GError **error);

/* Goes on with that day's save, if there is one. */
Screen *launch_daily(Profile *profile, uint32_t day, bool exploring, GError **error);

Screen *launch_versus(Profile *profile, Theme *theme, const Match *match, Progress *progress,
                      GError **error);
Screen *launch_save(Profile *profile, const Save *save, Progress *progress, GError **error);
