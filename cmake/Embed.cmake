# Compiles data files into a program, so that it needs no folder of its own at run time.

# fray_embed(TARGET OUTPUT FILES...) writes OUTPUT for TARGET's sources to #include inside an array.
# Each file becomes a row, in alphabetical order: {"name without extension", "contents", size},
function(fray_embed target output)
  set(files ${ARGN})
  list(SORT files)
  set(rows "")
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    file(SIZE ${file} size)
    file(READ ${file} hex HEX)
    # Not a string literal: C promises only 4095 characters for those.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND rows "{\"${name}\", (const char[]){${bytes}0}, ${size}},\n")
  endforeach()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/embedded)
  file(CONFIGURE OUTPUT ${folder}/${output} CONTENT "${rows}" @ONLY)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  target_include_directories(${target} PRIVATE ${folder})
endfunction()
