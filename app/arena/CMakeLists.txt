add_library(mancala_arena STATIC
    engine_process.cpp
    entrants.cpp
    journal.cpp
    outside_engine.cpp
    results.cpp
    scale_cache.cpp
    tournament_plan.cpp
)
target_link_libraries(mancala_arena PUBLIC mancala_weights)
