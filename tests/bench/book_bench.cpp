#include "bench/measure.hpp"
#include "files/book/book_maker.hpp"

#include <sys/resource.h>

#include <stdexcept>

namespace wonderland::bench {
namespace {

/// In a program of its own, since it reads the most memory that the process has ever held.
void making_a_book(benchmark::State& state) {
    constexpr double most_milliseconds = 10'000;
    constexpr double most_megabytes = 300;
    const SourceFile recipe = read_source(WONDERLAND_SOURCE_DIR "/tests/bench/mixed.book");
    Samples times;
    while (state.KeepRunning()) {
        times.add(milliseconds_of([&] {
            BookMaker maker(recipe, BookMaker::Until::pdf);
            while (!maker.step()) {
            }
            if (const MadeBook book = maker.take(); book.pdf.empty()) {
                throw std::runtime_error(book.recipe.report());
            }
        }));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    const double megabytes = static_cast<double>(usage.ru_maxrss) / 1024; // NOLINT(*-union-access)
    report(state, {"A book of 200 puzzles, against its budget", times.median(), most_milliseconds,
                   "ms", 1});
    report(state, {"Its peak memory, against its budget", megabytes, most_megabytes, "MB", 1});
}
BENCHMARK(making_a_book)->Iterations(3);

} // namespace
} // namespace wonderland::bench
