# The rules for `cmake --install`. No installed file contains the prefix's path, so an installation can be moved.
# The headers that lie beside their sources are installed by _gridworld_publish_headers.

include(CMakePackageConfigHelpers)

set(libraries gridworld_core gridworld_actors gridworld_window)
set(programs gridworld gridworld-cli)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/GridWorld)

if(APPLE)
    set(origin @loader_path)
else()
    set(origin $ORIGIN)
endif()
file(RELATIVE_PATH libraries_from_programs ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
set_target_properties(${libraries} PROPERTIES INSTALL_RPATH ${origin})
set_target_properties(${programs} PROPERTIES INSTALL_RPATH ${origin}/${libraries_from_programs})
# This lets the installed files find a Qt that is outside the system's folders.
set_target_properties(${libraries} ${programs} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)

install(TARGETS ${programs})
install(TARGETS ${libraries} EXPORT GridWorldTargets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY gridworld/include/gridworld TYPE INCLUDE)
install(DIRECTORY docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gridworld PATTERN Doxyfile EXCLUDE)
install(DIRECTORY actors/models DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gridworld PATTERN CMakeLists.txt EXCLUDE)

install(DIRECTORY app/arena/bosses examples/arena examples/greyjoy examples/lights examples/marking
        DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/gridworld/examples USE_SOURCE_PERMISSIONS PATTERN CMakeLists.txt EXCLUDE)
install(FILES resources/desktop/gridworld.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/gridworld.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/gridworld.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

# The build tree is a package too, so that a project can use a GridWorld that was never installed.
set(built_package ${PROJECT_BINARY_DIR}/lib/cmake/GridWorld)
export(EXPORT GridWorldTargets NAMESPACE GridWorld:: FILE ${built_package}/GridWorldTargets.cmake)
foreach(name GridWorldConfig.cmake GridWorldFunctions.cmake)
    configure_file(cmake/${name} ${built_package}/${name} COPYONLY)
endforeach()
write_basic_package_version_file(${built_package}/GridWorldConfigVersion.cmake COMPATIBILITY SameMajorVersion)

install(EXPORT GridWorldTargets NAMESPACE GridWorld:: DESTINATION ${package_dir})
install(FILES cmake/GridWorldConfig.cmake cmake/GridWorldFunctions.cmake ${built_package}/GridWorldConfigVersion.cmake
        DESTINATION ${package_dir})

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_NAME gridworld)
    set(CPACK_PACKAGE_CONTACT "GridWorld for C++")
    set(CPACK_PACKAGE_DESCRIPTION "The window, the command line, and the libraries and headers for writing actors.")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION education)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # The linked libraries are found automatically. These further packages are needed to show a window on X11 or Wayland
    # in the desktop's colours, to read pictures, and to build a project that `gridworld-cli new` wrote.
    string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS
        qt6-qpa-plugins qt6-wayland qt6-gtk-platformtheme qt6-image-formats-plugins
        "qt6-base-dev (>= 6.4)" "g++ (>= 4:12)" "cmake (>= 3.22)" make)
    set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, python3, fonts-dejavu-core, hicolor-icon-theme, shared-mime-info")
    include(CPack)
endif()
