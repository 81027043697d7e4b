/* A lesson is four cards and a small mix. Its words follow what the canvas still holds. */
#include "games/twists.h"

#include <string.h>

#include "games/cards.h"
#include "games/pencil.h"
#include "setup/trouble.h"
#include "ui/win.h"

#define LAYER(card, face) ((Layers)1 << ((face)*PLACES + (card)-1))

enum { SHOWN = 0x0f, MOST_STEPS = 3 };

typedef struct {
    const char *title, *rule, *learned_key;
    int cards[PLACES]; /* of the first theme */
    Twisting twisting;
    Layers mix;
    const char *notes[MOST_STEPS]; /* by how many layers are left, from one */
} Course;

static const Course courses[TWISTS] = {
    [TWIST_NONE] = {"Plain", "Each card is in the mix as it is drawn, or not at all.", .mix = 0},
    [TWIST_MIRROR] = {"Mirror",
                      "A card is in the mix as drawn, or mirrored left to right.",
                      "LearnedMirror",
                      {3, 11, 14, 8, 7, 12, 0, 10},
                      {TWIST_MIRROR, .loop = 0},
                      LAYER(3, 1) | LAYER(2, 1),
                      {"A toggle plays the face that shows, and turning is free.\n"
                       "Turn the last card until it matches, and toggle it.",
                       "Card 3 is in this mix mirrored: its moon is on the right.\n"
                       "Press o, then 3, to turn it. Then 3 toggles it."}},
    [TWIST_TURN] = {"Turn",
                    "A card may be mirrored, flipped top to bottom, or both: upside down.",
                    "LearnedTurn",
                    {3, 11, 14, 8, 7, 12, 0, 10},
                    {TWIST_TURN, .loop = 0},
                    LAYER(3, 2) | LAYER(1, 3),
                    {"A card has four faces: as drawn, mirrored, flipped, upside down.\n"
                     "Turn the last card until it matches, and toggle it.",
                     "Card 3 is in this mix flipped: its moon is at the bottom.\n"
                     "Press o, then 3, until it shows 3f. Then 3 toggles it."}},
    [TWIST_PRISM] = {"Prism",
                     "A card is in the mix in one colour alone: red, green or blue.",
                     "LearnedPrism",
                     {12, 9, 14, 8, 7, 3, 0, 10},
                     {TWIST_PRISM, .loop = 0},
                     LAYER(3, 1) | LAYER(4, 0) | LAYER(2, 2),
                     {"A toggle plays the colour that shows, and turning is free.\n"
                      "Turn the last card until it matches, and toggle it.",
                      "Colours add up where they overlap, but each keeps its own shape.\n"
                      "Find the card that glows in each colour.",
                      "Three cards glow here, one in each colour. The moon is green.\n"
                      "Press o, then 3, to turn card 3 green. Then 3 toggles it."}},
    [TWIST_DOMINOES] = {"Dominoes",
                        "A picture put in twice cancels. Plan the shortest chain.",
                        "LearnedDominoes",
                        {10, 8, 0, 3, 12, 13, 5, 1},
                        {TWIST_DOMINOES,
                         .dominoes = {0x22, 0x44, 0x21, 0x12, 0x88, 0x88, 0x88, 0x88}},
                        LAYER(3, 0) | LAYER(1, 0) | LAYER(4, 0),
                        {"One card now matches both halves.\nToggle it, and the chain is closed.",
                         "A picture put in twice cancels, and the card's other one comes in.\n"
                         "Go on with a card that shares a picture with the canvas.",
                         "No card matches both halves of the canvas, so it takes a chain.\n"
                         "Card 3 has its left picture. Toggle it, and watch the right."}},
};

const char *twist_title(Twist twist)
{
    return courses[twist].title;
}

const char *twist_rule(Twist twist)
{
    return courses[twist].rule;
}

bool twist_is_new(const Player *player, Twist twist)
{
    return twist != TWIST_NONE && !settings_flag(player->settings, courses[twist].learned_key);
}

typedef struct {
    Screen screen;
    const Course *course;
    Hand *hand;
    Board board;
    Pencil pencil;
    Notes notes;
    Layers toggled;
    int refused; /* the layer of the last wrong toggle, until the next move; else -1 */
    Win win;
} Lesson;

static Layers canvas_of(const Lesson *lesson)
{
    return lesson->course->mix ^ lesson->toggled;
}

static const Action *actions(const Screen *screen)
{
    static const Action on_the_grid[] = {ACTION_TURN, ACTION_SKIP, BOARD_KEYS, ACTION_QUIT,
                                         ACTION_NONE};
    static const Action comparing[] = {ACTION_TURN, BOARD_KEYS, ACTION_QUIT, ACTION_NONE};
    static const Action done[] = {ACTION_GO_ON, WIN_KEYS, ACTION_QUIT, ACTION_NONE};
    const Lesson *lesson = (const Lesson *)screen;
    bool has_one_face = twist_faces(lesson->course->twisting.twist) == 1;
    if (!canvas_of(lesson))
        return done;
    return (lesson->board.comparing ? comparing : on_the_grid) + has_one_face;
}

static char *note_of(const Lesson *lesson)
{
    Layers canvas = canvas_of(lesson);
    Twist twist = lesson->course->twisting.twist;
    const char *note = lesson->course->notes[layers_count(canvas) - 1];
    if (lesson->refused < 0)
        return g_strdup(note);
    const char *fault = twist == TWIST_DOMINOES ? "would lead away from black"
                        : mix_has(layers_places(canvas), layer_place(lesson->refused))
                            ? "is the right card, but not the right face"
                            : "is not in the canvas";
    return g_strdup_printf("%s %s.%s", layers_text(twist, layers_of(lesson->refused)).text, fault,
                           strchr(note, '\n'));
}

static void draw(Screen *screen, Rect window)
{
    Lesson *lesson = (Lesson *)screen;
    const Course *course = lesson->course;
    Panel panel = {"", .actions = actions(screen)};
    panel_add(&panel, STYLE_ACCENT, "Lesson: %s", course->title);
    pencil_show(&lesson->board, &lesson->notes, canvas_of(lesson), lesson->toggled);
    if (!canvas_of(lesson)) {
        Verdict verdict = {"Cleared", STYLE_ACCENT, .news = course->rule};
        screen->wake_at = win_draw(&lesson->win, &lesson->board, &panel, &verdict, window);
        return;
    }
    g_autofree char *note = note_of(lesson);
    panel.note = note;
    panel.heading = lesson->board.comparing || layout_is_upright(window) ? "" : "Esc skips it";
    board_draw(&lesson->board, &panel, window);
}

static Outcome act(Screen *screen, Command command)
{
    Lesson *lesson = (Lesson *)screen;
    if (command.action == ACTION_SKIP && lesson->pencil)
        command.action = ACTION_UNCOMPARE;
    if (command.action == ACTION_SKIP || command.action == ACTION_GO_ON)
        return pop();
    if (!canvas_of(lesson)) {
        win_act(&lesson->win, command);
        return stay();
    }
    int move = pencil_act(&lesson->pencil, &lesson->board, command);
    if (move)
        lesson->refused = -1;
    if (!move || notes_play(&lesson->notes, lesson->course->twisting.twist, move))
        return stay();
    int layer = notes_layer(&lesson->notes, move - '1');
    if (canvas_of(lesson) & layers_of(layer))
        lesson->toggled ^= layers_of(layer);
    else
        lesson->refused = layer;
    if (!canvas_of(lesson))
        lesson->win = win_begin(&lesson->board, layers_places(lesson->course->mix));
    return stay();
}

static void clear(Screen *screen)
{
    hand_free(((Lesson *)screen)->hand);
}

Outcome twist_lesson_open(Player *player, Twist twist)
{
    static const ScreenKind kind = {draw, act, .actions = actions, .clear = clear};
    const Course *course = &courses[twist];
    Deal deal = {.theme = 1};
    memcpy(deal.cards, course->cards, sizeof deal.cards);
    g_autoptr(GError) error = NULL;
    Hand *hand = hand_for_deal(&deal, &error);
    if (!hand)
        return tell_failure(error);
    settings_set_flag(player->settings, course->learned_key, true);
    Lesson *lesson = g_new(Lesson, 1);
    *lesson = (Lesson){{.kind = &kind}, course, hand, .refused = -1};
    cards_lay_twisted(&lesson->board, hand, &course->twisting, NULL);
    lesson->board.selected = 2;
    lesson->board.hidden = (Mix)~SHOWN;
    return push(&lesson->screen);
}
