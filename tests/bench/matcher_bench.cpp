#include "bench/digits.hpp"
#include "bench/measure.hpp"
#include "engine/search/matcher.hpp"

#include <fmt/core.h>
#include <hs.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace wonderland::bench {
namespace {

void require_success(hs_error_t error) {
    if (error != HS_SUCCESS) {
        throw std::runtime_error(fmt::format("Hyperscan failed with error {}", error));
    }
}

/// Hyperscan with all but the scan done beforehand. Its text is the board's rows, columns and
/// diagonals, each read one way, and its patterns are the targets and their reverses.
class Hyperscan {
public:
    Hyperscan(const Board& board, std::span<const Series> targets) {
        extract_lines(board);
        compile(targets);
    }

    void scan() {
        ends_.clear();
        const auto note = [](unsigned pattern, unsigned long long /*from*/, unsigned long long to,
                             unsigned /*flags*/, void* self) {
            static_cast<Hyperscan*>(self)->ends_.push_back({pattern, to});
            return 0;
        };
        require_success(hs_scan(database_.get(), text_.data(), static_cast<unsigned>(text_.size()),
                                0, scratch_.get(), note, this));
    }

    /// What the last scan found, as places on the board.
    [[nodiscard]] std::vector<Match> matches() const {
        std::vector<Match> found;
        for (const auto [pattern, offset] : ends_) {
            const auto [target, length, reversed] = readings_[pattern];
            Line line = origins_[offset - length];
            line.length = length;
            found.push_back({target, reversed ? line.reversed() : line});
        }
        return found;
    }

private:
    struct Reading {
        int target = 0;
        int length = 0;
        bool reversed = false;
    };
    struct End {
        unsigned pattern = 0;
        unsigned long long offset = 0;
    };

    void extract_lines(const Board& board) {
        for (const Direction direction : forward_directions) {
            for (const Cell first : board.cells()) {
                if (board.contains(step(first, direction, -1))) {
                    continue;
                }
                for (Cell cell = first; board.contains(cell); cell = step(cell, direction)) {
                    text_ += static_cast<char>('0' + board[cell].value_or(0));
                    origins_.push_back({cell, direction});
                }
                text_ += '\n';
                origins_.emplace_back();
            }
        }
    }

    void compile(std::span<const Series> targets) {
        std::vector<std::string> patterns;
        for (int target = 0; target < count_of(targets); ++target) {
            const std::string text = text_of(targets[target]);
            patterns.push_back(text);
            readings_.push_back({target, count_of(text), false});
            if (const std::string reversed(text.rbegin(), text.rend()); reversed != text) {
                patterns.push_back(reversed);
                readings_.push_back({target, count_of(text), true});
            }
        }
        std::vector<const char*> texts;
        std::vector<unsigned> ids;
        std::vector<std::size_t> lengths;
        for (const std::string& pattern : patterns) {
            ids.push_back(count_of(texts));
            texts.push_back(pattern.c_str());
            lengths.push_back(pattern.size());
        }
        hs_database_t* database = nullptr;
        hs_compile_error_t* error = nullptr;
        require_success(hs_compile_lit_multi(texts.data(), nullptr, ids.data(), lengths.data(),
                                             count_of(texts), HS_MODE_BLOCK, nullptr, &database,
                                             &error));
        database_.reset(database);
        hs_scratch_t* scratch = nullptr;
        require_success(hs_alloc_scratch(database, &scratch));
        scratch_.reset(scratch);
    }

    std::string text_;
    std::vector<Line> origins_; ///< Of each byte of the text.
    std::vector<Reading> readings_;
    std::unique_ptr<hs_database_t, decltype(&hs_free_database)> database_{nullptr,
                                                                          hs_free_database};
    std::unique_ptr<hs_scratch_t, decltype(&hs_free_scratch)> scratch_{nullptr, hs_free_scratch};
    std::vector<End> ends_;
};

void matches(benchmark::State& state, int target_count, double most) {
    constexpr int target_length = 6;
    Random random("matches");
    const Board board = random_board({1000, 1000}, random);
    const auto targets = random_targets(target_count, target_length, random);
    const Matcher matcher(targets);
    Hyperscan hyperscan(board, targets);

    std::vector<Match> found;
    const auto scan_with = [&](const Matcher& scanner) {
        found.clear();
        scanner.scan(board, [&](const Match& match) { found.push_back(match); });
    };
    Samples theirs;
    Samples scans;
    Samples with_building;
    Samples through_find_all;
    while (state.KeepRunning()) {
        theirs.add(milliseconds_of([&] { hyperscan.scan(); }));
        scans.add(milliseconds_of([&] { scan_with(matcher); }));
        with_building.add(milliseconds_of([&] { scan_with(Matcher(targets)); }));
        through_find_all.add(
            milliseconds_of([&] { benchmark::DoNotOptimize(find_all(board, targets)); }));
    }

    auto expected = hyperscan.matches();
    std::ranges::sort(expected);
    std::ranges::sort(found);
    if (found != expected || found.empty()) {
        throw std::runtime_error("the matcher and Hyperscan found different matches");
    }
    const std::string what =
        fmt::format("All {} matches of {} targets / Hyperscan's scan", found.size(), target_count);
    report(state, {what, scans.median(), theirs.median(), "ms", most});
    report(state, {"  and building the matcher", with_building.median(), theirs.median()});
    report(state, {"  through find_all", through_find_all.median(), theirs.median()});
}

BENCHMARK_CAPTURE(matches, many_targets, 1000, 1.0 / 8)->Iterations(31);
BENCHMARK_CAPTURE(matches, few_targets, 10, 1.0)->Iterations(101);

} // namespace
} // namespace wonderland::bench
