# What `cmake --install` gives an embedder: libraries, headers, a CMake package and thorp.pc.

include(CMakePackageConfigHelpers)

install(TARGETS thorp thorp_static EXPORT thorp INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY runtime/include/thorp TYPE INCLUDE)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/thorp")
install(EXPORT thorp NAMESPACE thorp:: FILE thorpConfig.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(thorpConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES "${PROJECT_BINARY_DIR}/thorpConfigVersion.cmake" DESTINATION "${package_folder}")

# thorp.pc finds the rest from its own place, so that it holds for any --prefix.
file(RELATIVE_PATH include_from_lib
  "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(JOIN system_libraries " -l" private_libraries)
configure_file(cmake/thorp.pc.in thorp.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/thorp.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
