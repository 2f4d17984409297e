#pragma once

#include "platform/announce.hpp"

#include <memory>
#include <string_view>

namespace wonderland {

/// Speaks through speech-dispatcher. Its library blocks, so a thread does the talking, and nothing
/// here waits for that thread, not even the destructor.
///
/// The server is started if need be, unless `SPEECHD_ADDRESS` names one.
class SpeechClient {
public:
    SpeechClient();
    SpeechClient(const SpeechClient&) = delete;
    SpeechClient& operator=(const SpeechClient&) = delete;
    /// What has not been sent yet is dropped.
    ~SpeechClient();

    void say(std::string_view text, Urgency urgency);
    /// Whether the last try to reach the server failed.
    [[nodiscard]] bool is_missing() const;

private:
    class Talker;
    std::shared_ptr<Talker> talker_;
};

} // namespace wonderland
