# The tests of maze::core and maze::maze alone, for a toolchain that cannot build the command.
# GoogleTest and RapidCheck are built from their sources, since their packages suit only the
# system's own standard library.
set(MAZE_GOOGLETEST_SOURCE /usr/src/googletest CACHE PATH "GoogleTest's source")
set(MAZE_RAPIDCHECK_SOURCE "" CACHE PATH "RapidCheck's source")

set(gtest ${MAZE_GOOGLETEST_SOURCE}/googletest)
set(gmock ${MAZE_GOOGLETEST_SOURCE}/googlemock)
file(GLOB_RECURSE rapidcheck ${MAZE_RAPIDCHECK_SOURCE}/src/*.cpp)
add_library(test_libraries STATIC ${gtest}/src/gtest-all.cc ${gmock}/src/gmock-all.cc ${rapidcheck})
target_include_directories(test_libraries SYSTEM
  PUBLIC ${gtest}/include ${gmock}/include ${MAZE_RAPIDCHECK_SOURCE}/include PRIVATE ${gtest} ${gmock})
target_compile_features(test_libraries PUBLIC cxx_std_20)
target_compile_options(test_libraries PRIVATE -w -O0)

file(GLOB sources CONFIGURE_DEPENDS ../support/*.cpp)
foreach(folder base model search check generate formats games hosting)
  file(GLOB tests CONFIGURE_DEPENDS ../${folder}/*_test.cpp)
  list(APPEND sources ${tests})
endforeach()
add_executable(maze_library_tests ${sources})
set_target_properties(maze_library_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_include_directories(maze_library_tests PRIVATE ..)
target_compile_definitions(maze_library_tests PRIVATE MAZE_SOURCE="${PROJECT_SOURCE_DIR}")
target_compile_options(maze_library_tests PRIVATE -O0)
target_link_libraries(maze_library_tests PRIVATE maze_internals test_libraries)

include(GoogleTest)
gtest_discover_tests(maze_library_tests DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
