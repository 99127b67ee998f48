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
