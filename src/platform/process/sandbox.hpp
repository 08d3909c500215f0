#pragma once

#include <optional>

#include "platform/process/landlock.hpp"
#include "platform/process/seccomp.hpp"
#include "platform/process/supervisor.hpp"

// Confining other people's programs. docs/teaching.md says what they may do.
namespace maze::process {

struct Launch;

/// A policy that is ready to be enforced on any number of programs, from any thread.
class Sandbox {
 public:
  /// Throws an `Error` that names `--no-sandbox` if this system cannot confine a program.
  explicit Sandbox(const Policy& policy);

 private:
  friend class Confinement;

  /// Why a program cannot run in it; empty if one can.
  [[nodiscard]] std::string try_out() const;

  Policy policy_;
  std::vector<LandlockRule> rules_;
  std::optional<SystemCallFilter> filter_;
  bool needs_root_access_ = false;
};

/// The sandbox of one launch, made ready before its process exists.
class Confinement {
 public:
  /// `terminal` is the program's own, if it has one. Throws `std::system_error`.
  Confinement(const Launch& launch, const Descriptor& terminal);

  /// Confines the calling process, which shares its memory and descriptors with the one that made
  /// this, and so must not allocate. On failure, `errno` says why.
  [[nodiscard]] bool enter();
  /// For after `enter`.
  Supervisor take_supervisor() { return std::move(supervisor_); }

 private:
  const Sandbox& sandbox_;
  Ruleset ruleset_;
  Supervisor supervisor_;
};

}  // namespace maze::process
