// Runs the Verilated core, with its serial line on standard input and output, until the input ends.

#include <chrono>
#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>
#include <thread>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

#include "Vferz_core.h"

namespace {

using Clock = std::chrono::steady_clock;

constexpr int kCyclesPerBit = 4;
constexpr int kBitsPerByte = 10;
// An idle core has sent its last report well within this many byte times.
constexpr int kBytesUntilSleep = 64;

class Input {
 public:
  static constexpr int kNothing = -2;

  void Fill() {
    for (int byte = 0; byte != EOF;) {
      byte = std::getchar();
      std::lock_guard<std::mutex> lock(mutex_);
      bytes_.push_back(byte);
      arrived_.notify_one();
    }
  }

  int Next(bool wait) {
    std::unique_lock<std::mutex> lock(mutex_);
    if (wait) arrived_.wait(lock, [this] { return !bytes_.empty(); });
    if (bytes_.empty()) return kNothing;
    const int byte = bytes_.front();
    bytes_.pop_front();
    return byte;
  }

 private:
  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<int> bytes_;
};

class Output {
 public:
  void Sample(bool line) {
    if (cycles_ == 0 && line) return;
    if (cycles_++ % kCyclesPerBit == kCyclesPerBit / 2) bits_ = bits_ >> 1 | line << (kBitsPerByte - 1);
    if (cycles_ < kCyclesPerBit * kBitsPerByte) return;
    cycles_ = 0;
    std::putchar(bits_ >> 1 & 0xff);
    std::fflush(stdout);
  }

 private:
  int cycles_ = 0;
  unsigned bits_ = 0;
};

}  // namespace

int main() {
#ifdef _WIN32
  _setmode(_fileno(stdin), _O_BINARY);
  _setmode(_fileno(stdout), _O_BINARY);
#endif
  Input input;
  Output output;
  Vferz_core core;
  std::thread reader(&Input::Fill, &input);
  Clock::time_point next_tick = Clock::now();

  for (int idle = 0;; idle++) {
    const bool sleeps = idle > kBytesUntilSleep;
    const int byte = input.Next(sleeps);
    if (byte == EOF) break;
    if (sleeps) next_tick = Clock::now();
    if (byte != Input::kNothing || core.is_running) idle = 0;

    // The core's timer keeps real time, so that it can play on a clock however slowly it is simulated.
    core.millisecond = Clock::now() >= next_tick;
    if (core.millisecond) next_tick += std::chrono::milliseconds(1);

    const unsigned bits = byte == Input::kNothing ? ~0u : static_cast<unsigned>(byte) << 1 | ~0u << 9;
    for (int cycle = 0; cycle < kCyclesPerBit * kBitsPerByte; cycle++) {
      core.rx = bits >> cycle / kCyclesPerBit & 1;
      core.clk = 0;
      core.eval();
      core.clk = 1;
      core.eval();
      core.millisecond = 0;
      output.Sample(core.tx);
    }
  }
  reader.join();
  core.final();
}
