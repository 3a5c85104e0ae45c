<?xml version="1.0" encoding="UTF-8"?>
<!-- Baked by pxbake. Edits here are lost at the next bake. -->
<tileset version="1.8" name="w" tilewidth="8" tileheight="16" spacing="0" margin="0" tilecount="6" columns="3">
 <image source="w.png" width="24" height="32" />
 <tile id="0" type="candle">
  <animation>
   <frame tileid="0" duration="100" />
   <frame tileid="1" duration="100" />
   <frame tileid="2" duration="100" />
   <frame tileid="3" duration="100" />
  </animation>
 </tile>
</tileset>
