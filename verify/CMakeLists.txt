find_package(OpenMP REQUIRED COMPONENTS C)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET gmp)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(GIO REQUIRED IMPORTED_TARGET gio-unix-2.0>=2.72)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)

set(generated ${CMAKE_CURRENT_BINARY_DIR}/generated)
string(TOUPPER "${CMAKE_BUILD_TYPE}" build_type)
file(WRITE ${generated}/flags.txt "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_${build_type}} -ffp-contract=off")
add_custom_target(hexhit_build_info BYPRODUCTS ${generated}/build_info.h VERBATIM
  COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR} -DFOLDER=${generated}
          "-DCOMPILER=${CMAKE_C_COMPILER_ID} ${CMAKE_C_COMPILER_VERSION}"
          -P ${CMAKE_CURRENT_SOURCE_DIR}/build_info.cmake)

# One library per folder, linked with only what that folder may use.
function(verify_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_library(hexhit_${name} STATIC ${arg_SOURCES})
  hexhit_options(hexhit_${name})
  # When gcc 12 pairs up two roundings of double to float and back, it leaves both out.
  target_compile_options(hexhit_${name} PRIVATE $<$<C_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
  target_include_directories(hexhit_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_definitions(hexhit_${name} PUBLIC _GNU_SOURCE)
  target_link_libraries(hexhit_${name} PUBLIC ${arg_USES})
endfunction()

function(verify_folder folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.c)
  list(FILTER sources EXCLUDE REGEX "/cli/main\\.c$|/oracle/|/layout(_map)?\\.c$")
  verify_library(${folder} SOURCES ${sources} USES ${ARGN})
  include(${folder}/part.cmake OPTIONAL) # what else that folder needs
endfunction()

verify_folder(support PkgConfig::GIO m)
verify_folder(model hexhit_support)
verify_folder(import hexhit_model PkgConfig::JANSSON)
verify_folder(results hexhit_model PkgConfig::JANSSON)
verify_folder(subject hexhit_model hexhit_import hexhit)
verify_folder(sweep hexhit_subject hexhit_results OpenMP::OpenMP_C)
verify_folder(diagnose hexhit_subject hexhit_results)

# The oracles, with the geometry that they rest on, never see core.
file(GLOB oracle_sources CONFIGURE_DEPENDS kernels/*/oracle/*.c kernels/*/layout.c
     kernels/*/layout_map.c)
verify_library(oracles SOURCES ${oracle_sources} USES hexhit_model PkgConfig::GMP)

verify_folder(kernels hexhit_oracles hexhit_diagnose hexhit_sweep)
verify_folder(gate hexhit_kernels)
verify_folder(options hexhit_kernels PkgConfig::POPT)
verify_folder(cli hexhit_gate hexhit_options)

add_dependencies(hexhit_support hexhit_build_info)
target_include_directories(hexhit_support PRIVATE ${generated})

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
