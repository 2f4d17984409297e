#include "engine/games/rude_words.hpp"

#include "engine/base/text.hpp"
#include "engine/search/matcher.hpp"

namespace wonderland {
namespace {

/// A model-written list, in ROT13 to spare whoever reads this file.
constexpr std::string_view hidden_words =
    "NANY NAHF NEFR NFF OVGPU OBBO OHGG PUVAX PYVG PBPX PBBA PENC PHZ PHAG QNZA QVPX QVYQB "
    "QLXR SNT SNEG SHPX SHX TBBX UBZB WNC WVMM XVXR XXX ANMV AVTT BETL CNXV CRQB CRAVF CVFF "
    "CBBS CBEA CEVPX CHFFL ENCR FRZRA FRK FUNT FUVG FYNT FYHG FCNM FCREZ FCVP GVG GHEQ GJNG "
    "JNAX JUBER JBT JBC ";

} // namespace

std::vector<Series> rude_words(const Series& allowed) {
    std::vector<Series> words;
    for (const std::string_view hidden : split(hidden_words, " ")) {
        Series& word = words.emplace_back();
        for (const char letter : hidden) {
            word.push_back('A' + (letter - 'A' + 13) % 26);
        }
    }
    if (!allowed.empty()) {
        const Matcher matcher(words);
        matcher.scan(Matrix::from_rows({allowed}),
                     [&](const Match& match) { words[match.target].clear(); });
        std::erase(words, Series{});
    }
    return words;
}

} // namespace wonderland
