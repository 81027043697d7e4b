/* How a mix is read: by the edges of small parts of a card. */
#include "engine/telltale.h"

#include <stdlib.h>
#include <string.h>

#include "engine/card.h"
#include "engine/resample.h"

/* From 0 to 765. */
static inline int colour_step(const uint8_t *a, const uint8_t *b)
{
    return abs(a[0] - b[0]) + abs(a[1] - b[1]) + abs(a[2] - b[2]);
}

/* A pixel beyond the picture is its nearest within. */
static inline const uint8_t *image_pixel(Image image, int x, int y)
{
    x = x < 0 ? 0 : x < image.width ? x : image.width - 1;
    y = y < 0 ? 0 : y < image.height ? y : image.height - 1;
    return image.rgb + 3 * ((size_t)y * image.width + x);
}

/* The step in colour from one side of a pixel to the other, along (dx, dy). */
static inline int edge_along(Image image, int x, int y, int dx, int dy)
{
    return colour_step(image_pixel(image, x - dx, y - dy), image_pixel(image, x + dx, y + dy));
}

/* Keeps a part within its card. */

static int clamped(int value, int most)
{
    return value < 0 ? 0 : value > most ? most : value;
}

Part part_around(int x, int y, int zoom)
{
    Part part = {.zoom = clamped(zoom, CLOSEST_ZOOM)};
    part.x = clamped(x - part_width(part) / 2, CARD_WIDTH - part_width(part));
    part.y = clamped(y - part_height(part) / 2, CARD_HEIGHT - part_height(part));
    return part;
}

Part part_zoomed(Part part, int steps)
{
    return part_around(part.x + part_width(part) / 2, part.y + part_height(part) / 2,
                       part.zoom + steps);
}

Part part_panned(Part part, int across, int down)
{
    part.x += across * part_width(part) / 4;
    part.y += down * part_height(part) / 4;
    return part_zoomed(part, 0);
}

Image part_cut(Part part, Image whole, uint8_t *rgb)
{
    Image cut = {whole.width >> part.zoom, whole.height >> part.zoom, rgb};
    size_t left = part.x * whole.width / CARD_WIDTH, top = part.y * whole.height / CARD_HEIGHT;
    size_t row_bytes = (size_t)cut.width * 3;
    for (int y = 0; y < cut.height; y++)
        memcpy(rgb + y * row_bytes, whole.rgb + 3 * ((top + y) * whole.width + left), row_bytes);
    return cut;
}

/* A telltale is a shape on a plain ground: edges that turn, in the middle of a part with a quiet
 * rim. One straight edge, or a busy patch, could belong to any card. */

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
    Image image = part.zoom ? part_cut(part, card_image(card), cut) : card_image(card);
    image_resample(image, SEEN_WIDTH, SEEN_HEIGHT, rgb);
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

/* Thins edges to their crests, keeps the strongest, and drops the specks among those. */

/* The strong crests may be LENGTH times as long as the picture is wide. Where a pixel is coarse,
 * so many would bury the picture. */
enum { LENGTH = 4, COARSE_LENGTH = 2, COARSE_WIDTH = 48, STEPS = 3 * 255 + 1, FAINTEST_STEP = 40 };

static int strength_at(Image card, int x, int y, bool is_upright)
{
    return edge_along(card, x, y, is_upright, !is_upright);
}

/* The edge's strength where it is greatest across its own width; else 0. */
static int crest_at(Image card, int x, int y)
{
    bool is_upright = strength_at(card, x, y, true) > strength_at(card, x, y, false);
    int dx = is_upright, dy = !is_upright;
    int here = strength_at(card, x, y, is_upright);
    bool is_crest = here > strength_at(card, x - dx, y - dy, is_upright) &&
                    here >= strength_at(card, x + dx, y + dy, is_upright);
    return is_crest ? here : 0;
}

static int weakest_kept(const uint16_t *crests, int count, int room)
{
    int counts[STEPS] = {0};
    for (int at = 0; at < count; at++)
        counts[crests[at]]++;
    int step = STEPS - 1;
    while (step > FAINTEST_STEP && (room -= counts[step]) > 0)
        step--;
    return step;
}

/* Moves the crests of at least `least` that join `start` into `line`. Returns how many. */
static int follow(Image card, uint16_t *crests, int start, int least, int *line)
{
    int length = 0;
    line[length++] = start;
    crests[start] = 0;
    for (int done = 0; done < length; done++)
        for (int way = 0; way < 9; way++) {
            int x = line[done] % card.width + way % 3 - 1;
            int y = line[done] / card.width + way / 3 - 1, at = y * card.width + x;
            if (x < 0 || x >= card.width || y < 0 || y >= card.height || crests[at] < least)
                continue;
            crests[at] = 0;
            line[length++] = at;
        }
    return length;
}

static void draw_dot(Image card, uint8_t *rgb, int at)
{
    int side = trace_line_width(card.width), left = at % card.width, top = at / card.width;
    for (int y = top; y < top + side && y < card.height; y++)
        for (int x = left; x < left + side && x < card.width; x++)
            memset(rgb + 3 * ((size_t)y * card.width + x), UINT8_MAX, 3);
}

bool trace_outline(Image card, uint8_t *rgb)
{
    int count = card.width * card.height;
    int *line = malloc(count * (sizeof(int) + sizeof(uint16_t)));
    if (!line)
        return false;
    uint16_t *crests = (uint16_t *)(line + count);
    for (int at = 0; at < count; at++)
        crests[at] = crest_at(card, at % card.width, at / card.width);
    for (int at = 0; at < 3 * count; at++)
        rgb[at] = rgb[at] * 3 / 4;
    /* A line starts at a strong crest, and goes on through weaker ones. */
    int room = card.width * (card.width < COARSE_WIDTH ? COARSE_LENGTH : LENGTH);
    int strong = weakest_kept(crests, count, room);
    for (int at = 0; at < count; at++) {
        int length = crests[at] < strong ? 0 : follow(card, crests, at, strong * 3 / 4, line);
        for (int i = 0; length > card.width / 8 && i < length; i++)
            draw_dot(card, rgb, line[i]);
    }
    free(line);
    return true;
}
