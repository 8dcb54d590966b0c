# cmake --install, and the CMake package.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridpick)
install(TARGETS gridpick EXPORT gridpickTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/gridpick TYPE INCLUDE)
install(EXPORT gridpickTargets NAMESPACE gridpick:: DESTINATION ${package_folder})
write_basic_package_version_file(gridpickConfigVersion.cmake COMPATIBILITY SameMajorVersion)
configure_file(cmake/gridpickConfig.cmake.in gridpickConfig.cmake @ONLY)
install(FILES cmake/link_dependencies.cmake ${PROJECT_BINARY_DIR}/gridpickConfig.cmake
              ${PROJECT_BINARY_DIR}/gridpickConfigVersion.cmake DESTINATION ${package_folder})

install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY docs examples problems TYPE DOC)

if(TARGET gridpick_command)
  install(TARGETS gridpick_command)
  add_custom_command(TARGET gridpick_command POST_BUILD
                     COMMAND gridpick_command --man > gridpick.1
                     COMMAND gridpick_command --completion > gridpick.bash)
  install(FILES ${PROJECT_BINARY_DIR}/gridpick.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${PROJECT_BINARY_DIR}/gridpick.bash RENAME gridpick
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()

include(cmake/package.cmake)
