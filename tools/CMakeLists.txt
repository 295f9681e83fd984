find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
add_library(sgfkit-tools STATIC ${sources})
sgfkit_room(sgfkit-tools tools)
target_link_libraries(sgfkit-tools
  PUBLIC sgfkit-tools-headers sgfkit-go-headers sgfkit-sgf-internal fmt::fmt
  PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json PkgConfig::UTF8PROC)
sgfkit_embed(sgfkit-tools html/style.css sgfkit::tools::html::style_sheet tools/html/page.h)
sgfkit_embed(sgfkit-tools html/openings.js sgfkit::tools::html::opening_script tools/html/page.h)
target_compile_options(sgfkit-tools PRIVATE $<$<CONFIG:Release>:-O2>) # the hot loops are in the libraries
set_source_files_properties(cli/command_line.cpp PROPERTIES
  COMPILE_DEFINITIONS SGFKIT_VERSION="${PROJECT_VERSION}"
  COMPILE_OPTIONS -O1) # runs once, and takes long enough to compile

add_executable(sgfkit main.cpp)
target_link_libraries(sgfkit PRIVATE sgfkit-tools)
set_target_properties(sgfkit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

set(manual "${PROJECT_BINARY_DIR}/manual")
add_executable(sgfkit-manual write_manual.cpp)
target_link_libraries(sgfkit-manual PRIVATE sgfkit-tools)
add_custom_command(TARGET sgfkit-manual POST_BUILD COMMAND sgfkit-manual "${manual}")
add_custom_target(update-docs
  COMMAND ${CMAKE_COMMAND} -E copy "${manual}/commands.md" "${PROJECT_SOURCE_DIR}/docs"
  DEPENDS sgfkit-manual)

install(TARGETS sgfkit)
install(PROGRAMS scripts/sgfkit-parallel scripts/sgfkit-slurm TYPE BIN)
install(DIRECTORY "${manual}/man1" TYPE MAN)
install(FILES "${manual}/sgfkit.bash" DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME sgfkit)
install(FILES "${manual}/_sgfkit" DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES "${manual}/sgfkit.fish" DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
