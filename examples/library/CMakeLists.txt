cmake_minimum_required(VERSION 3.25)
project(bishops LANGUAGES CXX)

# Give -DGRIDPICK_REPOSITORY=URL to build gridpick from git; otherwise it must be installed.
if(GRIDPICK_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(gridpick GIT_REPOSITORY ${GRIDPICK_REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(gridpick)
else()
  find_package(gridpick 1.0 REQUIRED)
endif()

add_executable(bishops main.cpp)
target_link_libraries(bishops PRIVATE gridpick::gridpick)
