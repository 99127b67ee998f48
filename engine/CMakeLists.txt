pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-0.1)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(TILED REQUIRED IMPORTED_TARGET expat zlib libzstd)
find_package(Threads REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*/*.c)
add_library(fray STATIC ${sources})
add_library(Fray::fray ALIAS fray)
fray_configure(fray)
fray_optimize_across_files(fray)
target_compile_options(fray PRIVATE $<$<BOOL:${FRAY_LTO}>:-ffat-lto-objects>)
target_include_directories(fray PUBLIC include PRIVATE src)
target_compile_definitions(fray PRIVATE FRAY_VERSION="${PROJECT_VERSION}")
target_link_libraries(fray PRIVATE PkgConfig::YAML PkgConfig::JANSSON PkgConfig::TILED
                                   Threads::Threads m)

file(GLOB libraries CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/library/*.yaml)
file(GLOB encounters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/encounters/*.yaml)
list(FILTER encounters EXCLUDE REGEX "\\.test\\.yaml$")
fray_embed(fray shipped_libraries.inc ${libraries})
fray_embed(fray shipped_encounters.inc ${encounters})

# Only the sprites' names, so that the loader can tell a misspelt one.
file(GLOB sprites CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data/sprites/units
     ${PROJECT_SOURCE_DIR}/data/sprites/units/*.svg)
list(TRANSFORM sprites REPLACE "(.+)\\.svg" "\"\\1\",")
list(JOIN sprites "\n" sprites)
file(CONFIGURE OUTPUT embedded/sprite_names.inc CONTENT "${sprites}\n" @ONLY)
file(GLOB starters CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/starter/*.yaml)
fray_embed(fray starters.inc ${starters})

add_subdirectory(cli)
