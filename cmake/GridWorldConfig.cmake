# find_package(GridWorld) reads this file. It provides the targets GridWorld::Core, GridWorld::Actors and
# GridWorld::Window, and the functions in GridWorldFunctions.cmake.

include(CMakeFindDependencyMacro)
find_dependency(Qt6 6.4 COMPONENTS Core)

include("${CMAKE_CURRENT_LIST_DIR}/GridWorldTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/GridWorldFunctions.cmake")
