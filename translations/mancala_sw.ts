<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sw_TZ">
<context>
    <name>AboutPage</name>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Mancala Archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software, under the MIT licence. It keeps your scores on this computer, and never opens a network connection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules and histories rest on the work of the players, scholars and programmers in the bibliography. Each page cites its sources, and says how much of each was read. The pages, the lessons and the code were written by a language model. The translations are model-made, and await a speaker’s review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is made with Natural Earth, which is in the public domain, by way of Michael Bostock’s world-atlas (ISC licence). Master’s weights, the endgame tables, the ratings, the puzzles and the sounds are all computed by this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libraries and type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is built on Qt %1 (LGPL), SQLite (public domain) and CLI11 (BSD licence), and tested with RapidCheck (BSD licence). The type is Charis SIL by SIL International, Inter by Rasmus Andersson, and Google’s Noto, all under the SIL Open Font License.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game files and the engine’s protocol follow Aualé and Aalina, by Joan Sala Soler. Master was measured against Aalina, Jeroen Donkers’s Bao program and Geoffrey Irving’s Kalah solver. None of their code is in this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bibliography</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AidsSheet</name>
    <message>
        <source>Speed and aids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aids, which do not count as help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark my pits that could be captured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark Oware&apos;s big pits (kroo), which sow right round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows move over the board and between choices; Enter or Space plays, or skips the sowing; Esc takes back a half-made move. A pit&apos;s letter or number plays it at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AnalysisBoardArea</name>
    <message>
        <source>To the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete these moves?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This move goes, with all that follow it and their comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Area</name>
    <message>
        <source>West Africa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Europe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Americas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup holds all your games, scores and streaks, and the lessons and puzzles that you have done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces all that is here now. A copy of that is kept first, in the data folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BibliographyPage</name>
    <message>
        <source>The archive’s sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every work that a game’s page lists, and how much of it was read. No claim rests on a work marked as further reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find an author, title or game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much was read</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copy %n work(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>As text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As BibTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No source fits. Try fewer letters, or an author’s surname.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BibTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as BibTeX</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlindSpotView</name>
    <message>
        <source>Find a mistake of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it considered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardRecord</name>
    <message>
        <source>Go on with your game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game against the machine, and your record begins here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>The board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move over the pits with the arrow keys, and play one with Enter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CandidateRow</name>
    <message>
        <source>%1, chosen: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>There is only one legal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can win with this move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for a move that earns you another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Take %n seed(s), though you could take more.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a move that takes %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Do not take seeds yet. A quiet move does better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prepare a capture for your next move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend: find a move that leaves the other side nothing to take.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be taken yet, but the right move wins seeds a few turns later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be won soon. Look for the move that leaves your seeds best placed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 lets %2 take %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 left %2 at %3, and %4 takes %n seed(s) there.</source>
        <extracomment>A move, the pits that it exposed, their counts, and the reply: &quot;C left D and E at 2 and 1, and c takes 5 seeds there.&quot;</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lets a forced win go. It began with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses by force: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 passes over %2, which takes %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %1 the other side has gained %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 misses %2, which gains %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 loses no seeds soon, but Master finds the position better after %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winning chances fall from %1% to %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can change the result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its cost in seeds is about %L1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures are winning chances, as Master learned them from its own games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figures are Master’s estimates, in seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game&apos;s result stands. A move from here begins a new, assisted game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine is thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay out your seeds as you like: each press puts one in a pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your move. Point at a lit pit to see what it does, and press it to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South owes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North owes %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw, %1 each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine forfeits. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North resigned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your most seeds against this opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is your shortest win against this opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your streak is %1, your best yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your streak is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your streak of %1 is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An assisted win adds nothing to your streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South wins, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North wins, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The machine wins, %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Two games, rule by rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule that both games follow runs across the page. Where they part, each has its own column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are the same rules. Choose another game or rule set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alike in %1 of %2 respects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the differences</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ComparedGame</name>
    <message>
        <source>Read and play %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CrossGrid</name>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>v %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CutOffs</name>
    <message>
        <source>How often five replies are too few</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The share of its choices that would change if it looked at every reply, measured just now in %n seeded game(s) against itself on each board.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DepthStepper</name>
    <message>
        <source>One move shallower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move deeper</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Desk</name>
    <message>
        <source>Discard your analysis?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis board has moves or notes that are not saved in a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a game file to open it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Plain export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the main line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game’s main line alone.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Put back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DuelBoard</name>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as South, against</source>
        <extracomment>Between the two opponents, of whom the first plays South</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move on</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DuelPanel</name>
    <message>
        <source>A round robin keeps the moves, but not the thinking.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it considers on each turn appears here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditorArea</name>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressing a pit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds a seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes one away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Store the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EndgameStatus</name>
    <message>
        <source>Building the endgame table: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing without the endgame table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Endgames</name>
    <message>
        <source>The endgame table could not be saved as %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for the endgame table.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>A store holds more than half the seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South cannot feed North.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North cannot feed South.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South has no move left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North has no move left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South&apos;s front row is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North&apos;s front row is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seeds are only circling: the position has come round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many moves have passed without a capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One side has run out of seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No seeds are left to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both mandarins have been taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few pebbles to refill an empty row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both end columns were captured in one turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last move would never have ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loser has too little left to play another round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That was the last round of the match.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EndingsView</name>
    <message numerus="yes">
        <source>%n seed(s) in play</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Win the ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North plays from a table of every Oware ending with so few seeds, and you hear at once if you let the win go. A position that comes round again ends the game, with each side taking its own row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South to move, and win 25 to 23.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds in play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>The weights in %1 cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are for another board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1=%2&quot; is not a setting. There are movetime=MS, threads=N, hash=MB, endgames=on or off, and weights=FILE or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExerciseArea</name>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileBar</name>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the file: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileTab</name>
    <message>
        <source>The games of the file</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Country</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Forfeit</name>
    <message>
        <source>It flooded its output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It did not say &quot;%1&quot; within %2 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be started: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It quit, with status %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It played the illegal move &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Go on with your game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameEssay</name>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Related boards</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From (year-month-day)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To (year-month-day)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameHeader</name>
    <message>
        <source>also called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against %1 · assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Your scores and unfinished games stay on this computer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Export games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished game fits these filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each game that you finish is kept here, to review or to export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GlossaryPage</name>
    <message>
        <source>Words of the games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The terms that all mancalas share, and the players’ own. On a game’s page, choose a word in green to see its meaning there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a term, a meaning or a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No term has these words. Try fewer letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>About the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a diagram, the move starts from the shaded pit and ends in the dotted one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part %1 of %2. Cut along the dashed lines, and tape the parts together. The pale numbers are the seeds to start with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best play goes on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Start from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master suggests %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master suggests %1, with the line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which pit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hollow</name>
    <message>
        <source>at risk</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n seed(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n seed(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: %n seed(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>can be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1
in hand</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Oware and Bao are translated. The other games’ descriptions, the names of countries and the search are in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare two games’ rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how the machine thinks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move over the pits, or between a paragraph’s links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the pit, or skip the sowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pit’s letter or number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back a half-made move, or close a dialog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through a game on the analysis board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and save games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the game, and paste a game or a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back and forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger and smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LeadGraph</name>
    <message>
        <source>Who leads after each move. Step through the game to hear each score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South leads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North leads</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonsView</name>
    <message>
        <source>%1 · Step %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These lessons have not been translated yet, and are in English.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LinesBox</name>
    <message>
        <source>Best lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go deeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LinkedProse</name>
    <message>
        <source>Link %1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MethodCard</name>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Function</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MindCard</name>
    <message>
        <source>Thinking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move shallower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One move deeper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>≠ differs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Minds</name>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>They disagree: %n different move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>They agree.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MoveTreeList</name>
    <message>
        <source>Moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play both sides on the board. Go back and play another move to make a variation.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kroo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tuzdyk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N wegue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>S wegue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half sold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2k</source>
        <extracomment>An opponent and its thousands of positions for a move: &quot;Master 50k&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>An opponent and its depth: &quot;Minimax 4&quot;</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest win</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1&#xa0;µs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1&#xa0;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1&#xa0;ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>the store</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 sets off, and both sides sow at once: it brings home %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A seed goes into %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 relays %n time(s) and ends in %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sows %n seed(s) and ends in %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captures %n seed(s) from %3, sows on and ends in %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 ends in %2 and captures %n seed(s) from %3.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It sows %n seed(s) into the store.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It gives the other side %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Of the seeds left, South gets %1 and North %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>South gets the %n seed(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>North gets the %n seed(s) left.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>It goes right round, passing over %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking every seed would be a grand slam, so it takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house is taxed two seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It turns round at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on safari.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops in the house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blocked pit stops it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South&apos;s house is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North&apos;s house is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That earns another move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes a tuzdyk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 becomes a wegue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South takes a mandarin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North takes a mandarin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last four go to South as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last four go to North as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South has no move, and passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North has no move, and passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South&apos;s empty row is refilled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North&apos;s empty row is refilled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would never end, and is stopped there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round is tied, and another begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South wins the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North wins the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is now blocked (takasia).</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 relays %n time(s) and ends in the store.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 sows %n seed(s) and ends in the store.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captures %n seed(s) and ends in the store.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captures %n seed(s) from %3 pits, and ends in %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>It is not a file of weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of weights is cut short or damaged.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewGameSheet</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game on the board will be dropped, without a result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules, each with its own scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take turns at this board. No streak or best score is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or any opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South, moving first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North, moving second</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NotesBox</name>
    <message>
        <source>Comment on this move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>! Good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>!! Brilliant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>!? Interesting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?! Dubious</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>? Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?? Blunder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NothingFound</name>
    <message>
        <source>No game fits these filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game mentions “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number beside each choice in a filter says how many games it would leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One game can have many names and spellings. Try the first few letters, a country, or a word from the rules. Capitals and accents do not matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show %n game(s) without the filters</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Show every game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The strongest play that we can build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs alpha-beta one move deeper at a time, remembers positions that it has met, and reads promising moves further than poor ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As deep as its time allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lead, corrected by a network trained on its own games where it has one. Oware and Kalah endings come from tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move that looks poor and pays off only much later, since it reads such moves less deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads ahead to depth %1, skipping what cannot matter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It weighs moves and replies in turn, as minimax does, but drops a move once one reply proves it no better than a move already found. A dropped move is known only by a bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever happens past its depth, as with minimax. Pruning hides nothing more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks your first five replies, and ignores the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each move it tries only the first five replies on the list, wherever the best one stands. Real programs cut lists short like this to save time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own move and five of your replies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five points for each seed taken, less five for each seed that the best of those replies takes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any reply that is sixth or later on the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the most it can now, and looks no further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It plays each legal move once, counts the seeds that the move takes, and picks the largest haul.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five points for each seed taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your reply. It will take a small bait and leave you a larger capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays out every line to depth %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tries every move, every reply and so on, and assumes that each side picks what is best for itself. Each further move multiplies the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>N moves, counting both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its lead in seeds where a line stops. A win beats any lead, and a quicker win a slower one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever happens one move past its depth: the horizon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays out random games, and trusts the move that wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows a tree one position at a time, and finishes the game from there by lot. Moves that have won more get more playouts, and it picks the one that got the most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the end of the game, by lot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None but who won each playout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move with one sharp answer among many poor ones, since random play seldom finds it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; can have thousands of positions, as in %2-50k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a depth from 1 to %2, as in %3-4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; can have a depth from 1 to %2, as in %3-12, or thousands of positions, as in %3-50k.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program on this computer, which you add.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is sent the moves so far, and answers with its own. It forfeits a game if it hangs, crashes, floods its output or plays an illegal move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever it claims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own. What it reports cannot be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;uci:&quot; must be followed by the command that starts an engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no opponent &quot;%1&quot;. The opponents are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops after %1 thousand positions a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stops at depth %1, however much time is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays any legal move, by lot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lists the legal moves and draws one. It is the yardstick that every other opponent has to beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: every move is as good as another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything, even a capture that would win at once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpponentSummary</name>
    <message>
        <source>What is playing against you</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another person, at this same board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its blind spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask them about your position</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OpponentsPage</name>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The roster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the blind spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arena</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Browse mancala games, play them against the machine and compare opponents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this game&apos;s page, or choose it on the Compare, Opponents or Study page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open games, compare, glossary, bibliography, opponents, study, scores, settings or about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep scores and settings in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language for this run: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the screen as an exhibit, which opens no files and keeps no scores.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kiosk goes back to the home page after so long without a visitor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the light or the dark theme for this run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window&apos;s size, from 800x600.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the window once the page has settled, and exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A file of games to open on the analysis board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one file can be opened, and &quot;%1&quot; is a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--idle goes with --kiosk, and takes a number of seconds from 1 to 86400.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size is &quot;%1&quot;, but must be WIDTHxHEIGHT, from 800x600 to 7680x7680.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no page &quot;%1&quot;. The pages are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. The languages are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A kiosk opens no files, such as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;. The themes are light and dark.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>%1 of %2 done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OutsideEngines</name>
    <message>
        <source>Outside engines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add any program that speaks UCI for this game. You can then compare it, enter it in the arena, and play it from New game. It runs with your rights, so add only what you trust.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command that starts the engine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The command that starts it, with any arguments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add engine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next page</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayedMap</name>
    <message>
        <source>A map of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made with Natural Earth</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>South has its house (1 or 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North has its house (1 or 0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocked pit (0 for none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moves since a capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand holds at most %1 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hands do not fit the side to move: they are equal on South&apos;s turn, and North has one more on North&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both front rows are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house at %1 is owned but holds fewer than five seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked as blocked, but takasia does not apply to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field %1 of the position is &quot;%2&quot;, but must be a whole number from 0 to %3, without spaces or leading zeros.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position of this game has %1 fields joined by hyphens; this one has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position holds %1 seeds, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side to move is &quot;%1&quot;, but must be S or N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A race belongs to the first round, and its mover needs a pit to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a set-up the mover needs a seed to place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field of these rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position ends in &quot;%1&quot;, which is out of order or range. The nearest that fits is &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is closed, but holds seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side needs at least one open pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tuzdyk at %1 holds seeds, but a tuzdyk is always empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two tuzdyks cannot have the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last capturer is &quot;%1&quot;, but must be S or N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds are captured in fours, and the last eight together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mandarin is at &quot;%1&quot;, but must be at B, S or N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposite debts cancel, so one of them must be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the mover come %1 letters, each u, o or w.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is marked as never emptied, but has lost seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured seeds are sown again, so the stores must be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South&apos;s tuzdyk (0 for none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North&apos;s tuzdyk (0 for none)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pit: u never emptied, o emptied, w wegue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First mandarin: B on the board, or S or N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second mandarin: B, S or N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South&apos;s debt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North&apos;s debt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last to capture (S or N)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PositionPicker</name>
    <message>
        <source>Give them the same position, and see what each one makes of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or paste one, and press Enter</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print, or save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A paper board, with rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game’s history, rules and strategy, with its diagrams and sources.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One page of rules, and a full-size board to cut out and tape together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every puzzle of this level, with the answers on a page of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzlesView</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print this level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This board has no puzzles. Choose another, or try Find the blind spot on the Opponents page.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The screenshot could not be written to &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The window could not be opened. Are Qt&apos;s QML modules installed?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RatingGrid</name>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your W–D–L</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, move %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a tag of the form [Name &quot;value&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 tag is given twice, with different values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If this game began from a set-up position, it needs a FEN tag, which Aualé can leave out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These moves could be Bao or Toguz Kumalak. Put [Variant &quot;Bao&quot;] or [Variant &quot;Toguz Kumalak&quot;] above them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no Variant tag. Any but Oware, Bao and Toguz Kumalak needs one, such as [Variant &quot;Kalah&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no variant &quot;%1&quot;. Give a game and its rule set, as in &quot;Oware Abapa&quot; or &quot;Kalah 4-seeds&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game file may be no larger than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game file may hold no more than %1 games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game %1 is too long: the limit is %2 moves, numbers and comments.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not read as moves, and is kept as a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a tag nor a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This comment holds a second &quot;{&quot;. If a &quot;}&quot; is missing, moves have been read as part of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 comes after move %2, so some moves may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A variation must follow the move that it replaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Variations may be nested no more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket closes no variation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It comes after the result, &quot;%1&quot;. Put a blank line between games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was already over, so the rest is kept as a comment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written as taking %1, but takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is written as making the store %1, but makes it %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result is given as %1, but the moves end in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aualé plays only Oware under the Abapa rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aualé drops variations, and misreads nested ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, not a game file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a text file. Save it as plain text, and open that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReferenceTitle</name>
    <message>
        <source>Compare rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bibliography</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>%1 could not be filled, and is closed for this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a tuzdyk: whatever falls there goes to its owner&apos;s store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a wegue: it gathers seeds, and is never lifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These seeds come in one a move: choose the pit that gets one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a store: its seeds stay where they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an end pit: it is sown, but never lifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is North&apos;s pit, and South is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is South&apos;s pit, and North is to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move of this game. The legal moves are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 you can play only %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move from %1 would never end, so it is not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the back row: in namua your seed goes into the front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a single seed: a move needs two or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can capture, so you must, and %1 does not start a capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is blocked for this move (takasia).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the back row: a takata starts in front if it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is your house: a takata starts there only when the rest of your front row is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a single seed: without a house, a takata starts from two or more if it can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North has no seeds: you must feed, and %1 does not reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South has no seeds: you must feed, and %1 does not reach.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds a single seed, which may move only into an empty pit, and only when no pit of yours holds more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would take every seed, and these rules forbid a grand slam.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North has no seeds: you must feed, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South has no seeds: you must feed, and %1 does not.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>%1 has no rule set &quot;%2&quot;. It has: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. The games are %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RelatedCard</name>
    <message>
        <source>Compare rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Replies</name>
    <message>
        <source>Replies to %1 (struck out: unseen)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RetryArea</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn from the mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewTab</name>
    <message>
        <source>Reviewing move %1 of %2…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master goes through the main line, says what each move cost, and shows where the game turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master finds no turning point: no move gave much away.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RosterView</name>
    <message>
        <source>How strong each opponent is on this board, and how hard it has to work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every method</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundRobinSection</name>
    <message>
        <source>Round robin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every opponent plays every other, on all of this computer&apos;s cores. Each game is saved as it ends. Leaving this page or quitting only pauses the run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New round robin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the round robin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RoundRobinSheet</name>
    <message>
        <source>New round robin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This replaces the last run on this board. Export that first to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two or more opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games between each two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>Zanzibar rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match of rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four in each outer pit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free set-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muscat rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abapa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match to ten pits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fours to the owner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quan non</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grand slam forbidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grand slam captures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seeds, empty capture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tournament rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Baltic rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Each side has ten seeds on the board, six of them in its house, and twenty-two in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At first a seed from the hand goes into a front pit; later, a pit with two or more is lifted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capture must be played if there is one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move can stop in the house, or in a blocked pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a move that began with a capture, a last seed in an occupied front pit captures the pit opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured seeds are sown from an end of the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side whose front row is empty loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every pit has %1 seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed in an occupied inner pit captures the opposing column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured seeds leave the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stops when the side to move has no move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is left counts for nobody.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stops after %1 moves without a capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed that makes two or three captures its pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed that makes two, four or six captures its pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed that makes an even number captures its pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pit may be in either row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That pit must be in the opposing row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The capture runs backwards while the pits hold such counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A capture may take all the opponent&apos;s seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move that would take all the opponent&apos;s seeds takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move that would take all the opponent&apos;s seeds is illegal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed in an empty pit of yours captures the pit opposite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last seed stays where it fell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last seed goes too, unless there was nothing to capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last seed goes too, even with nothing to capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed in an empty opposing pit captures its two neighbours, if both hold seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once a game, a last seed that makes three claims an opposing pit, whose seeds then go to your store.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed that makes four claims an opposing pit, whose seeds are yours when the round ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed in a pit that the opponent has claimed takes two from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any seed that makes four captures its pit at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four go to the sower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four go to the pit&apos;s owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The four go to the pit&apos;s owner, or on a last seed to the sower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever takes four of the last eight takes them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the pit after the last seed is empty, the one beyond it is captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That ends the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing then goes on from the next occupied pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each further gap of one pit brings another capture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mandarin with fewer than %1 pebbles is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed in an occupied inner pit captures the opposing column, if both of its pits hold seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured seeds are sown on from the landing pit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Captured seeds are sown from where the lap began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capturing both end columns in one turn wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed in an empty inner pit captures the opposing column, if its inner pit holds seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side takes the seeds in its own pits, and the most wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side that ran out takes what is left, and the most wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other side takes what is left, and the most wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last to capture takes what is left, and the most wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stops as soon as either row is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side with no seeds passes. Play stops if it cannot be fed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side with no move passes. Play stops when neither has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty row is refilled from the winnings, on loan if need be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play stops when both mandarins, worth %1 each, have been taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A store that holds more than half the seeds wins at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side refills its row from its winnings, and pits that it cannot fill are closed. A side that can fill none loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side owns as many pits as its winnings fill, and %1 pits win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loser of a round sells fields, and selling %1 loses the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You sow into your own store, and a last seed there moves again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side lays out its seeds as it likes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each pit has %1 seeds, but %2 of each inner row are left empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides sow at once until each has stopped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows of %1, sown as one loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three rows of %1, sown as one loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rows of %1 and a pit at each end, sown as one loop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four rows of %1. Each side sows round its own two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing runs anticlockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing runs clockwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing runs either way, by choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any pit of yours that holds seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any pit of yours with two seeds or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pit with two seeds or more; failing that, a single seed with an empty pit ahead of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is one lap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A last seed in an occupied pit lifts it and sows on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pit after the last seed is lifted and sown on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long lap sows the pit that it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A long lap passes over the pit that it came from.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first seed goes back where it came from, unless it is the only one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every move comes to an end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move still running after %1 laps is illegal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move still running after %1 laps is stopped there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move still running after %1 laps draws the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move still running after %1 laps loses the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side with no move on its turn loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One round decides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No position can come round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position that occurs %1 times draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position that occurs %1 times stops play, and seeds are counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lap from one of your four leftmost pits may go backwards, if it then captures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opponent with no seeds must be fed, if any move does so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opponent with no seeds must be fed, or play stops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After %1 rounds, whoever is ahead wins.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RunGames</name>
    <message>
        <source>Games, South first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay →</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Kept on this computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A streak counts wins since your last defeat. Best scores come from unassisted games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each board that you play gets a card here, with your streak and your best score against every opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The latest %1 of %2. All are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find, review and export your games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Clear the search</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The translations are model-made, and await a speaker’s review. The Oware and Bao pages and lessons are translated; the others are in English.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This copy was built without sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduced motion: show each move at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numerals only: large numbers in place of seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger buttons, for a touch screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Mancala Archive</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Pruning is not cutting short</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways to look at less, and only one is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alpha-beta skips a move&apos;s remaining replies only once it has proof: one reply has already made the move no better than another. Whatever it skips could not have changed its choice, so it always finds the score that minimax finds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five replies skips by place in a list, with no proof at all. Real programs take this shortcut for speed, and it is here to show the cost: when your best answer stands sixth or later, it walks straight into it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the position above, two moves deep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>What it considered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the machine next moves, every move that it weighed appears here with its score.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SourceRow</name>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read in part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known second-hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further reading</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy citations from the bibliography</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StrengthChart</name>
    <message>
        <source>Strength against effort. The table below has the same figures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elo, with its 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positions examined for a move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oware endings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableButtons</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed and aids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableCaption</name>
    <message>
        <source>The board is set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableQuestions</name>
    <message>
        <source>An assisted win adds nothing to your streak and sets no best score. An assisted loss still ends the streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An assisted game sets no best score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark this game as assisted?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts as a loss, and your streak goes back to nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandon this streak game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It counts as a loss, and your streak goes back to nothing. To keep the game for later, just leave the page or quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TermNote</name>
    <message>
        <source>The whole glossary</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search names, places, terms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>The same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Different</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Partly alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No further rule.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament needs from 2 to %1 opponents.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is entered twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games are played in pairs, so each match needs an even number of them, up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed is &quot;%1&quot;, but must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. It was made by a newer version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. It is not the record of a tournament.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. Line %2 is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. That game is no longer in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. It holds another tournament.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. Another program is playing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be used. Its folder cannot be written to.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TreeNode</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TreeSection</name>
    <message>
        <source>The search tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each band is one move deeper. Solid moves were played, and hatched ones were not.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TurningPoint</name>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Uci</name>
    <message>
        <source>%1 is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position is startpos or fen POSITION, and then any moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An option is set by &quot;setoption name NAME value VALUE&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room for a Hash of %1 MB, so it is halved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last position was refused.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ViewHeader</name>
    <message>
        <source>Board: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>The collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games of seeds and hollows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift the seeds from a pit and sow them, one by one. From that single gesture come the mancala games. Choose a board to read about and play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to mancala? Start with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a country to see its games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::AnalysisBoard</name>
    <message>
        <source>Event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North to move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::BestLines</name>
    <message>
        <source>For South, at depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For North, at depth %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Bibliography</name>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::BlindSpotHunt</name>
    <message>
        <source>Looking for a mistake…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) tried.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln position(s), cutting the list short never cost it a level game.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made no clear mistake in %Ln position(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No blind spot found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2. Punish it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master would have played %1 in its place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It drew the move by lot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There was nothing to take, and it never asked what you would reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It took %n seed(s), and never asked what you would reply.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It looked at your first five replies. Your best is number %1 on the list, and takes %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The move got %1% of its playouts, since random play seldom finds the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Looking %n move(s) ahead it scored the move %1. The harm lies beyond that horizon.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Master plays %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lets it off: there is a better move. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes: %1 punishes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master expects %1. Play on, and it will answer.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Comparison</name>
    <message>
        <source>The start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over, so there is no move to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South to move. Play on the board to reach another position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North to move. Play on the board to reach another position.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::CutOffRates</name>
    <message>
        <source>%L1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Duel</name>
    <message>
        <source>%1 forfeits. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rest of this game cannot be replayed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %Ln move(s) without a capture, and decided by the stores.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 wins as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start. Press Play, or step through the moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <extracomment>The number of a move, who played it, and what it did</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master&apos;s score for South: %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::EndingTrainer</name>
    <message>
        <source>%1 That lets the win go. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 South has %2 and North %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the best play from here, the table gives South a margin of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table puts South’s margin between %1 and %2: it depends on where the seeds begin to circle.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::FileChooser</name>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::GameFinder</name>
    <message>
        <source>&quot;%1&quot; is not a date. Put the year first: 2026, 2026-03 or 2026-03-01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two people</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln game(s) as %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) could not be replayed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::GameReview</name>
    <message>
        <source>%1. %2 %3</source>
        <extracomment>A grade, such as &quot;Mistake&quot;, and then whole sentences about it</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>South played %1. Find a better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North played %1. Find a better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master suggests %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Lessons</name>
    <message>
        <source>Try this.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::MoveEntry</name>
    <message>
        <source>%1 would never end, and an endless move loses the game. Press it again to play it all the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>From here the move can go %n way(s). You choose as it is sown.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the kichwa where the captured seeds come in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have landed in your house. Stop there, or give it up and go on safari?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lap may go backwards, to capture. Choose which way to sow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose which way to sow, or press the pit again to put the seeds back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sow towards %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kichwa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Safari</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Notebook</name>
    <message>
        <source>Game %1, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a position of %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game cannot be replayed. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read, and will be saved again unchanged. %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For Aualé, use Plain export, under Details.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>has a warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aualé opens only a file with one game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::PositionEditor</name>
    <message>
        <source>The game is already over in this position.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Preferences</name>
    <message>
        <source>Type the command that starts the engine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot;. Give its full path, in double quotes if it has spaces.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Printer</name>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Puzzles</name>
    <message>
        <source>The best play goes on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve it without being shown the pit, and it will be ticked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right so far. %1 Find the next move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 There is a much better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is answered by %2. %3 There is a much better move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South to move. Find the one good move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North to move. Find the one good move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the weakest opponent that solves it is %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::RatingTable</name>
    <message numerus="yes">
        <source>From a seeded round robin of %Ln game(s), with the field&apos;s mean at 0 Elo. Times are those of the computer that played it. An opponent with a clock is rated on a small part of its second, so ≥ marks its figures. The arena can rate any other.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>As deep as its positions allow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a second for a move. It is rated as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::RecentGames</name>
    <message>
        <source>Two people</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>streak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resigned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by forfeit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>South won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>North won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Roster</name>
    <message numerus="yes">
        <source>A streak begins against %1. Each win sends the machine further ahead, and after %n win(s) you meet %2. A draw changes nothing, and a defeat starts you again.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Each game begins from a fresh, roughly level opening.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::RoundRobin</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Seed %1. Each pair of games opens with the same %n random move(s), with sides swapped, and an opponent with a clock has %2 ms a move. Elo has the field&apos;s mean at 0, with a 95% interval over pairs. ≈ marks a match that is too close to call.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are too close to call.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has won every game, so its lead may be larger than its rating shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the strongest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Paused after %L1 of %Ln game(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n second(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n minute(s) left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::RuleContrast</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Endless play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Shelf</name>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Relay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single lap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also called %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where it is played: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::ShortcutContrast</name>
    <message>
        <source>Plays %1, worth %2: the best there is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays %1, really worth %2, when %3 was to be had.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Store</name>
    <message>
        <source>Your scores file was damaged, so a new one has been started. The damaged file is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the store itself. Choose another file for the backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store cannot be read, so no backup was made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is backed up in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is from a newer version of Mancala Archive. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of Mancala Archive. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The store cannot be written to. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play on. New scores will be saved if this is put right before you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can play on, but new scores will last only until you quit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your scores file, %1, is damaged and could not be set aside: its folder may be read-only or the disk full. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your scores file, %1, is from a newer version of Mancala Archive and has been left untouched. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your scores file, %1, could not be upgraded for this version of Mancala Archive and has been left as it was. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the disk is full or has failed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the file or its folder is read-only or cannot be opened. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because another program has locked it. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores cannot be kept because Qt&apos;s SQLite driver is not installed. You can play on without them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Table</name>
    <message>
        <source>Its engine is no longer among this board&apos;s outside engines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unfinished game could not be replayed, and was left in the store. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for the best move…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the machine&apos;s turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::Thought</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>table loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 position(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Thinking: depth %1 · %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) ahead</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master finds it best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master finds it about as good as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master finds %1 far better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Master scores it %L2 below %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the endgame table: that line ends on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the endgame table: that line ends near %1, between %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It scored nothing, and drew lots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five points a seed. ! marks a missed best reply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores are points: five for a seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move&apos;s share of the playouts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of this is the engine&apos;s own claim.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores are its prospects, on a scale of seeds. ≤&#xa0;is a bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores are its lead in seeds. ≤ is a bound: it stopped once the move could not be better.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores are its lead in seeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It never looked at the best reply: %1 takes %n seed(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>There were no more than five, so it saw them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of them, but missed nothing better.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 of %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>mancala::TreeExplorer</name>
    <message>
        <source>%1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pruned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tree appears when the opponent has answered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its search is not recorded. These are the lines that it reported as best.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It examined %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each move is as wide as its share of the playouts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>In the picture it pruned %n move(s), and all below them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of the replies.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only the top of the tree is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No playout tried %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is reply %2 on the list, and only the first five are looked at.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 was tried in %Ln playout(s), and %2 won %3% of them.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is only a bound: the exact score could not change the choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding it took %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was never played. %2 had already got %3 at least %4 here, and %5 can hold it to %6 by an earlier choice. So play would never come this way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was never played. With %2, %5 had already held %3 to at most %4 here, and %3 is sure of %6 by an earlier choice. So play would never come this way.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
