cmake_minimum_required(VERSION 3.2)  # as old as a caller may be
project(picture LANGUAGES CXX)

if(NOT TARGET maze::image)
  find_package(maze 1.0 REQUIRED COMPONENTS image)
endif()

add_executable(picture picture.cpp)
target_link_libraries(picture PRIVATE maze::image)
