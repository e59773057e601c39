dist_man_MANS = man/gloam.6 man/gloamctl.8 man/gloamd-world.5 man/gloamd.8 man/gloamd.conf.5 \
	man/gloamworld.1 man/gloamd-story.5
