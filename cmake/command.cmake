# The gridpick command, and the private libraries behind it, which the tests link too.
find_package(CLI11 REQUIRED)
pkg_check_modules(PNG REQUIRED libpng)

add_library(gridpick_render STATIC)
gridpick_sources(gridpick_render src/output)
gridpick_precompile(gridpick_render)
target_include_directories(gridpick_render SYSTEM PUBLIC ${PNG_INCLUDE_DIRS})
target_link_libraries(gridpick_render PUBLIC gridpick ${PNG_STATIC_LIBRARIES})

add_library(gridpick_contest STATIC)
gridpick_sources(gridpick_contest src/contest)
gridpick_precompile(gridpick_contest)
target_link_libraries(gridpick_contest PUBLIC gridpick_render)

add_library(gridpick_cli STATIC)
gridpick_sources(gridpick_cli src/cli)
gridpick_precompile(gridpick_cli)
target_compile_definitions(gridpick_cli PUBLIC GRIDPICK_VERSION="${PROJECT_VERSION}")
target_link_libraries(gridpick_cli PUBLIC gridpick_contest)

add_executable(gridpick_command src/cli/main.cpp)
gridpick_settings(gridpick_command)
set_target_properties(gridpick_command PROPERTIES OUTPUT_NAME gridpick)
target_link_libraries(gridpick_command PRIVATE gridpick_cli)
if(GRIDPICK_STATIC)
  target_link_options(gridpick_command PRIVATE -static -Wl,--gc-sections)
endif()
