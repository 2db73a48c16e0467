_gridworld_add_library(gridworld_core Core gridworld-core)
_gridworld_tune_for_acts(gridworld_core)
target_link_libraries(gridworld_core PUBLIC Qt6::Core PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(gridworld_core PRIVATE GRIDWORLD_BUILDING_CORE)
target_include_directories(gridworld_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE . src)

# Users' calls of rand() and its relatives go to src/engine/rand_source.cpp, and from there to their world's generator.
# The linkers of Apple and Microsoft have no such option.
if(NOT APPLE AND NOT MSVC)
    target_link_options(gridworld_core INTERFACE LINKER:--wrap=rand)
endif()
if(UNIX AND NOT APPLE)
    target_link_options(gridworld_core INTERFACE LINKER:--wrap=random,--wrap=lrand48,--wrap=drand48)
endif()

target_sources(gridworld_core PRIVATE
    # The headers that moc reads.
    include/gridworld/actor.h
    include/gridworld/bug.h
    include/gridworld/critter.h
    include/gridworld/flower.h
    include/gridworld/rock.h

    src/actor.cpp
    src/actor_type.cpp
    src/bug.cpp
    src/cell_layer.cpp
    src/color.cpp
    src/critter.cpp
    src/declared_value.cpp
    src/error.cpp
    src/flower.cpp
    src/grid.cpp
    src/grid_generator.cpp
    src/grid_neighborhoods.cpp
    src/grid_shape.cpp
    src/location.cpp
    src/parameters.cpp
    src/random.cpp
    src/registry.cpp
    src/registry_scenarios.cpp
    src/rock.cpp
    src/world.cpp
    src/world_rules.cpp

    src/engine/actor_pool.cpp
    src/engine/actors.cpp
    src/engine/cell_array.cpp
    src/engine/cell_store.cpp
    src/engine/class_identity.cpp
    src/engine/counts.cpp
    src/engine/crash_notice.cpp
    src/engine/empty_cell_index.cpp
    src/engine/generated_side_names.cpp
    src/engine/handle_table.cpp
    src/engine/hash_storage.cpp
    src/engine/layer_store.cpp
    src/engine/layers.cpp
    src/engine/legacy_rules.cpp
    src/engine/measures.cpp
    src/engine/rand_source.cpp
    src/engine/rival_index.cpp
    src/engine/running_act.cpp
    src/engine/side_colors.cpp
    src/engine/side_names.cpp
    src/engine/side_table.cpp
    src/engine/snapshot.cpp
    src/engine/stepping.cpp
    src/engine/users_code.cpp
    src/engine/world_state.cpp

    src/ground/ground_kind.cpp
    src/ground/ground_map.cpp
    src/ground/land_draft.cpp
    src/ground/land_generator.cpp
    src/ground/land_shapes.cpp
    src/ground/world_ground.cpp

    src/paths/free_regions.cpp
    src/paths/path_finder.cpp
    src/paths/path_search.cpp
    src/paths/route_field.cpp
    src/paths/unreachable_cache.cpp

    src/reflection/lists.cpp
    src/reflection/meta_types.cpp
    src/reflection/methods.cpp
    src/reflection/optionals.cpp
    src/reflection/properties.cpp
    src/reflection/value_formatting.cpp
    src/reflection/value_kinds.cpp
    src/reflection/value_parsing.cpp

    support/cancellation.cpp
    support/class_name.cpp
    support/csv_cell.cpp
    support/deep_stack.cpp
    support/exceptions.cpp
    support/lock_file.cpp
    support/names.cpp
    support/numbers.cpp
    support/output_file.cpp
    support/quoting.cpp
    support/reporting.cpp
    support/shown_text.cpp)
add_subdirectory(src/files)
add_subdirectory(src/history)
_gridworld_add_sprites(gridworld_core actor bug critter flower rock tile)

# What our own programs get beyond the public headers: "host/..." and "support/...". Neither is installed. The headers
# under src/ stay out of their reach, and the engine's classes are not even exported.
add_library(gridworld_host INTERFACE)
target_link_libraries(gridworld_host INTERFACE gridworld_core)
target_include_directories(gridworld_host INTERFACE .)
