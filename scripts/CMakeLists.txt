add_subdirectory(report)
add_subdirectory(explorer)

if(HEXHIT_TESTS)
  hexhit_pytest(scripts tests)
endif()
