/* Writes picture files for tests, so that none is kept in the repository. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* The colour of a pixel of the upright picture, as 0xTTRRGGBB. TT is transparency: 0 is opaque. */
typedef uint32_t Painter(int x, int y, int width, int height);

typedef enum {
    PROFILE_NONE,
    PROFILE_RED_GREEN_SWAPPED,
    PROFILE_LINEAR_GREY,
    PROFILE_CYAN_PRINTS_BLACK, /* and the other inks print nothing */
    PROFILE_BROKEN,
} FixtureProfile;

typedef enum {
    SPACE_USUAL,
    SPACE_GREY, /* of the painter's green */
    SPACE_PALETTE,
    SPACE_RGB,
    SPACE_CMYK,
    SPACE_CMYK_NOT_ADOBE,
    SPACE_YCCK,
    SPACE_DISPLAY_P3,
} FixtureSpace;

/* Zero is a good default for every field. A format ignores what it cannot express. */
typedef struct {
    int width, height; /* upright; 128 by 96 */
    Painter *paint;    /* paint_quarters */
    int orientation;   /* EXIF's number; the pixels are stored turned to match */
    FixtureProfile profile;
    FixtureSpace space;
    int depth; /* 8 */
    bool alpha;
    bool progressive; /* or interlaced */
    bool exif_last;
    bool lossy;
    bool animated; /* the first frame covers only the bottom right quarter */
} Fixture;

/* Top left, top right, bottom left, bottom right. */
extern const uint32_t quarter_colours[4];
Painter paint_quarters, paint_noise;

/* Returns the file's bytes. The test skips where this build has no encoder for the format. */
typedef GByteArray *Encoder(Fixture fixture);
Encoder fixture_png, fixture_jpeg, fixture_webp, fixture_heic, fixture_avif;

/* Frees `bytes`, and returns the path of the new file in the test's scratch folder. */
const char *fixture_save(const char *name, GByteArray *bytes);

/* For the encoders: a fixture as it is stored. */
typedef struct {
    int width, height;
    uint8_t *rgba;
    GByteArray *exif;    /* starts with "Exif\0\0"; empty for none */
    GByteArray *profile; /* empty for none */
} Stored;

enum { EXIF_PREFIX_BYTES = 6 };

Stored fixture_store(Fixture fixture);
void stored_clear(Stored *stored);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stored, stored_clear)
