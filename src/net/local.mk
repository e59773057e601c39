noinst_LIBRARIES += src/net/libnet.a
src_net_libnet_a_SOURCES = \
	src/net/arrival.c \
	src/net/connection.c src/net/connection.h \
	src/net/host_key.c src/net/host_key.h \
	src/net/internal.h \
	src/net/libssh.h \
	src/net/links.h \
	src/net/listeners.c \
	src/net/net.c src/net/net.h \
	src/net/proxy.c src/net/proxy.h \
	src/net/socket.c src/net/socket.h \
	src/net/sshd.c src/net/sshd.h \
	src/net/sshd_client.c src/net/sshd_client.h \
	src/net/sshd_link.c \
	src/net/sshd_packet_size.c \
	src/net/telnet.c src/net/telnet.h \
	src/net/telnet_link.c \
	src/net/terminal_facts.c src/net/terminal_facts.h
