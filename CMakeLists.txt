cmake_minimum_required(VERSION 3.25)
project(maze VERSION 1.0.0 DESCRIPTION "Play, check, solve, generate and print mazes" LANGUAGES CXX)

# Inside another project, only the library is built unless more is asked for.
option(MAZE_BUILD_PROGRAM "Build the maze command" ${PROJECT_IS_TOP_LEVEL})
option(MAZE_BUILD_SCAN "Build maze::scan, which needs maze::image, OpenCV and gdk-pixbuf" ${MAZE_BUILD_PROGRAM})
option(MAZE_BUILD_IMAGE "Build maze::image, which needs Cairo, Pango and libpng" ${MAZE_BUILD_PROGRAM})
option(MAZE_BUILD_TESTS "Build the tests and the example" OFF)
option(MAZE_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(MAZE_BUILD_FUZZERS "Build the libFuzzer targets (clang only)" OFF)
option(MAZE_INSTALL "Add the install rules" ${PROJECT_IS_TOP_LEVEL})

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_CXX_EXTENSIONS OFF)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
  endif()
endif()

include(GNUInstallDirs)
include(cmake/sources.cmake)

if(PROJECT_IS_TOP_LEVEL)
  file(GLOB_RECURSE checked CONFIGURE_DEPENDS src/*.[ch]pp app/*.[ch]pp)
  add_custom_command(OUTPUT includes_checked
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake
    COMMAND ${CMAKE_COMMAND} -E touch includes_checked
    DEPENDS ${checked} cmake/check_includes.cmake cmake/folders.cmake
    COMMENT "Checking which folder uses which" VERBATIM)
  add_custom_target(maze_check_includes DEPENDS includes_checked)
endif()

add_subdirectory(src)
if(MAZE_BUILD_PROGRAM)
  add_subdirectory(app)
endif()
if(MAZE_INSTALL)
  include(cmake/install.cmake)
endif()
if(MAZE_BUILD_TESTS OR MAZE_BUILD_BENCHMARKS)
  add_subdirectory(tests/scan)
endif()
if(MAZE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(examples/door)
  add_subdirectory(examples/walk)
  add_subdirectory(tests)
endif()
if(MAZE_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
if(MAZE_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
