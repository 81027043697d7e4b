/* A HEIF file that libheif cannot read names what to install. */
#include "store/photo/loader.h"

#include <glib.h>
#include <string.h>

#include "support/suite.h"

enum { HEAD_BYTES = 28, V1_17_6 = 0x01110600, V1_18_0 = 0x01120000 };

static const char heic[HEAD_BYTES + 1] = "\0\0\0\034ftypheic\0\0\0\0mif1miafheic";
static const char ios_18[HEAD_BYTES + 1] = "\0\0\0\034ftypheic\0\0\0\0tmapheicmif1";
static const char avif[HEAD_BYTES + 1] = "\0\0\0\034ftypavif\0\0\0\0avifmif1miaf";

static const struct {
    const char *head;
    HeifAbilities abilities;
    const char *names;
} cases[] = {
    {heic, {V1_17_6, .av1 = true}, "libheif-plugin-libde265"},
    {avif, {V1_18_0, .hevc = true}, "libheif-plugin-dav1d"},
    {ios_18, {V1_17_6, true, true}, "libheif 1.18"},
    {ios_18, {V1_18_0, true, true}, NULL},
    {heic, {V1_17_6, .hevc = true}, NULL},
    {avif, {V1_17_6, .av1 = true}, NULL},
};

TEST_EACH(the_advice_names_only_what_the_file_needs, G_N_ELEMENTS(cases))
{
    const char *advice =
        heif_advice((const uint8_t *)cases[_i].head, HEAD_BYTES, cases[_i].abilities);
    if (cases[_i].names)
        ck_assert(advice && strstr(advice, cases[_i].names));
    else
        ck_assert_ptr_null(advice);
}
