/* Loads a game's cards and opens its screen. */
#include "screens/launch.h"

#include "games/nim/nim.h"
#include "games/solitaire/solitaire.h"
#include "games/versus/versus.h"
#include "screens/choices.h"

Screen *launch_solitaire(Profile *profile, Theme *theme, uint64_t seed, Level level, bool exploring,
                         Progress *progress, GError **error)
{
    Hand *hand = hand_deal(theme, seed, progress, error);
    Puzzle puzzle;
    puzzle_start(&puzzle, deal_first_mix(seed, level), level);
    puzzle_explore(&puzzle, exploring);
    return hand ? solitaire_screen(profile, hand, &puzzle, seed + 1) : NULL;
}

Screen *launch_deal(Profile *profile, const Deal *deal, uint32_t day, bool exploring,
                    GError **error)
{
    Hand *hand = hand_for_deal(deal, error);
    Puzzle puzzle;
    puzzle_start(&puzzle, deal->mix, deal_level(deal));
    puzzle_explore(&puzzle, exploring);
    puzzle.day = day;
    return hand ? solitaire_screen(profile, hand, &puzzle, random_seed()) : NULL;
}

Screen *launch_daily(Profile *profile, uint32_t day, bool exploring, GError **error)
{
    for (Slot slot = SLOT_DAILY; slot <= SLOT_OTHER_DAILY; slot++) {
        g_autoptr(Save) save = save_load(profile, slot);
        if (!save || save->puzzle.day != day)
            continue;
        /* A flag cannot ask first, so it never ends a try or a result. */
        bool switches = exploring != save->puzzle.exploring && (!exploring || !save->puzzle.length);
        if (switches)
            puzzle_explore(&save->puzzle, exploring);
        Screen *game = launch_save(profile, save, NULL, error);
        if (game)
            game->unsaved = switches;
        return game;
    }
    Deal deal = deal_daily(day);
    return launch_deal(profile, &deal, day, exploring, error);
}

Screen *launch_versus(Profile *profile, Theme *theme, const Match *match, Progress *progress,
                      GError **error)
{
    Hand *hand = hand_deal(theme, match->seats.seed, progress, error);
    return hand ? versus_screen(profile, hand, match) : NULL;
}

Screen *launch_save(Profile *profile, const Save *save, Progress *progress, GError **error)
{
    if (save->slot == SLOT_NIM)
        return nim_screen(profile, &save->nim);
    Hand *hand = hand_record_load(&save->hand, choices_reach(profile), progress, error);
    if (!hand)
        return NULL;
    return save->slot == SLOT_VERSUS ? versus_screen(profile, hand, &save->match)
                                     : solitaire_resume(profile, hand, &save->puzzle, save->slot);
}
