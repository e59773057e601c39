EXTRA_DIST += $(wildcard $(srcdir)/tests/browser/*.js $(srcdir)/tests/browser/*.json)

# Needs Node.js, Chromium and nginx.
check-browser: gloamd
	cd $(srcdir)/tests/browser && { test -d node_modules || npm ci --silent; } && \
		GLOAMD=$(abs_builddir)/gloamd npm --silent test

.PHONY: check-browser
