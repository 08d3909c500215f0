#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>

#include "server/protocol/hub.hpp"

// HTTP and WebSocket on Boost.Beast, passed on to the `Hub`. A connection owns itself.
namespace maze::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;
using HttpRequest = http::request<http::string_body>;

/// Serves one request, after which the connection closes or becomes a WebSocket.
void serve_http(tcp::socket socket, Ticket ticket, Hub& hub);

/// Accepts a request to upgrade, and carries messages until either side closes.
void serve_websocket(tcp::socket socket, const HttpRequest& request, Ticket ticket, Hub& hub);

}  // namespace maze::server
