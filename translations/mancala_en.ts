<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Accounts</name>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>%n account</numerusform>
            <numerusform>%n accounts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnswerCards</name>
    <message numerus="yes">
        <source>They disagree: %n different move(s).</source>
        <translation>
            <numerusform>They disagree: %n different move.</numerusform>
            <numerusform>They disagree: %n different moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasPanel</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) here</source>
        <translation>
            <numerusform>%n mark here</numerusform>
            <numerusform>%n marks here</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) in sight</source>
        <translation>
            <numerusform>%n mark in sight</numerusform>
            <numerusform>%n marks in sight</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BibliographyPage</name>
    <message numerus="yes">
        <source>Copy %n work(s)</source>
        <translation>
            <numerusform>Copy %n work</numerusform>
            <numerusform>Copy %n works</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message numerus="yes">
        <source>Take %n more pit(s)</source>
        <translation>
            <numerusform>Take %n more pit</numerusform>
            <numerusform>Take %n more pits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CataloguePage</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>%1 of %n game</numerusform>
            <numerusform>%1 of %n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message numerus="yes">
        <source>Type a name to reach the other %n.</source>
        <translation>
            <numerusform>Type a name to reach the other %n.</numerusform>
            <numerusform>Type a name to reach the other %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>Take %n seed(s), though you could take more.</source>
        <translation>
            <numerusform>Take %n seed, though you could take more.</numerusform>
            <numerusform>Take %n seeds, though you could take more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a move that takes %n seed(s).</source>
        <translation>
            <numerusform>There is a move that takes %n seed.</numerusform>
            <numerusform>There is a move that takes %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best choice takes %n seed(s) in the rest of this turn.</source>
        <translation>
            <numerusform>The best choice takes %n seed in the rest of this turn.</numerusform>
            <numerusform>The best choice takes %n seeds in the rest of this turn.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move lets the other side gain %n seed(s) at once.</source>
        <translation>
            <numerusform>This move lets the other side gain %n seed at once.</numerusform>
            <numerusform>This move lets the other side gain %n seeds at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move leaves a pit open, and the reply takes %n seed(s).</source>
        <translation>
            <numerusform>This move leaves a pit open, and the reply takes %n seed.</numerusform>
            <numerusform>This move leaves a pit open, and the reply takes %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move leaves several pits open, and the reply takes %n seed(s).</source>
        <translation>
            <numerusform>This move leaves several pits open, and the reply takes %n seed.</numerusform>
            <numerusform>This move leaves several pits open, and the reply takes %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move misses a chance to take %n seed(s).</source>
        <translation>
            <numerusform>This move misses a chance to take %n seed.</numerusform>
            <numerusform>This move misses a chance to take %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move loses %n seed(s) over the next few turns.</source>
        <translation>
            <numerusform>This move loses %n seed over the next few turns.</numerusform>
            <numerusform>This move loses %n seeds over the next few turns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move misses a plan that wins %n seed(s) over the next few turns.</source>
        <translation>
            <numerusform>This move misses a plan that wins %n seed over the next few turns.</numerusform>
            <numerusform>This move misses a plan that wins %n seeds over the next few turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CollectionView</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) for good?</source>
        <translation>
            <numerusform>Delete %Ln game for good?</numerusform>
            <numerusform>Delete %Ln games for good?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ContinuationLine</name>
    <message numerus="yes">
        <source>%Ln game(s): the first player won %1, drew %2 and lost %3.</source>
        <translation>
            <numerusform>%Ln game: the first player won %1, drew %2 and lost %3.</numerusform>
            <numerusform>%Ln games: the first player won %1, drew %2 and lost %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CountrySheet</name>
    <message numerus="yes">
        <source>%n mancala game(s) in the archive</source>
        <translation>
            <numerusform>%n mancala game in the archive</numerusform>
            <numerusform>%n mancala games in the archive</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CutOffs</name>
    <message numerus="yes">
        <source>The share of its choices that would change if it looked at every reply, measured just now in %n seeded game(s) against itself on each of these boards.</source>
        <translation>
            <numerusform>The share of its choices that would change if it looked at every reply, measured just now in %n seeded game against itself on each of these boards.</numerusform>
            <numerusform>The share of its choices that would change if it looked at every reply, measured just now in %n seeded games against itself on each of these boards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EndingsView</name>
    <message numerus="yes">
        <source>%n seed(s) in play</source>
        <translation>
            <numerusform>%n seed in play</numerusform>
            <numerusform>%n seeds in play</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExplorerTab</name>
    <message numerus="yes">
        <source>%Ln game(s) reached this position. Each bar shows wins for the first player, draws, and wins for the second.</source>
        <translation>
            <numerusform>%Ln game reached this position. Each bar shows wins for the first player, draws, and wins for the second.</numerusform>
            <numerusform>%Ln games reached this position. Each bar shows wins for the first player, draws, and wins for the second.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FacetNames</name>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n row</numerusform>
            <numerusform>%n rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FolderFaults</name>
    <message numerus="yes">
        <source>%n game folder(s) could not be used. The other games are not affected.</source>
        <translation>
            <numerusform>%n game folder could not be used. The other games are not affected.</numerusform>
            <numerusform>%n game folders could not be used. The other games are not affected.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameHeader</name>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>%n account</numerusform>
            <numerusform>%n accounts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GameLine</name>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>%n account</numerusform>
            <numerusform>%n accounts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message numerus="yes">
        <source>Export %Ln game(s)</source>
        <translation>
            <numerusform>Export %Ln game</numerusform>
            <numerusform>Export %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GlossaryPage</name>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n term</numerusform>
            <numerusform>%n terms</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hollow</name>
    <message numerus="yes">
        <source>%1: %n seed(s)</source>
        <translation>
            <numerusform>%1: %n seed</numerusform>
            <numerusform>%1: %n seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n seed(s)</source>
        <translation>
            <numerusform>%1, in hand: %n seed</numerusform>
            <numerusform>%1, in hand: %n seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: %n seed(s)</source>
        <translation>
            <numerusform>%1, store: %n seed</numerusform>
            <numerusform>%1, store: %n seeds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message numerus="yes">
        <source>All %n game(s)</source>
        <translation>
            <numerusform>All %n game</numerusform>
            <numerusform>All %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s)</source>
        <translation>
            <numerusform>%n stop</numerusform>
            <numerusform>%n stops</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LearningView</name>
    <message numerus="yes">
        <source>Untrained, Master judges a position by little more than who is ahead. A network looks at the seeds in every pit. It begins by knowing nothing. Master plays against itself, and the network is nudged towards what those games showed. Now and then it plays %n game(s) against the untrained Master, each side looking at as many positions as the other.</source>
        <translation>
            <numerusform>Untrained, Master judges a position by little more than who is ahead. A network looks at the seeds in every pit. It begins by knowing nothing. Master plays against itself, and the network is nudged towards what those games showed. Now and then it plays %n game against the untrained Master, each side looking at as many positions as the other.</numerusform>
            <numerusform>Untrained, Master judges a position by little more than who is ahead. A network looks at the seeds in every pit. It begins by knowing nothing. Master plays against itself, and the network is nudged towards what those games showed. Now and then it plays %n games against the untrained Master, each side looking at as many positions as the other.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n seed</numerusform>
            <numerusform>%n seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 chooses %n more pit(s) to take.</source>
        <translation>
            <numerusform>%1 chooses %n more pit to take.</numerusform>
            <numerusform>%1 chooses %n more pits to take.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your turn goes on. Choose %n more pit(s) to take, from those that are lit.</source>
        <translation>
            <numerusform>Your turn goes on. Choose %n more pit to take, from those that are lit.</numerusform>
            <numerusform>Your turn goes on. Choose %n more pits to take, from those that are lit.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>You get the %n seed(s) left.</source>
        <translation>
            <numerusform>You get the last seed.</numerusform>
            <numerusform>You get the %n seeds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets the %n seed(s) left.</source>
        <translation>
            <numerusform>%1 gets the last seed.</numerusform>
            <numerusform>%1 gets the %n seeds left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Both sides sow at once, and you bring home %n seed(s).</source>
        <translation>
            <numerusform>Both sides sow at once, and you bring home %n seed.</numerusform>
            <numerusform>Both sides sow at once, and you bring home %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 brings home %n seed(s), as both sides sow at once.</source>
        <translation>
            <numerusform>%1 brings home %n seed, as both sides sow at once.</numerusform>
            <numerusform>%1 brings home %n seeds, as both sides sow at once.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You capture %n seed(s).</source>
        <translation>
            <numerusform>You capture %n seed.</numerusform>
            <numerusform>You capture %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captures %n seed(s).</source>
        <translation>
            <numerusform>%1 captures %n seed.</numerusform>
            <numerusform>%1 captures %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You carry %n seed(s) to another pit.</source>
        <translation>
            <numerusform>You carry %n seed to another pit.</numerusform>
            <numerusform>You carry %n seeds to another pit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n seed(s) to another pit.</source>
        <translation>
            <numerusform>%1 carries %n seed to another pit.</numerusform>
            <numerusform>%1 carries %n seeds to another pit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow on %n time(s), as far as %1.</source>
        <translation>
            <numerusform>You pick up and sow on once, as far as %1.</numerusform>
            <numerusform>You pick up and sow on %n times, as far as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 picks up and sows on %n time(s), as far as %1.</source>
        <translation>
            <numerusform>%2 picks up and sows on once, as far as %1.</numerusform>
            <numerusform>%2 picks up and sows on %n times, as far as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You sow %n seed(s), as far as %1.</source>
        <translation>
            <numerusform>You sow %n seed, as far as %1.</numerusform>
            <numerusform>You sow %n seeds, as far as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 sows %n seed(s), as far as %1.</source>
        <translation>
            <numerusform>%2 sows %n seed, as far as %1.</numerusform>
            <numerusform>%2 sows %n seeds, as far as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The store gets %n seed(s) on the way.</source>
        <translation>
            <numerusform>The store gets %n seed on the way.</numerusform>
            <numerusform>The store gets %n seeds on the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That gives the other side %n seed(s).</source>
        <translation>
            <numerusform>That gives the other side %n seed.</numerusform>
            <numerusform>That gives the other side %n seeds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NearbyCountries</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NothingFound</name>
    <message numerus="yes">
        <source>Show %n game(s) without the filters</source>
        <translation>
            <numerusform>Show %n game without the filters</numerusform>
            <numerusform>Show %n games without the filters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProofSection</name>
    <message numerus="yes">
        <source>Takes up to %n second(s).</source>
        <translation>
            <numerusform>Takes up to %n second.</numerusform>
            <numerusform>Takes up to %n seconds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RatingRequest</name>
    <message numerus="yes">
        <source>This computer can rate them, in a round robin of %Ln game(s) on all its cores. That may take many minutes. Stopping or leaving this page loses nothing, and the ratings are kept.</source>
        <translation>
            <numerusform>This computer can rate them, in a round robin of %Ln game on all its cores. That may take many minutes. Stopping or leaving this page loses nothing, and the ratings are kept.</numerusform>
            <numerusform>This computer can rate them, in a round robin of %Ln games on all its cores. That may take many minutes. Stopping or leaving this page loses nothing, and the ratings are kept.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n seed</numerusform>
            <numerusform>%n seeds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>%n pit</numerusform>
            <numerusform>%n pits</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RunProgress</name>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n second(s) left</source>
        <translation>
            <numerusform>%L1 of %L2 games, about %n second left</numerusform>
            <numerusform>%L1 of %L2 games, about %n seconds left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n minute(s) left</source>
        <translation>
            <numerusform>%L1 of %L2 games, about %n minute left</numerusform>
            <numerusform>%L1 of %L2 games, about %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused after %L1 of %Ln game(s)</source>
        <translation>
            <numerusform>Paused after %L1 of %Ln game</numerusform>
            <numerusform>Paused after %L1 of %Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 of %Ln game</numerusform>
            <numerusform>%L1 of %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchWords</name>
    <message numerus="yes">
        <source>%1 position(s)</source>
        <translation>
            <numerusform>%1 position</numerusform>
            <numerusform>%1 positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SelfPlay</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had not ended after %1 turns, and went to the leader.</source>
        <translation>
            <numerusform>%n had not ended after %1 turns, and went to the leader.</numerusform>
            <numerusform>%n had not ended after %1 turns, and went to the leader.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average there were %n move(s) to choose from.</source>
        <translation>
            <numerusform>On average there were %n move to choose from.</numerusform>
            <numerusform>On average there were %n moves to choose from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search proves that the first player can force a win within %n move(s), counting both players&apos;.</source>
        <translation>
            <numerusform>Search proves that the first player can force a win within %n move, counting both players&apos;.</numerusform>
            <numerusform>Search proves that the first player can force a win within %n moves, counting both players&apos;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search proves that the second player can force a win within %n move(s), counting both players&apos;.</source>
        <translation>
            <numerusform>Search proves that the second player can force a win within %n move, counting both players&apos;.</numerusform>
            <numerusform>Search proves that the second player can force a win within %n moves, counting both players&apos;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first player can win more than half of the seeds before the other has a turn. Search found a way in %n move(s).</source>
        <translation>
            <numerusform>The first player can win more than half of the seeds before the other has a turn. Search found a way in %n move.</numerusform>
            <numerusform>The first player can win more than half of the seeds before the other has a turn. Search found a way in %n moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetSheet</name>
    <message numerus="yes">
        <source>A set for %Ln game(s)</source>
        <translation>
            <numerusform>A set for %Ln game</numerusform>
            <numerusform>A set for %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShownEntry</name>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>%n pit</numerusform>
            <numerusform>%n pits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n seed</numerusform>
            <numerusform>%n seeds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TimeWords</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>%n second</numerusform>
            <numerusform>%n seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::AtlasModel</name>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, and %n more</numerusform>
            <numerusform>%1, and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::BlindSpotHunt</name>
    <message numerus="yes">
        <source>%Ln position(s) tried.</source>
        <translation>
            <numerusform>%Ln position tried.</numerusform>
            <numerusform>%Ln positions tried.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln position(s), cutting the list short never cost it a level game.</source>
        <translation>
            <numerusform>In %Ln position, cutting the list short never cost it a level game.</numerusform>
            <numerusform>In %Ln positions, cutting the list short never cost it a level game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made no clear mistake in %Ln position(s).</source>
        <translation>
            <numerusform>It made no clear mistake in %Ln position.</numerusform>
            <numerusform>It made no clear mistake in %Ln positions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It took %n seed(s), and never asked what you would reply.</source>
        <translation>
            <numerusform>It took %n seed, and never asked what you would reply.</numerusform>
            <numerusform>It took %n seeds, and never asked what you would reply.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It looked at your first five replies. Your best is number %1 on the list, and takes %n seed(s).</source>
        <translation>
            <numerusform>It looked at your first five replies. Your best is number %1 on the list, and takes %n seed.</numerusform>
            <numerusform>It looked at your first five replies. Your best is number %1 on the list, and takes %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking %n move(s) ahead it scored the move %1. The harm lies beyond that horizon.</source>
        <translation>
            <numerusform>Looking %n move ahead it scored the move %1. The harm lies beyond that horizon.</numerusform>
            <numerusform>Looking %n moves ahead it scored the move %1. The harm lies beyond that horizon.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::CensusModel</name>
    <message numerus="yes">
        <source>A search for a proof was given %n second(s), and did not find one.</source>
        <translation>
            <numerusform>A search for a proof was given %n second, and did not find one.</numerusform>
            <numerusform>A search for a proof was given %n seconds, and did not find one.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Proved for %1 of %n set(s) of rules.</source>
        <translation>
            <numerusform>Proved for %1 of %n set of rules.</numerusform>
            <numerusform>Proved for %1 of %n sets of rules.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::CollectionFinder</name>
    <message numerus="yes">
        <source>Moved %Ln game(s) to the bin.</source>
        <translation>
            <numerusform>Moved %Ln game to the bin.</numerusform>
            <numerusform>Moved %Ln games to the bin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %Ln game(s).</source>
        <translation>
            <numerusform>Put back %Ln game.</numerusform>
            <numerusform>Put back %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s) for good.</source>
        <translation>
            <numerusform>Deleted %Ln game for good.</numerusform>
            <numerusform>Deleted %Ln games for good.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln game(s) in “%1”.</source>
        <translation>
            <numerusform>Put %Ln game in “%1”.</numerusform>
            <numerusform>Put %Ln games in “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln game(s) out of “%1”.</source>
        <translation>
            <numerusform>Took %Ln game out of “%1”.</numerusform>
            <numerusform>Took %Ln games out of “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln game(s) as %1.</source>
        <translation>
            <numerusform>Saved %Ln game as %1.</numerusform>
            <numerusform>Saved %Ln games as %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::CollectionImporter</name>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>%Ln game could not be read.</numerusform>
            <numerusform>%Ln games could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>Added %Ln game.</numerusform>
            <numerusform>Added %Ln games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) left out.</source>
        <translation>
            <numerusform>%Ln duplicate left out.</numerusform>
            <numerusform>%Ln duplicates left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) that you had gained notes.</source>
        <translation>
            <numerusform>%Ln game that you had gained notes.</numerusform>
            <numerusform>%Ln games that you had gained notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::DocumentLoader</name>
    <message numerus="yes">
        <source>%n game(s) could not be read, and will be saved again unchanged. %1</source>
        <translation>
            <numerusform>%n game could not be read, and will be saved again unchanged. %1</numerusform>
            <numerusform>%n games could not be read, and will be saved again unchanged. %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::Duel</name>
    <message numerus="yes">
        <source>Stopped after %Ln move(s) without a capture, and decided by the stores.</source>
        <translation>
            <numerusform>Stopped after %Ln move without a capture, and decided by the stores.</numerusform>
            <numerusform>Stopped after %Ln moves without a capture, and decided by the stores.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::GameFinder</name>
    <message numerus="yes">
        <source>Saved %Ln game(s) as %1.</source>
        <translation>
            <numerusform>Saved %Ln game as %1.</numerusform>
            <numerusform>Saved %Ln games as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) could not be replayed.</source>
        <translation>
            <numerusform>%Ln other could not be replayed.</numerusform>
            <numerusform>%Ln others could not be replayed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::GameListModel</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::GameReview</name>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n inaccuracy</numerusform>
            <numerusform>%n inaccuracies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n blunder</numerusform>
            <numerusform>%n blunders</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::GamesInProgress</name>
    <message numerus="yes">
        <source>%n move(s) played</source>
        <translation>
            <numerusform>%n move played</numerusform>
            <numerusform>%n moves played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::HouseRules</name>
    <message numerus="yes">
        <source>It differs in %n rule(s).</source>
        <translation>
            <numerusform>It differs in %n rule.</numerusform>
            <numerusform>It differs in %n rules.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::LearningCurve</name>
    <message numerus="yes">
        <source>After %Ln game(s)</source>
        <translation>
            <numerusform>After %Ln game</numerusform>
            <numerusform>After %Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::LikenessModel</name>
    <message numerus="yes">
        <source>%1 differs in %n rule(s), above all these two:</source>
        <translation>
            <numerusform>%1 differs in %n rule, above all these two:</numerusform>
            <numerusform>%1 differs in %n rules, above all these two:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 differs in only %n rule(s):</source>
        <translation>
            <numerusform>%1 differs in only %n rule:</numerusform>
            <numerusform>%1 differs in only %n rules:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::MoveEntry</name>
    <message numerus="yes">
        <source>From here the move can go %n way(s). You choose as it is sown.</source>
        <translation>
            <numerusform>From here the move can go %n way. You choose as it is sown.</numerusform>
            <numerusform>From here the move can go %n ways. You choose as it is sown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can capture %n seed(s).</source>
        <translation>
            <numerusform>It can capture %n seed.</numerusform>
            <numerusform>It can capture %n seeds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::OtherGames</name>
    <message numerus="yes">
        <source>%Ln move(s) so far: %1</source>
        <translation>
            <numerusform>%Ln move so far: %1</numerusform>
            <numerusform>%Ln moves so far: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::PlayController</name>
    <message numerus="yes">
        <source>Careful: the machine could then take %n seed(s). Try another move, or play that one again.</source>
        <translation>
            <numerusform>Careful: the machine could then take %n seed. Try another move, or play that one again.</numerusform>
            <numerusform>Careful: the machine could then take %n seeds. Try another move, or play that one again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::PlayerRating</name>
    <message numerus="yes">
        <source>After %n rated game(s), your true strength is very likely between %1 and %2.</source>
        <translation>
            <numerusform>After %n rated game, your true strength is very likely between %1 and %2.</numerusform>
            <numerusform>After %n rated games, your true strength is very likely between %1 and %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::Players</name>
    <message numerus="yes">
        <source>%n game(s) drawn.</source>
        <translation>
            <numerusform>%n game drawn.</numerusform>
            <numerusform>%n games drawn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::Puzzles</name>
    <message numerus="yes">
        <source>With the best play, the next few turns win you %n seed(s) more.</source>
        <translation>
            <numerusform>With the best play, the next few turns win you %n seed more.</numerusform>
            <numerusform>With the best play, the next few turns win you %n seeds more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::RatingTable</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From a seeded round robin of %Ln game(s), with the field&apos;s mean at 0 Elo. Times are those of the computer that played it. An opponent with a clock is rated on a small part of its second, so ≥ marks its figures. The arena can rate any other.</source>
        <translation>
            <numerusform>From a seeded round robin of %Ln game, with the field&apos;s mean at 0 Elo. Times are those of the computer that played it. An opponent with a clock is rated on a small part of its second, so ≥ marks its figures. The arena can rate any other.</numerusform>
            <numerusform>From a seeded round robin of %Ln games, with the field&apos;s mean at 0 Elo. Times are those of the computer that played it. An opponent with a clock is rated on a small part of its second, so ≥ marks its figures. The arena can rate any other.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::Roster</name>
    <message numerus="yes">
        <source>A streak begins against %1. Each win sends the machine further ahead, and after %n win(s) you meet %2. A draw changes nothing, and a defeat starts you again.</source>
        <translation>
            <numerusform>A streak begins against %1. Each win sends the machine further ahead, and after %n win you meet %2. A draw changes nothing, and a defeat starts you again.</numerusform>
            <numerusform>A streak begins against %1. Each win sends the machine further ahead, and after %n wins you meet %2. A draw changes nothing, and a defeat starts you again.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::RoundRobin</name>
    <message numerus="yes">
        <source>Seed %1. Each pair of games opens with the same %n random move(s), with sides swapped, and an opponent with a clock has %2 ms a move. Elo has the field&apos;s mean at 0, with a 95% interval over pairs. ≈ marks a match that is too close to call.</source>
        <translation>
            <numerusform>Seed %1. Each pair of games opens with the same %n random move, with sides swapped, and an opponent with a clock has %2 ms a move. Elo has the field&apos;s mean at 0, with a 95% interval over pairs. ≈ marks a match that is too close to call.</numerusform>
            <numerusform>Seed %1. Each pair of games opens with the same %n random moves, with sides swapped, and an opponent with a clock has %2 ms a move. Elo has the field&apos;s mean at 0, with a 95% interval over pairs. ≈ marks a match that is too close to call.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::SearchReportModel</name>
    <message numerus="yes">
        <source>%n move(s) ahead</source>
        <translation>
            <numerusform>%n move ahead</numerusform>
            <numerusform>%n moves ahead</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It never looked at the best reply: %1 takes %n seed(s).</source>
        <translation>
            <numerusform>It never looked at the best reply: %1 takes %n seed.</numerusform>
            <numerusform>It never looked at the best reply: %1 takes %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of them, but missed nothing better.</source>
        <translation>
            <numerusform>It never looked at %n of them, but missed nothing better.</numerusform>
            <numerusform>It never looked at %n of them, but missed nothing better.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has proved that it wins by at least %n seed(s).</source>
        <translation>
            <numerusform>It has proved that it wins by at least %n seed.</numerusform>
            <numerusform>It has proved that it wins by at least %n seeds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has proved that perfect play would beat it by %n seed(s).</source>
        <translation>
            <numerusform>It has proved that perfect play would beat it by %n seed.</numerusform>
            <numerusform>It has proved that perfect play would beat it by %n seeds.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::Store</name>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln finished game</numerusform>
            <numerusform>%Ln finished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln unfinished game</numerusform>
            <numerusform>%Ln unfinished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson step(s) or puzzle(s)</source>
        <translation>
            <numerusform>%Ln lesson step or puzzle</numerusform>
            <numerusform>%Ln lesson steps or puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s) or streak(s)</source>
        <translation>
            <numerusform>%Ln score or streak</numerusform>
            <numerusform>%Ln scores and streaks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your collection was damaged, and %Ln game(s) could be read from it. The damaged file is kept as %1.</source>
        <translation>
            <numerusform>Your collection was damaged, and %Ln game could be read from it. The damaged file is kept as %1.</numerusform>
            <numerusform>Your collection was damaged, and %Ln games could be read from it. The damaged file is kept as %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::TreeExplorer</name>
    <message numerus="yes">
        <source>In the picture it pruned %n move(s), and all below them.</source>
        <translation>
            <numerusform>In the picture it pruned %n move, and all below them.</numerusform>
            <numerusform>In the picture it pruned %n moves, and all below them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of the replies.</source>
        <translation>
            <numerusform>It never looked at %n of the replies.</numerusform>
            <numerusform>It never looked at %n of the replies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 was tried in %Ln playout(s), and %2 won %3% of them.</source>
        <translation>
            <numerusform>%1 was tried in %Ln playout, and %2 won %3% of them.</numerusform>
            <numerusform>%1 was tried in %Ln playouts, and %2 won %3% of them.</numerusform>
        </translation>
    </message>
</context>
</TS>
