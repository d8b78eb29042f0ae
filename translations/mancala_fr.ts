<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>AboutPage</name>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>About Mancala Archive</source>
        <translation>À propos de Mancala Archive</translation>
    </message>
    <message>
        <source>Free software, under the MIT licence. It keeps your scores on this computer, and never opens a network connection.</source>
        <translation>Logiciel libre, sous licence MIT. Il garde vos scores sur cet ordinateur et n’ouvre jamais de connexion réseau.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>The rules and histories rest on the work of the players, scholars and programmers in the bibliography. Each page cites its sources, and says how much of each was read. The pages, the lessons and the code were written by a language model. The translations are model-made, and await a speaker’s review.</source>
        <translation>Les règles et l’histoire des jeux reposent sur le travail des joueurs, chercheurs et programmeurs cités dans la bibliographie. Chaque page cite ses sources et précise ce qui en a été lu. Les pages, les leçons et le code ont été écrits par un modèle de langage. Les traductions sont produites par un modèle et attendent la relecture d’un locuteur.</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>The map is made with Natural Earth, which is in the public domain, by way of Michael Bostock’s world-atlas (ISC licence). Master’s weights, the endgame tables, the ratings, the puzzles and the sounds are all computed by this project.</source>
        <translation>La carte est réalisée avec Natural Earth, qui est dans le domaine public, par l’intermédiaire du world-atlas de Michael Bostock (licence ISC). Les poids du Maître, les tables de finales, les classements, les problèmes et les sons sont tous calculés par ce projet.</translation>
    </message>
    <message>
        <source>Libraries and type</source>
        <translation>Bibliothèques et polices</translation>
    </message>
    <message>
        <source>It is built on Qt %1 (LGPL), uchardet (MPL, GPL or LGPL), nlohmann/json (MIT), SQLite (public domain) and CLI11 (BSD licence), and tested with RapidCheck (BSD licence). The type is Charis SIL by SIL International, Inter by Rasmus Andersson, and Google’s Noto, all under the SIL Open Font License.</source>
        <translation>Le programme repose sur Qt %1 (LGPL), uchardet (MPL, GPL ou LGPL), nlohmann/json (MIT), SQLite (domaine public) et CLI11 (licence BSD), et il est testé avec RapidCheck (licence BSD). Les polices sont Charis SIL de SIL International, Inter de Rasmus Andersson et Noto de Google, toutes sous licence SIL Open Font License.</translation>
    </message>
    <message>
        <source>Other programs</source>
        <translation>Autres programmes</translation>
    </message>
    <message>
        <source>Bibliography</source>
        <translation>Bibliographie</translation>
    </message>
    <message>
        <source>Game files and the engine’s protocol follow Aualé and Aalina, by Joan Sala Soler. Master was measured against Aalina, Jeroen Donkers’s Bao program and Geoffrey Irving’s solver. None of their code is in this program.</source>
        <translation>Les fichiers de parties et le protocole du moteur suivent ceux d’Aualé et d’Aalina, de Joan Sala Soler. Le Maître a été mesuré à Aalina, au programme de Bao de Jeroen Donkers et au solveur de Geoffrey Irving. Ce programme ne contient rien de leur code.</translation>
    </message>
</context>
<context>
    <name>AccountDetails</name>
    <message>
        <source>Play this account</source>
        <translation>Jouer cette version</translation>
    </message>
    <message>
        <source>Read its rules</source>
        <translation>Lire ses règles</translation>
    </message>
    <message>
        <source>Recorded by</source>
        <translation>Relevé par</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Source</translation>
    </message>
    <message>
        <source>What we decided</source>
        <translation>Ce que nous avons décidé</translation>
    </message>
    <message>
        <source>How the rules were checked</source>
        <translation>Comment les règles ont été vérifiées</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>Aucun plateau</translation>
    </message>
</context>
<context>
    <name>AccountEntry</name>
    <message>
        <source>On the board</source>
        <translation>Sur le plateau</translation>
    </message>
</context>
<context>
    <name>AccountRow</name>
    <message>
        <source>This account cannot be played here.</source>
        <translation>Cette version ne peut pas être jouée ici.</translation>
    </message>
    <message>
        <source>These rules have not been checked against any other reading of the account.</source>
        <translation>Ces règles n’ont été comparées à aucune autre lecture du témoignage.</translation>
    </message>
    <message>
        <source>Games recorded from Ludii, another program that plays this account, replay here move for move, apart from any difference that this page lists.</source>
        <translation>Des parties enregistrées avec Ludii, un autre programme qui joue cette version, se rejouent ici coup pour coup, hormis les différences que cette page signale.</translation>
    </message>
    <message>
        <source>The account was read a second time, without our rules in view, and a few positions were worked out from that reading. The rules agree with them.</source>
        <translation>Le témoignage a été relu sans nos règles sous les yeux, et quelques positions ont été calculées d’après cette lecture. Les règles s’y conforment.</translation>
    </message>
    <message>
        <source>The rules agree with other programs that play this game.</source>
        <translation>Les règles concordent avec d’autres programmes qui jouent à ce jeu.</translation>
    </message>
    <message>
        <source>The rules agree with a second program written for this archive, but have not been compared with anyone else’s.</source>
        <translation>Les règles concordent avec un second programme écrit pour cette archive, mais n’ont été comparées à celles de personne d’autre.</translation>
    </message>
</context>
<context>
    <name>Accounts</name>
    <message>
        <source>The account</source>
        <translation>Le témoignage</translation>
    </message>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>%n témoignage</numerusform>
            <numerusform>%n témoignages</numerusform>
        </translation>
    </message>
    <message>
        <source>An account is the game as one person recorded it, in one place. The year dates the record, not the game.</source>
        <translation>Un témoignage, c’est le jeu tel qu’une personne l’a relevé, en un lieu. L’année date le relevé, pas le jeu.</translation>
    </message>
    <message>
        <source>An account is the game as one person recorded it, in one place. A year dates the record, not the game. Open an account to see its source, and to play it.</source>
        <translation>Un témoignage, c’est le jeu tel qu’une personne l’a relevé, en un lieu. L’année date le relevé, pas le jeu. Ouvrez un témoignage pour voir sa source et y jouer.</translation>
    </message>
    <message>
        <source>The accounts are described in English.</source>
        <translation>Les témoignages sont décrits en anglais.</translation>
    </message>
</context>
<context>
    <name>AgeBars</name>
    <message>
        <source>%L1 years ago</source>
        <translation>Il y a %L1 ans</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Aujourd’hui</translation>
    </message>
</context>
<context>
    <name>AidsSheet</name>
    <message>
        <source>Speed and aids</source>
        <translation>Vitesse et aides</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Semis</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Steady</source>
        <translation>Modéré</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Immédiat</translation>
    </message>
    <message>
        <source>Aids, which do not count as help</source>
        <translation>Aides, qui ne comptent pas comme assistance</translation>
    </message>
    <message>
        <source>Mark my pits that could be captured</source>
        <translation>Signaler mes trous qui pourraient être pris</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Arrows move over the board and between choices; Enter or Space plays, or skips the sowing; Esc takes back a half-made move. A pit&apos;s letter or number plays it at once.</source>
        <translation>Les flèches parcourent le plateau et les choix&#xa0;; Entrée ou Espace joue, ou passe le semis&#xa0;; Échap annule un coup entamé. La lettre ou le numéro d’un trou le joue aussitôt.</translation>
    </message>
    <message>
        <source>Mark the big pits (%1), which sow right round</source>
        <translation>Signaler les gros trous (%1), qui font un tour complet</translation>
    </message>
    <message>
        <source>Help, in free play against the machine</source>
        <translation>Une aide, en partie libre contre la machine</translation>
    </message>
    <message>
        <source>A coach warns me before a large loss</source>
        <translation>Un entraîneur m’avertit avant une grosse perte</translation>
    </message>
</context>
<context>
    <name>AnalysisBoardArea</name>
    <message>
        <source>To the start</source>
        <translation>Au début</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Flip the board</source>
        <translation>Retourner le plateau</translation>
    </message>
    <message>
        <source>Make main line</source>
        <translation>En ligne principale</translation>
    </message>
    <message>
        <source>Delete from here</source>
        <translation>Supprimer la suite</translation>
    </message>
    <message>
        <source>Delete these moves?</source>
        <translation>Supprimer ces coups&#xa0;?</translation>
    </message>
    <message>
        <source>This move goes, with all that follow it and their comments.</source>
        <translation>Ce coup sera supprimé, avec tous ceux qui le suivent et leurs commentaires.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Time: %1</source>
        <translation>Temps&#xa0;: %1</translation>
    </message>
    <message>
        <source>The time that each move took. Step through the game to hear each one.</source>
        <translation>Le temps pris par chaque coup. Parcourez la partie pour entendre chacun.</translation>
    </message>
</context>
<context>
    <name>AnalysisPanel</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>%1 (%L2)</source>
        <translation>%1 (%L2)</translation>
    </message>
    <message>
        <source>Explorer</source>
        <translation>Explorateur</translation>
    </message>
</context>
<context>
    <name>AnswerCard</name>
    <message>
        <source>Thinking…</source>
        <translation>Réflexion…</translation>
    </message>
    <message>
        <source>Plays %1</source>
        <translation>Joue %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Pas de réponse</translation>
    </message>
    <message>
        <source>≠ differs</source>
        <translation>≠ diffère</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Redemander</translation>
    </message>
</context>
<context>
    <name>AnswerCards</name>
    <message>
        <source>Side by side</source>
        <translation>Côte à côte</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Ajouter %1</translation>
    </message>
    <message numerus="yes">
        <source>They disagree: %n different move(s).</source>
        <translation>
            <numerusform>Ils ne sont pas d’accord&#xa0;: %n coup différent.</numerusform>
            <numerusform>Ils ne sont pas d’accord&#xa0;: %n coups différents.</numerusform>
        </translation>
    </message>
    <message>
        <source>They agree.</source>
        <translation>Ils sont d’accord.</translation>
    </message>
</context>
<context>
    <name>Area</name>
    <message>
        <source>West Africa</source>
        <translation>Afrique de l’Ouest</translation>
    </message>
    <message>
        <source>East Africa</source>
        <translation>Afrique de l’Est</translation>
    </message>
    <message>
        <source>Southern Africa</source>
        <translation>Afrique australe</translation>
    </message>
    <message>
        <source>Middle East</source>
        <translation>Moyen-Orient</translation>
    </message>
    <message>
        <source>Central Asia</source>
        <translation>Asie centrale</translation>
    </message>
    <message>
        <source>South Asia</source>
        <translation>Asie du Sud</translation>
    </message>
    <message>
        <source>Southeast Asia</source>
        <translation>Asie du Sud-Est</translation>
    </message>
    <message>
        <source>Europe</source>
        <translation>Europe</translation>
    </message>
    <message>
        <source>Americas</source>
        <translation>Amériques</translation>
    </message>
    <message>
        <source>North Africa</source>
        <translation>Afrique du Nord</translation>
    </message>
    <message>
        <source>Central Africa</source>
        <translation>Afrique centrale</translation>
    </message>
    <message>
        <source>Oceania</source>
        <translation>Océanie</translation>
    </message>
</context>
<context>
    <name>AtlasMap</name>
    <message>
        <source>Map of the evidence</source>
        <translation>Carte des traces</translation>
    </message>
    <message>
        <source>The arrows move it, plus and minus zoom, and Enter chooses what is in the middle. The list beside it has the same marks.</source>
        <translation>Les flèches la déplacent, plus et moins zooment, et Entrée choisit ce qui est au centre. La liste voisine contient les mêmes repères.</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Show every mark</source>
        <translation>Montrer tous les repères</translation>
    </message>
    <message>
        <source>Rules recorded</source>
        <translation>Règles relevées</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Trouvailles</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AtlasPage</name>
    <message>
        <source>An atlas of the evidence</source>
        <translation>Un atlas des traces</translation>
    </message>
    <message>
        <source>The atlas shows where people wrote the games down or collected their boards, so an empty place may only mean that nobody did. Marks are approximate, and one with no known place stands in the middle of its country. On the timeline, each stands at the latest date that it can have. The borders are today’s, from Natural Earth.</source>
        <translation>L’atlas montre où l’on a décrit les jeux ou recueilli leurs plateaux&#xa0;: un endroit vide signifie peut-être seulement que personne ne l’a fait. Les repères sont approximatifs, et celui dont le lieu est inconnu se trouve au milieu de son pays. Sur la frise, chacun figure à sa date la plus tardive possible. Les frontières sont celles d’aujourd’hui, d’après Natural Earth.</translation>
    </message>
</context>
<context>
    <name>AtlasPanel</name>
    <message>
        <source>Choose a country</source>
        <translation>Choisir un pays</translation>
    </message>
    <message>
        <source>List every mark in sight</source>
        <translation>Lister tous les repères visibles</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>No game in the archive</source>
        <translation>Aucun jeu dans l’archive</translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) here</source>
        <translation>
            <numerusform>%n repère ici</numerusform>
            <numerusform>%n repères ici</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mark(s) in sight</source>
        <translation>
            <numerusform>%n repère visible</numerusform>
            <numerusform>%n repères visibles</numerusform>
        </translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>That does not mean that none is played there. These countries nearby have some:</source>
        <translation>Cela ne veut pas dire qu’on n’y joue pas. Ces pays voisins en ont&#xa0;:</translation>
    </message>
    <message>
        <source>Widen the years, or move the map.</source>
        <translation>Élargissez les années, ou déplacez la carte.</translation>
    </message>
    <message>
        <source>Oldest first. Press a mark for its story, or a country for its games.</source>
        <translation>Du plus ancien au plus récent. Appuyez sur un repère pour son histoire, ou sur un pays pour ses jeux.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sauvegarder…</translation>
    </message>
    <message>
        <source>Back up</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer…</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>It replaces all that is here now. A copy of that is kept first, in the data folder.</source>
        <translation>Elle remplace toutes les données actuelles. Une copie en est d’abord conservée dans le dossier de données.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>A backup holds all your games, scores and streaks, your collection with its notes, reviews and repertoire, and the lessons and puzzles that you have done.</source>
        <translation>Une sauvegarde contient toutes vos parties, vos scores et vos séries, votre collection avec ses notes, ses bilans et votre répertoire, ainsi que les leçons et problèmes que vous avez faits.</translation>
    </message>
</context>
<context>
    <name>BibliographyPage</name>
    <message>
        <source>The archive’s sources</source>
        <translation>Les sources de l’archive</translation>
    </message>
    <message>
        <source>Find an author, title or game</source>
        <translation>Chercher un auteur, un titre, un jeu</translation>
    </message>
    <message>
        <source>How much was read</source>
        <translation>Ce qui a été lu</translation>
    </message>
    <message numerus="yes">
        <source>Copy %n work(s)</source>
        <translation>
            <numerusform>Copier %n ouvrage</numerusform>
            <numerusform>Copier %n ouvrages</numerusform>
        </translation>
    </message>
    <message>
        <source>As text</source>
        <translation>En texte</translation>
    </message>
    <message>
        <source>As BibTeX</source>
        <translation>En BibTeX</translation>
    </message>
    <message>
        <source>No source fits. Try fewer letters, or an author’s surname.</source>
        <translation>Aucune source ne correspond. Essayez moins de lettres, ou le nom d’un auteur.</translation>
    </message>
    <message>
        <source>Listed for %1</source>
        <translation>Mentionné pour %1</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>BibTeX</source>
        <translation>BibTeX</translation>
    </message>
    <message>
        <source>Copy as BibTeX</source>
        <translation>Copier en BibTeX</translation>
    </message>
    <message>
        <source>Every work that the history, the atlas or a game’s page lists, and how much of it was read. No claim rests on a work marked as further reading.</source>
        <translation>Tous les ouvrages que citent l’histoire, l’atlas ou la page d’un jeu, et ce qui en a été lu. Aucune affirmation ne repose sur un ouvrage marqué comme lecture complémentaire.</translation>
    </message>
</context>
<context>
    <name>BlindSpotView</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Find another</source>
        <translation>En trouver une autre</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>What it considered</source>
        <translation>Ce qu’il a envisagé</translation>
    </message>
    <message>
        <source>Whose mistake?</source>
        <translation>L’erreur de qui&#xa0;?</translation>
    </message>
</context>
<context>
    <name>BoardRecord</name>
    <message>
        <source>Go on with your game</source>
        <translation>Continuer votre partie</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Finish a game against the machine, and your record begins here.</source>
        <translation>Terminez une partie contre la machine, et votre palmarès commencera ici.</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Indisponible</translation>
    </message>
    <message>
        <source>This copy of the archive does not have these rules. Your games and scores are kept, for when it does.</source>
        <translation>Cette copie de l’archive n’a pas ces règles. Vos parties et vos scores sont conservés pour le jour où elle les aura.</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>Move over the pits with the arrow keys, and play one with Enter.</source>
        <translation>Parcourez les trous avec les flèches, et jouez-en un avec Entrée.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n more pit(s)</source>
        <translation>
            <numerusform>Encore %n trou à prendre</numerusform>
            <numerusform>Encore %n trous à prendre</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BoardlessPage</name>
    <message>
        <source>Why there is no board</source>
        <translation>Pourquoi il n’y a pas de plateau</translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation>Cette page n’est pas encore traduite&#xa0;: elle est en anglais.</translation>
    </message>
    <message>
        <source>About the game</source>
        <translation>À propos du jeu</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Comment on y joue</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation>Ce que cette version n’est pas</translation>
    </message>
</context>
<context>
    <name>CandidateRow</name>
    <message>
        <source>%1, chosen: %2</source>
        <translation>%1, choisi&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>Catalogue</name>
    <message>
        <source>An earlier step has this id.</source>
        <translation>Une étape précédente a déjà cet identifiant.</translation>
    </message>
    <message>
        <source>This must be lower-case letters and digits, joined by hyphens.</source>
        <translation>Il faut ici des minuscules et des chiffres, reliés par des traits d’union.</translation>
    </message>
    <message>
        <source>An earlier source has this key.</source>
        <translation>Une source précédente a déjà cette clé.</translation>
    </message>
    <message>
        <source>This must be an http or https address.</source>
        <translation>Il faut ici une adresse http ou https.</translation>
    </message>
    <message>
        <source>This must be the folder&apos;s name, &quot;%1&quot;, or be left out.</source>
        <translation>Il faut ici le nom du dossier, «&#xa0;%1&#xa0;», ou rien du tout.</translation>
    </message>
    <message>
        <source>This may have at most %1 characters.</source>
        <translation>Ce texte peut compter au plus %1 caractères.</translation>
    </message>
    <message>
        <source>This has nothing in it but spaces.</source>
        <translation>Ce texte ne contient que des espaces.</translation>
    </message>
    <message>
        <source>%1, at the position %2: %3</source>
        <translation>%1, à la position %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, at %2: The map has no country &quot;%3&quot;.</source>
        <translation>%1, à %2&#xa0;: la carte n’a pas de pays nommé «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>%1, at %2: This game has no rule set &quot;%3&quot;.</source>
        <translation>%1, à %2&#xa0;: ce jeu n’a pas de règles nommées «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>An earlier account has this id.</source>
        <translation>Un témoignage précédent a cet identifiant.</translation>
    </message>
    <message>
        <source>The entry has no source with this key.</source>
        <translation>La fiche n’a pas de source avec cette clé.</translation>
    </message>
    <message>
        <source>%1 gives a position, but the game has no board.</source>
        <translation>%1 donne une position, mais le jeu n’a pas de plateau.</translation>
    </message>
</context>
<context>
    <name>CatalogueHeadings</name>
    <message>
        <source>Where</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Recorded</source>
        <translation>Relevé</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
</context>
<context>
    <name>CatalogueOrder</name>
    <message>
        <source>Order</source>
        <translation>Ordre</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Par nom</translation>
    </message>
    <message>
        <source>Best match first</source>
        <translation>Par pertinence</translation>
    </message>
    <message>
        <source>By country</source>
        <translation>Par pays</translation>
    </message>
    <message>
        <source>Oldest record first</source>
        <translation>Relevé le plus ancien</translation>
    </message>
    <message>
        <source>Newest record first</source>
        <translation>Relevé le plus récent</translation>
    </message>
    <message>
        <source>Smallest board first</source>
        <translation>Plus petit plateau</translation>
    </message>
    <message>
        <source>Largest board first</source>
        <translation>Plus grand plateau</translation>
    </message>
    <message>
        <source>Shortest game first</source>
        <translation>Partie la plus courte</translation>
    </message>
    <message>
        <source>Longest game first</source>
        <translation>Partie la plus longue</translation>
    </message>
    <message>
        <source>Most skill first</source>
        <translation>Le plus d’adresse</translation>
    </message>
    <message>
        <source>Least skill first</source>
        <translation>Le moins d’adresse</translation>
    </message>
</context>
<context>
    <name>CataloguePage</name>
    <message>
        <source>The catalogue</source>
        <translation>Le catalogue</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n game(s)</source>
        <translation>
            <numerusform>%1 sur %n jeu</numerusform>
            <numerusform>%1 sur %n jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>A date is that of a game’s oldest account here, never of its invention. The board is that of its usual rules, in rows and columns. Length and depth come from the machine playing itself by those rules: depth is how much it gains by looking further ahead.</source>
        <translation>La date est celle du plus ancien témoignage réuni ici, jamais celle de l’invention du jeu. Le plateau est celui des règles habituelles, en rangées et colonnes. La durée et la profondeur viennent de parties de la machine contre elle-même&#xa0;: la profondeur est ce qu’elle gagne à calculer plus loin.</translation>
    </message>
</context>
<context>
    <name>CensusPage</name>
    <message>
        <source>Who wins?</source>
        <translation>Qui gagne&#xa0;?</translation>
    </message>
    <message>
        <source>If neither side ever made a mistake, every game would end the same way. For these games the computer has proved which way that is. In a match of several rounds, the result is that of the first. Each has a line of play to step through, and a command that checks it.</source>
        <translation>Si aucun camp ne faisait d’erreur, toutes les parties finiraient de la même façon. Pour ces jeux, l’ordinateur a démontré laquelle. Dans un match en plusieurs manches, le résultat est celui de la première. Chacun a une suite de coups à parcourir, et une commande qui le vérifie.</translation>
    </message>
    <message>
        <source>Show the rest too</source>
        <translation>Montrer aussi les autres</translation>
    </message>
</context>
<context>
    <name>ChoiceButtons</name>
    <message>
        <source>Choose the kichwa where the captured seeds come in.</source>
        <translation>Choisissez le kichwa par lequel entrent les graines prises.</translation>
    </message>
    <message>
        <source>You have landed in your house. Stop there, or give it up and go on safari?</source>
        <translation>Vous arrivez dans votre maison. Vous y arrêter, ou y renoncer et partir en safari&#xa0;?</translation>
    </message>
    <message>
        <source>This lap may go backwards, to capture. Choose which way to sow.</source>
        <translation>Ce semis peut aller à rebours, pour prendre. Choisissez dans quel sens semer.</translation>
    </message>
    <message>
        <source>Your only seed may step forwards. Choose that, or a way to sow it.</source>
        <translation>Votre unique graine peut avancer d’un pas. Choisissez cela, ou un sens pour la semer.</translation>
    </message>
    <message>
        <source>Choose which way to sow, or press the pit again to put the seeds back.</source>
        <translation>Choisissez dans quel sens semer, ou appuyez de nouveau sur le trou pour y remettre les graines.</translation>
    </message>
    <message>
        <source>Sow towards %1</source>
        <translation>Semer vers %1</translation>
    </message>
    <message>
        <source>Sow towards the store</source>
        <translation>Semer vers le grenier</translation>
    </message>
    <message>
        <source>Kichwa</source>
        <translation>Kichwa</translation>
    </message>
    <message>
        <source>Enter at %1</source>
        <translation>Entrer par %1</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>À rebours</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>En avant</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Safari</source>
        <translation>Safari</translation>
    </message>
    <message>
        <source>Sow on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Step forwards into %1</source>
        <translation>Avancer dans %1</translation>
    </message>
    <message>
        <source>Sow the captured seeds now, or leave them and move again?</source>
        <translation>Semer maintenant les graines prises, ou les laisser et rejouer&#xa0;?</translation>
    </message>
    <message>
        <source>Choose what to do, or press the pit again to choose another.</source>
        <translation>Choisissez quoi faire, ou appuyez de nouveau sur le trou pour en choisir un autre.</translation>
    </message>
    <message>
        <source>Choose the pit that gets these seeds.</source>
        <translation>Choisissez le trou qui reçoit ces graines.</translation>
    </message>
    <message>
        <source>Choose an opening. Point at each to see what it does.</source>
        <translation>Choisissez une ouverture. Pointez chacune pour voir son effet.</translation>
    </message>
    <message>
        <source>Choose how many seeds fall in each pit.</source>
        <translation>Choisissez combien de graines tombent dans chaque trou.</translation>
    </message>
    <message>
        <source>Choose how many seeds the next pit gets.</source>
        <translation>Choisissez combien de graines reçoit le trou suivant.</translation>
    </message>
    <message>
        <source>Choose how many seeds to sow.</source>
        <translation>Choisissez combien de graines semer.</translation>
    </message>
    <message>
        <source>Move together</source>
        <translation>Déplacer ensemble</translation>
    </message>
    <message>
        <source>Sow the store</source>
        <translation>Semer le grenier</translation>
    </message>
    <message>
        <source>Sow the store across</source>
        <translation>Semer le grenier jusqu’en face</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Turn the board</source>
        <translation>Tourner le plateau</translation>
    </message>
    <message>
        <source>Keep this side</source>
        <translation>Garder ce camp</translation>
    </message>
    <message>
        <source>Sow this pit</source>
        <translation>Semer ce trou</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Laisser</translation>
    </message>
    <message>
        <source>Move into %1</source>
        <translation>Déplacer dans %1</translation>
    </message>
</context>
<context>
    <name>ChoiceSheet</name>
    <message>
        <source>Type to search</source>
        <translation>Tapez pour chercher</translation>
    </message>
    <message>
        <source>Nothing has these words. Try fewer letters.</source>
        <translation>Rien ne contient ces mots. Essayez avec moins de lettres.</translation>
    </message>
    <message numerus="yes">
        <source>Type a name to reach the other %n.</source>
        <translation>
            <numerusform>Tapez un nom pour atteindre %n autre.</numerusform>
            <numerusform>Tapez un nom pour atteindre les %n autres.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Clock</name>
    <message>
        <source>&quot;%1&quot; is not a time control. Give the seconds, up to a day, and any increment or delay: 300, 900+5 or 300d3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une cadence. Donnez les secondes, jusqu’à un jour, et l’incrément ou le délai éventuel&#xa0;: 300, 900+5 ou 300d3.</translation>
    </message>
</context>
<context>
    <name>ClockChoices</name>
    <message>
        <source>%1: minutes</source>
        <translation>%1&#xa0;: minutes</translation>
    </message>
    <message>
        <source>Seconds a turn</source>
        <translation>Secondes par tour</translation>
    </message>
    <message>
        <source>As a delay</source>
        <translation>En délai</translation>
    </message>
    <message>
        <source>The seconds pass before the clock runs, instead of being added to it.</source>
        <translation>Les secondes s’écoulent avant que la pendule ne tourne, au lieu de s’y ajouter.</translation>
    </message>
</context>
<context>
    <name>Clocks</name>
    <message>
        <source>Start the clock</source>
        <translation>Lancer la pendule</translation>
    </message>
</context>
<context>
    <name>ClubPage</name>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>Repertoire</source>
        <translation>Répertoire</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>Vos erreurs</translation>
    </message>
    <message>
        <source>House rules</source>
        <translation>Règles maison</translation>
    </message>
    <message>
        <source>Which game do I play?</source>
        <translation>À quel jeu je joue&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>There is only one legal move.</source>
        <translation>Il n’y a qu’un seul coup permis.</translation>
    </message>
    <message>
        <source>You can win with this move.</source>
        <translation>Vous pouvez gagner avec ce coup.</translation>
    </message>
    <message>
        <source>Look for a move that earns you another.</source>
        <translation>Cherchez un coup qui vous fait rejouer.</translation>
    </message>
    <message numerus="yes">
        <source>Take %n seed(s), though you could take more.</source>
        <translation>
            <numerusform>Prenez %n graine, même si vous pourriez en prendre plus.</numerusform>
            <numerusform>Prenez %n graines, même si vous pourriez en prendre plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There is a move that takes %n seed(s).</source>
        <translation>
            <numerusform>Un coup permet de prendre %n graine.</numerusform>
            <numerusform>Un coup permet de prendre %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do not take seeds yet. A quiet move does better.</source>
        <translation>Ne prenez pas encore. Un coup calme vaut mieux.</translation>
    </message>
    <message>
        <source>Prepare a capture for your next move.</source>
        <translation>Préparez une prise pour votre prochain coup.</translation>
    </message>
    <message>
        <source>Defend: find a move that leaves the other side nothing to take.</source>
        <translation>Défendez-vous&#xa0;: trouvez un coup qui ne laisse rien à prendre à l’adversaire.</translation>
    </message>
    <message>
        <source>Nothing can be taken yet, but the right move wins seeds a few turns later.</source>
        <translation>Il n’y a encore rien à prendre, mais le bon coup rapporte des graines quelques tours plus tard.</translation>
    </message>
    <message>
        <source>Nothing can be won soon. Look for the move that leaves your seeds best placed.</source>
        <translation>Il n’y a rien à gagner à court terme. Cherchez le coup qui place le mieux vos graines.</translation>
    </message>
    <message>
        <source>Winning chances fall from %1% to %2%.</source>
        <translation>Les chances de gain tombent de %1&#xa0;% à %2&#xa0;%.</translation>
    </message>
    <message>
        <source>It can change the result.</source>
        <translation>Cela peut changer le résultat.</translation>
    </message>
    <message>
        <source>Its cost in seeds is about %L1.</source>
        <translation>Son coût en graines est d’environ %L1.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>loses</source>
        <extracomment>What a move does, within &quot;the best move %1, and this one %2&quot;</extracomment>
        <translation>perd</translation>
    </message>
    <message>
        <source>no win</source>
        <translation>gain manqué</translation>
    </message>
    <message>
        <source>Figures are winning chances, as Master learned them from its own games.</source>
        <translation>Les chiffres sont des chances de gain, telles que le Maître les a apprises de ses propres parties.</translation>
    </message>
    <message>
        <source>Figures are Master’s estimates, in seeds.</source>
        <translation>Les chiffres sont les estimations du Maître, en graines.</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>Bon coup</translation>
    </message>
    <message>
        <source>Inaccuracy</source>
        <translation>Imprécision</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Blunder</source>
        <translation>Gaffe</translation>
    </message>
    <message>
        <source>The choice that takes most seeds is not the best one.</source>
        <translation>Le choix qui prend le plus de graines n’est pas le meilleur.</translation>
    </message>
    <message numerus="yes">
        <source>The best choice takes %n seed(s) in the rest of this turn.</source>
        <translation>
            <numerusform>Le meilleur choix prend %n graine d’ici la fin de ce tour.</numerusform>
            <numerusform>Le meilleur choix prend %n graines d’ici la fin de ce tour.</numerusform>
        </translation>
    </message>
    <message>
        <source>No choice takes seeds at once. Look at what each leaves for the other side.</source>
        <translation>Aucun choix ne prend de graines tout de suite. Regardez ce que chacun laisse à l’adversaire.</translation>
    </message>
    <message numerus="yes">
        <source>This move lets the other side gain %n seed(s) at once.</source>
        <translation>
            <numerusform>Ce coup laisse l’autre camp gagner aussitôt %n graine.</numerusform>
            <numerusform>Ce coup laisse l’autre camp gagner aussitôt %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move leaves a pit open, and the reply takes %n seed(s).</source>
        <translation>
            <numerusform>Ce coup laisse un trou exposé, et la réponse prend %n graine.</numerusform>
            <numerusform>Ce coup laisse un trou exposé, et la réponse prend %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move leaves several pits open, and the reply takes %n seed(s).</source>
        <translation>
            <numerusform>Ce coup laisse plusieurs trous exposés, et la réponse prend %n graine.</numerusform>
            <numerusform>Ce coup laisse plusieurs trous exposés, et la réponse prend %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move lets a sure win go.</source>
        <translation>Ce coup laisse échapper une victoire sûre.</translation>
    </message>
    <message>
        <source>After this move the other side can win, whatever is tried.</source>
        <translation>Après ce coup, l’autre camp peut gagner, quoi qu’on tente.</translation>
    </message>
    <message numerus="yes">
        <source>This move misses a chance to take %n seed(s).</source>
        <translation>
            <numerusform>Ce coup manque l’occasion de prendre %n graine.</numerusform>
            <numerusform>Ce coup manque l’occasion de prendre %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move gives up an extra turn.</source>
        <translation>Ce coup renonce à un tour de plus.</translation>
    </message>
    <message>
        <source>After this the moves soon run short, and a poor one has to be played.</source>
        <translation>Après cela, les coups viennent vite à manquer, et il faut en jouer un mauvais.</translation>
    </message>
    <message numerus="yes">
        <source>This move loses %n seed(s) over the next few turns.</source>
        <translation>
            <numerusform>Ce coup perd %n graine dans les prochains tours.</numerusform>
            <numerusform>Ce coup perd %n graines dans les prochains tours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This move misses a plan that wins %n seed(s) over the next few turns.</source>
        <translation>
            <numerusform>Ce coup manque un plan qui gagne %n graine dans les prochains tours.</numerusform>
            <numerusform>Ce coup manque un plan qui gagne %n graines dans les prochains tours.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move loses no seeds at once, but leaves them badly placed for later.</source>
        <translation>Ce coup ne perd aucune graine tout de suite, mais les laisse mal placées pour la suite.</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>fait nulle</translation>
    </message>
    <message>
        <source>wins</source>
        <translation>gagne</translation>
    </message>
    <message>
        <source>Proved, for perfect play from here: the best move %1, and this one %2.</source>
        <translation>Démontré, pour un jeu parfait à partir d’ici&#xa0;: le meilleur coup %1, et celui-ci %2.</translation>
    </message>
</context>
<context>
    <name>Collection</name>
    <message>
        <source>A collection holds up to %1 games.</source>
        <translation>Une collection contient au plus %1 parties.</translation>
    </message>
    <message>
        <source>with notes</source>
        <translation>annotée</translation>
    </message>
    <message>
        <source>reviewed</source>
        <translation>avec bilan</translation>
    </message>
</context>
<context>
    <name>CollectionFilters</name>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>From (year-month-day)</source>
        <translation>Du (année-mois-jour)</translation>
    </message>
    <message>
        <source>To (year-month-day)</source>
        <translation>Au (année-mois-jour)</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>Vous avez gagné</translation>
    </message>
    <message>
        <source>That player won</source>
        <translation>Ce joueur a gagné</translation>
    </message>
    <message>
        <source>You lost</source>
        <translation>Vous avez perdu</translation>
    </message>
    <message>
        <source>That player lost</source>
        <translation>Ce joueur a perdu</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>The first player won</source>
        <translation>Le premier joueur a gagné</translation>
    </message>
    <message>
        <source>The second player won</source>
        <translation>Le second joueur a gagné</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Reaching the analysis board’s position</source>
        <translation>Passant par la position du plateau d’analyse</translation>
    </message>
</context>
<context>
    <name>CollectionTable</name>
    <message>
        <source>First player</source>
        <translation>Premier joueur</translation>
    </message>
    <message>
        <source>Second player</source>
        <translation>Second joueur</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Sort by: %1</source>
        <translation>Trier par&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Sets…</source>
        <translation>Dossiers…</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>CollectionView</name>
    <message>
        <source>Reading your collection…</source>
        <translation>Lecture de votre collection…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln partie</numerusform>
            <numerusform>%Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Import games</source>
        <translation>Importer des parties</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Fichiers de parties</translation>
    </message>
    <message>
        <source>Export these…</source>
        <translation>Les exporter…</translation>
    </message>
    <message>
        <source>Export games</source>
        <translation>Exporter les parties</translation>
    </message>
    <message>
        <source>Put these in a set…</source>
        <translation>Les mettre dans un dossier…</translation>
    </message>
    <message>
        <source>Put these back</source>
        <translation>Les remettre</translation>
    </message>
    <message>
        <source>Delete these</source>
        <translation>Les supprimer</translation>
    </message>
    <message>
        <source>Delete these for good…</source>
        <translation>Les supprimer pour de bon…</translation>
    </message>
    <message numerus="yes">
        <source>Delete %Ln game(s) for good?</source>
        <translation>
            <numerusform>Supprimer %Ln partie pour de bon&#xa0;?</numerusform>
            <numerusform>Supprimer %Ln parties pour de bon&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>They go with their notes and reviews, and only a backup can bring them back. Your scores are not changed.</source>
        <translation>Elles partent avec leurs notes et leurs bilans, et seule une sauvegarde peut les ramener. Vos scores ne changent pas.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Each game that you finish comes here, with the files that you import from your club or from a site such as PlayOK. You can then search them, keep notes on them, and see on the analysis board what was played from any position.</source>
        <translation>Chaque partie que vous terminez arrive ici, avec les fichiers que vous importez de votre club ou d’un site comme PlayOK. Vous pouvez alors les chercher, les annoter, et voir sur le plateau d’analyse ce qui a été joué dans chaque position.</translation>
    </message>
    <message>
        <source>No game fits this search.</source>
        <translation>Aucune partie ne répond à cette recherche.</translation>
    </message>
</context>
<context>
    <name>Commentary</name>
    <message>
        <source>This game&apos;s result stands. A move from here begins a new, assisted game.</source>
        <translation>Le résultat de cette partie reste acquis. Jouer à partir d’ici commence une nouvelle partie, assistée.</translation>
    </message>
    <message>
        <source>The machine is thinking…</source>
        <translation>La machine réfléchit…</translation>
    </message>
    <message>
        <source>Lay out your seeds as you like: each press puts one in a pit.</source>
        <translation>Disposez vos graines à votre guise&#xa0;: chaque appui en dépose une dans un trou.</translation>
    </message>
    <message>
        <source>Your move. Point at a lit pit to see what it does, and press it to play.</source>
        <translation>À vous. Pointez un trou éclairé pour voir son effet, et appuyez dessus pour le jouer.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>A draw, %1 each</source>
        <translation>Partie nulle, %1 partout</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>You win</source>
        <translation>Vous gagnez</translation>
    </message>
    <message>
        <source>The engine forfeits. %1</source>
        <translation>Le moteur perd par forfait. %1</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>Vous avez abandonné.</translation>
    </message>
    <message>
        <source>That is your most seeds against this opponent.</source>
        <translation>C’est votre record de graines contre cet adversaire.</translation>
    </message>
    <message>
        <source>That is your shortest win against this opponent.</source>
        <translation>C’est votre victoire la plus rapide contre cet adversaire.</translation>
    </message>
    <message>
        <source>Your streak is %1, your best yet.</source>
        <translation>Votre série passe à %1&#xa0;: c’est votre record.</translation>
    </message>
    <message>
        <source>Your streak is %1.</source>
        <translation>Votre série est de %1.</translation>
    </message>
    <message>
        <source>Your streak of %1 is over.</source>
        <translation>Votre série de %1 prend fin.</translation>
    </message>
    <message>
        <source>An assisted win adds nothing to your streak.</source>
        <translation>Une victoire assistée n’ajoute rien à votre série.</translation>
    </message>
    <message>
        <source>You win, %1 to %2</source>
        <translation>Vous gagnez par %1 à %2</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>Anciennes règles</translation>
    </message>
    <message>
        <source>Points %1–%2</source>
        <translation>Points %1–%2</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Not this time</source>
        <translation>Pas cette fois</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>You owe %1</source>
        <translation>Vous devez %1</translation>
    </message>
    <message>
        <source>%2 owes %1</source>
        <translation>%1 doit %2. {2 ?} {1?}</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>%3 wins, %1 to %2</source>
        <translation>%3 gagne, %1 à %2</translation>
    </message>
    <message>
        <source>%1 resigned.</source>
        <translation>%1 a abandonné.</translation>
    </message>
    <message>
        <source>The rules fix the first move: each side sows the pit furthest from its store.</source>
        <translation>Les règles fixent le premier coup&#xa0;: chaque camp sème le trou le plus éloigné de son grenier.</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>Votre temps est écoulé.</translation>
    </message>
    <message>
        <source>%1 ran out of time.</source>
        <translation>%1 a dépassé son temps.</translation>
    </message>
    <message>
        <source>A draw was agreed.</source>
        <translation>La nulle a été convenue.</translation>
    </message>
    <message>
        <source>You agreed that the seeds were only circling.</source>
        <translation>Vous avez convenu que les graines ne faisaient que tourner.</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Two games, rule by rule</source>
        <translation>Deux jeux, règle par règle</translation>
    </message>
    <message>
        <source>A rule that both games follow runs across the page. Where they part, each has its own column.</source>
        <translation>Une règle commune aux deux jeux occupe toute la largeur. Là où ils diffèrent, chacun a sa colonne.</translation>
    </message>
    <message>
        <source>These are the same rules. Choose another game or rule set.</source>
        <translation>Ce sont les mêmes règles. Choisissez un autre jeu ou d’autres règles.</translation>
    </message>
    <message>
        <source>Alike in %1 of %2 respects</source>
        <translation>Points communs&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Only the differences</source>
        <translation>Différences seules</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
</context>
<context>
    <name>ComparedGame</name>
    <message>
        <source>Read and play %1</source>
        <translation>%1&#xa0;: lire et jouer</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Board: %1</source>
        <translation>Plateau&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Contents</name>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
</context>
<context>
    <name>ContinuationLine</name>
    <message numerus="yes">
        <source>%Ln game(s): the first player won %1, drew %2 and lost %3.</source>
        <translation>
            <numerusform>%Ln partie&#xa0;: pour le premier joueur, gains %1, nulles %2, pertes %3.</numerusform>
            <numerusform>%Ln parties&#xa0;: pour le premier joueur, gains %1, nulles %2, pertes %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>In your repertoire.</source>
        <translation>Dans votre répertoire.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>CopyButton</name>
    <message>
        <source>Copied</source>
        <translation>Copié</translation>
    </message>
</context>
<context>
    <name>CountrySheet</name>
    <message numerus="yes">
        <source>%n mancala game(s) in the archive</source>
        <translation>
            <numerusform>%n mancala dans l’archive</numerusform>
            <numerusform>%n mancalas dans l’archive</numerusform>
        </translation>
    </message>
    <message>
        <source>A dot is a place where rules were recorded, and a diamond is a find. Years date the evidence, never the invention of a game.</source>
        <translation>Un point est un lieu où des règles ont été relevées, et un losange une trouvaille. Les années datent les traces, jamais l’invention d’un jeu.</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Trouvailles</translation>
    </message>
</context>
<context>
    <name>CrossGrid</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>v %1</source>
        <translation>c. %1</translation>
    </message>
</context>
<context>
    <name>CutOffs</name>
    <message>
        <source>How often five replies are too few</source>
        <translation>Quand cinq réponses ne suffisent pas</translation>
    </message>
    <message numerus="yes">
        <source>The share of its choices that would change if it looked at every reply, measured just now in %n seeded game(s) against itself on each of these boards.</source>
        <translation>
            <numerusform>La part de ses choix qui changeraient s’il examinait toutes les réponses, mesurée à l’instant sur %n partie reproductible contre lui-même sur chacun de ces plateaux.</numerusform>
            <numerusform>La part de ses choix qui changeraient s’il examinait toutes les réponses, mesurée à l’instant sur %n parties reproductibles contre lui-même sur chacun de ces plateaux.</numerusform>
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
        <translation>Graines de chaque côté&#xa0;: %1, %2. Qui n’a plus rien à jouer perd.</translation>
    </message>
    <message>
        <source>Seeds on each side: %1, %2. Whoever runs out first wins.</source>
        <translation>Graines de chaque côté&#xa0;: %1, %2. Le premier à ne plus en avoir gagne.</translation>
    </message>
    <message>
        <source>Seeds in each front row: %1, %2. Whoever has none there loses.</source>
        <translation>Graines dans chaque rangée avant&#xa0;: %1, %2. Qui n’y en a plus perd.</translation>
    </message>
</context>
<context>
    <name>Decisions</name>
    <message>
        <source>Where the account is silent</source>
        <translation>Là où la source se tait</translation>
    </message>
</context>
<context>
    <name>DepthStepper</name>
    <message>
        <source>One move shallower</source>
        <translation>Un coup de moins en profondeur</translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profondeur %1</translation>
    </message>
    <message>
        <source>One move deeper</source>
        <translation>Un coup de plus en profondeur</translation>
    </message>
    <message>
        <source>Less skilled</source>
        <translation>Moins habile</translation>
    </message>
    <message>
        <source>Skill %1</source>
        <translation>Habileté %1</translation>
    </message>
    <message>
        <source>More skilled</source>
        <translation>Plus habile</translation>
    </message>
</context>
<context>
    <name>DetailsTab</name>
    <message>
        <source>Plain export…</source>
        <translation>Export simple…</translation>
    </message>
    <message>
        <source>Export the main line</source>
        <translation>Exporter la ligne principale</translation>
    </message>
    <message>
        <source>This game’s main line alone.</source>
        <translation>Seulement la ligne principale de cette partie.</translation>
    </message>
</context>
<context>
    <name>Diagram</name>
    <message>
        <source>Put back</source>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Montrer le coup</translation>
    </message>
</context>
<context>
    <name>DrawSheet</name>
    <message>
        <source>Do you both agree?</source>
        <translation>Êtes-vous tous deux d’accord&#xa0;?</translation>
    </message>
    <message>
        <source>Offer to end the game?</source>
        <translation>Proposer de finir la partie&#xa0;?</translation>
    </message>
    <message>
        <source>Agree a draw</source>
        <translation>Convenir de la nulle</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>Proposer la nulle</translation>
    </message>
    <message>
        <source>Agree to stop</source>
        <translation>Convenir d’arrêter</translation>
    </message>
    <message>
        <source>Offer to stop</source>
        <translation>Proposer d’arrêter</translation>
    </message>
    <message>
        <source>In a draw nobody wins, whatever has been captured so far.</source>
        <translation>Dans une partie nulle, personne ne gagne, quelles que soient les prises faites.</translation>
    </message>
    <message>
        <source>Nothing has been captured for some time, and the seeds may only be going round.</source>
        <translation>Rien n’a été pris depuis un moment, et les graines ne font peut-être que tourner.</translation>
    </message>
    <message>
        <source>The machine agrees if it expects no better from playing on.</source>
        <translation>La machine accepte si elle n’espère pas mieux en continuant.</translation>
    </message>
</context>
<context>
    <name>DuelBoard</name>
    <message>
        <source>Watch a game</source>
        <translation>Regarder une partie</translation>
    </message>
    <message>
        <source>One move back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>One move on</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Go to that move</source>
        <translation>Aller à ce coup</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>Moves second</source>
        <translation>Joue en second</translation>
    </message>
</context>
<context>
    <name>DuelPanel</name>
    <message>
        <source>A round robin keeps the moves, but not the thinking.</source>
        <translation>Un tournoi conserve les coups, mais pas la réflexion.</translation>
    </message>
    <message>
        <source>What it considers on each turn appears here.</source>
        <translation>Ce qu’il envisage à chaque tour s’affiche ici.</translation>
    </message>
</context>
<context>
    <name>EditorArea</name>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Pressing a pit</source>
        <translation>Appuyer sur un trou</translation>
    </message>
    <message>
        <source>Adds a seed</source>
        <translation>Ajoute une graine</translation>
    </message>
    <message>
        <source>Takes one away</source>
        <translation>En retire une</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Vider</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>Store the rest</source>
        <translation>Le reste au grenier</translation>
    </message>
    <message>
        <source>North to move</source>
        <translation>À Nord de jouer</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Encoding</name>
    <message>
        <source>Western European</source>
        <translation>Europe de l’Ouest</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>Europe centrale</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>Turc</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>Russe</translation>
    </message>
    <message>
        <source>Kazakh</source>
        <translation>Kazakh</translation>
    </message>
    <message>
        <source>Kazakh and Kyrgyz</source>
        <translation>Kazakh et kirghize</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>Arabe</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Vietnamien</translation>
    </message>
    <message>
        <source>Old Macs</source>
        <translation>Anciens Mac</translation>
    </message>
</context>
<context>
    <name>Endgames</name>
    <message>
        <source>There is not enough memory for the endgame table.</source>
        <translation>Il n’y a pas assez de mémoire pour la table de finales.</translation>
    </message>
    <message>
        <source>The endgame table could not be saved. %1</source>
        <translation>La table de finales n’a pas pu être enregistrée. %1</translation>
    </message>
</context>
<context>
    <name>Ending</name>
    <message>
        <source>A store holds more than half the seeds.</source>
        <translation>Un grenier contient plus de la moitié des graines.</translation>
    </message>
    <message>
        <source>South cannot feed North.</source>
        <translation>Sud ne peut pas nourrir Nord.</translation>
    </message>
    <message>
        <source>North cannot feed South.</source>
        <translation>Nord ne peut pas nourrir Sud.</translation>
    </message>
    <message>
        <source>South has no move left.</source>
        <translation>Sud ne peut plus jouer.</translation>
    </message>
    <message>
        <source>North has no move left.</source>
        <translation>Nord ne peut plus jouer.</translation>
    </message>
    <message>
        <source>South&apos;s front row is empty.</source>
        <translation>La rangée avant de Sud est vide.</translation>
    </message>
    <message>
        <source>North&apos;s front row is empty.</source>
        <translation>La rangée avant de Nord est vide.</translation>
    </message>
    <message>
        <source>The seeds are only circling: the position has come round again.</source>
        <translation>Les graines ne font que tourner en rond&#xa0;: la position s’est répétée.</translation>
    </message>
    <message>
        <source>Too many moves have passed without a capture.</source>
        <translation>Trop de coups ont été joués sans prise.</translation>
    </message>
    <message>
        <source>One side has run out of seeds.</source>
        <translation>Un camp n’a plus de graines.</translation>
    </message>
    <message>
        <source>No seeds are left to play.</source>
        <translation>Il ne reste plus de graines à jouer.</translation>
    </message>
    <message>
        <source>There are too few pebbles to refill an empty row.</source>
        <translation>Il y a trop peu de cailloux pour regarnir une rangée vide.</translation>
    </message>
    <message>
        <source>Both end columns were captured in one turn.</source>
        <translation>Les deux colonnes des extrémités ont été prises en un seul tour.</translation>
    </message>
    <message>
        <source>The last move would never have ended.</source>
        <translation>Le dernier coup ne se serait jamais terminé.</translation>
    </message>
    <message>
        <source>The loser has too little left to play another round.</source>
        <translation>Il reste trop peu au perdant pour jouer une autre manche.</translation>
    </message>
    <message>
        <source>That was the last round of the match.</source>
        <translation>C’était la dernière manche du match.</translation>
    </message>
    <message>
        <source>The large counter has been taken from each end.</source>
        <translation>Le gros pion de chaque extrémité a été pris.</translation>
    </message>
    <message>
        <source>Too few seeds are left to play on.</source>
        <translation>Il reste trop peu de graines pour continuer.</translation>
    </message>
    <message>
        <source>One side is down to single seeds.</source>
        <translation>Un camp n’a plus que des graines seules.</translation>
    </message>
    <message>
        <source>That capture emptied the pits that decide the game.</source>
        <translation>Cette prise a vidé les trous qui décident de la partie.</translation>
    </message>
    <message>
        <source>One side has reached the score that wins.</source>
        <translation>Un camp a atteint le score gagnant.</translation>
    </message>
    <message>
        <source>Every seed is in the store.</source>
        <translation>Toutes les graines sont au grenier.</translation>
    </message>
    <message>
        <source>The last seed did not reach the store.</source>
        <translation>La dernière graine n’a pas atteint le grenier.</translation>
    </message>
    <message>
        <source>Play has gone on too long with no result.</source>
        <translation>Le jeu a trop duré sans résultat.</translation>
    </message>
</context>
<context>
    <name>EndingsView</name>
    <message numerus="yes">
        <source>%n seed(s) in play</source>
        <translation>
            <numerusform>%n graine en jeu</numerusform>
            <numerusform>%n graines en jeu</numerusform>
        </translation>
    </message>
    <message>
        <source>Win the ending</source>
        <translation>Gagnez la finale</translation>
    </message>
    <message>
        <source>Working out the table…</source>
        <translation>Calcul de la table…</translation>
    </message>
    <message>
        <source>Another ending</source>
        <translation>Autre finale</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Seeds in play</source>
        <translation>Graines en jeu</translation>
    </message>
    <message>
        <source>The machine plays from a table of every ending with so few seeds, and you hear at once if you let the win go. A position that comes round again ends the game, with each side taking its own row.</source>
        <translation>La machine joue d’après une table de toutes les finales à si peu de graines, et vous êtes averti aussitôt si vous laissez échapper la victoire. Une position qui revient met fin à la partie, et chaque camp prend sa rangée.</translation>
    </message>
    <message>
        <source>Your move. Win by 25 to 23.</source>
        <translation>À vous de jouer. Gagnez par 25 à 23.</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>The weights in %1 cannot be used. %2</source>
        <translation>Les poids de %1 sont inutilisables. %2</translation>
    </message>
    <message>
        <source>They are for another board.</source>
        <translation>Ils sont faits pour un autre plateau.</translation>
    </message>
    <message>
        <source>%1 has no settings.</source>
        <translation>%1 n’a pas de réglages.</translation>
    </message>
    <message>
        <source>%1 sizes its own memory, and takes no hash.</source>
        <translation>%1 règle lui-même sa mémoire, et n’accepte pas hash.</translation>
    </message>
    <message>
        <source>endgames=on needs a table, and there is none for these rules. See mancala-engine endgames.</source>
        <translation>endgames=on exige une table, et il n’y en a pas pour ces règles. Voir mancala-engine endgames.</translation>
    </message>
    <message>
        <source>&quot;%1=%2&quot; is not a setting. There are movetime=MS, threads=N, hash=MB, endgames=on or off, book=on or off, and weights=FILE or none.</source>
        <translation>«&#xa0;%1=%2&#xa0;» n’est pas un réglage. Il y a movetime=MS, threads=N, hash=MB, endgames=on ou off, book=on ou off, et weights=FILE ou none.</translation>
    </message>
    <message>
        <source>book=on needs a master with no limit, and rules that have an opening book.</source>
        <translation>book=on demande un master sans limite, et des règles qui ont un livre d’ouvertures.</translation>
    </message>
    <message>
        <source>%1 does not play these rules. %2</source>
        <translation>%1 ne joue pas selon ces règles. %2</translation>
    </message>
</context>
<context>
    <name>EssayAside</name>
    <message>
        <source>Where it is played</source>
        <translation>Où l’on y joue</translation>
    </message>
    <message>
        <source>Other names</source>
        <translation>Autres noms</translation>
    </message>
    <message>
        <source>Related boards</source>
        <translation>Jeux apparentés</translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Afficher les %1</translation>
    </message>
</context>
<context>
    <name>EvidenceWords</name>
    <message>
        <source>%1 BC</source>
        <translation>%1 av. J.-C.</translation>
    </message>
    <message>
        <source>%1 or earlier</source>
        <translation>%1 ou avant</translation>
    </message>
    <message>
        <source>%1 or later</source>
        <translation>%1 ou après</translation>
    </message>
    <message>
        <source>Undated</source>
        <translation>Sans date</translation>
    </message>
    <message>
        <source>Perhaps mancala</source>
        <translation>Peut-être un mancala</translation>
    </message>
    <message>
        <source>Rules recorded</source>
        <translation>Règles relevées</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Objet</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Mention</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Source&#xa0;: %1</translation>
    </message>
    <message>
        <source>Source: %1 (%2)</source>
        <translation>Source&#xa0;: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>ExerciseArea</name>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
</context>
<context>
    <name>ExplorerTab</name>
    <message>
        <source>Only your own games</source>
        <translation>Seulement vos parties</translation>
    </message>
    <message>
        <source>Reading your collection…</source>
        <translation>Lecture de votre collection…</translation>
    </message>
    <message>
        <source>No game of your collection reaches this position.</source>
        <translation>Aucune partie de votre collection ne passe par cette position.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) reached this position. Each bar shows wins for the first player, draws, and wins for the second.</source>
        <translation>
            <numerusform>%Ln partie est passée par cette position. Chaque barre montre les gains du premier joueur, les nulles, puis les gains du second.</numerusform>
            <numerusform>%Ln parties sont passées par cette position. Chaque barre montre les gains du premier joueur, les nulles, puis les gains du second.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add the moves up to here to your repertoire:</source>
        <translation>Ajouter les coups joués jusqu’ici à votre répertoire&#xa0;:</translation>
    </message>
    <message>
        <source>As the first player</source>
        <translation>En premier joueur</translation>
    </message>
    <message>
        <source>As the second</source>
        <translation>En second</translation>
    </message>
    <message>
        <source>The latest games</source>
        <translation>Les dernières parties</translation>
    </message>
    <message>
        <source>Find them all in the collection</source>
        <translation>Les voir toutes dans la collection</translation>
    </message>
    <message>
        <source>Import games into your collection</source>
        <translation>Importer des parties dans votre collection</translation>
    </message>
    <message>
        <source>Opening book</source>
        <translation>Livre d’ouvertures</translation>
    </message>
    <message>
        <source>Your collection</source>
        <translation>Votre collection</translation>
    </message>
</context>
<context>
    <name>FacetNames</name>
    <message>
        <source>Region</source>
        <translation>Région</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Pays</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Mechanism</source>
        <translation>Mécanisme</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profondeur</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Difficulté</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tout</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s)</source>
        <translation>
            <numerusform>%n rangée</numerusform>
            <numerusform>%n rangées</numerusform>
        </translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>%1 BCE</source>
        <translation>%1 av. J.-C.</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Avant %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Depuis %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
</context>
<context>
    <name>Figure</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Open games</source>
        <translation>Ouvrir des parties</translation>
    </message>
    <message>
        <source>Game files</source>
        <translation>Fichiers de parties</translation>
    </message>
    <message>
        <source>Save games</source>
        <translation>Enregistrer les parties</translation>
    </message>
    <message>
        <source>How are the pits numbered?</source>
        <translation>Comment les trous sont-ils numérotés&#xa0;?</translation>
    </message>
    <message>
        <source>Which game is this?</source>
        <translation>De quel jeu s’agit-il&#xa0;?</translation>
    </message>
    <message>
        <source>The moves are numbers, and can be played whether each player’s first pit is 0 or 1.</source>
        <translation>Les coups sont des numéros, et se jouent aussi bien si le premier trou de chaque joueur est le 0 que s’il est le 1.</translation>
    </message>
    <message>
        <source>Its moves name no board, and can be played on any of these.</source>
        <translation>Ses coups ne nomment aucun plateau, et peuvent se jouer sur chacun de ceux-ci.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Which of these looks right?</source>
        <translation>Lequel de ces textes est correct&#xa0;?</translation>
    </message>
    <message>
        <source>Here is a piece of the file, as it reads in each encoding.</source>
        <translation>Voici un extrait du fichier, tel qu’il se lit dans chaque encodage.</translation>
    </message>
    <message>
        <source>Reopen</source>
        <translation>Rouvrir</translation>
    </message>
    <message>
        <source>Drop a game file to open it</source>
        <translation>Déposez un fichier de parties pour l’ouvrir</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
</context>
<context>
    <name>FileBar</name>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>Set up a position</source>
        <translation>Créer une position</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Copy position</source>
        <translation>Copier la position</translation>
    </message>
    <message>
        <source>Copy game</source>
        <translation>Copier la partie</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Not saved</source>
        <translation>Non enregistré</translation>
    </message>
    <message>
        <source>%1, with changes</source>
        <translation>%1, modifié</translation>
    </message>
    <message>
        <source>Reading the file: %1%</source>
        <translation>Lecture du fichier&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Reopen as…</source>
        <translation>Rouvrir en…</translation>
    </message>
    <message>
        <source>Choose the board…</source>
        <translation>Choisir le plateau…</translation>
    </message>
    <message>
        <source>Saving the file: %1%</source>
        <translation>Enregistrement du fichier&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Add to collection</source>
        <translation>Ajouter à la collection</translation>
    </message>
    <message>
        <source>Keep its rules…</source>
        <translation>Garder ses règles…</translation>
    </message>
    <message>
        <source>In your collection, with changes</source>
        <translation>Dans votre collection, modifiée</translation>
    </message>
    <message>
        <source>In your collection</source>
        <translation>Dans votre collection</translation>
    </message>
</context>
<context>
    <name>FileTab</name>
    <message>
        <source>The games of the file</source>
        <translation>Les parties du fichier</translation>
    </message>
</context>
<context>
    <name>Filters</name>
    <message>
        <source>Clear filters</source>
        <translation>Effacer les filtres</translation>
    </message>
</context>
<context>
    <name>FinishedGameHeadings</name>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
</context>
<context>
    <name>FolderFaults</name>
    <message numerus="yes">
        <source>%n game folder(s) could not be used. The other games are not affected.</source>
        <translation>
            <numerusform>%n dossier de jeu n’a pas pu être utilisé. Les autres jeux ne sont pas touchés.</numerusform>
            <numerusform>%n dossiers de jeu n’ont pas pu être utilisés. Les autres jeux ne sont pas touchés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Show all %1</source>
        <translation>Afficher les %1</translation>
    </message>
</context>
<context>
    <name>Forfeit</name>
    <message>
        <source>It flooded its output.</source>
        <translation>Il a saturé sa sortie.</translation>
    </message>
    <message>
        <source>It did not say &quot;%1&quot; within %2 ms.</source>
        <translation>Il n’a pas répondu «&#xa0;%1&#xa0;» en %2&#xa0;ms.</translation>
    </message>
    <message>
        <source>It could not be started: %1</source>
        <translation>Il n’a pas pu être lancé&#xa0;: %1</translation>
    </message>
    <message>
        <source>It crashed.</source>
        <translation>Il a planté.</translation>
    </message>
    <message>
        <source>It quit, with status %1.</source>
        <translation>Il s’est arrêté avec le code %1.</translation>
    </message>
    <message>
        <source>It played the illegal move &quot;%1&quot;. %2</source>
        <translation>Il a joué le coup interdit «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>It ran out of time.</source>
        <translation>Son temps est écoulé.</translation>
    </message>
</context>
<context>
    <name>GameChooser</name>
    <message>
        <source>Choose a board</source>
        <translation>Choisir un plateau</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>No game has these words. Try fewer letters.</source>
        <translation>Aucun jeu ne contient ces mots. Essayez moins de lettres.</translation>
    </message>
    <message>
        <source>Find a game by any of its names, or by its country</source>
        <translation>Cherchez un jeu par l’un de ses noms, ou par son pays</translation>
    </message>
</context>
<context>
    <name>GameEmblem</name>
    <message>
        <source>Go on with your game</source>
        <translation>Continuer votre partie</translation>
    </message>
    <message>
        <source>Streak %1</source>
        <translation>Série de %1</translation>
    </message>
</context>
<context>
    <name>GameEssay</name>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Apprendre en jouant</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation>Cette page n’est pas encore traduite&#xa0;: elle est en anglais.</translation>
    </message>
    <message>
        <source>About the game</source>
        <translation>À propos du jeu</translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation>Ce que cette version n’est pas</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Comment on y joue</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>Compare rules</source>
        <translation>Comparer les règles</translation>
    </message>
    <message>
        <source>The complete rules</source>
        <translation>Les règles complètes</translation>
    </message>
</context>
<context>
    <name>GameFilters</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>Tout résultat</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>From (year-month-day)</source>
        <translation>Du (année-mois-jour)</translation>
    </message>
    <message>
        <source>To (year-month-day)</source>
        <translation>Au (année-mois-jour)</translation>
    </message>
</context>
<context>
    <name>GameHeader</name>
    <message>
        <source>also called %1</source>
        <translation>aussi appelé %1</translation>
    </message>
    <message>
        <source>Streak</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>against %1 · assisted</source>
        <translation>contre %1 · assistée</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>%n témoignage</numerusform>
            <numerusform>%n témoignages</numerusform>
        </translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
</context>
<context>
    <name>GameLine</name>
    <message>
        <source>Full page</source>
        <translation>Page complète</translation>
    </message>
    <message numerus="yes">
        <source>%n account(s)</source>
        <translation>
            <numerusform>%n témoignage</numerusform>
            <numerusform>%n témoignages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GamePage</name>
    <message>
        <source>Your scores and unfinished games stay on this computer.</source>
        <translation>Vos scores et vos parties en cours restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Your scores and games last only for this visit.</source>
        <translation>Vos scores et vos parties ne durent que le temps de cette visite.</translation>
    </message>
</context>
<context>
    <name>GamePicture</name>
    <message>
        <source>No board</source>
        <translation>Aucun plateau</translation>
    </message>
</context>
<context>
    <name>GamesView</name>
    <message>
        <source>Export games</source>
        <translation>Exporter les parties</translation>
    </message>
    <message>
        <source>No finished game fits these filters.</source>
        <translation>Aucune partie terminée ne correspond à ces filtres.</translation>
    </message>
    <message>
        <source>Each game that you finish is kept here, to review or to export.</source>
        <translation>Chaque partie que vous terminez est conservée ici, pour la revoir ou l’exporter.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln game(s)</source>
        <translation>
            <numerusform>Exporter %Ln partie</numerusform>
            <numerusform>Exporter %Ln parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GlossaryPage</name>
    <message>
        <source>Words of the games</source>
        <translation>Les mots des jeux</translation>
    </message>
    <message>
        <source>The terms that all mancalas share, and the players’ own. On a game’s page, choose a word in green to see its meaning there.</source>
        <translation>Les termes communs à tous les mancalas, et ceux des joueurs. Sur la page d’un jeu, choisissez un mot en vert pour en voir le sens sur place.</translation>
    </message>
    <message>
        <source>Find a term, a meaning or a game</source>
        <translation>Chercher un terme, un sens, un jeu</translation>
    </message>
    <message numerus="yes">
        <source>%n term(s)</source>
        <translation>
            <numerusform>%n terme</numerusform>
            <numerusform>%n termes</numerusform>
        </translation>
    </message>
    <message>
        <source>No term has these words. Try fewer letters.</source>
        <translation>Aucun terme ne contient ces mots. Essayez moins de lettres.</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
</context>
<context>
    <name>Handouts</name>
    <message>
        <source>About the game</source>
        <translation>À propos du jeu</translation>
    </message>
    <message>
        <source>Where it is played</source>
        <translation>Où l’on y joue</translation>
    </message>
    <message>
        <source>What this version is not</source>
        <translation>Ce que cette version n’est pas</translation>
    </message>
    <message>
        <source>How it is played</source>
        <translation>Comment on y joue</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Stratégie</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>Origine</translation>
    </message>
    <message>
        <source>In a diagram, the move starts from the shaded pit and ends in the dotted one.</source>
        <translation>Dans un diagramme, le coup part du trou grisé et finit dans le trou en pointillé.</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Part %1 of %2. Cut along the dashed lines, and tape the parts together. The pale numbers are the seeds to start with.</source>
        <translation>Morceau %1 sur %2. Découpez le long des tirets et assemblez les morceaux avec du ruban adhésif. Les nombres pâles indiquent les graines de départ.</translation>
    </message>
    <message>
        <source>%1 puzzles</source>
        <translation>%1&#xa0;: problèmes</translation>
    </message>
    <message>
        <source>The best play goes on %1.</source>
        <translation>La meilleure suite est %1.</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Where the account is silent</source>
        <translation>Là où la source se tait</translation>
    </message>
    <message>
        <source>Accounts</source>
        <translation>Témoignages</translation>
    </message>
</context>
<context>
    <name>Highlights</name>
    <message>
        <source>the store</source>
        <translation>le grenier</translation>
    </message>
    <message>
        <source>From %1 to %2.</source>
        <translation>De %1 à %2.</translation>
    </message>
    <message>
        <source>Captured from %1.</source>
        <translation>Prise dans %1.</translation>
    </message>
    <message>
        <source>Claimed: %1.</source>
        <translation>Revendiqué&#xa0;: %1.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Which pit?</source>
        <translation>Quel trou&#xa0;?</translation>
    </message>
    <message>
        <source>Take the pit with the thick ring.</source>
        <translation>Prenez le trou cerclé d’un trait épais.</translation>
    </message>
    <message>
        <source>Start from the pit with the thick ring.</source>
        <translation>Partez du trou cerclé d’un trait épais.</translation>
    </message>
    <message>
        <source>Master suggests this.</source>
        <translation>Le Maître suggère ceci.</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>Voir le coup</translation>
    </message>
    <message>
        <source>Master has proved that this wins.</source>
        <translation>Le Maître a démontré que ce coup gagne.</translation>
    </message>
    <message>
        <source>Master suggests this, though it has proved that perfect play would beat any move.</source>
        <translation>Le Maître suggère ceci, bien qu’il ait démontré qu’un jeu parfait battrait tous les coups.</translation>
    </message>
    <message>
        <source>Master has proved that this holds a draw.</source>
        <translation>Le Maître a démontré que ce coup tient la nulle.</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>A history of mancala</source>
        <translation>Une histoire du mancala</translation>
    </message>
    <message>
        <source>Where the games have been played, who played them, and how much of what is said about them is true.</source>
        <translation>Où l’on a joué à ces jeux, qui y jouait, et ce qu’il y a de vrai dans ce qu’on en dit.</translation>
    </message>
</context>
<context>
    <name>HistoryTitle</name>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
</context>
<context>
    <name>Hollow</name>
    <message>
        <source>at risk</source>
        <translation>menacé</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n seed(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n graine</numerusform>
            <numerusform>%1&#xa0;: %n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, in hand: %n seed(s)</source>
        <translation>
            <numerusform>%1, en main&#xa0;: %n graine</numerusform>
            <numerusform>%1, en main&#xa0;: %n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, store: %n seed(s)</source>
        <translation>
            <numerusform>%1, grenier&#xa0;: %n graine</numerusform>
            <numerusform>%1, grenier&#xa0;: %n graines</numerusform>
        </translation>
    </message>
    <message>
        <source>can be played</source>
        <translation>jouable</translation>
    </message>
    <message>
        <source>%1
in hand</source>
        <translation>%1
en main</translation>
    </message>
    <message>
        <source>claimed</source>
        <translation>conquis</translation>
    </message>
    <message>
        <source>can be captured</source>
        <translation>peut être pris</translation>
    </message>
    <message>
        <source>claimed by %1</source>
        <translation>conquis par %1</translation>
    </message>
</context>
<context>
    <name>HomePage</name>
    <message>
        <source>Compare two games’ rules</source>
        <translation>Comparer les règles de deux jeux</translation>
    </message>
    <message>
        <source>Look up a word</source>
        <translation>Chercher un mot</translation>
    </message>
    <message>
        <source>See how the machine thinks</source>
        <translation>Voir comment pense la machine</translation>
    </message>
    <message numerus="yes">
        <source>All %n game(s)</source>
        <translation>
            <numerusform>%n jeu en tout</numerusform>
            <numerusform>Les %n jeux</numerusform>
        </translation>
    </message>
    <message>
        <source>All the games</source>
        <translation>Tous les jeux</translation>
    </message>
    <message>
        <source>Sort and filter them by country, date, board and more.</source>
        <translation>Triez-les et filtrez-les par pays, date, plateau, etc.</translation>
    </message>
    <message>
        <source>A history</source>
        <translation>Une histoire</translation>
    </message>
    <message>
        <source>What the evidence shows, and what it does not.</source>
        <translation>Ce que les traces montrent, et ce qu’elles ne montrent pas.</translation>
    </message>
    <message>
        <source>An atlas</source>
        <translation>Un atlas</translation>
    </message>
    <message>
        <source>Where and when each game was recorded.</source>
        <translation>Où et quand chaque jeu a été relevé.</translation>
    </message>
    <message>
        <source>A map of likeness</source>
        <translation>Une carte des ressemblances</translation>
    </message>
    <message>
        <source>Which games are near which, by their rules.</source>
        <translation>Quels jeux sont proches, d’après leurs règles.</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Vos propres jeux</translation>
    </message>
    <message>
        <source>Games with a full page</source>
        <translation>Les jeux à page complète</translation>
    </message>
    <message>
        <source>Each has its rules step by step, with strategy, history and lessons to play.</source>
        <translation>Chacun a ses règles pas à pas, avec stratégie, histoire et leçons à jouer.</translation>
    </message>
    <message>
        <source>Guided tours</source>
        <translation>Visites guidées</translation>
    </message>
    <message>
        <source>A few boards in order, with a word on what to notice at each.</source>
        <translation>Quelques plateaux dans l’ordre, avec un mot sur ce qu’il faut remarquer à chacun.</translation>
    </message>
    <message numerus="yes">
        <source>%n stop(s)</source>
        <translation>
            <numerusform>%n étape</numerusform>
            <numerusform>%n étapes</numerusform>
        </translation>
    </message>
    <message>
        <source>Go on with your game</source>
        <translation>Continuer votre partie</translation>
    </message>
    <message>
        <source>Learnt a game with no name? Find out which you play</source>
        <translation>Vous avez appris un jeu sans nom&#xa0;? Découvrez lequel</translation>
    </message>
</context>
<context>
    <name>HouseRules</name>
    <message>
        <source>Six rows need a path of their own for the seeds. Start from a game that has six rows.</source>
        <translation>Sur six rangées, les graines ont besoin d’un parcours particulier. Partez d’un jeu à six rangées.</translation>
    </message>
    <message>
        <source>Stores can be sown only on a plain board of two rows.</source>
        <translation>On ne sème dans les greniers que sur un simple plateau de deux rangées.</translation>
    </message>
    <message>
        <source>The capture names pits that this board does not have.</source>
        <translation>La prise désigne des trous que ce plateau n’a pas.</translation>
    </message>
    <message>
        <source>Only a board of four rows or more has an inner row.</source>
        <translation>Seul un plateau d’au moins quatre rangées a une rangée intérieure.</translation>
    </message>
    <message>
        <source>On this board your seeds never reach the other side, so nothing could be captured there.</source>
        <translation>Sur ce plateau, vos graines n’atteignent jamais l’autre camp&#xa0;: rien ne pourrait y être pris.</translation>
    </message>
    <message>
        <source>Only a last seed can make a capture of that kind.</source>
        <translation>Seule la dernière graine peut faire une prise de ce genre.</translation>
    </message>
    <message>
        <source>Captured seeds that are sown again carry the turn on, so nothing else can follow.</source>
        <translation>Les graines prises puis ressemées prolongent le tour&#xa0;: rien d’autre ne peut suivre.</translation>
    </message>
    <message>
        <source>A player could have seeds and yet no move, and nothing says what happens then.</source>
        <translation>Un joueur pourrait avoir des graines sans avoir de coup, et rien ne dit ce qui arrive alors.</translation>
    </message>
    <message>
        <source>The seeds could go round for ever, and nothing would end the game.</source>
        <translation>Les graines pourraient tourner sans fin, et rien n’arrêterait la partie.</translation>
    </message>
    <message>
        <source>For another round to be played, every ending must give the last seeds to somebody.</source>
        <translation>Pour jouer une autre manche, chaque fin doit donner les dernières graines à quelqu’un.</translation>
    </message>
    <message>
        <source>On this board your seeds never reach the other side, so you cannot feed it.</source>
        <translation>Sur ce plateau, vos graines n’atteignent jamais l’autre camp&#xa0;: vous ne pouvez pas le nourrir.</translation>
    </message>
    <message>
        <source>Sowing backwards needs the original board and one fixed direction.</source>
        <translation>Semer à rebours demande le plateau d’origine et un seul sens fixe.</translation>
    </message>
    <message>
        <source>Both can sow at once only if every move is plain: one whole pit, in one direction, with nothing to choose or claim.</source>
        <translation>On ne peut semer en même temps que si chaque coup est simple&#xa0;: un trou entier, dans un seul sens, sans rien à choisir ni à revendiquer.</translation>
    </message>
    <message>
        <source>The original opening needs the first pit’s seeds to end exactly in the store.</source>
        <translation>L’ouverture d’origine veut que les graines du premier trou finissent juste dans le grenier.</translation>
    </message>
    <message>
        <source>%1 See “%2”</source>
        <translation>%1 Voyez «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>That clashes with a rule of the original game that is not asked about here. Start from a plainer game, or answer otherwise.</source>
        <translation>Cela contredit une règle du jeu d’origine qui n’est pas proposée ici. Partez d’un jeu plus simple, ou répondez autrement.</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>How many rows of pits are there?</source>
        <translation>Combien y a-t-il de rangées de trous&#xa0;?</translation>
    </message>
    <message>
        <source>How many pits are in each row?</source>
        <translation>Combien de trous par rangée&#xa0;?</translation>
    </message>
    <message>
        <source>How many seeds does each pit begin with?</source>
        <translation>Combien de graines par trou au départ&#xa0;?</translation>
    </message>
    <message>
        <source>Do you sow into your own store as you pass it?</source>
        <translation>Semez-vous dans votre grenier en passant&#xa0;?</translation>
    </message>
    <message>
        <source>No, only captured seeds go there</source>
        <translation>Non, seules les prises y vont</translation>
    </message>
    <message>
        <source>Yes, and ending there earns another move</source>
        <translation>Oui, et y finir fait rejouer</translation>
    </message>
    <message>
        <source>Yes, with no extra move</source>
        <translation>Oui, sans rejouer</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Semis</translation>
    </message>
    <message>
        <source>Which way do the seeds go round?</source>
        <translation>Dans quel sens tournent les graines&#xa0;?</translation>
    </message>
    <message>
        <source>Anticlockwise</source>
        <translation>Sens antihoraire</translation>
    </message>
    <message>
        <source>Clockwise</source>
        <translation>Sens horaire</translation>
    </message>
    <message>
        <source>Either way, chosen for each move</source>
        <translation>Au choix, à chaque coup</translation>
    </message>
    <message>
        <source>Either way, but you keep to it</source>
        <translation>Au choix, mais on s’y tient</translation>
    </message>
    <message>
        <source>What happens when your hand is empty?</source>
        <translation>Que se passe-t-il quand votre main est vide&#xa0;?</translation>
    </message>
    <message>
        <source>The sowing is over</source>
        <translation>Le semis est fini</translation>
    </message>
    <message>
        <source>You lift the last pit, unless it was empty</source>
        <translation>On reprend le dernier trou, s’il n’était pas vide</translation>
    </message>
    <message>
        <source>You lift the pit after the last one</source>
        <translation>On reprend le trou qui suit le dernier</translation>
    </message>
    <message>
        <source>What of the pit that you emptied?</source>
        <translation>Et le trou que vous avez vidé&#xa0;?</translation>
    </message>
    <message>
        <source>It is sown if you come round to it</source>
        <translation>On y sème si l’on y revient</translation>
    </message>
    <message>
        <source>It is passed over</source>
        <translation>On le saute</translation>
    </message>
    <message>
        <source>The first seed goes back into it</source>
        <translation>La première graine y retourne</translation>
    </message>
    <message>
        <source>May you sow a single seed?</source>
        <translation>Peut-on semer une graine seule&#xa0;?</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Only if you have nothing else</source>
        <translation>Seulement faute d’autre chose</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Jamais</translation>
    </message>
    <message>
        <source>How does play begin?</source>
        <translation>Comment la partie commence-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>One player moves first</source>
        <translation>Un joueur joue en premier</translation>
    </message>
    <message>
        <source>Both sow at once</source>
        <translation>Les deux sèment en même temps</translation>
    </message>
    <message>
        <source>Each lays out their seeds as they like</source>
        <translation>Chacun dispose ses graines à son gré</translation>
    </message>
    <message>
        <source>Do the first turns have rules of their own?</source>
        <translation>Les premiers tours ont-ils leurs propres règles&#xa0;?</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>May you sow backwards in order to capture?</source>
        <translation>Peut-on semer à rebours pour prendre&#xa0;?</translation>
    </message>
    <message>
        <source>Are any other pits passed over?</source>
        <translation>Saute-t-on d’autres trous&#xa0;?</translation>
    </message>
    <message>
        <source>How do you capture?</source>
        <translation>Comment prenez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>By bringing a pit to a certain number</source>
        <translation>En portant un trou à un certain nombre</translation>
    </message>
    <message>
        <source>From an empty pit, take the one opposite</source>
        <translation>D’un trou vide, on prend celui d’en face</translation>
    </message>
    <message>
        <source>Take the pit beyond an empty one</source>
        <translation>On prend le trou qui suit un trou vide</translation>
    </message>
    <message>
        <source>From the inner row, take those opposite</source>
        <translation>De la rangée intérieure, on prend en face</translation>
    </message>
    <message>
        <source>Take those opposite, and sow them again</source>
        <translation>On prend en face, et l’on ressème</translation>
    </message>
    <message>
        <source>There is no capturing</source>
        <translation>Il n’y a pas de prise</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Les prises</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>How many seeds must that pit then hold?</source>
        <translation>Combien de graines ce trou doit-il alors contenir&#xa0;?</translation>
    </message>
    <message>
        <source>Only the one just sown</source>
        <translation>Seulement celle que l’on vient de semer</translation>
    </message>
    <message>
        <source>2, 3 or 4</source>
        <translation>2, 3 ou 4</translation>
    </message>
    <message>
        <source>2, 4 or 6</source>
        <translation>2, 4 ou 6</translation>
    </message>
    <message>
        <source>Any even number</source>
        <translation>Tout nombre pair</translation>
    </message>
    <message>
        <source>2 or more</source>
        <translation>2 ou plus</translation>
    </message>
    <message>
        <source>Where must that pit be?</source>
        <translation>Où ce trou doit-il être&#xa0;?</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>N’importe où</translation>
    </message>
    <message>
        <source>On the other player’s side</source>
        <translation>Dans le camp adverse</translation>
    </message>
    <message>
        <source>On your own side</source>
        <translation>Dans votre camp</translation>
    </message>
    <message>
        <source>In your inner row</source>
        <translation>Dans votre rangée intérieure</translation>
    </message>
    <message>
        <source>Which of your seeds can capture?</source>
        <translation>Laquelle de vos graines peut prendre&#xa0;?</translation>
    </message>
    <message>
        <source>Only the last</source>
        <translation>Seulement la dernière</translation>
    </message>
    <message>
        <source>Any, as it falls</source>
        <translation>N’importe laquelle, en tombant</translation>
    </message>
    <message>
        <source>What do you take?</source>
        <translation>Que prenez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>That pit</source>
        <translation>Ce trou</translation>
    </message>
    <message>
        <source>That pit, and those like it just before</source>
        <translation>Ce trou, et ses pareils juste avant</translation>
    </message>
    <message>
        <source>That pit, and the one opposite</source>
        <translation>Ce trou, et celui d’en face</translation>
    </message>
    <message>
        <source>Only the pit opposite</source>
        <translation>Seulement le trou d’en face</translation>
    </message>
    <message>
        <source>Both pits opposite</source>
        <translation>Les deux trous d’en face</translation>
    </message>
    <message>
        <source>The pit beyond the next</source>
        <translation>Le trou après le suivant</translation>
    </message>
    <message>
        <source>The pit beyond each empty one in turn</source>
        <translation>Tour à tour, le trou après chaque trou vide</translation>
    </message>
    <message>
        <source>What follows a capture?</source>
        <translation>Qu’arrive-t-il après une prise&#xa0;?</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>Rien de plus</translation>
    </message>
    <message>
        <source>You move again</source>
        <translation>Vous rejouez</translation>
    </message>
    <message>
        <source>May you capture all the other player’s seeds at once?</source>
        <translation>Peut-on prendre d’un coup toutes les graines adverses&#xa0;?</translation>
    </message>
    <message>
        <source>Such a move takes nothing</source>
        <translation>Un tel coup ne prend rien</translation>
    </message>
    <message>
        <source>Such a move is not allowed</source>
        <translation>Un tel coup est interdit</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>Must you give seeds to a player who has none?</source>
        <translation>Faut-il donner des graines à qui n’en a plus&#xa0;?</translation>
    </message>
    <message>
        <source>What if a player cannot move?</source>
        <translation>Et si un joueur ne peut pas jouer&#xa0;?</translation>
    </message>
    <message>
        <source>Each keeps the seeds on their side</source>
        <translation>Chacun garde les graines de son camp</translation>
    </message>
    <message>
        <source>The same, as soon as a side is empty</source>
        <translation>De même, dès qu’un camp est vide</translation>
    </message>
    <message>
        <source>The other player takes the rest</source>
        <translation>L’autre joueur prend le reste</translation>
    </message>
    <message>
        <source>That player takes the rest</source>
        <translation>Ce joueur prend le reste</translation>
    </message>
    <message>
        <source>The rest count for nobody</source>
        <translation>Le reste ne compte pour personne</translation>
    </message>
    <message>
        <source>That player loses</source>
        <translation>Ce joueur perd</translation>
    </message>
    <message>
        <source>They pass, and play goes on</source>
        <translation>Il passe, et la partie continue</translation>
    </message>
    <message>
        <source>Does play stop once someone has won over half?</source>
        <translation>La partie s’arrête-t-elle dès qu’on a plus de la moitié&#xa0;?</translation>
    </message>
    <message>
        <source>What if the seeds only go round and round?</source>
        <translation>Et si les graines ne font que tourner&#xa0;?</translation>
    </message>
    <message>
        <source>It is a draw</source>
        <translation>La partie est nulle</translation>
    </message>
    <message>
        <source>That cannot happen</source>
        <translation>Cela ne peut pas arriver</translation>
    </message>
    <message>
        <source>Do you play further rounds?</source>
        <translation>Jouez-vous d’autres manches&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, closing pits that you cannot refill</source>
        <translation>Oui, en fermant les trous qu’on ne peut remplir</translation>
    </message>
    <message>
        <source>Yes, and the winner gains pits</source>
        <translation>Oui, et le vainqueur gagne des trous</translation>
    </message>
    <message>
        <source>Give your game a name first.</source>
        <translation>Donnez d’abord un nom à votre jeu.</translation>
    </message>
    <message>
        <source>That name is too long.</source>
        <translation>Ce nom est trop long.</translation>
    </message>
    <message>
        <source>Can it go on for ever?</source>
        <translation>Peut-il durer sans fin&#xa0;?</translation>
    </message>
    <message>
        <source>Every game must come to an end.</source>
        <translation>Toute partie finit forcément.</translation>
    </message>
    <message>
        <source>Each move brings seeds nearer to a store, so no position can come back.</source>
        <translation>Chaque coup rapproche des graines d’un grenier&#xa0;: aucune position ne peut revenir.</translation>
    </message>
    <message>
        <source>Not seen</source>
        <translation>Pas vu</translation>
    </message>
    <message>
        <source>The seeds can circle without end, so your rule for that matters.</source>
        <translation>Les graines peuvent tourner sans fin&#xa0;: votre règle pour ce cas compte donc.</translation>
    </message>
    <message>
        <source>No game went round in circles, though the rules do not prevent it.</source>
        <translation>Aucune partie n’a tourné en rond, bien que les règles ne l’empêchent pas.</translation>
    </message>
    <message>
        <source>%1 of %2 games between two casual machines had to be stopped.</source>
        <translation>Sur %2 parties entre deux machines ordinaires, il a fallu en arrêter %1.</translation>
    </message>
    <message>
        <source>A rule file’s name ends in .json.</source>
        <translation>Le nom d’un fichier de règles finit par .json.</translation>
    </message>
</context>
<context>
    <name>HouseRulesView</name>
    <message>
        <source>Start again?</source>
        <translation>Recommencer&#xa0;?</translation>
    </message>
    <message>
        <source>The changes that you have not saved will be lost.</source>
        <translation>Les changements que vous n’avez pas enregistrés seront perdus.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Start from: %1</source>
        <translation>Partir de&#xa0;: %1</translation>
    </message>
    <message>
        <source>Change one of yours</source>
        <translation>Modifier l’un des vôtres</translation>
    </message>
    <message>
        <source>Open a rule file…</source>
        <translation>Ouvrir un fichier de règles…</translation>
    </message>
    <message>
        <source>Open a rule file</source>
        <translation>Ouvrir un fichier de règles</translation>
    </message>
    <message>
        <source>Rule files</source>
        <translation>Fichiers de règles</translation>
    </message>
    <message>
        <source>Some of this game’s rules cannot be changed part by part. You are starting from a simpler game that comes near to it.</source>
        <translation>Certaines règles de ce jeu ne se modifient pas pièce par pièce. Vous partez d’un jeu plus simple, qui s’en approche.</translation>
    </message>
</context>
<context>
    <name>Household</name>
    <message>
        <source>The list of players, %1, cannot be read, and is left as it is. %2</source>
        <translation>La liste des joueurs, %1, est illisible, et reste telle quelle. %2</translation>
    </message>
    <message>
        <source>It is from a newer version of this program.</source>
        <translation>Elle vient d’une version plus récente de ce programme.</translation>
    </message>
    <message>
        <source>It is damaged.</source>
        <translation>Elle est endommagée.</translation>
    </message>
    <message>
        <source>First player</source>
        <translation>Premier joueur</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Tapez d’abord un nom.</translation>
    </message>
    <message>
        <source>A name can have up to %1 letters.</source>
        <translation>Un nom peut compter jusqu’à %1 lettres.</translation>
    </message>
    <message>
        <source>%1 was removed, and can be brought back on the Players page.</source>
        <translation>%1 a été retiré, et peut être rétabli sur la page Joueurs.</translation>
    </message>
    <message>
        <source>There is already a player called %1.</source>
        <translation>Il y a déjà un joueur nommé %1.</translation>
    </message>
    <message>
        <source>There can be up to %1 players.</source>
        <translation>Il peut y avoir jusqu’à %1 joueurs.</translation>
    </message>
    <message>
        <source>The last player cannot be removed.</source>
        <translation>Le dernier joueur ne peut pas être retiré.</translation>
    </message>
</context>
<context>
    <name>IdleWarning</name>
    <message>
        <source>Are you still there?</source>
        <translation>Êtes-vous toujours là&#xa0;?</translation>
    </message>
    <message>
        <source>Touch the screen to go on. Otherwise it starts again for the next visitor, and your games are cleared.</source>
        <translation>Touchez l’écran pour continuer. Sinon, tout recommence pour le visiteur suivant, et vos parties sont effacées.</translation>
    </message>
</context>
<context>
    <name>ImportBar</name>
    <message>
        <source>Importing: %1%</source>
        <translation>Importation&#xa0;: %1 %</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1, line %2, at %3: %4</source>
        <translation>%1, ligne %2, à %3&#xa0;: %4</translation>
    </message>
    <message>
        <source>This must be true or false, without quotation marks.</source>
        <translation>Il faut ici true ou false, sans guillemets.</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2, without quotation marks.</source>
        <translation>Il faut ici un nombre entier de %1 à %2, sans guillemets.</translation>
    </message>
    <message>
        <source>This must be a whole number from %1 to %2.</source>
        <translation>Il faut ici un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>This must be one line of text in quotation marks, of 1 to %1 bytes.</source>
        <translation>Il faut ici une ligne de texte entre guillemets, de 1 à %1 octets.</translation>
    </message>
    <message>
        <source>This must be one of %1.</source>
        <translation>Il faut ici l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This must be a list in [ ] of length %1.</source>
        <translation>Il faut ici une liste entre [ ], de longueur %1.</translation>
    </message>
    <message>
        <source>This must be a list in [ ] of length %1 to %2.</source>
        <translation>Il faut ici une liste entre [ ], de longueur %1 à %2.</translation>
    </message>
    <message>
        <source>This must be an object in { }.</source>
        <translation>Il faut ici un objet entre { }.</translation>
    </message>
    <message>
        <source>There is no such key. The keys here are %1.</source>
        <translation>Cette clé n’existe pas. Les clés possibles ici sont %1.</translation>
    </message>
    <message>
        <source>This key is given twice.</source>
        <translation>Cette clé est donnée deux fois.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is missing.</source>
        <translation>Il manque la clé &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This is not JSON: %1.</source>
        <translation>Ce n’est pas du JSON&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A key here is far too long.</source>
        <translation>Une clé est ici beaucoup trop longue.</translation>
    </message>
    <message>
        <source>Brackets may be nested at most %1 deep.</source>
        <translation>Les crochets et accolades s’emboîtent sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>This must be a number from %1 to %2.</source>
        <translation>Ce doit être un nombre de %1 à %2.</translation>
    </message>
</context>
<context>
    <name>KeyList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>Tab, Shift+Tab</source>
        <translation>Tab, Maj+Tab</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Aller à la commande suivante ou précédente</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>Flèches</translation>
    </message>
    <message>
        <source>Move over the pits, or between a paragraph’s links</source>
        <translation>Parcourir les trous, ou les liens d’un paragraphe</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Entrée, Espace</translation>
    </message>
    <message>
        <source>Play the pit, or skip the sowing</source>
        <translation>Jouer le trou, ou passer le semis</translation>
    </message>
    <message>
        <source>A pit’s letter or number</source>
        <translation>Lettre ou numéro d’un trou</translation>
    </message>
    <message>
        <source>Play it at once</source>
        <translation>Le jouer aussitôt</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
    <message>
        <source>Take back a half-made move, or close a dialog</source>
        <translation>Annuler un coup entamé, ou fermer une boîte de dialogue</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Undo and redo</source>
        <translation>Défaire et refaire</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Step through a game on the analysis board</source>
        <translation>Parcourir une partie sur le plateau d’analyse</translation>
    </message>
    <message>
        <source>Open and save games</source>
        <translation>Ouvrir et enregistrer des parties</translation>
    </message>
    <message>
        <source>Copy the game, and paste a game or a position</source>
        <translation>Copier la partie, et coller une partie ou une position</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Back and forward</source>
        <translation>Page précédente et suivante</translation>
    </message>
    <message>
        <source>Larger and smaller text</source>
        <translation>Agrandir et réduire le texte</translation>
    </message>
    <message>
        <source>Sound on or off</source>
        <translation>Activer ou couper le son</translation>
    </message>
    <message>
        <source>This list</source>
        <translation>Cette liste</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Give the board the whole window</source>
        <translation>Donner toute la fenêtre au plateau</translation>
    </message>
    <message>
        <source>Have a screen reader say the clocks</source>
        <translation>Faire dire les pendules par un lecteur d’écran</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>en</source>
        <extracomment>The code of this language, as rule files use it: &quot;en&quot;, &quot;fr&quot;</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>LeadGraph</name>
    <message>
        <source>Who leads after each move. Step through the game to hear each score.</source>
        <translation>Qui mène après chaque coup. Parcourez la partie pour entendre chaque score.</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Ahead: %1</source>
        <translation>En tête&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Learning</name>
    <message>
        <source>What Master learned could not be saved. %1</source>
        <translation>Ce que le Maître a appris n’a pas pu être enregistré. %1</translation>
    </message>
</context>
<context>
    <name>LearningView</name>
    <message>
        <source>Untrained against trained</source>
        <translation>Sans entraînement et avec</translation>
    </message>
    <message>
        <source>Watch a network learn this game.</source>
        <translation>Regardez un réseau apprendre ce jeu.</translation>
    </message>
    <message>
        <source>It learns only from positions that its own games reach, and gives no reasons. Where one seed more sends a long turn somewhere quite different, boards that look alike are not alike, and it may learn very little.</source>
        <translation>Il n’apprend que des positions atteintes dans ses propres parties, et ne donne aucune raison. Là où une graine de plus mène un long tour tout ailleurs, des plateaux qui se ressemblent n’ont rien de commun, et il peut n’apprendre presque rien.</translation>
    </message>
    <message>
        <source>Score against the untrained Master</source>
        <translation>Score contre le Maître non entraîné</translation>
    </message>
    <message>
        <source>Begin again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Start learning</source>
        <translation>Lancer l’apprentissage</translation>
    </message>
    <message>
        <source>This game is for one player, so there is no match to play.</source>
        <translation>Ce jeu se joue seul&#xa0;: il n’y a pas de match à disputer.</translation>
    </message>
    <message>
        <source>The mark at 50% is an even match. A green bar is a lead too large to be luck.</source>
        <translation>Le repère à 50 % marque un match égal. Une barre verte est une avance trop nette pour être due à la chance.</translation>
    </message>
    <message numerus="yes">
        <source>Untrained, Master judges a position by little more than who is ahead. A network looks at the seeds in every pit. It begins by knowing nothing. Master plays against itself, and the network is nudged towards what those games showed. Now and then it plays %n game(s) against the untrained Master, each side looking at as many positions as the other.</source>
        <translation>
            <numerusform>Sans entraînement, le Maître ne juge guère une position qu’à celui qui mène. Un réseau regarde les graines de chaque trou. Au début, il ne sait rien. Le Maître joue contre lui-même, et le réseau est un peu corrigé d’après ces parties. De temps en temps, il joue %n partie contre le Maître non entraîné, chacun examinant autant de positions que l’autre.</numerusform>
            <numerusform>Sans entraînement, le Maître ne juge guère une position qu’à celui qui mène. Un réseau regarde les graines de chaque trou. Au début, il ne sait rien. Le Maître joue contre lui-même, et le réseau est un peu corrigé d’après ces parties. De temps en temps, il joue %n parties contre le Maître non entraîné, chacun examinant autant de positions que l’autre.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Your pits</source>
        <translation>Vos trous</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Semis</translation>
    </message>
    <message>
        <source>Right round the board</source>
        <translation>Un tour complet</translation>
    </message>
    <message>
        <source>Your store</source>
        <translation>Votre grenier</translation>
    </message>
    <message>
        <source>Sowing on</source>
        <translation>Enchaîner les semis</translation>
    </message>
    <message>
        <source>Choosing a pit</source>
        <translation>Choisir un trou</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Several pits at once</source>
        <translation>Plusieurs trous à la fois</translation>
    </message>
    <message>
        <source>Claiming a pit</source>
        <translation>Conquérir un trou</translation>
    </message>
    <message>
        <source>Taking from a claimed pit</source>
        <translation>Prendre dans un trou conquis</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Nourrir</translation>
    </message>
    <message>
        <source>With nothing to play</source>
        <translation>Sans rien à jouer</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>L’ouverture</translation>
    </message>
    <message>
        <source>How play ends</source>
        <translation>La fin du jeu</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>La manche suivante</translation>
    </message>
    <message>
        <source>Press any pit that you may play.</source>
        <translation>Appuyez sur un trou que vous pouvez jouer.</translation>
    </message>
    <message>
        <source>That was a move. Dropping the seeds one by one is called sowing, and the next steps take it slowly.</source>
        <translation>C’était un coup. Déposer les graines une à une s’appelle semer, et les étapes suivantes le détaillent.</translation>
    </message>
    <message>
        <source>Choose any pit that you may play, and watch the race.</source>
        <translation>Choisissez un trou que vous pouvez jouer, et regardez la course.</translation>
    </message>
    <message>
        <source>You both sowed at the same time.</source>
        <translation>Vous avez semé tous les deux en même temps.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>You know enough to begin. The game&apos;s page has the complete rules.</source>
        <translation>Vous en savez assez pour commencer. La page du jeu donne les règles complètes.</translation>
    </message>
    <message>
        <source>That is not the move. Before you choose, count where each pit&apos;s last seed would fall.</source>
        <translation>Ce n’est pas le bon coup. Avant de choisir, comptez où tomberait la dernière graine de chaque trou.</translation>
    </message>
    <message>
        <source>Choose a pit whose last seed will fall in %1.</source>
        <translation>Choisissez un trou dont la dernière graine tombera dans %1.</translation>
    </message>
    <message>
        <source>Make your last seed fall in your store.</source>
        <translation>Faites tomber votre dernière graine dans votre grenier.</translation>
    </message>
    <message>
        <source>Find a move that ends the round.</source>
        <translation>Trouvez un coup qui termine la manche.</translation>
    </message>
    <message>
        <source>Find a move that ends the game.</source>
        <translation>Trouvez un coup qui termine la partie.</translation>
    </message>
    <message>
        <source>Play goes on after that move.</source>
        <translation>Le jeu continue après ce coup.</translation>
    </message>
    <message>
        <source>Win the round with one move.</source>
        <translation>Gagnez la manche en un coup.</translation>
    </message>
    <message>
        <source>Win the game with one move.</source>
        <translation>Gagnez la partie en un coup.</translation>
    </message>
    <message>
        <source>That does not win at once.</source>
        <translation>Cela ne gagne pas tout de suite.</translation>
    </message>
    <message>
        <source>Find a move that goes right round the board.</source>
        <translation>Trouvez un coup qui fait tout le tour du plateau.</translation>
    </message>
    <message>
        <source>Find a move that goes on for more than one lap.</source>
        <translation>Trouvez un coup qui enchaîne plusieurs semis.</translation>
    </message>
    <message>
        <source>Find a move that makes this capture.</source>
        <translation>Trouvez un coup qui fait cette prise.</translation>
    </message>
    <message>
        <source>Capture from several pits with one move.</source>
        <translation>Prenez dans plusieurs trous en un seul coup.</translation>
    </message>
    <message>
        <source>Find a move that claims a pit in this way.</source>
        <translation>Trouvez un coup qui conquiert un trou de cette façon.</translation>
    </message>
    <message>
        <source>Press %1 to see why you may not play it, and then play a pit that you may.</source>
        <translation>Appuyez sur %1 pour voir pourquoi vous ne pouvez pas le jouer, puis jouez un trou permis.</translation>
    </message>
    <message>
        <source>Play %1, and watch what happens.</source>
        <translation>Jouez %1, et regardez ce qui se passe.</translation>
    </message>
    <message>
        <source>Find a move from %1 that shows this rule.</source>
        <translation>Trouvez un coup partant de %1 qui illustre cette règle.</translation>
    </message>
    <message>
        <source>That is a legal move, but it does not show this rule.</source>
        <translation>Ce coup est permis, mais il n’illustre pas cette règle.</translation>
    </message>
    <message>
        <source>You sit at the bottom, and North at the top.</source>
        <translation>Vous êtes en bas, et Nord en haut.</translation>
    </message>
</context>
<context>
    <name>LessonsView</name>
    <message>
        <source>%1 · Step %2 of %3</source>
        <translation>%1 · Étape %2 sur %3</translation>
    </message>
    <message>
        <source>Play a game</source>
        <translation>Jouer une partie</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>These lessons have not been translated yet, and are in English.</source>
        <translation>Ces leçons ne sont pas encore traduites&#xa0;: elles sont en anglais.</translation>
    </message>
    <message>
        <source>Preparing the lesson…</source>
        <translation>Préparation de la leçon…</translation>
    </message>
    <message>
        <source>This lesson is made from the rules by the engine that plays the game.</source>
        <translation>Cette leçon est tirée des règles par le moteur qui joue la partie.</translation>
    </message>
    <message>
        <source>The game’s page</source>
        <translation>La page du jeu</translation>
    </message>
    <message>
        <source>The written lessons</source>
        <translation>Les leçons rédigées</translation>
    </message>
    <message>
        <source>A first lesson, from the beginning</source>
        <translation>Une première leçon, depuis le début</translation>
    </message>
    <message>
        <source>Play an easy game, with a coach</source>
        <translation>Jouer une partie facile, avec un entraîneur</translation>
    </message>
    <message>
        <source>Your side, and how the game ends</source>
        <translation>Votre camp, et la fin de la partie</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 ne peut pas être lu&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is too large: it may have at most %2 bytes.</source>
        <translation>%1 est trop gros&#xa0;: il peut compter au plus %2 octets.</translation>
    </message>
    <message>
        <source>%1 is a folder, a pipe or a device, and not a file.</source>
        <translation>%1 est un dossier, un tube ou un périphérique, et non un fichier.</translation>
    </message>
    <message>
        <source>%1 is not a text file.</source>
        <translation>%1 n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>A level must be one of the program&apos;s own opponents.</source>
        <translation>Un niveau doit être l’un des adversaires du programme.</translation>
    </message>
    <message>
        <source>This must be even, so that South is to move.</source>
        <translation>Ce nombre doit être pair, pour que Sud ait le trait.</translation>
    </message>
    <message>
        <source>%1 needs another name, of up to %2 lower-case letters and digits joined by hyphens, such as my-game.</source>
        <translation>%1 doit porter un autre nom, d’au plus %2 minuscules et chiffres reliés par des traits d’union, comme mon-jeu.</translation>
    </message>
    <message>
        <source>%1 is left out, because the program has a game of that name. Give the folder another name.</source>
        <translation>%1 est ignoré, car le programme a déjà un jeu de ce nom. Renommez le dossier.</translation>
    </message>
    <message>
        <source>%1 holds more than %2 games. Those from %3 on are not listed.</source>
        <translation>%1 contient plus de %2 jeux. À partir de %3, ils ne figurent pas dans la liste.</translation>
    </message>
    <message>
        <source>%1 needs another name, of up to %2 lower-case letters and digits joined by hyphens, such as standard.json.</source>
        <translation>%1 doit porter un autre nom, d’au plus %2 minuscules et chiffres reliés par des traits d’union, comme standard.json.</translation>
    </message>
    <message>
        <source>%1 must hold from 1 to %2 rule files, such as standard.json.</source>
        <translation>%1 doit contenir de 1 à %2 fichiers de règles, comme standard.json.</translation>
    </message>
    <message>
        <source>No more than %1 earlier versions of rules can be open at once.</source>
        <translation>Il ne peut y avoir plus de %1 anciennes versions de règles ouvertes à la fois.</translation>
    </message>
    <message>
        <source>This game was played under other rules than %1 (%2) has now, and those are not available.</source>
        <translation>Cette partie a été jouée selon d’autres règles que les règles actuelles de %1 (%2), et elles ne sont pas disponibles.</translation>
    </message>
    <message>
        <source>%1 is one rule set, and has no other called &quot;%2&quot;.</source>
        <translation>%1 ne contient qu’un jeu de règles, et aucun autre nommé «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The board %1 (%2) is not available here.</source>
        <translation>Le plateau %1 (%2) n’est pas disponible ici.</translation>
    </message>
    <message>
        <source>%1 gives &quot;noBoard&quot;, but the game has rule files.</source>
        <translation>%1 indique &quot;noBoard&quot;, mais le jeu a des fichiers de règles.</translation>
    </message>
</context>
<context>
    <name>LikenessPage</name>
    <message>
        <source>A map of likeness</source>
        <translation>Une carte des ressemblances</translation>
    </message>
    <message>
        <source>Games with similar rules lie close together. This is likeness, and not descent: it cannot show that one game came from another.</source>
        <translation>Les jeux aux règles voisines sont proches. Il s’agit de ressemblance, non de filiation&#xa0;: cela ne peut pas montrer qu’un jeu vient d’un autre.</translation>
    </message>
    <message>
        <source>Comparing the rules of every game…</source>
        <translation>Comparaison des règles de tous les jeux…</translation>
    </message>
    <message>
        <source>Each game is placed by its usual rules, and sowing and capturing count most. Left, right, up and down mean nothing. A flat map cannot keep every distance, so trust the numbers over the places.</source>
        <translation>Chaque jeu est placé d’après ses règles habituelles, et le semis et la prise comptent le plus. Gauche, droite, haut et bas ne signifient rien. Une carte plane ne peut pas respecter toutes les distances&#xa0;: fiez-vous aux nombres plutôt qu’aux places.</translation>
    </message>
</context>
<context>
    <name>LikenessPanel</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>No such rule.</source>
        <translation>Pas de règle de ce genre.</translation>
    </message>
    <message>
        <source>Nearest to %1</source>
        <translation>Les plus proches de %1</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>Chercher…</translation>
    </message>
    <message>
        <source>Find a game on the map</source>
        <translation>Chercher un jeu sur la carte</translation>
    </message>
    <message>
        <source>%1% alike</source>
        <translation>Semblable à %1&#xa0;%</translation>
    </message>
    <message>
        <source>Compare every rule</source>
        <translation>Comparer toutes les règles</translation>
    </message>
    <message>
        <source>Read and play %1</source>
        <translation>%1&#xa0;: lire et jouer</translation>
    </message>
</context>
<context>
    <name>LinesBox</name>
    <message>
        <source>Best lines</source>
        <translation>Meilleures suites</translation>
    </message>
    <message>
        <source>Go deeper</source>
        <translation>Approfondir</translation>
    </message>
</context>
<context>
    <name>LinkedProse</name>
    <message>
        <source>Link %1 of %2: %3</source>
        <translation>Lien %1 sur %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>Lists</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MasterStatus</name>
    <message>
        <source>Building the endgame table: %1%</source>
        <translation>Calcul de la table de finales&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>Another program is building the endgame table.</source>
        <translation>Un autre programme calcule la table de finales.</translation>
    </message>
    <message>
        <source>Playing with part of the endgame table.</source>
        <translation>Jeu avec une partie de la table de finales.</translation>
    </message>
    <message>
        <source>Playing without the endgame table.</source>
        <translation>Jeu sans la table de finales.</translation>
    </message>
    <message>
        <source>Stop building the endgame table</source>
        <translation>Arrêter le calcul de la table de finales</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>La calculer</translation>
    </message>
    <message>
        <source>Stop Master&apos;s practice</source>
        <translation>Arrêter l’entraînement du Maître</translation>
    </message>
    <message>
        <source>Practise</source>
        <translation>L’entraîner</translation>
    </message>
</context>
<context>
    <name>Mechanism</name>
    <message>
        <source>One handful a move</source>
        <translation>Une poignée par coup</translation>
    </message>
    <message>
        <source>Sowing on from the last pit</source>
        <translation>Semis enchaîné depuis le dernier trou</translation>
    </message>
    <message>
        <source>Sowing on from the next pit</source>
        <translation>Semis enchaîné depuis le trou suivant</translation>
    </message>
    <message>
        <source>A choice of direction</source>
        <translation>Choix du sens</translation>
    </message>
    <message>
        <source>Sowing into a store</source>
        <translation>Semis dans un grenier</translation>
    </message>
    <message>
        <source>Capturing by count</source>
        <translation>Prise au compte</translation>
    </message>
    <message>
        <source>Capturing across the board</source>
        <translation>Prise en face</translation>
    </message>
    <message>
        <source>Capturing beyond an empty pit</source>
        <translation>Prise au-delà d’un trou vide</translation>
    </message>
    <message>
        <source>Captured seeds are sown again</source>
        <translation>Les graines prises sont ressemées</translation>
    </message>
    <message>
        <source>Free captures</source>
        <translation>Prises libres</translation>
    </message>
    <message>
        <source>Claiming pits</source>
        <translation>Conquête de trous</translation>
    </message>
    <message>
        <source>Feeding the opponent</source>
        <translation>Nourrir l’adversaire</translation>
    </message>
    <message>
        <source>A special opening</source>
        <translation>Une ouverture particulière</translation>
    </message>
    <message>
        <source>Played in rounds</source>
        <translation>Se joue en manches</translation>
    </message>
    <message>
        <source>For one player</source>
        <translation>Pour un joueur</translation>
    </message>
</context>
<context>
    <name>MethodCard</name>
    <message>
        <source>Lookahead</source>
        <translation>Anticipation</translation>
    </message>
    <message>
        <source>The default on</source>
        <translation>Par défaut sur</translation>
    </message>
    <message>
        <source>No board</source>
        <translation>Aucun plateau</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Évaluation</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Angle mort</translation>
    </message>
    <message>
        <source>Source file</source>
        <translation>Fichier source</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>Fonction</translation>
    </message>
</context>
<context>
    <name>MistakesView</name>
    <message>
        <source>When you review a game of your own, each position in which you went wrong comes back here as a puzzle. An imported game counts as yours if it has your name in it.</source>
        <translation>Quand vous faites le bilan d’une de vos parties, chaque position où vous avez fait une erreur revient ici en problème. Une partie importée est à vous si elle porte votre nom.</translation>
    </message>
    <message>
        <source>Choose a game to review</source>
        <translation>Choisir une partie à revoir</translation>
    </message>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Problème %1 sur %2</translation>
    </message>
    <message>
        <source>You went wrong here</source>
        <translation>Ici, vous avez fait une erreur</translation>
    </message>
    <message>
        <source>Find a better move.</source>
        <translation>Trouvez un meilleur coup.</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Open the game</source>
        <translation>Ouvrir la partie</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Aucun pour l’instant.</translation>
    </message>
</context>
<context>
    <name>MoveTreeList</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Play both sides on the board. Go back and play another move to make a variation.</source>
        <translation>Jouez les deux camps sur le plateau. Revenez en arrière et jouez un autre coup pour créer une variante.</translation>
    </message>
</context>
<context>
    <name>NameEntry</name>
    <message>
        <source>A name</source>
        <translation>Un nom</translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>house</source>
        <translation>maison</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqué</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>fermé</translation>
    </message>
    <message>
        <source>sold</source>
        <translation>vendu</translation>
    </message>
    <message>
        <source>half sold</source>
        <translation>mi-vendu</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Hard</source>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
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
        <translation>Record de graines</translation>
    </message>
    <message>
        <source>Shortest win</source>
        <translation>Victoire la plus rapide</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n graine</numerusform>
            <numerusform>%n graines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Drawn.</source>
        <translation>Partie nulle.</translation>
    </message>
    <message>
        <source>%L1&#xa0;µs</source>
        <translation>%L1&#xa0;µs</translation>
    </message>
    <message>
        <source>%L1&#xa0;s</source>
        <translation>%L1&#xa0;s</translation>
    </message>
    <message>
        <source>%L1&#xa0;ms</source>
        <translation>%L1&#xa0;ms</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 à %2</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Enregistré sous %1.</translation>
    </message>
    <message>
        <source>%1 or more</source>
        <translation>%1 ou plus</translation>
    </message>
    <message>
        <source>%1 or less</source>
        <translation>%1 ou moins</translation>
    </message>
    <message>
        <source>Where one opponent or group won or lost every game against the rest, the games set no limit to the gap, and the interval says “or more” or “or less”.</source>
        <translation>Quand un adversaire ou un groupe a gagné ou perdu toutes ses parties contre les autres, les parties ne fixent aucune limite à l’écart, et l’intervalle indique «&#xa0;ou plus&#xa0;» ou «&#xa0;ou moins&#xa0;».</translation>
    </message>
    <message>
        <source>marked</source>
        <translation>marqué</translation>
    </message>
    <message>
        <source>resting</source>
        <translation>au repos</translation>
    </message>
    <message>
        <source>filling</source>
        <translation>à remplir</translation>
    </message>
    <message>
        <source>Choose whether to capture or to sow on.</source>
        <translation>Choisissez de prendre ou de continuer à semer.</translation>
    </message>
    <message>
        <source>Choose one of the lit pits to mark as your own.</source>
        <translation>Choisissez l’un des trous éclairés pour le marquer comme vôtre.</translation>
    </message>
    <message>
        <source>Choose how many seeds the next pit gets.</source>
        <translation>Choisissez combien de graines reçoit le trou suivant.</translation>
    </message>
    <message>
        <source>Keep this side and move first, or turn the board round and move second.</source>
        <translation>Gardez ce camp et jouez en premier, ou tournez le plateau et jouez en second.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chooses %n more pit(s) to take.</source>
        <translation>
            <numerusform>%1 choisit encore %n trou à prendre.</numerusform>
            <numerusform>%1 choisit encore %n trous à prendre.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses whether to stop or to sow on.</source>
        <translation>%1 choisit de s’arrêter ou de continuer à semer.</translation>
    </message>
    <message>
        <source>%1 to move.</source>
        <translation>%1 a le trait.</translation>
    </message>
    <message>
        <source>theirs</source>
        <translation>à l’autre</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
    <message>
        <source>%1&apos;s</source>
        <translation>à %1</translation>
    </message>
    <message>
        <source>You win.</source>
        <translation>Vous gagnez.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gagne.</translation>
    </message>
    <message numerus="yes">
        <source>Your turn goes on. Choose %n more pit(s) to take, from those that are lit.</source>
        <translation>
            <numerusform>Votre tour continue. Choisissez encore %n trou à prendre, parmi ceux qui sont éclairés.</numerusform>
            <numerusform>Votre tour continue. Choisissez encore %n trous à prendre, parmi ceux qui sont éclairés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn goes on. Choose whether to stop or to sow on.</source>
        <translation>Votre tour continue. Choisissez de vous arrêter ou de continuer à semer.</translation>
    </message>
    <message>
        <source>Your move.</source>
        <translation>À vous de jouer.</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>The machine</source>
        <translation>La machine</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>the store</source>
        <translation>le grenier</translation>
    </message>
    <message>
        <source>Taking every seed would be a grand slam, so it takes none.</source>
        <translation>Prendre toutes les graines serait un grand chelem&#xa0;: ce coup n’en prend donc aucune.</translation>
    </message>
    <message>
        <source>The house is taxed two seeds.</source>
        <translation>La maison est taxée de deux graines.</translation>
    </message>
    <message>
        <source>That earns another move.</source>
        <translation>Cela permet de rejouer.</translation>
    </message>
    <message>
        <source>The round is tied, and another begins.</source>
        <translation>La manche est nulle, et une autre commence.</translation>
    </message>
    <message>
        <source>That earns a free choice of what else to capture.</source>
        <translation>Cela donne le libre choix de ce qui sera pris en plus.</translation>
    </message>
    <message>
        <source>The board is turned round.</source>
        <translation>Le plateau est retourné.</translation>
    </message>
    <message>
        <source>The board stays as it is.</source>
        <translation>Le plateau reste tel quel.</translation>
    </message>
    <message>
        <source>%1 rearranges the seeds.</source>
        <translation>%1 redispose les graines.</translation>
    </message>
    <message numerus="yes">
        <source>You get the %n seed(s) left.</source>
        <translation>
            <numerusform>Vous recevez la graine restante.</numerusform>
            <numerusform>Vous recevez les %n graines restantes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 gets the %n seed(s) left.</source>
        <translation>
            <numerusform>%1 reçoit la graine restante.</numerusform>
            <numerusform>%1 reçoit les %n graines restantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You get %1 of the seeds left.</source>
        <translation>Vous recevez %1 des graines restantes.</translation>
    </message>
    <message>
        <source>%2 gets %1 of the seeds left.</source>
        <translation>%2 reçoit %1 des graines restantes.</translation>
    </message>
    <message>
        <source>Your house is gone.</source>
        <translation>Votre maison a disparu.</translation>
    </message>
    <message>
        <source>%1 has lost the house.</source>
        <translation>%1 a perdu sa maison.</translation>
    </message>
    <message>
        <source>You take a %1.</source>
        <translation>Vous prenez un %1.</translation>
    </message>
    <message>
        <source>%2 takes a %1.</source>
        <translation>%2 prend un %1.</translation>
    </message>
    <message>
        <source>You get the last seeds as well.</source>
        <translation>Vous recevez aussi les dernières graines.</translation>
    </message>
    <message>
        <source>%1 gets the last seeds as well.</source>
        <translation>%1 reçoit aussi les dernières graines.</translation>
    </message>
    <message>
        <source>You have no move, and pass.</source>
        <translation>Vous n’avez pas de coup, et passez.</translation>
    </message>
    <message>
        <source>%1 has no move, and passes.</source>
        <translation>%1 ne peut pas jouer, et passe.</translation>
    </message>
    <message>
        <source>Your empty row is refilled.</source>
        <translation>Votre rangée vide est regarnie.</translation>
    </message>
    <message>
        <source>%1 refills an empty row.</source>
        <translation>%1 regarnit sa rangée vide.</translation>
    </message>
    <message>
        <source>You win the round.</source>
        <translation>Vous gagnez la manche.</translation>
    </message>
    <message>
        <source>%1 wins the round.</source>
        <translation>%1 gagne la manche.</translation>
    </message>
    <message>
        <source>You have no move that gives the other side a seed.</source>
        <translation>Vous n’avez aucun coup qui donne une graine à l’autre camp.</translation>
    </message>
    <message>
        <source>%1 has no move that gives the other side a seed.</source>
        <translation>%1 n’a aucun coup qui donne une graine à l’autre camp.</translation>
    </message>
    <message>
        <source>Your front row is empty.</source>
        <translation>Votre rangée avant est vide.</translation>
    </message>
    <message>
        <source>%1 has an empty front row.</source>
        <translation>%1 a sa rangée avant vide.</translation>
    </message>
    <message>
        <source>You have only single seeds left, and they cannot be played.</source>
        <translation>Il ne vous reste que des graines seules, et elles ne peuvent pas être jouées.</translation>
    </message>
    <message>
        <source>%1 has only single seeds left, and they cannot be played.</source>
        <translation>%1 n’a plus que des graines seules, et elles ne peuvent pas être jouées.</translation>
    </message>
    <message>
        <source>You have nothing left to play.</source>
        <translation>Vous n’avez plus rien à jouer.</translation>
    </message>
    <message>
        <source>%1 has nothing left to play.</source>
        <translation>%1 n’a plus rien à jouer.</translation>
    </message>
    <message numerus="yes">
        <source>Both sides sow at once, and you bring home %n seed(s).</source>
        <translation>
            <numerusform>Les deux camps sèment en même temps, et vous engrangez %n graine.</numerusform>
            <numerusform>Les deux camps sèment en même temps, et vous engrangez %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 brings home %n seed(s), as both sides sow at once.</source>
        <translation>
            <numerusform>%1 engrange %n graine, les deux camps semant en même temps.</numerusform>
            <numerusform>%1 engrange %n graines, les deux camps semant en même temps.</numerusform>
        </translation>
    </message>
    <message>
        <source>You stop, and leave the seeds.</source>
        <translation>Vous vous arrêtez et laissez les graines.</translation>
    </message>
    <message>
        <source>%1 stops, and leaves the seeds.</source>
        <translation>%1 s’arrête et laisse les graines.</translation>
    </message>
    <message numerus="yes">
        <source>You capture %n seed(s).</source>
        <translation>
            <numerusform>Vous prenez %n graine.</numerusform>
            <numerusform>Vous prenez %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 captures %n seed(s).</source>
        <translation>
            <numerusform>%1 prend %n graine.</numerusform>
            <numerusform>%1 prend %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>You step a seed forwards.</source>
        <translation>Vous avancez une graine d’un pas.</translation>
    </message>
    <message>
        <source>%1 steps a seed forwards.</source>
        <translation>%1 avance une graine d’un pas.</translation>
    </message>
    <message>
        <source>You mark a pit.</source>
        <translation>Vous marquez un trou.</translation>
    </message>
    <message>
        <source>%1 marks a pit.</source>
        <translation>%1 marque un trou.</translation>
    </message>
    <message>
        <source>You rearrange the seeds.</source>
        <translation>Vous redisposez les graines.</translation>
    </message>
    <message numerus="yes">
        <source>You carry %n seed(s) to another pit.</source>
        <translation>
            <numerusform>Vous portez %n graine dans un autre trou.</numerusform>
            <numerusform>Vous portez %n graines dans un autre trou.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 carries %n seed(s) to another pit.</source>
        <translation>
            <numerusform>%1 porte %n graine dans un autre trou.</numerusform>
            <numerusform>%1 porte %n graines dans un autre trou.</numerusform>
        </translation>
    </message>
    <message>
        <source>You place a seed.</source>
        <translation>Vous placez une graine.</translation>
    </message>
    <message>
        <source>%1 places a seed.</source>
        <translation>%1 place une graine.</translation>
    </message>
    <message>
        <source>the dotted ring</source>
        <translation>le cercle en pointillé</translation>
    </message>
    <message numerus="yes">
        <source>You pick up and sow on %n time(s), as far as %1.</source>
        <translation>
            <numerusform>Vous enchaînez %n relais, et finissez dans %1.</numerusform>
            <numerusform>Vous enchaînez %n relais, et finissez dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 picks up and sows on %n time(s), as far as %1.</source>
        <translation>
            <numerusform>%2 enchaîne %n relais, et finit dans %1.</numerusform>
            <numerusform>%2 enchaîne %n relais, et finit dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You sow %n seed(s), as far as %1.</source>
        <translation>
            <numerusform>Vous semez %n graine, et finissez dans %1.</numerusform>
            <numerusform>Vous semez %n graines, et finissez dans %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%2 sows %n seed(s), as far as %1.</source>
        <translation>
            <numerusform>%2 sème %n graine, et finit dans %1.</numerusform>
            <numerusform>%2 sème %n graines, et finit dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>What is captured is sown again.</source>
        <translation>La prise est semée de nouveau.</translation>
    </message>
    <message numerus="yes">
        <source>The store gets %n seed(s) on the way.</source>
        <translation>
            <numerusform>Le grenier reçoit %n graine au passage.</numerusform>
            <numerusform>Le grenier reçoit %n graines au passage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That gives the other side %n seed(s).</source>
        <translation>
            <numerusform>Cela donne %n graine à l’adversaire.</numerusform>
            <numerusform>Cela donne %n graines à l’adversaire.</numerusform>
        </translation>
    </message>
    <message>
        <source>A pit becomes a %1.</source>
        <translation>Un trou devient un %1.</translation>
    </message>
    <message>
        <source>Several pits each become a %1.</source>
        <translation>Plusieurs trous deviennent chacun un %1.</translation>
    </message>
    <message>
        <source>The sowing goes right round, and passes over the pit that it came from.</source>
        <translation>Le semis fait tout le tour, et saute son trou de départ.</translation>
    </message>
    <message>
        <source>The sowing passes over a pit.</source>
        <translation>Le semis saute un trou.</translation>
    </message>
    <message>
        <source>There the choice is to capture, or to sow on.</source>
        <translation>Là, on peut prendre ou continuer à semer.</translation>
    </message>
    <message>
        <source>That takes over a pit.</source>
        <translation>Un trou change ainsi de camp.</translation>
    </message>
    <message>
        <source>The first seed to end in that pit takes nothing.</source>
        <translation>La première graine à finir dans ce trou ne prend rien.</translation>
    </message>
    <message>
        <source>The sowing turns round.</source>
        <translation>Le semis change de sens.</translation>
    </message>
    <message>
        <source>The sowing goes on safari.</source>
        <translation>Le semis part en safari.</translation>
    </message>
    <message>
        <source>The sowing stops in the house.</source>
        <translation>Le semis s’arrête dans la maison.</translation>
    </message>
    <message>
        <source>The blocked pit stops the sowing.</source>
        <translation>Le trou bloqué arrête le semis.</translation>
    </message>
    <message>
        <source>There the choice is to stop, or to sow on.</source>
        <translation>Là, on peut s’arrêter ou continuer à semer.</translation>
    </message>
    <message>
        <source>The sowing would never end, and is stopped there.</source>
        <translation>Le semis ne finirait jamais&#xa0;: il est arrêté là.</translation>
    </message>
    <message>
        <source>A pit is now blocked (takasia).</source>
        <translation>Un trou est maintenant bloqué (takasia).</translation>
    </message>
    <message>
        <source>This move</source>
        <translation>Ce coup</translation>
    </message>
    <message>
        <source>The round is stopped by agreement.</source>
        <translation>La manche est arrêtée d’un commun accord.</translation>
    </message>
</context>
<context>
    <name>NearbyCountries</name>
    <message>
        <source>%1: no game in the archive</source>
        <translation>%1&#xa0;: aucun jeu dans l’archive</translation>
    </message>
    <message>
        <source>That does not mean that none is played there, only that we have no account of one. These are the nearest countries that have some.</source>
        <translation>Cela ne veut pas dire qu’on n’y joue pas, seulement que nous n’en avons aucun témoignage. Voici les pays les plus proches qui en ont.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n jeu</numerusform>
            <numerusform>%n jeux</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>It is not a file of weights.</source>
        <translation>Ce n’est pas un fichier de poids.</translation>
    </message>
    <message>
        <source>The file of weights is cut short or damaged.</source>
        <translation>Le fichier de poids est tronqué ou endommagé.</translation>
    </message>
</context>
<context>
    <name>NewGameSheet</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>The game on the board will be dropped, without a result.</source>
        <translation>La partie en cours sera interrompue, sans résultat.</translation>
    </message>
    <message>
        <source>Rules, each with its own scores</source>
        <translation>Règles, chacune avec ses propres scores</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>For a streak</source>
        <translation>En série</translation>
    </message>
    <message>
        <source>Freely</source>
        <translation>Librement</translation>
    </message>
    <message>
        <source>Another person</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Or any opponent</source>
        <translation>Ou un adversaire au choix</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>You take turns at this board, and nobody’s streak is at stake.</source>
        <translation>Vous jouez à tour de rôle sur ce plateau, et la série de personne n’est en jeu.</translation>
    </message>
    <message>
        <source>Who begins</source>
        <translation>Qui commence</translation>
    </message>
    <message>
        <source>Whoever moves first</source>
        <translation>Celui qui joue en premier</translation>
    </message>
    <message>
        <source>I move first</source>
        <translation>Je commence</translation>
    </message>
    <message>
        <source>Whoever moves second</source>
        <translation>Celui qui joue en second</translation>
    </message>
    <message>
        <source>The machine moves first</source>
        <translation>La machine commence</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>À mon niveau</translation>
    </message>
    <message>
        <source>Grows stronger when you win and gentler when you lose, so that you win about half.</source>
        <translation>Devient plus fort quand vous gagnez et plus doux quand vous perdez, pour que vous gagniez environ une partie sur deux.</translation>
    </message>
    <message>
        <source>Play from this position</source>
        <translation>Jouer depuis cette position</translation>
    </message>
    <message>
        <source>Give each clock some minutes, up to a day, and any seconds.</source>
        <translation>Donnez à chaque pendule des minutes, jusqu’à un jour, et les secondes voulues.</translation>
    </message>
    <message>
        <source>The game on the board is kept under Other games.</source>
        <translation>La partie en cours est gardée dans Autres parties.</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Machine</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Pendule</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Autre…</translation>
    </message>
</context>
<context>
    <name>NotesBox</name>
    <message>
        <source>Comment on this move</source>
        <translation>Commenter ce coup</translation>
    </message>
    <message>
        <source>Comment on the game</source>
        <translation>Commenter la partie</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Annotation</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>! Good</source>
        <translation>! Bon</translation>
    </message>
    <message>
        <source>!! Brilliant</source>
        <translation>!! Brillant</translation>
    </message>
    <message>
        <source>!? Interesting</source>
        <translation>!? Intéressant</translation>
    </message>
    <message>
        <source>?! Dubious</source>
        <translation>?! Douteux</translation>
    </message>
    <message>
        <source>? Mistake</source>
        <translation>? Erreur</translation>
    </message>
    <message>
        <source>?? Blunder</source>
        <translation>?? Gaffe</translation>
    </message>
</context>
<context>
    <name>NothingFound</name>
    <message>
        <source>No game fits these filters</source>
        <translation>Aucun jeu ne correspond à ces filtres</translation>
    </message>
    <message>
        <source>No game mentions “%1”</source>
        <translation>Aucun jeu ne mentionne «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The number beside each choice in a filter says how many games it would leave.</source>
        <translation>Dans un filtre, le nombre à côté de chaque choix indique combien de jeux il laisserait.</translation>
    </message>
    <message>
        <source>One game can have many names and spellings. Try the first few letters, a country, or a word from the rules. Capitals and accents do not matter.</source>
        <translation>Un même jeu peut avoir bien des noms et des graphies. Essayez les premières lettres, un pays ou un mot des règles. Les majuscules et les accents sont sans importance.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Show %n game(s) without the filters</source>
        <translation>
            <numerusform>Afficher %n jeu sans les filtres</numerusform>
            <numerusform>Afficher %n jeux sans les filtres</numerusform>
        </translation>
    </message>
    <message>
        <source>Show every game</source>
        <translation>Afficher tous les jeux</translation>
    </message>
</context>
<context>
    <name>NoticeBar</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The computer ran out of memory, so the app stopped thinking or reading. Save any analysis, and close other programs before you go on.</source>
        <translation>L’ordinateur a manqué de mémoire&#xa0;: l’application a donc cessé de réfléchir ou de lire. Enregistrez votre analyse, et fermez d’autres programmes avant de continuer.</translation>
    </message>
</context>
<context>
    <name>NumberOfPits</name>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dix</translation>
    </message>
    <message>
        <source>eleven</source>
        <translation>onze</translation>
    </message>
    <message>
        <source>twelve</source>
        <translation>douze</translation>
    </message>
</context>
<context>
    <name>Opponent</name>
    <message>
        <source>Master</source>
        <translation>Maître</translation>
    </message>
    <message>
        <source>The strongest play that we can build.</source>
        <translation>Le jeu le plus fort que nous sachions programmer.</translation>
    </message>
    <message>
        <source>It runs alpha-beta one move deeper at a time, remembers positions that it has met, and reads promising moves further than poor ones.</source>
        <translation>Il lance l’alpha-bêta en allant chaque fois un coup plus loin, retient les positions déjà rencontrées et calcule les coups prometteurs plus loin que les mauvais.</translation>
    </message>
    <message>
        <source>As deep as its time allows</source>
        <translation>Aussi loin que son temps le permet</translation>
    </message>
    <message>
        <source>A move that looks poor and pays off only much later, since it reads such moves less deeply.</source>
        <translation>Un coup qui semble mauvais et ne paie que bien plus tard, car il calcule ces coups-là moins loin.</translation>
    </message>
    <message>
        <source>Alpha-beta</source>
        <translation>Alpha-bêta</translation>
    </message>
    <message>
        <source>Reads ahead to depth %1, skipping what cannot matter.</source>
        <translation>Calcule jusqu’à la profondeur %1, en sautant ce qui ne peut rien changer.</translation>
    </message>
    <message>
        <source>It weighs moves and replies in turn, as minimax does, but drops a move once one reply proves it no better than a move already found. A dropped move is known only by a bound.</source>
        <translation>Il pèse tour à tour les coups et les réponses, comme le minimax, mais écarte un coup dès qu’une réponse prouve qu’il ne vaut pas mieux qu’un coup déjà trouvé. D’un coup écarté, on ne connaît qu’une borne.</translation>
    </message>
    <message>
        <source>Whatever happens past its depth, as with minimax. Pruning hides nothing more.</source>
        <translation>Tout ce qui arrive au-delà de sa profondeur, comme pour le minimax. L’élagage ne cache rien de plus.</translation>
    </message>
    <message>
        <source>Five replies</source>
        <translation>Cinq réponses</translation>
    </message>
    <message>
        <source>Checks your first five replies, and ignores the rest.</source>
        <translation>Vérifie vos cinq premières réponses et ignore les autres.</translation>
    </message>
    <message>
        <source>For each move it tries only the first five replies on the list, wherever the best one stands. Real programs cut lists short like this to save time.</source>
        <translation>Pour chaque coup, il n’essaie que les cinq premières réponses de la liste, où que se trouve la meilleure. De vrais programmes tronquent ainsi leurs listes pour gagner du temps.</translation>
    </message>
    <message>
        <source>Its own move and five of your replies</source>
        <translation>Son propre coup et cinq de vos réponses</translation>
    </message>
    <message>
        <source>Five points for each seed taken, less five for each seed that the best of those replies takes.</source>
        <translation>Cinq points par graine prise, moins cinq par graine que prend la meilleure de ces réponses.</translation>
    </message>
    <message>
        <source>Any reply that is sixth or later on the list.</source>
        <translation>Toute réponse placée sixième ou au-delà dans la liste.</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>Glouton</translation>
    </message>
    <message>
        <source>Takes the most it can now, and looks no further.</source>
        <translation>Prend tout de suite le plus possible, sans regarder plus loin.</translation>
    </message>
    <message>
        <source>It plays each legal move once, counts the seeds that the move takes, and picks the largest haul.</source>
        <translation>Il joue une fois chaque coup permis, compte les graines prises et choisit la plus grosse récolte.</translation>
    </message>
    <message>
        <source>Its own move</source>
        <translation>Son propre coup</translation>
    </message>
    <message>
        <source>Five points for each seed taken.</source>
        <translation>Cinq points par graine prise.</translation>
    </message>
    <message>
        <source>Your reply. It will take a small bait and leave you a larger capture.</source>
        <translation>Votre réponse. Il mord à un petit appât et vous laisse une prise plus grosse.</translation>
    </message>
    <message>
        <source>Minimax</source>
        <translation>Minimax</translation>
    </message>
    <message>
        <source>Plays out every line to depth %1.</source>
        <translation>Déroule toutes les suites jusqu’à la profondeur %1.</translation>
    </message>
    <message>
        <source>It tries every move, every reply and so on, and assumes that each side picks what is best for itself. Each further move multiplies the work.</source>
        <translation>Il essaie chaque coup, chaque réponse et ainsi de suite, en supposant que chaque camp choisit ce qui lui convient le mieux. Chaque coup supplémentaire multiplie le travail.</translation>
    </message>
    <message>
        <source>N moves, counting both sides</source>
        <translation>N coups, en comptant les deux camps</translation>
    </message>
    <message>
        <source>Its lead in seeds where a line stops. A win beats any lead, and a quicker win a slower one.</source>
        <translation>Son avance en graines là où la suite s’arrête. Un gain vaut mieux que toute avance, et un gain rapide mieux qu’un gain lent.</translation>
    </message>
    <message>
        <source>Whatever happens one move past its depth: the horizon.</source>
        <translation>Tout ce qui arrive un coup au-delà de sa profondeur&#xa0;: l’horizon.</translation>
    </message>
    <message>
        <source>Monte Carlo</source>
        <translation>Monte-Carlo</translation>
    </message>
    <message>
        <source>Plays out random games, and trusts the move that wins.</source>
        <translation>Simule des parties au hasard et se fie au coup qui gagne.</translation>
    </message>
    <message>
        <source>It grows a tree one position at a time, and finishes the game from there by lot. Moves that have won more get more playouts, and it picks the one that got the most.</source>
        <translation>Il fait pousser un arbre, une position à la fois, et termine de là la partie au hasard. Les coups qui ont le plus gagné reçoivent plus de simulations, et il choisit celui qui en a reçu le plus.</translation>
    </message>
    <message>
        <source>To the end of the game, by lot</source>
        <translation>Jusqu’à la fin de la partie, au hasard</translation>
    </message>
    <message>
        <source>None but who won each playout.</source>
        <translation>Aucune, sinon le vainqueur de chaque simulation.</translation>
    </message>
    <message>
        <source>A move with one sharp answer among many poor ones, since random play seldom finds it.</source>
        <translation>Un coup qui n’a qu’une réponse tranchante parmi beaucoup de mauvaises, car le jeu au hasard la trouve rarement.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can have thousands of positions, as in %2-50k.</source>
        <translation>«&#xa0;%1&#xa0;» accepte un nombre de milliers de positions, comme dans %2-50k.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a depth from 1 to %2, as in %3-4.</source>
        <translation>«&#xa0;%1&#xa0;» demande une profondeur de 1 à %2, comme dans %3-4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can have a depth from 1 to %2, as in %3-12, or thousands of positions, as in %3-50k.</source>
        <translation>«&#xa0;%1&#xa0;» accepte une profondeur de 1 à %2, comme dans %3-12, ou un nombre de milliers de positions, comme dans %3-50k.</translation>
    </message>
    <message>
        <source>Outside engine</source>
        <translation>Moteur externe</translation>
    </message>
    <message>
        <source>Another program on this computer, which you add.</source>
        <translation>Un autre programme de cet ordinateur, que vous ajoutez.</translation>
    </message>
    <message>
        <source>It is sent the moves so far, and answers with its own. It forfeits a game if it hangs, crashes, floods its output or plays an illegal move.</source>
        <translation>Il reçoit les coups déjà joués et répond par le sien. Il perd par forfait s’il se bloque, plante, sature sa sortie ou joue un coup interdit.</translation>
    </message>
    <message>
        <source>Whatever it claims</source>
        <translation>Ce qu’il annonce</translation>
    </message>
    <message>
        <source>Its own. What it reports cannot be checked.</source>
        <translation>La sienne. Ce qu’il rapporte est invérifiable.</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>Inconnu.</translation>
    </message>
    <message>
        <source>&quot;uci:&quot; must be followed by the command that starts an engine.</source>
        <translation>«&#xa0;uci:&#xa0;» doit être suivi de la commande qui lance un moteur.</translation>
    </message>
    <message>
        <source>There is no opponent &quot;%1&quot;. The opponents are %2.</source>
        <translation>Il n’y a pas d’adversaire «&#xa0;%1&#xa0;». Les adversaires sont %2.</translation>
    </message>
    <message>
        <source>Stops after %1 thousand positions a move.</source>
        <translation>S’arrête après %1&#xa0;000 positions par coup.</translation>
    </message>
    <message>
        <source>Stops at depth %1, however much time is left.</source>
        <translation>S’arrête à la profondeur %1, quel que soit le temps restant.</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Aléatoire</translation>
    </message>
    <message>
        <source>Plays any legal move, by lot.</source>
        <translation>Joue n’importe quel coup permis, au hasard.</translation>
    </message>
    <message>
        <source>It lists the legal moves and draws one. It is the yardstick that every other opponent has to beat.</source>
        <translation>Il dresse la liste des coups permis et en tire un au sort. C’est l’étalon que tous les autres adversaires doivent battre.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucune</translation>
    </message>
    <message>
        <source>None: every move is as good as another.</source>
        <translation>Aucune&#xa0;: tous les coups se valent.</translation>
    </message>
    <message>
        <source>Everything, even a capture that would win at once.</source>
        <translation>Tout, même une prise qui gagnerait sur-le-champ.</translation>
    </message>
    <message>
        <source>Its lead, corrected by a network trained on its own games where it has one. Endings come from tables, where the rules allow them.</source>
        <translation>Son avance, corrigée par un réseau entraîné sur ses propres parties quand il en a un. Les finales viennent de tables, quand les règles s’y prêtent.</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amateur</translation>
    </message>
    <message>
        <source>Counts seeds as a person does, and loses count.</source>
        <translation>Compte les graines comme une personne, et perd le compte.</translation>
    </message>
    <message>
        <source>It has attention for only so many seeds, and shares that among the moves and their replies. It takes a sowing that it cannot count out to change nothing.</source>
        <translation>Son attention ne va que jusqu’à un certain nombre de graines, qu’il partage entre les coups et leurs réponses. Il suppose qu’un semis qu’il ne peut pas compter ne change rien.</translation>
    </message>
    <message>
        <source>As far as its attention lasts</source>
        <translation>Aussi loin que dure son attention</translation>
    </message>
    <message>
        <source>A long sowing, and anything that takes several moves to happen.</source>
        <translation>Un long semis, et tout ce qui demande plusieurs coups.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; needs a skill from 1 to %2, as in %3-12.</source>
        <translation>«&#xa0;%1&#xa0;» demande une habileté de 1 à %2, comme dans %3-12.</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>Parfait</translation>
    </message>
    <message>
        <source>Never gives away a seed. It plays only Kalah, with up to four seeds in a pit.</source>
        <translation>Ne cède jamais une graine. Il ne joue qu’au Kalah, avec quatre graines par trou au plus.</translation>
    </message>
    <message>
        <source>It proves how the game will end if neither side errs, and plays a move that keeps that margin. Its first moves were proved beforehand, and come from a book.</source>
        <translation>Il démontre comment la partie finira si personne ne se trompe, et joue un coup qui garde cet écart. Ses premiers coups ont été démontrés d’avance, et viennent d’un livre.</translation>
    </message>
    <message>
        <source>To the end of the game</source>
        <translation>Jusqu’à la fin de la partie</translation>
    </message>
    <message>
        <source>None. A network suggests which move to try first, but never decides a result.</source>
        <translation>Aucune. Un réseau suggère quel coup essayer d’abord, mais ne décide jamais d’un résultat.</translation>
    </message>
    <message>
        <source>It expects you to be perfect too, so it sets no traps, even when it is losing.</source>
        <translation>Il vous suppose parfait aussi, et ne tend donc aucun piège, même quand il perd.</translation>
    </message>
</context>
<context>
    <name>OpponentSummary</name>
    <message>
        <source>What is playing against you</source>
        <translation>Qui joue contre vous</translation>
    </message>
    <message>
        <source>Another person, at this same board.</source>
        <translation>Une autre personne, sur ce même plateau.</translation>
    </message>
    <message>
        <source>This is %1. %2</source>
        <translation>Voici %1. %2</translation>
    </message>
    <message>
        <source>What it counts</source>
        <translation>Ce qu’il compte</translation>
    </message>
    <message>
        <source>Its blind spot</source>
        <translation>Son angle mort</translation>
    </message>
    <message>
        <source>Compare opponents</source>
        <translation>Comparer les adversaires</translation>
    </message>
    <message>
        <source>Ask them about your position</source>
        <translation>Leur soumettre votre position</translation>
    </message>
</context>
<context>
    <name>OpponentsPage</name>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>One position</source>
        <translation>Une position</translation>
    </message>
    <message>
        <source>The roster</source>
        <translation>Les joueurs</translation>
    </message>
    <message>
        <source>Find the blind spot</source>
        <translation>Trouver l’angle mort</translation>
    </message>
    <message>
        <source>The arena</source>
        <translation>L’arène</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>Apprentissage</translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Browse mancala games, play them against the machine and compare opponents.</source>
        <translation>Découvrez des jeux de mancala, jouez-y contre la machine et comparez les adversaires.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Affiche cette aide.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Affiche la version.</translation>
    </message>
    <message>
        <source>Open this game&apos;s page, or choose it on the Compare, Opponents or Study page.</source>
        <translation>Ouvre la page de ce jeu, ou le choisit sur la page Comparer, Adversaires ou Étude.</translation>
    </message>
    <message>
        <source>Keep scores and settings in this folder.</source>
        <translation>Garde les scores et les réglages dans ce dossier.</translation>
    </message>
    <message>
        <source>The language for this run: %1.</source>
        <translation>La langue de cette session&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Fill the screen as an exhibit, which opens no files and keeps no scores.</source>
        <translation>Passe en plein écran comme une borne d’exposition, qui n’ouvre aucun fichier et ne garde aucun score.</translation>
    </message>
    <message>
        <source>Use the light or the dark theme for this run.</source>
        <translation>Utilise le thème clair (light) ou sombre (dark) pour cette session.</translation>
    </message>
    <message>
        <source>The window&apos;s size, from 800x600.</source>
        <translation>La taille de la fenêtre, à partir de 800x600.</translation>
    </message>
    <message>
        <source>Save the window once the page has settled, and exit.</source>
        <translation>Enregistre l’image de la fenêtre une fois la page stabilisée, puis quitte.</translation>
    </message>
    <message>
        <source>A file of games to open on the analysis board.</source>
        <translation>Un fichier de parties à ouvrir sur le plateau d’analyse.</translation>
    </message>
    <message>
        <source>Only one file can be opened, and &quot;%1&quot; is a second.</source>
        <translation>Un seul fichier peut être ouvert, et «&#xa0;%1&#xa0;» en est un second.</translation>
    </message>
    <message>
        <source>--idle goes with --kiosk, and takes a number of seconds from 1 to 86400.</source>
        <translation>--idle s’emploie avec --kiosk et prend un nombre de secondes de 1 à 86400.</translation>
    </message>
    <message>
        <source>--size is &quot;%1&quot;, but must be WIDTHxHEIGHT, from 800x600 to 7680x7680.</source>
        <translation>--size vaut «&#xa0;%1&#xa0;», mais doit être LARGEURxHAUTEUR, de 800x600 à 7680x7680.</translation>
    </message>
    <message>
        <source>There is no page &quot;%1&quot;. The pages are: %2.</source>
        <translation>Il n’y a pas de page «&#xa0;%1&#xa0;». Les pages sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>There is no language &quot;%1&quot;. The languages are: %2.</source>
        <translation>Il n’y a pas de langue «&#xa0;%1&#xa0;». Les langues sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A kiosk opens no files, such as &quot;%1&quot;.</source>
        <translation>Une borne n’ouvre pas de fichiers tels que «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no file &quot;%1&quot;.</source>
        <translation>Il n’y a pas de fichier «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>There is no theme &quot;%1&quot;. The themes are light and dark.</source>
        <translation>Il n’y a pas de thème «&#xa0;%1&#xa0;». Les thèmes sont light et dark.</translation>
    </message>
    <message>
        <source>--data-dir needs the name of a folder.</source>
        <translation>--data-dir demande le nom d’un dossier.</translation>
    </message>
    <message>
        <source>Open one of these pages: %1.</source>
        <translation>Ouvrir l’une de ces pages&#xa0;: %1.</translation>
    </message>
    <message>
        <source>A kiosk goes back to its first page after so long without a visitor.</source>
        <translation>Une borne revient à sa première page après ce délai sans visiteur.</translation>
    </message>
    <message>
        <source>A kiosk has no named players.</source>
        <translation>Une borne n’a pas de joueurs nommés.</translation>
    </message>
</context>
<context>
    <name>OtherGamesSheet</name>
    <message>
        <source>Other unfinished games</source>
        <translation>Autres parties en cours</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>These were played on this board in another window, or put aside here. If you open one, the game that you are playing now is kept in this list.</source>
        <translation>Elles ont été jouées sur ce plateau dans une autre fenêtre, ou mises de côté ici. Si vous en ouvrez une, la partie que vous jouez reste dans cette liste.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>%1 of %2 done</source>
        <translation>Terminé&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>%1, done</source>
        <translation>%1, terminé</translation>
    </message>
</context>
<context>
    <name>OutsideEngines</name>
    <message>
        <source>Outside engines</source>
        <translation>Moteurs externes</translation>
    </message>
    <message>
        <source>Add any program that speaks UCI for this game. You can then compare it, enter it in the arena, and play it from New game. It runs with your rights, so add only what you trust.</source>
        <translation>Ajoutez tout programme qui parle UCI pour ce jeu. Vous pourrez alors le comparer, l’inscrire dans l’arène et l’affronter depuis Nouvelle partie. Il s’exécute avec vos droits&#xa0;: n’ajoutez que des programmes de confiance.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Retirer %1</translation>
    </message>
    <message>
        <source>The command that starts the engine</source>
        <translation>La commande qui lance le moteur</translation>
    </message>
    <message>
        <source>The command that starts it, with any arguments</source>
        <translation>La commande qui le lance, avec ses arguments</translation>
    </message>
    <message>
        <source>Add engine</source>
        <translation>Ajouter le moteur</translation>
    </message>
</context>
<context>
    <name>Pager</name>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Page</translation>
    </message>
    <message>
        <source>of %L1</source>
        <translation>sur %L1</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
</context>
<context>
    <name>Passage</name>
    <message>
        <source>Part %1</source>
        <translation>Partie %1</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Type to search</source>
        <translation>Tapez pour chercher</translation>
    </message>
</context>
<context>
    <name>PlayButtons</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refaire</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres parties</translation>
    </message>
    <message>
        <source>Speed and aids</source>
        <translation>Vitesse et aides</translation>
    </message>
    <message>
        <source>Thinking</source>
        <translation>Réflexion</translation>
    </message>
    <message>
        <source>Scatter the rest</source>
        <translation>Répartir le reste</translation>
    </message>
    <message>
        <source>Give the board the whole window</source>
        <translation>Donner toute la fenêtre au plateau</translation>
    </message>
    <message>
        <source>Face to face</source>
        <translation>Face à face</translation>
    </message>
    <message>
        <source>Back to the page</source>
        <translation>Retour à la page</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Nulle…</translation>
    </message>
</context>
<context>
    <name>PlayCaption</name>
    <message>
        <source>The board is set.</source>
        <translation>Le plateau est prêt.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
</context>
<context>
    <name>PlayFromButton</name>
    <message>
        <source>Play from here</source>
        <translation>Jouer d’ici</translation>
    </message>
</context>
<context>
    <name>PlayQuestions</name>
    <message>
        <source>An assisted win adds nothing to your streak and sets no best score. An assisted loss still ends the streak.</source>
        <translation>Une victoire assistée n’ajoute rien à votre série et n’établit aucun record. Une défaite assistée met quand même fin à la série.</translation>
    </message>
    <message>
        <source>An assisted game sets no best score.</source>
        <translation>Une partie assistée n’établit aucun record.</translation>
    </message>
    <message>
        <source>Mark this game as assisted?</source>
        <translation>Marquer cette partie comme assistée&#xa0;?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Défaire</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Voir un indice</translation>
    </message>
    <message>
        <source>It counts as a loss, and your streak goes back to nothing.</source>
        <translation>Cela compte comme une défaite, et votre série retombe à zéro.</translation>
    </message>
    <message>
        <source>It counts as a loss.</source>
        <translation>Cela compte comme une défaite.</translation>
    </message>
    <message>
        <source>Resign this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Abandon this streak game?</source>
        <translation>Renoncer à cette partie de la série&#xa0;?</translation>
    </message>
    <message>
        <source>It counts as a loss, and your streak goes back to nothing. To keep the game for later, just leave the page or quit.</source>
        <translation>Cela compte comme une défaite, et votre série retombe à zéro. Pour garder la partie pour plus tard, il suffit de quitter la page ou le programme.</translation>
    </message>
    <message>
        <source>Abandon</source>
        <translation>Renoncer</translation>
    </message>
</context>
<context>
    <name>PlayedMap</name>
    <message>
        <source>A map of %1</source>
        <translation>Carte&#xa0;: %1</translation>
    </message>
    <message>
        <source>Made with Natural Earth</source>
        <translation>Réalisée avec Natural Earth</translation>
    </message>
</context>
<context>
    <name>PlayerCard</name>
    <message>
        <source>Playing now</source>
        <translation>Joue en ce moment</translation>
    </message>
    <message>
        <source>This is me</source>
        <translation>C’est moi</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Give a name</source>
        <translation>Donner un nom</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
</context>
<context>
    <name>PlayersPage</name>
    <message>
        <source>Remove %1?</source>
        <translation>Retirer %1?</translation>
    </message>
    <message>
        <source>Their scores and games are put away, not erased. You can bring them back on this page.</source>
        <translation>Ses scores et ses parties sont mis de côté, pas effacés. Vous pouvez les rétablir sur cette page.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>No account, and no password</source>
        <translation>Ni compte, ni mot de passe</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Each player has their own streaks, best scores, unfinished games, lessons and settings.</source>
        <translation>Chaque joueur a ses propres séries, meilleurs scores, parties en cours, leçons et réglages.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Against each other</source>
        <translation>Entre vous</translation>
    </message>
    <message>
        <source>On any game’s page, press New game and choose Another person. Your tally is kept here.</source>
        <translation>Sur la page d’un jeu, appuyez sur Nouvelle partie et choisissez de jouer avec une autre personne. Le compte de vos parties est tenu ici.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retirés</translation>
    </message>
    <message>
        <source>Bring back %1</source>
        <translation>Rétablir %1</translation>
    </message>
</context>
<context>
    <name>Position</name>
    <message>
        <source>South has its house (1 or 0)</source>
        <translation>Sud a sa maison (1 ou 0)</translation>
    </message>
    <message>
        <source>North has its house (1 or 0)</source>
        <translation>Nord a sa maison (1 ou 0)</translation>
    </message>
    <message>
        <source>Blocked pit (0 for none)</source>
        <translation>Trou bloqué (0 si aucun)</translation>
    </message>
    <message>
        <source>Moves since a capture</source>
        <translation>Coups depuis la dernière prise</translation>
    </message>
    <message>
        <source>A hand holds at most %1 seeds.</source>
        <translation>Une main contient au plus %1 graines.</translation>
    </message>
    <message>
        <source>The hands do not fit the side to move: they are equal on South&apos;s turn, and North has one more on North&apos;s.</source>
        <translation>Les mains ne correspondent pas au camp qui a le trait&#xa0;: elles sont égales au tour de Sud, et Nord a une graine de plus à son tour.</translation>
    </message>
    <message>
        <source>Both front rows are empty.</source>
        <translation>Les deux rangées avant sont vides.</translation>
    </message>
    <message>
        <source>%1 is marked as blocked, but takasia does not apply to it.</source>
        <translation>%1 est marqué comme bloqué, mais le takasia ne s’y applique pas.</translation>
    </message>
    <message>
        <source>Field %1 of the position is &quot;%2&quot;, but must be a whole number from 0 to %3, without spaces or leading zeros.</source>
        <translation>Le champ %1 de la position vaut «&#xa0;%2&#xa0;», mais doit être un entier de 0 à %3, sans espaces ni zéros initiaux.</translation>
    </message>
    <message>
        <source>A position of this game has %1 fields joined by hyphens; this one has %2.</source>
        <translation>Une position de ce jeu compte %1 champs reliés par des traits d’union&#xa0;; celle-ci en a %2.</translation>
    </message>
    <message>
        <source>The position holds %1 seeds, not %2.</source>
        <translation>Le nombre de graines de la position est %1, et non %2.</translation>
    </message>
    <message>
        <source>The side to move is &quot;%1&quot;, but must be S or N.</source>
        <translation>Le camp qui a le trait est «&#xa0;%1&#xa0;», mais doit être S ou N.</translation>
    </message>
    <message>
        <source>A race belongs to the first round, and its mover needs a pit to choose.</source>
        <translation>Une course n’a lieu qu’à la première manche, et le joueur qui a le trait doit avoir un trou à choisir.</translation>
    </message>
    <message>
        <source>In a set-up the mover needs a seed to place.</source>
        <translation>Pendant la mise en place, le joueur qui a le trait doit avoir une graine à poser.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a field of these rules.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un champ de ces règles.</translation>
    </message>
    <message>
        <source>The position ends in &quot;%1&quot;, which is out of order or range. The nearest that fits is &quot;%2&quot;.</source>
        <translation>La position se termine par «&#xa0;%1&#xa0;», qui est mal ordonné ou hors limites. La forme valable la plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 is closed, but holds seeds.</source>
        <translation>%1 est fermé, mais contient des graines.</translation>
    </message>
    <message>
        <source>Each side needs at least one open pit.</source>
        <translation>Chaque camp doit avoir au moins un trou ouvert.</translation>
    </message>
    <message>
        <source>The last capturer is &quot;%1&quot;, but must be S or N.</source>
        <translation>Le dernier à avoir pris est «&#xa0;%1&#xa0;», mais doit être S ou N.</translation>
    </message>
    <message>
        <source>Opposite debts cancel, so one of them must be 0.</source>
        <translation>Les dettes opposées s’annulent&#xa0;: l’une des deux doit donc valoir 0.</translation>
    </message>
    <message>
        <source>%1 is marked as never emptied, but has lost seeds.</source>
        <translation>%1 est marqué comme jamais vidé, mais a perdu des graines.</translation>
    </message>
    <message>
        <source>Captured seeds are sown again, so the stores must be empty.</source>
        <translation>Les graines prises sont ressemées&#xa0;: les greniers doivent donc être vides.</translation>
    </message>
    <message>
        <source>South&apos;s debt</source>
        <translation>Dette de Sud</translation>
    </message>
    <message>
        <source>North&apos;s debt</source>
        <translation>Dette de Nord</translation>
    </message>
    <message>
        <source>Last to capture (S or N)</source>
        <translation>Dernier à avoir pris (S ou N)</translation>
    </message>
    <message>
        <source>The %2 at %1 holds seeds, but a %2 is always empty.</source>
        <translation>Le %2 en %1 contient des graines, or un %2 est toujours vide.</translation>
    </message>
    <message>
        <source>One side&apos;s %1 cannot have the same number as the other&apos;s.</source>
        <translation>Le %1 d’un camp ne peut pas porter le même numéro que celui de l’autre.</translation>
    </message>
    <message>
        <source>After the mover come %1 letters, each one of %2.</source>
        <translation>Après le camp au trait viennent %1 lettres, chacune parmi %2.</translation>
    </message>
    <message>
        <source>A %2 is at &quot;%1&quot;, but must be at B, S or N.</source>
        <translation>Un %2 est en «&#xa0;%1&#xa0;», mais doit être en B, S ou N.</translation>
    </message>
    <message>
        <source>South&apos;s %1 (0 for none)</source>
        <translation>Le %1 de Sud (0 si aucun)</translation>
    </message>
    <message>
        <source>North&apos;s %1 (0 for none)</source>
        <translation>Le %1 de Nord (0 si aucun)</translation>
    </message>
    <message>
        <source>Each pit: u never emptied, o emptied, w %1 (k if its owner&apos;s)</source>
        <translation>Chaque trou&#xa0;: u jamais vidé, o vidé, w %1 (k s’il est à son propriétaire)</translation>
    </message>
    <message>
        <source>Each pit: o ordinary, w %1 (k if its owner&apos;s)</source>
        <translation>Chaque trou&#xa0;: o ordinaire, w %1 (k s’il est à son propriétaire)</translation>
    </message>
    <message>
        <source>First %1: B on the board, or S or N</source>
        <translation>Premier %1&#xa0;: B sur le plateau, ou S ou N</translation>
    </message>
    <message>
        <source>Second %1: B, S or N</source>
        <translation>Second %1&#xa0;: B, S ou N</translation>
    </message>
    <message>
        <source>The turn is said to be half played, but it has no pit to go on with.</source>
        <translation>Le tour serait à moitié joué, mais aucun trou ne permet de le poursuivre.</translation>
    </message>
    <message>
        <source>Seeds are captured %1 at a time, and the last %2 together.</source>
        <translation>Les graines se prennent par %1, et les %2 dernières ensemble.</translation>
    </message>
    <message>
        <source>The house at %1 is owned but holds fewer than %2 seeds.</source>
        <translation>La maison en %1 est possédée mais contient moins de %2 graines.</translation>
    </message>
</context>
<context>
    <name>PositionPicker</name>
    <message>
        <source>Give them the same position, and see what each one makes of it.</source>
        <translation>Donnez-leur la même position, et voyez ce que chacun en fait.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Take a move back</source>
        <translation>Reprendre un coup</translation>
    </message>
    <message>
        <source>Or paste one, and press Enter</source>
        <translation>Ou collez-en une, puis Entrée</translation>
    </message>
    <message>
        <source>Copy or paste a position</source>
        <translation>Copier ou coller une position</translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Print, or save as PDF</source>
        <translation>Imprimer, ou enregistrer en PDF</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>This page</source>
        <translation>Cette page</translation>
    </message>
    <message>
        <source>A paper board, with rules</source>
        <translation>Un plateau en papier, avec règles</translation>
    </message>
    <message>
        <source>The game’s history, rules and strategy, with its diagrams and sources.</source>
        <translation>L’histoire, les règles et la stratégie du jeu, avec ses diagrammes et ses sources.</translation>
    </message>
    <message>
        <source>One page of rules, and a full-size board to cut out and tape together.</source>
        <translation>Une page de règles, et un plateau grandeur nature à découper et à assembler.</translation>
    </message>
    <message>
        <source>Every puzzle of this level, with the answers on a page of their own.</source>
        <translation>Tous les problèmes de ce niveau, avec les solutions sur une page à part.</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>The game’s rules in full.</source>
        <translation>Les règles complètes du jeu.</translation>
    </message>
    <message>
        <source>A map of the country, each of its games with its board, and the finds.</source>
        <translation>Une carte du pays, chacun de ses jeux avec son plateau, et les trouvailles.</translation>
    </message>
    <message>
        <source>The two boards, and their rules side by side.</source>
        <translation>Les deux plateaux, et leurs règles côte à côte.</translation>
    </message>
</context>
<context>
    <name>PrintedComparison</name>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>Two games, rule by rule</source>
        <translation>Deux jeux, règle par règle</translation>
    </message>
    <message>
        <source>A rule that both follow runs across the page. Likeness of rules does not show that one game came from the other.</source>
        <translation>Une règle commune aux deux occupe toute la largeur. La ressemblance des règles ne montre pas qu’un jeu vient de l’autre.</translation>
    </message>
    <message>
        <source>No such rule.</source>
        <translation>Pas de règle de ce genre.</translation>
    </message>
    <message>
        <source>No further rule.</source>
        <translation>Pas d’autre règle.</translation>
    </message>
</context>
<context>
    <name>ProofActions</name>
    <message>
        <source>Step through</source>
        <translation>Parcourir</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Copier la commande</translation>
    </message>
</context>
<context>
    <name>ProofSection</name>
    <message>
        <source>Search against proof</source>
        <translation>Recherche et démonstration</translation>
    </message>
    <message>
        <source>A search has an opinion. A proof has an answer.</source>
        <translation>Une recherche a un avis. Une démonstration a une réponse.</translation>
    </message>
    <message>
        <source>Master looks some way ahead, spends little time on moves that seem poor, and guesses at the rest. A proof guesses nothing: it finds an answer to every move of the other side, until the result is certain.</source>
        <translation>Le Maître regarde quelques coups plus loin, passe vite sur ceux qui semblent mauvais, et devine le reste. Une démonstration ne devine rien&#xa0;: elle trouve une réponse à chaque coup adverse, jusqu’à ce que le résultat soit certain.</translation>
    </message>
    <message>
        <source>A search always names a move, and may be wrong. A proof is never wrong, but early in most games there is far too much to look at, and then it says nothing at all.</source>
        <translation>Une recherche propose toujours un coup, et peut se tromper. Une démonstration ne se trompe jamais, mais au début de la plupart des jeux il y a bien trop à examiner, et elle ne dit alors rien du tout.</translation>
    </message>
    <message>
        <source>On the position above</source>
        <translation>Sur la position ci-dessus</translation>
    </message>
    <message>
        <source>Try to prove it</source>
        <translation>Tenter une démonstration</translation>
    </message>
    <message numerus="yes">
        <source>Takes up to %n second(s).</source>
        <translation>
            <numerusform>Prend au plus %n seconde.</numerusform>
            <numerusform>Prend au plus %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search</source>
        <translation>La recherche</translation>
    </message>
    <message>
        <source>The proof</source>
        <translation>La démonstration</translation>
    </message>
</context>
<context>
    <name>PuzzlesView</name>
    <message>
        <source>Puzzle %1 of %2</source>
        <translation>Problème %1 sur %2</translation>
    </message>
    <message>
        <source>Find the best move</source>
        <translation>Trouvez le meilleur coup</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Print this level</source>
        <translation>Imprimer ce niveau</translation>
    </message>
    <message>
        <source>This game has no puzzles yet</source>
        <translation>Ce jeu n’a pas encore de problèmes</translation>
    </message>
    <message>
        <source>Master can look for some, by playing against itself and stopping wherever just one move is good. That takes up to three minutes, and the puzzles are kept.</source>
        <translation>Le Maître peut en chercher, en jouant contre lui-même et en s’arrêtant là où un seul coup est bon. Cela prend jusqu’à trois minutes, et les problèmes sont conservés.</translation>
    </message>
    <message>
        <source>Find puzzles</source>
        <translation>Chercher des problèmes</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>The screenshot could not be written to &quot;%1&quot;.</source>
        <translation>La capture d’écran n’a pas pu être écrite dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The window could not be opened. Are Qt&apos;s QML modules installed?</source>
        <translation>La fenêtre n’a pas pu être ouverte. Les modules QML de Qt sont-ils installés&#xa0;?</translation>
    </message>
</context>
<context>
    <name>RatingGraph</name>
    <message>
        <source>Your rating after each game. It is now %1.</source>
        <translation>Votre classement après chaque partie. Il est maintenant de %1.</translation>
    </message>
</context>
<context>
    <name>RatingGrid</name>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation>Anticipation</translation>
    </message>
    <message>
        <source>Blind spot</source>
        <translation>Angle mort</translation>
    </message>
    <message>
        <source>Positions</source>
        <translation>Positions</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Elo</source>
        <translation>Elo</translation>
    </message>
    <message>
        <source>Your W–D–L</source>
        <translation>Vos V–N–D</translation>
    </message>
    <message>
        <source>Sort by %1</source>
        <translation>Trier par %1</translation>
    </message>
</context>
<context>
    <name>RatingRequest</name>
    <message>
        <source>No one has been rated on this board yet</source>
        <translation>Personne n’a encore été classé sur ce plateau</translation>
    </message>
    <message numerus="yes">
        <source>This computer can rate them, in a round robin of %Ln game(s) on all its cores. That may take many minutes. Stopping or leaving this page loses nothing, and the ratings are kept.</source>
        <translation>
            <numerusform>Cet ordinateur peut les classer, par un tournoi toutes rondes de %Ln partie sur tous ses cœurs. Cela peut prendre de longues minutes. Arrêter ou quitter cette page ne fait rien perdre, et le classement est conservé.</numerusform>
            <numerusform>Cet ordinateur peut les classer, par un tournoi toutes rondes de %Ln parties sur tous ses cœurs. Cela peut prendre de longues minutes. Arrêter ou quitter cette page ne fait rien perdre, et le classement est conservé.</numerusform>
        </translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Rate the opponents</source>
        <translation>Classer les adversaires</translation>
    </message>
</context>
<context>
    <name>RatingSummary</name>
    <message>
        <source>Rating</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Measuring this board’s opponents…</source>
        <translation>Mesure des adversaires de ce plateau…</translation>
    </message>
</context>
<context>
    <name>Record</name>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>line %1, move %2: %3</source>
        <translation>ligne %1, coup %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 is not a tag of the form [Name &quot;value&quot;].</source>
        <translation>%1 n’est pas une balise de la forme [Nom &quot;valeur&quot;].</translation>
    </message>
    <message>
        <source>The %1 tag is given twice, with different values.</source>
        <translation>La balise %1 figure deux fois, avec des valeurs différentes.</translation>
    </message>
    <message>
        <source>If this game began from a set-up position, it needs a FEN tag, which Aualé can leave out.</source>
        <translation>Si cette partie a commencé sur une position composée, il lui faut une balise FEN, qu’Aualé omet parfois.</translation>
    </message>
    <message>
        <source>A game file may be no larger than %1 MB.</source>
        <translation>Un fichier de parties ne peut pas dépasser %1&#xa0;Mo.</translation>
    </message>
    <message>
        <source>A game file may hold no more than %1 games.</source>
        <translation>Un fichier ne peut pas contenir plus de %1 parties.</translation>
    </message>
    <message>
        <source>Game %1 is too long: the limit is %2 moves, numbers and comments.</source>
        <translation>La partie %1 est trop longue&#xa0;: la limite est de %2 coups, numéros et commentaires.</translation>
    </message>
    <message>
        <source>There is no game in it.</source>
        <translation>Il ne contient aucune partie.</translation>
    </message>
    <message>
        <source>This variation is never closed.</source>
        <translation>Cette variante n’est jamais refermée.</translation>
    </message>
    <message>
        <source>This is not read as moves, and is kept as a comment.</source>
        <translation>Ce passage n’est pas lu comme des coups, et il est conservé en commentaire.</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>Ce commentaire n’est jamais refermé.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither a tag nor a move.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni une balise ni un coup.</translation>
    </message>
    <message>
        <source>This comment holds a second &quot;{&quot;. If a &quot;}&quot; is missing, moves have been read as part of it.</source>
        <translation>Ce commentaire contient une seconde «&#xa0;{&#xa0;». S’il manque une «&#xa0;}&#xa0;», des coups ont été lus comme en faisant partie.</translation>
    </message>
    <message>
        <source>Move %1 comes after move %2, so some moves may be missing.</source>
        <translation>Le coup %1 vient après le coup %2&#xa0;: il manque peut-être des coups.</translation>
    </message>
    <message>
        <source>A variation must follow the move that it replaces.</source>
        <translation>Une variante doit suivre le coup qu’elle remplace.</translation>
    </message>
    <message>
        <source>Variations may be nested no more than %1 deep.</source>
        <translation>Les variantes ne peuvent pas s’imbriquer sur plus de %1 niveaux.</translation>
    </message>
    <message>
        <source>This bracket closes no variation.</source>
        <translation>Cette parenthèse ne ferme aucune variante.</translation>
    </message>
    <message>
        <source>It comes after the result, &quot;%1&quot;. Put a blank line between games.</source>
        <translation>Il vient après le résultat, «&#xa0;%1&#xa0;». Séparez les parties par une ligne vide.</translation>
    </message>
    <message>
        <source>The game was already over, so the rest is kept as a comment.</source>
        <translation>La partie était déjà finie&#xa0;: la suite est conservée en commentaire.</translation>
    </message>
    <message>
        <source>It is written as taking %1, but takes %2.</source>
        <translation>D’après la notation, il en prend %1, mais il en prend en fait %2.</translation>
    </message>
    <message>
        <source>It is written as making the store %1, but makes it %2.</source>
        <translation>D’après la notation, il porte le grenier à %1, mais il le porte en fait à %2.</translation>
    </message>
    <message>
        <source>The result is given as %1, but the moves end in %2.</source>
        <translation>Le résultat indiqué est %1, mais les coups aboutissent à %2.</translation>
    </message>
    <message>
        <source>Aualé plays only Oware under the Abapa rules.</source>
        <translation>Aualé ne joue qu’à l’Oware, selon les règles Abapa.</translation>
    </message>
    <message>
        <source>Aualé drops variations, and misreads nested ones.</source>
        <translation>Aualé supprime les variantes et lit mal celles qui sont imbriquées.</translation>
    </message>
    <message>
        <source>It is a folder, not a game file.</source>
        <translation>C’est un dossier, pas un fichier de parties.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Il est illisible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is not a text file. Save it as plain text, and open that.</source>
        <translation>Ce n’est pas un fichier texte. Enregistrez-le en texte brut, puis ouvrez cette copie.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>These moves are not legal in %1, and have been read as %2.</source>
        <translation>Ces coups ne sont pas permis en %1 et ont été lus comme %2.</translation>
    </message>
    <message>
        <source>The rest of this line is a comment, though it begins like the next move.</source>
        <translation>Le reste de cette ligne est un commentaire, bien qu’il commence comme le coup suivant.</translation>
    </message>
    <message>
        <source>The first move is numbered %1, so some moves may be missing.</source>
        <translation>Le premier coup porte le numéro %1&#xa0;: il manque peut-être des coups.</translation>
    </message>
    <message>
        <source>The result is given both as %1 and as %2. The first is kept.</source>
        <translation>Le résultat est donné à la fois comme %1 et comme %2. Le premier est conservé.</translation>
    </message>
    <message>
        <source>Aualé cannot read the tag %1.</source>
        <translation>Aualé ne peut pas lire la balise %1.</translation>
    </message>
    <message>
        <source>Aualé cannot read the comment before the first move.</source>
        <translation>Aualé ne peut pas lire le commentaire qui précède le premier coup.</translation>
    </message>
    <message>
        <source>These moves fit more than one board: %1. Name yours in a tag above them, such as [Variant &quot;%2&quot;].</source>
        <translation>Ces coups conviennent à plusieurs plateaux&#xa0;: %1. Nommez le vôtre dans une balise placée au-dessus, comme [Variant &quot;%2&quot;].</translation>
    </message>
    <message>
        <source>The game does not name its board. It has been read as %1, the only game that its moves fit.</source>
        <translation>La partie ne nomme pas son plateau. Elle a été lue comme %1, le seul jeu auquel ses coups conviennent.</translation>
    </message>
    <message>
        <source>The game has no Variant tag, and its moves fit %1. Name the board above them, as in [Variant &quot;%2&quot;].</source>
        <translation>La partie n’a pas de balise Variant, et ses coups conviennent à&#xa0;: %1. Nommez le plateau au-dessus, comme dans [Variant &quot;%2&quot;].</translation>
    </message>
    <message>
        <source>The game does not name its board. It has been read as %1, like the games beside it.</source>
        <translation>La partie ne nomme pas son plateau. Elle a été lue comme %1, à l’instar des parties voisines.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move in KIBA&apos;s signs, which this game is in.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup dans la notation de la KIBA, qui est celle de cette partie.</translation>
    </message>
    <message>
        <source>The last seed falls elsewhere: from that pit the move is %1.</source>
        <translation>La dernière graine tombe ailleurs&#xa0;: depuis ce trou, le coup est %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: each side&apos;s pits are numbered %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup&#xa0;: les trous de chaque camp sont numérotés de %2 à %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: the pits are numbered 1 to %2, and %3 to %4.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup&#xa0;: les trous sont numérotés de 1 à %2, puis de %3 à %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: each is its first and last pit, from 1 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup&#xa0;: chacun s’écrit avec son premier et son dernier trou, de 1 à %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move: each is two squares, such as a1e1.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup&#xa0;: chacun s’écrit avec deux cases, comme a1e1.</translation>
    </message>
    <message>
        <source>A position as PlayStrategy writes it has two rows of %1 pits, then the two stores, S or N, and the move&apos;s number.</source>
        <translation>Une position telle que l’écrit PlayStrategy comporte deux rangées de %1 trous, puis les deux greniers, S ou N, et le numéro du coup.</translation>
    </message>
    <message>
        <source>It is written as a capture, but takes nothing.</source>
        <translation>Il est noté comme une prise, mais ne prend rien.</translation>
    </message>
    <message>
        <source>The pits could be counted from 0 or from 1: the moves are legal either way.</source>
        <translation>Les trous peuvent être comptés à partir de 0 ou de 1&#xa0;: les coups sont permis dans les deux cas.</translation>
    </message>
    <message>
        <source>This cannot be played, so the rest of its variation is kept as a comment.</source>
        <translation>Ce coup ne peut pas être joué&#xa0;: la suite de sa variante est gardée en commentaire.</translation>
    </message>
    <message>
        <source>A game may have no more than %1 moves.</source>
        <translation>Une partie ne peut pas compter plus de %1 coups.</translation>
    </message>
    <message>
        <source>There is no encoding &quot;%1&quot;. Some are UTF-8, Windows-1252, Windows-1251, Windows-1254 and KZ-1048.</source>
        <translation>Il n’y a pas d’encodage «&#xa0;%1&#xa0;». En voici quelques-uns&#xa0;: UTF-8, Windows-1252, Windows-1251, Windows-1254 et KZ-1048.</translation>
    </message>
    <message>
        <source>It is not in %1: some of its bytes mean nothing there.</source>
        <translation>Il n’est pas en %1&#xa0;: certains de ses octets n’y ont pas de sens.</translation>
    </message>
    <message>
        <source>It is a rich text (RTF) document. Save it as plain text, and open that.</source>
        <translation>C’est un document en texte enrichi (RTF). Enregistrez-le en texte brut, puis ouvrez cette copie.</translation>
    </message>
    <message>
        <source>It is a tournament&apos;s journal, in JSON, and not a game file.</source>
        <translation>C’est le journal d’un tournoi, en JSON, et non un fichier de parties.</translation>
    </message>
    <message>
        <source>It is JSON data, and not a game file.</source>
        <translation>Ce sont des données JSON, et non un fichier de parties.</translation>
    </message>
    <message>
        <source>There is no game in it. Its type is: %1.</source>
        <translation>Il ne contient aucune partie. Son type&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is not a text file. Its type is: %1.</source>
        <translation>Ce n’est pas un fichier texte. Son type&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Written out in full, these games would be too long to open again, so the file is left as it was. Save them under another name.</source>
        <translation>Écrites en entier, ces parties seraient trop longues pour être rouvertes&#xa0;: le fichier reste donc tel quel. Enregistrez-les sous un autre nom.</translation>
    </message>
    <message>
        <source>%1 cannot be written: it is a folder, a pipe or a device.</source>
        <translation>Impossible d’écrire %1&#xa0;: c’est un dossier, un tube ou un périphérique.</translation>
    </message>
    <message>
        <source>%1 cannot be written: the disk is full or the folder read-only.</source>
        <translation>Impossible d’écrire %1&#xa0;: le disque est plein, ou le dossier en lecture seule.</translation>
    </message>
    <message>
        <source>There is not enough memory for it.</source>
        <translation>Il n’y a pas assez de mémoire pour cela.</translation>
    </message>
    <message>
        <source>There is not enough memory to save the games. The file is as it was.</source>
        <translation>Il n’y a pas assez de mémoire pour enregistrer les parties. Le fichier est resté tel quel.</translation>
    </message>
    <message>
        <source>Square brackets are for tags. Take them off this list of moves.</source>
        <translation>Les crochets sont réservés aux balises. Retirez-les de cette liste de coups.</translation>
    </message>
    <message>
        <source>The game has no Variant tag, and may be of another board. Name it above the moves, as in [Variant &quot;%1&quot;].</source>
        <translation>La partie n’a pas de balise Variant et vient peut-être d’un autre plateau. Nommez-le au-dessus des coups, comme dans [Variant &quot;%1&quot;].</translation>
    </message>
    <message>
        <source>There is no variant &quot;%1&quot; here, so this game is unavailable. A tag gives a game and its rule set, as in &quot;%2&quot;.</source>
        <translation>Il n’y a pas ici de variante «&#xa0;%1&#xa0;»&#xa0;: cette partie n’est donc pas disponible. Une balise donne un jeu et ses règles, comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>%1 v %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>A game that could not be read</source>
        <translation>Une partie qui n’a pas pu être lue</translation>
    </message>
    <message>
        <source>A game that needs its board chosen</source>
        <translation>Une partie dont il faut choisir le plateau</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>has a warning</source>
        <translation>comporte un avertissement</translation>
    </message>
    <message>
        <source>Game %1 does not say enough about its board. Press “Choose the board…”.</source>
        <translation>La partie %1 n’en dit pas assez sur son plateau. Appuyez sur «&#xa0;Choisir le plateau…&#xa0;».</translation>
    </message>
    <message>
        <source>Game %1, %2</source>
        <translation>Partie %1, %2</translation>
    </message>
    <message>
        <source>The first pit is %1</source>
        <translation>Le premier trou est le %1</translation>
    </message>
    <message>
        <source>A game whose board is unavailable</source>
        <translation>Une partie dont le plateau est indisponible</translation>
    </message>
</context>
<context>
    <name>ReferenceTitle</name>
    <message>
        <source>Compare rules</source>
        <translation>Comparer les règles</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossaire</translation>
    </message>
    <message>
        <source>Bibliography</source>
        <translation>Bibliographie</translation>
    </message>
    <message>
        <source>This page has not been translated yet, and is in English.</source>
        <translation>Cette page n’est pas encore traduite&#xa0;: elle est en anglais.</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Ressemblances</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Qui gagne&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>%1 could not be filled, and is closed for this round.</source>
        <translation>%1 n’a pas pu être rempli&#xa0;: il est fermé pour cette manche.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; could be any of %2.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner plusieurs coups&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>These seeds come in one a move: choose the pit that gets one.</source>
        <translation>Ces graines entrent en jeu à raison d’une par coup&#xa0;: choisissez le trou qui en reçoit une.</translation>
    </message>
    <message>
        <source>That is a store: its seeds stay where they are.</source>
        <translation>C’est un grenier&#xa0;: ses graines restent où elles sont.</translation>
    </message>
    <message>
        <source>%1 is an end pit: it is sown, but never lifted.</source>
        <translation>%1 est un trou d’extrémité&#xa0;: on y sème, mais on ne le ramasse jamais.</translation>
    </message>
    <message>
        <source>%1 is empty.</source>
        <translation>%1 est vide.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a move of this game. The legal moves are %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un coup de ce jeu. Les coups permis sont %2.</translation>
    </message>
    <message>
        <source>From %1 you can play only %2.</source>
        <translation>Depuis %1, vous ne pouvez jouer que %2.</translation>
    </message>
    <message>
        <source>A move from %1 would never end, so it is not allowed.</source>
        <translation>Un coup partant de %1 ne finirait jamais&#xa0;: il est donc interdit.</translation>
    </message>
    <message>
        <source>%1 is in the back row: in namua your seed goes into the front.</source>
        <translation>%1 est dans la rangée arrière&#xa0;: en namua, votre graine va dans la rangée avant.</translation>
    </message>
    <message>
        <source>%1 holds a single seed: a move needs two or more.</source>
        <translation>%1 ne contient qu’une graine&#xa0;: il en faut au moins deux pour jouer.</translation>
    </message>
    <message>
        <source>You can capture, so you must, and %1 does not start a capture.</source>
        <translation>Vous pouvez prendre, donc vous le devez, et %1 n’amorce pas de prise.</translation>
    </message>
    <message>
        <source>%1 is blocked for this move (takasia).</source>
        <translation>%1 est bloqué pour ce coup (takasia).</translation>
    </message>
    <message>
        <source>%1 is in the back row: a takata starts in front if it can.</source>
        <translation>%1 est dans la rangée arrière&#xa0;: un takata part si possible de la rangée avant.</translation>
    </message>
    <message>
        <source>%1 is your house: a takata starts there only when the rest of your front row is empty.</source>
        <translation>%1 est votre maison&#xa0;: un takata n’en part que si le reste de votre rangée avant est vide.</translation>
    </message>
    <message>
        <source>%1 holds a single seed: without a house, a takata starts from two or more if it can.</source>
        <translation>%1 ne contient qu’une graine&#xa0;: sans maison, un takata part si possible d’un trou d’au moins deux graines.</translation>
    </message>
    <message>
        <source>%1 holds a single seed, which may move only into an empty pit, and only when no pit of yours holds more.</source>
        <translation>%1 ne contient qu’une graine, qui ne peut aller que dans un trou vide, et seulement si aucun de vos trous n’en contient davantage.</translation>
    </message>
    <message>
        <source>%1 would take every seed, and these rules forbid a grand slam.</source>
        <translation>%1 prendrait toutes les graines, et ces règles interdisent le grand chelem.</translation>
    </message>
    <message>
        <source>%1 is a %2: whatever falls there goes to its owner&apos;s store.</source>
        <translation>%1 est un %2&#xa0;: tout ce qui y tombe va au grenier de son propriétaire.</translation>
    </message>
    <message>
        <source>%1 is a %2: it gathers seeds, and is never lifted.</source>
        <translation>%1 est un %2&#xa0;: il accumule les graines et n’est jamais ramassé.</translation>
    </message>
    <message>
        <source>A move of yours cannot begin at %1.</source>
        <translation>Vous ne pouvez pas commencer un coup en %1.</translation>
    </message>
    <message>
        <source>A move of yours cannot begin at %1 just yet.</source>
        <translation>Vous ne pouvez pas encore commencer un coup en %1.</translation>
    </message>
    <message>
        <source>%1 cannot be lifted with that number of seeds in it.</source>
        <translation>%1 ne peut pas être ramassé avec ce nombre de graines.</translation>
    </message>
    <message>
        <source>You must go on from the next pit with seeds, and %1 is not it.</source>
        <translation>Vous devez repartir du prochain trou garni, et ce n’est pas %1.</translation>
    </message>
    <message>
        <source>%1 must wait while you have a pit that comes before it.</source>
        <translation>%1 doit attendre tant que vous avez un trou qui passe avant lui.</translation>
    </message>
    <message>
        <source>The seeds of %1 would end in a pit where they may not.</source>
        <translation>Les graines de %1 finiraient dans un trou où ce n’est pas permis.</translation>
    </message>
    <message>
        <source>The seed in %1 has just come across, and may not go straight back.</source>
        <translation>La graine en %1 vient d’arriver de l’autre camp et ne peut pas y retourner aussitôt.</translation>
    </message>
    <message>
        <source>Choose a pit of the other side&apos;s that holds seeds, to capture it.</source>
        <translation>Choisissez un trou adverse qui contient des graines, pour le prendre.</translation>
    </message>
    <message>
        <source>Your last seed fell in %1: choose whether to stop there or sow on.</source>
        <translation>Votre dernière graine est tombée en %1&#xa0;: choisissez de vous arrêter là ou de continuer à semer.</translation>
    </message>
    <message>
        <source>%1 must wait: in mtaji a takata starts from your house while you have it.</source>
        <translation>%1 doit attendre&#xa0;: en mtaji, un takata part de votre maison tant que vous l’avez.</translation>
    </message>
    <message>
        <source>%1 holds a single seed: a takata starts from two or more if it can.</source>
        <translation>%1 n’a qu’une graine&#xa0;: un takata part d’au moins deux si c’est possible.</translation>
    </message>
    <message>
        <source>To bring these seeds into play, choose %1.</source>
        <translation>Pour mettre ces graines en jeu, choisissez %1.</translation>
    </message>
    <message>
        <source>%1 cannot be lifted until it has filled up again.</source>
        <translation>%1 ne peut pas être ramassé avant de s’être rempli.</translation>
    </message>
    <message>
        <source>%1 is resting until the other side sows into it.</source>
        <translation>%1 est au repos jusqu’à ce que l’autre camp y sème.</translation>
    </message>
    <message>
        <source>This turn goes on from %1.</source>
        <translation>Ce tour continue depuis %1.</translation>
    </message>
    <message>
        <source>First choose whether to turn the board round.</source>
        <translation>Choisissez d’abord de tourner ou non le plateau.</translation>
    </message>
    <message>
        <source>These rules do not let another seed go into %1.</source>
        <translation>Ces règles ne permettent pas une graine de plus dans %1.</translation>
    </message>
    <message>
        <source>%1 is North&apos;s pit, and South is to move.</source>
        <translation>%1 est un trou de Nord, et c’est à Sud de jouer.</translation>
    </message>
    <message>
        <source>%1 is South&apos;s pit, and North is to move.</source>
        <translation>%1 est un trou de Sud, et c’est à Nord de jouer.</translation>
    </message>
    <message>
        <source>The other side has no seeds: you must feed, and %1 does not reach.</source>
        <translation>L’adversaire n’a plus de graines&#xa0;: vous devez le nourrir, et %1 ne va pas assez loin.</translation>
    </message>
    <message>
        <source>The other side has no seeds: you must feed, and %1 does not.</source>
        <translation>L’adversaire n’a plus de graines&#xa0;: vous devez le nourrir, ce que %1 ne fait pas.</translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>%1 has no rule set &quot;%2&quot;. It has: %3.</source>
        <translation>%1 n’a pas de règles «&#xa0;%2&#xa0;». Ses règles sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>There is no game &quot;%1&quot;. The games are %2.</source>
        <translation>Il n’y a pas de jeu «&#xa0;%1&#xa0;». Les jeux sont %2.</translation>
    </message>
    <message>
        <source>%1 has a page, but no board. %2</source>
        <translation>%1 a une page, mais pas de plateau. %2</translation>
    </message>
</context>
<context>
    <name>RelatedCard</name>
    <message>
        <source>Compare rules</source>
        <translation>Comparer les règles</translation>
    </message>
</context>
<context>
    <name>RepertoireView</name>
    <message>
        <source>A repertoire is the openings that you mean to play. Play a line on the analysis board, open the Explorer beside it, and add the line to your repertoire. Here the machine then plays the other side, and asks for your moves.</source>
        <translation>Un répertoire, ce sont les ouvertures que vous comptez jouer. Jouez une ligne sur le plateau d’analyse, ouvrez l’Explorateur à côté, et ajoutez-la à votre répertoire. Ici, la machine joue alors l’autre camp et vous demande vos coups.</translation>
    </message>
    <message>
        <source>Go to the analysis board</source>
        <translation>Aller au plateau d’analyse</translation>
    </message>
    <message>
        <source>Line %1 of %2</source>
        <translation>Ligne %1 sur %2</translation>
    </message>
    <message>
        <source>Play the moves that you prepared.</source>
        <translation>Jouez les coups que vous avez préparés.</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Ligne suivante</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Montrez-moi</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Remove this line?</source>
        <translation>Retirer cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>It leaves your repertoire. Your games are not changed.</source>
        <translation>Elle quitte votre répertoire. Vos parties ne changent pas.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>Replies</name>
    <message>
        <source>Replies to %1 (struck out: unseen)</source>
        <translation>Réponses à %1 (barrées&#xa0;: non vues)</translation>
    </message>
</context>
<context>
    <name>RetryArea</name>
    <message>
        <source>Review</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>Learn from the mistake</source>
        <translation>Apprendre de l’erreur</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour au bilan</translation>
    </message>
    <message>
        <source>Show the better move</source>
        <translation>Montrer le meilleur coup</translation>
    </message>
</context>
<context>
    <name>ReviewTab</name>
    <message>
        <source>Reviewing move %1 of %2…</source>
        <translation>Examen du coup %1 sur %2…</translation>
    </message>
    <message>
        <source>Master goes through the main line, says what each move cost, and shows where the game turned.</source>
        <translation>Le Maître parcourt la ligne principale, dit ce que chaque coup a coûté et montre où la partie a basculé.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Faire le bilan</translation>
    </message>
    <message>
        <source>Master finds no turning point: no move gave much away.</source>
        <translation>Le Maître ne trouve aucun tournant&#xa0;: aucun coup n’a cédé grand-chose.</translation>
    </message>
</context>
<context>
    <name>RosterView</name>
    <message>
        <source>How strong each opponent is on this board, and how hard it has to work.</source>
        <translation>La force de chaque adversaire sur ce plateau, et l’effort qu’elle lui demande.</translation>
    </message>
    <message>
        <source>Every method</source>
        <translation>Toutes les méthodes</translation>
    </message>
</context>
<context>
    <name>RoundRobinSection</name>
    <message>
        <source>Round robin</source>
        <translation>Tournoi toutes rondes</translation>
    </message>
    <message>
        <source>Every opponent plays every other, on all of this computer&apos;s cores. Each game is saved as it ends. Leaving this page or quitting only pauses the run.</source>
        <translation>Chaque adversaire rencontre tous les autres, sur tous les cœurs de cet ordinateur. Chaque partie est enregistrée dès qu’elle se termine. Quitter cette page ou le programme ne fait que suspendre le tournoi.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>New round robin…</source>
        <translation>Nouveau tournoi…</translation>
    </message>
    <message>
        <source>Export %1…</source>
        <translation>Exporter en %1…</translation>
    </message>
    <message>
        <source>Export the round robin</source>
        <translation>Exporter le tournoi</translation>
    </message>
</context>
<context>
    <name>RoundRobinSheet</name>
    <message>
        <source>New round robin</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>This replaces the last run on this board. Export that first to keep it.</source>
        <translation>Il remplacera le dernier tournoi joué sur ce plateau. Exportez d’abord celui-ci pour le garder.</translation>
    </message>
    <message>
        <source>Two or more opponents</source>
        <translation>Au moins deux adversaires</translation>
    </message>
    <message>
        <source>Games between each two</source>
        <translation>Parties par rencontre</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Germe aléatoire</translation>
    </message>
</context>
<context>
    <name>RuleBook</name>
    <message>
        <source>%1 · Written and illustrated by the engine that plays the game</source>
        <translation>%1 · Texte et diagrammes produits par le moteur qui joue la partie</translation>
    </message>
    <message>
        <source>In Bao, the inner row is called the front row, and the outer the back row.</source>
        <translation>Au bao, la rangée intérieure s’appelle la rangée avant, et l’extérieure la rangée arrière.</translation>
    </message>
    <message>
        <source>The two end pits of your front row are the kichwa, and the pits next to them the kimbi. The square pit, fifth from your left, is your house, the nyumba.</source>
        <translation>Les deux trous aux bouts de votre rangée avant sont les kichwa, et leurs voisins les kimbi. Le trou carré, le cinquième depuis votre gauche, est votre maison, la nyumba.</translation>
    </message>
    <message>
        <source>%1 falls in %2</source>
        <translation>%1 tombe dans %2</translation>
    </message>
    <message>
        <source>an occupied pit</source>
        <translation>un trou occupé</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. Your move ends when a last seed falls in an empty pit. A capture, the house and a blocked pit make the exceptions below.</source>
        <translation>Votre coup s’achève quand une dernière graine tombe dans un trou vide. Les prises, la maison et le trou bloqué font les exceptions ci-dessous.</translation>
    </message>
    <message>
        <source>If you can begin your move with a capture, you must.</source>
        <translation>Si vous pouvez commencer votre coup par une prise, vous le devez.</translation>
    </message>
    <message>
        <source>A move that does not begin with one is a takata, and never captures, wherever it lands.</source>
        <translation>Un coup qui ne commence pas par une prise est un takata, et ne prend jamais rien, où qu’il tombe.</translation>
    </message>
    <message>
        <source>If a kichwa is your only occupied front pit, a takata from it must go towards the centre.</source>
        <translation>Si un kichwa est votre seul trou avant occupé, un takata qui en part doit aller vers le centre.</translation>
    </message>
    <message>
        <source>While you have seeds in hand, begin each move by adding one to an occupied pit of your front row.</source>
        <translation>Tant que vous avez des graines en main, commencez chaque coup en ajoutant l’une d’elles à un trou occupé de votre rangée avant.</translation>
    </message>
    <message>
        <source>If the opposing front pit holds seeds, you capture them.</source>
        <translation>Si le trou avant d’en face contient des graines, vous les prenez.</translation>
    </message>
    <message>
        <source>If you cannot capture, add your seed, pick up that pit and sow it either way. You may not choose a house of six or more while another front pit holds seeds. Once your house is gone, you may choose a single seed only if no front pit holds more.</source>
        <translation>Si vous ne pouvez pas prendre, ajoutez votre graine, ramassez ce trou et semez-le dans un sens ou dans l’autre. Vous ne pouvez pas choisir une maison de six graines ou plus tant qu’un autre trou avant est occupé. Une fois votre maison perdue, vous ne pouvez choisir une graine seule que si aucun trou avant n’en contient davantage.</translation>
    </message>
    <message>
        <source>Captured seeds stay in play: sow them along your front row, with the first in a kichwa.</source>
        <translation>Les graines prises restent en jeu&#xa0;: semez-les le long de votre rangée avant, la première dans un kichwa.</translation>
    </message>
    <message>
        <source>After a capture at a kichwa or kimbi, start from that end of the row. Elsewhere, you choose the end if the capture was made by a seed from your hand; otherwise start from the end that keeps your direction.</source>
        <translation>Après une prise à un kichwa ou à un kimbi, partez de ce bout de la rangée. Ailleurs, vous choisissez le bout si la prise est faite par une graine de votre main&#xa0;; sinon, partez du bout qui conserve votre sens.</translation>
    </message>
    <message>
        <source>In a move that began with a capture, each last seed that falls in an occupied front pit captures the seeds of the opposing front pit, if it has any.</source>
        <translation>Dans un coup commencé par une prise, chaque dernière graine qui tombe dans un trou avant occupé prend les graines du trou avant d’en face, s’il en a.</translation>
    </message>
    <message>
        <source>In namua, a takata stops if a last seed falls in your house.</source>
        <translation>En namua, un takata s’arrête si une dernière graine tombe dans votre maison.</translation>
    </message>
    <message>
        <source>If a capturing move of namua lands there with nothing to capture, you choose: stop, or pick up the house and sow on, which is called safari.</source>
        <translation>Si un coup de prise du namua y tombe sans rien à prendre, vous choisissez&#xa0;: vous arrêter, ou ramasser la maison et continuer à semer, ce qui s’appelle le safari.</translation>
    </message>
    <message>
        <source>Your house is gone for good, and is an ordinary pit, once it has been picked up or captured. The first capture of mtaji ends both houses.</source>
        <translation>Votre maison est perdue pour de bon, et devient un trou ordinaire, dès qu’elle est ramassée ou prise. La première prise du mtaji met fin aux deux maisons.</translation>
    </message>
    <message>
        <source>When your hand is empty, begin each move by picking up a pit of yours that holds at least two seeds.</source>
        <translation>Quand votre main est vide, commencez chaque coup en ramassant un de vos trous qui contient au moins deux graines.</translation>
    </message>
    <message>
        <source>The move begins with a capture if you sow no more than fifteen, and the last falls in an occupied front pit that faces seeds.</source>
        <translation>Le coup commence par une prise si vous en semez quinze au plus, et que la dernière tombe dans un trou avant occupé qui fait face à des graines.</translation>
    </message>
    <message>
        <source>A takata must start from your front row, unless no pit there holds two seeds or more.</source>
        <translation>Un takata doit partir de votre rangée avant, sauf si aucun de ses trous ne contient au moins deux graines.</translation>
    </message>
    <message>
        <source>If your takata leaves you threatening just one pit, and your opponent has no capture, that pit is blocked for their next move: this is takasia.</source>
        <translation>Si votre takata vous laisse menacer un seul trou, et que l’adversaire n’a aucune prise, ce trou est bloqué pour son prochain coup&#xa0;: c’est le takasia.</translation>
    </message>
    <message>
        <source>They may not start from it, and a last seed there ends their move. A house is never blocked, nor is a player&apos;s only occupied front pit, or their only one with two seeds or more.</source>
        <translation>Il ne peut pas en partir, et une dernière graine qui y tombe achève son coup. On ne bloque jamais une maison, ni le seul trou avant occupé d’un joueur, ni le seul qui contienne au moins deux graines.</translation>
    </message>
    <message>
        <source>Two players take turns to sow seeds round a board of pits.</source>
        <translation>Deux joueurs sèment tour à tour des graines dans les trous d’un plateau.</translation>
    </message>
    <message>
        <source>Your aim is to empty your opponent&apos;s front row, or to leave them with no move.</source>
        <translation>Votre but est de vider la rangée avant de l’adversaire, ou de le laisser sans coup à jouer.</translation>
    </message>
    <message>
        <source>South moves first, and then the players take turns.</source>
        <translation>Sud commence, puis chacun joue à son tour.</translation>
    </message>
    <message>
        <source>Namua, the first stage</source>
        <translation>Le namua, première phase</translation>
    </message>
    <message>
        <source>Mtaji, the second stage</source>
        <translation>Le mtaji, seconde phase</translation>
    </message>
    <message>
        <source>The house</source>
        <translation>La maison</translation>
    </message>
    <message>
        <source>A player whose front row is empty loses at once.</source>
        <translation>Le joueur dont la rangée avant est vide perd aussitôt.</translation>
    </message>
    <message>
        <source>If your last seed falls in an occupied pit in your inner row, you capture all your opponent&apos;s seeds in that column.</source>
        <translation>Si votre dernière graine tombe dans un trou occupé de votre rangée intérieure, vous prenez toutes les graines adverses de cette colonne.</translation>
    </message>
    <message>
        <source>Each player keeps the seeds that they win in a store, out of play.</source>
        <translation>Chaque joueur garde les graines qu’il gagne dans un grenier, hors du jeu.</translation>
    </message>
    <message>
        <source>Play stops after %1 moves in a row without a capture, and the stores are counted.</source>
        <translation>Le jeu s’arrête après %1 coups de suite sans prise, et l’on compte les greniers.</translation>
    </message>
    <message>
        <source>%1 chooses %2, and both players sow at once.</source>
        <translation>%1 choisit %2, et les deux joueurs sèment en même temps.</translation>
    </message>
    <message>
        <source>the store</source>
        <translation>le grenier</translation>
    </message>
    <message>
        <source>One seed falls in %1 on the way.</source>
        <translation>Une graine tombe dans %1 au passage.</translation>
    </message>
    <message>
        <source>The last seed falls in the store.</source>
        <translation>La dernière graine tombe dans le grenier.</translation>
    </message>
    <message>
        <source>The last seed falls in %1, which was empty.</source>
        <translation>La dernière graine tombe dans %1, qui était vide.</translation>
    </message>
    <message>
        <source>The last seed brings %1 to %2.</source>
        <translation>La dernière graine porte %1 à %2.</translation>
    </message>
    <message>
        <source>%1 captures %2 from %3.</source>
        <translation>%1 prend %2 dans %3.</translation>
    </message>
    <message>
        <source>%1 gathers %2 from the board.</source>
        <translation>%1 ramasse %2 sur le plateau.</translation>
    </message>
    <message>
        <source>What was captured is sown at once, starting in %1.</source>
        <translation>La prise est aussitôt semée, à partir de %1.</translation>
    </message>
    <message>
        <source>The board is set out for the next round.</source>
        <translation>On garnit le plateau pour la manche suivante.</translation>
    </message>
    <message>
        <source>%1 has no seeds, and refills.</source>
        <translation>%1 n’a plus de graines, et regarnit son camp.</translation>
    </message>
    <message>
        <source>%1 adds a seed to %2.</source>
        <translation>%1 ajoute une graine dans %2.</translation>
    </message>
    <message>
        <source>%1 sows %2 from %3.</source>
        <translation>%1 sème %2 depuis %3.</translation>
    </message>
    <message>
        <source>%1 picks up %2 as well.</source>
        <translation>%1 ramasse aussi %2.</translation>
    </message>
    <message>
        <source>%1 picks up %2 and sows on.</source>
        <translation>%1 ramasse %2 et continue à semer.</translation>
    </message>
    <message>
        <source>The sowing passes over %1.</source>
        <translation>Le semis saute %1.</translation>
    </message>
    <message>
        <source>The direction changes.</source>
        <translation>Le sens change.</translation>
    </message>
    <message>
        <source>That would take every opposing seed, so nothing is captured.</source>
        <translation>Cela prendrait toutes les graines adverses&#xa0;: rien n’est donc pris.</translation>
    </message>
    <message>
        <source>The move stops there.</source>
        <translation>Le coup s’arrête là.</translation>
    </message>
    <message>
        <source>%1&apos;s house is gone.</source>
        <translation>%1 n’a plus de maison.</translation>
    </message>
    <message>
        <source>%1 is now blocked.</source>
        <translation>%1 est maintenant bloqué.</translation>
    </message>
    <message>
        <source>%1 moves again.</source>
        <translation>%1 rejoue.</translation>
    </message>
    <message>
        <source>%1 claims %2.</source>
        <translation>%1 conquiert %2.</translation>
    </message>
    <message>
        <source>%1 becomes %2&apos;s %3.</source>
        <translation>%1 devient un %3 de %2.</translation>
    </message>
    <message>
        <source>%1 may now stop, or sow on.</source>
        <translation>%1 peut maintenant s’arrêter ou continuer.</translation>
    </message>
    <message>
        <source>%1 now chooses what else to capture.</source>
        <translation>%1 choisit maintenant ce qu’il prend en plus.</translation>
    </message>
    <message>
        <source>%1 takes the %2 from %3.</source>
        <translation>%1 prend le %2 de %3.</translation>
    </message>
    <message>
        <source>%1 has no move, and passes.</source>
        <translation>%1 ne peut pas jouer, et passe.</translation>
    </message>
    <message>
        <source>The round is tied.</source>
        <translation>La manche est nulle.</translation>
    </message>
    <message>
        <source>%1 wins the round.</source>
        <translation>%1 gagne la manche.</translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation>%1 gagne.</translation>
    </message>
    <message>
        <source>The game is a draw.</source>
        <translation>La partie est nulle.</translation>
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
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <extracomment>Two conditions, after &quot;If&quot;</extracomment>
        <translation>%1, et si %2</translation>
    </message>
    <message>
        <source>%1, then %2</source>
        <translation>%1, puis %2</translation>
    </message>
    <message>
        <source>one</source>
        <translation>une</translation>
    </message>
    <message>
        <source>two</source>
        <translation>deux</translation>
    </message>
    <message>
        <source>three</source>
        <translation>trois</translation>
    </message>
    <message>
        <source>four</source>
        <translation>quatre</translation>
    </message>
    <message>
        <source>five</source>
        <translation>cinq</translation>
    </message>
    <message>
        <source>six</source>
        <translation>six</translation>
    </message>
    <message>
        <source>seven</source>
        <translation>sept</translation>
    </message>
    <message>
        <source>eight</source>
        <translation>huit</translation>
    </message>
    <message>
        <source>nine</source>
        <translation>neuf</translation>
    </message>
    <message>
        <source>ten</source>
        <translation>dix</translation>
    </message>
    <message>
        <source>eleven</source>
        <translation>onze</translation>
    </message>
    <message>
        <source>twelve</source>
        <translation>douze</translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n graine</numerusform>
            <numerusform>%n graines</numerusform>
        </translation>
    </message>
    <message>
        <source>one seed</source>
        <translation>une graine</translation>
    </message>
    <message>
        <source>%1 seeds</source>
        <translation>%1 graines</translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>%n trou</numerusform>
            <numerusform>%n trous</numerusform>
        </translation>
    </message>
    <message>
        <source>one pit</source>
        <translation>un trou</translation>
    </message>
    <message>
        <source>%1 pits</source>
        <translation>%1 trous</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>The aim</source>
        <translation>Le but</translation>
    </message>
    <message>
        <source>The board</source>
        <translation>Le plateau</translation>
    </message>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>A move</source>
        <translation>Un coup</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Les prises</translation>
    </message>
    <message>
        <source>The opening</source>
        <translation>L’ouverture</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>La fin</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Les manches</translation>
    </message>
    <message>
        <source>This program&apos;s safeguards</source>
        <translation>Les garde-fous du programme</translation>
    </message>
    <message>
        <source>The board as play begins.</source>
        <translation>Le plateau au début du jeu.</translation>
    </message>
    <message>
        <source>Nothing is captured.</source>
        <translation>On ne fait aucune prise.</translation>
    </message>
    <message>
        <source>No position can come round again.</source>
        <translation>Aucune position ne peut se répéter.</translation>
    </message>
    <message>
        <source>One round decides.</source>
        <translation>Tout se joue en une manche.</translation>
    </message>
    <message>
        <source>along %1 from left to right</source>
        <translation>le long de %1 de gauche à droite</translation>
    </message>
    <message>
        <source>along %1 from right to left</source>
        <translation>le long de %1 de droite à gauche</translation>
    </message>
    <message>
        <source>through %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>If you are %1, your track runs %2, and so back to its beginning.</source>
        <translation>Si vous êtes %1, votre parcours passe %2, et revient ainsi à son début.</translation>
    </message>
    <message>
        <source>Your track runs %1, and so back to its beginning.</source>
        <translation>Votre parcours passe %1, et revient ainsi à son début.</translation>
    </message>
    <message>
        <source>That is for South; for North, swap the capitals and the small letters.</source>
        <translation>Cela vaut pour Sud&#xa0;; pour Nord, échangez majuscules et minuscules.</translation>
    </message>
    <message>
        <source>Its mirror image takes the rows in the same order, with left and right swapped.</source>
        <translation>Son reflet prend les rangées dans le même ordre, en échangeant la gauche et la droite.</translation>
    </message>
    <message>
        <source>The board is a ring of %1, which belong to neither player.</source>
        <translation>Le plateau est un cercle de %1, qui n’appartiennent à aucun des joueurs.</translation>
    </message>
    <message>
        <source>The board has %1 rows of %2.</source>
        <translation>Le plateau compte %1 rangées de %2.</translation>
    </message>
    <message>
        <source>The row nearer to you is your side.</source>
        <translation>La rangée la plus proche de vous est votre camp.</translation>
    </message>
    <message>
        <source>Your side is the row nearest to you and the right-hand half of the middle row.</source>
        <translation>Votre camp comprend la rangée la plus proche de vous et la moitié droite de la rangée du milieu.</translation>
    </message>
    <message>
        <source>The %1 rows nearest to you are your side. Your inner row lies next to your opponent&apos;s, and your outer row at the edge of the board.</source>
        <translation>Les %1 rangées les plus proches de vous sont votre camp. Votre rangée intérieure touche celle de l’adversaire, et votre rangée extérieure longe le bord du plateau.</translation>
    </message>
    <message>
        <source>The two players are called South and North. In the diagrams, South sits at the bottom.</source>
        <translation>Les deux joueurs s’appellent Sud et Nord. Dans les diagrammes, Sud est en bas.</translation>
    </message>
    <message>
        <source>At each end lies an end pit, which belongs to neither player.</source>
        <translation>À chaque extrémité se trouve un trou de bout, qui n’appartient à aucun des joueurs.</translation>
    </message>
    <message>
        <source>The large hollow on your left is your store, which holds the seeds that you win.</source>
        <translation>Le grand creux à votre gauche est votre grenier, où vont les graines que vous gagnez.</translation>
    </message>
    <message>
        <source>The large hollow on your right is your store, which holds the seeds that you win.</source>
        <translation>Le grand creux à votre droite est votre grenier, où vont les graines que vous gagnez.</translation>
    </message>
    <message>
        <source>You sow only on your own side.</source>
        <translation>Vous ne semez que dans votre propre camp.</translation>
    </message>
    <message>
        <source>Anticlockwise is the order of the pits&apos; names, and after the last pit comes the first.</source>
        <translation>Le sens antihoraire suit l’ordre des noms des trous, et après le dernier vient le premier.</translation>
    </message>
    <message>
        <source>The two rows form one loop: at the end of one, carry on along the other.</source>
        <translation>Les deux rangées forment une seule boucle&#xa0;: au bout de l’une, continuez dans l’autre.</translation>
    </message>
    <message>
        <source>The two rows and the end pits form one loop, and you sow into all of them.</source>
        <translation>Les deux rangées et les trous de bout forment une seule boucle, et vous semez dans tous.</translation>
    </message>
    <message>
        <source>The anticlockwise path runs along the nearest row from left to right, and back along your half of the middle row. It then leaps to the right-hand end of the far row, runs along that and along your opponent&apos;s half of the middle row, and returns to its beginning.</source>
        <translation>Le parcours antihoraire suit la rangée la plus proche de gauche à droite, puis revient par votre moitié de la rangée du milieu. Il saute alors au bout droit de la rangée d’en face, la suit ainsi que la moitié adverse de la rangée du milieu, et revient à son début.</translation>
    </message>
    <message>
        <source>Your two rows form one loop: anticlockwise is to the right along your outer row, and to the left along your inner row.</source>
        <translation>Vos deux rangées forment une boucle&#xa0;: le sens antihoraire va vers la droite dans votre rangée extérieure, et vers la gauche dans votre rangée intérieure.</translation>
    </message>
    <message>
        <source>Drop a seed into your own store as you pass it, but never into your opponent&apos;s.</source>
        <translation>Déposez une graine dans votre grenier en passant, mais jamais dans celui de l’adversaire.</translation>
    </message>
    <message>
        <source>If your last seed falls in your store, you move again.</source>
        <translation>Si votre dernière graine tombe dans votre grenier, vous rejouez.</translation>
    </message>
    <message>
        <source>If your last seed falls in your store, your turn ends.</source>
        <translation>Si votre dernière graine tombe dans votre grenier, votre tour s’achève.</translation>
    </message>
    <message>
        <source>a pit that you have claimed</source>
        <translation>un trou que vous avez conquis</translation>
    </message>
    <message>
        <source>a pit that your opponent has claimed</source>
        <translation>un trou conquis par l’adversaire</translation>
    </message>
    <message>
        <source>any %1 of yours</source>
        <translation>un %1 à vous</translation>
    </message>
    <message>
        <source>any %1 of your opponent&apos;s</source>
        <translation>un %1 de l’adversaire</translation>
    </message>
    <message>
        <source>any sowing of yours ends with %1 anywhere on the board</source>
        <translation>l’un de vos semis laisse, où que ce soit, %1</translation>
    </message>
    <message>
        <source>any seed that you sow</source>
        <translation>n’importe laquelle de vos graines</translation>
    </message>
    <message>
        <source>a seed other than your last</source>
        <translation>une graine autre que la dernière</translation>
    </message>
    <message>
        <source>the pit after %1</source>
        <translation>le trou qui suit %1</translation>
    </message>
    <message>
        <source>both pits opposite hold seeds</source>
        <translation>les deux trous d’en face contiennent des graines</translation>
    </message>
    <message>
        <source>the pit opposite</source>
        <translation>le trou d’en face</translation>
    </message>
    <message>
        <source>the pit behind the one opposite</source>
        <translation>le trou situé derrière celui d’en face</translation>
    </message>
    <message>
        <source>you have claimed that pit</source>
        <translation>vous avez conquis ce trou</translation>
    </message>
    <message>
        <source>your opponent has claimed that pit</source>
        <translation>l’adversaire a conquis ce trou</translation>
    </message>
    <message>
        <source>that pit has been picked up at least once</source>
        <translation>ce trou a déjà été ramassé au moins une fois</translation>
    </message>
    <message>
        <source>your opponent owns only one pit</source>
        <translation>l’adversaire ne possède plus qu’un trou</translation>
    </message>
    <message>
        <source>the seed came there by a step forwards</source>
        <translation>la graine y est arrivée en avançant d’une rangée</translation>
    </message>
    <message>
        <source>you began that sowing with %1</source>
        <translation>vous avez commencé ce semis avec %1</translation>
    </message>
    <message>
        <source>the next pit</source>
        <translation>le trou suivant</translation>
    </message>
    <message>
        <source>seeds</source>
        <translation>des graines</translation>
    </message>
    <message>
        <source>is %1 and holds %2</source>
        <translation>est un trou %1 contenant %2</translation>
    </message>
    <message>
        <source>holds %1</source>
        <translation>contient %1</translation>
    </message>
    <message>
        <source>the seed that you have just sown</source>
        <translation>la graine que vous venez de semer</translation>
    </message>
    <message>
        <source>the seeds in the pit where yours fell</source>
        <translation>les graines du trou où la vôtre est tombée</translation>
    </message>
    <message>
        <source>up to %1 from the pit where yours fell</source>
        <translation>jusqu’à %1 dans le trou où la vôtre est tombée</translation>
    </message>
    <message>
        <source>the seeds in that pit</source>
        <translation>les graines de ce trou</translation>
    </message>
    <message>
        <source>up to %1 from that pit</source>
        <translation>jusqu’à %1 dans ce trou</translation>
    </message>
    <message>
        <source>%1 from that pit</source>
        <translation>%1 dans ce trou</translation>
    </message>
    <message>
        <source>the seeds in the pit beyond the empty one</source>
        <translation>les graines du trou situé au-delà du trou vide</translation>
    </message>
    <message>
        <source>the seeds of the pits before it, one after another, for as long as each %1</source>
        <translation>les graines des trous précédents, l’un après l’autre, tant que chacun %1</translation>
    </message>
    <message>
        <source>the seeds of the pits after it, one after another, for as long as each %1</source>
        <translation>les graines des trous suivants, l’un après l’autre, tant que chacun %1</translation>
    </message>
    <message>
        <source>the seeds of each pit beside it in the same row that %1</source>
        <translation>les graines de chaque trou voisin de la même rangée qui %1</translation>
    </message>
    <message>
        <source>the seeds in the two pits beside it, so long as each of them %1</source>
        <translation>les graines des deux trous voisins, si chacun d’eux %1</translation>
    </message>
    <message>
        <source>the seeds in the next pit</source>
        <translation>les graines du trou suivant</translation>
    </message>
    <message>
        <source>the seeds in the next pit but one</source>
        <translation>les graines du deuxième trou suivant</translation>
    </message>
    <message>
        <source>the seeds beyond the next pit, so long as that pit is empty</source>
        <translation>les graines situées au-delà du trou suivant, si celui-ci est vide</translation>
    </message>
    <message>
        <source>the seeds in the pit opposite</source>
        <translation>les graines du trou d’en face</translation>
    </message>
    <message>
        <source>the seeds opposite the next pit</source>
        <translation>les graines situées en face du trou suivant</translation>
    </message>
    <message>
        <source>all your opponent&apos;s seeds in that column</source>
        <translation>toutes les graines adverses de cette colonne</translation>
    </message>
    <message>
        <source>all the seeds that face it in that column</source>
        <translation>toutes les graines qui lui font face dans cette colonne</translation>
    </message>
    <message>
        <source>the seeds in the nearest occupied pit that faces it in that column</source>
        <translation>les graines du plus proche trou occupé qui lui fait face dans cette colonne</translation>
    </message>
    <message>
        <source>you capture %1</source>
        <translation>vous prenez %1</translation>
    </message>
    <message>
        <source>the owner of that pit captures %1</source>
        <translation>le propriétaire de ce trou prend %1</translation>
    </message>
    <message>
        <source>your opponent captures %1</source>
        <translation>votre adversaire prend %1</translation>
    </message>
    <message>
        <source>you claim that pit</source>
        <translation>vous conquérez ce trou</translation>
    </message>
    <message>
        <source>you claim both that pit and the one opposite</source>
        <translation>vous conquérez ce trou et celui d’en face</translation>
    </message>
    <message>
        <source>you claim that pit as your %1</source>
        <translation>ce trou devient votre %1</translation>
    </message>
    <message>
        <source>you claim both that pit and the one opposite, each as your %1</source>
        <translation>ce trou et celui d’en face deviennent chacun votre %1</translation>
    </message>
    <message>
        <source>Each time that you finish sowing, you capture the seeds of every pit that %1.</source>
        <translation>Chaque fois que vous finissez de semer, vous prenez les graines de tout trou qui %1.</translation>
    </message>
    <message>
        <source>If %1, %2.</source>
        <translation>Si %1, %2.</translation>
    </message>
    <message>
        <source>its seeds go to the player on whose side it lies</source>
        <translation>ses graines vont au joueur à qui ce trou appartient</translation>
    </message>
    <message>
        <source>If another empty pit follows, with seeds in the pit beyond it, those are captured too, and so on.</source>
        <translation>Si un autre trou vide suit, avec des graines dans le trou d’après, elles sont prises aussi, et ainsi de suite.</translation>
    </message>
    <message>
        <source>It does not matter whether you sowed into that pit, or how many such pits there are.</source>
        <translation>Peu importe que vous y ayez semé ou non, et combien il y a de ces trous.</translation>
    </message>
    <message>
        <source>Your own seed stays where it fell.</source>
        <translation>Votre graine reste où elle est tombée.</translation>
    </message>
    <message>
        <source>Your seed is taken even if the pit opposite is empty.</source>
        <translation>Votre graine est prise même si le trou d’en face est vide.</translation>
    </message>
    <message>
        <source>You then choose one more pit, anywhere on your opponent&apos;s side, and capture its seeds too.</source>
        <translation>Vous choisissez ensuite un autre trou, n’importe où dans le camp adverse, et prenez aussi ses graines.</translation>
    </message>
    <message>
        <source>You then choose %1 more pits, anywhere on your opponent&apos;s side, and capture their seeds too.</source>
        <translation>Vous choisissez ensuite %1 autres trous, n’importe où dans le camp adverse, et prenez aussi leurs graines.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, starting in the pit after the one where your last seed fell.</source>
        <translation>Les graines prises restent en jeu&#xa0;: semez-les aussitôt, à partir du trou qui suit celui où votre dernière graine est tombée.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, as if you had picked them up from the pit where that lap began.</source>
        <translation>Les graines prises restent en jeu&#xa0;: semez-les aussitôt, comme si vous les aviez ramassées dans le trou d’où ce semis est parti.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: pick up the pit where your last seed fell as well, and sow on from there with them all.</source>
        <translation>Les graines prises restent en jeu&#xa0;: ramassez aussi le trou où votre dernière graine est tombée, et semez le tout à partir de là.</translation>
    </message>
    <message>
        <source>This happens at once, and you go on sowing any seeds still in your hand.</source>
        <translation>La prise est immédiate, et vous continuez à semer les graines qui vous restent en main.</translation>
    </message>
    <message>
        <source>If it was your last seed, there is nothing left to sow on with.</source>
        <translation>Si c’était votre dernière graine, il ne reste rien à ressemer.</translation>
    </message>
    <message>
        <source>You then move again.</source>
        <translation>Vous rejouez ensuite.</translation>
    </message>
    <message>
        <source>Your turn then goes on as usual, with any other capture or further lap that is due.</source>
        <translation>Votre tour se poursuit ensuite normalement, avec toute autre prise ou tout autre semis qui s’impose.</translation>
    </message>
    <message>
        <source>Then pick up whatever lies where your last seed fell, even a single seed, and sow on.</source>
        <translation>Ramassez ensuite ce qui se trouve là où votre dernière graine est tombée, même une graine seule, et continuez à semer.</translation>
    </message>
    <message>
        <source>Then, if the pit after your last seed holds seeds, pick them up and sow on.</source>
        <translation>Ensuite, si le trou qui suit votre dernière graine contient des graines, ramassez-les et continuez à semer.</translation>
    </message>
    <message>
        <source>Then pick up the first occupied pit after the last one captured, and sow on.</source>
        <translation>Ramassez ensuite le premier trou occupé après le dernier trou pris, et continuez à semer.</translation>
    </message>
    <message>
        <source>That ends your turn.</source>
        <translation>Cela met fin à votre tour.</translation>
    </message>
    <message>
        <source>If there is nothing to capture, treat it as any other last seed.</source>
        <translation>S’il n’y a rien à prendre, faites comme pour toute autre dernière graine.</translation>
    </message>
    <message>
        <source>None of this happens if there is nothing to capture.</source>
        <translation>Rien de cela n’a lieu s’il n’y a rien à prendre.</translation>
    </message>
    <message>
        <source>If the pit before that one %1, it is captured too, and so on backwards for as long as the same is true.</source>
        <translation>Si le trou précédent %1, il est pris aussi, et ainsi de suite en remontant, tant qu’il en va de même.</translation>
    </message>
    <message>
        <source>If the pit after that one %1, it is captured too, and so on forwards for as long as the same is true.</source>
        <translation>Si le trou suivant %1, il est pris aussi, et ainsi de suite, tant qu’il en va de même.</translation>
    </message>
    <message>
        <source>Such a capture may take every seed that your opponent has.</source>
        <translation>Une telle prise peut emporter toutes les graines de l’adversaire.</translation>
    </message>
    <message>
        <source>You may not play a move that would capture all your opponent&apos;s seeds in this way.</source>
        <translation>Vous ne pouvez pas jouer un coup qui prendrait ainsi toutes les graines de l’adversaire.</translation>
    </message>
    <message>
        <source>If this would take all your opponent&apos;s seeds, you may play the move, but it captures nothing.</source>
        <translation>Si cela devait prendre toutes les graines de l’adversaire, le coup est permis, mais il ne prend rien.</translation>
    </message>
    <message>
        <source>An end pit can be captured like any other, but it never counts as the pit in between.</source>
        <translation>Un trou de bout peut être pris comme un autre, mais il ne compte jamais comme trou intermédiaire.</translation>
    </message>
    <message>
        <source>If the same seed could make more than one of these captures, it makes only the first.</source>
        <translation>Si une même graine peut faire plusieurs de ces prises, elle ne fait que la première.</translation>
    </message>
    <message>
        <source>An end pit that still has its %1 cannot be captured until it holds at least %2 as well.</source>
        <translation>Un trou de bout qui a encore son %1 ne peut être pris que s’il contient aussi au moins %2.</translation>
    </message>
    <message>
        <source>When a capture leaves no more than %1 in play, whoever gets that capture takes the rest as well.</source>
        <translation>Quand une prise laisse au plus %1 en jeu, celui à qui elle revient prend aussi le reste.</translation>
    </message>
    <message>
        <source>When you claim a pit, its seeds go to your store, and so does every seed that either player sows into it afterwards.</source>
        <translation>Quand vous conquérez un trou, ses graines vont dans votre grenier, de même que toute graine que l’un ou l’autre joueur y sème ensuite.</translation>
    </message>
    <message>
        <source>Both players go on sowing into a pit that has been claimed, and the seeds in it belong to its claimant when play stops.</source>
        <translation>Les deux joueurs continuent de semer dans un trou conquis, et ses graines reviennent à celui qui l’a conquis quand le jeu s’arrête.</translation>
    </message>
    <message>
        <source>Nobody may pick it up to sow, and only a capture that names such a pit can take from it.</source>
        <translation>Personne ne peut le ramasser pour semer, et seule une prise qui mentionne un tel trou peut y puiser.</translation>
    </message>
    <message>
        <source>Nobody may pick it up to sow, or capture from it.</source>
        <translation>Personne ne peut le ramasser pour semer, ni y faire de prise.</translation>
    </message>
    <message>
        <source>If you would have to sow on from it, your turn ends instead.</source>
        <translation>Si vous deviez en repartir, votre tour s’achève.</translation>
    </message>
    <message>
        <source>Once you have claimed %1, you cannot claim another.</source>
        <translation>Une fois que vous avez conquis %1, vous ne pouvez plus en conquérir.</translation>
    </message>
    <message>
        <source>You cannot claim a pit that has the same place in its row as one already claimed: if the second pit of one player&apos;s row is claimed, the second of the other&apos;s cannot be.</source>
        <translation>Vous ne pouvez pas conquérir un trou qui occupe dans sa rangée la même place qu’un trou déjà conquis&#xa0;: si le deuxième trou d’un joueur est conquis, le deuxième de l’autre ne peut pas l’être.</translation>
    </message>
    <message>
        <source>An end pit cannot be claimed.</source>
        <translation>Un trou de bout ne peut pas être conquis.</translation>
    </message>
    <message>
        <source>an even number of seeds</source>
        <translation>un nombre pair de graines</translation>
    </message>
    <message>
        <source>an odd number of seeds</source>
        <translation>un nombre impair de graines</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactement %1</translation>
    </message>
    <message>
        <source>between %1 and %2 seeds</source>
        <translation>entre %1 et %2 graines</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 est vide</translation>
    </message>
    <message>
        <source>%1 holds seeds</source>
        <translation>%1 contient des graines</translation>
    </message>
    <message>
        <source>%1 is empty or holds %2</source>
        <translation>%1 est vide ou contient %2</translation>
    </message>
    <message>
        <source>%1 holds %2</source>
        <translation>%1 contient %2</translation>
    </message>
    <message>
        <source>the player whose turn it is</source>
        <translation>le joueur qui a le trait</translation>
    </message>
    <message>
        <source>the player whose turn it is not</source>
        <translation>le joueur qui n’a pas le trait</translation>
    </message>
    <message>
        <source>the player with no seeds</source>
        <translation>le joueur sans graines</translation>
    </message>
    <message>
        <source>the player who still has seeds</source>
        <translation>le joueur qui a encore des graines</translation>
    </message>
    <message>
        <source>that player</source>
        <translation>ce joueur</translation>
    </message>
    <message>
        <source>the other player</source>
        <translation>l’autre joueur</translation>
    </message>
    <message>
        <source>Then %1 takes all the seeds left on the board.</source>
        <translation>Dans ce cas, %1 prend toutes les graines restées sur le plateau.</translation>
    </message>
    <message>
        <source>Each player then takes the seeds left on their own side.</source>
        <translation>Chaque joueur prend alors les graines restées dans son camp.</translation>
    </message>
    <message>
        <source>The seeds left on the board then go to whoever captured last, or to the player who started if nobody has captured.</source>
        <translation>Les graines restées sur le plateau vont alors à l’auteur de la dernière prise, ou à celui qui a commencé si personne n’a rien pris.</translation>
    </message>
    <message>
        <source>The seeds left on the board count for nobody.</source>
        <translation>Les graines restées sur le plateau ne comptent pour personne.</translation>
    </message>
    <message>
        <source>Then %1 loses.</source>
        <translation>Dans ce cas, %1 perd.</translation>
    </message>
    <message>
        <source>Then %1 wins.</source>
        <translation>Dans ce cas, %1 gagne.</translation>
    </message>
    <message>
        <source>The game is then a draw.</source>
        <translation>La partie est alors nulle.</translation>
    </message>
    <message>
        <source>Play stops as soon as a move leaves either player with no seeds on their side.</source>
        <translation>Le jeu s’arrête dès qu’un coup laisse l’un des joueurs sans graines dans son camp.</translation>
    </message>
    <message>
        <source>Play stops when the player whose turn it is has no move.</source>
        <translation>Le jeu s’arrête quand le joueur qui a le trait ne peut pas jouer.</translation>
    </message>
    <message>
        <source>Play stops when neither player has a move.</source>
        <translation>Le jeu s’arrête quand aucun des deux joueurs ne peut jouer.</translation>
    </message>
    <message>
        <source>Play stops when one player has no seeds and the other has no move.</source>
        <translation>Le jeu s’arrête quand un joueur n’a plus de graines et que l’autre ne peut pas jouer.</translation>
    </message>
    <message>
        <source>Play stops when a player must refill their side, and the two stores together hold too few seeds for it.</source>
        <translation>Le jeu s’arrête quand un joueur doit regarnir son camp et que les deux greniers réunis n’y suffisent pas.</translation>
    </message>
    <message>
        <source>Play stops as soon as a player has won more than half of the seeds.</source>
        <translation>Le jeu s’arrête dès qu’un joueur a gagné plus de la moitié des graines.</translation>
    </message>
    <message>
        <source>The seeds in a claimed pit, though, go to whoever claimed it.</source>
        <translation>Les graines d’un trou conquis vont toutefois à celui qui l’a conquis.</translation>
    </message>
    <message>
        <source>If you have no move on your turn, you lose.</source>
        <translation>Si vous ne pouvez pas jouer à votre tour, vous perdez.</translation>
    </message>
    <message>
        <source>If you have no move on your turn, you win.</source>
        <translation>Si vous ne pouvez pas jouer à votre tour, vous gagnez.</translation>
    </message>
    <message>
        <source>As soon as any move leaves your side without seeds, you lose.</source>
        <translation>Dès qu’un coup laisse votre camp sans graines, vous perdez.</translation>
    </message>
    <message>
        <source>As soon as any move leaves your side without seeds, you win.</source>
        <translation>Dès qu’un coup laisse votre camp sans graines, vous gagnez.</translation>
    </message>
    <message>
        <source>You win at once if, in a single move, you capture at both ends of your inner row.</source>
        <translation>Vous gagnez aussitôt si, en un seul coup, vous faites une prise à chaque bout de votre rangée intérieure.</translation>
    </message>
    <message>
        <source>Play stops when the %1 has been captured from each end pit.</source>
        <translation>Le jeu s’arrête quand chaque trou de bout a perdu son %1.</translation>
    </message>
    <message>
        <source>Play stops when no pit holds more than one seed.</source>
        <translation>Le jeu s’arrête quand aucun trou ne contient plus d’une graine.</translation>
    </message>
    <message>
        <source>Play stops when the board is down to %1 or fewer.</source>
        <translation>Le jeu s’arrête quand il reste au plus %1 sur le plateau.</translation>
    </message>
    <message>
        <source>Seeds in claimed pits do not count for this.</source>
        <translation>Les graines des trous conquis ne comptent pas ici.</translation>
    </message>
    <message>
        <source>That takes %1.</source>
        <translation>Il en faut donc %1.</translation>
    </message>
    <message>
        <source>If both sides are emptied together, this applies to the player whose turn comes next.</source>
        <translation>Si les deux camps se vident ensemble, cela vaut pour le joueur qui aurait le trait.</translation>
    </message>
    <message>
        <source>If you have no move, you pass, and you play again as soon as you can.</source>
        <translation>Si vous ne pouvez pas jouer, vous passez, et vous rejouez dès que possible.</translation>
    </message>
    <message>
        <source>If you have no seeds on your turn, you pass.</source>
        <translation>Si vous n’avez pas de graines à votre tour, vous passez.</translation>
    </message>
    <message>
        <source>If your side is empty on your turn, refill it with one seed from your store in each pit, and play on.</source>
        <translation>Si votre camp est vide à votre tour, regarnissez-le d’une graine de votre grenier par trou, et jouez.</translation>
    </message>
    <message>
        <source>If you have too few, borrow from your opponent&apos;s store; the loan is repaid when the seeds are counted.</source>
        <translation>S’il vous en manque, empruntez au grenier adverse&#xa0;; l’emprunt est remboursé au décompte.</translation>
    </message>
    <message>
        <source>When you take what is left on your side, the end pit on your right goes with it.</source>
        <translation>Quand vous prenez ce qui reste dans votre camp, le trou de bout à votre droite vous revient aussi.</translation>
    </message>
    <message>
        <source>When you take what is left on your side, the end pit on your left goes with it.</source>
        <translation>Quand vous prenez ce qui reste dans votre camp, le trou de bout à votre gauche vous revient aussi.</translation>
    </message>
    <message>
        <source>The stores are then counted, and whoever has more wins the round.</source>
        <translation>On compte alors les greniers, et celui qui a le plus gagne la manche.</translation>
    </message>
    <message>
        <source>Unless that has decided the game, whoever has more seeds in store wins, and equal stores are a draw.</source>
        <translation>Si cela n’a pas décidé de la partie, celui qui a le plus de graines au grenier gagne&#xa0;; à égalité, elle est nulle.</translation>
    </message>
    <message>
        <source>Whoever then has more seeds in store wins. If the stores are equal, the game is a draw.</source>
        <translation>Celui qui a alors le plus de graines au grenier gagne. À égalité, la partie est nulle.</translation>
    </message>
    <message>
        <source>Your aim is to leave your opponent with nothing to play.</source>
        <translation>Votre but est de ne plus rien laisser à jouer à l’adversaire.</translation>
    </message>
    <message>
        <source>Your aim is to be the first with nothing left to play.</source>
        <translation>Votre but est d’être le premier à n’avoir plus rien à jouer.</translation>
    </message>
    <message>
        <source>The game is a match of several rounds. Your aim in each is to win more seeds than your opponent, and so gain ground for the next.</source>
        <translation>La partie est un match en plusieurs manches. Dans chacune, votre but est de gagner plus de graines que l’adversaire, pour prendre l’avantage dans la suivante.</translation>
    </message>
    <message>
        <source>Your aim is to win more seeds than your opponent.</source>
        <translation>Votre but est de gagner plus de graines que l’adversaire.</translation>
    </message>
    <message>
        <source>If your opponent has no seeds, you must feed them: choose a move that sows at least one seed on their side.</source>
        <translation>Si l’adversaire n’a plus de graines, vous devez le nourrir&#xa0;: choisissez un coup qui sème au moins une graine dans son camp.</translation>
    </message>
    <message>
        <source>If your opponent has no seeds, you must feed them: choose a move that ends with seeds on their side, or with none left on yours.</source>
        <translation>Si l’adversaire n’a plus de graines, vous devez le nourrir&#xa0;: choisissez un coup qui, une fois fini, laisse des graines dans son camp, ou n’en laisse plus dans le vôtre.</translation>
    </message>
    <message>
        <source>If no move does so, you may play any.</source>
        <translation>Si aucun coup ne le permet, jouez celui que vous voulez.</translation>
    </message>
    <message>
        <source>If you cannot, you have no move.</source>
        <translation>Si c’est impossible, vous ne pouvez pas jouer.</translation>
    </message>
    <message>
        <source>If two of these happen at once, follow the one that is given first.</source>
        <translation>Si deux de ces cas se présentent à la fois, suivez celui qui est donné en premier.</translation>
    </message>
    <message>
        <source>This program sets these limits so that every game comes to an end.</source>
        <translation>Ce programme fixe ces limites pour que toute partie ait une fin.</translation>
    </message>
    <message>
        <source>Play stops if a position comes round again.</source>
        <translation>Le jeu s’arrête si une position se répète.</translation>
    </message>
    <message>
        <source>Play stops if the same position occurs %1 times.</source>
        <translation>Le jeu s’arrête si la même position se présente %1 fois.</translation>
    </message>
    <message>
        <source>A move that is still going after %1 laps stops there, and the turn ends.</source>
        <translation>Un coup qui dure encore après %1 semis s’arrête là, et le tour s’achève.</translation>
    </message>
    <message>
        <source>A move that would still be going after %1 laps is not allowed.</source>
        <translation>Un coup qui durerait encore après %1 semis est interdit.</translation>
    </message>
    <message>
        <source>A move that is still going after %1 laps draws the game.</source>
        <translation>Un coup qui dure encore après %1 semis rend la partie nulle.</translation>
    </message>
    <message>
        <source>A move that is still going after %1 laps loses the game.</source>
        <translation>Un coup qui dure encore après %1 semis fait perdre la partie.</translation>
    </message>
    <message>
        <source>Play also stops if both players have seeds, but the one whose turn it is has no legal move.</source>
        <translation>Le jeu s’arrête aussi quand les deux joueurs ont des graines, mais que celui qui a le trait n’a aucun coup permis.</translation>
    </message>
    <message>
        <source>A match stops after %1 rounds, and whoever is then ahead wins.</source>
        <translation>Un match s’arrête après %1 manches, et celui qui mène alors gagne.</translation>
    </message>
    <message>
        <source>On your turn, choose %1, and pick up all its seeds.</source>
        <translation>À votre tour, choisissez %1, et ramassez toutes ses graines.</translation>
    </message>
    <message>
        <source>The seeds of an end pit are never picked up.</source>
        <translation>On ne ramasse jamais les graines d’un trou de bout.</translation>
    </message>
    <message>
        <source>Only if there is no such pit may you choose %1.</source>
        <translation>C’est seulement à défaut d’un tel trou que vous pouvez choisir %1.</translation>
    </message>
    <message>
        <source>Failing that too, you may choose %1.</source>
        <translation>À défaut encore, vous pouvez choisir %1.</translation>
    </message>
    <message>
        <source>You may not move a single seed into %1.</source>
        <translation>Vous ne pouvez pas jouer une graine seule dans %1.</translation>
    </message>
    <message>
        <source>You may not choose %1 if its last seed would fall in %2.</source>
        <translation>Vous ne pouvez pas choisir %1 si sa dernière graine doit tomber dans %2.</translation>
    </message>
    <message>
        <source>%1, on either side of the board</source>
        <translation>%1, dans l’un ou l’autre camp</translation>
    </message>
    <message>
        <source>Once a move has been made there is no choice: you must take the first such pit after the one in which the last move ended.</source>
        <translation>Dès qu’un coup a été joué, vous n’avez plus le choix&#xa0;: vous devez prendre le premier de ces trous après celui où le dernier coup s’est achevé.</translation>
    </message>
    <message>
        <source>After a move that ended in a store, the choice is free again.</source>
        <translation>Après un coup achevé dans un grenier, le choix redevient libre.</translation>
    </message>
    <message>
        <source>If your opponent&apos;s last move crossed to your side with its very first seed, you may not move a single seed straight back into the pit where that move began.</source>
        <translation>Si le dernier coup adverse est entré dans votre camp dès sa première graine, vous ne pouvez pas renvoyer une graine seule dans le trou d’où il est parti.</translation>
    </message>
    <message>
        <source>When you have only one seed left, it may instead step one row forwards on your side, provided that your opponent has a seed in the same column.</source>
        <translation>Quand vous n’avez plus qu’une graine, elle peut aussi avancer d’une rangée dans votre camp, pourvu que l’adversaire ait une graine dans la même colonne.</translation>
    </message>
    <message>
        <source>After that, until you next capture</source>
        <translation>Ensuite, jusqu’à votre prochaine prise</translation>
    </message>
    <message>
        <source>Until you have made your first capture</source>
        <translation>Jusqu’à votre première prise</translation>
    </message>
    <message>
        <source>After that, until %1 more of your moves have captured</source>
        <translation>Ensuite, jusqu’à ce que %1 autres de vos coups aient fait une prise</translation>
    </message>
    <message>
        <source>Until %1 of your moves have captured</source>
        <translation>Jusqu’à ce que %1 de vos coups aient fait une prise</translation>
    </message>
    <message>
        <source>On your turn after that</source>
        <translation>À votre tour suivant</translation>
    </message>
    <message>
        <source>On your first turn</source>
        <translation>À votre premier tour</translation>
    </message>
    <message>
        <source>On your %1 turns after that</source>
        <translation>À vos %1 tours suivants</translation>
    </message>
    <message>
        <source>On your first %1 turns</source>
        <translation>À vos %1 premiers tours</translation>
    </message>
    <message>
        <source>%1, play is different.</source>
        <translation>%1, le jeu est différent.</translation>
    </message>
    <message>
        <source>%1, if you are the player who starts, play is different.</source>
        <translation>%1, si c’est vous qui commencez, le jeu est différent.</translation>
    </message>
    <message>
        <source>%1, if you move second, play is different.</source>
        <translation>%1, si vous jouez en second, le jeu est différent.</translation>
    </message>
    <message>
        <source>You must choose %1.</source>
        <translation>Vous devez choisir %1.</translation>
    </message>
    <message>
        <source>The usual rules for choosing a pit do not apply.</source>
        <translation>Les règles habituelles du choix d’un trou ne s’appliquent pas.</translation>
    </message>
    <message>
        <source>You cannot choose to stop.</source>
        <translation>Vous ne pouvez pas choisir de vous arrêter.</translation>
    </message>
    <message>
        <source>There is no other way to capture at this stage.</source>
        <translation>Il n’y a pas d’autre prise à ce stade.</translation>
    </message>
    <message>
        <source>Play as usual.</source>
        <translation>Jouez comme d’habitude.</translation>
    </message>
    <message>
        <source>Every round opens in this way.</source>
        <translation>Chaque manche s’ouvre de cette façon.</translation>
    </message>
    <message>
        <source>starting from the left of the nearest row</source>
        <translation>en partant de la gauche de la rangée la plus proche</translation>
    </message>
    <message>
        <source>starting from the centre of the middle row</source>
        <translation>en partant du centre de la rangée du milieu</translation>
    </message>
    <message>
        <source>starting from the left</source>
        <translation>en partant de la gauche</translation>
    </message>
    <message>
        <source>starting from the right</source>
        <translation>en partant de la droite</translation>
    </message>
    <message>
        <source>The players take it in turns to start a round.</source>
        <translation>Les joueurs commencent les manches à tour de rôle.</translation>
    </message>
    <message>
        <source>After each round, fill your pits again from your store with %1 each, %2.</source>
        <translation>Après chaque manche, regarnissez vos trous avec votre grenier, à raison de %1 par trou, %2.</translation>
    </message>
    <message>
        <source>Any pit that you cannot fill is closed for that round, and both players pass over it.</source>
        <translation>Tout trou que vous ne pouvez pas remplir est fermé pour la manche, et les deux joueurs le sautent.</translation>
    </message>
    <message>
        <source>Seeds left over stay in your store.</source>
        <translation>Les graines en trop restent dans votre grenier.</translation>
    </message>
    <message>
        <source>The winner of a round starts the next. After a tie, the player who did not start it does.</source>
        <translation>Le gagnant d’une manche commence la suivante. En cas d’égalité, c’est celui qui ne l’avait pas commencée.</translation>
    </message>
    <message>
        <source>If you cannot fill even one pit, you lose the match.</source>
        <translation>Si vous ne pouvez pas remplir un seul trou, vous perdez le match.</translation>
    </message>
    <message>
        <source>After each round, every pit is filled again with %1, and the winner owns as many pits as their winnings would fill.</source>
        <translation>Après chaque manche, on remet %1 dans chaque trou, et le gagnant possède autant de trous que ses gains en rempliraient.</translation>
    </message>
    <message>
        <source>Seeds left over earn nothing.</source>
        <translation>Les graines en trop ne rapportent rien.</translation>
    </message>
    <message>
        <source>Seeds left over count as one more pit if they fill more than half of it.</source>
        <translation>Les graines en trop valent un trou de plus si elles en remplissent plus de la moitié.</translation>
    </message>
    <message>
        <source>The extra pits come from the loser&apos;s side, %1 as the loser sees it, and are part of the winner&apos;s side for the next round.</source>
        <translation>Les trous gagnés sont pris dans le camp du perdant, %1 de son point de vue, et font partie du camp du gagnant pour la manche suivante.</translation>
    </message>
    <message>
        <source>You win the match when you own every pit.</source>
        <translation>Vous gagnez le match quand vous possédez tous les trous.</translation>
    </message>
    <message>
        <source>You win the match when you own at least %1.</source>
        <translation>Vous gagnez le match quand vous possédez au moins %1.</translation>
    </message>
    <message>
        <source>If you end a round with less than half of the total, you make up the difference by selling pits, %1: one for every %2 that you lack, and half a pit for any remainder.</source>
        <translation>Si vous finissez une manche avec moins de la moitié du total, vous comblez l’écart en vendant des trous, %1&#xa0;: un par tranche de %2 qui vous manque, et un demi-trou pour tout reste.</translation>
    </message>
    <message>
        <source>Any pits that you had bought go back first. The board is then set out as at the start.</source>
        <translation>Les trous que vous aviez achetés sont rendus d’abord. Le plateau est ensuite garni comme au départ.</translation>
    </message>
    <message>
        <source>You still play from a pit that you have sold. But when each player takes what is left on their side, its seeds go to the buyer; from a half-sold pit, half of them do, rounded down.</source>
        <translation>Vous jouez toujours un trou que vous avez vendu. Mais quand chacun prend ce qui reste dans son camp, ses graines vont à l’acheteur&#xa0;; pour un trou à demi vendu, la moitié, arrondie par défaut.</translation>
    </message>
    <message>
        <source>You lose the match once you have sold %1.</source>
        <translation>Vous perdez le match dès que vous avez vendu %1.</translation>
    </message>
    <message>
        <source>clockwise</source>
        <translation>dans le sens horaire</translation>
    </message>
    <message>
        <source>anticlockwise</source>
        <translation>dans le sens antihoraire</translation>
    </message>
    <message>
        <source>along your track</source>
        <translation>le long de votre parcours</translation>
    </message>
    <message>
        <source>along its mirror image</source>
        <translation>le long de son reflet</translation>
    </message>
    <message>
        <source>backwards along the track</source>
        <translation>à rebours du parcours</translation>
    </message>
    <message>
        <source>Sow the seeds one at a time into the pits that follow, going %1.</source>
        <translation>Semez les graines une à une dans les trous suivants, %1.</translation>
    </message>
    <message>
        <source>You choose the direction for each move.</source>
        <translation>Vous choisissez le sens à chaque coup.</translation>
    </message>
    <message>
        <source>If you start from %1, you must go %2.</source>
        <translation>En partant depuis %1, vous devez semer %2.</translation>
    </message>
    <message>
        <source>From a pit that is both, you choose.</source>
        <translation>Depuis un trou qui est l’un et l’autre, vous choisissez.</translation>
    </message>
    <message>
        <source>From any other pit, you choose.</source>
        <translation>Depuis tout autre trou, vous choisissez.</translation>
    </message>
    <message>
        <source>The first time that you have this choice, you make it for good; your opponent chooses separately.</source>
        <translation>La première fois que ce choix s’offre à vous, vous le faites pour de bon&#xa0;; l’adversaire choisit de son côté.</translation>
    </message>
    <message>
        <source>The first player to have this choice makes it for both, and for good.</source>
        <translation>Le premier joueur à qui ce choix s’offre le fait pour les deux, et pour de bon.</translation>
    </message>
    <message>
        <source>The choice is made afresh in each round.</source>
        <translation>Ce choix est refait à chaque manche.</translation>
    </message>
    <message>
        <source>The direction holds for the whole move.</source>
        <translation>Le sens vaut pour tout le coup.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap, and you go on, lap after lap, until a last seed falls in an empty pit.</source>
        <translation>Vous enchaînez ainsi semis après semis, jusqu’à ce qu’une dernière graine tombe dans un trou vide.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap, and you go on for as long as that happens.</source>
        <translation>Vous enchaînez ainsi les semis tant que cela se produit.</translation>
    </message>
    <message>
        <source>You never sow on from a pit that was empty.</source>
        <translation>On ne repart jamais d’un trou qui était vide.</translation>
    </message>
    <message>
        <source>You never sow on from an end pit.</source>
        <translation>On ne repart jamais d’un trou de bout.</translation>
    </message>
    <message>
        <source>When your last seed has fallen, pick up all the seeds in the next pit and sow on from there.</source>
        <translation>Une fois votre dernière graine tombée, ramassez toutes les graines du trou suivant et continuez à semer.</translation>
    </message>
    <message>
        <source>If %1, pick up all the seeds in the next pit and sow on from there.</source>
        <translation>Si %1, ramassez toutes les graines du trou suivant et continuez à semer.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. You cannot sow on when the next pit is empty.</source>
        <translation>Vous enchaînez ainsi les semis. Vous ne pouvez pas continuer quand le trou suivant est vide.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. You cannot sow on when the next pit is empty, or is an end pit.</source>
        <translation>Vous enchaînez ainsi les semis. Vous ne pouvez pas continuer quand le trou suivant est vide, ou est un trou de bout.</translation>
    </message>
    <message>
        <source>A move is a single sowing, or lap, unless a capture carries it on.</source>
        <translation>Un coup se compose d’un seul semis, sauf si une prise le prolonge.</translation>
    </message>
    <message>
        <source>If the last seed captures, follow the rule for that capture instead.</source>
        <translation>Si la dernière graine fait une prise, suivez plutôt la règle de cette prise.</translation>
    </message>
    <message>
        <source>If %1, pick up all the seeds where it fell and sow on from there.</source>
        <translation>Si %1, ramassez toutes les graines du trou où elle est tombée et continuez à semer.</translation>
    </message>
    <message>
        <source>A move is a single sowing: you never pick up a second pit.</source>
        <translation>Un coup se compose d’un seul semis&#xa0;: vous ne ramassez jamais de second trou.</translation>
    </message>
    <message>
        <source>If you have enough seeds to go right round, sow into the pit that you emptied like any other.</source>
        <translation>Si vous avez assez de graines pour faire un tour complet, semez dans le trou de départ comme dans les autres.</translation>
    </message>
    <message>
        <source>If you have enough seeds to go right round, pass over the pit that you emptied.</source>
        <translation>Si vous avez assez de graines pour faire un tour complet, sautez le trou de départ.</translation>
    </message>
    <message>
        <source>Whenever you sow, the first seed goes back into the pit that you emptied. A single seed, though, moves on to the next pit.</source>
        <translation>À chaque semis, la première graine retourne dans le trou de départ. Une graine seule, toutefois, passe au trou suivant.</translation>
    </message>
    <message>
        <source>Whenever you sow, the first seed goes back into the pit that you emptied, even if it is the only one.</source>
        <translation>À chaque semis, la première graine retourne dans le trou de départ, même si elle est seule.</translation>
    </message>
    <message>
        <source>Players call a pit with so many seeds “%1”.</source>
        <translation>Les joueurs appellent «&#xa0;%1&#xa0;» un trou aussi garni.</translation>
    </message>
    <message>
        <source>When you are due to sow on from %1, you may choose to end your turn instead.</source>
        <translation>Quand vous devriez repartir depuis %1, vous pouvez choisir de finir votre tour.</translation>
    </message>
    <message>
        <source>Whenever you sow from %1, you may go the other way, but only if the last of those seeds then captures.</source>
        <translation>Chaque fois que vous semez depuis %1, vous pouvez aller en sens inverse, mais seulement si la dernière de ces graines fait alors une prise.</translation>
    </message>
    <message>
        <source>After that, sowing goes the usual way again.</source>
        <translation>Ensuite, le semis reprend son sens habituel.</translation>
    </message>
    <message>
        <source>Leave %1 empty.</source>
        <translation>Laissez %1 vide.</translation>
    </message>
    <message>
        <source>Put %1 in each pit of %2.</source>
        <translation>Mettez %1 dans chaque trou de %2.</translation>
    </message>
    <message>
        <source>Put %1 in each of the %2 on the left of %3, and leave the rest of it empty.</source>
        <translation>Mettez %1 dans chacun des %2 de gauche de %3, et laissez les autres vides.</translation>
    </message>
    <message>
        <source>Put %1 in each of the %2 on the right of %3, and leave the rest of it empty.</source>
        <translation>Mettez %1 dans chacun des %2 de droite de %3, et laissez les autres vides.</translation>
    </message>
    <message>
        <source>From left to right, put %1 seeds in the pits of %2.</source>
        <translation>De gauche à droite, mettez %1 graines dans les trous de %2.</translation>
    </message>
    <message>
        <source>The pits from %1 to %2 begin with %3 seeds.</source>
        <translation>Les trous de %1 à %2 contiennent au départ %3 graines.</translation>
    </message>
    <message>
        <source>Your opponent does the same, from their side of the board.</source>
        <translation>Votre adversaire fait de même, de son côté du plateau.</translation>
    </message>
    <message>
        <source>Each player has %1.</source>
        <translation>Chaque joueur a %1.</translation>
    </message>
    <message>
        <source>South has %1, and North has %2.</source>
        <translation>Sud a %1, et Nord %2.</translation>
    </message>
    <message>
        <source>Before play, lay yours out on your side in any way you like.</source>
        <translation>Avant de jouer, disposez les vôtres dans votre camp comme bon vous semble.</translation>
    </message>
    <message>
        <source>South lays out first, and then North.</source>
        <translation>Sud dispose les siennes d’abord, puis Nord.</translation>
    </message>
    <message>
        <source>Put %1 in each pit of the two rows.</source>
        <translation>Mettez %1 dans chaque trou des deux rangées.</translation>
    </message>
    <message>
        <source>To begin, each player sows the pit furthest from their own store, so that its last seed falls in the store.</source>
        <translation>Pour commencer, chaque joueur sème le trou le plus éloigné de son grenier, si bien que la dernière graine tombe dans le grenier.</translation>
    </message>
    <message>
        <source>When both have stopped, whoever stopped first moves, and from then on the players take turns.</source>
        <translation>Quand tous deux se sont arrêtés, celui qui s’est arrêté le premier joue, puis chacun joue à son tour.</translation>
    </message>
    <message>
        <source>Only the first round begins with a race.</source>
        <translation>Seule la première manche commence par une course.</translation>
    </message>
    <message>
        <source>Put %1 in each pit.</source>
        <translation>Mettez %1 dans chaque trou.</translation>
    </message>
    <message>
        <source>Put one %1 in each end pit: it is never sown, and is worth %2 to whoever captures that pit.</source>
        <translation>Mettez un %1 dans chaque trou de bout&#xa0;: il n’est jamais semé, et vaut %2 pour qui prend ce trou.</translation>
    </message>
    <message>
        <source>%1 begins with %2 in store.</source>
        <translation>%1 commence avec %2 dans son grenier.</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>in %1 (other than the two at its ends)</source>
        <translation>de %1 (sauf ceux des deux bouts)</translation>
    </message>
    <message>
        <source>at the far left of %1</source>
        <translation>tout à gauche de %1</translation>
    </message>
    <message>
        <source>at the far right of %1</source>
        <translation>tout à droite de %1</translation>
    </message>
    <message>
        <source>in %1 (other than the one on your far right)</source>
        <translation>de %1 (sauf le plus à votre droite)</translation>
    </message>
    <message>
        <source>in %1 (other than the one on your far left)</source>
        <translation>de %1 (sauf le plus à votre gauche)</translation>
    </message>
    <message>
        <source>among the %1 on your left in %2</source>
        <translation>parmi les %1 à votre gauche dans %2</translation>
    </message>
    <message>
        <source>among the %1 on your right in %2</source>
        <translation>parmi les %1 à votre droite dans %2</translation>
    </message>
    <message>
        <source>among your %1 leftmost</source>
        <translation>parmi vos %1 les plus à gauche</translation>
    </message>
    <message>
        <source>among your %1 rightmost</source>
        <translation>parmi vos %1 les plus à droite</translation>
    </message>
    <message>
        <source>in the %1 columns on your left, on either side of the board</source>
        <translation>des %1 colonnes à votre gauche, dans l’un ou l’autre camp</translation>
    </message>
    <message>
        <source>in the %1 columns on your right, on either side of the board</source>
        <translation>des %1 colonnes à votre droite, dans l’un ou l’autre camp</translation>
    </message>
    <message>
        <source>one of your %1 leftmost pits</source>
        <translation>l’un de vos %1 trous les plus à gauche</translation>
    </message>
    <message>
        <source>one of your %1 rightmost pits</source>
        <translation>l’un de vos %1 trous les plus à droite</translation>
    </message>
    <message>
        <source>the leftmost pit of %1</source>
        <translation>le trou le plus à gauche de %1</translation>
    </message>
    <message>
        <source>the rightmost pit of %1</source>
        <translation>le trou le plus à droite de %1</translation>
    </message>
    <message>
        <source>marked %1</source>
        <translation>marqué %1</translation>
    </message>
    <message>
        <source>marked %1 (for North, %2)</source>
        <translation>marqué %1 (pour Nord, %2)</translation>
    </message>
    <message>
        <source>at either end of %1</source>
        <translation>à l’un des deux bouts de %1</translation>
    </message>
    <message>
        <source>your row</source>
        <translation>votre rangée</translation>
    </message>
    <message>
        <source>your opponent&apos;s row</source>
        <translation>la rangée adverse</translation>
    </message>
    <message>
        <source>your inner row</source>
        <translation>votre rangée intérieure</translation>
    </message>
    <message>
        <source>your opponent&apos;s inner row</source>
        <translation>la rangée intérieure adverse</translation>
    </message>
    <message>
        <source>your outer row</source>
        <translation>votre rangée extérieure</translation>
    </message>
    <message>
        <source>your opponent&apos;s outer row</source>
        <translation>la rangée extérieure adverse</translation>
    </message>
    <message>
        <source>your middle row</source>
        <translation>votre rangée du milieu</translation>
    </message>
    <message>
        <source>your opponent&apos;s middle row</source>
        <translation>la rangée du milieu adverse</translation>
    </message>
    <message>
        <source>your row %1 from the centre</source>
        <translation>votre rangée %1 en partant du centre</translation>
    </message>
    <message>
        <source>your opponent&apos;s row %1 from the centre</source>
        <translation>la rangée adverse %1 en partant du centre</translation>
    </message>
    <message>
        <source>on your side</source>
        <translation>de votre camp</translation>
    </message>
    <message>
        <source>on your opponent&apos;s side</source>
        <translation>du camp adverse</translation>
    </message>
    <message>
        <source>an empty pit</source>
        <translation>un trou vide</translation>
    </message>
    <message>
        <source>a pit</source>
        <translation>un trou</translation>
    </message>
    <message>
        <source>%1 that is empty or holds %2</source>
        <translation>%1 qui est vide ou contient %2</translation>
    </message>
    <message>
        <source>%1 that holds %2</source>
        <translation>%1 qui contient %2</translation>
    </message>
    <message>
        <source>%1 brings %2 to %3</source>
        <translation>%1 porte %2 à %3</translation>
    </message>
    <message>
        <source>your last seed</source>
        <translation>votre dernière graine</translation>
    </message>
    <message>
        <source>Rule set</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>The two end pits of your front row are the kichwa, and the pits next to them the kimbi.</source>
        <translation>Les deux trous des bouts de votre rangée avant sont les kichwa, et leurs voisins les kimbi.</translation>
    </message>
    <message>
        <source>Put %1 in your house and two in each of the two pits to its right, and keep %2 in hand.</source>
        <translation>Mettez %1 dans votre maison et deux dans chacun des deux trous à sa droite, et gardez %2 en main.</translation>
    </message>
    <message>
        <source>Put one seed in each pit of your front row, and keep %1 in hand.</source>
        <translation>Mettez une graine dans chaque trou de votre rangée avant, et gardez %1 en main.</translation>
    </message>
    <message>
        <source>Put one seed in each pit of your front row but the two kichwa, and keep %1 in hand.</source>
        <translation>Mettez une graine dans chaque trou de votre rangée avant sauf les deux kichwa, et gardez %1 en main.</translation>
    </message>
    <message>
        <source>While you have seeds in hand, you must begin with a capture if you can; afterwards you need not.</source>
        <translation>Tant que vous avez des graines en main, vous devez commencer par une prise si vous le pouvez&#xa0;; ensuite, ce n’est plus obligatoire.</translation>
    </message>
    <message>
        <source>A move that does not begin with one is a takata. While you have seeds in hand it may still capture as it goes on, but never afterwards.</source>
        <translation>Un coup qui ne commence pas ainsi est un takata. Tant que vous avez des graines en main, il peut encore prendre en chemin, mais jamais ensuite.</translation>
    </message>
    <message>
        <source>Each such sowing is a lap. Your move ends when a last seed falls in an empty pit. The exceptions are below.</source>
        <translation>Vous enchaînez ainsi les semis. Votre coup s’achève quand une dernière graine tombe dans un trou vide. Les exceptions suivent.</translation>
    </message>
    <message>
        <source>If you cannot capture, add your seed, pick up that pit and sow it either way.</source>
        <translation>Si vous ne pouvez pas prendre, ajoutez votre graine, ramassez ce trou et semez-le dans un sens ou dans l’autre.</translation>
    </message>
    <message>
        <source>You may not choose your house while another front pit holds seeds.</source>
        <translation>Vous ne pouvez pas choisir votre maison tant qu’un autre trou avant contient des graines.</translation>
    </message>
    <message>
        <source>A takata of namua may always start from a single seed.</source>
        <translation>Un takata de namua peut toujours partir d’une graine seule.</translation>
    </message>
    <message>
        <source>A takata of namua may start from a single seed only if no front pit but your house holds more.</source>
        <translation>Un takata de namua ne peut partir d’une graine seule que si aucun trou avant, hormis votre maison, n’en contient davantage.</translation>
    </message>
    <message>
        <source>After a capture at a kichwa or kimbi, start from that end of the row. Elsewhere, start from the end that keeps your direction.</source>
        <translation>Après une prise à un kichwa ou à un kimbi, partez de ce bout de la rangée. Ailleurs, partez du bout qui conserve votre sens.</translation>
    </message>
    <message>
        <source>Your house is gone for good, and is an ordinary pit, once it has been picked up or captured.</source>
        <translation>Votre maison disparaît pour de bon, et devient un trou ordinaire, dès qu’elle a été ramassée ou prise.</translation>
    </message>
    <message>
        <source>Your house is gone for good, and is an ordinary pit, once it has been picked up, taxed or captured.</source>
        <translation>Votre maison disparaît pour de bon, et devient un trou ordinaire, dès qu’elle a été ramassée, taxée ou prise.</translation>
    </message>
    <message>
        <source>If a last seed falls in your house with nothing to capture, you choose: stop, or pick up the house and sow on, which is called safari.</source>
        <translation>Si une dernière graine tombe dans votre maison sans rien à prendre, vous choisissez&#xa0;: vous arrêter, ou ramasser la maison et continuer à semer, ce qu’on appelle safari.</translation>
    </message>
    <message>
        <source>If a takata of namua has to start from a house of %1 or more, the house is taxed: add your seed, and then take out and sow only two.</source>
        <translation>Si un takata de namua doit partir d’une maison de %1 ou plus, la maison est taxée&#xa0;: ajoutez votre graine, puis n’en retirez et n’en semez que deux.</translation>
    </message>
    <message>
        <source>Begin each move by picking up a pit of yours that holds at least two seeds.</source>
        <translation>Commencez chaque coup en ramassant un de vos trous qui contient au moins deux graines.</translation>
    </message>
    <message>
        <source>The move begins with a capture if the last falls in an occupied front pit that faces seeds.</source>
        <translation>Le coup commence par une prise si la dernière tombe dans un trou avant occupé qui fait face à des graines.</translation>
    </message>
    <message>
        <source>In mtaji, a takata must start from your house if you still have it.</source>
        <translation>En mtaji, un takata doit partir de votre maison si vous l’avez encore.</translation>
    </message>
    <message>
        <source>The seeds are rearranged.</source>
        <translation>Les graines sont redisposées.</translation>
    </message>
    <message>
        <source>What was captured is left in %1.</source>
        <translation>Ce qui a été pris est laissé dans %1.</translation>
    </message>
    <message>
        <source>From %1 to %2: %3.</source>
        <translation>De %1 à %2&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 may now capture, or sow on.</source>
        <translation>%1 peut maintenant prendre, ou continuer à semer.</translation>
    </message>
    <message>
        <source>%1 marks %2.</source>
        <translation>%1 marque %2.</translation>
    </message>
    <message>
        <source>%1 turns the board round.</source>
        <translation>%1 retourne le plateau.</translation>
    </message>
    <message>
        <source>%1 leaves the board as it is.</source>
        <translation>%1 laisse le plateau tel quel.</translation>
    </message>
    <message>
        <source>%1 takes over %2.</source>
        <translation>%1 s’empare de %2.</translation>
    </message>
    <message>
        <source>It is the first to end there, so it takes nothing.</source>
        <translation>C’est la première à y finir&#xa0;: elle ne prend donc rien.</translation>
    </message>
    <message>
        <source>%1 is to move. After %2, the board is just as it is now.</source>
        <translation>%1 a le trait. Après %2, le plateau est exactement comme maintenant.</translation>
    </message>
    <message>
        <source>%1 is to move, and %2 would still be going after %3 laps.</source>
        <translation>%1 a le trait, et %2 continuerait encore après %3 semis.</translation>
    </message>
    <message>
        <source>This is a game for one. The board is a loop of %1 and a store.</source>
        <translation>Ce jeu se joue seul. Le plateau est une boucle de %1 et d’un grenier.</translation>
    </message>
    <message>
        <source>Your side is the left-hand half of both rows.</source>
        <translation>Votre camp est la moitié gauche des deux rangées.</translation>
    </message>
    <message>
        <source>At each end lies one more pit, and the one on your right is part of your side.</source>
        <translation>À chaque bout se trouve un trou de plus, et celui de votre droite fait partie de votre camp.</translation>
    </message>
    <message>
        <source>At each end lies one more pit, and the one on your left is part of your side.</source>
        <translation>À chaque bout se trouve un trou de plus, et celui de votre gauche fait partie de votre camp.</translation>
    </message>
    <message>
        <source>Each player also has a store, for seeds that are off the board.</source>
        <translation>Chaque joueur a aussi un grenier, pour les graines qui sont hors du plateau.</translation>
    </message>
    <message>
        <source>Drop a seed into the store as you pass it.</source>
        <translation>Déposez une graine dans le grenier en passant.</translation>
    </message>
    <message>
        <source>the seeds opposite that empty pit</source>
        <translation>les graines situées en face de ce trou vide</translation>
    </message>
    <message>
        <source>the seeds of every pit that %1</source>
        <translation>les graines de tout trou qui %1</translation>
    </message>
    <message>
        <source>the seeds of the pit just before it and of the pit just after, each if it %1</source>
        <translation>les graines du trou juste avant et du trou juste après, pour chacun qui %1</translation>
    </message>
    <message>
        <source>the seeds of one pit, just before it or just after, that %1</source>
        <translation>les graines d’un seul trou, juste avant ou juste après, qui %1</translation>
    </message>
    <message>
        <source>the seeds opposite each pit that is captured</source>
        <translation>les graines situées en face de chaque trou pris</translation>
    </message>
    <message>
        <source>those of the pits after the one opposite, one after another, for as long as each %1</source>
        <translation>celles des trous qui suivent celui d’en face, l’un après l’autre, tant que chacun %1</translation>
    </message>
    <message>
        <source>those of the pits before the one opposite, one after another, for as long as each %1</source>
        <translation>celles des trous qui précèdent celui d’en face, l’un après l’autre, tant que chacun %1</translation>
    </message>
    <message>
        <source>those opposite each empty pit of yours that follows, for as long as there are any to take</source>
        <translation>celles qui font face à chacun de vos trous vides suivants, tant qu’il y en a à prendre</translation>
    </message>
    <message>
        <source>all the seeds that face the pit from which yours came</source>
        <translation>toutes les graines qui font face au trou d’où venait la vôtre</translation>
    </message>
    <message>
        <source>you may choose to capture %1, instead of sowing on</source>
        <translation>vous pouvez choisir de prendre %1, au lieu de continuer à semer</translation>
    </message>
    <message>
        <source>nothing is captured</source>
        <translation>rien n’est pris</translation>
    </message>
    <message>
        <source>you claim both that pit and the one before it</source>
        <translation>vous conquérez ce trou et celui qui le précède</translation>
    </message>
    <message>
        <source>The run takes no more than %1.</source>
        <translation>La série ne prend pas plus de %1.</translation>
    </message>
    <message>
        <source>None of these pits gives up more than %1.</source>
        <translation>Aucun de ces trous ne cède plus de %1.</translation>
    </message>
    <message>
        <source>The seeds of the two pits are shared evenly between them.</source>
        <translation>Les graines des deux trous sont partagées également entre eux.</translation>
    </message>
    <message>
        <source>If both will do, you choose which.</source>
        <translation>Si les deux conviennent, vous choisissez.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them instead of that pit&apos;s own, starting in that pit.</source>
        <translation>Les graines prises restent en jeu&#xa0;: semez-les à la place de celles de ce trou, en commençant par ce trou.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, starting in the next pit.</source>
        <translation>Les graines prises restent en jeu&#xa0;: semez-les aussitôt, en commençant par le trou suivant.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: sow them at once, starting in the pit where your last seed fell.</source>
        <translation>Les graines prises restent en jeu&#xa0;: semez-les aussitôt, en commençant par le trou où votre dernière graine est tombée.</translation>
    </message>
    <message>
        <source>The captured seeds stay in play: look back to the nearest empty pit, and sow them at once, starting in the pit after it.</source>
        <translation>Les graines prises restent en jeu&#xa0;: remontez jusqu’au trou vide le plus proche, et semez-les aussitôt en commençant par le trou qui le suit.</translation>
    </message>
    <message>
        <source>When the move is over, you move again.</source>
        <translation>Le coup terminé, vous rejouez.</translation>
    </message>
    <message>
        <source>You then move again, but only once in a turn.</source>
        <translation>Vous rejouez alors, mais une seule fois par tour.</translation>
    </message>
    <message>
        <source>You then move again, and must set off in the opposite direction.</source>
        <translation>Vous rejouez alors, et devez partir dans le sens opposé.</translation>
    </message>
    <message>
        <source>A marked pit cannot be chosen.</source>
        <translation>Un trou marqué ne peut pas être choisi.</translation>
    </message>
    <message>
        <source>Every seed that is sown into a pit after you have claimed it goes to your store.</source>
        <translation>Toute graine semée dans un trou après que vous l’avez conquis va dans votre grenier.</translation>
    </message>
    <message>
        <source>The first last seed that could capture from a claimed pit takes nothing, and ends the turn. Later ones capture as usual.</source>
        <translation>La première dernière graine qui pourrait prendre dans un trou conquis ne prend rien, et met fin au tour. Les suivantes prennent comme d’habitude.</translation>
    </message>
    <message>
        <source>your move ends with %1 anywhere on the board</source>
        <translation>votre coup s’achève avec %1 n’importe où sur le plateau</translation>
    </message>
    <message>
        <source>you are about to pick up %1</source>
        <translation>vous allez ramasser %1</translation>
    </message>
    <message>
        <source>the pit before it</source>
        <translation>le trou précédent</translation>
    </message>
    <message>
        <source>the facing part of its column</source>
        <translation>la partie de sa colonne qui lui fait face</translation>
    </message>
    <message>
        <source>that pit then holds as many seeds as your opponent&apos;s odd number for the round</source>
        <translation>ce trou contient alors autant de graines que le reste de votre adversaire pour la manche</translation>
    </message>
    <message>
        <source>this move has been to your opponent&apos;s side</source>
        <translation>ce coup est passé par le camp adverse</translation>
    </message>
    <message>
        <source>this move has never left your side</source>
        <translation>ce coup n’a jamais quitté votre camp</translation>
    </message>
    <message>
        <source>every seed of this move has fallen in a pit %1</source>
        <translation>chaque graine de ce coup est tombée dans un trou %1</translation>
    </message>
    <message>
        <source>you have sown into it in this move</source>
        <translation>vous y avez semé pendant ce coup</translation>
    </message>
    <message>
        <source>that pit was empty</source>
        <translation>ce trou était vide</translation>
    </message>
    <message>
        <source>this is the first lap of your move</source>
        <translation>c’est le premier semis de votre coup</translation>
    </message>
    <message>
        <source>the seeds came from your store</source>
        <translation>les graines viennent de votre grenier</translation>
    </message>
    <message>
        <source>any number of seeds but %1</source>
        <translation>n’importe quel nombre de graines sauf %1</translation>
    </message>
    <message>
        <source>you have picked it up in this move</source>
        <translation>vous l’avez ramassé pendant ce coup</translation>
    </message>
    <message>
        <source>this sowing has already been right round the board</source>
        <translation>ce semis a déjà fait tout le tour du plateau</translation>
    </message>
    <message>
        <source>%1 if %2</source>
        <translation>%1 si %2</translation>
    </message>
    <message>
        <source>As you sow, always pass over %1.</source>
        <translation>En semant, sautez toujours %1.</translation>
    </message>
    <message>
        <source>Every seed but your last passes over %1.</source>
        <translation>Chaque graine sauf la dernière saute %1.</translation>
    </message>
    <message>
        <source>Your last seed passes over %1.</source>
        <translation>Votre dernière graine saute %1.</translation>
    </message>
    <message>
        <source>It falls in the very next pit, whatever that holds.</source>
        <translation>Elle tombe dans le trou juste après, quoi qu’il contienne.</translation>
    </message>
    <message>
        <source>A last seed that has done so ends your turn where it falls.</source>
        <translation>Une dernière graine qui a ainsi sauté met fin à votre tour là où elle tombe.</translation>
    </message>
    <message>
        <source>Each pit gets %1 at a time, or what is left in your hand.</source>
        <translation>Chaque trou reçoit %1 à la fois, ou ce qui vous reste en main.</translation>
    </message>
    <message>
        <source>The first pits of the move get %1 seeds in turn, and any others get one each.</source>
        <translation>Les premiers trous du coup reçoivent tour à tour %1 graines, et les autres une chacun.</translation>
    </message>
    <message>
        <source>For each move you choose how many seeds fall in each pit: one by one, two by two, and so on.</source>
        <translation>À chaque coup, vous choisissez combien de graines tombent dans chaque trou&#xa0;: une par une, deux par deux, et ainsi de suite.</translation>
    </message>
    <message>
        <source>You choose, pit by pit, how many of the seeds to drop. Each pit gets at least one.</source>
        <translation>Vous choisissez, trou par trou, combien de graines déposer. Chaque trou en reçoit au moins une.</translation>
    </message>
    <message>
        <source>An empty pit gets two seeds, and any other gets one.</source>
        <translation>Un trou vide reçoit deux graines, et tout autre une.</translation>
    </message>
    <message>
        <source>Seeds never cross to your opponent&apos;s side: at the end of yours they go into your store, and your turn ends.</source>
        <translation>Les graines ne passent jamais dans le camp adverse&#xa0;: au bout du vôtre, elles vont dans votre grenier, et votre tour s’achève.</translation>
    </message>
    <message>
        <source>Your side is wherever your seeds are, and it moves round the board with them.</source>
        <translation>Votre camp est là où sont vos graines, et il tourne avec elles autour du plateau.</translation>
    </message>
    <message>
        <source>When a seed of yours falls among your opponent&apos;s, that pit and all its seeds become yours.</source>
        <translation>Quand une de vos graines tombe parmi celles de l’adversaire, ce trou et toutes ses graines deviennent vôtres.</translation>
    </message>
    <message>
        <source>When you have only one seed left, it leaps ahead until it reaches %1.</source>
        <translation>Quand il ne vous reste qu’une graine, elle bondit jusqu’à atteindre %1.</translation>
    </message>
    <message>
        <source>Play stops when one player has no seeds and the other has none to spare.</source>
        <translation>Le jeu s’arrête quand un joueur n’a plus de graines et que l’autre ne peut pas en céder.</translation>
    </message>
    <message>
        <source>Play stops as soon as either player has nothing but single seeds on their side.</source>
        <translation>Le jeu s’arrête dès qu’un joueur n’a plus que des graines seules dans son camp.</translation>
    </message>
    <message>
        <source>You win by bringing every seed into the store. If your turn ends before that, you have lost.</source>
        <translation>Vous gagnez en amenant toutes les graines au grenier. Si votre tour s’achève avant, vous avez perdu.</translation>
    </message>
    <message>
        <source>You lose unless, when your turn comes, there is %1.</source>
        <translation>Vous perdez à moins que, votre tour venu, il y ait %1.</translation>
    </message>
    <message>
        <source>Play stops as soon as a player has won %1.</source>
        <translation>Le jeu s’arrête dès qu’un joueur a gagné %1.</translation>
    </message>
    <message>
        <source>If your side is empty on your turn, your opponent must move one of their seeds into your first pit, unless it is their last.</source>
        <translation>Si votre camp est vide à votre tour, votre adversaire doit mettre une de ses graines dans votre premier trou, sauf si c’est sa dernière.</translation>
    </message>
    <message>
        <source>The same happens after %1 moves in a row that add nothing to a store.</source>
        <translation>Il en va de même après %1 coups de suite qui n’ajoutent rien à un grenier.</translation>
    </message>
    <message>
        <source>The same happens once %1 moves have been played.</source>
        <translation>Il en va de même une fois %1 coups joués.</translation>
    </message>
    <message>
        <source>You need %1 in store to win. If neither player has so many, the game is a draw.</source>
        <translation>Il vous faut %1 au grenier pour gagner. Si aucun joueur n’en a autant, la partie est nulle.</translation>
    </message>
    <message>
        <source>You play alone. Your aim is to sow every seed into the store without a break.</source>
        <translation>Vous jouez seul. Votre but est de semer toutes les graines dans le grenier sans interruption.</translation>
    </message>
    <message>
        <source>But if that player has captured at least half of all the seeds, the game is a draw.</source>
        <translation>Mais si ce joueur a pris au moins la moitié de toutes les graines, la partie est nulle.</translation>
    </message>
    <message>
        <source>On your turn, choose %1, and %2.</source>
        <translation>À votre tour, choisissez %1, et %2.</translation>
    </message>
    <message>
        <source>You may not choose %1.</source>
        <translation>Vous ne pouvez pas choisir %1.</translation>
    </message>
    <message>
        <source>It is allowed if the sowing first crosses to your opponent&apos;s side.</source>
        <translation>C’est permis si le semis passe d’abord dans le camp adverse.</translation>
    </message>
    <message>
        <source>It is allowed if you have no other move.</source>
        <translation>C’est permis si vous n’avez pas d’autre coup.</translation>
    </message>
    <message>
        <source>it has not been picked up yet</source>
        <translation>il n’a pas encore été ramassé</translation>
    </message>
    <message>
        <source>%1, provided that %2</source>
        <translation>%1, à une condition&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 (it must be the furthest along of any such pits, in the order of sowing)</source>
        <translation>%1 (ce doit être le plus avancé de ces trous, dans l’ordre du semis)</translation>
    </message>
    <message>
        <source>%1 (it must be one of the fullest)</source>
        <translation>%1 (ce doit être l’un des plus remplis)</translation>
    </message>
    <message>
        <source>%1 (it must be the one at the rear of your line of seeds)</source>
        <translation>%1 (ce doit être celui qui ferme votre file de graines)</translation>
    </message>
    <message>
        <source>%1 (after your first move of a round, it must always be that same pit)</source>
        <translation>%1 (après votre premier coup de la manche, ce doit toujours être ce même trou)</translation>
    </message>
    <message>
        <source>Once you have played a pit, it rests: you may not play it again until your opponent has sown into it.</source>
        <translation>Une fois joué, un trou se repose&#xa0;: vous ne pouvez pas le rejouer avant que votre adversaire y ait semé.</translation>
    </message>
    <message>
        <source>Instead of sowing the seeds, you may put them all together into %1.</source>
        <translation>Au lieu de semer les graines, vous pouvez les mettre toutes ensemble dans %1.</translation>
    </message>
    <message>
        <source>Do not sow the seeds: put them all together into %1.</source>
        <translation>Ne semez pas les graines&#xa0;: mettez-les toutes ensemble dans %1.</translation>
    </message>
    <message>
        <source>You can do so only if %1.</source>
        <translation>Vous ne pouvez le faire que si %1.</translation>
    </message>
    <message>
        <source>From %1, they may not go into the pit opposite.</source>
        <translation>Depuis %1, elles ne peuvent pas aller dans le trou d’en face.</translation>
    </message>
    <message>
        <source>An extra move cannot be played in this way.</source>
        <translation>Un coup supplémentaire ne peut pas se jouer ainsi.</translation>
    </message>
    <message>
        <source>Instead of choosing a pit, you may take as many seeds as you like from your store and sow them, starting in %1.</source>
        <translation>Au lieu de choisir un trou, vous pouvez prendre dans votre grenier autant de graines que vous voulez et les semer, en commençant par %1.</translation>
    </message>
    <message>
        <source>Instead of choosing a pit, you may take all the seeds from your store and sow them, starting in %1.</source>
        <translation>Au lieu de choisir un trou, vous pouvez prendre toutes les graines de votre grenier et les semer, en commençant par %1.</translation>
    </message>
    <message>
        <source>They capture nothing, and your turn ends with the last of them.</source>
        <translation>Elles ne prennent rien, et votre tour s’achève avec la dernière.</translation>
    </message>
    <message>
        <source>If they more than fill your row, you may choose to go on without passing over any pit.</source>
        <translation>Si elles font plus que remplir votre rangée, vous pouvez choisir de continuer sans sauter aucun trou.</translation>
    </message>
    <message>
        <source>row %1 from you</source>
        <translation>la rangée %1 en partant de vous</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>Rearrange the seeds so that, from your left, there are %1.</source>
        <translation>Redisposez les graines de sorte qu’il y en ait, depuis votre gauche, %1.</translation>
    </message>
    <message>
        <source>Or else make them %1.</source>
        <translation>Ou bien faites-en %1.</translation>
    </message>
    <message>
        <source>The seeds left over go to your store.</source>
        <translation>Les graines en trop vont dans votre grenier.</translation>
    </message>
    <message>
        <source>With this you claim %1.</source>
        <translation>Vous conquérez ainsi %1.</translation>
    </message>
    <message>
        <source>Then play %1, as part of the same move.</source>
        <translation>Puis jouez %1, dans le même coup.</translation>
    </message>
    <message>
        <source>pick up as many of its seeds as you like</source>
        <translation>ramassez autant de ses graines que vous voulez</translation>
    </message>
    <message>
        <source>pick up its seeds</source>
        <translation>ramassez ses graines</translation>
    </message>
    <message>
        <source>(no more than %1)</source>
        <translation>(pas plus de %1)</translation>
    </message>
    <message>
        <source>but leave %1 behind, so long as one is left to sow</source>
        <translation>mais laissez-y %1, pourvu qu’il en reste une à semer</translation>
    </message>
    <message>
        <source>The pit before it must be yours and hold seeds: pick those up too, and sow them with the rest.</source>
        <translation>Le trou précédent doit être à vous et contenir des graines&#xa0;: ramassez-les aussi, et semez-les avec les autres.</translation>
    </message>
    <message>
        <source>If you play %1 while your opponent has only single seeds, pick those up too, and sow them with the rest.</source>
        <translation>Si vous jouez %1 alors que votre adversaire n’a que des graines seules, ramassez-les aussi, et semez-les avec les autres.</translation>
    </message>
    <message>
        <source>Instead of sowing, mark %1.</source>
        <translation>Au lieu de semer, marquez %1.</translation>
    </message>
    <message>
        <source>Until you have %1 fewer than you began with</source>
        <translation>Jusqu’à ce que vous ayez %1 de moins qu’au départ</translation>
    </message>
    <message>
        <source>Until the move in which you first play %1</source>
        <translation>Jusqu’au coup où vous jouez pour la première fois %1</translation>
    </message>
    <message>
        <source>For as long as you have a move by these rules</source>
        <translation>Tant que vous avez un coup selon ces règles</translation>
    </message>
    <message>
        <source>Until you have nothing but single seeds</source>
        <translation>Jusqu’à ce que vous n’ayez plus que des graines seules</translation>
    </message>
    <message>
        <source>Until neither player has anything but single seeds</source>
        <translation>Jusqu’à ce que les deux joueurs n’aient plus que des graines seules</translation>
    </message>
    <message>
        <source>For the rest of the round</source>
        <translation>Pour le reste de la manche</translation>
    </message>
    <message>
        <source>When you play that pit, %1.</source>
        <translation>Quand vous jouez ce trou, %1.</translation>
    </message>
    <message>
        <source>You must choose %1, and %2.</source>
        <translation>Choisissez obligatoirement %1, et %2.</translation>
    </message>
    <message>
        <source>No pit is passed over.</source>
        <translation>Aucun trou n’est sauté.</translation>
    </message>
    <message>
        <source>Seeds go on from the end of your side to your opponent&apos;s, and not into your store.</source>
        <translation>Au bout de votre camp, les graines passent dans le camp adverse, et non dans votre grenier.</translation>
    </message>
    <message>
        <source>No lap may go the other way.</source>
        <translation>Aucun semis ne peut aller dans l’autre sens.</translation>
    </message>
    <message>
        <source>Your opponent cannot capture from %1.</source>
        <translation>Votre adversaire ne peut pas prendre dans %1.</translation>
    </message>
    <message>
        <source>After the last of these stages you come back to this one, and so on for the rest of the game.</source>
        <translation>Après la dernière de ces étapes, vous revenez à celle-ci, et ainsi de suite jusqu’à la fin de la partie.</translation>
    </message>
    <message>
        <source>The loser of a round starts the next. After a tie, the player who did not start it does.</source>
        <translation>Le perdant d’une manche commence la suivante. Après une égalité, c’est celui qui ne l’avait pas commencée.</translation>
    </message>
    <message>
        <source>Any pit that is left empty is closed for that round, and both players pass over it.</source>
        <translation>Tout trou resté vide est fermé pour cette manche, et les deux joueurs le sautent.</translation>
    </message>
    <message>
        <source>If you run short, the last few seeds go into the next pit.</source>
        <translation>Si vous êtes à court, les dernières graines vont dans le trou suivant.</translation>
    </message>
    <message>
        <source>Your opponent then takes as many out of their own last pit. Each of these two pits, if it is no more than half full, is claimed by its owner.</source>
        <translation>Votre adversaire en retire alors autant de son propre dernier trou. Chacun de ces deux trous, s’il n’est pas plus qu’à moitié plein, est conquis par son propriétaire.</translation>
    </message>
    <message>
        <source>Sowing then goes towards the loser&apos;s unfilled pits.</source>
        <translation>Le semis va alors vers les trous non remplis du perdant.</translation>
    </message>
    <message>
        <source>Your opponent claims that pit. The seeds in it are your odd number for the round, and those that it lacks are your opponent&apos;s.</source>
        <translation>Votre adversaire conquiert ce trou. Les graines qu’il contient sont votre reste pour la manche, et celles qui lui manquent le reste de votre adversaire.</translation>
    </message>
    <message>
        <source>After each round, fill your pits again from your store as they were at the start, %1.</source>
        <translation>Après chaque manche, regarnissez vos trous comme au départ avec votre grenier, %1.</translation>
    </message>
    <message>
        <source>Pits that you cannot fill stay in play.</source>
        <translation>Les trous que vous ne pouvez pas remplir restent en jeu.</translation>
    </message>
    <message>
        <source>A pit that you cannot fill is sown as usual, but nobody may play it or capture from it until it has filled up.</source>
        <translation>Un trou que vous ne pouvez pas remplir est semé comme d’habitude, mais personne ne peut le jouer ni y prendre avant qu’il soit rempli.</translation>
    </message>
    <message>
        <source>If you end a round with no seeds, you lose the match.</source>
        <translation>Si vous finissez une manche sans graines, vous perdez le match.</translation>
    </message>
    <message>
        <source>After each round, the loser puts one seed in each pit of their side, and lays out the rest as they like.</source>
        <translation>Après chaque manche, le perdant met une graine dans chaque trou de son camp, et dispose le reste à sa guise.</translation>
    </message>
    <message>
        <source>After each round, the loser lays out their seeds on their side as they like.</source>
        <translation>Après chaque manche, le perdant dispose ses graines dans son camp à sa guise.</translation>
    </message>
    <message>
        <source>After each round, the loser fills their pits again as at the start, %1, for as long as their seeds last.</source>
        <translation>Après chaque manche, le perdant regarnit ses trous comme au départ, %1, tant qu’il a des graines.</translation>
    </message>
    <message>
        <source>After each round, the loser fills as many whole pits as they can, %1, and keeps any odd seeds in store.</source>
        <translation>Après chaque manche, le perdant remplit autant de trous entiers qu’il peut, %1, et garde le reste au grenier.</translation>
    </message>
    <message>
        <source>After each round, the loser fills their pits again, %1, but keeps back one seed for each pit still to come.</source>
        <translation>Après chaque manche, le perdant regarnit ses trous, %1, mais réserve une graine pour chaque trou à venir.</translation>
    </message>
    <message>
        <source>After each round, the loser spreads their seeds over their pits as evenly as they can, %1.</source>
        <translation>Après chaque manche, le perdant répartit ses graines dans ses trous aussi également que possible, %1.</translation>
    </message>
    <message>
        <source>The winner lays out the same on their own side, and keeps the rest in store.</source>
        <translation>Le gagnant dispose la même chose dans son camp, et garde le reste au grenier.</translation>
    </message>
    <message>
        <source>If the loser has fewer than %1, each side uses only %2.</source>
        <translation>Si le perdant a moins de %1, chaque camp n’utilise que %2.</translation>
    </message>
    <message>
        <source>If you end a round with fewer than %1, you lose the match.</source>
        <translation>Si vous finissez une manche avec moins de %1, vous perdez le match.</translation>
    </message>
    <message>
        <source>The winner of a round scores a point for each seed of their lead. The next round begins as the first did, with its starter in South&apos;s place.</source>
        <translation>Le gagnant d’une manche marque un point par graine d’avance. La manche suivante commence comme la première, celui qui l’ouvre prenant la place de Sud.</translation>
    </message>
    <message>
        <source>The first player whose points reach %1 wins the match.</source>
        <translation>Le premier joueur dont les points atteignent %1 gagne le match.</translation>
    </message>
    <message>
        <source>No claim lasts beyond its round.</source>
        <translation>Aucune conquête ne dure au-delà de sa manche.</translation>
    </message>
    <message>
        <source>Sow the seeds into the pits that follow, going %1.</source>
        <translation>Semez les graines dans les trous suivants, en allant %1.</translation>
    </message>
    <message>
        <source>Each lap goes the opposite way to the one before.</source>
        <translation>Chaque semis va dans le sens opposé au précédent.</translation>
    </message>
    <message>
        <source>This is allowed only for the first lap of a move, and it must end in %1.</source>
        <translation>Ce n’est permis que pour le premier semis d’un coup, qui doit finir dans %1.</translation>
    </message>
    <message>
        <source>Two laps running may go the other way only if every lap of the move so far has done so.</source>
        <translation>Deux semis de suite ne peuvent aller dans l’autre sens que si tous les semis du coup l’ont fait jusque-là.</translation>
    </message>
    <message>
        <source>If your first lap goes the other way, you may leave what it captures in the pit that you emptied, and begin another move.</source>
        <translation>Si votre premier semis va dans l’autre sens, vous pouvez laisser ce qu’il prend dans le trou que vous avez vidé, et commencer un autre coup.</translation>
    </message>
    <message>
        <source>At every step, %1 must hold more than any other.</source>
        <translation>À chaque étape, %1 doit contenir plus que tout autre.</translation>
    </message>
    <message>
        <source>Outside the inner row, no pit may hold more than the one on its left.</source>
        <translation>Hors de la rangée intérieure, aucun trou ne peut contenir plus que son voisin de gauche.</translation>
    </message>
    <message>
        <source>A pit of the inner row may get no more than %1.</source>
        <translation>Un trou de la rangée intérieure ne peut pas recevoir plus de %1.</translation>
    </message>
    <message>
        <source>The whole inner row may get no more than %1.</source>
        <translation>Toute la rangée intérieure ne peut pas recevoir plus de %1.</translation>
    </message>
    <message>
        <source>South deals out %1 for both players, putting each one into %2 of South&apos;s choosing.</source>
        <translation>Sud distribue %1 pour les deux joueurs, en mettant chacune dans %2 de son choix.</translation>
    </message>
    <message>
        <source>The first seed in a pit brings another into the pit of the same letter on the other side.</source>
        <translation>La première graine d’un trou en amène une autre dans le trou de même lettre de l’autre camp.</translation>
    </message>
    <message>
        <source>North then either moves first, or turns the board round and lets South move first.</source>
        <translation>Nord joue alors en premier, ou bien retourne le plateau et laisse Sud commencer.</translation>
    </message>
    <message>
        <source>North then moves first.</source>
        <translation>Nord joue alors en premier.</translation>
    </message>
    <message>
        <source>The board begins empty.</source>
        <translation>Le plateau est vide au départ.</translation>
    </message>
    <message>
        <source>Put %1 in each end pit.</source>
        <translation>Mettez %1 dans chaque trou de bout.</translation>
    </message>
    <message>
        <source>Every turn is a race: each player chooses a pit, and both sow at the same time, seed for seed.</source>
        <translation>Chaque tour est une course&#xa0;: chaque joueur choisit un trou, et les deux sèment en même temps, graine pour graine.</translation>
    </message>
    <message>
        <source>When both have stopped they choose again, and whoever stopped first chooses first.</source>
        <translation>Quand les deux se sont arrêtés, ils choisissent de nouveau, en commençant par celui qui s’est arrêté le premier.</translation>
    </message>
    <message>
        <source>The first turn is a race: each player chooses a pit, and both sow at the same time, seed for seed, by the usual rules.</source>
        <translation>Le premier tour est une course&#xa0;: chaque joueur choisit un trou, et les deux sèment en même temps, graine pour graine, selon les règles habituelles.</translation>
    </message>
    <message>
        <source>The race has some rules of its own.</source>
        <translation>La course a quelques règles à elle.</translation>
    </message>
    <message>
        <source>that you have marked</source>
        <translation>que vous avez marqué</translation>
    </message>
    <message>
        <source>Do you play it differently? Make your house rules</source>
        <translation>Vous y jouez autrement&#xa0;? Écrivez vos règles maison</translation>
    </message>
</context>
<context>
    <name>RuleFile</name>
    <message>
        <source>%1 is too large: a rule file has at most %2 bytes.</source>
        <translation>%1 est trop gros&#xa0;: un fichier de règles fait au plus %2 octets.</translation>
    </message>
    <message>
        <source>A side can be left with no move. Add an ending for that: &quot;mover-stuck&quot;, or &quot;both-stuck&quot; if it passes.</source>
        <translation>Un camp peut se retrouver sans coup. Ajoutez une fin pour ce cas&#xa0;: &quot;mover-stuck&quot;, ou &quot;both-stuck&quot; s’il passe son tour.</translation>
    </message>
    <message>
        <source>The seeds could circle for ever. Add an ending such as %1.</source>
        <translation>Les graines pourraient tourner sans fin. Ajoutez une fin telle que %1.</translation>
    </message>
    <message>
        <source>This game has no large counters.</source>
        <translation>Ce jeu n’a pas de gros pions.</translation>
    </message>
    <message>
        <source>A row cannot be refilled where pits are claimed, closed or transferred.</source>
        <translation>Une rangée ne peut pas être regarnie si des trous sont conquis, fermés ou cédés.</translation>
    </message>
    <message>
        <source>A side with no seeds cannot both pass and refill its row.</source>
        <translation>Un camp sans graines ne peut pas à la fois passer et regarnir sa rangée.</translation>
    </message>
    <message>
        <source>In a match, every ending must give the rest of the seeds to somebody.</source>
        <translation>Dans un match, chaque fin doit donner le reste des graines à quelqu’un.</translation>
    </message>
    <message>
        <source>No capture of this game claims a pit.</source>
        <translation>Aucune prise de ce jeu ne conquiert de trou.</translation>
    </message>
    <message>
        <source>A claimed pit that drains is always empty, so nothing can be captured from it.</source>
        <translation>Un trou conquis qui se déverse au grenier est toujours vide&#xa0;: on ne peut rien y prendre.</translation>
    </message>
    <message>
        <source>This notation can write only a move that is one pit of the mover&apos;s row.</source>
        <translation>Cette notation ne peut écrire qu’un coup réduit à un trou de la rangée du joueur.</translation>
    </message>
    <message>
        <source>Give either &quot;%1&quot; or &quot;%2&quot;.</source>
        <translation>Donnez soit &quot;%1&quot;, soit &quot;%2&quot;.</translation>
    </message>
    <message>
        <source>No seed steps forwards in this game.</source>
        <translation>Aucune graine n’avance tout droit dans ce jeu.</translation>
    </message>
    <message>
        <source>No seed crosses from side to side here.</source>
        <translation>Ici, aucune graine ne passe d’un camp à l’autre.</translation>
    </message>
    <message>
        <source>Play would be over before the first move.</source>
        <translation>La partie serait finie avant le premier coup.</translation>
    </message>
    <message>
        <source>This is not a rule file, which begins {&quot;format&quot;: %1, …</source>
        <translation>Ce n’est pas un fichier de règles, lequel commence par {&quot;format&quot;: %1, …</translation>
    </message>
    <message>
        <source>This file is in format %1, from a later version of the program. This one reads format %2.</source>
        <translation>Ce fichier est au format %1, d’une version plus récente du programme. Celle-ci lit le format %2.</translation>
    </message>
    <message>
        <source>This can never have any effect: %1</source>
        <translation>Ceci ne peut jamais avoir d’effet&#xa0;: %1</translation>
    </message>
    <message>
        <source>an earlier choice already has all of these pits.</source>
        <translation>un choix précédent comprend déjà tous ces trous.</translation>
    </message>
    <message>
        <source>a lap has at least one seed.</source>
        <translation>un semis compte au moins une graine.</translation>
    </message>
    <message>
        <source>there is no relay for its conditions to apply to.</source>
        <translation>il n’y a pas de relais auquel appliquer ces conditions.</translation>
    </message>
    <message>
        <source>a relay needs a pit that already held seeds.</source>
        <translation>un relais demande un trou qui contenait déjà des graines.</translation>
    </message>
    <message>
        <source>on this board a side sows only its own pits.</source>
        <translation>sur ce plateau, chaque camp ne sème que dans ses propres trous.</translation>
    </message>
    <message>
        <source>the pit that it takes must be empty.</source>
        <translation>le trou à prendre doit être vide.</translation>
    </message>
    <message>
        <source>only a match that transfers pits leaves a side with one.</source>
        <translation>seul un match où les trous changent de mains peut n’en laisser qu’un à un camp.</translation>
    </message>
    <message>
        <source>nothing is ever captured.</source>
        <translation>rien n’est jamais pris.</translation>
    </message>
    <message>
        <source>an empty row stops play before it can be refilled.</source>
        <translation>une rangée vide arrête le jeu avant de pouvoir être regarnie.</translation>
    </message>
    <message>
        <source>A track is listed only for a board of 4, 6 or 8 rows.</source>
        <translation>Un parcours ne s’énumère que pour un plateau de 4, 6 ou 8 rangées.</translation>
    </message>
    <message>
        <source>This board needs a &quot;track&quot; that lists its pits in the order of sowing.</source>
        <translation>Ce plateau demande un &quot;track&quot; qui énumère ses trous dans l’ordre du semis.</translation>
    </message>
    <message>
        <source>This notation cannot name every pit of this board. Use &quot;row-and-number&quot;.</source>
        <translation>Cette notation ne peut pas nommer tous les trous de ce plateau. Utilisez &quot;row-and-number&quot;.</translation>
    </message>
    <message>
        <source>This pit is on the track twice.</source>
        <translation>Ce trou figure deux fois sur le parcours.</translation>
    </message>
    <message>
        <source>A track lists all of its side&apos;s pits and no others, or else every pit of the board.</source>
        <translation>Un parcours énumère tous les trous de son camp et eux seuls, ou bien tous les trous du plateau.</translation>
    </message>
    <message>
        <source>Both tracks must be of the same length.</source>
        <translation>Les deux parcours doivent avoir la même longueur.</translation>
    </message>
    <message>
        <source>There is no pit &quot;%1&quot;. The pits run from %2 to %3, with South&apos;s in capitals.</source>
        <translation>Il n’y a pas de trou &quot;%1&quot;. Les trous vont de %2 à %3, ceux de Sud en majuscules.</translation>
    </message>
    <message>
        <source>This board has %1 pits, and the most allowed is %2.</source>
        <translation>Ce plateau a %1 trous, et le maximum est de %2.</translation>
    </message>
    <message>
        <source>The sides share the middle row, so it needs an even number of pits.</source>
        <translation>Les camps se partagent la rangée du milieu&#xa0;: il lui faut un nombre pair de trous.</translation>
    </message>
    <message>
        <source>Only a board of two rows can have end pits.</source>
        <translation>Seul un plateau à deux rangées peut avoir des trous d’extrémité.</translation>
    </message>
    <message>
        <source>Stores are sown only on a board of two rows without end pits.</source>
        <translation>On ne sème dans les greniers que sur un plateau à deux rangées sans trous d’extrémité.</translation>
    </message>
    <message>
        <source>The count includes the seed that has just fallen, so an empty pit &quot;makes&quot; 1.</source>
        <translation>Le compte inclut la graine qui vient de tomber&#xa0;: pour un trou vide, &quot;makes&quot; vaut 1.</translation>
    </message>
    <message>
        <source>No pit lies behind another here.</source>
        <translation>Ici, aucun trou n’est derrière un autre.</translation>
    </message>
    <message>
        <source>This is listed twice.</source>
        <translation>Ceci figure deux fois.</translation>
    </message>
    <message>
        <source>This is possible only when the last seed of a lap makes the capture.</source>
        <translation>Ce n’est possible que si la prise est faite par la dernière graine d’un semis.</translation>
    </message>
    <message>
        <source>The pits of a ring belong to neither side.</source>
        <translation>Les trous d’un cercle n’appartiennent à aucun camp.</translation>
    </message>
    <message>
        <source>This limits what is taken from the landing pit, which this capture does not take.</source>
        <translation>Ceci limite ce qui est pris dans le trou d’arrivée, que cette prise ne prend pas.</translation>
    </message>
    <message>
        <source>Seeds that are sown again carry the turn on, so there can be no &quot;then&quot;, &quot;free&quot; or &quot;claim&quot;, and no end pits.</source>
        <translation>Les graines ressemées prolongent le tour&#xa0;: il ne peut y avoir ni &quot;then&quot;, ni &quot;free&quot;, ni &quot;claim&quot;, ni trous d’extrémité.</translation>
    </message>
    <message>
        <source>Free captures go to the mover, and end the turn.</source>
        <translation>Les prises libres vont au joueur au trait et terminent le tour.</translation>
    </message>
    <message>
        <source>A pit cannot be claimed twice.</source>
        <translation>Un trou ne peut pas être conquis deux fois.</translation>
    </message>
    <message>
        <source>Neither side is stuck at this ending.</source>
        <translation>Aucun camp n’est bloqué à cette fin.</translation>
    </message>
    <message>
        <source>This needs four rows or more.</source>
        <translation>Il faut pour cela au moins quatre rangées.</translation>
    </message>
    <message>
        <source>An earlier ending already says what happens to a side with no move.</source>
        <translation>Une fin précédente dit déjà ce qui arrive à un camp sans coup.</translation>
    </message>
    <message>
        <source>An empty pit cannot be lifted.</source>
        <translation>Un trou vide ne peut pas être ramassé.</translation>
    </message>
    <message>
        <source>An end pit is never lifted.</source>
        <translation>Un trou d’extrémité n’est jamais ramassé.</translation>
    </message>
    <message>
        <source>The sides never sow the same pits here.</source>
        <translation>Ici, les deux camps ne sèment jamais dans les mêmes trous.</translation>
    </message>
    <message>
        <source>A lone seed cannot step forwards where it must stay in its pit, or where laps can be reversed.</source>
        <translation>Une graine isolée ne peut pas avancer tout droit si elle doit rester dans son trou, ni si les semis peuvent être inversés.</translation>
    </message>
    <message>
        <source>This phase changes nothing.</source>
        <translation>Cette phase ne change rien.</translation>
    </message>
    <message>
        <source>This phase has no captures, so it would never end.</source>
        <translation>Cette phase n’a aucune prise&#xa0;: elle ne finirait jamais.</translation>
    </message>
    <message>
        <source>A match needs a start with the same seeds in each pit, and none in the stores.</source>
        <translation>Un match demande un départ avec autant de graines dans chaque trou, et aucune dans les greniers.</translation>
    </message>
    <message>
        <source>A match needs two or three rows: with end pits if pits are sold, and otherwise without.</source>
        <translation>Un match demande deux ou trois rangées&#xa0;: avec des trous d’extrémité si les trous se vendent, et sans sinon.</translation>
    </message>
    <message>
        <source>Every pit would go either way: say &quot;either&quot;.</source>
        <translation>Chaque trou irait dans les deux sens&#xa0;: écrivez &quot;either&quot;.</translation>
    </message>
    <message>
        <source>A lap can be reversed only in a game with one direction and no choice of stopping.</source>
        <translation>Un semis ne peut être inversé que dans un jeu à un seul sens, sans arrêt au choix.</translation>
    </message>
    <message>
        <source>List every row of the board, or South&apos;s rows alone.</source>
        <translation>Énumérez toutes les rangées du plateau, ou seulement celles de Sud.</translation>
    </message>
    <message>
        <source>For this opening each side needs seeds in pits of its own, and an empty store.</source>
        <translation>Pour cette ouverture, chaque camp doit avoir des graines dans ses propres trous et un grenier vide.</translation>
    </message>
    <message>
        <source>For this opening the seeds of the first pit must end in a store that earns a move.</source>
        <translation>Pour cette ouverture, les graines du premier trou doivent finir dans un grenier qui fait rejouer.</translation>
    </message>
    <message>
        <source>There are no seeds in the pits.</source>
        <translation>Il n’y a aucune graine dans les trous.</translation>
    </message>
    <message>
        <source>This start has %1 seeds, and the most allowed is %2.</source>
        <translation>Ce départ compte %1 graines, et le maximum est de %2.</translation>
    </message>
    <message>
        <source>Large counters lie in end pits, and this board has none.</source>
        <translation>Les gros pions se placent dans des trous d’extrémité, et ce plateau n’en a pas.</translation>
    </message>
    <message>
        <source>A side has no such row on this board.</source>
        <translation>Un camp n’a pas de telle rangée sur ce plateau.</translation>
    </message>
    <message>
        <source>This must be the name of a pit, or one of %1.</source>
        <translation>Il faut ici le nom d’un trou, ou l’une de ces valeurs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>This game does not open with a race.</source>
        <translation>Ce jeu ne s’ouvre pas par une course.</translation>
    </message>
    <message>
        <source>A race needs plain moves: one whole pit, one direction, one seed to each pit, and no claims, end pits or further choices. &quot;race&quot; can give it rules of its own.</source>
        <translation>Une course demande des coups simples&#xa0;: un trou entier, un seul sens, une graine par trou, et ni conquêtes, ni trous de bout, ni autres choix. &quot;race&quot; peut lui donner ses propres règles.</translation>
    </message>
    <message>
        <source>Every turn can be a race only where stores are sown, and all moves are plain and alike.</source>
        <translation>Chaque tour ne peut être une course que si l’on sème dans les greniers, et que tous les coups sont simples et semblables.</translation>
    </message>
    <message>
        <source>A game for one has plain moves in one direction, and no captures.</source>
        <translation>Un jeu pour un joueur a des coups simples dans un seul sens, et pas de prises.</translation>
    </message>
    <message>
        <source>Where pits are overtaken, there is one round from a fixed start, with no claims or end pits.</source>
        <translation>Quand on s’empare des trous, il y a une seule manche depuis un départ fixe, sans conquêtes ni trous de bout.</translation>
    </message>
    <message>
        <source>This needs moves that are only a pit and a direction.</source>
        <translation>Il faut pour cela des coups qui ne sont qu’un trou et un sens.</translation>
    </message>
    <message>
        <source>No side has spare seeds in this game.</source>
        <translation>Aucun camp n’a de graines en réserve dans ce jeu.</translation>
    </message>
    <message>
        <source>A game can have just one of %1.</source>
        <translation>Un jeu ne peut avoir qu’un seul élément parmi %1.</translation>
    </message>
    <message>
        <source>A game for one has one row, and a store that is sown.</source>
        <translation>Un jeu pour un joueur a une seule rangée, et un grenier où l’on sème.</translation>
    </message>
    <message>
        <source>Only two rows of an even length, without end pits, can be split into halves.</source>
        <translation>Seules deux rangées de longueur paire, sans trous de bout, peuvent être coupées en moitiés.</translation>
    </message>
    <message>
        <source>One neighbour is all that such a capture takes. It goes to the mover, and ends the turn.</source>
        <translation>Une telle prise ne prend qu’un voisin. Il va au joueur, et met fin au tour.</translation>
    </message>
    <message>
        <source>A capture that is optional, or takes nothing, can have no &quot;to&quot;, &quot;free&quot;, &quot;claim&quot; or &quot;grand-slam&quot;.</source>
        <translation>Une prise facultative, ou qui ne prend rien, ne peut avoir ni &quot;to&quot;, ni &quot;free&quot;, ni &quot;claim&quot;, ni &quot;grand-slam&quot;.</translation>
    </message>
    <message>
        <source>Only two pits that are claimed together can share their seeds.</source>
        <translation>Seuls deux trous conquis ensemble peuvent partager leurs graines.</translation>
    </message>
    <message>
        <source>Only one capture can be optional.</source>
        <translation>Une seule prise peut être facultative.</translation>
    </message>
    <message>
        <source>Give &quot;%1&quot;, &quot;%2&quot; or both.</source>
        <translation>Indiquez &quot;%1&quot;, &quot;%2&quot; ou les deux.</translation>
    </message>
    <message>
        <source>Give just one of these keys.</source>
        <translation>Indiquez une seule de ces clés.</translation>
    </message>
    <message>
        <source>No stuck side loses at this ending.</source>
        <translation>Aucun camp bloqué ne perd à cette fin.</translation>
    </message>
    <message>
        <source>A game for one, and no other, ends when it is &quot;cleared&quot;.</source>
        <translation>Un jeu pour un joueur, et lui seul, se termine par &quot;cleared&quot;.</translation>
    </message>
    <message>
        <source>This must be a pit that the layout fills and does not claim.</source>
        <translation>Ce doit être un trou que la disposition remplit sans le conquérir.</translation>
    </message>
    <message>
        <source>Name pits of the layout&apos;s own rows.</source>
        <translation>Nommez des trous des rangées de la disposition.</translation>
    </message>
    <message>
        <source>Seeds come in at a pit of South&apos;s, from a store that is not sown.</source>
        <translation>Les graines entrent par un trou de Sud, depuis un grenier où l’on ne sème pas.</translation>
    </message>
    <message>
        <source>Where the mover chooses how many seeds fall in a pit, a move lifts one whole pit.</source>
        <translation>Quand le joueur choisit combien de graines tombent dans un trou, un coup ramasse un trou entier.</translation>
    </message>
    <message>
        <source>A layout or a choice of pits needs a phase of so many turns, on a board with sides.</source>
        <translation>Une disposition ou un choix de trous demande une phase de tant de tours, sur un plateau à deux camps.</translation>
    </message>
    <message>
        <source>One phase can begin those that repeat, and each of them lasts so many turns or captures, for both sides.</source>
        <translation>Une seule phase peut ouvrir celles qui se répètent, et chacune d’elles dure tant de tours ou de prises, pour les deux camps.</translation>
    </message>
    <message>
        <source>A side chooses its own layout only where the other mirrors it.</source>
        <translation>Un camp ne choisit sa disposition que si l’autre la reproduit.</translation>
    </message>
    <message>
        <source>This needs the same few seeds in each pit, and unfilled pits that close.</source>
        <translation>Il faut pour cela le même petit nombre de graines dans chaque trou, et que les trous non remplis se ferment.</translation>
    </message>
    <message>
        <source>Every pit would be passed over.</source>
        <translation>Tous les trous seraient sautés.</translation>
    </message>
    <message>
        <source>Only a relay from the landing pit, in one direction, can be stopped by choice.</source>
        <translation>Seul un relais depuis le trou d’arrivée, dans un seul sens, peut être arrêté à volonté.</translation>
    </message>
    <message>
        <source>No lap can be reversed in this game.</source>
        <translation>Aucun semis ne peut être inversé dans ce jeu.</translation>
    </message>
    <message>
        <source>This board has no end pits.</source>
        <translation>Ce plateau n’a pas de trous de bout.</translation>
    </message>
    <message>
        <source>A deal needs a board with sides, and pits to go into.</source>
        <translation>Une distribution demande un plateau à deux camps, et des trous où aller.</translation>
    </message>
    <message>
        <source>These limits are for South&apos;s pits, on four rows or more.</source>
        <translation>Ces limites valent pour les trous de Sud, sur quatre rangées ou plus.</translation>
    </message>
    <message>
        <source>A &quot;deal&quot; needs the opening of that name, and &quot;limits&quot; need a free set-up.</source>
        <translation>&quot;deal&quot; demande l’ouverture du même nom, et &quot;limits&quot; une mise en place libre.</translation>
    </message>
</context>
<context>
    <name>RuleQuestions</name>
    <message>
        <source>Parts of the rules</source>
        <translation>Parties des règles</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (modifié)</translation>
    </message>
</context>
<context>
    <name>RuleSet</name>
    <message>
        <source>Standard rules</source>
        <translation>Règles classiques</translation>
    </message>
</context>
<context>
    <name>RunGames</name>
    <message>
        <source>Games, South first</source>
        <translation>Parties, Sud en premier</translation>
    </message>
    <message>
        <source>Replay %1: %2</source>
        <translation>Revoir %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Replay →</source>
        <translation>Revoir →</translation>
    </message>
</context>
<context>
    <name>RunProgress</name>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n second(s) left</source>
        <translation>
            <numerusform>%L1 sur %L2 parties, encore %n seconde environ</numerusform>
            <numerusform>%L1 sur %L2 parties, encore %n secondes environ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %L2 games, about %n minute(s) left</source>
        <translation>
            <numerusform>%L1 sur %L2 parties, encore %n minute environ</numerusform>
            <numerusform>%L1 sur %L2 parties, encore %n minutes environ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Paused after %L1 of %Ln game(s)</source>
        <translation>
            <numerusform>En pause après %L1 sur %Ln partie</numerusform>
            <numerusform>En pause après %L1 sur %Ln parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%L1 of %Ln game(s)</source>
        <translation>
            <numerusform>%L1 sur %Ln partie</numerusform>
            <numerusform>%L1 sur %Ln parties</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoredLine</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>ScoresPage</name>
    <message>
        <source>Kept on this computer</source>
        <translation>Conservés sur cet ordinateur</translation>
    </message>
    <message>
        <source>Your scores</source>
        <translation>Vos scores</translation>
    </message>
    <message>
        <source>A streak counts wins since your last defeat. Best scores come from unassisted games.</source>
        <translation>Une série compte les victoires depuis votre dernière défaite. Les records viennent des parties non assistées.</translation>
    </message>
    <message>
        <source>Nothing here yet</source>
        <translation>Rien pour l’instant</translation>
    </message>
    <message>
        <source>Each board that you play gets a card here, with your streak and your best score against every opponent.</source>
        <translation>Chaque plateau sur lequel vous jouez a ici sa fiche, avec votre série et votre record contre chaque adversaire.</translation>
    </message>
    <message>
        <source>Choose a game</source>
        <translation>Choisir un jeu</translation>
    </message>
    <message>
        <source>Finished games</source>
        <translation>Parties terminées</translation>
    </message>
    <message>
        <source>The latest %1 of %2. All are kept.</source>
        <translation>Les %1 dernières sur %2. Toutes sont conservées.</translation>
    </message>
    <message>
        <source>Find, review and export your games</source>
        <translation>Retrouver, revoir et exporter vos parties</translation>
    </message>
    <message>
        <source>For this visit only</source>
        <translation>Pour cette visite seulement</translation>
    </message>
    <message>
        <source>Players, and your games against each other</source>
        <translation>Les joueurs, et vos parties entre vous</translation>
    </message>
    <message>
        <source>Do others play here too? Give each their own scores</source>
        <translation>D’autres jouent ici&#xa0;? Donnez à chacun ses scores</translation>
    </message>
</context>
<context>
    <name>SearchField</name>
    <message>
        <source>Clear the search</source>
        <translation>Effacer la recherche</translation>
    </message>
</context>
<context>
    <name>SearchWords</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>win in %1</source>
        <translation>gain en %1</translation>
    </message>
    <message>
        <source>loss in %1</source>
        <translation>perte en %1</translation>
    </message>
    <message>
        <source>table win</source>
        <translation>gain (table)</translation>
    </message>
    <message>
        <source>table loss</source>
        <translation>perte (table)</translation>
    </message>
    <message numerus="yes">
        <source>%1 position(s)</source>
        <translation>
            <numerusform>%1 position</numerusform>
            <numerusform>%1 positions</numerusform>
        </translation>
    </message>
    <message>
        <source>Master finds it best.</source>
        <translation>Pour le Maître, c’est le meilleur.</translation>
    </message>
    <message>
        <source>Master finds it about as good as %1.</source>
        <translation>Le Maître le juge à peu près aussi bon que %1.</translation>
    </message>
    <message>
        <source>Master finds %1 far better.</source>
        <translation>Le Maître juge %1 bien meilleur.</translation>
    </message>
    <message>
        <source>Master scores it %L2 below %1.</source>
        <translation>Le Maître l’évalue à %L2 de moins que %1.</translation>
    </message>
    <message>
        <source>proved win</source>
        <translation>gain démontré</translation>
    </message>
    <message>
        <source>proved loss</source>
        <translation>perte démontrée</translation>
    </message>
    <message>
        <source>proved draw</source>
        <translation>nulle démontrée</translation>
    </message>
    <message>
        <source>wins by %1</source>
        <extracomment>Of a move of Kalah, with the final margin in seeds</extracomment>
        <translation>gagne de %1</translation>
    </message>
    <message>
        <source>loses by %1</source>
        <translation>perd de %1</translation>
    </message>
</context>
<context>
    <name>SeatChoices</name>
    <message>
        <source>A guest</source>
        <translation>Un invité</translation>
    </message>
    <message>
        <source>Who moves first, and who second</source>
        <translation>Qui joue en premier, et qui en second</translation>
    </message>
    <message>
        <source>Moves first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>Moves second</source>
        <translation>Joue en second</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter un joueur</translation>
    </message>
</context>
<context>
    <name>SelfPlay</name>
    <message>
        <source>Allowing for chance, the share lies between %1% and %2%.</source>
        <translation>Compte tenu du hasard, la part se situe entre %1&#xa0;% et %2&#xa0;%.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Of %1 played, four in five took from %2 to %3 turns.</source>
        <translation>Sur %1 parties, quatre sur cinq ont duré de %2 à %3 tours.</translation>
    </message>
    <message numerus="yes">
        <source>%n had not ended after %1 turns, and went to the leader.</source>
        <translation>
            <numerusform>%n n’était pas finie après %1 tours, et est allée au meneur.</numerusform>
            <numerusform>%n n’étaient pas finies après %1 tours, et sont allées au meneur.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On average there were %n move(s) to choose from.</source>
        <translation>
            <numerusform>Il y avait en moyenne %n coup possible.</numerusform>
            <numerusform>Il y avait en moyenne %n coups possibles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Over %1</source>
        <translation>Plus de %1</translation>
    </message>
    <message>
        <source>Play can go on for a very long time.</source>
        <translation>Le jeu peut durer très longtemps.</translation>
    </message>
    <message>
        <source>The first round usually lasts about %1, counting both players&apos;.</source>
        <translation>La première manche dure d’ordinaire environ %1, ceux des deux joueurs réunis.</translation>
    </message>
    <message>
        <source>A game usually lasts about %1, counting both players&apos;.</source>
        <translation>Une partie dure d’ordinaire environ %1, ceux des deux joueurs réunis.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
    <message>
        <source>A whole match</source>
        <translation>Un match entier</translation>
    </message>
    <message>
        <source>A match usually lasts about %1, and %2 in all.</source>
        <translation>Un match dure d’ordinaire environ %1, et %2 en tout.</translation>
    </message>
    <message>
        <source>Moving first is a large advantage.</source>
        <translation>Jouer en premier est un grand avantage.</translation>
    </message>
    <message>
        <source>Moving first is an advantage.</source>
        <translation>Jouer en premier est un avantage.</translation>
    </message>
    <message>
        <source>Moving second is a large advantage.</source>
        <translation>Jouer en second est un grand avantage.</translation>
    </message>
    <message>
        <source>Moving second is an advantage.</source>
        <translation>Jouer en second est un avantage.</translation>
    </message>
    <message>
        <source>It matters little who begins.</source>
        <translation>Peu importe qui commence.</translation>
    </message>
    <message>
        <source>These games do not show whether it matters who begins.</source>
        <translation>Ces parties ne montrent pas s’il importe de commencer.</translation>
    </message>
    <message>
        <source>The first move</source>
        <translation>Le premier coup</translation>
    </message>
    <message>
        <source>Both begin at once, but the machine that chose its pit first won %1% of the points in %2 games.</source>
        <translation>Les deux commencent ensemble, mais la machine qui a choisi son trou la première a marqué %1&#xa0;% des points en %2 parties.</translation>
    </message>
    <message>
        <source>The first player won %1% of the points in %2 games.</source>
        <translation>Le premier joueur a marqué %1&#xa0;% des points en %2 parties.</translation>
    </message>
    <message>
        <source>Most games were drawn.</source>
        <translation>La plupart des parties ont été nulles.</translation>
    </message>
    <message>
        <source>These games do not show that looking further ahead helps.</source>
        <translation>Ces parties ne montrent pas qu’il soit utile de calculer plus loin.</translation>
    </message>
    <message>
        <source>Looking further ahead helps a little.</source>
        <translation>Calculer plus loin aide un peu.</translation>
    </message>
    <message>
        <source>Looking further ahead clearly helps.</source>
        <translation>Calculer plus loin aide nettement.</translation>
    </message>
    <message>
        <source>Looking further ahead usually wins.</source>
        <translation>Calculer plus loin fait généralement gagner.</translation>
    </message>
    <message>
        <source>Against random moves, looking two ahead won %1% of the points in %2 games.</source>
        <translation>Contre des coups au hasard, calculer à deux coups a marqué %1&#xa0;% des points en %2 parties.</translation>
    </message>
    <message>
        <source>Looking three moves ahead won %1% of the points in %2 games against looking two.</source>
        <translation>Calculer à trois coups a marqué %1&#xa0;% des points en %2 parties contre un calcul à deux.</translation>
    </message>
    <message>
        <source>Looking four moves ahead won %1% of the points in %2 games against looking two.</source>
        <translation>Calculer à quatre coups a marqué %1&#xa0;% des points en %2 parties contre un calcul à deux.</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Deeper play was too slow to measure here.</source>
        <translation>Un jeu plus profond était trop lent pour être mesuré ici.</translation>
    </message>
    <message>
        <source>There are no choices: play always takes the same course.</source>
        <translation>Il n’y a aucun choix&#xa0;: la partie suit toujours le même cours.</translation>
    </message>
    <message>
        <source>There is little to choose: play can take only %1 different courses, and the first player wins in %2 of them.</source>
        <translation>Il y a peu à choisir&#xa0;: la partie ne peut suivre que %1 cours différents, et le premier joueur en gagne %2.</translation>
    </message>
    <message>
        <source>There is little to choose: %1% of the moves played were the only legal one.</source>
        <translation>Il y a peu à choisir&#xa0;: %1&#xa0;% des coups joués étaient le seul permis.</translation>
    </message>
    <message numerus="yes">
        <source>Search proves that the first player can force a win within %n move(s), counting both players&apos;.</source>
        <translation>
            <numerusform>La recherche prouve que le premier joueur peut forcer le gain en %n coup, ceux des deux joueurs réunis.</numerusform>
            <numerusform>La recherche prouve que le premier joueur peut forcer le gain en %n coups, ceux des deux joueurs réunis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search proves that the second player can force a win within %n move(s), counting both players&apos;.</source>
        <translation>
            <numerusform>La recherche prouve que le second joueur peut forcer le gain en %n coup, ceux des deux joueurs réunis.</numerusform>
            <numerusform>La recherche prouve que le second joueur peut forcer le gain en %n coups, ceux des deux joueurs réunis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The first player can win more than half of the seeds before the other has a turn. Search found a way in %n move(s).</source>
        <translation>
            <numerusform>Le premier joueur peut gagner plus de la moitié des graines avant que l’autre ait joué. La recherche a trouvé un moyen en %n coup.</numerusform>
            <numerusform>Le premier joueur peut gagner plus de la moitié des graines avant que l’autre ait joué. La recherche a trouvé un moyen en %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is always a draw.</source>
        <translation>La partie est toujours nulle.</translation>
    </message>
    <message>
        <source>The first player always wins.</source>
        <translation>Le premier joueur gagne toujours.</translation>
    </message>
    <message>
        <source>The second player always wins.</source>
        <translation>Le second joueur gagne toujours.</translation>
    </message>
    <message>
        <source>These figures come from simple machines, which look two moves ahead and play one move in ten at random. People, and experts above all, may find otherwise. A draw is half a point, and the ranges are 95% intervals.</source>
        <translation>Ces chiffres viennent de machines simples, qui calculent à deux coups et jouent un coup sur dix au hasard. Les humains, et surtout les experts, peuvent en juger autrement. Une nulle vaut un demi-point, et les fourchettes sont des intervalles à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>They set out their seeds at random, which a good player would not.</source>
        <translation>Elles disposent leurs graines au hasard, ce qu’un bon joueur ne ferait pas.</translation>
    </message>
    <message>
        <source>This is a match of rounds, but all that is said of choices, the first move and skill is of the first round alone.</source>
        <translation>C’est un match en manches, mais tout ce qui est dit des choix, du premier coup et de l’adresse ne vaut que pour la première.</translation>
    </message>
    <message>
        <source>Search proves that nobody can force a win that ends the game within %1 moves.</source>
        <translation>La recherche prouve que personne ne peut forcer un gain qui termine la partie en %1 coups.</translation>
    </message>
    <message>
        <source>Too few games could be finished to measure their length or the first move.</source>
        <translation>Trop peu de parties ont pu être achevées pour mesurer leur durée ou le premier coup.</translation>
    </message>
    <message>
        <source>Every game lasts %1.</source>
        <translation>Toute partie dure %1.</translation>
    </message>
    <message>
        <source>This was found by trying every legal move.</source>
        <translation>Cela a été établi en essayant tous les coups permis.</translation>
    </message>
</context>
<context>
    <name>SelfPlayFacts</name>
    <message>
        <source>How it plays</source>
        <translation>Comment il se joue</translation>
    </message>
    <message>
        <source>How it plays · %1</source>
        <translation>Comment il se joue · %1</translation>
    </message>
</context>
<context>
    <name>SetSheet</name>
    <message numerus="yes">
        <source>A set for %Ln game(s)</source>
        <translation>
            <numerusform>Un dossier pour %Ln partie</numerusform>
            <numerusform>Un dossier pour %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>A set for this game</source>
        <translation>Un dossier pour cette partie</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>The name of a set, new or old</source>
        <translation>Le nom d’un dossier, nouveau ou ancien</translation>
    </message>
</context>
<context>
    <name>SettingsPage</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>This copy was built without sound</source>
        <translation>Cette version a été compilée sans le son</translation>
    </message>
    <message>
        <source>Reduced motion: show each move at once</source>
        <translation>Animations réduites&#xa0;: afficher chaque coup d’emblée</translation>
    </message>
    <message>
        <source>Numerals only: large numbers in place of seeds</source>
        <translation>Chiffres seuls&#xa0;: de grands nombres à la place des graines</translation>
    </message>
    <message>
        <source>Larger buttons, for a touch screen</source>
        <translation>Boutons plus grands, pour écran tactile</translation>
    </message>
    <message>
        <source>About Mancala Archive</source>
        <translation>À propos de Mancala Archive</translation>
    </message>
    <message>
        <source>The translations are model-made, and await a speaker’s review. A page or a lesson that has not been translated is in English.</source>
        <translation>Les traductions sont produites par un modèle et attendent la relecture d’un locuteur. Une page ou une leçon qui n’a pas été traduite est en anglais.</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>Pruning is not cutting short</source>
        <translation>Élaguer n’est pas tronquer</translation>
    </message>
    <message>
        <source>Two ways to look at less, and only one is safe.</source>
        <translation>Deux façons d’en examiner moins, dont une seule est sûre.</translation>
    </message>
    <message>
        <source>Alpha-beta skips a move&apos;s remaining replies only once it has proof: one reply has already made the move no better than another. Whatever it skips could not have changed its choice, so it always finds the score that minimax finds.</source>
        <translation>L’alpha-bêta ne saute les réponses restantes à un coup qu’une fois la preuve faite&#xa0;: une réponse a déjà montré que ce coup ne vaut pas mieux qu’un autre. Rien de ce qu’il saute n’aurait pu changer son choix&#xa0;; il trouve donc toujours le même score que le minimax.</translation>
    </message>
    <message>
        <source>Five replies skips by place in a list, with no proof at all. Real programs take this shortcut for speed, and it is here to show the cost: when your best answer stands sixth or later, it walks straight into it.</source>
        <translation>Cinq réponses saute selon le rang dans une liste, sans la moindre preuve. De vrais programmes prennent ce raccourci pour aller plus vite, et il est ici pour en montrer le prix&#xa0;: quand votre meilleure réponse est sixième ou au-delà, il tombe droit dans le piège.</translation>
    </message>
    <message>
        <source>On the position above, two moves deep</source>
        <translation>Sur la position ci-dessus, à deux coups de profondeur</translation>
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
        <translation>Votre propre jeu</translation>
    </message>
    <message>
        <source>Played on %1, with %2.</source>
        <translation>Se joue sur %1, avec %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n pit(s)</source>
        <translation>
            <numerusform>%n trou</numerusform>
            <numerusform>%n trous</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n seed(s)</source>
        <translation>
            <numerusform>%n graine</numerusform>
            <numerusform>%n graines</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>What it considered</source>
        <translation>Ce qu’il a envisagé</translation>
    </message>
    <message>
        <source>When the machine next moves, every move that it weighed appears here with its score.</source>
        <translation>Au prochain coup de la machine, tous les coups qu’elle a pesés s’afficheront ici avec leur score.</translation>
    </message>
    <message>
        <source>Show the values</source>
        <translation>Voir les valeurs</translation>
    </message>
</context>
<context>
    <name>SourceRow</name>
    <message>
        <source>Read</source>
        <translation>Lu</translation>
    </message>
    <message>
        <source>Read in part</source>
        <translation>Lu en partie</translation>
    </message>
    <message>
        <source>Known second-hand</source>
        <translation>Connu de seconde main</translation>
    </message>
    <message>
        <source>Further reading</source>
        <translation>Pour aller plus loin</translation>
    </message>
</context>
<context>
    <name>Sources</name>
    <message>
        <source>Sources</source>
        <translation>Sources</translation>
    </message>
    <message>
        <source>Back to the text</source>
        <translation>Retour au texte</translation>
    </message>
    <message>
        <source>The bibliography</source>
        <translation>La bibliographie</translation>
    </message>
    <message>
        <source>Copy the citations</source>
        <translation>Copier les références</translation>
    </message>
</context>
<context>
    <name>Specimens</name>
    <message>
        <source>A stone with %1 rows of %2 holes</source>
        <translation>Une pierre à %1 rangées de %2 trous</translation>
    </message>
</context>
<context>
    <name>StrengthChart</name>
    <message>
        <source>Strength against effort. The table below has the same figures.</source>
        <translation>La force en fonction de l’effort. Le tableau ci-dessous donne les mêmes chiffres.</translation>
    </message>
    <message>
        <source>Elo, with its 95% interval</source>
        <translation>Elo, avec son intervalle à 95&#xa0;%</translation>
    </message>
    <message>
        <source>Positions examined for a move</source>
        <translation>Positions examinées par coup</translation>
    </message>
</context>
<context>
    <name>StudyPage</name>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Analysis board</source>
        <translation>Plateau d’analyse</translation>
    </message>
    <message>
        <source>Your games</source>
        <translation>Vos parties</translation>
    </message>
    <message>
        <source>%1 endings</source>
        <translation>Finales · %1</translation>
    </message>
</context>
<context>
    <name>TaskButton</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>TermNote</name>
    <message>
        <source>The whole glossary</source>
        <translation>Tout le glossaire</translation>
    </message>
</context>
<context>
    <name>TextBoard</name>
    <message>
        <source>%1 is a %2.</source>
        <translation>%1 est un %2.</translation>
    </message>
    <message>
        <source>%1 is a house.</source>
        <translation>%1 est une maison.</translation>
    </message>
    <message>
        <source>%1 is blocked.</source>
        <translation>%1 est bloqué.</translation>
    </message>
    <message>
        <source>%1 is closed.</source>
        <translation>%1 est fermé.</translation>
    </message>
    <message>
        <source>%1 belongs to the other side.</source>
        <translation>%1 appartient à l’autre camp.</translation>
    </message>
    <message>
        <source>%1 is sold.</source>
        <translation>%1 est vendu.</translation>
    </message>
    <message>
        <source>%1 is half sold.</source>
        <translation>%1 est à demi vendu.</translation>
    </message>
    <message>
        <source>%1 has a %2.</source>
        <translation>%1 a un %2.</translation>
    </message>
    <message>
        <source>%1 owes %2.</source>
        <translation>%1 doit %2.</translation>
    </message>
    <message>
        <source>This is round %1.</source>
        <translation>C’est la manche %1.</translation>
    </message>
    <message>
        <source>The end %1 holds %2.</source>
        <translation>Le trou de bout %1 en contient %2.</translation>
    </message>
    <message>
        <source>%1 has %2 in store.</source>
        <translation>%1 en a %2 au grenier.</translation>
    </message>
    <message>
        <source>%1 has %2 in hand.</source>
        <translation>%1 en a %2 en main.</translation>
    </message>
    <message>
        <source>%1 has claimed %2.</source>
        <translation>%1 a conquis %2.</translation>
    </message>
    <message>
        <source>The pits form one ring, and belong to nobody.</source>
        <translation>Les trous forment un seul cercle et ne sont à personne.</translation>
    </message>
    <message>
        <source>Pits still to capture: %1.</source>
        <translation>Trous encore à prendre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The move may stop, or sow on.</source>
        <translation>Le coup peut s’arrêter ou continuer.</translation>
    </message>
    <message>
        <source>%1 is marked.</source>
        <translation>%1 est marqué.</translation>
    </message>
    <message>
        <source>%1 is resting.</source>
        <translation>%1 est au repos.</translation>
    </message>
    <message>
        <source>%1 has yet to fill up.</source>
        <translation>%1 doit encore se remplir.</translation>
    </message>
    <message>
        <source>The move may capture, or sow on.</source>
        <translation>Le coup peut prendre, ou continuer à semer.</translation>
    </message>
    <message>
        <source>The board may be turned round.</source>
        <translation>Le plateau peut être retourné.</translation>
    </message>
    <message>
        <source>Points: South %1, North %2.</source>
        <translation>Points&#xa0;: Sud %1, Nord %2.</translation>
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
            <numerusform>%n seconde</numerusform>
            <numerusform>%n secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1&#xa0;s {1 ?}</translation>
    </message>
    <message>
        <source>%1, %L2 s delay</source>
        <translation>%1, délai de %L2 s</translation>
    </message>
    <message>
        <source>%1 + %L2 s</source>
        <translation>%1 + %L2 s</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>All years</source>
        <translation>Toutes les années</translation>
    </message>
    <message>
        <source>Up to %1</source>
        <translation>Jusqu’en %1</translation>
    </message>
    <message>
        <source>Since %1</source>
        <translation>Depuis %1</translation>
    </message>
    <message>
        <source>Years date the evidence, never the invention of a game.</source>
        <translation>Les années datent les traces, jamais l’invention d’un jeu.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Run the years</source>
        <translation>Faire défiler les années</translation>
    </message>
    <message>
        <source>Earliest year: %1</source>
        <translation>Première année&#xa0;: %1</translation>
    </message>
    <message>
        <source>Latest year: %1</source>
        <translation>Dernière année&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Jeux</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Référence</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>Étude</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search names, places, terms</source>
        <translation>Noms, lieux, termes</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>En avant</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Who is playing</source>
        <translation>Qui joue</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Joueurs…</translation>
    </message>
    <message>
        <source>Club</source>
        <translation>Club</translation>
    </message>
</context>
<context>
    <name>Topic</name>
    <message>
        <source>The same</source>
        <translation>Identique</translation>
    </message>
    <message>
        <source>Different</source>
        <translation>Différent</translation>
    </message>
    <message>
        <source>Partly alike</source>
        <translation>En partie semblable</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>Les deux</translation>
    </message>
    <message>
        <source>No such rule.</source>
        <translation>Pas de règle de ce genre.</translation>
    </message>
    <message>
        <source>No further rule.</source>
        <translation>Pas d’autre règle.</translation>
    </message>
</context>
<context>
    <name>TourBar</name>
    <message>
        <source>%1 · %2 of %3</source>
        <translation>%1 · %2 sur %3</translation>
    </message>
    <message>
        <source>The stop before</source>
        <translation>L’étape précédente</translation>
    </message>
    <message>
        <source>End the tour</source>
        <translation>Terminer la visite</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>Suivant&#xa0;: %1</translation>
    </message>
    <message>
        <source>Leave the tour</source>
        <translation>Quitter la visite</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message>
        <source>A tournament needs from 2 to %1 opponents.</source>
        <translation>Un tournoi demande de 2 à %1 adversaires.</translation>
    </message>
    <message>
        <source>%1 is entered twice.</source>
        <translation>%1 est inscrit deux fois.</translation>
    </message>
    <message>
        <source>Games are played in pairs, so each match needs an even number of them, up to %1.</source>
        <translation>Les parties se jouent par paires&#xa0;: chaque match en demande donc un nombre pair, jusqu’à %1.</translation>
    </message>
    <message>
        <source>%1 cannot be used. %2</source>
        <translation>%1 est inutilisable. %2</translation>
    </message>
    <message>
        <source>The seed is &quot;%1&quot;, but must be a whole number.</source>
        <translation>Le germe aléatoire vaut «&#xa0;%1&#xa0;», mais doit être un nombre entier.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It was made by a newer version.</source>
        <translation>%1 est inutilisable. Il a été créé par une version plus récente.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It is not the record of a tournament.</source>
        <translation>%1 est inutilisable. Ce n’est pas l’enregistrement d’un tournoi.</translation>
    </message>
    <message>
        <source>%1 cannot be used. Line %2 is damaged.</source>
        <translation>%1 est inutilisable. La ligne %2 est endommagée.</translation>
    </message>
    <message>
        <source>%1 cannot be used. That game is no longer in it.</source>
        <translation>%1 est inutilisable. Cette partie ne s’y trouve plus.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It holds another tournament.</source>
        <translation>%1 est inutilisable. Il contient un autre tournoi.</translation>
    </message>
    <message>
        <source>%1 cannot be used. Another program is playing it.</source>
        <translation>%1 est inutilisable. Un autre programme est en train de le jouer.</translation>
    </message>
    <message>
        <source>%1 cannot be used. Its folder cannot be written to.</source>
        <translation>%1 est inutilisable. Impossible d’écrire dans son dossier.</translation>
    </message>
    <message>
        <source>%1 is the record of the tournament. Choose another file.</source>
        <translation>%1 est l’enregistrement du tournoi. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>%1 is no longer among this board&apos;s outside engines.</source>
        <translation>%1 ne figure plus parmi les moteurs externes de ce plateau.</translation>
    </message>
    <message>
        <source>%1 cannot be used. It is a folder, a pipe or a device.</source>
        <translation>%1 est inutilisable. C’est un dossier, un tube ou un périphérique.</translation>
    </message>
    <message>
        <source>%1 cannot be used. The disk is full or has failed.</source>
        <translation>%1 est inutilisable. Le disque est plein ou défaillant.</translation>
    </message>
    <message>
        <source>The rules of %1 have changed since this tournament began.</source>
        <translation>Les règles de %1 ont changé depuis le début de ce tournoi.</translation>
    </message>
</context>
<context>
    <name>Traits</name>
    <message>
        <source>Under %1 turns</source>
        <translation>Moins de %1 tours</translation>
    </message>
    <message>
        <source>%1 to %2 turns</source>
        <translation>De %1 à %2 tours</translation>
    </message>
    <message>
        <source>%1 turns or more</source>
        <translation>%1 tours ou plus</translation>
    </message>
    <message>
        <source>Skill tells little</source>
        <translation>L’adresse compte peu</translation>
    </message>
    <message>
        <source>Skill tells</source>
        <translation>L’adresse compte</translation>
    </message>
    <message>
        <source>Skill tells strongly</source>
        <translation>L’adresse compte beaucoup</translation>
    </message>
</context>
<context>
    <name>TreeNode</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>TreeSection</name>
    <message>
        <source>The search tree</source>
        <translation>L’arbre de recherche</translation>
    </message>
    <message>
        <source>Each band is one move deeper. Solid moves were played, and hatched ones were not.</source>
        <translation>Chaque bande descend d’un coup. Les coups en aplat ont été joués, les coups hachurés ne l’ont pas été.</translation>
    </message>
</context>
<context>
    <name>TrueValuesBox</name>
    <message>
        <source>True value of each move</source>
        <translation>Vraie valeur de chaque coup</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>being proved</source>
        <translation>démonstration en cours</translation>
    </message>
    <message>
        <source>The seeds by which each move wins (+) or loses (−), if both sides then play perfectly.</source>
        <translation>De combien de graines chaque coup gagne (+) ou perd (−), si les deux camps jouent ensuite parfaitement.</translation>
    </message>
</context>
<context>
    <name>TurningPoint</name>
    <message>
        <source>Retry</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Watch it on the board</source>
        <translation>Le voir sur le plateau</translation>
    </message>
</context>
<context>
    <name>Uci</name>
    <message>
        <source>%1 is &quot;%2&quot;, but must be a whole number from %3 to %4.</source>
        <translation>%1 vaut «&#xa0;%2&#xa0;», mais doit être un entier de %3 à %4.</translation>
    </message>
    <message>
        <source>A position is startpos or fen POSITION, and then any moves.</source>
        <translation>Une position s’écrit startpos ou fen POSITION, puis les coups éventuels.</translation>
    </message>
    <message>
        <source>Move %1: %2</source>
        <translation>Coup %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>Il n’y a pas de commande «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>An option is set by &quot;setoption name NAME value VALUE&quot;.</source>
        <translation>Une option se règle par «&#xa0;setoption name NOM value VALEUR&#xa0;».</translation>
    </message>
    <message>
        <source>There is no room for a Hash of %1 MB, so it is halved.</source>
        <translation>Il n’y a pas la place pour un Hash de %1&#xa0;Mo&#xa0;: il est réduit de moitié.</translation>
    </message>
    <message>
        <source>The last position was refused.</source>
        <translation>La dernière position a été refusée.</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Save your analysis?</source>
        <translation>Enregistrer votre analyse&#xa0;?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>The analysis board has moves or notes that are not saved.</source>
        <translation>Le plateau d’analyse a des coups ou des notes qui ne sont pas enregistrés.</translation>
    </message>
</context>
<context>
    <name>VariantSaving</name>
    <message>
        <source>What do you call it?</source>
        <translation>Comment l’appelez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Save as a game</source>
        <translation>Enregistrer comme jeu</translation>
    </message>
    <message>
        <source>Replace its rules</source>
        <translation>Remplacer ses règles</translation>
    </message>
    <message>
        <source>Play it</source>
        <translation>Y jouer</translation>
    </message>
    <message>
        <source>Share as a file…</source>
        <translation>Partager en fichier…</translation>
    </message>
    <message>
        <source>Save the rule file</source>
        <translation>Enregistrer le fichier de règles</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>Retirer…</translation>
    </message>
    <message>
        <source>Remove this game?</source>
        <translation>Retirer ce jeu&#xa0;?</translation>
    </message>
    <message>
        <source>It goes for every player here. Its scores, and the games played of it, are kept.</source>
        <translation>Il disparaît pour tous les joueurs. Ses scores et ses parties sont gardés.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
</context>
<context>
    <name>VariantTrial</name>
    <message>
        <source>How it plays</source>
        <translation>Comment il se joue</translation>
    </message>
    <message>
        <source>The machine is playing it against itself…</source>
        <translation>La machine y joue contre elle-même…</translation>
    </message>
    <message>
        <source>Nearest recorded game: %1</source>
        <translation>Jeu attesté le plus proche&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>ViewHeader</name>
    <message>
        <source>Board: %1</source>
        <translation>Plateau&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>The collection</source>
        <translation>La collection</translation>
    </message>
    <message>
        <source>Games of seeds and hollows</source>
        <translation>Jeux de graines et de trous</translation>
    </message>
    <message>
        <source>Lift the seeds from a pit and sow them, one by one. From that single gesture come the mancala games. Choose a board to read about and play.</source>
        <translation>Ramassez les graines d’un trou et semez-les, une à une. De ce seul geste naissent les jeux de mancala. Choisissez un plateau pour le découvrir et y jouer.</translation>
    </message>
    <message>
        <source>Choose a country to see its games</source>
        <translation>Choisissez un pays pour voir ses jeux</translation>
    </message>
    <message>
        <source>Take a tour</source>
        <translation>Suivre une visite</translation>
    </message>
    <message>
        <source>New to mancala? Learn %1</source>
        <translation>Vous débutez&#xa0;? Apprenez le %1</translation>
    </message>
</context>
<context>
    <name>WhichGameView</name>
    <message>
        <source>Did you learn a game with no name? Answer what you remember.</source>
        <translation>Vous avez appris un jeu sans nom&#xa0;? Répondez selon vos souvenirs.</translation>
    </message>
    <message>
        <source>The recorded games that are most like yours will appear here.</source>
        <translation>Les jeux attestés qui ressemblent le plus au vôtre paraîtront ici.</translation>
    </message>
    <message>
        <source>No recorded game fits all your answers. These come nearest.</source>
        <translation>Aucun jeu attesté ne répond à tout. Voici les plus proches.</translation>
    </message>
    <message>
        <source>Recorded games that fit all your answers: %1.</source>
        <translation>Jeux attestés qui répondent à tout&#xa0;: %1.</translation>
    </message>
    <message>
        <source>None of these: write down my rules</source>
        <translation>Aucun de ceux-ci&#xa0;: écrire mes règles</translation>
    </message>
    <message>
        <source>Looking…</source>
        <translation>Recherche…</translation>
    </message>
</context>
<context>
    <name>WhoWins</name>
    <message>
        <source>Who wins?</source>
        <translation>Qui gagne&#xa0;?</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1&#xa0;: %2 {1.?}</translation>
    </message>
    <message>
        <source>This command checks it: %1</source>
        <translation>Cette commande le vérifie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Every game that has been proved</source>
        <translation>Tous les jeux résolus</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>claimed pit</source>
        <translation>trou conquis</translation>
    </message>
    <message>
        <source>large stone</source>
        <translation>gros caillou</translation>
    </message>
</context>
<context>
    <name>WorkStatus</name>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
</context>
<context>
    <name>mancala::Adviser</name>
    <message>
        <source>Looking for the best move…</source>
        <translation>Recherche du meilleur coup…</translation>
    </message>
</context>
<context>
    <name>mancala::AnalysisBoard</name>
    <message>
        <source>Event</source>
        <translation>Événement</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Lieu</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
</context>
<context>
    <name>mancala::AtlasModel</name>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, et %n autre</numerusform>
            <numerusform>%1, et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>No country</source>
        <translation>Sans pays</translation>
    </message>
    <message>
        <source>The evidence, oldest first</source>
        <translation>Les traces, des plus anciennes aux plus récentes</translation>
    </message>
</context>
<context>
    <name>mancala::BestLines</name>
    <message>
        <source>For you, at depth %1</source>
        <translation>Pour vous, à la profondeur %1</translation>
    </message>
    <message>
        <source>%2 to move, at depth %1</source>
        <translation>Trait à %2, à la profondeur %1</translation>
    </message>
</context>
<context>
    <name>mancala::Bibliography</name>
    <message>
        <source>Any</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>Atlas</source>
        <translation>Atlas</translation>
    </message>
</context>
<context>
    <name>mancala::BlindSpotHunt</name>
    <message>
        <source>Looking for a mistake…</source>
        <translation>Recherche d’une erreur…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln position(s) tried.</source>
        <translation>
            <numerusform>%Ln position essayée.</numerusform>
            <numerusform>%Ln positions essayées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %Ln position(s), cutting the list short never cost it a level game.</source>
        <translation>
            <numerusform>Sur %Ln position, tronquer la liste ne lui a jamais coûté une partie équilibrée.</numerusform>
            <numerusform>Sur %Ln positions, tronquer la liste ne lui a jamais coûté une partie équilibrée.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made no clear mistake in %Ln position(s).</source>
        <translation>
            <numerusform>Il n’a commis aucune erreur nette sur %Ln position.</numerusform>
            <numerusform>Il n’a commis aucune erreur nette sur %Ln positions.</numerusform>
        </translation>
    </message>
    <message>
        <source>No blind spot found.</source>
        <translation>Aucun angle mort trouvé.</translation>
    </message>
    <message>
        <source>%1 plays %2. Punish it.</source>
        <translation>%1 joue %2. Punissez-le.</translation>
    </message>
    <message>
        <source>Master would have played %1 in its place.</source>
        <translation>À sa place, le Maître aurait joué %1.</translation>
    </message>
    <message>
        <source>It drew the move by lot.</source>
        <translation>Il a tiré le coup au sort.</translation>
    </message>
    <message>
        <source>There was nothing to take, and it never asked what you would reply.</source>
        <translation>Il n’y avait rien à prendre, et il ne s’est pas demandé ce que vous répondriez.</translation>
    </message>
    <message numerus="yes">
        <source>It took %n seed(s), and never asked what you would reply.</source>
        <translation>
            <numerusform>Il a pris %n graine, sans se demander ce que vous répondriez.</numerusform>
            <numerusform>Il a pris %n graines, sans se demander ce que vous répondriez.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It looked at your first five replies. Your best is number %1 on the list, and takes %n seed(s).</source>
        <translation>
            <numerusform>Il a examiné vos cinq premières réponses. La meilleure porte le numéro %1 dans la liste et prend %n graine.</numerusform>
            <numerusform>Il a examiné vos cinq premières réponses. La meilleure porte le numéro %1 dans la liste et prend %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>The move got %1% of its playouts, since random play seldom finds the answer.</source>
        <translation>Ce coup a reçu %1&#xa0;% de ses simulations, car le jeu au hasard trouve rarement la réponse.</translation>
    </message>
    <message numerus="yes">
        <source>Looking %n move(s) ahead it scored the move %1. The harm lies beyond that horizon.</source>
        <translation>
            <numerusform>En calculant %n coup à l’avance, il a évalué ce coup à %1. Le danger est au-delà de cet horizon.</numerusform>
            <numerusform>En calculant %n coups à l’avance, il a évalué ce coup à %1. Le danger est au-delà de cet horizon.</numerusform>
        </translation>
    </message>
    <message>
        <source>Master plays %1.</source>
        <translation>Le Maître joue %1.</translation>
    </message>
    <message>
        <source>%1 lets it off: there is a better move. Try again.</source>
        <translation>%1 le laisse s’en tirer&#xa0;: il y a un meilleur coup. Réessayez.</translation>
    </message>
    <message>
        <source>Yes: %1 punishes it.</source>
        <translation>Oui&#xa0;: %1 le punit.</translation>
    </message>
    <message>
        <source>Master expects %1. Play on, and it will answer.</source>
        <translation>Le Maître prévoit %1. Continuez, et il vous répondra.</translation>
    </message>
    <message>
        <source>It lost count of the seeds before it came to the harm.</source>
        <translation>Il a perdu le compte des graines avant d’arriver au danger.</translation>
    </message>
</context>
<context>
    <name>mancala::BoardScores</name>
    <message>
        <source>Best</source>
        <translation>Record</translation>
    </message>
</context>
<context>
    <name>mancala::CensusModel</name>
    <message>
        <source>Not proved</source>
        <translation>Non démontré</translation>
    </message>
    <message>
        <source>It can be won</source>
        <translation>On peut y gagner</translation>
    </message>
    <message>
        <source>It cannot be won</source>
        <translation>On ne peut pas y gagner</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>The first player wins</source>
        <translation>Le premier joueur gagne</translation>
    </message>
    <message>
        <source>The second player wins</source>
        <translation>Le second joueur gagne</translation>
    </message>
    <message>
        <source>That is proved for perfect play: every reply has been answered.</source>
        <translation>C’est démontré pour un jeu parfait&#xa0;: chaque réponse adverse a sa parade.</translation>
    </message>
    <message numerus="yes">
        <source>A search for a proof was given %n second(s), and did not find one.</source>
        <translation>
            <numerusform>La recherche d’une démonstration a disposé de %n seconde, sans en trouver.</numerusform>
            <numerusform>La recherche d’une démonstration a disposé de %n secondes, sans en trouver.</numerusform>
        </translation>
    </message>
    <message>
        <source>It holds for the first round, and not for the whole match.</source>
        <translation>Cela vaut pour la première manche, et non pour tout le match.</translation>
    </message>
    <message numerus="yes">
        <source>Proved for %1 of %n set(s) of rules.</source>
        <translation>
            <numerusform>Démontré pour %1 sur %n règle du jeu.</numerusform>
            <numerusform>Démontré pour %1 des %n règles du jeu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Where both sides sow at once, the proof assumes that they choose their pits in turn.</source>
        <translation>Quand les deux camps sèment en même temps, on suppose qu’ils choisissent leurs trous à tour de rôle.</translation>
    </message>
</context>
<context>
    <name>mancala::CollectionFinder</name>
    <message>
        <source>&quot;%1&quot; is not a date. Put the year first: 2026, 2026-03 or 2026-03-01.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Commencez par l’année&#xa0;: 2026, 2026-03 ou 2026-03-01.</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Tout plateau</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Your own games</source>
        <translation>Vos propres jeux</translation>
    </message>
    <message>
        <source>The bin</source>
        <translation>La corbeille</translation>
    </message>
    <message numerus="yes">
        <source>Moved %Ln game(s) to the bin.</source>
        <translation>
            <numerusform>%Ln partie mise à la corbeille.</numerusform>
            <numerusform>%Ln parties mises à la corbeille.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put back %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie remise.</numerusform>
            <numerusform>%Ln parties remises.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %Ln game(s) for good.</source>
        <translation>
            <numerusform>%Ln partie supprimée pour de bon.</numerusform>
            <numerusform>%Ln parties supprimées pour de bon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %Ln game(s) in “%1”.</source>
        <translation>
            <numerusform>%Ln partie mise dans «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln parties mises dans «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took %Ln game(s) out of “%1”.</source>
        <translation>
            <numerusform>%Ln partie retirée de «&#xa0;%1&#xa0;».</numerusform>
            <numerusform>%Ln parties retirées de «&#xa0;%1&#xa0;».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln game(s) as %1.</source>
        <translation>
            <numerusform>%Ln partie enregistrée sous %1.</numerusform>
            <numerusform>%Ln parties enregistrées sous %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::CollectionImporter</name>
    <message>
        <source>The import was stopped, and nothing was added.</source>
        <translation>L’importation a été arrêtée, et rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>The computer ran out of memory, so nothing was added.</source>
        <translation>L’ordinateur a manqué de mémoire&#xa0;: rien n’a été ajouté.</translation>
    </message>
    <message>
        <source>%1 was not imported. %2</source>
        <translation>%1 n’a pas été importé. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) could not be read.</source>
        <translation>
            <numerusform>%Ln partie n’a pas pu être lue.</numerusform>
            <numerusform>%Ln parties n’ont pas pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>The file is not Unicode, and was read as %1.</source>
        <translation>Le fichier n’est pas en Unicode, et a été lu en %1.</translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln game(s).</source>
        <translation>
            <numerusform>%Ln partie ajoutée.</numerusform>
            <numerusform>%Ln parties ajoutées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln duplicate(s) left out.</source>
        <translation>
            <numerusform>%Ln doublon écarté.</numerusform>
            <numerusform>%Ln doublons écartés.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) that you had gained notes.</source>
        <translation>
            <numerusform>%Ln partie que vous aviez a reçu des notes.</numerusform>
            <numerusform>%Ln parties que vous aviez ont reçu des notes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::CollectionKeeper</name>
    <message>
        <source>Saved in your collection.</source>
        <translation>Enregistrée dans votre collection.</translation>
    </message>
    <message>
        <source>Your collection has this game already.</source>
        <translation>Votre collection a déjà cette partie.</translation>
    </message>
</context>
<context>
    <name>mancala::Comparison</name>
    <message>
        <source>The start</source>
        <translation>Le départ</translation>
    </message>
    <message>
        <source>The game is over, so there is no move to choose.</source>
        <translation>La partie est terminée&#xa0;: il n’y a pas de coup à choisir.</translation>
    </message>
    <message>
        <source>South to move. Play on the board to reach another position.</source>
        <translation>À Sud de jouer. Jouez sur le plateau pour atteindre une autre position.</translation>
    </message>
    <message>
        <source>North to move. Play on the board to reach another position.</source>
        <translation>À Nord de jouer. Jouez sur le plateau pour atteindre une autre position.</translation>
    </message>
</context>
<context>
    <name>mancala::CutOffRates</name>
    <message>
        <source>%L1%</source>
        <translation>%L1&#xa0;%</translation>
    </message>
</context>
<context>
    <name>mancala::DocumentLoader</name>
    <message>
        <source>The pasted text</source>
        <translation>Le texte collé</translation>
    </message>
    <message>
        <source>The file does not say how its letters are encoded, and has been read as %1. If any letters look wrong, press “Reopen as…”.</source>
        <translation>Le fichier n’indique pas l’encodage de ses lettres, et a été lu en %1. Si des lettres semblent fausses, appuyez sur «&#xa0;Rouvrir en…&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read, and will be saved again unchanged. %1</source>
        <translation>
            <numerusform>%n partie n’a pas pu être lue et sera réenregistrée telle quelle. %1</numerusform>
            <numerusform>%n parties n’ont pas pu être lues et seront réenregistrées telles quelles. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 could not be opened. %2</source>
        <translation>%1 n’a pas pu être ouvert. %2</translation>
    </message>
</context>
<context>
    <name>mancala::DocumentModel</name>
    <message>
        <source>This board’s rules have changed since the game was played. It is shown under the rules of that time.</source>
        <translation>Les règles de ce plateau ont changé depuis cette partie. Elle est montrée selon les règles de l’époque.</translation>
    </message>
    <message>
        <source>That is not a position of %1. %2</source>
        <translation>Ce n’est pas une position du jeu %1. %2</translation>
    </message>
    <message>
        <source>That game cannot be replayed. %1</source>
        <translation>Cette partie ne peut pas être rejouée. %1</translation>
    </message>
</context>
<context>
    <name>mancala::DocumentSaver</name>
    <message>
        <source>The saving was stopped, and the file is as it was.</source>
        <translation>L’enregistrement a été arrêté, et le fichier est resté tel quel.</translation>
    </message>
    <message>
        <source>For Aualé, use Plain export, under Details.</source>
        <translation>Pour Aualé, utilisez Export simple, sous Détails.</translation>
    </message>
    <message>
        <source>A plain export leaves things out, so it cannot replace the file that is open. Give it another name.</source>
        <translation>Un export simple omet des éléments&#xa0;: il ne peut donc pas remplacer le fichier ouvert. Donnez-lui un autre nom.</translation>
    </message>
    <message>
        <source>Aualé opens only a file with one game.</source>
        <translation>Aualé n’ouvre que les fichiers d’une seule partie.</translation>
    </message>
</context>
<context>
    <name>mancala::Duel</name>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 perd par forfait. %2</translation>
    </message>
    <message>
        <source>The rest of this game cannot be replayed. %1</source>
        <translation>La suite de cette partie ne peut pas être rejouée. %1</translation>
    </message>
    <message numerus="yes">
        <source>Stopped after %Ln move(s) without a capture, and decided by the stores.</source>
        <translation>
            <numerusform>Partie arrêtée après %Ln coup sans prise, et départagée par les greniers.</numerusform>
            <numerusform>Partie arrêtée après %Ln coups sans prise, et départagée par les greniers.</numerusform>
        </translation>
    </message>
    <message>
        <source>The start. Press Play, or step through the moves.</source>
        <translation>Le départ. Appuyez sur Jouer, ou avancez coup par coup.</translation>
    </message>
    <message>
        <source>Neither side made an advantage last.</source>
        <translation>Aucun camp n’a gardé l’avantage.</translation>
    </message>
    <message>
        <source>No single move by %1 gave the game away.</source>
        <translation>Aucun coup de %1 n’a perdu la partie à lui seul.</translation>
    </message>
    <message>
        <source>The game turned at move %1, by %2. %3</source>
        <translation>La partie a basculé au coup %1, joué par %2. %3</translation>
    </message>
    <message>
        <source>Master&apos;s score for %1: %2.</source>
        <translation>Score du Maître pour %1&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>mancala::EndingTrainer</name>
    <message>
        <source>%1 That lets the win go. %2</source>
        <translation>%1 Cela laisse échapper le gain. %2</translation>
    </message>
    <message>
        <source>%1 You have %2 and the machine %3.</source>
        <translation>%1 Vous avez %2 et la machine %3.</translation>
    </message>
    <message>
        <source>With the best play from here, the table gives you a margin of %1.</source>
        <translation>Avec le meilleur jeu à partir d’ici, la table vous donne un écart de %1.</translation>
    </message>
    <message>
        <source>The table puts your margin between %1 and %2: it depends on where the seeds begin to circle.</source>
        <translation>La table situe votre écart entre %1 et %2&#xa0;: cela dépend de l’endroit où les graines se mettent à tourner en rond.</translation>
    </message>
</context>
<context>
    <name>mancala::FileChooser</name>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>mancala::GameFinder</name>
    <message>
        <source>&quot;%1&quot; is not a date. Put the year first: 2026, 2026-03 or 2026-03-01.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une date. Commencez par l’année&#xa0;: 2026, 2026-03 ou 2026-03-01.</translation>
    </message>
    <message>
        <source>Any board</source>
        <translation>Tout plateau</translation>
    </message>
    <message>
        <source>Any opponent</source>
        <translation>Tout adversaire</translation>
    </message>
    <message>
        <source>Two people</source>
        <translation>À deux</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln game(s) as %1.</source>
        <translation>
            <numerusform>%Ln partie enregistrée sous %1.</numerusform>
            <numerusform>%Ln parties enregistrées sous %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s) could not be replayed.</source>
        <translation>
            <numerusform>%Ln autre n’a pas pu être rejouée.</numerusform>
            <numerusform>%Ln autres n’ont pas pu être rejouées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The computer ran out of memory, so %1 was not written.</source>
        <translation>L’ordinateur a manqué de mémoire&#xa0;: %1 n’a pas été écrit.</translation>
    </message>
    <message>
        <source>Your games could not all be read, so %1 was not written.</source>
        <translation>Vos parties n’ont pas toutes pu être lues&#xa0;: %1 n’a pas été écrit.</translation>
    </message>
    <message>
        <source>No game could be replayed, so %1 was not written.</source>
        <translation>Aucune partie n’a pu être rejouée&#xa0;: %1 n’a pas été écrit.</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>%1 · %2 (unavailable)</source>
        <translation>%1 · %2 (indisponible)</translation>
    </message>
</context>
<context>
    <name>mancala::GameGuess</name>
    <message>
        <source>Not sure</source>
        <translation>Je ne sais pas</translation>
    </message>
    <message>
        <source>%1 Here: %2.</source>
        <translation>%1 Ici&#xa0;: %2.</translation>
    </message>
    <message>
        <source>another way</source>
        <translation>autrement</translation>
    </message>
    <message>
        <source>It fits all your answers.</source>
        <translation>Il répond à tout.</translation>
    </message>
</context>
<context>
    <name>mancala::GameListModel</name>
    <message>
        <source>Also called %1</source>
        <translation>Aussi appelé %1</translation>
    </message>
    <message>
        <source>Where it is played: %1</source>
        <translation>Où l’on y joue&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 et %n autre</numerusform>
            <numerusform>%1 et %n autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n tour</numerusform>
            <numerusform>%n tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Mentioned on its page, in English</source>
        <translation>Mentionné sur sa page, en anglais</translation>
    </message>
    <message>
        <source>Recorded as %1</source>
        <translation>Relevé sous le nom de %1</translation>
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
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n imprécision</numerusform>
            <numerusform>%n imprécisions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n gaffe</numerusform>
            <numerusform>%n gaffes</numerusform>
        </translation>
    </message>
    <message>
        <source>Master suggests this.</source>
        <translation>Le Maître suggère ceci.</translation>
    </message>
    <message>
        <source>You played the shaded pit. Find a better move.</source>
        <translation>Vous avez joué le trou éclairci. Trouvez un meilleur coup.</translation>
    </message>
    <message>
        <source>%1 played the shaded pit. Find a better move.</source>
        <translation>%1 a joué le trou éclairci. Trouvez un meilleur coup.</translation>
    </message>
</context>
<context>
    <name>mancala::GamesInProgress</name>
    <message numerus="yes">
        <source>%n move(s) played</source>
        <translation>
            <numerusform>%n coup joué</numerusform>
            <numerusform>%n coups joués</numerusform>
        </translation>
    </message>
    <message>
        <source>for your streak</source>
        <translation>pour votre série</translation>
    </message>
    <message>
        <source>two people</source>
        <translation>à deux</translation>
    </message>
</context>
<context>
    <name>mancala::HouseRules</name>
    <message>
        <source>Its own way: see the rules</source>
        <translation>À sa manière&#xa0;: voir les règles</translation>
    </message>
    <message>
        <source>These are its very rules.</source>
        <translation>Ce sont exactement ses règles.</translation>
    </message>
    <message numerus="yes">
        <source>It differs in %n rule(s).</source>
        <translation>
            <numerusform>Il en diffère par %n règle.</numerusform>
            <numerusform>Il en diffère par %n règles.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has this one: %1</source>
        <translation>Il a celle-ci&#xa0;: %1</translation>
    </message>
    <message>
        <source>It lacks this one: %1</source>
        <translation>Il n’a pas celle-ci&#xa0;: %1</translation>
    </message>
    <message>
        <source>Saved. Games that were played under its earlier rules keep those rules.</source>
        <translation>Enregistré. Les parties jouées sous ses anciennes règles gardent ces règles.</translation>
    </message>
    <message>
        <source>Saved. It is now among your games, with opponents, scores, a lesson and a sheet to print.</source>
        <translation>Enregistré. Il est maintenant parmi vos jeux, avec des adversaires, des scores, une leçon et une fiche à imprimer.</translation>
    </message>
    <message>
        <source>It is no longer among your games. Saving it again brings it back, with its scores.</source>
        <translation>Il n’est plus parmi vos jeux. L’enregistrer de nouveau le ramène, avec ses scores.</translation>
    </message>
    <message>
        <source>Its folder could not be removed.</source>
        <translation>Son dossier n’a pas pu être supprimé.</translation>
    </message>
</context>
<context>
    <name>mancala::Learning</name>
    <message>
        <source>Master is teaching itself %1: %2%</source>
        <translation>Le Maître apprend seul le jeu %1&#xa0;: %2 %</translation>
    </message>
    <message>
        <source>Master has not practised %1.</source>
        <translation>Le Maître ne s’est pas entraîné au jeu %1.</translation>
    </message>
    <message>
        <source>Master has learned %1, and scored %2% against its untrained self.</source>
        <translation>Le Maître a appris le jeu %1, et marqué %2 % contre sa version non entraînée.</translation>
    </message>
    <message>
        <source>Practice made Master no better at %1, so it plays as before.</source>
        <translation>L’entraînement n’a pas amélioré le Maître au jeu %1&#xa0;: il joue comme avant.</translation>
    </message>
</context>
<context>
    <name>mancala::LearningCurve</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>It has clearly learned something.</source>
        <translation>Il a nettement appris quelque chose.</translation>
    </message>
    <message>
        <source>So far, it plays worse for its training.</source>
        <translation>Pour l’instant, l’entraînement le fait jouer moins bien.</translation>
    </message>
    <message>
        <source>So far, the difference could be luck.</source>
        <translation>Pour l’instant, l’écart peut être dû à la chance.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln game(s)</source>
        <translation>
            <numerusform>Après %Ln partie</numerusform>
            <numerusform>Après %Ln parties</numerusform>
        </translation>
    </message>
    <message>
        <source>It is playing against itself…</source>
        <translation>Il joue contre lui-même…</translation>
    </message>
</context>
<context>
    <name>mancala::Lessons</name>
    <message>
        <source>Try this.</source>
        <translation>Essayez ceci.</translation>
    </message>
    <message>
        <source>First lesson</source>
        <translation>Première leçon</translation>
    </message>
    <message>
        <source>Now choose a pit to capture.</source>
        <translation>Choisissez maintenant un trou à prendre.</translation>
    </message>
    <message>
        <source>In these lessons you sit at the bottom of the board, and the pits that you may play are lit.</source>
        <translation>Dans ces leçons, vous êtes en bas du plateau, et les trous que vous pouvez jouer sont éclairés.</translation>
    </message>
</context>
<context>
    <name>mancala::LikenessModel</name>
    <message>
        <source>Four rows or more</source>
        <translation>Quatre rangées ou plus</translation>
    </message>
    <message numerus="yes">
        <source>%1 differs in %n rule(s), above all these two:</source>
        <translation>
            <numerusform>%1 diffère par %n règle, surtout ces deux-ci&#xa0;:</numerusform>
            <numerusform>%1 diffère par %n règles, surtout ces deux-ci&#xa0;:</numerusform>
        </translation>
    </message>
    <message>
        <source>As they are played here, %1 has the same rules.</source>
        <translation>Tels qu’ils se jouent ici, %1 a les mêmes règles.</translation>
    </message>
    <message numerus="yes">
        <source>%1 differs in only %n rule(s):</source>
        <translation>
            <numerusform>%1 ne diffère que par %n règle&#xa0;:</numerusform>
            <numerusform>%1 ne diffère que par %n règles&#xa0;:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::MistakePuzzles</name>
    <message>
        <source>Move %1</source>
        <translation>Coup %1</translation>
    </message>
    <message>
        <source>%1 That is much better than what you played.</source>
        <translation>%1 C’est bien mieux que ce que vous aviez joué.</translation>
    </message>
    <message>
        <source>That is what you played in the game. %1</source>
        <translation>C’est ce que vous aviez joué dans la partie. %1</translation>
    </message>
    <message>
        <source>Master suggests this.</source>
        <translation>Le Maître suggère ceci.</translation>
    </message>
</context>
<context>
    <name>mancala::MoveEntry</name>
    <message numerus="yes">
        <source>From here the move can go %n way(s). You choose as it is sown.</source>
        <translation>
            <numerusform>D’ici, le coup peut se dérouler de %n façon. Vous choisirez au fil du semis.</numerusform>
            <numerusform>D’ici, le coup peut se dérouler de %n façons. Vous choisirez au fil du semis.</numerusform>
        </translation>
    </message>
    <message>
        <source>That pit is on the other side. Choose one that is lit.</source>
        <translation>Ce trou est dans l’autre camp. Choisissez-en un qui est éclairé.</translation>
    </message>
    <message>
        <source>That move would never end, and an endless move loses the game. Press it again to play it all the same.</source>
        <translation>Ce coup ne finirait jamais, et un coup sans fin fait perdre la partie. Appuyez de nouveau pour le jouer quand même.</translation>
    </message>
    <message numerus="yes">
        <source>It can capture %n seed(s).</source>
        <translation>
            <numerusform>Il peut prendre %n graine.</numerusform>
            <numerusform>Il peut prendre %n graines.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::MoveTimes</name>
    <message>
        <source>It took %1, leaving %2.</source>
        <translation>Ce coup a pris %1&#xa0;; il reste %2.</translation>
    </message>
    <message>
        <source>It took %1.</source>
        <translation>Ce coup a pris %1.</translation>
    </message>
    <message>
        <source>The clock shows %1.</source>
        <translation>La pendule indique %1.</translation>
    </message>
</context>
<context>
    <name>mancala::Offers</name>
    <message>
        <source>If you stop here, the rules make it a draw.</source>
        <translation>Si vous arrêtez ici, les règles donnent partie nulle.</translation>
    </message>
    <message>
        <source>If you stop here, the rules give you the game, %1 to %2.</source>
        <translation>Si vous arrêtez ici, les règles vous donnent la partie, %1 à %2.</translation>
    </message>
    <message>
        <source>If you stop here, the rules decide: %3 wins, %1 to %2.</source>
        <translation>Si vous arrêtez ici, les règles décident&#xa0;: %3 gagne, %1 à %2.</translation>
    </message>
    <message>
        <source>The machine would rather play on.</source>
        <translation>La machine préfère continuer.</translation>
    </message>
    <message>
        <source>If you stop here, the rules make this round a tie, and the next one begins.</source>
        <translation>Si vous arrêtez ici, les règles donnent cette manche nulle, et la suivante commence.</translation>
    </message>
    <message>
        <source>If you stop here, the rules give you this round, and the next one begins.</source>
        <translation>Si vous arrêtez ici, les règles vous donnent cette manche, et la suivante commence.</translation>
    </message>
    <message>
        <source>If you stop here, %1 wins this round, and the next one begins.</source>
        <translation>Si vous arrêtez ici, %1 gagne cette manche, et la suivante commence.</translation>
    </message>
</context>
<context>
    <name>mancala::OpeningExplorer</name>
    <message>
        <source>Added. Drill it under Club, in Repertoire.</source>
        <translation>Ajoutée. Travaillez-la sous Club, dans Répertoire.</translation>
    </message>
    <message>
        <source>Your repertoire has this line already.</source>
        <translation>Votre répertoire a déjà cette ligne.</translation>
    </message>
    <message>
        <source>The book does not go this far.</source>
        <translation>Le livre ne va pas jusqu’ici.</translation>
    </message>
    <message>
        <source>Proved: how the game ends for the side to move, if nobody errs.</source>
        <translation>Démontré&#xa0;: la fin de la partie pour le camp au trait, si personne ne se trompe.</translation>
    </message>
    <message>
        <source>Master&apos;s best moves, from long searches.</source>
        <translation>Les meilleurs coups du Maître, tirés de longues recherches.</translation>
    </message>
</context>
<context>
    <name>mancala::OtherGames</name>
    <message>
        <source>A game between two people.</source>
        <translation>Une partie à deux.</translation>
    </message>
    <message>
        <source>A streak game against %1.</source>
        <translation>Une partie de série contre %1.</translation>
    </message>
    <message>
        <source>A game against %1.</source>
        <translation>Une partie contre %1.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) so far: %1</source>
        <translation>
            <numerusform>%Ln coup joué&#xa0;: %1</numerusform>
            <numerusform>%Ln coups joués&#xa0;: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>mancala::PlayClock</name>
    <message>
        <source>You have %1 left.</source>
        <translation>Il vous reste %1.</translation>
    </message>
    <message>
        <source>%2 has %1 left.</source>
        <translation>%2 a encore %1.</translation>
    </message>
    <message>
        <source>No clock</source>
        <translation>Sans pendule</translation>
    </message>
</context>
<context>
    <name>mancala::PlayController</name>
    <message>
        <source>Your unfinished game could not be replayed, and was left in the store. %1</source>
        <translation>Votre partie en cours n’a pas pu être rejouée&#xa0;; elle reste dans le fichier de scores. %1</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>It is the machine&apos;s turn.</source>
        <translation>C’est au tour de la machine.</translation>
    </message>
    <message numerus="yes">
        <source>Careful: the machine could then take %n seed(s). Try another move, or play that one again.</source>
        <translation>
            <numerusform>Attention&#xa0;: la machine pourrait alors prendre %n graine. Essayez un autre coup, ou rejouez celui-ci.</numerusform>
            <numerusform>Attention&#xa0;: la machine pourrait alors prendre %n graines. Essayez un autre coup, ou rejouez celui-ci.</numerusform>
        </translation>
    </message>
    <message>
        <source>Match me · %1</source>
        <translation>À mon niveau · %1</translation>
    </message>
    <message>
        <source>Finding your match. The first time, this takes a few seconds…</source>
        <translation>Recherche de votre adversaire. La première fois, cela prend quelques secondes…</translation>
    </message>
</context>
<context>
    <name>mancala::PlayerRating</name>
    <message numerus="yes">
        <source>After %n rated game(s), your true strength is very likely between %1 and %2.</source>
        <translation>
            <numerusform>Après %n partie classée, votre vraie force est très probablement entre %1 et %2.</numerusform>
            <numerusform>Après %n parties classées, votre vraie force est très probablement entre %1 et %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>On this board, 0 is an opponent that moves by chance.</source>
        <translation>Sur ce plateau, 0 est un adversaire qui joue au hasard.</translation>
    </message>
    <message>
        <source>On this board, 0 is the average of the machines.</source>
        <translation>Sur ce plateau, 0 est la moyenne des machines.</translation>
    </message>
</context>
<context>
    <name>mancala::Players</name>
    <message>
        <source>%1 and %2 are level, %3–%4.</source>
        <translation>%1 et %2 sont à égalité, %3–%4.</translation>
    </message>
    <message>
        <source>%1 leads %2, %3–%4.</source>
        <translation>%1 mène contre %2, %3–%4.</translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) drawn.</source>
        <translation>
            <numerusform>%n partie nulle.</numerusform>
            <numerusform>%n parties nulles.</numerusform>
        </translation>
    </message>
    <message>
        <source>Their last game, of %1, was a draw.</source>
        <translation>Leur dernière partie (%1) a été nulle.</translation>
    </message>
    <message>
        <source>%1 won their last game, of %2, by %3–%4.</source>
        <translation>%1 a gagné leur dernière partie (%2) par %3–%4.</translation>
    </message>
    <message>
        <source>%1 won their last game, of %2.</source>
        <translation>%1 a gagné leur dernière partie (%2).</translation>
    </message>
</context>
<context>
    <name>mancala::PositionEditor</name>
    <message>
        <source>The game is already over in this position.</source>
        <translation>Dans cette position, la partie est déjà terminée.</translation>
    </message>
</context>
<context>
    <name>mancala::Preferences</name>
    <message>
        <source>Type the command that starts the engine.</source>
        <translation>Saisissez la commande qui lance le moteur.</translation>
    </message>
    <message>
        <source>There is no program &quot;%1&quot;. Give its full path, in double quotes if it has spaces.</source>
        <translation>Il n’y a pas de programme «&#xa0;%1&#xa0;». Donnez son chemin complet, entre guillemets droits doubles s’il contient des espaces.</translation>
    </message>
    <message>
        <source>Your settings could not be saved. %1</source>
        <translation>Vos réglages n’ont pas pu être enregistrés. %1</translation>
    </message>
</context>
<context>
    <name>mancala::Printer</name>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>The printer could not be opened.</source>
        <translation>Impossible d’accéder à l’imprimante.</translation>
    </message>
</context>
<context>
    <name>mancala::ProofContrast</name>
    <message>
        <source>Nothing is proved in the time. Try a position nearer the end of a game.</source>
        <translation>Rien n’est démontré dans le temps imparti. Essayez une position plus proche de la fin d’une partie.</translation>
    </message>
    <message>
        <source>%1 loses against perfect play, with any move.</source>
        <translation>%1 perd contre un jeu parfait, quel que soit son coup.</translation>
    </message>
    <message>
        <source>%1 wins with perfect play, beginning with %2.</source>
        <translation>%1 gagne avec un jeu parfait, en commençant par %2.</translation>
    </message>
    <message>
        <source>%1 draws with perfect play, beginning with %2.</source>
        <translation>%1 fait nulle avec un jeu parfait, en commençant par %2.</translation>
    </message>
    <message>
        <source>The search&apos;s move throws that away.</source>
        <translation>Le coup de la recherche gâche ce résultat.</translation>
    </message>
    <message>
        <source>The search&apos;s move keeps that result.</source>
        <translation>Le coup de la recherche conserve ce résultat.</translation>
    </message>
    <message>
        <source>Plays %1, after looking at %3. Its score for that move: %2.</source>
        <translation>Joue %1, après avoir examiné %3. Son évaluation de ce coup&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>mancala::PuzzleFinder</name>
    <message>
        <source>Found %1 of %2</source>
        <translation>Trouvés&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Master found no position with just one good move.</source>
        <translation>Le Maître n’a trouvé aucune position où un seul coup est bon.</translation>
    </message>
</context>
<context>
    <name>mancala::Puzzles</name>
    <message>
        <source>Solve it without being shown the pit, and it will be ticked.</source>
        <translation>Résolvez-le sans qu’on vous montre le trou, et il sera coché.</translation>
    </message>
    <message>
        <source>Right so far. %1 Find the next move.</source>
        <translation>Juste jusqu’ici. %1 Trouvez le coup suivant.</translation>
    </message>
    <message>
        <source>%1 There is a much better move.</source>
        <translation>%1 Il y a un bien meilleur coup.</translation>
    </message>
    <message>
        <source>South to move. Find the one good move.</source>
        <translation>À Sud de jouer. Trouvez le seul bon coup.</translation>
    </message>
    <message>
        <source>North to move. Find the one good move.</source>
        <translation>À Nord de jouer. Trouvez le seul bon coup.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Niveau %1</translation>
    </message>
    <message>
        <source>%1: the weakest opponent that solves it is %2.</source>
        <translation>%1&#xa0;: l’adversaire le plus faible qui le résout est %2.</translation>
    </message>
    <message numerus="yes">
        <source>With the best play, the next few turns win you %n seed(s) more.</source>
        <translation>
            <numerusform>En jouant au mieux, les prochains coups vous rapportent %n graine de plus.</numerusform>
            <numerusform>En jouant au mieux, les prochains coups vous rapportent %n graines de plus.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 You had a much better move.</source>
        <translation>%1 Vous aviez un bien meilleur coup.</translation>
    </message>
    <message>
        <source>Find your one good move.</source>
        <translation>Trouvez votre seul bon coup.</translation>
    </message>
</context>
<context>
    <name>mancala::RatingTable</name>
    <message numerus="yes">
        <source>From a seeded round robin of %Ln game(s), with the field&apos;s mean at 0 Elo. Times are those of the computer that played it. An opponent with a clock is rated on a small part of its second, so ≥ marks its figures. The arena can rate any other.</source>
        <translation>
            <numerusform>D’après un tournoi toutes rondes reproductible de %Ln partie, la moyenne des participants étant fixée à 0 Elo. Les temps sont ceux de l’ordinateur qui l’a joué. Un adversaire qui joue à la pendule est classé sur une petite fraction de sa seconde, d’où le signe ≥ devant ses chiffres. L’arène peut classer n’importe quel autre adversaire.</numerusform>
            <numerusform>D’après un tournoi toutes rondes reproductible de %Ln parties, la moyenne des participants étant fixée à 0 Elo. Les temps sont ceux de l’ordinateur qui l’a joué. Un adversaire qui joue à la pendule est classé sur une petite fraction de sa seconde, d’où le signe ≥ devant ses chiffres. L’arène peut classer n’importe quel autre adversaire.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n coup</numerusform>
            <numerusform>%n coups</numerusform>
        </translation>
    </message>
    <message>
        <source>As deep as its positions allow</source>
        <translation>Aussi loin que ses positions le permettent</translation>
    </message>
    <message>
        <source>Has a second for a move. It is rated as %1.</source>
        <translation>Dispose d’une seconde par coup. Il est classé en tant que %1.</translation>
    </message>
</context>
<context>
    <name>mancala::RecentGames</name>
    <message>
        <source>Two people</source>
        <translation>À deux</translation>
    </message>
    <message>
        <source>streak</source>
        <translation>série</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>assistée</translation>
    </message>
    <message>
        <source>resigned</source>
        <translation>abandon</translation>
    </message>
    <message>
        <source>abandoned</source>
        <translation>interrompue</translation>
    </message>
    <message>
        <source>by forfeit</source>
        <translation>par forfait</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>South won</source>
        <translation>Sud a gagné</translation>
    </message>
    <message>
        <source>North won</source>
        <translation>Nord a gagné</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Défaite</translation>
    </message>
    <message>
        <source>board unavailable</source>
        <translation>plateau indisponible</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Invité</translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation>%1 a gagné</translation>
    </message>
    <message>
        <source>on time</source>
        <translation>au temps</translation>
    </message>
    <message>
        <source>agreed</source>
        <translation>par accord</translation>
    </message>
</context>
<context>
    <name>mancala::RepertoireDrill</name>
    <message>
        <source>%1, moving first</source>
        <translation>%1, en premier</translation>
    </message>
    <message>
        <source>%1, moving second</source>
        <translation>%1, en second</translation>
    </message>
    <message>
        <source>That is the whole line, without a slip.</source>
        <translation>C’est toute la ligne, sans une faute.</translation>
    </message>
    <message>
        <source>That is the whole line. Play it without a slip, and it will be ticked.</source>
        <translation>C’est toute la ligne. Jouez-la sans faute, et elle sera cochée.</translation>
    </message>
    <message>
        <source>That is in your repertoire too, but this line goes another way.</source>
        <translation>Ce coup est aussi dans votre répertoire, mais cette ligne prend un autre chemin.</translation>
    </message>
    <message>
        <source>That is not the move that you prepared.</source>
        <translation>Ce n’est pas le coup que vous avez préparé.</translation>
    </message>
    <message>
        <source>This is your move here.</source>
        <translation>Voici votre coup.</translation>
    </message>
</context>
<context>
    <name>mancala::Roster</name>
    <message numerus="yes">
        <source>A streak begins against %1. Each win sends the machine further ahead, and after %n win(s) you meet %2. A draw changes nothing, and a defeat starts you again.</source>
        <translation>
            <numerusform>Une série commence contre %1. À chaque victoire, la machine calcule plus loin, et après %n victoire vous affrontez %2. Une nulle ne change rien, et une défaite vous fait repartir de zéro.</numerusform>
            <numerusform>Une série commence contre %1. À chaque victoire, la machine calcule plus loin, et après %n victoires vous affrontez %2. Une nulle ne change rien, et une défaite vous fait repartir de zéro.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each game begins from a fresh, roughly level opening.</source>
        <translation>Chaque partie commence par une nouvelle ouverture, à peu près équilibrée.</translation>
    </message>
</context>
<context>
    <name>mancala::RoundRobin</name>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>%1 forfeits. %2</source>
        <translation>%1 perd par forfait. %2</translation>
    </message>
    <message>
        <source>%1 v %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message numerus="yes">
        <source>Seed %1. Each pair of games opens with the same %n random move(s), with sides swapped, and an opponent with a clock has %2 ms a move. Elo has the field&apos;s mean at 0, with a 95% interval over pairs. ≈ marks a match that is too close to call.</source>
        <translation>
            <numerusform>Germe aléatoire %1. Les deux parties de chaque paire s’ouvrent à l’identique, par %n coup tiré au sort, en inversant les camps, et un adversaire qui joue à la pendule a %2&#xa0;ms par coup. L’Elo fixe la moyenne des participants à 0, avec un intervalle à 95&#xa0;% calculé sur les paires. ≈ signale un match trop serré pour être départagé.</numerusform>
            <numerusform>Germe aléatoire %1. Les deux parties de chaque paire s’ouvrent par les %n mêmes coups tirés au sort, en inversant les camps, et un adversaire qui joue à la pendule a %2&#xa0;ms par coup. L’Elo fixe la moyenne des participants à 0, avec un intervalle à 95&#xa0;% calculé sur les paires. ≈ signale un match trop serré pour être départagé.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 are too close to call.</source>
        <translation>%1 et %2 sont trop proches pour être départagés.</translation>
    </message>
    <message>
        <source>%1 has won every game, so its lead may be larger than its rating shows.</source>
        <translation>%1 a gagné toutes ses parties&#xa0;: son avance peut donc être plus grande que ne l’indique son classement.</translation>
    </message>
    <message>
        <source>%1 is the strongest.</source>
        <translation>%1 est le plus fort.</translation>
    </message>
    <message>
        <source>In %1, at least half of the games repeat earlier ones move for move, so the results are less sure than they seem.</source>
        <translation>Dans %1, au moins la moitié des parties répètent coup pour coup des parties précédentes&#xa0;: les résultats sont donc moins sûrs qu’ils ne le paraissent.</translation>
    </message>
</context>
<context>
    <name>mancala::RuleContrast</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Lifting</source>
        <translation>Ramasser</translation>
    </message>
    <message>
        <source>Sowing</source>
        <translation>Semis</translation>
    </message>
    <message>
        <source>Skipping</source>
        <translation>Sauter</translation>
    </message>
    <message>
        <source>Capturing</source>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Feeding</source>
        <translation>Nourrir</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Finir</translation>
    </message>
    <message>
        <source>Endless play</source>
        <translation>Jeu sans fin</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
</context>
<context>
    <name>mancala::SearchReportModel</name>
    <message>
        <source>Thinking: depth %1 · %2</source>
        <translation>Réflexion&#xa0;: profondeur %1 · %2</translation>
    </message>
    <message>
        <source>No lookahead</source>
        <translation>Sans anticipation</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) ahead</source>
        <translation>
            <numerusform>%n coup à l’avance</numerusform>
            <numerusform>%n coups à l’avance</numerusform>
        </translation>
    </message>
    <message>
        <source>Depth %1</source>
        <translation>Profondeur %1</translation>
    </message>
    <message>
        <source>Best line: %1</source>
        <translation>Meilleure suite&#xa0;: %1</translation>
    </message>
    <message>
        <source>From the endgame table: that line ends on %1.</source>
        <translation>D’après la table de finales, cette suite se termine à %1.</translation>
    </message>
    <message>
        <source>From the endgame table: that line ends near %1, between %2 and %3.</source>
        <translation>D’après la table de finales, cette suite se termine vers %1, entre %2 et %3.</translation>
    </message>
    <message>
        <source>It scored nothing, and drew lots.</source>
        <translation>Il n’a rien évalué et a tiré au sort.</translation>
    </message>
    <message>
        <source>Five points a seed. ! marks a missed best reply.</source>
        <translation>Cinq points par graine. «&#xa0;!&#xa0;» signale une meilleure réponse manquée.</translation>
    </message>
    <message>
        <source>Scores are points: five for a seed.</source>
        <translation>Les scores sont des points&#xa0;: cinq par graine.</translation>
    </message>
    <message>
        <source>Each move&apos;s share of the playouts.</source>
        <translation>La part des simulations reçue par chaque coup.</translation>
    </message>
    <message>
        <source>The engine gave no score for its move.</source>
        <translation>Le moteur n’a donné aucun score pour son coup.</translation>
    </message>
    <message>
        <source>All of this is the engine&apos;s own claim.</source>
        <translation>Tout cela n’est que ce qu’annonce le moteur.</translation>
    </message>
    <message>
        <source>All of this is the engine&apos;s own claim. ≥&#xa0;means at least, and ≤&#xa0;at most.</source>
        <translation>Tout cela n’est que ce qu’annonce le moteur. ≥&#xa0;signifie au moins, et ≤&#xa0;au plus.</translation>
    </message>
    <message>
        <source>Scores are its prospects, on a scale of seeds. ≤&#xa0;is a bound.</source>
        <translation>Les scores sont ses perspectives, exprimées en graines. ≤ indique une borne.</translation>
    </message>
    <message>
        <source>Scores are its lead in seeds. ≤ is a bound: it stopped once the move could not be better.</source>
        <translation>Les scores sont son avance en graines. ≤ indique une borne&#xa0;: il s’est arrêté dès que le coup ne pouvait plus être meilleur.</translation>
    </message>
    <message>
        <source>Scores are its lead in seeds.</source>
        <translation>Les scores sont son avance en graines.</translation>
    </message>
    <message numerus="yes">
        <source>It never looked at the best reply: %1 takes %n seed(s).</source>
        <translation>
            <numerusform>Il n’a pas examiné la meilleure réponse&#xa0;: %1 prend %n graine.</numerusform>
            <numerusform>Il n’a pas examiné la meilleure réponse&#xa0;: %1 prend %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>There were no more than five, so it saw them all.</source>
        <translation>Il n’y en avait pas plus de cinq&#xa0;: il les a donc toutes vues.</translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of them, but missed nothing better.</source>
        <translation>
            <numerusform>Il en a ignoré %n, mais n’a rien manqué de meilleur.</numerusform>
            <numerusform>Il en a ignoré %n, mais n’a rien manqué de meilleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move %1 of %2 · %3</source>
        <translation>Coup %1 sur %2 · %3</translation>
    </message>
    <message>
        <source>not tried</source>
        <translation>non essayé</translation>
    </message>
    <message>
        <source>no better</source>
        <translation>pas mieux</translation>
    </message>
    <message>
        <source>Another program chose this move.</source>
        <translation>Un autre programme a choisi ce coup.</translation>
    </message>
    <message>
        <source>It had only one move.</source>
        <translation>Il n’avait qu’un seul coup.</translation>
    </message>
    <message>
        <source>It picked a move by chance.</source>
        <translation>Il a choisi un coup au hasard.</translation>
    </message>
    <message>
        <source>It took as many seeds as it could.</source>
        <translation>Il a pris autant de graines que possible.</translation>
    </message>
    <message>
        <source>It found nothing to take, and picked any move.</source>
        <translation>Il n’a rien trouvé à prendre, et a joué n’importe quel coup.</translation>
    </message>
    <message>
        <source>It weighed what it could take against what it might lose next.</source>
        <translation>Il a pesé ce qu’il pouvait prendre contre ce qu’il risquait de perdre ensuite.</translation>
    </message>
    <message>
        <source>It tried out many quick games, and this move did best.</source>
        <translation>Il a essayé beaucoup de parties rapides, et ce coup a le mieux réussi.</translation>
    </message>
    <message>
        <source>It could not count this move out, and tried its luck.</source>
        <translation>Il n’a pas pu compter ce coup jusqu’au bout, et a tenté sa chance.</translation>
    </message>
    <message>
        <source>It has seen a way to win.</source>
        <translation>Il a vu un moyen de gagner.</translation>
    </message>
    <message>
        <source>It has seen that it can be beaten from here.</source>
        <translation>Il a vu qu’on peut le battre à partir d’ici.</translation>
    </message>
    <message>
        <source>It looked ahead, and thinks that the game is even.</source>
        <translation>Il a regardé devant lui, et pense que la partie est égale.</translation>
    </message>
    <message>
        <source>It looked ahead, and thinks that it is doing better.</source>
        <translation>Il a regardé devant lui, et pense avoir l’avantage.</translation>
    </message>
    <message>
        <source>It looked ahead, and thinks that it is doing worse.</source>
        <translation>Il a regardé devant lui, et pense être moins bien.</translation>
    </message>
    <message>
        <source>Scores are its lead in seeds. A dash marks a sowing too long for it to count.</source>
        <translation>Les scores sont son avance en graines. Un tiret marque un semis trop long pour qu’il le compte.</translation>
    </message>
    <message>
        <source>It has proved that it wins, whatever is played against it.</source>
        <translation>Elle a démontré qu’elle gagne, quoi qu’on joue contre elle.</translation>
    </message>
    <message>
        <source>It took this move from its opening book.</source>
        <translation>Elle a pris ce coup dans son livre d’ouvertures.</translation>
    </message>
    <message>
        <source>It has proved that it cannot lose, and that perfect play draws.</source>
        <translation>Elle a démontré qu’elle ne peut pas perdre, et qu’un jeu parfait fait nulle.</translation>
    </message>
    <message numerus="yes">
        <source>It has proved that it wins by at least %n seed(s).</source>
        <translation>
            <numerusform>Elle a démontré qu’elle gagne d’au moins %n graine.</numerusform>
            <numerusform>Elle a démontré qu’elle gagne d’au moins %n graines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It has proved that perfect play would beat it by %n seed(s).</source>
        <translation>
            <numerusform>Elle a démontré qu’un jeu parfait la battrait de %n graine.</numerusform>
            <numerusform>Elle a démontré qu’un jeu parfait la battrait de %n graines.</numerusform>
        </translation>
    </message>
    <message>
        <source>It has proved that perfect play would beat it.</source>
        <translation>Elle a démontré qu’un jeu parfait la battrait.</translation>
    </message>
    <message>
        <source>Proved beforehand, for its book</source>
        <translation>Démontré d’avance, pour son livre</translation>
    </message>
    <message>
        <source>Searched beforehand, for its book</source>
        <translation>Calculé d’avance, pour son livre</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>À la fin</translation>
    </message>
    <message>
        <source>Scores are its final lead in seeds, if nobody errs. ≤&#xa0;means no better.</source>
        <translation>Les scores sont son avance finale en graines, si personne ne se trompe. ≤&#xa0;veut dire pas mieux.</translation>
    </message>
    <message>
        <source>Scores are its prospects, on a scale of seeds. The book has only the best moves.</source>
        <translation>Les scores sont ses perspectives, exprimées en graines. Le livre n’a que les meilleurs coups.</translation>
    </message>
    <message>
        <source>Remembered from an earlier proof</source>
        <translation>Retenu d’une démonstration précédente</translation>
    </message>
</context>
<context>
    <name>mancala::ShortcutContrast</name>
    <message>
        <source>Plays %1, worth %2: the best there is.</source>
        <translation>Joue %1, qui vaut %2&#xa0;: il n’y a pas mieux.</translation>
    </message>
    <message>
        <source>Plays %1, really worth %2, when %3 was to be had.</source>
        <translation>Joue %1, qui vaut en réalité %2, alors qu’il pouvait obtenir %3.</translation>
    </message>
</context>
<context>
    <name>mancala::Store</name>
    <message>
        <source>Your scores file was damaged, so a new one has been started. The damaged file is kept as %1.</source>
        <translation>Votre fichier de scores était endommagé&#xa0;: un nouveau a été créé. Le fichier endommagé est conservé sous %1.</translation>
    </message>
    <message>
        <source>%1 is the store itself. Choose another file for the backup.</source>
        <translation>%1 est le fichier de scores lui-même. Choisissez un autre fichier pour la sauvegarde.</translation>
    </message>
    <message>
        <source>The store cannot be read, so no backup was made.</source>
        <translation>Le fichier de scores est illisible&#xa0;: aucune sauvegarde n’a été faite.</translation>
    </message>
    <message>
        <source>Everything is backed up in %1.</source>
        <translation>Tout est sauvegardé dans %1.</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2. Nothing was changed.</source>
        <translation>%1 est illisible&#xa0;: %2. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>%1 is from a newer version of Mancala Archive. Nothing was changed.</source>
        <translation>%1 provient d’une version plus récente de Mancala Archive. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a backup of Mancala Archive. Nothing was changed.</source>
        <translation>%1 est endommagé, ou n’est pas une sauvegarde de Mancala Archive. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>%1 Nothing was changed.</source>
        <translation>%1 Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The store cannot be written to. Nothing was changed.</source>
        <translation>Impossible d’écrire dans le fichier de scores. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The backup is restored. What was here before is kept in %1.</source>
        <translation>La sauvegarde est restaurée. Les données précédentes sont conservées dans %1.</translation>
    </message>
    <message>
        <source>You can play on. New scores will be saved if this is put right before you quit.</source>
        <translation>Vous pouvez continuer à jouer. Les nouveaux scores seront enregistrés si le problème est réglé avant que vous ne quittiez.</translation>
    </message>
    <message>
        <source>You can play on, but new scores will last only until you quit.</source>
        <translation>Vous pouvez continuer à jouer, mais les nouveaux scores seront perdus quand vous quitterez.</translation>
    </message>
    <message>
        <source>Your scores file, %1, is damaged and could not be set aside: its folder may be read-only or the disk full. %2</source>
        <translation>Votre fichier de scores, %1, est endommagé et n’a pas pu être mis de côté&#xa0;: son dossier est peut-être en lecture seule, ou le disque plein. %2</translation>
    </message>
    <message>
        <source>Your scores file, %1, is from a newer version of Mancala Archive and has been left untouched. %2</source>
        <translation>Votre fichier de scores, %1, provient d’une version plus récente de Mancala Archive et n’a pas été touché. %2</translation>
    </message>
    <message>
        <source>Your scores file, %1, could not be upgraded for this version of Mancala Archive and has been left as it was. %2</source>
        <translation>Votre fichier de scores, %1, n’a pas pu être mis à niveau pour cette version de Mancala Archive et a été laissé tel quel. %2</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the disk is full or has failed. %2</source>
        <translation>Les scores ne peuvent pas être enregistrés dans %1, car le disque est plein ou défaillant. %2</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the file or its folder is read-only or cannot be opened. %2</source>
        <translation>Les scores ne peuvent pas être enregistrés dans %1, car le fichier ou son dossier est en lecture seule ou impossible à ouvrir. %2</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because another program has locked it. %2</source>
        <translation>Les scores ne peuvent pas être enregistrés dans %1, car un autre programme l’a verrouillé. %2</translation>
    </message>
    <message>
        <source>Scores cannot be kept because Qt&apos;s SQLite driver is not installed. You can play on without them.</source>
        <translation>Les scores ne peuvent pas être conservés, car le pilote SQLite de Qt n’est pas installé. Vous pouvez continuer à jouer sans eux.</translation>
    </message>
    <message>
        <source>You can play on, and quit when you like: new moves and scores are kept beside that file until they can be added to it.</source>
        <translation>Vous pouvez continuer à jouer et quitter quand vous voulez&#xa0;: les nouveaux coups et scores sont conservés à côté de ce fichier jusqu’à ce qu’ils puissent y être ajoutés.</translation>
    </message>
    <message>
        <source>Scores cannot be saved to %1 because the computer has run out of memory. %2</source>
        <translation>Les scores ne peuvent pas être enregistrés dans %1, car l’ordinateur manque de mémoire. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln finished game(s)</source>
        <translation>
            <numerusform>%Ln partie terminée</numerusform>
            <numerusform>%Ln parties terminées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unfinished game(s)</source>
        <translation>
            <numerusform>%Ln partie en cours</numerusform>
            <numerusform>%Ln parties en cours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lesson step(s) or puzzle(s)</source>
        <translation>
            <numerusform>%Ln étape de leçon ou problème</numerusform>
            <numerusform>%Ln étapes de leçon ou problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>There is now nowhere to keep your latest moves and scores. They will be lost unless this is put right before you quit.</source>
        <translation>Vos derniers coups et scores ne peuvent plus être conservés nulle part. Ils seront perdus si le problème n’est pas réglé avant que vous ne quittiez.</translation>
    </message>
    <message>
        <source>Some moves or scores that were waiting to be saved could not be read. Their file is kept as %1.</source>
        <translation>Des coups ou des scores en attente d’enregistrement n’ont pas pu être lus. Leur fichier est conservé sous %1.</translation>
    </message>
    <message>
        <source>This game has gone on differently in another window. Both versions are kept: press &quot;Other games&quot;, under the board, to open the other one.</source>
        <translation>Cette partie s’est poursuivie autrement dans une autre fenêtre. Les deux versions sont conservées&#xa0;: appuyez sur «&#xa0;Autres parties&#xa0;», sous le plateau, pour ouvrir l’autre.</translation>
    </message>
    <message>
        <source>The disk is too full to restore %1. Nothing was changed.</source>
        <translation>Le disque est trop plein pour restaurer %1. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The backup is damaged, so only what could be read is restored. %1 What was here before is kept in %2.</source>
        <translation>La sauvegarde est endommagée&#xa0;: seul ce qui était lisible a été restauré. %1 Les données précédentes sont conservées dans %2.</translation>
    </message>
    <message>
        <source>Your scores file was damaged, so whatever could not be read is missing. %1 The damaged file is kept as %2.</source>
        <translation>Votre fichier de scores était endommagé&#xa0;: ce qui n’a pas pu être lu manque donc. %1 Le fichier endommagé est conservé sous le nom %2.</translation>
    </message>
    <message>
        <source>Saved from it: %1, %2, %3, and %4.</source>
        <translation>Ont été sauvés&#xa0;: %1, %2, %3, et %4.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s) or streak(s)</source>
        <translation>
            <numerusform>%Ln score ou série</numerusform>
            <numerusform>%Ln scores et séries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your collection was damaged, and %Ln game(s) could be read from it. The damaged file is kept as %1.</source>
        <translation>
            <numerusform>Votre collection était endommagée, et %Ln partie a pu en être lue. Le fichier endommagé est gardé sous le nom %1.</numerusform>
            <numerusform>Votre collection était endommagée, et %Ln parties ont pu en être lues. Le fichier endommagé est gardé sous le nom %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your collection is from a newer version of Mancala Archive, and is left as it is.</source>
        <translation>Votre collection vient d’une version plus récente de Mancala Archive, et reste telle quelle.</translation>
    </message>
    <message>
        <source>The disk is full, so your collection was not changed.</source>
        <translation>Le disque est plein&#xa0;: votre collection n’a pas été modifiée.</translation>
    </message>
    <message>
        <source>Another window is using your collection. Try again in a moment.</source>
        <translation>Une autre fenêtre utilise votre collection. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The computer ran out of memory, so your collection was not changed.</source>
        <translation>L’ordinateur a manqué de mémoire&#xa0;: votre collection n’a pas été modifiée.</translation>
    </message>
    <message>
        <source>Your collection’s file cannot be read or written, so it was not changed.</source>
        <translation>Le fichier de votre collection ne peut être ni lu ni écrit&#xa0;: il n’a pas été modifié.</translation>
    </message>
    <message>
        <source>The backup’s collection could not be read, so yours is as it was.</source>
        <translation>La collection de la sauvegarde n’a pas pu être lue&#xa0;: la vôtre reste telle quelle.</translation>
    </message>
</context>
<context>
    <name>mancala::StoredSession</name>
    <message>
        <source>Its engine is no longer among this board&apos;s outside engines.</source>
        <translation>Son moteur ne figure plus parmi les moteurs externes de ce plateau.</translation>
    </message>
</context>
<context>
    <name>mancala::TreeExplorer</name>
    <message>
        <source>%1, after %2</source>
        <translation>%1, après %2</translation>
    </message>
    <message>
        <source>pruned</source>
        <translation>élagué</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>non vu</translation>
    </message>
    <message>
        <source>The tree appears when the opponent has answered.</source>
        <translation>L’arbre apparaît quand l’adversaire a répondu.</translation>
    </message>
    <message>
        <source>Its search is not recorded. These are the lines that it reported as best.</source>
        <translation>Sa recherche n’est pas enregistrée. Voici les suites qu’il a données pour les meilleures.</translation>
    </message>
    <message>
        <source>It examined %1.</source>
        <translation>Il a examiné %1.</translation>
    </message>
    <message>
        <source>Each move is as wide as its share of the playouts.</source>
        <translation>La largeur de chaque coup correspond à sa part des simulations.</translation>
    </message>
    <message numerus="yes">
        <source>In the picture it pruned %n move(s), and all below them.</source>
        <translation>
            <numerusform>Sur l’image, il a élagué %n coup, et tout ce qui en découle.</numerusform>
            <numerusform>Sur l’image, il a élagué %n coups, et tout ce qui en découle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It never looked at %n of the replies.</source>
        <translation>
            <numerusform>Il a ignoré %n réponse.</numerusform>
            <numerusform>Il a ignoré %n réponses.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only the top of the tree is recorded.</source>
        <translation>Seul le haut de l’arbre est enregistré.</translation>
    </message>
    <message>
        <source>No playout tried %1.</source>
        <translation>Aucune simulation n’a essayé %1.</translation>
    </message>
    <message>
        <source>%1 is reply %2 on the list, and only the first five are looked at.</source>
        <translation>%1 est la réponse numéro %2 de la liste, et seules les cinq premières sont examinées.</translation>
    </message>
    <message numerus="yes">
        <source>%1 was tried in %Ln playout(s), and %2 won %3% of them.</source>
        <translation>
            <numerusform>%1 a été essayé dans %Ln simulation, avec %3&#xa0;% de victoires pour %2.</numerusform>
            <numerusform>%1 a été essayé dans %Ln simulations, avec %3&#xa0;% de victoires pour %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 scores %2 for %3.</source>
        <translation>%1 vaut %2 pour %3.</translation>
    </message>
    <message>
        <source>That is only a bound: the exact score could not change the choice.</source>
        <translation>Ce n’est qu’une borne&#xa0;: le score exact ne pouvait pas changer le choix.</translation>
    </message>
    <message>
        <source>Finding it took %1.</source>
        <translation>Il a fallu %1 pour le trouver.</translation>
    </message>
    <message>
        <source>%1 was never played. %2 had already got %3 at least %4 here, and %5 can hold it to %6 by an earlier choice. So play would never come this way.</source>
        <translation>%1 n’a jamais été joué. Ici, %2 assurait déjà à %3 au moins %4, et %5 peut le limiter à %6 par un choix antérieur. La partie ne passerait donc jamais par là.</translation>
    </message>
    <message>
        <source>%1 was never played. With %2, %5 had already held %3 to at most %4 here, and %3 is sure of %6 by an earlier choice. So play would never come this way.</source>
        <translation>%1 n’a jamais été joué. Ici, avec %2, %5 limitait déjà %3 à %4 au plus, et %3 est assuré d’obtenir %6 par un choix antérieur. La partie ne passerait donc jamais par là.</translation>
    </message>
    <message>
        <source>The engine gave no score for its move.</source>
        <translation>Le moteur n’a donné aucun score pour son coup.</translation>
    </message>
</context>
</TS>
