/* A pair of sockets, which holds more than a pipe and, unlike a file, needs no disk. */
#include "term/tap.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "term/output.h"

enum { ROOM = TAP_CELLS * 40, READ_BYTES = 8192 };

static FILE *stream;
static int far_end = -1;

FILE *tap_open(void)
{
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return NULL;
    setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &(int){ROOM}, sizeof(int));
    setsockopt(ends[1], SOL_SOCKET, SO_RCVBUF, &(int){ROOM}, sizeof(int));
    far_end = ends[1];
    fcntl(far_end, F_SETFL, O_NONBLOCK);
    return stream = fdopen(ends[0], "w");
}

void tap_collect(void)
{
    char bytes[READ_BYTES];
    fflush(stream);
    for (ssize_t count; (count = read(far_end, bytes, sizeof bytes)) > 0;)
        output_bytes(bytes, count);
}

void tap_close(void)
{
    fclose(stream);
    close(far_end);
}
