#include "arena/bot_policy.hpp"

#include <algorithm>

#include "platform/process/environment.hpp"
#include "platform/process/named_files.hpp"

namespace maze::arena {

process::Policy bot_policy(const std::vector<std::string>& commands) {
  process::Policy policy;
  for (const std::string& command : commands)
    std::ranges::move(process::files_named_in(command, process::RunsIn::current_folder),
                      back_inserter(policy.named));
  // The home folder has the user's keys, and start-up files that are later run unconfined. It lies
  // in the root folder, where a container starts, so that is never shared either.
  const std::filesystem::path here = std::filesystem::current_path();
  if (!process::is_within(process::home_folder(), here)) policy.shared_folder = here;
  return policy;
}

void hide_maze(process::Policy& policy, const std::string& name) {
  const std::filesystem::path file = name == "-" ? "/dev/stdin" : name;
  if (std::error_code ignored; is_regular_file(file, ignored)) policy.secrets.push_back(file);
}

void hide_output(process::Policy& policy, const std::filesystem::path& file) {
  policy.secrets.push_back(file);
  policy.allows_renames = false;
}

void hide_saves(process::Policy& policy, const std::filesystem::path& folder) {
  std::ranges::copy_if(process::entries_of(folder), back_inserter(policy.secrets),
                       [](const auto& file) { return file.extension() == ".save"; });
  hide_output(policy, folder / "next.save");
}

}  // namespace maze::arena
