# The harnesses are built into the program as strings, so that it needs no file beside it.
# languages/python/harness.py becomes PYTHON_HARNESS_PY, and so on.
set(embedded "")
set(languages ${CMAKE_CURRENT_LIST_DIR}/languages)
file(GLOB harnesses CONFIGURE_DEPENDS RELATIVE ${languages} ${languages}/*/harness*)
foreach(harness IN LISTS harnesses)
  string(MAKE_C_IDENTIFIER ${harness} name)
  string(TOUPPER ${name} name)
  file(READ ${languages}/${harness} bytes HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${bytes}")
  string(APPEND embedded "const char ${name}[] = {${bytes} 0};\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${languages}/${harness})
endforeach()
file(CONFIGURE OUTPUT ${generated}/harnesses.c CONTENT "${embedded}" @ONLY)

target_sources(hexhit_subject PRIVATE ${generated}/harnesses.c)
pkg_check_modules(LIBDW REQUIRED IMPORTED_TARGET libdw)
target_link_libraries(hexhit_subject PRIVATE PkgConfig::LIBDW ${CMAKE_DL_LIBS})

# AddressSanitizer can pass on a loaded library's C++ exceptions only if it starts with their runtime.
if(CMAKE_C_FLAGS MATCHES "-fsanitize=[a-z,]*address")
  target_link_libraries(hexhit_subject PRIVATE "-Wl,--push-state,--no-as-needed,-lstdc++,--pop-state")
endif()
