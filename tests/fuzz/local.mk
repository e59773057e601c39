# Each NAME is tests/fuzz/NAME.c, with its seeds in tests/fuzz/corpus/NAME/.
FUZZERS =
FUZZERS += telnet keys proxy
FUZZERS += config control
FUZZERS += saves
FUZZERS += map story world

FUZZ_SECONDS = 120
FUZZ_CC = clang

EXTRA_DIST += $(FUZZERS:%=tests/fuzz/%.c) tests/fuzz/corpus

# libFuzzer needs every layer built for it, so `make fuzz` has a build folder inside this one.
fuzz-build/Makefile:
	$(MKDIR_P) fuzz-build
	cd fuzz-build && $(abs_top_srcdir)/configure -q --enable-sanitizers=address,undefined \
		CC='$(FUZZ_CC)' CFLAGS='-g -O1 -fsanitize=fuzzer-no-link'

# With FUZZ_SECONDS=0 it only replays the corpora. What it finds stays in fuzz-build/found/.
fuzz: fuzz-build/Makefile
	$(MAKE) -C fuzz-build $(FUZZERS:%=fuzz-%)
	for name in $(FUZZERS); do \
		$(MKDIR_P) fuzz-build/found/$$name && \
		fuzz-build/fuzz-$$name -artifact_prefix=fuzz-build/found/$$name- -timeout=10 \
			-verbosity=0 -print_final_stats=1 -print_funcs=0 \
			$(if $(filter 0,$(FUZZ_SECONDS)),-runs=0,-max_total_time=$(FUZZ_SECONDS)) \
			fuzz-build/found/$$name $(top_srcdir)/tests/fuzz/corpus/$$name || exit; \
	done

fuzz-%: tests/fuzz/%.c libgloamd.a
	$(AM_V_CCLD)$(COMPILE) -fsanitize=fuzzer $(AM_LDFLAGS) $(LDFLAGS) -o $@ $< \
		$(GLOAMD_LIBS)

distclean-local:
	rm -rf fuzz-build

.PHONY: fuzz
