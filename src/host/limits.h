/* What a host refuses. imagenim-host(6) states each figure. */
#pragma once

enum {
    LONGEST_COMMAND = 512, /* bytes */
    LONGEST_VARIABLE = 64,
    WIDEST_WINDOW = 1000,
    TALLEST_WINDOW = 500,
    INPUT_BYTES_A_SECOND = 16 << 10,
    LARGEST_FILE = 4 << 20, /* a history of some 40,000 games */
    LARGEST_ACCOUNT = 8 << 20,
};

/* Those that an admin may change. */
typedef struct {
    int guests;
    int connections; /* from one address, at once */
    int accounts;    /* new ones from one address, in an hour */
    int login_seconds;
    int stall_seconds; /* for which a guest may take no output */
    int idle_seconds;
} Limits;

#define DEFAULT_LIMITS ((Limits){1000, 20, 10, 30, 60, 900})
