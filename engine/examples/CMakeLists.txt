# Each example is a program on the public API alone, and a test that it prints what it should.
function(fray_add_example name expected_output)
  add_executable(example_${name} ${name}.c)
  fray_configure(example_${name})
  set_target_properties(example_${name} PROPERTIES
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples)
  target_link_libraries(example_${name} PRIVATE Fray::fray ${ARGN})
  add_test(NAME example_${name} COMMAND example_${name})
  # Matching the output makes CTest ignore the exit status, so a sanitizer's report is matched too.
  set_tests_properties(example_${name} PROPERTIES
    PASS_REGULAR_EXPRESSION "${expected_output}" FAIL_REGULAR_EXPRESSION "Sanitizer|runtime error")
endfunction()

fray_add_example(play_battle "seed 1\n.* attacks .*Battle ends in round")
fray_add_example(own_brain "b attacks A with.*r holds, as .* refused: no way there.*Battle ends")
fray_add_example(real_time_crowd "is called up.*troll +strikes.*At most 2 attacked at once")
fray_add_example(predict_moves "RRPSRRPS  2[0-9] of 32 right.*SPSRSPSR  2[0-9] of 32 right")
fray_add_example(decision_test "Checks: 1, Failures: 0, Errors: 0" PkgConfig::CHECK)
# Check's macros lean on GNU C.
target_compile_options(example_decision_test PRIVATE -Wno-pedantic)
