# Registers libcheck programs and pytest files with CTest.
pkg_check_modules(CHECK IMPORTED_TARGET check)
hexhit_find_python(HEXHIT_TEST_PYTHON "pytest, numpy, matplotlib, jinja2")

function(hexhit_skip_test name reason)
  message(STATUS "Test ${name} will be skipped: ${reason}")
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped")
endfunction()

# hexhit_c_test(NAME SOURCES file... LIBRARIES target...). The sources define add_tests().
function(hexhit_c_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  if(NOT CHECK_FOUND)
    hexhit_skip_test(${name} "libcheck is not installed")
    return()
  endif()
  add_executable(${name} ${arg_SOURCES})
  hexhit_options(${name})
  target_link_libraries(${name} PRIVATE hexhit_test_support ${arg_LIBRARIES})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES LABELS c)
endfunction()

# hexhit_pytest(NAME FILE). The test finds the programs under $HEXHIT_BUILD/bin.
function(hexhit_pytest name file)
  if(NOT HEXHIT_TEST_PYTHON)
    hexhit_skip_test(${name} "no python3 has pytest, NumPy, Matplotlib and Jinja2")
    return()
  endif()
  add_test(NAME ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
           COMMAND ${HEXHIT_TEST_PYTHON} -B -m pytest -q -rs -p no:cacheprovider
                   ${CMAKE_CURRENT_SOURCE_DIR}/${file})
  set_tests_properties(${name} PROPERTIES LABELS python
                       ENVIRONMENT "HEXHIT_BUILD=${PROJECT_BINARY_DIR};CC=${CMAKE_C_COMPILER}")
endfunction()
