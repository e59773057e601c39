
EXTRA_PROGRAMS += tests/bench/generate
tests_bench_generate_LDADD = $(GLOAMD_LIBS)

.PHONY: bench-generate
bench-generate: tests/bench/generate$(EXEEXT)
	tests/bench/generate '$(top_srcdir)/maps' depths

EXTRA_PROGRAMS += tests/bench/floor tests/bench/load/load
tests_bench_floor_SOURCES = tests/bench/floor.c tests/bench/floor_ssh.c tests/bench/floor_ssh.h
tests_bench_floor_LDADD = $(GLOAMD_LIBS)
tests_bench_load_load_SOURCES = \
	tests/bench/load/accounts.c tests/bench/load/accounts.h \
	tests/bench/load/bench.h \
	tests/bench/load/callgrind.c tests/bench/load/callgrind.h \
	tests/bench/load/child.c tests/bench/load/child.h \
	tests/bench/load/crawl.c tests/bench/load/crawl.h \
	tests/bench/load/crowd.c tests/bench/load/crowd.h \
	tests/bench/load/gloamd.c tests/bench/load/gloamd.h \
	tests/bench/load/hall.c tests/bench/load/hall.h \
	tests/bench/load/link.c tests/bench/load/link.h \
	tests/bench/load/link_ssh.c \
	tests/bench/load/link_web.c \
	tests/bench/load/main.c \
	tests/bench/load/nethack.c tests/bench/load/nethack.h \
	tests/bench/load/page.c tests/bench/load/page.h \
	tests/bench/load/peers.c tests/bench/load/peers.h \
	tests/bench/load/player.c tests/bench/load/player.h \
	tests/bench/load/report.c tests/bench/load/report.h \
	tests/bench/load/scenario_counts.c \
	tests/bench/load/saved_games.c tests/bench/load/saved_games.h \
	tests/bench/load/scenario_crowds.c \
	tests/bench/load/scenario_memory.c \
	tests/bench/load/scenario_moves.c \
	tests/bench/load/scenario_party.c \
	tests/bench/load/scenario_news.c \
	tests/bench/load/scenario_rush.c \
	tests/bench/load/scenario_web.c \
	tests/bench/load/scenario_upgrade.c \
	tests/bench/load/schedule.c tests/bench/load/schedule.h \
	tests/bench/load/screen.c tests/bench/load/screen.h \
	tests/bench/load/server.c tests/bench/load/server.h \
	tests/bench/load/walker.c tests/bench/load/walker.h \
	tests/support/page.c tests/support/page.h
tests_bench_load_load_LDADD = tests/bot/libbot.a $(GLOAMD_LIBS) $(TEST_LIBS)

# BENCH takes options and scenarios, as in: make bench BENCH='-s 10 -t 3 telnet'
.PHONY: bench
bench: gloamd$(EXEEXT) tests/bench/floor$(EXEEXT) tests/bench/load/load$(EXEEXT)
	tests/bench/load/load -d ./gloamd -f tests/bench/floor -m '$(top_srcdir)/maps' \
		-r '$(top_srcdir)/tests/golden/1/maps' $(BENCH)
