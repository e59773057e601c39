player_sources = tests/e2e/steps.c tests/e2e/steps.h
player_libraries = tests/support/libharness.a tests/support/libsupport.a \
	$(GLOAMD_LIBS) $(TEST_LIBS)
EXTRA_DIST += tests/e2e/fixtures

check_PROGRAMS += tests/e2e/check-play
TESTS += tests/e2e/check-play
tests_e2e_check_play_SOURCES = $(player_sources) \
	tests/e2e/test_clients.c \
	tests/e2e/test_starting.c \
	tests/e2e/test_worlds.c
tests_e2e_check_play_LDADD = $(player_libraries)

check_PROGRAMS += tests/e2e/check-community
TESTS += tests/e2e/check-community
tests_e2e_check_community_SOURCES = $(player_sources) \
	tests/e2e/test_accounts.c \
	tests/e2e/test_lanterns.c \
	tests/e2e/test_records.c \
	tests/e2e/test_scores.c \
	tests/e2e/test_typing.c \
	tests/e2e/test_watching.c
tests_e2e_check_community_LDADD = $(player_libraries)

check_PROGRAMS += tests/e2e/check-party
TESTS += tests/e2e/check-party
tests_e2e_check_party_SOURCES = $(player_sources) tests/e2e/test_party.c
tests_e2e_check_party_LDADD = $(player_libraries)

check_PROGRAMS += tests/e2e/check-saves
TESTS += tests/e2e/check-saves
tests_e2e_check_saves_SOURCES = $(player_sources) \
	tests/e2e/test_fixtures.c \
	tests/e2e/test_saves.c
tests_e2e_check_saves_LDADD = $(player_libraries)

check_PROGRAMS += tests/e2e/check-crashes
TESTS += tests/e2e/check-crashes
tests_e2e_check_crashes_SOURCES = $(player_sources) \
	tests/e2e/test_crashes.c
tests_e2e_check_crashes_LDADD = $(player_libraries)

operator_sources = $(player_sources) tests/e2e/operator.c tests/e2e/operator.h
operator_libraries = tests/support/libharness.a tests/support/libsupport.a $(GLOAMD_LIBS) $(TEST_LIBS)

check_PROGRAMS += tests/e2e/check-operation
TESTS += tests/e2e/check-operation
tests_e2e_check_operation_SOURCES = $(operator_sources) \
	tests/e2e/test_control.c \
	tests/e2e/test_control_slips.c \
	tests/e2e/test_guest_codes.c \
	tests/e2e/test_invitation.c \
	tests/e2e/test_limits.c \
	tests/e2e/test_log.c \
	tests/e2e/test_monitoring.c \
	tests/e2e/test_news.c \
	tests/e2e/test_pages.c \
	tests/e2e/test_reload.c \
	tests/e2e/test_restart.c \
	tests/e2e/test_shares.c \
	tests/e2e/test_ssh_login.c
tests_e2e_check_operation_LDADD = $(operator_libraries)

check_PROGRAMS += tests/e2e/check-hostile
TESTS += tests/e2e/check-hostile
tests_e2e_check_hostile_SOURCES = $(operator_sources) \
	tests/e2e/hostile.c tests/e2e/hostile.h \
	tests/e2e/test_hostile_endings.c \
	tests/e2e/test_hostile_floods.c \
	tests/e2e/test_soak.c
tests_e2e_check_hostile_LDADD = $(operator_libraries)

SOAK_SECONDS = 600

.PHONY: soak
soak: all tests/e2e/check-hostile
	$(AM_TESTS_ENVIRONMENT) CK_RUN_SUITE=test_soak CK_TIMEOUT_MULTIPLIER=0 \
		TSAN_OPTIONS=halt_on_error=1 GLOAMD_SOAK_SECONDS=$(SOAK_SECONDS) tests/e2e/check-hostile

# These need root, and packages that start services when installed, so "make check" leaves them out.
EXTRA_PROGRAMS += tests/e2e/check-service
tests_e2e_check_service_SOURCES = $(operator_sources) tests/e2e/test_service.c
tests_e2e_check_service_LDADD = $(operator_libraries)
EXTRA_DIST += tests/e2e/installed.sh tests/e2e/package.sh tests/e2e/serving.sh tests/e2e/unit.sh

.PHONY: check-service check-install
check-service: all tests/e2e/check-service
	$(AM_TESTS_ENVIRONMENT) tests/e2e/check-service && $(abs_srcdir)/tests/e2e/unit.sh

check-install: deb
	$(AM_TESTS_ENVIRONMENT) $(abs_srcdir)/tests/e2e/installed.sh $(distdir).tar.gz && \
	$(abs_srcdir)/tests/e2e/package.sh $(PACKAGE)_$(VERSION)_*.deb

check_PROGRAMS += tests/e2e/check-upgrade
TESTS += tests/e2e/check-upgrade
tests_e2e_check_upgrade_SOURCES = $(operator_sources) \
	tests/e2e/upgrader.c tests/e2e/upgrader.h \
	tests/e2e/test_upgrade.c \
	tests/e2e/test_upgrade_bounds.c \
	tests/e2e/test_upgrade_faults.c
tests_e2e_check_upgrade_LDADD = $(operator_libraries)
EXTRA_tests_e2e_check_upgrade_DEPENDENCIES = tests/e2e/gloamd-next

# A later version to upgrade to: the daemon with one more migration.
check_PROGRAMS += tests/e2e/gloamd-next
tests_e2e_gloamd_next_SOURCES = src/daemon/main.c
nodist_tests_e2e_gloamd_next_SOURCES = tests/e2e/next_schema.c
tests_e2e_gloamd_next_LDADD = $(GLOAMD_LIBS)
CLEANFILES += tests/e2e/next_schema.c

tests/e2e/next_schema.c: src/store/schema.c Makefile
	$(AM_V_GEN)$(MKDIR_P) tests/e2e && $(SED) \
		'/const migrations/,/};/s/}};/}, {"CREATE TABLE later AS SELECT name FROM accounts"}};/' \
		$(srcdir)/src/store/schema.c >$@
