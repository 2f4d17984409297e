#pragma once

#include "engine/challenge/challenge.hpp"
#include "files/bookmark.hpp"
#include "files/text_file.hpp"

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland {

/// A challenge that is open on this machine, the attempts that have been made at it here, and whose
/// turn it is.
///
/// Each entry has a folder. In it are its `name`, an `N.result` for each attempt that has ended,
/// and for one that hasn't, its result so far as `N.partial` and a bookmark for its open level.
class ChallengeVisit {
public:
    /// Its files go under `home`, the data folder.
    ChallengeVisit(Challenge challenge, const std::filesystem::path& home,
                   std::function<std::string()> draw_seed);

    [[nodiscard]] const Challenge& challenge() const { return challenge_; }

    /// Someone who has played here, with their latest attempt.
    struct Entrant {
        std::string entry;
        std::string name;
        int attempt = 1;
        bool has_ended = false;
        int levels_done = 0;
    };
    /// The last to play comes first.
    [[nodiscard]] std::vector<Entrant> entrants() const;

    /// Starts the first attempt of a new entry, whoever else has this name.
    void enter(std::string_view name);
    /// Makes it their turn. It fails if what was stored has been damaged.
    Result<void> take_up(const Entrant& entrant);
    /// Ends the turn, and leaves the attempt as it is.
    void step_aside() { turn_.reset(); }

    // The rest are for when it is somebody's turn.
    [[nodiscard]] bool has_player() const { return turn_.has_value(); }

    /// With the levels that are behind the player.
    [[nodiscard]] const ChallengeResult& result() const { return turn_->result; }
    [[nodiscard]] bool has_ended() const { return turn_->has_ended; }
    /// Of the level that is open or next, from 0.
    [[nodiscard]] int place() const { return count_of(result().plays); }
    [[nodiscard]] Leg leg() const;
    [[nodiscard]] Bookmark bookmark() const;

    /// Puts the open level behind the player, over or not. After the last, the attempt has ended.
    void leave_level(const Playthrough& play);
    void give_up();
    void try_again();
    /// Of one of the player's attempts that has ended.
    [[nodiscard]] Result<ChallengeResult> result_of(int attempt);

    /// Why the last write failed, or empty. Play goes on all the same.
    [[nodiscard]] const std::string& trouble() const { return trouble_; }

private:
    struct Turn {
        ChallengeResult result;
        bool has_ended = false;
    };

    [[nodiscard]] Result<ChallengeResult> load(const std::filesystem::path& file);
    void store();

    Challenge challenge_;
    std::filesystem::path folder_;
    std::function<std::string()> draw_seed_;
    ResultReader reader_;
    std::optional<Turn> turn_;
    std::string trouble_;
};

/// Gives nothing after adding its first fault to the file's.
[[nodiscard]] std::optional<Challenge> challenge_in(SourceFile& file);

/// By how it begins, or else by its name, so that a damaged one is refused as a challenge.
[[nodiscard]] bool is_challenge_file(const std::filesystem::path& path);

} // namespace wonderland
