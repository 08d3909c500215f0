#include "server/protocol/hub.hpp"

namespace maze::server {
namespace {

/// Hosting knows neither the server's address nor the folder that its files are in.
hosting::Environment completed(hosting::Environment environment, const Site& site,
                               const std::filesystem::path& folder) {
  environment.address = site.addresses().front();
  environment.warn = [folder, warn = environment.warn](Diagnostic warning) {
    if (!warning.file.empty()) warning.file = (folder / warning.file).string();
    warn(warning);
  };
  return environment;
}

}  // namespace

Hub::Hub(const std::filesystem::path& folder, const Site& site,
         const hosting::Environment& environment, RunTask run_task)
    : now_(environment.now),
      storage_(folder, now_, environment.warn),
      games_(storage_, completed(environment, site, folder)),
      rates_(now_),
      routes_(games_, rates_, std::move(run_task), site) {}

void Hub::receive(const std::shared_ptr<hosting::Connection>& connection, const std::string& client,
                  std::string_view message) try {
  const auto allowance = allowances_.find(connection.get());
  if (allowance == allowances_.end()) {
    rates_.try_token(client, [&] { games_.connect(connection, message); });
    allowances_.emplace(connection.get(), limit::messages);
  } else if (allowance->second.spend(now_())) {
    games_.receive(connection, message);
  } else {
    throw Refusal(429, "flooding", "That was too many messages at once.");
  }
} catch (const Refusal& refusal) {
  connection->send(refusal.to_json());
  connection->close();
}

void Hub::disconnect(const hosting::Connection& connection) {
  allowances_.erase(&connection);
  games_.disconnect(connection);
}

bool Hub::tick() {
  rates_.forget_quiet_clients();
  return games_.tick();
}

}  // namespace maze::server
