#include "platform/jobs.hpp"

namespace wonderland {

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
