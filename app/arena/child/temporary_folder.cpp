#include "arena/child/temporary_folder.hpp"

#include <cstdlib>

#include "base/file.hpp"

namespace maze::arena {

TemporaryFolder::TemporaryFolder() {
  std::string name = absolute(std::filesystem::temp_directory_path() / "maze-XXXXXX");
  if (::mkdtemp(name.data()) == nullptr) detail::throw_file_error(name, "cannot make the folder");
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace maze::arena
