pkg_check_modules(CHECK REQUIRED IMPORTED_TARGET check)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
fray_configure(test_support)
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/engine/src)
target_compile_definitions(test_support PUBLIC FRAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Check's macros mix signed and unsigned numbers, and lean on GNU C.
target_compile_options(test_support PUBLIC -Wno-pedantic -Wno-sign-conversion)
target_link_libraries(test_support PUBLIC fray PkgConfig::CHECK PkgConfig::JANSSON)

# Makes each FOLDER/NAME_test.c a program and a test, FOLDER_NAME. Further arguments are libraries.
function(fray_add_suites folder)
  file(GLOB suites CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/tests/${folder}/*_test.c)
  foreach(suite IN LISTS suites)
    get_filename_component(name ${suite} NAME_WE)
    string(REGEX REPLACE "_test$" "" name ${folder}_${name})
    add_executable(${name} ${suite})
    fray_configure(${name})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
    target_link_libraries(${name} PRIVATE test_support ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
  endforeach()
endfunction()

foreach(folder base grid aggression predict model rules ai driver format lab)
  fray_add_suites(${folder})
endforeach()
target_link_options(lab_hardship PRIVATE LINKER:--wrap=calloc,--wrap=realloc)
add_test(NAME ai_cases COMMAND fray_cli test ${CMAKE_CURRENT_SOURCE_DIR}/ai)
add_subdirectory(cli)
add_subdirectory(tiled)
add_subdirectory(${PROJECT_SOURCE_DIR}/engine/examples examples)

add_test(NAME layering
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)

if(FRAY_GAME)
  add_subdirectory(game)
endif()
if(FRAY_BENCH)
  add_subdirectory(bench)
endif()
