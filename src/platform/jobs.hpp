#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <optional>

namespace wonderland {

/// Where work goes that no frame should wait for.
class Jobs {
public:
    /// Does a short part of a job, and says whether that was the last. It must not throw.
    using Step = std::function<bool()>;

    virtual ~Jobs() = default;

    /// For the main thread. A job may outlive whoever started it, so it must own all that it uses.
    virtual void start(Step step) = 0;
    /// Takes one step on the caller's thread, if that is how these jobs run and there is one.
    virtual bool take_step() { return false; }
};

/// With no threads: the jobs take turns in the slice of each frame that the `App` gives them.
class SlicedJobs final : public Jobs {
public:
    void start(Step step) override { waiting_.push_back(std::move(step)); }
    bool take_step() override;

private:
    std::deque<Step> waiting_;
};

/// For a command, which has no frames: each job is done as it is started.
[[nodiscard]] Jobs& jobs_at_once();

/// The result of a job, once there is one.
template <class T>
class Task {
public:
    Task() = default;
    /// Calls `step` until it gives a value, or throws.
    [[nodiscard]] static Task in_steps(Jobs& jobs, std::function<std::optional<T>()> step) {
        const auto promise = std::make_shared<std::promise<T>>();
        Task task;
        task.jobs_ = &jobs;
        task.result_ = promise->get_future();
        jobs.start([promise, step = std::move(step)] {
            try {
                auto value = step();
                if (!value) {
                    return false;
                }
                promise->set_value(std::move(*value));
            } catch (const std::exception&) {
                promise->set_exception(std::current_exception());
            }
            return true;
        });
        return task;
    }
    /// A job of one step.
    [[nodiscard]] static Task of(Jobs& jobs, std::function<T()> work) {
        return in_steps(jobs, [work = std::move(work)] { return std::make_optional(work()); });
    }

    /// Whether it has been started, and its result not yet taken.
    [[nodiscard]] bool is_pending() const { return result_.valid(); }
    /// The result, just once, if it is there. It throws what the job threw.
    [[nodiscard]] std::optional<T> take() {
        return is_pending() && is_ready() ? std::make_optional(result_.get()) : std::nullopt;
    }
    /// For when the program ends, or can't go on without the result.
    void wait() {
        while (is_pending() && !is_ready()) {
            if (!jobs_->take_step()) {
                result_.wait();
            }
        }
    }

private:
    [[nodiscard]] bool is_ready() const {
        return result_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    }

    Jobs* jobs_ = nullptr;
    std::future<T> result_;
};

} // namespace wonderland
