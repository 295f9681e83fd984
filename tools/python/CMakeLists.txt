find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
Python_add_library(sgfkit-python MODULE WITH_SOABI ${sources})
sgfkit_private_headers(sgfkit-python tools/python)
target_link_libraries(sgfkit-python PRIVATE sgfkit-commands sgfkit-training-headers pybind11::headers)
target_compile_options(sgfkit-python PRIVATE $<$<CONFIG:Release>:-O2>)
target_compile_definitions(sgfkit-python PRIVATE SGFKIT_VERSION="${PROJECT_VERSION}")
set(package "${PROJECT_BINARY_DIR}/python/sgfkit")
set_target_properties(sgfkit-python PROPERTIES
  OUTPUT_NAME _native LIBRARY_OUTPUT_DIRECTORY "${package}" CXX_VISIBILITY_PRESET hidden)

file(GLOB files CONFIGURE_DEPENDS sgfkit/*.py sgfkit/*.pyi sgfkit/py.typed)
foreach(file IN LISTS files)
  get_filename_component(name "${file}" NAME)
  configure_file("${file}" "${package}/${name}" COPYONLY)
endforeach()

if(SKBUILD)
    install(TARGETS sgfkit-python DESTINATION sgfkit COMPONENT python)
  if(SGFKIT_LICENCES) # of the libraries that a wheel holds
    install(DIRECTORY "${SGFKIT_LICENCES}" DESTINATION sgfkit COMPONENT python)
  endif()

endif()
