find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Curses REQUIRED IMPORTED_TARGET ncursesw)

add_library(maze_terminal STATIC)
maze_add_folders(maze_terminal terminal)
set_source_files_properties(terminal/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)  # for curses' macros
target_include_directories(maze_terminal PUBLIC .)
target_link_libraries(maze_terminal PUBLIC maze_internals PRIVATE fmt::fmt PkgConfig::Curses)

find_package(Boost 1.81 REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(QrEncode REQUIRED IMPORTED_TARGET libqrencode)

file(GLOB_RECURSE web_files CONFIGURE_DEPENDS web/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${web_files})
foreach(path ${web_files})
  cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web OUTPUT_VARIABLE name)
  file(READ ${path} content)
  string(APPEND MAZE_WEB_FILES "{\"${name}\", R\"maze(${content})maze\"},\n")
endforeach()
configure_file(server/protocol/embedded_files.cpp.in embedded_files.cpp @ONLY)

add_library(maze_server STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
maze_add_folders(maze_server server server/protocol)
target_include_directories(maze_server PUBLIC .)
target_link_libraries(maze_server PUBLIC maze_internals
  PRIVATE maze_process Boost::headers nlohmann_json::nlohmann_json PkgConfig::QrEncode Threads::Threads)

add_library(maze_arena STATIC)
maze_add_folders(maze_arena arena grade grade/kit grade/report)
target_include_directories(maze_arena PUBLIC .)
target_link_libraries(maze_arena PUBLIC maze_process PRIVATE fmt::fmt)

# The module has its own copy of the libraries, and shows only its entry.
add_library(maze_pictures MODULE)
maze_add_folders(maze_pictures pictures/module)
target_link_libraries(maze_pictures PRIVATE maze::scan)
target_compile_definitions(maze_pictures PRIVATE MAZE_VERSION="${PROJECT_VERSION}")
target_link_options(maze_pictures PRIVATE LINKER:--exclude-libs,ALL)
set_target_properties(maze_pictures PROPERTIES PREFIX "" OUTPUT_NAME maze-pictures LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/maze)

add_library(maze_cli STATIC)
maze_add_folders(maze_cli cli server/task pictures)
# Each of these parses a large library, and seldom changes.
set_source_files_properties(cli/dispatch.cpp cli/json.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(maze_cli PUBLIC .)
target_compile_definitions(maze_cli PUBLIC MAZE_VERSION="${PROJECT_VERSION}"
  PRIVATE MAZE_MODULE_NAME="$<TARGET_FILE_NAME:maze_pictures>" MAZE_MODULE_FOLDER="${module_folder}")
target_link_libraries(maze_cli PUBLIC maze_terminal maze_server maze_arena fmt::fmt
  PRIVATE ${CMAKE_DL_LIBS} CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(maze_program cli/main.cpp)
target_link_libraries(maze_program PRIVATE maze_cli)
add_dependencies(maze_program maze_pictures)
set_target_properties(maze_program PROPERTIES OUTPUT_NAME maze RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The manual page and the completions are written from the same descriptions as --help.
add_executable(maze_manual manual/main.cpp)
maze_add_folders(maze_manual manual)
target_link_libraries(maze_manual PRIVATE maze_cli)
set(manual_files ${PROJECT_BINARY_DIR}/share/maze.1 ${PROJECT_BINARY_DIR}/share/maze.bash ${PROJECT_BINARY_DIR}/share/_maze)
add_custom_command(OUTPUT ${manual_files} COMMAND maze_manual ${manual_files} DEPENDS maze_manual VERBATIM)
add_custom_target(maze_manual_files ALL DEPENDS ${manual_files})

# These wait for people, so further optimising would only slow the build.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(target maze_cli maze_terminal maze_manual)
    target_compile_options(${target} PRIVATE -O1)
  endforeach()
endif()
