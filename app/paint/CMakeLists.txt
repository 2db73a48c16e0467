_gridworld_add_part(paint
    armies.cpp
    border_sweep.cpp
    bubbles.cpp
    camera.cpp
    figure_painter.cpp
    flash_painter.cpp
    frame_maker.cpp
    gif_recorder.cpp
    gif_writer.cpp
    ground_colors.cpp
    labels.cpp
    land_painter.cpp
    layer_palette.cpp
    leaderboard.cpp
    map_painter.cpp
    news.cpp
    relief_glyphs.cpp
    sprite_cache.cpp
    stripes.cpp
    viewport.cpp)
target_link_libraries(gridworld_paint PUBLIC gridworld_catalog Qt6::Gui PRIVATE Qt6::Svg)
if(GIF_FOUND)
    target_link_libraries(gridworld_paint PRIVATE GIF::GIF)
    target_compile_definitions(gridworld_paint PRIVATE GRIDWORLD_HAS_GIFLIB)
endif()
if(NOT MSVC)
    target_compile_options(gridworld_paint PRIVATE $<$<CONFIG:Release>:-O3>)
endif()
