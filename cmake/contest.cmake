# What the contest kit needs: its readers of TOML and YAML, and the catalogue's files.

# toml++ is used as headers alone, since its CMake target is a shared library.
find_path(TOMLPLUSPLUS_INCLUDE_DIR toml++/toml.h REQUIRED)
target_include_directories(gridpick_contest SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE_DIR})
if(GRIDPICK_RUNNER)
  find_package(PkgConfig REQUIRED)
  gridpick_import(yaml ${GRIDPICK_STATIC} yaml-0.1)
  target_link_libraries(gridpick_contest PUBLIC PkgConfig::gridpick_yaml PRIVATE gridpick::utfcpp)
endif()

file(GLOB problem_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/*.toml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${problem_files})
set(problem_rows "")
foreach(file IN LISTS problem_files)
  cmake_path(GET file STEM id)
  file(READ ${file} text)
  string(APPEND problem_rows "{\"${id}\", R\"toml(${text})toml\"},\n")
endforeach()
file(CONFIGURE OUTPUT generated/problems.inc CONTENT "@problem_rows@" @ONLY)
target_include_directories(gridpick_contest PRIVATE ${PROJECT_BINARY_DIR}/generated)
