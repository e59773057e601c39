# One archive holds every module, and each program takes from it what it calls.
# .ci/layers keeps the folders in order.
noinst_LIBRARIES += libgloamd.a
GLOAMD_LIBS = libgloamd.a $(DEPS_LIBS) $(SYSTEMD_LIBS)

bin_PROGRAMS += gloamd gloamctl gloamworld
gloamd_SOURCES = src/daemon/main.c
gloamd_LDADD = $(GLOAMD_LIBS)
gloamctl_SOURCES = src/ctl/main.c
gloamctl_LDADD = $(GLOAMD_LIBS)
gloamworld_SOURCES = src/author/main.c
gloamworld_LDADD = $(GLOAMD_LIBS)

# The page is built into the daemon, so that the two always match.
page_files = $(wildcard $(srcdir)/src/web/page/*.*)
nodist_libgloamd_a_SOURCES = page_files.c
CLEANFILES += page_files.c
EXTRA_DIST += src/web/embed.sh src/web/page
page_files.c: src/web/embed.sh $(page_files)
	$(AM_V_GEN)$(SHELL) $(srcdir)/src/web/embed.sh $(page_files) >$@.$$$$ && mv $@.$$$$ $@

libgloamd_a_SOURCES = \
	src/author/console.c src/author/console.h \
	src/author/expectation.c src/author/expectation.h \
	src/author/journey.c src/author/journey.h \
	src/author/level_print.c src/author/level_print.h \
	src/author/playtest.c src/author/playtest.h \
	src/author/replay.c src/author/replay.h \
	src/author/screen_author.c src/author/screen_author.h \
	src/author/trace.c src/author/trace.h \
	src/author/trial.c src/author/trial.h \
	src/author/walker.c src/author/walker.h \
	src/author/walkthrough.c src/author/walkthrough.h \
	src/author/world_folder.c src/author/world_folder.h \
	src/base/address.c src/base/address.h \
	src/base/backlog.c src/base/backlog.h \
	src/base/box.h \
	src/base/buffer.c src/base/buffer.h \
	src/base/clock.c src/base/clock.h \
	src/base/codec.c src/base/codec.h \
	src/base/csv.c src/base/csv.h \
	src/base/diagnostics.c src/base/diagnostics.h \
	src/base/digest.h \
	src/base/geometry.h \
	src/base/hash.c src/base/hash.h \
	src/base/ini.c src/base/ini.h \
	src/base/json_map.c src/base/json_map.h \
	src/base/local_socket.c src/base/local_socket.h \
	src/base/log.c src/base/log.h \
	src/base/long_list.c src/base/long_list.h \
	src/base/loop.c src/base/loop.h \
	src/base/memory.c src/base/memory.h \
	src/base/random.c src/base/random.h \
	src/base/rate_limit.c src/base/rate_limit.h \
	src/base/table.c src/base/table.h \
	src/base/text.c src/base/text.h \
	src/base/text_stand_in.c \
	src/base/textfile.c src/base/textfile.h \
	src/base/worker.c src/base/worker.h \
	src/check/check.c src/check/check.h \
	src/check/check_markers.c src/check/check_markers.h \
	src/check/check_reach.c src/check/check_reach.h \
	src/check/check_rules.c src/check/check_rules.h \
	src/check/check_stories.c src/check/check_stories.h \
	src/check/check_things.c src/check/check_things.h \
	src/check/fact_set.c src/check/fact_set.h \
	src/check/reach.c src/check/reach.h \
	src/check/reach_story.c src/check/reach_story.h \
	src/config/config.c src/config/config.h \
	src/config/config_load.c \
	src/config/config_section.c src/config/config_section.h \
	src/config/config_table.c src/config/config_table.h \
	src/config/config_types.c src/config/config_types.h \
	src/config/path.c src/config/path.h \
	src/config/quantity.c src/config/quantity.h \
	src/config/settings.h \
	src/control/control.c src/control/control.h \
	src/control/control_accounts.c \
	src/control/control_bans.c \
	src/control/control_client.c src/control/control_client.h \
	src/control/control_commands.h \
	src/control/control_daemon.c \
	src/control/control_keys.c \
	src/control/control_order.c \
	src/control/control_person.c \
	src/control/control_request.c src/control/control_request.h \
	src/control/control_saves.c \
	src/control/control_sessions.c \
	src/control/control_shared.h \
	src/ctl/backup.c src/ctl/backup.h \
	src/ctl/daemon_socket.c src/ctl/daemon_socket.h \
	src/ctl/key_file.c src/ctl/key_file.h \
	src/ctl/password.c src/ctl/password.h \
	src/ctl/show.c src/ctl/show.h \
	src/ctl/subcommand.c src/ctl/subcommand.h \
	src/daemon/lifecycle.c src/daemon/lifecycle.h \
	src/daemon/listeners.c src/daemon/listeners.h \
	src/daemon/operator_files.c src/daemon/operator_files.h \
	src/daemon/relay_main.c src/daemon/relay_main.h \
	src/daemon/reload.c src/daemon/reload.h \
	src/daemon/server.c src/daemon/server.h \
	src/daemon/service.c src/daemon/service.h \
	src/daemon/service_process.c \
	src/daemon/takeover.c src/daemon/takeover.h \
	src/daemon/upgrade.c src/daemon/upgrade.h \
	src/daemon/upgrade_check.c src/daemon/upgrade_check.h \
	src/draw/inspect.c src/draw/inspect.h \
	src/draw/layout.h \
	src/draw/map.c src/draw/map.h \
	src/draw/map_style.c src/draw/map_style.h \
	src/draw/stat_block.c src/draw/stat_block.h \
	src/draw/viewport.c src/draw/viewport.h \
	src/draw/vitals.c src/draw/vitals.h \
	src/draw/walls.c src/draw/walls.h \
	src/game/actor.c src/game/actor.h \
	src/game/command.h \
	src/game/describe.c src/game/describe.h \
	src/game/disguise.c src/game/disguise.h \
	src/game/dump.c src/game/dump.h \
	src/game/fallen.c src/game/fallen.h \
	src/game/flight.c src/game/flight.h \
	src/game/foresight.c src/game/foresight.h \
	src/game/game.c src/game/game.h \
	src/game/hero.c src/game/hero.h \
	src/game/knowledge.c src/game/knowledge.h \
	src/game/light.c src/game/light.h \
	src/game/line.c src/game/line.h \
	src/game/messages.c src/game/messages.h \
	src/game/odds.c src/game/odds.h \
	src/game/offer.c src/game/offer.h \
	src/game/pace.h \
	src/game/panel.c src/game/panel.h \
	src/game/party.c src/game/party.h \
	src/game/phrase.c src/game/phrase.h \
	src/game/plot.c src/game/plot.h \
	src/game/progress.h \
	src/game/route.c src/game/route.h \
	src/game/seen.c src/game/seen.h \
	src/game/sight.c src/game/sight.h \
	src/game/stage.c src/game/stage.h \
	src/game/timeline.c src/game/timeline.h \
	src/generate/beacons.c \
	src/generate/catacombs.c \
	src/generate/caves.c \
	src/generate/corridors.c \
	src/generate/draft.c src/generate/draft.h \
	src/generate/generate.c src/generate/generate.h \
	src/generate/level_cache.c src/generate/level_cache.h \
	src/generate/pick.c src/generate/pick.h \
	src/generate/populate.c \
	src/generate/rooms.c \
	src/generate/stamp.c \
	src/generate/steps.h \
	src/handover/handover.c src/handover/handover.h \
	src/handover/handover_games.c src/handover/handover_games.h \
	src/handover/handover_relays.c src/handover/handover_relays.h \
	src/handover/handover_sessions.c src/handover/handover_sessions.h \
	src/handover/handover_state.h \
	src/http/http.c src/http/http.h \
	src/http/websocket.c src/http/websocket.h \
	src/limits/admission.c src/limits/admission.h \
	src/limits/ban_list.c src/limits/ban_list.h \
	src/limits/name_key.h \
	src/limits/refusal_log.c src/limits/refusal_log.h \
	src/live/daily.c src/live/daily.h \
	src/live/ending.c src/live/ending.h \
	src/live/journal.c src/live/journal.h \
	src/live/live.c src/live/live.h \
	src/live/live_game.c src/live/live_game.h \
	src/live/live_shared.h \
	src/live/member.c src/live/member.h \
	src/live/party_clock.c src/live/party_clock.h \
	src/live/resume.c src/live/resume.h \
	src/live/saver.c src/live/saver.h \
	src/live/score_queue.c src/live/score_queue.h \
	src/live/seating.c src/live/seating.h \
	src/live/start_info.c src/live/start_info.h \
	src/live/world_cache.c src/live/world_cache.h \
	src/live/world_list.c src/live/world_list.h \
	src/load/bundle.c src/load/bundle.h \
	src/load/definitions.c src/load/definitions.h \
	src/load/expect.c src/load/expect.h \
	src/load/filename.c src/load/filename.h \
	src/load/legend.c src/load/legend.h \
	src/load/likeness.c src/load/likeness.h \
	src/load/litter.c src/load/litter.h \
	src/load/load.c src/load/load.h \
	src/load/load_levels.c src/load/load_levels.h \
	src/load/load_things.c src/load/load_things.h \
	src/load/loader.c src/load/loader.h \
	src/load/map_codes.c src/load/map_codes.h \
	src/load/map_convert.c src/load/map_convert.h \
	src/load/map_file.c src/load/map_file.h \
	src/load/recipe_read.c src/load/recipe_read.h \
	src/load/sprite_read.c src/load/sprite_read.h \
	src/load/story_line.c src/load/story_line.h \
	src/load/story_read.c src/load/story_read.h \
	src/load/story_shape.c src/load/story_shape.h \
	src/load/thing_read.c src/load/thing_read.h \
	src/load/thing_value.c src/load/thing_value.h \
	src/load/tiled.c src/load/tiled.h \
	src/load/tiled_objects.c \
	src/load/tiled_reader.h \
	src/load/tiled_tiles.c \
	src/load/vault_read.c src/load/vault_read.h \
	src/metrics/metrics.c src/metrics/metrics.h \
	src/metrics/metrics_http.c src/metrics/metrics_http.h \
	src/net/connection.c src/net/connection.h \
	src/net/connection_request.h \
	src/net/fingerprint.c src/net/fingerprint.h \
	src/net/host_key.c src/net/host_key.h \
	src/net/libssh.h \
	src/net/link.c src/net/link.h \
	src/net/listener.c src/net/listener.h \
	src/net/listener_set.c src/net/listener_set.h \
	src/net/net.c src/net/net.h \
	src/net/net_counters.h \
	src/net/plain_link.c src/net/plain_link.h \
	src/net/pool.c src/net/pool.h \
	src/net/proxy.c src/net/proxy.h \
	src/net/proxy_link.c src/net/proxy_link.h \
	src/net/relay/channel.c src/net/relay/channel.h \
	src/net/relay/relay.c src/net/relay/relay.h \
	src/net/relay/relay_source.c src/net/relay/relay_source.h \
	src/net/socket.c src/net/socket.h \
	src/net/sshd.c src/net/sshd.h \
	src/net/sshd_client.c src/net/sshd_client.h \
	src/net/sshd_link.c src/net/sshd_link.h \
	src/net/sshd_login.c src/net/sshd_login.h \
	src/net/sshd_packet_size.c src/net/sshd_packet_size.h \
	src/net/telnet.c src/net/telnet.h \
	src/net/telnet_link.c src/net/telnet_link.h \
	src/net/terminal_info.c src/net/terminal_info.h \
	src/net/transport.c src/net/transport.h \
	src/net/web_link.c src/net/web_link.h \
	src/news/news.c src/news/news.h \
	src/news/news_report.c src/news/news_report.h \
	src/pilot/bloom.h \
	src/pilot/explore.c \
	src/pilot/fight.c \
	src/pilot/follow.c \
	src/pilot/loot.c src/pilot/loot.h \
	src/pilot/pathfind.c src/pilot/pathfind.h \
	src/pilot/pilot.c src/pilot/pilot.h \
	src/pilot/rest.c \
	src/pilot/run.c \
	src/pilot/scan.c src/pilot/scan.h \
	src/pilot/state.h \
	src/pilot/task.c src/pilot/task.h \
	src/pilot/travel.c \
	src/report/boards.c src/report/boards.h \
	src/report/report.c src/report/report.h \
	src/report/report_text.c src/report/report_text.h \
	src/report/sources.h \
	src/rules/ally.c src/rules/ally.h \
	src/rules/arrival.c src/rules/arrival.h \
	src/rules/awareness.c src/rules/awareness.h \
	src/rules/behaviour.c src/rules/behaviour.h \
	src/rules/behaviour_move.c \
	src/rules/behaviour_trick.c \
	src/rules/checkpoint.c src/rules/checkpoint.h \
	src/rules/combat.c src/rules/combat.h \
	src/rules/effect.c src/rules/effect.h \
	src/rules/fallen/placing.c src/rules/fallen/placing.h \
	src/rules/fallen/tending.c src/rules/fallen/tending.h \
	src/rules/ground.c src/rules/ground.h \
	src/rules/growth.c src/rules/growth.h \
	src/rules/items.c src/rules/items.h \
	src/rules/lantern.c src/rules/lantern.h \
	src/rules/lens.c src/rules/lens.h \
	src/rules/monster.c src/rules/monster.h \
	src/rules/party/aid.c src/rules/party/aid.h \
	src/rules/party/attendance.c src/rules/party/attendance.h \
	src/rules/party/round.c src/rules/party/round.h \
	src/rules/party/scaling.c src/rules/party/scaling.h \
	src/rules/party/stairs.c src/rules/party/stairs.h \
	src/rules/rules.c src/rules/rules.h \
	src/rules/scenery.c src/rules/scenery.h \
	src/rules/script.c src/rules/script.h \
	src/rules/script_action.c src/rules/script_action.h \
	src/rules/script_condition.c src/rules/script_condition.h \
	src/rules/script_run.h \
	src/rules/script_text.c src/rules/script_text.h \
	src/rules/spawn.c src/rules/spawn.h \
	src/rules/spread.c src/rules/spread.h \
	src/rules/turn.c src/rules/turn.h \
	src/rules/verdict.h \
	src/rules/walk.c src/rules/walk.h \
	src/save/block.h \
	src/save/block_fallen.c \
	src/save/block_game.c \
	src/save/block_heroes.c \
	src/save/block_levels.c \
	src/save/block_party.c \
	src/save/block_story.c \
	src/save/field.c src/save/field.h \
	src/save/snapshot.c src/save/snapshot.h \
	src/save/snapshot_body.c src/save/snapshot_body.h \
	src/scene/looks.c src/scene/looks.h \
	src/scene/plane.c src/scene/plane.h \
	src/scene/record.c src/scene/record.h \
	src/scene/scene.c src/scene/scene.h \
	src/scene/tiles.c src/scene/tiles.h \
	src/session/countdown.c src/session/countdown.h \
	src/session/hash_queue.c src/session/hash_queue.h \
	src/session/host.c src/session/host.h \
	src/session/host_account.c \
	src/session/host_login.c \
	src/session/host_party.c \
	src/session/host_play.c \
	src/session/host_scores.c \
	src/session/host_watch.c \
	src/session/pending.c src/session/pending.h \
	src/session/planned_stop.c src/session/planned_stop.h \
	src/session/rejoin/awaiting.c src/session/rejoin/awaiting.h \
	src/session/rejoin/game_mark.c src/session/rejoin/game_mark.h \
	src/session/rejoin/guest_code.c src/session/rejoin/guest_code.h \
	src/session/rejoin/guest_keeping.c src/session/rejoin/guest_keeping.h \
	src/session/rejoin/guest_return.c src/session/rejoin/guest_return.h \
	src/session/rejoin/page_state.c src/session/rejoin/page_state.h \
	src/session/rejoin/rejoin.h \
	src/session/rejoin/remembering.c src/session/rejoin/remembering.h \
	src/session/schedule.c src/session/schedule.h \
	src/session/session.c src/session/session.h \
	src/session/session_accept.c src/session/session_accept.h \
	src/session/session_browser.c src/session/session_browser.h \
	src/session/session_close.c src/session/session_close.h \
	src/session/session_game.c src/session/session_game.h \
	src/session/session_io.c src/session/session_io.h \
	src/session/session_log.c \
	src/session/session_shared.c src/session/session_shared.h \
	src/session/sessions.c src/session/sessions.h \
	src/session/social/host_lanterns.c src/session/social/host_lanterns.h \
	src/session/social/host_talk.c \
	src/session/social/publisher.c src/session/social/publisher.h \
	src/session/social/publisher_state.h \
	src/session/social/talk.c src/session/social/talk.h \
	src/session/ssh_command.c src/session/ssh_command.h \
	src/session/typing.c src/session/typing.h \
	src/session/who.c src/session/who.h \
	src/store/account/accounts.c src/store/account/accounts.h \
	src/store/account/accounts_keys.c \
	src/store/account/bans.c src/store/account/bans.h \
	src/store/account/holdings.c src/store/account/holdings.h \
	src/store/account/logins.c src/store/account/logins.h \
	src/store/account/moderation.c src/store/account/moderation.h \
	src/store/account/password.c src/store/account/password.h \
	src/store/append.c src/store/append.h \
	src/store/blobs.c src/store/blobs.h \
	src/store/database.c src/store/database.h \
	src/store/figures.c src/store/figures.h \
	src/store/finished_game.c src/store/finished_game.h \
	src/store/health.c src/store/health.h \
	src/store/integrity.c src/store/integrity.h \
	src/store/livelog.c src/store/livelog.h \
	src/store/operation.c src/store/operation.h \
	src/store/probe.c src/store/probe.h \
	src/store/queue.c src/store/queue.h \
	src/store/recording/prune.c src/store/recording/prune.h \
	src/store/recording/recorder.c src/store/recording/recorder.h \
	src/store/recording/recorder_limits.h \
	src/store/rehearsal.c src/store/rehearsal.h \
	src/store/save/guest_saves.c src/store/save/guest_saves.h \
	src/store/save/rosters.c src/store/save/rosters.h \
	src/store/save/saves.c src/store/save/saves.h \
	src/store/save/set_aside.c src/store/save/set_aside.h \
	src/store/schema.c src/store/schema.h \
	src/store/score/attempts.c src/store/score/attempts.h \
	src/store/score/career.c src/store/score/career.h \
	src/store/score/lanterns.c src/store/score/lanterns.h \
	src/store/score/score_row.c src/store/score/score_row.h \
	src/store/score/scores.c src/store/score/scores.h \
	src/store/score/standings.c src/store/score/standings.h \
	src/store/state.h \
	src/store/store.c src/store/store.h \
	src/store/store_backup.c \
	src/store/store_journal.c src/store/store_journal.h \
	src/store/store_status.c src/store/store_status.h \
	src/store/transaction.c src/store/transaction.h \
	src/store/xlogfile.c src/store/xlogfile.h \
	src/term/ansi.c src/term/ansi.h \
	src/term/burst.c src/term/burst.h \
	src/term/capabilities.c src/term/capabilities.h \
	src/term/cell.h \
	src/term/color.c src/term/color.h \
	src/term/diff.c src/term/diff.h \
	src/term/display.c src/term/display.h \
	src/term/grid.c src/term/grid.h \
	src/term/key.c src/term/key.h \
	src/term/key_layout.c src/term/key_layout.h \
	src/term/keyboard.c src/term/keyboard.h \
	src/term/mouse.c src/term/mouse.h \
	src/term/palette.c src/term/palette.h \
	src/term/picture.c src/term/picture.h \
	src/term/shift.c src/term/shift.h \
	src/ui/account_name.h \
	src/ui/common/screen_form.c src/ui/common/screen_form.h \
	src/ui/common/screen_guest_code.c src/ui/common/screen_guest_code.h \
	src/ui/common/screen_help.c src/ui/common/screen_help.h \
	src/ui/common/screen_history.c src/ui/common/screen_history.h \
	src/ui/common/screen_keys.c src/ui/common/screen_keys.h \
	src/ui/common/screen_options.c src/ui/common/screen_options.h \
	src/ui/common/screen_page.c src/ui/common/screen_page.h \
	src/ui/common/screen_register.c src/ui/common/screen_register.h \
	src/ui/dialog.c src/ui/dialog.h \
	src/ui/frame.c src/ui/frame.h \
	src/ui/host.h \
	src/ui/hud.c src/ui/hud.h \
	src/ui/ignore.c src/ui/ignore.h \
	src/ui/keymap.c src/ui/keymap.h \
	src/ui/keymap_own.c src/ui/keymap_own.h \
	src/ui/lobby/listed_worlds.c src/ui/lobby/listed_worlds.h \
	src/ui/lobby/logo.c src/ui/lobby/logo.h \
	src/ui/lobby/screen_account.c src/ui/lobby/screen_account.h \
	src/ui/lobby/screen_join.c src/ui/lobby/screen_join.h \
	src/ui/lobby/screen_live_games.c src/ui/lobby/screen_live_games.h \
	src/ui/lobby/screen_lobby.c src/ui/lobby/screen_lobby.h \
	src/ui/lobby/screen_scores.c src/ui/lobby/screen_scores.h \
	src/ui/lobby/screen_talk.c src/ui/lobby/screen_talk.h \
	src/ui/lobby/screen_worlds.c src/ui/lobby/screen_worlds.h \
	src/ui/message_bar.c src/ui/message_bar.h \
	src/ui/news_view.c src/ui/news_view.h \
	src/ui/options.c src/ui/options.h \
	src/ui/party_row.c src/ui/party_row.h \
	src/ui/play/aim.c src/ui/play/aim.h \
	src/ui/play/click.c src/ui/play/click.h \
	src/ui/play/epitaph.c src/ui/play/epitaph.h \
	src/ui/play/lens_panel.c src/ui/play/lens_panel.h \
	src/ui/play/outcome.c src/ui/play/outcome.h \
	src/ui/play/play.c src/ui/play/play.h \
	src/ui/play/screen_character.c src/ui/play/screen_character.h \
	src/ui/play/screen_confirm.c src/ui/play/screen_confirm.h \
	src/ui/play/screen_cursor.c src/ui/play/screen_cursor.h \
	src/ui/play/screen_details.c src/ui/play/screen_details.h \
	src/ui/play/screen_direction.c src/ui/play/screen_direction.h \
	src/ui/play/screen_end.c src/ui/play/screen_end.h \
	src/ui/play/screen_game.c src/ui/play/screen_game.h \
	src/ui/play/screen_goal.c src/ui/play/screen_goal.h \
	src/ui/play/screen_inventory.c src/ui/play/screen_inventory.h \
	src/ui/play/screen_item.c src/ui/play/screen_item.h \
	src/ui/play/screen_lantern.c src/ui/play/screen_lantern.h \
	src/ui/play/screen_last_line.c src/ui/play/screen_last_line.h \
	src/ui/play/screen_party.c src/ui/play/screen_party.h \
	src/ui/play/screen_prompt.c src/ui/play/screen_prompt.h \
	src/ui/play/screen_say.c src/ui/play/screen_say.h \
	src/ui/play/screen_watch.c src/ui/play/screen_watch.h \
	src/ui/play/stakes.c src/ui/play/stakes.h \
	src/ui/play/story_panel.c src/ui/play/story_panel.h \
	src/ui/play/targets.c src/ui/play/targets.h \
	src/ui/player.c src/ui/player.h \
	src/ui/pointer.c src/ui/pointer.h \
	src/ui/request.h \
	src/ui/screen.c src/ui/screen.h \
	src/ui/sidebar.c src/ui/sidebar.h \
	src/ui/status.c src/ui/status.h \
	src/ui/story_keys.c src/ui/story_keys.h \
	src/ui/talk_command.c src/ui/talk_command.h \
	src/web/html.c src/web/html.h \
	src/web/page_files.h \
	src/web/report_html.c src/web/report_html.h \
	src/web/route.h \
	src/web/route_games.c \
	src/web/route_login.c \
	src/web/route_page.c \
	src/web/route_report.c \
	src/web/visit.h \
	src/web/waiting.c src/web/waiting.h \
	src/web/web.c src/web/web.h \
	src/widget/buttons.c src/widget/buttons.h \
	src/widget/canvas.c src/widget/canvas.h \
	src/widget/form.c src/widget/form.h \
	src/widget/line_editor.c src/widget/line_editor.h \
	src/widget/menu.c src/widget/menu.h \
	src/widget/pen.c src/widget/pen.h \
	src/widget/window.c src/widget/window.h \
	src/world/catalogue.c src/world/catalogue.h \
	src/world/contest.h \
	src/world/effect_type.c src/world/effect_type.h \
	src/world/flame.c src/world/flame.h \
	src/world/level.c src/world/level.h \
	src/world/level_codec.c \
	src/world/names.c src/world/names.h \
	src/world/recipe.h \
	src/world/sprite.c src/world/sprite.h \
	src/world/story.c src/world/story.h \
	src/world/thing.c src/world/thing.h \
	src/world/trait.c src/world/trait.h \
	src/world/vault.c src/world/vault.h \
	src/world/world.c src/world/world.h
