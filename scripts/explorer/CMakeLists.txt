# It is also a project of its own, so that `build` needs none of the verifier's packages.
cmake_minimum_required(VERSION 3.22)
project(hexhit_explorer NONE)

include(../cmake/wasm.cmake)
file(GLOB glue CONFIGURE_DEPENDS wasm/*.[ch])
hexhit_wasm(explorer_wasm ${glue})

add_custom_target(explorer VERBATIM
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build --wasm explorer_wasm.wasm ${CMAKE_BINARY_DIR})
add_dependencies(explorer explorer_wasm)

if(HEXHIT_TESTS)
  hexhit_pytest(explorer tests SLOW)
endif()
