if(FRAY_SANITIZE)
  add_compile_options(-fsanitize=${FRAY_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${FRAY_SANITIZE})
endif()

# Gives one of Fray's targets the language and the warnings that all of them share.
function(fray_configure target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_compile_definitions(${target} PRIVATE _XOPEN_SOURCE=700)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wstrict-prototypes
    -Wmissing-prototypes -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wdouble-promotion
    $<$<BOOL:${FRAY_STRICT}>:-Werror>)
endfunction()

# The rules are many small functions in many files, and inlining across them is worth having. It
# takes seconds for each program, so only those that are timed get it. With GCC the library also
# holds ordinary code, which every other program links.
if(PROJECT_IS_TOP_LEVEL AND CMAKE_C_COMPILER_ID STREQUAL "GNU" AND NOT DEFINED FRAY_LTO)
  include(CheckIPOSupported)
  check_ipo_supported(RESULT FRAY_LTO)
endif()
if(FRAY_LTO)
  add_link_options($<$<NOT:$<BOOL:$<TARGET_PROPERTY:INTERPROCEDURAL_OPTIMIZATION_RELEASE>>>:-fno-lto>)
endif()

function(fray_optimize_across_files target)
  if(FRAY_LTO)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
  endif()
endfunction()
