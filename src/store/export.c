/* Writes cards as PNG files. */
#include "store/export.h"

#include <errno.h>
#include <png.h>

bool export_card(const Card *card, const char *path, GError **error)
{
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = CARD_WIDTH,
                       .height = CARD_HEIGHT,
                       .format = PNG_FORMAT_RGB,
                       .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    g_autofree char *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&image, bytes, &size, 0, card->rgb, 0, NULL))
        return STORE_FAIL(error, STORE_ERROR_FAILED, "cannot make %s: %s", path, image.message);
    return g_file_set_contents(path, bytes, (gssize)size, error);
}

bool export_table(const Table *table, const char *folder, GError **error)
{
    if (g_mkdir_with_parents(folder, 0777) != 0)
        return STORE_FAIL(error, STORE_ERROR_FAILED,
                          "cannot make %s: %s; export to a folder that you can write", folder,
                          g_strerror(errno));
    for (int place = 0; place < PLACES; place++) {
        g_autofree char *path = g_strdup_printf("%s/card%d.png", folder, place + 1);
        if (!export_card(&table->cards[place], path, error))
            return false;
    }
    g_autofree char *path = g_build_filename(folder, "canvas.png", NULL);
    return export_card(&table->canvas, path, error);
}
