# These use only what an installed GridWorld offers.
if(NOT WIN32)
    # On Windows the programs stay beside GridWorld's DLLs, or they wouldn't find them.
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples/bin)
endif()
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/examples/bin)

add_subdirectory(arena)
add_subdirectory(game)
add_subdirectory(greyjoy)
add_subdirectory(lights)
add_subdirectory(marking)
add_subdirectory(tutorial)
