/* Smooths a photograph along its own lines, so that outlines sweep instead of wobbling. */
#include "engine/poster/stages.h"

enum {
    HEADINGS = 8,
    DABS = 5,
    HEADING_FLOW = UINT16_MAX / 4 * 3,
    STEP_UNIT = 16,
};

/* Half a turn in equal parts, as steps of one pixel in STEP_UNITs. */
static const int heading_steps[HEADINGS][2] = {
    {16, 0}, {15, 6}, {11, 11}, {6, 15}, {0, 16}, {-6, 15}, {-11, 11}, {-15, 6},
};

static int pixels_along(int step, int count)
{
    int length = step * count;
    return (length + (length < 0 ? -STEP_UNIT : STEP_UNIT) / 2) / STEP_UNIT;
}

/* Fills each heading's layer with how little the photograph changes that way. */
static void measure_calm(Draft *draft)
{
    const Tint *photo = draft->photo;
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            Tint left = photo[pixel_near(x - 1, y)], right = photo[pixel_near(x + 1, y)];
            Tint above = photo[pixel_near(x, y - 1)], below = photo[pixel_near(x, y + 1)];
            int light_x = right.light - left.light, light_y = below.light - above.light;
            int red_x = right.red - left.red, red_y = below.red - above.red;
            for (int heading = 0; heading < HEADINGS; heading++) {
                int dx = heading_steps[heading][0], dy = heading_steps[heading][1];
                int change = abs(light_x * dx + light_y * dy) + abs(red_x * dx + red_y * dy) / 2;
                draft->stacks[y * DRAFT_WIDTH + x].layer[heading] = UINT16_MAX - change / 4;
            }
        }
    }
}

/* Averages each pixel with dabs, `spacing` apart, along the heading that `marks` gives it. */
static void stroke(Draft *draft, int spacing)
{
    int dab_x[HEADINGS][DABS], dab_y[HEADINGS][DABS];
    for (int heading = 0; heading < HEADINGS; heading++) {
        for (int dab = 0; dab < DABS; dab++) {
            int distance = (dab - DABS / 2) * spacing;
            dab_x[heading][dab] = pixels_along(heading_steps[heading][0], distance);
            dab_y[heading][dab] = pixels_along(heading_steps[heading][1], distance);
        }
    }
    for (int y = 0; y < DRAFT_HEIGHT; y++) {
        for (int x = 0; x < DRAFT_WIDTH; x++) {
            int at = y * DRAFT_WIDTH + x, heading = draft->marks[at];
            ColourSum sum = {0};
            for (int dab = 0; dab < DABS; dab++) {
                int from = pixel_near(x + dab_x[heading][dab], y + dab_y[heading][dab]);
                colour_add(&sum, draft->photo[from], 1);
            }
            Tint mean = {sum.light / DABS, sum.red / DABS, sum.yellow / DABS};
            draft->stacks[at] = stack_from_colour(mean);
        }
    }
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->photo[at] = stack_to_colour(&draft->stacks[at]);
}

void poster_follow_lines(Draft *draft)
{
    measure_calm(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->flows[at] = (Flow){HEADING_FLOW, HEADING_FLOW};
    poster_blur(draft);
    for (int at = 0; at < DRAFT_PIXELS; at++)
        draft->marks[at] = stack_highest(&draft->stacks[at]);
    stroke(draft, 2);
    stroke(draft, 1);
}
