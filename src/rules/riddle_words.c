/* Puts a step of reasoning into sentences. */
#include "rules/riddle_words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

__attribute__((format(printf, 2, 3))) static void say(Words *words, const char *format, ...)
{
    size_t length = strlen(words->text);
    va_list values;
    va_start(values, format);
    vsnprintf(words->text + length, sizeof words->text - length, format, values);
    va_end(values);
}

/* "2, 5 and 7" */
static void say_cards(Words *words, Mix cards)
{
    for (int left = mix_count(cards) - 1; cards; cards &= cards - 1, left--)
        say(words, "%d%s", mix_first(cards) + 1, left > 1 ? ", " : left ? " and " : "");
}

/* "With 1 settled, the owl is on cards 2 and 5, and the fox on 2, 5 and 7." */
static void say_where(Words *words, Figures figures, Mix settled, const Riddle *riddle,
                      const char *const names[FIGURES])
{
    Mix passed_over = 0;
    for (Figures rest = figures; rest; rest &= rest - 1)
        passed_over |= riddle->carriers[figures_first(rest)] & settled;
    if (passed_over) {
        say(words, "With ");
        say_cards(words, passed_over);
        say(words, " settled, ");
    }
    for (Figures rest = figures; rest; rest &= rest - 1) {
        const char *name = names[figures_first(rest)];
        Mix cards = riddle->carriers[figures_first(rest)] & ~settled;
        if (rest == figures)
            say(words, "%s %s is %s ", passed_over ? "the" : "The", name,
                mix_count(cards) == 1         ? "only on card"
                : figures_count(figures) == 4 ? "on"
                                              : "on cards");
        else
            say(words, ", %sthe %s on ", figures_count(rest) == 1 ? "and " : "", name);
        say_cards(words, cards);
    }
    say(words, ".");
}

static void say_what_shows(Words *words, const Hint *hint, const char *const names[FIGURES])
{
    static const char *const tallies[] = {"None shows", "One shows", "Two show", "Three show",
                                          "Four show"};
    Figures showing = hint->figures & hint->showing;
    int added = figures_count(hint->figures), shown = figures_count(showing);
    if (added == 1)
        say(words, " The %s %s", names[figures_first(hint->figures)],
            shown ? "shows" : "does not show");
    else if (added == 2 && shown == 1)
        say(words, " Only the %s shows", names[figures_first(showing)]);
    else if (added == 2)
        say(words, " %s", shown ? "Both show" : "Neither shows");
    else
        say(words, " %s, an %s number", tallies[shown], shown % 2 ? "odd" : "even");
}

static void say_step(Words *words, const Hint *hint, const Riddle *riddle,
                     const char *const names[FIGURES])
{
    Mix known_in = riddle_sum(riddle, hint->figures) & hint->waiting;
    say_where(words, hint->figures, hint->settled, riddle, names);
    if (figures_count(hint->figures) > 2) {
        say(words, " All but ");
        say_cards(words, known_in | mix_of(hint->place));
        say(words, " pair off.");
    }
    say_what_shows(words, hint, names);
    if (known_in) {
        say(words, ", and ");
        say_cards(words, known_in);
        say(words, " %s in", mix_count(known_in) == 1 ? "is" : "are");
    }
    say(words, ", so %d is %s.", hint->place + 1, hint->is_in ? "in" : "out");
}

Words hint_words(const Hint *hint, const Riddle *riddle, const char *const names[FIGURES])
{
    Words words = {{0}};
    int card = hint->place + 1;
    switch (hint->kind) {
    case HINT_WRONG_MOVE:
        say(&words, "Toggling %d was a wrong move: it is out. Toggle it back.", card);
        break;
    case HINT_WRONG_MARK:
        say(&words, "Your mark on %d was wrong: it is %s.", card, hint->is_in ? "in" : "out");
        break;
    case HINT_ALL_DECIDED:
        say(&words, "Every card is decided, and rightly. Toggle ");
        say_cards(&words, hint->waiting);
        say(&words, ".");
        break;
    case HINT_STEP:
        say_step(&words, hint, riddle, names);
        break;
    case HINT_NONE:
        break;
    }
    return words;
}

Words pointing_words(const Hint *hint, const char *const names[FIGURES])
{
    Words words = {{0}};
    say(&words, "%d is %s: look at the", hint->place + 1, hint->is_in ? "in" : "out");
    for (Figures rest = hint->figures; rest; rest &= rest - 1) {
        int left = figures_count(rest) - 1;
        say(&words, " %s%s", names[figures_first(rest)], left > 1 ? "," : left ? " and" : ".");
    }
    return words;
}

Words figure_words(int figure, const Riddle *riddle, const char *const names[FIGURES])
{
    Words words = {{0}};
    say_where(&words, figures_of(figure), 0, riddle, names);
    return words;
}
