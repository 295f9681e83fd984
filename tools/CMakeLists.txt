find_package(CLI11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(sgfkit-tools STATIC ${sources})
sgfkit_room(sgfkit-tools tools)
target_link_libraries(sgfkit-tools
  PUBLIC sgfkit-tools-headers sgfkit-sgf-internal fmt::fmt
  PRIVATE CLI11::CLI11 PkgConfig::UTF8PROC)
set_source_files_properties(cli/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS SGFKIT_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS -O1) # runs once, and takes long enough to compile

add_executable(sgfkit main.cpp)
target_link_libraries(sgfkit PRIVATE sgfkit-tools)
set_target_properties(sgfkit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
