# The parts of the Python package that are not in python/thorp: the library, the extension, the
# cffi module, the preset studies and the bundled mods.

find_package(Python 3.11 COMPONENTS Interpreter Development.Module NumPy)
if(NOT Python_FOUND)
  message(FATAL_ERROR "Python 3.11 or later with its headers and NumPy was not found. Install "
                      "them with:\n  apt install python3-dev\n  pip install numpy cffi")
endif()

if(THORP_IN_PLACE)
  set(package "${PROJECT_SOURCE_DIR}/python/thorp")
  file(CREATE_LINK ../../data/studies "${package}/studies" SYMBOLIC)
  file(CREATE_LINK ../../mods "${package}/mods" SYMBOLIC)
else()
  set(package "${PROJECT_BINARY_DIR}/package")
  file(MAKE_DIRECTORY "${package}")
endif()

# A wheel cannot hold links, so the package's copy of the library has no version in its name.
thorp_add_shared_library(thorp_packaged)
set_target_properties(thorp_packaged PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${package}")
target_link_options(thorp_packaged PRIVATE LINKER:--no-undefined)

file(GLOB_RECURSE public_headers CONFIGURE_DEPENDS "${public_include}/*.h")
add_custom_command(
  OUTPUT "${package}/_ffi.py"
  COMMAND Python::Interpreter "${PROJECT_SOURCE_DIR}/bindings/cffi/generate.py"
          "${CMAKE_C_COMPILER}" "${public_include}/thorp/thorp.h" "${package}/_ffi.py"
  DEPENDS ${public_headers} bindings/cffi/generate.py
  VERBATIM)
add_custom_target(thorp_python ALL DEPENDS "${package}/_ffi.py" thorp_packaged)

file(GLOB_RECURSE extension_sources CONFIGURE_DEPENDS bindings/cpython/*.c)
if(extension_sources)
  add_library(thorp_extension MODULE ${extension_sources})
  set_target_properties(thorp_extension PROPERTIES
    OUTPUT_NAME _native PREFIX "" SUFFIX .abi3.so
    LIBRARY_OUTPUT_DIRECTORY "${package}"
    BUILD_WITH_INSTALL_RPATH ON INSTALL_RPATH $ORIGIN)
  target_compile_definitions(thorp_extension PRIVATE Py_LIMITED_API=0x030B0000)
  target_link_libraries(thorp_extension PRIVATE thorp_packaged Python::Module Python::NumPy)
  # RPATH outranks LD_LIBRARY_PATH, so the extension loads the same file as cffi.
  target_link_options(thorp_extension PRIVATE LINKER:--disable-new-dtags)
  # auditwheel refuses an extension that does not name its libc.
  target_link_options(thorp_extension PRIVATE LINKER:--no-as-needed)
  add_dependencies(thorp_python thorp_extension)
endif()

# setup.py installs this component into the wheel.
set(into_wheel COMPONENT python EXCLUDE_FROM_ALL)
install(DIRECTORY "${package}/" DESTINATION thorp USE_SOURCE_PERMISSIONS ${into_wheel})
install(DIRECTORY data/studies mods DESTINATION thorp OPTIONAL ${into_wheel})
