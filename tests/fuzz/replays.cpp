#include "engine/base/unicode.hpp"
#include "engine/run/act_text.hpp"
#include "engine/speedrun/replay.hpp"
#include "files/bookmark.hpp"
#include "fuzz/promises.hpp"
#include "fuzz/targets.hpp"

namespace wonderland::fuzz {
namespace {

void try_replay(std::string_view text) {
    Diagnostics diagnostics;
    const auto replay = read_replay(text, diagnostics);
    expect_explained(replay.has_value(), diagnostics, text);
    if (!replay) {
        return;
    }
    const std::string written = write_replay(*replay);
    expect_plain(written);
    const auto again = read_replay(written, diagnostics);
    expect(again && again->attempt.total().game == replay->attempt.total().game &&
               again->score() == replay->score(),
           "a written replay verifies with the same result",
           render(diagnostics, "written", written));
}

/// No hash guards a bookmark, so here the fuzzer can change a level and its moves together.
void try_bookmark(std::string_view level_text, std::string_view text) {
    Diagnostics diagnostics;
    const auto level = orders_much(level_text)
                           ? std::nullopt
                           : read_level(level_text, diagnostics, Strictness::playable);
    const auto resumed = level ? Bookmark::replay(text, *level, Instant{}) : std::nullopt;
    if (!resumed) {
        return;
    }
    const Playthrough& play = resumed->play;
    expect(play.is_paused(), "a bookmark opens paused");
    expect(play.state().progress() >= 0 && play.state().progress() <= 1, "progress is a share");
    for (const Act& act : play.history()) {
        const std::string line = write_act(act, play.started());
        const auto again = read_act({line}, play.started());
        expect(again && write_act(*again, play.started()) == line, "a written act reads back",
               line);
    }
}

} // namespace

void replays(std::string_view bytes) {
    if (!is_utf8(bytes)) {
        return;
    }
    if (const auto at = bytes.find("wonderland-bookmark"); at != std::string_view::npos) {
        try_bookmark(bytes.substr(0, at), bytes.substr(at));
    } else {
        try_replay(bytes);
    }
}

} // namespace wonderland::fuzz
