/* The command lines of chafa and timg. */
#include "bench/peers.h"

#include <png.h>

#include "bench/drawn.h"
#include "bench/report.h"
#include "term/encode.h"

void peer_write_picture(Image image, const char *path)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image.width,
                     .height = image.height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    if (!png_image_write_to_file(&png, path, 0, image.rgb, 0, NULL))
        report_failure("cannot write %s: %s", path, png.message);
}

Child *peer_chafa(const Scene *scene, Rect rect, const char *graphics, const char *const *files)
{
    Size cells = {rect.width, rect.height};
    g_autofree char *size = g_strdup_printf("%dx%d", cells.width, cells.height);
    const char *format = g_str_equal(graphics, "half")    ? "symbols"
                         : g_str_equal(graphics, "sixel") ? "sixels"
                                                          : graphics;
    Child *chafa = child_run(scene->window,
                             WORDS("chafa", "--format", format, "--colors=full", "--symbols=vhalf",
                                   "--duration=0", "--stretch", "--size", size),
                             files);
    drawn_expect("chafa", chafa->received, (int)g_strv_length((char **)files), cells);
    return chafa;
}

Child *peer_timg(const Scene *scene, Image canvas)
{
    Size cells = {scene->canvas.width, scene->canvas.height};
    peer_write_picture(scratch_resample_inked(canvas, cells.width, 2 * cells.height), "shrunk.png");
    g_autofree char *size = g_strdup_printf("-g%dx%d", scene->window.width, cells.height);
    Child *timg = child_run(scene->window,
                            WORDS("timg", "-ph", "-bblack", "--center", size, "shrunk.png"), NULL);
    drawn_expect("timg", timg->received, 1, cells);
    return timg;
}
