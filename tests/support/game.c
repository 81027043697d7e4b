/* Runs the built game without a terminal. */
#include "support/game.h"

#include <string.h>
#include <sys/wait.h>

#include "store/photo/photo.h"
#include "support/suite.h"
#include "ui/layout.h"

Result *run_command(const char *const *command)
{
    Result *result = g_new0(Result, 1);
    int status;
    ck_assert_msg(g_spawn_sync(NULL, (char **)command, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                               &result->out, &result->err, &status, NULL),
                  "cannot run %s", command[0]);
    result->status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    return result;
}

static Result *run_with(const char *const *flags, const char *const *more)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add(builder, GAME_PATH);
    g_strv_builder_addv(builder, (const char **)flags);
    g_strv_builder_addv(builder, (const char **)more);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    return run_command((const char *const *)command);
}

Result *run_game(const char *const *flags)
{
    return run_with(flags, WORDS(NULL));
}

void result_free(Result *result)
{
    g_free(result->out);
    g_free(result->err);
    g_free(result);
}

void expect_failure(const char *const *flags, int status, const char *words)
{
    g_autoptr(Result) result = run_game(flags);
    ck_assert_msg(result->status == status && strstr(result->err, words), "%s: status %d, %.900s",
                  flags[0], result->status, result->err);
    ck_assert_str_eq(strchr(result->err, '\n'), "\n");
    ck_assert_str_eq(result->out, "");
}

void expect_output(const char *const *flags, const char *words)
{
    g_autoptr(Result) result = run_game(flags);
    ck_assert_msg(result->status == 0 && strstr(result->out, words),
                  "status %d, no '%s' in: %.900s%.900s", result->status, words, result->out,
                  result->err);
}

Answer *ask_answer(const char *const *flags)
{
    const char *folder = scratch_path("answer");
    g_autoptr(Result) result = run_with(flags, WORDS("--solve", "--export", folder));
    ck_assert_msg(result->status == 0, "%.900s", result->err);
    Answer *answer = g_new0(Answer, 1);
    const char *at = result->out;
    for (; *at != '\n'; at++) {
        if (*at != ' ') {
            answer->solution[mix_count(answer->mix)] = *at;
            answer->mix |= mix_of(*at - '1');
        }
    }
    if (answer->mix != ALL_PLACES)
        answer->wrong[0] = '1' + mix_first(~answer->mix);
    for (int seat = 0; at[1] && seat < 2; seat++)
        answer->targets[seat] = at[1 + 2 * seat] - '1';
    for (int place = 0; place < PLACES; place++) {
        g_autofree char *path = g_strdup_printf("%s/card%d.png", folder, place + 1);
        ck_assert(photo_load(path, &answer->cards[place], NULL));
    }
    ck_assert(photo_load(scratch_path("answer/canvas.png"), &answer->canvas, NULL));
    return answer;
}

Rect window_of(const Terminal *terminal)
{
    return (Rect){0, 0, terminal->size.width, terminal->size.height};
}

char *keys_of_solution(const char *line)
{
    GString *keys = g_string_new(NULL);
    for (const char *at = line; *at; at++) {
        if (!g_ascii_isdigit(*at))
            continue;
        int turns = at[1] == 'm' || at[1] == 'g'   ? 1
                    : at[1] == 'f' || at[1] == 'b' ? 2
                                                   : 3 * (at[1] == 'u');
        while (turns-- > 0)
            g_string_append_printf(keys, "o%c", *at);
        g_string_append_c(keys, *at);
    }
    return g_string_free(keys, FALSE);
}

void wait_for_board(Terminal *terminal, const Answer *answer)
{
    GridLayout layout = layout_grid(window_of(terminal));
    terminal_wait_picture(terminal, layout.canvas, &answer->canvas);
    for (int place = 0; place < PLACES; place++)
        terminal_wait_picture(terminal, layout.cards[place], &answer->cards[place]);
}

char *read_file(const char *path)
{
    char *text;
    ck_assert_msg(g_file_get_contents(path, &text, NULL, NULL), "cannot read %s", path);
    return text;
}

void write_file(const char *path, const char *text)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_mkdir_with_parents(folder, 0700);
    ck_assert(g_file_set_contents(path, text, -1, NULL));
}

char *only_file_in(const char *folder)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    const char *name = listing ? g_dir_read_name(listing) : NULL;
    ck_assert_msg(name, "%s is empty", folder);
    char *path = g_build_filename(folder, name, NULL);
    ck_assert_msg(!g_dir_read_name(listing), "%s has more than one file", folder);
    return path;
}

const char *state_path(const char *name)
{
    g_autofree char *relative = g_build_filename(".local/state/imagenim", name, NULL);
    return scratch_path(relative);
}

Terminal *play_menu(int columns, int rows)
{
    if (!g_file_test(state_path("settings.ini"), G_FILE_TEST_EXISTS))
        write_file(state_path("settings.ini"), "[Settings]\nVersion=1\nWelcomed=yes\n");
    Terminal *game = terminal_play(columns, rows, WORDS(NULL));
    terminal_wait(game, "Enter choose");
    return game;
}
