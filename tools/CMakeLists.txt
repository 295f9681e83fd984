# The commands know no front end: they take options as data, and give their results to a sink.
file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp commands/common/*.cpp flags/*.cpp)
add_library(sgfkit-commands STATIC ${sources})
sgfkit_private_headers(sgfkit-commands tools/commands tools/flags)
target_link_libraries(sgfkit-commands PUBLIC sgfkit-commands-headers sgfkit-all)

add_library(sgfkit-cli STATIC cli/command_line.cpp cli/console.cpp cli/options_parser.cpp cli/manual/help.cpp
  cli/manual/completions.cpp)
sgfkit_private_headers(sgfkit-cli tools/cli)
target_link_libraries(sgfkit-cli PUBLIC sgfkit-cli-headers sgfkit-commands PRIVATE CLI11::CLI11)
target_compile_definitions(sgfkit-cli PRIVATE SGFKIT_VERSION="${PROJECT_VERSION}")
set_source_files_properties(cli/options_parser.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
sgfkit_check_includes(sgfkit-commands tools/commands)
sgfkit_check_includes(sgfkit-cli tools/cli)
foreach(target sgfkit-commands sgfkit-cli)
  sgfkit_precompiled_headers(${target})
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>) # the hot loops are in the libraries
endforeach()

add_executable(sgfkit cli/main.cpp)
target_link_libraries(sgfkit PRIVATE sgfkit-cli)
set_target_properties(sgfkit PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
if(WIN32)
  enable_language(RC)
  target_sources(sgfkit PRIVATE dist/windows.rc)
endif()
if(SGFKIT_SOURCES)
  return()
endif()

set(manual "${PROJECT_BINARY_DIR}/manual")
add_executable(sgfkit-manual cli/manual/write_manual.cpp  cli/manual/pages.cpp)
target_link_libraries(sgfkit-manual PRIVATE sgfkit-cli)
target_compile_options(sgfkit-manual PRIVATE -O0)
add_custom_command(TARGET sgfkit-manual POST_BUILD COMMAND sgfkit-manual "${manual}")
add_custom_target(update-docs
  COMMAND ${CMAKE_COMMAND} -E copy "${manual}/commands.md" "${PROJECT_SOURCE_DIR}/docs"
  DEPENDS sgfkit-manual)

install(TARGETS sgfkit)
install(FILES "${PROJECT_BINARY_DIR}/sgfkit.html" DESTINATION share/sgfkit OPTIONAL) # where publish looks for it
install(PROGRAMS scripts/sgfkit-parallel scripts/sgfkit-slurm TYPE BIN)
install(DIRECTORY "${manual}/man1" TYPE MAN)
install(FILES "${manual}/sgfkit.bash" DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME sgfkit)
install(FILES "${manual}/_sgfkit" DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/vendor-completions)
install(FILES "${manual}/sgfkit.fish" DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
