/* Xvfb picks a free display, listens on no port, and keeps its screen in an XWD file. */
#include "hosts/xterm.h"

#include <signal.h>
#include <string.h>

#include "support/game.h"
#include "support/suite.h"

/* An XWD header is big-endian words, and twelve bytes follow it for each colour. */
enum { HEADER_SIZE = 0, BYTES_PER_LINE = 12, COLOURS = 19, COLOUR_BYTES = 12 };

static bool has_named_its_display(Terminal *server, const void *unused G_GNUC_UNUSED)
{
    return g_regex_match_simple("^\\d+\r\n", server->received->str, G_REGEX_MULTILINE, 0);
}

static Terminal *start_server(Size window)
{
    g_autofree char *screen = g_strdup_printf("%dx%dx24", window.width * xterm_cell.width,
                                              window.height * xterm_cell.height);
    Terminal *server =
        terminal_run(80, 24,
                     WORDS("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor",
                           "-fbdir", scratch_path(""), "-screen", "0", screen));
    terminal_wait_until(server, has_named_its_display, NULL, "an X display");
    g_auto(GStrv) parts =
        g_regex_split_simple("^(\\d+)\r\n", server->received->str, G_REGEX_MULTILINE, 0);
    g_autofree char *display = g_strconcat(":", parts[1], NULL);
    g_setenv("DISPLAY", display, TRUE);
    return server;
}

Desktop *desktop_open(Size window, const char *const *options)
{
    Desktop *desktop = g_new(Desktop, 1);
    desktop->server = start_server(window);
    g_autofree char *geometry = g_strdup_printf("%dx%d+0+0", window.width, window.height);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_strv_builder_add_many(builder, "xterm", "-tn", "xterm-256color", "-fn", "fixed", "-b", "0",
                            "-bw", "0", "-geometry", geometry, NULL);
    g_strv_builder_addv(builder, (const char **)options);
    g_auto(GStrv) command = g_strv_builder_end(builder);
    desktop->xterm = terminal_run(80, 24, (const char *const *)command);
    desktop_run(WORDS("xdotool", "search", "--sync", "--onlyvisible", "--class", "xterm"));
    return desktop;
}

void desktop_close(Desktop *desktop)
{
    terminal_free(desktop->xterm);
    kill(desktop->server->pid, SIGTERM); /* so that it removes its socket */
    terminal_wait_exit(desktop->server);
    terminal_free(desktop->server);
    g_free(desktop);
}

void desktop_run(const char *const *command)
{
    g_autoptr(Result) result = run_command(command);
    ck_assert_msg(result->status == 0, "%s: %s", command[0], result->err);
}

Image desktop_picture(Rect cells)
{
    g_autoptr(GMappedFile) file = g_mapped_file_new(scratch_path("Xvfb_screen0"), FALSE, NULL);
    ck_assert_ptr_nonnull(file);
    const char *bytes = g_mapped_file_get_contents(file);
    guint32 header[COLOURS + 1];
    memcpy(header, bytes, sizeof header);
    bytes += g_ntohl(header[HEADER_SIZE]) + g_ntohl(header[COLOURS]) * COLOUR_BYTES;
    int width = cells.width * xterm_cell.width, height = cells.height * xterm_cell.height;
    uint8_t *rgb = g_malloc_n(width * height, 3);
    for (int at = 0; at < width * height; at++) {
        int x = cells.x * xterm_cell.width + at % width,
            y = cells.y * xterm_cell.height + at / width;
        guint32 pixel;
        memcpy(&pixel, bytes + y * g_ntohl(header[BYTES_PER_LINE]) + x * sizeof pixel,
               sizeof pixel);
        memcpy(rgb + at * 3, (uint8_t[]){pixel >> 16, pixel >> 8, pixel}, 3);
    }
    return (Image){width, height, rgb};
}
