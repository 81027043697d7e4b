/* The kitty graphics protocol. Every command carries q=2, so that the terminal answers none. */
#include "term/kitty.h"

#include "term/output.h"
#include "term/pack.h"
#include "term/scratch.h"

enum { KEPT_PICTURES = 96, CHUNK_BYTES = 4096 / 4 * 3 };

/* A picture that the terminal holds. Its id is its index plus one. */
typedef struct {
    uint64_t stamp;
    Size size;
    Rect shown_at;      /* empty while it is not on screen */
    uint64_t last_used; /* 0 for a free slot */
} Kept;

static Kept kept[KEPT_PICTURES];
static uint64_t uses;

static int id_of(const Kept *picture)
{
    return (int)(picture - kept) + 1;
}

static void transmit(Image image, int id)
{
    g_autoptr(GByteArray) packed = pack_pixels(image);
    size_t size = packed->len;
    output_format("\033_Ga=t,i=%d,f=24,s=%d,v=%d,o=z,", id, image.width, image.height);
    for (size_t at = 0; at < size; at += CHUNK_BYTES) {
        output_format("%sq=2,m=%d;", at ? "\033_G" : "", at + CHUNK_BYTES < size);
        output_base64(packed->data + at, MIN(size - at, CHUNK_BYTES));
        output_text("\033\\");
    }
}

/* The picture itself if it is held and free to place, else the slot that has lain idle longest. */
static Kept *find_slot(uint64_t stamp, Size size, bool *is_held)
{
    Kept *idlest = NULL;
    for (Kept *slot = kept; slot < kept + KEPT_PICTURES; slot++) {
        if (slot->shown_at.width)
            continue;
        *is_held = slot->last_used && slot->stamp == stamp && slot->size.width == size.width &&
                   slot->size.height == size.height;
        if (*is_held)
            return slot;
        if (!idlest || slot->last_used < idlest->last_used)
            idlest = slot;
    }
    return idlest;
}

void kitty_draw(Image source, uint64_t stamp, Rect rect, Size cell)
{
    /* The terminal enlarges for itself. */
    Size size = {MIN(rect.width * cell.width, source.width),
                 MIN(rect.height * cell.height, source.height)};
    bool is_held = false;
    Kept *slot = find_slot(stamp, size, &is_held);
    if (!slot)
        return;
    if (!is_held)
        transmit(scratch_resample(source, size.width, size.height), id_of(slot));
    *slot = (Kept){stamp, size, rect, ++uses};
    output_move_to(rect.x, rect.y);
    output_format("\033_Ga=p,i=%d,c=%d,r=%d,C=1,q=2\033\\", id_of(slot), rect.width, rect.height);
}

void kitty_erase(Rect rect)
{
    for (Kept *slot = kept; slot < kept + KEPT_PICTURES; slot++) {
        if (!rects_equal(slot->shown_at, rect))
            continue;
        output_format("\033_Ga=d,d=i,i=%d,q=2\033\\", id_of(slot));
        slot->shown_at = (Rect){0};
        slot->last_used = ++uses;
    }
}

void kitty_forget(void)
{
    for (Kept *slot = kept; slot < kept + KEPT_PICTURES; slot++) {
        if (slot->last_used)
            output_format("\033_Ga=d,d=I,i=%d,q=2\033\\", id_of(slot));
        *slot = (Kept){0};
    }
}
