# For the part.cmake of each kernel, whose peers are in peers/ beside it.
#
# Each peer is an object with flags of its own. They never reach the linker, where -ffast-math would
# turn subnormals off for the whole program.
function(bench_peer name source precisions)
  foreach(precision IN LISTS precisions)
    set(target hexhit_peer_${name}_${precision})
    bench_objects(${target} ${precision} ${CMAKE_CURRENT_LIST_DIR}/peers/${source})
    target_compile_options(${target} PRIVATE ${ARGN})
    target_sources(hexhit_bench PRIVATE $<TARGET_OBJECTS:${target}>)
  endforeach()
endfunction()

# The sets are those of FOR_EACH_PEER_ISA in peers.h.
set(isa_flags_avx2 -mavx2 -mfma)
set(isa_flags_avx512 -mavx512f -mavx512dq -mavx512bw -mavx512vl -mfma -mprefer-vector-width=512)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(peer_isas sse2 avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(peer_isas neon)
else()
  set(peer_isas scalar)
endif()

# The peers that every kernel has, and its calls into the library on doubles.
function(bench_kernel precisions)
  cmake_path(GET CMAKE_CURRENT_LIST_DIR FILENAME kernel)
  bench_peer(${kernel}_textbook textbook.c "${precisions}" -O2)
  foreach(isa IN LISTS peer_isas)
    # Sanitizers would stop the vectoriser, and with LTO an object holds no machine code to inspect.
    set(flags ${isa_flags_${isa}} -O3 -funroll-loops -fno-sanitize=all -fno-lto)
    set(fast ${flags} -ffast-math -ffp-contract=fast)
    bench_peer(${kernel}_autovec_${isa} autovec.c "${precisions}" -DISA=${isa} ${fast})
    bench_peer(${kernel}_autovec_double_${isa} autovec.c "${FLOATS}" -DISA=double_${isa} -DWIDENS
               ${fast})
    bench_peer(${kernel}_copy_${isa} copy.c "${precisions}" -DISA=${isa} ${flags})
  endforeach()
  if(f64 IN_LIST precisions)
    set(library_calls_f64 ${library_calls_f64} ${CMAKE_CURRENT_LIST_DIR}/library.c PARENT_SCOPE)
  endif()
endfunction()

# `library` is the target to link, which exists only if the package was found.
# `takes` is BOTH or FLOATS.
function(bench_optional_peer name source library takes)
  string(TOUPPER ${name} prefix)
  if(TARGET ${library})
    bench_peer(${name} ${source} "${${takes}}")
    foreach(precision IN LISTS ${takes})
      target_link_libraries(hexhit_peer_${name}_${precision} PRIVATE ${library})
    endforeach()
    target_link_libraries(hexhit_bench PRIVATE ${library})
    target_compile_definitions(hexhit_bench PRIVATE "${prefix}_PEER=IN_${takes}(${prefix}_CALLS)")
  else()
    message(STATUS "hexhit-bench will skip ${name}, which is not installed")
    target_compile_definitions(hexhit_bench PRIVATE ${prefix}_PEER=NULL)
  endif()
endfunction()
