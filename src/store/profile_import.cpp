#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"
#include "store/profile.hpp"
#include "store/profile_reader.hpp"
#include "store/summaries.hpp"

#include <set>

namespace wonderland {
namespace {

/// Puts a profile's entries in the store, inside a transaction.
class Importer {
public:
    Importer(Database& database, WallTime now) : database_(database), now_(now) {}

    void operator()(const ProfilePlayer& player) {
        issued_ = Accounts(database_).issue(player.name, now_).value();
        save_preferences(database_, account(), player.preferences);
    }

    void operator()(const StoredPlay& play) { Progress(database_, account()).add(play); }

    /// Other players' runs may be under its id, so its names here stay as they are.
    void operator()(const ProfileCategory& category) {
        database_.run("INSERT OR IGNORE INTO categories (id, name, levels) VALUES (?, ?, ?)",
                      category.id, category.name, write_level_names(category.levels));
        if (read_level_names(database_, category.id).size() != category.levels.size()) {
            throw ProfileError("this machine knows that category by another number of levels");
        }
        category_ = *categories_.insert(category.id).first;
    }

    void operator()(const ProfileRun& run) {
        const AttemptId id = begin_attempt(database_, {account(), category_},
                                           run.attempt.first_level, run.attempt.started);
        update_attempt(database_, id, run.attempt, 0, run.replay);
    }

    IssuedTicket finish() {
        for (const std::string& category : categories_) {
            summarize(database_, {account(), category});
        }
        return issued_.value();
    }

private:
    [[nodiscard]] AccountId account() const { return issued_.value().account.id; }

    Database& database_;
    WallTime now_;
    std::optional<IssuedTicket> issued_;
    std::set<std::string> categories_;
    std::string_view category_;
};

} // namespace

std::string ProfileContents::tally() const {
    return fmt::format("{} and {}", plural(plays, "play"), plural(runs, "run"));
}

Result<ProfileContents> inspect_profile(const std::filesystem::path& file) {
    ProfileContents contents;
    const Overloaded count{[&](const ProfilePlayer& player) { contents.name = player.name; },
                           [&](const StoredPlay&) { ++contents.plays; },
                           [&](const ProfileRun&) { ++contents.runs; },
                           [](const ProfileCategory&) {}};
    try {
        read_profile(file, [&](const ProfileEntry& entry) { std::visit(count, entry); });
    } catch (const ProfileError& error) {
        return failure("{}", error.what());
    }
    return contents;
}

Result<IssuedTicket> import_profile(Database& database, const std::filesystem::path& file,
                                    WallTime now) {
    std::optional<IssuedTicket> issued;
    try {
        database.transact([&] {
            Importer importer(database, now);
            read_profile(file, [&](const ProfileEntry& entry) { std::visit(importer, entry); });
            issued = importer.finish();
        });
    } catch (const ProfileError& error) {
        return failure("{}", error.what());
    }
    return issued.value();
}

} // namespace wonderland
