#pragma once

#include "engine/marks/mark_book.hpp"
#include "files/marks/marker.hpp"
#include "platform/jobs.hpp"

#include <atomic>
#include <memory>

namespace wonderland {

/// Marks what it is given as a job, a result to a step. What comes meanwhile waits for the next
/// job.
class MarkingQueue {
public:
    explicit MarkingQueue(Jobs& jobs) : jobs_(jobs) {}

    void add_path(std::filesystem::path path) { waiting_.add_path(std::move(path)); }
    void add_pasted(std::string text) { waiting_.add_text(std::move(text), "pasted text"); }

    /// Puts what is marked into the book. Says whether the last of it has just gone in.
    bool catch_up(MarkBook& book);

    [[nodiscard]] bool is_busy() const { return task_.is_pending(); }
    /// Since it was last idle.
    [[nodiscard]] int marked_count() const { return *marked_; }

private:
    void start_waiting();

    Jobs& jobs_;
    Marker waiting_;
    Task<std::vector<MarkedSubmission>> task_;
    std::shared_ptr<std::atomic<int>> marked_ = std::make_shared<std::atomic<int>>(0);
};

} // namespace wonderland
