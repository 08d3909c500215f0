#include <iostream>
#include <memory>

#include "cli/command.hpp"
#include "cli/console.hpp"
#include "cli/state_folder.hpp"
#include "server/server.hpp"

namespace maze::cli {
namespace {

Answer run(server::ServerOptions options) {
  if (options.data.empty()) options.data = state_folder();
  if (options.data.empty())
    throw Error("there is no home folder to keep the games in", "name a folder with --data");
  const auto ready = [&options](const std::vector<std::string>& addresses) {
    for (const std::string& address : addresses) std::cout << address << '\n';
    std::cout.flush();
    note(options.lan
             ? "open that in a browser on any device of this network; Ctrl-C stops the server"
             : "open that in a browser on this computer, or add --lan to let other devices join; "
               "Ctrl-C stops the server");
    note("games are kept in " + options.data.string());
  };
  server::serve(options, ready, [](const Diagnostic& warning) { tell(warning); });
  return yes;
}

}  // namespace

Command serve_command() {
  const auto options = std::make_shared<server::ServerOptions>();
  return {"serve",
          "Host games for phones and laptops",
          {},
          {number("--port", "Listen on this port, not 8642; 0 takes any free one", options->port,
                  0U, 65535U),
           flag("--lan", "Let other devices on your network in; otherwise only this computer",
                options->lan),
           text("--data", "DIR", "Keep games here, not in ~/.local/state/maze", options->data)},
          {{"maze serve --lan", "Race each other in browsers"}},
          [options](const Arguments&) { return run(*options); }};
}

}  // namespace maze::cli
