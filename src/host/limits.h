/* What a host refuses. imagenim-host(6) states each figure. */
#pragma once

enum {
    LONGEST_COMMAND = 512, /* bytes */
};
