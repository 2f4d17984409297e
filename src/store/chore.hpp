#pragma once

#include "store/database.hpp"

#include <condition_variable>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>

namespace wonderland {

/// A job that is done on a thread of its own whenever it is asked for. However often it is asked
/// for meanwhile, it is then done once more.
class Chore {
public:
    explicit Chore(std::function<void()> job);
    Chore(const Chore&) = delete;
    Chore& operator=(const Chore&) = delete;
    /// Finishes what has been asked for.
    ~Chore();

    void request();
    /// What the job has thrown since the last call.
    [[nodiscard]] std::optional<StoreError> take_error();

private:
    void serve();

    std::function<void()> job_;
    std::mutex mutex_;
    std::condition_variable wake_;
    bool is_wanted_ = false;
    bool is_ending_ = false;
    std::optional<StoreError> error_;
    std::thread thread_;
};

} // namespace wonderland
