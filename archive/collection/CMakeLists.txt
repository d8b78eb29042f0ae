add_library(mancala_collection STATIC
    collected_game.cpp
    collection.cpp
    game_import.cpp
    practice.cpp
    query.cpp
    stored_review.cpp
)
target_link_libraries(mancala_collection PUBLIC mancala_catalogue mancala_records mancala_store)
