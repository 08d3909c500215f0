cmake_minimum_required(VERSION 3.2)  # as old as a caller may be
project(photo LANGUAGES CXX)

if(NOT TARGET maze::scan)
  find_package(maze 1.0 REQUIRED COMPONENTS scan)
endif()

add_executable(photo photo.cpp)
target_link_libraries(photo PRIVATE maze::scan)
