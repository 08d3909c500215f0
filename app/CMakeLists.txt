find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

add_library(maze_terminal STATIC)
maze_add_folders(maze_terminal terminal)
target_include_directories(maze_terminal PUBLIC .)
target_link_libraries(maze_terminal PUBLIC maze_internals PRIVATE fmt::fmt)

add_library(maze_cli STATIC)
maze_add_folders(maze_cli cli pictures)
# This parses a large library, and seldom changes.
set_source_files_properties(cli/dispatch.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(maze_cli PUBLIC .)
file(RELATIVE_PATH module_folder ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/maze)
target_compile_definitions(maze_cli PUBLIC MAZE_VERSION="${PROJECT_VERSION}"
  PRIVATE MAZE_MODULE_NAME="maze-pictures${CMAKE_SHARED_MODULE_SUFFIX}" MAZE_MODULE_FOLDER="${module_folder}")
foreach(part FULL_SCREEN PROGRAMS SERVER PICTURES)
  target_compile_definitions(maze_cli PUBLIC MAZE_HAS_${part}=${MAZE_HAS_${part}})
endforeach()
target_link_libraries(maze_cli PUBLIC maze_terminal fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE ${CMAKE_DL_LIBS} CLI11::CLI11)

add_executable(maze_program cli/main.cpp)
target_link_libraries(maze_program PRIVATE maze_cli)
set_target_properties(maze_program PROPERTIES OUTPUT_NAME maze RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Curses' macros need a unit of their own.
set_source_files_properties(terminal/terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MAZE_HAS_FULL_SCREEN)
  target_link_libraries(maze_terminal PRIVATE PkgConfig::Curses)
else()
  set_source_files_properties(terminal/terminal.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

if(MAZE_HAS_PROGRAMS)
  add_library(maze_arena STATIC)
  maze_add_folders(maze_arena arena grade grade/kit grade/report)
  target_include_directories(maze_arena PUBLIC .)
  target_link_libraries(maze_arena PUBLIC maze_process PRIVATE fmt::fmt)

  maze_add_folders(maze_cli cli/programs)
  target_link_libraries(maze_cli PUBLIC maze_arena)
endif()

if(MAZE_HAS_SERVER)
  file(GLOB_RECURSE web_files CONFIGURE_DEPENDS web/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${web_files})
  foreach(path ${web_files})
    cmake_path(RELATIVE_PATH path BASE_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/web OUTPUT_VARIABLE name)
    file(READ ${path} content)
    string(APPEND MAZE_WEB_FILES "{\"${name}\", R\"maze(${content})maze\"},\n")
  endforeach()
  string(REPLACE "const hasPictures = true" "const hasPictures = ${MAZE_HAS_PICTURES}" MAZE_WEB_FILES "${MAZE_WEB_FILES}")
  configure_file(server/protocol/embedded_files.cpp.in embedded_files.cpp @ONLY)

  add_library(maze_server STATIC ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
  maze_add_folders(maze_server server server/protocol)
  target_include_directories(maze_server PUBLIC .)
  target_link_libraries(maze_server PUBLIC maze_internals
    PRIVATE maze_process Boost::headers nlohmann_json::nlohmann_json PkgConfig::QrEncode Threads::Threads)

  maze_add_folders(maze_cli cli/serve server/task)
  target_link_libraries(maze_cli PUBLIC maze_server)
endif()

if(MAZE_HAS_PICTURES)
  # The module has its own copy of the libraries, and shows only its entry.
  add_library(maze_pictures MODULE)
  maze_add_folders(maze_pictures pictures/module)
  target_link_libraries(maze_pictures PRIVATE maze::scan)
  target_compile_definitions(maze_pictures PRIVATE MAZE_VERSION="${PROJECT_VERSION}")
  target_link_options(maze_pictures PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
  set_target_properties(maze_pictures PROPERTIES PREFIX "" OUTPUT_NAME maze-pictures LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_dependencies(maze_program maze_pictures)
endif()

# The manual page and the completions are written from the same descriptions as --help.
add_executable(maze_manual manual/main.cpp)
maze_add_folders(maze_manual manual)
target_link_libraries(maze_manual PRIVATE maze_cli)
set(manual_files ${PROJECT_BINARY_DIR}/share/maze.1 ${PROJECT_BINARY_DIR}/share/maze.bash ${PROJECT_BINARY_DIR}/share/_maze)
add_custom_command(OUTPUT ${manual_files} COMMAND maze_manual ${manual_files} DEPENDS maze_manual VERBATIM)
add_custom_target(maze_manual_files ALL DEPENDS ${manual_files})

# These wait for people, so further optimising would only slow the build.
if(CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(target maze_cli maze_terminal maze_manual)
    target_compile_options(${target} PRIVATE -O1)
  endforeach()
endif()
