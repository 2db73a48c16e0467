gridworld_add_test(package LIBRARIES gridworld_widgets)
target_compile_definitions(package_test PRIVATE
    BUILD_DIR="${PROJECT_BINARY_DIR}"
    COMPILER="${CMAKE_CXX_COMPILER}"
    COMPILER_FLAGS="${CMAKE_CXX_FLAGS}"
    VERSION="${PROJECT_VERSION}")
add_dependencies(package_test gridworld gridworld-cli)
