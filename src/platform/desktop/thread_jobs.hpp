#pragma once

#include "platform/jobs.hpp"
#include "platform/sdl.hpp"

#include <atomic>
#include <future>

namespace wonderland {

/// A thread for each job. Going away, it waits for the steps in hand and drops the rest.
class ThreadJobs final : public Jobs {
public:
    ~ThreadJobs() override { is_ending_ = true; }

    void start(Step step) override {
        std::erase_if(threads_, [](const std::future<void>& thread) {
            return thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        });
        threads_.push_back(std::async(std::launch::async, [this, step = std::move(step)] {
            while (!step() && !is_ending_) {
            }
            SDL_TLSCleanup(); // SDL frees its error text only for threads that it started.
        }));
    }

private:
    std::atomic<bool> is_ending_ = false;
    std::deque<std::future<void>> threads_;
};

} // namespace wonderland
