# These follow the prefix, and systemd looks under both /usr and /usr/local.
systemdunitdir = $(prefix)/lib/systemd/system
sysusersdir = $(prefix)/lib/sysusers.d
fail2bandir = $(sysconfdir)/fail2ban/filter.d
logrotatedir = $(sysconfdir)/logrotate.d

dist_fail2ban_DATA = etc/fail2ban/gloamd.conf
dist_logrotate_DATA = etc/logrotate/gloamd

services = etc/systemd/gloamd.service etc/systemd/gloamd-backup.service

if HAVE_SYSTEMD
systemdunit_DATA = $(services)
dist_systemdunit_DATA = etc/systemd/gloamd-backup.timer \
	etc/systemd/gloamd-ssh.socket etc/systemd/gloamd-telnet.socket
dist_sysusers_DATA = etc/sysusers/gloamd.conf
endif

CLEANFILES += $(services)
EXTRA_DIST += etc/gloamd.conf etc/systemd/gloamd.service.in etc/systemd/gloamd-backup.service.in \
	etc/debian/changelog.in etc/debian/control etc/debian/copyright etc/debian/docs \
	etc/debian/postinst etc/debian/prerm etc/debian/rules etc/debian/source/format

$(services): etc/systemd/gloamd.service.in etc/systemd/gloamd-backup.service.in Makefile
	$(AM_V_GEN)$(MKDIR_P) etc/systemd && \
	$(SED) 's|@bindir[@]|$(bindir)|' $(srcdir)/$@.in >$@

# The operator's settings are never overwritten, and are removed only if they are still the sample.
installed_settings = $(DESTDIR)$(sysconfdir)/gloamd.conf

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(sysconfdir)'
	test -e '$(installed_settings)' || test -L '$(installed_settings)' || \
		$(INSTALL_DATA) $(srcdir)/etc/gloamd.conf '$(installed_settings)'

uninstall-local:
	if cmp -s $(srcdir)/etc/gloamd.conf '$(installed_settings)'; then \
		rm '$(installed_settings)'; fi

# Leaves gloamd_VERSION_ARCH.deb in the build folder.
.PHONY: deb
deb: dist
	rm -rf deb-build && mkdir deb-build
	tar -xzf $(distdir).tar.gz -C deb-build
	cd deb-build/$(distdir) && cp -R etc/debian debian && \
		$(SED) "s|@version[@]|$(VERSION)|; s|@date[@]|$$(date -R)|" \
			debian/changelog.in >debian/changelog && \
		env -u MAKEFLAGS -u MAKELEVEL dpkg-buildpackage --build=binary --no-sign
	mv deb-build/$(PACKAGE)_$(VERSION)_*.deb .
	rm -rf deb-build

CLEANFILES += $(PACKAGE)_$(VERSION)_*.deb
