/* Describes an account to others, and sends a visitor text. */
#include "host/referee/visitor.h"

#include <math.h>
#include <stdlib.h>

#include "host/referee/clock.h"

Glicko account_glicko(const Account *account)
{
    static const double week = 7 * 24 * 60 * 60;
    return glicko_rested(account->glicko, (double)(clock_date() - account->rated) / week);
}

Person account_person(const Account *account)
{
    Person person = {.rating = (int)lround(account->glicko.rating),
                     .is_provisional = glicko_is_provisional(account_glicko(account))};
    g_strlcpy(person.name, account->name, sizeof person.name);
    return person;
}

G_GNUC_PRINTF(3, 0)
static void send_text(Visitor *visitor, int status, const char *format, va_list values)
{
    g_autofree char *text = g_strdup_vprintf(format, values);
    peer_send_text(visitor->peer, status, text);
}

void visitor_tell(Visitor *visitor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    send_text(visitor, EXIT_SUCCESS, format, values);
    va_end(values);
}

void visitor_refuse(Visitor *visitor, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    send_text(visitor, EXIT_FAILURE, format, values);
    va_end(values);
}
