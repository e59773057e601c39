noinst_LIBRARIES += src/ui/libui.a
src_ui_libui_a_SOURCES = \
	src/ui/about.c src/ui/about.h \
	src/ui/canvas.c src/ui/canvas.h \
	src/ui/emblem.c src/ui/emblem.h \
	src/ui/feed.c src/ui/feed.h \
	src/ui/form.c src/ui/form.h \
	src/ui/host.h \
	src/ui/hud.c src/ui/hud.h \
	src/ui/keymap.c src/ui/keymap.h \
	src/ui/layout.h \
	src/ui/map.c src/ui/map.h \
	src/ui/menu.c src/ui/menu.h \
	src/ui/options.c src/ui/options.h \
	src/ui/page.c src/ui/page.h \
	src/ui/pen.c src/ui/pen.h \
	src/ui/play.c src/ui/play.h \
	src/ui/player.c src/ui/player.h \
	src/ui/screen.c src/ui/screen.h \
	src/ui/screen_account.c \
	src/ui/screen_character.c \
	src/ui/screen_cursor.c \
	src/ui/screen_details.c \
	src/ui/screen_direction.c \
	src/ui/screen_end.c \
	src/ui/screen_forms.c \
	src/ui/screen_game.c \
	src/ui/screen_help.c \
	src/ui/screen_history.c \
	src/ui/screen_inventory.c \
	src/ui/screen_item.c \
	src/ui/screen_live_games.c \
	src/ui/screen_lobby.c \
	src/ui/screen_options.c \
	src/ui/screen_prompts.c \
	src/ui/screen_scores.c \
	src/ui/screen_watch.c \
	src/ui/screen_worlds.c \
	src/ui/screens.h \
	src/ui/shade.c src/ui/shade.h \
	src/ui/sheet.c src/ui/sheet.h \
	src/ui/sidebar.c src/ui/sidebar.h \
	src/ui/sights.c src/ui/sights.h \
	src/ui/status.c src/ui/status.h \
	src/ui/story_panel.c src/ui/story_panel.h \
	src/ui/viewport.c src/ui/viewport.h \
	src/ui/walls.c src/ui/walls.h \
	src/ui/window.c src/ui/window.h \
	src/ui/wording.c src/ui/wording.h \
	src/ui/world_list.c src/ui/world_list.h
