add_library(mancala_catalogue STATIC
    atlas.cpp
    catalogue.cpp
    citations.cpp
    course.cpp
    entry.cpp
    glossary.cpp
    json_reader.cpp
    page.cpp
    search_index.cpp
    shipped_puzzles.cpp
    words.cpp
)
target_link_libraries(mancala_catalogue PUBLIC Qt6::Core mancala_engine)

# A new game needs only its folder, so the build looks for folders instead of listing them.
file(GLOB game_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/games/*/*"
    "${PROJECT_SOURCE_DIR}/resources/puzzles/*.json")
qt_add_resources(mancala_catalogue games
    PREFIX /
    BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES ${game_files}
        "${PROJECT_SOURCE_DIR}/resources/glossary.json"
        "${PROJECT_SOURCE_DIR}/resources/map/countries.txt")
