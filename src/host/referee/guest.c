/* Sends a guest text, and finds out whether they are still there. */
#include "host/referee/guest.h"

#include <stdlib.h>

G_GNUC_PRINTF(3, 0)
static void send_text(Guest *guest, int status, const char *format, va_list values)
{
    g_autofree char *text = g_strdup_vprintf(format, values);
    endpoint_send_text(guest->endpoint, status, text);
}

void guest_tell(Guest *guest, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    send_text(guest, EXIT_SUCCESS, format, values);
    va_end(values);
}

void guest_refuse(Guest *guest, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    send_text(guest, EXIT_FAILURE, format, values);
    va_end(values);
}

void guest_update(Guest *guest, GBytes **told, GBytes *reply)
{
    if (*told && g_bytes_equal(*told, reply))
        return;
    g_bytes_unref(*told);
    *told = g_bytes_ref(reply);
    endpoint_send(guest->endpoint, g_bytes_ref(reply));
}

bool guest_was_heard_since(Guest *guest, int64_t time)
{
    if (!guest->is_guarded || guest->heard_at >= time)
        return true;
    if (guest->probed_at)
        return false;
    guest->probed_at = clock_now();
    if (guest->guard)
        endpoint_send(guest->guard, wire_pack(REPLY_PROBE, NULL, 0, NULL, 0));
    return false;
}

int64_t guest_check(Guest *guest)
{
    guest_was_heard_since(guest, clock_now() - QUIET_MS + 1);
    return !guest->is_guarded ? NEVER
           : guest->probed_at ? guest->probed_at + SILENT_MS
                              : guest->heard_at + QUIET_MS;
}
