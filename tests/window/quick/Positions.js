.pragma library

// Most are from the engine's test vectors, which give the expected results.

const owareStart = "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S";
// F captures two seeds and wins, 28 to 20.
const owareWin = "1-0-2-0-0-1-1-0-3-0-2-0-23-15-S";
// F is the only move, and draws.
const owareDraw = "0-0-0-0-0-1-0-1-0-0-0-0-24-22-S";
// F is the only move, and loses, 22 to 26.
const owareLoss = "0-0-0-0-0-1-3-1-0-1-0-0-22-20-S";
// Only B and D reach North's empty row.
const owareMustFeed = "5-5-1-3-1-0-0-0-0-0-0-0-16-17-S";
// E ends in d and captures seven seeds from d, c and b.
const owareChain = "3-1-4-0-5-2-4-1-2-1-6-3-8-8-S";
// B wins in the end. After D, e takes four seeds from A and B, and wins at once.
const owareTrap = "1-1-0-1-0-1-1-0-0-0-3-0-19-21-S";

// Five replies plays A6L, and never looks at a5R, which takes eight seeds.
const sixthReply = "1-3-0-1-1-5-0-0-0-4-0-0-3-3-0-0-2-0-0-2-2-4-1-2-0-1-1-2-3-3-1-0-8-11-S-2";
