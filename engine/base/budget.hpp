#pragma once

#include <cstdint>

namespace wonderland {

/// A bound on a search. It counts steps and not time, so a level gets the same answer everywhere.
class Budget {
public:
    explicit Budget(std::int64_t steps) : left_(steps) {}

    /// Says whether the search may go on.
    bool spend(std::int64_t steps = 1) {
        left_ -= steps;
        return !is_spent();
    }

    /// If so, a search that found nothing has proved nothing.
    [[nodiscard]] bool is_spent() const { return left_ < 0; }

private:
    std::int64_t left_;
};

} // namespace wonderland
