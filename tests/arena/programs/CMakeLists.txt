# Stand-ins for other people's programs. They are run thousands of times, and some err on purpose,
# so they are built without the sanitizers.
set(programs attempt.cpp runner_student.cpp race_student.cpp flood_fill_mouse.cpp ${PROJECT_SOURCE_DIR}/examples/bots/bot.cpp)
foreach(source ${programs})
  cmake_path(GET source STEM name)
  add_executable(maze_${name} ${source})
  set_target_properties(maze_${name} PROPERTIES OUTPUT_NAME ${name})
  target_compile_features(maze_${name} PRIVATE cxx_std_20)
  target_compile_options(maze_${name} PRIVATE -O0 -fno-sanitize=all)
  target_link_options(maze_${name} PRIVATE -fno-sanitize=all -static-libstdc++)
  add_dependencies(maze_tests maze_${name})
endforeach()
target_compile_definitions(maze_tests PRIVATE MAZE_TEST_PROGRAMS="${CMAKE_CURRENT_BINARY_DIR}")
