#include "platform/desktop/speech_client.hpp"

#include "engine/base/unicode.hpp"
#include "platform/sdl.hpp"

#include <libspeechd.h>
#include <pthread.h>

#include <atomic>
#include <chrono>
#include <condition_variable>
#include <csignal>
#include <cstdlib>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

namespace wonderland {

/// What the window's thread and the talking one share.
class SpeechClient::Talker {
public:
    struct Message {
        std::string text;
        Urgency urgency = Urgency::in_turn;
    };

    Talker() {
        char* error = nullptr;
        address_.reset(spd_get_default_address(&error));
        std::free(error);
    }

    void add(Message message) {
        const std::scoped_lock lock(mutex_);
        if (message.urgency == Urgency::at_once || waiting_.size() == most_waiting) {
            waiting_.clear();
        }
        waiting_.push_back(std::move(message));
        changed_.notify_one();
    }

    void end() {
        const std::scoped_lock lock(mutex_);
        is_ending_ = true;
        changed_.notify_one();
    }

    void run() {
        // Or writing to a server that has gone would end the game.
        sigset_t broken_pipe;
        sigemptyset(&broken_pipe);
        sigaddset(&broken_pipe, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &broken_pipe, nullptr);
        while (const auto message = take()) {
            is_missing_ = !send(*message) && !(connect() && send(*message));
        }
    }

    [[nodiscard]] bool is_missing() const { return is_missing_; }

private:
    using Clock = std::chrono::steady_clock;

    /// More than this pile up only behind a server that has stopped answering.
    static constexpr std::size_t most_waiting = 200;
    static constexpr std::chrono::seconds between_tries{5};

    std::optional<Message> take() {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [&] { return is_ending_ || !waiting_.empty(); });
        if (is_ending_) {
            return std::nullopt;
        }
        Message message = std::move(waiting_.front());
        waiting_.pop_front();
        return message;
    }

    bool connect() {
        connection_.reset();
        if (address_ && (!failed_at_ || Clock::now() - *failed_at_ >= between_tries)) {
            char* error = nullptr;
            connection_.reset(spd_open2("wonderland", "main", nullptr, SPD_MODE_SINGLE,
                                        address_.get(), may_start_server_ ? 1 : 0, &error));
            std::free(error);
            failed_at_ = connection_ ? std::nullopt : std::optional(Clock::now());
        }
        return connection_ != nullptr;
    }

    /// Messages of this priority wait for each other. A connection takes plain text unless it is
    /// told otherwise.
    bool send(const Message& message) {
        return connection_ &&
               (message.urgency == Urgency::in_turn || spd_cancel(connection_.get()) == 0) &&
               spd_say(connection_.get(), SPD_MESSAGE, message.text.c_str()) >= 0;
    }

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Message> waiting_;
    bool is_ending_ = false;
    std::atomic<bool> is_missing_ = false;

    // Only the talking thread uses these.
    Handle<SPDConnectionAddress, SPDConnectionAddress__free> address_;
    bool may_start_server_ = std::getenv("SPEECHD_ADDRESS") == nullptr;
    Handle<SPDConnection, spd_close> connection_;
    std::optional<Clock::time_point> failed_at_;
};

SpeechClient::SpeechClient() : talker_(std::make_shared<Talker>()) {
    std::thread(&Talker::run, talker_).detach();
}

SpeechClient::~SpeechClient() {
    talker_->end();
}

void SpeechClient::say(std::string_view text, Urgency urgency) {
    talker_->add({printable(text), urgency});
}

bool SpeechClient::is_missing() const {
    return talker_->is_missing();
}

namespace {

/// Made when it is first needed, so that a game that doesn't speak has no thread for it.
SpeechClient& speech_client() {
    static SpeechClient client;
    return client;
}

} // namespace

void announce(std::string_view text, Urgency urgency) {
    speech_client().say(text, urgency);
}

bool always_announces() {
    return false;
}

bool is_voice_missing() {
    return speech_client().is_missing();
}

} // namespace wonderland
