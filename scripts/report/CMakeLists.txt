include(GNUInstallDirs)

# The launcher finds the package by a path from itself, so an installed prefix can be moved.
function(hexhit_launcher path package_folder)
  configure_file(hexhit-report.in ${path} @ONLY FILE_PERMISSIONS
                 OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
endfunction()

file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/hexhit)
file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/hexhit_report
     ${PROJECT_BINARY_DIR}/share/hexhit/hexhit_report SYMBOLIC)
hexhit_launcher(${PROJECT_BINARY_DIR}/bin/hexhit-report ../share/hexhit)

file(RELATIVE_PATH installed_packages ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/hexhit)
hexhit_launcher(${CMAKE_CURRENT_BINARY_DIR}/installed/hexhit-report ${installed_packages})
install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/installed/hexhit-report TYPE BIN COMPONENT report)
install(DIRECTORY hexhit_report DESTINATION ${CMAKE_INSTALL_DATADIR}/hexhit COMPONENT report
        PATTERN __pycache__ EXCLUDE)

hexhit_find_python(HEXHIT_REPORT_PYTHON "numpy, matplotlib, jinja2")
if(NOT HEXHIT_REPORT_PYTHON)
  message(STATUS "hexhit-report will need python3-numpy, python3-matplotlib and python3-jinja2")
endif()

if(HEXHIT_TESTS)
  hexhit_pytest(report tests)
endif()
