/* Finds libheif's functions with dlopen. */
#include "store/photo/late_heif.h"

#include "store/photo/failure.h"

#ifdef HAVE_LIBHEIF

#include <dlfcn.h>

static LateHeif functions;

/* Returns why it failed, or NULL. */
static void *load(void *unused G_GNUC_UNUSED)
{
#define SYMBOL(name) {"heif_" #name, (void **)&functions.name},
    static const struct {
        const char *name;
        void **address;
    } symbols[] = {LATE_HEIF_FUNCTIONS(SYMBOL)};
#undef SYMBOL

    void *library = dlopen(LIBHEIF_FILE, RTLD_LAZY);
    if (!library)
        return g_strdup(dlerror());
    for (size_t i = 0; i < G_N_ELEMENTS(symbols); i++) {
        *symbols[i].address = dlsym(library, symbols[i].name);
        if (!*symbols[i].address)
            return g_strdup(dlerror());
    }
    /* libheif 1.12 has no such step. One broken plugin fails it, and leaves the rest working. */
    struct heif_error (*init)(void *parameters);
    *(void **)&init = dlsym(library, "heif_init");
    if (init)
        init(NULL);
    return NULL;
}

const LateHeif *late_heif(GError **error)
{
    static GOnce once = G_ONCE_INIT;
    const char *failure = g_once(&once, load, NULL);
    if (!failure)
        return &functions;
    photo_fail(error, PHOTO_ERROR_UNSUPPORTED, "install libheif (%s)", failure);
    return NULL;
}

#endif
