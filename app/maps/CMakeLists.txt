_gridworld_add_part(maps
    color_reading.cpp
    grey_reading.cpp
    imported_map.cpp
    layer_table.cpp
    map_scaling.cpp
    number_table_reader.cpp
    outline_reading.cpp
    picture_file.cpp
    picture_frame.cpp
    picture_reading.cpp
    piece_graph.cpp)
target_link_libraries(gridworld_maps PRIVATE Qt6::Gui)
if(NOT MSVC)
    target_compile_options(gridworld_maps PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
