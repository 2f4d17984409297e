#include "e2e/desktop.hpp"
#include "support/mentions.hpp"
#include "support/speech_server.hpp"

namespace wonderland::test {

TEST_CASE("With --speak the real window reads out the login") {
    const Desktop desktop;
    SpeechServer server;
    Environment environment = desktop.environment();
    environment["SPEECHD_ADDRESS"] = server.address();
    Process program({WONDERLAND_PROGRAM, "--speak"}, environment);
    CHECK_THAT(server.next_message(), mentions("Ticket booth.") && mentions("Your name"));
    CHECK(program.stop() == 0);
}

} // namespace wonderland::test
