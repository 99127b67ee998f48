add_library(game_player STATIC player.c screen.c)
fray_configure(game_player)
target_link_libraries(game_player PUBLIC game test_support)
# So that player.c hears the events of every order that the game gives, however fast they go by,
# and so that no frame depends on how busy the machine is.
target_link_options(game_player INTERFACE
  LINKER:--wrap=fray_battle_order LINKER:--wrap=fray_battle_step LINKER:--wrap=SDL_GetTicks64)

fray_add_suites(game game_player)

function(add_game_command_test name status output)
  add_test(NAME game_${name} COMMAND sh -c [["$@" 2>&1; echo "status $?"]] sh
    env -u DISPLAY -u WAYLAND_DISPLAY -u XDG_RUNTIME_DIR -u SDL_VIDEODRIVER
    $<TARGET_FILE:fray-game> ${ARGN})
  set_tests_properties(game_${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "${output}.*status ${status}\n" TIMEOUT 60)
endfunction()

add_game_command_test(help 0 "Usage: fray-game" --help)
add_game_command_test(missing_file 2 "nowhere.yaml" nowhere.yaml)
add_game_command_test(bad_seed 2 "whole number" --seed -1)
add_game_command_test(no_display 3 "^fray-game: can't open a window: there is no display")
add_game_command_test(bad_tile 2 "from 1 to 256" --render board.png --tile 0)

add_test(NAME game_render COMMAND sh -c [[rm -f b.png && "$@" && grep -q PNG b.png]] sh
  env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER
  $<TARGET_FILE:fray_cli> render barracks -o b.png --tile 16 --set fog=false)
