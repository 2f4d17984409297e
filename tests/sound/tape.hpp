#pragma once

#include "engine/base/time.hpp"
#include "sound/waves.hpp"
#include "support/temp_folder.hpp"

#include <SDL.h>

#include <chrono>
#include <thread>

namespace wonderland::test {

using namespace std::chrono_literals;

/// Waits for something that another thread brings about, and says whether it came.
bool eventually(const auto& has_come) {
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while (!has_come()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(2ms);
    }
    return true;
}

/// Has SDL write what it would play to a file. Tests go by the length of that, not by the clock.
class Tape {
public:
    /// SDL waits `pace` after each buffer of 21 ms.
    explicit Tape(Millis pace = 4ms) {
        setenv("SDL_AUDIODRIVER", "disk", 1);
        setenv("SDL_DISKAUDIOFILE", file_.c_str(), 1);
        setenv("SDL_DISKAUDIODELAY", std::to_string(pace.count()).c_str(), 1);
        SDL_LogSetOutputFunction([](void*, int, SDL_LogPriority, const char*) {}, nullptr);
    }

    [[nodiscard]] bool has_begun() const { return std::filesystem::exists(file_); }
    void erase() const { std::filesystem::remove(file_); }

    [[nodiscard]] Wave wave() const {
        const std::string bytes = read_bytes(file_);
        Wave wave(bytes.size() / sizeof(float));
        std::copy_n(bytes.data(), wave.size() * sizeof(float),
                    reinterpret_cast<char*>(wave.data()));
        return wave;
    }

    void run_for(double seconds) const {
        const double until = length() + seconds;
        await([&] { return length() >= until; });
    }

    /// Runs until that many sounds have come and gone.
    void run_past(std::size_t bursts) const {
        await([&] {
            const Wave so_far = wave();
            return bursts_in(so_far).size() >= bursts && peak_of(std::span(so_far).last(256)) == 0;
        });
    }

private:
    static void await(const auto& has_come) {
        if (!eventually(has_come)) {
            throw std::runtime_error("the mixer has stopped playing");
        }
    }

    [[nodiscard]] double length() const {
        return has_begun() ? static_cast<double>(file_size(file_)) / sizeof(float) / sample_rate
                           : 0;
    }

    TempFolder folder_;
    std::filesystem::path file_ = folder_.path() / "tape.raw";
};

} // namespace wonderland::test
