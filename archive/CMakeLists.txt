add_subdirectory(catalogue)
add_subdirectory(endgames)
add_subdirectory(records)
add_subdirectory(store)
