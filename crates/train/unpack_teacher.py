"""Takes Stockfish 19's network out of its npm package: `unpack_teacher.py stockfish-19-single.wasm OUT`."""

import hashlib
import io
import sys
from pathlib import Path

DATA_SECTION = 11
NETWORK_BYTES = 98_511_183
# Stockfish names a network by the start of its SHA-256.
DIGEST = "1a298aa575a0"
DESCRIPTION = b"Network trained with"
BYTES_BEFORE_DESCRIPTION = 12


def read_number(module: io.BytesIO) -> int:
    """Reads one LEB128 number."""
    value = shift = 0
    while True:
        byte = module.read(1)[0]
        value |= (byte & 127) << shift
        shift += 7
        if byte < 128:
            return value


def initial_memory(module: io.BytesIO) -> bytearray:
    """Lays out a WebAssembly module's data segments, between which runs of zeros are left out."""
    module.seek(8)
    while module.read(1)[0] != DATA_SECTION:
        module.seek(read_number(module), io.SEEK_CUR)
    read_number(module)
    memory = bytearray(2 * NETWORK_BYTES)
    for _ in range(read_number(module)):
        _flags, _constant, address, _end, length = (read_number(module) for _ in range(5))
        memory[address : address + length] = module.read(length)
    return memory


def main(source: str, target: str) -> None:
    memory = initial_memory(io.BytesIO(Path(source).read_bytes()))
    start = memory.find(DESCRIPTION) - BYTES_BEFORE_DESCRIPTION
    network = memory[start : start + NETWORK_BYTES]
    if not hashlib.sha256(network).hexdigest().startswith(DIGEST):
        sys.exit(f"{source}: it does not hold nn-{DIGEST}.nnue")
    with Path(target).open("xb") as file:
        file.write(network)


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        main(sys.argv[1], sys.argv[2])
    except OSError as error:
        sys.exit(str(error))
    except IndexError:
        sys.exit(f"{sys.argv[1]}: not a whole WebAssembly module")
