#pragma once

#include <string>
#include <string_view>

// The one check that no output of a command replaces an input or another output. Files are compared
// by what they are, so links, other spellings and a redirected `-` make no difference.
//
// A command cannot forget it: `maze_source` and `read_input` claim what they read, and
// `write_output` claims what it writes. A command calls these functions itself in only two cases:
//
//   claim_input(submission, "a submission");  // a file that something else reads
//   claim_output(report);                     // to refuse before long work, and not after it
//
// The claims may come in either order; the second of two that clash throws an `Error`. They last as
// long as the process, and are for its main thread.
namespace maze::cli {

/// Whether the path is empty or `-`.
bool is_standard_stream(const std::string& path);

/// `path` is a file, or `-` for standard input. `what` follows "this would replace".
void claim_input(const std::string& path, std::string_view what);

/// `path` is a file, or empty or `-` for standard output. Call it once for each output, with the
/// spelling that `write_output` will get. It also throws if the file could not be written.
void claim_output(const std::string& path);

/// For `write_output`: uses up the claim that was made ahead for this path, or else makes one.
void use_output_claim(const std::string& path);

/// Whether this output would replace an input.
bool is_claimed_input(const std::string& path);

/// Lets an output replace this input, for a command that has made sure that nothing is lost.
void release_input(const std::string& path);

}  // namespace maze::cli
