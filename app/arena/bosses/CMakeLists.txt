# The arena's bosses are ordinary entries, which are compiled here so that a match needn't wait for them.
add_custom_target(gridworld_bosses)
foreach(boss squire baron duke king)
    add_executable(gridworld_${boss} ${boss}.cpp)
    target_include_directories(gridworld_${boss} PRIVATE ../kit)
    target_compile_features(gridworld_${boss} PRIVATE cxx_std_20)
    if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
        # A sanitizer reserves far more address space than an entry is allowed.
        target_compile_options(gridworld_${boss} PRIVATE -fno-sanitize=all)
        target_link_options(gridworld_${boss} PRIVATE -fno-sanitize=all)
    endif()
    set_target_properties(gridworld_${boss} PROPERTIES
        AUTOMOC OFF
        OUTPUT_NAME ${boss}
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib/gridworld
        UNITY_BUILD OFF)
    add_dependencies(gridworld_bosses gridworld_${boss})
    install(TARGETS gridworld_${boss} DESTINATION ${CMAKE_INSTALL_LIBDIR}/gridworld)
endforeach()
