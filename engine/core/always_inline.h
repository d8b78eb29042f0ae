#pragma once

/// For a function of the search that returns a std::optional. GCC passes one back through memory,
/// and reading that as one word stalls the processor.
#ifdef __GNUC__
#define MANCALA_INLINE [[gnu::always_inline]]
#else
#define MANCALA_INLINE
#endif
