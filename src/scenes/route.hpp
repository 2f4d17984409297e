#pragma once

#include "engine/level/free_play.hpp"
#include "engine/player/record.hpp"
#include "engine/share/link.hpp"
#include "engine/speedrun/replay.hpp"
#include "files/drafts.hpp"
#include "files/listing.hpp"
#include "store/accounts.hpp"

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

namespace wonderland {

class ChallengeVisit;
class LinkVisit;
class MarkBook;
struct MarkRow;
struct MarkTable;

enum class PlayMode {
    ranked,    ///< Saved for the player who is signed in.
    drill,     ///< The same, for a level that was made up for practice.
    trial,     ///< A file, with no login and nothing saved.
    workshop,  ///< The workshop's draft, with nothing saved.
    free,      ///< A board of free play, saved with the others of its kind.
    daily,     ///< A puzzle of the Daily's page, which leads back there.
    night,     ///< A Night at the Fair.
    challenge, ///< A level of a challenge, which goes into its result and no player's records.
};

[[nodiscard]] constexpr bool is_saved(PlayMode mode) {
    return mode != PlayMode::trial && mode != PlayMode::workshop && mode != PlayMode::challenge;
}

/// What became of a finished play.
struct PlayResult {
    Finish finish;
    Record before;
    std::string ending; ///< In the game's own words, if it has any.
    bool relaxed = false;
    bool resumed = false;
    bool repeated = false;                   ///< Its board may have been seen before.
    std::shared_ptr<const Playthrough> play; ///< As it ended.

    [[nodiscard]] bool is_ranked() const { return !relaxed && !resumed && !repeated; }
};

/// Whom a run races, as a ghost.
struct Rival {
    std::shared_ptr<const Replay> replay; ///< Null for nobody.
    /// The ghost is the runner's own best, whichever run that is when the next one starts.
    bool is_own_best = false;
    std::optional<AttemptId> attempt; ///< Which of their own runs `replay` is.
};

/// What a run's splits are measured against.
enum class Compare { personal_best, best_segments, average, rival };

/// The places to go. A scene names one of these and never makes another scene, so it needs nothing
/// that the next one needs.
namespace go {

struct Login {
    std::string notice; ///< Why the last player was signed out, unless they chose to be.
};
struct ShowTicket {
    IssuedTicket issued;
};
struct Hub {
    Account player;
};
/// What to do about a store that is damaged or refused.
struct Restore {};
/// The system has stopped keeping the data folder.
struct StorageTrouble {};
struct QuitQuestion {};
struct ExportProfile {};
struct ImportProfile {
    std::filesystem::path path; ///< Empty to ask for one.
};
/// The way back into an account whose ticket is lost.
struct LostTicket {
    std::string slip; ///< The key of a recovery slip. Empty to ask for one.
};
struct ParkMenu {};
struct Settings {};
struct Statistics {};
struct ExportStatistics {};
struct HintList {};
struct Levels {
    const Game* game = nullptr;
};
struct FreePlay {
    const Game* game = nullptr;
};
struct Play {
    Listing listing;
    PlayMode mode = PlayMode::ranked;
    bool paused = false;
    bool is_from_hub = false;

    /// Which board of the level to play.
    enum class Board {
        unseen,  ///< As it is written, the first time, and after that a twin.
        another, ///< A twin, since this is a retry.
        written, ///< As it is written, even if that has been seen.
        repeated ///< That of `seed`, which wins no medal.
    };
    Board board = Board::unseen;
    std::optional<BoardKind> kind; ///< In free play.
    /// For a listing that is yet to be made from the seed.
    std::function<Result<Level>(std::string_view seed)> make_level;
    std::shared_ptr<LinkVisit> visit; ///< If it came in a link.
    std::vector<std::string> tags;    ///< For its `StoredPlay`.
    std::shared_ptr<ChallengeVisit> challenge;

    // The router fills these in.
    std::string seed;
    std::optional<Level> twin;
    std::shared_ptr<Task<Play>> dealing;

    [[nodiscard]] const Level& level() const { return twin ? *twin : *listing.level; }
    /// Another board of this level, or of this kind.
    [[nodiscard]] Play another() const;
    [[nodiscard]] Play same_board() const;
    /// The first play of another level, from the same menu.
    [[nodiscard]] Play onward(Listing next) const;
    /// The code that gives a friend this board. Empty if there is none.
    [[nodiscard]] std::string code() const;
};
/// A board of this kind: a fresh one, or that of a code.
[[nodiscard]] Play free_play(const BoardKind& kind, std::string seed = {});
struct Results {
    Play play;
    PlayResult result;
};

struct HighScores {
    Listing listing;
};

/// Which Night to play.
struct Night {};
struct Daily {
    std::optional<std::chrono::sys_days> day; ///< Nothing for today.
};
/// Stars, prizes and achievements.
struct Prizes {};
/// A pack is finished, or with no game, the whole park.
struct Finale {
    const Game* game = nullptr;
    std::filesystem::path pack;
};

struct WorkshopMenu {};
struct Workshop {
    Work work;
};
/// The player's own packs, to make, name and order.
struct Packs {};
/// The workshop, on a file.
struct Edit {
    std::filesystem::path path;
};
struct Print {
    std::string title;
    std::vector<Level> levels;
    int left_out = 0; ///< Broken levels.
};
/// A different sheet for each pupil.
struct ClassSet {
    std::optional<Level> level; ///< To start from. With none, a topic or a list is chosen.
};
/// A book's recipe.
struct BookEditor {
    std::filesystem::path path; ///< Empty for the latest of one's own, or else a new one.
};

struct Speedrun {};
struct Race {
    Category category;
    /// Without one, each attempt at random boards draws its own.
    std::optional<std::string> seed;
    std::optional<int> practice_from;
    Compare compare = Compare::personal_best;
    Rival rival;
};
/// On the same boards, against its splits and its ghost.
[[nodiscard]] Race race_against(const std::shared_ptr<const Replay>& replay);
struct RaceResults {
    Race race;
    Course course;
    Attempt attempt;
    std::shared_ptr<const Replay> replay;      ///< Null unless it finished.
    Result<std::filesystem::path> replay_file; ///< Empty unless it finished.
};
struct RunList {
    Category category;
};
struct Watch {
    std::shared_ptr<const Replay> replay;
    Millis from{0};
};
struct DroppedReplay {
    std::filesystem::path path;
};

/// Text that has a link in it, from the page's address or from the clipboard.
struct Link {
    std::string text;
};
/// Offers a link that plays this, and a page.
struct Share {
    std::string title;
    Shared shared;
    std::shared_ptr<const Share> other; ///< To choose instead, such as a level's pack.
    std::string_view subject;           ///< What to call it beside that: "The level".
    int left_out = 0;                   ///< Levels that can't be played.
};
/// Plays what a link holds, whether or not anybody has signed in.
struct Visit {
    std::shared_ptr<LinkVisit> visit;
};

/// Makes a challenge of these levels, or with none, of a topic of sums.
struct SetChallenge {
    std::string title;
    std::vector<Level> levels;
    std::string topics; ///< Empty for the usual ones.
};
struct PlayChallenge {
    std::shared_ptr<ChallengeVisit> visit;
};
/// The table of a challenge's results.
struct Marks {
    std::vector<std::filesystem::path> files;
    std::string pasted;
    /// To add them to. Null for a new one, or with nothing to add, for the last one.
    std::shared_ptr<MarkBook> book;
};
struct MarkedEntry {
    std::shared_ptr<const MarkRow> row;
};
struct ExportMarks {
    enum class File { csv, pdf, practice };

    std::shared_ptr<const MarkTable> table;
    File file = File::csv;
};

} // namespace go

using Route =
    std::variant<go::Login, go::ShowTicket, go::Hub, go::ParkMenu, go::Settings, go::Statistics,
                 go::Levels, go::Play, go::Results, go::HighScores, go::WorkshopMenu, go::Workshop,
                 go::MarkedEntry, go::ExportMarks, go::Packs, go::Edit, go::Print, go::ClassSet,
                 go::Speedrun, go::Race, go::RaceResults, go::Watch, go::DroppedReplay, go::RunList,
                 go::Restore, go::QuitQuestion, go::ExportProfile, go::ImportProfile,
                 go::ExportStatistics, go::HintList, go::FreePlay, go::Night, go::Daily, go::Prizes,
                 go::Finale, go::BookEditor, go::LostTicket, go::Link, go::Share, go::Visit,
                 go::SetChallenge, go::PlayChallenge, go::Marks, go::StorageTrouble>;

/// A change to the stack of scenes: leave some, then perhaps open one. Leaving all ends the game.
struct Transition {
    static constexpr int everything = 1000;

    int leave = 0;
    std::optional<Route> open;
    bool is_final = false; ///< It ends the game even if results are lost by that.

    [[nodiscard]] bool stays() const { return leave == 0 && !open; }
};

[[nodiscard]] inline Transition push(Route route) {
    return {0, std::move(route)};
}
[[nodiscard]] inline Transition replace(Route route) {
    return {1, std::move(route)};
}
[[nodiscard]] inline Transition start_over(Route route) {
    return {Transition::everything, std::move(route)};
}
[[nodiscard]] inline Transition pop() {
    return {1};
}
[[nodiscard]] inline Transition quit() {
    return {Transition::everything};
}
[[nodiscard]] inline Transition quit_anyway() {
    return {.leave = Transition::everything, .is_final = true};
}

} // namespace wonderland
