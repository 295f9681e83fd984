find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_program(GNUGO gnugo PATHS /usr/games REQUIRED)
find_program(CHROMIUM NAMES chromium chromium-browser google-chrome REQUIRED)
find_package(benchmark REQUIRED)
include(GoogleTest)

configure_file(.clang-tidy .clang-tidy COPYONLY) # clang-tidy looks beside the files that join the sources

set(user_options "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")
if(SGFKIT_SANITIZE)
  string(APPEND user_options " -DCMAKE_EXE_LINKER_FLAGS=-fsanitize=address,undefined")
endif()

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp libgo/*.cpp sgf/*.cpp analysis/*.cpp tournament/*.cpp
  platform/*.cpp tools/*.cpp)
list(FILTER sources EXCLUDE REGEX invariants) # fuzz-support has it
add_executable(sgfkit-tests ${sources})
add_dependencies(sgfkit-tests sgfkit sgfkit-manual)
sgfkit_private_headers(sgfkit-tests tests)
target_link_libraries(sgfkit-tests PRIVATE
  fuzz-support sgfkit-desk GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
set_target_properties(sgfkit-tests PROPERTIES UNITY_BUILD_BATCH_SIZE 16)
target_compile_options(sgfkit-tests PRIVATE -O0) # the code under test is optimised; the tests only compile faster
target_compile_definitions(sgfkit-tests PRIVATE
  SGFKIT_PROGRAM="$<TARGET_FILE:sgfkit>" SGFKIT_ROOT="${PROJECT_SOURCE_DIR}" SGFKIT_BUILD="${PROJECT_BINARY_DIR}"
  SGFKIT_GNUGO="${GNUGO}" SGFKIT_CHROMIUM="${CHROMIUM}" SGFKIT_USER_OPTIONS="${user_options}")
gtest_discover_tests(sgfkit-tests DISCOVERY_TIMEOUT 60)

add_executable(sgfkit-benchmarks benchmarks/benchmarks.cpp)
target_link_libraries(sgfkit-benchmarks PRIVATE sgfkit-all sgfkit-tests-headers benchmark::benchmark_main)
target_compile_definitions(sgfkit-benchmarks PRIVATE SGFKIT_ROOT="${PROJECT_SOURCE_DIR}")

# A test builds this against the installed package. Here it gets the warnings and the lint.
add_library(package-example OBJECT package/example.cpp)
target_link_libraries(package-example PRIVATE sgfkit::sgf)
