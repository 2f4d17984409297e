#include "engine/share/deflate.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>
#include <memory>
#include <new>

namespace wonderland {
namespace {

/// Part of version 1 of the link: to change one byte would spoil every link that has been sent.
/// The commonest words come last, where they are cheapest to point to.
constexpr std::string_view link_dictionary =
    "game: category-clash\nformat: 1\nplayers: 2\nrounds: 3\nper-round: 4\nseconds: 60\nletters: "
    "A B C D E F G H L M P R S T\ncategories:\nSomething that rivals: "
    "game: fifteen\nformat: 1\nopponent: medium\nside: one\n"
    "game: color-drop\nformat: 1\ngoal: clear\nmoves: "
    "game: rush\nformat: 1\nclock: 30\nbonus: penalty: 3\ncombo: size: 7x7\ngrow-every: 2\n"
    "twists: spot swap-around shapes flash clues\ntwist-every: "
    "game: zero-hunt\nformat: 1\nrunning-sum: yes\nshow-sizes: yes\npenalty: 0\ntargets: "
    "game: memory-trail\nformat: 1\nrounds: 3\nlives: 3\nlength: 4\nnumbers: 1..9\npace: 1\n"
    "hold: 1\nshow: all\nquestions: order trails:\n"
    "game: night\nformat: 1\ndifficulty: easy\nuntimed: no\nattractions: numbers-search "
    "memory-trail word-search zero-hunt fifteen four-colors latin-square knights-tour color-drop\n"
    "game: knights-tour\nformat: 1\ngame: four-colors\nformat: 1\nregions:\n"
    "game: latin-square\nformat: 1\nvariant: unequal\nsigns:\ncages:\ngrid:\n. . . . . .\n"
    "ww-night.easy.medium.hard.wacky.language: en\ntutorial: yes\nsecret: winding: yes\n"
    "generator: 2\nsums: times 2..12\ndivide add subtract about: "
    " nudge\n hint\n check\n pause\n resume\n undo\n lapse\n move next\n move answer move hop "
    "move swap move spot move trace move put "
    "wonderland-replay 1\nplayer \ncategory \nkind pack\nboards casual\nboards random\n"
    "kind level\nboards set\nhash \nseed\nmarks none\nfrom 1\n\n"
    "wonderland-result 1\nplayer \nentry \nattempt 1\n"
    "wonderland-challenge 1\ntitle \ntimed yes\nhints no\ntwins no\nseed \n\n"
    "\nid \n\nplay 1\ndealt \ncleared 0:\nleft 0:\nlost \n\nseal \n| generator: 2\n| sums: times "
    "level 1\nrules 1\ndealt \n| title: \n| game: word-search\n| format: 1\n| tip: \n"
    "| game: numbers-search\n| format: 1\n| medals: 1:00 1:30 2:30\n| directions: right down\n"
    "| self-checking: yes\n| grid:\n| find:\n| "
    "\n\n0:01.000 move drag 0 0 0 2\n0:02.000 move drag 1 \nsplit 0:\n\ntime 0:\nend\n"
    "# level\ntitle: \ngame: word-search\nformat: 1\ntip: Find the first and the \n"
    "game: numbers-search\nformat: 1\nmedals: 0:20 0:30 0:45\n"
    "directions: up-left up up-right left right down-left down down-right\nself-checking: yes\n"
    "grid:\n\nfind:\n = 1 + 2\n = 9 − 3\n = 12 ÷ 4\n = 7 × 8\n";

/// zlib's way to ask for no header and no check of its own.
constexpr int raw_window = -MAX_WBITS;

const Bytef* zlib_bytes(std::string_view text) {
    return reinterpret_cast<const Bytef*>(text.data());
}

/// Gives the bytes to a stream that has begun, and ends it. `step` is `deflate` or `inflate`.
std::optional<std::string> run_stream(z_stream& stream, int (*step)(z_streamp, int),
                                      int (*end)(z_streamp), std::string_view bytes,
                                      std::size_t most) {
    const std::unique_ptr<z_stream, int (*)(z_streamp)> ending(&stream, end);
    stream.next_in = zlib_bytes(bytes);
    stream.avail_in = static_cast<uInt>(bytes.size());
    std::string made;
    std::array<char, 4096> piece{};
    while (made.size() <= most) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        const int status = step(&stream, Z_FINISH);
        made.append(piece.data(), piece.size() - stream.avail_out);
        if (status == Z_STREAM_END && stream.avail_in == 0) {
            break;
        }
        if ((status != Z_OK && status != Z_BUF_ERROR) || stream.avail_out > 0) {
            return std::nullopt;
        }
    }
    return made;
}

} // namespace

std::string deflated(std::string_view text) {
    z_stream stream{};
    if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, raw_window, MAX_MEM_LEVEL,
                     Z_DEFAULT_STRATEGY) != Z_OK) {
        throw std::bad_alloc();
    }
    deflateSetDictionary(&stream, zlib_bytes(link_dictionary),
                         static_cast<uInt>(link_dictionary.size()));
    return run_stream(stream, deflate, deflateEnd, text, std::string::npos).value();
}

std::optional<std::string> inflated(std::string_view bytes, std::size_t most) {
    z_stream stream{};
    if (inflateInit2(&stream, raw_window) != Z_OK) {
        throw std::bad_alloc();
    }
    inflateSetDictionary(&stream, zlib_bytes(link_dictionary),
                         static_cast<uInt>(link_dictionary.size()));
    return run_stream(stream, inflate, inflateEnd, bytes, most);
}

std::string check_bytes(std::string_view bytes) {
    const uLong sum = crc32(0, zlib_bytes(bytes), static_cast<uInt>(bytes.size()));
    return {static_cast<char>(sum), static_cast<char>(sum >> 8U), static_cast<char>(sum >> 16U),
            static_cast<char>(sum >> 24U)};
}

} // namespace wonderland
