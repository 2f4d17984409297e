#include "platform/desktop/speech_client.hpp"
#include "support/catch.hpp"
#include "support/scoped_variable.hpp"
#include "support/speech_server.hpp"

#include <algorithm>
#include <thread>

namespace wonderland::test {
namespace {

struct Spoken {
    SpeechServer server;
    ScopedVariable address{"SPEECHD_ADDRESS", server.address()};
    SpeechClient client;

    [[nodiscard]] auto count_commands(std::string_view word) const {
        return std::ranges::count_if(server.commands(), [&](const std::string& command) {
            return command.find(word) != std::string::npos;
        });
    }
};

TEST_CASE_METHOD(Spoken, "Words are spoken in turn, and urgent ones cancel those before them") {
    client.say("Then 7.", Urgency::in_turn);
    client.say("Then 7.", Urgency::in_turn);
    CHECK(server.next_message() == "Then 7.");
    CHECK(server.next_message() == "Then 7.");
    CHECK(count_commands("CANCEL") == 0);

    client.say("Paused.", Urgency::at_once);
    CHECK(server.next_message() == "Paused.");
    CHECK(count_commands("CANCEL") == 1);
    CHECK_FALSE(client.is_missing());
}

TEST_CASE_METHOD(Spoken, "Whatever a level's title has in it is spoken as one plain message") {
    for (const char* title : {"<b>Zoë</b> & 100%s", ".", ".5 and up"}) {
        client.say(title, Urgency::in_turn);
        CHECK(server.next_message() == title);
    }
    client.say("one\r\n.\r\ntwo", Urgency::in_turn);
    CHECK_THAT(server.next_message(),
               Catch::Matchers::StartsWith("one") && Catch::Matchers::EndsWith("two"));
    CHECK(count_commands("SSML") == 0);
}

TEST_CASE_METHOD(Spoken, "A speech server that doesn't answer holds nothing up") {
    for (int count = 0; count < 10'000; ++count) {
        client.say("Stale", Urgency::in_turn);
    }
    client.say("Fresh", Urgency::at_once);
    const std::string first = server.next_message(); // One may have been on its way.
    CHECK((first == "Fresh" || server.next_message() == "Fresh"));
}

TEST_CASE_METHOD(Spoken, "Speech carries on after the server has hung up") {
    client.say("Before", Urgency::in_turn);
    CHECK(server.next_message() == "Before");
    server.hang_up();
    client.say("After", Urgency::in_turn);
    CHECK(server.next_message() == "After");
}

TEST_CASE("With no speech server, the voice is found to be missing") {
    const TempFolder folder;
    const ScopedVariable address("SPEECHD_ADDRESS",
                                 "unix_socket:" + (folder.path() / "nobody").string());
    SpeechClient client;
    client.say("Anyone?", Urgency::at_once);
    for (int wait = 0; wait < 6000 && !client.is_missing(); ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    CHECK(client.is_missing());
}

} // namespace
} // namespace wonderland::test
