#include "server/protocol/routes.hpp"

#include <array>
#include <sstream>

#include "games/record/save.hpp"
#include "maze/text.hpp"
#include "server/protocol/json.hpp"
#include "server/protocol/page.hpp"
#include "server/protocol/scores.hpp"

namespace maze::server {

using namespace detail;

namespace {

/// What a route is given.
struct Call {
  Games& games;
  Workshop& workshop;
  Request& request;
  std::string_view code;  ///< What stands for the `*` of its pattern
  const Respond& respond;

  [[nodiscard]] std::shared_ptr<Table> table() const { return games.find(request.client, code); }
};

Refusal not_found() { return {404, "not-found", "There is nothing at this address."}; }

Json welcome(const Table& table, const Member& member) {
  return {{"code", table.code()}, {"token", member.token}, {"seat", or_null(member.seat)}};
}

Response download(const Table& table, std::string_view ending, std::string type, std::string body) {
  return {.type = std::move(type),
          .body = std::move(body),
          .headers = {{"Content-Disposition",
                       concat("attachment; filename=\"", table.code(), ending, '"')}}};
}

void open_game(Games& games, Order order, Json warnings, const Respond& respond) {
  games.create(
      std::move(order),
      [respond, warnings = std::move(warnings)](const Table& table,
                                                const std::vector<Diagnostic>& notes) {
        Json reply = welcome(table, table.roster().members.front());
        if (!warnings.empty()) reply["warnings"] = warnings;
        for (const Diagnostic& note : notes) reply["warnings"].push_back(to_string(note));
        respond({.status = 201, .body = text_of(reply)});
      },
      [respond](const Refusal& refusal) { respond(response_for(refusal)); });
}

void submit(const Call& call, std::string route, Respond respond) {
  call.workshop.submit(call.request.client,
                       {std::move(route), std::move(call.request.body), call.request.is_abandoned},
                       std::move(respond));
}

/// An order that is long or holds a picture goes to a child, and comes back with tiles.
void create_game(const Call& call) {
  call.games.count_order(call.request.client);
  if (call.request.body.size() <= limit::request_bytes) {
    Order order = parse_order(call.request.body);
    if (!order.file || !is_picture(*order.file))
      return open_game(call.games, std::move(order), {}, call.respond);
  }
  submit(call, "games", [&games = call.games, respond = call.respond](Response response) {
    if (response.status != 200) return respond(std::move(response));
    try {
      const Json read = Json::parse(response.body);
      Order order = parse_order(read.at("order").get<std::string>());
      order.file = read.at("tiles").get<std::string>();
      open_game(games, std::move(order), read.at("notes"), respond);
    } catch (...) {
      respond(response_for(games.current_refusal()));
    }
  });
}

std::string_view route_of(std::string_view path) {
  constexpr std::string_view prefix = "/api/";
  return path.starts_with(prefix) ? path.substr(prefix.size()) : "";
}

void run_command(const Call& call) {
  submit(call, std::string(route_of(call.request.path)), call.respond);
}

void describe_game(const Call& call) {
  const auto table = call.table();
  call.respond({.body = text_of({{"code", table->code()},
                                 {"phase", phase_of(table->session(), table->roster().round)}})});
}

void join_game(const Call& call) {
  const auto table = call.table();
  const auto [name, wants_seat] = parse_joiner(call.request.body);
  call.respond(
      {.body = text_of(welcome(*table, table->admit(name, wants_seat, call.games.now())))});
}

void give_results(const Call& call) {
  const auto [table, member] = call.games.find_member(call.request.client, std::string(call.code),
                                                      parse_token(call.request.body));
  if (member != 0 && !table->is_host(member)) throw host_only();
  call.respond(download(*table, ".csv", "text/csv; charset=utf-8", results_csv(table->roster())));
}

void give_qr_code(const Call& call) {
  call.respond({.type = "image/svg+xml", .body = qr_svg(call.table()->link())});
}

void give_save(const Call& call) {
  const auto table = call.table();
  if (!table->is_over() || !sight_in(table->session(), table->roster()).is_whole())
    throw Refusal(409, "under-way",
                  "The save holds the whole maze, so it is given out when the game is over.");
  std::ostringstream save;
  write_save(save, table->session());
  call.respond(download(*table, ".save", "text/plain; charset=utf-8", save.str()));
}

void give_page_file(const Call& call) {
  const auto file = page_file(call.request.path);
  if (!file) throw not_found();  // as at the socket's address, without an upgrade
  call.respond({.type = std::string(file->type), .body = std::string(file->content)});
}

struct Endpoint {
  std::string_view method;
  std::string_view pattern;  ///< A `*` stands for a game's code
  void (*answer)(const Call&);
};

constexpr std::array endpoints{
    Endpoint{"POST", "/api/games", create_game},
    Endpoint{"GET", "/api/games/*", describe_game},
    Endpoint{"POST", "/api/games/*/results.csv", give_results},
    Endpoint{"POST", "/api/games/*/join", join_game},
    Endpoint{"GET", "/api/games/*/qr.svg", give_qr_code},
    Endpoint{"GET", "/api/games/*/save", give_save},
    Endpoint{"GET", socket_path, give_page_file},
};

/// The endpoint at a path, and the code in it.
std::pair<Endpoint, std::string_view> endpoint_at(std::string_view path) {
  for (const Endpoint& endpoint : endpoints) {
    const std::size_t star = endpoint.pattern.find('*');
    if (star == std::string_view::npos && path == endpoint.pattern) return {endpoint, {}};
    if (star == std::string_view::npos || !path.starts_with(endpoint.pattern.substr(0, star)))
      continue;
    const std::string_view code = path.substr(star, path.find('/', star) - star);
    if (path.substr(star + code.size()) == endpoint.pattern.substr(star + 1))
      return {endpoint, code};
  }
  if (is_workshop_route(route_of(path))) return {{"POST", path, run_command}, {}};
  if (!page_file(path)) throw not_found();
  return {{"GET", path, give_page_file}, {}};
}

}  // namespace

std::optional<Response> Routes::screen(const Request& request) const {
  try {
    site_.vet(request.host, request.origin);
    const std::string_view method = endpoint_at(request.path).first.method;
    if (method == (request.method == "HEAD" ? "GET" : request.method)) return std::nullopt;
    const std::string allowed = method == "GET" ? "GET, HEAD" : std::string(method);
    Response response =
        response_for({405, "wrong-method", concat("This address takes only ", allowed, '.')});
    response.headers["Allow"] = allowed;
    return response;
  } catch (const Refusal& refusal) {
    return response_for(refusal);
  }
}

std::size_t Routes::body_limit(std::string_view path) {
  return route_of(path) == "games" || is_workshop_route(route_of(path)) ? limit::task_bytes
                                                                        : limit::request_bytes;
}

Refusal Routes::too_long(std::string_view path) {
  return is_workshop_route(route_of(path)) ? file_too_large() : maze_file_too_large();
}

Holdings::Share Routes::admit(const Request& request, std::size_t bytes) {
  if (bytes > body_limit(request.path)) throw too_long(request.path);
  const bool is_task = is_workshop_route(route_of(request.path)) || bytes > limit::request_bytes;
  if (is_task) workshop_.require_room(request.client);
  // Even a small task waits for room, since its answer may be large.
  if (!is_task && bytes <= limit::small_bytes) return {};
  if (!holdings_.has_room(request.client, bytes)) throw workshop_is_busy();
  return holdings_.take(request.client, bytes);
}

Holdings::Share Routes::hold(const Request& request, Response& response) {
  const std::size_t bytes = response.body.size();
  if (bytes <= limit::small_bytes) return {};
  if (!is_workshop_route(route_of(request.path)) || holdings_.has_room(request.client, bytes))
    return holdings_.take(request.client, bytes);
  std::string().swap(response.body);  // assigning a short text would keep the memory
  response = response_for(workshop_is_busy());
  return {};
}

void Routes::handle(Request request, const Respond& respond) {
  if (auto refusal = screen(request)) return respond(std::move(*refusal));
  // Older Safari does not count the page's own WebSocket as 'self'.
  const Respond with_policy = [respond,
                               sockets = site_.socket_sources(request.host)](Response response) {
    response.headers["Content-Security-Policy"] =
        concat("default-src 'self'; img-src 'self' blob:; connect-src 'self' ", sockets,
               "; frame-ancestors 'none'; base-uri 'none'; form-action 'self'");
    respond(std::move(response));
  };
  try {
    const auto [endpoint, code] = endpoint_at(request.path);
    endpoint.answer({games_, workshop_, request, code, with_policy});
  } catch (...) {
    with_policy(response_for(games_.current_refusal()));
  }
}

}  // namespace maze::server
