<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- An id is a reversed domain name. The project has none, so this uses a reserved one. -->
  <id>invalid.wonderland.wonderland</id>
  <name>Wacky Wonderland</name>
  <summary>An arcade of number puzzles</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Hunt numbers in a grid, remember a trail of them, and try more attractions: word searches,
      Latin squares, knight's tours and others, with medals, hints and a relaxed mode.
    </p>
    <p>
      Teachers can write, generate and print levels of their own. Speedrunners get live splits,
      ghosts and replays that can be verified.
    </p>
  </description>
  <launchable type="desktop-id">wonderland.desktop</launchable>
  <provides>
    <binary>wonderland</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
