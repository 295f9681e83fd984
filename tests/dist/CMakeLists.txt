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
if(MINGW) # its own linker takes many minutes over the tests
  execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-libgcc-file-name OUTPUT_VARIABLE libgcc)
  get_filename_component(runtime "${libgcc}" DIRECTORY)
  string(REPLACE "<CMAKE_CXX_COMPILER>" "clang++ --target=x86_64-w64-mingw32 -fuse-ld=lld -L${runtime}"
    CMAKE_CXX_LINK_EXECUTABLE "${CMAKE_CXX_LINK_EXECUTABLE}")
endif()
target_compile_definitions(sgfkit-tests PRIVATE SGFKIT_ROOT="${PROJECT_SOURCE_DIR}")
