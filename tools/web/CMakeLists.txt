# The desk and the explorer are plain C++, and are also compiled natively, for the tests and the lint.
file(GLOB sources CONFIGURE_DEPENDS desk/*.cpp explorer/*.cpp)
add_library(sgfkit-desk STATIC ${sources})
sgfkit_private_headers(sgfkit-desk tools/web/desk tools/web/explorer tools/flags)
target_link_libraries(sgfkit-desk PUBLIC sgfkit-desk-headers sgfkit-all)
target_compile_options(sgfkit-desk PRIVATE $<IF:$<BOOL:${EMSCRIPTEN}>,-Os,-O0>)

set(code_pages "${PROJECT_SOURCE_DIR}/sgf/text/code_pages")
if(NOT EMSCRIPTEN)
  target_link_libraries(sgfkit-desk PRIVATE sgfkit-commands) # for the flags
  add_library(sgfkit-web-parts OBJECT bridge.cpp "${code_pages}/iconv.cpp" "${code_pages}/tabulate.cpp")
  set_target_properties(sgfkit-web-parts PROPERTIES UNITY_BUILD OFF)
  target_compile_options(sgfkit-web-parts PRIVATE -O0)
  target_link_libraries(sgfkit-web-parts PRIVATE sgfkit-desk)
  return()
endif()

file(GLOB flags CONFIGURE_DEPENDS ../flags/*.cpp)
target_sources(sgfkit-desk PRIVATE ${flags})

add_executable(sgfkit-web bridge.cpp)
target_link_libraries(sgfkit-web PRIVATE sgfkit-desk)
set_target_properties(sgfkit-web PROPERTIES OUTPUT_NAME desk SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
# From -O2 on, Emscripten would call a Binaryen that is newer than the one that it comes with.
target_link_options(sgfkit-web PRIVATE -O1 -g0 --no-entry -sASSERTIONS=0 -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXPORTED_RUNTIME_METHODS=HEAPU8 -sINCOMING_MODULE_JS_API=instantiateWasm
  -sEXPORTED_FUNCTIONS=_desk_resize,_desk_data,_desk_size,_desk_call,_explorer_call
  -Wl,--strip-all)
