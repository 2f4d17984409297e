#include "scenes/marks/marking_queue.hpp"

#include <utility>

namespace wonderland {

bool MarkingQueue::catch_up(MarkBook& book) {
    start_waiting();
    auto batch = task_.take();
    if (!batch) {
        return false;
    }
    for (MarkedSubmission& marked : *batch) {
        book.add(std::move(marked));
    }
    start_waiting();
    if (!is_busy()) {
        *marked_ = 0;
    }
    return !is_busy();
}

void MarkingQueue::start_waiting() {
    if (is_busy() || waiting_.is_done()) {
        return;
    }
    const auto marker = std::make_shared<Marker>(std::exchange(waiting_, {}));
    task_ = decltype(task_)::in_steps(jobs_, [marker, marked = marked_] {
        const int before = marker->marked_count();
        marker->step();
        *marked += marker->marked_count() - before;
        return marker->is_done() ? std::optional(marker->take()) : std::nullopt;
    });
}

} // namespace wonderland
