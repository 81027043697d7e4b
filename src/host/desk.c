/* Its path is relative, since a socket's address is too short for many a folder's name. */
#include "host/desk.h"

#include <errno.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "host/home.h"
#include "host/log.h"

static const struct sockaddr_un address = {.sun_family = AF_UNIX, .sun_path = HOME_SOCKET};

int desk_listen(GError **error)
{
    unlink(HOME_SOCKET);
    int desk = socket(AF_UNIX, SOCK_STREAM, 0);
    if (desk >= 0 && bind(desk, (const struct sockaddr *)&address, sizeof address) == 0 &&
        listen(desk, SOMAXCONN) == 0)
        return desk;
    (void)HOST_FAIL(error, "cannot make a socket in the hall's folder: %s", g_strerror(errno));
    return -1;
}

int desk_connect(void)
{
    int desk = socket(AF_UNIX, SOCK_STREAM, 0);
    if (desk < 0 || connect(desk, (const struct sockaddr *)&address, sizeof address) == 0)
        return desk;
    close(desk);
    return -1;
}
