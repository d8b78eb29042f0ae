find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# The sources are in English, so its file holds only the plural forms.
file(GLOB languages CONFIGURE_DEPENDS mancala_*.ts)
qt_add_translation(compiled ${languages} OPTIONS -silent)
qt_add_resources(mancala_models translations
    PREFIX /i18n
    BASE "${CMAKE_CURRENT_BINARY_DIR}"
    FILES ${compiled})

set(script python3 "${PROJECT_SOURCE_DIR}/scripts/translations.py" "$<TARGET_FILE:Qt6::lupdate>")
add_custom_target(update_translations COMMAND ${script} --update VERBATIM)
if(MANCALA_TESTS)
    add_test(NAME translations COMMAND ${script})
endif()
