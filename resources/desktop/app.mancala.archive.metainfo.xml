<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.mancala.archive</id>
  <name>Mancala Archive</name>
  <summary>Read about, learn and play mancala games</summary>
  <summary xml:lang="fr">Découvrir, apprendre et jouer aux jeux de mancala</summary>
  <summary xml:lang="sw">Soma, jifunze na ucheze michezo ya mankala</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Mancala Archive has the histories and rules of Oware, Bao, Kalah, Toguz Kumalak and their
      relatives, with a board for each. Play against the machine or another person, learn from
      lessons and puzzles, review your games, and see how each opponent thinks.
    </p>
    <p>Your scores stay on your computer, and the app never opens a network connection.</p>
  </description>
  <launchable type="desktop-id">mancala-archive.desktop</launchable>
  <provides>
    <binary>mancala-archive</binary>
    <binary>mancala-engine</binary>
    <mediatype>text/x-oware-ogn</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
