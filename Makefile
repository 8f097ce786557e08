# For OpenBench: make EXE=PATH [EVALFILE=ABSOLUTE_PATH] [FEATURES=tune]

EXE ?= ferz
FEATURES ?=
export EVALFILE

ifeq ($(OS),Windows_NT)
SUFFIX := .exe
endif

.PHONY: engine
engine:
	cargo build --release --locked --no-default-features --features "$(FEATURES)" --target-dir target/engine
	cp "target/engine/release/ferz$(SUFFIX)" "$(patsubst %.exe,%,$(EXE))$(SUFFIX)"
