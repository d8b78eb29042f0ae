foreach(subject arena collection game_files match_me perfect study)
    add_executable(${subject}_benchmark ${subject}.cpp)
    set_target_properties(${subject}_benchmark PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
    target_link_libraries(${subject}_benchmark PRIVATE mancala_arena mancala_collection mancala_session)
endforeach()

if(MANCALA_WINDOW)
    add_subdirectory(window)

    add_executable(catalogue_benchmark catalogue.cpp)
    set_target_properties(catalogue_benchmark PROPERTIES
        EXCLUDE_FROM_ALL ON
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
    target_link_libraries(catalogue_benchmark PRIVATE mancala_window Qt6::Widgets)
    target_compile_definitions(catalogue_benchmark PRIVATE 
        MANCALA_GAMES="${PROJECT_SOURCE_DIR}/resources/games")
    add_custom_target(measure_catalogue COMMAND catalogue_benchmark USES_TERMINAL)

    add_executable(export_benchmark EXCLUDE_FROM_ALL export.cpp)
    set_target_properties(export_benchmark PROPERTIES
        RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/benchmarks")
    target_link_libraries(export_benchmark PRIVATE mancala_models)
    add_custom_target(measure_export COMMAND export_benchmark USES_TERMINAL)
endif()
