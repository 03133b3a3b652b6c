# Honours CC, CPPFLAGS, CFLAGS, LDFLAGS, PREFIX and DESTDIR. It installs nothing of its own accord;
# scripts/run and scripts/test do.

PREFIX ?= /usr/local
BUILD ?= build
PKG_CONFIG ?= pkg-config

# Relocating the catalogue's tables at every start would slow one `ease eval` by a third.
FIXED_ADDRESSES := $(if $(filter Linux,$(shell uname -s)),-fno-pie)
# With these, which only gcc has, the long chains of a formula overlap and take a quarter less time.
SCHEDULING := -fschedule-insns -fsched-pressure
SCHEDULING := $(shell $(CC) -Werror $(SCHEDULING) -E - </dev/null >/dev/null 2>&1 && echo $(SCHEDULING))
CFLAGS ?= -O3 $(FIXED_ADDRESSES) $(SCHEDULING)

VERSION := $(shell sed -n 's/.*EASE_VERSION "\(.*\)"/\1/p' src/base/version.h)

# Fused multiply-adds would make results differ between machines. The other -f options change
# no result; they let loops over blocks of rows become vector code.
EXACT = -ffp-contract=off -fno-math-errno -fno-trapping-math -ftree-vectorize
WARNINGS = -Wall -Wextra -Wshadow -Wmissing-prototypes -Wno-missing-field-initializers
LANGUAGE = -std=c11 -D_XOPEN_SOURCE=700 -D_DARWIN_C_SOURCE -Isrc -I$(BUILD)/src/write/page $(CJSON_CFLAGS)
COMPILE = $(CC) $(LANGUAGE) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) $(EXACT)

CJSON_CFLAGS := $(patsubst -I%,-isystem %,$(shell $(PKG_CONFIG) --cflags libcjson 2>/dev/null))
CJSON_LIBS := $(shell $(PKG_CONFIG) --libs libcjson 2>/dev/null)
LIBS = $(CJSON_LIBS) -lm $(LDLIBS) $(if $(filter -fno-pie,$(CFLAGS)),-no-pie)

SOURCES := $(filter-out src/write/manual/%,$(wildcard src/*/*.c src/*/*/*.c))
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
UNIT_TESTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard tests/unit/*.c))
FUZZERS := $(patsubst tests/fuzz/%.c,$(BUILD)/fuzz-%,$(wildcard tests/fuzz/*.c))

all: $(BUILD)/ease $(BUILD)/ease-curves.7

$(BUILD)/ease: $(BUILD)/src/main.o $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/curves-manual: $(BUILD)/src/write/manual/curves_manual.o $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/ease-curves.7: $(BUILD)/curves-manual
	$< >$@

$(BUILD)/%.o: %.c Makefile | have-cjson
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

# The page's markup, style and script, each as the numbers of a C array that ends in a NUL.
$(BUILD)/src/write/page/preview.o: $(patsubst %,$(BUILD)/%.bytes,$(wildcard src/write/page/page.*))

$(BUILD)/%.bytes: %
	@mkdir -p $(@D)
	{ od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g'; echo 0; } >$@

have-cjson:
ifeq ($(CJSON_LIBS),)
	@echo "ease needs cJSON and pkg-config. Install libcjson-dev and pkg-config (Debian, Ubuntu)," >&2
	@echo "cjson-devel (Fedora) or cjson (Arch, Homebrew); or let scripts/run do it." >&2
	@exit 1
endif

# Testing

$(BUILD)/unit-tests: $(UNIT_TESTS) $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(shell $(PKG_CONFIG) --libs cmocka)

$(UNIT_TESTS): LANGUAGE += $(shell $(PKG_CONFIG) --cflags cmocka)

$(BUILD)/fuzz-%: $(BUILD)/tests/fuzz/%.o $(OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -fsanitize=fuzzer -o $@ $^ $(LIBS)

test: all $(BUILD)/unit-tests
	tests/run $(BUILD) $(BUILD)/unit-tests tests/cli/*.t

# Godot 4 takes 500 MB, and Swift, Kotlin and Dart take 4 GB, which is kept outside the build.
COMPILERS ?= $(HOME)/.cache/ease

# GODOT may name a Godot 4 that is installed already.
test-consumers: all
	scripts/provide-engines $(BUILD)/engines npm
	$(if $(GODOT),,scripts/provide-engines $(COMPILERS) godot)
	GODOT=$(or $(GODOT),$(COMPILERS)/godot4) tests/run $(BUILD) tests/consumers/*.t

test-compilers: all
	scripts/provide-engines $(COMPILERS) compilers
	COMPILERS=$(COMPILERS) tests/run $(BUILD) tests/compilers/*.t

SANITIZE = -g -O1 -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all

test-sanitized:
	$(MAKE) test BUILD=$(BUILD)/sanitized CC=clang CFLAGS='$(SANITIZE)'

fuzzers: $(FUZZERS)

fuzz:
	$(MAKE) fuzzers BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'
	scripts/fuzz $(BUILD)/fuzz

# The peers of tests/bench/speed.py. polars takes 400 MB, and is kept outside the build.
bench-peers: all
	scripts/provide-engines $(COMPILERS) polars
	ln -sfn $(abspath $(COMPILERS))/polars $(BUILD)/peer-polars
	$(CC) -O2 -o $(BUILD)/peer-printf tests/bench/printf.c -lm
	$(CXX) -O2 -std=c++17 -o $(BUILD)/peer-to-chars tests/bench/to_chars.cpp
	echo 'int main(void) { return 0; }' | $(CC) $(CFLAGS) -o $(BUILD)/peer-empty -x c - -Wl,--no-as-needed $(LIBS)

bench: bench-peers
	$(MAKE) $(BUILD)/pie/ease BUILD=$(BUILD)/pie CFLAGS='-O1 -fpie' LDFLAGS=-pie
	tests/bench/speed.py $(BUILD)
	tests/bench/naming.py $(BUILD)/ease
	tests/bench/recordings.py $(BUILD)/ease
	tests/bench/clips.py $(BUILD)/ease $(BUILD)/clips

lint: all
	$(MAKE) all BUILD=$(BUILD)/strict-gcc CC=gcc CFLAGS='-O2 -Werror'
	$(MAKE) all BUILD=$(BUILD)/strict-clang CC=clang CFLAGS='-O2 -Werror'
	scripts/lint $(BUILD) $(LANGUAGE)

# Installing. Each pair is a file here, and its place under the prefix.

INSTALLED = \
	$(BUILD)/ease:bin/ease \
	man/ease.1:share/man/man1/ease.1 \
	man/ease-changes.7:share/man/man7/ease-changes.7 \
	man/ease-language.7:share/man/man7/ease-language.7 \
	man/ease-engines.7:share/man/man7/ease-engines.7 \
	man/ease-files.7:share/man/man7/ease-files.7 \
	man/ease-export.7:share/man/man7/ease-export.7 \
	man/ease-performance.7:share/man/man7/ease-performance.7 \
	$(BUILD)/ease-curves.7:share/man/man7/ease-curves.7 \
	scripts/completion/ease.bash:share/bash-completion/completions/ease \
	scripts/completion/ease.zsh:share/zsh/site-functions/_ease \
	scripts/completion/ease.fish:share/fish/vendor_completions.d/ease.fish

install: all
	@for pair in $(INSTALLED); do \
		place="$(DESTDIR)$(PREFIX)/$${pair#*:}"; \
		case $$pair in *:bin/*) mode=755 ;; *) mode=644 ;; esac; \
		echo "$$place"; \
		(umask 022 && mkdir -p "$${place%/*}") && install -m $$mode "$${pair%:*}" "$$place" || exit; \
	done

uninstall:
	@for pair in $(INSTALLED); do rm -f "$(DESTDIR)$(PREFIX)/$${pair#*:}" || exit; done

HARDENED = DEB_BUILD_MAINT_OPTIONS=hardening=+all dpkg-buildflags --get

deb:
	rm -rf $(BUILD)/deb
	$(MAKE) install BUILD=$(BUILD)/hardened DESTDIR=$(BUILD)/deb PREFIX=/usr \
		CPPFLAGS="$$($(HARDENED) CPPFLAGS)" CFLAGS="$$($(HARDENED) CFLAGS) -O3 $(SCHEDULING)" LDFLAGS="$$($(HARDENED) LDFLAGS)"
	scripts/package $(BUILD)/deb $(VERSION) $(BUILD)

dist:
	rm -rf $(BUILD)/ease-$(VERSION)
	mkdir -p $(BUILD)/ease-$(VERSION)
	cp -R src man tests scripts Makefile README.md .ci .clang-format .clang-tidy $(BUILD)/ease-$(VERSION)
	tar -czf $(BUILD)/ease-$(VERSION).tar.gz -C $(BUILD) ease-$(VERSION)
	rm -rf $(BUILD)/ease-$(VERSION)

clean:
	rm -rf $(BUILD)

.PHONY: all have-cjson test test-consumers test-compilers test-sanitized fuzzers fuzz bench-peers bench lint install uninstall deb dist clean
.DELETE_ON_ERROR:
.SECONDARY:

-include $(wildcard $(BUILD)/src/*.d $(BUILD)/src/*/*.d $(BUILD)/src/*/*/*.d $(BUILD)/tests/*/*.d)
