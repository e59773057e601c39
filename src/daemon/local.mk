noinst_LIBRARIES += src/daemon/libdaemon.a
src_daemon_libdaemon_a_SOURCES = \
	src/daemon/admission.c src/daemon/admission.h \
	src/daemon/ban_list.c src/daemon/ban_list.h \
	src/daemon/boards.c src/daemon/boards.h \
	src/daemon/control.c src/daemon/control.h \
	src/daemon/control_accounts.c \
	src/daemon/control_bans.c \
	src/daemon/control_call.c src/daemon/control_call.h \
	src/daemon/control_commands.h \
	src/daemon/control_order.c src/daemon/control_order.h \
	src/daemon/control_server.c \
	src/daemon/control_sessions.c \
	src/daemon/ending.c src/daemon/ending.h \
	src/daemon/host.c src/daemon/host.h \
	src/daemon/host_account.c \
	src/daemon/host_login.c \
	src/daemon/host_play.c \
	src/daemon/host_scores.c \
	src/daemon/host_watch.c \
	src/daemon/lifecycle.c src/daemon/lifecycle.h \
	src/daemon/listeners.c src/daemon/listeners.h \
	src/daemon/live_game.c src/daemon/live_game.h \
	src/daemon/metrics.c src/daemon/metrics.h \
	src/daemon/metrics_http.c src/daemon/metrics_http.h \
	src/daemon/name_key.h \
	src/daemon/origin.c src/daemon/origin.h \
	src/daemon/pump.c src/daemon/pump.h \
	src/daemon/refusal_log.c src/daemon/refusal_log.h \
	src/daemon/reload.c src/daemon/reload.h \
	src/daemon/remote.c src/daemon/remote.h \
	src/daemon/request.c src/daemon/request.h \
	src/daemon/resume.c src/daemon/resume.h \
	src/daemon/saver.c src/daemon/saver.h \
	src/daemon/server.c src/daemon/server.h \
	src/daemon/service.c src/daemon/service.h \
	src/daemon/service_process.c \
	src/daemon/session.c src/daemon/session.h \
	src/daemon/session_arrival.c \
	src/daemon/session_log.c \
	src/daemon/session_timeouts.c \
	src/daemon/setup.c src/daemon/setup.h \
	src/daemon/versions.c src/daemon/versions.h

# Each layer before those that it uses, as the linker needs.
ALL_LAYERS = src/daemon/libdaemon.a src/ui/libui.a src/pilot/libpilot.a src/game/libgame.a \
	src/world/libworld.a src/term/libterm.a src/net/libnet.a src/store/libstore.a \
	src/config/libconfig.a src/base/libbase.a

bin_PROGRAMS += gloamd
gloamd_SOURCES = src/daemon/main.c
gloamd_LDADD = $(ALL_LAYERS) $(DEPS_LIBS) $(SYSTEMD_LIBS)
