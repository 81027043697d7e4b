/* Works out what to light. */
#include "games/riddle/position.h"

Position position_of(const Riddle *riddle, Mix toggled, Marks marks)
{
    return (Position){riddle, toggled, marks, toggled | marks.out, .waiting = marks.in & ~toggled};
}

void position_light(Position *position, Figures figures)
{
    position->spoken = figures;
    for (; figures; figures &= figures - 1)
        position->lit |= position->riddle->carriers[figures_first(figures)];
}

void position_light_hint(Position *position, const Hint *hint)
{
    position->pointed = hint->kind == HINT_ALL_DECIDED ? hint->waiting : mix_of(hint->place);
    position_light(position, hint->figures);
    position->lit = (position->lit & ~hint->settled) | position->pointed;
    if (hint->kind != HINT_STEP)
        return;
    position->settled = hint->settled;
    position->waiting = hint->waiting;
}
