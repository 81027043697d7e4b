/* Reads the command line, then opens the hall or gives it an admin's command. */
#include <libssh/libssh.h>
#include <sqlite3.h>
#include <stdio.h>

int main(void)
{
    printf("imagenim-host %s (libssh %s, SQLite %s)\n", PACKAGE_VERSION, ssh_version(0),
           sqlite3_libversion());
    return 0;
}
