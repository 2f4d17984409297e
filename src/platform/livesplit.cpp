#include "platform/livesplit.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

namespace wonderland {
namespace {

/// Its game time stays paused, so that the network adds nothing, and is moved on this often.
constexpr Millis refresh_interval{100};

std::string set_game_time(Millis time) {
    // The server reads hours, minutes and seconds.
    const std::chrono::hh_mm_ss parts{time};
    return fmt::format("setgametime {}:{:02}:{:02}.{:03}\r\n", parts.hours().count(),
                       parts.minutes().count(), parts.seconds().count(),
                       parts.subseconds().count());
}

} // namespace

/// A socket that never blocks, and the text that it couldn't take yet.
class LiveSplit::Connection {
public:
    Connection(const std::string& host, std::uint16_t port) {
        asio::error_code error;
        const auto address = asio::ip::make_address(host, error);
        if (error) {
            return;
        }
        socket_.async_connect({address, port}, [this](asio::error_code fault) {
            connected_ = !fault && !socket_.non_blocking(true, fault) &&
                         !socket_.set_option(asio::ip::tcp::no_delay(true), fault);
            if (!connected_) {
                give_up();
            }
        });
    }

    [[nodiscard]] bool is_open() const { return socket_.is_open(); }

    void send(std::string_view text) {
        constexpr std::size_t most_unsent = std::size_t{64} << 10U;
        events_.poll();
        if (!is_open()) {
            return;
        }
        unsent_ += text;
        asio::error_code error;
        if (connected_ && !unsent_.empty()) {
            unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), error));
        }
        if ((error && error != asio::error::would_block) || unsent_.size() > most_unsent) {
            give_up();
        }
    }

private:
    void give_up() {
        asio::error_code ignored;
        std::ignore = socket_.close(ignored);
    }

    asio::io_context events_;
    asio::ip::tcp::socket socket_{events_};
    bool connected_ = false;
    std::string unsent_;
};

LiveSplit::LiveSplit(std::uint16_t port, const std::string& host)
    : connection_(std::make_unique<Connection>(host, port)) {}

LiveSplit::~LiveSplit() = default;

void LiveSplit::follow(const Run& run, Instant now) {
    connection_->send(news_of(run, now));
}

bool LiveSplit::has_given_up() const {
    return !connection_->is_open();
}

std::string LiveSplit::news_of(const Run& run, Instant now) {
    if (ended_ || run.play() == nullptr || run.attempt().marks.practice) {
        return {};
    }
    std::string news;
    if (!std::exchange(started_, true)) {
        news = "reset\r\nstarttimer\r\npausegametime\r\nsetgametime 0\r\n";
        refreshed_at_ = now;
    }
    for (; splits_sent_ < run.attempt().segments.size(); ++splits_sent_) {
        split_time_ += run.attempt().segments[splits_sent_].time.game;
        news += set_game_time(split_time_) + "split\r\n";
    }
    ended_ = run.is_over();
    if (ended_ && !run.attempt().finished) {
        news += "reset\r\n";
    } else if (!ended_ && now - refreshed_at_ >= refresh_interval) {
        news += set_game_time(run.time(now).game);
        refreshed_at_ = now;
    }
    return news;
}

} // namespace wonderland
