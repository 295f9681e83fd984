add_library(sgfkit-sgf STATIC)
add_library(sgfkit::sgf ALIAS sgfkit-sgf)
target_include_directories(sgfkit-sgf PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(sgfkit-sgf
  PUBLIC sgfkit::go
  PRIVATE fmt::fmt TBB::tbb LibArchive::LibArchive PkgConfig::ISAL PkgConfig::UTF8PROC)

# The library with its private headers, for the tools and the tests.
add_library(sgfkit-sgf-internal INTERFACE)
target_link_libraries(sgfkit-sgf-internal INTERFACE sgfkit-sgf)

# One folder of the library, and all that it may use.
function(sgf_part name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_library(sgfkit-${name} OBJECT ${sources})
  sgfkit_room(sgfkit-${name} sgf/${name})
  target_link_libraries(sgfkit-${name} PRIVATE ${ARGN})
  target_sources(sgfkit-sgf PRIVATE $<TARGET_OBJECTS:sgfkit-${name}>)
  target_link_libraries(sgfkit-sgf-internal INTERFACE sgfkit-${name}-headers)
endfunction()

add_library(sgfkit-meaning INTERFACE)
target_include_directories(sgfkit-meaning INTERFACE include)
target_link_libraries(sgfkit-meaning INTERFACE sgfkit::go fmt::fmt sgfkit-text-headers sgfkit-syntax-headers)

sgf_part(text PkgConfig::UTF8PROC)
sgf_part(syntax sgfkit-text-headers)
sgf_part(import sgfkit-meaning)
sgf_part(record sgfkit-meaning sgfkit-import-headers)
sgf_part(collection sgfkit-meaning sgfkit-import-headers sgfkit-record-headers
  TBB::tbb LibArchive::LibArchive PkgConfig::ISAL)
