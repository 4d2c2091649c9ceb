enable_language(CXX)
find_package(OpenMP REQUIRED COMPONENTS C)
find_package(benchmark 1.7 QUIET)
if(NOT benchmark_FOUND)
  message(FATAL_ERROR "hexhit-bench needs Google Benchmark 1.7 or later (libbenchmark-dev). "
                      "Install it, or configure with -DHEXHIT_BENCH=OFF.")
endif()

function(bench_options target)
  hexhit_options(${target})
  target_compile_features(${target} PRIVATE cxx_std_17)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/bench
                                              ${PROJECT_SOURCE_DIR}/core/include)
  # The C compiler links the program, and Clang's leaves out the C++ part of this sanitizer.
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-fno-sanitize=undefined>)
endfunction()

# The precisions that a file is compiled for. See real.h.
set(BOTH f32 f64)
set(FLOATS f32)

function(bench_objects target precision)
  add_library(${target} OBJECT ${ARGN})
  bench_options(${target})
  if(precision STREQUAL f64)
    target_compile_definitions(${target} PRIVATE BENCH_DOUBLES)
  endif()
endfunction()

file(GLOB sources CONFIGURE_DEPENDS *.c *.cpp against/*.c kernels/*.c kernels/*/*.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(hexhit_bench STATIC ${sources})
bench_options(hexhit_bench)
target_link_libraries(hexhit_bench PUBLIC hexhit_options PRIVATE benchmark::benchmark ${CMAKE_DL_LIBS})
if(benchmark_VERSION VERSION_LESS 1.8)
  target_compile_definitions(hexhit_bench PRIVATE MIN_TIME_UNIT="")
else()
  target_compile_definitions(hexhit_bench PRIVATE MIN_TIME_UNIT="s")
endif()

include(peers/peers.cmake)
file(GLOB parts CONFIGURE_DEPENDS kernels/*/part.cmake)
foreach(part IN LISTS parts)
  include(${part})
endforeach()

file(GLOB library_calls CONFIGURE_DEPENDS kernels/*/library.c)
bench_objects(hexhit_bench_f64 f64 ${library_calls_f64})
target_sources(hexhit_bench PRIVATE $<TARGET_OBJECTS:hexhit_bench_f64>)

include(fallback/fallback.cmake)
include(against/against.cmake)

add_executable(hexhit-bench main.c)
hexhit_options(hexhit-bench)
set_target_properties(hexhit-bench PROPERTIES LINKER_LANGUAGE C)
target_link_libraries(hexhit-bench PRIVATE hexhit_bench)
install(TARGETS hexhit-bench)

if(HEXHIT_TESTS)
  add_subdirectory(tests)
endif()
