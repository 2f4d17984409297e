#pragma once

#include "e2e/desktop.hpp"
#include "store/accounts.hpp"
#include "store/store.hpp"

namespace wonderland::test {

/// A desktop whose game remembers one player.
struct Regular : Desktop {
    Database database = open_store(home().path());
    AccountId player = Accounts(database).issue("Ada", wall_time_now()).value().account.id;

    Regular() { Accounts(database).set_remembered(player, true); }

    /// Starts the program, and signs in.
    void enter() {
        launch({}, "Sign in");
        press("Return");
        await("Pick an attraction");
    }
};

} // namespace wonderland::test
