# Finds a Python that has the given modules. The first python3 on PATH often lacks them while the
# system's has them, and find_package(Python3) never tries a second one.
function(hexhit_find_python variable modules)
  if(${variable})
    return()
  endif()
  string(REPLACE ":" ";" folders "$ENV{PATH}:/usr/bin")
  foreach(folder IN LISTS folders)
    execute_process(COMMAND "${folder}/python3" -c "import ${modules}"
                    RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
    if(NOT failed)
      set(${variable} "${folder}/python3" CACHE FILEPATH "A Python with ${modules}" FORCE)
      return()
    endif()
  endforeach()
endfunction()
