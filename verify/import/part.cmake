pkg_check_modules(EXPAT REQUIRED IMPORTED_TARGET expat)
# libcsv has no pkg-config file.
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)
target_include_directories(hexhit_import SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(hexhit_import PRIVATE PkgConfig::EXPAT ${CSV_LIBRARY})
