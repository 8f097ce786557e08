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

.PHONY: engine
engine:
	cargo build --release --locked --no-default-features --features "$(FEATURES)" --target-dir target/engine
	cp "target/engine/release/ferz$(SUFFIX)" "$(patsubst %.exe,%,$(EXE))$(SUFFIX)"
