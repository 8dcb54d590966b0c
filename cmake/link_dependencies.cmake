# Imported targets for the libraries that programs link along with ours. The installed package reads
# this file too. A static build has fmt compiled in, as Debian has no archive of it.

# Defines PkgConfig::gridpick_NAME from the given pkg-config modules.
function(gridpick_import name is_static)
  pkg_check_modules(gridpick_${name} REQUIRED IMPORTED_TARGET ${ARGN})
  if(is_static)
    # The target names shared objects. Given flags, the linker takes archives under -static.
    set_property(TARGET PkgConfig::gridpick_${name}
                 PROPERTY INTERFACE_LINK_LIBRARIES ${gridpick_${name}_STATIC_LDFLAGS})
  endif()
endfunction()

function(gridpick_import_link_dependencies is_static has_cbc)
  find_package(Threads REQUIRED)
  find_package(PkgConfig REQUIRED)
  gridpick_import(gmp ${is_static} gmpxx gmp)
  gridpick_import(utf8proc ${is_static} libutf8proc)
  if(has_cbc)
    gridpick_import(cbc ${is_static} cbc osi-clp clp osi coinutils)
  endif()
  if(NOT is_static)
    find_package(fmt REQUIRED)
  endif()

  find_library(CADICAL_LIBRARY cadical REQUIRED)
  find_path(CADICAL_INCLUDE_DIR cadical.hpp REQUIRED)
  add_library(gridpick::cadical UNKNOWN IMPORTED)
  set_target_properties(gridpick::cadical PROPERTIES IMPORTED_LOCATION ${CADICAL_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${CADICAL_INCLUDE_DIR})
endfunction()
