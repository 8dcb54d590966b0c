cmake_minimum_required(VERSION 3.25)
project(gridpick VERSION 1.0.0 DESCRIPTION "An exact solver for picking cells on a grid" LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(GTest QUIET)
endif()
option(GRIDPICK_COMMAND "Build the gridpick command" ${PROJECT_IS_TOP_LEVEL})
option(GRIDPICK_TESTS "Build the tests" ${GTest_FOUND})
option(GRIDPICK_STATIC "Link the command statically" OFF)
option(GRIDPICK_SIMD "Build the AVX2 and AVX-512 kernels beside the portable ones" ON)
option(GRIDPICK_CBC "Use Cbc, which speeds up some hard maxima" ON)
option(GRIDPICK_PNG "Write PNG pictures, with libpng, FreeType and embedded fonts" ON)
option(GRIDPICK_RUNNER "Build the process runner behind the stress command, which needs Linux" ON)
option(GRIDPICK_WERROR "Treat warnings as errors" OFF)
option(GRIDPICK_FUZZ "Build the libFuzzer programs, with clang" OFF)

include(cmake/dependencies.cmake)
include(cmake/targets.cmake)

add_library(gridpick STATIC)
add_library(gridpick::gridpick ALIAS gridpick)
gridpick_sources(gridpick src/platform src/support src/board src/model src/graph src/engines src/store src/plan
                 src/puzzles EXCEPT "/src/platform/(console|runner)/")
gridpick_precompile(gridpick)
target_include_directories(gridpick PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(gridpick PUBLIC PkgConfig::gridpick_gmp
                      PRIVATE gridpick::cadical Threads::Threads $<BUILD_INTERFACE:gridpick::utfcpp>)
if(GRIDPICK_CBC)
  target_link_libraries(gridpick PRIVATE PkgConfig::gridpick_cbc)
endif()

if(GRIDPICK_COMMAND OR GRIDPICK_TESTS)
  include(cmake/command.cmake)
endif()

if(GRIDPICK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()
