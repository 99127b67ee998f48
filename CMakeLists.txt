cmake_minimum_required(VERSION 3.21)
project(Fray VERSION 0.1.0 DESCRIPTION "A turn-based tactical combat engine" LANGUAGES C)

option(FRAY_GAME "Build fray-game, the only part that needs SDL" ${PROJECT_IS_TOP_LEVEL})
option(FRAY_TESTS "Build the tests, which need Check" ${PROJECT_IS_TOP_LEVEL})
option(FRAY_BENCH "With the tests, build fray-bench, which needs libtcod" OFF)
option(FRAY_STRICT "Treat compiler warnings as errors" OFF)
set(FRAY_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# `fray` looks for `fray-game` beside itself.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(cmake/Packages.cmake)
include(cmake/Compiler.cmake)
include(cmake/Embed.cmake)

add_subdirectory(engine)
if(FRAY_GAME)
  add_subdirectory(game)
endif()
if(FRAY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
