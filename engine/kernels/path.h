#pragma once

#include <cstdint>

#if defined(__x86_64__) && defined(__GNUC__)
#define MANCALA_VECTOR_PATH 1
#else
#define MANCALA_VECTOR_PATH 0
#endif

namespace mancala {

/// The vector path holds an Oware board in one register, and runs networks on AVX2. The wide path
/// runs them on AVX-512 instead. A processor that has one path has those before it, and all give
/// identical results.
enum class Path : std::uint8_t { Portable, Vector, Wide };

inline Path fastestPath() {
#if MANCALA_VECTOR_PATH
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vnni")) {
        return Path::Wide;
    }
    return __builtin_cpu_supports("avx2") ? Path::Vector : Path::Portable;
#else
    return Path::Portable;
#endif
}

} // namespace mancala
