find_package(OpenMP REQUIRED COMPONENTS C)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(GIO REQUIRED IMPORTED_TARGET gio-2.0>=2.72)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
file(WRITE ${generated}/flags.txt "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} -ffp-contract=off")
add_custom_target(hexhit_build_info BYPRODUCTS ${generated}/build_info.h VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DFOLDER=${generated}
          "-DCOMPILER=${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}"
          -P ${CMAKE_CURRENT_SOURCE_DIR}/build_info.cmake)

# One library per folder, linked with only what that folder may use. The oracle never sees core.
function(verify_part folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$")
  add_library(hexhit_${folder} STATIC ${sources})
  hexhit_options(hexhit_${folder})
  # When gcc 12 pairs up two roundings of double to float and back, it leaves both out.
  target_compile_options(hexhit_${folder} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  target_include_directories(hexhit_${folder} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(hexhit_${folder} PUBLIC _GNU_SOURCE)
  target_link_libraries(hexhit_${folder} PUBLIC ${ARGN})
  include(${folder}/part.cmake OPTIONAL) # what else that folder needs
endfunction()

verify_part(model m)
verify_part(oracle hexhit_model PkgConfig::GMP)
verify_part(io hexhit_model PkgConfig::JANSSON PkgConfig::GIO)
verify_part(subject hexhit_model hexhit_io hexhit)
verify_part(sweep hexhit_oracle hexhit_subject OpenMP::OpenMP_C)
verify_part(diagnose hexhit_oracle hexhit_subject)
verify_part(cli hexhit_diagnose hexhit_sweep PkgConfig::POPT)

add_dependencies(hexhit_io hexhit_build_info)
target_include_directories(hexhit_io PRIVATE ${generated})

add_executable(hexhit-verify cli/main.c)
hexhit_options(hexhit-verify)
target_link_libraries(hexhit-verify PRIVATE hexhit_cli)

if(HEXHIT_INSTALL)
  install(TARGETS hexhit-verify)
endif()
if(HEXHIT_FUZZ OR HEXHIT_TESTS)
  add_subdirectory(tests/fuzz)
endif()
if(HEXHIT_TESTS)
  add_subdirectory(tests)
endif()
