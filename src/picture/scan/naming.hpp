#pragma once

#include <string>

#include "maze/scan.hpp"

namespace maze::detail::scan {

/// Does some work on a picture, and puts the picture's name in any `Error` that comes of it.
auto naming(const std::string& name, const auto& work) {
  const auto named = [&name](const Error& error) {
    std::vector<Diagnostic> diagnostics = error.diagnostics();
    for (Diagnostic& diagnostic : diagnostics) {
      diagnostic.file = name;
      if (diagnostic.code.empty()) diagnostic.code = "malformed";
    }
    return diagnostics;
  };
  try {
    return work();
  } catch (const UnclearPicture& unclear) {
    throw UnclearPicture(named(unclear).front(), unclear.doubt(), unclear.candidates());
  } catch (const Error& error) {
    throw Error(named(error));
  }
}

}  // namespace maze::detail::scan
