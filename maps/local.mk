# Whole folders are shipped, so a new map or story needs no line here.
map_folders = common daily depths keep lodger
EXTRA_DIST += maps/common maps/daily maps/depths maps/keep maps/lodger

list_maps = cd $(srcdir)/maps && find $(map_folders)

install-maps:
	for folder in $$($(list_maps) -type d); do \
	    $(MKDIR_P) "$(DESTDIR)$(mapsdir)/$$folder" || exit; \
	done
	for file in $$($(list_maps) -type f); do \
	    $(INSTALL_DATA) "$(srcdir)/maps/$$file" "$(DESTDIR)$(mapsdir)/$$file" || exit; \
	done

# A folder stays if the operator has put something of their own in it.
uninstall-maps:
	for file in $$($(list_maps) -type f); do rm -f "$(DESTDIR)$(mapsdir)/$$file"; done
	for folder in $$($(list_maps) -depth -type d) ""; do \
	    rmdir "$(DESTDIR)$(mapsdir)/$$folder" 2>/dev/null || :; \
	done

install-data-local: install-maps
uninstall-local: uninstall-maps
.PHONY: install-maps uninstall-maps
