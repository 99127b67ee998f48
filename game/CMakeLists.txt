pkg_check_modules(GAME_LIBRARIES REQUIRED IMPORTED_TARGET
  sdl2>=2.0.22 SDL2_ttf>=2.20 SDL2_image>=2.6 fontconfig)

# All but main(), so that tests can drive it.
file(GLOB sources CONFIGURE_DEPENDS */*.c)
add_library(game STATIC ${sources})
fray_configure(game)
target_include_directories(game PUBLIC .)
target_link_libraries(game PUBLIC fray PkgConfig::GAME_LIBRARIES m)

file(GLOB unit_sprites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/sprites/units/*.svg)
file(GLOB side_sprites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/sprites/sides/*.svg)
file(GLOB board_sprites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/data/sprites/board/*.svg)
fray_embed(game unit_sprites.inc ${unit_sprites})
fray_embed(game side_sprites.inc ${side_sprites})
fray_embed(game board_sprites.inc ${board_sprites})

add_executable(fray-game main.c)
fray_configure(fray-game)
target_link_libraries(fray-game PRIVATE game)
