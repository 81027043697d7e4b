/* Finds the steps of reasoning that a riddle allows. */
#include "rules/riddle.h"

#include <limits.h>

Figures riddle_showing(const Riddle *riddle, Mix mix)
{
    Figures showing = 0;
    for (int figure = 0; figure < FIGURES; figure++)
        if (mix_count(riddle->carriers[figure] & mix) % 2)
            showing |= figures_of(figure);
    return showing;
}

Mix riddle_sum(const Riddle *riddle, Figures figures)
{
    Mix sum = 0;
    for (; figures; figures &= figures - 1)
        sum ^= riddle->carriers[figures_first(figures)];
    return sum;
}

static bool is_one_card(Mix mix)
{
    return mix && !(mix & (mix - 1));
}

/* Adds up to `most` more figures, from `first` on, to `sum`, and decides what each total leaves. */
static Mix decide(const Riddle *riddle, Mix decided, Mix sum, int first, int most)
{
    for (int figure = first; figure < FIGURES; figure++) {
        Mix total = sum ^ riddle->carriers[figure];
        if (is_one_card(total & ~decided))
            decided |= total;
        if (most > 1)
            decided = decide(riddle, decided, total, figure + 1, most - 1);
    }
    return decided;
}

Mix riddle_reach(const Riddle *riddle, int most)
{
    Mix decided = 0, before;
    do {
        before = decided;
        decided = decide(riddle, decided, 0, 0, most);
    } while (decided != before);
    return decided;
}

/* A figure more outweighs any number of cards, and an undecided card any number of decided ones. */
static int effort(const Riddle *riddle, Figures figures, Mix decided)
{
    enum { OUTWEIGHS = FIGURES * PLACES + 1 };
    int open = 0, closed = 0;
    for (Figures rest = figures; rest; rest &= rest - 1) {
        open += mix_count(riddle->carriers[figures_first(rest)] & ~decided);
        closed += mix_count(riddle->carriers[figures_first(rest)] & decided);
    }
    return (figures_count(figures) * OUTWEIGHS + open) * OUTWEIGHS + closed;
}

Step riddle_easiest_step(const Riddle *riddle, Mix decided)
{
    Step easiest = {0};
    int least = INT_MAX;
    for (int figures = 1; figures <= ALL_FIGURES; figures++) {
        Mix left = riddle_sum(riddle, figures) & ~decided;
        if (is_one_card(left) && effort(riddle, figures, decided) < least) {
            least = effort(riddle, figures, decided);
            easiest = (Step){figures, mix_first(left)};
        }
    }
    return easiest;
}
