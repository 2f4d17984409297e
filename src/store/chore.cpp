#include "store/chore.hpp"

#include <utility>

namespace wonderland {

Chore::Chore(std::function<void()> job) : job_(std::move(job)), thread_([this] { serve(); }) {}

Chore::~Chore() {
    {
        const std::scoped_lock lock(mutex_);
        is_ending_ = true;
    }
    wake_.notify_one();
    thread_.join();
}

void Chore::request() {
    {
        const std::scoped_lock lock(mutex_);
        is_wanted_ = true;
    }
    wake_.notify_one();
}

std::optional<StoreError> Chore::take_error() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(error_, std::nullopt);
}

void Chore::serve() {
    std::unique_lock lock(mutex_);
    while (true) {
        wake_.wait(lock, [&] { return is_wanted_ || is_ending_; });
        if (!std::exchange(is_wanted_, false)) {
            return;
        }
        lock.unlock();
        std::optional<StoreError> error;
        try {
            job_();
        } catch (const StoreError& thrown) {
            error = thrown;
        } catch (const std::exception& thrown) {
            error.emplace(thrown.what());
        }
        lock.lock();
        error_ = error ? error : error_;
    }
}

} // namespace wonderland
