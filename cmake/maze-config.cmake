# find_package(maze) gives maze::core and maze::maze.
# find_package(maze COMPONENTS image) adds maze::image, which needs Cairo, Pango and libpng.
# find_package(maze COMPONENTS scan) adds that and maze::scan, which needs OpenCV, gdk-pixbuf and Poppler.
cmake_policy(VERSION 3.6...3.25)  # for this file alone; the caller's may be older than IN_LIST
include(${CMAKE_CURRENT_LIST_DIR}/maze-targets.cmake)

if((image IN_LIST maze_FIND_COMPONENTS OR scan IN_LIST maze_FIND_COMPONENTS)
   AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/maze-image-targets.cmake)
  find_package(PNG QUIET)
  find_package(PkgConfig QUIET)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(MazeCairo QUIET IMPORTED_TARGET pangocairo)
  endif()
  if(PNG_FOUND AND MazeCairo_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/maze-image-targets.cmake)
    set(maze_image_FOUND TRUE)
  endif()
endif()

if(scan IN_LIST maze_FIND_COMPONENTS AND maze_image_FOUND AND EXISTS ${CMAKE_CURRENT_LIST_DIR}/maze-scan-targets.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/scan-dependencies.cmake)
  if(TARGET maze::scan_dependencies)
    include(${CMAKE_CURRENT_LIST_DIR}/maze-scan-targets.cmake)
    set(maze_scan_FOUND TRUE)
  endif()
endif()

foreach(maze_component IN LISTS maze_FIND_COMPONENTS)
  if(maze_FIND_REQUIRED_${maze_component} AND NOT maze_${maze_component}_FOUND)
    set(maze_FOUND FALSE)
    set(maze_NOT_FOUND_MESSAGE "There is no component ${maze_component}. There are image, which needs Cairo, Pango, libpng and pkg-config, and scan, which also needs OpenCV, gdk-pixbuf and poppler-cpp.")
  endif()
endforeach()
