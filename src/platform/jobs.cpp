#include "platform/jobs.hpp"

namespace wonderland {

void ThreadJobs::start(Step step) {
    std::erase_if(threads_, [](const std::future<void>& thread) {
        return thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    });
    threads_.push_back(std::async(std::launch::async, [this, step = std::move(step)] {
        while (!step() && !is_ending_) {
        }
    }));
}

bool SlicedJobs::take_step() {
    if (waiting_.empty()) {
        return false;
    }
    Step step = std::move(waiting_.front());
    waiting_.pop_front();
    if (!step()) {
        waiting_.push_back(std::move(step));
    }
    return true;
}

Jobs& jobs_at_once() {
    static struct : Jobs {
        void start(Step step) override {
            while (!step()) {
            }
        }
    } jobs;
    return jobs;
}

} // namespace wonderland
