
EXTRA_PROGRAMS += tests/bench/generate
tests_bench_generate_LDADD = src/world/libworld.a src/base/libbase.a $(DEPS_LIBS)

.PHONY: bench-generate
bench-generate: tests/bench/generate$(EXEEXT)
	tests/bench/generate '$(top_srcdir)/maps' depths
