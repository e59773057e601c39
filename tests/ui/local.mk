check_PROGRAMS += tests/ui/check-ui
TESTS += tests/ui/check-ui
tests_ui_check_ui_SOURCES = \
	tests/ui/rig.c tests/ui/rig.h \
	tests/ui/rig_host.c \
	tests/ui/test_accounts.c \
	tests/ui/test_game_screen.c \
	tests/ui/test_items.c \
	tests/ui/test_keymap.c \
	tests/ui/test_lobby.c \
	tests/ui/test_map.c \
	tests/ui/test_options.c \
	tests/ui/test_random_keys.c \
	tests/ui/test_viewport.c \
	tests/ui/test_watching.c
tests_ui_check_ui_LDADD = tests/support/libsupport.a \
	$(GLOAMD_LIBS) $(TEST_LIBS)
EXTRA_DIST += tests/ui/viewport-cases.tsv
