# Each fuzz_NAME.c is a libFuzzer program, which scripts/fuzz builds and runs. In any other build
# they are only compiled, so that they stay in step with the code.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  if(HEXHIT_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
  endif()
  hexhit_options(${name})
  target_link_libraries(${name} PRIVATE hexhit_cli)
endforeach()
