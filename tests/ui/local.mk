check_PROGRAMS += tests/ui/check-ui
TESTS += tests/ui/check-ui
# One program for widget/, draw/ and ui/, since most of their tests look at whole screens.
tests_ui_check_ui_SOURCES = \
	tests/draw/test_map.c \
	tests/draw/test_viewport.c \
	tests/ui/lobby/test_accounts.c \
	tests/ui/lobby/test_lobby.c \
	tests/ui/lobby/test_news.c \
	tests/ui/play/test_aiming.c \
	tests/ui/play/test_game_screen.c \
	tests/ui/play/test_items.c \
	tests/ui/play/test_story_panels.c \
	tests/ui/play/test_lenses.c \
	tests/ui/play/test_thing_keys.c \
	tests/ui/play/test_warnings.c \
	tests/ui/play/test_watching.c \
	tests/ui/rig.c \
	tests/ui/rig.h \
	tests/ui/rig_host.c \
	tests/ui/test_keymap.c \
	tests/ui/test_options.c \
	tests/ui/test_own_keys.c \
	tests/ui/test_partial_frames.c \
	tests/ui/test_pointer.c \
	tests/ui/test_random_keys.c \
	tests/ui/test_requests.c \
	tests/ui/test_scene.c \
	tests/widget/test_form.c
tests_ui_check_ui_LDADD = tests/support/libsupport.a \
	$(GLOAMD_LIBS) $(TEST_LIBS)
EXTRA_DIST += tests/draw/viewport-cases.tsv
