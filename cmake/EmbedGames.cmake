# cmake -DFOLDER=resources -DOUTPUT=... [-DSHORT_STRINGS=1] -P EmbedGames.cmake
# Writes a source file that holds every file of every game's folder, sorted by their paths.

file(GLOB_RECURSE files RELATIVE "${FOLDER}" "${FOLDER}/games/*")
list(FILTER files EXCLUDE REGEX "(/\\.|~$)")
list(PREPEND files first-release.txt)
list(LENGTH files count)
file(WRITE "${OUTPUT}.part" "#include \"engine/library/shipped_files.h\"\n#include <array>\nnamespace {\n")
set(index 0)
foreach(file IN LISTS files)
    file(SIZE "${FOLDER}/${file}" size)
    file(READ "${FOLDER}/${file}" hex HEX)
    # A string compiles far faster than a list of numbers, but MSVC limits its length.
    string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${hex}")
    if(size LESS 16000 OR NOT SHORT_STRINGS)
        set(bytes "\"${bytes}\"")
    else()
        string(REPLACE "\\x" "','\\x" bytes "${bytes}")
        string(SUBSTRING "${bytes}" 2 -1 bytes)
        set(bytes "{${bytes}'}")
    endif()
    file(APPEND "${OUTPUT}.part" "constexpr char file${index}[] = ${bytes};\n")
    string(APPEND entries "{\"${file}\", {file${index}, ${size}}},\n")
    math(EXPR index "${index} + 1")
endforeach()

file(APPEND "${OUTPUT}.part" "}
std::span<const mancala::ShippedFile> mancala::shippedFiles() {
    static constexpr std::array<ShippedFile, ${count}> files{{${entries}}};
    return files;
}
")
file(RENAME "${OUTPUT}.part" "${OUTPUT}")
