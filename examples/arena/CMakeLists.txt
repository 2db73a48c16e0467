# The referee compiles these by itself. This holds them to our warnings, and lets the linter see them.
set(kit ${PROJECT_SOURCE_DIR}/app/arena/kit)
add_library(arena_examples OBJECT archers.cpp foot.cpp horse.cpp ${kit}/strategy.cpp)
target_include_directories(arena_examples PRIVATE ${kit})
target_compile_features(arena_examples PRIVATE cxx_std_20)
set_target_properties(arena_examples PROPERTIES AUTOMOC OFF UNITY_BUILD OFF)
