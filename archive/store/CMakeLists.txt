add_library(mancala_store STATIC
    backlog.cpp
    backup.cpp
    collection_file.cpp
    columns.cpp
    database.cpp
    notices.cpp
    pages.cpp
    played_rules.cpp
    rule_files.cpp
    salvage.cpp
    schema.cpp
    scorekeeping.cpp
    store.cpp
    store_file.cpp
    store_thread.cpp
    unfinished.cpp
)
set_target_properties(mancala_store PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 15)
target_link_libraries(mancala_store PUBLIC mancala_files Qt6::Sql)
