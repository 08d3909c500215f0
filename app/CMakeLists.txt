find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(Curses REQUIRED IMPORTED_TARGET ncursesw)

file(GLOB sources CONFIGURE_DEPENDS terminal/*.cpp)
add_library(maze_terminal STATIC ${sources})
target_include_directories(maze_terminal PUBLIC .)
target_link_libraries(maze_terminal PUBLIC maze_internals PRIVATE fmt::fmt PkgConfig::Curses)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(maze_cli STATIC ${sources})
target_include_directories(maze_cli PUBLIC .)
target_compile_definitions(maze_cli PUBLIC MAZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(maze_cli PUBLIC maze_terminal maze::image fmt::fmt PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(maze_program cli/main.cpp)
target_link_libraries(maze_program PRIVATE maze_cli)
set_target_properties(maze_program PROPERTIES OUTPUT_NAME maze RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
