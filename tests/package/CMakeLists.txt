gridworld_add_tests(package_tests package LIBRARIES gridworld_widgets)
target_compile_definitions(package_tests PRIVATE
    BUILD_DIR="${PROJECT_BINARY_DIR}"
    COMPILER="${CMAKE_CXX_COMPILER}"
    COMPILER_FLAGS="${CMAKE_CXX_FLAGS}"
    VERSION="${PROJECT_VERSION}")
add_dependencies(package_tests gridworld gridworld-cli)
