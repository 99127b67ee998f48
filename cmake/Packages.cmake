# Stops the configuration early, and in plain words, when a part's libraries are missing.

find_package(PkgConfig)
if(NOT PKG_CONFIG_FOUND)
  message(FATAL_ERROR "Fray finds its libraries with pkg-config. Install it (`scripts/setup` does).")
endif()

# fray_need(GROUP OPTION MODULES...): GROUP is as in scripts/setup, OPTION (which may be "") switches
# the part off, and MODULES are pkg-config's names, each followed by its Debian package.
function(fray_need group option)
  set(missing "")
  while(ARGN)
    list(POP_FRONT ARGN module package)
    pkg_check_modules(FRAY_HAS_${package} QUIET ${module})
    if(NOT FRAY_HAS_${package}_FOUND)
      list(APPEND missing "${package} (${module})")
    endif()
  endwhile()
  if(missing)
    list(JOIN missing ", " missing)
    set(advice "Install them (`scripts/setup ${group}` does, with apt)")
    if(option)
      string(APPEND advice ", or leave that part out with -D${option}=OFF")
    endif()
    message(SEND_ERROR "Missing for Fray's ${group}, by their Debian names: ${missing}\n${advice}.")
    set(fray_lacks_packages TRUE PARENT_SCOPE)
  endif()
endfunction()

fray_need(engine "" yaml-0.1 libyaml-dev jansson libjansson-dev expat libexpat1-dev
          zlib zlib1g-dev libzstd libzstd-dev)
if(FRAY_GAME)
  fray_need(game FRAY_GAME sdl2>=2.0.22 libsdl2-dev SDL2_ttf>=2.20 libsdl2-ttf-dev
            SDL2_image>=2.6 libsdl2-image-dev fontconfig libfontconfig-dev)
endif()
if(FRAY_TESTS)
  fray_need(tests FRAY_TESTS check check)
endif()
if(fray_lacks_packages)
  message(FATAL_ERROR "Fray can't be built until the packages above are installed or left out.")
endif()
