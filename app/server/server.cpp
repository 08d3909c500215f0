// The sockets: HTTP and WebSocket on Boost.Beast, passed on to the `Hub`. Everything here runs on
// one thread and never blocks, so a slow client costs only its own queue.
#include "server/server.hpp"

#include <boost/asio/signal_set.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include <deque>

#include "base/text.hpp"
#include "server/hub.hpp"
#include "server/site.hpp"

namespace maze::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using beast::error_code;
using detail::concat;
using HttpRequest = http::request<http::string_body>;

/// Counts open connections, in all and by address.
class Census {
 public:
  /// Keeps a connection counted for as long as it lives.
  struct Ticket {
    Ticket(Census& counter, const asio::ip::address& from)
        : census(counter), address(from.to_string()) {
      ++census.total_;
      const std::size_t from_there = ++census.by_address_[address];
      is_one_too_many = census.total_ > limit::connections ||
                        (from_there > limit::connections_per_address && !from.is_loopback());
    }
    Ticket(const Ticket&) = delete;
    Ticket& operator=(const Ticket&) = delete;
    ~Ticket() {
      --census.total_;
      if (--census.by_address_[address] == 0) census.by_address_.erase(address);
    }

    Census& census;
    std::string address;
    bool is_one_too_many;
  };

 private:
  std::size_t total_ = 0;
  std::unordered_map<std::string, std::size_t> by_address_;
};

using Ticket = std::unique_ptr<Census::Ticket>;

class Socket : public Peer, public std::enable_shared_from_this<Socket> {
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
      self->send(message_for(
          {408, "say-hello", "The first message must be hello, and it must come soon."}));
      self->close();
    });
  }

  void send(std::string message) override {
    if (closing_) return;
    unsent_ += message.size();
    if (unsent_ > limit::unsent_bytes && !queue_.empty())
      return drop();  // it gets the whole state when it comes back
    queue_.push_back(std::move(message));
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
                           self->hub_.receive(self, self->ticket_->address,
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
                          self->unsent_ -= self->queue_.front().size();
                          self->queue_.pop_front();
                          self->write();
                        });
  }

  websocket::stream<tcp::socket, false> stream_;
  asio::steady_timer deadline_;  // for the first message
  beast::flat_buffer buffer_;
  std::deque<std::string> queue_;
  std::size_t unsent_ = 0;
  bool closing_ = false;
  Ticket ticket_;
  Hub& hub_;
};

/// One request and its response, after which the connection closes or becomes a `Socket`.
class Exchange : public std::enable_shared_from_this<Exchange> {
 public:
  Exchange(tcp::socket socket, Ticket ticket, const Site& site, Hub& hub)
      : stream_(std::move(socket)), ticket_(std::move(ticket)), site_(site), hub_(hub) {}

  void start() {
    if (ticket_->is_one_too_many)
      return respond(response_for({503, "full", "The server has too many connections."}));
    parser_.body_limit(limit::request_bytes);
    stream_.expires_after(limit::request_time);
    http::async_read(
        stream_, buffer_, parser_,
        [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
          if (error == http::error::body_limit)
            return self->respond(
                response_for({413, "too-large", "A maze file may have at most 1 MiB."}));
          if (!error) return self->route();
          if (error != beast::error::timeout && error != http::error::end_of_stream)
            self->respond(response_for(
                {400, "bad-request", "That is not an HTTP request of a size that is taken."}));
        });
  }

 private:
  void route() {
    HttpRequest request = parser_.release();
    const std::string target(request.target());
    const std::string path = target.substr(0, target.find('?'));
    try {
      site_.vet(std::string(request[http::field::host]), std::string(request[http::field::origin]));
    } catch (const Refusal& refusal) {
      return respond(response_for(refusal));
    }
    if (websocket::is_upgrade(request) && path == "/api/socket")
      return std::make_shared<Socket>(stream_.release_socket(), std::move(ticket_), hub_)
          ->accept(request);
    hub_.handle(
        {std::string(request.method_string()), path, std::move(request.body()), ticket_->address},
        [self = shared_from_this()](Response response) { self->respond(std::move(response)); });
  }

  void respond(Response response) {
    response_.result(response.status);
    response_.set(http::field::content_type, response.type);
    response_.set(http::field::cache_control, "no-store");
    response_.set(
        "Content-Security-Policy",
        "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'self'");
    response_.set("X-Content-Type-Options", "nosniff");
    if (!response.download_name.empty())
      response_.set(http::field::content_disposition,
                    concat("attachment; filename=\"", response.download_name, '"'));
    response_.keep_alive(false);
    response_.body() = std::move(response.body);
    response_.prepare_payload();
    stream_.expires_after(limit::request_time);
    http::async_write(stream_, response_,
                      [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                        self->stream_.socket().shutdown(tcp::socket::shutdown_send, error);
                        self->stream_.expires_after(std::chrono::seconds(1));
                        self->drain();
                      });
  }

  /// Closing with input unread would reset the connection, and the client would miss the refusal.
  void drain() {
    buffer_.clear();
    stream_.async_read_some(buffer_.prepare(4096),
                            [self = shared_from_this()](error_code error, std::size_t /*bytes*/) {
                              if (!error) self->drain();
                            });
  }

  beast::tcp_stream stream_;
  beast::flat_buffer buffer_;
  http::request_parser<http::string_body> parser_;
  http::response<http::string_body> response_;
  Ticket ticket_;
  const Site& site_;
  Hub& hub_;
};

class Server {
 public:
  Server(const ServerOptions& options, const Warn& warn)
      : acceptor_(listen(options)),
        site_(options.lan, acceptor_.local_endpoint().port()),
        hub_(
            options.data, site_.addresses().front(),
            [this](auto job) {
              asio::post(worker_, [this, job = std::move(job)] { asio::post(io_, job()); });
            },
            warn) {}

  void run(const std::function<void(const std::vector<std::string>&)>& ready) {
    asio::signal_set signals(io_, SIGINT, SIGTERM);
    signals.async_wait([this](error_code /*error*/, int /*signal*/) { io_.stop(); });
    tick();
    ready(site_.addresses());
    io_.run();
  }

 private:
  tcp::acceptor listen(const ServerOptions& options) {
    try {
      return {io_,
              {options.lan ? asio::ip::address_v4::any() : asio::ip::address_v4::loopback(),
               static_cast<std::uint16_t>(options.port)}};
    } catch (const boost::system::system_error& error) {
      throw Error(concat("cannot listen on port ", options.port, ": ", error.code().message()),
                  "choose another with --port");
    }
  }

  void accept() {
    accepting_ = true;
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      accepting_ = false;
      if (error) return;  // out of descriptors, most likely; the next tick tries again
      const tcp::endpoint from = socket.remote_endpoint(error);
      if (!error) socket.set_option(tcp::no_delay(true), error);
      if (!error)
        std::make_shared<Exchange>(std::move(socket),
                                   std::make_unique<Census::Ticket>(census_, from.address()), site_,
                                   hub_)
            ->start();
      accept();
    });
  }

  void tick() {
    if (!accepting_) accept();
    hub_.tick();
    timer_.expires_after(std::chrono::milliseconds(25));
    timer_.async_wait([this](error_code /*error*/) { tick(); });
  }

  Census census_;  // before `io_`, whose pending handlers hold tickets
  asio::io_context io_;
  asio::steady_timer timer_{io_};
  tcp::acceptor acceptor_;
  Site site_;
  Hub hub_;
  asio::thread_pool worker_{1};  // last, so that it has stopped before the rest goes
  bool accepting_ = false;
};

}  // namespace

void serve(const ServerOptions& options,
           const std::function<void(const std::vector<std::string>&)>& ready, const Warn& warn) {
  namespace fs = std::filesystem;
  std::error_code error;
  // The folder holds the seats' tokens.
  if (fs::create_directories(options.data, error))
    fs::permissions(options.data, fs::perms::owner_all, error);
  if (error || ::access(options.data.c_str(), R_OK | W_OK | X_OK) != 0) {
    throw Error({Diagnostic{
        .file = options.data,
        .message = "cannot keep games in this folder: " +
                   (error ? error : std::error_code(errno, std::generic_category())).message(),
        .hint = "choose another with --data"}});
  }
  Server(options, warn).run(ready);
}

}  // namespace maze::server
