add_library(mancala_variants STATIC
    plain_causes.cpp
    recorded_games.cpp
    rule_draft.cpp
    rule_questions.cpp
    variant_folder.cpp
    variant_trial.cpp
)
target_link_libraries(mancala_variants PUBLIC mancala_catalogue)
