cmake_minimum_required(VERSION 3.22)
project(sgfkit VERSION 0.1.0 DESCRIPTION "Checks, counts and studies Go game records" LANGUAGES CXX)

option(SGFKIT_TOOLS "Build the sgfkit program" ${PROJECT_IS_TOP_LEVEL})
option(SGFKIT_COLLECTIONS "Build sgfkit::sgf, which reads folders and archives, beside sgfkit::reader" ON)
option(SGFKIT_PYTHON "Build the Python package, into python/ of the build folder" OFF)
option(SGFKIT_TESTS "Build the tests" OFF)
option(SGFKIT_TRAINING "Build the exporter that training needs" ${SGFKIT_TESTS})
option(SGFKIT_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(SGFKIT_WERROR "Treat warnings as errors" OFF)
option(SGFKIT_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON) # one compilation for each folder, since most of the time goes into headers
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
# Compiled as one file, a folder's hot loops would use up the inlining that GCC allows each file.
set(SGFKIT_MORE_INLINING $<$<CXX_COMPILER_ID:GNU>:--param=large-unit-insns=200000>)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON) # the libraries may go into a shared object
add_compile_options(-fno-semantic-interposition)

# Without contraction, floating point gives the same bits on every machine.
add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -ffp-contract=off)
if(SGFKIT_WERROR)
  add_compile_options(-Werror)
endif()
if(SGFKIT_FUZZ)
  set(SGFKIT_SANITIZE ON)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict) # GCC bug 105329: a false alarm on "text" + std::string
endif()
if(SGFKIT_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
if(SGFKIT_COLLECTIONS OR SGFKIT_TOOLS)
  find_package(TBB REQUIRED)
  find_package(LibArchive REQUIRED)
  pkg_check_modules(ISAL REQUIRED IMPORTED_TARGET libisal)
endif()

# Every folder reads the same few standard headers, so GCC reads them once for all. Clang does not, and so notices
# an include that is missing.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  file(GENERATE OUTPUT precompiled.cpp CONTENT "")
  add_library(sgfkit-precompiled OBJECT "${PROJECT_BINARY_DIR}/precompiled.cpp")
  target_link_libraries(sgfkit-precompiled PRIVATE fmt::fmt)
  target_precompile_headers(sgfkit-precompiled PRIVATE <algorithm> <array> <cmath> <filesystem> <functional> <map>
    <memory> <numeric> <optional> <set> <span> <string> <unordered_map> <variant> <vector> <fmt/format.h>)
endif()
function(sgfkit_precompiled_headers target)
  if(TARGET sgfkit-precompiled)
    target_link_libraries(${target} PRIVATE fmt::fmt)
    target_precompile_headers(${target} REUSE_FROM sgfkit-precompiled)
  endif()
endfunction()

# Lets a target, and those that link it, include the private headers of one folder by their path from the
# project's root. No target has the root itself on its path, so none can include what it does not link.
function(sgfkit_private_headers target folder)
  set(root "${PROJECT_BINARY_DIR}/headers/${target}")
  get_filename_component(parent "${root}/${folder}" DIRECTORY)
  file(MAKE_DIRECTORY "${parent}")
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${folder}" "${root}/${folder}" SYMBOLIC)
  add_library(${target}-headers INTERFACE)
  target_include_directories(${target}-headers INTERFACE "${root}")
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:${target}-headers>)
endfunction()

# The system's headers are on every path, so a script refuses those that a folder of pure computation may not use.
function(sgfkit_check_includes target folder)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.h" "${PROJECT_SOURCE_DIR}/${folder}/*.cpp")
  add_custom_command(OUTPUT ${target}.checked DEPENDS ${files} COMMENT "Checking the includes of ${folder}" VERBATIM
    COMMAND ${CMAKE_COMMAND} "-DFOLDER=${PROJECT_SOURCE_DIR}/${folder}" -P "${PROJECT_SOURCE_DIR}/tools/check_includes.cmake"
    COMMAND ${CMAKE_COMMAND} -E touch ${target}.checked)
  target_sources(${target} PRIVATE ${target}.checked)
endfunction()

# Defines `function`, which `header` declares to return a std::span<const unsigned char>, to give a file's bytes.
function(sgfkit_embed target file function header)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  string(MAKE_C_IDENTIFIER ${file} name)
  file(GENERATE OUTPUT ${name}.cpp CONTENT "#include \"${header}\"
static const unsigned char kBytes[] = {${bytes}};
std::span<const unsigned char> ${function}() { return kBytes; }
")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

add_subdirectory(libgo)
add_subdirectory(sgf)
if(SGFKIT_TOOLS)
  add_subdirectory(tools)
endif()
if(SGFKIT_PYTHON)
  add_subdirectory(tools/python)
endif()
if(PROJECT_IS_TOP_LEVEL)
  include(tools/package.cmake)
endif()
if(SGFKIT_FUZZ OR SGFKIT_TESTS)
  add_subdirectory(tests/fuzz)
endif()
if(SGFKIT_TRAINING)
  add_subdirectory(training)
endif()
if(SGFKIT_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
