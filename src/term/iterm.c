/* An inline image is a whole PNG file inside OSC 1337. */
#include "term/encode.h"

#include <png.h>

#include "term/output.h"

void iterm_draw(Image source, Rect rect, Size cell)
{
    Image image = scratch_resample(source, MIN(rect.width * cell.width, source.width),
                                   MIN(rect.height * cell.height, source.height));
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image.width,
                     .height = image.height,
                     .format = PNG_FORMAT_RGB,
                     .flags = PNG_IMAGE_FLAG_FAST};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(png);
    g_autofree uint8_t *bytes = g_malloc(size);
    if (!png_image_write_to_memory(&png, bytes, &size, 0, image.rgb, 0, NULL))
        return;
    output_move_to(rect.x, rect.y);
    output_format("\033]1337;File=inline=1;size=%zu;width=%d;height=%d;preserveAspectRatio=0:",
                  size, rect.width, rect.height);
    output_base64(bytes, size);
    output_text("\a");
}
