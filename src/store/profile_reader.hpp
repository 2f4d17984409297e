#pragma once

#include "engine/speedrun/attempt.hpp"
#include "store/preferences.hpp"
#include "store/progress.hpp"

#include <filesystem>
#include <functional>
#include <stdexcept>
#include <variant>

namespace wonderland {

/// What is wrong with a profile, for a person.
class ProfileError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct ProfilePlayer {
    std::string name;
    StoredPreferences preferences;
};

/// The runs that follow are of it.
struct ProfileCategory {
    std::string id;
    std::string name;
    std::vector<std::string> levels;
};

struct ProfileRun {
    Attempt attempt;
    std::string replay;
};

using ProfileEntry = std::variant<ProfilePlayer, StoredPlay, ProfileCategory, ProfileRun>;

/// Gives each entry once it is checked, the player first. It holds one line at a time. Its own
/// `ProfileError`s, and those that `take` throws, get the line's number.
void read_profile(const std::filesystem::path& file,
                  const std::function<void(const ProfileEntry&)>& take);

} // namespace wonderland
