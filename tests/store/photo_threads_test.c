/* Decoders on several threads share memory and silence without disturbing each other. */
#include "store/photo/photo.h"

#include <fcntl.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#include "support/fixture.h"
#include "support/suite.h"

enum { THREADS = 6, TURNS = 200 };

static atomic_int holders;

static void *hold_over_half(void *unused G_GNUC_UNUSED)
{
    bool alone = true;
    for (int turn = 0; turn < TURNS; turn++) {
        g_auto(Share) share = {0};
        alone &= budget_take(&share, BUDGET_BYTES / 2 + 1, NULL);
        alone &= ++holders == 1;
        g_thread_yield();
        holders--;
    }
    return GINT_TO_POINTER(alone);
}

TEST(large_decoders_wait_their_turn)
{
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("holder", hold_over_half, NULL);
    for (int i = 0; i < THREADS; i++)
        ck_assert(g_thread_join(threads[i]));
}

TEST(a_failed_load_returns_its_share)
{
    static Card card;
    GByteArray *bytes = fixture_jpeg((Fixture){.paint = paint_noise, .progressive = true});
    g_byte_array_set_size(bytes, bytes->len / 2);
    ck_assert(!photo_load(fixture_save("cut", bytes), &card, NULL));
    g_auto(Share) share = {0};
    ck_assert(!budget_take(&share, BUDGET_BYTES + 1, NULL));
    ck_assert(budget_take(&share, BUDGET_BYTES, NULL));
}

static void *load_card(void *path)
{
    g_autofree Card *card = g_new(Card, 1);
    return photo_load(path, card, NULL) ? g_steal_pointer(&card) : NULL;
}

static Encoder *const encoders[] = {fixture_png, fixture_jpeg, fixture_webp, fixture_heic,
                                    fixture_avif};

TEST_EACH(threads_make_the_same_card, G_N_ELEMENTS(encoders))
{
    GByteArray *bytes = encoders[_i]((Fixture){.profile = PROFILE_RED_GREEN_SWAPPED});
    void *path = (void *)fixture_save("picture", bytes);
    GThread *threads[THREADS];
    for (int i = 0; i < THREADS; i++)
        threads[i] = g_thread_new("loader", load_card, path);
    g_autofree Card *expected = load_card(path);
    for (int i = 0; i < THREADS; i++) {
        g_autofree Card *card = g_thread_join(threads[i]);
        ck_assert(card && expected && memcmp(card, expected, sizeof *card) == 0);
    }
}

#ifdef CLOSE_RANGE_UNSHARE
static bool has_only_its_file(const PhotoFile *file, Card *card G_GNUC_UNUSED,
                              GError **error G_GNUC_UNUSED)
{
    return fcntl(STDOUT_FILENO, F_GETFD) < 0 && fcntl(STDERR_FILENO, F_GETFD) < 0 &&
           fgetc(file->stream) == 0x89;
}

TEST(a_muted_loader_loses_its_output_and_the_caller_does_not)
{
    PhotoFile file = {.stream = fopen(fixture_save("picture", fixture_png((Fixture){0})), "rb")};
    ck_assert(muted_load(has_only_its_file, &file, NULL, NULL));
    ck_assert_int_ge(fcntl(STDERR_FILENO, F_GETFD), 0);
    fclose(file.stream);
}
#endif
