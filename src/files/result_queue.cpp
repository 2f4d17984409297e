#include "files/result_queue.hpp"

#include "engine/base/text.hpp"
#include "files/profile_file.hpp"
#include "platform/clock.hpp"
#include "platform/disk.hpp"

#include <algorithm>
#include <random>

// A file is named for the ids of its change, its account and its attempt, which a profile lacks.

namespace wonderland {
namespace {

namespace fs = std::filesystem;

std::optional<ResultQueue::Change> read_change(const fs::path& file) {
    const std::string stem = file.stem().string();
    const auto ids = split(stem, "-");
    auto records = ids.size() == 3 ? read_profile(file) : failure("");
    if (!records || records->plays.size() > 1 || records->categories.size() > 1) {
        return std::nullopt;
    }
    const auto id = [&](int place) { return parse_integer(ids[place]).value_or(0); };
    for (StoredPlay& play : records->plays) {
        play.id = id(0);
    }
    for (CategoryRuns& category : records->categories) {
        category.runs.resize(1);
        category.runs[0].attempt.id = id(2);
    }
    return ResultQueue::Change{id(0), id(1), std::move(*records), file};
}

bool is_guests(const ResultQueue::Change& change) {
    return change.account == nobody && change.records.preferences.empty();
}

} // namespace

void ResultQueue::open(const fs::path& folder, std::int64_t last_id) {
    if (std::exchange(folder_, folder) != folder) {
        std::erase_if(changes_, [](const Change& change) { return change.account != nobody; });
    }
    std::error_code absent;
    for (const fs::path& file : fs::directory_iterator(folder, absent)) {
        if (std::ranges::count(changes_, file, &Change::file) > 0) {
            continue;
        }
        if (auto change = read_change(file)) {
            last_id_ = std::max(last_id_, change->id);
            changes_.push_back(std::move(*change));
        }
    }
    std::ranges::sort(changes_, {}, &Change::id);
    last_id_ = std::max(last_id_, last_id);
}

std::int64_t ResultQueue::new_id() {
    constexpr std::int64_t spread = 1 << 20; // Ids for each millisecond.
    const std::int64_t moment =
        std::max(wall_time_now().time_since_epoch().count(), last_id_ / spread + 1);
    return last_id_ = moment * spread + std::random_device()() % spread;
}

void ResultQueue::push(AccountId account, Profile records) {
    const std::int64_t id = new_id();
    for (StoredPlay& play : records.plays) {
        play.id = id;
    }
    changes_.push_back({id, account, std::move(records)});
}

void ResultQueue::hand_over(std::string_view guest, AccountId player) {
    for (Change& change : changes_) {
        change.account =
            is_guests(change) && change.records.name == guest ? player : change.account;
    }
}

std::string ResultQueue::guest() const {
    std::string latest;
    for (const Change& change : changes_) {
        latest = is_guests(change) ? change.records.name : latest;
    }
    return latest;
}

void ResultQueue::drain(const std::function<void(const Change&)>& write) {
    for (auto change = changes_.begin(); change != changes_.end();) {
        if (is_guests(*change)) {
            ++change;
            continue;
        }
        write(*change);
        if (std::error_code ignored; !change->file.empty()) {
            fs::remove(change->file, ignored);
        }
        change = changes_.erase(change);
    }
}

void ResultQueue::write_to_files() {
    for (Change& change : changes_) {
        if (change.account == nobody || !change.file.empty()) {
            continue;
        }
        std::error_code ignored;
        fs::create_directories(folder_, ignored);
        fs::permissions(folder_, fs::perms::owner_all, ignored);
        const auto& categories = change.records.categories;
        const fs::path file =
            folder_ / fmt::format("{}-{}-{}{}", change.id, change.account,
                                  categories.empty() ? 0 : categories[0].runs.at(0).attempt.id,
                                  profile_extension);
        if (!write_file_atomically(file, write_profile(change.records), Wait::no)) {
            return;
        }
        change.file = file;
    }
}

int ResultQueue::count_at_risk() const {
    return static_cast<int>(std::ranges::count_if(changes_, [](const Change& change) {
        return change.file.empty() && !change.records.plays.empty();
    }));
}

std::vector<const Profile*> changes_of(const ResultQueue* queue, std::optional<AccountId> account) {
    std::vector<const Profile*> changes;
    if (queue != nullptr) {
        for (const ResultQueue::Change& change : queue->changes()) {
            if (account.value_or(change.account) == change.account) {
                changes.push_back(&change.records);
            }
        }
    }
    return changes;
}

} // namespace wonderland
