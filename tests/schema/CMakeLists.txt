# The first Python on PATH may be one that doesn't see the system's packages.
set(python python3)
execute_process(COMMAND ${python} -c "import jsonschema, yaml"
                RESULT_VARIABLE lacks_modules OUTPUT_QUIET ERROR_QUIET)
if(lacks_modules)
  set(python /usr/bin/python3)
endif()
add_test(NAME schema_validation
         COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/validation_test.py $<TARGET_FILE:fray_cli>)
