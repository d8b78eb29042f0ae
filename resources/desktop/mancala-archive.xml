<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-oware-ogn">
    <comment>Mancala game record</comment>
    <comment xml:lang="fr">Partie de mancala</comment>
    <comment xml:lang="sw">Rekodi ya mchezo wa mankala</comment>
    <acronym>OGN</acronym>
    <sub-class-of type="text/plain"/>
    <icon name="mancala-archive"/>
    <glob pattern="*.ogn"/>
  </mime-type>
</mime-info>
