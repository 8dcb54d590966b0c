# cmake --install, the CMake package, and cpack.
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
install(FILES README.md TYPE DOC OPTIONAL)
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

# The notices are those of the very packages that the build linked, so they are never stale.
set(linked_packages libfmt-dev nlohmann-json3-dev libgmp-dev libutf8proc-dev libutfcpp-dev libcadical-dev
                    libtomlplusplus-dev libc6-dev libstdc++6)
if(GRIDPICK_RUNNER)
  list(APPEND linked_packages libyaml-dev)
endif()
if(GRIDPICK_CBC)
  list(APPEND linked_packages coinor-libcbc-dev coinor-libcgl-dev coinor-libclp-dev coinor-libosi-dev
                              coinor-libcoinutils-dev libbz2-dev zlib1g-dev liblapack-dev libblas-dev)
endif()
if(GRIDPICK_PNG)
  list(APPEND linked_packages libpng-dev zlib1g-dev libfreetype-dev libbrotli-dev fonts-dejavu-core fonts-nanum)
endif()
set(notices ${CMAKE_INSTALL_DOCDIR}/notices)
install(FILES cmake/notices.txt DESTINATION ${notices} RENAME README)
foreach(package IN LISTS linked_packages)
  if(EXISTS /usr/share/doc/${package}/copyright)
    file(REAL_PATH /usr/share/doc/${package}/copyright notice)
    install(FILES ${notice} DESTINATION ${notices} RENAME ${package}.txt)
  else()
    install(CODE "message(WARNING \"Add the licence notice of ${package} before you distribute this\")")
  endif()
endforeach()
foreach(licence GPL-2 GPL-3 LGPL-2.1 LGPL-3)
  install(FILES /usr/share/common-licenses/${licence} DESTINATION ${notices} OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The gridpick authors")
set(CPACK_PACKAGE_CONTACT "The gridpick authors")
set(CPACK_PACKAGE_FILE_NAME gridpick-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION math)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Finds the largest, counts, lists and samples connected regions and placements of chess
pieces on boards with holes, walls and labels. Holds the command and the C++ library.")
# The static command needs nothing; programs that link the library need these.
set(CPACK_DEBIAN_PACKAGE_SUGGESTS
    "pkg-config, libgmp-dev, libutf8proc-dev, libcadical-dev, coinor-libcbc-dev, libbz2-dev, zlib1g-dev, liblapack-dev, libblas-dev")
if(NOT GRIDPICK_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
include(CPack)
