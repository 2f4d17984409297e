#include "engine/base/digest.hpp"
#include "engine/speedrun/share_code.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

#include <vector>

namespace wonderland::fuzz {
namespace {

std::vector<Category> small_categories() {
    std::vector<Category> categories;
    for (const char* text : {"grid:\n123\n456\n789\nfind: 159", "game: memory-trail\nrounds: 1"}) {
        Diagnostics diagnostics;
        categories.emplace_back(Category::Kind::level, "Small",
                                std::vector{read_level(text, diagnostics).value()});
    }
    return categories;
}

bool is_same(const Result<Course>& read, const Course& course) {
    return read && read->category.id() == course.category.id() && read->seed == course.seed;
}

void try_code(std::string_view code, std::span<const Category> installed) {
    const auto course = read_share_code(code, installed);
    if (!course) {
        expect_plain(course.error());
        return;
    }
    const std::string written = share_code(*course);
    expect_plain(written);
    expect(is_same(read_share_code(written, installed), *course), "a code reads back", written);
}

} // namespace

void share_codes(std::string_view bytes) {
    static const std::vector<Category> installed = small_categories();
    try_code(bytes, installed);
    // A fuzzer seldom guesses the check at a code's end, so the bytes are also given a true one.
    try_code(fmt::format("ww-{}-{}", bytes, digest(bytes).substr(0, 4)), installed);

    const Course course = deal(installed[bytes.size() % 2].with(Boards::random), bytes);
    expect(is_same(read_share_code(share_code(course), installed), course),
           "any seed can be shared", share_code(course));
}

} // namespace wonderland::fuzz
