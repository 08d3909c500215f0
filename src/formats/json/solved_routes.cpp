#include "formats/json/solved_routes.hpp"

#include <sstream>

#include "formats/json/json_maze.hpp"

namespace maze::detail {

std::vector<SpeltRoute> routes_in_json(std::string_view text) {
  std::vector<SpeltRoute> routes;
  try {
    for (std::istringstream in{std::string(text)}; !(in >> std::ws).eof();) {
      Json json;
      in >> json;
      for (const Json& route : json.at("routes")) {
        if (!route.at("moves").is_null()) routes.push_back({route.at("from"), route.at("route")});
      }
    }
  } catch (const Json::exception&) {
    throw Error("this JSON is not a list of routes as solve prints it");
  }
  return routes;
}

}  // namespace maze::detail
