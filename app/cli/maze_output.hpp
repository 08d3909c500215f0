// Where the operations' results go, and what the name of an output says about its type.
#pragma once

#include "cli/command.hpp"
#include "maze/operations.hpp"

namespace maze::cli {

/// A file or standard output, through `write_output`.
operations::Output file_output(const std::string& path);

/// The same for a picture, whose name ends in `.dot` instead if only Graphviz can draw the maze.
operations::Output picture_output(const std::string& path);

/// The type of picture that the name asks for, if it is one.
std::optional<operations::ImageType> image_type_named(const std::string& path);

/// The refusal of a name that asks for no type of picture that could be made.
Error bad_picture_name(const std::string& path,
                       const std::string& hint = "end it in .svg, .png, .pdf, .dot or .txt");

/// The format that the file's extension stands for. A name for plain text leaves it open, and any
/// other name is refused.
std::optional<Format> format_named(const std::string& path);

/// For a handler around an operation that writes a maze. It throws the error again, and points to
/// `maze draw` if only a picture could be written.
[[noreturn]] void rethrow_with_draw_hint(const Error& error);

/// Puts options that only the command line has before the one called `next`.
std::vector<Option> with_options_before(std::vector<Option> options, std::string_view next,
                                        std::initializer_list<Option> added);

/// The ending of a file name, in lower case and without its dot.
std::string extension_of(const std::string& path);

/// Whether a file with this ending may hold text of any format.
bool is_plain_text(const std::string& extension);

/// Throws if binary data would go to a terminal.
void require_binary_safe(const std::string& path, std::string_view what);

}  // namespace maze::cli
