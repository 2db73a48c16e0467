gridworld_add_test(map_scaling LIBRARIES gridworld_maps)
gridworld_add_test(picture_reading LIBRARIES gridworld_maps Qt6::Gui)
