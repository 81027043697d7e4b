/* The benchmark: its command line and its scratch home. README has the method. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/photos.h"
#include "bench/report.h"
#include "bench/scene.h"
#include "bench/sections.h"
#include "term/charset.h"

#define SHARED_PHOTOS SOURCE_DIR "/../shared/photo-packs/zion"

static const struct {
    const char *name;
    void (*run)(void);
} sections[] = {{"engine", bench_engine},
                {"thinking", bench_thinking},
                {"launch", bench_launch},
                {"riddles", bench_riddles},
                {"libraries", bench_libraries},
                {"camera", bench_camera},
                {"bytes", bench_bytes},
                {"pixels", bench_pixels},
                {"latency", bench_latency},
                {"twists", bench_twists},
                {"memory", bench_memory},
                {"crowd", bench_crowd},
                {"connect", bench_connect},
                {"far", bench_far},
                {"cup", bench_cup},
                {"hall", bench_hall}};

static char *home;

static int remove_entry(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int kind G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

static void remove_home(void)
{
    nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

/* Neither the user's saves and settings nor their terminal has any part in a run. */
static void enter_scratch_home(void)
{
    static const char *const unwanted[] = {
        "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME",      "XDG_CACHE_HOME",
        "NO_COLOR",      "COLORTERM",      "TERM_PROGRAM",         "LC_TERMINAL",
        "STY",           "TMUX",           "SSH_ORIGINAL_COMMAND", "SSH_CONNECTION"};
    home = g_dir_make_tmp("imagenim-bench-XXXXXX", NULL);
    if (!home || atexit(remove_home) != 0 || chdir(home) != 0)
        report_failure("cannot make a scratch folder");
    for (size_t i = 0; i < G_N_ELEMENTS(unwanted); i++)
        g_unsetenv(unwanted[i]);
    g_setenv("HOME", home, TRUE);
    g_setenv("TERM", "xterm-256color", TRUE);
    g_setenv("LC_ALL", "C.UTF-8", TRUE);
    g_setenv("IMAGENIM_DATA", SOURCE_DIR "/data", TRUE);
    charset_start();
}

static void print_version(const char *peer)
{
    g_autofree char *path = g_find_program_in_path(peer);
    if (!path)
        return;
    const char *flag = g_str_has_prefix(peer, "vips") ? "--vips-version" : "--version";
    g_autoptr(Child) child = child_run((Size){80, 24}, WORDS(peer, flag), NULL);
    printf("Peer: %.*s\n", (int)strcspn(child->received->str, "(\r\n"), child->received->str);
}

static void describe_machine(void)
{
    g_autofree char *text = NULL;
    const char *model =
        g_file_get_contents("/proc/cpuinfo", &text, NULL, NULL) ? strstr(text, "model name") : NULL;
    model = model ? model + strcspn(model, ":") + 2 : "unnamed";
    double load = 0;
    getloadavg(&load, 1);
    printf("Processor: %.*s, %u cores, load %.1f\n", (int)strcspn(model, "\n"), model,
           g_get_num_processors(), load);
    print_version("chafa");
    print_version("timg");
    print_version("vipsthumbnail");
}

/* `folder` may be NULL. */
static void prepare(const char *folder)
{
    if (!folder && g_file_test(SHARED_PHOTOS, G_FILE_TEST_IS_DIR))
        folder = SHARED_PHOTOS;
    g_autofree char *photos = folder ? g_canonicalize_filename(folder, NULL) : NULL;
    enter_scratch_home();
    describe_machine();
    printf("Photographs: %s\n", photos ? photos : "none found, so generated ones");
    if (!photos)
        photos_generate("generated", PLACES, (Size){CARD_WIDTH, CARD_HEIGHT});
    scenes_prepare(photos ? photos : "./generated");
}

/* Leaves only the folder of photographs, if there is one, among the arguments. */
static char *read_options(int *count, char ***arguments)
{
    char *only = NULL;
    g_autofree char *beside = NULL;
    const GOptionEntry entries[] = {
        {"only", 0, 0, G_OPTION_ARG_STRING, &only, "Run one of README's sections", "SECTION"},
        {"beside", 0, 0, G_OPTION_ARG_FILENAME, &beside,
         "Fill the hall of the build in this folder too", "BUILD"},
        {"guests", 0, 0, G_OPTION_ARG_INT, &hall_options.guests, "In a full hall (1000)", "N"},
        {0}};
    g_autoptr(GOptionContext) context = g_option_context_new("[FOLDER OF PHOTOGRAPHS]");
    g_option_context_add_main_entries(context, entries, NULL);
    if (!g_option_context_parse(context, count, arguments, NULL) || *count > 2 ||
        hall_options.guests < 2)
        report_failure("that makes no sense; try --help");
    hall_options.beside = beside ? g_canonicalize_filename(beside, NULL) : NULL;
    return only;
}

int main(int count, char **arguments)
{
    g_autofree char *only = read_options(&count, &arguments);
    size_t first = 0, end = G_N_ELEMENTS(sections);
    while (only && first < end && !g_str_equal(only, sections[first].name))
        first++;
    if (first == end)
        report_failure("there is no section '%s'; README lists them", only);
    setvbuf(stdout, NULL, _IOLBF, 0);
    prepare(count > 1 ? arguments[1] : NULL);
    report_columns();
    for (size_t index = first; index < (only ? first + 1 : end); index++)
        sections[index].run();
    report_totals();
    return EXIT_SUCCESS;
}
