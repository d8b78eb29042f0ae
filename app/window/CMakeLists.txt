# The view-models, as the QML module Mancala.Models.
qt_add_library(mancala_models STATIC)
set_target_properties(mancala_models PROPERTIES AUTOMOC ON)

# Each folder is a layer, and uses only layers that stand above it here. They are checked apart and
# compiled together, because a QML module registers the types of one target.
function(window_layer name)
    list(TRANSFORM ARGN PREPEND mancala_window_)
    add_library(mancala_window_${name} INTERFACE)
    mancala_check_layer(mancala_window_${name} ${name} USES mancala_window_base ${ARGN})
    add_dependencies(mancala_models mancala_window_${name})
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp ${name}/*.h)
    target_sources(mancala_models PRIVATE ${sources})
    # Qt's generated registration includes each header by its bare name.
    target_include_directories(mancala_models PRIVATE ${name})
endfunction()
add_library(mancala_window_base INTERFACE)
get_target_property(engine_folders mancala_engine MANCALA_FOLDERS)
set_target_properties(mancala_window_base PROPERTIES
    MANCALA_FOLDERS "${engine_folders};app/arena;app/session")

window_layer(access)
window_layer(sound)
window_layer(lists)
window_layer(tasks)
window_layer(text lists)
window_layer(store text lists)
window_layer(settings text lists)
window_layer(players settings)
window_layer(board text lists)
window_layer(thinking board tasks)
window_layer(browse board tasks)
window_layer(history browse)
window_layer(scores store players)
window_layer(lab thinking store)
window_layer(study thinking scores)
window_layer(play study lab settings)
window_layer(club study browse)
window_layer(print study history browse)
window_layer(shell settings)

qt_add_qml_module(mancala_models
    URI Mancala.Models
    VERSION 1.0
    RESOURCE_PREFIX /
    OUTPUT_DIRECTORY "${QT_QML_OUTPUT_DIRECTORY}/Mancala/Models"
    DEPENDENCIES QtQuick)
target_compile_definitions(mancala_models PRIVATE MANCALA_VERSION="${PROJECT_VERSION}")
target_link_libraries(mancala_models PUBLIC
    Qt6::Quick Qt6::Concurrent Qt6::PrintSupport
    mancala_arena mancala_collection mancala_history mancala_session mancala_variants)

if(MANCALA_SOUND AND TARGET Qt6::Multimedia)
    target_link_libraries(mancala_models PRIVATE Qt6::Multimedia)
    target_compile_definitions(mancala_models PUBLIC MANCALA_SOUND=1)
else()
    message(STATUS "Building without sound")
    target_compile_definitions(mancala_models PUBLIC MANCALA_SOUND=0)
endif()

qt_add_resources(mancala_models icon
    PREFIX /
    BASE "${PROJECT_SOURCE_DIR}/resources"
    FILES "${PROJECT_SOURCE_DIR}/resources/desktop/mancala-archive.png")

# All that a program needs to show the window: the app, its tests and its benchmark.
add_library(mancala_window INTERFACE)
target_link_libraries(mancala_window INTERFACE
    mancala_models mancala_modelsplugin mancala_qmlplugin)

qt_add_executable(mancala-archive main.cpp)
target_link_libraries(mancala-archive PRIVATE mancala_window Qt6::Widgets)
