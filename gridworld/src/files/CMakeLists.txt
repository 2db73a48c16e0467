target_sources(gridworld_core PRIVATE
    actor_lines.cpp
    actor_table.cpp
    csv_reader.cpp
    files.cpp
    line_reader.cpp
    stats_writer.cpp
    table_columns.cpp
    table_header.cpp
    table_parser.cpp
    table_reader.cpp
    table_writer.cpp
    words.cpp
    world_header.cpp
    world_reader.cpp
    world_source.cpp
    world_writer.cpp)
