// Answers one request of the workshop by running a command, in a process of its own.
#include <sys/prctl.h>
#include <unistd.h>

#include <csignal>
#include <iostream>
#include <sstream>

#include "cli/maze_output.hpp"
#include "cli/remote.hpp"
#include "cli/request/keys.hpp"
#include "cli/request/outcome.hpp"
#include "formats/picture_kind.hpp"
#include "load/built_in.hpp"
#include "maze/scan.hpp"
#include "server/protocol/workshop.hpp"

namespace maze::cli {
namespace {

using server::Json;
using server::Refusal;
using server::Response;

[[noreturn]] void refuse_request(const std::string& message) {
  throw Refusal(400, "bad-request", message);
}

/// Takes a key out of the request, so that only options are left.
std::optional<std::string> pluck(Json& request, const char* key) {
  const auto found = request.find(key);
  if (found == request.end()) return std::nullopt;
  Json value = std::move(*found);
  request.erase(found);
  if (value.is_null()) return std::nullopt;
  if (!value.is_string())
    refuse_request(detail::concat("The value of ", key, " is of the wrong type."));
  return std::move(value.get_ref<std::string&>());
}

std::optional<server::Upload> pluck_upload(Json& request) {
  const std::string name = pluck(request, "file_name").value_or("");
  const auto file = pluck(request, "file");
  if (!file) return std::nullopt;
  server::Upload upload{detail::printable(detail::first_characters(name, 80)),
                        server::from_base64(*file)};
  if (upload.bytes.size() > server::limit::picture_bytes) throw server::file_too_large();
  if (upload.name.empty() || upload.name == "-") upload.name = "upload";
  return upload;
}

/// A command that has no `--as` tells the kind of picture by the name of its output.
void choose_output(const Command& command, Json& request) {
  std::string output = command.name == "solve" ? "" : "-";
  if (command.name == "draw" && request["as"].is_null()) request["as"] = "svg";
  if (option_for(command, "as") == nullptr && (command.name == "draw" || command.name == "solve")) {
    if (const auto kind = pluck(request, "as")) {
      std::vector<std::string> kinds{"svg", "png", "pdf", "dot", "txt"};
      if (command.name == "solve") kinds.insert(kinds.end(), {"jpg", "jpeg"});
      const std::string ending = *kind == "text" ? "txt" : *kind;
      if (std::ranges::count(kinds, ending) == 0)
        refuse_request(
            detail::concat("The value of as must be ", detail::listed(kinds, " or "), '.'));
      output = "maze." + ending;
    }
  }
  if (const Option* json = option_for(command, "json")) json->take({});
  if (const Option* option = option_for(command, "output"); option != nullptr && !output.empty())
    option->take(output);
}

std::string ending_of(const Outcome& outcome, const Json& request) {
  if (!outcome.file_name.empty()) return extension_of(outcome.file_name);
  const Json as = request.value("as", Json());
  if (const auto format =
          detail::find_named(writable_formats(), as.is_string() ? as.get<std::string>() : ""))
    return extension_for(*format).substr(1);
  const std::string_view head =
      std::string_view(outcome.printed).substr(0, detail::picture_head_bytes);
  if (const auto picture = detail::picture_kind(head)) return std::string(picture->name);
  if (head.starts_with("%PDF")) return "pdf";
  return head.starts_with('{') ? "json" : "txt";
}

std::string media_type_of(const std::string& ending) {
  const std::map<std::string, std::string> types{{"json", "application/json"},
                                                 {"pdf", "application/pdf"},
                                                 {"png", "image/png"},
                                                 {"jpg", "image/jpeg"},
                                                 {"jpeg", "image/jpeg"},
                                                 {"svg", "image/svg+xml"},
                                                 {"csv", "text/csv; charset=utf-8"},
                                                 {"maz", "application/octet-stream"}};
  const auto found = types.find(ending);
  return found == types.end() ? "text/plain; charset=utf-8" : found->second;
}

/// As many as fit in a header that a proxy will take.
std::string notes_header(const std::vector<std::string>& notes) {
  const auto ascii = [](const Json& json) {
    return json.dump(-1, ' ', true, Json::error_handler_t::replace);
  };
  Json list = Json::array();
  for (const std::string& note : notes) {
    list.push_back(detail::first_characters(note, 400));
    if (ascii(list).size() > server::limit::notes_bytes) list.erase(list.size() - 1);
  }
  return ascii(list);
}

/// Whether the server's own limit was met. Any other is the command's, and so is its answer.
bool tells_of_limit(const std::string& message) {
  return message.find(detail::concat("past the limit of ", detail::grouped(server::limit::pixels),
                                     ' ')) != std::string::npos;
}

/// `check` gives a file that it cannot read as a finding, which will not do for one too large.
void require_within_limits(const Outcome& outcome) {
  if (outcome.answer != failure) return;
  const Json answer = Json::parse(outcome.printed);
  for (const Json& finding : answer.at("findings")) {
    if (const auto message = finding.value("message", ""); tells_of_limit(message))
      throw Error(message);
  }
}

Response run_route(const Command& command, Json request) {
  auto upload = pluck_upload(request);
  const auto id = pluck(request, "id");
  Arguments operands;
  if (command.operands.most == 0) {
    if (id) refuse_request("This request makes a new maze, and takes no id.");
    if (upload && !request["mask"].is_null()) refuse_request("Give a file or a mask, not both.");
    if (upload) request["mask"] = upload->name.insert(0, "./");  // a file may be called `heart`
  } else if (upload && id) {
    refuse_request("Give a file or an id, not both.");
  } else if (upload) {
    operands = {upload->name};
  } else if (id) {
    operands = {server::bare_id(*id)};
    if (!detail::is_id_or_built_in(operands[0]))
      throw Error(detail::quote(operands[0]) + " is not a maze ID",
                  "an ID looks like M1-7ZNF-AHB6-VGEH");
  } else if (command.operands.least > 0) {
    refuse_request("The request needs a maze: a file in base 64, or an id.");
  }
  choose_output(command, request);
  take_keys(command, request);
  Outcome outcome = run_confined(command, operands, upload);
  require_within_limits(outcome);

  const std::string ending = ending_of(outcome, request);
  const bool is_file = option_for(command, "json") == nullptr || !outcome.file_name.empty();
  Response response{.type = media_type_of(ending),
                    .body = std::move(outcome.file_name.empty() ? outcome.printed : outcome.file),
                    .headers = {{"Maze-Notes", notes_header(outcome.notes)}}};
  if (is_file)
    response.headers["Content-Disposition"] = "attachment; filename=\"maze." + ending + '"';
  return response;
}

/// An order for a game, with the grid of its picture in place of the picture.
Response read_order(Json order) {
  const auto upload = pluck_upload(order);
  if (!upload || !server::is_picture(upload->bytes)) throw server::maze_file_too_large();
  std::istringstream in(upload->bytes);
  const Document document = read_document(in, upload->name,
                                          {.from = pluck(order, "from"),
                                           .to = pluck(order, "to"),
                                           .most_tiles = server::limit::pixels,
                                           .legend = server::legend_in(order),
                                           .picture_reader = read_picture});
  server::require_hostable(document.layout);
  std::ostringstream tiles;
  write(tiles, document.layout, Format::tiles);
  order["file_name"] = upload->name;
  Json notes = Json::array();
  for (const Diagnostic& note : document.notes) notes.push_back(to_string(note));
  return {.body = server::text_of(
              {{"order", server::order_text(order)}, {"tiles", tiles.str()}, {"notes", notes}})};
}

/// The keys that would mend an error, without the values that it suggests.
Json keys_to_mend(const Diagnostic& cause) {
  Json keys = Json::array();
  for (const std::string& option : cause.options)
    keys.push_back(option.substr(0, option.find('=')));
  return keys;
}

Response refusal_for(const Command& command, const Error& error) {
  std::vector<Diagnostic> diagnostics;
  for (const Diagnostic& diagnostic : error.diagnostics())
    diagnostics.push_back(in_keys(command, diagnostic));
  const Error worded(std::move(diagnostics));
  const bool is_too_large = tells_of_limit(error.cause().message) && !command.name.empty();
  const Refusal refusal(is_too_large ? 413 : 422, is_too_large ? "too-large" : "bad-maze",
                        worded.what());
  Json json = json_of(refusal);
  json["cause"] = worded.cause().message;
  json["hint"] = (error.cause().options.empty() ? worded : error).cause().hint;
  json["keys"] = keys_to_mend(error.cause());
  if (const auto* unclear = dynamic_cast<const UnclearPicture*>(&error)) {
    json["doubt"] = unclear->doubt() == UnclearPicture::Doubt::ends ? "ends" : "walls";
    json["candidates"] = Json::array();
    for (const PicturePoint point : unclear->candidates())
      json["candidates"].push_back({point.x, point.y});
  }
  return {.status = refusal.status, .body = server::text_of(json)};
}

Response response_to(const std::string& route) {
  const std::vector<Command> commands = all_commands();
  const auto named = std::ranges::find(commands, route, &Command::name);
  const bool is_command = server::is_workshop_route(route) && named != commands.end();
  const Command command = is_command ? *named : Command{};
  try {
    std::ostringstream body;
    for (std::array<char, 1U << 16U> piece{};
         std::cin.read(piece.data(), piece.size()).gcount() > 0;)
      body.write(piece.data(), std::cin.gcount());
    Json request = server::parse_object(std::move(body).str());
    return is_command ? run_route(command, std::move(request)) : read_order(std::move(request));
  } catch (const Refusal& refusal) {
    return server::response_for(refusal);
  } catch (const Error& error) {
    return refusal_for(command, error);
  }
}

}  // namespace

Answer answer_request(const std::string& route) {
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  [[maybe_unused]] const int priority = ::nice(10);  // the games come first
  remote = {[](const Diagnostic&) {}, server::limit::pixels};
  server::write_response(std::cout, response_to(route));
  return yes;
}

}  // namespace maze::cli
