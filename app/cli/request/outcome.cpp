#include "cli/request/outcome.hpp"

#include <sys/mman.h>

#include <fstream>
#include <iostream>
#include <memory>
#include <sstream>

#include "base/confinement.hpp"
#include "cli/remote.hpp"
#include "cli/request/keys.hpp"

namespace maze::cli {
namespace {

/// Keeps what a stream is given, while it lives.
class Caught {
 public:
  explicit Caught(std::ostream& stream) : stream_(stream), own_(stream.rdbuf(&text_)) {}
  Caught(const Caught&) = delete;
  Caught& operator=(const Caught&) = delete;
  ~Caught() { stream_.rdbuf(own_); }

  std::string take() { return std::move(text_).str(); }

 private:
  std::stringbuf text_;
  std::ostream& stream_;
  std::streambuf* own_;
};

/// The path of a file that is on no disk, and ends with this process.
std::string file_in_memory(const std::string& bytes) {
  std::string path = detail::concat("/proc/self/fd/", ::memfd_create("upload", MFD_CLOEXEC));
  if (!(std::ofstream(path, std::ios::binary) << bytes << std::flush)) throw std::bad_alloc();
  return path;
}

}  // namespace

Outcome run_confined(const Command& command, const Arguments& operands,
                     const std::optional<server::Upload>& upload) {
  const auto outcome = std::make_shared<Outcome>();
  detail::confinement = {upload ? upload->name : "", upload ? file_in_memory(upload->bytes) : "",
                         [outcome](const std::filesystem::path& path, const auto& fill) {
                           std::ostringstream out;
                           fill(out);
                           outcome->file_name = path;
                           outcome->file = std::move(out).str();
                         }};
  remote = {[outcome, &command](const Diagnostic& note) {
              outcome->notes.push_back(to_string(in_keys(command, note)));
            },
            server::limit::pixels};
  Caught out(std::cout);
  Caught err(std::cerr);
  outcome->answer = command.run(operands);
  outcome->printed = out.take();
  std::istringstream said(err.take());
  for (std::string line; std::getline(said, line);) outcome->notes.push_back(line);
  return std::move(*outcome);
}

}  // namespace maze::cli
