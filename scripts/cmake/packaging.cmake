# The manual, and what `cpack` builds: a .deb and a tarball.
install(FILES README.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The hexhit maintainers")
set(CPACK_PACKAGE_VENDOR "hexhit")
set(CPACK_PACKAGE_DESCRIPTION "A C library that is never wrong about whether two circles touch, or which hexagon
is under a point, and programs that check, time and plot any implementation.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc, g++, libc6-dev, nodejs") # for --impl FILE
if(HEXHIT_REPORT)
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "python3, python3-numpy, python3-matplotlib, python3-jinja2")
endif()
include(CPack)
