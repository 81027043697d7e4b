/* Preloads tests/tamper, and holds its controls. */
#include "support/tamper.h"

#include <glib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "support/suite.h"

Tamper *tamper_start(void)
{
    g_autofree char *path = g_strdup(scratch_path("tamper-XXXXXX"));
    int file = g_mkstemp(path);
    ck_assert_int_eq(ftruncate(file, sizeof(Tamper)), 0);
    Tamper *tamper = mmap(NULL, sizeof(Tamper), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    ck_assert_ptr_ne(tamper, MAP_FAILED);
    close(file);
    g_setenv(TAMPER_VARIABLE, path, TRUE);
    g_setenv("LD_PRELOAD", BUILD_DIR "/tests/tamper/library.so", TRUE);
    g_setenv("ASAN_OPTIONS", "verify_asan_link_order=0", TRUE);
    return tamper;
}

void tamper_stop(void)
{
    g_unsetenv("LD_PRELOAD");
}

void tamper_set_date(Tamper *tamper, const char *local_time)
{
    g_autoptr(GTimeZone) zone = g_time_zone_new_local();
    g_autoptr(GDateTime) date = g_date_time_new_from_iso8601(local_time, zone);
    ck_assert_ptr_nonnull(date);
    tamper->date_ahead = g_date_time_to_unix(date) * G_USEC_PER_SEC - g_get_real_time();
}

void tamper_pass(Tamper *tamper, int milliseconds)
{
    tamper->date_ahead += milliseconds * G_TIME_SPAN_MILLISECOND;
    tamper->steady_ahead += milliseconds * G_TIME_SPAN_MILLISECOND;
}
