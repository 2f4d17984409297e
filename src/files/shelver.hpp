#pragma once

#include "engine/base/time.hpp"
#include "files/shelves.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <thread>

namespace wonderland {

/// Runs a `ShelfReader` on a thread of its own, so that no frame waits for the disk.
class Shelver {
public:
    /// Begins the first reading.
    explicit Shelver(std::filesystem::path root);
    Shelver(const Shelver&) = delete;
    Shelver& operator=(const Shelver&) = delete;
    ~Shelver();

    /// Asks for another reading.
    void look_again();
    /// How long it took when last a reading found nothing new.
    [[nodiscard]] Millis cost_of_a_look() const { return cost_; }

    /// Waits for the readings that were asked for, until the deadline if there is one.
    void wait(std::optional<std::chrono::steady_clock::time_point> deadline);
    /// The shelves, if they have changed since the last call. It throws what a reading threw.
    [[nodiscard]] std::optional<std::vector<Shelf>> take_news();

private:
    void work(ShelfReader reader);

    std::atomic<bool> leaving_ = false;
    std::atomic<Millis> cost_{Millis{0}};
    std::mutex mutex_;
    std::condition_variable changed_;
    // Under the lock.
    std::int64_t asked_ = 1;
    std::int64_t answered_ = 0;
    std::optional<std::vector<Shelf>> news_;
    std::exception_ptr failure_;

    std::thread thread_;
};

} // namespace wonderland
