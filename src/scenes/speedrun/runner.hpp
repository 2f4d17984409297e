#pragma once

#include "engine/speedrun/records.hpp"
#include "store/runs.hpp"

#include <filesystem>

namespace wonderland {

/// The player who is signed in, with the places where their runs are kept.
struct Runner {
    Database& database;
    Account account;
    std::filesystem::path home;

    [[nodiscard]] Runs runs() const { return Runs(database); }
    [[nodiscard]] History history(const Category& category) const {
        return runs().history(account.id, category);
    }
};

} // namespace wonderland
