# An outside project, written against release 1.0. Its programs run in a copy of ../files.
cmake_minimum_required(VERSION 3.16)
project(uses_maze LANGUAGES CXX)

find_package(maze 1.0 REQUIRED COMPONENTS image)

add_executable(uses_maze main.cpp classes.cpp files.cpp games.cpp layouts.cpp match.cpp tools.cpp)
target_link_libraries(uses_maze PRIVATE maze::maze)
target_precompile_headers(uses_maze PRIVATE standard.hpp)
set_target_properties(uses_maze PROPERTIES UNITY_BUILD ON)

add_executable(uses_image pictures.cpp)
target_link_libraries(uses_image PRIVATE maze::image)
target_precompile_headers(uses_image REUSE_FROM uses_maze)

include(headers.cmake)
