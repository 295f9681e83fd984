find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_program(GNUGO gnugo PATHS /usr/games REQUIRED)
include(GoogleTest)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp libgo/*.cpp sgf/*.cpp tools/*.cpp)
add_executable(sgfkit-tests ${sources})
add_dependencies(sgfkit-tests sgfkit)
sgfkit_room(sgfkit-tests tests)
target_link_libraries(sgfkit-tests PRIVATE
  sgfkit-tools sgfkit-go-headers GTest::gmock GTest::gtest_main nlohmann_json::nlohmann_json)
target_compile_options(sgfkit-tests PRIVATE -O0) # the code under test is optimised; the tests only compile faster
target_compile_definitions(sgfkit-tests PRIVATE
  SGFKIT_PROGRAM="$<TARGET_FILE:sgfkit>" SGFKIT_ROOT="${PROJECT_SOURCE_DIR}" SGFKIT_GNUGO="${GNUGO}")
gtest_discover_tests(sgfkit-tests DISCOVERY_TIMEOUT 60)
