#pragma once

#include "engine/marks/mark_table.hpp"
#include "engine/marks/submission.hpp"

#include <map>

namespace wonderland {

/// Takes results one at a time, and gives the same table whatever their order.
class MarkBook {
public:
    void add(MarkedSubmission submission);

    /// Of the challenge that was given, or else of the one that most results have. The others are
    /// refused.
    [[nodiscard]] MarkTable table() const;

private:
    /// All that has come of one challenge.
    struct Pile {
        Challenge challenge;
        bool is_given = false;
        std::vector<MarkRow> rows;
    };

    std::map<std::string, Pile> piles_; ///< By the challenge's id.
    std::vector<RefusedResult> refused_;
};

} // namespace wonderland
