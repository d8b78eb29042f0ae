find_package(CLI11 2.1 REQUIRED)

add_executable(mancala-engine
    analysis.cpp
    arguments.cpp
    bench_command.cpp
    book_command.cpp
    census_command.cpp
    endgames_command.cpp
    explore_command.cpp
    file_reading.cpp
    folder_output.cpp
    layout.cpp
    learn_command.cpp
    levels_command.cpp
    listings.cpp
    main.cpp
    match_command.cpp
    puzzles_command.cpp
    record_command.cpp
    report_answer.cpp
    rules_command.cpp
    self_play_command.cpp
    solve_command.cpp
    tournament_command.cpp
    train_command.cpp
    uci_command.cpp
    watch.cpp
    work_folder.cpp
)
target_link_libraries(mancala-engine PRIVATE mancala_arena mancala_catalogue mancala_records CLI11::CLI11)
target_compile_definitions(mancala-engine PRIVATE MANCALA_VERSION="${PROJECT_VERSION}")

# CLI11 is nearly all of this file: it runs once, and takes several times as long to optimise.
set_source_files_properties(arguments.cpp PROPERTIES
    COMPILE_OPTIONS "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>")
