_gridworld_add_part(film
    cards.cpp
    film_plan.cpp
    film_recorder.cpp
    film_writer.cpp)
target_link_libraries(gridworld_film PUBLIC gridworld_paint)
