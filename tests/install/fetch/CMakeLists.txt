cmake_minimum_required(VERSION 3.25)
project(fetching LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(maze GIT_REPOSITORY ${MAZE_URL} GIT_TAG main)
FetchContent_MakeAvailable(maze)

add_executable(walk ${maze_SOURCE_DIR}/examples/walk/walk.cpp)
target_link_libraries(walk PRIVATE maze::maze)
