/* Unix stream sockets at paths of any length, though a socket's address holds only 107 bytes. */
#pragma once

#include <sys/types.h>

/*
 * Each gives a descriptor that closes on exec, or -1 with errno set. The listener does not block,
 * and its file has `mode` before anybody can connect.
 */
int local_socket_listen(const char *path, mode_t mode);
int local_socket_connect(const char *path);
