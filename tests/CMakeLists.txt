find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

set(MANCALA_OUTSIDE_SAMPLES "${PROJECT_SOURCE_DIR}/../shared" CACHE PATH
    "A folder of samples from other people's publications and programs; skipped if absent")

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
add_executable(fake_engine arena/fake_engine.cpp)
target_link_libraries(fake_engine PRIVATE Qt6::Core)

set(sanitized 0)
if(MANCALA_SANITIZE)
    set(sanitized 1)
endif()

# mancala_add_suites(<program> SOURCES <file>... LIBRARIES <target>...)
# Each source NAME_test.cpp is a suite of the program, and a test of that name for CTest.
function(mancala_add_suites program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
    # restrictions.h makes full disks and closed folders by POSIX calls, which Windows lacks.
    foreach(source IN LISTS arg_SOURCES)
        file(STRINGS "${source}" posix REGEX "^#include .*/restrictions\\.h")
        if(posix AND NOT UNIX)
            list(REMOVE_ITEM arg_SOURCES "${source}")
        endif()
    endforeach()
    add_executable(${program} ${arg_SOURCES})
    set_target_properties(${program} PROPERTIES AUTOMOC ON UNITY_BUILD_BATCH_SIZE 7)
    target_link_libraries(${program} PRIVATE Qt6::Test ${arg_LIBRARIES})
    target_compile_options(${program} PRIVATE
        "$<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>")
    add_dependencies(${program} fake_engine)
    target_compile_definitions(${program} PRIVATE
        MANCALA_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
        MANCALA_OUTSIDE_SAMPLES="${MANCALA_OUTSIDE_SAMPLES}"
        MANCALA_FAKE_ENGINE="$<TARGET_FILE:fake_engine>"
        MANCALA_VERSION="${PROJECT_VERSION}"
        MANCALA_SLOW_BUILD=$<OR:${sanitized},$<CONFIG:Debug>,$<CONFIG:>>)
    list(FILTER arg_SOURCES INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS arg_SOURCES)
        cmake_path(GET source STEM suite)
        add_test(NAME ${suite} COMMAND ${program} ${suite})
        set_tests_properties(${suite} PROPERTIES TIMEOUT 600 ENVIRONMENT "${no_display}")
    endforeach()
endfunction()

# No test may meet the games of whoever runs it.
set(no_display QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software
    "XDG_DATA_HOME=${CMAKE_CURRENT_BINARY_DIR}/data-home")

file(GLOB engine_suites CONFIGURE_DEPENDS engine/*.cpp)
mancala_add_suites(engine_tests SOURCES main.cpp ${engine_suites} LIBRARIES mancala_engine rapidcheck)

file(GLOB app_suites CONFIGURE_DEPENDS archive/*/*.cpp session/*.cpp arena/*_test.cpp cli/*.cpp)
mancala_add_suites(archive_tests
    SOURCES main.cpp ${app_suites}
    LIBRARIES mancala_arena mancala_collection mancala_history mancala_session mancala_variants)
add_dependencies(archive_tests mancala-engine)
target_compile_definitions(archive_tests PRIVATE MANCALA_ENGINE="$<TARGET_FILE:mancala-engine>")

add_subdirectory(schema)
add_subdirectory(fuzz)
if(MANCALA_WINDOW)
    add_subdirectory(window)
endif()
