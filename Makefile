# For OpenBench: make EXE=PATH [EVALFILE=ABSOLUTE_PATH]
#
# Its workers build tests and tuning runs alike, and pass no other setting. So the search's constants are options
# by default. `make FEATURES=` fixes them, as `cargo build` does.

EXE ?= ferz
FEATURES ?= tune
export EVALFILE
# The workers pass CC=cargo, which is no C compiler.
unexport CC CXX

ifeq ($(OS),Windows_NT)
SUFFIX := .exe
endif

BUILD = cargo build --release --locked --no-default-features --features "$(FEATURES)" --target-dir target/engine
BUILT = target/engine/release/ferz$(SUFFIX)
COPY = cp "$(BUILT)" "$(patsubst %.exe,%,$(EXE))$(SUFFIX)"

.PHONY: engine pgo
engine:
	$(BUILD)
	$(COPY)

# A profile-guided build, for CPUs like this one. It needs the llvm-profdata of Rust's LLVM: `rustup component add llvm-tools`.
# The flags in profile-use.args turn off the passes that make the search slower when they are given a profile.
PROFDATA ?= $(shell rustc --print target-libdir)/../bin/llvm-profdata
pgo: FEATURES =
pgo: PROFILE = $(CURDIR)/target/engine/profile
pgo:
	"$(PROFDATA)" merge --version
	rm -rf "$(PROFILE)"
	CARGO_ENCODED_RUSTFLAGS="-Cprofile-generate=$(PROFILE)" $(BUILD)
	$(BUILT) bench
	"$(PROFDATA)" merge --sparse -o "$(PROFILE)/merged.profdata" "$(PROFILE)"/*.profraw
	CARGO_ENCODED_RUSTFLAGS="$$(printf '%s\037' $$(cat release/profile-use.args))-Cprofile-use=$(PROFILE)/merged.profdata" $(BUILD)
	$(COPY)
