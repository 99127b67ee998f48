# Checks who includes whom, in the tree at ROOT:  cmake -DROOT=. -P tests/layering.cmake
cmake_minimum_required(VERSION 3.21)
get_filename_component(ROOT ${ROOT} ABSOLUTE)

# A folder of engine/src includes only itself, those before it, and the public headers.
set(layers base grid aggression predict model rules script ai driver format lab tiled author)
# These see only the public headers and their own.
set(clients engine/include engine/cli engine/examples game)

# Sets `home` to the layer or client that holds a path, or to "".
function(find_home path)
  list(JOIN clients "|" any_client)
  string(REGEX MATCH "^(engine/src/[^/]+|${any_client})/" match "${path}")
  set(home "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()

# Sets `home` to where an included header lives, or to "" for a system or generated one.
function(find_header file own header)
  get_filename_component(folder ${file} DIRECTORY)
  set(home "")
  foreach(base ${folder} ${own} engine/include engine/src engine/cli game .)
    cmake_path(SET path NORMALIZE ${base}/${header})
    if(EXISTS ${ROOT}/${path})
      find_home(${path})
      break()
    endif()
  endforeach()
  set(home "${home}" PARENT_SCOPE)
endfunction()

list(TRANSFORM layers PREPEND engine/src/)
file(GLOB_RECURSE files RELATIVE ${ROOT} ${ROOT}/engine/*.[ch] ${ROOT}/game/*.[ch])
if(NOT files)
  message(FATAL_ERROR "No sources under ${ROOT}")
endif()

foreach(file IN LISTS files)
  find_home(${file})
  set(own "${home}")
  set(allowed engine/include ${own})
  list(FIND layers "${own}" depth)
  if(depth GREATER 0)
    list(SUBLIST layers 0 ${depth} earlier)
    list(APPEND allowed ${earlier})
  elseif(depth LESS 0 AND NOT own IN_LIST clients)
    message(SEND_ERROR "${file} is in no known layer")
    continue()
  endif()

  file(STRINGS ${ROOT}/${file} includes REGEX "^ *# *include *[<\"]")
  foreach(include IN LISTS includes)
    string(REGEX REPLACE "^[^<\"]*[<\"]([^>\"]+).*" "\\1" header "${include}")
    find_header(${file} ${own} "${header}")
    if((home AND NOT home IN_LIST allowed) OR (header MATCHES "SDL" AND NOT own STREQUAL "game"))
      message(SEND_ERROR "${file} may not include ${header}")
    endif()
  endforeach()
endforeach()
