# Installs the libraries as a CMake package, and describes the .deb.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/sgfkit)
foreach(library go reader sgf)
  if(TARGET sgfkit-${library})
    set_target_properties(sgfkit-${library} PROPERTIES EXPORT_NAME ${library})
    install(TARGETS sgfkit-${library} EXPORT sgfkit-${library} INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    install(EXPORT sgfkit-${library} NAMESPACE sgfkit:: DESTINATION ${package_folder})
  endif()
endforeach()
install(DIRECTORY libgo/include/ sgf/document/include/ sgf/record/include/ TYPE INCLUDE)
install(DIRECTORY docs samples TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)

# What the manual shows keeps working in every later release.
write_basic_package_version_file(sgfkit-config-version.cmake COMPATIBILITY AnyNewerVersion)
file(GENERATE OUTPUT sgfkit-config.cmake CONTENT [[
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(Iconv)
find_dependency(PkgConfig)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
include("${CMAKE_CURRENT_LIST_DIR}/sgfkit-go.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/sgfkit-reader.cmake")
if(NOT sgfkit_FIND_COMPONENTS OR "sgf" IN_LIST sgfkit_FIND_COMPONENTS)
  find_dependency(TBB)
  find_dependency(LibArchive)
  if("$<TARGET_EXISTS:PkgConfig::ISAL>")
    pkg_check_modules(ISAL REQUIRED IMPORTED_TARGET libisal)
  else()
    find_dependency(ZLIB)
  endif()
  include("${CMAKE_CURRENT_LIST_DIR}/sgfkit-sgf.cmake")
endif()
]])
install(FILES "${PROJECT_BINARY_DIR}/sgfkit-config.cmake" "${PROJECT_BINARY_DIR}/sgfkit-config-version.cmake"
  DESTINATION ${package_folder})

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The sgfkit authors")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS libarchive13) # loaded on demand, so not among those
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
  "gnugo, parallel, pkg-config, libfmt-dev, libtbb-dev, libarchive-dev, libisal-dev, libutf8proc-dev")
include(CPack)
