# Pictures of mazes with known answers, for the tests and the benchmarks.
add_library(maze_camera STATIC EXCLUDE_FROM_ALL)
maze_add_folders(maze_camera camera)
target_include_directories(maze_camera PUBLIC ..)
target_link_libraries(maze_camera PUBLIC maze_internals maze::scan maze::scan_dependencies)
