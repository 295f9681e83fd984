# Each folder is a target that can include only what it links. docs/architecture.md draws them.

# sgf_part(FOLDER IN LIBRARY OPTIMIZE N [WITH SUBFOLDER] USES TARGET…) compiles a folder into a library. Others get its headers from the
# target NAME-headers, where NAME is the folder's own name. A release optimises it at -ON, which is lower
# where little time is spent, so that the build is quicker.
function(sgf_part folder)
  cmake_parse_arguments(part "" "IN;OPTIMIZE;WITH" USES ${ARGN})
  get_filename_component(name ${folder} NAME)
  list(TRANSFORM part_WITH REPLACE "(.+)" "${folder}/\\1/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${part_WITH})
  add_library(sgfkit-${name} OBJECT ${sources})
  target_compile_options(sgfkit-${name} PRIVATE $<$<CONFIG:Release>:-O${part_OPTIMIZE}>)
  sgfkit_private_headers(sgfkit-${name} sgf/${folder})
  sgfkit_precompiled_headers(sgfkit-${name})
  if(NOT folder STREQUAL "platform")
    sgfkit_check_includes(sgfkit-${name} sgf/${folder})
  endif()
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/include")
    target_include_directories(sgfkit-${name}-headers INTERFACE ${folder}/include)
  endif()
  list(TRANSFORM part_USES REPLACE "^([a-z]+)$" "sgfkit-\\1-headers")
  target_link_libraries(sgfkit-${name}-headers INTERFACE ${part_USES})
  target_sources(${part_IN} PRIVATE $<TARGET_OBJECTS:sgfkit-${name}>)
  if(NOT name STREQUAL "training") # or turning the Python package on would compile the program again
    target_link_libraries(sgfkit-all INTERFACE sgfkit-${name}-headers)
  endif()
endfunction()

# Everything, with its private headers, for the programs and the tests.
add_library(sgfkit-all INTERFACE)

add_library(sgfkit-reader STATIC)
add_library(sgfkit::reader ALIAS sgfkit-reader)
target_include_directories(sgfkit-reader PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/document/include>
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/record/include>)
target_link_libraries(sgfkit-reader PUBLIC sgfkit::go PRIVATE fmt::fmt Iconv::Iconv PkgConfig::UTF8PROC)

sgf_part(text     IN sgfkit-reader OPTIMIZE 3 USES fmt::fmt Iconv::Iconv PkgConfig::UTF8PROC)
if(SGFKIT_SOURCES)
  target_sources(sgfkit-text PRIVATE text/code_pages/iconv.cpp)
  set_source_files_properties(text/code_pages/iconv.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  sgfkit_embed(sgfkit-text "${SGFKIT_SOURCES}/code_pages.bin" sgfkit::text::code_page_tables sgf/text/code_pages/tables.h)
endif()
sgf_part(syntax   IN sgfkit-reader OPTIMIZE 3 USES text)
sgf_part(document IN sgfkit-reader OPTIMIZE 1 USES syntax sgfkit::go)
sgf_part(import   IN sgfkit-reader OPTIMIZE 1 USES document)
sgf_part(record   IN sgfkit-reader OPTIMIZE 3 USES import)
sgf_part(record/phrases IN sgfkit-reader OPTIMIZE 2 USES record)
target_compile_options(sgfkit-phrases PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>) # false on nested optionals
target_compile_options(sgfkit-record PRIVATE ${SGFKIT_MORE_INLINING})

if(SGFKIT_COLLECTIONS OR SGFKIT_TOOLS)
  add_library(sgfkit-sgf STATIC)
  add_library(sgfkit::sgf ALIAS sgfkit-sgf)
  target_link_libraries(sgfkit-sgf
    PUBLIC sgfkit::reader
    PRIVATE fmt::fmt TBB::tbb ${SGFKIT_INFLATER} ${CMAKE_DL_LIBS})
  if(WIN32)
    sgf_part(platform IN sgfkit-sgf OPTIMIZE 2 WITH windows USES text)
  else()
    sgf_part(platform IN sgfkit-sgf OPTIMIZE 2 WITH posix USES text)
  endif()
  sgf_part(collection IN sgfkit-sgf OPTIMIZE 2 USES record platform TBB::tbb ${SGFKIT_INFLATER})
  target_compile_definitions(sgfkit-collection PRIVATE $<$<TARGET_EXISTS:PkgConfig::ISAL>:SGFKIT_HAS_ISAL>)
  # archive.cpp loads libarchive itself, by the name of its version.
  get_filename_component(libraries "${LibArchive_LIBRARIES}" DIRECTORY)
  target_include_directories(sgfkit-collection SYSTEM PRIVATE ${LibArchive_INCLUDE_DIRS})
  target_compile_definitions(sgfkit-collection PRIVATE
    SGFKIT_LIBARCHIVE="${libraries}/libarchive.$<IF:$<PLATFORM_ID:Darwin>,13.dylib,so.13>")
endif()

if(SGFKIT_TOOLS OR EMSCRIPTEN)
  add_library(sgfkit-analysis STATIC)
  set(reader $<IF:$<TARGET_EXISTS:sgfkit::sgf>,sgfkit::sgf,sgfkit::reader>)
  target_link_libraries(sgfkit-analysis PRIVATE ${reader} pugixml::pugixml)
  target_link_libraries(sgfkit-all INTERFACE sgfkit-analysis ${reader})

  sgf_part(analysis/common     IN sgfkit-analysis OPTIMIZE 2 USES record go)
  target_include_directories(sgfkit-common SYSTEM PRIVATE ${XXHASH_INCLUDE_DIRS})
  sgf_part(analysis/filter     IN sgfkit-analysis OPTIMIZE 2 USES common)
  sgf_part(analysis/audit      IN sgfkit-analysis OPTIMIZE 1 USES common)
  sgf_part(analysis/search     IN sgfkit-analysis OPTIMIZE 2 USES common)
  sgf_part(analysis/statistics IN sgfkit-analysis OPTIMIZE 2 USES filter Eigen3::Eigen)
  sgf_part(analysis/moves      IN sgfkit-analysis OPTIMIZE 2 USES common)
  sgf_part(analysis/editing    IN sgfkit-analysis OPTIMIZE 1 USES filter)
  sgf_part(analysis/copies     IN sgfkit-analysis OPTIMIZE 2 USES editing)
  sgf_part(analysis/merging    IN sgfkit-analysis OPTIMIZE 1 USES copies)
  sgf_part(analysis/overview   IN sgfkit-analysis OPTIMIZE 1 USES audit copies search statistics)
  sgf_part(render              IN sgfkit-analysis OPTIMIZE 2 WITH html USES overview merging moves)
  sgf_part(render/edits        IN sgfkit-analysis OPTIMIZE 1 USES render editing)
  sgf_part(render/shards       IN sgfkit-analysis OPTIMIZE 1 USES render nlohmann_json::nlohmann_json)
  sgf_part(tournament          IN sgfkit-analysis OPTIMIZE 1 USES audit copies statistics)
  sgf_part(tournament/reports  IN sgfkit-analysis OPTIMIZE 1 USES tournament render)
  sgf_part(tournament/files    IN sgfkit-analysis OPTIMIZE 1 USES reports nlohmann_json::nlohmann_json pugixml::pugixml)
  sgfkit_embed(sgfkit-render render/html/style.css sgfkit::sgf::html::style_sheet sgf/render/html/page.h)
  sgfkit_embed(sgfkit-render render/html/openings.js sgfkit::sgf::html::opening_script sgf/render/html/page.h)
endif()

if(SGFKIT_TOOLS)
  sgf_part(collection/writing  IN sgfkit-analysis OPTIMIZE 1 USES collection common)
  sgf_part(index               IN sgfkit-analysis OPTIMIZE 2 USES collection copies search statistics)
  sgf_part(engine              IN sgfkit-analysis OPTIMIZE 1 USES writing render nlohmann_json::nlohmann_json)
  if(SGFKIT_PYTHON)
    sgf_part(analysis/training IN sgfkit-analysis OPTIMIZE 3 USES audit copies)
  endif()
endif()
