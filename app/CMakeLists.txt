find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(maze_cli STATIC ${sources})
target_include_directories(maze_cli PUBLIC .)
target_compile_definitions(maze_cli PUBLIC MAZE_VERSION="${PROJECT_VERSION}")
target_link_libraries(maze_cli PUBLIC maze_internals maze::image fmt::fmt PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)

add_executable(maze_program cli/main.cpp)
target_link_libraries(maze_program PRIVATE maze_cli)
set_target_properties(maze_program PROPERTIES OUTPUT_NAME maze RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
