# The program carries its own build of the shared library, so that --against can load it exactly as
# it loads the other one, wherever the program is installed.
add_library(hexhit_own_build MODULE $<TARGET_OBJECTS:hexhit>)
set_target_properties(hexhit_own_build PROPERTIES LINKER_LANGUAGE C PREFIX "" SUFFIX .so
                      LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_CURRENT_BINARY_DIR}>)
target_link_libraries(hexhit_own_build PRIVATE m)

set(own_build ${CMAKE_CURRENT_BINARY_DIR}/hexhit_own_build.so)
set_source_files_properties(against/own_build.c PROPERTIES OBJECT_DEPENDS ${own_build}
                            COMPILE_DEFINITIONS OWN_BUILD="${own_build}" COMPILE_OPTIONS -fno-lto)
add_dependencies(hexhit_bench hexhit_own_build)
