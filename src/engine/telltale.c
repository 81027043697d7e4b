/* A telltale is a shape on a plain ground: edges that turn, in the middle of a part with a quiet
 * rim. One straight edge, or a busy patch, could belong to any card. */
#include "engine/telltale.h"

#include "engine/edge.h"

/* A part is judged at about the size at which the smallest windows show it. */
enum { SHRINK = 4, WIDTH = CARD_WIDTH / SHRINK, HEIGHT = CARD_HEIGHT / SHRINK };
enum { SEEN_WIDTH = WIDTH >> TELLTALE_ZOOM, SEEN_HEIGHT = HEIGHT >> TELLTALE_ZOOM };
enum { TILE = 5, COLUMNS = WIDTH / TILE, ROWS = HEIGHT / TILE };
enum { PART_COLUMNS = SEEN_WIDTH / TILE, PART_ROWS = SEEN_HEIGHT / TILE };
enum { FAINT_STEP = 40, STRONG_STEP = 180 };

/* Sums over pixels: of edge strength, and of it times the edge's direction as a doubled angle, in
 * which a straight edge adds up and a closed outline cancels. */
typedef struct {
    float edges, upright, slanting;
} Tile;

static float strength_of(int step)
{
    float strength = (float)(step - FAINT_STEP) / (STRONG_STEP - FAINT_STEP);
    return strength < 0 ? 0 : strength > 1 ? 1 : strength;
}

static Tile edge_at(Image image, int x, int y)
{
    int across = edge_along(image, x, y, 1, 0), down = edge_along(image, x, y, 0, 1);
    float strength = strength_of(across > down ? across : down);
    if (strength == 0)
        return (Tile){0};
    float upright = (float)(across - down);
    float slanting = (float)(edge_along(image, x, y, 1, 1) - edge_along(image, x, y, 1, -1));
    float scale = strength / (1 + __builtin_sqrtf(upright * upright + slanting * slanting));
    return (Tile){strength, upright * scale, slanting * scale};
}

static void add(Tile *sum, Tile tile)
{
    sum->edges += tile.edges;
    sum->upright += tile.upright;
    sum->slanting += tile.slanting;
}

static int least(int a, int b)
{
    return a < b ? a : b;
}

/* From 1 for none down to a half at `half`. */
static float tolerance(float amount, float half)
{
    return 1 / (1 + amount * amount / (half * half));
}

/* How much of the edges there do not run one way, for each pixel. */
static float turning(Tile sum, int tiles)
{
    float straight = __builtin_sqrtf(sum.upright * sum.upright + sum.slanting * sum.slanting);
    return (sum.edges - straight) / (float)(tiles * TILE * TILE);
}

static float merit(Tile tiles[ROWS][COLUMNS], int left, int top)
{
    enum { INNER = (PART_COLUMNS - 2) * (PART_ROWS - 2), RIM = PART_COLUMNS * PART_ROWS - INNER };
    enum { CORE = (PART_COLUMNS - 4) * (PART_ROWS - 4) };
    Tile rim = {0}, inner = {0}, core = {0};
    for (int row = 0; row < PART_ROWS; row++)
        for (int column = 0; column < PART_COLUMNS; column++) {
            int depth =
                least(least(row, PART_ROWS - 1 - row), least(column, PART_COLUMNS - 1 - column));
            add(depth ? &inner : &rim, tiles[top + row][left + column]);
            if (depth > 1)
                add(&core, tiles[top + row][left + column]);
        }
    float has_shape = 1 - tolerance(turning(inner, INNER), 0.14F);
    float is_centred = 1 - tolerance(turning(core, CORE), 0.25F);
    float is_simple = tolerance(inner.edges / (INNER * TILE * TILE), 0.6F);
    float stands_out = tolerance(rim.edges / (RIM * TILE * TILE), 0.2F);
    /* Fewer shapes overlap in the sky. */
    float is_high = 1 - 0.3F * (float)top / ROWS;
    return has_shape * (0.15F + is_centred) * is_simple * stands_out * is_high;
}

static bool repeats(const Telltales *found, Part part)
{
    for (int i = 0; i < found->count; i++)
        if (abs(found->parts[i].x - part.x) < part_width(part) * 3 / 4 &&
            abs(found->parts[i].y - part.y) < part_height(part) * 3 / 4)
            return true;
    return false;
}

/* Returns its merit. */
static float find_next(Tile tiles[ROWS][COLUMNS], const Telltales *found, Part *best)
{
    float most = -1;
    for (int top = 0; top + PART_ROWS <= ROWS; top++)
        for (int left = 0; left + PART_COLUMNS <= COLUMNS; left++) {
            Part part = {TELLTALE_ZOOM, left * TILE * SHRINK, top * TILE * SHRINK};
            float its = repeats(found, part) ? -1 : merit(tiles, left, top);
            if (its > most) {
                most = its;
                *best = part;
            }
        }
    return most;
}

Telltales telltales_find(const Card *card)
{
    uint8_t rgb[WIDTH * HEIGHT * 3];
    image_resample(card_image(card), WIDTH, HEIGHT, rgb);
    Tile tiles[ROWS][COLUMNS] = {0};
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            add(&tiles[y / TILE][x / TILE], edge_at((Image){WIDTH, HEIGHT, rgb}, x, y));

    Telltales found = {0};
    float first = find_next(tiles, &found, &found.parts[0]);
    for (found.count = 1; found.count < MOST_TELLTALES; found.count++)
        if (find_next(tiles, &found, &found.parts[found.count]) <= first / 4)
            break;
    return found;
}

static Image as_seen(const Card *card, Part part, uint8_t *rgb)
{
    uint8_t cut[CARD_BYTES >> 2 * TELLTALE_ZOOM];
    image_resample(part_cut(part, card_image(card), cut), SEEN_WIDTH, SEEN_HEIGHT, rgb);
    return (Image){SEEN_WIDTH, SEEN_HEIGHT, rgb};
}

float telltale_match(const Card *card, const Card *canvas, Part part)
{
    uint8_t rgb[2][SEEN_WIDTH * SEEN_HEIGHT * 3];
    Image of_card = as_seen(card, part, rgb[0]), of_canvas = as_seen(canvas, part, rgb[1]);
    /* The cosine between the two fields of directed edges. */
    float both = 0, ours = 0, theirs = 0;
    for (int y = 0; y < SEEN_HEIGHT; y++)
        for (int x = 0; x < SEEN_WIDTH; x++) {
            Tile a = edge_at(of_card, x, y), b = edge_at(of_canvas, x, y);
            both += a.upright * b.upright + a.slanting * b.slanting;
            ours += a.upright * a.upright + a.slanting * a.slanting;
            theirs += b.upright * b.upright + b.slanting * b.slanting;
        }
    return both == 0 ? 0 : both / __builtin_sqrtf(ours * theirs);
}

static Part extreme(const Telltales *telltales, const Card *card, const Card *canvas, float sign)
{
    Part best = telltales->parts[0];
    float most = -2; /* below any cosine */
    for (int i = 0; i < telltales->count; i++) {
        /* Between near equals, the better shape wins. */
        float its = sign * telltale_match(card, canvas, telltales->parts[i]) - 0.04F * (float)i;
        if (its > most) {
            most = its;
            best = telltales->parts[i];
        }
    }
    return best;
}

Part telltale_clearest(const Telltales *telltales, const Card *card, const Card *canvas)
{
    return extreme(telltales, card, canvas, 1);
}

Part telltale_most_missed(const Telltales *telltales, const Card *card, const Card *canvas)
{
    return extreme(telltales, card, canvas, -1);
}
