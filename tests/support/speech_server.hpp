#pragma once

#include "support/temp_folder.hpp"

#include <poll.h>

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace wonderland::test {

/// Stands in for speech-dispatcher, on a socket in a folder of its own. It answers only while it is
/// asked what it has heard.
class SpeechServer {
public:
    SpeechServer() : listener_(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        sockaddr_un place{.sun_family = AF_UNIX};
        path().copy(place.sun_path, sizeof place.sun_path - 1);
        if (bind(listener_, reinterpret_cast<sockaddr*>(&place), sizeof place) != 0 ||
            listen(listener_, 1) != 0) {
            throw std::runtime_error("can't listen at " + path());
        }
    }
    SpeechServer(const SpeechServer&) = delete;
    SpeechServer& operator=(const SpeechServer&) = delete;
    ~SpeechServer() {
        hang_up();
        close(listener_);
    }

    /// For `SPEECHD_ADDRESS`.
    [[nodiscard]] std::string address() const { return "unix_socket:" + path(); }
    /// Each line that was not part of a message.
    [[nodiscard]] const std::vector<std::string>& commands() const { return commands_; }

    /// Serves until the next message has come, and gives it. Throws if none does.
    std::string next_message() {
        while (commands_.emplace_back(read_line()) != "speak") {
            reply("200 OK\r\n");
        }
        reply("230 OK RECEIVING DATA\r\n");
        std::string message;
        for (std::string line = read_line(); line != "."; line = read_line()) {
            message += line.substr(line.starts_with('.') ? 1 : 0);
        }
        reply("225-1\r\n225 OK MESSAGE QUEUED\r\n");
        return message;
    }

    void hang_up() {
        if (client_ >= 0) {
            close(client_);
        }
        client_ = -1;
    }

private:
    [[nodiscard]] std::string path() const { return folder_.path() / "speech"; }

    static int await(int descriptor) {
        constexpr int patience_ms = 60'000;
        pollfd wanted{descriptor, POLLIN, 0};
        if (poll(&wanted, 1, patience_ms) != 1) {
            throw std::runtime_error("nothing was sent to the speech server");
        }
        return descriptor;
    }

    std::string read_line() {
        client_ = client_ < 0 ? accept4(await(listener_), nullptr, nullptr, SOCK_CLOEXEC) : client_;
        std::string line;
        for (char byte = 0; !line.ends_with("\r\n"); line += byte) {
            if (read(await(client_), &byte, 1) != 1) {
                throw std::runtime_error("the speech client hung up");
            }
        }
        return line.substr(0, line.size() - 2);
    }

    void reply(std::string_view text) const {
        send(client_, text.data(), text.size(), MSG_NOSIGNAL);
    }

    TempFolder folder_;
    int listener_;
    int client_ = -1;
    std::vector<std::string> commands_;
};

} // namespace wonderland::test
