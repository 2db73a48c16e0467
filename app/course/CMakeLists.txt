_gridworld_add_part(course
    answer_build.cpp
    build_folder.cpp
    build_kit.cpp
    exercise.cpp
    file_listing.cpp
    file_names.cpp
    handout.cpp
    mark_reports.cpp
    marker.cpp
    sources.cpp
    submission.cpp
    trace_comparison.cpp)
target_link_libraries(gridworld_course PUBLIC gridworld_plugins)
set_property(SOURCE build_kit.cpp PROPERTY COMPILE_DEFINITIONS
    GRIDWORLD_ACTORS_LIBRARY="$<TARGET_FILE_NAME:gridworld_actors>"
    GRIDWORLD_CORE_LIBRARY="$<TARGET_FILE_NAME:gridworld_core>")

# Debian's CMake package for libzip fails unless libzip's tools are installed too.
find_library(GRIDWORLD_LIBZIP zip)
find_path(GRIDWORLD_LIBZIP_HEADERS zip.h)
if(GRIDWORLD_LIBZIP AND GRIDWORLD_LIBZIP_HEADERS)
    target_link_libraries(gridworld_course PRIVATE ${GRIDWORLD_LIBZIP})
    target_include_directories(gridworld_course SYSTEM PRIVATE ${GRIDWORLD_LIBZIP_HEADERS})
    set_property(SOURCE file_listing.cpp PROPERTY COMPILE_DEFINITIONS GRIDWORLD_HAS_LIBZIP)
endif()

target_sources(gridworld-cli PRIVATE cli/confinement_option.cpp cli/mark_command.cpp)
target_link_libraries(gridworld-cli PRIVATE gridworld_course)
