#include <boost/asio/steady_timer.hpp>
#include <boost/beast/websocket.hpp>

#include "server/connection.hpp"
#include "server/protocol/send_queue.hpp"

namespace maze::server {
namespace {

namespace websocket = beast::websocket;

class Socket : public hosting::Connection, public std::enable_shared_from_this<Socket> {
 public:
  Socket(tcp::socket socket, Ticket ticket, Hub& hub)
      : stream_(std::move(socket)),
        deadline_(stream_.get_executor()),
        ticket_(std::move(ticket)),
        hub_(hub) {}

  void accept(const HttpRequest& request) {
    stream_.set_option(websocket::stream_base::timeout{limit::request_time, limit::silence, true});
    stream_.read_message_max(limit::message_bytes);
    stream_.async_accept(request, [self = shared_from_this()](error_code error) {
      if (!error) self->read();
    });
    deadline_.expires_after(limit::request_time);
    deadline_.async_wait([weak = weak_from_this()](error_code error) {
      const auto self = weak.lock();
      if (error || !self) return;
      self->send(
          Refusal(408, "say-hello", "The first message must be hello, and it must come soon.")
              .to_json());
      self->close();
    });
  }

  void send(std::string message) override {
    if (closing_) return;
    if (!queue_.push(std::move(message)))
      return drop();  // it gets the whole state when it comes back

    if (queue_.size() == 1) write();
  }

  void close() override {
    if (!std::exchange(closing_, true) && queue_.empty()) write();
  }

 private:
  void drop() {
    closing_ = true;
    error_code ignored;
    stream_.next_layer().close(ignored);
  }

  void read() {
    stream_.async_read(buffer_,
                       [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                         if (error) {
                           self->drop();
                           return self->hub_.disconnect(*self);
                         }
                         self->deadline_.cancel();
                         if (!self->closing_)
                           self->hub_.receive(self, self->ticket_->client(),
                                              beast::buffers_to_string(self->buffer_.data()));
                         self->buffer_.clear();
                         self->read();
                       });
  }

  void write() {
    if (queue_.empty()) {
      if (closing_)
        stream_.async_close(websocket::close_code::policy_error,
                            [self = shared_from_this()](error_code) {});
      return;
    }
    stream_.async_write(asio::buffer(queue_.front()),
                        [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                          if (error) return self->drop();
                          self->queue_.pop();
                          self->write();
                        });
  }

  websocket::stream<tcp::socket, false> stream_;
  asio::steady_timer deadline_;  // for the first message
  beast::flat_buffer buffer_;
  SendQueue queue_;
  bool closing_ = false;
  Ticket ticket_;
  Hub& hub_;
};

}  // namespace

void serve_websocket(tcp::socket socket, const HttpRequest& request, Ticket ticket, Hub& hub) {
  std::make_shared<Socket>(std::move(socket), std::move(ticket), hub)->accept(request);
}

}  // namespace maze::server
