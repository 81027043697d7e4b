/* What the door's limits count as one address. */
#include <arpa/inet.h>

#include "host/door/listener.h"
#include "support/suite.h"

static const struct {
    const char *given, *text, *origin;
    bool is_loopback;
} addresses[] = {
    {"2001:db8:1:2:3:4:5:6", "2001:db8:1:2:3:4:5:6", "2001:db8:1:2::", false},
    {"::ffff:192.0.2.7", "192.0.2.7", "192.0.2.7", false},
    {"::ffff:127.0.0.2", "127.0.0.2", "127.0.0.2", true},
    {"::1", "::1", "::", true},
};

TEST_EACH(ipv6_counts_by_its_network_and_mapped_ipv4_by_itself, G_N_ELEMENTS(addresses))
{
    RawAddress raw = {.six = {.sin6_family = AF_INET6, .sin6_port = htons(2222)}};
    ck_assert_int_eq(inet_pton(AF_INET6, addresses[_i].given, &raw.six.sin6_addr), 1);
    Address address = address_read(&raw);
    ck_assert_str_eq(address.text, addresses[_i].text);
    ck_assert_str_eq(address.origin, addresses[_i].origin);
    ck_assert_int_eq(address.is_loopback, addresses[_i].is_loopback);
    ck_assert_int_eq(address.port, 2222);
}
