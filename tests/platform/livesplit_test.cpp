#include "platform/livesplit.hpp"
#include "support/catch.hpp"
#include "support/sprinter.hpp"

#include <netinet/in.h>

#include <sys/socket.h>
#include <unistd.h>

#include <array>

using namespace wonderland;
using namespace wonderland::test;
using namespace std::chrono_literals;

namespace {

/// Holds a free loopback port for as long as it lives, and refuses connections until it listens.
class MockServer {
public:
    MockServer() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        REQUIRE(bind(listener_, generic, size) == 0);
        REQUIRE(getsockname(listener_, generic, &size) == 0);
        port_ = ntohs(address.sin_port);
        // So that a broken client fails the test instead of hanging it.
        const timeval patience{.tv_sec = 20};
        setsockopt(listener_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    }
    MockServer(const MockServer&) = delete;
    MockServer& operator=(const MockServer&) = delete;
    ~MockServer() { close(listener_); }

    [[nodiscard]] std::uint16_t port() const { return port_; }
    void open() const { REQUIRE(listen(listener_, 1) == 0); }
    void hang_up() const { close(accept(listener_, nullptr, nullptr)); }

    /// All that a client sent before it closed, with `;` for each line's end.
    [[nodiscard]] std::string received() const {
        const int client = accept(listener_, nullptr, nullptr);
        std::string text;
        std::array<char, 4096> block{};
        for (ssize_t count = 0; (count = read(client, block.data(), block.size())) > 0;) {
            text.append(block.data(), count);
        }
        close(client);
        std::erase(text, '\r');
        std::ranges::replace(text, '\n', ';');
        return text;
    }

private:
    int listener_ = socket(AF_INET, SOCK_STREAM, 0);
    std::uint16_t port_ = 0;
};

const std::string opening = "reset;starttimer;pausegametime;setgametime 0;";

/// If sending could block, this would never return.
bool gives_up(const Sender& send) {
    int lines = 2'000'000;
    while (lines > 0 && send("setgametime 0:00:00.000\r\n")) {
        --lines;
    }
    return lines > 0;
}

} // namespace

TEST_CASE_METHOD(MockServer, "LiveSplit is told of the start, the time and each exact split") {
    open();
    {
        LiveSplit link(connect_locally(port()));
        Sprinter runner;
        link.follow(runner.run, runner.now);
        runner.wait();
        link.follow(runner.run, runner.now);
        link.follow(runner.run, runner.now + 16ms);
        link.follow(runner.run, runner.now + 250ms);
        runner.clear({2001, 3000, 61'000});
        link.follow(runner.run, runner.now + 1s);
        link.follow(runner.run, runner.now + 2s);
    }
    CHECK(received() == opening + "setgametime 0:00:00.250;setgametime 0:00:02.001;split;"
                                  "setgametime 0:00:05.001;split;setgametime 0:01:06.001;split;");
}

TEST_CASE_METHOD(MockServer, "an abandoned run resets LiveSplit, and practice leaves it alone") {
    open();
    for (const bool practice : {false, true}) {
        {
            LiveSplit link(connect_locally(port()));
            Sprinter runner(deal(small_pack()),
                            {.practice_from = practice ? std::optional(1) : std::nullopt});
            runner.wait();
            link.follow(runner.run, runner.now);
            runner.run.abandon(runner.now);
            link.follow(runner.run, runner.now);
        }
        CHECK(received() == (practice ? "" : opening + "reset;"));
    }
}

TEST_CASE_METHOD(MockServer, "a LiveSplit that is absent is given up on") {
    CHECK(gives_up(connect_locally(port())));
}

TEST_CASE_METHOD(MockServer, "a LiveSplit that goes away is given up on") {
    open();
    const Sender send = connect_locally(port());
    hang_up();
    CHECK(gives_up(send));
}

TEST_CASE_METHOD(MockServer, "a LiveSplit that never reads is never waited for") {
    open();
    CHECK(gives_up(connect_locally(port())));
}
