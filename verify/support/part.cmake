target_link_libraries(hexhit_support PRIVATE PkgConfig::POPT)
