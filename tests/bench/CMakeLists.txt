pkg_check_modules(TCOD REQUIRED IMPORTED_TARGET libtcod)

file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(fray_bench ${sources})
fray_configure(fray_bench)
fray_optimize_across_files(fray_bench)
set_target_properties(fray_bench PROPERTIES OUTPUT_NAME fray-bench)
target_include_directories(fray_bench PRIVATE . ${PROJECT_SOURCE_DIR}/engine/src)
target_compile_definitions(fray_bench PRIVATE
  _DEFAULT_SOURCE # for wait4
  BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}" FRAY_PROGRAM="$<TARGET_FILE:fray_cli>")
target_link_libraries(fray_bench PRIVATE fray PkgConfig::TCOD m)
add_dependencies(fray_bench fray_cli)
