# For another system: the tests that need no shell. run.sh gives the others a program that starts that system's.
set(CMAKE_UNITY_BUILD OFF)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)
foreach(target gtest gtest_main gmock)
  target_compile_options(${target} PRIVATE -w -O0)
endforeach()

set(sources ../support/diagrams.cpp)
foreach(folder libgo sgf analysis tournament platform)
  file(GLOB tests CONFIGURE_DEPENDS ../${folder}/*.cpp)
  list(APPEND sources ${tests})
endforeach()
add_executable(sgfkit-tests EXCLUDE_FROM_ALL ${sources})
sgfkit_private_headers(sgfkit-tests tests)
target_link_libraries(sgfkit-tests PRIVATE fuzz-support gmock gtest_main)
set_target_properties(sgfkit-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
target_compile_options(sgfkit-tests PRIVATE -O0 $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)
target_link_options(sgfkit-tests PRIVATE -Wl,--no-gc-sections) # which takes MinGW many minutes here
target_compile_definitions(sgfkit-tests PRIVATE SGFKIT_ROOT="${PROJECT_SOURCE_DIR}")
