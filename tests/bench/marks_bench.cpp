#include "bench/measure.hpp"
#include "engine/marks/mark_book.hpp"
#include "support/marked_class.hpp"

#include <stdexcept>

namespace wonderland::bench {
namespace {

constexpr int marked_results = 300;
constexpr int marked_levels = 10;

void mark_all(const std::vector<std::string>& texts) {
    MarkBook book;
    ResultReader reader;
    for (const std::string& text : texts) {
        book.add(mark_submission(submissions_in(text, "result").at(0), reader));
    }
    if (count_of(book.table().rows) != marked_results) {
        throw std::runtime_error("some results were refused");
    }
}

/// The least that any marking must do, on boards that are already dealt.
void only_play(const std::vector<ChallengeResult>& results) {
    for (const ChallengeResult& result : results) {
        for (const Playthrough& played : result.plays) {
            Playthrough again(played.level(), played.seed(), played.started());
            for (const Act& act : played.history()) {
                again.perform(act).value();
            }
        }
    }
}

void marking_results(benchmark::State& state) {
    constexpr double most_milliseconds = 5000;
    const bool has_twins = state.range(0) != 0;
    const Challenge challenge = test::sums_challenge(marked_levels, has_twins);
    std::vector<ChallengeResult> results;
    results.reserve(marked_results);
    for (int index = 0; index < marked_results; ++index) {
        test::Pupil pupil = test::pupil_of_class(index, marked_levels);
        pupil.gives_up_at.reset();
        results.push_back(test::play_challenge(challenge, pupil));
    }
    const std::vector<std::string> texts = map_to_vector(results, write_result);
    Samples marking;
    Samples playing;
    while (state.KeepRunning()) {
        marking.add(milliseconds_of([&] { mark_all(texts); }));
        playing.add(milliseconds_of([&] { only_play(results); }));
    }
    report(state, {has_twins ? "300 results of ten twins, against the budget"
                             : "300 results of ten levels, against the budget",
                   marking.median(), most_milliseconds, "ms", 1});
    report(state,
           {"The same, against only playing their moves", marking.median(), playing.median()});
}
BENCHMARK(marking_results)->Arg(0)->Arg(1)->Iterations(3);

} // namespace
} // namespace wonderland::bench
