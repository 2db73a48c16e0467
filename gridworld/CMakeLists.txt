_gridworld_add_library(gridworld_core Core gridworld-core)
_gridworld_tune_for_acts(gridworld_core)
target_link_libraries(gridworld_core PUBLIC Qt6::Core PRIVATE ${CMAKE_DL_LIBS})
target_compile_definitions(gridworld_core PRIVATE GRIDWORLD_BUILDING_CORE)
target_include_directories(gridworld_core
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
    PRIVATE .)

# Users' calls of rand() and its relatives go to core/rand_source.cpp, and from there to their world's generator.
# The linkers of Apple and Microsoft have no such option.
if(NOT APPLE AND NOT MSVC)
    target_link_options(gridworld_core INTERFACE LINKER:--wrap=rand)
endif()
if(UNIX AND NOT APPLE)
    target_link_options(gridworld_core INTERFACE LINKER:--wrap=random,--wrap=lrand48,--wrap=drand48)
endif()

# libbacktrace gives the line at which an actor crashed. Debian's GCC has it, in folders that only the compiler knows.
execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=libbacktrace.a
                OUTPUT_VARIABLE backtrace_library OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
cmake_path(REPLACE_FILENAME backtrace_library include/backtrace.h OUTPUT_VARIABLE backtrace_header)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND IS_ABSOLUTE "${backtrace_header}" AND EXISTS "${backtrace_header}")
    target_link_libraries(gridworld_core PRIVATE ${backtrace_library})
    target_link_options(gridworld_core PRIVATE LINKER:--exclude-libs,libbacktrace.a)
    set_property(SOURCE core/crash_location.cpp PROPERTY COMPILE_DEFINITIONS
        GRIDWORLD_BACKTRACE_HEADER="${backtrace_header}")
endif()

target_sources(gridworld_core PRIVATE
    # The headers that moc reads.
    include/gridworld/actor.h
    include/gridworld/bug.h
    include/gridworld/critter.h
    include/gridworld/flower.h
    include/gridworld/rock.h
    include/gridworld/stackable_actor.h

    core/actor.cpp
    core/actor_listing.cpp
    core/actor_pool.cpp
    core/actor_stacks.cpp
    core/actor_store.cpp
    core/actor_type.cpp
    core/actors.cpp
    core/array_fitter.cpp
    core/bug.cpp
    core/cancellation.cpp
    core/cell_array.cpp
    core/cell_layer.cpp
    core/cell_store.cpp
    core/class_identity.cpp
    core/color.cpp
    core/crash_location.cpp
    core/crash_notice.cpp
    core/critter.cpp
    core/declared_value.cpp
    core/diffusion.cpp
    core/distributions.cpp
    core/empty_cell_index.cpp
    core/entry_names.cpp
    core/error.cpp
    core/exceptions.cpp
    core/flower.cpp
    core/games.cpp
    core/grid.cpp
    core/grid_neighborhoods.cpp
    core/grid_shape.cpp
    core/handle_table.cpp
    core/hash_storage.cpp
    core/histogram.cpp
    core/layer_store.cpp
    core/layers.cpp
    core/legacy_rules.cpp
    core/location.cpp
    core/measures.cpp
    core/rand_source.cpp
    core/random.cpp
    core/registry.cpp
    core/registry_contents.cpp
    core/reporting.cpp
    core/rock.cpp
    core/running_act.cpp
    core/scenario_set_up.cpp
    core/snapshot.cpp
    core/stepper.cpp
    core/users_code.cpp
    core/turn_groups.cpp
    core/type_listing.cpp
    core/world.cpp
    core/world_index.cpp
    core/world_listener.cpp
    core/world_state.cpp

    sides/actor_summary.cpp
    sides/alliances.cpp
    sides/chronicle.cpp
    sides/generated_side_names.cpp
    sides/grid_generator.cpp
    sides/nearest_source_map.cpp
    sides/parameters.cpp
    sides/provinces.cpp
    sides/public_functions.cpp
    sides/ranking.cpp
    sides/recoloring.cpp
    sides/rival_index.cpp
    sides/route_field.cpp
    sides/series.cpp
    sides/side_class_counts.cpp
    sides/side_colors.cpp
    sides/side_names.cpp
    sides/side_table.cpp

    ground/ground_kind.cpp
    ground/ground_map.cpp
    ground/land_draft.cpp
    ground/land_generator.cpp
    ground/land_shapes.cpp

    paths/free_regions.cpp
    paths/path_finder.cpp
    paths/path_search.cpp
    paths/unreachable_cache.cpp

    text/class_name.cpp
    text/csv_cell.cpp
    text/csv_reader.cpp
    text/line_reader.cpp
    text/names.cpp
    text/numbers.cpp
    text/quoting.cpp
    text/shown_text.cpp
    text/words.cpp

    reflection/lists.cpp
    reflection/meta_types.cpp
    reflection/methods.cpp
    reflection/optionals.cpp
    reflection/properties.cpp
    reflection/value_formatting.cpp
    reflection/value_kinds.cpp
    reflection/value_parsing.cpp

    files/actor_lines.cpp
    files/actor_table.cpp
    files/files.cpp
    files/layer_lines.cpp
    files/output_file.cpp
    files/side_sections.cpp
    files/stats_writer.cpp
    files/table_columns.cpp
    files/table_header.cpp
    files/table_parser.cpp
    files/table_reader.cpp
    files/table_writer.cpp
    files/text_map.cpp
    files/version_3_sections.cpp
    files/world_header.cpp
    files/world_reader.cpp
    files/world_sections.cpp
    files/world_source.cpp
    files/world_writer.cpp

    history/actor_trace.cpp
    history/history.cpp
    history/partial_step.cpp
    history/past_replay.cpp
    history/recorder.cpp
    history/records.cpp
    history/replay_check.cpp
    history/replaying.cpp
    history/run_snapshot.cpp
    history/samples.cpp
    history/saved_past.cpp
    history/timeline.cpp
    history/twin_runs.cpp
    history/world_digest.cpp)
_gridworld_add_sprites(gridworld_core actor bug critter flower rock tile)

# What our own programs get beyond the public headers. It is all in the namespace gridworld::host, and none of it is
# installed. Their include path has only a stand-in for each header in this list, so they can reach no other.
set(host_headers
    core/actor_place.h
    core/actors.h
    core/cancellation.h
    core/class_identity.h
    core/crash_notice.h
    core/exceptions.h
    core/games.h
    core/histogram.h
    core/layers.h
    core/legacy_rules.h
    core/measures.h
    core/rand_source.h
    core/reporting.h
    core/running_act.h
    core/snapshot.h
    core/users_code.h
    files/formats.h
    files/output_file.h
    files/text_map.h
    history/actor_trace.h
    history/history.h
    history/partial_step.h
    history/records.h
    history/replay_check.h
    history/replaying.h
    history/run_snapshot.h
    history/samples.h
    history/saved_past.h
    history/timeline.h
    history/twin_runs.h
    history/world_digest.h
    reflection/reflection.h
    reflection/value_text.h
    sides/actor_summary.h
    sides/alliances.h
    sides/chronicle.h
    sides/chronicle_memory.h
    sides/provinces.h
    sides/ranking.h
    sides/series.h
    sides/side_colors.h
    sides/side_names.h
    text/class_name.h
    text/csv_cell.h
    text/csv_reader.h
    text/fixed_text.h
    text/line_reader.h
    text/named_lists.h
    text/names.h
    text/numbers.h
    text/quoting.h
    text/shown_text.h
    text/words.h)
foreach(header IN LISTS host_headers)
    file(CONFIGURE OUTPUT host/${header} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n")
endforeach()
add_library(gridworld_host INTERFACE)
target_link_libraries(gridworld_host INTERFACE gridworld_core)
target_include_directories(gridworld_host INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/host)
