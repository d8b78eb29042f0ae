# Each folder is a layer, and uses only layers that stand above it here.
function(engine_layer name)
    list(TRANSFORM ARGN PREPEND mancala_engine_)
    mancala_add_layer(mancala_engine_${name} ${name} USES ${ARGN})
    target_link_libraries(mancala_engine INTERFACE mancala_engine_${name})
    set_property(TARGET mancala_engine APPEND PROPERTY MANCALA_FOLDERS engine/${name})
endfunction()
add_library(mancala_engine INTERFACE)

engine_layer(core)
engine_layer(rules core)
engine_layer(json core)
engine_layer(sowing rules json)
engine_layer(bao rules json)
engine_layer(search rules)
engine_layer(opponents search)
engine_layer(kernels sowing bao search)
engine_layer(network kernels)
engine_layer(endgame network)
engine_layer(master opponents endgame)
engine_layer(game master)
engine_layer(rulebook game)
engine_layer(match game)
engine_layer(training match)
engine_layer(boards rulebook)
engine_layer(library boards)
engine_layer(record library)
engine_layer(oracle library)
engine_layer(analysis oracle match training)
engine_layer(uci oracle)

find_package(nlohmann_json 3.9 REQUIRED)
target_link_libraries(mancala_engine_core PUBLIC Threads::Threads)
target_link_libraries(mancala_engine_json PRIVATE nlohmann_json::nlohmann_json)

set(resources "${PROJECT_SOURCE_DIR}/resources")
file(GLOB_RECURSE game_files CONFIGURE_DEPENDS "${resources}/games/*")
add_custom_command(OUTPUT shipped_files.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${resources}" -DOUTPUT=shipped_files.cpp
        "-DSHORT_STRINGS=${MSVC}"
        -P "${PROJECT_SOURCE_DIR}/cmake/EmbedGames.cmake"
    DEPENDS ${game_files} "${resources}/first-release.txt" "${CMAKE_CURRENT_BINARY_DIR}/game_files.txt"
        "${PROJECT_SOURCE_DIR}/cmake/EmbedGames.cmake"
    VERBATIM)
# A file that has been removed has no time to show for it, so this list does.
file(CONFIGURE OUTPUT game_files.txt CONTENT "${game_files}")
target_sources(mancala_engine_library PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp")

# Each of these holds a search, which the compiler inlines less well in a larger unit.
set_source_files_properties(boards/large_board.cpp boards/other_backends.cpp
    boards/two_row_backends.cpp sowing/sowing_rules.cpp "${CMAKE_CURRENT_BINARY_DIR}/shipped_files.cpp"
    endgame/kalah_solver.cpp endgame/tuned_layers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Fused multiplication would round differently on some processors, and so train other weights.
target_compile_options(mancala_engine_training PRIVATE
    "$<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-ffp-contract=off;-fno-math-errno;-fno-trapping-math>")
