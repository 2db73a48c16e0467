gridworld_add_plugin(alice_plugin ../classmate_plugin.cpp sprites/my_bug.svg)
target_compile_definitions(alice_plugin PRIVATE STUDENT="Alice" TURN=1)
