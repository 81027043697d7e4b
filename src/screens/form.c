/* Shows a game's fields on the title page, and edits them. */
#include "screens/form.h"

#include "games/games.h"
#include "setup/themes.h"
#include "setup/trouble.h"
#include "term/text.h"
#include "ui/dialog.h"
#include "ui/hints.h"
#include "ui/list.h"

enum { VALUE_COLUMN = 13, LONGEST_PASTE = 160 };

typedef struct {
    Screen screen;
    Player *player;
    const Title *title;
    const GameKind *game;
    Attempt *latest; /* NULL where none is unfinished */
    List list;
    const Field *fields[];
} Form;

static const Action keys[] = {ACTION_CHOOSE, ACTION_CHANGE, ACTION_BACK,
                              ACTION_HELP,   ACTION_QUIT,   ACTION_NONE};

static const Field *selected(const Form *form)
{
    return form->fields[form->list.selected];
}

static void draw(Screen *screen, Rect window)
{
    const Form *form = (Form *)screen;
    TitlePage page = title_draw_page(window, true);
    text_put(rect_after(page.column, 2), STYLE_BRIGHT, form->game->title);
    for (int index = 0; index < form->list.count; index++) {
        const Field *field = form->fields[index];
        g_autofree char *value = field_value(form->player, field);
        list_draw_row(&form->list, index,
                      list_place(&form->list, index, rect_below(page.column, 2 + (value != NULL)),
                                 page.pitch),
                      VALUE_COLUMN,
                      (ListRow){field->label, value && !*value ? "(type a name)" : value,
                                .cycles = field->kind == FIELD_CHOICE});
    }
    title_draw_picture(form->title, page.beside);
    hints_footer(rect_row(window, window.height - 1), keys);
}

static Outcome ask(Form *form, const char *question, const char *start, OnText *on_text)
{
    const Field *field = selected(form);
    int most = field->kind == FIELD_CODE ? LONGEST_PASTE : field->most_letters;
    return push(dialog_prompt(field->label, question, start, most, on_text, form));
}

static Outcome take_code(void *asker, const char *text)
{
    Form *form = asker;
    Request request = {random_seed(), .progress = progress_of_loading};
    const GameKind *kind = game_of_code(text, &request.code);
    if (!kind)
        return ask(form, "That code has a typo. Check its 14 characters.", text, take_code);
    g_autoptr(GError) error = NULL;
    Screen *game = kind->launch(form->player, &request, &error);
    return start_or_tell(game, error);
}

static Outcome take_text(void *asker, const char *text)
{
    Form *form = asker;
    const Field *field = selected(form);
    if (field->accepts && !field->accepts(text))
        return ask(form, field->complaint, text, take_text);
    settings_set_text(form->player->settings, field->key, text);
    return stay();
}

static Outcome take_theme(void *asker, const char *name, bool poster)
{
    choices_remember_theme(((Form *)asker)->player, name, poster);
    return stay();
}

static Outcome resume(Form *form)
{
    g_autoptr(GError) error = NULL;
    Screen *game = games_resume(form->player, form->latest, progress_of_loading, &error);
    return start_or_tell(game, error);
}

static Outcome choose(Form *form)
{
    const Field *field = selected(form);
    g_autofree char *value = field->kind == FIELD_THEME ? choices_theme_name(form->player)
                                                        : field_value(form->player, field);
    switch (field->kind) {
    case FIELD_BUTTON:
        return field->press(form->player);
    case FIELD_RESUME:
        return resume(form);
    case FIELD_THEME:
        return push(themes_screen(form->player, value, take_theme, form));
    case FIELD_CODE:
        return ask(form, "Type or paste the code.", "", take_code);
    default:
        return ask(form, field->question, value, take_text);
    }
}

static Outcome act(Screen *screen, Command command)
{
    Form *form = (Form *)screen;
    bool is_chosen = list_act(&form->list, command);
    const Field *field = selected(form);
    if (field->kind == FIELD_CHOICE && list_turn(command))
        field_turn(form->player, field, list_turn(command));
    else if (is_chosen)
        return choose(form);
    return leave_on(command);
}

static void clear(Screen *screen)
{
    g_clear_pointer(&((Form *)screen)->latest, attempt_unref);
}

static Attempt *find_latest(Player *player, const GameKind *game)
{
    g_autoptr(GPtrArray) attempts = shelf_unfinished(player->shelf);
    for (guint i = 0; i < attempts->len; i++) {
        Attempt *attempt = attempts->pdata[i];
        if (attempt->scoring == &game->scoring && !attempt->daily)
            return attempt_ref(attempt);
    }
    return NULL;
}

Screen *form_screen(Player *player, const Title *title, const GameKind *game)
{
    static const ScreenKind kind = {draw, act, .keys = keys, .clear = clear};
    int count = 0;
    while (game->fields[count])
        count++;
    Form *form = g_malloc(sizeof *form + count * sizeof(const Field *));
    *form = (Form){{&kind, .topic = game_name(game)},
                   player,
                   title,
                   game,
                   .latest = find_latest(player, game)};
    for (const Field *const *field = game->fields; *field; field++)
        if ((*field)->kind != FIELD_RESUME || form->latest)
            form->fields[form->list.count++] = *field;
    return &form->screen;
}
