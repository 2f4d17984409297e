#include "platform/livesplit.hpp"

#include <asio/io_context.hpp>
#include <asio/ip/tcp.hpp>

namespace wonderland {
namespace {

/// A socket that never blocks, and the text that it couldn't take yet.
class Connection {
public:
    explicit Connection(std::uint16_t port) {
        socket_.async_connect(
            {asio::ip::address_v4::loopback(), port}, [this](asio::error_code fault) {
                connected_ = !fault && !socket_.non_blocking(true, fault) &&
                             !socket_.set_option(asio::ip::tcp::no_delay(true), fault);
                error_ = fault;
            });
    }

    bool send(std::string_view text) {
        constexpr std::size_t most_unsent = std::size_t{64} << 10U;
        events_.poll();
        unsent_ += text;
        if (connected_ && !unsent_.empty()) {
            unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), error_));
        }
        return (!error_ || error_ == asio::error::would_block) && unsent_.size() <= most_unsent;
    }

private:
    asio::io_context events_;
    asio::ip::tcp::socket socket_{events_};
    bool connected_ = false;
    asio::error_code error_;
    std::string unsent_;
};

} // namespace

Sender connect_locally(std::uint16_t port) {
    return std::bind_front(&Connection::send, std::make_shared<Connection>(port));
}

} // namespace wonderland
