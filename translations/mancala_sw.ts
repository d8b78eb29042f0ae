<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="sw_TZ">
<context>
    <name>AboutPage</name>
    <message>
        <source>Version %1</source>
        <translation>Toleo %1</translation>
    </message>
    <message>
        <source>About Mancala Archive</source>
        <translation>Kuhusu Mancala Archive</translation>
    </message>
    <message>
        <source>Free software, under the MIT licence. It keeps your scores on this computer, and never opens a network connection.</source>
        <translation>Programu huru, chini ya leseni ya MIT. Huhifadhi alama zako kwenye kompyuta hii, na haiunganishwi kamwe na mtandao.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Vyanzo</translation>
    </message>
    <message>
        <source>The rules and histories rest on the work of the players, scholars and programmers in the bibliography. Each page cites its sources, and says how much of each was read. The pages, the lessons and the code were written by a language model. The translations are model-made, and await a speaker’s review.</source>
        <translation>Kanuni na historia zinategemea kazi za wachezaji, wasomi na watunga programu waliomo katika bibliografia. Kila ukurasa unataja vyanzo vyake, na kiasi kilichosomwa cha kila kimoja. Kurasa, masomo na msimbo viliandikwa na modeli ya lugha. Tafsiri zimefanywa na modeli, na zinasubiri kuhakikiwa na mzungumzaji wa lugha.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>The map is made with Natural Earth, which is in the public domain, by way of Michael Bostock’s world-atlas (ISC licence). Master’s weights, the endgame tables, the ratings, the puzzles and the sounds are all computed by this project.</source>
        <translation>Ramani imetengenezwa kwa Natural Earth, ambayo ni mali ya umma, kupitia world-atlas ya Michael Bostock (leseni ya ISC). Uzani wa Master, majedwali ya miisho, viwango, mafumbo na sauti vyote vimekokotolewa na mradi huu.</translation>
    </message>
    <message>
        <source>Libraries and type</source>
        <translation>Maktaba na fonti</translation>
    </message>
    <message>
        <source>It is built on Qt %1 (LGPL), uchardet (MPL, GPL or LGPL), nlohmann/json (MIT), SQLite (public domain) and CLI11 (BSD licence), and tested with RapidCheck (BSD licence). The type is Charis SIL by SIL International, Inter by Rasmus Andersson, and Google’s Noto, all under the SIL Open Font License.</source>
        <translation>Imejengwa kwa Qt %1 (LGPL), uchardet (MPL, GPL au LGPL), nlohmann/json (MIT), SQLite (mali ya umma) na CLI11 (leseni ya BSD), na kujaribiwa kwa RapidCheck (leseni ya BSD). Fonti ni Charis SIL ya SIL International, Inter ya Rasmus Andersson, na Noto ya Google, zote chini ya SIL Open Font License.</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Programu nyingine</translation>
    </message>
    <message>
        <source>Bibliography</source>
        <translation>Bibliografia</translation>
    </message>
    <message>
        <source>Game files and the engine’s protocol follow Aualé and Aalina, by Joan Sala Soler. Master was measured against Aalina, Jeroen Donkers’s Bao program and Geoffrey Irving’s solver. None of their code is in this program.</source>
        <translation>Faili za michezo na itifaki ya injini zinafuata Aualé na Aalina, za Joan Sala Soler. Master alipimwa dhidi ya Aalina, programu ya Bao ya Jeroen Donkers na kitatuzi cha Geoffrey Irving. Programu hii haina msimbo wao wowote.</translation>
    </message>
</context>
<context>
    <name>AccountDetails</name>
    <message>
        <source>Play this account</source>
        <translation>Cheza kwa maelezo haya</translation>
    </message>
    <message>
        <source>Read its rules</source>
        <translation>Soma sheria zake</translation>
    </message>
    <message>
        <source>Recorded by</source>
        <translation>Aliyerekodi</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Chanzo</translation>
    </message>
    <message>
        <source>What we decided</source>
        <translation>Tulichoamua</translation>
    </message>
    <message>
        <source>How the rules were checked</source>
        <translation>Jinsi sheria zilivyokaguliwa</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>Hakuna ubao</translation>
    </message>
</context>
<context>
    <name>AccountEntry</name>
    <message>
        <source>On the board</source>
        <translation>Ubaoni</translation>
    </message>
</context>
<context>
    <name>AccountRow</name>
    <message>
        <source>This account cannot be played here.</source>
        <translation>Maelezo haya hayawezi kuchezwa hapa.</translation>
    </message>
    <message>
        <source>These rules have not been checked against any other reading of the account.</source>
        <translation>Sheria hizi hazijalinganishwa na usomaji mwingine wowote wa maelezo haya.</translation>
    </message>
    <message>
        <source>Games recorded from Ludii, another program that plays this account, replay here move for move, apart from any difference that this page lists.</source>
        <translation>Michezo iliyorekodiwa kutoka Ludii, programu nyingine inayocheza kwa maelezo haya, inarudiwa hapa hatua kwa hatua, isipokuwa tofauti zilizotajwa katika ukurasa huu.</translation>
    </message>
    <message>
        <source>The account was read a second time, without our rules in view, and a few positions were worked out from that reading. The rules agree with them.</source>
        <translation>Maelezo yalisomwa mara ya pili bila kuangalia sheria zetu, na hali chache za ubao zikakokotolewa kutokana na usomaji huo. Sheria zinakubaliana nazo.</translation>
    </message>
    <message>
        <source>The rules agree with other programs that play this game.</source>
        <translation>Sheria zinakubaliana na programu nyingine zinazocheza mchezo huu.</translation>
    </message>
    <message>
        <source>The rules agree with a second program written for this archive, but have not been compared with anyone else’s.</source>
        <translation>Sheria zinakubaliana na programu ya pili iliyoandikwa kwa hifadhi hii, lakini hazijalinganishwa na za mtu mwingine.</translation>
    </message>
</context>
<context>
    <name>Accounts</name>
    <message>
        <source>The account</source>
        <translation>Maelezo</translation>
    </message>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>rekodi %n</numerusform>
            <numerusform>rekodi %n</numerusform>
        </translation>
    </message>
    <message>
        <source>An account is the game as one person recorded it, in one place. The year dates the record, not the game.</source>
        <translation>Rekodi ni mchezo jinsi mtu mmoja alivyouandika, mahali pamoja. Mwaka ni wa rekodi, si wa mchezo.</translation>
    </message>
    <message>
        <source>An account is the game as one person recorded it, in one place. A year dates the record, not the game. Open an account to see its source, and to play it.</source>
        <translation>Rekodi ni mchezo jinsi mtu mmoja alivyouandika, mahali pamoja. Mwaka ni wa rekodi, si wa mchezo. Fungua rekodi uone chanzo chake na kuicheza.</translation>
    </message>
    <message>
        <source>The accounts are described in English.</source>
        <translation>Rekodi zimeelezwa kwa Kiingereza.</translation>
    </message>
</context>
<context>
    <name>AgeBars</name>
    <message>
        <source>%L1 years ago</source>
        <translation>Miaka %L1 iliyopita</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Leo</translation>
    </message>
</context>
<context>
    <name>AidsSheet</name>
    <message>
        <source>Speed and aids</source>
        <translation>Kasi na visaidizi</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Tayari</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Kusambaza</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Polepole</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Wastani</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Haraka</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Papo hapo</translation>
    </message>
    <message>
        <source>Aids, which do not count as help</source>
        <translation>Visaidizi, ambavyo havihesabiwi kama msaada</translation>
    </message>
    <message>
        <source>Mark my pits that could be captured</source>
        <translation>Onyesha mashimo yangu yanayoweza kuliwa</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Vitufe</translation>
    </message>
    <message>
        <source>Arrows move over the board and between choices; Enter or Space plays, or skips the sowing; Esc takes back a half-made move. A pit&apos;s letter or number plays it at once.</source>
        <translation>Mishale hupita ubaoni na kati ya chaguo; Enter au Space hucheza, au huruka usambazaji; Esc hurudisha hatua isiyokamilika. Herufi au namba ya shimo hulicheza papo hapo.</translation>
    </message>
    <message>
        <source>Mark the big pits (%1), which sow right round</source>
        <translation>Onyesha mashimo makubwa (%1), yanayozunguka ubao mzima</translation>
    </message>
    <message>
        <source>Help, in free play against the machine</source>
        <translation>Msaada, katika mchezo huru dhidi ya mashine</translation>
    </message>
    <message>
        <source>A coach warns me before a large loss</source>
        <translation>Kocha anionye kabla ya hasara kubwa</translation>
    </message>
</context>
<context>
    <name>AnalysisBoardArea</name>
    <message>
        <source>To the start</source>
        <translation>Hadi mwanzo</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Hatua moja nyuma</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Hatua moja mbele</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Hadi mwisho</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Geuza ubao</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>Fanya mlolongo mkuu</translation>
    </message>
    <message>
        <source>Delete from here</source>
        <translation>Futa kuanzia hapa</translation>
    </message>
    <message>
        <source>Delete these moves?</source>
        <translation>Ufute hatua hizi?</translation>
    </message>
    <message>
        <source>This move goes, with all that follow it and their comments.</source>
        <translation>Hatua hii itafutwa, pamoja na zote zinazoifuata na maoni yake.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Futa</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Muda: %1</translation>
    </message>
    <message>
        <source>The time that each move took. Step through the game to hear each one.</source>
        <translation>Muda uliotumiwa na kila hatua. Pitia mchezo ili usikie kila moja.</translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Moves</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Mapitio</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Maelezo</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Michezo</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Kichunguzi</translation>
    </message>
</context>
<context>
    <name>AnswerCard</name>
    <message>
        <source>Thinking…</source>
        <translation>Anafikiri…</translation>
    </message>
    <message>
        <source>Plays %1</source>
        <translation>Anacheza %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Ondoa %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Hakuna jibu</translation>
    </message>
    <message>
        <source>≠ differs</source>
        <translation>≠ tofauti</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Uliza tena</translation>
    </message>
</context>
<context>
    <name>AnswerCards</name>
    <message>
        <source>Side by side</source>
        <translation>Sambamba</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ongeza %1</translation>
    </message>
    <message numerus="yes">
        <source>They disagree: %n different move(s).</source>
        <translation>
            <numerusform>Hawakubaliani: hatua %n tofauti.</numerusform>
            <numerusform>Hawakubaliani: hatua %n tofauti.</numerusform>
        </translation>
    </message>
    <message>
        <source>They agree.</source>
        <translation>Wanakubaliana.</translation>
    </message>
</context>
<context>
    <name>Area</name>
    <message>
        <source>West Africa</source>
        <translation>Afrika Magharibi</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Afrika Mashariki</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Kusini mwa Afrika</translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation>Mashariki ya Kati</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asia ya Kati</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Asia ya Kusini</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Asia ya Kusini-Mashariki</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Ulaya</translation>
    </message>
    <message>
        <source>Americas</source>
        <translation>Amerika</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Afrika Kaskazini</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Afrika ya Kati</translation>
    </message>
    <message>
        <source>Oceania</source>
        <translation>Oshenia</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Map of the evidence</source>
        <translation>Ramani ya ushahidi</translation>
    </message>
    <message>
        <source>The arrows move it, plus and minus zoom, and Enter chooses what is in the middle. The list beside it has the same marks.</source>
        <translation>Mishale huisogeza, alama za kujumlisha na kutoa hukuza na kupunguza, na Enter huchagua kilicho katikati. Orodha iliyo kando ina alama hizohizo.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Kuza</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Punguza</translation>
    </message>
    <message>
        <source>Show every mark</source>
        <translation>Onyesha alama zote</translation>
    </message>
    <message>
        <source>Rules recorded</source>
        <translation>Sheria zilizorekodiwa</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Vilivyogunduliwa</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Mchezo %n</numerusform>
            <numerusform>Michezo %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasPage</name>
    <message>
        <source>An atlas of the evidence</source>
        <translation>Atlasi ya ushahidi</translation>
    </message>
    <message>
        <source>The atlas shows where people wrote the games down or collected their boards, so an empty place may only mean that nobody did. Marks are approximate, and one with no known place stands in the middle of its country. On the timeline, each stands at the latest date that it can have. The borders are today’s, from Natural Earth.</source>
        <translation>Atlasi inaonyesha mahali watu walipoandika michezo au kukusanya mbao zake, kwa hiyo mahali patupu huenda panamaanisha tu kwamba hakuna aliyefanya hivyo. Alama ni za kukadiria, na isiyojulikana mahali pake iko katikati ya nchi yake. Kwenye mstari wa wakati, kila moja iko katika tarehe ya mwisho inayowezekana. Mipaka ni ya leo, kutoka Natural Earth.</translation>
    </message>
</context>
<context>
    <name>AtlasPanel</name>
    <message>
        <source>Choose a country</source>
        <translation>Chagua nchi</translation>
    </message>
    <message>
        <source>List every mark in sight</source>
        <translation>Orodhesha alama zote zinazoonekana</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Mchezo %n</numerusform>
            <numerusform>Michezo %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No game in the archive</source>
        <translation>Hakuna mchezo katika hifadhi</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) here</source>
        <translation>
            <numerusform>Alama %n hapa</numerusform>
            <numerusform>Alama %n hapa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) in sight</source>
        <translation>
            <numerusform>Alama %n inaonekana</numerusform>
            <numerusform>Alama %n zinaonekana</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Chapisha…</translation>
    </message>
    <message>
        <source>That does not mean that none is played there. These countries nearby have some:</source>
        <translation>Hiyo haimaanishi kwamba hakuna unaochezwa huko. Nchi hizi za karibu zina michezo:</translation>
    </message>
    <message>
        <source>Widen the years, or move the map.</source>
        <translation>Panua miaka, au sogeza ramani.</translation>
    </message>
    <message>
        <source>Oldest first. Press a mark for its story, or a country for its games.</source>
        <translation>Za zamani kwanza. Bonyeza alama upate habari zake, au nchi upate michezo yake.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>Nakala rudufu</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Hifadhi nakala…</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Hifadhi nakala</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Rejesha nakala…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Rejesha nakala</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Urejeshe nakala hii?</translation>
    </message>
    <message>
        <source>It replaces all that is here now. A copy of that is kept first, in the data folder.</source>
        <translation>Itachukua nafasi ya vyote vilivyopo sasa. Nakala ya vilivyopo itahifadhiwa kwanza katika folda ya data.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rejesha</translation>
    </message>
    <message>
        <source>A backup holds all your games, scores and streaks, your collection with its notes, reviews and repertoire, and the lessons and puzzles that you have done.</source>
        <translation>Nakala rudufu ina michezo yako yote, alama na mifululizo, mkusanyo wako pamoja na maelezo, mapitio na mianzo yako, na masomo na mafumbo uliyofanya.</translation>
    </message>
</context>
<context>
    <name>BibliographyPage</name>
    <message>
        <source>The archive’s sources</source>
        <translation>Vyanzo vya hifadhi hii</translation>
    </message>
    <message>
        <source>Find an author, title or game</source>
        <translation>Tafuta mwandishi, kichwa au mchezo</translation>
    </message>
    <message>
        <source>How much was read</source>
        <translation>Kiasi kilichosomwa</translation>
    </message>
    <message numerus="yes">
        <source>Copy %n work(s)</source>
        <translation>
            <numerusform>Nakili kazi %n</numerusform>
            <numerusform>Nakili kazi %n</numerusform>
        </translation>
    </message>
    <message>
        <source>As text</source>
        <translation>Kama maandishi</translation>
    </message>
    <message>
        <source>As BibTeX</source>
        <translation>Kama BibTeX</translation>
    </message>
    <message>
        <source>No source fits. Try fewer letters, or an author’s surname.</source>
        <translation>Hakuna chanzo kinacholingana. Jaribu herufi chache zaidi, au jina la ukoo la mwandishi.</translation>
    </message>
    <message>
        <source>Listed for %1</source>
        <translation>Imetajwa kwa %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Nakili</translation>
    </message>
    <message>
        <source>BibTeX</source>
        <translation>BibTeX</translation>
    </message>
    <message>
        <source>Copy as BibTeX</source>
        <translation>Nakili kama BibTeX</translation>
    </message>
    <message>
        <source>Every work that the history, the atlas or a game’s page lists, and how much of it was read. No claim rests on a work marked as further reading.</source>
        <translation>Kila kazi iliyotajwa katika historia, atlasi au ukurasa wa mchezo, na kiasi kilichosomwa. Hakuna dai linalotegemea kazi iliyotajwa kuwa ya kusoma zaidi.</translation>
    </message>
</context>
<context>
    <name>BlindSpotView</name>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>Tafuta jingine</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Nionyeshe</translation>
    </message>
    <message>
        <source>What it considered</source>
        <translation>Alichofikiria</translation>
    </message>
    <message>
        <source>Whose mistake?</source>
        <translation>Kosa la nani?</translation>
    </message>
</context>
<context>
    <name>BoardRecord</name>
    <message>
        <source>Go on with your game</source>
        <translation>Endelea na mchezo wako</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Cheza</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Mfululizo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bora</translation>
    </message>
    <message>
        <source>Finish a game against the machine, and your record begins here.</source>
        <translation>Maliza mchezo dhidi ya mashine, na rekodi yako itaanza hapa.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Dhidi ya</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ushindi</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kushindwa</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Haupatikani</translation>
    </message>
    <message>
        <source>This copy of the archive does not have these rules. Your games and scores are kept, for when it does.</source>
        <translation>Nakala hii ya hifadhi haina kanuni hizi. Michezo na alama zako zimehifadhiwa hadi itakapokuwa nazo.</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>The board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Move over the pits with the arrow keys, and play one with Enter.</source>
        <translation>Pita kwenye mashimo kwa vitufe vya mishale, na ucheze moja kwa Enter.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n more pit(s)</source>
        <translation>
            <numerusform>Kula shimo %n zaidi</numerusform>
            <numerusform>Kula mashimo %n zaidi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardlessPage</name>
    <message>
        <source>Why there is no board</source>
        <translation>Kwa nini hakuna ubao</translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation>Ukurasa huu haujatafsiriwa bado, na uko kwa Kiingereza.</translation>
    </message>
    <message>
        <source>About the game</source>
        <translation>Kuhusu mchezo</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Jinsi unavyochezwa</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Mbinu</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Asili</translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation>Mipaka ya toleo hili</translation>
    </message>
</context>
<context>
    <name>CandidateRow</name>
    <message>
        <source>%1, chosen: %2</source>
        <translation>%1, imechaguliwa: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>An earlier step has this id.</source>
        <translation>Hatua iliyotangulia ina kitambulisho hiki.</translation>
    </message>
    <message>
        <source>This must be lower-case letters and digits, joined by hyphens.</source>
        <translation>Hii lazima iwe herufi ndogo na tarakimu, zilizounganishwa kwa vistari.</translation>
    </message>
    <message>
        <source>An earlier source has this key.</source>
        <translation>Chanzo kilichotangulia kina ufunguo huu.</translation>
    </message>
    <message>
        <source>This must be an http or https address.</source>
        <translation>Hii lazima iwe anwani ya http au https.</translation>
    </message>
    <message>
        <source>This must be the folder&apos;s name, &quot;%1&quot;, or be left out.</source>
        <translation>Hii lazima iwe jina la folda, &quot;%1&quot;, au iachwe.</translation>
    </message>
    <message>
        <source>This may have at most %1 characters.</source>
        <translation>Hii haiwezi kuzidi herufi %1.</translation>
    </message>
    <message>
        <source>This has nothing in it but spaces.</source>
        <translation>Hii haina chochote ila nafasi tupu.</translation>
    </message>
    <message>
        <source>%1, at the position %2: %3</source>
        <translation>%1, katika hali %2: %3</translation>
    </message>
    <message>
        <source>%1, at %2: The map has no country &quot;%3&quot;.</source>
        <translation>%1, kwenye %2: Ramani haina nchi &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>%1, at %2: This game has no rule set &quot;%3&quot;.</source>
        <translation>%1, kwenye %2: Mchezo huu hauna seti ya kanuni &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>An earlier account has this id.</source>
        <translation>Rekodi iliyotangulia ina kitambulisho hiki.</translation>
    </message>
    <message>
        <source>The entry has no source with this key.</source>
        <translation>Ingizo halina chanzo chenye ufunguo huu.</translation>
    </message>
    <message>
        <source>%1 gives a position, but the game has no board.</source>
        <translation>%1 inatoa hali ya ubao, lakini mchezo hauna ubao.</translation>
    </message>
</context>
<context>
    <name>CatalogueHeadings</name>
    <message>
        <source>Where</source>
        <translation>Wapi</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Mwaka</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Urefu</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Kina</translation>
    </message>
</context>
<context>
    <name>CatalogueOrder</name>
    <message>
        <source>Order</source>
        <translation>Mpangilio</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Kwa jina</translation>
    </message>
    <message>
        <source>Best match first</source>
        <translation>Unaofaa zaidi kwanza</translation>
    </message>
    <message>
        <source>By country</source>
        <translation>Kwa nchi</translation>
    </message>
    <message>
        <source>Oldest record first</source>
        <translation>Rekodi ya zamani kwanza</translation>
    </message>
    <message>
        <source>Newest record first</source>
        <translation>Rekodi mpya kwanza</translation>
    </message>
    <message>
        <source>Smallest board first</source>
        <translation>Ubao mdogo kwanza</translation>
    </message>
    <message>
        <source>Largest board first</source>
        <translation>Ubao mkubwa kwanza</translation>
    </message>
    <message>
        <source>Shortest game first</source>
        <translation>Mchezo mfupi kwanza</translation>
    </message>
    <message>
        <source>Longest game first</source>
        <translation>Mchezo mrefu kwanza</translation>
    </message>
    <message>
        <source>Most skill first</source>
        <translation>Ustadi mwingi kwanza</translation>
    </message>
    <message>
        <source>Least skill first</source>
        <translation>Ustadi mdogo kwanza</translation>
    </message>
</context>
<context>
    <name>CataloguePage</name>
    <message>
        <source>The catalogue</source>
        <translation>Katalogi</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Mchezo %n</numerusform>
            <numerusform>Michezo %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>%1 kati ya mchezo %n</numerusform>
            <numerusform>%1 kati ya michezo %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A date is that of a game’s oldest account here, never of its invention. The board is that of its usual rules, in rows and columns. Length and depth come from the machine playing itself by those rules: depth is how much it gains by looking further ahead.</source>
        <translation>Tarehe ni ya rekodi ya zamani zaidi ya mchezo iliyo hapa, si ya kubuniwa kwake. Ubao ni wa sheria zake za kawaida, kwa safu na safu wima. Urefu na kina vinatokana na mashine kujichezea kwa sheria hizo: kina ni faida inayopata kwa kutazama mbali zaidi.</translation>
    </message>
</context>
<context>
    <name>CensusPage</name>
    <message>
        <source>Who wins?</source>
        <translation>Nani hushinda?</translation>
    </message>
    <message>
        <source>If neither side ever made a mistake, every game would end the same way. For these games the computer has proved which way that is. In a match of several rounds, the result is that of the first. Each has a line of play to step through, and a command that checks it.</source>
        <translation>Kama upande wowote usingekosea kamwe, kila mchezo ungeisha kwa njia ileile. Kwa michezo hii kompyuta imethibitisha njia hiyo ni ipi. Katika pambano la raundi kadhaa, matokeo ni ya raundi ya kwanza. Kila mmoja una mfululizo wa hatua wa kupitia, na amri ya kuuhakiki.</translation>
    </message>
    <message>
        <source>Show the rest too</source>
        <translation>Onyesha na mingine</translation>
    </message>
</context>
<context>
    <name>ChoiceButtons</name>
    <message>
        <source>Choose the kichwa where the captured seeds come in.</source>
        <translation>Chagua kichwa ambapo kete zilizoliwa zitaingilia.</translation>
    </message>
    <message>
        <source>You have landed in your house. Stop there, or give it up and go on safari?</source>
        <translation>Umeangukia nyumba yako. Usimame hapo, au uiachie na kwenda safari?</translation>
    </message>
    <message>
        <source>This lap may go backwards, to capture. Choose which way to sow.</source>
        <translation>Mzunguko huu unaweza kurudi nyuma, ili kula. Chagua upande wa kusambaza.</translation>
    </message>
    <message>
        <source>Your only seed may step forwards. Choose that, or a way to sow it.</source>
        <translation>Kete yako pekee inaweza kusogea mbele. Chagua hilo, au upande wa kuisambaza.</translation>
    </message>
    <message>
        <source>Choose which way to sow, or press the pit again to put the seeds back.</source>
        <translation>Chagua upande wa kusambaza, au bonyeza shimo tena kurudisha kete.</translation>
    </message>
    <message>
        <source>Sow towards %1</source>
        <translation>Sambaza kuelekea %1</translation>
    </message>
    <message>
        <source>Sow towards the store</source>
        <translation>Sambaza kuelekea ghala</translation>
    </message>
    <message>
        <source>Kichwa</source>
        <translation>Kichwa</translation>
    </message>
    <message>
        <source>Enter at %1</source>
        <translation>Ingilia %1</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>Nyuma</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Mbele</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Sogea</translation>
    </message>
    <message>
        <source>Step forwards into %1</source>
        <translation>Sogea mbele hadi %1</translation>
    </message>
    <message>
        <source>Sow the captured seeds now, or leave them and move again?</source>
        <translation>Usambaze sasa kete ulizokula, au uziache na kucheza tena?</translation>
    </message>
    <message>
        <source>Choose what to do, or press the pit again to choose another.</source>
        <translation>Chagua la kufanya, au bonyeza shimo tena ili kuchagua jingine.</translation>
    </message>
    <message>
        <source>Choose the pit that gets these seeds.</source>
        <translation>Chagua shimo litakalopata kete hizi.</translation>
    </message>
    <message>
        <source>Choose an opening. Point at each to see what it does.</source>
        <translation>Chagua ufunguzi. Elekeza kwenye kila mmoja uone unachofanya.</translation>
    </message>
    <message>
        <source>Choose how many seeds fall in each pit.</source>
        <translation>Chagua ni kete ngapi zianguke katika kila shimo.</translation>
    </message>
    <message>
        <source>Choose how many seeds the next pit gets.</source>
        <translation>Chagua shimo linalofuata lipate kete ngapi.</translation>
    </message>
    <message>
        <source>Choose how many seeds to sow.</source>
        <translation>Chagua usambaze kete ngapi.</translation>
    </message>
    <message>
        <source>Move together</source>
        <translation>Hamisha pamoja</translation>
    </message>
    <message>
        <source>Sow the store</source>
        <translation>Sambaza ghala</translation>
    </message>
    <message>
        <source>Sow the store across</source>
        <translation>Sambaza ghala hadi ng’ambo</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Geuza ubao</translation>
    </message>
    <message>
        <source>Keep this side</source>
        <translation>Baki upande huu</translation>
    </message>
    <message>
        <source>Sow this pit</source>
        <translation>Sambaza shimo hili</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Zote</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Acha</translation>
    </message>
    <message>
        <source>Move into %1</source>
        <translation>Hamishia %1</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Type to search</source>
        <translation>Andika ili kutafuta</translation>
    </message>
    <message>
        <source>Nothing has these words. Try fewer letters.</source>
        <translation>Hakuna chenye maneno haya. Jaribu herufi chache.</translation>
    </message>
    <message numerus="yes">
        <source>Type a name to reach the other %n.</source>
        <translation>
            <numerusform>Andika jina ili kufikia %n iliyobaki.</numerusform>
            <numerusform>Andika jina ili kufikia %n zilizobaki.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>&quot;%1&quot; is not a time control. Give the seconds, up to a day, and any increment or delay: 300, 900+5 or 300d3.</source>
        <translation>&quot;%1&quot; si kipimo cha muda. Taja sekunde, hadi siku moja, na nyongeza au subira yoyote: 300, 900+5 au 300d3.</translation>
    </message>
</context>
<context>
    <name>ClockChoices</name>
    <message>
        <source>%1: minutes</source>
        <translation>%1: dakika</translation>
    </message>
    <message>
        <source>Seconds a turn</source>
        <translation>Sekunde kwa zamu</translation>
    </message>
    <message>
        <source>As a delay</source>
        <translation>Kama subira</translation>
    </message>
    <message>
        <source>The seconds pass before the clock runs, instead of being added to it.</source>
        <translation>Sekunde hizo hupita kabla saa haijaanza, badala ya kuongezwa kwenye saa.</translation>
    </message>
</context>
<context>
    <name>Clocks</name>
    <message>
        <source>Start the clock</source>
        <translation>Anzisha saa</translation>
    </message>
</context>
<context>
    <name>ClubPage</name>
    <message>
        <source>Club</source>
        <translation>Klabu</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Mkusanyo</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Mianzo yako</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Makosa yako</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Kanuni za nyumbani</translation>
    </message>
    <message>
        <source>Which game do I play?</source>
        <translation>Ninacheza mchezo gani?</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>There is only one legal move.</source>
        <translation>Kuna hatua moja tu halali.</translation>
    </message>
    <message>
        <source>You can win with this move.</source>
        <translation>Unaweza kushinda kwa hatua hii.</translation>
    </message>
    <message>
        <source>Look for a move that earns you another.</source>
        <translation>Tafuta hatua inayokupa zamu nyingine.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n seed(s), though you could take more.</source>
        <translation>
            <numerusform>Kula kete %n, ingawa ungeweza kula zaidi.</numerusform>
            <numerusform>Kula kete %n, ingawa ungeweza kula zaidi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a move that takes %n seed(s).</source>
        <translation>
            <numerusform>Kuna hatua inayokula kete %n.</numerusform>
            <numerusform>Kuna hatua inayokula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not take seeds yet. A quiet move does better.</source>
        <translation>Usile kete bado. Hatua tulivu ni bora zaidi.</translation>
    </message>
    <message>
        <source>Prepare a capture for your next move.</source>
        <translation>Jiandae kula katika hatua yako ijayo.</translation>
    </message>
    <message>
        <source>Defend: find a move that leaves the other side nothing to take.</source>
        <translation>Jilinde: tafuta hatua isiyomwachia mpinzani cha kula.</translation>
    </message>
    <message>
        <source>Nothing can be taken yet, but the right move wins seeds a few turns later.</source>
        <translation>Hakuna cha kula bado, lakini hatua sahihi italeta kete baada ya zamu chache.</translation>
    </message>
    <message>
        <source>Nothing can be won soon. Look for the move that leaves your seeds best placed.</source>
        <translation>Hakuna cha kupata karibuni. Tafuta hatua inayoacha kete zako mahali pazuri zaidi.</translation>
    </message>
    <message>
        <source>Winning chances fall from %1% to %2%.</source>
        <translation>Uwezekano wa kushinda unashuka kutoka %1% hadi %2%.</translation>
    </message>
    <message>
        <source>It can change the result.</source>
        <translation>Inaweza kubadili matokeo.</translation>
    </message>
    <message>
        <source>Its cost in seeds is about %L1.</source>
        <translation>Gharama yake ni takriban kete %L1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>loses</source>
        <extracomment>What a move does, within &quot;the best move %1, and this one %2&quot;</extracomment>
        <translation>inashindwa</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>haishindi</translation>
    </message>
    <message>
        <source>Figures are winning chances, as Master learned them from its own games.</source>
        <translation>Namba ni uwezekano wa kushinda, kama Master alivyojifunza kutoka michezo yake mwenyewe.</translation>
    </message>
    <message>
        <source>Figures are Master’s estimates, in seeds.</source>
        <translation>Namba ni makadirio ya Master, kwa kete.</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Hatua bora</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Hatua nzuri</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Dosari</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Kosa</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Kosa kubwa</translation>
    </message>
    <message>
        <source>The choice that takes most seeds is not the best one.</source>
        <translation>Chaguo linalokula kete nyingi zaidi si bora.</translation>
    </message>
    <message numerus="yes">
        <source>The best choice takes %n seed(s) in the rest of this turn.</source>
        <translation>
            <numerusform>Chaguo bora linakula kete %n kabla zamu hii haijaisha.</numerusform>
            <numerusform>Chaguo bora linakula kete %n kabla zamu hii haijaisha.</numerusform>
        </translation>
    </message>
    <message>
        <source>No choice takes seeds at once. Look at what each leaves for the other side.</source>
        <translation>Hakuna chaguo linalokula kete mara moja. Angalia kila moja linamwachia nini mpinzani.</translation>
    </message>
    <message numerus="yes">
        <source>This move lets the other side gain %n seed(s) at once.</source>
        <translation>
            <numerusform>Hatua hii inaruhusu upande mwingine kupata kete %n mara moja.</numerusform>
            <numerusform>Hatua hii inaruhusu upande mwingine kupata kete %n mara moja.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move leaves a pit open, and the reply takes %n seed(s).</source>
        <translation>
            <numerusform>Hatua hii inaacha shimo wazi, na jibu linakula kete %n.</numerusform>
            <numerusform>Hatua hii inaacha shimo wazi, na jibu linakula kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move leaves several pits open, and the reply takes %n seed(s).</source>
        <translation>
            <numerusform>Hatua hii inaacha mashimo kadhaa wazi, na jibu linakula kete %n.</numerusform>
            <numerusform>Hatua hii inaacha mashimo kadhaa wazi, na jibu linakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move lets a sure win go.</source>
        <translation>Hatua hii inapoteza ushindi wa uhakika.</translation>
    </message>
    <message>
        <source>After this move the other side can win, whatever is tried.</source>
        <translation>Baada ya hatua hii upande mwingine unaweza kushinda, lolote likijaribiwa.</translation>
    </message>
    <message numerus="yes">
        <source>This move misses a chance to take %n seed(s).</source>
        <translation>
            <numerusform>Hatua hii inakosa nafasi ya kula kete %n.</numerusform>
            <numerusform>Hatua hii inakosa nafasi ya kula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move gives up an extra turn.</source>
        <translation>Hatua hii inapoteza zamu ya ziada.</translation>
    </message>
    <message>
        <source>After this the moves soon run short, and a poor one has to be played.</source>
        <translation>Baada ya hapa hatua zinapungua upesi, na inabidi kucheza hatua mbaya.</translation>
    </message>
    <message numerus="yes">
        <source>This move loses %n seed(s) over the next few turns.</source>
        <translation>
            <numerusform>Hatua hii inapoteza kete %n katika zamu chache zijazo.</numerusform>
            <numerusform>Hatua hii inapoteza kete %n katika zamu chache zijazo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move misses a plan that wins %n seed(s) over the next few turns.</source>
        <translation>
            <numerusform>Hatua hii inakosa mpango unaopata kete %n katika zamu chache zijazo.</numerusform>
            <numerusform>Hatua hii inakosa mpango unaopata kete %n katika zamu chache zijazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move loses no seeds at once, but leaves them badly placed for later.</source>
        <translation>Hatua hii haipotezi kete mara moja, lakini inaziacha mahali pabaya kwa baadaye.</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>inatoka sare</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>inashinda</translation>
    </message>
    <message>
        <source>Proved, for perfect play from here: the best move %1, and this one %2.</source>
        <translation>Imethibitishwa, kwa mchezo kamili kuanzia hapa: hatua bora %1, na hii %2.</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>A collection holds up to %1 games.</source>
        <translation>Mkusanyo hubeba hadi michezo %1.</translation>
    </message>
    <message>
        <source>with notes</source>
        <translation>una maelezo</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>umepitiwa</translation>
    </message>
</context>
<context>
    <name>CollectionFilters</name>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Dhidi ya</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tukio</translation>
    </message>
    <message>
        <source>From (year-month-day)</source>
        <translation>Kuanzia (mwaka-mwezi-siku)</translation>
    </message>
    <message>
        <source>To (year-month-day)</source>
        <translation>Hadi (mwaka-mwezi-siku)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Matokeo yoyote</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Ulishinda</translation>
    </message>
    <message>
        <source>That player won</source>
        <translation>Mchezaji huyo alishinda</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Ulishindwa</translation>
    </message>
    <message>
        <source>That player lost</source>
        <translation>Mchezaji huyo alishindwa</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>The first player won</source>
        <translation>Mchezaji wa kwanza alishinda</translation>
    </message>
    <message>
        <source>The second player won</source>
        <translation>Mchezaji wa pili alishinda</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Kundi</translation>
    </message>
    <message>
        <source>Reaching the analysis board’s position</source>
        <translation>Inayofikia hali ya ubao wa uchambuzi</translation>
    </message>
</context>
<context>
    <name>CollectionTable</name>
    <message>
        <source>First player</source>
        <translation>Mchezaji wa kwanza</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Mchezaji wa pili</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Tukio</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Panga kwa: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Fungua</translation>
    </message>
    <message>
        <source>Sets…</source>
        <translation>Makundi…</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Rudisha</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Futa</translation>
    </message>
</context>
<context>
    <name>CollectionView</name>
    <message>
        <source>Reading your collection…</source>
        <translation>Inasoma mkusanyo wako…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>Mchezo %Ln</numerusform>
            <numerusform>Michezo %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Ingiza faili…</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Ingiza michezo</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Faili za michezo</translation>
    </message>
    <message>
        <source>Export these…</source>
        <translation>Hamisha hii…</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Hamisha michezo</translation>
    </message>
    <message>
        <source>Put these in a set…</source>
        <translation>Weka hii katika kundi…</translation>
    </message>
    <message>
        <source>Put these back</source>
        <translation>Rudisha hii</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>Futa hii</translation>
    </message>
    <message>
        <source>Delete these for good…</source>
        <translation>Futa hii kabisa…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) for good?</source>
        <translation>
            <numerusform>Ufute mchezo %Ln kabisa?</numerusform>
            <numerusform>Ufute michezo %Ln kabisa?</numerusform>
        </translation>
    </message>
    <message>
        <source>They go with their notes and reviews, and only a backup can bring them back. Your scores are not changed.</source>
        <translation>Itaondoka pamoja na maelezo na mapitio yake, na nakala rudufu pekee ndiyo inaweza kuirudisha. Alama zako hazibadiliki.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Futa</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tendua</translation>
    </message>
    <message>
        <source>Each game that you finish comes here, with the files that you import from your club or from a site such as PlayOK. You can then search them, keep notes on them, and see on the analysis board what was played from any position.</source>
        <translation>Kila mchezo unaomaliza huja hapa, pamoja na faili unazoingiza kutoka klabu yako au tovuti kama PlayOK. Kisha unaweza kuitafuta, kuiandikia maelezo, na kuona kwenye ubao wa uchambuzi kilichochezwa katika hali yoyote.</translation>
    </message>
    <message>
        <source>No game fits this search.</source>
        <translation>Hakuna mchezo unaolingana na utafutaji huu.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>This game&apos;s result stands. A move from here begins a new, assisted game.</source>
        <translation>Matokeo ya mchezo huu yanabaki. Hatua kutoka hapa itaanza mchezo mpya, wenye msaada.</translation>
    </message>
    <message>
        <source>The machine is thinking…</source>
        <translation>Mashine inafikiri…</translation>
    </message>
    <message>
        <source>Lay out your seeds as you like: each press puts one in a pit.</source>
        <translation>Panga kete zako upendavyo: kila ukibonyeza, moja inaingia shimoni.</translation>
    </message>
    <message>
        <source>Your move. Point at a lit pit to see what it does, and press it to play.</source>
        <translation>Zamu yako. Elekeza kwenye shimo linalong’aa uone litakachofanya, na ulibonyeze kucheza.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Raundi ya %1</translation>
    </message>
    <message>
        <source>A draw, %1 each</source>
        <translation>Sare, %1 kila mmoja</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Umeshinda</translation>
    </message>
    <message>
        <source>The engine forfeits. %1</source>
        <translation>Injini imepoteza kwa ukiukaji. %1</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Umejitoa.</translation>
    </message>
    <message>
        <source>That is your most seeds against this opponent.</source>
        <translation>Hizo ndizo kete nyingi zaidi ulizopata dhidi ya mpinzani huyu.</translation>
    </message>
    <message>
        <source>That is your shortest win against this opponent.</source>
        <translation>Huo ndio ushindi wako wa haraka zaidi dhidi ya mpinzani huyu.</translation>
    </message>
    <message>
        <source>Your streak is %1, your best yet.</source>
        <translation>Mfululizo wako ni %1, bora kuliko yote iliyopita.</translation>
    </message>
    <message>
        <source>Your streak is %1.</source>
        <translation>Mfululizo wako ni %1.</translation>
    </message>
    <message>
        <source>Your streak of %1 is over.</source>
        <translation>Mfululizo wako wa %1 umekatika.</translation>
    </message>
    <message>
        <source>An assisted win adds nothing to your streak.</source>
        <translation>Ushindi wenye msaada hauongezi mfululizo wako.</translation>
    </message>
    <message>
        <source>You win, %1 to %2</source>
        <translation>Umeshinda, %1 kwa %2</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>Kanuni za awali</translation>
    </message>
    <message>
        <source>Points %1–%2</source>
        <translation>Pointi %1–%2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Umefaulu</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Si safari hii</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Mgeni</translation>
    </message>
    <message>
        <source>You owe %1</source>
        <translation>Unadaiwa %1</translation>
    </message>
    <message>
        <source>%2 owes %1</source>
        <translation>%1 anadaiwa %2. {2 ?} {1?}</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 ameshinda</translation>
    </message>
    <message>
        <source>%3 wins, %1 to %2</source>
        <translation>%3 ameshinda, %1 kwa %2</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 amejisalimisha.</translation>
    </message>
    <message>
        <source>The rules fix the first move: each side sows the pit furthest from its store.</source>
        <translation>Sheria zinapanga hatua ya kwanza: kila upande unasambaza shimo lililo mbali zaidi na ghala lake.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Muda wako umekwisha.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 ameishiwa na muda.</translation>
    </message>
    <message>
        <source>A draw was agreed.</source>
        <translation>Mmekubaliana sare.</translation>
    </message>
    <message>
        <source>You agreed that the seeds were only circling.</source>
        <translation>Mmekubaliana kwamba kete zilikuwa zinazunguka tu.</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Two games, rule by rule</source>
        <translation>Michezo miwili, kanuni kwa kanuni</translation>
    </message>
    <message>
        <source>A rule that both games follow runs across the page. Where they part, each has its own column.</source>
        <translation>Kanuni ya michezo yote miwili inaenea upana wa ukurasa. Inapotofautiana, kila mchezo una safu yake.</translation>
    </message>
    <message>
        <source>These are the same rules. Choose another game or rule set.</source>
        <translation>Hizi ni kanuni zilezile. Chagua mchezo mwingine au kanuni nyingine.</translation>
    </message>
    <message>
        <source>Alike in %1 of %2 respects</source>
        <translation>Inafanana katika vipengele %1 kati ya %2</translation>
    </message>
    <message>
        <source>Only the differences</source>
        <translation>Tofauti pekee</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Chapisha</translation>
    </message>
</context>
<context>
    <name>ComparedGame</name>
    <message>
        <source>Read and play %1</source>
        <translation>Soma na ucheze %1</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Kanuni</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Ubao: %1</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>Contents</source>
        <translation>Yaliyomo</translation>
    </message>
</context>
<context>
    <name>ContinuationLine</name>
    <message numerus="yes">
        <source>%Ln game(s): the first player won %1, drew %2 and lost %3.</source>
        <translation>
            <numerusform>Mchezo %Ln: mchezaji wa kwanza alishinda %1, sare %2 na kushindwa %3.</numerusform>
            <numerusform>Michezo %Ln: mchezaji wa kwanza alishinda %1, sare %2 na kushindwa %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>In your repertoire.</source>
        <translation>Imo katika mianzo yako.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Imenakiliwa</translation>
    </message>
</context>
<context>
    <name>CountrySheet</name>
    <message numerus="yes">
        <source>%n mancala game(s) in the archive</source>
        <translation>
            <numerusform>Mchezo %n wa mankala katika hifadhi</numerusform>
            <numerusform>Michezo %n ya mankala katika hifadhi</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot is a place where rules were recorded, and a diamond is a find. Years date the evidence, never the invention of a game.</source>
        <translation>Kitone ni mahali sheria ziliporekodiwa, na almasi ni kitu kilichogunduliwa. Miaka ni ya ushahidi, si ya kubuniwa kwa mchezo.</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Vilivyogunduliwa</translation>
    </message>
</context>
<context>
    <name>CrossGrid</name>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>v %1</source>
        <translation>na %1</translation>
    </message>
</context>
<context>
    <name>CutOffs</name>
    <message>
        <source>How often five replies are too few</source>
        <translation>Mara ngapi majibu matano hayatoshi</translation>
    </message>
    <message numerus="yes">
        <source>The share of its choices that would change if it looked at every reply, measured just now in %n seeded game(s) against itself on each of these boards.</source>
        <translation>
            <numerusform>Sehemu ya chaguo zake ambayo ingebadilika kama angeangalia kila jibu, iliyopimwa sasa hivi katika mchezo %n wenye mbegu nasibu dhidi yake mwenyewe kwenye kila moja ya mbao hizi.</numerusform>
            <numerusform>Sehemu ya chaguo zake ambayo ingebadilika kama angeangalia kila jibu, iliyopimwa sasa hivi katika michezo %n yenye mbegu nasibu dhidi yake mwenyewe kwenye kila moja ya mbao hizi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decider</name>
    <message>
        <source>%1 %2</source>
        <extracomment>A player and a count of seeds</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Seeds on each side: %1, %2. Whoever has nothing left to play loses.</source>
        <translation>Kete za kila upande: %1, %2. Asiyebaki na cha kucheza anashindwa.</translation>
    </message>
    <message>
        <source>Seeds on each side: %1, %2. Whoever runs out first wins.</source>
        <translation>Kete za kila upande: %1, %2. Anayeishiwa kwanza anashinda.</translation>
    </message>
    <message>
        <source>Seeds in each front row: %1, %2. Whoever has none there loses.</source>
        <translation>Kete katika kila safu ya mbele: %1, %2. Asiye na kete hapo anashindwa.</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>Where the account is silent</source>
        <translation>Pale chanzo kisiposema</translation>
    </message>
</context>
<context>
    <name>DepthStepper</name>
    <message>
        <source>One move shallower</source>
        <translation>Punguza kina kwa hatua moja</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Kina %1</translation>
    </message>
    <message>
        <source>One move deeper</source>
        <translation>Ongeza kina kwa hatua moja</translation>
    </message>
    <message>
        <source>Less skilled</source>
        <translation>Ustadi mdogo zaidi</translation>
    </message>
    <message>
        <source>Skill %1</source>
        <translation>Ustadi %1</translation>
    </message>
    <message>
        <source>More skilled</source>
        <translation>Ustadi mkubwa zaidi</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Plain export…</source>
        <translation>Hamisha sahili…</translation>
    </message>
    <message>
        <source>Export the main line</source>
        <translation>Hamisha mlolongo mkuu</translation>
    </message>
    <message>
        <source>This game’s main line alone.</source>
        <translation>Mlolongo mkuu pekee wa mchezo huu.</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Put back</source>
        <translation>Rudisha</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Onyesha hatua</translation>
    </message>
</context>
<context>
    <name>DrawSheet</name>
    <message>
        <source>Do you both agree?</source>
        <translation>Nyote wawili mnakubali?</translation>
    </message>
    <message>
        <source>Offer to end the game?</source>
        <translation>Upendekeze kumaliza mchezo?</translation>
    </message>
    <message>
        <source>Agree a draw</source>
        <translation>Kubali sare</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Pendekeza sare</translation>
    </message>
    <message>
        <source>Agree to stop</source>
        <translation>Kubali kuacha</translation>
    </message>
    <message>
        <source>Offer to stop</source>
        <translation>Pendekeza kuacha</translation>
    </message>
    <message>
        <source>In a draw nobody wins, whatever has been captured so far.</source>
        <translation>Katika sare hakuna anayeshinda, hata kama kete zimeshaliwa.</translation>
    </message>
    <message>
        <source>Nothing has been captured for some time, and the seeds may only be going round.</source>
        <translation>Hakuna kilicholiwa kwa muda sasa, na huenda kete zinazunguka tu.</translation>
    </message>
    <message>
        <source>The machine agrees if it expects no better from playing on.</source>
        <translation>Mashine hukubali ikiwa haitarajii zaidi kwa kuendelea.</translation>
    </message>
</context>
<context>
    <name>DuelBoard</name>
    <message>
        <source>Watch a game</source>
        <translation>Tazama mchezo</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Hatua moja nyuma</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Sitisha</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Cheza</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Hatua moja mbele</translation>
    </message>
    <message>
        <source>Go to that move</source>
        <translation>Nenda kwenye hatua hiyo</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Mapitio</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Anacheza kwanza</translation>
    </message>
    <message>
        <source>Moves second</source>
        <translation>Anacheza wa pili</translation>
    </message>
</context>
<context>
    <name>DuelPanel</name>
    <message>
        <source>A round robin keeps the moves, but not the thinking.</source>
        <translation>Ligi huhifadhi hatua, lakini si fikra.</translation>
    </message>
    <message>
        <source>What it considers on each turn appears here.</source>
        <translation>Anachofikiria katika kila zamu kitaonekana hapa.</translation>
    </message>
</context>
<context>
    <name>EditorArea</name>
    <message>
        <source>Set up a position</source>
        <translation>Panga mkao</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Kanuni</translation>
    </message>
    <message>
        <source>Pressing a pit</source>
        <translation>Kubonyeza shimo</translation>
    </message>
    <message>
        <source>Adds a seed</source>
        <translation>Huongeza kete</translation>
    </message>
    <message>
        <source>Takes one away</source>
        <translation>Huondoa moja</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Safisha</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Mwanzo</translation>
    </message>
    <message>
        <source>Store the rest</source>
        <translation>Zilizobaki ghalani</translation>
    </message>
    <message>
        <source>North to move</source>
        <translation>Zamu ya Kaskazini</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Mkao</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Chambua</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Ulaya Magharibi</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Ulaya ya Kati</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Kituruki</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Kirusi</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kikazaki</translation>
    </message>
    <message>
        <source>Kazakh and Kyrgyz</source>
        <translation>Kikazaki na Kikirigizi</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Kiarabu</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Kivietinamu</translation>
    </message>
    <message>
        <source>Old Macs</source>
        <translation>Mac za zamani</translation>
    </message>
</context>
<context>
    <name>Endgames</name>
    <message>
        <source>There is not enough memory for the endgame table.</source>
        <translation>Kumbukumbu haitoshi kwa jedwali la miisho.</translation>
    </message>
    <message>
        <source>The endgame table could not be saved. %1</source>
        <translation>Jedwali la miisho halikuweza kuhifadhiwa. %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>A store holds more than half the seeds.</source>
        <translation>Ghala moja lina zaidi ya nusu ya kete.</translation>
    </message>
    <message>
        <source>South cannot feed North.</source>
        <translation>Kusini hawezi kumlisha Kaskazini.</translation>
    </message>
    <message>
        <source>North cannot feed South.</source>
        <translation>Kaskazini hawezi kumlisha Kusini.</translation>
    </message>
    <message>
        <source>South has no move left.</source>
        <translation>Kusini hana hatua iliyobaki.</translation>
    </message>
    <message>
        <source>North has no move left.</source>
        <translation>Kaskazini hana hatua iliyobaki.</translation>
    </message>
    <message>
        <source>South&apos;s front row is empty.</source>
        <translation>Safu ya mbele ya Kusini ni tupu.</translation>
    </message>
    <message>
        <source>North&apos;s front row is empty.</source>
        <translation>Safu ya mbele ya Kaskazini ni tupu.</translation>
    </message>
    <message>
        <source>The seeds are only circling: the position has come round again.</source>
        <translation>Kete zinazunguka tu: mkao umejirudia.</translation>
    </message>
    <message>
        <source>Too many moves have passed without a capture.</source>
        <translation>Hatua nyingi mno zimepita bila kula.</translation>
    </message>
    <message>
        <source>One side has run out of seeds.</source>
        <translation>Upande mmoja umeishiwa kete.</translation>
    </message>
    <message>
        <source>No seeds are left to play.</source>
        <translation>Hakuna kete zilizobaki za kucheza.</translation>
    </message>
    <message>
        <source>There are too few pebbles to refill an empty row.</source>
        <translation>Vijiwe havitoshi kujaza tena safu tupu.</translation>
    </message>
    <message>
        <source>Both end columns were captured in one turn.</source>
        <translation>Safu wima zote mbili za pembeni zimeliwa katika zamu moja.</translation>
    </message>
    <message>
        <source>The last move would never have ended.</source>
        <translation>Hatua ya mwisho isingeisha kamwe.</translation>
    </message>
    <message>
        <source>The loser has too little left to play another round.</source>
        <translation>Aliyeshindwa hana kete za kutosha kucheza raundi nyingine.</translation>
    </message>
    <message>
        <source>That was the last round of the match.</source>
        <translation>Hiyo ilikuwa raundi ya mwisho ya mechi.</translation>
    </message>
    <message>
        <source>The large counter has been taken from each end.</source>
        <translation>Kete kubwa ya kila ncha imeliwa.</translation>
    </message>
    <message>
        <source>Too few seeds are left to play on.</source>
        <translation>Kete zilizobaki ni chache mno kuendelea.</translation>
    </message>
    <message>
        <source>One side is down to single seeds.</source>
        <translation>Upande mmoja umebaki na kete mojamoja tu.</translation>
    </message>
    <message>
        <source>That capture emptied the pits that decide the game.</source>
        <translation>Kula huko kumemaliza mashimo yanayoamua mchezo.</translation>
    </message>
    <message>
        <source>One side has reached the score that wins.</source>
        <translation>Upande mmoja umefikia alama za ushindi.</translation>
    </message>
    <message>
        <source>Every seed is in the store.</source>
        <translation>Kete zote ziko ghalani.</translation>
    </message>
    <message>
        <source>The last seed did not reach the store.</source>
        <translation>Kete ya mwisho haikufika ghalani.</translation>
    </message>
    <message>
        <source>Play has gone on too long with no result.</source>
        <translation>Mchezo umeendelea mno bila matokeo.</translation>
    </message>
</context>
<context>
    <name>EndingsView</name>
    <message numerus="yes">
        <source>%n seed(s) in play</source>
        <translation>
            <numerusform>Kete %n mchezoni</numerusform>
            <numerusform>Kete %n mchezoni</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the ending</source>
        <translation>Shinda mwisho wa mchezo</translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation>Jedwali linakokotolewa…</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Mwisho mwingine</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Anza upya</translation>
    </message>
    <message>
        <source>Seeds in play</source>
        <translation>Kete mchezoni</translation>
    </message>
    <message>
        <source>The machine plays from a table of every ending with so few seeds, and you hear at once if you let the win go. A position that comes round again ends the game, with each side taking its own row.</source>
        <translation>Mashine inacheza kwa jedwali la miisho yote yenye kete chache hivi, na unaambiwa mara moja ukipoteza ushindi. Hali ikijirudia mchezo unaisha, na kila upande unachukua safu yake.</translation>
    </message>
    <message>
        <source>Your move. Win by 25 to 23.</source>
        <translation>Zamu yako. Shinda kwa 25 kwa 23.</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>The weights in %1 cannot be used. %2</source>
        <translation>Uzani ulio katika %1 hauwezi kutumika. %2</translation>
    </message>
    <message>
        <source>They are for another board.</source>
        <translation>Ni wa ubao mwingine.</translation>
    </message>
    <message>
        <source>%1 has no settings.</source>
        <translation>%1 hana mipangilio.</translation>
    </message>
    <message>
        <source>%1 sizes its own memory, and takes no hash.</source>
        <translation>%1 hupanga kumbukumbu yake yenyewe, na haikubali hash.</translation>
    </message>
    <message>
        <source>endgames=on needs a table, and there is none for these rules. See mancala-engine endgames.</source>
        <translation>endgames=on inahitaji jedwali, na hakuna la sheria hizi. Tazama mancala-engine endgames.</translation>
    </message>
    <message>
        <source>&quot;%1=%2&quot; is not a setting. There are movetime=MS, threads=N, hash=MB, endgames=on or off, book=on or off, and weights=FILE or none.</source>
        <translation>&quot;%1=%2&quot; si mpangilio. Kuna movetime=MS, threads=N, hash=MB, endgames=on au off, book=on au off, na weights=FILE au none.</translation>
    </message>
    <message>
        <source>book=on needs a master with no limit, and rules that have an opening book.</source>
        <translation>book=on inahitaji master asiye na kikomo, na sheria zenye kitabu cha mianzo.</translation>
    </message>
    <message>
        <source>%1 does not play these rules. %2</source>
        <translation>%1 hachezi kwa sheria hizi. %2</translation>
    </message>
</context>
<context>
    <name>EssayAside</name>
    <message>
        <source>Where it is played</source>
        <translation>Unakochezwa</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Majina mengine</translation>
    </message>
    <message>
        <source>Related boards</source>
        <translation>Michezo inayohusiana</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Onyesha zote %1</translation>
    </message>
</context>
<context>
    <name>EvidenceWords</name>
    <message>
        <source>%1 BC</source>
        <translation>%1 KK</translation>
    </message>
    <message>
        <source>%1 or earlier</source>
        <translation>%1 au kabla</translation>
    </message>
    <message>
        <source>%1 or later</source>
        <translation>%1 au baadaye</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Bila tarehe</translation>
    </message>
    <message>
        <source>Perhaps mancala</source>
        <translation>Labda mankala</translation>
    </message>
    <message>
        <source>Rules recorded</source>
        <translation>Sheria zilizorekodiwa</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Kitu</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Taarifa</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Chanzo: %1</translation>
    </message>
    <message>
        <source>Source: %1 (%2)</source>
        <translation>Chanzo: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>ExerciseArea</name>
    <message>
        <source>Try again</source>
        <translation>Jaribu tena</translation>
    </message>
</context>
<context>
    <name>ExplorerTab</name>
    <message>
        <source>Only your own games</source>
        <translation>Michezo yako pekee</translation>
    </message>
    <message>
        <source>Reading your collection…</source>
        <translation>Inasoma mkusanyo wako…</translation>
    </message>
    <message>
        <source>No game of your collection reaches this position.</source>
        <translation>Hakuna mchezo wa mkusanyo wako unaofikia hali hii.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) reached this position. Each bar shows wins for the first player, draws, and wins for the second.</source>
        <translation>
            <numerusform>Mchezo %Ln ulifikia hali hii. Kila mstari unaonyesha ushindi wa mchezaji wa kwanza, sare, na ushindi wa wa pili.</numerusform>
            <numerusform>Michezo %Ln ilifikia hali hii. Kila mstari unaonyesha ushindi wa mchezaji wa kwanza, sare, na ushindi wa wa pili.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the moves up to here to your repertoire:</source>
        <translation>Ongeza hatua hadi hapa kwenye mianzo yako:</translation>
    </message>
    <message>
        <source>As the first player</source>
        <translation>Kama wa kwanza</translation>
    </message>
    <message>
        <source>As the second</source>
        <translation>Kama wa pili</translation>
    </message>
    <message>
        <source>The latest games</source>
        <translation>Michezo ya karibuni</translation>
    </message>
    <message>
        <source>Find them all in the collection</source>
        <translation>Itafute yote katika mkusanyo</translation>
    </message>
    <message>
        <source>Import games into your collection</source>
        <translation>Ingiza michezo katika mkusanyo wako</translation>
    </message>
    <message>
        <source>Opening book</source>
        <translation>Kitabu cha mianzo</translation>
    </message>
    <message>
        <source>Your collection</source>
        <translation>Mkusanyo wako</translation>
    </message>
</context>
<context>
    <name>FacetNames</name>
    <message>
        <source>Region</source>
        <translation>Eneo</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Nchi</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>Mbinu</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Urefu</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Kina</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Ugumu</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Yoyote</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>Safu %n</numerusform>
            <numerusform>Safu %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Rahisi</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Wastani</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Ngumu</translation>
    </message>
    <message>
        <source>%1 BCE</source>
        <translation>%1 KK</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Kabla ya %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Tangu %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 hadi %2</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Open games</source>
        <translation>Fungua michezo</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Faili za michezo</translation>
    </message>
    <message>
        <source>Save games</source>
        <translation>Hifadhi michezo</translation>
    </message>
    <message>
        <source>How are the pits numbered?</source>
        <translation>Mashimo yamepewa namba vipi?</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <translation>Huu ni mchezo gani?</translation>
    </message>
    <message>
        <source>The moves are numbers, and can be played whether each player’s first pit is 0 or 1.</source>
        <translation>Hatua ni namba, na zinaweza kuchezwa iwe shimo la kwanza la kila mchezaji ni 0 au 1.</translation>
    </message>
    <message>
        <source>Its moves name no board, and can be played on any of these.</source>
        <translation>Hatua zake hazitaji ubao, na zinaweza kuchezwa kwenye wowote kati ya hizi.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Fungua</translation>
    </message>
    <message>
        <source>Which of these looks right?</source>
        <translation>Kipi kati ya hivi kinaonekana sahihi?</translation>
    </message>
    <message>
        <source>Here is a piece of the file, as it reads in each encoding.</source>
        <translation>Hiki ni kipande cha faili, jinsi kinavyosomeka katika kila usimbaji.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Fungua tena</translation>
    </message>
    <message>
        <source>Drop a game file to open it</source>
        <translation>Dondosha faili ya mchezo ili kuifungua</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Ingiza</translation>
    </message>
</context>
<context>
    <name>FileBar</name>
    <message>
        <source>New</source>
        <translation>Mpya</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Panga mkao</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Fungua…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Hifadhi kama…</translation>
    </message>
    <message>
        <source>Copy position</source>
        <translation>Nakili mkao</translation>
    </message>
    <message>
        <source>Copy game</source>
        <translation>Nakili mchezo</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Bandika</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Haijahifadhiwa</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1, ina mabadiliko</translation>
    </message>
    <message>
        <source>Reading the file: %1%</source>
        <translation>Faili inasomwa: %1%</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>Reopen as…</source>
        <translation>Fungua tena kama…</translation>
    </message>
    <message>
        <source>Choose the board…</source>
        <translation>Chagua ubao…</translation>
    </message>
    <message>
        <source>Saving the file: %1%</source>
        <translation>Faili inahifadhiwa: %1%</translation>
    </message>
    <message>
        <source>Add to collection</source>
        <translation>Ongeza kwenye mkusanyo</translation>
    </message>
    <message>
        <source>Keep its rules…</source>
        <translation>Hifadhi kanuni zake…</translation>
    </message>
    <message>
        <source>In your collection, with changes</source>
        <translation>Katika mkusanyo wako, una mabadiliko</translation>
    </message>
    <message>
        <source>In your collection</source>
        <translation>Katika mkusanyo wako</translation>
    </message>
</context>
<context>
    <name>FileTab</name>
    <message>
        <source>The games of the file</source>
        <translation>Michezo ya faili</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Clear filters</source>
        <translation>Ondoa vichujio</translation>
    </message>
</context>
<context>
    <name>FinishedGameHeadings</name>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Dhidi ya</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Alama</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Maelezo</translation>
    </message>
</context>
<context>
    <name>FolderFaults</name>
    <message numerus="yes">
        <source>%n game folder(s) could not be used. The other games are not affected.</source>
        <translation>
            <numerusform>Folda %n ya mchezo haikuweza kutumika. Michezo mingine haijaathirika.</numerusform>
            <numerusform>Folda %n za michezo hazikuweza kutumika. Michezo mingine haijaathirika.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Onyesha zote %1</translation>
    </message>
</context>
<context>
    <name>Forfeit</name>
    <message>
        <source>It flooded its output.</source>
        <translation>Ilifurika matokeo kupita kiasi.</translation>
    </message>
    <message>
        <source>It did not say &quot;%1&quot; within %2 ms.</source>
        <translation>Haikusema &quot;%1&quot; ndani ya ms %2.</translation>
    </message>
    <message>
        <source>It could not be started: %1</source>
        <translation>Haikuweza kuanzishwa: %1</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Ilizimika ghafla.</translation>
    </message>
    <message>
        <source>It quit, with status %1.</source>
        <translation>Ilijifunga, kwa msimbo %1.</translation>
    </message>
    <message>
        <source>It played the illegal move &quot;%1&quot;. %2</source>
        <translation>Ilicheza hatua isiyo halali &quot;%1&quot;. %2</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>Imeishiwa na muda.</translation>
    </message>
</context>
<context>
    <name>GameChooser</name>
    <message>
        <source>Choose a board</source>
        <translation>Chagua ubao</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Funga</translation>
    </message>
    <message>
        <source>No game has these words. Try fewer letters.</source>
        <translation>Hakuna mchezo wenye maneno haya. Jaribu herufi chache zaidi.</translation>
    </message>
    <message>
        <source>Find a game by any of its names, or by its country</source>
        <translation>Tafuta mchezo kwa jina lake lolote, au kwa nchi yake</translation>
    </message>
</context>
<context>
    <name>GameEmblem</name>
    <message>
        <source>Go on with your game</source>
        <translation>Endelea na mchezo wako</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Mfululizo %1</translation>
    </message>
</context>
<context>
    <name>GameEssay</name>
    <message>
        <source>Compare</source>
        <translation>Linganisha</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Jifunze kwa kucheza</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mafumbo</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Chapisha…</translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation>Ukurasa huu haujatafsiriwa bado, na uko kwa Kiingereza.</translation>
    </message>
    <message>
        <source>About the game</source>
        <translation>Kuhusu mchezo</translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation>Mipaka ya toleo hili</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Jinsi unavyochezwa</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Mbinu</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Asili</translation>
    </message>
    <message>
        <source>Compare rules</source>
        <translation>Linganisha kanuni</translation>
    </message>
    <message>
        <source>The complete rules</source>
        <translation>Kanuni kamili</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Matokeo yoyote</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ushindi</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kushindwa</translation>
    </message>
    <message>
        <source>From (year-month-day)</source>
        <translation>Kuanzia (mwaka-mwezi-siku)</translation>
    </message>
    <message>
        <source>To (year-month-day)</source>
        <translation>Hadi (mwaka-mwezi-siku)</translation>
    </message>
</context>
<context>
    <name>GameHeader</name>
    <message>
        <source>also called %1</source>
        <translation>pia huitwa %1</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Mfululizo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bora</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Watu wawili</translation>
    </message>
    <message>
        <source>against %1 · assisted</source>
        <translation>dhidi ya %1 · kwa msaada</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>dhidi ya %1</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Jinsi ya kucheza</translation>
    </message>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>rekodi %n</numerusform>
            <numerusform>rekodi %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Kiwango</translation>
    </message>
</context>
<context>
    <name>GameLine</name>
    <message>
        <source>Full page</source>
        <translation>Ukurasa kamili</translation>
    </message>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>rekodi %n</numerusform>
            <numerusform>rekodi %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Your scores and unfinished games stay on this computer.</source>
        <translation>Alama zako na michezo isiyokamilika hubaki kwenye kompyuta hii.</translation>
    </message>
    <message>
        <source>Your scores and games last only for this visit.</source>
        <translation>Alama na michezo yako hudumu kwa ziara hii tu.</translation>
    </message>
</context>
<context>
    <name>GamePicture</name>
    <message>
        <source>No board</source>
        <translation>Hakuna ubao</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Export games</source>
        <translation>Hamisha michezo</translation>
    </message>
    <message>
        <source>No finished game fits these filters.</source>
        <translation>Hakuna mchezo uliokamilika unaolingana na vichujio hivi.</translation>
    </message>
    <message>
        <source>Each game that you finish is kept here, to review or to export.</source>
        <translation>Kila mchezo unaoumaliza huhifadhiwa hapa, ili uupitie au uuhamishe.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Mapitio</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Hamisha</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)</source>
        <translation>
            <numerusform>Hamisha mchezo %Ln</numerusform>
            <numerusform>Hamisha michezo %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GlossaryPage</name>
    <message>
        <source>Words of the games</source>
        <translation>Maneno ya michezo</translation>
    </message>
    <message>
        <source>The terms that all mancalas share, and the players’ own. On a game’s page, choose a word in green to see its meaning there.</source>
        <translation>Istilahi za michezo yote ya mancala, na zile za wachezaji wenyewe. Kwenye ukurasa wa mchezo, chagua neno la kijani uone maana yake hapohapo.</translation>
    </message>
    <message>
        <source>Find a term, a meaning or a game</source>
        <translation>Tafuta istilahi, maana au mchezo</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>Istilahi %n</numerusform>
            <numerusform>Istilahi %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No term has these words. Try fewer letters.</source>
        <translation>Hakuna istilahi yenye maneno haya. Jaribu herufi chache zaidi.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Jumla</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>About the game</source>
        <translation>Kuhusu mchezo</translation>
    </message>
    <message>
        <source>Where it is played</source>
        <translation>Unakochezwa</translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation>Mipaka ya toleo hili</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Jinsi unavyochezwa</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Mbinu</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Asili</translation>
    </message>
    <message>
        <source>In a diagram, the move starts from the shaded pit and ends in the dotted one.</source>
        <translation>Katika mchoro, hatua huanzia shimo lenye kivuli na kuishia lenye vitone.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Vyanzo</translation>
    </message>
    <message>
        <source>Part %1 of %2. Cut along the dashed lines, and tape the parts together. The pale numbers are the seeds to start with.</source>
        <translation>Sehemu ya %1 kati ya %2. Kata kwenye mistari ya vistari, kisha unganisha sehemu kwa gundi ya utepe. Namba hafifu ni kete za kuanzia.</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>Mafumbo ya %1</translation>
    </message>
    <message>
        <source>The best play goes on %1.</source>
        <translation>Uchezaji bora unaendelea hivi: %1.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Majibu</translation>
    </message>
    <message>
        <source>Where the account is silent</source>
        <translation>Pale chanzo kisiposema</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Rekodi</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message>
        <source>the store</source>
        <translation>ghala</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>Kutoka %1 hadi %2.</translation>
    </message>
    <message>
        <source>Captured from %1.</source>
        <translation>Zimeliwa kutoka %1.</translation>
    </message>
    <message>
        <source>Claimed: %1.</source>
        <translation>Limetekwa: %1.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint</source>
        <translation>Dokezo</translation>
    </message>
    <message>
        <source>Which pit?</source>
        <translation>Shimo lipi?</translation>
    </message>
    <message>
        <source>Take the pit with the thick ring.</source>
        <translation>Kula shimo lenye duara nene.</translation>
    </message>
    <message>
        <source>Start from the pit with the thick ring.</source>
        <translation>Anzia shimo lenye duara nene.</translation>
    </message>
    <message>
        <source>Master suggests this.</source>
        <translation>Master anapendekeza hivi.</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Onyesha hatua</translation>
    </message>
    <message>
        <source>Master has proved that this wins.</source>
        <translation>Master amethibitisha kwamba hatua hii inashinda.</translation>
    </message>
    <message>
        <source>Master suggests this, though it has proved that perfect play would beat any move.</source>
        <translation>Master anapendekeza hivi, ingawa amethibitisha kwamba mchezo kamili ungeishinda hatua yoyote.</translation>
    </message>
    <message>
        <source>Master has proved that this holds a draw.</source>
        <translation>Master amethibitisha kwamba hatua hii inalinda sare.</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>A history of mancala</source>
        <translation>Historia ya mankala</translation>
    </message>
    <message>
        <source>Where the games have been played, who played them, and how much of what is said about them is true.</source>
        <translation>Michezo hii imechezwa wapi, nani aliicheza, na ni kiasi gani cha yanayosemwa kuihusu ni kweli.</translation>
    </message>
</context>
<context>
    <name>HistoryTitle</name>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlasi</translation>
    </message>
</context>
<context>
    <name>Hollow</name>
    <message>
        <source>at risk</source>
        <translation>hatarini</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n seed(s)</source>
        <translation>
            <numerusform>%1: kete %n</numerusform>
            <numerusform>%1: kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n seed(s)</source>
        <translation>
            <numerusform>%1, mkononi: kete %n</numerusform>
            <numerusform>%1, mkononi: kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: %n seed(s)</source>
        <translation>
            <numerusform>%1, ghala: kete %n</numerusform>
            <numerusform>%1, ghala: kete %n</numerusform>
        </translation>
    </message>
    <message>
        <source>can be played</source>
        <translation>linaweza kuchezwa</translation>
    </message>
    <message>
        <source>%1
in hand</source>
        <translation>%1
mkononi</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>limetwaliwa</translation>
    </message>
    <message>
        <source>can be captured</source>
        <translation>linaweza kuliwa</translation>
    </message>
    <message>
        <source>claimed by %1</source>
        <translation>limetwaliwa na %1</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Compare two games’ rules</source>
        <translation>Linganisha kanuni za michezo miwili</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Tafuta neno</translation>
    </message>
    <message>
        <source>See how the machine thinks</source>
        <translation>Ona mashine inavyofikiri</translation>
    </message>
    <message numerus="yes">
        <source>All %n game(s)</source>
        <translation>
            <numerusform>Mchezo %n</numerusform>
            <numerusform>Michezo yote %n</numerusform>
        </translation>
    </message>
    <message>
        <source>All the games</source>
        <translation>Michezo yote</translation>
    </message>
    <message>
        <source>Sort and filter them by country, date, board and more.</source>
        <translation>Ipange na kuichuja kwa nchi, tarehe, ubao na mengine.</translation>
    </message>
    <message>
        <source>A history</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>What the evidence shows, and what it does not.</source>
        <translation>Ushahidi unaonyesha nini, na hauonyeshi nini.</translation>
    </message>
    <message>
        <source>An atlas</source>
        <translation>Atlasi</translation>
    </message>
    <message>
        <source>Where and when each game was recorded.</source>
        <translation>Kila mchezo ulirekodiwa wapi na lini.</translation>
    </message>
    <message>
        <source>A map of likeness</source>
        <translation>Ramani ya kufanana</translation>
    </message>
    <message>
        <source>Which games are near which, by their rules.</source>
        <translation>Michezo ipi inakaribiana, kwa sheria zake.</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Michezo yako mwenyewe</translation>
    </message>
    <message>
        <source>Games with a full page</source>
        <translation>Michezo yenye ukurasa kamili</translation>
    </message>
    <message>
        <source>Each has its rules step by step, with strategy, history and lessons to play.</source>
        <translation>Kila mmoja una sheria hatua kwa hatua, pamoja na mbinu, historia na masomo ya kucheza.</translation>
    </message>
    <message>
        <source>Guided tours</source>
        <translation>Ziara za kuongozwa</translation>
    </message>
    <message>
        <source>A few boards in order, with a word on what to notice at each.</source>
        <translation>Mbao chache kwa mpangilio, na neno kuhusu cha kuangalia katika kila mmoja.</translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s)</source>
        <translation>
            <numerusform>Kituo %n</numerusform>
            <numerusform>Vituo %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on with your game</source>
        <translation>Endelea na mchezo wako</translation>
    </message>
    <message>
        <source>Learnt a game with no name? Find out which you play</source>
        <translation>Ulijifunza mchezo usio na jina? Gundua ni upi</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>Six rows need a path of their own for the seeds. Start from a game that has six rows.</source>
        <translation>Safu sita zinahitaji njia yake ya kete. Anza na mchezo wenye safu sita.</translation>
    </message>
    <message>
        <source>Stores can be sown only on a plain board of two rows.</source>
        <translation>Kete hupandwa ghalani kwenye ubao wa kawaida wa safu mbili tu.</translation>
    </message>
    <message>
        <source>The capture names pits that this board does not have.</source>
        <translation>Kanuni ya kula inataja mashimo ambayo ubao huu hauna.</translation>
    </message>
    <message>
        <source>Only a board of four rows or more has an inner row.</source>
        <translation>Ubao wa safu nne au zaidi pekee ndio una safu ya ndani.</translation>
    </message>
    <message>
        <source>On this board your seeds never reach the other side, so nothing could be captured there.</source>
        <translation>Kwenye ubao huu kete zako hazifiki upande wa pili, kwa hiyo hakuna kinachoweza kuliwa huko.</translation>
    </message>
    <message>
        <source>Only a last seed can make a capture of that kind.</source>
        <translation>Kete ya mwisho pekee ndiyo inaweza kula kwa namna hiyo.</translation>
    </message>
    <message>
        <source>Captured seeds that are sown again carry the turn on, so nothing else can follow.</source>
        <translation>Kete zilizoliwa na kupandwa tena huendeleza zamu, kwa hiyo hakuna kingine kinachoweza kufuata.</translation>
    </message>
    <message>
        <source>A player could have seeds and yet no move, and nothing says what happens then.</source>
        <translation>Mchezaji anaweza kuwa na kete lakini asiwe na hatua, na hakuna kanuni inayosema nini kitokee.</translation>
    </message>
    <message>
        <source>The seeds could go round for ever, and nothing would end the game.</source>
        <translation>Kete zinaweza kuzunguka milele, na hakuna kitakachomaliza mchezo.</translation>
    </message>
    <message>
        <source>For another round to be played, every ending must give the last seeds to somebody.</source>
        <translation>Ili raundi nyingine ichezwe, kila mwisho lazima umpe mtu kete zilizobaki.</translation>
    </message>
    <message>
        <source>On this board your seeds never reach the other side, so you cannot feed it.</source>
        <translation>Kwenye ubao huu kete zako hazifiki upande wa pili, kwa hiyo huwezi kuulisha.</translation>
    </message>
    <message>
        <source>Sowing backwards needs the original board and one fixed direction.</source>
        <translation>Kupanda kinyume kunahitaji ubao wa asili na mwelekeo mmoja usiobadilika.</translation>
    </message>
    <message>
        <source>Both can sow at once only if every move is plain: one whole pit, in one direction, with nothing to choose or claim.</source>
        <translation>Wote wawili wanaweza kupanda pamoja ikiwa tu kila hatua ni rahisi: shimo zima, mwelekeo mmoja, bila cha kuchagua wala kumiliki.</translation>
    </message>
    <message>
        <source>The original opening needs the first pit’s seeds to end exactly in the store.</source>
        <translation>Mwanzo wa asili unahitaji kete za shimo la kwanza ziishie ghalani hasa.</translation>
    </message>
    <message>
        <source>%1 See “%2”</source>
        <translation>%1 Tazama “%2”</translation>
    </message>
    <message>
        <source>That clashes with a rule of the original game that is not asked about here. Start from a plainer game, or answer otherwise.</source>
        <translation>Hilo linapingana na kanuni ya mchezo wa asili ambayo haiulizwi hapa. Anza na mchezo rahisi zaidi, au jibu vingine.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>How many rows of pits are there?</source>
        <translation>Kuna safu ngapi za mashimo?</translation>
    </message>
    <message>
        <source>How many pits are in each row?</source>
        <translation>Kila safu ina mashimo mangapi?</translation>
    </message>
    <message>
        <source>How many seeds does each pit begin with?</source>
        <translation>Kila shimo huanza na kete ngapi?</translation>
    </message>
    <message>
        <source>Do you sow into your own store as you pass it?</source>
        <translation>Je, unapanda katika ghala lako unapolipita?</translation>
    </message>
    <message>
        <source>No, only captured seeds go there</source>
        <translation>Hapana, zilizoliwa tu huenda huko</translation>
    </message>
    <message>
        <source>Yes, and ending there earns another move</source>
        <translation>Ndiyo, na ukiishia hapo unacheza tena</translation>
    </message>
    <message>
        <source>Yes, with no extra move</source>
        <translation>Ndiyo, bila kucheza tena</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Kusambaza</translation>
    </message>
    <message>
        <source>Which way do the seeds go round?</source>
        <translation>Kete huzunguka upande gani?</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Kinyume cha saa</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Kisaa</translation>
    </message>
    <message>
        <source>Either way, chosen for each move</source>
        <translation>Upande wowote, kwa kila hatua</translation>
    </message>
    <message>
        <source>Either way, but you keep to it</source>
        <translation>Upande wowote, lakini hubadili</translation>
    </message>
    <message>
        <source>What happens when your hand is empty?</source>
        <translation>Nini hutokea mkono wako ukiwa mtupu?</translation>
    </message>
    <message>
        <source>The sowing is over</source>
        <translation>Kupanda kumekwisha</translation>
    </message>
    <message>
        <source>You lift the last pit, unless it was empty</source>
        <translation>Unainua shimo la mwisho, kama halikuwa tupu</translation>
    </message>
    <message>
        <source>You lift the pit after the last one</source>
        <translation>Unainua shimo linalofuata la mwisho</translation>
    </message>
    <message>
        <source>What of the pit that you emptied?</source>
        <translation>Na shimo ulilolimaliza je?</translation>
    </message>
    <message>
        <source>It is sown if you come round to it</source>
        <translation>Hupandwa ukilifikia tena</translation>
    </message>
    <message>
        <source>It is passed over</source>
        <translation>Hurukwa</translation>
    </message>
    <message>
        <source>The first seed goes back into it</source>
        <translation>Kete ya kwanza hurudi humo</translation>
    </message>
    <message>
        <source>May you sow a single seed?</source>
        <translation>Je, unaweza kupanda kete moja pekee?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ndiyo</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Ikiwa tu huna kingine</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Kamwe</translation>
    </message>
    <message>
        <source>How does play begin?</source>
        <translation>Mchezo huanzaje?</translation>
    </message>
    <message>
        <source>One player moves first</source>
        <translation>Mchezaji mmoja huanza</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Wote wawili hupanda pamoja</translation>
    </message>
    <message>
        <source>Each lays out their seeds as they like</source>
        <translation>Kila mmoja hupanga kete zake apendavyo</translation>
    </message>
    <message>
        <source>Do the first turns have rules of their own?</source>
        <translation>Je, zamu za kwanza zina kanuni zake?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hapana</translation>
    </message>
    <message>
        <source>May you sow backwards in order to capture?</source>
        <translation>Je, unaweza kupanda kinyume ili kula?</translation>
    </message>
    <message>
        <source>Are any other pits passed over?</source>
        <translation>Je, kuna mashimo mengine yanayorukwa?</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Unakulaje?</translation>
    </message>
    <message>
        <source>By bringing a pit to a certain number</source>
        <translation>Kwa kufikisha shimo idadi fulani</translation>
    </message>
    <message>
        <source>From an empty pit, take the one opposite</source>
        <translation>Kutoka shimo tupu, kula la mkabala</translation>
    </message>
    <message>
        <source>Take the pit beyond an empty one</source>
        <translation>Kula shimo lililo baada ya shimo tupu</translation>
    </message>
    <message>
        <source>From the inner row, take those opposite</source>
        <translation>Kutoka safu ya ndani, kula za mkabala</translation>
    </message>
    <message>
        <source>Take those opposite, and sow them again</source>
        <translation>Kula za mkabala, na uzipande tena</translation>
    </message>
    <message>
        <source>There is no capturing</source>
        <translation>Hakuna kula</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 au %2</translation>
    </message>
    <message>
        <source>How many seeds must that pit then hold?</source>
        <translation>Shimo hilo lazima liwe na kete ngapi?</translation>
    </message>
    <message>
        <source>Only the one just sown</source>
        <translation>Ile tu iliyopandwa sasa</translation>
    </message>
    <message>
        <source>2, 3 or 4</source>
        <translation>2, 3 au 4</translation>
    </message>
    <message>
        <source>2, 4 or 6</source>
        <translation>2, 4 au 6</translation>
    </message>
    <message>
        <source>Any even number</source>
        <translation>Idadi yoyote shufwa</translation>
    </message>
    <message>
        <source>2 or more</source>
        <translation>2 au zaidi</translation>
    </message>
    <message>
        <source>Where must that pit be?</source>
        <translation>Shimo hilo lazima liwe wapi?</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Popote</translation>
    </message>
    <message>
        <source>On the other player’s side</source>
        <translation>Upande wa mpinzani</translation>
    </message>
    <message>
        <source>On your own side</source>
        <translation>Upande wako</translation>
    </message>
    <message>
        <source>In your inner row</source>
        <translation>Katika safu yako ya ndani</translation>
    </message>
    <message>
        <source>Which of your seeds can capture?</source>
        <translation>Kete yako ipi inaweza kula?</translation>
    </message>
    <message>
        <source>Only the last</source>
        <translation>Ya mwisho tu</translation>
    </message>
    <message>
        <source>Any, as it falls</source>
        <translation>Yoyote, inapoanguka</translation>
    </message>
    <message>
        <source>What do you take?</source>
        <translation>Unakula nini?</translation>
    </message>
    <message>
        <source>That pit</source>
        <translation>Shimo hilo</translation>
    </message>
    <message>
        <source>That pit, and those like it just before</source>
        <translation>Shimo hilo, na yanayofanana nalo nyuma yake</translation>
    </message>
    <message>
        <source>That pit, and the one opposite</source>
        <translation>Shimo hilo, na la mkabala</translation>
    </message>
    <message>
        <source>Only the pit opposite</source>
        <translation>Shimo la mkabala tu</translation>
    </message>
    <message>
        <source>Both pits opposite</source>
        <translation>Mashimo yote mawili ya mkabala</translation>
    </message>
    <message>
        <source>The pit beyond the next</source>
        <translation>Shimo baada ya linalofuata</translation>
    </message>
    <message>
        <source>The pit beyond each empty one in turn</source>
        <translation>Shimo baada ya kila shimo tupu kwa mfuatano</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Nini hufuata baada ya kula?</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Hakuna zaidi</translation>
    </message>
    <message>
        <source>You move again</source>
        <translation>Unacheza tena</translation>
    </message>
    <message>
        <source>May you capture all the other player’s seeds at once?</source>
        <translation>Je, unaweza kula kete zote za mpinzani mara moja?</translation>
    </message>
    <message>
        <source>Such a move takes nothing</source>
        <translation>Hatua hiyo haili kitu</translation>
    </message>
    <message>
        <source>Such a move is not allowed</source>
        <translation>Hatua hiyo hairuhusiwi</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Mwisho</translation>
    </message>
    <message>
        <source>Must you give seeds to a player who has none?</source>
        <translation>Je, ni lazima kumpa kete mchezaji asiye nazo?</translation>
    </message>
    <message>
        <source>What if a player cannot move?</source>
        <translation>Na mchezaji asipoweza kucheza je?</translation>
    </message>
    <message>
        <source>Each keeps the seeds on their side</source>
        <translation>Kila mmoja hubaki na kete za upande wake</translation>
    </message>
    <message>
        <source>The same, as soon as a side is empty</source>
        <translation>Vivyo hivyo, mara upande unapokuwa mtupu</translation>
    </message>
    <message>
        <source>The other player takes the rest</source>
        <translation>Mchezaji mwingine huchukua zilizobaki</translation>
    </message>
    <message>
        <source>That player takes the rest</source>
        <translation>Mchezaji huyo huchukua zilizobaki</translation>
    </message>
    <message>
        <source>The rest count for nobody</source>
        <translation>Zilizobaki hazihesabiwi kwa yeyote</translation>
    </message>
    <message>
        <source>That player loses</source>
        <translation>Mchezaji huyo hushindwa</translation>
    </message>
    <message>
        <source>They pass, and play goes on</source>
        <translation>Hupita zamu, na mchezo unaendelea</translation>
    </message>
    <message>
        <source>Does play stop once someone has won over half?</source>
        <translation>Je, mchezo huisha mtu akipata zaidi ya nusu?</translation>
    </message>
    <message>
        <source>What if the seeds only go round and round?</source>
        <translation>Na kete zikizunguka tu bila mwisho je?</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>Ni sare</translation>
    </message>
    <message>
        <source>That cannot happen</source>
        <translation>Hilo haliwezi kutokea</translation>
    </message>
    <message>
        <source>Do you play further rounds?</source>
        <translation>Je, mnacheza raundi zaidi?</translation>
    </message>
    <message>
        <source>Yes, closing pits that you cannot refill</source>
        <translation>Ndiyo, ukifunga mashimo usiyoweza kujaza</translation>
    </message>
    <message>
        <source>Yes, and the winner gains pits</source>
        <translation>Ndiyo, na mshindi hupata mashimo</translation>
    </message>
    <message>
        <source>Give your game a name first.</source>
        <translation>Upe mchezo wako jina kwanza.</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>Jina hilo ni refu mno.</translation>
    </message>
    <message>
        <source>Can it go on for ever?</source>
        <translation>Unaweza kuendelea milele?</translation>
    </message>
    <message>
        <source>Every game must come to an end.</source>
        <translation>Kila mchezo lazima ufike mwisho.</translation>
    </message>
    <message>
        <source>Each move brings seeds nearer to a store, so no position can come back.</source>
        <translation>Kila hatua husogeza kete karibu na ghala, kwa hiyo hakuna hali inayoweza kurudi.</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Haijaonekana</translation>
    </message>
    <message>
        <source>The seeds can circle without end, so your rule for that matters.</source>
        <translation>Kete zinaweza kuzunguka bila mwisho, kwa hiyo kanuni yako ya hali hiyo ni muhimu.</translation>
    </message>
    <message>
        <source>No game went round in circles, though the rules do not prevent it.</source>
        <translation>Hakuna mchezo uliozunguka bila mwisho, ingawa kanuni hazizuii hilo.</translation>
    </message>
    <message>
        <source>%1 of %2 games between two casual machines had to be stopped.</source>
        <translation>Michezo %1 kati ya %2 baina ya mashine mbili za kawaida ilibidi isimamishwe.</translation>
    </message>
    <message>
        <source>A rule file’s name ends in .json.</source>
        <translation>Jina la faili ya kanuni huishia na .json.</translation>
    </message>
</context>
<context>
    <name>HouseRulesView</name>
    <message>
        <source>Start again?</source>
        <translation>Uanze upya?</translation>
    </message>
    <message>
        <source>The changes that you have not saved will be lost.</source>
        <translation>Mabadiliko ambayo hujahifadhi yatapotea.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Anza upya</translation>
    </message>
    <message>
        <source>Start from: %1</source>
        <translation>Anza na: %1</translation>
    </message>
    <message>
        <source>Change one of yours</source>
        <translation>Badilisha mmoja wako</translation>
    </message>
    <message>
        <source>Open a rule file…</source>
        <translation>Fungua faili ya kanuni…</translation>
    </message>
    <message>
        <source>Open a rule file</source>
        <translation>Fungua faili ya kanuni</translation>
    </message>
    <message>
        <source>Rule files</source>
        <translation>Faili za kanuni</translation>
    </message>
    <message>
        <source>Some of this game’s rules cannot be changed part by part. You are starting from a simpler game that comes near to it.</source>
        <translation>Baadhi ya kanuni za mchezo huu haziwezi kubadilishwa moja moja. Unaanza na mchezo rahisi unaoukaribia.</translation>
    </message>
</context>
<context>
    <name>Household</name>
    <message>
        <source>The list of players, %1, cannot be read, and is left as it is. %2</source>
        <translation>Orodha ya wachezaji, %1, haisomeki, na imeachwa ilivyo. %2</translation>
    </message>
    <message>
        <source>It is from a newer version of this program.</source>
        <translation>Imetoka kwenye toleo jipya zaidi la programu hii.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Imeharibika.</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Mchezaji wa kwanza</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Andika jina kwanza.</translation>
    </message>
    <message>
        <source>A name can have up to %1 letters.</source>
        <translation>Jina linaweza kuwa na hadi herufi %1.</translation>
    </message>
    <message>
        <source>%1 was removed, and can be brought back on the Players page.</source>
        <translation>%1 aliondolewa, na anaweza kurudishwa kwenye ukurasa wa Wachezaji.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>Tayari kuna mchezaji anayeitwa %1.</translation>
    </message>
    <message>
        <source>There can be up to %1 players.</source>
        <translation>Kunaweza kuwa na hadi wachezaji %1.</translation>
    </message>
    <message>
        <source>The last player cannot be removed.</source>
        <translation>Mchezaji wa mwisho hawezi kuondolewa.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>Bado upo?</translation>
    </message>
    <message>
        <source>Touch the screen to go on. Otherwise it starts again for the next visitor, and your games are cleared.</source>
        <translation>Gusa skrini ili kuendelea. La sivyo itaanza upya kwa mgeni anayefuata, na michezo yako itafutwa.</translation>
    </message>
</context>
<context>
    <name>ImportBar</name>
    <message>
        <source>Importing: %1%</source>
        <translation>Inaingiza: %1%</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ondoa</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, mstari %2: %3</translation>
    </message>
    <message>
        <source>%1, line %2, at %3: %4</source>
        <translation>%1, mstari %2, kwenye %3: %4</translation>
    </message>
    <message>
        <source>This must be true or false, without quotation marks.</source>
        <translation>Hapa panahitajika true au false, bila alama za nukuu.</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2, without quotation marks.</source>
        <translation>Hapa panahitajika namba kamili kuanzia %1 hadi %2, bila alama za nukuu.</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>Hapa panahitajika namba kamili kuanzia %1 hadi %2.</translation>
    </message>
    <message>
        <source>This must be one line of text in quotation marks, of 1 to %1 bytes.</source>
        <translation>Hapa panahitajika mstari mmoja wa maandishi ndani ya alama za nukuu, wa baiti 1 hadi %1.</translation>
    </message>
    <message>
        <source>This must be one of %1.</source>
        <translation>Hapa panahitajika mojawapo ya %1.</translation>
    </message>
    <message>
        <source>This must be a list in [ ] of length %1.</source>
        <translation>Hapa panahitajika orodha ndani ya [ ] yenye urefu wa %1.</translation>
    </message>
    <message>
        <source>This must be a list in [ ] of length %1 to %2.</source>
        <translation>Hapa panahitajika orodha ndani ya [ ] yenye urefu wa %1 hadi %2.</translation>
    </message>
    <message>
        <source>This must be an object in { }.</source>
        <translation>Hapa panahitajika kitu ndani ya { }.</translation>
    </message>
    <message>
        <source>There is no such key. The keys here are %1.</source>
        <translation>Hakuna ufunguo kama huo. Funguo za hapa ni %1.</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>Ufunguo huu umetolewa mara mbili.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Ufunguo &quot;%1&quot; haupo.</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Hii si JSON: %1.</translation>
    </message>
    <message>
        <source>A key here is far too long.</source>
        <translation>Ufunguo mmoja hapa ni mrefu mno.</translation>
    </message>
    <message>
        <source>Brackets may be nested at most %1 deep.</source>
        <translation>Mabano yanaweza kuingiliana hadi ngazi %1 tu.</translation>
    </message>
    <message>
        <source>This must be a number from %1 to %2.</source>
        <translation>Hii lazima iwe nambari kuanzia %1 hadi %2.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Mikato ya kibodi</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Shift+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Nenda kwenye kidhibiti kinachofuata au kilichotangulia</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Mishale</translation>
    </message>
    <message>
        <source>Move over the pits, or between a paragraph’s links</source>
        <translation>Pita kwenye mashimo, au kati ya viungo vya aya</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, Space</translation>
    </message>
    <message>
        <source>Play the pit, or skip the sowing</source>
        <translation>Cheza shimo, au ruka usambazaji</translation>
    </message>
    <message>
        <source>A pit’s letter or number</source>
        <translation>Herufi au namba ya shimo</translation>
    </message>
    <message>
        <source>Play it at once</source>
        <translation>Licheze papo hapo</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>Take back a half-made move, or close a dialog</source>
        <translation>Rudisha hatua isiyokamilika, au funga kidirisha</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Mchezo mpya</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Tendua na rudia</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dokezo</translation>
    </message>
    <message>
        <source>Step through a game on the analysis board</source>
        <translation>Pitia mchezo hatua kwa hatua kwenye ubao wa uchambuzi</translation>
    </message>
    <message>
        <source>Open and save games</source>
        <translation>Fungua na uhifadhi michezo</translation>
    </message>
    <message>
        <source>Copy the game, and paste a game or a position</source>
        <translation>Nakili mchezo, na ubandike mchezo au mkao</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tafuta</translation>
    </message>
    <message>
        <source>Back and forward</source>
        <translation>Nyuma na mbele</translation>
    </message>
    <message>
        <source>Larger and smaller text</source>
        <translation>Kuza na punguza maandishi</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Washa au zima sauti</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Orodha hii</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Toka</translation>
    </message>
    <message>
        <source>Give the board the whole window</source>
        <translation>Upe ubao dirisha lote</translation>
    </message>
    <message>
        <source>Have a screen reader say the clocks</source>
        <translation>Kisoma skrini kisome saa</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, as rule files use it: &quot;en&quot;, &quot;fr&quot;</extracomment>
        <translation>sw</translation>
    </message>
</context>
<context>
    <name>LeadGraph</name>
    <message>
        <source>Who leads after each move. Step through the game to hear each score.</source>
        <translation>Nani anaongoza baada ya kila hatua. Pitia mchezo hatua kwa hatua usikie kila alama.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Ahead: %1</source>
        <translation>Anayeongoza: %1</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>What Master learned could not be saved. %1</source>
        <translation>Alichojifunza Master hakikuweza kuhifadhiwa. %1</translation>
    </message>
</context>
<context>
    <name>LearningView</name>
    <message>
        <source>Untrained against trained</source>
        <translation>Asiyefunzwa dhidi ya aliyefunzwa</translation>
    </message>
    <message>
        <source>Watch a network learn this game.</source>
        <translation>Tazama mtandao wa neva ukijifunza mchezo huu.</translation>
    </message>
    <message>
        <source>It learns only from positions that its own games reach, and gives no reasons. Where one seed more sends a long turn somewhere quite different, boards that look alike are not alike, and it may learn very little.</source>
        <translation>Hujifunza tu kutoka mikao inayofikiwa na michezo yake, wala hautoi sababu. Pale ambapo kete moja zaidi hupeleka zamu ndefu mahali tofauti kabisa, mbao zinazofanana kwa sura hazifanani, na huenda ukajifunza kidogo sana.</translation>
    </message>
    <message>
        <source>Score against the untrained Master</source>
        <translation>Alama dhidi ya Master asiyefunzwa</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>Anza upya</translation>
    </message>
    <message>
        <source>Start learning</source>
        <translation>Anza kujifunza</translation>
    </message>
    <message>
        <source>This game is for one player, so there is no match to play.</source>
        <translation>Mchezo huu ni wa mtu mmoja, kwa hiyo hakuna pambano la kucheza.</translation>
    </message>
    <message>
        <source>The mark at 50% is an even match. A green bar is a lead too large to be luck.</source>
        <translation>Alama ya 50% ni pambano sawa. Mstari wa kijani ni uongozi mkubwa usioweza kuwa bahati.</translation>
    </message>
    <message numerus="yes">
        <source>Untrained, Master judges a position by little more than who is ahead. A network looks at the seeds in every pit. It begins by knowing nothing. Master plays against itself, and the network is nudged towards what those games showed. Now and then it plays %n game(s) against the untrained Master, each side looking at as many positions as the other.</source>
        <translation>
            <numerusform>Bila mafunzo, Master hupima mkao kwa kuangalia tu nani anaongoza. Mtandao huangalia kete za kila shimo. Huanza bila kujua kitu. Master hucheza dhidi yake mwenyewe, na mtandao hurekebishwa kidogo kufuata michezo hiyo. Mara kwa mara hucheza mchezo %n dhidi ya Master asiyefunzwa, kila upande ukiangalia idadi sawa ya mikao.</numerusform>
            <numerusform>Bila mafunzo, Master hupima mkao kwa kuangalia tu nani anaongoza. Mtandao huangalia kete za kila shimo. Huanza bila kujua kitu. Master hucheza dhidi yake mwenyewe, na mtandao hurekebishwa kidogo kufuata michezo hiyo. Mara kwa mara hucheza michezo %n dhidi ya Master asiyefunzwa, kila upande ukiangalia idadi sawa ya mikao.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your pits</source>
        <translation>Mashimo yako</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Kusambaza</translation>
    </message>
    <message>
        <source>Right round the board</source>
        <translation>Kuzunguka ubao wote</translation>
    </message>
    <message>
        <source>Your store</source>
        <translation>Ghala lako</translation>
    </message>
    <message>
        <source>Sowing on</source>
        <translation>Kuendelea kusambaza</translation>
    </message>
    <message>
        <source>Choosing a pit</source>
        <translation>Kuchagua shimo</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>Several pits at once</source>
        <translation>Mashimo kadhaa kwa pamoja</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Kutwaa shimo</translation>
    </message>
    <message>
        <source>Taking from a claimed pit</source>
        <translation>Kula kutoka shimo lililotwaliwa</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Kulisha</translation>
    </message>
    <message>
        <source>With nothing to play</source>
        <translation>Ukikosa cha kucheza</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Ufunguzi</translation>
    </message>
    <message>
        <source>How play ends</source>
        <translation>Mchezo unavyoisha</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>Raundi inayofuata</translation>
    </message>
    <message>
        <source>Press any pit that you may play.</source>
        <translation>Bonyeza shimo lolote unaloruhusiwa kucheza.</translation>
    </message>
    <message>
        <source>That was a move. Dropping the seeds one by one is called sowing, and the next steps take it slowly.</source>
        <translation>Hiyo ilikuwa hatua. Kutia kete moja moja kunaitwa kusambaza, na sehemu zinazofuata zinaeleza polepole.</translation>
    </message>
    <message>
        <source>Choose any pit that you may play, and watch the race.</source>
        <translation>Chagua shimo lolote unaloruhusiwa kucheza, kisha tazama mbio.</translation>
    </message>
    <message>
        <source>You both sowed at the same time.</source>
        <translation>Nyote wawili mmesambaza kwa wakati mmoja.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>You know enough to begin. The game&apos;s page has the complete rules.</source>
        <translation>Unajua vya kutosha kuanza. Ukurasa wa mchezo una sheria kamili.</translation>
    </message>
    <message>
        <source>That is not the move. Before you choose, count where each pit&apos;s last seed would fall.</source>
        <translation>Hiyo si hatua yenyewe. Kabla ya kuchagua, hesabu kete ya mwisho ya kila shimo ingeangukia wapi.</translation>
    </message>
    <message>
        <source>Choose a pit whose last seed will fall in %1.</source>
        <translation>Chagua shimo ambalo kete yake ya mwisho itaangukia %1.</translation>
    </message>
    <message>
        <source>Make your last seed fall in your store.</source>
        <translation>Fanya kete yako ya mwisho iangukie ghalani mwako.</translation>
    </message>
    <message>
        <source>Find a move that ends the round.</source>
        <translation>Tafuta hatua inayomaliza raundi.</translation>
    </message>
    <message>
        <source>Find a move that ends the game.</source>
        <translation>Tafuta hatua inayomaliza mchezo.</translation>
    </message>
    <message>
        <source>Play goes on after that move.</source>
        <translation>Mchezo unaendelea baada ya hatua hiyo.</translation>
    </message>
    <message>
        <source>Win the round with one move.</source>
        <translation>Shinda raundi kwa hatua moja.</translation>
    </message>
    <message>
        <source>Win the game with one move.</source>
        <translation>Shinda mchezo kwa hatua moja.</translation>
    </message>
    <message>
        <source>That does not win at once.</source>
        <translation>Hiyo haishindi mara moja.</translation>
    </message>
    <message>
        <source>Find a move that goes right round the board.</source>
        <translation>Tafuta hatua inayozunguka ubao wote.</translation>
    </message>
    <message>
        <source>Find a move that goes on for more than one lap.</source>
        <translation>Tafuta hatua inayoendelea zaidi ya mzunguko mmoja.</translation>
    </message>
    <message>
        <source>Find a move that makes this capture.</source>
        <translation>Tafuta hatua inayokula kwa njia hii.</translation>
    </message>
    <message>
        <source>Capture from several pits with one move.</source>
        <translation>Kula kutoka mashimo kadhaa kwa hatua moja.</translation>
    </message>
    <message>
        <source>Find a move that claims a pit in this way.</source>
        <translation>Tafuta hatua inayotwaa shimo kwa njia hii.</translation>
    </message>
    <message>
        <source>Press %1 to see why you may not play it, and then play a pit that you may.</source>
        <translation>Bonyeza %1 uone kwa nini huruhusiwi kulicheza, kisha cheza shimo unaloruhusiwa.</translation>
    </message>
    <message>
        <source>Play %1, and watch what happens.</source>
        <translation>Cheza %1, kisha tazama kinachotokea.</translation>
    </message>
    <message>
        <source>Find a move from %1 that shows this rule.</source>
        <translation>Tafuta hatua kutoka %1 inayoonyesha sheria hii.</translation>
    </message>
    <message>
        <source>That is a legal move, but it does not show this rule.</source>
        <translation>Hatua hiyo ni halali, lakini haionyeshi sheria hii.</translation>
    </message>
    <message>
        <source>You sit at the bottom, and North at the top.</source>
        <translation>Wewe uko chini, na Kaskazini yuko juu.</translation>
    </message>
</context>
<context>
    <name>LessonsView</name>
    <message>
        <source>%1 · Step %2 of %3</source>
        <translation>%1 · Hatua ya %2 kati ya %3</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Cheza mchezo</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Hatua ifuatayo</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Nionyeshe</translation>
    </message>
    <message>
        <source>These lessons have not been translated yet, and are in English.</source>
        <translation>Masomo haya hayajatafsiriwa bado, na yako kwa Kiingereza.</translation>
    </message>
    <message>
        <source>Preparing the lesson…</source>
        <translation>Somo linaandaliwa…</translation>
    </message>
    <message>
        <source>This lesson is made from the rules by the engine that plays the game.</source>
        <translation>Somo hili limetolewa kwenye sheria na injini inayocheza mchezo.</translation>
    </message>
    <message>
        <source>The game’s page</source>
        <translation>Ukurasa wa mchezo</translation>
    </message>
    <message>
        <source>The written lessons</source>
        <translation>Masomo yaliyoandikwa</translation>
    </message>
    <message>
        <source>A first lesson, from the beginning</source>
        <translation>Somo la kwanza, tangu mwanzo</translation>
    </message>
    <message>
        <source>Play an easy game, with a coach</source>
        <translation>Cheza mchezo rahisi, ukiwa na kocha</translation>
    </message>
    <message>
        <source>Your side, and how the game ends</source>
        <translation>Upande wako, na jinsi mchezo unavyoisha</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 haisomeki: %2.</translation>
    </message>
    <message>
        <source>%1 is too large: it may have at most %2 bytes.</source>
        <translation>%1 ni kubwa mno: haiwezi kuzidi baiti %2.</translation>
    </message>
    <message>
        <source>%1 is a folder, a pipe or a device, and not a file.</source>
        <translation>%1 ni folda, bomba au kifaa, wala si faili.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 si faili ya maandishi.</translation>
    </message>
    <message>
        <source>A level must be one of the program&apos;s own opponents.</source>
        <translation>Kiwango lazima kiwe mmoja wa wapinzani wa programu yenyewe.</translation>
    </message>
    <message>
        <source>This must be even, so that South is to move.</source>
        <translation>Hii lazima iwe namba shufwa, ili iwe zamu ya Kusini.</translation>
    </message>
    <message>
        <source>%1 needs another name, of up to %2 lower-case letters and digits joined by hyphens, such as my-game.</source>
        <translation>%1 inahitaji jina lingine, la herufi ndogo na tarakimu zisizozidi %2 zilizounganishwa kwa vistari, kama mchezo-wangu.</translation>
    </message>
    <message>
        <source>%1 is left out, because the program has a game of that name. Give the folder another name.</source>
        <translation>%1 imeachwa, kwa sababu programu ina mchezo wa jina hilo. Ipe folda jina lingine.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 games. Those from %3 on are not listed.</source>
        <translation>%1 ina michezo zaidi ya %2. Kuanzia %3 haijaorodheshwa.</translation>
    </message>
    <message>
        <source>%1 needs another name, of up to %2 lower-case letters and digits joined by hyphens, such as standard.json.</source>
        <translation>%1 inahitaji jina lingine, la herufi ndogo na tarakimu zisizozidi %2 zilizounganishwa kwa vistari, kama standard.json.</translation>
    </message>
    <message>
        <source>%1 must hold from 1 to %2 rule files, such as standard.json.</source>
        <translation>%1 lazima iwe na faili za kanuni 1 hadi %2, kama standard.json.</translation>
    </message>
    <message>
        <source>No more than %1 earlier versions of rules can be open at once.</source>
        <translation>Matoleo ya zamani ya kanuni yaliyo wazi kwa wakati mmoja hayawezi kuzidi %1.</translation>
    </message>
    <message>
        <source>This game was played under other rules than %1 (%2) has now, and those are not available.</source>
        <translation>Mchezo huu ulichezwa kwa kanuni tofauti na za sasa za %1 (%2), na kanuni hizo hazipatikani.</translation>
    </message>
    <message>
        <source>%1 is one rule set, and has no other called &quot;%2&quot;.</source>
        <translation>%1 ni seti moja ya kanuni, wala haina nyingine iitwayo &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>The board %1 (%2) is not available here.</source>
        <translation>Ubao %1 (%2) haupatikani hapa.</translation>
    </message>
    <message>
        <source>%1 gives &quot;noBoard&quot;, but the game has rule files.</source>
        <translation>%1 inatoa &quot;noBoard&quot;, lakini mchezo una faili za sheria.</translation>
    </message>
</context>
<context>
    <name>LikenessPage</name>
    <message>
        <source>A map of likeness</source>
        <translation>Ramani ya kufanana</translation>
    </message>
    <message>
        <source>Games with similar rules lie close together. This is likeness, and not descent: it cannot show that one game came from another.</source>
        <translation>Michezo yenye sheria zinazofanana iko karibu. Huku ni kufanana, si nasaba: hakuwezi kuonyesha kwamba mchezo mmoja ulitokana na mwingine.</translation>
    </message>
    <message>
        <source>Comparing the rules of every game…</source>
        <translation>Sheria za kila mchezo zinalinganishwa…</translation>
    </message>
    <message>
        <source>Each game is placed by its usual rules, and sowing and capturing count most. Left, right, up and down mean nothing. A flat map cannot keep every distance, so trust the numbers over the places.</source>
        <translation>Kila mchezo umewekwa kwa sheria zake za kawaida, na kusambaza na kula kuna uzito zaidi. Kushoto, kulia, juu na chini hakuna maana. Ramani bapa haiwezi kuhifadhi kila umbali, kwa hiyo amini nambari kuliko nafasi.</translation>
    </message>
</context>
<context>
    <name>LikenessPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>No such rule.</source>
        <translation>Hakuna kanuni hiyo.</translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation>Iliyo karibu zaidi na %1</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Tafuta…</translation>
    </message>
    <message>
        <source>Find a game on the map</source>
        <translation>Tafuta mchezo kwenye ramani</translation>
    </message>
    <message>
        <source>%1% alike</source>
        <translation>Inafanana kwa %1%</translation>
    </message>
    <message>
        <source>Compare every rule</source>
        <translation>Linganisha sheria zote</translation>
    </message>
    <message>
        <source>Read and play %1</source>
        <translation>Soma na ucheze %1</translation>
    </message>
</context>
<context>
    <name>LinesBox</name>
    <message>
        <source>Best lines</source>
        <translation>Milolongo bora</translation>
    </message>
    <message>
        <source>Go deeper</source>
        <translation>Ongeza kina</translation>
    </message>
</context>
<context>
    <name>LinkedProse</name>
    <message>
        <source>Link %1 of %2: %3</source>
        <translation>Kiungo cha %1 kati ya %2: %3</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 na mwingine %n</numerusform>
            <numerusform>%1 na mingine %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MasterStatus</name>
    <message>
        <source>Building the endgame table: %1%</source>
        <translation>Jedwali la miisho linaundwa: %1%</translation>
    </message>
    <message>
        <source>Another program is building the endgame table.</source>
        <translation>Programu nyingine inaunda jedwali la miisho.</translation>
    </message>
    <message>
        <source>Playing with part of the endgame table.</source>
        <translation>Inacheza na sehemu ya jedwali la miisho.</translation>
    </message>
    <message>
        <source>Playing without the endgame table.</source>
        <translation>Inacheza bila jedwali la miisho.</translation>
    </message>
    <message>
        <source>Stop building the endgame table</source>
        <translation>Acha kuunda jedwali la miisho</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Liunde</translation>
    </message>
    <message>
        <source>Stop Master&apos;s practice</source>
        <translation>Simamisha mazoezi ya Master</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>Afanye mazoezi</translation>
    </message>
</context>
<context>
    <name>Mechanism</name>
    <message>
        <source>One handful a move</source>
        <translation>Konzi moja kwa hatua</translation>
    </message>
    <message>
        <source>Sowing on from the last pit</source>
        <translation>Kuendelea kutoka shimo la mwisho</translation>
    </message>
    <message>
        <source>Sowing on from the next pit</source>
        <translation>Kuendelea kutoka shimo linalofuata</translation>
    </message>
    <message>
        <source>A choice of direction</source>
        <translation>Kuchagua mwelekeo</translation>
    </message>
    <message>
        <source>Sowing into a store</source>
        <translation>Kusambaza ghalani</translation>
    </message>
    <message>
        <source>Capturing by count</source>
        <translation>Kula kwa idadi</translation>
    </message>
    <message>
        <source>Capturing across the board</source>
        <translation>Kula upande wa pili</translation>
    </message>
    <message>
        <source>Capturing beyond an empty pit</source>
        <translation>Kula baada ya shimo tupu</translation>
    </message>
    <message>
        <source>Captured seeds are sown again</source>
        <translation>Zilizoliwa husambazwa tena</translation>
    </message>
    <message>
        <source>Free captures</source>
        <translation>Kula kwa hiari</translation>
    </message>
    <message>
        <source>Claiming pits</source>
        <translation>Kutwaa mashimo</translation>
    </message>
    <message>
        <source>Feeding the opponent</source>
        <translation>Kumlisha mpinzani</translation>
    </message>
    <message>
        <source>A special opening</source>
        <translation>Ufunguzi maalum</translation>
    </message>
    <message>
        <source>Played in rounds</source>
        <translation>Huchezwa kwa raundi</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Wa mchezaji mmoja</translation>
    </message>
</context>
<context>
    <name>MethodCard</name>
    <message>
        <source>Lookahead</source>
        <translation>Kuona mbele</translation>
    </message>
    <message>
        <source>The default on</source>
        <translation>Chaguo-msingi kwa</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>Hakuna ubao</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Tathmini</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Udhaifu</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Faili ya msimbo</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Kitendakazi</translation>
    </message>
</context>
<context>
    <name>MistakesView</name>
    <message>
        <source>When you review a game of your own, each position in which you went wrong comes back here as a puzzle. An imported game counts as yours if it has your name in it.</source>
        <translation>Unapopitia mchezo wako, kila hali uliyokosea hurudi hapa kama fumbo. Mchezo ulioingizwa huhesabiwa kuwa wako ukiwa na jina lako.</translation>
    </message>
    <message>
        <source>Choose a game to review</source>
        <translation>Chagua mchezo wa kupitia</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Fumbo la %1 kati ya %2</translation>
    </message>
    <message>
        <source>You went wrong here</source>
        <translation>Ulikosea hapa</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Tafuta hatua bora.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Fumbo lifuatalo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ruka</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Nionyeshe</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Fungua mchezo</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Hakuna bado.</translation>
    </message>
</context>
<context>
    <name>MoveTreeList</name>
    <message>
        <source>Moves</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Play both sides on the board. Go back and play another move to make a variation.</source>
        <translation>Cheza pande zote mbili ubaoni. Rudi nyuma na ucheze hatua nyingine ili kuunda tawi.</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A name</source>
        <translation>Jina</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>house</source>
        <translation>nyumba</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>limezuiwa</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>limefungwa</translation>
    </message>
    <message>
        <source>sold</source>
        <translation>limeuzwa</translation>
    </message>
    <message>
        <source>half sold</source>
        <translation>nusu imeuzwa</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Rahisi</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Kawaida</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Ngumu</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Mtaalamu</translation>
    </message>
    <message>
        <source>%1 %2k</source>
        <extracomment>An opponent and its thousands of positions for a move: &quot;Master 50k&quot;</extracomment>
        <translation>%1 %2k</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <extracomment>The initial of whoever has claimed a pit, and the game&apos;s word for one
----------
An opponent and its depth: &quot;Minimax 4&quot;</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>Most seeds</source>
        <translation>Kete nyingi zaidi</translation>
    </message>
    <message>
        <source>Shortest win</source>
        <translation>Ushindi wa haraka</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>kete %n</numerusform>
            <numerusform>kete %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>hatua %n</numerusform>
            <numerusform>hatua %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>Sare.</translation>
    </message>
    <message>
        <source>%L1&#xa0;µs</source>
        <translation>%L1 µs</translation>
    </message>
    <message>
        <source>%L1&#xa0;s</source>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>%L1&#xa0;ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 hadi %2</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Imehifadhiwa kama %1.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 au zaidi</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 au chini</translation>
    </message>
    <message>
        <source>Where one opponent or group won or lost every game against the rest, the games set no limit to the gap, and the interval says “or more” or “or less”.</source>
        <translation>Mpinzani mmoja au kundi likishinda au kushindwa kila mchezo dhidi ya wengine, michezo haiweki kikomo cha pengo, na wigo husema “au zaidi” au “au chini”.</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>lina alama</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>linapumzika</translation>
    </message>
    <message>
        <source>filling</source>
        <translation>linajaa</translation>
    </message>
    <message>
        <source>Choose whether to capture or to sow on.</source>
        <translation>Chagua kula au kuendelea kusambaza.</translation>
    </message>
    <message>
        <source>Choose one of the lit pits to mark as your own.</source>
        <translation>Chagua mojawapo ya mashimo yaliyoangazwa ulitie alama kuwa lako.</translation>
    </message>
    <message>
        <source>Choose how many seeds the next pit gets.</source>
        <translation>Chagua shimo linalofuata lipate kete ngapi.</translation>
    </message>
    <message>
        <source>Keep this side and move first, or turn the board round and move second.</source>
        <translation>Baki upande huu ucheze kwanza, au geuza ubao ucheze wa pili.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chooses %n more pit(s) to take.</source>
        <translation>
            <numerusform>%1 anachagua shimo %n zaidi la kula.</numerusform>
            <numerusform>%1 anachagua mashimo %n zaidi ya kula.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses whether to stop or to sow on.</source>
        <translation>%1 anachagua kusimama au kuendelea kusambaza.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>Zamu ya %1.</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>lake</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>lako</translation>
    </message>
    <message>
        <source>%1&apos;s</source>
        <translation>la %1</translation>
    </message>
    <message>
        <source>You win.</source>
        <translation>Umeshinda.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 anashinda.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn goes on. Choose %n more pit(s) to take, from those that are lit.</source>
        <translation>
            <numerusform>Zamu yako inaendelea. Chagua shimo %n zaidi la kula, kati ya yanayong’aa.</numerusform>
            <numerusform>Zamu yako inaendelea. Chagua mashimo %n zaidi ya kula, kati ya yanayong’aa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn goes on. Choose whether to stop or to sow on.</source>
        <translation>Zamu yako inaendelea. Chagua kusimama au kuendelea kupanda.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>Zamu yako.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Wewe</translation>
    </message>
    <message>
        <source>The machine</source>
        <translation>Mashine</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Mashine</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>the store</source>
        <translation>ghala</translation>
    </message>
    <message>
        <source>Taking every seed would be a grand slam, so it takes none.</source>
        <translation>Kula kete zote kungekuwa kukomba, kwa hiyo haili yoyote.</translation>
    </message>
    <message>
        <source>The house is taxed two seeds.</source>
        <translation>Nyumba inatozwa kodi ya kete mbili.</translation>
    </message>
    <message>
        <source>That earns another move.</source>
        <translation>Hiyo inaleta zamu nyingine.</translation>
    </message>
    <message>
        <source>The round is tied, and another begins.</source>
        <translation>Raundi ni sare, na nyingine inaanza.</translation>
    </message>
    <message>
        <source>That earns a free choice of what else to capture.</source>
        <translation>Hilo linatoa hiari ya kuchagua cha kula zaidi.</translation>
    </message>
    <message>
        <source>The board is turned round.</source>
        <translation>Ubao umegeuzwa.</translation>
    </message>
    <message>
        <source>The board stays as it is.</source>
        <translation>Ubao unabaki ulivyo.</translation>
    </message>
    <message>
        <source>%1 rearranges the seeds.</source>
        <translation>%1 inapanga kete upya.</translation>
    </message>
    <message numerus="yes">
        <source>You get the %n seed(s) left.</source>
        <translation>
            <numerusform>Unapata kete %n iliyobaki.</numerusform>
            <numerusform>Unapata kete %n zilizobaki.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets the %n seed(s) left.</source>
        <translation>
            <numerusform>%1 anapata kete %n iliyobaki.</numerusform>
            <numerusform>%1 anapata kete %n zilizobaki.</numerusform>
        </translation>
    </message>
    <message>
        <source>You get %1 of the seeds left.</source>
        <translation>Unapata %1 kati ya kete zilizobaki.</translation>
    </message>
    <message>
        <source>%2 gets %1 of the seeds left.</source>
        <translation>%2 anapata %1 kati ya kete zilizobaki.</translation>
    </message>
    <message>
        <source>Your house is gone.</source>
        <translation>Nyumba yako imetoweka.</translation>
    </message>
    <message>
        <source>%1 has lost the house.</source>
        <translation>%1 amepoteza nyumba.</translation>
    </message>
    <message>
        <source>You take a %1.</source>
        <translation>Unakula %1.</translation>
    </message>
    <message>
        <source>%2 takes a %1.</source>
        <translation>%2 anakula %1.</translation>
    </message>
    <message>
        <source>You get the last seeds as well.</source>
        <translation>Unapata pia kete za mwisho.</translation>
    </message>
    <message>
        <source>%1 gets the last seeds as well.</source>
        <translation>%1 anapata pia kete za mwisho.</translation>
    </message>
    <message>
        <source>You have no move, and pass.</source>
        <translation>Huna hatua, kwa hiyo unapisha.</translation>
    </message>
    <message>
        <source>%1 has no move, and passes.</source>
        <translation>%1 hana hatua, na anapisha zamu.</translation>
    </message>
    <message>
        <source>Your empty row is refilled.</source>
        <translation>Safu yako tupu inajazwa tena.</translation>
    </message>
    <message>
        <source>%1 refills an empty row.</source>
        <translation>%1 anajaza tena safu tupu.</translation>
    </message>
    <message>
        <source>You win the round.</source>
        <translation>Umeshinda raundi.</translation>
    </message>
    <message>
        <source>%1 wins the round.</source>
        <translation>%1 anashinda raundi.</translation>
    </message>
    <message>
        <source>You have no move that gives the other side a seed.</source>
        <translation>Huna hatua inayoupa upande mwingine kete.</translation>
    </message>
    <message>
        <source>%1 has no move that gives the other side a seed.</source>
        <translation>%1 hana hatua inayoupa upande mwingine kete.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Safu yako ya mbele ni tupu.</translation>
    </message>
    <message>
        <source>%1 has an empty front row.</source>
        <translation>%1 amebaki na safu ya mbele tupu.</translation>
    </message>
    <message>
        <source>You have only single seeds left, and they cannot be played.</source>
        <translation>Umebaki na kete mojamoja tu, nazo haziwezi kuchezwa.</translation>
    </message>
    <message>
        <source>%1 has only single seeds left, and they cannot be played.</source>
        <translation>%1 amebaki na kete mojamoja tu, nazo haziwezi kuchezwa.</translation>
    </message>
    <message>
        <source>You have nothing left to play.</source>
        <translation>Huna cha kucheza tena.</translation>
    </message>
    <message>
        <source>%1 has nothing left to play.</source>
        <translation>%1 hana cha kucheza tena.</translation>
    </message>
    <message numerus="yes">
        <source>Both sides sow at once, and you bring home %n seed(s).</source>
        <translation>
            <numerusform>Pande zote mbili zinasambaza kwa pamoja, nawe unaleta ghalani kete %n.</numerusform>
            <numerusform>Pande zote mbili zinasambaza kwa pamoja, nawe unaleta ghalani kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 brings home %n seed(s), as both sides sow at once.</source>
        <translation>
            <numerusform>%1: kete %n zinaingia ghalani, pande zote zikisambaza kwa pamoja.</numerusform>
            <numerusform>%1: kete %n zinaingia ghalani, pande zote zikisambaza kwa pamoja.</numerusform>
        </translation>
    </message>
    <message>
        <source>You stop, and leave the seeds.</source>
        <translation>Unasimama na kuziacha kete.</translation>
    </message>
    <message>
        <source>%1 stops, and leaves the seeds.</source>
        <translation>%1: kusimama na kuziacha kete.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n seed(s).</source>
        <translation>
            <numerusform>Unakula kete %n.</numerusform>
            <numerusform>Unakula kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captures %n seed(s).</source>
        <translation>
            <numerusform>%1: kete %n inaliwa.</numerusform>
            <numerusform>%1: kete %n zinaliwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>You step a seed forwards.</source>
        <translation>Unasogeza kete moja mbele.</translation>
    </message>
    <message>
        <source>%1 steps a seed forwards.</source>
        <translation>%1: kete moja inasogezwa mbele.</translation>
    </message>
    <message>
        <source>You mark a pit.</source>
        <translation>Unatia shimo alama.</translation>
    </message>
    <message>
        <source>%1 marks a pit.</source>
        <translation>%1: shimo linatiwa alama.</translation>
    </message>
    <message>
        <source>You rearrange the seeds.</source>
        <translation>Unapanga kete upya.</translation>
    </message>
    <message numerus="yes">
        <source>You carry %n seed(s) to another pit.</source>
        <translation>
            <numerusform>Unahamishia kete %n shimo jingine.</numerusform>
            <numerusform>Unahamishia kete %n shimo jingine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n seed(s) to another pit.</source>
        <translation>
            <numerusform>%1: kete %n inahamishiwa shimo jingine.</numerusform>
            <numerusform>%1: kete %n zinahamishiwa shimo jingine.</numerusform>
        </translation>
    </message>
    <message>
        <source>You place a seed.</source>
        <translation>Unaweka kete moja.</translation>
    </message>
    <message>
        <source>%1 places a seed.</source>
        <translation>%1: kete moja inawekwa.</translation>
    </message>
    <message>
        <source>the dotted ring</source>
        <translation>duara la vitone</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow on %n time(s), as far as %1.</source>
        <translation>
            <numerusform>Unachota na kuendelea mara %n, hadi %1.</numerusform>
            <numerusform>Unachota na kuendelea mara %n, hadi %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 picks up and sows on %n time(s), as far as %1.</source>
        <translation>
            <numerusform>%2: kuchota na kuendelea mara %n, hadi %1.</numerusform>
            <numerusform>%2: kuchota na kuendelea mara %n, hadi %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You sow %n seed(s), as far as %1.</source>
        <translation>
            <numerusform>Unasambaza kete %n, hadi %1.</numerusform>
            <numerusform>Unasambaza kete %n, hadi %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 sows %n seed(s), as far as %1.</source>
        <translation>
            <numerusform>%2: kete %n inasambazwa, hadi %1.</numerusform>
            <numerusform>%2: kete %n zinasambazwa, hadi %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is captured is sown again.</source>
        <translation>Zilizoliwa zinasambazwa tena.</translation>
    </message>
    <message numerus="yes">
        <source>The store gets %n seed(s) on the way.</source>
        <translation>
            <numerusform>Ghala linapata kete %n njiani.</numerusform>
            <numerusform>Ghala linapata kete %n njiani.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That gives the other side %n seed(s).</source>
        <translation>
            <numerusform>Hiyo inampa mpinzani kete %n.</numerusform>
            <numerusform>Hiyo inampa mpinzani kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pit becomes a %1.</source>
        <translation>Shimo moja linakuwa %1.</translation>
    </message>
    <message>
        <source>Several pits each become a %1.</source>
        <translation>Mashimo kadhaa, kila moja linakuwa %1.</translation>
    </message>
    <message>
        <source>The sowing goes right round, and passes over the pit that it came from.</source>
        <translation>Usambazaji unazunguka ubao wote, ukiruka shimo ulikoanzia.</translation>
    </message>
    <message>
        <source>The sowing passes over a pit.</source>
        <translation>Usambazaji unaruka shimo.</translation>
    </message>
    <message>
        <source>There the choice is to capture, or to sow on.</source>
        <translation>Hapo chaguo ni kula, au kuendelea kusambaza.</translation>
    </message>
    <message>
        <source>That takes over a pit.</source>
        <translation>Hiyo inateka shimo.</translation>
    </message>
    <message>
        <source>The first seed to end in that pit takes nothing.</source>
        <translation>Kete ya kwanza kuishia shimo hilo haili kitu.</translation>
    </message>
    <message>
        <source>The sowing turns round.</source>
        <translation>Usambazaji unageuka.</translation>
    </message>
    <message>
        <source>The sowing goes on safari.</source>
        <translation>Usambazaji unakwenda safari.</translation>
    </message>
    <message>
        <source>The sowing stops in the house.</source>
        <translation>Usambazaji unasimama katika nyumba.</translation>
    </message>
    <message>
        <source>The blocked pit stops the sowing.</source>
        <translation>Shimo lililozuiwa linasimamisha usambazaji.</translation>
    </message>
    <message>
        <source>There the choice is to stop, or to sow on.</source>
        <translation>Hapo chaguo ni kusimama, au kuendelea kusambaza.</translation>
    </message>
    <message>
        <source>The sowing would never end, and is stopped there.</source>
        <translation>Usambazaji usingeisha kamwe, kwa hiyo unasimamishwa hapo.</translation>
    </message>
    <message>
        <source>A pit is now blocked (takasia).</source>
        <translation>Shimo moja sasa limezuiwa (takasia).</translation>
    </message>
    <message>
        <source>This move</source>
        <translation>Hatua hii</translation>
    </message>
    <message>
        <source>The round is stopped by agreement.</source>
        <translation>Raundi imesimamishwa kwa makubaliano.</translation>
    </message>
</context>
<context>
    <name>NearbyCountries</name>
    <message>
        <source>%1: no game in the archive</source>
        <translation>%1: hakuna mchezo katika hifadhi</translation>
    </message>
    <message>
        <source>That does not mean that none is played there, only that we have no account of one. These are the nearest countries that have some.</source>
        <translation>Hiyo haimaanishi kwamba hakuna unaochezwa huko, ila tu kwamba hatuna rekodi yake. Hizi ndizo nchi za karibu zaidi zenye michezo.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>Mchezo %n</numerusform>
            <numerusform>Michezo %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>It is not a file of weights.</source>
        <translation>Si faili ya uzani.</translation>
    </message>
    <message>
        <source>The file of weights is cut short or damaged.</source>
        <translation>Faili ya uzani imekatika au imeharibika.</translation>
    </message>
</context>
<context>
    <name>NewGameSheet</name>
    <message>
        <source>New game</source>
        <translation>Mchezo mpya</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anza</translation>
    </message>
    <message>
        <source>The game on the board will be dropped, without a result.</source>
        <translation>Mchezo ulio ubaoni utaachwa, bila matokeo.</translation>
    </message>
    <message>
        <source>Rules, each with its own scores</source>
        <translation>Kanuni, kila aina na alama zake</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Cheza</translation>
    </message>
    <message>
        <source>For a streak</source>
        <translation>Kwa mfululizo</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>Kwa uhuru</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>Mtu mwingine</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Kiwango</translation>
    </message>
    <message>
        <source>Or any opponent</source>
        <translation>Au mpinzani yeyote</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>Aliye chini</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Kanuni</translation>
    </message>
    <message>
        <source>You take turns at this board, and nobody’s streak is at stake.</source>
        <translation>Mnacheza kwa zamu kwenye ubao huu, na mfululizo wa mtu yeyote hauko hatarini.</translation>
    </message>
    <message>
        <source>Who begins</source>
        <translation>Nani anaanza</translation>
    </message>
    <message>
        <source>Whoever moves first</source>
        <translation>Anayecheza kwanza</translation>
    </message>
    <message>
        <source>I move first</source>
        <translation>Mimi naanza</translation>
    </message>
    <message>
        <source>Whoever moves second</source>
        <translation>Anayecheza wa pili</translation>
    </message>
    <message>
        <source>The machine moves first</source>
        <translation>Mashine inaanza</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>Kiwango changu</translation>
    </message>
    <message>
        <source>Grows stronger when you win and gentler when you lose, so that you win about half.</source>
        <translation>Huongeza nguvu ukishinda na hulegeza ukishindwa, ili ushinde karibu nusu ya michezo.</translation>
    </message>
    <message>
        <source>Play from this position</source>
        <translation>Cheza kuanzia hali hii</translation>
    </message>
    <message>
        <source>Give each clock some minutes, up to a day, and any seconds.</source>
        <translation>Ipe kila saa dakika, hadi siku moja, na sekunde zozote.</translation>
    </message>
    <message>
        <source>The game on the board is kept under Other games.</source>
        <translation>Mchezo ulio ubaoni unahifadhiwa katika Michezo mingine.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>Chini</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Juu</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Wewe</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Mashine</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Saa</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Nyingine…</translation>
    </message>
</context>
<context>
    <name>NotesBox</name>
    <message>
        <source>Comment on this move</source>
        <translation>Toa maoni kuhusu hatua hii</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>Toa maoni kuhusu mchezo</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Ishara</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Bila ishara</translation>
    </message>
    <message>
        <source>! Good</source>
        <translation>! Nzuri</translation>
    </message>
    <message>
        <source>!! Brilliant</source>
        <translation>!! Nzuri sana</translation>
    </message>
    <message>
        <source>!? Interesting</source>
        <translation>!? Ya kuvutia</translation>
    </message>
    <message>
        <source>?! Dubious</source>
        <translation>?! Ya shaka</translation>
    </message>
    <message>
        <source>? Mistake</source>
        <translation>? Kosa</translation>
    </message>
    <message>
        <source>?? Blunder</source>
        <translation>?? Kosa kubwa</translation>
    </message>
</context>
<context>
    <name>NothingFound</name>
    <message>
        <source>No game fits these filters</source>
        <translation>Hakuna mchezo unaolingana na vichujio hivi</translation>
    </message>
    <message>
        <source>No game mentions “%1”</source>
        <translation>Hakuna mchezo unaotaja “%1”</translation>
    </message>
    <message>
        <source>The number beside each choice in a filter says how many games it would leave.</source>
        <translation>Namba iliyo kando ya kila chaguo la kichujio inaonyesha michezo mingapi ingebaki.</translation>
    </message>
    <message>
        <source>One game can have many names and spellings. Try the first few letters, a country, or a word from the rules. Capitals and accents do not matter.</source>
        <translation>Mchezo mmoja unaweza kuwa na majina na tahajia nyingi. Jaribu herufi chache za mwanzo, nchi, au neno kutoka kwenye kanuni. Herufi kubwa na alama za lafudhi hazijalishi.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Ulimaanisha %1?</translation>
    </message>
    <message numerus="yes">
        <source>Show %n game(s) without the filters</source>
        <translation>
            <numerusform>Onyesha mchezo %n bila vichujio</numerusform>
            <numerusform>Onyesha michezo %n bila vichujio</numerusform>
        </translation>
    </message>
    <message>
        <source>Show every game</source>
        <translation>Onyesha michezo yote</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>The computer ran out of memory, so the app stopped thinking or reading. Save any analysis, and close other programs before you go on.</source>
        <translation>Kompyuta imeishiwa kumbukumbu, kwa hiyo programu imeacha kufikiri au kusoma. Hifadhi uchambuzi wowote, na ufunge programu nyingine kabla ya kuendelea.</translation>
    </message>
</context>
<context>
    <name>NumberOfPits</name>
    <message>
        <source>two</source>
        <translation>mawili</translation>
    </message>
    <message>
        <source>three</source>
        <translation>matatu</translation>
    </message>
    <message>
        <source>four</source>
        <translation>manne</translation>
    </message>
    <message>
        <source>five</source>
        <translation>matano</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sita</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>saba</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>manane</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>tisa</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>kumi</translation>
    </message>
    <message>
        <source>eleven</source>
        <translation>kumi na moja</translation>
    </message>
    <message>
        <source>twelve</source>
        <translation>kumi na mawili</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Master</source>
        <translation>Master</translation>
    </message>
    <message>
        <source>The strongest play that we can build.</source>
        <translation>Uchezaji wenye nguvu zaidi tunaoweza kuunda.</translation>
    </message>
    <message>
        <source>It runs alpha-beta one move deeper at a time, remembers positions that it has met, and reads promising moves further than poor ones.</source>
        <translation>Huendesha alpha-beta akiongeza kina hatua moja moja, hukumbuka mikao aliyokutana nayo, na husoma hatua zenye matumaini mbali zaidi kuliko zile dhaifu.</translation>
    </message>
    <message>
        <source>As deep as its time allows</source>
        <translation>Kina chochote ambacho muda wake unaruhusu</translation>
    </message>
    <message>
        <source>A move that looks poor and pays off only much later, since it reads such moves less deeply.</source>
        <translation>Hatua inayoonekana dhaifu na kulipa baadaye sana, kwa kuwa husoma hatua kama hizo kwa kina kidogo.</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alpha-beta</translation>
    </message>
    <message>
        <source>Reads ahead to depth %1, skipping what cannot matter.</source>
        <translation>Husoma mbele hadi kina %1, akiruka yasiyoweza kubadili kitu.</translation>
    </message>
    <message>
        <source>It weighs moves and replies in turn, as minimax does, but drops a move once one reply proves it no better than a move already found. A dropped move is known only by a bound.</source>
        <translation>Hupima hatua na majibu kwa zamu, kama minimax, lakini huiacha hatua mara jibu moja linapothibitisha kuwa haizidi hatua iliyokwisha patikana. Hatua iliyoachwa hujulikana kwa kikomo tu.</translation>
    </message>
    <message>
        <source>Whatever happens past its depth, as with minimax. Pruning hides nothing more.</source>
        <translation>Lolote linalotokea nje ya kina chake, kama ilivyo kwa minimax. Kupogoa hakufichi kingine chochote.</translation>
    </message>
    <message>
        <source>Five replies</source>
        <translation>Majibu Matano</translation>
    </message>
    <message>
        <source>Checks your first five replies, and ignores the rest.</source>
        <translation>Hukagua majibu yako matano ya kwanza, na kupuuza mengine.</translation>
    </message>
    <message>
        <source>For each move it tries only the first five replies on the list, wherever the best one stands. Real programs cut lists short like this to save time.</source>
        <translation>Kwa kila hatua hujaribu majibu matano ya kwanza tu katika orodha, bila kujali jibu bora liko wapi. Programu halisi hufupisha orodha hivi ili kuokoa muda.</translation>
    </message>
    <message>
        <source>Its own move and five of your replies</source>
        <translation>Hatua yake na majibu yako matano</translation>
    </message>
    <message>
        <source>Five points for each seed taken, less five for each seed that the best of those replies takes.</source>
        <translation>Pointi tano kwa kila kete anayokula, kutoa tano kwa kila kete inayoliwa na jibu bora kati ya hayo.</translation>
    </message>
    <message>
        <source>Any reply that is sixth or later on the list.</source>
        <translation>Jibu lolote lililo la sita au la baadaye katika orodha.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Mlafi</translation>
    </message>
    <message>
        <source>Takes the most it can now, and looks no further.</source>
        <translation>Hula nyingi awezavyo sasa, wala haangalii mbele zaidi.</translation>
    </message>
    <message>
        <source>It plays each legal move once, counts the seeds that the move takes, and picks the largest haul.</source>
        <translation>Hucheza kila hatua halali mara moja, huhesabu kete inazokula, na huchagua inayokula nyingi zaidi.</translation>
    </message>
    <message>
        <source>Its own move</source>
        <translation>Hatua yake mwenyewe</translation>
    </message>
    <message>
        <source>Five points for each seed taken.</source>
        <translation>Pointi tano kwa kila kete anayokula.</translation>
    </message>
    <message>
        <source>Your reply. It will take a small bait and leave you a larger capture.</source>
        <translation>Jibu lako. Atakula chambo kidogo na kukuachia ule nyingi zaidi.</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>Plays out every line to depth %1.</source>
        <translation>Hucheza kila mlolongo hadi kina %1.</translation>
    </message>
    <message>
        <source>It tries every move, every reply and so on, and assumes that each side picks what is best for itself. Each further move multiplies the work.</source>
        <translation>Hujaribu kila hatua, kila jibu na kuendelea, akichukulia kuwa kila upande huchagua kilicho bora kwake. Kila hatua ya ziada huzidisha kazi mara kadhaa.</translation>
    </message>
    <message>
        <source>N moves, counting both sides</source>
        <translation>Hatua N, za pande zote mbili</translation>
    </message>
    <message>
        <source>Its lead in seeds where a line stops. A win beats any lead, and a quicker win a slower one.</source>
        <translation>Kete anazoongoza kwazo mlolongo unapoishia. Ushindi ni bora kuliko kuongoza kokote, na ushindi wa haraka kuliko wa polepole.</translation>
    </message>
    <message>
        <source>Whatever happens one move past its depth: the horizon.</source>
        <translation>Lolote linalotokea hatua moja nje ya kina chake: upeo wa macho.</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>Monte Carlo</translation>
    </message>
    <message>
        <source>Plays out random games, and trusts the move that wins.</source>
        <translation>Hucheza michezo ya nasibu, na kuiamini hatua inayoshinda.</translation>
    </message>
    <message>
        <source>It grows a tree one position at a time, and finishes the game from there by lot. Moves that have won more get more playouts, and it picks the one that got the most.</source>
        <translation>Hukuza mti kwa mkao mmoja mmoja, na kumalizia mchezo kutoka hapo kwa kura. Hatua zilizoshinda zaidi hupata majaribio zaidi, naye huchagua iliyopata mengi kuliko zote.</translation>
    </message>
    <message>
        <source>To the end of the game, by lot</source>
        <translation>Hadi mwisho wa mchezo, kwa kura</translation>
    </message>
    <message>
        <source>None but who won each playout.</source>
        <translation>Hakuna, ila nani alishinda kila jaribio.</translation>
    </message>
    <message>
        <source>A move with one sharp answer among many poor ones, since random play seldom finds it.</source>
        <translation>Hatua yenye jibu moja kali kati ya mengi dhaifu, kwa kuwa uchezaji wa nasibu hulipata kwa nadra.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can have thousands of positions, as in %2-50k.</source>
        <translation>&quot;%1&quot; anaweza kupewa maelfu ya mikao, kama katika %2-50k.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a depth from 1 to %2, as in %3-4.</source>
        <translation>&quot;%1&quot; anahitaji kina cha 1 hadi %2, kama katika %3-4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can have a depth from 1 to %2, as in %3-12, or thousands of positions, as in %3-50k.</source>
        <translation>&quot;%1&quot; anaweza kupewa kina cha 1 hadi %2, kama katika %3-12, au maelfu ya mikao, kama katika %3-50k.</translation>
    </message>
    <message>
        <source>Outside engine</source>
        <translation>Injini ya nje</translation>
    </message>
    <message>
        <source>Another program on this computer, which you add.</source>
        <translation>Programu nyingine kwenye kompyuta hii, unayoiongeza mwenyewe.</translation>
    </message>
    <message>
        <source>It is sent the moves so far, and answers with its own. It forfeits a game if it hangs, crashes, floods its output or plays an illegal move.</source>
        <translation>Hutumiwa hatua zilizochezwa, nayo hujibu kwa hatua yake. Hupoteza mchezo ikikwama, ikizimika ghafla, ikifurika matokeo au ikicheza hatua isiyo halali.</translation>
    </message>
    <message>
        <source>Whatever it claims</source>
        <translation>Chochote inachodai</translation>
    </message>
    <message>
        <source>Its own. What it reports cannot be checked.</source>
        <translation>Yake yenyewe. Inachoripoti hakiwezi kuthibitishwa.</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>Haujulikani.</translation>
    </message>
    <message>
        <source>&quot;uci:&quot; must be followed by the command that starts an engine.</source>
        <translation>&quot;uci:&quot; lazima ifuatwe na amri inayoanzisha injini.</translation>
    </message>
    <message>
        <source>There is no opponent &quot;%1&quot;. The opponents are %2.</source>
        <translation>Hakuna mpinzani &quot;%1&quot;. Wapinzani ni %2.</translation>
    </message>
    <message>
        <source>Stops after %1 thousand positions a move.</source>
        <translation>Husimama baada ya mikao elfu %1 kwa kila hatua.</translation>
    </message>
    <message>
        <source>Stops at depth %1, however much time is left.</source>
        <translation>Husimama kwenye kina %1, hata kama muda umebaki.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Nasibu</translation>
    </message>
    <message>
        <source>Plays any legal move, by lot.</source>
        <translation>Hucheza hatua yoyote halali, kwa kura.</translation>
    </message>
    <message>
        <source>It lists the legal moves and draws one. It is the yardstick that every other opponent has to beat.</source>
        <translation>Huorodhesha hatua halali na kuchagua moja kwa kura. Ndiye kipimo ambacho kila mpinzani mwingine lazima akishinde.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Hakuna</translation>
    </message>
    <message>
        <source>None: every move is as good as another.</source>
        <translation>Hakuna: hatua zote ni sawa.</translation>
    </message>
    <message>
        <source>Everything, even a capture that would win at once.</source>
        <translation>Kila kitu, hata kula ambako kungeshinda papo hapo.</translation>
    </message>
    <message>
        <source>Its lead, corrected by a network trained on its own games where it has one. Endings come from tables, where the rules allow them.</source>
        <translation>Uongozi wake, ukirekebishwa na mtandao uliofunzwa kwa michezo yake mwenyewe pale unapokuwepo. Miisho hutoka kwenye majedwali, pale kanuni zinaporuhusu.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Mchezaji wa kawaida</translation>
    </message>
    <message>
        <source>Counts seeds as a person does, and loses count.</source>
        <translation>Huhesabu kete kama mtu, na hupoteza hesabu.</translation>
    </message>
    <message>
        <source>It has attention for only so many seeds, and shares that among the moves and their replies. It takes a sowing that it cannot count out to change nothing.</source>
        <translation>Umakini wake unatosha kete chache tu, na anaugawa kati ya hatua na majibu yake. Usambazaji asioweza kuuhesabu anauchukulia kuwa haubadilishi kitu.</translation>
    </message>
    <message>
        <source>As far as its attention lasts</source>
        <translation>Kadiri umakini wake unavyodumu</translation>
    </message>
    <message>
        <source>A long sowing, and anything that takes several moves to happen.</source>
        <translation>Usambazaji mrefu, na lolote linalochukua hatua kadhaa kutokea.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a skill from 1 to %2, as in %3-12.</source>
        <translation>&quot;%1&quot; inahitaji ustadi kuanzia 1 hadi %2, kama %3-12.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Mkamilifu</translation>
    </message>
    <message>
        <source>Never gives away a seed. It plays only Kalah, with up to four seeds in a pit.</source>
        <translation>Hapotezi hata kete moja. Hucheza Kalah pekee, kwa kete zisizozidi nne kila shimo.</translation>
    </message>
    <message>
        <source>It proves how the game will end if neither side errs, and plays a move that keeps that margin. Its first moves were proved beforehand, and come from a book.</source>
        <translation>Huthibitisha jinsi mchezo utakavyoisha pasipo upande wowote kukosea, na hucheza hatua inayolinda tofauti hiyo. Hatua zake za kwanza zilithibitishwa mapema, na hutoka kitabuni.</translation>
    </message>
    <message>
        <source>To the end of the game</source>
        <translation>Hadi mwisho wa mchezo</translation>
    </message>
    <message>
        <source>None. A network suggests which move to try first, but never decides a result.</source>
        <translation>Hakuna. Mtandao hupendekeza hatua ya kujaribu kwanza, lakini hauamui matokeo kamwe.</translation>
    </message>
    <message>
        <source>It expects you to be perfect too, so it sets no traps, even when it is losing.</source>
        <translation>Hudhani nawe ni mkamilifu, kwa hiyo hategi mitego, hata anaposhindwa.</translation>
    </message>
</context>
<context>
    <name>OpponentSummary</name>
    <message>
        <source>What is playing against you</source>
        <translation>Anayecheza dhidi yako</translation>
    </message>
    <message>
        <source>Another person, at this same board.</source>
        <translation>Mtu mwingine, kwenye ubao huuhuu.</translation>
    </message>
    <message>
        <source>This is %1. %2</source>
        <translation>Huyu ni %1. %2</translation>
    </message>
    <message>
        <source>What it counts</source>
        <translation>Anachohesabu</translation>
    </message>
    <message>
        <source>Its blind spot</source>
        <translation>Udhaifu wake</translation>
    </message>
    <message>
        <source>Compare opponents</source>
        <translation>Linganisha wapinzani</translation>
    </message>
    <message>
        <source>Ask them about your position</source>
        <translation>Waulize kuhusu mkao wako</translation>
    </message>
</context>
<context>
    <name>OpponentsPage</name>
    <message>
        <source>Opponents</source>
        <translation>Wapinzani</translation>
    </message>
    <message>
        <source>One position</source>
        <translation>Mkao mmoja</translation>
    </message>
    <message>
        <source>The roster</source>
        <translation>Orodha</translation>
    </message>
    <message>
        <source>Find the blind spot</source>
        <translation>Tafuta udhaifu</translation>
    </message>
    <message>
        <source>The arena</source>
        <translation>Uwanja</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Kujifunza</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Browse mancala games, play them against the machine and compare opponents.</source>
        <translation>Vinjari michezo ya mancala, icheze dhidi ya mashine na ulinganishe wapinzani.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Onyesha msaada huu.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Onyesha toleo.</translation>
    </message>
    <message>
        <source>Open this game&apos;s page, or choose it on the Compare, Opponents or Study page.</source>
        <translation>Fungua ukurasa wa mchezo huu, au uuchague kwenye ukurasa wa Linganisha, Wapinzani au Jifunze.</translation>
    </message>
    <message>
        <source>Keep scores and settings in this folder.</source>
        <translation>Hifadhi alama na mipangilio katika folda hii.</translation>
    </message>
    <message>
        <source>The language for this run: %1.</source>
        <translation>Lugha ya mara hii: %1.</translation>
    </message>
    <message>
        <source>Fill the screen as an exhibit, which opens no files and keeps no scores.</source>
        <translation>Jaza skrini kama onyesho, lisilofungua faili wala kuhifadhi alama.</translation>
    </message>
    <message>
        <source>Use the light or the dark theme for this run.</source>
        <translation>Tumia mandhari angavu (light) au ya giza (dark) mara hii.</translation>
    </message>
    <message>
        <source>The window&apos;s size, from 800x600.</source>
        <translation>Ukubwa wa dirisha, kuanzia 800x600.</translation>
    </message>
    <message>
        <source>Save the window once the page has settled, and exit.</source>
        <translation>Hifadhi picha ya dirisha ukurasa ukishatulia, kisha toka.</translation>
    </message>
    <message>
        <source>A file of games to open on the analysis board.</source>
        <translation>Faili ya michezo ya kufungua kwenye ubao wa uchambuzi.</translation>
    </message>
    <message>
        <source>Only one file can be opened, and &quot;%1&quot; is a second.</source>
        <translation>Faili moja tu inaweza kufunguliwa, na &quot;%1&quot; ni ya pili.</translation>
    </message>
    <message>
        <source>--idle goes with --kiosk, and takes a number of seconds from 1 to 86400.</source>
        <translation>--idle huenda pamoja na --kiosk, na hupokea idadi ya sekunde kuanzia 1 hadi 86400.</translation>
    </message>
    <message>
        <source>--size is &quot;%1&quot;, but must be WIDTHxHEIGHT, from 800x600 to 7680x7680.</source>
        <translation>--size ni &quot;%1&quot;, lakini lazima iwe UPANAxKIMO, kuanzia 800x600 hadi 7680x7680.</translation>
    </message>
    <message>
        <source>There is no page &quot;%1&quot;. The pages are: %2.</source>
        <translation>Hakuna ukurasa &quot;%1&quot;. Kurasa ni: %2.</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. The languages are: %2.</source>
        <translation>Hakuna lugha &quot;%1&quot;. Lugha ni: %2.</translation>
    </message>
    <message>
        <source>A kiosk opens no files, such as &quot;%1&quot;.</source>
        <translation>Kioski hakifungui faili, kama vile &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Hakuna faili &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;. The themes are light and dark.</source>
        <translation>Hakuna mandhari &quot;%1&quot;. Mandhari ni light na dark.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir inahitaji jina la folda.</translation>
    </message>
    <message>
        <source>Open one of these pages: %1.</source>
        <translation>Fungua mojawapo ya kurasa hizi: %1.</translation>
    </message>
    <message>
        <source>A kiosk goes back to its first page after so long without a visitor.</source>
        <translation>Kioski hurudi kwenye ukurasa wake wa kwanza baada ya muda huu bila mgeni.</translation>
    </message>
    <message>
        <source>A kiosk has no named players.</source>
        <translation>Kioski haina wachezaji wenye majina.</translation>
    </message>
</context>
<context>
    <name>OtherGamesSheet</name>
    <message>
        <source>Other unfinished games</source>
        <translation>Michezo mingine isiyokamilika</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Funga</translation>
    </message>
    <message>
        <source>These were played on this board in another window, or put aside here. If you open one, the game that you are playing now is kept in this list.</source>
        <translation>Hii ilichezwa kwenye ubao huu katika dirisha lingine, au iliwekwa kando hapa. Ukifungua mmoja, mchezo unaocheza sasa utabaki katika orodha hii.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Fungua</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 kati ya %2 tayari</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, tayari</translation>
    </message>
</context>
<context>
    <name>OutsideEngines</name>
    <message>
        <source>Outside engines</source>
        <translation>Injini za nje</translation>
    </message>
    <message>
        <source>Add any program that speaks UCI for this game. You can then compare it, enter it in the arena, and play it from New game. It runs with your rights, so add only what you trust.</source>
        <translation>Ongeza programu yoyote inayotumia UCI kwa mchezo huu. Kisha unaweza kuilinganisha, kuiingiza uwanjani, na kucheza nayo kupitia Mchezo mpya. Inaendeshwa kwa ruhusa zako, kwa hiyo ongeza unayoiamini tu.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Ondoa %1</translation>
    </message>
    <message>
        <source>The command that starts the engine</source>
        <translation>Amri inayoanzisha injini</translation>
    </message>
    <message>
        <source>The command that starts it, with any arguments</source>
        <translation>Amri inayoianzisha, pamoja na vigezo vyake</translation>
    </message>
    <message>
        <source>Add engine</source>
        <translation>Ongeza injini</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>Ukurasa uliotangulia</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Ukurasa</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>kati ya %L1</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Ukurasa unaofuata</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Part %1</source>
        <translation>Sehemu ya %1</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Type to search</source>
        <translation>Andika ili kutafuta</translation>
    </message>
</context>
<context>
    <name>PlayButtons</name>
    <message>
        <source>New game</source>
        <translation>Mchezo mpya</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tendua</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rudia</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Jitoe</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ruka</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Michezo mingine</translation>
    </message>
    <message>
        <source>Speed and aids</source>
        <translation>Kasi na visaidizi</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Fikra</translation>
    </message>
    <message>
        <source>Scatter the rest</source>
        <translation>Tawanya zilizobaki</translation>
    </message>
    <message>
        <source>Give the board the whole window</source>
        <translation>Upe ubao dirisha lote</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Ana kwa ana</translation>
    </message>
    <message>
        <source>Back to the page</source>
        <translation>Rudi kwenye ukurasa</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Sare…</translation>
    </message>
</context>
<context>
    <name>PlayCaption</name>
    <message>
        <source>The board is set.</source>
        <translation>Ubao umepangwa.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Mapitio</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Cheza tena</translation>
    </message>
</context>
<context>
    <name>PlayFromButton</name>
    <message>
        <source>Play from here</source>
        <translation>Cheza kuanzia hapa</translation>
    </message>
</context>
<context>
    <name>PlayQuestions</name>
    <message>
        <source>An assisted win adds nothing to your streak and sets no best score. An assisted loss still ends the streak.</source>
        <translation>Ushindi wenye msaada hauongezi mfululizo wako wala hauweki alama bora. Kushindwa ukiwa na msaada bado hukata mfululizo.</translation>
    </message>
    <message>
        <source>An assisted game sets no best score.</source>
        <translation>Mchezo wenye msaada hauweki alama bora.</translation>
    </message>
    <message>
        <source>Mark this game as assisted?</source>
        <translation>Mchezo huu uhesabiwe kuwa wenye msaada?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Tendua</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Onyesha dokezo</translation>
    </message>
    <message>
        <source>It counts as a loss, and your streak goes back to nothing.</source>
        <translation>Itahesabiwa kuwa umeshindwa, na mfululizo wako utarudi sifuri.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Itahesabiwa kuwa umeshindwa.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Ujitoe katika mchezo huu?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Jitoe</translation>
    </message>
    <message>
        <source>Abandon this streak game?</source>
        <translation>Uache mchezo huu wa mfululizo?</translation>
    </message>
    <message>
        <source>It counts as a loss, and your streak goes back to nothing. To keep the game for later, just leave the page or quit.</source>
        <translation>Itahesabiwa kuwa umeshindwa, na mfululizo wako utarudi sifuri. Ili kuuendeleza baadaye, ondoka tu kwenye ukurasa au funga programu.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Acha</translation>
    </message>
</context>
<context>
    <name>PlayedMap</name>
    <message>
        <source>A map of %1</source>
        <translation>Ramani ya %1</translation>
    </message>
    <message>
        <source>Made with Natural Earth</source>
        <translation>Imetengenezwa kwa Natural Earth</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Playing now</source>
        <translation>Anacheza sasa</translation>
    </message>
    <message>
        <source>This is me</source>
        <translation>Huyu ni mimi</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Badilisha jina</translation>
    </message>
    <message>
        <source>Give a name</source>
        <translation>Weka jina</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ondoa…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Remove %1?</source>
        <translation>Ondoa %1?</translation>
    </message>
    <message>
        <source>Their scores and games are put away, not erased. You can bring them back on this page.</source>
        <translation>Alama na michezo yake huwekwa kando, haifutwi. Unaweza kumrudisha kwenye ukurasa huu.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
    <message>
        <source>No account, and no password</source>
        <translation>Bila akaunti wala nenosiri</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Wachezaji</translation>
    </message>
    <message>
        <source>Each player has their own streaks, best scores, unfinished games, lessons and settings.</source>
        <translation>Kila mchezaji ana mifululizo, alama bora, michezo isiyoisha, masomo na mipangilio yake.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ongeza mchezaji</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ongeza</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Dhidi ya kila mmoja</translation>
    </message>
    <message>
        <source>On any game’s page, press New game and choose Another person. Your tally is kept here.</source>
        <translation>Kwenye ukurasa wa mchezo wowote, bonyeza Mchezo mpya na uchague Mtu mwingine. Hesabu yenu huwekwa hapa.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Walioondolewa</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>Mrudishe %1</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>South has its house (1 or 0)</source>
        <translation>Kusini ana nyumba yake (1 au 0)</translation>
    </message>
    <message>
        <source>North has its house (1 or 0)</source>
        <translation>Kaskazini ana nyumba yake (1 au 0)</translation>
    </message>
    <message>
        <source>Blocked pit (0 for none)</source>
        <translation>Shimo lililozuiwa (0 kama hakuna)</translation>
    </message>
    <message>
        <source>Moves since a capture</source>
        <translation>Hatua tangu kula mara ya mwisho</translation>
    </message>
    <message>
        <source>A hand holds at most %1 seeds.</source>
        <translation>Mkono hubeba kete zisizozidi %1.</translation>
    </message>
    <message>
        <source>The hands do not fit the side to move: they are equal on South&apos;s turn, and North has one more on North&apos;s.</source>
        <translation>Kete za mkononi hazilingani na mwenye zamu: huwa sawa katika zamu ya Kusini, na Kaskazini huwa na moja zaidi katika zamu yake.</translation>
    </message>
    <message>
        <source>Both front rows are empty.</source>
        <translation>Safu zote mbili za mbele ni tupu.</translation>
    </message>
    <message>
        <source>%1 is marked as blocked, but takasia does not apply to it.</source>
        <translation>%1 limewekwa kuwa limezuiwa, lakini takasia hailihusu.</translation>
    </message>
    <message>
        <source>Field %1 of the position is &quot;%2&quot;, but must be a whole number from 0 to %3, without spaces or leading zeros.</source>
        <translation>Sehemu ya %1 ya mkao ni &quot;%2&quot;, lakini lazima iwe namba nzima kuanzia 0 hadi %3, bila nafasi wala sifuri za mwanzoni.</translation>
    </message>
    <message>
        <source>A position of this game has %1 fields joined by hyphens; this one has %2.</source>
        <translation>Mkao wa mchezo huu una sehemu %1 zilizounganishwa kwa vistari; huu una %2.</translation>
    </message>
    <message>
        <source>The position holds %1 seeds, not %2.</source>
        <translation>Mkao una kete %1, si %2.</translation>
    </message>
    <message>
        <source>The side to move is &quot;%1&quot;, but must be S or N.</source>
        <translation>Mwenye zamu ni &quot;%1&quot;, lakini lazima awe S au N.</translation>
    </message>
    <message>
        <source>A race belongs to the first round, and its mover needs a pit to choose.</source>
        <translation>Mbio ni za raundi ya kwanza, na mwenye zamu anahitaji shimo la kuchagua.</translation>
    </message>
    <message>
        <source>In a set-up the mover needs a seed to place.</source>
        <translation>Wakati wa kupanga, mwenye zamu anahitaji kete ya kuweka.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field of these rules.</source>
        <translation>&quot;%1&quot; si sehemu ya kanuni hizi.</translation>
    </message>
    <message>
        <source>The position ends in &quot;%1&quot;, which is out of order or range. The nearest that fits is &quot;%2&quot;.</source>
        <translation>Mkao unaishia na &quot;%1&quot;, ambayo iko nje ya mpangilio au mipaka. Iliyo karibu zaidi inayofaa ni &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>%1 is closed, but holds seeds.</source>
        <translation>%1 limefungwa, lakini lina kete.</translation>
    </message>
    <message>
        <source>Each side needs at least one open pit.</source>
        <translation>Kila upande unahitaji angalau shimo moja lililo wazi.</translation>
    </message>
    <message>
        <source>The last capturer is &quot;%1&quot;, but must be S or N.</source>
        <translation>Wa mwisho kula ni &quot;%1&quot;, lakini lazima awe S au N.</translation>
    </message>
    <message>
        <source>Opposite debts cancel, so one of them must be 0.</source>
        <translation>Madeni ya pande mbili hufutana, kwa hiyo moja lazima liwe 0.</translation>
    </message>
    <message>
        <source>%1 is marked as never emptied, but has lost seeds.</source>
        <translation>%1 limewekwa kuwa halijawahi kuchotwa, lakini limepoteza kete.</translation>
    </message>
    <message>
        <source>Captured seeds are sown again, so the stores must be empty.</source>
        <translation>Kete zilizoliwa husambazwa tena, kwa hiyo maghala lazima yawe matupu.</translation>
    </message>
    <message>
        <source>South&apos;s debt</source>
        <translation>Deni la Kusini</translation>
    </message>
    <message>
        <source>North&apos;s debt</source>
        <translation>Deni la Kaskazini</translation>
    </message>
    <message>
        <source>Last to capture (S or N)</source>
        <translation>Wa mwisho kula (S au N)</translation>
    </message>
    <message>
        <source>The %2 at %1 holds seeds, but a %2 is always empty.</source>
        <translation>Shimo %1 lina kete, lakini %2 huwa tupu daima.</translation>
    </message>
    <message>
        <source>One side&apos;s %1 cannot have the same number as the other&apos;s.</source>
        <translation>Pande mbili haziwezi kuwa na %1 kwenye namba ileile.</translation>
    </message>
    <message>
        <source>After the mover come %1 letters, each one of %2.</source>
        <translation>Baada ya mwenye zamu zinafuata herufi %1, kila moja ikiwa mojawapo ya %2.</translation>
    </message>
    <message>
        <source>A %2 is at &quot;%1&quot;, but must be at B, S or N.</source>
        <translation>Mahali pa %2 ni &quot;%1&quot;, lakini lazima pawe B, S au N.</translation>
    </message>
    <message>
        <source>South&apos;s %1 (0 for none)</source>
        <translation>Kusini: %1 (0 kama hakuna)</translation>
    </message>
    <message>
        <source>North&apos;s %1 (0 for none)</source>
        <translation>Kaskazini: %1 (0 kama hakuna)</translation>
    </message>
    <message>
        <source>Each pit: u never emptied, o emptied, w %1 (k if its owner&apos;s)</source>
        <translation>Kila shimo: u halijachotwa, o limechotwa, w %1 (k likiwa la mwenyewe)</translation>
    </message>
    <message>
        <source>Each pit: o ordinary, w %1 (k if its owner&apos;s)</source>
        <translation>Kila shimo: o la kawaida, w %1 (k likiwa la mwenyewe)</translation>
    </message>
    <message>
        <source>First %1: B on the board, or S or N</source>
        <translation>%1 namba 1: B ubaoni, au S au N</translation>
    </message>
    <message>
        <source>Second %1: B, S or N</source>
        <translation>%1 namba 2: B, S au N</translation>
    </message>
    <message>
        <source>The turn is said to be half played, but it has no pit to go on with.</source>
        <translation>Zamu inaonyeshwa kuwa imechezwa nusu, lakini hakuna shimo la kuendelea nalo.</translation>
    </message>
    <message>
        <source>Seeds are captured %1 at a time, and the last %2 together.</source>
        <translation>Kete huliwa %1 kwa mara moja, na %2 za mwisho kwa pamoja.</translation>
    </message>
    <message>
        <source>The house at %1 is owned but holds fewer than %2 seeds.</source>
        <translation>Nyumba iliyo %1 inamilikiwa lakini ina kete chini ya %2.</translation>
    </message>
</context>
<context>
    <name>PositionPicker</name>
    <message>
        <source>Give them the same position, and see what each one makes of it.</source>
        <translation>Wape mkao uleule, uone kila mmoja anavyouona.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Mkao</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>Rudisha hatua</translation>
    </message>
    <message>
        <source>Or paste one, and press Enter</source>
        <translation>Au bandika mmoja, kisha bonyeza Enter</translation>
    </message>
    <message>
        <source>Copy or paste a position</source>
        <translation>Nakili au bandika hali ya ubao</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print, or save as PDF</source>
        <translation>Chapisha, au hifadhi kama PDF</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Funga</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Ukurasa huu</translation>
    </message>
    <message>
        <source>A paper board, with rules</source>
        <translation>Ubao wa karatasi, na kanuni</translation>
    </message>
    <message>
        <source>The game’s history, rules and strategy, with its diagrams and sources.</source>
        <translation>Historia, kanuni na mbinu za mchezo, pamoja na michoro na vyanzo vyake.</translation>
    </message>
    <message>
        <source>One page of rules, and a full-size board to cut out and tape together.</source>
        <translation>Ukurasa mmoja wa kanuni, na ubao wa ukubwa kamili wa kukata na kuunganisha.</translation>
    </message>
    <message>
        <source>Every puzzle of this level, with the answers on a page of their own.</source>
        <translation>Mafumbo yote ya kiwango hiki, na majibu kwenye ukurasa wake.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Chapisha…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Hifadhi kama PDF…</translation>
    </message>
    <message>
        <source>The game’s rules in full.</source>
        <translation>Kanuni zote za mchezo.</translation>
    </message>
    <message>
        <source>A map of the country, each of its games with its board, and the finds.</source>
        <translation>Ramani ya nchi, kila mchezo wake pamoja na ubao wake, na vilivyogunduliwa.</translation>
    </message>
    <message>
        <source>The two boards, and their rules side by side.</source>
        <translation>Mbao zote mbili, na sheria zake bega kwa bega.</translation>
    </message>
</context>
<context>
    <name>PrintedComparison</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>Two games, rule by rule</source>
        <translation>Michezo miwili, kanuni kwa kanuni</translation>
    </message>
    <message>
        <source>A rule that both follow runs across the page. Likeness of rules does not show that one game came from the other.</source>
        <translation>Sheria inayofuatwa na yote miwili inaenea ukurasa mzima. Kufanana kwa sheria hakuonyeshi kwamba mchezo mmoja ulitokana na mwingine.</translation>
    </message>
    <message>
        <source>No such rule.</source>
        <translation>Hakuna kanuni hiyo.</translation>
    </message>
    <message>
        <source>No further rule.</source>
        <translation>Hakuna kanuni nyingine.</translation>
    </message>
</context>
<context>
    <name>ProofActions</name>
    <message>
        <source>Step through</source>
        <translation>Pitia hatua</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Nakili amri</translation>
    </message>
</context>
<context>
    <name>ProofSection</name>
    <message>
        <source>Search against proof</source>
        <translation>Utafutaji dhidi ya uthibitisho</translation>
    </message>
    <message>
        <source>A search has an opinion. A proof has an answer.</source>
        <translation>Utafutaji una maoni. Uthibitisho una jibu.</translation>
    </message>
    <message>
        <source>Master looks some way ahead, spends little time on moves that seem poor, and guesses at the rest. A proof guesses nothing: it finds an answer to every move of the other side, until the result is certain.</source>
        <translation>Master huangalia mbele kiasi, hutumia muda mfupi kwa hatua zinazoonekana mbaya, na hukisia yaliyobaki. Uthibitisho haukisii kitu: hupata jibu kwa kila hatua ya upande mwingine, hadi matokeo yawe ya hakika.</translation>
    </message>
    <message>
        <source>A search always names a move, and may be wrong. A proof is never wrong, but early in most games there is far too much to look at, and then it says nothing at all.</source>
        <translation>Utafutaji hutaja hatua daima, na unaweza kukosea. Uthibitisho haukosei kamwe, lakini mwanzoni mwa michezo mingi kuna mengi mno ya kuangalia, na hapo hausemi chochote.</translation>
    </message>
    <message>
        <source>On the position above</source>
        <translation>Kwa mkao ulio juu</translation>
    </message>
    <message>
        <source>Try to prove it</source>
        <translation>Jaribu kuthibitisha</translation>
    </message>
    <message numerus="yes">
        <source>Takes up to %n second(s).</source>
        <translation>
            <numerusform>Huchukua hadi sekunde %n.</numerusform>
            <numerusform>Huchukua hadi sekunde %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search</source>
        <translation>Utafutaji</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>Uthibitisho</translation>
    </message>
</context>
<context>
    <name>PuzzlesView</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Fumbo la %1 kati ya %2</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>Tafuta hatua bora</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Fumbo lifuatalo</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ruka</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Chambua</translation>
    </message>
    <message>
        <source>Print this level</source>
        <translation>Chapisha kiwango hiki</translation>
    </message>
    <message>
        <source>This game has no puzzles yet</source>
        <translation>Mchezo huu bado hauna mafumbo</translation>
    </message>
    <message>
        <source>Master can look for some, by playing against itself and stopping wherever just one move is good. That takes up to three minutes, and the puzzles are kept.</source>
        <translation>Master anaweza kuyatafuta, kwa kucheza dhidi yake mwenyewe na kusimama pale ambapo hatua moja tu ni nzuri. Hiyo huchukua hadi dakika tatu, na mafumbo huhifadhiwa.</translation>
    </message>
    <message>
        <source>Find puzzles</source>
        <translation>Tafuta mafumbo</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The screenshot could not be written to &quot;%1&quot;.</source>
        <translation>Picha ya skrini haikuweza kuandikwa kwenye &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>The window could not be opened. Are Qt&apos;s QML modules installed?</source>
        <translation>Dirisha halikuweza kufunguliwa. Je, moduli za QML za Qt zimesakinishwa?</translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message>
        <source>Your rating after each game. It is now %1.</source>
        <translation>Kiwango chako baada ya kila mchezo. Sasa ni %1.</translation>
    </message>
</context>
<context>
    <name>RatingGrid</name>
    <message>
        <source>Opponent</source>
        <translation>Mpinzani</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Kuona mbele</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Udhaifu</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Mikao</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Muda</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Your W–D–L</source>
        <translation>Zako U–S–K</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>Panga kwa %1</translation>
    </message>
</context>
<context>
    <name>RatingRequest</name>
    <message>
        <source>No one has been rated on this board yet</source>
        <translation>Hakuna aliyepimwa kwenye ubao huu bado</translation>
    </message>
    <message numerus="yes">
        <source>This computer can rate them, in a round robin of %Ln game(s) on all its cores. That may take many minutes. Stopping or leaving this page loses nothing, and the ratings are kept.</source>
        <translation>
            <numerusform>Kompyuta hii inaweza kuwapima, katika ligi ya mchezo %Ln kwa kutumia viini vyake vyote. Huenda ikachukua dakika nyingi. Kusimamisha au kuondoka kwenye ukurasa huu hakupotezi kitu, na viwango huhifadhiwa.</numerusform>
            <numerusform>Kompyuta hii inaweza kuwapima, katika ligi ya michezo %Ln kwa kutumia viini vyake vyote. Huenda ikachukua dakika nyingi. Kusimamisha au kuondoka kwenye ukurasa huu hakupotezi kitu, na viwango huhifadhiwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>Rate the opponents</source>
        <translation>Pima wapinzani</translation>
    </message>
</context>
<context>
    <name>RatingSummary</name>
    <message>
        <source>Rating</source>
        <translation>Kiwango</translation>
    </message>
    <message>
        <source>Measuring this board’s opponents…</source>
        <translation>Inapima wapinzani wa ubao huu…</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>line %1: %2</source>
        <translation>mstari %1: %2</translation>
    </message>
    <message>
        <source>line %1, move %2: %3</source>
        <translation>mstari %1, hatua %2: %3</translation>
    </message>
    <message>
        <source>%1 is not a tag of the form [Name &quot;value&quot;].</source>
        <translation>%1 si lebo ya muundo [Jina &quot;thamani&quot;].</translation>
    </message>
    <message>
        <source>The %1 tag is given twice, with different values.</source>
        <translation>Lebo ya %1 imetolewa mara mbili, kwa thamani tofauti.</translation>
    </message>
    <message>
        <source>If this game began from a set-up position, it needs a FEN tag, which Aualé can leave out.</source>
        <translation>Ikiwa mchezo huu ulianzia mkao uliopangwa, unahitaji lebo ya FEN, ambayo Aualé inaweza kuiacha.</translation>
    </message>
    <message>
        <source>A game file may be no larger than %1 MB.</source>
        <translation>Faili ya mchezo isizidi MB %1.</translation>
    </message>
    <message>
        <source>A game file may hold no more than %1 games.</source>
        <translation>Faili ya mchezo isiwe na michezo zaidi ya %1.</translation>
    </message>
    <message>
        <source>Game %1 is too long: the limit is %2 moves, numbers and comments.</source>
        <translation>Mchezo wa %1 ni mrefu mno: kikomo ni jumla ya hatua, namba na maoni %2.</translation>
    </message>
    <message>
        <source>There is no game in it.</source>
        <translation>Hakuna mchezo ndani yake.</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>Tawi hili halijafungwa.</translation>
    </message>
    <message>
        <source>This is not read as moves, and is kept as a comment.</source>
        <translation>Haya hayasomwi kama hatua, na yanahifadhiwa kama maoni.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Maoni haya hayajafungwa.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a tag nor a move.</source>
        <translation>&quot;%1&quot; si lebo wala hatua.</translation>
    </message>
    <message>
        <source>This comment holds a second &quot;{&quot;. If a &quot;}&quot; is missing, moves have been read as part of it.</source>
        <translation>Maoni haya yana &quot;{&quot; ya pili. Ikiwa &quot;}&quot; inakosekana, hatua zimesomwa kama sehemu yake.</translation>
    </message>
    <message>
        <source>Move %1 comes after move %2, so some moves may be missing.</source>
        <translation>Hatua ya %1 inakuja baada ya hatua ya %2, kwa hiyo huenda baadhi ya hatua zinakosekana.</translation>
    </message>
    <message>
        <source>A variation must follow the move that it replaces.</source>
        <translation>Tawi lazima lifuate hatua ambayo linachukua nafasi yake.</translation>
    </message>
    <message>
        <source>Variations may be nested no more than %1 deep.</source>
        <translation>Matawi ndani ya matawi yasizidi ngazi %1.</translation>
    </message>
    <message>
        <source>This bracket closes no variation.</source>
        <translation>Bano hili halifungi tawi lolote.</translation>
    </message>
    <message>
        <source>It comes after the result, &quot;%1&quot;. Put a blank line between games.</source>
        <translation>Inakuja baada ya matokeo, &quot;%1&quot;. Weka mstari mtupu kati ya michezo.</translation>
    </message>
    <message>
        <source>The game was already over, so the rest is kept as a comment.</source>
        <translation>Mchezo ulikuwa umeshaisha, kwa hiyo yaliyobaki yanahifadhiwa kama maoni.</translation>
    </message>
    <message>
        <source>It is written as taking %1, but takes %2.</source>
        <translation>Imeandikwa kuwa inakula %1, lakini inakula %2.</translation>
    </message>
    <message>
        <source>It is written as making the store %1, but makes it %2.</source>
        <translation>Imeandikwa kuwa inafikisha ghala %1, lakini inalifikisha %2.</translation>
    </message>
    <message>
        <source>The result is given as %1, but the moves end in %2.</source>
        <translation>Matokeo yametajwa kuwa %1, lakini hatua zinaishia %2.</translation>
    </message>
    <message>
        <source>Aualé plays only Oware under the Abapa rules.</source>
        <translation>Aualé hucheza Oware kwa kanuni za Abapa pekee.</translation>
    </message>
    <message>
        <source>Aualé drops variations, and misreads nested ones.</source>
        <translation>Aualé huacha matawi, na husoma vibaya matawi yaliyo ndani ya mengine.</translation>
    </message>
    <message>
        <source>It is a folder, not a game file.</source>
        <translation>Ni folda, si faili ya mchezo.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Haiwezi kusomwa: %1.</translation>
    </message>
    <message>
        <source>It is not a text file. Save it as plain text, and open that.</source>
        <translation>Si faili ya maandishi. Ihifadhi kama maandishi matupu, kisha ufungue hiyo.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 haiwezi kuandikwa: %2.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Mchezaji</translation>
    </message>
    <message>
        <source>These moves are not legal in %1, and have been read as %2.</source>
        <translation>Hatua hizi haziruhusiwi katika %1, kwa hiyo zimesomwa kama %2.</translation>
    </message>
    <message>
        <source>The rest of this line is a comment, though it begins like the next move.</source>
        <translation>Sehemu iliyobaki ya mstari huu ni maoni, ingawa inaanza kama hatua inayofuata.</translation>
    </message>
    <message>
        <source>The first move is numbered %1, so some moves may be missing.</source>
        <translation>Hatua ya kwanza ina namba %1, kwa hiyo huenda baadhi ya hatua zinakosekana.</translation>
    </message>
    <message>
        <source>The result is given both as %1 and as %2. The first is kept.</source>
        <translation>Matokeo yameandikwa kuwa %1 na pia %2. Ya kwanza yamehifadhiwa.</translation>
    </message>
    <message>
        <source>Aualé cannot read the tag %1.</source>
        <translation>Aualé haiwezi kusoma lebo ya %1.</translation>
    </message>
    <message>
        <source>Aualé cannot read the comment before the first move.</source>
        <translation>Aualé haiwezi kusoma maoni yaliyo kabla ya hatua ya kwanza.</translation>
    </message>
    <message>
        <source>These moves fit more than one board: %1. Name yours in a tag above them, such as [Variant &quot;%2&quot;].</source>
        <translation>Hatua hizi zinafaa zaidi ya ubao mmoja: %1. Taja wako katika lebo juu yake, kama vile [Variant &quot;%2&quot;].</translation>
    </message>
    <message>
        <source>The game does not name its board. It has been read as %1, the only game that its moves fit.</source>
        <translation>Mchezo hautaji ubao wake. Umesomwa kama %1, mchezo pekee ambao hatua zake zinaufaa.</translation>
    </message>
    <message>
        <source>The game has no Variant tag, and its moves fit %1. Name the board above them, as in [Variant &quot;%2&quot;].</source>
        <translation>Mchezo hauna lebo ya Variant, na hatua zake zinafaa %1. Taja ubao juu yake, kama katika [Variant &quot;%2&quot;].</translation>
    </message>
    <message>
        <source>The game does not name its board. It has been read as %1, like the games beside it.</source>
        <translation>Mchezo hautaji ubao wake. Umesomwa kama %1, sawa na michezo iliyo karibu nao.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move in KIBA&apos;s signs, which this game is in.</source>
        <translation>&quot;%1&quot; si hatua katika alama za KIBA, ambazo mchezo huu umeandikwa kwazo.</translation>
    </message>
    <message>
        <source>The last seed falls elsewhere: from that pit the move is %1.</source>
        <translation>Kete ya mwisho inaangukia kwingine: kutoka shimo hilo hatua ni %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: each side&apos;s pits are numbered %2 to %3.</source>
        <translation>&quot;%1&quot; si hatua: mashimo ya kila upande yana namba %2 hadi %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are numbered 1 to %2, and %3 to %4.</source>
        <translation>&quot;%1&quot; si hatua: mashimo yana namba 1 hadi %2, na %3 hadi %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: each is its first and last pit, from 1 to %2.</source>
        <translation>&quot;%1&quot; si hatua: kila hatua ni shimo lake la kwanza na la mwisho, kuanzia 1 hadi %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: each is two squares, such as a1e1.</source>
        <translation>&quot;%1&quot; si hatua: kila hatua ni miraba miwili, kama vile a1e1.</translation>
    </message>
    <message>
        <source>A position as PlayStrategy writes it has two rows of %1 pits, then the two stores, S or N, and the move&apos;s number.</source>
        <translation>Mkao unavyoandikwa na PlayStrategy una safu mbili za mashimo %1, kisha maghala mawili, S au N, na namba ya hatua.</translation>
    </message>
    <message>
        <source>It is written as a capture, but takes nothing.</source>
        <translation>Imeandikwa kuwa inakula, lakini haili chochote.</translation>
    </message>
    <message>
        <source>The pits could be counted from 0 or from 1: the moves are legal either way.</source>
        <translation>Mashimo yanaweza kuhesabiwa kuanzia 0 au 1: hatua ni halali kwa njia zote mbili.</translation>
    </message>
    <message>
        <source>This cannot be played, so the rest of its variation is kept as a comment.</source>
        <translation>Hii haiwezi kuchezwa, kwa hiyo sehemu iliyobaki ya tawi lake imehifadhiwa kama maoni.</translation>
    </message>
    <message>
        <source>A game may have no more than %1 moves.</source>
        <translation>Mchezo hauwezi kuwa na hatua zaidi ya %1.</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Some are UTF-8, Windows-1252, Windows-1251, Windows-1254 and KZ-1048.</source>
        <translation>Hakuna usimbaji &quot;%1&quot;. Baadhi ni UTF-8, Windows-1252, Windows-1251, Windows-1254 na KZ-1048.</translation>
    </message>
    <message>
        <source>It is not in %1: some of its bytes mean nothing there.</source>
        <translation>Haiko katika %1: baadhi ya baiti zake hazina maana humo.</translation>
    </message>
    <message>
        <source>It is a rich text (RTF) document. Save it as plain text, and open that.</source>
        <translation>Ni hati ya maandishi yenye umbizo (RTF). Ihifadhi kama maandishi matupu, kisha ufungue hiyo.</translation>
    </message>
    <message>
        <source>It is a tournament&apos;s journal, in JSON, and not a game file.</source>
        <translation>Ni kumbukumbu ya mashindano, katika JSON, wala si faili ya michezo.</translation>
    </message>
    <message>
        <source>It is JSON data, and not a game file.</source>
        <translation>Ni data ya JSON, wala si faili ya michezo.</translation>
    </message>
    <message>
        <source>There is no game in it. Its type is: %1.</source>
        <translation>Haina mchezo wowote. Aina yake ni: %1.</translation>
    </message>
    <message>
        <source>It is not a text file. Its type is: %1.</source>
        <translation>Si faili ya maandishi. Aina yake ni: %1.</translation>
    </message>
    <message>
        <source>Written out in full, these games would be too long to open again, so the file is left as it was. Save them under another name.</source>
        <translation>Ikiandikwa kikamilifu, michezo hii ingekuwa mirefu mno kufunguliwa tena, kwa hiyo faili imeachwa ilivyokuwa. Ihifadhi kwa jina lingine.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is a folder, a pipe or a device.</source>
        <translation>%1 haiwezi kuandikwa: ni folda, bomba au kifaa.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full or the folder read-only.</source>
        <translation>%1 haiwezi kuandikwa: diski imejaa au folda ni ya kusoma tu.</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>Hakuna kumbukumbu ya kutosha kwa hilo.</translation>
    </message>
    <message>
        <source>There is not enough memory to save the games. The file is as it was.</source>
        <translation>Hakuna kumbukumbu ya kutosha kuhifadhi michezo. Faili iko kama ilivyokuwa.</translation>
    </message>
    <message>
        <source>Square brackets are for tags. Take them off this list of moves.</source>
        <translation>Mabano ya mraba ni ya lebo. Yaondoe kwenye orodha hii ya hatua.</translation>
    </message>
    <message>
        <source>The game has no Variant tag, and may be of another board. Name it above the moves, as in [Variant &quot;%1&quot;].</source>
        <translation>Mchezo hauna lebo ya Variant, na huenda ni wa ubao mwingine. Utaje juu ya hatua, kama [Variant &quot;%1&quot;].</translation>
    </message>
    <message>
        <source>There is no variant &quot;%1&quot; here, so this game is unavailable. A tag gives a game and its rule set, as in &quot;%2&quot;.</source>
        <translation>Hakuna aina &quot;%1&quot; hapa, kwa hiyo mchezo huu haupatikani. Lebo hutaja mchezo na seti yake ya kanuni, kama &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Mgeni</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1 v %2</source>
        <translation>%1 dhidi ya %2</translation>
    </message>
    <message>
        <source>A game that could not be read</source>
        <translation>Mchezo usioweza kusomwa</translation>
    </message>
    <message>
        <source>A game that needs its board chosen</source>
        <translation>Mchezo unaohitaji kuchaguliwa ubao</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>hatua %n</numerusform>
            <numerusform>hatua %n</numerusform>
        </translation>
    </message>
    <message>
        <source>has a warning</source>
        <translation>una onyo</translation>
    </message>
    <message>
        <source>Game %1 does not say enough about its board. Press “Choose the board…”.</source>
        <translation>Mchezo wa %1 hauelezi vya kutosha kuhusu ubao wake. Bonyeza “Chagua ubao…”.</translation>
    </message>
    <message>
        <source>Game %1, %2</source>
        <translation>Mchezo wa %1, %2</translation>
    </message>
    <message>
        <source>The first pit is %1</source>
        <translation>Shimo la kwanza ni %1</translation>
    </message>
    <message>
        <source>A game whose board is unavailable</source>
        <translation>Mchezo ambao ubao wake haupatikani</translation>
    </message>
</context>
<context>
    <name>ReferenceTitle</name>
    <message>
        <source>Compare rules</source>
        <translation>Linganisha kanuni</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Faharasa</translation>
    </message>
    <message>
        <source>Bibliography</source>
        <translation>Bibliografia</translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation>Ukurasa huu haujatafsiriwa bado, na uko kwa Kiingereza.</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Kufanana</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Nani hushinda?</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>%1 could not be filled, and is closed for this round.</source>
        <translation>%1 halikuweza kujazwa, na limefungwa kwa raundi hii.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2.</source>
        <translation>&quot;%1&quot; inaweza kuwa yoyote kati ya %2.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Mchezo umeisha.</translation>
    </message>
    <message>
        <source>These seeds come in one a move: choose the pit that gets one.</source>
        <translation>Kete hizi huingia moja kila hatua: chagua shimo la kuitia.</translation>
    </message>
    <message>
        <source>That is a store: its seeds stay where they are.</source>
        <translation>Hilo ni ghala: kete zake hubaki zilipo.</translation>
    </message>
    <message>
        <source>%1 is an end pit: it is sown, but never lifted.</source>
        <translation>%1 ni shimo la pembeni: hutiwa kete, lakini halichotwi kamwe.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 ni tupu.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move of this game. The legal moves are %2.</source>
        <translation>&quot;%1&quot; si hatua ya mchezo huu. Hatua halali ni %2.</translation>
    </message>
    <message>
        <source>From %1 you can play only %2.</source>
        <translation>Kutoka %1 unaweza kucheza %2 tu.</translation>
    </message>
    <message>
        <source>A move from %1 would never end, so it is not allowed.</source>
        <translation>Hatua kutoka %1 isingeisha kamwe, kwa hiyo hairuhusiwi.</translation>
    </message>
    <message>
        <source>%1 is in the back row: in namua your seed goes into the front.</source>
        <translation>%1 liko safu ya nyuma: katika namua kete yako huingia safu ya mbele.</translation>
    </message>
    <message>
        <source>%1 holds a single seed: a move needs two or more.</source>
        <translation>%1 lina kete moja tu: hatua inahitaji mbili au zaidi.</translation>
    </message>
    <message>
        <source>You can capture, so you must, and %1 does not start a capture.</source>
        <translation>Unaweza kula, kwa hiyo ni lazima ule, na %1 halianzishi kula.</translation>
    </message>
    <message>
        <source>%1 is blocked for this move (takasia).</source>
        <translation>%1 limezuiwa kwa hatua hii (takasia).</translation>
    </message>
    <message>
        <source>%1 is in the back row: a takata starts in front if it can.</source>
        <translation>%1 liko safu ya nyuma: takata huanzia mbele ikiwezekana.</translation>
    </message>
    <message>
        <source>%1 is your house: a takata starts there only when the rest of your front row is empty.</source>
        <translation>%1 ni nyumba yako: takata huanzia hapo tu wakati mashimo mengine ya safu yako ya mbele ni matupu.</translation>
    </message>
    <message>
        <source>%1 holds a single seed: without a house, a takata starts from two or more if it can.</source>
        <translation>%1 lina kete moja tu: bila nyumba, takata huanzia kete mbili au zaidi ikiwezekana.</translation>
    </message>
    <message>
        <source>%1 holds a single seed, which may move only into an empty pit, and only when no pit of yours holds more.</source>
        <translation>%1 lina kete moja, inayoweza kuhamia shimo tupu pekee, na wakati tu huna shimo lenye zaidi.</translation>
    </message>
    <message>
        <source>%1 would take every seed, and these rules forbid a grand slam.</source>
        <translation>%1 lingekula kete zote, na kanuni hizi zinakataza kukomba.</translation>
    </message>
    <message>
        <source>%1 is a %2: whatever falls there goes to its owner&apos;s store.</source>
        <translation>%1 ni %2: kila kinachoangukia humo huenda ghalani kwa mwenyewe.</translation>
    </message>
    <message>
        <source>%1 is a %2: it gathers seeds, and is never lifted.</source>
        <translation>%1 ni %2: hukusanya kete, na halichotwi kamwe.</translation>
    </message>
    <message>
        <source>A move of yours cannot begin at %1.</source>
        <translation>Huwezi kuanza hatua kwenye %1.</translation>
    </message>
    <message>
        <source>A move of yours cannot begin at %1 just yet.</source>
        <translation>Bado huwezi kuanza hatua kwenye %1.</translation>
    </message>
    <message>
        <source>%1 cannot be lifted with that number of seeds in it.</source>
        <translation>%1 haliwezi kuchotwa likiwa na idadi hiyo ya kete.</translation>
    </message>
    <message>
        <source>You must go on from the next pit with seeds, and %1 is not it.</source>
        <translation>Lazima uendelee kutoka shimo linalofuata lenye kete, na %1 silo.</translation>
    </message>
    <message>
        <source>%1 must wait while you have a pit that comes before it.</source>
        <translation>%1 lazima lisubiri maadamu una shimo linalotangulia.</translation>
    </message>
    <message>
        <source>The seeds of %1 would end in a pit where they may not.</source>
        <translation>Kete za %1 zingeishia katika shimo lisiloruhusiwa.</translation>
    </message>
    <message>
        <source>The seed in %1 has just come across, and may not go straight back.</source>
        <translation>Kete iliyo %1 imevuka sasa hivi, na hairuhusiwi kurudi mara moja.</translation>
    </message>
    <message>
        <source>Choose a pit of the other side&apos;s that holds seeds, to capture it.</source>
        <translation>Chagua shimo la mpinzani lenye kete, ili uzile.</translation>
    </message>
    <message>
        <source>Your last seed fell in %1: choose whether to stop there or sow on.</source>
        <translation>Kete yako ya mwisho imeangukia %1: chagua kusimama hapo au kuendelea kupanda.</translation>
    </message>
    <message>
        <source>%1 must wait: in mtaji a takata starts from your house while you have it.</source>
        <translation>%1 lazima lisubiri: katika mtaji takata huanzia nyumbani mwako maadamu unayo.</translation>
    </message>
    <message>
        <source>%1 holds a single seed: a takata starts from two or more if it can.</source>
        <translation>%1 lina kete moja: takata huanzia kete mbili au zaidi ikiwezekana.</translation>
    </message>
    <message>
        <source>To bring these seeds into play, choose %1.</source>
        <translation>Ili kuingiza kete hizi mchezoni, chagua %1.</translation>
    </message>
    <message>
        <source>%1 cannot be lifted until it has filled up again.</source>
        <translation>%1 haliwezi kuchotwa hadi lijae tena.</translation>
    </message>
    <message>
        <source>%1 is resting until the other side sows into it.</source>
        <translation>%1 linapumzika hadi upande mwingine usambaze humo.</translation>
    </message>
    <message>
        <source>This turn goes on from %1.</source>
        <translation>Zamu hii inaendelea kutoka %1.</translation>
    </message>
    <message>
        <source>First choose whether to turn the board round.</source>
        <translation>Kwanza chagua kama utageuza ubao.</translation>
    </message>
    <message>
        <source>These rules do not let another seed go into %1.</source>
        <translation>Sheria hizi haziruhusu kete nyingine kuingia %1.</translation>
    </message>
    <message>
        <source>%1 is North&apos;s pit, and South is to move.</source>
        <translation>%1 ni shimo la Kaskazini, na ni zamu ya Kusini.</translation>
    </message>
    <message>
        <source>%1 is South&apos;s pit, and North is to move.</source>
        <translation>%1 ni shimo la Kusini, na ni zamu ya Kaskazini.</translation>
    </message>
    <message>
        <source>The other side has no seeds: you must feed, and %1 does not reach.</source>
        <translation>Mpinzani hana kete: lazima umlishe, na %1 halifiki.</translation>
    </message>
    <message>
        <source>The other side has no seeds: you must feed, and %1 does not.</source>
        <translation>Mpinzani hana kete: lazima umlishe, na %1 halimlishi.</translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>%1 has no rule set &quot;%2&quot;. It has: %3.</source>
        <translation>%1 haina kanuni &quot;%2&quot;. Zilizopo ni: %3.</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. The games are %2.</source>
        <translation>Hakuna mchezo &quot;%1&quot;. Michezo ni %2.</translation>
    </message>
    <message>
        <source>%1 has a page, but no board. %2</source>
        <translation>%1 una ukurasa, lakini hauna ubao. %2</translation>
    </message>
</context>
<context>
    <name>RelatedCard</name>
    <message>
        <source>Compare rules</source>
        <translation>Linganisha kanuni</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>A repertoire is the openings that you mean to play. Play a line on the analysis board, open the Explorer beside it, and add the line to your repertoire. Here the machine then plays the other side, and asks for your moves.</source>
        <translation>Hii ni mianzo unayokusudia kucheza. Cheza mfuatano kwenye ubao wa uchambuzi, fungua Kichunguzi kando yake, na uuongeze kwenye mianzo yako. Kisha hapa mashine hucheza upande wa pili, na kukuuliza hatua zako.</translation>
    </message>
    <message>
        <source>Go to the analysis board</source>
        <translation>Nenda kwenye ubao wa uchambuzi</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Mfuatano %1 kati ya %2</translation>
    </message>
    <message>
        <source>Play the moves that you prepared.</source>
        <translation>Cheza hatua ulizoandaa.</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Mfuatano unaofuata</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Ruka</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Nionyeshe</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Chambua</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ondoa…</translation>
    </message>
    <message>
        <source>Remove this line?</source>
        <translation>Uondoe mfuatano huu?</translation>
    </message>
    <message>
        <source>It leaves your repertoire. Your games are not changed.</source>
        <translation>Utaondoka katika mianzo yako. Michezo yako haibadiliki.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
</context>
<context>
    <name>Replies</name>
    <message>
        <source>Replies to %1 (struck out: unseen)</source>
        <translation>Majibu ya %1 (yaliyokatwa: hayakuonwa)</translation>
    </message>
</context>
<context>
    <name>RetryArea</name>
    <message>
        <source>Review</source>
        <translation>Mapitio</translation>
    </message>
    <message>
        <source>Learn from the mistake</source>
        <translation>Jifunze kutokana na kosa</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Rudi kwenye mapitio</translation>
    </message>
    <message>
        <source>Show the better move</source>
        <translation>Onyesha hatua bora</translation>
    </message>
</context>
<context>
    <name>ReviewTab</name>
    <message>
        <source>Reviewing move %1 of %2…</source>
        <translation>Inapitia hatua ya %1 kati ya %2…</translation>
    </message>
    <message>
        <source>Master goes through the main line, says what each move cost, and shows where the game turned.</source>
        <translation>Master hupitia mlolongo mkuu, hueleza gharama ya kila hatua, na huonyesha mchezo ulipogeukia.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Pitia mchezo huu</translation>
    </message>
    <message>
        <source>Master finds no turning point: no move gave much away.</source>
        <translation>Master haoni mchezo ulipogeukia: hakuna hatua iliyopoteza mengi.</translation>
    </message>
</context>
<context>
    <name>RosterView</name>
    <message>
        <source>How strong each opponent is on this board, and how hard it has to work.</source>
        <translation>Nguvu ya kila mpinzani kwenye ubao huu, na kazi anayolazimika kufanya.</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Mbinu zote</translation>
    </message>
</context>
<context>
    <name>RoundRobinSection</name>
    <message>
        <source>Round robin</source>
        <translation>Ligi</translation>
    </message>
    <message>
        <source>Every opponent plays every other, on all of this computer&apos;s cores. Each game is saved as it ends. Leaving this page or quitting only pauses the run.</source>
        <translation>Kila mpinzani hucheza na kila mwingine, kwa kutumia viini vyote vya kompyuta hii. Kila mchezo huhifadhiwa unapoisha. Kuondoka kwenye ukurasa huu au kufunga programu husitisha tu ligi.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Sitisha</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Endelea</translation>
    </message>
    <message>
        <source>New round robin…</source>
        <translation>Ligi mpya…</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>Hamisha %1…</translation>
    </message>
    <message>
        <source>Export the round robin</source>
        <translation>Hamisha ligi</translation>
    </message>
</context>
<context>
    <name>RoundRobinSheet</name>
    <message>
        <source>New round robin</source>
        <translation>Ligi mpya</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anza</translation>
    </message>
    <message>
        <source>This replaces the last run on this board. Export that first to keep it.</source>
        <translation>Hii itachukua nafasi ya ligi iliyopita kwenye ubao huu. Ihamishe kwanza ili ubaki nayo.</translation>
    </message>
    <message>
        <source>Two or more opponents</source>
        <translation>Wapinzani wawili au zaidi</translation>
    </message>
    <message>
        <source>Games between each two</source>
        <translation>Michezo kati ya kila wawili</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Mbegu nasibu</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>%1 · Written and illustrated by the engine that plays the game</source>
        <translation>%1 · Maandishi na michoro vimetolewa na injini inayocheza mchezo</translation>
    </message>
    <message>
        <source>In Bao, the inner row is called the front row, and the outer the back row.</source>
        <translation>Katika Bao, safu ya ndani huitwa safu ya mbele, na ya nje safu ya nyuma.</translation>
    </message>
    <message>
        <source>The two end pits of your front row are the kichwa, and the pits next to them the kimbi. The square pit, fifth from your left, is your house, the nyumba.</source>
        <translation>Mashimo mawili ya nchani mwa safu yako ya mbele ni vichwa, na yaliyo karibu nayo ni kimbi. Shimo la mraba, la tano kutoka kushoto kwako, ni nyumba yako.</translation>
    </message>
    <message>
        <source>%1 falls in %2</source>
        <translation>%1 inaangukia %2</translation>
    </message>
    <message>
        <source>an occupied pit</source>
        <translation>shimo lenye kete</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. Your move ends when a last seed falls in an empty pit. A capture, the house and a blocked pit make the exceptions below.</source>
        <translation>Kila usambazaji ni mzunguko mmoja. Hatua yako huisha kete ya mwisho inapoangukia shimo tupu. Kula, nyumba na shimo lililozuiwa vina kanuni zake hapa chini.</translation>
    </message>
    <message>
        <source>If you can begin your move with a capture, you must.</source>
        <translation>Ukiweza kuanza hatua yako kwa kula, ni lazima ule.</translation>
    </message>
    <message>
        <source>A move that does not begin with one is a takata, and never captures, wherever it lands.</source>
        <translation>Hatua isiyoanza kwa kula ni takata, na haili kamwe, popote inapoangukia.</translation>
    </message>
    <message>
        <source>If a kichwa is your only occupied front pit, a takata from it must go towards the centre.</source>
        <translation>Ikiwa kichwa ndilo shimo lako pekee la mbele lenye kete, takata kutoka hapo lazima ielekee katikati.</translation>
    </message>
    <message>
        <source>While you have seeds in hand, begin each move by adding one to an occupied pit of your front row.</source>
        <translation>Maadamu una kete mkononi, anza kila hatua kwa kutia moja katika shimo lenye kete la safu yako ya mbele.</translation>
    </message>
    <message>
        <source>If the opposing front pit holds seeds, you capture them.</source>
        <translation>Ikiwa shimo la mbele la mkabala lina kete, unazila.</translation>
    </message>
    <message>
        <source>If you cannot capture, add your seed, pick up that pit and sow it either way. You may not choose a house of six or more while another front pit holds seeds. Once your house is gone, you may choose a single seed only if no front pit holds more.</source>
        <translation>Usipoweza kula, tia kete yako, chota shimo hilo na usambaze upande wowote. Huruhusiwi kuchagua nyumba yenye sita au zaidi wakati shimo jingine la mbele lina kete. Nyumba yako ikishavunjika, unaweza kuchagua kete iliyo peke yake ikiwa tu hakuna shimo la mbele lenye zaidi.</translation>
    </message>
    <message>
        <source>Captured seeds stay in play: sow them along your front row, with the first in a kichwa.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: zisambaze katika safu yako ya mbele, ya kwanza ikiingia kichwani.</translation>
    </message>
    <message>
        <source>After a capture at a kichwa or kimbi, start from that end of the row. Elsewhere, you choose the end if the capture was made by a seed from your hand; otherwise start from the end that keeps your direction.</source>
        <translation>Baada ya kula kwenye kichwa au kimbi, anzia ncha hiyo ya safu. Kwingineko, unachagua ncha ikiwa umekula kwa kete ya mkononi; la sivyo anzia ncha inayodumisha mwelekeo wako.</translation>
    </message>
    <message>
        <source>In a move that began with a capture, each last seed that falls in an occupied front pit captures the seeds of the opposing front pit, if it has any.</source>
        <translation>Katika hatua iliyoanza kwa kula, kila kete ya mwisho inayoangukia shimo la mbele lenye kete hula kete za shimo la mbele la mkabala, ikiwa linazo.</translation>
    </message>
    <message>
        <source>In namua, a takata stops if a last seed falls in your house.</source>
        <translation>Katika namua, takata husimama kete ya mwisho ikiangukia nyumba yako.</translation>
    </message>
    <message>
        <source>If a capturing move of namua lands there with nothing to capture, you choose: stop, or pick up the house and sow on, which is called safari.</source>
        <translation>Hatua ya kula ya namua ikiangukia humo bila cha kula, unachagua: kusimama, au kuchota nyumba na kuendelea, yaani safari.</translation>
    </message>
    <message>
        <source>Your house is gone for good, and is an ordinary pit, once it has been picked up or captured. The first capture of mtaji ends both houses.</source>
        <translation>Nyumba yako huvunjika kabisa, na kuwa shimo la kawaida, ikishachotwa au kuliwa. Ulaji wa kwanza wa mtaji huvunja nyumba zote mbili.</translation>
    </message>
    <message>
        <source>When your hand is empty, begin each move by picking up a pit of yours that holds at least two seeds.</source>
        <translation>Mkono wako ukiwa mtupu, anza kila hatua kwa kuchota shimo lako lenye angalau kete mbili.</translation>
    </message>
    <message>
        <source>The move begins with a capture if you sow no more than fifteen, and the last falls in an occupied front pit that faces seeds.</source>
        <translation>Hatua huanza kwa kula ikiwa unasambaza zisizozidi kumi na tano, na ya mwisho inaangukia shimo la mbele lenye kete linalokabili kete.</translation>
    </message>
    <message>
        <source>A takata must start from your front row, unless no pit there holds two seeds or more.</source>
        <translation>Takata lazima ianzie safu yako ya mbele, isipokuwa hakuna shimo humo lenye kete mbili au zaidi.</translation>
    </message>
    <message>
        <source>If your takata leaves you threatening just one pit, and your opponent has no capture, that pit is blocked for their next move: this is takasia.</source>
        <translation>Takata yako ikikuacha ukitishia shimo moja tu, na mpinzani hana cha kula, shimo hilo huzuiwa kwa hatua yake inayofuata: hii ni takasia.</translation>
    </message>
    <message>
        <source>They may not start from it, and a last seed there ends their move. A house is never blocked, nor is a player&apos;s only occupied front pit, or their only one with two seeds or more.</source>
        <translation>Haruhusiwi kuanzia humo, na kete ya mwisho ikiangukia humo hatua yake huisha. Nyumba haizuiwi kamwe, wala shimo pekee la mbele lenye kete, wala lile pekee lenye kete mbili au zaidi.</translation>
    </message>
    <message>
        <source>Two players take turns to sow seeds round a board of pits.</source>
        <translation>Wachezaji wawili hupokezana kusambaza kete katika mashimo ya ubao.</translation>
    </message>
    <message>
        <source>Your aim is to empty your opponent&apos;s front row, or to leave them with no move.</source>
        <translation>Lengo lako ni kumaliza kete za safu ya mbele ya mpinzani, au kumwacha bila hatua.</translation>
    </message>
    <message>
        <source>South moves first, and then the players take turns.</source>
        <translation>Kusini huanza, kisha wachezaji hupokezana zamu.</translation>
    </message>
    <message>
        <source>Namua, the first stage</source>
        <translation>Namua, kipindi cha kwanza</translation>
    </message>
    <message>
        <source>Mtaji, the second stage</source>
        <translation>Mtaji, kipindi cha pili</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>Nyumba</translation>
    </message>
    <message>
        <source>A player whose front row is empty loses at once.</source>
        <translation>Mchezaji ambaye safu yake ya mbele ni tupu hushindwa papo hapo.</translation>
    </message>
    <message>
        <source>If your last seed falls in an occupied pit in your inner row, you capture all your opponent&apos;s seeds in that column.</source>
        <translation>Ikiwa kete yako ya mwisho inaangukia shimo lenye kete katika safu yako ya ndani, unakula kete zote za mpinzani katika safu wima hiyo.</translation>
    </message>
    <message>
        <source>Each player keeps the seeds that they win in a store, out of play.</source>
        <translation>Kila mchezaji huweka kete anazopata katika ghala, nje ya mchezo.</translation>
    </message>
    <message>
        <source>Play stops after %1 moves in a row without a capture, and the stores are counted.</source>
        <translation>Mchezo husimama baada ya hatua %1 mfululizo bila kula, na maghala huhesabiwa.</translation>
    </message>
    <message>
        <source>%1 chooses %2, and both players sow at once.</source>
        <translation>%1 anachagua %2, na wachezaji wote wawili wanasambaza kwa pamoja.</translation>
    </message>
    <message>
        <source>the store</source>
        <translation>ghala</translation>
    </message>
    <message>
        <source>One seed falls in %1 on the way.</source>
        <translation>Kete moja inaangukia %1 njiani.</translation>
    </message>
    <message>
        <source>The last seed falls in the store.</source>
        <translation>Kete ya mwisho inaangukia ghalani.</translation>
    </message>
    <message>
        <source>The last seed falls in %1, which was empty.</source>
        <translation>Kete ya mwisho inaangukia %1, lililokuwa tupu.</translation>
    </message>
    <message>
        <source>The last seed brings %1 to %2.</source>
        <translation>Kete ya mwisho inafanya %1 liwe na %2.</translation>
    </message>
    <message>
        <source>%1 captures %2 from %3.</source>
        <translation>%1 anakula %2 kutoka %3.</translation>
    </message>
    <message>
        <source>%1 gathers %2 from the board.</source>
        <translation>%1 anakusanya %2 kutoka ubaoni.</translation>
    </message>
    <message>
        <source>What was captured is sown at once, starting in %1.</source>
        <translation>Kilicholiwa kinasambazwa papo hapo, kuanzia %1.</translation>
    </message>
    <message>
        <source>The board is set out for the next round.</source>
        <translation>Ubao unapangwa kwa raundi inayofuata.</translation>
    </message>
    <message>
        <source>%1 has no seeds, and refills.</source>
        <translation>%1 hana kete, na anajaza upande wake.</translation>
    </message>
    <message>
        <source>%1 adds a seed to %2.</source>
        <translation>%1 anatia kete katika %2.</translation>
    </message>
    <message>
        <source>%1 sows %2 from %3.</source>
        <translation>%1 anasambaza %2 kutoka %3.</translation>
    </message>
    <message>
        <source>%1 picks up %2 as well.</source>
        <translation>%1 anachota pia %2.</translation>
    </message>
    <message>
        <source>%1 picks up %2 and sows on.</source>
        <translation>%1 anachota %2 na kuendelea.</translation>
    </message>
    <message>
        <source>The sowing passes over %1.</source>
        <translation>Usambazaji unaruka %1.</translation>
    </message>
    <message>
        <source>The direction changes.</source>
        <translation>Mwelekeo unabadilika.</translation>
    </message>
    <message>
        <source>That would take every opposing seed, so nothing is captured.</source>
        <translation>Hilo lingechukua kete zote za mpinzani, kwa hiyo hakuna kinacholiwa.</translation>
    </message>
    <message>
        <source>The move stops there.</source>
        <translation>Hatua inasimama hapo.</translation>
    </message>
    <message>
        <source>%1&apos;s house is gone.</source>
        <translation>%1 hana nyumba tena.</translation>
    </message>
    <message>
        <source>%1 is now blocked.</source>
        <translation>%1 sasa limezuiwa.</translation>
    </message>
    <message>
        <source>%1 moves again.</source>
        <translation>%1 anacheza tena.</translation>
    </message>
    <message>
        <source>%1 claims %2.</source>
        <translation>%1 anatwaa %2.</translation>
    </message>
    <message>
        <source>%1 becomes %2&apos;s %3.</source>
        <translation>%1 linakuwa %3 la %2.</translation>
    </message>
    <message>
        <source>%1 may now stop, or sow on.</source>
        <translation>%1 sasa anaweza kusimama, au kuendelea.</translation>
    </message>
    <message>
        <source>%1 now chooses what else to capture.</source>
        <translation>%1 sasa anachagua kingine cha kula.</translation>
    </message>
    <message>
        <source>%1 takes the %2 from %3.</source>
        <translation>%1 anachukua %2 kutoka %3.</translation>
    </message>
    <message>
        <source>%1 has no move, and passes.</source>
        <translation>%1 hana hatua, na anapisha zamu.</translation>
    </message>
    <message>
        <source>The round is tied.</source>
        <translation>Raundi ni sare.</translation>
    </message>
    <message>
        <source>%1 wins the round.</source>
        <translation>%1 anashinda raundi.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 anashinda.</translation>
    </message>
    <message>
        <source>The game is a draw.</source>
        <translation>Mchezo ni sare.</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 na %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 au %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <extracomment>Two conditions, after &quot;If&quot;</extracomment>
        <translation>%1, na %2</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, kisha %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>moja</translation>
    </message>
    <message>
        <source>two</source>
        <translation>mbili</translation>
    </message>
    <message>
        <source>three</source>
        <translation>tatu</translation>
    </message>
    <message>
        <source>four</source>
        <translation>nne</translation>
    </message>
    <message>
        <source>five</source>
        <translation>tano</translation>
    </message>
    <message>
        <source>six</source>
        <translation>sita</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>saba</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>nane</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>tisa</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>kumi</translation>
    </message>
    <message>
        <source>eleven</source>
        <translation>kumi na moja</translation>
    </message>
    <message>
        <source>twelve</source>
        <translation>kumi na mbili</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>kete %n</numerusform>
            <numerusform>kete %n</numerusform>
        </translation>
    </message>
    <message>
        <source>one seed</source>
        <translation>kete moja</translation>
    </message>
    <message>
        <source>%1 seeds</source>
        <translation>kete %1</translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>shimo %n</numerusform>
            <numerusform>mashimo %n</numerusform>
        </translation>
    </message>
    <message>
        <source>one pit</source>
        <translation>shimo moja</translation>
    </message>
    <message>
        <source>%1 pits</source>
        <translation>mashimo %1</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Kusini</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Kaskazini</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Lengo</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Mwanzo</translation>
    </message>
    <message>
        <source>A move</source>
        <translation>Hatua</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>Ufunguzi</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Mwisho</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Raundi</translation>
    </message>
    <message>
        <source>This program&apos;s safeguards</source>
        <translation>Kinga za programu hii</translation>
    </message>
    <message>
        <source>The board as play begins.</source>
        <translation>Ubao mchezo unapoanza.</translation>
    </message>
    <message>
        <source>Nothing is captured.</source>
        <translation>Hakuna kinacholiwa.</translation>
    </message>
    <message>
        <source>No position can come round again.</source>
        <translation>Hakuna mkao unaoweza kujirudia.</translation>
    </message>
    <message>
        <source>One round decides.</source>
        <translation>Raundi moja huamua.</translation>
    </message>
    <message>
        <source>along %1 from left to right</source>
        <translation>kwenye %1 kutoka kushoto kwenda kulia</translation>
    </message>
    <message>
        <source>along %1 from right to left</source>
        <translation>kwenye %1 kutoka kulia kwenda kushoto</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>kupitia %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>kutoka %1 hadi %2</translation>
    </message>
    <message>
        <source>If you are %1, your track runs %2, and so back to its beginning.</source>
        <translation>Ukiwa %1, njia yako hupita %2, na hivyo kurudi mwanzo wake.</translation>
    </message>
    <message>
        <source>Your track runs %1, and so back to its beginning.</source>
        <translation>Njia yako hupita %1, na hivyo kurudi mwanzo wake.</translation>
    </message>
    <message>
        <source>That is for South; for North, swap the capitals and the small letters.</source>
        <translation>Hiyo ni kwa Kusini; kwa Kaskazini, badilisha herufi kubwa na ndogo.</translation>
    </message>
    <message>
        <source>Its mirror image takes the rows in the same order, with left and right swapped.</source>
        <translation>Taswira yake ya kioo hupita safu kwa mpangilio uleule, kushoto na kulia zikibadilishana.</translation>
    </message>
    <message>
        <source>The board is a ring of %1, which belong to neither player.</source>
        <translation>Ubao ni duara la %1, yasiyo ya mchezaji yeyote.</translation>
    </message>
    <message>
        <source>The board has %1 rows of %2.</source>
        <translation>Ubao una safu %1 za %2.</translation>
    </message>
    <message>
        <source>The row nearer to you is your side.</source>
        <translation>Safu iliyo karibu nawe ndiyo upande wako.</translation>
    </message>
    <message>
        <source>Your side is the row nearest to you and the right-hand half of the middle row.</source>
        <translation>Upande wako ni safu iliyo karibu nawe pamoja na nusu ya kulia ya safu ya kati.</translation>
    </message>
    <message>
        <source>The %1 rows nearest to you are your side. Your inner row lies next to your opponent&apos;s, and your outer row at the edge of the board.</source>
        <translation>Safu %1 zilizo karibu nawe ndizo upande wako. Safu yako ya ndani inapakana na ya mpinzani, na safu yako ya nje iko ukingoni mwa ubao.</translation>
    </message>
    <message>
        <source>The two players are called South and North. In the diagrams, South sits at the bottom.</source>
        <translation>Wachezaji wawili huitwa Kusini na Kaskazini. Katika michoro, Kusini yuko chini.</translation>
    </message>
    <message>
        <source>At each end lies an end pit, which belongs to neither player.</source>
        <translation>Kila ncha ina shimo la nchani, lisilo la mchezaji yeyote.</translation>
    </message>
    <message>
        <source>The large hollow on your left is your store, which holds the seeds that you win.</source>
        <translation>Shimo kubwa lililo kushoto kwako ni ghala lako, linalohifadhi kete unazopata.</translation>
    </message>
    <message>
        <source>The large hollow on your right is your store, which holds the seeds that you win.</source>
        <translation>Shimo kubwa lililo kulia kwako ni ghala lako, linalohifadhi kete unazopata.</translation>
    </message>
    <message>
        <source>You sow only on your own side.</source>
        <translation>Unasambaza upande wako tu.</translation>
    </message>
    <message>
        <source>Anticlockwise is the order of the pits&apos; names, and after the last pit comes the first.</source>
        <translation>Kinyume cha mwendo wa saa ni kufuata mpangilio wa majina ya mashimo, na baada ya la mwisho huja la kwanza.</translation>
    </message>
    <message>
        <source>The two rows form one loop: at the end of one, carry on along the other.</source>
        <translation>Safu mbili ni duara moja: ukifika mwisho wa moja, endelea katika nyingine.</translation>
    </message>
    <message>
        <source>The two rows and the end pits form one loop, and you sow into all of them.</source>
        <translation>Safu mbili na mashimo ya nchani ni duara moja, na unatia kete katika yote.</translation>
    </message>
    <message>
        <source>The anticlockwise path runs along the nearest row from left to right, and back along your half of the middle row. It then leaps to the right-hand end of the far row, runs along that and along your opponent&apos;s half of the middle row, and returns to its beginning.</source>
        <translation>Njia ya kinyume cha mwendo wa saa hupita safu iliyo karibu kutoka kushoto kwenda kulia, na kurudi kwa nusu yako ya safu ya kati. Kisha huruka hadi ncha ya kulia ya safu ya mbali, hupita humo na katika nusu ya mpinzani ya safu ya kati, na kurudi mwanzo wake.</translation>
    </message>
    <message>
        <source>Your two rows form one loop: anticlockwise is to the right along your outer row, and to the left along your inner row.</source>
        <translation>Safu zako mbili ni duara moja: kinyume cha mwendo wa saa ni kwenda kulia katika safu yako ya nje, na kushoto katika safu yako ya ndani.</translation>
    </message>
    <message>
        <source>Drop a seed into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Tia kete katika ghala lako unapolipita, lakini kamwe si katika la mpinzani.</translation>
    </message>
    <message>
        <source>If your last seed falls in your store, you move again.</source>
        <translation>Kete yako ya mwisho ikiangukia ghalani mwako, unacheza tena.</translation>
    </message>
    <message>
        <source>If your last seed falls in your store, your turn ends.</source>
        <translation>Kete yako ya mwisho ikiangukia ghalani mwako, zamu yako inaisha.</translation>
    </message>
    <message>
        <source>a pit that you have claimed</source>
        <translation>shimo ulilolitwaa</translation>
    </message>
    <message>
        <source>a pit that your opponent has claimed</source>
        <translation>shimo lililotwaliwa na mpinzani</translation>
    </message>
    <message>
        <source>any %1 of yours</source>
        <translation>%1 lako</translation>
    </message>
    <message>
        <source>any %1 of your opponent&apos;s</source>
        <translation>%1 la mpinzani</translation>
    </message>
    <message>
        <source>any sowing of yours ends with %1 anywhere on the board</source>
        <translation>usambazaji wako wowote unaacha, popote ubaoni, %1</translation>
    </message>
    <message>
        <source>any seed that you sow</source>
        <translation>kete yoyote unayosambaza</translation>
    </message>
    <message>
        <source>a seed other than your last</source>
        <translation>kete isiyo ya mwisho</translation>
    </message>
    <message>
        <source>the pit after %1</source>
        <translation>shimo linalofuata %1</translation>
    </message>
    <message>
        <source>both pits opposite hold seeds</source>
        <translation>mashimo yote mawili ya mkabala yana kete</translation>
    </message>
    <message>
        <source>the pit opposite</source>
        <translation>shimo la mkabala</translation>
    </message>
    <message>
        <source>the pit behind the one opposite</source>
        <translation>shimo lililo nyuma ya la mkabala</translation>
    </message>
    <message>
        <source>you have claimed that pit</source>
        <translation>umelitwaa shimo hilo</translation>
    </message>
    <message>
        <source>your opponent has claimed that pit</source>
        <translation>mpinzani amelitwaa shimo hilo</translation>
    </message>
    <message>
        <source>that pit has been picked up at least once</source>
        <translation>shimo hilo limeshachotwa angalau mara moja</translation>
    </message>
    <message>
        <source>your opponent owns only one pit</source>
        <translation>mpinzani anamiliki shimo moja tu</translation>
    </message>
    <message>
        <source>the seed came there by a step forwards</source>
        <translation>kete imefika hapo kwa kusogea mbele</translation>
    </message>
    <message>
        <source>you began that sowing with %1</source>
        <translation>ulianza usambazaji huo na %1</translation>
    </message>
    <message>
        <source>the next pit</source>
        <translation>shimo linalofuata</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>kete</translation>
    </message>
    <message>
        <source>is %1 and holds %2</source>
        <translation>ni shimo %1 lililo na %2</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>lina %1</translation>
    </message>
    <message>
        <source>the seed that you have just sown</source>
        <translation>kete uliyotia sasa hivi</translation>
    </message>
    <message>
        <source>the seeds in the pit where yours fell</source>
        <translation>kete za shimo ilimoangukia yako</translation>
    </message>
    <message>
        <source>up to %1 from the pit where yours fell</source>
        <translation>hadi %1 kutoka shimo ilimoangukia yako</translation>
    </message>
    <message>
        <source>the seeds in that pit</source>
        <translation>kete za shimo hilo</translation>
    </message>
    <message>
        <source>up to %1 from that pit</source>
        <translation>hadi %1 kutoka shimo hilo</translation>
    </message>
    <message>
        <source>%1 from that pit</source>
        <translation>%1 kutoka shimo hilo</translation>
    </message>
    <message>
        <source>the seeds in the pit beyond the empty one</source>
        <translation>kete za shimo lililo baada ya hilo tupu</translation>
    </message>
    <message>
        <source>the seeds of the pits before it, one after another, for as long as each %1</source>
        <translation>kete za mashimo yaliyotangulia, moja baada ya jingine, maadamu kila moja %1</translation>
    </message>
    <message>
        <source>the seeds of the pits after it, one after another, for as long as each %1</source>
        <translation>kete za mashimo yanayofuata, moja baada ya jingine, maadamu kila moja %1</translation>
    </message>
    <message>
        <source>the seeds of each pit beside it in the same row that %1</source>
        <translation>kete za kila shimo jirani katika safu hiyohiyo ambalo %1</translation>
    </message>
    <message>
        <source>the seeds in the two pits beside it, so long as each of them %1</source>
        <translation>kete za mashimo mawili jirani, mradi kila moja %1</translation>
    </message>
    <message>
        <source>the seeds in the next pit</source>
        <translation>kete za shimo linalofuata</translation>
    </message>
    <message>
        <source>the seeds in the next pit but one</source>
        <translation>kete za shimo la pili linalofuata</translation>
    </message>
    <message>
        <source>the seeds beyond the next pit, so long as that pit is empty</source>
        <translation>kete zilizo baada ya shimo linalofuata, mradi shimo hilo ni tupu</translation>
    </message>
    <message>
        <source>the seeds in the pit opposite</source>
        <translation>kete za shimo la mkabala</translation>
    </message>
    <message>
        <source>the seeds opposite the next pit</source>
        <translation>kete zilizo mkabala na shimo linalofuata</translation>
    </message>
    <message>
        <source>all your opponent&apos;s seeds in that column</source>
        <translation>kete zote za mpinzani katika safu wima hiyo</translation>
    </message>
    <message>
        <source>all the seeds that face it in that column</source>
        <translation>kete zote zilizo mkabala nalo katika safu wima hiyo</translation>
    </message>
    <message>
        <source>the seeds in the nearest occupied pit that faces it in that column</source>
        <translation>kete za shimo la karibu zaidi lenye kete lililo mkabala nalo katika safu wima hiyo</translation>
    </message>
    <message>
        <source>you capture %1</source>
        <translation>unakula %1</translation>
    </message>
    <message>
        <source>the owner of that pit captures %1</source>
        <translation>mwenye shimo hilo anakula %1</translation>
    </message>
    <message>
        <source>your opponent captures %1</source>
        <translation>mpinzani wako anakula %1</translation>
    </message>
    <message>
        <source>you claim that pit</source>
        <translation>unalitwaa shimo hilo</translation>
    </message>
    <message>
        <source>you claim both that pit and the one opposite</source>
        <translation>unatwaa shimo hilo na la mkabala</translation>
    </message>
    <message>
        <source>you claim that pit as your %1</source>
        <translation>shimo hilo linakuwa %1 lako</translation>
    </message>
    <message>
        <source>you claim both that pit and the one opposite, each as your %1</source>
        <translation>shimo hilo na la mkabala, kila moja linakuwa %1 lako</translation>
    </message>
    <message>
        <source>Each time that you finish sowing, you capture the seeds of every pit that %1.</source>
        <translation>Kila unapomaliza kusambaza, unakula kete za kila shimo ambalo %1.</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>Ikiwa %1, %2.</translation>
    </message>
    <message>
        <source>its seeds go to the player on whose side it lies</source>
        <translation>kete zake huenda kwa mwenye shimo hilo</translation>
    </message>
    <message>
        <source>If another empty pit follows, with seeds in the pit beyond it, those are captured too, and so on.</source>
        <translation>Likifuata shimo jingine tupu, na la baada yake lina kete, hizo nazo huliwa, na kuendelea hivyo.</translation>
    </message>
    <message>
        <source>It does not matter whether you sowed into that pit, or how many such pits there are.</source>
        <translation>Haijalishi kama ulitia kete humo, wala mashimo ya aina hiyo ni mangapi.</translation>
    </message>
    <message>
        <source>Your own seed stays where it fell.</source>
        <translation>Kete yako hubaki ilipoangukia.</translation>
    </message>
    <message>
        <source>Your seed is taken even if the pit opposite is empty.</source>
        <translation>Kete yako huliwa hata kama shimo la mkabala ni tupu.</translation>
    </message>
    <message>
        <source>You then choose one more pit, anywhere on your opponent&apos;s side, and capture its seeds too.</source>
        <translation>Kisha unachagua shimo jingine moja, popote upande wa mpinzani, na kula kete zake pia.</translation>
    </message>
    <message>
        <source>You then choose %1 more pits, anywhere on your opponent&apos;s side, and capture their seeds too.</source>
        <translation>Kisha unachagua mashimo mengine %1, popote upande wa mpinzani, na kula kete zake pia.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, starting in the pit after the one where your last seed fell.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: zisambaze papo hapo, kuanzia shimo linalofuata lile ilimoangukia kete yako ya mwisho.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, as if you had picked them up from the pit where that lap began.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: zisambaze papo hapo, kana kwamba umezichota katika shimo ambapo mzunguko huo ulianzia.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: pick up the pit where your last seed fell as well, and sow on from there with them all.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: chota pia shimo ilimoangukia kete yako ya mwisho, na uendelee kusambaza zote kutoka hapo.</translation>
    </message>
    <message>
        <source>This happens at once, and you go on sowing any seeds still in your hand.</source>
        <translation>Hili hutokea papo hapo, na unaendelea kusambaza kete zilizobaki mkononi.</translation>
    </message>
    <message>
        <source>If it was your last seed, there is nothing left to sow on with.</source>
        <translation>Ikiwa ilikuwa kete yako ya mwisho, hakuna kinachobaki cha kuendelea nacho.</translation>
    </message>
    <message>
        <source>You then move again.</source>
        <translation>Kisha unacheza tena.</translation>
    </message>
    <message>
        <source>Your turn then goes on as usual, with any other capture or further lap that is due.</source>
        <translation>Kisha zamu yako inaendelea kama kawaida, kwa ulaji mwingine au mzunguko mwingine unaostahili.</translation>
    </message>
    <message>
        <source>Then pick up whatever lies where your last seed fell, even a single seed, and sow on.</source>
        <translation>Kisha chota chochote kilichopo ilipoangukia kete yako ya mwisho, hata kete moja, na uendelee kusambaza.</translation>
    </message>
    <message>
        <source>Then, if the pit after your last seed holds seeds, pick them up and sow on.</source>
        <translation>Kisha, ikiwa shimo linalofuata kete yako ya mwisho lina kete, zichote na uendelee kusambaza.</translation>
    </message>
    <message>
        <source>Then pick up the first occupied pit after the last one captured, and sow on.</source>
        <translation>Kisha chota shimo la kwanza lenye kete baada ya la mwisho lililoliwa, na uendelee kusambaza.</translation>
    </message>
    <message>
        <source>That ends your turn.</source>
        <translation>Hapo zamu yako inaisha.</translation>
    </message>
    <message>
        <source>If there is nothing to capture, treat it as any other last seed.</source>
        <translation>Ikiwa hakuna cha kula, ichukulie kama kete nyingine yoyote ya mwisho.</translation>
    </message>
    <message>
        <source>None of this happens if there is nothing to capture.</source>
        <translation>Hayo yote hayafanyiki ikiwa hakuna cha kula.</translation>
    </message>
    <message>
        <source>If the pit before that one %1, it is captured too, and so on backwards for as long as the same is true.</source>
        <translation>Ikiwa shimo lililotangulia %1, nalo huliwa, na kuendelea kurudi nyuma maadamu hali ni hiyohiyo.</translation>
    </message>
    <message>
        <source>If the pit after that one %1, it is captured too, and so on forwards for as long as the same is true.</source>
        <translation>Ikiwa shimo linalofuata %1, nalo huliwa, na kuendelea mbele maadamu hali ni hiyohiyo.</translation>
    </message>
    <message>
        <source>Such a capture may take every seed that your opponent has.</source>
        <translation>Ulaji wa aina hii unaweza kuchukua kete zote za mpinzani.</translation>
    </message>
    <message>
        <source>You may not play a move that would capture all your opponent&apos;s seeds in this way.</source>
        <translation>Huruhusiwi kucheza hatua ambayo ingekula kete zote za mpinzani kwa njia hii.</translation>
    </message>
    <message>
        <source>If this would take all your opponent&apos;s seeds, you may play the move, but it captures nothing.</source>
        <translation>Ikiwa hili lingechukua kete zote za mpinzani, unaweza kucheza hatua hiyo, lakini haili chochote.</translation>
    </message>
    <message>
        <source>An end pit can be captured like any other, but it never counts as the pit in between.</source>
        <translation>Shimo la nchani linaweza kuliwa kama mengine, lakini halihesabiwi kamwe kuwa shimo la katikati.</translation>
    </message>
    <message>
        <source>If the same seed could make more than one of these captures, it makes only the first.</source>
        <translation>Ikiwa kete ileile ingeweza kula kwa zaidi ya mojawapo ya njia hizi, hula kwa ya kwanza tu.</translation>
    </message>
    <message>
        <source>An end pit that still has its %1 cannot be captured until it holds at least %2 as well.</source>
        <translation>Shimo la nchani ambalo bado lina %1 haliwezi kuliwa hadi liwe pia na angalau %2.</translation>
    </message>
    <message>
        <source>When a capture leaves no more than %1 in play, whoever gets that capture takes the rest as well.</source>
        <translation>Ulaji ukiacha si zaidi ya %1 mchezoni, anayepata ulaji huo huchukua pia zilizobaki.</translation>
    </message>
    <message>
        <source>When you claim a pit, its seeds go to your store, and so does every seed that either player sows into it afterwards.</source>
        <translation>Unapotwaa shimo, kete zake huenda ghalani mwako, na vivyo hivyo kila kete ambayo mchezaji yeyote atatia humo baadaye.</translation>
    </message>
    <message>
        <source>Both players go on sowing into a pit that has been claimed, and the seeds in it belong to its claimant when play stops.</source>
        <translation>Wachezaji wote huendelea kutia kete katika shimo lililotwaliwa, na kete zake huwa za aliyelitwaa mchezo unaposimama.</translation>
    </message>
    <message>
        <source>Nobody may pick it up to sow, and only a capture that names such a pit can take from it.</source>
        <translation>Hakuna anayeruhusiwa kulichota ili asambaze, na ni ulaji unaotaja shimo la aina hiyo tu unaoweza kuchukua humo.</translation>
    </message>
    <message>
        <source>Nobody may pick it up to sow, or capture from it.</source>
        <translation>Hakuna anayeruhusiwa kulichota ili asambaze, wala kula humo.</translation>
    </message>
    <message>
        <source>If you would have to sow on from it, your turn ends instead.</source>
        <translation>Ikiwa ungepaswa kuendelea kutoka humo, zamu yako inaisha badala yake.</translation>
    </message>
    <message>
        <source>Once you have claimed %1, you cannot claim another.</source>
        <translation>Ukishatwaa %1, huwezi kutwaa jingine.</translation>
    </message>
    <message>
        <source>You cannot claim a pit that has the same place in its row as one already claimed: if the second pit of one player&apos;s row is claimed, the second of the other&apos;s cannot be.</source>
        <translation>Huwezi kutwaa shimo lenye nafasi ileile katika safu yake kama lililokwisha twaliwa: shimo la pili la mchezaji mmoja likitwaliwa, la pili la mwenzake haliwezi kutwaliwa.</translation>
    </message>
    <message>
        <source>An end pit cannot be claimed.</source>
        <translation>Shimo la nchani haliwezi kutwaliwa.</translation>
    </message>
    <message>
        <source>an even number of seeds</source>
        <translation>idadi shufwa ya kete</translation>
    </message>
    <message>
        <source>an odd number of seeds</source>
        <translation>idadi witiri ya kete</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>angalau %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>%1 kamili</translation>
    </message>
    <message>
        <source>between %1 and %2 seeds</source>
        <translation>kati ya kete %1 na %2</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 ni tupu</translation>
    </message>
    <message>
        <source>%1 holds seeds</source>
        <translation>%1 lina kete</translation>
    </message>
    <message>
        <source>%1 is empty or holds %2</source>
        <translation>%1 ni tupu au lina %2</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 lina %2</translation>
    </message>
    <message>
        <source>the player whose turn it is</source>
        <translation>mwenye zamu</translation>
    </message>
    <message>
        <source>the player whose turn it is not</source>
        <translation>asiye na zamu</translation>
    </message>
    <message>
        <source>the player with no seeds</source>
        <translation>asiye na kete</translation>
    </message>
    <message>
        <source>the player who still has seeds</source>
        <translation>aliyebaki na kete</translation>
    </message>
    <message>
        <source>that player</source>
        <translation>mchezaji huyo</translation>
    </message>
    <message>
        <source>the other player</source>
        <translation>mchezaji mwingine</translation>
    </message>
    <message>
        <source>Then %1 takes all the seeds left on the board.</source>
        <translation>Hapo %1 huchukua kete zote zilizobaki ubaoni.</translation>
    </message>
    <message>
        <source>Each player then takes the seeds left on their own side.</source>
        <translation>Hapo kila mchezaji huchukua kete zilizobaki upande wake.</translation>
    </message>
    <message>
        <source>The seeds left on the board then go to whoever captured last, or to the player who started if nobody has captured.</source>
        <translation>Hapo kete zilizobaki ubaoni huenda kwa aliyekula mwisho, au kwa aliyeanza ikiwa hakuna aliyekula.</translation>
    </message>
    <message>
        <source>The seeds left on the board count for nobody.</source>
        <translation>Kete zilizobaki ubaoni hazihesabiwi kwa yeyote.</translation>
    </message>
    <message>
        <source>Then %1 loses.</source>
        <translation>Hapo %1 hushindwa.</translation>
    </message>
    <message>
        <source>Then %1 wins.</source>
        <translation>Hapo %1 hushinda.</translation>
    </message>
    <message>
        <source>The game is then a draw.</source>
        <translation>Hapo mchezo ni sare.</translation>
    </message>
    <message>
        <source>Play stops as soon as a move leaves either player with no seeds on their side.</source>
        <translation>Mchezo husimama mara tu hatua inapomwacha mchezaji yeyote bila kete upande wake.</translation>
    </message>
    <message>
        <source>Play stops when the player whose turn it is has no move.</source>
        <translation>Mchezo husimama mwenye zamu anapokosa hatua.</translation>
    </message>
    <message>
        <source>Play stops when neither player has a move.</source>
        <translation>Mchezo husimama wachezaji wote wawili wanapokosa hatua.</translation>
    </message>
    <message>
        <source>Play stops when one player has no seeds and the other has no move.</source>
        <translation>Mchezo husimama mchezaji mmoja anapokosa kete na mwingine anakosa hatua.</translation>
    </message>
    <message>
        <source>Play stops when a player must refill their side, and the two stores together hold too few seeds for it.</source>
        <translation>Mchezo husimama mchezaji anapopaswa kujaza upande wake, na maghala yote mawili kwa pamoja hayana kete za kutosha.</translation>
    </message>
    <message>
        <source>Play stops as soon as a player has won more than half of the seeds.</source>
        <translation>Mchezo husimama mara tu mchezaji anapopata zaidi ya nusu ya kete.</translation>
    </message>
    <message>
        <source>The seeds in a claimed pit, though, go to whoever claimed it.</source>
        <translation>Hata hivyo, kete za shimo lililotwaliwa huenda kwa aliyelitwaa.</translation>
    </message>
    <message>
        <source>If you have no move on your turn, you lose.</source>
        <translation>Ukikosa hatua katika zamu yako, umeshindwa.</translation>
    </message>
    <message>
        <source>If you have no move on your turn, you win.</source>
        <translation>Ukikosa hatua katika zamu yako, umeshinda.</translation>
    </message>
    <message>
        <source>As soon as any move leaves your side without seeds, you lose.</source>
        <translation>Mara tu hatua yoyote inapouacha upande wako bila kete, umeshindwa.</translation>
    </message>
    <message>
        <source>As soon as any move leaves your side without seeds, you win.</source>
        <translation>Mara tu hatua yoyote inapouacha upande wako bila kete, umeshinda.</translation>
    </message>
    <message>
        <source>You win at once if, in a single move, you capture at both ends of your inner row.</source>
        <translation>Unashinda papo hapo ikiwa, katika hatua moja, unakula kwenye ncha zote mbili za safu yako ya ndani.</translation>
    </message>
    <message>
        <source>Play stops when the %1 has been captured from each end pit.</source>
        <translation>Mchezo husimama kila shimo la nchani likishapoteza %1.</translation>
    </message>
    <message>
        <source>Play stops when no pit holds more than one seed.</source>
        <translation>Mchezo husimama pasipokuwa na shimo lenye zaidi ya kete moja.</translation>
    </message>
    <message>
        <source>Play stops when the board is down to %1 or fewer.</source>
        <translation>Mchezo husimama ubao ukibaki na %1 au pungufu.</translation>
    </message>
    <message>
        <source>Seeds in claimed pits do not count for this.</source>
        <translation>Kete za mashimo yaliyotwaliwa hazihesabiwi hapa.</translation>
    </message>
    <message>
        <source>That takes %1.</source>
        <translation>Yaani, kete %1.</translation>
    </message>
    <message>
        <source>If both sides are emptied together, this applies to the player whose turn comes next.</source>
        <translation>Pande zote mbili zikiishiwa pamoja, hili linamhusu ambaye zamu yake inafuata.</translation>
    </message>
    <message>
        <source>If you have no move, you pass, and you play again as soon as you can.</source>
        <translation>Ukikosa hatua, unapisha zamu, na unacheza tena mara tu unapoweza.</translation>
    </message>
    <message>
        <source>If you have no seeds on your turn, you pass.</source>
        <translation>Ukikosa kete katika zamu yako, unapisha zamu.</translation>
    </message>
    <message>
        <source>If your side is empty on your turn, refill it with one seed from your store in each pit, and play on.</source>
        <translation>Upande wako ukiwa mtupu katika zamu yako, ujaze kwa kete moja kutoka ghalani mwako katika kila shimo, kisha ucheze.</translation>
    </message>
    <message>
        <source>If you have too few, borrow from your opponent&apos;s store; the loan is repaid when the seeds are counted.</source>
        <translation>Zisipotosha, kopa ghalani mwa mpinzani; deni hulipwa kete zinapohesabiwa.</translation>
    </message>
    <message>
        <source>When you take what is left on your side, the end pit on your right goes with it.</source>
        <translation>Unapochukua kilichobaki upande wako, shimo la nchani lililo kulia kwako ni lako pia.</translation>
    </message>
    <message>
        <source>When you take what is left on your side, the end pit on your left goes with it.</source>
        <translation>Unapochukua kilichobaki upande wako, shimo la nchani lililo kushoto kwako ni lako pia.</translation>
    </message>
    <message>
        <source>The stores are then counted, and whoever has more wins the round.</source>
        <translation>Kisha maghala huhesabiwa, na mwenye nyingi zaidi hushinda raundi.</translation>
    </message>
    <message>
        <source>Unless that has decided the game, whoever has more seeds in store wins, and equal stores are a draw.</source>
        <translation>Ikiwa hilo halijaamua mchezo, mwenye kete nyingi zaidi ghalani hushinda, na zikiwa sawa ni sare.</translation>
    </message>
    <message>
        <source>Whoever then has more seeds in store wins. If the stores are equal, the game is a draw.</source>
        <translation>Mwenye kete nyingi zaidi ghalani wakati huo hushinda. Zikiwa sawa, mchezo ni sare.</translation>
    </message>
    <message>
        <source>Your aim is to leave your opponent with nothing to play.</source>
        <translation>Lengo lako ni kumwacha mpinzani bila cha kucheza.</translation>
    </message>
    <message>
        <source>Your aim is to be the first with nothing left to play.</source>
        <translation>Lengo lako ni kuwa wa kwanza kuishiwa cha kucheza.</translation>
    </message>
    <message>
        <source>The game is a match of several rounds. Your aim in each is to win more seeds than your opponent, and so gain ground for the next.</source>
        <translation>Mchezo ni mechi ya raundi kadhaa. Lengo lako katika kila moja ni kupata kete nyingi kuliko mpinzani, na hivyo kujiimarisha kwa inayofuata.</translation>
    </message>
    <message>
        <source>Your aim is to win more seeds than your opponent.</source>
        <translation>Lengo lako ni kupata kete nyingi kuliko mpinzani.</translation>
    </message>
    <message>
        <source>If your opponent has no seeds, you must feed them: choose a move that sows at least one seed on their side.</source>
        <translation>Mpinzani akiwa hana kete, lazima umlishe: chagua hatua inayotia angalau kete moja upande wake.</translation>
    </message>
    <message>
        <source>If your opponent has no seeds, you must feed them: choose a move that ends with seeds on their side, or with none left on yours.</source>
        <translation>Mpinzani akiwa hana kete, lazima umlishe: chagua hatua inayoisha kukiwa na kete upande wake, au bila kete yoyote upande wako.</translation>
    </message>
    <message>
        <source>If no move does so, you may play any.</source>
        <translation>Ikiwa hakuna hatua ya namna hiyo, unaweza kucheza yoyote.</translation>
    </message>
    <message>
        <source>If you cannot, you have no move.</source>
        <translation>Usipoweza, huna hatua.</translation>
    </message>
    <message>
        <source>If two of these happen at once, follow the one that is given first.</source>
        <translation>Mawili kati ya haya yakitokea pamoja, fuata lililotajwa kwanza.</translation>
    </message>
    <message>
        <source>This program sets these limits so that every game comes to an end.</source>
        <translation>Programu hii huweka mipaka hii ili kila mchezo ufike mwisho.</translation>
    </message>
    <message>
        <source>Play stops if a position comes round again.</source>
        <translation>Mchezo husimama mkao ukijirudia.</translation>
    </message>
    <message>
        <source>Play stops if the same position occurs %1 times.</source>
        <translation>Mchezo husimama mkao uleule ukitokea mara %1.</translation>
    </message>
    <message>
        <source>A move that is still going after %1 laps stops there, and the turn ends.</source>
        <translation>Hatua inayoendelea baada ya mizunguko %1 husimama hapo, na zamu huisha.</translation>
    </message>
    <message>
        <source>A move that would still be going after %1 laps is not allowed.</source>
        <translation>Hatua ambayo ingeendelea baada ya mizunguko %1 hairuhusiwi.</translation>
    </message>
    <message>
        <source>A move that is still going after %1 laps draws the game.</source>
        <translation>Hatua inayoendelea baada ya mizunguko %1 huleta sare.</translation>
    </message>
    <message>
        <source>A move that is still going after %1 laps loses the game.</source>
        <translation>Hatua inayoendelea baada ya mizunguko %1 hupoteza mchezo.</translation>
    </message>
    <message>
        <source>Play also stops if both players have seeds, but the one whose turn it is has no legal move.</source>
        <translation>Mchezo husimama pia ikiwa wachezaji wote wana kete, lakini mwenye zamu hana hatua halali.</translation>
    </message>
    <message>
        <source>A match stops after %1 rounds, and whoever is then ahead wins.</source>
        <translation>Mechi husimama baada ya raundi %1, na anayeongoza wakati huo hushinda.</translation>
    </message>
    <message>
        <source>On your turn, choose %1, and pick up all its seeds.</source>
        <translation>Katika zamu yako, chagua %1, na uchote kete zake zote.</translation>
    </message>
    <message>
        <source>The seeds of an end pit are never picked up.</source>
        <translation>Kete za shimo la nchani hazichotwi kamwe.</translation>
    </message>
    <message>
        <source>Only if there is no such pit may you choose %1.</source>
        <translation>Ni pale tu shimo kama hilo linapokosekana ndipo unaweza kuchagua %1.</translation>
    </message>
    <message>
        <source>Failing that too, you may choose %1.</source>
        <translation>Hilo nalo likikosekana, unaweza kuchagua %1.</translation>
    </message>
    <message>
        <source>You may not move a single seed into %1.</source>
        <translation>Huruhusiwi kuhamishia kete iliyo peke yake katika %1.</translation>
    </message>
    <message>
        <source>You may not choose %1 if its last seed would fall in %2.</source>
        <translation>Huruhusiwi kuchagua %1 ikiwa kete yake ya mwisho ingeangukia %2.</translation>
    </message>
    <message>
        <source>%1, on either side of the board</source>
        <translation>%1, upande wowote wa ubao</translation>
    </message>
    <message>
        <source>Once a move has been made there is no choice: you must take the first such pit after the one in which the last move ended.</source>
        <translation>Hatua moja ikishachezwa hakuna hiari: lazima uchukue shimo la kwanza la aina hiyo baada ya lile ambamo hatua iliyopita iliishia.</translation>
    </message>
    <message>
        <source>After a move that ended in a store, the choice is free again.</source>
        <translation>Baada ya hatua iliyoishia ghalani, unachagua tena kwa hiari.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s last move crossed to your side with its very first seed, you may not move a single seed straight back into the pit where that move began.</source>
        <translation>Ikiwa hatua iliyopita ya mpinzani ilivuka kuja upande wako kwa kete yake ya kwanza, huruhusiwi kurudisha kete iliyo peke yake katika shimo ambapo hatua hiyo ilianzia.</translation>
    </message>
    <message>
        <source>When you have only one seed left, it may instead step one row forwards on your side, provided that your opponent has a seed in the same column.</source>
        <translation>Ukibaki na kete moja tu, inaweza badala yake kusogea mbele safu moja upande wako, mradi mpinzani ana kete katika safu wima hiyohiyo.</translation>
    </message>
    <message>
        <source>After that, until you next capture</source>
        <translation>Baada ya hapo, hadi utakapokula tena</translation>
    </message>
    <message>
        <source>Until you have made your first capture</source>
        <translation>Hadi utakapokula kwa mara ya kwanza</translation>
    </message>
    <message>
        <source>After that, until %1 more of your moves have captured</source>
        <translation>Baada ya hapo, hadi hatua zako nyingine %1 ziwe zimekula</translation>
    </message>
    <message>
        <source>Until %1 of your moves have captured</source>
        <translation>Hadi hatua zako %1 ziwe zimekula</translation>
    </message>
    <message>
        <source>On your turn after that</source>
        <translation>Katika zamu yako inayofuata</translation>
    </message>
    <message>
        <source>On your first turn</source>
        <translation>Katika zamu yako ya kwanza</translation>
    </message>
    <message>
        <source>On your %1 turns after that</source>
        <translation>Katika zamu zako %1 zinazofuata</translation>
    </message>
    <message>
        <source>On your first %1 turns</source>
        <translation>Katika zamu zako %1 za kwanza</translation>
    </message>
    <message>
        <source>%1, play is different.</source>
        <translation>%1, uchezaji ni tofauti.</translation>
    </message>
    <message>
        <source>%1, if you are the player who starts, play is different.</source>
        <translation>%1, ikiwa wewe ndiye unayeanza, uchezaji ni tofauti.</translation>
    </message>
    <message>
        <source>%1, if you move second, play is different.</source>
        <translation>%1, ikiwa wewe ni wa pili kucheza, uchezaji ni tofauti.</translation>
    </message>
    <message>
        <source>You must choose %1.</source>
        <translation>Lazima uchague %1.</translation>
    </message>
    <message>
        <source>The usual rules for choosing a pit do not apply.</source>
        <translation>Kanuni za kawaida za kuchagua shimo hazitumiki.</translation>
    </message>
    <message>
        <source>You cannot choose to stop.</source>
        <translation>Huwezi kuchagua kusimama.</translation>
    </message>
    <message>
        <source>There is no other way to capture at this stage.</source>
        <translation>Hakuna njia nyingine ya kula katika kipindi hiki.</translation>
    </message>
    <message>
        <source>Play as usual.</source>
        <translation>Cheza kama kawaida.</translation>
    </message>
    <message>
        <source>Every round opens in this way.</source>
        <translation>Kila raundi huanza kwa njia hii.</translation>
    </message>
    <message>
        <source>starting from the left of the nearest row</source>
        <translation>kuanzia kushoto mwa safu iliyo karibu</translation>
    </message>
    <message>
        <source>starting from the centre of the middle row</source>
        <translation>kuanzia katikati ya safu ya kati</translation>
    </message>
    <message>
        <source>starting from the left</source>
        <translation>kuanzia kushoto</translation>
    </message>
    <message>
        <source>starting from the right</source>
        <translation>kuanzia kulia</translation>
    </message>
    <message>
        <source>The players take it in turns to start a round.</source>
        <translation>Wachezaji hupokezana kuanza raundi.</translation>
    </message>
    <message>
        <source>After each round, fill your pits again from your store with %1 each, %2.</source>
        <translation>Baada ya kila raundi, jaza tena mashimo yako kutoka ghalani, %1 kwa kila shimo, %2.</translation>
    </message>
    <message>
        <source>Any pit that you cannot fill is closed for that round, and both players pass over it.</source>
        <translation>Shimo lolote usiloweza kulijaza hufungwa kwa raundi hiyo, na wachezaji wote huliruka.</translation>
    </message>
    <message>
        <source>Seeds left over stay in your store.</source>
        <translation>Kete zinazozidi hubaki ghalani mwako.</translation>
    </message>
    <message>
        <source>The winner of a round starts the next. After a tie, the player who did not start it does.</source>
        <translation>Mshindi wa raundi huanza inayofuata. Baada ya sare, huanza yule ambaye hakuianza.</translation>
    </message>
    <message>
        <source>If you cannot fill even one pit, you lose the match.</source>
        <translation>Usipoweza kujaza hata shimo moja, umeshindwa mechi.</translation>
    </message>
    <message>
        <source>After each round, every pit is filled again with %1, and the winner owns as many pits as their winnings would fill.</source>
        <translation>Baada ya kila raundi, kila shimo hujazwa tena %1, na mshindi humiliki mashimo mengi kadiri kete alizopata zingeweza kujaza.</translation>
    </message>
    <message>
        <source>Seeds left over earn nothing.</source>
        <translation>Kete zinazozidi hazileti chochote.</translation>
    </message>
    <message>
        <source>Seeds left over count as one more pit if they fill more than half of it.</source>
        <translation>Kete zinazozidi huhesabiwa kama shimo jingine zikijaza zaidi ya nusu yake.</translation>
    </message>
    <message>
        <source>The extra pits come from the loser&apos;s side, %1 as the loser sees it, and are part of the winner&apos;s side for the next round.</source>
        <translation>Mashimo ya ziada hutoka upande wa aliyeshindwa, %1 kwa mtazamo wake, na huwa sehemu ya upande wa mshindi katika raundi inayofuata.</translation>
    </message>
    <message>
        <source>You win the match when you own every pit.</source>
        <translation>Unashinda mechi unapomiliki mashimo yote.</translation>
    </message>
    <message>
        <source>You win the match when you own at least %1.</source>
        <translation>Unashinda mechi unapomiliki angalau %1.</translation>
    </message>
    <message>
        <source>If you end a round with less than half of the total, you make up the difference by selling pits, %1: one for every %2 that you lack, and half a pit for any remainder.</source>
        <translation>Ukimaliza raundi na chini ya nusu ya jumla, unafidia pengo kwa kuuza mashimo, %1: moja kwa kila %2 unazopungukiwa, na nusu shimo kwa baki lolote.</translation>
    </message>
    <message>
        <source>Any pits that you had bought go back first. The board is then set out as at the start.</source>
        <translation>Mashimo uliyokuwa umenunua hurudishwa kwanza. Kisha ubao hupangwa kama mwanzoni.</translation>
    </message>
    <message>
        <source>You still play from a pit that you have sold. But when each player takes what is left on their side, its seeds go to the buyer; from a half-sold pit, half of them do, rounded down.</source>
        <translation>Bado unacheza kutoka shimo ulilouza. Lakini kila mchezaji anapochukua kilichobaki upande wake, kete zake huenda kwa mnunuzi; kwa shimo lililouzwa nusu, nusu yake, bila kuhesabu baki.</translation>
    </message>
    <message>
        <source>You lose the match once you have sold %1.</source>
        <translation>Unashindwa mechi ukishauza %1.</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>kwa mwendo wa saa</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>kinyume cha mwendo wa saa</translation>
    </message>
    <message>
        <source>along your track</source>
        <translation>kwa kufuata njia yako</translation>
    </message>
    <message>
        <source>along its mirror image</source>
        <translation>kwa kufuata taswira yake ya kioo</translation>
    </message>
    <message>
        <source>backwards along the track</source>
        <translation>kinyume cha njia</translation>
    </message>
    <message>
        <source>Sow the seeds one at a time into the pits that follow, going %1.</source>
        <translation>Sambaza kete moja moja katika mashimo yanayofuata, %1.</translation>
    </message>
    <message>
        <source>You choose the direction for each move.</source>
        <translation>Unachagua mwelekeo kwa kila hatua.</translation>
    </message>
    <message>
        <source>If you start from %1, you must go %2.</source>
        <translation>Ukianzia %1, lazima uende %2.</translation>
    </message>
    <message>
        <source>From a pit that is both, you choose.</source>
        <translation>Kutoka shimo la aina zote mbili, unachagua.</translation>
    </message>
    <message>
        <source>From any other pit, you choose.</source>
        <translation>Kutoka shimo jingine lolote, unachagua.</translation>
    </message>
    <message>
        <source>The first time that you have this choice, you make it for good; your opponent chooses separately.</source>
        <translation>Mara ya kwanza unapopata hiari hii, uchaguzi wako ni wa kudumu; mpinzani wako huchagua kivyake.</translation>
    </message>
    <message>
        <source>The first player to have this choice makes it for both, and for good.</source>
        <translation>Mchezaji wa kwanza kupata hiari hii huchagua kwa wote wawili, na uchaguzi huo ni wa kudumu.</translation>
    </message>
    <message>
        <source>The choice is made afresh in each round.</source>
        <translation>Uchaguzi hufanywa upya katika kila raundi.</translation>
    </message>
    <message>
        <source>The direction holds for the whole move.</source>
        <translation>Mwelekeo huo hudumu kwa hatua nzima.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap, and you go on, lap after lap, until a last seed falls in an empty pit.</source>
        <translation>Kila usambazaji ni mzunguko mmoja, na unaendelea, mzunguko baada ya mzunguko, hadi kete ya mwisho iangukie shimo tupu.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap, and you go on for as long as that happens.</source>
        <translation>Kila usambazaji ni mzunguko mmoja, na unaendelea maadamu hilo linatokea.</translation>
    </message>
    <message>
        <source>You never sow on from a pit that was empty.</source>
        <translation>Huendelei kamwe kutoka shimo lililokuwa tupu.</translation>
    </message>
    <message>
        <source>You never sow on from an end pit.</source>
        <translation>Huendelei kamwe kutoka shimo la nchani.</translation>
    </message>
    <message>
        <source>When your last seed has fallen, pick up all the seeds in the next pit and sow on from there.</source>
        <translation>Kete yako ya mwisho ikishaanguka, chota kete zote za shimo linalofuata na uendelee kusambaza.</translation>
    </message>
    <message>
        <source>If %1, pick up all the seeds in the next pit and sow on from there.</source>
        <translation>Ikiwa %1, chota kete zote za shimo linalofuata na uendelee kusambaza.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. You cannot sow on when the next pit is empty.</source>
        <translation>Kila usambazaji ni mzunguko mmoja. Huwezi kuendelea shimo linalofuata likiwa tupu.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. You cannot sow on when the next pit is empty, or is an end pit.</source>
        <translation>Kila usambazaji ni mzunguko mmoja. Huwezi kuendelea shimo linalofuata likiwa tupu, au likiwa la nchani.</translation>
    </message>
    <message>
        <source>A move is a single sowing, or lap, unless a capture carries it on.</source>
        <translation>Hatua ni usambazaji mmoja tu, yaani mzunguko mmoja, isipokuwa kula kuiendeleze.</translation>
    </message>
    <message>
        <source>If the last seed captures, follow the rule for that capture instead.</source>
        <translation>Ikiwa kete ya mwisho inakula, fuata kanuni ya ulaji huo badala yake.</translation>
    </message>
    <message>
        <source>If %1, pick up all the seeds where it fell and sow on from there.</source>
        <translation>Ikiwa %1, chota kete zote za shimo ilimoangukia na uendelee kusambaza.</translation>
    </message>
    <message>
        <source>A move is a single sowing: you never pick up a second pit.</source>
        <translation>Hatua ni usambazaji mmoja tu: huchoti shimo la pili kamwe.</translation>
    </message>
    <message>
        <source>If you have enough seeds to go right round, sow into the pit that you emptied like any other.</source>
        <translation>Ukiwa na kete za kutosha kuzunguka kabisa, tia kete katika shimo ulilochota kama mengine.</translation>
    </message>
    <message>
        <source>If you have enough seeds to go right round, pass over the pit that you emptied.</source>
        <translation>Ukiwa na kete za kutosha kuzunguka kabisa, ruka shimo ulilochota.</translation>
    </message>
    <message>
        <source>Whenever you sow, the first seed goes back into the pit that you emptied. A single seed, though, moves on to the next pit.</source>
        <translation>Kila unaposambaza, kete ya kwanza hurudi katika shimo ulilochota. Lakini kete iliyo peke yake huhamia shimo linalofuata.</translation>
    </message>
    <message>
        <source>Whenever you sow, the first seed goes back into the pit that you emptied, even if it is the only one.</source>
        <translation>Kila unaposambaza, kete ya kwanza hurudi katika shimo ulilochota, hata ikiwa peke yake.</translation>
    </message>
    <message>
        <source>Players call a pit with so many seeds “%1”.</source>
        <translation>Wachezaji huliita shimo lenye kete nyingi hivyo “%1”.</translation>
    </message>
    <message>
        <source>When you are due to sow on from %1, you may choose to end your turn instead.</source>
        <translation>Unapopaswa kuendelea kutoka %1, unaweza kuchagua kumaliza zamu yako badala yake.</translation>
    </message>
    <message>
        <source>Whenever you sow from %1, you may go the other way, but only if the last of those seeds then captures.</source>
        <translation>Kila unaposambaza kutoka %1, unaweza kwenda kinyume, lakini ikiwa tu ya mwisho kati ya kete hizo itakula.</translation>
    </message>
    <message>
        <source>After that, sowing goes the usual way again.</source>
        <translation>Baada ya hapo, usambazaji hurudia mwelekeo wa kawaida.</translation>
    </message>
    <message>
        <source>Leave %1 empty.</source>
        <translation>Acha %1 tupu.</translation>
    </message>
    <message>
        <source>Put %1 in each pit of %2.</source>
        <translation>Weka %1 katika kila shimo la %2.</translation>
    </message>
    <message>
        <source>Put %1 in each of the %2 on the left of %3, and leave the rest of it empty.</source>
        <translation>Weka %1 katika kila moja ya %2 ya kushoto ya %3, na uache mengine matupu.</translation>
    </message>
    <message>
        <source>Put %1 in each of the %2 on the right of %3, and leave the rest of it empty.</source>
        <translation>Weka %1 katika kila moja ya %2 ya kulia ya %3, na uache mengine matupu.</translation>
    </message>
    <message>
        <source>From left to right, put %1 seeds in the pits of %2.</source>
        <translation>Kutoka kushoto kwenda kulia, weka kete %1 katika mashimo ya %2.</translation>
    </message>
    <message>
        <source>The pits from %1 to %2 begin with %3 seeds.</source>
        <translation>Mashimo kuanzia %1 hadi %2 huanza na kete %3.</translation>
    </message>
    <message>
        <source>Your opponent does the same, from their side of the board.</source>
        <translation>Mpinzani wako hufanya vivyo hivyo, kutoka upande wake wa ubao.</translation>
    </message>
    <message>
        <source>Each player has %1.</source>
        <translation>Kila mchezaji ana %1.</translation>
    </message>
    <message>
        <source>South has %1, and North has %2.</source>
        <translation>Kusini ana %1, na Kaskazini ana %2.</translation>
    </message>
    <message>
        <source>Before play, lay yours out on your side in any way you like.</source>
        <translation>Kabla ya kucheza, panga zako upande wako jinsi upendavyo.</translation>
    </message>
    <message>
        <source>South lays out first, and then North.</source>
        <translation>Kusini hupanga kwanza, kisha Kaskazini.</translation>
    </message>
    <message>
        <source>Put %1 in each pit of the two rows.</source>
        <translation>Weka %1 katika kila shimo la safu zote mbili.</translation>
    </message>
    <message>
        <source>To begin, each player sows the pit furthest from their own store, so that its last seed falls in the store.</source>
        <translation>Kwa kuanzia, kila mchezaji husambaza shimo lililo mbali zaidi na ghala lake, hivyo kete ya mwisho huangukia ghalani.</translation>
    </message>
    <message>
        <source>When both have stopped, whoever stopped first moves, and from then on the players take turns.</source>
        <translation>Wote wakishasimama, aliyesimama kwanza hucheza, na tangu hapo wachezaji hupokezana zamu.</translation>
    </message>
    <message>
        <source>Only the first round begins with a race.</source>
        <translation>Raundi ya kwanza tu ndiyo huanza kwa mbio.</translation>
    </message>
    <message>
        <source>Put %1 in each pit.</source>
        <translation>Weka %1 katika kila shimo.</translation>
    </message>
    <message>
        <source>Put one %1 in each end pit: it is never sown, and is worth %2 to whoever captures that pit.</source>
        <translation>Weka %1 katika kila shimo la nchani: si kwa kusambazwa, bali humpa anayekula shimo hilo thamani ya %2.</translation>
    </message>
    <message>
        <source>%1 begins with %2 in store.</source>
        <translation>%1 huanza na %2 ghalani.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>katika %1</translation>
    </message>
    <message>
        <source>in %1 (other than the two at its ends)</source>
        <translation>katika %1 (isipokuwa mawili ya nchani)</translation>
    </message>
    <message>
        <source>at the far left of %1</source>
        <translation>kushoto kabisa mwa %1</translation>
    </message>
    <message>
        <source>at the far right of %1</source>
        <translation>kulia kabisa mwa %1</translation>
    </message>
    <message>
        <source>in %1 (other than the one on your far right)</source>
        <translation>katika %1 (isipokuwa lililo kulia kwako kabisa)</translation>
    </message>
    <message>
        <source>in %1 (other than the one on your far left)</source>
        <translation>katika %1 (isipokuwa lililo kushoto kwako kabisa)</translation>
    </message>
    <message>
        <source>among the %1 on your left in %2</source>
        <translation>kati ya %1 ya kushoto kwako katika %2</translation>
    </message>
    <message>
        <source>among the %1 on your right in %2</source>
        <translation>kati ya %1 ya kulia kwako katika %2</translation>
    </message>
    <message>
        <source>among your %1 leftmost</source>
        <translation>kati ya yako %1 ya kushoto kabisa</translation>
    </message>
    <message>
        <source>among your %1 rightmost</source>
        <translation>kati ya yako %1 ya kulia kabisa</translation>
    </message>
    <message>
        <source>in the %1 columns on your left, on either side of the board</source>
        <translation>katika safu wima %1 za kushoto kwako, upande wowote wa ubao</translation>
    </message>
    <message>
        <source>in the %1 columns on your right, on either side of the board</source>
        <translation>katika safu wima %1 za kulia kwako, upande wowote wa ubao</translation>
    </message>
    <message>
        <source>one of your %1 leftmost pits</source>
        <translation>mojawapo ya mashimo yako %1 ya kushoto kabisa</translation>
    </message>
    <message>
        <source>one of your %1 rightmost pits</source>
        <translation>mojawapo ya mashimo yako %1 ya kulia kabisa</translation>
    </message>
    <message>
        <source>the leftmost pit of %1</source>
        <translation>shimo la kushoto kabisa la %1</translation>
    </message>
    <message>
        <source>the rightmost pit of %1</source>
        <translation>shimo la kulia kabisa la %1</translation>
    </message>
    <message>
        <source>marked %1</source>
        <translation>lenye alama %1</translation>
    </message>
    <message>
        <source>marked %1 (for North, %2)</source>
        <translation>lenye alama %1 (kwa Kaskazini, %2)</translation>
    </message>
    <message>
        <source>at either end of %1</source>
        <translation>katika ncha yoyote ya %1</translation>
    </message>
    <message>
        <source>your row</source>
        <translation>safu yako</translation>
    </message>
    <message>
        <source>your opponent&apos;s row</source>
        <translation>safu ya mpinzani</translation>
    </message>
    <message>
        <source>your inner row</source>
        <translation>safu yako ya ndani</translation>
    </message>
    <message>
        <source>your opponent&apos;s inner row</source>
        <translation>safu ya ndani ya mpinzani</translation>
    </message>
    <message>
        <source>your outer row</source>
        <translation>safu yako ya nje</translation>
    </message>
    <message>
        <source>your opponent&apos;s outer row</source>
        <translation>safu ya nje ya mpinzani</translation>
    </message>
    <message>
        <source>your middle row</source>
        <translation>safu yako ya kati</translation>
    </message>
    <message>
        <source>your opponent&apos;s middle row</source>
        <translation>safu ya kati ya mpinzani</translation>
    </message>
    <message>
        <source>your row %1 from the centre</source>
        <translation>safu yako ya %1 kutoka katikati</translation>
    </message>
    <message>
        <source>your opponent&apos;s row %1 from the centre</source>
        <translation>safu ya %1 ya mpinzani kutoka katikati</translation>
    </message>
    <message>
        <source>on your side</source>
        <translation>upande wako</translation>
    </message>
    <message>
        <source>on your opponent&apos;s side</source>
        <translation>upande wa mpinzani</translation>
    </message>
    <message>
        <source>an empty pit</source>
        <translation>shimo tupu</translation>
    </message>
    <message>
        <source>a pit</source>
        <translation>shimo</translation>
    </message>
    <message>
        <source>%1 that is empty or holds %2</source>
        <translation>%1 lililo tupu au lililo na %2</translation>
    </message>
    <message>
        <source>%1 that holds %2</source>
        <translation>%1 lililo na %2</translation>
    </message>
    <message>
        <source>%1 brings %2 to %3</source>
        <translation>%1 inafanya %2 liwe na %3</translation>
    </message>
    <message>
        <source>your last seed</source>
        <translation>kete yako ya mwisho</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Kanuni</translation>
    </message>
    <message>
        <source>The two end pits of your front row are the kichwa, and the pits next to them the kimbi.</source>
        <translation>Mashimo mawili ya nchani mwa safu yako ya mbele ni vichwa, na yanayofuatana nayo ni kimbi.</translation>
    </message>
    <message>
        <source>Put %1 in your house and two in each of the two pits to its right, and keep %2 in hand.</source>
        <translation>Weka %1 nyumbani mwako na mbili katika kila moja ya mashimo mawili ya kulia kwake, na ubaki na %2 mkononi.</translation>
    </message>
    <message>
        <source>Put one seed in each pit of your front row, and keep %1 in hand.</source>
        <translation>Weka kete moja katika kila shimo la safu yako ya mbele, na ubaki na %1 mkononi.</translation>
    </message>
    <message>
        <source>Put one seed in each pit of your front row but the two kichwa, and keep %1 in hand.</source>
        <translation>Weka kete moja katika kila shimo la safu yako ya mbele isipokuwa vichwa viwili, na ubaki na %1 mkononi.</translation>
    </message>
    <message>
        <source>While you have seeds in hand, you must begin with a capture if you can; afterwards you need not.</source>
        <translation>Ukiwa na kete mkononi, lazima uanze kwa kula ukiweza; baadaye si lazima.</translation>
    </message>
    <message>
        <source>A move that does not begin with one is a takata. While you have seeds in hand it may still capture as it goes on, but never afterwards.</source>
        <translation>Hatua isiyoanza hivyo ni takata. Ukiwa na kete mkononi bado inaweza kula inapoendelea, lakini baadaye haiwezi kamwe.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. Your move ends when a last seed falls in an empty pit. The exceptions are below.</source>
        <translation>Kila usambazaji ni mzunguko mmoja. Hatua yako huisha kete ya mwisho inapoangukia shimo tupu. Hali za pekee ziko hapa chini.</translation>
    </message>
    <message>
        <source>If you cannot capture, add your seed, pick up that pit and sow it either way.</source>
        <translation>Usipoweza kula, tia kete yako, chota shimo hilo na usambaze upande wowote.</translation>
    </message>
    <message>
        <source>You may not choose your house while another front pit holds seeds.</source>
        <translation>Huruhusiwi kuchagua nyumba yako wakati shimo jingine la mbele lina kete.</translation>
    </message>
    <message>
        <source>A takata of namua may always start from a single seed.</source>
        <translation>Takata ya namua inaweza daima kuanzia kete moja.</translation>
    </message>
    <message>
        <source>A takata of namua may start from a single seed only if no front pit but your house holds more.</source>
        <translation>Takata ya namua inaweza kuanzia kete moja ikiwa tu hakuna shimo la mbele, ila nyumba yako, lenye zaidi.</translation>
    </message>
    <message>
        <source>After a capture at a kichwa or kimbi, start from that end of the row. Elsewhere, start from the end that keeps your direction.</source>
        <translation>Ukila kwenye kichwa au kimbi, anzia ncha hiyo ya safu. Kwingine, anzia ncha inayodumisha mwelekeo wako.</translation>
    </message>
    <message>
        <source>Your house is gone for good, and is an ordinary pit, once it has been picked up or captured.</source>
        <translation>Nyumba yako hutoweka kabisa, na kuwa shimo la kawaida, ikishachotwa au kuliwa.</translation>
    </message>
    <message>
        <source>Your house is gone for good, and is an ordinary pit, once it has been picked up, taxed or captured.</source>
        <translation>Nyumba yako hutoweka kabisa, na kuwa shimo la kawaida, ikishachotwa, kutozwa kodi au kuliwa.</translation>
    </message>
    <message>
        <source>If a last seed falls in your house with nothing to capture, you choose: stop, or pick up the house and sow on, which is called safari.</source>
        <translation>Kete ya mwisho ikiangukia nyumbani mwako bila cha kula, unachagua: kusimama, au kuchota nyumba na kuendelea kusambaza, yaani safari.</translation>
    </message>
    <message>
        <source>If a takata of namua has to start from a house of %1 or more, the house is taxed: add your seed, and then take out and sow only two.</source>
        <translation>Takata ya namua ikilazimika kuanzia nyumba yenye %1 au zaidi, nyumba hutozwa kodi: tia kete yako, kisha toa na usambaze mbili tu.</translation>
    </message>
    <message>
        <source>Begin each move by picking up a pit of yours that holds at least two seeds.</source>
        <translation>Anza kila hatua kwa kuchota shimo lako lenye angalau kete mbili.</translation>
    </message>
    <message>
        <source>The move begins with a capture if the last falls in an occupied front pit that faces seeds.</source>
        <translation>Hatua huanza kwa kula ikiwa ya mwisho inaangukia shimo la mbele lenye kete lililo mkabala na kete.</translation>
    </message>
    <message>
        <source>In mtaji, a takata must start from your house if you still have it.</source>
        <translation>Katika mtaji, takata lazima ianzie nyumbani mwako ikiwa bado unayo.</translation>
    </message>
    <message>
        <source>The seeds are rearranged.</source>
        <translation>Kete zinapangwa upya.</translation>
    </message>
    <message>
        <source>What was captured is left in %1.</source>
        <translation>Zilizoliwa zinaachwa katika %1.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>Kutoka %1 hadi %2: %3.</translation>
    </message>
    <message>
        <source>%1 may now capture, or sow on.</source>
        <translation>Sasa %1 anaweza kula, au kuendelea kusambaza.</translation>
    </message>
    <message>
        <source>%1 marks %2.</source>
        <translation>%1 anatia alama %2.</translation>
    </message>
    <message>
        <source>%1 turns the board round.</source>
        <translation>%1 anageuza ubao.</translation>
    </message>
    <message>
        <source>%1 leaves the board as it is.</source>
        <translation>%1 anaacha ubao ulivyo.</translation>
    </message>
    <message>
        <source>%1 takes over %2.</source>
        <translation>%1 anateka %2.</translation>
    </message>
    <message>
        <source>It is the first to end there, so it takes nothing.</source>
        <translation>Ndiyo ya kwanza kuishia hapo, kwa hiyo haili kitu.</translation>
    </message>
    <message>
        <source>%1 is to move. After %2, the board is just as it is now.</source>
        <translation>Ni zamu ya %1. Baada ya %2, ubao unakuwa kama ulivyo sasa.</translation>
    </message>
    <message>
        <source>%1 is to move, and %2 would still be going after %3 laps.</source>
        <translation>Ni zamu ya %1, na %2 ingekuwa bado inaendelea baada ya mizunguko %3.</translation>
    </message>
    <message>
        <source>This is a game for one. The board is a loop of %1 and a store.</source>
        <translation>Huu ni mchezo wa mtu mmoja. Ubao ni mzingo wa %1 na ghala.</translation>
    </message>
    <message>
        <source>Your side is the left-hand half of both rows.</source>
        <translation>Upande wako ni nusu ya kushoto ya safu zote mbili.</translation>
    </message>
    <message>
        <source>At each end lies one more pit, and the one on your right is part of your side.</source>
        <translation>Kila ncha ina shimo moja zaidi, na la kulia kwako ni sehemu ya upande wako.</translation>
    </message>
    <message>
        <source>At each end lies one more pit, and the one on your left is part of your side.</source>
        <translation>Kila ncha ina shimo moja zaidi, na la kushoto kwako ni sehemu ya upande wako.</translation>
    </message>
    <message>
        <source>Each player also has a store, for seeds that are off the board.</source>
        <translation>Kila mchezaji pia ana ghala, kwa kete zilizo nje ya ubao.</translation>
    </message>
    <message>
        <source>Drop a seed into the store as you pass it.</source>
        <translation>Tia kete ghalani unapolipita.</translation>
    </message>
    <message>
        <source>the seeds opposite that empty pit</source>
        <translation>kete zilizo mkabala na shimo hilo tupu</translation>
    </message>
    <message>
        <source>the seeds of every pit that %1</source>
        <translation>kete za kila shimo ambalo %1</translation>
    </message>
    <message>
        <source>the seeds of the pit just before it and of the pit just after, each if it %1</source>
        <translation>kete za shimo linalotangulia na la kufuata, kila moja ikiwa %1</translation>
    </message>
    <message>
        <source>the seeds of one pit, just before it or just after, that %1</source>
        <translation>kete za shimo moja, linalotangulia au kufuata, ambalo %1</translation>
    </message>
    <message>
        <source>the seeds opposite each pit that is captured</source>
        <translation>kete zilizo mkabala na kila shimo linaloliwa</translation>
    </message>
    <message>
        <source>those of the pits after the one opposite, one after another, for as long as each %1</source>
        <translation>za mashimo yanayofuata la mkabala, moja baada ya jingine, maadamu kila moja %1</translation>
    </message>
    <message>
        <source>those of the pits before the one opposite, one after another, for as long as each %1</source>
        <translation>za mashimo yanayotangulia la mkabala, moja baada ya jingine, maadamu kila moja %1</translation>
    </message>
    <message>
        <source>those opposite each empty pit of yours that follows, for as long as there are any to take</source>
        <translation>zilizo mkabala na kila shimo lako tupu linalofuata, maadamu zipo za kula</translation>
    </message>
    <message>
        <source>all the seeds that face the pit from which yours came</source>
        <translation>kete zote zilizo mkabala na shimo ilikotoka yako</translation>
    </message>
    <message>
        <source>you may choose to capture %1, instead of sowing on</source>
        <translation>unaweza kuchagua kula %1, badala ya kuendelea kusambaza</translation>
    </message>
    <message>
        <source>nothing is captured</source>
        <translation>hakuna kinacholiwa</translation>
    </message>
    <message>
        <source>you claim both that pit and the one before it</source>
        <translation>unatwaa shimo hilo na linalolitangulia</translation>
    </message>
    <message>
        <source>The run takes no more than %1.</source>
        <translation>Mfululizo hauli zaidi ya %1.</translation>
    </message>
    <message>
        <source>None of these pits gives up more than %1.</source>
        <translation>Hakuna kati ya mashimo haya linalotoa zaidi ya %1.</translation>
    </message>
    <message>
        <source>The seeds of the two pits are shared evenly between them.</source>
        <translation>Kete za mashimo hayo mawili hugawanywa sawa kati yake.</translation>
    </message>
    <message>
        <source>If both will do, you choose which.</source>
        <translation>Yote mawili yakifaa, wewe unachagua.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them instead of that pit&apos;s own, starting in that pit.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: zisambaze badala ya za shimo hilo, ukianzia shimo hilo.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, starting in the next pit.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: zisambaze mara moja, ukianzia shimo linalofuata.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, starting in the pit where your last seed fell.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: zisambaze mara moja, ukianzia shimo ilimoangukia kete yako ya mwisho.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: look back to the nearest empty pit, and sow them at once, starting in the pit after it.</source>
        <translation>Kete zilizoliwa hubaki mchezoni: rudi nyuma hadi shimo tupu la karibu, na uzisambaze mara moja ukianzia shimo linalolifuata.</translation>
    </message>
    <message>
        <source>When the move is over, you move again.</source>
        <translation>Hatua ikiisha, unacheza tena.</translation>
    </message>
    <message>
        <source>You then move again, but only once in a turn.</source>
        <translation>Kisha unacheza tena, lakini mara moja tu katika zamu.</translation>
    </message>
    <message>
        <source>You then move again, and must set off in the opposite direction.</source>
        <translation>Kisha unacheza tena, na lazima uanze kwa mwelekeo wa kinyume.</translation>
    </message>
    <message>
        <source>A marked pit cannot be chosen.</source>
        <translation>Shimo lenye alama haliwezi kuchaguliwa.</translation>
    </message>
    <message>
        <source>Every seed that is sown into a pit after you have claimed it goes to your store.</source>
        <translation>Kila kete inayotiwa shimoni baada ya wewe kulitwaa huenda ghalani mwako.</translation>
    </message>
    <message>
        <source>The first last seed that could capture from a claimed pit takes nothing, and ends the turn. Later ones capture as usual.</source>
        <translation>Kete ya mwisho inayoweza kula kutoka shimo lililotwaliwa kwa mara ya kwanza haili kitu, na humaliza zamu. Zinazofuata hula kama kawaida.</translation>
    </message>
    <message>
        <source>your move ends with %1 anywhere on the board</source>
        <translation>hatua yako inaisha kukiwa na %1 popote ubaoni</translation>
    </message>
    <message>
        <source>you are about to pick up %1</source>
        <translation>unakaribia kuchota %1</translation>
    </message>
    <message>
        <source>the pit before it</source>
        <translation>shimo linalotangulia</translation>
    </message>
    <message>
        <source>the facing part of its column</source>
        <translation>sehemu ya mkabala ya safu wima yake</translation>
    </message>
    <message>
        <source>that pit then holds as many seeds as your opponent&apos;s odd number for the round</source>
        <translation>shimo hilo linakuwa na kete sawa na baki la mpinzani wako kwa raundi hiyo</translation>
    </message>
    <message>
        <source>this move has been to your opponent&apos;s side</source>
        <translation>hatua hii imefika upande wa mpinzani</translation>
    </message>
    <message>
        <source>this move has never left your side</source>
        <translation>hatua hii haijatoka upande wako</translation>
    </message>
    <message>
        <source>every seed of this move has fallen in a pit %1</source>
        <translation>kila kete ya hatua hii imeangukia shimo %1</translation>
    </message>
    <message>
        <source>you have sown into it in this move</source>
        <translation>umetia kete humo katika hatua hii</translation>
    </message>
    <message>
        <source>that pit was empty</source>
        <translation>shimo hilo lilikuwa tupu</translation>
    </message>
    <message>
        <source>this is the first lap of your move</source>
        <translation>huu ni mzunguko wa kwanza wa hatua yako</translation>
    </message>
    <message>
        <source>the seeds came from your store</source>
        <translation>kete zimetoka ghalani mwako</translation>
    </message>
    <message>
        <source>any number of seeds but %1</source>
        <translation>idadi yoyote ya kete isipokuwa %1</translation>
    </message>
    <message>
        <source>you have picked it up in this move</source>
        <translation>umelichota katika hatua hii</translation>
    </message>
    <message>
        <source>this sowing has already been right round the board</source>
        <translation>usambazaji huu umeshazunguka ubao wote</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1 ikiwa %2</translation>
    </message>
    <message>
        <source>As you sow, always pass over %1.</source>
        <translation>Unaposambaza, ruka daima %1.</translation>
    </message>
    <message>
        <source>Every seed but your last passes over %1.</source>
        <translation>Kila kete isipokuwa ya mwisho huruka %1.</translation>
    </message>
    <message>
        <source>Your last seed passes over %1.</source>
        <translation>Kete yako ya mwisho huruka %1.</translation>
    </message>
    <message>
        <source>It falls in the very next pit, whatever that holds.</source>
        <translation>Huangukia shimo linalofuata, liwe na kete ngapi.</translation>
    </message>
    <message>
        <source>A last seed that has done so ends your turn where it falls.</source>
        <translation>Kete ya mwisho iliyoruka hivyo humaliza zamu yako inapoangukia.</translation>
    </message>
    <message>
        <source>Each pit gets %1 at a time, or what is left in your hand.</source>
        <translation>Kila shimo hupata %1 kwa mara moja, au zilizobaki mkononi mwako.</translation>
    </message>
    <message>
        <source>The first pits of the move get %1 seeds in turn, and any others get one each.</source>
        <translation>Mashimo ya kwanza ya hatua hupata kete %1 kwa mfuatano, na mengine hupata moja kila shimo.</translation>
    </message>
    <message>
        <source>For each move you choose how many seeds fall in each pit: one by one, two by two, and so on.</source>
        <translation>Kwa kila hatua unachagua ni kete ngapi zianguke katika kila shimo: moja moja, mbili mbili, na kadhalika.</translation>
    </message>
    <message>
        <source>You choose, pit by pit, how many of the seeds to drop. Each pit gets at least one.</source>
        <translation>Unachagua, shimo kwa shimo, utie kete ngapi. Kila shimo hupata angalau moja.</translation>
    </message>
    <message>
        <source>An empty pit gets two seeds, and any other gets one.</source>
        <translation>Shimo tupu hupata kete mbili, na jingine lolote moja.</translation>
    </message>
    <message>
        <source>Seeds never cross to your opponent&apos;s side: at the end of yours they go into your store, and your turn ends.</source>
        <translation>Kete hazivuki kamwe kwenda upande wa mpinzani: mwishoni mwa upande wako huingia ghalani mwako, na zamu yako huisha.</translation>
    </message>
    <message>
        <source>Your side is wherever your seeds are, and it moves round the board with them.</source>
        <translation>Upande wako ni pale zilipo kete zako, nao huzunguka ubao pamoja nazo.</translation>
    </message>
    <message>
        <source>When a seed of yours falls among your opponent&apos;s, that pit and all its seeds become yours.</source>
        <translation>Kete yako ikiangukia kati ya za mpinzani, shimo hilo na kete zake zote huwa zako.</translation>
    </message>
    <message>
        <source>When you have only one seed left, it leaps ahead until it reaches %1.</source>
        <translation>Ukibaki na kete moja tu, huruka mbele hadi ifikie %1.</translation>
    </message>
    <message>
        <source>Play stops when one player has no seeds and the other has none to spare.</source>
        <translation>Mchezo husimama mchezaji mmoja akiwa hana kete na mwingine hana ya ziada.</translation>
    </message>
    <message>
        <source>Play stops as soon as either player has nothing but single seeds on their side.</source>
        <translation>Mchezo husimama mara mchezaji yeyote anapobaki na kete mojamoja tu upande wake.</translation>
    </message>
    <message>
        <source>You win by bringing every seed into the store. If your turn ends before that, you have lost.</source>
        <translation>Unashinda kwa kuingiza kete zote ghalani. Zamu yako ikiisha kabla ya hapo, umeshindwa.</translation>
    </message>
    <message>
        <source>You lose unless, when your turn comes, there is %1.</source>
        <translation>Unashindwa isipokuwa, zamu yako ifikapo, kuna %1.</translation>
    </message>
    <message>
        <source>Play stops as soon as a player has won %1.</source>
        <translation>Mchezo husimama mara mchezaji anapopata %1.</translation>
    </message>
    <message>
        <source>If your side is empty on your turn, your opponent must move one of their seeds into your first pit, unless it is their last.</source>
        <translation>Upande wako ukiwa mtupu zamu yako ifikapo, mpinzani lazima ahamishie kete yake moja kwenye shimo lako la kwanza, isipokuwa ikiwa ndiyo yake ya mwisho.</translation>
    </message>
    <message>
        <source>The same happens after %1 moves in a row that add nothing to a store.</source>
        <translation>Ndivyo pia baada ya hatua %1 mfululizo zisizoongeza kitu ghalani.</translation>
    </message>
    <message>
        <source>The same happens once %1 moves have been played.</source>
        <translation>Ndivyo pia hatua %1 zikishachezwa.</translation>
    </message>
    <message>
        <source>You need %1 in store to win. If neither player has so many, the game is a draw.</source>
        <translation>Unahitaji %1 ghalani ili kushinda. Kama hakuna mwenye idadi hiyo, mchezo ni sare.</translation>
    </message>
    <message>
        <source>You play alone. Your aim is to sow every seed into the store without a break.</source>
        <translation>Unacheza peke yako. Lengo lako ni kusambaza kete zote hadi ghalani bila kukatiza.</translation>
    </message>
    <message>
        <source>But if that player has captured at least half of all the seeds, the game is a draw.</source>
        <translation>Lakini ikiwa mchezaji huyo amekula angalau nusu ya kete zote, mchezo ni sare.</translation>
    </message>
    <message>
        <source>On your turn, choose %1, and %2.</source>
        <translation>Katika zamu yako, chagua %1, kisha %2.</translation>
    </message>
    <message>
        <source>You may not choose %1.</source>
        <translation>Huruhusiwi kuchagua %1.</translation>
    </message>
    <message>
        <source>It is allowed if the sowing first crosses to your opponent&apos;s side.</source>
        <translation>Inaruhusiwa ikiwa usambazaji unavuka kwanza upande wa mpinzani.</translation>
    </message>
    <message>
        <source>It is allowed if you have no other move.</source>
        <translation>Inaruhusiwa ikiwa huna hatua nyingine.</translation>
    </message>
    <message>
        <source>it has not been picked up yet</source>
        <translation>halijachotwa bado</translation>
    </message>
    <message>
        <source>%1, provided that %2</source>
        <translation>%1, mradi %2</translation>
    </message>
    <message>
        <source>%1 (it must be the furthest along of any such pits, in the order of sowing)</source>
        <translation>%1 (lazima liwe la mbele zaidi kati ya mashimo hayo, kwa mfuatano wa kusambaza)</translation>
    </message>
    <message>
        <source>%1 (it must be one of the fullest)</source>
        <translation>%1 (lazima liwe mojawapo ya yaliyojaa zaidi)</translation>
    </message>
    <message>
        <source>%1 (it must be the one at the rear of your line of seeds)</source>
        <translation>%1 (lazima liwe la nyuma kabisa katika msafara wa kete zako)</translation>
    </message>
    <message>
        <source>%1 (after your first move of a round, it must always be that same pit)</source>
        <translation>%1 (baada ya hatua yako ya kwanza ya raundi, lazima liwe shimo hilohilo daima)</translation>
    </message>
    <message>
        <source>Once you have played a pit, it rests: you may not play it again until your opponent has sown into it.</source>
        <translation>Ukishacheza shimo, hupumzika: huruhusiwi kulicheza tena hadi mpinzani atie kete humo.</translation>
    </message>
    <message>
        <source>Instead of sowing the seeds, you may put them all together into %1.</source>
        <translation>Badala ya kusambaza kete, unaweza kuziweka zote pamoja katika %1.</translation>
    </message>
    <message>
        <source>Do not sow the seeds: put them all together into %1.</source>
        <translation>Usisambaze kete: ziweke zote pamoja katika %1.</translation>
    </message>
    <message>
        <source>You can do so only if %1.</source>
        <translation>Unaweza kufanya hivyo ikiwa tu %1.</translation>
    </message>
    <message>
        <source>From %1, they may not go into the pit opposite.</source>
        <translation>Kutoka %1, haziruhusiwi kwenda shimo la mkabala.</translation>
    </message>
    <message>
        <source>An extra move cannot be played in this way.</source>
        <translation>Hatua ya ziada haiwezi kuchezwa hivi.</translation>
    </message>
    <message>
        <source>Instead of choosing a pit, you may take as many seeds as you like from your store and sow them, starting in %1.</source>
        <translation>Badala ya kuchagua shimo, unaweza kutoa kete kadiri upendavyo ghalani mwako na kuzisambaza, ukianzia %1.</translation>
    </message>
    <message>
        <source>Instead of choosing a pit, you may take all the seeds from your store and sow them, starting in %1.</source>
        <translation>Badala ya kuchagua shimo, unaweza kutoa kete zote ghalani mwako na kuzisambaza, ukianzia %1.</translation>
    </message>
    <message>
        <source>They capture nothing, and your turn ends with the last of them.</source>
        <translation>Hazili kitu, na zamu yako huisha na ya mwisho.</translation>
    </message>
    <message>
        <source>If they more than fill your row, you may choose to go on without passing over any pit.</source>
        <translation>Zikizidi safu yako, unaweza kuchagua kuendelea bila kuruka shimo lolote.</translation>
    </message>
    <message>
        <source>row %1 from you</source>
        <translation>safu ya %1 kutoka kwako</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 katika %2</translation>
    </message>
    <message>
        <source>Rearrange the seeds so that, from your left, there are %1.</source>
        <translation>Panga kete upya ili, kuanzia kushoto kwako, ziwe %1.</translation>
    </message>
    <message>
        <source>Or else make them %1.</source>
        <translation>Au zifanye %1.</translation>
    </message>
    <message>
        <source>The seeds left over go to your store.</source>
        <translation>Kete zinazobaki huenda ghalani mwako.</translation>
    </message>
    <message>
        <source>With this you claim %1.</source>
        <translation>Kwa hivyo unatwaa %1.</translation>
    </message>
    <message>
        <source>Then play %1, as part of the same move.</source>
        <translation>Kisha cheza %1, katika hatua hiyohiyo.</translation>
    </message>
    <message>
        <source>pick up as many of its seeds as you like</source>
        <translation>chota kete zake kadiri upendavyo</translation>
    </message>
    <message>
        <source>pick up its seeds</source>
        <translation>chota kete zake</translation>
    </message>
    <message>
        <source>(no more than %1)</source>
        <translation>(zisizozidi %1)</translation>
    </message>
    <message>
        <source>but leave %1 behind, so long as one is left to sow</source>
        <translation>lakini acha %1, mradi ibaki moja ya kusambaza</translation>
    </message>
    <message>
        <source>The pit before it must be yours and hold seeds: pick those up too, and sow them with the rest.</source>
        <translation>Shimo linalotangulia lazima liwe lako na liwe na kete: zichote nazo, uzisambaze pamoja na nyingine.</translation>
    </message>
    <message>
        <source>If you play %1 while your opponent has only single seeds, pick those up too, and sow them with the rest.</source>
        <translation>Ukicheza %1 wakati mpinzani ana kete mojamoja tu, zichote nazo, uzisambaze pamoja na nyingine.</translation>
    </message>
    <message>
        <source>Instead of sowing, mark %1.</source>
        <translation>Badala ya kusambaza, tia alama %1.</translation>
    </message>
    <message>
        <source>Until you have %1 fewer than you began with</source>
        <translation>Hadi uwe umepungukiwa %1 kuliko ulivyoanza</translation>
    </message>
    <message>
        <source>Until the move in which you first play %1</source>
        <translation>Hadi hatua ambayo kwa mara ya kwanza unacheza %1</translation>
    </message>
    <message>
        <source>For as long as you have a move by these rules</source>
        <translation>Maadamu una hatua kwa sheria hizi</translation>
    </message>
    <message>
        <source>Until you have nothing but single seeds</source>
        <translation>Hadi ubaki na kete mojamoja tu</translation>
    </message>
    <message>
        <source>Until neither player has anything but single seeds</source>
        <translation>Hadi wachezaji wote wawili wabaki na kete mojamoja tu</translation>
    </message>
    <message>
        <source>For the rest of the round</source>
        <translation>Kwa muda wote uliobaki wa raundi</translation>
    </message>
    <message>
        <source>When you play that pit, %1.</source>
        <translation>Unapocheza shimo hilo, %1.</translation>
    </message>
    <message>
        <source>You must choose %1, and %2.</source>
        <translation>Lazima uchague %1, kisha %2.</translation>
    </message>
    <message>
        <source>No pit is passed over.</source>
        <translation>Hakuna shimo linalorukwa.</translation>
    </message>
    <message>
        <source>Seeds go on from the end of your side to your opponent&apos;s, and not into your store.</source>
        <translation>Kete huendelea kutoka mwisho wa upande wako hadi wa mpinzani, wala haziingii ghalani mwako.</translation>
    </message>
    <message>
        <source>No lap may go the other way.</source>
        <translation>Hakuna mzunguko unaoruhusiwa kwenda kinyume.</translation>
    </message>
    <message>
        <source>Your opponent cannot capture from %1.</source>
        <translation>Mpinzani wako hawezi kula kutoka %1.</translation>
    </message>
    <message>
        <source>After the last of these stages you come back to this one, and so on for the rest of the game.</source>
        <translation>Baada ya kipindi cha mwisho kati ya hivi unarudi kwenye hiki, na kuendelea hivyo hadi mwisho wa mchezo.</translation>
    </message>
    <message>
        <source>The loser of a round starts the next. After a tie, the player who did not start it does.</source>
        <translation>Aliyeshindwa raundi huanza inayofuata. Baada ya sare, huanza yule ambaye hakuanza.</translation>
    </message>
    <message>
        <source>Any pit that is left empty is closed for that round, and both players pass over it.</source>
        <translation>Shimo lolote linalobaki tupu hufungwa kwa raundi hiyo, na wachezaji wote huliruka.</translation>
    </message>
    <message>
        <source>If you run short, the last few seeds go into the next pit.</source>
        <translation>Ukipungukiwa, kete chache za mwisho huingia shimo linalofuata.</translation>
    </message>
    <message>
        <source>Your opponent then takes as many out of their own last pit. Each of these two pits, if it is no more than half full, is claimed by its owner.</source>
        <translation>Kisha mpinzani hutoa idadi hiyohiyo kutoka shimo lake la mwisho. Kila moja ya mashimo haya mawili, likiwa halijazidi nusu, hutwaliwa na mwenyewe.</translation>
    </message>
    <message>
        <source>Sowing then goes towards the loser&apos;s unfilled pits.</source>
        <translation>Kisha usambazaji huelekea mashimo yasiyojazwa ya aliyeshindwa.</translation>
    </message>
    <message>
        <source>Your opponent claims that pit. The seeds in it are your odd number for the round, and those that it lacks are your opponent&apos;s.</source>
        <translation>Mpinzani hulitwaa shimo hilo. Kete zilizomo ndizo baki lako kwa raundi hiyo, na zinazopungua ndizo baki la mpinzani.</translation>
    </message>
    <message>
        <source>After each round, fill your pits again from your store as they were at the start, %1.</source>
        <translation>Baada ya kila raundi, jaza tena mashimo yako kutoka ghalani kama yalivyokuwa mwanzoni, %1.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill stay in play.</source>
        <translation>Mashimo usiyoweza kujaza hubaki mchezoni.</translation>
    </message>
    <message>
        <source>A pit that you cannot fill is sown as usual, but nobody may play it or capture from it until it has filled up.</source>
        <translation>Shimo usiloweza kujaza hutiwa kete kama kawaida, lakini hakuna anayeruhusiwa kulicheza wala kula humo hadi lijae.</translation>
    </message>
    <message>
        <source>If you end a round with no seeds, you lose the match.</source>
        <translation>Ukimaliza raundi bila kete, unashindwa mechi.</translation>
    </message>
    <message>
        <source>After each round, the loser puts one seed in each pit of their side, and lays out the rest as they like.</source>
        <translation>Baada ya kila raundi, aliyeshindwa huweka kete moja katika kila shimo la upande wake, na kupanga zilizobaki apendavyo.</translation>
    </message>
    <message>
        <source>After each round, the loser lays out their seeds on their side as they like.</source>
        <translation>Baada ya kila raundi, aliyeshindwa hupanga kete zake upande wake apendavyo.</translation>
    </message>
    <message>
        <source>After each round, the loser fills their pits again as at the start, %1, for as long as their seeds last.</source>
        <translation>Baada ya kila raundi, aliyeshindwa hujaza tena mashimo yake kama mwanzoni, %1, hadi kete zake ziishe.</translation>
    </message>
    <message>
        <source>After each round, the loser fills as many whole pits as they can, %1, and keeps any odd seeds in store.</source>
        <translation>Baada ya kila raundi, aliyeshindwa hujaza mashimo mazima kadiri awezavyo, %1, na kuweka zinazobaki ghalani.</translation>
    </message>
    <message>
        <source>After each round, the loser fills their pits again, %1, but keeps back one seed for each pit still to come.</source>
        <translation>Baada ya kila raundi, aliyeshindwa hujaza tena mashimo yake, %1, lakini hubakiza kete moja kwa kila shimo linalofuata.</translation>
    </message>
    <message>
        <source>After each round, the loser spreads their seeds over their pits as evenly as they can, %1.</source>
        <translation>Baada ya kila raundi, aliyeshindwa hugawa kete zake katika mashimo yake kwa usawa kadiri awezavyo, %1.</translation>
    </message>
    <message>
        <source>The winner lays out the same on their own side, and keeps the rest in store.</source>
        <translation>Mshindi hupanga vivyo hivyo upande wake, na kuweka zilizobaki ghalani.</translation>
    </message>
    <message>
        <source>If the loser has fewer than %1, each side uses only %2.</source>
        <translation>Aliyeshindwa akiwa na chini ya %1, kila upande hutumia %2 tu.</translation>
    </message>
    <message>
        <source>If you end a round with fewer than %1, you lose the match.</source>
        <translation>Ukimaliza raundi na chini ya %1, unashindwa mechi.</translation>
    </message>
    <message>
        <source>The winner of a round scores a point for each seed of their lead. The next round begins as the first did, with its starter in South&apos;s place.</source>
        <translation>Mshindi wa raundi hupata pointi moja kwa kila kete anayoongoza. Raundi inayofuata huanza kama ya kwanza, anayeianza akiwa mahali pa Kusini.</translation>
    </message>
    <message>
        <source>The first player whose points reach %1 wins the match.</source>
        <translation>Mchezaji wa kwanza kufikisha pointi %1 hushinda mechi.</translation>
    </message>
    <message>
        <source>No claim lasts beyond its round.</source>
        <translation>Shimo lililotwaliwa halibaki hivyo baada ya raundi yake.</translation>
    </message>
    <message>
        <source>Sow the seeds into the pits that follow, going %1.</source>
        <translation>Sambaza kete katika mashimo yanayofuata, ukienda %1.</translation>
    </message>
    <message>
        <source>Each lap goes the opposite way to the one before.</source>
        <translation>Kila mzunguko huenda kinyume cha uliotangulia.</translation>
    </message>
    <message>
        <source>This is allowed only for the first lap of a move, and it must end in %1.</source>
        <translation>Hii inaruhusiwa kwa mzunguko wa kwanza wa hatua tu, na lazima uishie katika %1.</translation>
    </message>
    <message>
        <source>Two laps running may go the other way only if every lap of the move so far has done so.</source>
        <translation>Mizunguko miwili mfululizo inaweza kwenda kinyume ikiwa tu kila mzunguko wa hatua hiyo hadi sasa umefanya hivyo.</translation>
    </message>
    <message>
        <source>If your first lap goes the other way, you may leave what it captures in the pit that you emptied, and begin another move.</source>
        <translation>Mzunguko wako wa kwanza ukienda kinyume, unaweza kuacha ulichokula katika shimo ulilochota, na kuanza hatua nyingine.</translation>
    </message>
    <message>
        <source>At every step, %1 must hold more than any other.</source>
        <translation>Wakati wote, %1 lazima liwe na kete nyingi kuliko jingine lolote.</translation>
    </message>
    <message>
        <source>Outside the inner row, no pit may hold more than the one on its left.</source>
        <translation>Nje ya safu ya ndani, hakuna shimo linaloruhusiwa kuwa na kete nyingi kuliko la kushoto kwake.</translation>
    </message>
    <message>
        <source>A pit of the inner row may get no more than %1.</source>
        <translation>Shimo la safu ya ndani haliruhusiwi kupata zaidi ya %1.</translation>
    </message>
    <message>
        <source>The whole inner row may get no more than %1.</source>
        <translation>Safu nzima ya ndani hairuhusiwi kupata zaidi ya %1.</translation>
    </message>
    <message>
        <source>South deals out %1 for both players, putting each one into %2 of South&apos;s choosing.</source>
        <translation>Kusini hugawa %1 kwa wachezaji wote wawili, akitia kila moja katika %2 analochagua.</translation>
    </message>
    <message>
        <source>The first seed in a pit brings another into the pit of the same letter on the other side.</source>
        <translation>Kete ya kwanza shimoni huleta nyingine katika shimo lenye herufi hiyohiyo upande wa pili.</translation>
    </message>
    <message>
        <source>North then either moves first, or turns the board round and lets South move first.</source>
        <translation>Kisha Kaskazini hucheza kwanza, au hugeuza ubao na kumwacha Kusini acheze kwanza.</translation>
    </message>
    <message>
        <source>North then moves first.</source>
        <translation>Kisha Kaskazini hucheza kwanza.</translation>
    </message>
    <message>
        <source>The board begins empty.</source>
        <translation>Ubao huanza ukiwa mtupu.</translation>
    </message>
    <message>
        <source>Put %1 in each end pit.</source>
        <translation>Weka %1 katika kila shimo la nchani.</translation>
    </message>
    <message>
        <source>Every turn is a race: each player chooses a pit, and both sow at the same time, seed for seed.</source>
        <translation>Kila zamu ni mbio: kila mchezaji huchagua shimo, na wote wawili husambaza kwa wakati mmoja, kete kwa kete.</translation>
    </message>
    <message>
        <source>When both have stopped they choose again, and whoever stopped first chooses first.</source>
        <translation>Wote wakisimama huchagua tena, na aliyesimama kwanza huchagua kwanza.</translation>
    </message>
    <message>
        <source>The first turn is a race: each player chooses a pit, and both sow at the same time, seed for seed, by the usual rules.</source>
        <translation>Zamu ya kwanza ni mbio: kila mchezaji huchagua shimo, na wote wawili husambaza kwa wakati mmoja, kete kwa kete, kwa sheria za kawaida.</translation>
    </message>
    <message>
        <source>The race has some rules of its own.</source>
        <translation>Mbio zina sheria zake chache.</translation>
    </message>
    <message>
        <source>that you have marked</source>
        <translation>ulilotia alama</translation>
    </message>
    <message>
        <source>Do you play it differently? Make your house rules</source>
        <translation>Unaucheza tofauti? Tunga kanuni zako za nyumbani</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1 is too large: a rule file has at most %2 bytes.</source>
        <translation>%1 ni kubwa mno: faili la kanuni halizidi baiti %2.</translation>
    </message>
    <message>
        <source>A side can be left with no move. Add an ending for that: &quot;mover-stuck&quot;, or &quot;both-stuck&quot; if it passes.</source>
        <translation>Upande unaweza kukosa hatua. Ongeza mwisho kwa hali hiyo: &quot;mover-stuck&quot;, au &quot;both-stuck&quot; ikiwa unapisha zamu.</translation>
    </message>
    <message>
        <source>The seeds could circle for ever. Add an ending such as %1.</source>
        <translation>Kete zingeweza kuzunguka milele. Ongeza mwisho kama %1.</translation>
    </message>
    <message>
        <source>This game has no large counters.</source>
        <translation>Mchezo huu hauna kete kubwa.</translation>
    </message>
    <message>
        <source>A row cannot be refilled where pits are claimed, closed or transferred.</source>
        <translation>Safu haiwezi kujazwa tena ikiwa mashimo hutwaliwa, hufungwa au huhamishwa.</translation>
    </message>
    <message>
        <source>A side with no seeds cannot both pass and refill its row.</source>
        <translation>Upande usio na kete hauwezi kupisha zamu na pia kujaza tena safu yake.</translation>
    </message>
    <message>
        <source>In a match, every ending must give the rest of the seeds to somebody.</source>
        <translation>Katika mechi, kila mwisho lazima umpe mtu kete zilizobaki.</translation>
    </message>
    <message>
        <source>No capture of this game claims a pit.</source>
        <translation>Hakuna namna ya kula katika mchezo huu inayotwaa shimo.</translation>
    </message>
    <message>
        <source>A claimed pit that drains is always empty, so nothing can be captured from it.</source>
        <translation>Shimo lililotwaliwa linalopeleka kete ghalani huwa tupu daima, kwa hiyo hakuna cha kuliwa humo.</translation>
    </message>
    <message>
        <source>This notation can write only a move that is one pit of the mover&apos;s row.</source>
        <translation>Nukuu hii inaweza kuandika tu hatua iliyo shimo moja la safu ya mwenye zamu.</translation>
    </message>
    <message>
        <source>Give either &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Toa ama &quot;%1&quot; au &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>No seed steps forwards in this game.</source>
        <translation>Hakuna kete inayosonga mbele moja kwa moja katika mchezo huu.</translation>
    </message>
    <message>
        <source>No seed crosses from side to side here.</source>
        <translation>Hapa hakuna kete inayovuka kutoka upande mmoja hadi mwingine.</translation>
    </message>
    <message>
        <source>Play would be over before the first move.</source>
        <translation>Mchezo ungeisha kabla ya hatua ya kwanza.</translation>
    </message>
    <message>
        <source>This is not a rule file, which begins {&quot;format&quot;: %1, …</source>
        <translation>Hili si faili la kanuni, ambalo huanza na {&quot;format&quot;: %1, …</translation>
    </message>
    <message>
        <source>This file is in format %1, from a later version of the program. This one reads format %2.</source>
        <translation>Faili hili liko katika muundo %1, wa toleo jipya zaidi la programu. Toleo hili linasoma muundo %2.</translation>
    </message>
    <message>
        <source>This can never have any effect: %1</source>
        <translation>Hiki hakiwezi kamwe kuwa na athari: %1</translation>
    </message>
    <message>
        <source>an earlier choice already has all of these pits.</source>
        <translation>chaguo lililotangulia tayari lina mashimo haya yote.</translation>
    </message>
    <message>
        <source>a lap has at least one seed.</source>
        <translation>mzunguko una angalau kete moja.</translation>
    </message>
    <message>
        <source>there is no relay for its conditions to apply to.</source>
        <translation>hakuna kuendelea kupanda ambako masharti haya yangehusu.</translation>
    </message>
    <message>
        <source>a relay needs a pit that already held seeds.</source>
        <translation>kuendelea kupanda kunahitaji shimo lililokuwa na kete tayari.</translation>
    </message>
    <message>
        <source>on this board a side sows only its own pits.</source>
        <translation>kwenye ubao huu kila upande hupanda katika mashimo yake tu.</translation>
    </message>
    <message>
        <source>the pit that it takes must be empty.</source>
        <translation>shimo linaloliwa lazima liwe tupu.</translation>
    </message>
    <message>
        <source>only a match that transfers pits leaves a side with one.</source>
        <translation>ni mechi inayohamisha mashimo tu inayoweza kuuachia upande shimo moja.</translation>
    </message>
    <message>
        <source>nothing is ever captured.</source>
        <translation>hakuna kinacholiwa kamwe.</translation>
    </message>
    <message>
        <source>an empty row stops play before it can be refilled.</source>
        <translation>safu tupu husimamisha mchezo kabla haijajazwa tena.</translation>
    </message>
    <message>
        <source>A track is listed only for a board of 4, 6 or 8 rows.</source>
        <translation>Njia huorodheshwa tu kwa ubao wa safu 4, 6 au 8.</translation>
    </message>
    <message>
        <source>This board needs a &quot;track&quot; that lists its pits in the order of sowing.</source>
        <translation>Ubao huu unahitaji &quot;track&quot; inayoorodhesha mashimo yake kwa mpangilio wa kupanda.</translation>
    </message>
    <message>
        <source>This notation cannot name every pit of this board. Use &quot;row-and-number&quot;.</source>
        <translation>Nukuu hii haiwezi kutaja kila shimo la ubao huu. Tumia &quot;row-and-number&quot;.</translation>
    </message>
    <message>
        <source>This pit is on the track twice.</source>
        <translation>Shimo hili liko kwenye njia mara mbili.</translation>
    </message>
    <message>
        <source>A track lists all of its side&apos;s pits and no others, or else every pit of the board.</source>
        <translation>Njia huorodhesha mashimo yote ya upande wake tu, au kila shimo la ubao.</translation>
    </message>
    <message>
        <source>Both tracks must be of the same length.</source>
        <translation>Njia zote mbili lazima ziwe na urefu sawa.</translation>
    </message>
    <message>
        <source>There is no pit &quot;%1&quot;. The pits run from %2 to %3, with South&apos;s in capitals.</source>
        <translation>Hakuna shimo &quot;%1&quot;. Mashimo yanaanzia %2 hadi %3, ya Kusini yakiwa kwa herufi kubwa.</translation>
    </message>
    <message>
        <source>This board has %1 pits, and the most allowed is %2.</source>
        <translation>Ubao huu una mashimo %1, na kikomo ni %2.</translation>
    </message>
    <message>
        <source>The sides share the middle row, so it needs an even number of pits.</source>
        <translation>Pande mbili hugawana safu ya kati, kwa hiyo inahitaji idadi shufwa ya mashimo.</translation>
    </message>
    <message>
        <source>Only a board of two rows can have end pits.</source>
        <translation>Ubao wa safu mbili pekee ndio unaoweza kuwa na mashimo ya nchani.</translation>
    </message>
    <message>
        <source>Stores are sown only on a board of two rows without end pits.</source>
        <translation>Kete hupandwa ghalani tu kwenye ubao wa safu mbili usio na mashimo ya nchani.</translation>
    </message>
    <message>
        <source>The count includes the seed that has just fallen, so an empty pit &quot;makes&quot; 1.</source>
        <translation>Hesabu inajumuisha kete iliyoanguka sasa hivi, kwa hiyo kwa shimo tupu &quot;makes&quot; ni 1.</translation>
    </message>
    <message>
        <source>No pit lies behind another here.</source>
        <translation>Hapa hakuna shimo lililo nyuma ya jingine.</translation>
    </message>
    <message>
        <source>This is listed twice.</source>
        <translation>Hiki kimeorodheshwa mara mbili.</translation>
    </message>
    <message>
        <source>This is possible only when the last seed of a lap makes the capture.</source>
        <translation>Hili linawezekana tu pale kete ya mwisho ya mzunguko inapokula.</translation>
    </message>
    <message>
        <source>The pits of a ring belong to neither side.</source>
        <translation>Mashimo ya duara si ya upande wowote.</translation>
    </message>
    <message>
        <source>This limits what is taken from the landing pit, which this capture does not take.</source>
        <translation>Hiki kinaweka kikomo cha kinacholiwa katika shimo la mwisho, ambalo haliliwi hapa.</translation>
    </message>
    <message>
        <source>Seeds that are sown again carry the turn on, so there can be no &quot;then&quot;, &quot;free&quot; or &quot;claim&quot;, and no end pits.</source>
        <translation>Kete zinazopandwa tena huendeleza zamu, kwa hiyo hapawezi kuwa na &quot;then&quot;, &quot;free&quot; wala &quot;claim&quot;, wala mashimo ya nchani.</translation>
    </message>
    <message>
        <source>Free captures go to the mover, and end the turn.</source>
        <translation>Kete zinazoliwa kwa hiari huenda kwa mwenye zamu, na humaliza zamu.</translation>
    </message>
    <message>
        <source>A pit cannot be claimed twice.</source>
        <translation>Shimo haliwezi kutwaliwa mara mbili.</translation>
    </message>
    <message>
        <source>Neither side is stuck at this ending.</source>
        <translation>Hakuna upande uliokwama katika mwisho huu.</translation>
    </message>
    <message>
        <source>This needs four rows or more.</source>
        <translation>Hili linahitaji safu nne au zaidi.</translation>
    </message>
    <message>
        <source>An earlier ending already says what happens to a side with no move.</source>
        <translation>Mwisho uliotangulia tayari unaeleza kinachotokea kwa upande usio na hatua.</translation>
    </message>
    <message>
        <source>An empty pit cannot be lifted.</source>
        <translation>Shimo tupu haliwezi kuchotwa.</translation>
    </message>
    <message>
        <source>An end pit is never lifted.</source>
        <translation>Shimo la nchani halichotwi kamwe.</translation>
    </message>
    <message>
        <source>The sides never sow the same pits here.</source>
        <translation>Hapa pande mbili hazipandi kamwe katika mashimo yaleyale.</translation>
    </message>
    <message>
        <source>A lone seed cannot step forwards where it must stay in its pit, or where laps can be reversed.</source>
        <translation>Kete pekee haiwezi kusonga mbele ikiwa lazima ibaki shimoni mwake, au ikiwa mizunguko inaweza kugeuzwa.</translation>
    </message>
    <message>
        <source>This phase changes nothing.</source>
        <translation>Awamu hii haibadilishi chochote.</translation>
    </message>
    <message>
        <source>This phase has no captures, so it would never end.</source>
        <translation>Awamu hii haina kula, kwa hiyo isingeisha kamwe.</translation>
    </message>
    <message>
        <source>A match needs a start with the same seeds in each pit, and none in the stores.</source>
        <translation>Mechi inahitaji mwanzo wenye kete sawa katika kila shimo, na bila kete ghalani.</translation>
    </message>
    <message>
        <source>A match needs two or three rows: with end pits if pits are sold, and otherwise without.</source>
        <translation>Mechi inahitaji safu mbili au tatu: zenye mashimo ya nchani ikiwa mashimo huuzwa, na bila hayo vinginevyo.</translation>
    </message>
    <message>
        <source>Every pit would go either way: say &quot;either&quot;.</source>
        <translation>Kila shimo lingeweza kwenda upande wowote: andika &quot;either&quot;.</translation>
    </message>
    <message>
        <source>A lap can be reversed only in a game with one direction and no choice of stopping.</source>
        <translation>Mzunguko unaweza kugeuzwa tu katika mchezo wenye mwelekeo mmoja na usio na hiari ya kusimama.</translation>
    </message>
    <message>
        <source>List every row of the board, or South&apos;s rows alone.</source>
        <translation>Orodhesha kila safu ya ubao, au safu za Kusini pekee.</translation>
    </message>
    <message>
        <source>For this opening each side needs seeds in pits of its own, and an empty store.</source>
        <translation>Kwa ufunguzi huu kila upande unahitaji kete katika mashimo yake, na ghala tupu.</translation>
    </message>
    <message>
        <source>For this opening the seeds of the first pit must end in a store that earns a move.</source>
        <translation>Kwa ufunguzi huu kete za shimo la kwanza lazima ziishie katika ghala linalotoa hatua nyingine.</translation>
    </message>
    <message>
        <source>There are no seeds in the pits.</source>
        <translation>Hakuna kete katika mashimo.</translation>
    </message>
    <message>
        <source>This start has %1 seeds, and the most allowed is %2.</source>
        <translation>Mwanzo huu una kete %1, na kikomo ni %2.</translation>
    </message>
    <message>
        <source>Large counters lie in end pits, and this board has none.</source>
        <translation>Kete kubwa hukaa katika mashimo ya nchani, na ubao huu hauna hayo.</translation>
    </message>
    <message>
        <source>A side has no such row on this board.</source>
        <translation>Upande hauna safu kama hiyo kwenye ubao huu.</translation>
    </message>
    <message>
        <source>This must be the name of a pit, or one of %1.</source>
        <translation>Hapa panahitajika jina la shimo, au mojawapo ya %1.</translation>
    </message>
    <message>
        <source>This game does not open with a race.</source>
        <translation>Mchezo huu hauanzi kwa mbio.</translation>
    </message>
    <message>
        <source>A race needs plain moves: one whole pit, one direction, one seed to each pit, and no claims, end pits or further choices. &quot;race&quot; can give it rules of its own.</source>
        <translation>Mbio zinahitaji hatua za kawaida: shimo zima, mwelekeo mmoja, kete moja kwa kila shimo, bila kutwaa, mashimo ya nchani wala chaguo zaidi. &quot;race&quot; inaweza kuzipa sheria zake.</translation>
    </message>
    <message>
        <source>Every turn can be a race only where stores are sown, and all moves are plain and alike.</source>
        <translation>Kila zamu inaweza kuwa mbio ikiwa tu maghala hutiwa kete, na hatua zote ni za kawaida na zinafanana.</translation>
    </message>
    <message>
        <source>A game for one has plain moves in one direction, and no captures.</source>
        <translation>Mchezo wa mtu mmoja una hatua za kawaida kwa mwelekeo mmoja, bila kula.</translation>
    </message>
    <message>
        <source>Where pits are overtaken, there is one round from a fixed start, with no claims or end pits.</source>
        <translation>Mashimo yanapotekwa, kuna raundi moja kutoka mwanzo maalum, bila kutwaa wala mashimo ya nchani.</translation>
    </message>
    <message>
        <source>This needs moves that are only a pit and a direction.</source>
        <translation>Hii inahitaji hatua ambazo ni shimo na mwelekeo tu.</translation>
    </message>
    <message>
        <source>No side has spare seeds in this game.</source>
        <translation>Hakuna upande wenye kete za ziada katika mchezo huu.</translation>
    </message>
    <message>
        <source>A game can have just one of %1.</source>
        <translation>Mchezo unaweza kuwa na kimoja tu kati ya %1.</translation>
    </message>
    <message>
        <source>A game for one has one row, and a store that is sown.</source>
        <translation>Mchezo wa mtu mmoja una safu moja, na ghala linalotiwa kete.</translation>
    </message>
    <message>
        <source>Only two rows of an even length, without end pits, can be split into halves.</source>
        <translation>Ni safu mbili tu za urefu shufwa, bila mashimo ya nchani, zinazoweza kugawanywa nusu.</translation>
    </message>
    <message>
        <source>One neighbour is all that such a capture takes. It goes to the mover, and ends the turn.</source>
        <translation>Kula kwa namna hii huchukua jirani mmoja tu. Humwendea anayecheza, na humaliza zamu.</translation>
    </message>
    <message>
        <source>A capture that is optional, or takes nothing, can have no &quot;to&quot;, &quot;free&quot;, &quot;claim&quot; or &quot;grand-slam&quot;.</source>
        <translation>Kula kwa hiari, au kusikochukua kitu, hakuwezi kuwa na &quot;to&quot;, &quot;free&quot;, &quot;claim&quot; wala &quot;grand-slam&quot;.</translation>
    </message>
    <message>
        <source>Only two pits that are claimed together can share their seeds.</source>
        <translation>Ni mashimo mawili tu yaliyotwaliwa pamoja yanayoweza kugawana kete.</translation>
    </message>
    <message>
        <source>Only one capture can be optional.</source>
        <translation>Ni njia moja tu ya kula inayoweza kuwa ya hiari.</translation>
    </message>
    <message>
        <source>Give &quot;%1&quot;, &quot;%2&quot; or both.</source>
        <translation>Toa &quot;%1&quot;, &quot;%2&quot; au vyote viwili.</translation>
    </message>
    <message>
        <source>Give just one of these keys.</source>
        <translation>Toa mmoja tu kati ya funguo hizi.</translation>
    </message>
    <message>
        <source>No stuck side loses at this ending.</source>
        <translation>Hakuna upande uliokwama unaoshindwa katika mwisho huu.</translation>
    </message>
    <message>
        <source>A game for one, and no other, ends when it is &quot;cleared&quot;.</source>
        <translation>Mchezo wa mtu mmoja, na si mwingine, huisha kwa &quot;cleared&quot;.</translation>
    </message>
    <message>
        <source>This must be a pit that the layout fills and does not claim.</source>
        <translation>Hili lazima liwe shimo ambalo mpangilio hulijaza na haulitwai.</translation>
    </message>
    <message>
        <source>Name pits of the layout&apos;s own rows.</source>
        <translation>Taja mashimo ya safu za mpangilio wenyewe.</translation>
    </message>
    <message>
        <source>Seeds come in at a pit of South&apos;s, from a store that is not sown.</source>
        <translation>Kete huingia kwenye shimo la Kusini, kutoka ghala lisilotiwa kete.</translation>
    </message>
    <message>
        <source>Where the mover chooses how many seeds fall in a pit, a move lifts one whole pit.</source>
        <translation>Anayecheza anapochagua kete ngapi zianguke shimoni, hatua huchota shimo moja zima.</translation>
    </message>
    <message>
        <source>A layout or a choice of pits needs a phase of so many turns, on a board with sides.</source>
        <translation>Mpangilio au uchaguzi wa mashimo unahitaji kipindi cha zamu kadhaa, kwenye ubao wenye pande.</translation>
    </message>
    <message>
        <source>One phase can begin those that repeat, and each of them lasts so many turns or captures, for both sides.</source>
        <translation>Kipindi kimoja kinaweza kuanzisha vinavyojirudia, na kila kimoja hudumu zamu au kula mara kadhaa, kwa pande zote mbili.</translation>
    </message>
    <message>
        <source>A side chooses its own layout only where the other mirrors it.</source>
        <translation>Upande huchagua mpangilio wake pale tu ambapo mwingine unauiga.</translation>
    </message>
    <message>
        <source>This needs the same few seeds in each pit, and unfilled pits that close.</source>
        <translation>Hii inahitaji kete chache sawa katika kila shimo, na mashimo yasiyojazwa yafungwe.</translation>
    </message>
    <message>
        <source>Every pit would be passed over.</source>
        <translation>Kila shimo lingerukwa.</translation>
    </message>
    <message>
        <source>Only a relay from the landing pit, in one direction, can be stopped by choice.</source>
        <translation>Ni kuendelea kutoka shimo la kuangukia tu, kwa mwelekeo mmoja, kunakoweza kusimamishwa kwa hiari.</translation>
    </message>
    <message>
        <source>No lap can be reversed in this game.</source>
        <translation>Hakuna mzunguko unaoweza kugeuzwa katika mchezo huu.</translation>
    </message>
    <message>
        <source>This board has no end pits.</source>
        <translation>Ubao huu hauna mashimo ya nchani.</translation>
    </message>
    <message>
        <source>A deal needs a board with sides, and pits to go into.</source>
        <translation>Kugawa kunahitaji ubao wenye pande, na mashimo ya kutia.</translation>
    </message>
    <message>
        <source>These limits are for South&apos;s pits, on four rows or more.</source>
        <translation>Vikomo hivi ni vya mashimo ya Kusini, kwenye safu nne au zaidi.</translation>
    </message>
    <message>
        <source>A &quot;deal&quot; needs the opening of that name, and &quot;limits&quot; need a free set-up.</source>
        <translation>&quot;deal&quot; inahitaji ufunguzi wa jina hilo, na &quot;limits&quot; inahitaji upangaji huru.</translation>
    </message>
</context>
<context>
    <name>RuleQuestions</name>
    <message>
        <source>Parts of the rules</source>
        <translation>Sehemu za kanuni</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (imebadilishwa)</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>Standard rules</source>
        <translation>Kanuni za kawaida</translation>
    </message>
</context>
<context>
    <name>RunGames</name>
    <message>
        <source>Games, South first</source>
        <translation>Michezo, Kusini kwanza</translation>
    </message>
    <message>
        <source>Replay %1: %2</source>
        <translation>Rudia %1: %2</translation>
    </message>
    <message>
        <source>Replay →</source>
        <translation>Rudia →</translation>
    </message>
</context>
<context>
    <name>RunProgress</name>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n second(s) left</source>
        <translation>
            <numerusform>Michezo %L1 kati ya %L2, bado takriban sekunde %n</numerusform>
            <numerusform>Michezo %L1 kati ya %L2, bado takriban sekunde %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n minute(s) left</source>
        <translation>
            <numerusform>Michezo %L1 kati ya %L2, bado takriban dakika %n</numerusform>
            <numerusform>Michezo %L1 kati ya %L2, bado takriban dakika %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused after %L1 of %Ln game(s)</source>
        <translation>
            <numerusform>Imesitishwa baada ya %L1 kati ya mchezo %Ln</numerusform>
            <numerusform>Imesitishwa baada ya %L1 kati ya michezo %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 kati ya mchezo %Ln</numerusform>
            <numerusform>%L1 kati ya michezo %Ln</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoredLine</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Kept on this computer</source>
        <translation>Zimehifadhiwa kwenye kompyuta hii</translation>
    </message>
    <message>
        <source>Your scores</source>
        <translation>Alama zako</translation>
    </message>
    <message>
        <source>A streak counts wins since your last defeat. Best scores come from unassisted games.</source>
        <translation>Mfululizo huhesabu ushindi tangu uliposhindwa mara ya mwisho. Alama bora hutoka katika michezo isiyo na msaada.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Hakuna kitu hapa bado</translation>
    </message>
    <message>
        <source>Each board that you play gets a card here, with your streak and your best score against every opponent.</source>
        <translation>Kila ubao unaocheza hupata kadi hapa, yenye mfululizo wako na alama yako bora dhidi ya kila mpinzani.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Chagua mchezo</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Michezo iliyokamilika</translation>
    </message>
    <message>
        <source>The latest %1 of %2. All are kept.</source>
        <translation>%1 ya karibuni kati ya %2. Yote imehifadhiwa.</translation>
    </message>
    <message>
        <source>Find, review and export your games</source>
        <translation>Tafuta, pitia na uhamishe michezo yako</translation>
    </message>
    <message>
        <source>For this visit only</source>
        <translation>Kwa ziara hii tu</translation>
    </message>
    <message>
        <source>Players, and your games against each other</source>
        <translation>Wachezaji, na michezo yenu dhidi ya kila mmoja</translation>
    </message>
    <message>
        <source>Do others play here too? Give each their own scores</source>
        <translation>Wengine hucheza hapa pia? Mpe kila mmoja alama zake</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Clear the search</source>
        <translation>Futa utafutaji</translation>
    </message>
</context>
<context>
    <name>SearchWords</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation>ushindi kwa %1</translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation>kushindwa kwa %1</translation>
    </message>
    <message>
        <source>table win</source>
        <translation>ushindi (jedwali)</translation>
    </message>
    <message>
        <source>table loss</source>
        <translation>kushindwa (jedwali)</translation>
    </message>
    <message numerus="yes">
        <source>%1 position(s)</source>
        <translation>
            <numerusform>mkao %1</numerusform>
            <numerusform>mikao %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Master finds it best.</source>
        <translation>Master anaiona kuwa bora.</translation>
    </message>
    <message>
        <source>Master finds it about as good as %1.</source>
        <translation>Master anaiona karibu sawa na %1.</translation>
    </message>
    <message>
        <source>Master finds %1 far better.</source>
        <translation>Master anaona %1 ni bora kwa mbali.</translation>
    </message>
    <message>
        <source>Master scores it %L2 below %1.</source>
        <translation>Master anaipa alama %L2 chini ya %1.</translation>
    </message>
    <message>
        <source>proved win</source>
        <translation>ushindi wa hakika</translation>
    </message>
    <message>
        <source>proved loss</source>
        <translation>kushindwa kwa hakika</translation>
    </message>
    <message>
        <source>proved draw</source>
        <translation>sare ya hakika</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <extracomment>Of a move of Kalah, with the final margin in seeds</extracomment>
        <translation>inashinda kwa %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>inashindwa kwa %1</translation>
    </message>
</context>
<context>
    <name>SeatChoices</name>
    <message>
        <source>A guest</source>
        <translation>Mgeni</translation>
    </message>
    <message>
        <source>Who moves first, and who second</source>
        <translation>Nani anacheza kwanza, na nani wa pili</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Anacheza kwanza</translation>
    </message>
    <message>
        <source>Moves second</source>
        <translation>Anacheza wa pili</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ongeza mchezaji</translation>
    </message>
</context>
<context>
    <name>SelfPlay</name>
    <message>
        <source>Allowing for chance, the share lies between %1% and %2%.</source>
        <translation>Kwa kuzingatia bahati, fungu liko kati ya %1% na %2%.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>zamu %n</numerusform>
            <numerusform>zamu %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Of %1 played, four in five took from %2 to %3 turns.</source>
        <translation>Kati ya %1 iliyochezwa, minne kwa kila mitano ilichukua zamu %2 hadi %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n had not ended after %1 turns, and went to the leader.</source>
        <translation>
            <numerusform>%n ulikuwa haujaisha baada ya zamu %1, ukapewa aliyeongoza.</numerusform>
            <numerusform>%n ilikuwa haijaisha baada ya zamu %1, ikapewa aliyeongoza.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average there were %n move(s) to choose from.</source>
        <translation>
            <numerusform>Kwa wastani kulikuwa na hatua %n ya kuchagua.</numerusform>
            <numerusform>Kwa wastani kulikuwa na hatua %n za kuchagua.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Urefu</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Zaidi ya %1</translation>
    </message>
    <message>
        <source>Play can go on for a very long time.</source>
        <translation>Mchezo unaweza kuendelea kwa muda mrefu sana.</translation>
    </message>
    <message>
        <source>The first round usually lasts about %1, counting both players&apos;.</source>
        <translation>Raundi ya kwanza kwa kawaida huchukua takriban %1, za wachezaji wote wawili.</translation>
    </message>
    <message>
        <source>A game usually lasts about %1, counting both players&apos;.</source>
        <translation>Mchezo kwa kawaida huchukua takriban %1, za wachezaji wote wawili.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>raundi %n</numerusform>
            <numerusform>raundi %n</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole match</source>
        <translation>Mechi nzima</translation>
    </message>
    <message>
        <source>A match usually lasts about %1, and %2 in all.</source>
        <translation>Mechi kwa kawaida huchukua takriban %1, na %2 kwa jumla.</translation>
    </message>
    <message>
        <source>Moving first is a large advantage.</source>
        <translation>Kucheza kwanza ni faida kubwa.</translation>
    </message>
    <message>
        <source>Moving first is an advantage.</source>
        <translation>Kucheza kwanza ni faida.</translation>
    </message>
    <message>
        <source>Moving second is a large advantage.</source>
        <translation>Kucheza wa pili ni faida kubwa.</translation>
    </message>
    <message>
        <source>Moving second is an advantage.</source>
        <translation>Kucheza wa pili ni faida.</translation>
    </message>
    <message>
        <source>It matters little who begins.</source>
        <translation>Haijalishi sana nani anaanza.</translation>
    </message>
    <message>
        <source>These games do not show whether it matters who begins.</source>
        <translation>Michezo hii haionyeshi kama inajalisha nani anaanza.</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>Hatua ya kwanza</translation>
    </message>
    <message>
        <source>Both begin at once, but the machine that chose its pit first won %1% of the points in %2 games.</source>
        <translation>Wote huanza pamoja, lakini mashine iliyochagua shimo kwanza ilipata %1% ya pointi katika michezo %2.</translation>
    </message>
    <message>
        <source>The first player won %1% of the points in %2 games.</source>
        <translation>Mchezaji wa kwanza alipata %1% ya pointi katika michezo %2.</translation>
    </message>
    <message>
        <source>Most games were drawn.</source>
        <translation>Michezo mingi ilikuwa sare.</translation>
    </message>
    <message>
        <source>These games do not show that looking further ahead helps.</source>
        <translation>Michezo hii haionyeshi kwamba kutazama mbali zaidi kunasaidia.</translation>
    </message>
    <message>
        <source>Looking further ahead helps a little.</source>
        <translation>Kutazama mbali zaidi kunasaidia kidogo.</translation>
    </message>
    <message>
        <source>Looking further ahead clearly helps.</source>
        <translation>Kutazama mbali zaidi kunasaidia waziwazi.</translation>
    </message>
    <message>
        <source>Looking further ahead usually wins.</source>
        <translation>Kutazama mbali zaidi kwa kawaida hushinda.</translation>
    </message>
    <message>
        <source>Against random moves, looking two ahead won %1% of the points in %2 games.</source>
        <translation>Dhidi ya hatua za kubahatisha, kutazama hatua mbili mbele kulipata %1% ya pointi katika michezo %2.</translation>
    </message>
    <message>
        <source>Looking three moves ahead won %1% of the points in %2 games against looking two.</source>
        <translation>Kutazama hatua tatu mbele kulipata %1% ya pointi katika michezo %2 dhidi ya kutazama mbili.</translation>
    </message>
    <message>
        <source>Looking four moves ahead won %1% of the points in %2 games against looking two.</source>
        <translation>Kutazama hatua nne mbele kulipata %1% ya pointi katika michezo %2 dhidi ya kutazama mbili.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Ustadi</translation>
    </message>
    <message>
        <source>Deeper play was too slow to measure here.</source>
        <translation>Mchezo wa kina zaidi ulikuwa wa polepole mno kupimwa hapa.</translation>
    </message>
    <message>
        <source>There are no choices: play always takes the same course.</source>
        <translation>Hakuna cha kuchagua: mchezo hufuata njia ileile daima.</translation>
    </message>
    <message>
        <source>There is little to choose: play can take only %1 different courses, and the first player wins in %2 of them.</source>
        <translation>Hakuna mengi ya kuchagua: mchezo unaweza kufuata njia %1 tu, na mchezaji wa kwanza hushinda katika %2 kati yake.</translation>
    </message>
    <message>
        <source>There is little to choose: %1% of the moves played were the only legal one.</source>
        <translation>Hakuna mengi ya kuchagua: %1% ya hatua zilizochezwa zilikuwa ndiyo pekee halali.</translation>
    </message>
    <message numerus="yes">
        <source>Search proves that the first player can force a win within %n move(s), counting both players&apos;.</source>
        <translation>
            <numerusform>Utafutaji unathibitisha kwamba mchezaji wa kwanza anaweza kulazimisha ushindi ndani ya hatua %n, ukihesabu za wote wawili.</numerusform>
            <numerusform>Utafutaji unathibitisha kwamba mchezaji wa kwanza anaweza kulazimisha ushindi ndani ya hatua %n, ukihesabu za wote wawili.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search proves that the second player can force a win within %n move(s), counting both players&apos;.</source>
        <translation>
            <numerusform>Utafutaji unathibitisha kwamba mchezaji wa pili anaweza kulazimisha ushindi ndani ya hatua %n, ukihesabu za wote wawili.</numerusform>
            <numerusform>Utafutaji unathibitisha kwamba mchezaji wa pili anaweza kulazimisha ushindi ndani ya hatua %n, ukihesabu za wote wawili.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first player can win more than half of the seeds before the other has a turn. Search found a way in %n move(s).</source>
        <translation>
            <numerusform>Mchezaji wa kwanza anaweza kupata zaidi ya nusu ya kete kabla mwingine hajapata zamu. Utafutaji ulipata njia ya hatua %n.</numerusform>
            <numerusform>Mchezaji wa kwanza anaweza kupata zaidi ya nusu ya kete kabla mwingine hajapata zamu. Utafutaji ulipata njia ya hatua %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is always a draw.</source>
        <translation>Daima ni sare.</translation>
    </message>
    <message>
        <source>The first player always wins.</source>
        <translation>Mchezaji wa kwanza hushinda daima.</translation>
    </message>
    <message>
        <source>The second player always wins.</source>
        <translation>Mchezaji wa pili hushinda daima.</translation>
    </message>
    <message>
        <source>These figures come from simple machines, which look two moves ahead and play one move in ten at random. People, and experts above all, may find otherwise. A draw is half a point, and the ranges are 95% intervals.</source>
        <translation>Takwimu hizi zinatoka kwa mashine rahisi, zinazotazama hatua mbili mbele na kucheza hatua moja kati ya kumi kwa kubahatisha. Watu, hasa mabingwa, wanaweza kuona vingine. Sare ni nusu pointi, na masafa ni ya uhakika wa 95%.</translation>
    </message>
    <message>
        <source>They set out their seeds at random, which a good player would not.</source>
        <translation>Hupanga kete zao kwa kubahatisha, jambo ambalo mchezaji mzuri hangefanya.</translation>
    </message>
    <message>
        <source>This is a match of rounds, but all that is said of choices, the first move and skill is of the first round alone.</source>
        <translation>Hii ni mechi ya raundi, lakini yote yanayosemwa kuhusu chaguo, hatua ya kwanza na ustadi ni ya raundi ya kwanza pekee.</translation>
    </message>
    <message>
        <source>Search proves that nobody can force a win that ends the game within %1 moves.</source>
        <translation>Utafutaji unathibitisha kwamba hakuna anayeweza kulazimisha ushindi unaomaliza mchezo ndani ya hatua %1.</translation>
    </message>
    <message>
        <source>Too few games could be finished to measure their length or the first move.</source>
        <translation>Michezo iliyoweza kumalizika ni michache mno kupima urefu wake au hatua ya kwanza.</translation>
    </message>
    <message>
        <source>Every game lasts %1.</source>
        <translation>Kila mchezo huchukua %1.</translation>
    </message>
    <message>
        <source>This was found by trying every legal move.</source>
        <translation>Hili lilipatikana kwa kujaribu kila hatua halali.</translation>
    </message>
</context>
<context>
    <name>SelfPlayFacts</name>
    <message>
        <source>How it plays</source>
        <translation>Unavyochezeka</translation>
    </message>
    <message>
        <source>How it plays · %1</source>
        <translation>Unavyochezeka · %1</translation>
    </message>
</context>
<context>
    <name>SetSheet</name>
    <message numerus="yes">
        <source>A set for %Ln game(s)</source>
        <translation>
            <numerusform>Kundi la mchezo %Ln</numerusform>
            <numerusform>Kundi la michezo %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>A set for this game</source>
        <translation>Kundi la mchezo huu</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>Weka</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Toa</translation>
    </message>
    <message>
        <source>The name of a set, new or old</source>
        <translation>Jina la kundi, jipya au la zamani</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Mipangilio</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lugha</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Kama mfumo</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Mandhari</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Angavu</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Giza</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Ukubwa wa maandishi</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Sauti</translation>
    </message>
    <message>
        <source>This copy was built without sound</source>
        <translation>Nakala hii iliundwa bila sauti</translation>
    </message>
    <message>
        <source>Reduced motion: show each move at once</source>
        <translation>Punguza mwendo: onyesha kila hatua papo hapo</translation>
    </message>
    <message>
        <source>Numerals only: large numbers in place of seeds</source>
        <translation>Namba pekee: namba kubwa badala ya kete</translation>
    </message>
    <message>
        <source>Larger buttons, for a touch screen</source>
        <translation>Vitufe vikubwa, kwa skrini ya kugusa</translation>
    </message>
    <message>
        <source>About Mancala Archive</source>
        <translation>Kuhusu Mancala Archive</translation>
    </message>
    <message>
        <source>The translations are model-made, and await a speaker’s review. A page or a lesson that has not been translated is in English.</source>
        <translation>Tafsiri zimefanywa na modeli, na zinasubiri kuhakikiwa na mzungumzaji wa lugha. Ukurasa au somo ambalo halijatafsiriwa liko kwa Kiingereza.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Cancel</source>
        <translation>Ghairi</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Pruning is not cutting short</source>
        <translation>Kupogoa si kufupisha</translation>
    </message>
    <message>
        <source>Two ways to look at less, and only one is safe.</source>
        <translation>Njia mbili za kuangalia machache, na moja tu ndiyo salama.</translation>
    </message>
    <message>
        <source>Alpha-beta skips a move&apos;s remaining replies only once it has proof: one reply has already made the move no better than another. Whatever it skips could not have changed its choice, so it always finds the score that minimax finds.</source>
        <translation>Alpha-beta huruka majibu yaliyobaki ya hatua akiwa na uthibitisho tu: jibu moja limeshaonyesha kuwa hatua hiyo haizidi nyingine. Anachoruka kisingeweza kubadili chaguo lake, kwa hiyo daima hupata alama ileile anayopata minimax.</translation>
    </message>
    <message>
        <source>Five replies skips by place in a list, with no proof at all. Real programs take this shortcut for speed, and it is here to show the cost: when your best answer stands sixth or later, it walks straight into it.</source>
        <translation>Majibu Matano huruka kwa kufuata nafasi katika orodha, bila uthibitisho wowote. Programu halisi hutumia njia hii ya mkato kwa ajili ya kasi, na iko hapa kuonyesha gharama yake: jibu lako bora likiwa la sita au la baadaye, huingia mtegoni moja kwa moja.</translation>
    </message>
    <message>
        <source>On the position above, two moves deep</source>
        <translation>Kwa mkao ulio juu, kina cha hatua mbili</translation>
    </message>
</context>
<context>
    <name>ShownEntry</name>
    <message>
        <source>Mancala</source>
        <translation>Mancala</translation>
    </message>
    <message>
        <source>Your own game</source>
        <translation>Mchezo wako mwenyewe</translation>
    </message>
    <message>
        <source>Played on %1, with %2.</source>
        <translation>Huchezwa kwenye %1, kwa %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>shimo %n</numerusform>
            <numerusform>mashimo %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>kete %n</numerusform>
            <numerusform>kete %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>What it considered</source>
        <translation>Alichofikiria</translation>
    </message>
    <message>
        <source>When the machine next moves, every move that it weighed appears here with its score.</source>
        <translation>Mashine itakapocheza tena, kila hatua iliyoipima itaonekana hapa pamoja na alama yake.</translation>
    </message>
    <message>
        <source>Show the values</source>
        <translation>Onyesha thamani</translation>
    </message>
</context>
<context>
    <name>SourceRow</name>
    <message>
        <source>Read</source>
        <translation>Kimesomwa</translation>
    </message>
    <message>
        <source>Read in part</source>
        <translation>Kimesomwa sehemu</translation>
    </message>
    <message>
        <source>Known second-hand</source>
        <translation>Kupitia chanzo kingine</translation>
    </message>
    <message>
        <source>Further reading</source>
        <translation>Kusoma zaidi</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Sources</source>
        <translation>Vyanzo</translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation>Rudi kwenye maandishi</translation>
    </message>
    <message>
        <source>The bibliography</source>
        <translation>Bibliografia</translation>
    </message>
    <message>
        <source>Copy the citations</source>
        <translation>Nakili marejeo</translation>
    </message>
</context>
<context>
    <name>Specimens</name>
    <message>
        <source>A stone with %1 rows of %2 holes</source>
        <translation>Jiwe lenye safu %1 za mashimo %2</translation>
    </message>
</context>
<context>
    <name>StrengthChart</name>
    <message>
        <source>Strength against effort. The table below has the same figures.</source>
        <translation>Nguvu dhidi ya juhudi. Jedwali lililo chini lina namba hizohizo.</translation>
    </message>
    <message>
        <source>Elo, with its 95% interval</source>
        <translation>Elo, na wigo wake wa 95%</translation>
    </message>
    <message>
        <source>Positions examined for a move</source>
        <translation>Mikao iliyochunguzwa kwa hatua</translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Study</source>
        <translation>Jifunze</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Masomo</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Mafumbo</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Ubao wa uchambuzi</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Michezo yako</translation>
    </message>
    <message>
        <source>%1 endings</source>
        <translation>Miisho ya %1</translation>
    </message>
</context>
<context>
    <name>TaskButton</name>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
</context>
<context>
    <name>TermNote</name>
    <message>
        <source>The whole glossary</source>
        <translation>Faharasa nzima</translation>
    </message>
</context>
<context>
    <name>TextBoard</name>
    <message>
        <source>%1 is a %2.</source>
        <translation>%1 ni %2.</translation>
    </message>
    <message>
        <source>%1 is a house.</source>
        <translation>%1 ni nyumba.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 limezuiwa.</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>%1 limefungwa.</translation>
    </message>
    <message>
        <source>%1 belongs to the other side.</source>
        <translation>%1 ni la upande mwingine.</translation>
    </message>
    <message>
        <source>%1 is sold.</source>
        <translation>%1 limeuzwa.</translation>
    </message>
    <message>
        <source>%1 is half sold.</source>
        <translation>%1 limeuzwa nusu.</translation>
    </message>
    <message>
        <source>%1 has a %2.</source>
        <translation>Kwa %1 kuna %2.</translation>
    </message>
    <message>
        <source>%1 owes %2.</source>
        <translation>%1 anadaiwa %2.</translation>
    </message>
    <message>
        <source>This is round %1.</source>
        <translation>Hii ni raundi ya %1.</translation>
    </message>
    <message>
        <source>The end %1 holds %2.</source>
        <translation>Shimo la nchani %1 lina %2.</translation>
    </message>
    <message>
        <source>%1 has %2 in store.</source>
        <translation>%1 ana %2 ghalani.</translation>
    </message>
    <message>
        <source>%1 has %2 in hand.</source>
        <translation>%1 ana %2 mkononi.</translation>
    </message>
    <message>
        <source>%1 has claimed %2.</source>
        <translation>%1 ametwaa %2.</translation>
    </message>
    <message>
        <source>The pits form one ring, and belong to nobody.</source>
        <translation>Mashimo yanaunda duara moja, na si ya mtu yeyote.</translation>
    </message>
    <message>
        <source>Pits still to capture: %1.</source>
        <translation>Mashimo yaliyobaki kuliwa: %1.</translation>
    </message>
    <message>
        <source>The move may stop, or sow on.</source>
        <translation>Hatua inaweza kusimama, au kuendelea kusambaza.</translation>
    </message>
    <message>
        <source>%1 is marked.</source>
        <translation>%1 limetiwa alama.</translation>
    </message>
    <message>
        <source>%1 is resting.</source>
        <translation>%1 linapumzika.</translation>
    </message>
    <message>
        <source>%1 has yet to fill up.</source>
        <translation>%1 bado halijajaa.</translation>
    </message>
    <message>
        <source>The move may capture, or sow on.</source>
        <translation>Hatua inaweza kula, au kuendelea kusambaza.</translation>
    </message>
    <message>
        <source>The board may be turned round.</source>
        <translation>Ubao unaweza kugeuzwa.</translation>
    </message>
    <message>
        <source>Points: South %1, North %2.</source>
        <translation>Pointi: Kusini %1, Kaskazini %2.</translation>
    </message>
</context>
<context>
    <name>TimeWords</name>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>dakika %n</numerusform>
            <numerusform>dakika %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n second(s)</source>
        <translation>
            <numerusform>sekunde %n</numerusform>
            <numerusform>sekunde %n</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>dak %L1</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 s {1 ?}</translation>
    </message>
    <message>
        <source>%1, %L2 s delay</source>
        <translation>%1, subira sek %L2</translation>
    </message>
    <message>
        <source>%1 + %L2 s</source>
        <translation>%1 + sek %L2</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>All years</source>
        <translation>Miaka yote</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Hadi %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Tangu %1</translation>
    </message>
    <message>
        <source>Years date the evidence, never the invention of a game.</source>
        <translation>Miaka ni ya ushahidi, si ya kubuniwa kwa mchezo.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Sitisha</translation>
    </message>
    <message>
        <source>Run the years</source>
        <translation>Pitisha miaka</translation>
    </message>
    <message>
        <source>Earliest year: %1</source>
        <translation>Mwaka wa kwanza: %1</translation>
    </message>
    <message>
        <source>Latest year: %1</source>
        <translation>Mwaka wa mwisho: %1</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Kurasa</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Michezo</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Marejeo</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Wapinzani</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Jifunze</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Alama</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Mipangilio</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tafuta</translation>
    </message>
    <message>
        <source>Search names, places, terms</source>
        <translation>Tafuta jina, mahali, neno</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Nyuma</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Mbele</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Giza</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Nani anacheza</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Wachezaji…</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Klabu</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>The same</source>
        <translation>Sawa</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Tofauti</translation>
    </message>
    <message>
        <source>Partly alike</source>
        <translation>Zinafanana kiasi</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Yote miwili</translation>
    </message>
    <message>
        <source>No such rule.</source>
        <translation>Hakuna kanuni hiyo.</translation>
    </message>
    <message>
        <source>No further rule.</source>
        <translation>Hakuna kanuni nyingine.</translation>
    </message>
</context>
<context>
    <name>TourBar</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 kati ya %3</translation>
    </message>
    <message>
        <source>The stop before</source>
        <translation>Kituo kilichotangulia</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>Maliza ziara</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Kinachofuata: %1</translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation>Ondoka kwenye ziara</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament needs from 2 to %1 opponents.</source>
        <translation>Mashindano yanahitaji wapinzani 2 hadi %1.</translation>
    </message>
    <message>
        <source>%1 is entered twice.</source>
        <translation>%1 ameingizwa mara mbili.</translation>
    </message>
    <message>
        <source>Games are played in pairs, so each match needs an even number of them, up to %1.</source>
        <translation>Michezo huchezwa kwa jozi, kwa hiyo kila mechi inahitaji idadi shufwa, isiyozidi %1.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 haiwezi kutumika. %2</translation>
    </message>
    <message>
        <source>The seed is &quot;%1&quot;, but must be a whole number.</source>
        <translation>Mbegu nasibu ni &quot;%1&quot;, lakini lazima iwe namba nzima.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It was made by a newer version.</source>
        <translation>%1 haiwezi kutumika. Iliundwa na toleo jipya zaidi.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It is not the record of a tournament.</source>
        <translation>%1 haiwezi kutumika. Si rekodi ya mashindano.</translation>
    </message>
    <message>
        <source>%1 cannot be used. Line %2 is damaged.</source>
        <translation>%1 haiwezi kutumika. Mstari wa %2 umeharibika.</translation>
    </message>
    <message>
        <source>%1 cannot be used. That game is no longer in it.</source>
        <translation>%1 haiwezi kutumika. Mchezo huo haumo tena.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It holds another tournament.</source>
        <translation>%1 haiwezi kutumika. Ina mashindano mengine.</translation>
    </message>
    <message>
        <source>%1 cannot be used. Another program is playing it.</source>
        <translation>%1 haiwezi kutumika. Programu nyingine inaicheza.</translation>
    </message>
    <message>
        <source>%1 cannot be used. Its folder cannot be written to.</source>
        <translation>%1 haiwezi kutumika. Folda yake haiandikiki.</translation>
    </message>
    <message>
        <source>%1 is the record of the tournament. Choose another file.</source>
        <translation>%1 ni rekodi ya mashindano. Chagua faili jingine.</translation>
    </message>
    <message>
        <source>%1 is no longer among this board&apos;s outside engines.</source>
        <translation>%1 haimo tena kati ya injini za nje za ubao huu.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It is a folder, a pipe or a device.</source>
        <translation>%1 haiwezi kutumika. Ni folda, bomba au kifaa.</translation>
    </message>
    <message>
        <source>%1 cannot be used. The disk is full or has failed.</source>
        <translation>%1 haiwezi kutumika. Diski imejaa au imeharibika.</translation>
    </message>
    <message>
        <source>The rules of %1 have changed since this tournament began.</source>
        <translation>Kanuni za %1 zimebadilika tangu mashindano haya yaanze.</translation>
    </message>
</context>
<context>
    <name>Traits</name>
    <message>
        <source>Under %1 turns</source>
        <translation>Chini ya zamu %1</translation>
    </message>
    <message>
        <source>%1 to %2 turns</source>
        <translation>Zamu %1 hadi %2</translation>
    </message>
    <message>
        <source>%1 turns or more</source>
        <translation>Zamu %1 au zaidi</translation>
    </message>
    <message>
        <source>Skill tells little</source>
        <translation>Ustadi husaidia kidogo</translation>
    </message>
    <message>
        <source>Skill tells</source>
        <translation>Ustadi husaidia</translation>
    </message>
    <message>
        <source>Skill tells strongly</source>
        <translation>Ustadi husaidia sana</translation>
    </message>
</context>
<context>
    <name>TreeNode</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>TreeSection</name>
    <message>
        <source>The search tree</source>
        <translation>Mti wa utafutaji</translation>
    </message>
    <message>
        <source>Each band is one move deeper. Solid moves were played, and hatched ones were not.</source>
        <translation>Kila ukanda ni hatua moja ndani zaidi. Hatua zenye rangi kamili zilichezwa, na zenye milia hazikuchezwa.</translation>
    </message>
</context>
<context>
    <name>TrueValuesBox</name>
    <message>
        <source>True value of each move</source>
        <translation>Thamani halisi ya kila hatua</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>being proved</source>
        <translation>inathibitishwa</translation>
    </message>
    <message>
        <source>The seeds by which each move wins (+) or loses (−), if both sides then play perfectly.</source>
        <translation>Kete ambazo kila hatua inashinda (+) au inashindwa (−) kwazo, pande zote zikicheza kikamilifu baadaye.</translation>
    </message>
</context>
<context>
    <name>TurningPoint</name>
    <message>
        <source>Retry</source>
        <translation>Jaribu tena</translation>
    </message>
    <message>
        <source>Watch it on the board</source>
        <translation>Itazame ubaoni</translation>
    </message>
</context>
<context>
    <name>Uci</name>
    <message>
        <source>%1 is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation>%1 ni &quot;%2&quot;, lakini lazima iwe namba nzima kuanzia %3 hadi %4.</translation>
    </message>
    <message>
        <source>A position is startpos or fen POSITION, and then any moves.</source>
        <translation>Mkao ni startpos au fen POSITION, kisha hatua zozote.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Hatua ya %1: %2</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Hakuna amri &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>An option is set by &quot;setoption name NAME value VALUE&quot;.</source>
        <translation>Chaguo huwekwa kwa &quot;setoption name NAME value VALUE&quot;.</translation>
    </message>
    <message>
        <source>There is no room for a Hash of %1 MB, so it is halved.</source>
        <translation>Hakuna nafasi ya Hash ya MB %1, kwa hiyo imepunguzwa nusu.</translation>
    </message>
    <message>
        <source>The last position was refused.</source>
        <translation>Mkao wa mwisho ulikataliwa.</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Save your analysis?</source>
        <translation>Uhifadhi uchambuzi wako?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Hifadhi</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Tupa</translation>
    </message>
    <message>
        <source>The analysis board has moves or notes that are not saved.</source>
        <translation>Ubao wa uchambuzi una hatua au maelezo ambayo hayajahifadhiwa.</translation>
    </message>
</context>
<context>
    <name>VariantSaving</name>
    <message>
        <source>What do you call it?</source>
        <translation>Unauitaje?</translation>
    </message>
    <message>
        <source>Save as a game</source>
        <translation>Hifadhi kama mchezo</translation>
    </message>
    <message>
        <source>Replace its rules</source>
        <translation>Badilisha kanuni zake</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Ucheze</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>Shiriki kama faili…</translation>
    </message>
    <message>
        <source>Save the rule file</source>
        <translation>Hifadhi faili ya kanuni</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Ondoa…</translation>
    </message>
    <message>
        <source>Remove this game?</source>
        <translation>Uondoe mchezo huu?</translation>
    </message>
    <message>
        <source>It goes for every player here. Its scores, and the games played of it, are kept.</source>
        <translation>Utaondoka kwa kila mchezaji hapa. Alama zake na michezo iliyochezwa vitabaki.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Ondoa</translation>
    </message>
</context>
<context>
    <name>VariantTrial</name>
    <message>
        <source>How it plays</source>
        <translation>Unavyochezeka</translation>
    </message>
    <message>
        <source>The machine is playing it against itself…</source>
        <translation>Mashine inaucheza dhidi yake yenyewe…</translation>
    </message>
    <message>
        <source>Nearest recorded game: %1</source>
        <translation>Mchezo uliorekodiwa ulio karibu zaidi: %1</translation>
    </message>
</context>
<context>
    <name>ViewHeader</name>
    <message>
        <source>Board: %1</source>
        <translation>Ubao: %1</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>The collection</source>
        <translation>Mkusanyiko</translation>
    </message>
    <message>
        <source>Games of seeds and hollows</source>
        <translation>Michezo ya kete na mashimo</translation>
    </message>
    <message>
        <source>Lift the seeds from a pit and sow them, one by one. From that single gesture come the mancala games. Choose a board to read about and play.</source>
        <translation>Chota kete kutoka shimoni na uzisambaze, moja moja. Tendo hilo moja ndilo chimbuko la michezo ya mancala. Chagua ubao, usome habari zake na ucheze.</translation>
    </message>
    <message>
        <source>Choose a country to see its games</source>
        <translation>Chagua nchi uone michezo yake</translation>
    </message>
    <message>
        <source>Take a tour</source>
        <translation>Fanya ziara</translation>
    </message>
    <message>
        <source>New to mancala? Learn %1</source>
        <translation>Mgeni wa mankala? Jifunze %1</translation>
    </message>
</context>
<context>
    <name>WhichGameView</name>
    <message>
        <source>Did you learn a game with no name? Answer what you remember.</source>
        <translation>Ulijifunza mchezo usio na jina? Jibu unachokumbuka.</translation>
    </message>
    <message>
        <source>The recorded games that are most like yours will appear here.</source>
        <translation>Michezo iliyorekodiwa inayofanana zaidi na wako itaonekana hapa.</translation>
    </message>
    <message>
        <source>No recorded game fits all your answers. These come nearest.</source>
        <translation>Hakuna mchezo uliorekodiwa unaolingana na majibu yako yote. Hii ndiyo iliyo karibu.</translation>
    </message>
    <message>
        <source>Recorded games that fit all your answers: %1.</source>
        <translation>Michezo iliyorekodiwa inayolingana na majibu yako yote: %1.</translation>
    </message>
    <message>
        <source>None of these: write down my rules</source>
        <translation>Si wowote kati ya hii: andika kanuni zangu</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Inatafuta…</translation>
    </message>
</context>
<context>
    <name>WhoWins</name>
    <message>
        <source>Who wins?</source>
        <translation>Nani hushinda?</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1: %2 {1.?}</translation>
    </message>
    <message>
        <source>This command checks it: %1</source>
        <translation>Amri hii inahakiki: %1</translation>
    </message>
    <message>
        <source>Every game that has been proved</source>
        <translation>Michezo yote iliyothibitishwa</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>claimed pit</source>
        <translation>shimo lililotwaliwa</translation>
    </message>
    <message>
        <source>large stone</source>
        <translation>jiwe kubwa</translation>
    </message>
</context>
<context>
    <name>WorkStatus</name>
    <message>
        <source>Stop</source>
        <translation>Simama</translation>
    </message>
</context>
<context>
    <name>mancala::Adviser</name>
    <message>
        <source>Looking for the best move…</source>
        <translation>Inatafuta hatua bora…</translation>
    </message>
</context>
<context>
    <name>mancala::AnalysisBoard</name>
    <message>
        <source>Event</source>
        <translation>Tukio</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Mahali</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarehe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Matokeo</translation>
    </message>
</context>
<context>
    <name>mancala::AtlasModel</name>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, na %n zaidi</numerusform>
            <numerusform>%1, na %n zaidi</numerusform>
        </translation>
    </message>
    <message>
        <source>No country</source>
        <translation>Bila nchi</translation>
    </message>
    <message>
        <source>The evidence, oldest first</source>
        <translation>Ushahidi, wa zamani kwanza</translation>
    </message>
</context>
<context>
    <name>mancala::BestLines</name>
    <message>
        <source>For you, at depth %1</source>
        <translation>Kwako, kwa kina %1</translation>
    </message>
    <message>
        <source>%2 to move, at depth %1</source>
        <translation>Zamu ya %2, kwa kina %1</translation>
    </message>
</context>
<context>
    <name>mancala::Bibliography</name>
    <message>
        <source>Any</source>
        <translation>Yoyote</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historia</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlasi</translation>
    </message>
</context>
<context>
    <name>mancala::BlindSpotHunt</name>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Inatafuta kosa…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) tried.</source>
        <translation>
            <numerusform>Mkao %Ln umejaribiwa.</numerusform>
            <numerusform>Mikao %Ln imejaribiwa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln position(s), cutting the list short never cost it a level game.</source>
        <translation>
            <numerusform>Katika mkao %Ln, kufupisha orodha hakukumpotezea mchezo uliokuwa sawa.</numerusform>
            <numerusform>Katika mikao %Ln, kufupisha orodha hakukuwahi kumpotezea mchezo uliokuwa sawa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made no clear mistake in %Ln position(s).</source>
        <translation>
            <numerusform>Hakufanya kosa la wazi katika mkao %Ln.</numerusform>
            <numerusform>Hakufanya kosa la wazi katika mikao %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>No blind spot found.</source>
        <translation>Hakuna udhaifu uliopatikana.</translation>
    </message>
    <message>
        <source>%1 plays %2. Punish it.</source>
        <translation>%1 anacheza %2. Mwadhibu.</translation>
    </message>
    <message>
        <source>Master would have played %1 in its place.</source>
        <translation>Master angecheza %1 badala yake.</translation>
    </message>
    <message>
        <source>It drew the move by lot.</source>
        <translation>Alichagua hatua kwa kura.</translation>
    </message>
    <message>
        <source>There was nothing to take, and it never asked what you would reply.</source>
        <translation>Hapakuwa na cha kula, wala hakujiuliza ungejibu nini.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n seed(s), and never asked what you would reply.</source>
        <translation>
            <numerusform>Alikula kete %n, wala hakujiuliza ungejibu nini.</numerusform>
            <numerusform>Alikula kete %n, wala hakujiuliza ungejibu nini.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It looked at your first five replies. Your best is number %1 on the list, and takes %n seed(s).</source>
        <translation>
            <numerusform>Aliangalia majibu yako matano ya kwanza. Jibu lako bora ni namba %1 katika orodha, na linakula kete %n.</numerusform>
            <numerusform>Aliangalia majibu yako matano ya kwanza. Jibu lako bora ni namba %1 katika orodha, na linakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move got %1% of its playouts, since random play seldom finds the answer.</source>
        <translation>Hatua hiyo ilipata %1% ya majaribio yake, kwa kuwa uchezaji wa nasibu hulipata jibu kwa nadra.</translation>
    </message>
    <message numerus="yes">
        <source>Looking %n move(s) ahead it scored the move %1. The harm lies beyond that horizon.</source>
        <translation>
            <numerusform>Akiangalia hatua %n mbele, aliipa hatua hiyo alama %1. Madhara yako nje ya upeo huo.</numerusform>
            <numerusform>Akiangalia hatua %n mbele, aliipa hatua hiyo alama %1. Madhara yako nje ya upeo huo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Master plays %1.</source>
        <translation>Master anacheza %1.</translation>
    </message>
    <message>
        <source>%1 lets it off: there is a better move. Try again.</source>
        <translation>%1 inamwachia aponyoke: kuna hatua bora zaidi. Jaribu tena.</translation>
    </message>
    <message>
        <source>Yes: %1 punishes it.</source>
        <translation>Ndiyo: %1 inamwadhibu.</translation>
    </message>
    <message>
        <source>Master expects %1. Play on, and it will answer.</source>
        <translation>Master anatarajia %1. Endelea kucheza, naye atajibu.</translation>
    </message>
    <message>
        <source>It lost count of the seeds before it came to the harm.</source>
        <translation>Alipoteza hesabu ya kete kabla ya kufikia hatari.</translation>
    </message>
</context>
<context>
    <name>mancala::BoardScores</name>
    <message>
        <source>Best</source>
        <translation>Bora</translation>
    </message>
</context>
<context>
    <name>mancala::CensusModel</name>
    <message>
        <source>Not proved</source>
        <translation>Haijathibitishwa</translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation>Mchezaji anaweza kushinda</translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation>Mchezaji hawezi kushinda</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>The first player wins</source>
        <translation>Mchezaji wa kwanza hushinda</translation>
    </message>
    <message>
        <source>The second player wins</source>
        <translation>Mchezaji wa pili hushinda</translation>
    </message>
    <message>
        <source>That is proved for perfect play: every reply has been answered.</source>
        <translation>Hilo limethibitishwa kwa uchezaji kamili: kila jibu limepatiwa jibu.</translation>
    </message>
    <message numerus="yes">
        <source>A search for a proof was given %n second(s), and did not find one.</source>
        <translation>
            <numerusform>Utafutaji wa uthibitisho ulipewa sekunde %n, na haukuupata.</numerusform>
            <numerusform>Utafutaji wa uthibitisho ulipewa sekunde %n, na haukuupata.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds for the first round, and not for the whole match.</source>
        <translation>Hilo ni kwa raundi ya kwanza, si kwa pambano zima.</translation>
    </message>
    <message numerus="yes">
        <source>Proved for %1 of %n set(s) of rules.</source>
        <translation>
            <numerusform>Imethibitishwa kwa seti %1 za kanuni kati ya %n.</numerusform>
            <numerusform>Imethibitishwa kwa seti %1 za kanuni kati ya %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where both sides sow at once, the proof assumes that they choose their pits in turn.</source>
        <translation>Pande zote zinaposia kwa pamoja, inachukuliwa kwamba zinachagua mashimo kwa zamu.</translation>
    </message>
</context>
<context>
    <name>mancala::CollectionFinder</name>
    <message>
        <source>&quot;%1&quot; is not a date. Put the year first: 2026, 2026-03 or 2026-03-01.</source>
        <translation>&quot;%1&quot; si tarehe. Anza na mwaka: 2026, 2026-03 au 2026-03-01.</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Ubao wowote</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Michezo yote</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Michezo yako mwenyewe</translation>
    </message>
    <message>
        <source>The bin</source>
        <translation>Jalala</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to the bin.</source>
        <translation>
            <numerusform>Mchezo %Ln umepelekwa jalalani.</numerusform>
            <numerusform>Michezo %Ln imepelekwa jalalani.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %Ln game(s).</source>
        <translation>
            <numerusform>Mchezo %Ln umerudishwa.</numerusform>
            <numerusform>Michezo %Ln imerudishwa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s) for good.</source>
        <translation>
            <numerusform>Mchezo %Ln umefutwa kabisa.</numerusform>
            <numerusform>Michezo %Ln imefutwa kabisa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln game(s) in “%1”.</source>
        <translation>
            <numerusform>Mchezo %Ln umewekwa katika “%1”.</numerusform>
            <numerusform>Michezo %Ln imewekwa katika “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln game(s) out of “%1”.</source>
        <translation>
            <numerusform>Mchezo %Ln umetolewa katika “%1”.</numerusform>
            <numerusform>Michezo %Ln imetolewa katika “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln game(s) as %1.</source>
        <translation>
            <numerusform>Mchezo %Ln umehifadhiwa kama %1.</numerusform>
            <numerusform>Michezo %Ln imehifadhiwa kama %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::CollectionImporter</name>
    <message>
        <source>The import was stopped, and nothing was added.</source>
        <translation>Uingizaji umesimamishwa, na hakuna kilichoongezwa.</translation>
    </message>
    <message>
        <source>The computer ran out of memory, so nothing was added.</source>
        <translation>Kompyuta imeishiwa na kumbukumbu, kwa hiyo hakuna kilichoongezwa.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 haikuingizwa. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>Mchezo %Ln haukuweza kusomwa.</numerusform>
            <numerusform>Michezo %Ln haikuweza kusomwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is not Unicode, and was read as %1.</source>
        <translation>Faili si ya Unicode, na imesomwa kama %1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>Mchezo %Ln umeongezwa.</numerusform>
            <numerusform>Michezo %Ln imeongezwa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) left out.</source>
        <translation>
            <numerusform>Nakala %Ln iliyojirudia imeachwa.</numerusform>
            <numerusform>Nakala %Ln zilizojirudia zimeachwa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) that you had gained notes.</source>
        <translation>
            <numerusform>Mchezo %Ln uliokuwa nao umepata maelezo.</numerusform>
            <numerusform>Michezo %Ln uliyokuwa nayo imepata maelezo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::CollectionKeeper</name>
    <message>
        <source>Saved in your collection.</source>
        <translation>Umehifadhiwa katika mkusanyo wako.</translation>
    </message>
    <message>
        <source>Your collection has this game already.</source>
        <translation>Mkusanyo wako tayari una mchezo huu.</translation>
    </message>
</context>
<context>
    <name>mancala::Comparison</name>
    <message>
        <source>The start</source>
        <translation>Mwanzo</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to choose.</source>
        <translation>Mchezo umeisha, kwa hiyo hakuna hatua ya kuchagua.</translation>
    </message>
    <message>
        <source>South to move. Play on the board to reach another position.</source>
        <translation>Zamu ya Kusini. Cheza ubaoni ili kufikia mkao mwingine.</translation>
    </message>
    <message>
        <source>North to move. Play on the board to reach another position.</source>
        <translation>Zamu ya Kaskazini. Cheza ubaoni ili kufikia mkao mwingine.</translation>
    </message>
</context>
<context>
    <name>mancala::CutOffRates</name>
    <message>
        <source>%L1%</source>
        <translation>%L1%</translation>
    </message>
</context>
<context>
    <name>mancala::DocumentLoader</name>
    <message>
        <source>The pasted text</source>
        <translation>Matini iliyobandikwa</translation>
    </message>
    <message>
        <source>The file does not say how its letters are encoded, and has been read as %1. If any letters look wrong, press “Reopen as…”.</source>
        <translation>Faili haielezi herufi zake zimesimbwa vipi, na imesomwa kama %1. Herufi zozote zikionekana na makosa, bonyeza “Fungua tena kama…”.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read, and will be saved again unchanged. %1</source>
        <translation>
            <numerusform>Mchezo %n haukuweza kusomwa, na utahifadhiwa tena bila kubadilishwa. %1</numerusform>
            <numerusform>Michezo %n haikuweza kusomwa, na itahifadhiwa tena bila kubadilishwa. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <translation>%1 haikuweza kufunguliwa. %2</translation>
    </message>
</context>
<context>
    <name>mancala::DocumentModel</name>
    <message>
        <source>This board’s rules have changed since the game was played. It is shown under the rules of that time.</source>
        <translation>Kanuni za ubao huu zimebadilika tangu mchezo huu uchezwe. Unaonyeshwa kwa kanuni za wakati ule.</translation>
    </message>
    <message>
        <source>That is not a position of %1. %2</source>
        <translation>Huo si mkao wa %1. %2</translation>
    </message>
    <message>
        <source>That game cannot be replayed. %1</source>
        <translation>Mchezo huo hauwezi kurudiwa. %1</translation>
    </message>
</context>
<context>
    <name>mancala::DocumentSaver</name>
    <message>
        <source>The saving was stopped, and the file is as it was.</source>
        <translation>Kuhifadhi kumesimamishwa, na faili iko kama ilivyokuwa.</translation>
    </message>
    <message>
        <source>For Aualé, use Plain export, under Details.</source>
        <translation>Kwa Aualé, tumia Hamisha sahili, chini ya Maelezo.</translation>
    </message>
    <message>
        <source>A plain export leaves things out, so it cannot replace the file that is open. Give it another name.</source>
        <translation>Uhamishaji sahili huacha baadhi ya vitu, kwa hiyo hauwezi kuchukua nafasi ya faili iliyofunguliwa. Upe jina lingine.</translation>
    </message>
    <message>
        <source>Aualé opens only a file with one game.</source>
        <translation>Aualé hufungua faili yenye mchezo mmoja tu.</translation>
    </message>
</context>
<context>
    <name>mancala::Duel</name>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 amepoteza kwa ukiukaji. %2</translation>
    </message>
    <message>
        <source>The rest of this game cannot be replayed. %1</source>
        <translation>Sehemu iliyobaki ya mchezo huu haiwezi kurudiwa. %1</translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %Ln move(s) without a capture, and decided by the stores.</source>
        <translation>
            <numerusform>Umesimamishwa baada ya hatua %Ln bila kula, na kuamuliwa kwa maghala.</numerusform>
            <numerusform>Umesimamishwa baada ya hatua %Ln bila kula, na kuamuliwa kwa maghala.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start. Press Play, or step through the moves.</source>
        <translation>Mwanzo. Bonyeza Cheza, au pitia hatua moja moja.</translation>
    </message>
    <message>
        <source>Neither side made an advantage last.</source>
        <translation>Hakuna upande uliodumisha uongozi.</translation>
    </message>
    <message>
        <source>No single move by %1 gave the game away.</source>
        <translation>Hakuna hatua moja ya %1 iliyopoteza mchezo peke yake.</translation>
    </message>
    <message>
        <source>The game turned at move %1, by %2. %3</source>
        <translation>Mchezo uligeuka katika hatua ya %1, ya %2. %3</translation>
    </message>
    <message>
        <source>Master&apos;s score for %1: %2.</source>
        <translation>Alama ya Master kwa %1: %2.</translation>
    </message>
</context>
<context>
    <name>mancala::EndingTrainer</name>
    <message>
        <source>%1 That lets the win go. %2</source>
        <translation>%1 Hiyo inaachia ushindi. %2</translation>
    </message>
    <message>
        <source>%1 You have %2 and the machine %3.</source>
        <translation>%1 Una %2 na mashine ina %3.</translation>
    </message>
    <message>
        <source>With the best play from here, the table gives you a margin of %1.</source>
        <translation>Kwa uchezaji bora kuanzia hapa, jedwali linakupa tofauti ya %1.</translation>
    </message>
    <message>
        <source>The table puts your margin between %1 and %2: it depends on where the seeds begin to circle.</source>
        <translation>Jedwali linaweka tofauti yako kati ya %1 na %2: inategemea mahali kete zinapoanza kuzunguka.</translation>
    </message>
</context>
<context>
    <name>mancala::FileChooser</name>
    <message>
        <source>All files</source>
        <translation>Faili zote</translation>
    </message>
</context>
<context>
    <name>mancala::GameFinder</name>
    <message>
        <source>&quot;%1&quot; is not a date. Put the year first: 2026, 2026-03 or 2026-03-01.</source>
        <translation>&quot;%1&quot; si tarehe. Anza na mwaka: 2026, 2026-03 au 2026-03-01.</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Ubao wowote</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>Mpinzani yeyote</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>Watu wawili</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln game(s) as %1.</source>
        <translation>
            <numerusform>Mchezo %Ln umehifadhiwa kama %1.</numerusform>
            <numerusform>Michezo %Ln imehifadhiwa kama %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) could not be replayed.</source>
        <translation>
            <numerusform>Mwingine %Ln haukuweza kurudiwa.</numerusform>
            <numerusform>Mingine %Ln haikuweza kurudiwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer ran out of memory, so %1 was not written.</source>
        <translation>Kompyuta iliishiwa kumbukumbu, kwa hiyo %1 haikuandikwa.</translation>
    </message>
    <message>
        <source>Your games could not all be read, so %1 was not written.</source>
        <translation>Si michezo yako yote iliyosomeka, kwa hiyo %1 haikuandikwa.</translation>
    </message>
    <message>
        <source>No game could be replayed, so %1 was not written.</source>
        <translation>Hakuna mchezo ulioweza kurudiwa, kwa hiyo %1 haikuandikwa.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Inahamisha…</translation>
    </message>
    <message>
        <source>%1 · %2 (unavailable)</source>
        <translation>%1 · %2 (haupatikani)</translation>
    </message>
</context>
<context>
    <name>mancala::GameGuess</name>
    <message>
        <source>Not sure</source>
        <translation>Sina uhakika</translation>
    </message>
    <message>
        <source>%1 Here: %2.</source>
        <translation>%1 Hapa: %2.</translation>
    </message>
    <message>
        <source>another way</source>
        <translation>kwa njia nyingine</translation>
    </message>
    <message>
        <source>It fits all your answers.</source>
        <translation>Unalingana na majibu yako yote.</translation>
    </message>
</context>
<context>
    <name>mancala::GameListModel</name>
    <message>
        <source>Also called %1</source>
        <translation>Pia huitwa %1</translation>
    </message>
    <message>
        <source>Where it is played: %1</source>
        <translation>Unakochezwa: %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 na mwingine %n</numerusform>
            <numerusform>%1 na mingine %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>zamu %n</numerusform>
            <numerusform>zamu %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Mentioned on its page, in English</source>
        <translation>Imetajwa katika ukurasa wake, kwa Kiingereza</translation>
    </message>
    <message>
        <source>Recorded as %1</source>
        <translation>Umerekodiwa kama %1</translation>
    </message>
</context>
<context>
    <name>mancala::GameReview</name>
    <message>
        <source>%1. %2 %3</source>
        <extracomment>A grade, such as &quot;Mistake&quot;, and then whole sentences about it</extracomment>
        <translation>%1. %2 %3</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>dosari %n</numerusform>
            <numerusform>dosari %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>kosa %n</numerusform>
            <numerusform>makosa %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>kosa kubwa %n</numerusform>
            <numerusform>makosa makubwa %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Master suggests this.</source>
        <translation>Master anapendekeza hivi.</translation>
    </message>
    <message>
        <source>You played the shaded pit. Find a better move.</source>
        <translation>Ulicheza shimo lililoangaziwa. Tafuta hatua bora.</translation>
    </message>
    <message>
        <source>%1 played the shaded pit. Find a better move.</source>
        <translation>%1 alicheza shimo lililoangaziwa. Tafuta hatua bora.</translation>
    </message>
</context>
<context>
    <name>mancala::GamesInProgress</name>
    <message numerus="yes">
        <source>%n move(s) played</source>
        <translation>
            <numerusform>Hatua %n imechezwa</numerusform>
            <numerusform>Hatua %n zimechezwa</numerusform>
        </translation>
    </message>
    <message>
        <source>for your streak</source>
        <translation>kwa mfululizo wako</translation>
    </message>
    <message>
        <source>two people</source>
        <translation>watu wawili</translation>
    </message>
</context>
<context>
    <name>mancala::HouseRules</name>
    <message>
        <source>Its own way: see the rules</source>
        <translation>Kwa njia yake: tazama kanuni</translation>
    </message>
    <message>
        <source>These are its very rules.</source>
        <translation>Hizi ndizo kanuni zake hasa.</translation>
    </message>
    <message numerus="yes">
        <source>It differs in %n rule(s).</source>
        <translation>
            <numerusform>Unatofautiana katika kanuni %n.</numerusform>
            <numerusform>Unatofautiana katika kanuni %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has this one: %1</source>
        <translation>Una hii: %1</translation>
    </message>
    <message>
        <source>It lacks this one: %1</source>
        <translation>Hauna hii: %1</translation>
    </message>
    <message>
        <source>Saved. Games that were played under its earlier rules keep those rules.</source>
        <translation>Umehifadhiwa. Michezo iliyochezwa kwa kanuni zake za awali inabaki na kanuni hizo.</translation>
    </message>
    <message>
        <source>Saved. It is now among your games, with opponents, scores, a lesson and a sheet to print.</source>
        <translation>Umehifadhiwa. Sasa umo miongoni mwa michezo yako, ukiwa na wapinzani, alama, somo na karatasi ya kuchapisha.</translation>
    </message>
    <message>
        <source>It is no longer among your games. Saving it again brings it back, with its scores.</source>
        <translation>Haumo tena miongoni mwa michezo yako. Ukiuhifadhi tena utarudi, pamoja na alama zake.</translation>
    </message>
    <message>
        <source>Its folder could not be removed.</source>
        <translation>Folda yake haikuweza kuondolewa.</translation>
    </message>
</context>
<context>
    <name>mancala::Learning</name>
    <message>
        <source>Master is teaching itself %1: %2%</source>
        <translation>Master anajifundisha %1: %2%</translation>
    </message>
    <message>
        <source>Master has not practised %1.</source>
        <translation>Master hajafanya mazoezi ya %1.</translation>
    </message>
    <message>
        <source>Master has learned %1, and scored %2% against its untrained self.</source>
        <translation>Master amejifunza %1, na amepata %2% dhidi ya nafsi yake isiyofunzwa.</translation>
    </message>
    <message>
        <source>Practice made Master no better at %1, so it plays as before.</source>
        <translation>Mazoezi hayakumboresha Master katika %1, kwa hiyo anacheza kama awali.</translation>
    </message>
</context>
<context>
    <name>mancala::LearningCurve</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>It has clearly learned something.</source>
        <translation>Ni wazi kwamba umejifunza kitu.</translation>
    </message>
    <message>
        <source>So far, it plays worse for its training.</source>
        <translation>Hadi sasa, mafunzo yameufanya ucheze vibaya zaidi.</translation>
    </message>
    <message>
        <source>So far, the difference could be luck.</source>
        <translation>Hadi sasa, tofauti inaweza kuwa bahati.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s)</source>
        <translation>
            <numerusform>Baada ya mchezo %Ln</numerusform>
            <numerusform>Baada ya michezo %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playing against itself…</source>
        <translation>Unacheza dhidi yake wenyewe…</translation>
    </message>
</context>
<context>
    <name>mancala::Lessons</name>
    <message>
        <source>Try this.</source>
        <translation>Jaribu hivi.</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Somo la kwanza</translation>
    </message>
    <message>
        <source>Now choose a pit to capture.</source>
        <translation>Sasa chagua shimo la kula.</translation>
    </message>
    <message>
        <source>In these lessons you sit at the bottom of the board, and the pits that you may play are lit.</source>
        <translation>Katika masomo haya uko upande wa chini wa ubao, na mashimo unayoweza kucheza yanang&apos;aa.</translation>
    </message>
</context>
<context>
    <name>mancala::LikenessModel</name>
    <message>
        <source>Four rows or more</source>
        <translation>Safu nne au zaidi</translation>
    </message>
    <message numerus="yes">
        <source>%1 differs in %n rule(s), above all these two:</source>
        <translation>
            <numerusform>%1 unatofautiana kwa sheria %n, hasa hizi mbili:</numerusform>
            <numerusform>%1 unatofautiana kwa sheria %n, hasa hizi mbili:</numerusform>
        </translation>
    </message>
    <message>
        <source>As they are played here, %1 has the same rules.</source>
        <translation>Jinsi inavyochezwa hapa, %1 una sheria zilezile.</translation>
    </message>
    <message numerus="yes">
        <source>%1 differs in only %n rule(s):</source>
        <translation>
            <numerusform>%1 unatofautiana kwa sheria %n tu:</numerusform>
            <numerusform>%1 unatofautiana kwa sheria %n tu:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::MistakePuzzles</name>
    <message>
        <source>Move %1</source>
        <translation>Hatua %1</translation>
    </message>
    <message>
        <source>%1 That is much better than what you played.</source>
        <translation>%1 Hiyo ni bora zaidi kuliko uliyocheza.</translation>
    </message>
    <message>
        <source>That is what you played in the game. %1</source>
        <translation>Hiyo ndiyo uliyocheza katika mchezo. %1</translation>
    </message>
    <message>
        <source>Master suggests this.</source>
        <translation>Master anapendekeza hivi.</translation>
    </message>
</context>
<context>
    <name>mancala::MoveEntry</name>
    <message numerus="yes">
        <source>From here the move can go %n way(s). You choose as it is sown.</source>
        <translation>
            <numerusform>Kutoka hapa hatua inaweza kwenda kwa njia %n. Utachagua kete zinaposambazwa.</numerusform>
            <numerusform>Kutoka hapa hatua inaweza kwenda kwa njia %n. Utachagua kete zinaposambazwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>That pit is on the other side. Choose one that is lit.</source>
        <translation>Shimo hilo liko upande wa pili. Chagua lililoangazwa.</translation>
    </message>
    <message>
        <source>That move would never end, and an endless move loses the game. Press it again to play it all the same.</source>
        <translation>Hatua hiyo isingeisha kamwe, na hatua isiyoisha hupoteza mchezo. Bonyeza tena ili kuicheza hata hivyo.</translation>
    </message>
    <message numerus="yes">
        <source>It can capture %n seed(s).</source>
        <translation>
            <numerusform>Inaweza kula kete %n.</numerusform>
            <numerusform>Inaweza kula kete %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::MoveTimes</name>
    <message>
        <source>It took %1, leaving %2.</source>
        <translation>Ilichukua %1, zikabaki %2.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Ilichukua %1.</translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>Saa inaonyesha %1.</translation>
    </message>
</context>
<context>
    <name>mancala::Offers</name>
    <message>
        <source>If you stop here, the rules make it a draw.</source>
        <translation>Mkiacha hapa, kanuni zinatoa sare.</translation>
    </message>
    <message>
        <source>If you stop here, the rules give you the game, %1 to %2.</source>
        <translation>Mkiacha hapa, kanuni zinakupa ushindi, %1 kwa %2.</translation>
    </message>
    <message>
        <source>If you stop here, the rules decide: %3 wins, %1 to %2.</source>
        <translation>Mkiacha hapa, kanuni zinaamua: %3 anashinda, %1 kwa %2.</translation>
    </message>
    <message>
        <source>The machine would rather play on.</source>
        <translation>Mashine inapendelea kuendelea.</translation>
    </message>
    <message>
        <source>If you stop here, the rules make this round a tie, and the next one begins.</source>
        <translation>Mkiacha hapa, kanuni zinafanya raundi hii kuwa sare, na inayofuata inaanza.</translation>
    </message>
    <message>
        <source>If you stop here, the rules give you this round, and the next one begins.</source>
        <translation>Mkiacha hapa, kanuni zinakupa raundi hii, na inayofuata inaanza.</translation>
    </message>
    <message>
        <source>If you stop here, %1 wins this round, and the next one begins.</source>
        <translation>Mkiacha hapa, %1 anashinda raundi hii, na inayofuata inaanza.</translation>
    </message>
</context>
<context>
    <name>mancala::OpeningExplorer</name>
    <message>
        <source>Added. Drill it under Club, in Repertoire.</source>
        <translation>Umeongezwa. Ufanyie mazoezi chini ya Klabu, katika Mianzo yako.</translation>
    </message>
    <message>
        <source>Your repertoire has this line already.</source>
        <translation>Mianzo yako tayari ina mfuatano huu.</translation>
    </message>
    <message>
        <source>The book does not go this far.</source>
        <translation>Kitabu hakifiki hapa.</translation>
    </message>
    <message>
        <source>Proved: how the game ends for the side to move, if nobody errs.</source>
        <translation>Imethibitishwa: mchezo unavyoisha kwa upande wenye zamu, pasipo mtu kukosea.</translation>
    </message>
    <message>
        <source>Master&apos;s best moves, from long searches.</source>
        <translation>Hatua bora za Master, kutokana na utafutaji mrefu.</translation>
    </message>
</context>
<context>
    <name>mancala::OtherGames</name>
    <message>
        <source>A game between two people.</source>
        <translation>Mchezo kati ya watu wawili.</translation>
    </message>
    <message>
        <source>A streak game against %1.</source>
        <translation>Mchezo wa mfululizo dhidi ya %1.</translation>
    </message>
    <message>
        <source>A game against %1.</source>
        <translation>Mchezo dhidi ya %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) so far: %1</source>
        <translation>
            <numerusform>Hatua %Ln hadi sasa: %1</numerusform>
            <numerusform>Hatua %Ln hadi sasa: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::PlayClock</name>
    <message>
        <source>You have %1 left.</source>
        <translation>Umebakiwa na %1.</translation>
    </message>
    <message>
        <source>%2 has %1 left.</source>
        <translation>%2 amebakiwa na %1.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Bila saa</translation>
    </message>
</context>
<context>
    <name>mancala::PlayController</name>
    <message>
        <source>Your unfinished game could not be replayed, and was left in the store. %1</source>
        <translation>Mchezo wako usiokamilika haukuweza kurudiwa, na umeachwa katika hifadhidata. %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Mchezo umeisha.</translation>
    </message>
    <message>
        <source>It is the machine&apos;s turn.</source>
        <translation>Ni zamu ya mashine.</translation>
    </message>
    <message numerus="yes">
        <source>Careful: the machine could then take %n seed(s). Try another move, or play that one again.</source>
        <translation>
            <numerusform>Angalia: mashine ingeweza kula kete %n. Jaribu hatua nyingine, au cheza hiyo tena.</numerusform>
            <numerusform>Angalia: mashine ingeweza kula kete %n. Jaribu hatua nyingine, au cheza hiyo tena.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match me · %1</source>
        <translation>Kiwango changu · %1</translation>
    </message>
    <message>
        <source>Finding your match. The first time, this takes a few seconds…</source>
        <translation>Inatafuta mpinzani wa kiwango chako. Mara ya kwanza huchukua sekunde chache…</translation>
    </message>
</context>
<context>
    <name>mancala::PlayerRating</name>
    <message numerus="yes">
        <source>After %n rated game(s), your true strength is very likely between %1 and %2.</source>
        <translation>
            <numerusform>Baada ya michezo %n iliyopimwa, nguvu yako halisi inaelekea sana kuwa kati ya %1 na %2.</numerusform>
            <numerusform>Baada ya michezo %n iliyopimwa, nguvu yako halisi inaelekea sana kuwa kati ya %1 na %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On this board, 0 is an opponent that moves by chance.</source>
        <translation>Kwenye ubao huu, 0 ni mpinzani anayecheza kwa bahati.</translation>
    </message>
    <message>
        <source>On this board, 0 is the average of the machines.</source>
        <translation>Kwenye ubao huu, 0 ni wastani wa mashine.</translation>
    </message>
</context>
<context>
    <name>mancala::Players</name>
    <message>
        <source>%1 and %2 are level, %3–%4.</source>
        <translation>%1 na %2 wako sawa, %3–%4.</translation>
    </message>
    <message>
        <source>%1 leads %2, %3–%4.</source>
        <translation>%1 anamwongoza %2, %3–%4.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) drawn.</source>
        <translation>
            <numerusform>Sare %n.</numerusform>
            <numerusform>Sare %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their last game, of %1, was a draw.</source>
        <translation>Mchezo wao wa mwisho, wa %1, ulikuwa sare.</translation>
    </message>
    <message>
        <source>%1 won their last game, of %2, by %3–%4.</source>
        <translation>%1 alishinda mchezo wao wa mwisho, wa %2, kwa %3–%4.</translation>
    </message>
    <message>
        <source>%1 won their last game, of %2.</source>
        <translation>%1 alishinda mchezo wao wa mwisho, wa %2.</translation>
    </message>
</context>
<context>
    <name>mancala::PositionEditor</name>
    <message>
        <source>The game is already over in this position.</source>
        <translation>Mchezo umeshaisha katika mkao huu.</translation>
    </message>
</context>
<context>
    <name>mancala::Preferences</name>
    <message>
        <source>Type the command that starts the engine.</source>
        <translation>Andika amri inayoanzisha injini.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot;. Give its full path, in double quotes if it has spaces.</source>
        <translation>Hakuna programu &quot;%1&quot;. Andika njia yake kamili, ndani ya alama mbili za kunukuu ikiwa ina nafasi.</translation>
    </message>
    <message>
        <source>Your settings could not be saved. %1</source>
        <translation>Mipangilio yako haikuweza kuhifadhiwa. %1</translation>
    </message>
</context>
<context>
    <name>mancala::Printer</name>
    <message>
        <source>Sent to the printer.</source>
        <translation>Imetumwa kwa printa.</translation>
    </message>
    <message>
        <source>The printer could not be opened.</source>
        <translation>Printa haikuweza kufunguliwa.</translation>
    </message>
</context>
<context>
    <name>mancala::ProofContrast</name>
    <message>
        <source>Nothing is proved in the time. Try a position nearer the end of a game.</source>
        <translation>Hakuna kilichothibitishwa kwa muda huo. Jaribu mkao ulio karibu zaidi na mwisho wa mchezo.</translation>
    </message>
    <message>
        <source>%1 loses against perfect play, with any move.</source>
        <translation>%1 anashindwa na uchezaji kamili, kwa hatua yoyote.</translation>
    </message>
    <message>
        <source>%1 wins with perfect play, beginning with %2.</source>
        <translation>%1 anashinda kwa uchezaji kamili, akianza na %2.</translation>
    </message>
    <message>
        <source>%1 draws with perfect play, beginning with %2.</source>
        <translation>%1 anapata sare kwa uchezaji kamili, akianza na %2.</translation>
    </message>
    <message>
        <source>The search&apos;s move throws that away.</source>
        <translation>Hatua ya utafutaji inapoteza matokeo hayo.</translation>
    </message>
    <message>
        <source>The search&apos;s move keeps that result.</source>
        <translation>Hatua ya utafutaji inalinda matokeo hayo.</translation>
    </message>
    <message>
        <source>Plays %1, after looking at %3. Its score for that move: %2.</source>
        <translation>Unacheza %1, baada ya kuangalia %3. Alama yake kwa hatua hiyo: %2.</translation>
    </message>
</context>
<context>
    <name>mancala::PuzzleFinder</name>
    <message>
        <source>Found %1 of %2</source>
        <translation>Yamepatikana %1 kati ya %2</translation>
    </message>
    <message>
        <source>Master found no position with just one good move.</source>
        <translation>Master hakupata mkao wenye hatua moja tu nzuri.</translation>
    </message>
</context>
<context>
    <name>mancala::Puzzles</name>
    <message>
        <source>Solve it without being shown the pit, and it will be ticked.</source>
        <translation>Litatue bila kuonyeshwa shimo, nalo litawekewa tiki.</translation>
    </message>
    <message>
        <source>Right so far. %1 Find the next move.</source>
        <translation>Sahihi hadi hapa. %1 Tafuta hatua inayofuata.</translation>
    </message>
    <message>
        <source>%1 There is a much better move.</source>
        <translation>%1 Kuna hatua bora zaidi sana.</translation>
    </message>
    <message>
        <source>South to move. Find the one good move.</source>
        <translation>Zamu ya Kusini. Tafuta hatua pekee iliyo nzuri.</translation>
    </message>
    <message>
        <source>North to move. Find the one good move.</source>
        <translation>Zamu ya Kaskazini. Tafuta hatua pekee iliyo nzuri.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Kiwango %1</translation>
    </message>
    <message>
        <source>%1: the weakest opponent that solves it is %2.</source>
        <translation>%1: mpinzani dhaifu zaidi anayelitatua ni %2.</translation>
    </message>
    <message numerus="yes">
        <source>With the best play, the next few turns win you %n seed(s) more.</source>
        <translation>
            <numerusform>Ukicheza vizuri, zamu zijazo zinakupa kete %n zaidi.</numerusform>
            <numerusform>Ukicheza vizuri, zamu zijazo zinakupa kete %n zaidi.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 You had a much better move.</source>
        <translation>%1 Ulikuwa na hatua bora zaidi sana.</translation>
    </message>
    <message>
        <source>Find your one good move.</source>
        <translation>Tafuta hatua yako pekee iliyo nzuri.</translation>
    </message>
</context>
<context>
    <name>mancala::RatingTable</name>
    <message numerus="yes">
        <source>From a seeded round robin of %Ln game(s), with the field&apos;s mean at 0 Elo. Times are those of the computer that played it. An opponent with a clock is rated on a small part of its second, so ≥ marks its figures. The arena can rate any other.</source>
        <translation>
            <numerusform>Kutoka ligi yenye mbegu nasibu ya mchezo %Ln, wastani wa washiriki ukiwa Elo 0. Muda ni wa kompyuta iliyoicheza. Mpinzani mwenye saa hupimwa kwa sehemu ndogo ya sekunde yake, kwa hiyo namba zake zina ≥. Uwanja unaweza kumpima mwingine yeyote.</numerusform>
            <numerusform>Kutoka ligi yenye mbegu nasibu ya michezo %Ln, wastani wa washiriki ukiwa Elo 0. Muda ni wa kompyuta iliyoicheza. Mpinzani mwenye saa hupimwa kwa sehemu ndogo ya sekunde yake, kwa hiyo namba zake zina ≥. Uwanja unaweza kumpima mwingine yeyote.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>hatua %n</numerusform>
            <numerusform>hatua %n</numerusform>
        </translation>
    </message>
    <message>
        <source>As deep as its positions allow</source>
        <translation>Kina chochote ambacho idadi ya mikao yake inaruhusu</translation>
    </message>
    <message>
        <source>Has a second for a move. It is rated as %1.</source>
        <translation>Ana sekunde moja kwa hatua. Amepimwa kama %1.</translation>
    </message>
</context>
<context>
    <name>mancala::RecentGames</name>
    <message>
        <source>Two people</source>
        <translation>Watu wawili</translation>
    </message>
    <message>
        <source>streak</source>
        <translation>mfululizo</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>kwa msaada</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>kujitoa</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>umeachwa</translation>
    </message>
    <message>
        <source>by forfeit</source>
        <translation>kwa ukiukaji</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Sare</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Kusini alishinda</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Kaskazini alishinda</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ushindi</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kushindwa</translation>
    </message>
    <message>
        <source>board unavailable</source>
        <translation>ubao haupatikani</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Mgeni</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 alishinda</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>kwa muda</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>kwa makubaliano</translation>
    </message>
</context>
<context>
    <name>mancala::RepertoireDrill</name>
    <message>
        <source>%1, moving first</source>
        <translation>%1, ukianza</translation>
    </message>
    <message>
        <source>%1, moving second</source>
        <translation>%1, ukiwa wa pili</translation>
    </message>
    <message>
        <source>That is the whole line, without a slip.</source>
        <translation>Huo ndio mfuatano wote, bila kosa.</translation>
    </message>
    <message>
        <source>That is the whole line. Play it without a slip, and it will be ticked.</source>
        <translation>Huo ndio mfuatano wote. Ucheze bila kosa, nao utatiwa alama.</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line goes another way.</source>
        <translation>Hiyo pia imo katika mianzo yako, lakini mfuatano huu unaenda njia nyingine.</translation>
    </message>
    <message>
        <source>That is not the move that you prepared.</source>
        <translation>Hiyo si hatua uliyoandaa.</translation>
    </message>
    <message>
        <source>This is your move here.</source>
        <translation>Hii ndiyo hatua yako hapa.</translation>
    </message>
</context>
<context>
    <name>mancala::Roster</name>
    <message numerus="yes">
        <source>A streak begins against %1. Each win sends the machine further ahead, and after %n win(s) you meet %2. A draw changes nothing, and a defeat starts you again.</source>
        <translation>
            <numerusform>Mfululizo huanza dhidi ya %1. Kila ushindi huifanya mashine ione mbali zaidi, na ukishinda mara %n unakutana na %2. Sare haibadili kitu, na ukishindwa unaanza upya.</numerusform>
            <numerusform>Mfululizo huanza dhidi ya %1. Kila ushindi huifanya mashine ione mbali zaidi, na ukishinda mara %n unakutana na %2. Sare haibadili kitu, na ukishindwa unaanza upya.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each game begins from a fresh, roughly level opening.</source>
        <translation>Kila mchezo huanza kwa ufunguzi mpya, ulio karibu sawa kwa pande zote.</translation>
    </message>
</context>
<context>
    <name>mancala::RoundRobin</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 amepoteza kwa ukiukaji. %2</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 dhidi ya %2</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1. Each pair of games opens with the same %n random move(s), with sides swapped, and an opponent with a clock has %2 ms a move. Elo has the field&apos;s mean at 0, with a 95% interval over pairs. ≈ marks a match that is too close to call.</source>
        <translation>
            <numerusform>Mbegu nasibu %1. Kila jozi ya michezo huanza kwa hatua %n ileile ya nasibu, pande zikibadilishwa, na mpinzani mwenye saa ana ms %2 kwa hatua. Wastani wa Elo wa washiriki ni 0, na wigo wa 95% umekokotolewa kwa jozi. ≈ huonyesha mechi iliyokaribiana mno kuamuliwa.</numerusform>
            <numerusform>Mbegu nasibu %1. Kila jozi ya michezo huanza kwa hatua %n zilezile za nasibu, pande zikibadilishwa, na mpinzani mwenye saa ana ms %2 kwa hatua. Wastani wa Elo wa washiriki ni 0, na wigo wa 95% umekokotolewa kwa jozi. ≈ huonyesha mechi iliyokaribiana mno kuamuliwa.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are too close to call.</source>
        <translation>%1 na %2 wamekaribiana mno kuamua.</translation>
    </message>
    <message>
        <source>%1 has won every game, so its lead may be larger than its rating shows.</source>
        <translation>%1 ameshinda kila mchezo, kwa hiyo huenda anaongoza kwa zaidi ya kiwango chake kinavyoonyesha.</translation>
    </message>
    <message>
        <source>%1 is the strongest.</source>
        <translation>%1 ndiye mwenye nguvu zaidi.</translation>
    </message>
    <message>
        <source>In %1, at least half of the games repeat earlier ones move for move, so the results are less sure than they seem.</source>
        <translation>Katika %1, angalau nusu ya michezo inarudia ya awali hatua kwa hatua, kwa hiyo matokeo hayana uhakika kama yanavyoonekana.</translation>
    </message>
</context>
<context>
    <name>mancala::RuleContrast</name>
    <message>
        <source>Board</source>
        <translation>Ubao</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anza</translation>
    </message>
    <message>
        <source>Lifting</source>
        <translation>Kuchota</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Kusambaza</translation>
    </message>
    <message>
        <source>Skipping</source>
        <translation>Kuruka</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Kula</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Kulisha</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Mwisho</translation>
    </message>
    <message>
        <source>Endless play</source>
        <translation>Mchezo usioisha</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Raundi</translation>
    </message>
</context>
<context>
    <name>mancala::SearchReportModel</name>
    <message>
        <source>Thinking: depth %1 · %2</source>
        <translation>Anafikiri: kina %1 · %2</translation>
    </message>
    <message>
        <source>No lookahead</source>
        <translation>Haangalii mbele</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) ahead</source>
        <translation>
            <numerusform>Hatua %n mbele</numerusform>
            <numerusform>Hatua %n mbele</numerusform>
        </translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Kina %1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>Mlolongo bora: %1</translation>
    </message>
    <message>
        <source>From the endgame table: that line ends on %1.</source>
        <translation>Kutoka jedwali la miisho: mlolongo huo unaishia %1.</translation>
    </message>
    <message>
        <source>From the endgame table: that line ends near %1, between %2 and %3.</source>
        <translation>Kutoka jedwali la miisho: mlolongo huo unaishia karibu na %1, kati ya %2 na %3.</translation>
    </message>
    <message>
        <source>It scored nothing, and drew lots.</source>
        <translation>Hakupima chochote, alipiga kura tu.</translation>
    </message>
    <message>
        <source>Five points a seed. ! marks a missed best reply.</source>
        <translation>Pointi tano kwa kete. ! huonyesha jibu bora alilolikosa.</translation>
    </message>
    <message>
        <source>Scores are points: five for a seed.</source>
        <translation>Alama ni pointi: tano kwa kete.</translation>
    </message>
    <message>
        <source>Each move&apos;s share of the playouts.</source>
        <translation>Sehemu ya majaribio ya kila hatua.</translation>
    </message>
    <message>
        <source>The engine gave no score for its move.</source>
        <translation>Injini haikutoa alama kwa hatua yake.</translation>
    </message>
    <message>
        <source>All of this is the engine&apos;s own claim.</source>
        <translation>Yote haya ni madai ya injini yenyewe.</translation>
    </message>
    <message>
        <source>All of this is the engine&apos;s own claim. ≥&#xa0;means at least, and ≤&#xa0;at most.</source>
        <translation>Yote haya ni madai ya injini yenyewe. ≥&#xa0;ni angalau, na ≤&#xa0;ni isiyozidi.</translation>
    </message>
    <message>
        <source>Scores are its prospects, on a scale of seeds. ≤&#xa0;is a bound.</source>
        <translation>Alama ni matarajio yake, kwa kipimo cha kete. ≤ ni kikomo.</translation>
    </message>
    <message>
        <source>Scores are its lead in seeds. ≤ is a bound: it stopped once the move could not be better.</source>
        <translation>Alama ni kete anazoongoza kwazo. ≤ ni kikomo: alisimama ilipobainika kuwa hatua haiwezi kuwa bora zaidi.</translation>
    </message>
    <message>
        <source>Scores are its lead in seeds.</source>
        <translation>Alama ni kete anazoongoza kwazo.</translation>
    </message>
    <message numerus="yes">
        <source>It never looked at the best reply: %1 takes %n seed(s).</source>
        <translation>
            <numerusform>Hakuangalia jibu bora: %1 inakula kete %n.</numerusform>
            <numerusform>Hakuangalia jibu bora: %1 inakula kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>There were no more than five, so it saw them all.</source>
        <translation>Hayakuzidi matano, kwa hiyo aliyaona yote.</translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of them, but missed nothing better.</source>
        <translation>
            <numerusform>Hakuangalia %n kati yake, lakini hakukosa lililo bora zaidi.</numerusform>
            <numerusform>Hakuangalia %n kati yake, lakini hakukosa lililo bora zaidi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 of %2 · %3</source>
        <translation>Hatua ya %1 kati ya %2 · %3</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>haikujaribiwa</translation>
    </message>
    <message>
        <source>no better</source>
        <translation>si bora</translation>
    </message>
    <message>
        <source>Another program chose this move.</source>
        <translation>Programu nyingine ilichagua hatua hii.</translation>
    </message>
    <message>
        <source>It had only one move.</source>
        <translation>Ilikuwa na hatua moja tu.</translation>
    </message>
    <message>
        <source>It picked a move by chance.</source>
        <translation>Ilichagua hatua kwa bahati.</translation>
    </message>
    <message>
        <source>It took as many seeds as it could.</source>
        <translation>Ilikula kete nyingi kadiri ilivyoweza.</translation>
    </message>
    <message>
        <source>It found nothing to take, and picked any move.</source>
        <translation>Haikuona cha kula, ikachagua hatua yoyote.</translation>
    </message>
    <message>
        <source>It weighed what it could take against what it might lose next.</source>
        <translation>Ililinganisha inachoweza kula na inachoweza kupoteza baadaye.</translation>
    </message>
    <message>
        <source>It tried out many quick games, and this move did best.</source>
        <translation>Ilijaribu michezo mingi ya haraka, na hatua hii ilifanya vizuri zaidi.</translation>
    </message>
    <message>
        <source>It could not count this move out, and tried its luck.</source>
        <translation>Haikuweza kuhesabu hatua hii hadi mwisho, ikajaribu bahati.</translation>
    </message>
    <message>
        <source>It has seen a way to win.</source>
        <translation>Imeona njia ya kushinda.</translation>
    </message>
    <message>
        <source>It has seen that it can be beaten from here.</source>
        <translation>Imeona kwamba inaweza kushindwa kuanzia hapa.</translation>
    </message>
    <message>
        <source>It looked ahead, and thinks that the game is even.</source>
        <translation>Ilitazama mbele, na inaona mchezo uko sawa.</translation>
    </message>
    <message>
        <source>It looked ahead, and thinks that it is doing better.</source>
        <translation>Ilitazama mbele, na inaona inaongoza.</translation>
    </message>
    <message>
        <source>It looked ahead, and thinks that it is doing worse.</source>
        <translation>Ilitazama mbele, na inaona iko nyuma.</translation>
    </message>
    <message>
        <source>Scores are its lead in seeds. A dash marks a sowing too long for it to count.</source>
        <translation>Alama ni uongozi wake kwa kete. Kistari kinaonyesha usambazaji mrefu mno kwake kuhesabu.</translation>
    </message>
    <message>
        <source>It has proved that it wins, whatever is played against it.</source>
        <translation>Imethibitisha kwamba inashinda, chochote kitakachochezwa dhidi yake.</translation>
    </message>
    <message>
        <source>It took this move from its opening book.</source>
        <translation>Imechukua hatua hii kutoka kitabu chake cha mianzo.</translation>
    </message>
    <message>
        <source>It has proved that it cannot lose, and that perfect play draws.</source>
        <translation>Imethibitisha kwamba haiwezi kushindwa, na kwamba mchezo kamili huleta sare.</translation>
    </message>
    <message numerus="yes">
        <source>It has proved that it wins by at least %n seed(s).</source>
        <translation>
            <numerusform>Imethibitisha kwamba inashinda kwa angalau kete %n.</numerusform>
            <numerusform>Imethibitisha kwamba inashinda kwa angalau kete %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has proved that perfect play would beat it by %n seed(s).</source>
        <translation>
            <numerusform>Imethibitisha kwamba mchezo kamili ungeishinda kwa kete %n.</numerusform>
            <numerusform>Imethibitisha kwamba mchezo kamili ungeishinda kwa kete %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has proved that perfect play would beat it.</source>
        <translation>Imethibitisha kwamba mchezo kamili ungeishinda.</translation>
    </message>
    <message>
        <source>Proved beforehand, for its book</source>
        <translation>Ilithibitishwa mapema, kwa kitabu chake</translation>
    </message>
    <message>
        <source>Searched beforehand, for its book</source>
        <translation>Ilitafutwa mapema, kwa kitabu chake</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Hadi mwisho</translation>
    </message>
    <message>
        <source>Scores are its final lead in seeds, if nobody errs. ≤&#xa0;means no better.</source>
        <translation>Alama ni uongozi wake wa mwisho kwa kete, pasipo mtu kukosea. ≤&#xa0;maana yake si bora zaidi.</translation>
    </message>
    <message>
        <source>Scores are its prospects, on a scale of seeds. The book has only the best moves.</source>
        <translation>Alama ni matarajio yake, kwa kipimo cha kete. Kitabu kina hatua bora pekee.</translation>
    </message>
    <message>
        <source>Remembered from an earlier proof</source>
        <translation>Imekumbukwa kutoka uthibitisho wa awali</translation>
    </message>
</context>
<context>
    <name>mancala::ShortcutContrast</name>
    <message>
        <source>Plays %1, worth %2: the best there is.</source>
        <translation>Anacheza %1, yenye thamani %2: bora kuliko zote.</translation>
    </message>
    <message>
        <source>Plays %1, really worth %2, when %3 was to be had.</source>
        <translation>Anacheza %1, yenye thamani halisi %2, ilhali angeweza kupata %3.</translation>
    </message>
</context>
<context>
    <name>mancala::Store</name>
    <message>
        <source>Your scores file was damaged, so a new one has been started. The damaged file is kept as %1.</source>
        <translation>Faili ya alama zako iliharibika, kwa hiyo mpya imeanzishwa. Faili iliyoharibika imehifadhiwa kama %1.</translation>
    </message>
    <message>
        <source>%1 is the store itself. Choose another file for the backup.</source>
        <translation>%1 ndiyo hifadhidata yenyewe. Chagua faili nyingine kwa nakala rudufu.</translation>
    </message>
    <message>
        <source>The store cannot be read, so no backup was made.</source>
        <translation>Hifadhidata haisomeki, kwa hiyo nakala rudufu haikuundwa.</translation>
    </message>
    <message>
        <source>Everything is backed up in %1.</source>
        <translation>Kila kitu kimenakiliwa katika %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>%1 haiwezi kuandikwa: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Nothing was changed.</source>
        <translation>%1 haiwezi kusomwa: %2. Hakuna kilichobadilishwa.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Mancala Archive. Nothing was changed.</source>
        <translation>%1 imetoka toleo jipya zaidi la Mancala Archive. Hakuna kilichobadilishwa.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of Mancala Archive. Nothing was changed.</source>
        <translation>%1 imeharibika, au si nakala rudufu ya Mancala Archive. Hakuna kilichobadilishwa.</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 Hakuna kilichobadilishwa.</translation>
    </message>
    <message>
        <source>The store cannot be written to. Nothing was changed.</source>
        <translation>Hifadhidata haiandikiki. Hakuna kilichobadilishwa.</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>Nakala rudufu imerejeshwa. Vilivyokuwepo awali vimehifadhiwa katika %1.</translation>
    </message>
    <message>
        <source>You can play on. New scores will be saved if this is put right before you quit.</source>
        <translation>Unaweza kuendelea kucheza. Alama mpya zitahifadhiwa ikiwa hili litarekebishwa kabla hujafunga programu.</translation>
    </message>
    <message>
        <source>You can play on, but new scores will last only until you quit.</source>
        <translation>Unaweza kuendelea kucheza, lakini alama mpya zitadumu hadi utakapofunga programu tu.</translation>
    </message>
    <message>
        <source>Your scores file, %1, is damaged and could not be set aside: its folder may be read-only or the disk full. %2</source>
        <translation>Faili ya alama zako, %1, imeharibika na haikuweza kuwekwa kando: huenda folda yake ni ya kusoma tu au diski imejaa. %2</translation>
    </message>
    <message>
        <source>Your scores file, %1, is from a newer version of Mancala Archive and has been left untouched. %2</source>
        <translation>Faili ya alama zako, %1, imetoka toleo jipya zaidi la Mancala Archive na haijaguswa. %2</translation>
    </message>
    <message>
        <source>Your scores file, %1, could not be upgraded for this version of Mancala Archive and has been left as it was. %2</source>
        <translation>Faili ya alama zako, %1, haikuweza kusasishwa kwa toleo hili la Mancala Archive na imeachwa kama ilivyokuwa. %2</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the disk is full or has failed. %2</source>
        <translation>Alama haziwezi kuhifadhiwa katika %1 kwa sababu diski imejaa au imeharibika. %2</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the file or its folder is read-only or cannot be opened. %2</source>
        <translation>Alama haziwezi kuhifadhiwa katika %1 kwa sababu faili au folda yake ni ya kusoma tu au haifunguki. %2</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because another program has locked it. %2</source>
        <translation>Alama haziwezi kuhifadhiwa katika %1 kwa sababu programu nyingine imeifunga. %2</translation>
    </message>
    <message>
        <source>Scores cannot be kept because Qt&apos;s SQLite driver is not installed. You can play on without them.</source>
        <translation>Alama haziwezi kuhifadhiwa kwa sababu kiendeshi cha SQLite cha Qt hakijasakinishwa. Unaweza kuendelea kucheza bila alama.</translation>
    </message>
    <message>
        <source>You can play on, and quit when you like: new moves and scores are kept beside that file until they can be added to it.</source>
        <translation>Unaweza kuendelea kucheza na kufunga programu upendapo: hatua na alama mpya huhifadhiwa kando ya faili hiyo hadi ziweze kuongezwa ndani yake.</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the computer has run out of memory. %2</source>
        <translation>Alama haziwezi kuhifadhiwa katika %1 kwa sababu kompyuta imeishiwa kumbukumbu. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>mchezo %Ln uliokamilika</numerusform>
            <numerusform>michezo %Ln iliyokamilika</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>mchezo %Ln usiokamilika</numerusform>
            <numerusform>michezo %Ln isiyokamilika</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson step(s) or puzzle(s)</source>
        <translation>
            <numerusform>hatua ya somo au fumbo %Ln</numerusform>
            <numerusform>hatua za masomo au mafumbo %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>There is now nowhere to keep your latest moves and scores. They will be lost unless this is put right before you quit.</source>
        <translation>Sasa hakuna pa kuhifadhi hatua na alama zako za karibuni. Zitapotea hili lisiporekebishwa kabla hujafunga programu.</translation>
    </message>
    <message>
        <source>Some moves or scores that were waiting to be saved could not be read. Their file is kept as %1.</source>
        <translation>Baadhi ya hatua au alama zilizokuwa zikisubiri kuhifadhiwa hazikusomeka. Faili yake imehifadhiwa kama %1.</translation>
    </message>
    <message>
        <source>This game has gone on differently in another window. Both versions are kept: press &quot;Other games&quot;, under the board, to open the other one.</source>
        <translation>Mchezo huu umeendelea kwa njia tofauti katika dirisha lingine. Matoleo yote mawili yamehifadhiwa: bonyeza &quot;Michezo mingine&quot;, chini ya ubao, kufungua lile lingine.</translation>
    </message>
    <message>
        <source>The disk is too full to restore %1. Nothing was changed.</source>
        <translation>Diski imejaa mno kuweza kurejesha %1. Hakuna kilichobadilishwa.</translation>
    </message>
    <message>
        <source>The backup is damaged, so only what could be read is restored. %1 What was here before is kept in %2.</source>
        <translation>Nakala rudufu imeharibika, kwa hiyo vilivyosomeka tu ndivyo vimerejeshwa. %1 Vilivyokuwepo awali vimehifadhiwa katika %2.</translation>
    </message>
    <message>
        <source>Your scores file was damaged, so whatever could not be read is missing. %1 The damaged file is kept as %2.</source>
        <translation>Faili yako ya alama ilikuwa imeharibika, kwa hiyo kisichoweza kusomwa hakipo. %1 Faili iliyoharibika imehifadhiwa kama %2.</translation>
    </message>
    <message>
        <source>Saved from it: %1, %2, %3, and %4.</source>
        <translation>Vilivyookolewa: %1, %2, %3, na %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s) or streak(s)</source>
        <translation>
            <numerusform>alama au mfululizo %Ln</numerusform>
            <numerusform>alama na mifululizo %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your collection was damaged, and %Ln game(s) could be read from it. The damaged file is kept as %1.</source>
        <translation>
            <numerusform>Mkusanyo wako uliharibika, na mchezo %Ln uliweza kusomwa. Faili iliyoharibika imehifadhiwa kama %1.</numerusform>
            <numerusform>Mkusanyo wako uliharibika, na michezo %Ln iliweza kusomwa. Faili iliyoharibika imehifadhiwa kama %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your collection is from a newer version of Mancala Archive, and is left as it is.</source>
        <translation>Mkusanyo wako umetoka toleo jipya zaidi la Mancala Archive, na umeachwa ulivyo.</translation>
    </message>
    <message>
        <source>The disk is full, so your collection was not changed.</source>
        <translation>Diski imejaa, kwa hiyo mkusanyo wako haukubadilishwa.</translation>
    </message>
    <message>
        <source>Another window is using your collection. Try again in a moment.</source>
        <translation>Dirisha jingine linatumia mkusanyo wako. Jaribu tena baada ya muda mfupi.</translation>
    </message>
    <message>
        <source>The computer ran out of memory, so your collection was not changed.</source>
        <translation>Kompyuta imeishiwa na kumbukumbu, kwa hiyo mkusanyo wako haukubadilishwa.</translation>
    </message>
    <message>
        <source>Your collection’s file cannot be read or written, so it was not changed.</source>
        <translation>Faili ya mkusanyo wako haiwezi kusomwa wala kuandikwa, kwa hiyo haikubadilishwa.</translation>
    </message>
    <message>
        <source>The backup’s collection could not be read, so yours is as it was.</source>
        <translation>Mkusanyo wa nakala rudufu haukuweza kusomwa, kwa hiyo wako umebaki ulivyokuwa.</translation>
    </message>
</context>
<context>
    <name>mancala::StoredSession</name>
    <message>
        <source>Its engine is no longer among this board&apos;s outside engines.</source>
        <translation>Injini yake haimo tena kati ya injini za nje za ubao huu.</translation>
    </message>
</context>
<context>
    <name>mancala::TreeExplorer</name>
    <message>
        <source>%1, after %2</source>
        <translation>%1, baada ya %2</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>imepogolewa</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>haikuonwa</translation>
    </message>
    <message>
        <source>The tree appears when the opponent has answered.</source>
        <translation>Mti utaonekana mpinzani akishajibu.</translation>
    </message>
    <message>
        <source>Its search is not recorded. These are the lines that it reported as best.</source>
        <translation>Utafutaji wake haurekodiwi. Hii ndiyo milolongo aliyoripoti kuwa bora.</translation>
    </message>
    <message>
        <source>It examined %1.</source>
        <translation>Alichunguza %1.</translation>
    </message>
    <message>
        <source>Each move is as wide as its share of the playouts.</source>
        <translation>Upana wa kila hatua ni sehemu yake ya majaribio.</translation>
    </message>
    <message numerus="yes">
        <source>In the picture it pruned %n move(s), and all below them.</source>
        <translation>
            <numerusform>Katika picha alipogoa hatua %n, na zote zilizo chini yake.</numerusform>
            <numerusform>Katika picha alipogoa hatua %n, na zote zilizo chini yake.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of the replies.</source>
        <translation>
            <numerusform>Hakuangalia jibu %n.</numerusform>
            <numerusform>Hakuangalia majibu %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the top of the tree is recorded.</source>
        <translation>Sehemu ya juu tu ya mti imerekodiwa.</translation>
    </message>
    <message>
        <source>No playout tried %1.</source>
        <translation>Hakuna jaribio lililocheza %1.</translation>
    </message>
    <message>
        <source>%1 is reply %2 on the list, and only the first five are looked at.</source>
        <translation>%1 ni jibu la %2 katika orodha, na matano ya kwanza tu huangaliwa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was tried in %Ln playout(s), and %2 won %3% of them.</source>
        <translation>
            <numerusform>%1 ilichezwa katika jaribio %Ln, na %2 alishinda %3%.</numerusform>
            <numerusform>%1 ilichezwa katika majaribio %Ln, na %2 alishinda %3% ya hayo.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2 for %3.</source>
        <translation>%1 inapata alama %2 kwa %3.</translation>
    </message>
    <message>
        <source>That is only a bound: the exact score could not change the choice.</source>
        <translation>Hicho ni kikomo tu: alama kamili isingeweza kubadili chaguo.</translation>
    </message>
    <message>
        <source>Finding it took %1.</source>
        <translation>Kuipata kulihitaji %1.</translation>
    </message>
    <message>
        <source>%1 was never played. %2 had already got %3 at least %4 here, and %5 can hold it to %6 by an earlier choice. So play would never come this way.</source>
        <translation>%1 haikuchezwa kamwe. %2 ilikuwa imeshampa %3 angalau %4 hapa, na %5 anaweza kumzuia asizidi %6 kwa chaguo la awali. Kwa hiyo mchezo usingepita huku kamwe.</translation>
    </message>
    <message>
        <source>%1 was never played. With %2, %5 had already held %3 to at most %4 here, and %3 is sure of %6 by an earlier choice. So play would never come this way.</source>
        <translation>%1 haikuchezwa kamwe. Kwa %2, %5 alikuwa ameshamzuia %3 asizidi %4 hapa, na %3 ana uhakika wa %6 kwa chaguo la awali. Kwa hiyo mchezo usingepita huku kamwe.</translation>
    </message>
    <message>
        <source>The engine gave no score for its move.</source>
        <translation>Injini haikutoa alama kwa hatua yake.</translation>
    </message>
</context>
</TS>
