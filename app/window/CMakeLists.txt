_gridworld_add_part(widgets
    docks.cpp
    full_screen.cpp
    history_budget.cpp
    launch.cpp
    main_window.cpp
    view_actions.cpp
    common/actions.cpp
    common/background_job.cpp
    common/controls.cpp
    common/file_dialogs.cpp
    common/folding_section.cpp
    common/icons.cpp
    common/live_fields.cpp
    common/plain_text.cpp
    common/plot_axes.cpp
    common/task_waiting.cpp
    common/theme.cpp
    dialogs/amount_table.cpp
    dialogs/arguments_dialog.cpp
    dialogs/film_dialog.cpp
    dialogs/generator_dialog.cpp
    dialogs/ground_chooser.cpp
    dialogs/manual_dialog.cpp
    dialogs/map_import_dialog.cpp
    dialogs/new_actor_dialog.cpp
    dialogs/rules_chooser.cpp
    dialogs/scenario_gallery.cpp
    dialogs/shortcuts_dialog.cpp
    dialogs/world_preview.cpp
    document/autosave.cpp
    document/document.cpp
    document/exports.cpp
    document/file_actions.cpp
    document/hidden_state_warning.cpp
    document/layer_menu.cpp
    document/stall_guard.cpp
    document/world_command.cpp
    experiment/curves_plot.cpp
    experiment/experiment_dialog.cpp
    experiment/experiment_run.cpp
    experiment/findings.cpp
    experiment/heat_map.cpp
    experiment/plan_form.cpp
    experiment/results_plot.cpp
    experiment/results_view.cpp
    experiment/run_table.cpp
    map/banner.cpp
    map/brush.h
    map/cell_menu.cpp
    map/color_picker.cpp
    map/edit_actions.cpp
    map/game_input.cpp
    map/map_animation.cpp
    map/map_input.cpp
    map/map_overlay.cpp
    map/map_view.cpp
    map/minimap.cpp
    map/name_editor.cpp
    map/place_menu.cpp
    map/side_card.cpp
    map/tool_set.cpp
    map/tools.cpp
    map/victory_card.cpp
    map/what_if_bar.cpp
    panels/actor_summary.cpp
    panels/chart_painter.cpp
    panels/chart_panel.cpp
    panels/chart_scales.cpp
    panels/charts.cpp
    panels/chronicle_panel.cpp
    panels/compass.cpp
    panels/flash_legend.cpp
    panels/headline_bar.cpp
    panels/histogram_panel.cpp
    panels/inspector_panel.cpp
    panels/layer_bar.cpp
    panels/life_view.cpp
    panels/log_panel.cpp
    panels/measure_list.cpp
    panels/note_list.cpp
    panels/palette_panel.cpp
    panels/rule_row.cpp
    panels/rules_panel.cpp
    panels/run_bar.cpp
    panels/standings_panel.cpp
    panels/status_bar.cpp
    panels/timeline_bar.cpp
    plugins/build_panel.cpp
    plugins/plugin_host.cpp
    plugins/plugin_watcher.cpp
    plugins/project_actions.cpp
    plugins/project_world.cpp)
target_link_libraries(gridworld_widgets
    PUBLIC gridworld_experiment gridworld_outputs gridworld_session Qt6::Widgets
    PRIVATE Qt6::Concurrent Qt6::Svg)
target_compile_definitions(gridworld_widgets PRIVATE GRIDWORLD_VERSION="${PROJECT_VERSION}")
target_precompile_headers(gridworld_widgets PRIVATE <QtWidgets> <future> <session/simulation.h>)
if(NOT MSVC)
    target_compile_options(gridworld_widgets PRIVATE $<$<CONFIG:Release>:-Og>)
endif()
file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(gridworld_widgets icons PREFIX /gridworld BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(gridworld_widgets manual PREFIX /gridworld BASE ${PROJECT_SOURCE_DIR} FILES ${manual})

# The window as users link it: all of the above, behind gridworld::Runner.
_gridworld_add_library(gridworld_window Window gridworld-window)
target_sources(gridworld_window PRIVATE runner.cpp)
_gridworld_publish_headers(gridworld_window gridworld runner.h)
target_compile_definitions(gridworld_window PRIVATE GRIDWORLD_BUILDING_WINDOW)
target_link_libraries(gridworld_window PUBLIC gridworld_actors PRIVATE gridworld_widgets)

add_executable(gridworld WIN32 main.cpp)
target_link_libraries(gridworld PRIVATE gridworld_window)
