# The counting build: the library's sources again, with COUNT_FALLBACKS defined. They are joined into
# one object, whose symbols are then made local so that they cannot meet the real library's. Each
# kernel's NAME_LIBRARY alone stays visible, as NAME_COUNTING_LIBRARY.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/core/src/*.c)
bench_objects(hexhit_counting f32 ${core_sources} ${library_calls})
bench_objects(hexhit_counting_f64 f64 ${library_calls_f64})
foreach(target hexhit_counting hexhit_counting_f64)
  foreach(source IN LISTS library_calls)
    string(REGEX REPLACE ".*/([^/]+)/library\\.c$" "\\1" name ${source})
    string(TOUPPER ${name} name)
    target_compile_definitions(${target} PRIVATE ${name}_LIBRARY=${name}_COUNTING_LIBRARY)
  endforeach()
  target_compile_options(${target} PRIVATE -O1 -fno-sanitize=all -fno-lto
                         -include ${CMAKE_CURRENT_LIST_DIR}/hook.h)
  # The linters know these files from their first build.
  set_target_properties(${target} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()

set(objects $<TARGET_OBJECTS:hexhit_counting> $<TARGET_OBJECTS:hexhit_counting_f64>)
add_custom_command(OUTPUT counting.o COMMAND_EXPAND_LISTS VERBATIM
  COMMAND ${CMAKE_LINKER} -r -o joined.o ${objects}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=*_COUNTING_LIBRARY joined.o counting.o
  DEPENDS hexhit_counting hexhit_counting_f64 ${objects})
target_sources(hexhit_bench PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/counting.o)
