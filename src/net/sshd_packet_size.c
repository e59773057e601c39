#include "net/sshd_packet_size.h"

#include <string.h>

enum { PACKET_SIZE_MIN = 256 };

/* How libssh's private struct ssh_channel_struct starts. */
struct channel_start {
    ssh_session session;
    struct {
        uint32_t channel, window, eof, packet_size;
    } local, remote;
};

bool sshd_packet_size_is_safe(ssh_channel channel)
{
    if (ssh_version(SSH_VERSION_INT(0, 12, 2)) != NULL)
        return true;
    struct channel_start start;
    memcpy(&start, channel, sizeof start);
    bool laid_out_as_known = start.session == ssh_channel_get_session(channel) &&
                             start.remote.window == ssh_channel_window_size(channel);
    return laid_out_as_known && start.remote.packet_size >= PACKET_SIZE_MIN;
}
