# How our own targets are compiled. These are settings of this directory, so none of them reaches a project
# that includes this one or links its libraries.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_AUTOMOC ON)
# moc needs no library to be built first, so a target can be compiled while those that it links still are.
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)

# A newer compiler's new warnings shouldn't stop a user's build. Warnings are therefore errors only with GCC 12, which
# CI uses, or when GRIDWORLD_WERROR is set.
set(strict OFF)
if(PROJECT_IS_TOP_LEVEL AND CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION MATCHES "^12\\.")
    set(strict ON)
endif()
option(GRIDWORLD_WERROR "Treat compiler warnings as errors" ${strict})

# Most of the time spent compiling a small file goes to Qt's headers, so files are compiled in batches (a unity build)
# that read the headers once. Names in anonymous namespaces must therefore differ within a target.
option(GRIDWORLD_BATCH_BUILD "Compile files in batches, and with precompiled headers" ON)
set(CMAKE_UNITY_BUILD ${GRIDWORLD_BATCH_BUILD})
if(NOT DEFINED CMAKE_UNITY_BUILD_BATCH_SIZE OR NOT PROJECT_IS_TOP_LEVEL)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)
endif()
if(NOT GRIDWORLD_BATCH_BUILD)
    set(CMAKE_DISABLE_PRECOMPILE_HEADERS ON)
endif()

if(MSVC)
    add_compile_options(/W4 /wd4251 /wd4275 /utf-8 $<$<BOOL:${GRIDWORLD_WERROR}>:/WX>)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Woverloaded-virtual -Wnon-virtual-dtor
                        $<$<BOOL:${GRIDWORLD_WERROR}>:-Werror>)
    # A fused multiply-add rounds differently, and a run must be the same on every processor.
    add_compile_options(-ffp-contract=off)
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # These options let calls within and between our shared libraries skip the dynamic linker's indirection.
    add_compile_options(-fno-semantic-interposition -fno-plt)
    add_link_options(LINKER:-Bsymbolic-functions)
endif()

include(CheckIPOSupported)
check_ipo_supported(RESULT GRIDWORLD_HAS_LTO LANGUAGES CXX)

# _gridworld_tune_for_acts(<target>): adds optimisations for a library whose code runs during a world's step.
function(_gridworld_tune_for_acts target)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_RELEASE ${GRIDWORLD_HAS_LTO})
    # Without this, GCC packs a Location's two ints into a vector register, and unpacking them costs more than it saves.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
    # During link-time optimisation, GCC no longer treats QHash as system code, and warns of a size that can't occur.
    target_link_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-alloc-size-larger-than>)
endfunction()

# _gridworld_add_library(<target> <export name> <file name>): adds one of the shared libraries that users link.
function(_gridworld_add_library target export_name file_name)
    add_library(${target} SHARED)
    add_library(GridWorld::${export_name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES
        EXPORT_NAME ${export_name}
        OUTPUT_NAME ${file_name}
        # Releases are compatible in source but not in binary form, so each release has its own SOVERSION.
        SOVERSION ${PROJECT_VERSION})
    target_compile_features(${target} PUBLIC cxx_std_20)
endfunction()

# _gridworld_publish_headers(<target> <directory> <header>...): lets users of <target> write
# #include <<directory>/<header>> for headers that lie beside their sources, and installs them there.
# Headers that aren't listed stay out of other targets' reach.
function(_gridworld_publish_headers target directory)
    set(root ${CMAKE_CURRENT_BINARY_DIR}/include)
    foreach(header IN LISTS ARGN)
        file(CONFIGURE OUTPUT ${root}/${directory}/${header}
             CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
        set_property(GLOBAL APPEND PROPERTY GRIDWORLD_PUBLISHED_HEADERS ${CMAKE_CURRENT_SOURCE_DIR}/${header})
    endforeach()
    target_sources(${target} PRIVATE ${ARGN})
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${root}>)
    install(FILES ${ARGN} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/${directory})
endfunction()

# _gridworld_add_sprites(<target> <name>...): builds resources/sprites/<name>.svg into <target> as
# :/gridworld/sprites/<name>.svg.
function(_gridworld_add_sprites target)
    list(TRANSFORM ARGN REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/resources/sprites/\\1.svg" OUTPUT_VARIABLE files)
    list(GET ARGN 0 first)
    qt_add_resources(${target} sprites_${first} PREFIX /gridworld BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
