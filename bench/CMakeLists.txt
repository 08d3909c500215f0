find_package(benchmark REQUIRED)
find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)

add_executable(maze_bench main.cpp mazes.cpp heap.cpp peers.cpp boost_peer.cpp solving.cpp pathfinding.cpp reading.cpp generating.cpp arena.cpp growth.cpp drawing.cpp pictures.cpp)
target_link_libraries(maze_bench PRIVATE maze_internals maze_arena maze_camera benchmark::benchmark Boost::headers fmt::fmt)

add_executable(maze_photo photo.cpp)
target_link_libraries(maze_photo PRIVATE maze_camera)

add_executable(maze_astar astar.cpp)
target_link_libraries(maze_astar PRIVATE maze::maze)
