# Each test_NAME.c is a libcheck program, and each test_NAME.py a pytest file.
file(GLOB c_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(file IN LISTS c_tests)
  string(REGEX REPLACE "^test(.*)\\.c$" "verify\\1" name ${file})
  hexhit_c_test(${name} SOURCES ${file} LIBRARIES hexhit_cli)
endforeach()

# These objects take the place of the library's own, and count the basic blocks that they run.
if(TARGET verify_pairs)
  file(GLOB search CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/src/pairs/*.c)
  add_library(counted_search OBJECT ${search} ${PROJECT_SOURCE_DIR}/core/src/isa/scalar.c)
  hexhit_options(counted_search)
  target_link_libraries(counted_search PRIVATE hexhit)
  target_compile_options(counted_search PRIVATE -O1 -fno-lto -fsanitize-coverage=trace-pc)
  set_target_properties(counted_search PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  target_link_libraries(verify_pairs PRIVATE counted_search)
endif()

file(GLOB python_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.py)
foreach(file IN LISTS python_tests)
  string(REGEX REPLACE "^test(.*)\\.py$" "verify\\1" name ${file})
  hexhit_pytest(${name} ${file})
endforeach()
