noinst_LIBRARIES += src/game/libgame.a
src_game_libgame_a_SOURCES = \
	src/game/action.c src/game/action.h \
	src/game/actor.c src/game/actor.h \
	src/game/behaviour.c src/game/behaviour.h \
	src/game/behaviour_move.c \
	src/game/behaviour_trick.c \
	src/game/combat.c src/game/combat.h \
	src/game/command.h \
	src/game/describe.c src/game/describe.h \
	src/game/describe_game.c \
	src/game/disguise.c src/game/disguise.h \
	src/game/effect.c src/game/effect.h \
	src/game/effect_words.c src/game/effect_words.h \
	src/game/fire.c src/game/fire.h \
	src/game/flight.c src/game/flight.h \
	src/game/game.c src/game/game.h \
	src/game/growth.c src/game/growth.h \
	src/game/handle.c src/game/handle.h \
	src/game/journal.c src/game/journal.h \
	src/game/knowledge.c src/game/knowledge.h \
	src/game/lantern.c src/game/lantern.h \
	src/game/messages.c src/game/messages.h \
	src/game/monster.c src/game/monster.h \
	src/game/route.c src/game/route.h \
	src/game/scenery.c src/game/scenery.h \
	src/game/script.c src/game/script.h \
	src/game/seen.c src/game/seen.h \
	src/game/sight.c src/game/sight.h \
	src/game/snapshot.c src/game/snapshot.h \
	src/game/snapshot_body.h \
	src/game/snapshot_read.c \
	src/game/snapshot_write.c \
	src/game/stage.c src/game/stage.h \
	src/game/turn.c src/game/turn.h \
	src/game/walk.c src/game/walk.h
