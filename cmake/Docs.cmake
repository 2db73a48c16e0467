# Defines the target `docs`, which builds the API reference from the comments in the installed headers.

file(GLOB headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/gridworld/include/gridworld/*.h)
get_property(published GLOBAL PROPERTY GRIDWORLD_PUBLISHED_HEADERS)
list(APPEND headers ${published})
list(JOIN headers "\" \"" inputs)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/docs/inputs CONTENT "INPUT = \"${inputs}\"\n")

# Doxygen is looked for only when the target is built, so it can be installed after CMake has run.
add_custom_target(docs
    COMMAND ${CMAKE_COMMAND} -E env GRIDWORLD_VERSION=${PROJECT_VERSION} GRIDWORLD_DOCS=${PROJECT_BINARY_DIR}/docs
            doxygen docs/Doxyfile
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    VERBATIM)
